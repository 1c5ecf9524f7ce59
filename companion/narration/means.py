"""The weapon or tool that a player's words name."""

import re

from companion.engine.text import one_line
from companion.narration import grammar
from companion.narration.word_lists import word_lists


def means_in(words: str) -> tuple[str, bool] | None:
    """The weapon or tool that the words name, without its article, and whether it is the doer's own."""
    tokens = re.findall(r"[^\W\d_]+(?:['’-][^\W\d_]+)*|\S", re.sub(r'"[^"]*"|“[^”]*”', ",", one_line(words)))
    known = word_lists()
    for start, token in enumerate(tokens):
        if not (start and known.has(token, "determiners")):
            continue
        phrase: list[str] = []
        for word in tokens[start + 1 : start + 5]:
            if not word[0].isalpha() or known.has(word, "prepositions", "determiners", "joins"):
                break
            phrase.append(word)
        before = tokens[start - 1].lower()
        in_hand = before in ("with", "using") or known.has(grammar.stem_of(before) or "", "wields")
        if phrase and in_hand and tool_sort(phrase[-1]) and not any(known.has(word, "jargon") for word in phrase):
            return " ".join(phrase), token.lower() in ("my", "his", "her", "their")
    return None


def tool_sort(name: str) -> str:
    head = grammar.head_of(name)
    tools = word_lists().tools
    return tools.get(head) or tools.get(head.removesuffix("s"), "")
