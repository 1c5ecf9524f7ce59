"""A beat as templates see it: tags that choose the pools, and nouns that fill the slots."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import get_args

from companion.content.drawn import FILES
from companion.engine.beats import Actor, Arena, Beat, BeatKind, Outcome, Result, Standing
from companion.engine.text import listed, one_line
from companion.narration import doings, grammar, topics
from companion.narration.means import means_in, tool_sort
from companion.narration.passage import Passage
from companion.narration.slots import Noun
from companion.narration.word_lists import word_lists
from companion.world.oracles import Names

_NEVER_DROPPED = (
    "mr mrs ms miss mother father sister brother saint st uncle aunt auntie old granny madam madame".split()
)
_DEGREES = ("", "slight", "solid", "great")
_REGISTERS = {
    "words": ("persuasion", "command", "empathy", "taunt", "deceit", "nerve"),
    "wits": ("craft", "reason", "watch"),
    "uncanny": ("power",),
}
_SITUATION = (
    "blows labour armed unarmed helped alone self another by-player by-foe at-player at-foe wounded unwounded "
    "group single named nameless trouble untroubled underway unseen everyone nowhere wordy again at-last parting "
    "bodily first second last indirect"
)


@dataclass(frozen=True)
class Moment:
    tags: frozenset[str]
    nouns: Mapping[str, Noun]

    def tagged(self, *tags: str) -> "Moment":
        return replace(self, tags=self.tags.union(tags))

    def with_noun(self, role: str, noun: Noun) -> "Moment":
        return replace(self, nouns={**self.nouns, role: noun})


def known_tags() -> list[str]:
    literals = (tag for kind in (BeatKind, Arena, Result, Outcome, Standing) for tag in get_args(kind))
    words = (*word_lists().approaches.values(), *word_lists().tools.values(), *word_lists().doings.values())
    return sorted({*literals, *_DEGREES, *_REGISTERS, *_SITUATION.split(), *words} - {""})


def moment_of(beat: Beat, passage: Passage) -> Moment:
    people = {"actor": beat.actor, "target": beat.target}
    nouns = {role: noun_for(actor, passage) for role, actor in people.items() if actor}
    if beat.others:
        nouns["others"] = group(beat.others, passage)
    things = _things(beat, passage)
    left_out = (*passage.lines, *passage.veils)
    nouns |= {role: noun for role, noun in things.items() if noun.name and not topics.touches(noun.name, left_out)}
    approach = doings.approach_of(beat.skill)
    sort = tool_sort(nouns["means"].name) if "means" in nouns else ""
    register = next((name for name, approaches in _REGISTERS.items() if approach in approaches), "")
    if not register:
        register = {"fight": "blows", "debate": "words"}.get(beat.arena, "labour")
    about = beat.target or beat.actor
    telling = beat.kind in ("attack", "harm") and beat.standing == "failing"  # such a hurt is never a slight one
    tags = {
        beat.kind,
        beat.arena,
        beat.result,
        beat.outcome,
        beat.standing,
        _DEGREES[max(2 * telling, min(beat.degree, 3))],
        approach if not (sort and register == "blows") else "",
        register,
        sort,
        _doing(beat, sort) if beat.words else "",
        "armed" if sort else "unarmed",
        "helped" if beat.others else "alone",
        "named" if nouns.keys() & {"subject", "aim", "text"} else "nameless",
        "trouble" if beat.kind == "effort" and beat.target else "untroubled",
        "underway" if beat.standing in ("fresh", "worn", "failing") else "",
        "" if beat.actor else "unseen",
        "" if beat.target else "everyone",
        "" if "place" in nouns else "nowhere",
        "wordy" if "text" in nouns and "aim" not in nouns else "",
        beat.actor and ("by-player" if beat.actor.player else "by-foe"),
        beat.target and ("at-player" if beat.target.player else "at-foe"),
        beat.actor and beat.target and ("self" if beat.actor.name == beat.target.name else "another"),
        about and ("wounded" if about.wounds else "unwounded"),
        about and ("group" if about.plural else "single"),
    }
    return Moment(frozenset(tag for tag in tags if isinstance(tag, str) and tag), nouns)


def cue_nouns(beat: Beat, moment: Moment, passage: Passage) -> dict[str, Noun]:
    """In a cue `{foe}` is the opposition and `{target}` is the player's character, whichever of them acts."""
    present = [each for each in (beat.target, beat.actor, *beat.others) if each]
    foe = next((each for each in present if not each.player), None)
    target = next((each for each in present if each.player), None)
    nouns = {role: noun for role, noun in moment.nouns.items() if noun.thing}
    if foe:
        nouns["foe"] = noun_for(foe, passage)
    if not target and beat.target == beat.actor:  # one who prepares has themself for a target
        target = next((each for each in passage.stage.cast if each.player), None)
    if target:
        nouns["target"] = noun_for(target, passage)
    elif beat.target and beat.actor:
        nouns |= {"foe": moment.nouns["actor"], "target": moment.nouns["target"]}
    return nouns


