"""What a model is told: the scene, who is in it, what is known and what happens now, each cut to a fixed size."""

from collections.abc import Iterable, Mapping
from functools import cache, partial
from pathlib import Path
from string import Template
from typing import Literal

from companion.content import files, folders
from companion.engine.beats import Actor, Beat
from companion.engine.errors import nearest
from companion.engine.text import capitalised, listed, one_line
from companion.engine.values import Value
from companion.narration import styles
from companion.narration.grammar import called
from companion.narration.llm.client import Prompt
from companion.narration.passage import Passage
from companion.narration.topics import touches
from companion.world.brief import Figure

Task = Literal["colour", "full", "portrait", "answer", "ideas", "recap"]

# Characters for each part. With the instructions and the reply, they fit a context of 4,096 tokens.
_ROOM = {"place": 600, "stakes": 150, "cast": 1400, "facts": 1500, "lines": 250, "veils": 250, "recap": 500}
_ROOM |= {"beats": 1200, "draft": 1500, "premise": 450, "known": 1100, "subject": 900, "secrets": 600, "prose": 600}
_ITEM = 300
_REPLY_TOKENS = {"short": 120, "medium": 200, "long": 320}
_LIST_TOKENS = 500
_RECALLED_TURNS, _RECALLED_PASSAGES = 6, 3
_SLOTS: tuple[str, ...] = (
    "voice",
    "draft",
    "length",
    "actor",
    "target",
    "others",
    "heroes",
    "words",
    "means",
    "subject",
    "text",
)
_SLOTS += ("wanted", "about", "number")


class Wording(Value):
    """The shape of prompts/llm.yaml."""

    system: str
    tasks: Mapping[str, str]
    lengths: Mapping[str, Mapping[str, str]]
    headings: Mapping[str, str]
    cast: Mapping[str, str]
    beats: Mapping[str, str]
    notes: Mapping[str, str]
    ideas: Mapping[str, str]
    verify: str


@cache
def wording(prompts: Path | None) -> Wording:
    """Raises FileError for a fault in the user's own file."""
    data = files.read_bundled(folders.bundled("prompts", "llm.yaml"))
    if not (prompts and (own := prompts / "llm.yaml").exists()):
        return Wording(**data)
    document = files.read_yaml(own)
    words: Wording = document.build(Wording, files.merged(data, document.data))
    texts: dict[tuple[str, ...], str] = {("system",): words.system}
    texts |= {
        (part, key): text for part in ("tasks", "beats", "notes", "ideas") for key, text in getattr(words, part).items()
    }
    for path, text in texts.items():
        if unknown := [slot for slot in Template(text).get_identifiers() if slot not in _SLOTS]:
            raise document.fault(path, f"there is no slot called {unknown[0]}.{nearest(unknown[0], _SLOTS)}")
    return words


def prompt_for(passage: Passage, task: Task, draft: Iterable[str]) -> Prompt:
    """`draft` is the templates' telling."""
    words, brief, stage = wording(folders.own("prompts")), passage.brief(), passage.stage
    part = partial(_part, passage, words)
    figures = {each.name: each for each in (*brief.heroes, *brief.people, *brief.foes)}
    place = [stage.place, brief.place.actor.description if brief.place else "", *(it.name for it in brief.things)]
    hidden = (*filter(None, (passage.subject, brief.place)), *figures.values(), *brief.things)
    secrets = [f"{each.name}: {secret}" for each in hidden for secret in each.secrets]
    earlier = [beat for turn in passage.earlier_beats()[-_RECALLED_TURNS:] for beat in turn if beat.kind != "round"]
    parts = [
        # What changes least comes first, for servers that keep the start of the last prompt.
        _listing(words, "lines", passage.lines, "; "),
        _listing(words, "veils", passage.veils, "; "),
        part("premise", [brief.tale.premise], " "),
        part("place", dict.fromkeys((*place, *stage.details)), "; "),
        part("stakes", [stage.stakes], "; "),
        _listing(words, "facts", _by_relevance(passage)),
        _listing(words, "cast", [_introduced(it, figures.get(it.name), passage, words) for it in passage.everyone]),
        part("known", [each for each in brief.known if each not in passage.facts]),
        part("secrets", dict.fromkeys((*secrets, *brief.secrets))),
        part("subject", _about(passage.subject, words) if passage.subject else ()),
        part("recap", [_told(beat, words, passage) for beat in reversed(earlier)], " ", backwards=True),
        part("prose", reversed(passage.earlier_prose[-_RECALLED_PASSAGES:]), " ", backwards=True),
        _happening(passage, words) if task in ("colour", "full") else "",
        _instruction(passage, words, task, list(draft)),
    ]
    system = Template(words.system).safe_substitute(voice=_cut(styles.load(passage.style).voice))
    most = _LIST_TOKENS if task in ("ideas", "recap") else _REPLY_TOKENS[passage.length]
    return Prompt(system, "\n\n".join(filter(None, parts)), most)


def verification(passage: Passage, text: str) -> Prompt:
    words = wording(folders.own("prompts"))
    cast = _listing(words, "cast", [_introduced(actor, None, passage, words) for actor in passage.everyone])
    asked = Template(words.tasks["verify"]).safe_substitute(draft=text)
    return Prompt(words.verify, "\n\n".join((cast, _happening(passage, words), asked)), most_tokens=8, exact=True)


