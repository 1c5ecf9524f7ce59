"""The people and places of a campaign, with what the table learned of each."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from companion.engine.text import as_sentence, capitalised
from companion.journal.history import Fallen, History
from companion.world.entities import Entity


@dataclass(frozen=True)
class Listing:
    name: str
    anchor: str
    text: str


class Appendix:
    def __init__(self, history: History) -> None:
        world = history.state.world
        met = [each for each in world.of_kind("person", "place") if each.seen or any(it.known for it in each.facts)]
        listings = {each: Listing(each.name, f"entry-{at}", _account(each)) for at, each in enumerate(met, 1)}
        self.sections = {
            heading: sorted(
                (it for each, it in listings.items() if each.kind == kind), key=lambda it: it.name.casefold()
            )
            for heading, kind in (("People", "person"), ("Places", "place"))
        }
        # A role such as "the clerk" may be somebody else in another chapter.
        linkable = (it for each, it in listings.items() if each.kind == "place" or each.name[:1].isupper())
        self._named = {each.name: each for each in linkable if re.fullmatch(r"\w[\w '-]*\w", each.name)}
        names = sorted(self._named, key=len, reverse=True)
        self._names = re.compile(rf"\b({'|'.join(map(re.escape, names)) or '(?!)'})\b")

    def pieces(self, text: str, linked: set[str]) -> Iterator[tuple[str, Listing | None]]:
        """The text in stretches, with the listing of each name that is not in `linked` yet."""
        for at, piece in enumerate(self._names.split(text)):
            yield piece, self._named[piece] if at % 2 and piece not in linked else None
            linked.update([piece] * (at % 2))


def epitaph(fallen: Fallen) -> str:
    where = f" at {fallen.place}" * bool(fallen.place) + f", in “{fallen.chapter}”" * bool(fallen.chapter)
    return " ".join(filter(None, (as_sentence(fallen.description), f"Died{where}." * bool(where), fallen.prose)))


def _account(entity: Entity) -> str:
    known = (
        f"On {fact.topic}: “{as_sentence(fact.text)}”" if fact.topic else as_sentence(fact.text)
        for fact in entity.facts
        if fact.known
    )
    return " ".join((capitalised(as_sentence(entity.description)), *known)).strip()
