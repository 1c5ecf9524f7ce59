"""Whom and what a request for a prompt is about, once its kind is known."""

import re

from companion.engine.text import words_in
from companion.language.scan import Mention, Scan
from companion.world.entities import Entity
from companion.world.ideas import Suggest, Wanted
from companion.world.state import WorldState

PLEASANTRY = r"(?:(?:ok(?:ay)?|so|now|right|please|hey|quick|and)\W+)*(?:(?:can|could|would|will) you (?:please )?)?"
PLEASE = (
    r"(?:(?:give|get|find|write|read|tell) (?:me|us)|remind (?:us|the players|everyone)"
    r"|throw in|gimme|suggest|invent|come up with|think of|make up|write|narrate|how about"
    r"|(?:i|we) (?:need|want|could use)|i['’]d like|(?:can|could) (?:i|we) (?:have|get)|any ideas (?:for|on))"
)
WHO = r"[\w' .-]{2,40}?"
MOODS = r"creep\w*|eerie\w*|spook\w*|sinister\w*|ominous\w*|unsettling|scar[yi]\w*|smells?|sounds?|atmospher\w*|mood"
MOODS += r"|(?:more|greater) detail|dusk|sunset|dawn|sunrise|at night|in the (?:dark|morning|evening)"
MOODS += r"|from (?:the )?outside|weather|view|aftermath|after the (?:fight|battle)|is over|hears?|inside"
MOODS += r"|find(?= hidden| in\b| among| beneath| at\b| under\b| there\b| behind\b| on\b|\W*$)"
_OCCASIONS = r"cliff-?hanger|epilogue|victory|defeat|fight|battle|transition|segue|scene|dawn|dusk|at night"
_OCCASIONS += r"|\b(?:storm|thunder|rain|drizzle|snow|blizzard|fog|mist|gale|windy?\b|heat|frost)"
_TITLES = """captain sergeant corporal lieutenant major colonel general admiral inspector constable doctor professor
    judge abbot abbess bishop steward king queen prince princess duke duchess baron mayor sheriff""".split()
_TOPIC = re.compile(r"\b(?:about|with|involving|concerning|for|during|from|in|at|on) ([^,;]+)")
_DESCRIBED = re.compile(
    rf"(?i)describe (the (?!{MOODS}|scene|room|place)[\w' -]+?) (?:(?:at|in|by) (?:the )?)?"
    rf"(?:{MOODS}|night|dark|morning)"
)
_SENSED = re.compile(r"(?i)\b(?:(?:sound|smell|noise)s? of|see (?:in|on|through|under|behind)) (the [\w' -]+)$")
_SEARCHED = re.compile(r"\b(?:inside|in|under|beneath|behind|on|among|amongst) (?!there|here)(?:of )?([\w' ]+)$")
_WHOSE = rf"(?i)(?:(?:how|what) (?:would|might|does|do|will)|reactions? \w+|describe how) ({WHO})"
_WHOSE += r"(?: (?:reacts?|take|do)\b| to |$)"
_SPEAKER = rf"(?i)(?:for|from|that|would|might|could|does|do|something(?: \w+)?(?= an? | the )) ({WHO})"
_SPEAKER += (
    r"(?=,| (?:to|might|would|could|can|says?|shouts?|tell|whispers?|mutters?|announce|greet|answer|respond|reply)\b)"
)
_SAYING = re.compile(
    r"(?i)^\W*(?:(?:to|might|would|could|can) )?(?:(?:say|whisper|mutter|murmur|answer|respond|reply)s?)?\b"
)
_FRAME = frozenset(
    """
    a an the some another three two any few ok okay so now right please hey quick and can could would will might does do
    you give get find write read tell me us gimme suggest invent come up with think of make i we need want use d like
    have how about what something that for from line lines dialogue good
    """.split()
)
"""The words of a request for a line that say nothing of its mood."""


def called(scan: Scan, start: int, end: int) -> str:
    """The id of whatever some words name, if they name nothing else, and otherwise the words."""
    opening = (it for it in scan.mentions if it.start == start and it.kind in ("person", "foe") and it.after == "for")
    end = next((it.end for it in opening), end)  # as in "from Nuri for the road"
    named = (it for it in scan.mentions if start <= it.start and it.end == end and _is_meant(scan, it))
    said = scan.line[start:end]
    found = (it.id for it in named if it.before not in ("of", "in", "on") or it.start - start < 5)
    return next(found, "") or _titled(scan.state, said) or said


def _is_meant(scan: Scan, mention: Mention) -> bool:
    """A part of a place's name must be its noun, or a name itself: "the captain" is not the captain's cabin."""
    if mention.whole or mention.kind not in ("thing", "place"):
        return True
    said, name = scan.line[mention.start : mention.end], scan.state.world[mention.id].name
    own = words_in(said)[-1:] == words_in(name)[-1:] or (said.istitle() and not re.search("['’]", name))
    return mention.kind == "place" and own


