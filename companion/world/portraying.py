"""An author's description, which is often a fragment, as a sentence about whatever it describes."""

import re
from collections.abc import Collection

from companion.engine.text import as_sentence, bare_name, capitalised, ends_as_plural
from companion.world.entities import Entity

_CLAUSE = re.compile(r".*?(?=[.;:!?]| (?:who|whose|that|which)\b|$)")
_VERB = re.compile(
    r"\b(?:is|are|was|were|has|have|had|will|can|cannot|does|do|(?!his\b|its\b|as\b)"
    r"(?<!her )(?<!his )(?<!its )(?<!the )(?<!of )(?<!in )(?<!with )(?<!and )\w+[^s'’u ]s(?= (?!and\b|of\b)))\b"
)
"""Or what could be one. A description that has none can follow "is"."""
_AFTER_THE_NOUN = re.compile(r" (?:of|to|for|from|with|in|on) ")
_WHOLE = re.compile(r"\b(?:is|are|was|were|has|have|had|will|can|cannot|does|do)\b")
_INTRODUCING = re.compile(r"(?:is|was) (?:\w+ ){1,3}(?:that|to)\b|(?:takes|took|seems)\b")
_ADJECTIVE = re.compile(r"[A-Z][a-z-]+(?:,|\.$| and [\w-]+[,.]| years old|(?<=ed) (?:on|in|by|against|over|to|up) )")


def introduction(entity: Entity, names: Collection[str] = ()) -> str:
    """`names` are words that keep their capitals."""
    text = entity.description
    if not text or bare_name(entity.name) in text.casefold():
        return as_sentence(text)
    roles = (it for it in entity.aliases if entity.speaks and it.startswith("the "))
    role = next((it for it in roles if it[4:] not in entity.name.casefold() and it[4:] not in text.casefold()), "")
    name, (first, _, rest) = capitalised(re.sub(r"^[Aa]n? ", "the ", entity.name)), text.partition(" ")
    subject = f"{name}, {role}," if role else name
    noun = _AFTER_THE_NOUN.split(name)[0].split()[-1].casefold()
    many = entity.kind != "person" and ends_as_plural(noun)
    stands_in = first == ("They" if many else "It") and len(name.split()) <= 3 and not _INTRODUCING.match(rest)
    if first in ("He", "She") or (stands_in and (first == "It" or entity.kind == "thing")):
        return as_sentence(f"{subject} {rest}")
    opens = first in ("A", "An") or (entity.kind == "person" and first == "The") or _ADJECTIVE.match(text)
    if not opens or _VERB.search(_CLAUSE.findall(text)[0]):
        return _under_its_name(re.sub(r"^The ", "the ", subject.rstrip(",")), text, names)
    if entity.kind == "thing" and noun in text.casefold().split(",")[0].split()[:5]:
        subject = "They" if many else "It"  # not "the sodden ticket is a pasteboard ticket"
    return as_sentence(f"{subject} {'are' if many else 'is'} {text[0].lower()}{text[1:]}")


def _under_its_name(name: str, text: str, names: Collection[str]) -> str:
    """A colon can bring in a fragment or a sentence, so there is no need to be sure which it is."""
    first, second, *_ = *text.split(), ""
    proper = (
        first.strip(",.") in names
        or not first.partition("-")[0].istitle()
        or second[:1].isupper()
        or second == "the"
        or re.search("['’]s$", first)
    )
    if first in ("It", "They") or _WHOLE.search(_CLAUSE.findall(text)[0]):
        return f"You take a look at {name}. {as_sentence(text)}"
    return as_sentence(f"You take a look at {name}: {text if proper else text[0].lower() + text[1:]}")
