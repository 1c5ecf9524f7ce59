"""What a player says about the evening itself, which both games have a command for: a character, a story, an end."""

import re

from companion.language.clause import Clause

_WANTING = r"(?:make|create|build|roll|need|want|give|get|like|have|got|generate|start)\b[\w' ]{0,24}?"
_CHARACTER = r"(?:an?|another|new) (?:\w+ ){0,2}?(?:character|pc|executioner|exorcist)\b"
_WORDINGS = {
    rf"\b{_WANTING}{_CHARACTER}(?=.*\b(?:quick|random|for me))|\b{_WANTING}(?:quick|random) character\W*$": (
        "quick character"
    ),
    rf"\b{_WANTING}{_CHARACTER}(?:,? please)?\W*$": "new character",
    r"\bmy (?:character )?sheet\b(?: look like)?\W*$|^who am i\W*$|\babout my character\W*$": "status",
    r"\bwhat(?: has|['’]s)? happened (?:this session|tonight|today)|\bsum up (?:the|this) (?:session|story)": "recap",
    r"\bwrap (?:it )?up for (?:to)?(?:night|day)|\b(?:do|hand out|award) (?:the )?(?:xp|experience)\W*$": (
        "end the session"
    ),
    rf"\b{_WANTING}(?:an?|another|new|some) (?:new )?(?:case|adventure|mission|trouble|quest)\b"
    r"(?: (?:for me|to \w+(?: \w+)?|please))?\W*$": "new adventure",
}


def affair_in(clause: Clause) -> str:
    """The wording of its command, for a solo player. In a conflict only a question can be meant."""
    if clause.situation.mode != "solo" or clause.first("negation"):
        return ""
    found = (wording for words, wording in _WORDINGS.items() if re.search(words, clause.line, re.IGNORECASE))
    wording = next(found, "")
    return wording if wording in ("status", "recap") or not getattr(clause.state, "conflict", None) else ""
