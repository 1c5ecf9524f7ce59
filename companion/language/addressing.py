"""Whom a line is said to."""

import re

from companion.engine.text import words_in
from companion.language.scan import Mention, Scan
from companion.language.tokens import content_of
from companion.world.asking import YES_OR_NO
from companion.world.entities import Entity
from companion.world.talking import Ask, Tell
from companion.world.things import Hand, Show

_TALKING = re.compile(
    r"""["“?]|\b(?:ask|question|talk|speak|chat|say|sa[iy]d|tell|bring\w* up|mention|steer|conversation"""
    r"|wonder|[ei]nquir|press|quiz|grill|probe|know|hear|find out|about|greet|hello|who|what|why|how|where|when)",
    re.IGNORECASE,
)
_ASKED = re.compile(
    r"\b(?i:asks?|questions?|tells?) (?:(?i:the|that) (?P<role>(?:[a-z]+ ){1,2}?)|(?P<name>(?:[A-Z][a-z]+ ){1,2}))"
    r"(?=about|if|whether|wh[aeoyi]|how|to\b|that\b|for\b)"
)
_OF_A_TOPIC = re.compile(r"\b(?:about|regarding|if|whether|what|who|where|when|why|how)\b", re.IGNORECASE)
_BY_PRONOUN = re.compile(r"\b(?:ask|tell)s? (him|her|them)\b", re.IGNORECASE)
_HAIL = re.compile(r"(?i)^(?:oh|ah|oi|hi|yo|ok|c['’]?mon|come on|hey|hello|sorry|listen|look|so|please)\b,?$")
_WH = ("what", "who", "where", "when", "why", "how")
_SAID_TO = re.compile(
    rf"(?i) (?:(?:{'|'.join(_WH)})s?|it['’]?s|help me|please|i|im|you(?:re?)?|u|ur"
    r"|(?:do|did|are|can|have|will) (?:you|u))\b"
)
_BEFORE_A_NAME = ("these", "those", "it", "them", "you", "here", "there", "then")
A_DEED = re.compile(r"(?i)(?:^|[.!?] )I (?!know|think|promise|swear|mean|need|want|am|was|have|do|did|can)")
_SEEKING = re.compile(r"(?i)\b(?:ask|tell|talk|speak|question|chat|say|interview|quiz|greet|find|see)")
_EARLY = 30
_SEXED = {"woman": "she", "lady": "she", "girl": "she", "man": "he", "boy": "he", "lad": "he", "gentleman": "he"}
_SEXED |= {"her": "she", "him": "he", "them": "they"}


def listeners(scan: Scan) -> list[Entity]:
    """Those who could be meant: whoever is named before the topic, or fits what they are called, or else anybody."""
    people, topic = scan.entities("person", "foe"), _OF_A_TOPIC.search(scan.line)
    first = [it for it in scan.mentions if it.kind in ("person", "foe") and not it.quoted and it.after != "'s"]
    if not _SEEKING.search(scan.line):  # whoever is elsewhere is only being talked about
        near = {each.id for each in scan.state.company}
        first = [it for it in first if it.id in near or not near or is_addressed(scan, it)]
    hailed = {it.id for it in first if is_addressed(scan, it)}
    named = hailed or {it.id for it in first if not topic or it.start < topic.start()}
    if named and not _BY_PRONOUN.search(scan.line):
        return [each for each in people if each.id in named]
    if by_pronoun := _BY_PRONOUN.search(scan.line):
        alike = [each for each in people if each.pronouns == _SEXED[by_pronoun[1].lower()]]
        meant = named or scan.situation.focus[:1]
        return [each for each in alike if each.id in meant] or alike or people
    if not (asked := _ASKED.search(scan.line)):
        return (
            people
            if first
            or any(it.pronouns in scan.pronouns - {"it"} for it in people)
            or _TALKING.search(scan.line)
            or scan.clause.asks
            or interlocutor(scan)
            or len(scan.words) < 5
            else []
        )
    if asked["name"]:
        return []
    noun = asked["role"].split()[-1]
    described = [each for each in people if noun in words_in(each.description)]
    return described or [each for each in people if each.pronouns == _SEXED.get(noun)] or people


