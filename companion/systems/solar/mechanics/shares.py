"""How a hit is shared out among a group, from the words of whoever decides."""

import re
from collections.abc import Sequence

from companion.engine.errors import Refusal
from companion.engine.text import listed
from companion.systems.solar.mechanics.entries import numbers_in
from companion.systems.solar.mechanics.sheets import Character

Shares = dict[str, int | None]
"""By id. None is an even part of whatever is left."""

_REST = ("rest", "remainder", "remaining", "half", "all", "everything")
_EVERYONE = ("each", "apiece", "evenly", "equally", "even", "split", "share", "both", "everyone", "half")
_DENIALS = ("not", "but", "except")


def shares_in(words: str, members: Sequence[Character]) -> Shares:
    """As in `2 on Bram and 1 on Kessa`, `Bram 2, Kessa the rest`, `1 each` or `split it evenly`."""
    names = _names(members)
    pieces = re.findall("|".join([*(rf"\b{re.escape(name)}\b" for name in names), r"-?\w+"]), words.casefold())
    named = [names[piece] for piece in pieces if piece in names]
    others = [piece for piece in pieces if piece not in names]
    amounts = [amount for piece in others for amount in _amounts(piece)]
    everyone = any(piece in _EVERYONE for piece in others)
    if everyone and not named:
        named = [each.id for each in members]
    if not amounts or (everyone and len(amounts) == 1):
        amounts = (amounts or [None]) * len(named)
    unclear = any(piece in _DENIALS or re.fullmatch(r"-\d+", piece) for piece in others)
    if unclear or not named or len(amounts) != len(named) or len(set(named)) < len(named):
        first, second, *_ = (each.name for each in members)
        raise Refusal(
            f"The harm falls on {listed((each.name for each in members), 'or')}. Name one, or give each a share, "
            f"as in `2 on {first} and 1 on {second}`."
        )
    return {who: amount for who, amount in zip(named, amounts, strict=True) if amount != 0}


def shared_out(shares: Shares, harm: int) -> dict[str, int]:
    """What does not divide evenly goes to those who were named first."""
    given = sum(amount or 0 for amount in shares.values())
    takers = [who for who, amount in shares.items() if amount is None]
    if given > harm or (given < harm and not takers):
        raise Refusal(f"The shares must add up to {harm}, not {given}.")
    each, odd = divmod(harm - given, len(takers) or 1)
    levels = {who: amount or each + (who in takers[:odd]) for who, amount in shares.items()}
    return {who: level for who, level in levels.items() if level}


def _amounts(word: str) -> list[int | None]:
    if word in _REST:
        return [None]
    return [0] if word in ("none", "nothing") else [*numbers_in(word)]


def _names(members: Sequence[Character]) -> dict[str, str]:
    """Longest first. A word of a name will do if it is nobody else's."""
    names = {name.casefold(): each.id for each in members for name in (*each.nicknames, each.name)}
    words = [(word, each.id) for each in members for word in each.name.casefold().split()]
    for word, who in words:
        if len(word) > 2 and word.isalpha() and word != "the" and all(it == who for same, it in words if same == word):
            names.setdefault(word, who)
    return dict(sorted(names.items(), key=lambda pair: -len(pair[0])))
