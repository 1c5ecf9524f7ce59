"""A request for something to say, in any words: "something Priya might say while begging", "a closing for tonight"."""

import re

from companion.engine.text import words_in
from companion.language.scan import Scan
from companion.world.ideas import Suggest, Wanted

_PLEASE = (
    r"(?:(?:ok(?:ay)?|so|now|right|please|hey)\W+)*(?:(?:can|could|would|will) you (?:please )?)?"
    r"(?:(?:give|get|find|write|read|tell) (?:me|us)|remind (?:us|the players|everyone)"
    r"|throw in|gimme|suggest|invent|come up with|think of|make up"
    r"|(?:i|we) (?:need|want|could use)|i['’]d like|(?:can|could) (?:i|we) (?:have|get)|any ideas (?:for|on))"
)
_FEW_WORDS = r"(?:\w+ ){0,3}?"
_ASKED = rf"{_PLEASE} {_FEW_WORDS}"
_IMPLIED = r"(?:(?:an?|some|another|three|any) (?:\w+ ){0,2}?|(?=something|what|how|describe))"
_MOODS = r"creep\w*|eerie\w*|spook\w*|sinister\w*|ominous\w*|unsettling|scar[yi]\w*|smells?|sounds?|atmospher\w*"
_MOODS += r"|(?:more|greater) detail|dusk|sunset|dawn|sunrise|at night"
_MOODS += r"|weather|view|aftermath|is over|hears?|find(?= hidden| in\b| under\b| there\b| behind\b)"
_OF = r"(?= (?:for|from|of|to|about|on|that|going|here|in|at|if|when)\b|\W*$)"
_SIGNS: dict[Wanted, str] = {
    "last time": rf"(?:last time|previously)(?: on)?(?: recap| passage)?{_OF}|what happened last (?:time|session|week)",
    "opening": r"(?:opening|opener|intro(?:duction)?)\b(?=.*\b(?:session|tonight|night|evening|game|read|start|begin))",
    "closing": r"(?:closing|outro|cliffhanger|ending)\b(?=.*\b(?:session|tonight|night|evening|game|read|end|finish))"
    rf"|(?:closing|outro|cliffhanger){_OF}"
    r"|how (?:should|shall|do|could) (?:i|we) (?:end|close|finish) (?:to|the session)",
    "line": r"(?:line|dialogue|taunt|quip|retort|greeting|last words|parting shot)s?(?= (?:for|from)\b)"
    r"|something (?:for |that )?[\w' .]{2,40}? (?:to|might|would|could|can) (?:say|shout|whisper|mutter)"
    r"|what (?:would|might|could) [\w' .]{2,40}? (?:say|shout|tell)|how (?:would|might) [\w' .]{2,40}? (?:greet|react)",
    "consequence": rf"consequences?{_OF}|what (?:would|does|might|will) (?:it|that|this|failure|failing) cost"
    r"|what(?:['’]s| is) the (?:fallout|cost|consequence)",
    "complication": rf"(?:complication|twist)s?{_OF}|what (?:goes|could go|might go|can go) wrong"
    r"|something (?:that goes|to go) wrong",
    "rumour": r"(?:rumou?rs?|gossip)\b|what (?:rumou?rs|gossip)",
    "name": r"names?(?= for\b)",
    "next": r"what (?:happens|could happen|might happen|should happen) (?:next|now|after|when|then)",
    "description": rf"(?:description|detail)s?{_OF}|describe\b(?=.*\b(?:{_MOODS})\b)"
    r"|what (?:does|do) [\w' ]{2,40}? (?:smell|sound)s?(?: and \w+)? like"
    r"|what (?:might|could|would|do) [\w' ]{2,30}? (?:find|hear)\b|what(?:'s| is) the (?:weather|view)"
    r"|what (?:sounds?|smells?) ",
}


def may_be_a_prompt(line: str) -> bool:
    return ":" not in line and bool(re.match(f"{_ASKED}|{_IMPLIED}", line, re.IGNORECASE))


def prompt_in(scan: Scan, answering: bool) -> Suggest | None:
    """Only a GM may leave out the "give me", and not where the rest could be the answer to a question."""
    for wanted, sign in _SIGNS.items():
        bare = scan.situation.private and not (answering and wanted in ("complication", "consequence"))
        opening = f"(?:{_ASKED}|{_IMPLIED})" if bare else _ASKED
        if found := re.match(f"{opening}(?={sign})", scan.line, re.IGNORECASE):
            return _suggestion(scan, wanted, found.end())
    return None


def _suggestion(scan: Scan, wanted: Wanted, start: int) -> Suggest:
    rest = scan.line[start:].rstrip("?.! ")
    after_for = re.split(r"(?i) (?:for|from|of) ", rest, maxsplit=1)[1:]
    if wanted == "name":
        return Suggest(wanted, "".join(after_for))
    if wanted == "consequence":
        risk = re.search(r"(?i)\brisk\D{0,12}([1-6])\b", rest)
        return Suggest(wanted, "".join(scan.named("player")[:1]), risk=int(risk[1]) if risk else None)
    if wanted == "line":
        if not (speaker := next((each for each in scan.mentions if each.kind in ("person", "foe")), None)):
            return Suggest(wanted, "".join(after_for))
        return Suggest(wanted, speaker.id, " ".join(_cue(scan.line[start : speaker.start], scan.line[speaker.end :])))
    if wanted == "description":
        moods = re.findall(rf"(?i)\b(?:{_MOODS})\b", scan.line)
        subject = next(
            (it.id for it in scan.mentions if not moods or it.kind != "player"), "" if moods else "".join(after_for)
        )
        return Suggest(wanted, subject, " and ".join(moods).lower())
    people = scan.named("person", "foe", "player") if wanted in ("complication", "rumour") else []
    return Suggest(wanted, "".join(people[:1]))


def _cue(before: str, after: str) -> list[str]:
    """What a line is to do: the noun that asked for it, if that says, and whatever follows the speaker."""
    noun = [word for word in words_in(before) if word in ("taunt", "greeting", "last", "words", "parting")]
    rest = re.sub(r"(?i)^\W*(?:(?:to|might|would|could|can) )?(?:say|shout|whisper|mutter)?", "", after)
    return [*noun, *rest.strip(" ,?.!").split()]
