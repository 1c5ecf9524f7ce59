"""How like a line some words are: by their stems, and by meaning if there is an encoder."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, islice
from typing import TYPE_CHECKING

import numpy as np
from rapidfuzz.distance import DamerauLevenshtein

from companion.language.exploring import names_of
from companion.language.scan import Scan
from companion.language.tokens import content_of
from companion.world.asking import elsewhere
from companion.world.state import WorldState

if TYPE_CHECKING:
    from companion.language.ranking.encoder import Encoder

_MOST_PREPARED = 60
_NAMELESS = {"player": "", "person": "", "foe": ""}


class Likeness:
    def __init__(self, scan: Scan, encoder: "Encoder | None") -> None:
        self._encoder = encoder
        self._stems = set(content_of(scan.replaced({"player": ""})))
        gist = scan.replaced(_NAMELESS) or scan.line
        self._gist = set(content_of(gist))
        self._asked = set(content_of(scan.question))
        self.name = lru_cache(maxsize=None)(self._name)
        self.detail = lru_cache(maxsize=None)(self._detail)
        self._has = lru_cache(maxsize=None)(self._share_of)
        if encoder:
            self._vector, words = encoder.encoded(gist.lower(), whole=True)
            self._words = words.astype(np.float32).T

    def _name(self, text: str) -> dict[str, float]:
        shared = [self._has(stem) for stem in content_of(text)[:6]] or [0.0]
        found = {"stems": sum(shared) / len(shared), "first stem": shared[0], "last stem": shared[-1]}
        found["asked stems"] = len(self._asked.intersection(content_of(text))) / len(shared)
        if encoder := self._encoder:
            vector, words = encoder.encoded(text.lower())
            # Word by word, a deed is not drowned by the colour around it.
            nearest = (words.astype(np.float32) @ self._words).max(axis=1).tolist()
            found |= {"meaning": float(self._vector @ vector), "covered": sum(nearest) / len(nearest)}
            found |= {"best word": max(nearest), "first word": nearest[0]}
        return found

    def _detail(self, text: str) -> dict[str, float]:
        shared = len(self._gist.intersection(content_of(text)))
        found = {"detail stems": min(shared, 3) / 3, "detail share": shared / max(1, len(self._gist))}
        found["detail asked"] = min(len(self._asked.intersection(content_of(text))), 2) / 2
        if encoder := self._encoder:
            found["detail meaning"] = float(self._vector @ encoder.vector(text))
        return found

    def _share_of(self, stem: str) -> float:
        """A slip of the pen counts for most of a word."""
        if stem in self._stems or len(stem) < 5:
            return float(stem in self._stems)
        return 0.8 * any(DamerauLevenshtein.distance(stem, each, score_cutoff=1) <= 1 for each in self._stems)


def texts_in(state: WorldState) -> Iterator[str]:
    """What a line could be compared with here, as the encoder will be asked for it, the nearest first."""
    away = (each for each in state.world.of_kind("person") if each.at != state.world.here)
    for entity in islice(chain(state.world.scene, elsewhere(state), away), _MOST_PREPARED):
        deeds, topics = (each.deed for each in entity.approaches), (each.topic for each in entity.topics)
        yield from map(str.lower, (*names_of(entity), *deeds, *topics))
        yield from names_of(entity) if entity.kind == "person" else ()
        yield from (entity.description, *(fact.text for fact in entity.facts[-_MOST_PREPARED:]))