def noun_for(actor: Actor, passage: Passage) -> Noun:
    if actor.name in (passage.you, "you"):
        return Noun("you", "you")
    name, many = grammar.called(actor), grammar.is_many(actor)
    if not actor.player and topics.touches(name, passage.lines):
        name = "the enemies" if many else "the enemy"
    return Noun(name, "they" if many else actor.pronouns, many, short=_short(name, passage))


def _short(name: str, passage: Passage) -> str:
    """A surname after a rank, a first name, or "the Bathers" for the Drowned Bathers, if it is nobody else's."""
    first, _, last = name.removeprefix("the ").partition(" ")
    if not (first.istitle() and last.istitle() and last.isalpha()) or first.lower().rstrip(".") in _NEVER_DROPPED:
        return ""
    if (common := name.startswith("the ")) and word_lists().has(last, "women", "men", "plurals"):
        return ""
    heard = " ".join((*passage.earlier_prose[-20:], *(beat.said for beat in passage.beats)))
    familiar = first in _first_names() or re.search(rf"(?<![Tt]he )\b{re.escape(first)}\b(?! {last})", heard)
    surname = word_lists().has(first, "titles", "roles") or re.search(rf"(?<!{re.escape(first)} )\b{last}\b", heard)
    short = last if common or surname else first if familiar else ""
    return f"{'the ' * common}{short}" if sum(short in each.name.split() for each in passage.stage.cast) == 1 else ""


@cache
def _first_names() -> frozenset[str]:
    names = FILES.read(Names, "oracles/names")
    return frozenset((*names.he, *names.she, *names.they))


def group(actors: tuple[Actor, ...], passage: Passage) -> Noun:
    nouns = sorted((noun_for(actor, passage) for actor in actors), key=lambda noun: noun.person != "you")
    if len(nouns) == 1:
        return nouns[0]
    return Noun(listed(dict.fromkeys(noun.name for noun in nouns)), "they", plural=True, thing=True)


def thing(name: str) -> Noun:
    plural = grammar.seems_plural(name)
    return Noun(name, "they" if plural else "it", plural, thing=True)


def in_sentence(text: str, passage: Passage) -> str:
    """A title or a sentence as it would stand in the middle of another. Names keep their capitals."""
    text = one_line(text).rstrip(". ")
    first, *rest = text.split() or [""]
    names = {word for actor in passage.stage.cast if not actor.article for word in actor.name.split()[:1]} - {"The"}
    known = word_lists()
    if known.has(first, "determiners", "prepositions", "openers") and first != "I":
        return first.lower() + text[len(first) :]
    bare = re.sub(r"['’]s$", "", first)
    proper = bare in names or bare != first or known.has(first, "titles") or not first.istitle()
    titled = any(word[:1].isupper() for word in rest) and not grammar.stem_of(first)
    return text if proper or titled else first.lower() + text[len(first) :]


def _things(beat: Beat, passage: Passage) -> dict[str, Noun]:
    things = {}
    if beat.text:
        things["text"] = thing(in_sentence(beat.text, passage))
    if beat.subject and beat.kind != "opening":
        things["subject"] = thing(beat.subject if beat.kind == "condition" else in_sentence(beat.subject, passage))
    if aim := _aim(in_sentence(beat.text or beat.subject, passage), beat, passage):
        things["aim"] = thing(aim)
    elif beat.kind == "effort" and "subject" in things:
        things["subject"] = thing(definite(things["subject"].name))
    if beat.kind == "effort" and beat.target:
        # A trouble's name is a label in the rules, such as "Upper Hand", and seldom a thing in the story.
        things = {}
    elif "aim" in things and beat.kind == "effort":
        things.pop("subject", None)
    if means := _means(beat, passage):
        things["means"] = thing(means)
    return things | place_nouns(
        beat.subject if beat.kind == "opening" and beat.subject else passage.stage.place, passage
    )


