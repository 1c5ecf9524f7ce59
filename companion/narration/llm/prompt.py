"""What a model is told: the beats, the cast, pinned facts and a recap, each cut to a fixed size."""

from collections.abc import Iterable, Mapping
from functools import cache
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
from companion.narration.llm.truth import everyone_in
from companion.narration.passage import Passage
from companion.narration.topics import touches

Task = Literal["colour", "full", "portrait"]

# Characters for each part. With the instructions and the reply, they fit a context of 2,048 tokens.
_ROOM = {"place": 250, "stakes": 150, "cast": 700, "facts": 1500, "lines": 250, "veils": 250, "recap": 500}
_ROOM |= {"beats": 1000, "draft": 700}
_ITEM = 300
_REPLY_TOKENS = {"short": 120, "medium": 200, "long": 320}
_RECALLED_TURNS = 6
_SLOTS = ("voice", "draft", "length", "actor", "target", "others", "heroes", "words", "means", "subject", "text")


class Wording(Value):
    """The shape of prompts/llm.yaml."""

    system: str
    tasks: Mapping[str, str]
    lengths: Mapping[str, Mapping[str, str]]
    headings: Mapping[str, str]
    cast: Mapping[str, str]
    beats: Mapping[str, str]
    notes: Mapping[str, str]


@cache
def wording(home: Path) -> Wording:
    """Raises FileError for a fault in the user's own file."""
    data = files.read_bundled(folders.bundled("prompts", "llm.yaml"))
    if not (own := home / "prompts" / "llm.yaml").exists():
        return Wording(**data)
    document = files.read_yaml(own)
    words: Wording = document.build(Wording, files.merged(data, document.data))
    texts: dict[tuple[str, ...], str] = {("system",): words.system}
    texts |= {(part, key): text for part in ("tasks", "beats", "notes") for key, text in getattr(words, part).items()}
    for path, text in texts.items():
        if unknown := [slot for slot in Template(text).get_identifiers() if slot not in _SLOTS]:
            raise document.fault(path, f"there is no slot called {unknown[0]}.{nearest(unknown[0], _SLOTS)}")
    return words


def prompt_for(passage: Passage, task: Task, draft: Iterable[str]) -> Prompt:
    """`draft` is the templates' telling. Earlier prose is left out, so nothing that a model invents comes back."""
    words = wording(folders.home())
    stage = passage.stage
    heroes = listed([called(actor) for actor in everyone_in(passage) if actor.player][:6])

    def allowed(texts: Iterable[str]) -> list[str]:
        return [text for text in texts if text and not touches(text, passage.lines + passage.veils)]

    def part(name: str, items: Iterable[str], joiner: str = "\n- ", backwards: bool = False) -> str:
        kept = _within(_ROOM[name], items)[:: -1 if backwards else 1]
        return f"{words.headings[name]}{joiner.lstrip(';')}{joiner.join(kept)}" if kept else ""

    earlier = [beat for turn in passage.earlier_beats()[-_RECALLED_TURNS:] for beat in turn if beat.kind != "round"]
    now = [" ".join([_told(beat, words, heroes), *allowed(_notes(beat, words))]) for beat in passage.beats]
    parts = [
        # What changes least comes first, for servers that keep the start of the last prompt.
        part("lines", passage.lines, "; "),
        part("veils", passage.veils, "; "),
        part("place", allowed([stage.place, *stage.details]), "; "),
        part("stakes", allowed([stage.stakes]), "; "),
        part("facts", _by_relevance(passage)),
        part("cast", [_introduced(actor, passage, words) for actor in everyone_in(passage)]),
        part("recap", [_told(beat, words, heroes) for beat in reversed(earlier)], " ", backwards=True),
        part("beats", reversed(now), backwards=True) if task != "portrait" else "",
        Template(words.tasks[task]).safe_substitute(
            draft=" ".join(_within(_ROOM["draft"], reversed(list(draft)))[::-1]),
            length=words.lengths[task][passage.length],
        ),
    ]
    system = Template(words.system).safe_substitute(voice=_cut(styles.load(passage.style).voice))
    return Prompt(system, "\n\n".join(filter(None, parts)), _REPLY_TOKENS[passage.length])


def _told(beat: Beat, words: Wording, heroes: str) -> str:
    result, arena = beat.result or beat.outcome, "fight" if beat.arena == "fight" else "bloodless"
    keys = (f"{beat.kind} {result} {arena}", f"{beat.kind} {result}", f"{beat.kind} {arena}", beat.kind)
    return _filled(next((words.beats[key] for key in keys if key in words.beats), ""), beat, heroes)


def _notes(beat: Beat, words: Wording) -> list[str]:
    keys = [name for name in ("words", "means", "subject", "text") if getattr(beat, name) and beat.kind != "text"]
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
    return capitalised(Template(text).safe_substitute(names | said))


def _introduced(actor: Actor, passage: Passage, words: Wording) -> str:
    marks = [
        "you" if actor.name == passage.you else "player" if actor.player else "",
        "plural" if actor.plural else "",
        "wounded" if actor.wounds else "",
        actor.standing if actor.status == "active" else actor.status,
    ]
    known = [words.cast[mark] for mark in marks if mark in words.cast]
    if not touches(actor.description, passage.lines + passage.veils):
        known.append(_cut(actor.description, _ITEM // 2))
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