def _instruction(passage: Passage, words: Wording, task: Task, draft: list[str]) -> str:
    wanted, number = passage.wanted, sum(beat.kind == "idea" for beat in passage.beats)
    slots = {
        "draft": " ".join(_within(_ROOM["draft"], reversed(draft))[::-1]),
        "length": words.lengths.get(task, words.lengths["portrait"])[passage.length],
        "subject": passage.subject.name if passage.subject else (wanted and wanted.subject) or passage.stage.place,
        "about": _cut(wanted.about or (f"luck scores {wanted.risk} out of 6" if wanted.risk else "")) if wanted else "",
        "number": str(number),
    }
    kind = wanted.wanted if wanted else "any"
    idea = (slots["about"] and words.ideas.get(f"{kind} about")) or words.ideas.get(kind, "")
    text = words.tasks["idea" if task == "ideas" and number == 1 else task]
    return Template(text).safe_substitute(slots, wanted=Template(idea).safe_substitute(slots))


def _happening(passage: Passage, words: Wording) -> str:
    left_out = passage.lines + passage.veils
    now = (
        " ".join([_told(beat, words, passage), *(it for it in _notes(beat, words) if not touches(it, left_out))])
        for beat in passage.beats
    )
    return _part(passage, words, "beats", reversed(list(now)), backwards=True) or words.beats["nothing"]


def _part(
    passage: Passage, words: Wording, name: str, items: Iterable[str], joiner: str = "\n- ", backwards: bool = False
) -> str:
    allowed = (item for item in items if name == "beats" or not touches(item, passage.lines + passage.veils))
    return _listing(words, name, allowed, joiner, backwards)


def _listing(words: Wording, name: str, items: Iterable[str], joiner: str = "\n- ", backwards: bool = False) -> str:
    kept = _within(_ROOM[name], items)[:: -1 if backwards else 1]
    return f"{words.headings[name]}{joiner.lstrip(';')}{joiner.join(kept)}" if kept else ""


def _about(figure: Figure, words: Wording) -> list[str]:
    """What they would say unasked is the engine's to reveal, so a topic is given only once the table has heard it."""
    said = (f"On {it.topic}: “{it.text}”" for it in figure.topics if it.known)
    return [f"{figure.name}. {figure.actor.description}", *_manner(figure, words), *figure.facts, *said]


def _manner(figure: Figure | None, words: Wording) -> list[str]:
    known = (("voice", figure.voice), ("wants", figure.wants)) if figure else ()
    return [f"{words.cast[name]} {_cut(text, _ITEM // 2)}" for name, text in known if text]


def _told(beat: Beat, words: Wording, passage: Passage) -> str:
    heroes = listed([called(actor) for actor in passage.everyone if actor.player][:6])
    if beat.kind in ("text", "recap"):
        return "" if touches(beat.text, passage.lines + passage.veils) else beat.text
    result, arena = beat.result or beat.outcome, "fight" if beat.arena == "fight" else "bloodless"
    keys = (f"{beat.kind} {result} {arena}", f"{beat.kind} {result}", f"{beat.kind} {arena}", beat.kind)
    return _filled(next((words.beats[key] for key in keys if key in words.beats), ""), beat, heroes)


def _notes(beat: Beat, words: Wording) -> list[str]:
    keys = [
        name
        for name in ("words", "means", "subject", "text")
        if getattr(beat, name) and beat.kind not in ("text", "recap", "deed")
    ]
    if beat.kind == "effort" and beat.result == "success":
        keys.append("task finished" if beat.standing == "finished" else "task unfinished")
    elif beat.kind in ("attack", "harm") and beat.result in ("", "success"):
        keys += [f"degree {beat.degree}", beat.standing]
    return [f"({_filled(words.notes[key], beat)})" for key in keys if key in words.notes]


def _filled(text: str, beat: Beat, heroes: str = "") -> str:
    names = {
        "heroes": heroes or "the heroes",
        "actor": called(beat.actor) if beat.actor else "something",
        "target": called(beat.target) if beat.target else "the opposition",
        "others": listed(map(called, beat.others[:6])) or "the opposition",
    }
    said = {name: _cut(getattr(beat, name), _ITEM // 2) for name in ("words", "means", "subject", "text")}
    said["words"] = _cut(beat.said or beat.words)
    return capitalised(Template(text).safe_substitute(names | said))


def _introduced(actor: Actor, figure: Figure | None, passage: Passage, words: Wording) -> str:
    marks = [
        "you" if actor.name == passage.you else "player" if actor.player else "",
        "plural" if actor.plural else "",
        "wounded" if actor.wounds else "",
        actor.standing if actor.status == "active" else actor.status,
    ]
    known = [words.cast[mark] for mark in marks if mark in words.cast]
    written = (_cut(actor.description, _ITEM // 2), *_manner(figure, words))
    known += [each for each in written if not touches(each, passage.lines + passage.veils)]
    return f"{called(actor)} ({actor.pronouns}): {'; '.join(filter(None, known))}".removesuffix(": ")


def _by_relevance(passage: Passage) -> list[str]:
    """In case they do not all fit: those about someone in this turn, and then the newest."""
    names = {who.name.casefold() for beat in passage.beats for who in (beat.actor, beat.target) if who}
    newest = [fact for fact in reversed(passage.facts) if not touches(fact, passage.lines)]
    return sorted(newest, key=lambda fact: not any(name in fact.casefold() for name in names))


def _within(room: int, items: Iterable[str]) -> list[str]:
    kept = []
    for item in filter(None, (_cut(item, min(room - 3, 2 * _ITEM)) for item in items)):
        if (room := room - len(item) - 3) < 0:
            break
        kept.append(item)
    return kept


def _cut(text: str, most: int = _ITEM) -> str:
    text = one_line(text)
    return text if len(text) <= most else f"{text[: most - 1].rsplit(' ', 1)[0]}…"