def place_nouns(name: str, passage: Passage) -> dict[str, Noun]:
    if not (place := _place(name, passage)):
        return {}
    head = grammar.head_of(place)
    on, at = word_lists().has(head, "surfaces"), word_lists().has(head, "spots")
    at = at or (word_lists().has(head.removesuffix("s"), "spots"))
    return {"place": thing(place), "there": thing(f"{'on' if on else 'at' if at else 'in'} {place}")}


def _aim(text: str, beat: Beat, passage: Passage) -> str:
    """A goal that can follow "to", such as "reach the ferry"."""
    first, *rest = text.removeprefix("to ").split() or [""]
    if beat.kind not in ("effort", "intention", "opening", "ending", "motive") or not first:
        return ""
    known_verb, stated = grammar.stem_of(first) == first.lower(), beat.kind in ("intention", "ending")
    if not (known_verb or text.startswith("to ") or (stated and not word_lists().is_grammar(first))):
        return ""
    known = word_lists()
    second = rest[0] if rest else ""
    commands = known.has(second, "determiners", "prepositions", "objects") or second[:1].isupper()
    if beat.kind == "effort" and not (commands or (not rest and known.has(first, "goals"))):
        return ""
    aim = " ".join((first.lower(), *rest))
    if passage.you and beat.kind in ("intention", "ending"):
        own = re.escape(passage.you)
        aim = re.sub(rf"\b{own}\b(?! \w+s\b)", "you", re.sub(rf"\b{own}['’]s\b", "your", aim))
    owner = beat.actor or (beat.others[0] if len(beat.others) == 1 else None)
    if owner:
        person = noun_for(owner, passage).person
        cases = {"my": "their", "me": "them", "myself": "themself"}
        aim = re.sub(r"\b(myself|my|me)\b", lambda own: grammar.pronoun(person, cases[own[0]]), aim)
    return aim


def definite(phrase: str) -> str:
    first = phrase.split()[0]
    if first.lower() in ("a", "an"):
        return f"the{phrase[len(first) :]}"
    owned = word_lists().has(first, "determiners", "titles") or re.search(r"['’]s\b", first)
    return phrase if owned else f"the {phrase}"


def _means(beat: Beat, passage: Passage) -> str:
    if found := means_in(beat.words):
        name, own = found
        if own and beat.actor:
            return f"{grammar.pronoun(noun_for(beat.actor, passage).person, 'their')} {name}"
        return f"the {name}"
    name = re.sub(r"^(?:my|his|her|their) ", "", one_line(beat.means), flags=re.IGNORECASE)
    if name.istitle() and not tool_sort(name):
        return name
    return definite(in_sentence(name, passage)) if name else ""


def _place(place: str, passage: Passage) -> str:
    """A name for the place that is short enough to use again and again, or nothing."""
    if re.fullmatch(r"[A-Z][a-z]+ \d\w*", place):
        return place
    name = in_sentence(re.split(r"[,;:(]|\.\s*$| - ", place)[0], passage)
    words, known = name.split(), word_lists()
    while words and known.has(words[0], "prepositions"):
        words.pop(0)
    ends = (at for at, word in enumerate(words) if known.has(word, "prepositions", "joins") and word != "of")
    cut = next((at for at in ends if not known.has(words[at - 1], "determiners")), 9)
    words = words[:cut]
    if not 0 < len(words) <= 6 or known.has(words[0], "nowhere"):
        return ""
    name = " ".join(words)
    return name if name[0].isupper() and not known.has(grammar.head_of(name), *_PLACES) else definite(name)


_PLACES = ("surfaces", "spots", "rooms")


def _doing(beat: Beat, tool: str) -> str:
    if beat.kind not in ("attack", "strike") or not (beat.actor and beat.target):
        return doings.task_of(beat)
    spoken = doings.approach_of(beat.skill) in _REGISTERS["words"]
    return "" if spoken or beat.arena != "fight" else doings.blow_of(beat, tool)