def described(scan: Scan, words: str) -> str:
    """The one person here whom "the girl" or "the cabin boy" could mean."""
    *qualities, noun = words_in(words.lower().removeprefix("the ")) or [""]
    if noun not in _SEXED or noun in ("her", "him", "them"):
        return ""
    alike = [each for each in scan.entities("person") if each.pronouns == _SEXED[noun]]
    written = [each for each in alike if {noun, *qualities} <= set(words_in(each.description))]
    alike = written if qualities else written or alike
    return alike[0].id if len(alike) == 1 and not scan.named("person") else ""


def is_addressed(scan: Scan, mention: Mention) -> bool:
    """As in "Wenna, why are your boots white?" and "whose is it, Nance?", with their commas or without."""
    before = _HAIL.sub("", re.split(r"(?<=\w{3})[.!?] ", scan.line[: mention.start])[-1].strip(' "“'))
    rest = scan.line[mention.end :]
    runs_on = _SAID_TO.match(rest) and not scan.situation.question and not ("," in scan.line and mention.after in _WH)
    opens = not before and (mention.after in (",", ".", "!") or bool(runs_on))
    closes = not rest.strip("?") and scan.clause.asks and mention.before in _BEFORE_A_NAME
    return opens or closes or (before.endswith(",") and mention.after in ("?", ",") and _says_you(scan, mention))


def _says_you(scan: Scan, mention: Mention) -> bool:
    return mention.after == "?" or bool(re.search(r"(?i)\byou, (?:\w+ )?$", scan.line[: mention.start]))


def interlocutor(scan: Scan) -> str:
    """Whoever was spoken to by the last line, and is still here."""
    last = scan.situation.previous()
    key = last.person if isinstance(last, Ask | Tell) else last.to if isinstance(last, Show | Hand) else ""
    return key if any(each.id == key for each in scan.state.company) else ""


def raises(scan: Scan, topic: str) -> bool:
    """Whether a line has all the words of a topic."""
    return 0 < len(content_of(topic)) == scan.shares(topic)


def is_speech(scan: Scan) -> bool:
    """With no quotation marks, it is said to somebody: "Oh Ada, it wasn't your fault"."""
    listening = [each for each in scan.mentions if each.kind == "person" and is_addressed(scan, each)]
    told = A_DEED.search(scan.line)
    calling = {"you", "your"}.intersection(scan.words) or "!" in scan.line
    return bool(listening and calling and not (scan.quotes or told))


def is_put_to(scan: Scan) -> bool:
    """Outside a conflict, a line that is nothing but a question for somebody: "I ask Qadir how much he wants"."""
    people = (each for each in scan.mentions if each.kind in ("person", "foe") and each.before in ("ask", "asks"))
    asking = any(_OF_A_TOPIC.fullmatch(each.after) and each.start < _EARLY for each in people)
    return asking and not (getattr(scan.state, "conflict", None) or scan.clause.stated_skills)


def is_a_quoted_question(scan: Scan) -> bool:
    """With somebody there to hear it."""
    quoted = any("?" in scan.line[start:end] for start, end in scan.quotes)
    return quoted and any(each.kind == "person" for each in scan.state.company)


def is_for_the_oracle(scan: Scan) -> bool:
    """A yes or no about the story, which is put to nobody in it: "does the baker offer to pay me?"."""
    closed = bool(YES_OR_NO.match(scan.line)) and scan.line.endswith("?")
    return closed and "ask" not in scan.words and not is_spoken(scan)


def is_spoken(scan: Scan) -> bool:
    """It has a quotation, a "you" or a name that is hailed."""
    said = scan.quotes or {"you", "your"}.intersection(scan.words)
    return bool(said) or any(is_addressed(scan, each) for each in scan.mentions)
