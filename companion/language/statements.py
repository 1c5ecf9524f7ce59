"""A sentence that adds to the world: "Mrs Kettle is the caretaker", "secretly, she opened the drain"."""

import re

from companion.engine.text import as_sentence
from companion.language.scan import Scan
from companion.world.entities import Entity, Kind
from companion.world.notes import Note
from companion.world.pins import Remember

_HUSH = re.compile(
    r"(secretly|in secret|secret(?=:)|unknown to [\w ]{2,30}(?=,)|no(?:body| one) knows that"
    r"|openly|publicly)\b[,:]?\s+(.+)",
    re.IGNORECASE,
)
_SECRETLY = re.compile(r"\b(?:secretly|in secret)\b", re.IGNORECASE)
_STATE = r"(?:is|was|are|has|had|have|owns|runs|keeps|lives|works|wants|knows|hates|loves|fears|owes|wears|used to)\b"
_NAME = r"(?:[A-Z][\w'’.-]*)(?: (?:of |the |van |de )?[A-Z][\w'’-]*){0,3}"
_INTRODUCTION = re.compile(rf"({_NAME}),? (?:is|was) (?:the|an?|my|our|his|her|their|{_NAME}['’]s) (.+)")
_CALLED = re.compile(rf"(?:[Tt]here(?:['’]s| is) )?[Aa]n? ((?:[\w-]+ ){{0,2}}[\w-]+),? (?:called|named) ({_NAME})")
_THERE_IS = re.compile(
    r"there(?:['’]s| is) an? ((?:[\w'-]+ ){1,3}?)"
    r"(?:here|in the (?:room|corner)|hanging|lying|leaning|(?:on|by|under) the)\b",
    re.IGNORECASE,
)
_NOT_NAMES = frozenset(
    "this that it there here he she they what who which today tonight tomorrow everything mine".split()
)
_PLACES = re.compile(
    r"(?:[\w-]+ ){0,2}(?:place|town|village|city|inn|pub|tavern|bar|shop|hotel|church|temple|castle|street|island|house"
    r"|building|hall|forest|market|harbour|farm|school|hospital|station|ship|district)"
    r"(?=[,.;]|$| (?:on|in|by|near|at|with|where)\b)"
)
_PRONOUNS = {"he": "he", "his": "he", "she": "she", "her": "she", "they": "they", "their": "they", "it": "it"}


def statement(scan: Scan) -> Note | Remember | None:
    """Anything said "secretly" or "openly", a lasting fact about somebody or something, or an introduction."""
    hushed = _HUSH.fullmatch(scan.line)
    text = hushed[2] if hushed else scan.line
    secret = hushed[1].lower() not in ("openly", "publicly") if hushed else True if _SECRETLY.search(text) else None
    subject, rest = _subject(scan, len(scan.line) - len(text))
    own = bool(re.search(r"(?i)(?:^|[,.] (?:so |and )?)(?:i|we)\b", text)) or (
        subject is not None and subject.kind == "character"
    )
    lasting = re.match(rf"(?:['’]s \w+ |secretly )?{_STATE}(?! (?:\w+ )?\w+ing\b)", rest)
    if "?" in text or (scan.quotes and not hushed) or (own and not (secret is not None and lasting)):
        return None
    if subject and (secret is not None or (lasting and subject.kind != "foe")):
        named = re.sub(r"(?i)^(?:he|she|they|it)\b", lambda _: subject.name, text) if secret is not None else text
        return Note(subject.name, as_sentence(named), secret)
    here = bool(scan.state.world.place)
    if (found := _INTRODUCTION.match(text)) and found[1].split()[0].lower() not in _NOT_NAMES and not subject:
        kind: Kind = "place" if _PLACES.match(found[2]) else "person"
        return Note(found[1], as_sentence(text), secret, kind, here=here and kind == "person")
    if found := _CALLED.match(text):
        return Note(
            found[2],
            as_sentence(f"{found[2]} is the {found[1]}"),
            secret,
            "place" if _PLACES.match(found[1]) else "person",
            here=here and not _PLACES.match(found[1]),
        )
    if found := _THERE_IS.match(text):
        return Note(f"the {found[1].strip()}", as_sentence(text), secret, "thing", here=True)
    return None if secret is None else Remember(as_sentence(text), secret)


def _subject(scan: Scan, start: int) -> tuple[Entity | None, str]:
    """Whatever the sentence opens with, by name or by a pronoun for what was spoken of last, and the words after."""
    world, line = scan.state.world, scan.line
    for mention in scan.mentions:
        if line[start : mention.start].strip().lower() in ("", "the") and mention.id in world.entities:
            if mention.whole or (line[mention.start].isupper() and not line[mention.end :].lstrip()[:1].isupper()):
                return world[mention.id], line[mention.end :].lstrip()
    word, _, rest = line[start:].partition(" ")
    recent = (
        *map(world.entities.get, scan.situation.focus),
        *(scan.state.company if len(scan.state.company) == 1 else ()),
    )
    alike = [each for each in recent if each and each.kind != "place" and each.pronouns == _PRONOUNS.get(word.lower())]
    unknown = [each for each in recent[:1] if each and each.pronouns == "they" and word.lower() in ("he", "she")]
    return next(iter((*alike, *unknown) if word.lower() != "it" or start else ()), None), rest
