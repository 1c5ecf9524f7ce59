"""The candidates about the evening itself, which each game has its own commands for: a character, a story, an end."""

import re
from collections.abc import Callable, Iterator

from companion.engine.command import Command
from companion.language.candidates import Candidate
from companion.language.exploring import just
from companion.language.scan import Scan
from companion.world.naming import Rename

_OWN_WORDS = {
    "add character": r"(?:an?|another|new|quick|random) (?:\w+ ){0,2}?(?:character|pc|executioner|exorcist)\b",
    "next case": r"(?:first|next|new|another|more|some|an?|looking for|search of|bit of|find) (?:new )?"
    r"(?:case|hunt|assignment|job|mission|trouble|adventure|quest)\b",
    "end session": r"(?:end|finish|close|wrap\w*|call)\b.{0,20}(?:session|night|evening)"
    r"|all for (?:tonight|today)|(?:do|hand out|award) (?:the )?(?:xp|experience)",
}
_CALLED = re.compile(r"(?i)\b(?:called|named) (\w+)")
_RENAMING = re.compile(
    r"(?i)(?:\w+,? ){0,3}(?:rename (?:him|her|them|me|my \w+)|change (?:his|her|their|my) name) "
    r"(?:to |as )?([\w' -]+)\W*"
)
_THE_NAME_IS = re.compile(
    r"(?i)(?:\w+,? ){0,3}(?:his|her|their|my) name(?: is|['’]?s| should be) (?:just )?([\w' -]+)\W*"
)
_DISMISSING = re.compile(r"(?i)\b(?:remove|delete|retire|get rid of) $")
_ONLY_A_PART = re.compile(r"['’]s| from (?!the (?:game|party|table))")
ERRANDS = {"add character": "newcharacter", "next case": "nextcase", "end session": "endsession"}
"""Their kinds. They are asked of the companion, so a question is as good as an order."""


def errand(scan: Scan, family: str, command: Command, at_a_cost: bool = False) -> Candidate:
    """One that leaves something unfinished `at_a_cost` is never taken for granted."""
    said = bool(re.search(rf"(?i)\b(?:{_OWN_WORDS[family]})", scan.line))
    return Candidate(family, (ERRANDS[family],), just(command), cost="costly", own_words=said and not at_a_cost)


def wants_it_quick(scan: Scan) -> bool:
    return bool(re.search(r"(?i)\b(?:quick|random|pregen\w*|for me)\b", scan.line))


def name_given(scan: Scan) -> str:
    """Of a character who is asked for."""
    if found := _CALLED.search(scan.line):
        return scan.new_name or found[1].title()
    return scan.new_name if scan.says("name") else ""


def renaming(scan: Scan) -> Rename | None:
    """One's own character by a pronoun: "rename him to Jax", or "no, her name is Ada" when she is newly made."""
    new = hasattr(scan.situation.previous(), "quick")
    if not (found := _RENAMING.fullmatch(scan.line) or (new and _THE_NAME_IS.fullmatch(scan.line))):
        return None
    who = scan.state.party[-1].id if new and scan.state.party else scan.implied
    return Rename(who, found[1].title() if found[1].islower() else found[1]) if who else None


def dismissals(scan: Scan, remove: Callable[[str], Command]) -> Iterator[Candidate]:
    """A player's character is taken out of the game only in so many words."""
    for each in (it for it in scan.mentions if it.kind == "player"):
        if _DISMISSING.search(scan.line[: each.start]) and not _ONLY_A_PART.match(scan.line, each.end):
            made = just(remove(each.id))
            yield Candidate("remove", ("remove",), made, about=(each.id,), signs=("dismissal",), cost="costly")
