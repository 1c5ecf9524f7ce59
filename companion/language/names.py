"""Who and what is on the table, and the ways that each may be named."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from companion.language.numbers import NUMBER_WORDS
from companion.language.sounds import likeness
from companion.language.tokens import BREAKS, Token, tokens_of, words_of

CLOSE = 0.8
"""The likeness at which a word is taken for a name wherever it stands."""
PASSABLE = 0.64
"""The likeness that will do where nothing but a name could stand."""
_MARGIN = 0.08
_TITLES = ("mrs", "miss", "mister", "sir")
_SPOKEN = {str(number): word for word, number in NUMBER_WORDS.items()}


class Named(NamedTuple):
    id: str
    name: str
    kind: str
    """`player` and `foe` in every game, and whatever else a game has, such as `tag`."""
    aliases: tuple[str, ...] = ()
    pronouns: str = ""
    members: tuple[str, ...] = ()
    """For a group's name, the ids of those in it."""


class Mention(NamedTuple):
    among: tuple[Named, ...]
    """More than one if the words fit several."""
    end: int
    whole: bool = True
    """It is a name or a nickname as it is spelled, and not a part of one or something like one."""


class Roster:
    def __init__(self, named: Iterable[Named], nicknames: Mapping[str, Sequence[str]], common: Collection[str]) -> None:
        self.named = tuple(named)
        self._by_id = {each.id: each for each in self.named}
        self._ways: dict[tuple[str, ...], dict[int, list[Named]]] = {}
        for each in self.named:
            for rank, way in _ways_to_say(each, nicknames.get(each.name.casefold(), ()), common):
                if way and each not in (alike := self._ways.setdefault(way, {}).setdefault(rank, [])):
                    alike.append(each)
        self._openers = {way[0] for way in self._ways}
        self._longest = max(map(len, self._ways), default=0)
        self._spellings = [("".join(way), ranks[min(ranks)]) for way, ranks in self._ways.items()]

    def __getitem__(self, key: str) -> Named:
        return self._by_id[key]

    def name(self, key: str) -> str:
        return self._by_id[key].name if key in self._by_id else key

    def names(self, kinds: Collection[str]) -> list[str]:
        return [each.name for each in self.named if each.kind in kinds]

    def spelled(self, tokens: Sequence[Token], at: int, kinds: Collection[str] | None = None) -> Iterator[Mention]:
        """The names that start at a token, longest first."""
        if tokens[at].text not in self._openers:
            return
        for end in range(min(len(tokens), at + 2 * self._longest), at, -1):
            if tokens[end - 1].text in BREAKS:
                continue
            ranks = self._ways.get(tuple(token.text for token in tokens[at:end] if token.text not in BREAKS), {})
            for rank in sorted(ranks):
                if among := tuple(each for each in ranks[rank] if kinds is None or each.kind in kinds):
                    yield Mention(among, end, rank < 2)
                    break

    def like(self, said: str, least: float, kinds: Collection[str] | None = None) -> tuple[Named, ...]:
        """Whoever's name is most like a word, with any that are nearly as like."""
        scores: dict[Named, float] = {}
        for spelling, owners in self._spellings:
            if abs(len(spelling) - len(said)) <= 3 and len(spelling) > 2 and not spelling[-1].isdigit():
                if (score := likeness(said, spelling)) >= least:
                    for each in owners:
                        if kinds is None or each.kind in kinds:
                            scores[each] = max(score, scores.get(each, 0))
        best = max(scores.values(), default=0)
        return tuple(each for each, score in scores.items() if score > best - _MARGIN)


def _ways_to_say(
    named: Named, nicknames: Sequence[str], common: Collection[str]
) -> Iterator[tuple[int, tuple[str, ...]]]:
    """Each with a rank: the name itself, then nicknames, the other number, and single words of it."""
    name = words_of(named.name)
    yield 0, name
    for words in (name, *map(words_of, (*named.aliases, *nicknames))):
        bare = words[1:] if words[:1] == ("the",) else words
        yield 1, bare
        yield 1, tuple(_SPOKEN.get(word, word) for word in bare)
        if bare:
            yield 2, (*bare[:-1], bare[-1][:-1] if bare[-1].endswith("s") else bare[-1] + "s")
    for token in tokens_of(named.name) if len(name) > 1 else ():
        if len(token.text) > 2 and token.text not in common and token.text not in _TITLES and not token.text.isdigit():
            yield 3, (token.text.strip('"'),)
