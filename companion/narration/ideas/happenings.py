"""How somebody or something does what the request says that it does."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from companion.engine.text import as_sentence
from companion.narration import grammar
from companion.narration.ideas import sorts
from companion.narration.ideas.muse import Muse, in_turn, peeked
from companion.narration.moments import place_nouns
from companion.narration.slots import Noun
from companion.world.brief import Figure

DOING = re.compile(r"(?:\w+ly )?(?!during)\w+ing\b")
_DEED = re.compile(
    r"(?:(\w+ly),? )?(?!(?:some|any|no|every)?thing|morning|evening)"
    r"([a-z]{2,}ing|[a-z]+s(?= (?:the|an?|his|her|them|that) ))\b(.*)"
)
_AND_DOING = re.compile(r" and (?!\w*thing)([a-z]{2,}ing)\b")
_WITH = re.compile(r"with (.+?) (\w+ing\b.*)")
_AS = re.compile(r"(?:as|when|while|how) (?:(s?he|it|they) )?(.+)")
_SO_DOING = re.compile(r"the (burning|collapsing|sinking|dying|fleeing|sleeping|flooded|flooding|falling|rising) ")
_WAYS = {"past": "passing", "by": "passing", "into": "arriving", "away": "leaving", "towards": "approaching"}
_WAYS |= dict.fromkeys(("across", "along", "down", "through", "over", "up"), "moving")
_AUXILIARY = re.compile(r"^(?:(?:is|are|being|\w+ly|(?:start|begin)\w* to) )+")
_VIOLENT = ("exploding", "collapsing", "burning", "freezing", "transforming")
_CLAUSE = re.compile(
    r"((?:the|an?|his|her|their|its) (?:[\w'’-]+ ){1,3}?|[\w'’-]+ )"
    r"((?:is|are|[a-z]+[^s]s)\b(?! (?:is|are|[a-z]+[^s]s)\b).*|(?<=s )\w+.*)"
)
_AN_EVENT = re.compile(
    r"(?:ing|ion|al|[ae]nce|ure|ment|ack|fall|quake|crash|collapse|blast|blaze|flood|chase|escape|search|hunt|charge"
    r"|ambush|death|flight|retreat|cave-in|tremor|blackout|pursuit|assault|raid)s?\b"
)
"""A comb and a wheel are things, though both are verbs."""
_OWN = re.compile(r"(.+)['’]s? (\w+)|the (\w+) of (.+)")


class _Event(NamedTuple):
    figure: Figure
    noun: Noun
    deed: str
    opening: str = ""
    """A cue that tells it."""


def happening(muse: Muse, figure: Figure) -> Iterator[str] | None:
    """The request as a sentence, and then a line that shows it."""
    noun, about = muse.noun(figure), muse.about.strip(" ,.?")
    setting = place_nouns(noun.name, muse.passage) if figure.kind == "place" else muse.place
    if event := _told(muse, figure, about) if about else _named(muse, figure):
        return _shown(muse, event, setting)
    if (about and not about.startswith("after ")) or figure.actor.description:
        return None
    if steady := peeked(muse.rows("element", element_of(figure), "steady", nouns=muse.place)):
        return steady
    place = muse.brief.place
    unsorted = sorts.sort_of(figure) == sorts.UNSORTED
    if place and unsorted and _AN_EVENT.search(figure.name) and sorts.sort_named(figure.name, "happenings"):
        return _shown(muse, _Event(place, muse.noun(place), figure.name), setting)
    return None


def _told(muse: Muse, figure: Figure, about: str) -> _Event | None:
    """By what follows the subject: "falling", "as it falls", "with the bell swinging"."""
    noun = muse.noun(figure)
    if re.fullmatch(r"(?i)the some(?:thing|one|body)", noun.name):
        noun = Noun(noun.name.split()[1], noun.person)
    if found := _WITH.fullmatch(about):
        figure, about = sorts.stranger(found[1]), found[2]
        many = figure.actor.plural or grammar.seems_plural(found[1])
        noun = Noun(found[1], "they" if many else "it", many)
    if about.startswith("looking ") and sorts.sort_in(about, "bearings") and figure.kind not in ("thing", "place"):
        return None
    if about.startswith("being "):
        return _Event(figure, noun, about, f"{{subject:be}} {to_the_table(about, noun)}")
    if DOING.match(about) and about not in ("morning", "evening", "unsettling"):
        return _Event(figure, noun, about, as_a_deed(about, noun, "subject"))
    if not (found := _AS.fullmatch(about)) or (found[1] in ("it", "they") and sorts.senses_in(about)):
        return None
    who, deed = found.groups()
    if (who == "they" and not noun.plural) or re.match("the (?:party|players)", deed):
        return None  # it is how the party finds it
    opening = f"{'{subject} ' * bool(who)}{to_the_table(deed, noun)}"
    if who == "it" and (sky := re.search(r"\b(rain|snow|hail|thunder)(?:s|ing)?$", deed)):
        return _Event(sorts.stranger(sky[1]), noun, "start", f"it {deed}")
    if not who and (clause := _CLAUSE.fullmatch(deed)):
        doer = muse.known(clause[1].strip())
        return _Event(doer, muse.noun(doer), clause[2], opening)
    return _Event(figure, noun, deed, opening)


def _named(muse: Muse, figure: Figure) -> _Event | None:
    """By the subject alone: "the burning barn", "the duke's entrance"."""
    if (found := _SO_DOING.match(figure.name)) and sorts.sort_in(found[1], "happenings"):
        return _Event(figure, muse.noun(figure), found[1])
    if (found := _OWN.fullmatch(figure.name)) and _is_an_event(found[2] or found[3]):
        doer = muse.known(found[1] or found[4])
        return _Event(doer, muse.noun(doer), found[2] or found[3])
    return None


def _shown(muse: Muse, event: _Event, setting: dict[str, Noun]) -> Iterator[str]:
    figure, noun, about, opening = event
    kind, sort = "thing" if figure.kind in ("thing", "place") else "being", _by_its_verb(about, "happenings")
    way = next((_WAYS[word] for word in about.split()[1:2] if word in _WAYS), "")
    way = "" if way == "moving" and len(about.split()) < 3 else way
    sort = (
        way
        if way
        and (not sort or (kind, sort) == ("thing", "stalking") or sorts.sort_of(figure) in ("vehicle", "cart", "train"))
        else sort
    )
    sort = "pitching" if re.match(r"roll\w* (?:in|on|with) the (?:swell|wave|sea|storm)", about) else sort
    sort = "swaying" if re.match(r"sw(?:ing|ay)\w*(?: (?:in|on|from|to and|gently|overhead)\b|$)", about) else sort
    hushed = figure.kind == "place" and re.search(r"silent|quiet", about)
    nouns = {**setting, "subject": Noun(noun.name, noun.person, noun.plural, short=noun.short)}
    switched = {"on": "waxing", "off": "waning", "out": "waning"}.get("".join(about.split()[1:]), "busy")
    phase = _by_its_verb(about, "phases") or ("" if sort in _VIOLENT else switched)
    own = "detail" if figure.kind == "place" else f"portrait-of-{'thing' if kind == 'thing' else 'person'}"
    own, nouns["target"] = own * (kind == "thing" or not noun.plural), nouns["subject"]
    tables = (
        ("element", "silence" if hushed else element_of(figure), phase),
        ("happening", sort, figure.kind),
        ("happening", sort, kind),
    )
    vague = ((own, sorts.sort_of(figure).replace(sorts.UNSORTED, "")), ("happening", sorts.UNSORTED, kind))
    apt, rest = ([muse.rows(*each, nouns=nouns, after=opening) for each in group] for group in (tables, vague))
    rows = chain(*apt, in_turn(*rest))
    written = as_sentence(figure.actor.description) if figure.kind == "foe" and opening else ""
    return chain([f"{muse.cue(opening, nouns)} {written}"], rows) if written else rows


def _by_its_verb(deed: str, file: str) -> str:
    """Wind that is "howling through the pass" does not pass."""
    deed = _AUXILIARY.sub("", deed)
    return next((sign.sort for sign in sorts.signs_in(deed, file) if not sign.start), "")


def element_of(figure: Figure) -> str:
    name = re.sub(r"^the (?:first|last) \w+ of ", "the ", figure.name)
    return sorts.sort_named(re.split(r" (?:before|between) ", name)[0], "elements")


def as_a_deed(words: str, doer: Noun, role: str) -> str:
    """A cue in the present tense, from the likes of "slowly rising out of the bed". It is empty if they are no deed."""
    if not (found := _DEED.fullmatch(words.strip(" ,.?"))):
        return ""
    verb = grammar.from_participle(found[2]) if found[2].endswith("ing") else grammar.plain_form(found[2])
    rest = _AND_DOING.sub(lambda it: f" and {{+{grammar.from_participle(it[1])}}}", to_the_table(found[3], doer))
    return f"{{{role}:{verb}}}{rest}{f', {found[1]}' if found[1] else ''}" if verb and verb != "be" else ""


def _is_an_event(noun: str) -> bool:
    """An entrance may be a door, but somebody's entrance is not. Somebody's wound or watch is a thing."""
    solid = sorts.sort_in(noun, "things") or sorts.sort_in(noun, "places")
    return bool(sorts.sort_in(noun, "happenings")) and solid in ("", "door")


def to_the_table(words: str, subject: Noun) -> str:
    """The party is "you" to its GM. Braces are dropped, since the words go into a cue."""
    words = re.sub(r"\b(them .*)\btheir\b", r"\1your", words)
    words = re.sub(r"\b(?:them(?!sel)|the (?:party|players))\b", "you", re.sub(r"[{}\[\]]", "", words))
    words = re.sub(r"^they\b" if subject.plural else r"(?:^|(?<=\bas )|(?<=\bwhen ))they\b", "you", words)
    return words if subject.plural else re.sub(r"\btheir\b", "your", words)
