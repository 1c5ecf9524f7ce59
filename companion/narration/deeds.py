"""The player's own words for a deed, made fit to be told back: "kick my chair" becomes "kicks her chair"."""

import re
from collections.abc import Iterable

from companion.engine.beats import Actor
from companion.engine.text import one_line
from companion.narration import grammar
from companion.narration.slots import Noun
from companion.narration.word_lists import word_lists

_TOKEN = re.compile(r"""("[^"]*"|“[^”]*”|[^\W\d_]+(?:['’-][^\W\d_]+)*)""")
_OWN = {"my": "their", "mine": "theirs", "me": "them", "myself": "themself"}
_TO_YOU = {"i": "you", "me": "you", "my": "your", "mine": "yours", "myself": "yourself", "i'm": "you're"}
_TO_YOU |= {f"i'{ending}": f"you'{ending}" for ending in ("ve", "ll", "d")}
_LONGEST = 24


def retold(words: str, doer: Actor, noun: Noun, cast: Iterable[Actor]) -> str | None:
    """The deed as it follows the doer's name, or None if it cannot safely be told as it was said.

    The dice decide what comes of a deed, so words that claim a result ("cuts its head off") are told as an attempt.
    """
    words = one_line(words).rstrip(".!?,; ")
    parts = _TOKEN.split(words)
    tokens = [token.lower() for token in parts[1::2]]
    verb = grammar.stem_of(tokens[0]) if tokens and not parts[0] else None
    known = word_lists()
    if verb is None or not 2 < len(tokens) <= _LONGEST or re.search(r"[^\s,]", "".join(parts[::2])):
        return None
    if any(known.has(token, "jargon", "untellable") for token in tokens) or re.search(r"\d", words):
        return None
    if known.has(verb, "bare"):
        return None
    verbs = [at for at in range(len(tokens)) if at == 0 or _starts_a_clause(parts, at)]
    if any(grammar.stem_of(tokens[at]) is None for at in verbs):
        return None
    claims = [at for at in verbs if not known.has(grammar.stem_of(tokens[at]) or "", "attempts")]
    trying = bool(claims) and verb != "try"
    first_plain = 0 if verb == "try" else claims[0] if claims else len(tokens)
    cast = list(cast)
    shared = any(each.pronouns == doer.pronouns and each.name != doer.name for each in cast)
    for at, token in enumerate(tokens):
        if at in verbs:
            stem = grammar.stem_of(token) or token
            agreed = grammar.agreeing(stem, noun.plural or noun.person == "you")
            if trying and at == first_plain:
                agreed = f"{grammar.agreeing('try', noun.plural or noun.person == 'you')} to {stem}"
            parts[2 * at + 1] = stem if at > first_plain else agreed
        elif token in _OWN:
            parts[2 * at + 1] = grammar.pronoun(noun.person, _OWN[token])
        elif noun.person == "you" and tokens[0] != verb and (case := _own_case(tokens, at, doer)):
            if shared and case != "themself" and not _holds(tokens, at):
                return None
            parts[2 * at + 1] = grammar.pronoun("you", case)
        elif token == parts[2 * at + 1]:
            parts[2 * at + 1] = next((each.name for each in cast if each.name.lower() == token), token)
    return "".join(parts)


def turned(text: str, noun: Noun) -> str | None:
    """A line in the first person, said to the player: "I take off my hat" becomes "you take off your hat"."""
    if noun.person != "you":
        return None
    parts = _TOKEN.split(one_line(text))
    if grammar.stem_of(parts[1].lower()) == parts[1].lower() if len(parts) > 1 and not parts[0] else False:
        parts[1] = f"you {parts[1].lower()}" if parts[1].islower() else parts[1]
    for at in range(1, len(parts), 2):
        word = parts[at].lower().replace("’", "'")
        if word in ("am", "was") and parts[at - 2].lower() == "you":
            parts[at] = {"am": "are", "was": "were"}[word]
        elif word in _TO_YOU and not (word == "mine" and word_lists().has(parts[at - 2], "determiners")):
            opens = re.search(r"[.!?]\s*$", parts[at - 1])
            parts[at] = _TO_YOU[word].capitalize() if opens else _TO_YOU[word]
    return "".join(parts)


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


def _starts_a_clause(parts: list[str], at: int) -> bool:
    """Whether a word follows "and", "then" or a comma, and is not plainly more of a list."""
    word, before = parts[2 * at + 1].lower(), parts[2 * at - 1].lower()
    if not (before in ("and", "then") or "," in parts[2 * at]) or word in ("and", "then"):
        return False
    listing = word_lists().has(word, "determiners", "prepositions") or parts[2 * at + 1][0] != word[0]
    return not (listing or word[0] in '"“' or (word.endswith("ing") and not grammar.stem_of(word)))


def _own_case(tokens: list[str], at: int, doer: Actor) -> str | None:
    """For "Mara swings her axe", told to Mara: the case of a pronoun that means the doer."""
    if tokens[at] == grammar.pronoun(doer.pronouns, "themself"):
        return "themself"
    owned = at + 1 < len(tokens) and not word_lists().has(tokens[at + 1], "prepositions", "determiners", "joins")
    return "their" if owned and tokens[at] == grammar.pronoun(doer.pronouns, "their") else None


def _holds(tokens: list[str], at: int) -> bool:
    return any(tool_sort(word) for word in tokens[at + 1 : at + 3])