def _titled(state: WorldState, said: str) -> str:
    """The one known person with that word in their name: Captain Thorne, for "the captain" or for "Thorne"."""
    people = state.world.of_kind("person", "foe") if re.fullmatch(r"the [a-z]+|[A-Z]\w+", said) else ()
    word = said.removeprefix("the ").lower()
    named = (it for it in people if word in it.words)
    fitting = [it.id for it in named if state.is_known(it.id) and (said.istitle() or word in _TITLES)]
    return fitting[0] if len(fitting) == 1 else ""


def written_as(state: WorldState, role: str) -> Entity | None:
    """The one known person whose description opens with a role, as "The bride, hennaed to the elbows" does."""
    if not (found := re.fullmatch(r"(?i)the ([a-z -]+)", role)) or state.world.called(role):
        return None
    opens = re.compile(rf"(?i)(the|an?) (?:(?!of )[\w-]+ ){{0,2}}{found[1]}(?=[,.;]|$| (?:with|in|who|and|\w+ing)\b)")
    people = (each for each in state.world.of_kind("person") if state.is_known(each.id))
    fitting = [
        each
        for each in people
        if (it := opens.match(each.description)) and (it[1].lower() == "the" or each.at == state.world.here)
    ]
    return fitting[0] if len(fitting) == 1 else None


def suggestion(scan: Scan, wanted: Wanted, start: int) -> Suggest | None:
    line = scan.line.rstrip("?.! ")
    rest, people = (
        line[start:],
        [it for it in scan.mentions if it.kind in ("person", "foe", "player") and it.after != "'s"],
    )
    after_for = "".join(re.split(r"(?i) (?:for|from|of) ", rest, maxsplit=1)[1:])
    match wanted:
        case "name":
            return Suggest(wanted, after_for or re.sub(r"(?i)^name |^what(?:['’]s| is| are) | called$", "", rest))
        case "consequence":
            risk = re.search(r"(?i)\brisk\D{0,12}([1-6])\b", rest)
            about = "".join(re.split(r"(?i) (?:for|of|from|if|because|when|them to) ", rest, maxsplit=1)[1:])
            own = bool(set(words_in(about)) - {"risk", "die", "of", "a", "the", "this", "that", *"123456"})
            return Suggest(wanted, "".join(scan.named("player")[:1]), about * own, int(risk[1]) if risk else None)
        case "line":
            return _line(scan, start, people[0] if people else None, after_for)
        case "reaction" | "next":
            who = re.match(_WHOSE, rest)
            if who and any(it.kind == "player" and start + who.start(1) == it.start for it in people):
                return None  # that is for their player to say
            subject = called(scan, *(start + at for at in who.span(1))) if who else ""
            return Suggest(wanted, subject, rest[who.end() :].strip() if who and wanted == "reaction" else "")
        case "description":
            moods = re.findall(rf"(?i)\b(?:{MOODS}|rain|snow|fog|storm)\b", line)
            subject = next((it.id for it in scan.mentions if not moods or it.kind != "player"), "")
            sought = _SEARCHED.search(rest) if {"inside", "find"} & set(moods) else None
            if sought or not (subject or moods):
                subject = called(scan, *(start + at for at in sought.span(1))) if sought else after_for
            if named := _SENSED.search(line) or (None if subject else _DESCRIBED.search(line)):
                subject = called(scan, *named.span(1))
            return Suggest(wanted, subject, " and ".join(moods).lower())
        case "complication" | "rumour":
            return _about_something(scan, wanted, start, len(line))
    return Suggest(
        wanted,
        people[0].id if people and "epilogue" in rest else "",
        about=" ".join(re.findall(_OCCASIONS, rest)),
    )


def _about_something(scan: Scan, wanted: Wanted, start: int, end: int) -> Suggest:
    """As in "a rumour about the ballroom", or "a complication while they cross the river"."""
    if deed := re.search(r"\b(?:while|when|if|as) (.+)", scan.line[start:end]):
        return Suggest(wanted, "".join(scan.named("player")[:1]), deed[1])
    topic = re.compile(r"\b(?:about|involving|concerning) ([^,;]+)").search(scan.line, start, end) or _TOPIC.search(
        scan.line, start, end
    )
    general = not topic or re.fullmatch(
        r"(?:(?:the|this) )?(?:scene|fight|party|players|them|us|here|now|tonight)", topic[1]
    )
    return Suggest(wanted, called(scan, *topic.span(1)) if topic and not general else "")


def _line(scan: Scan, start: int, first: Mention | None, after_for: str) -> Suggest:
    """The speaker is the first one named, unless somebody unnamed comes before: "the porter, warning Mara"."""
    line = scan.line
    found = re.compile(_SPEAKER).search(line, start)
    if first and not (found and found.end() <= first.start):
        subject, before, end = first.id, line[start : first.start], first.end
    elif found:
        subject, before, end = _titled(scan.state, found[1]) or found[1], line[start : found.start(1)], found.end()
    else:
        return Suggest("line", after_for)
    rest = _SAYING.sub("", line[end:])
    return Suggest("line", subject, ", ".join(filter(None, [mood_in(line[:start] + before), rest.strip(" ,?.!")])))


def mood_in(opening: str) -> str:
    """What a request says of a line before it names the speaker, as "parting words"."""
    return " ".join(word for word in words_in(opening) if word not in _FRAME)
