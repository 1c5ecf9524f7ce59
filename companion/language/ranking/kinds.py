"""What kind of line this is, in what manner its deed is done, and which abilities it sounds like.

Two small models vote. One is linear in the line's n-grams and its vector. The other takes the strongest sign that any
token gives, so that a deed of three words is not drowned by the colour around it.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from companion.language.ranking.pooling import distinct, pooled
from companion.language.tokens import tokens_of

if TYPE_CHECKING:
    from companion.language.ranking.encoder import Encoder

FOLDER = Path(__file__).with_name("fitted")
PEOPLE = {"player": "Sam", "person": "Morgan", "foe": "the enemy"}
"""What stands in for each kind of name, so that no name is learned."""
NOUNS = {**PEOPLE, "place": "xplace", "thing": "xthing", "tag": "xclock"}
STEPS = 32
"""The weights of n-grams are whole numbers of these parts of 1."""


class Shape(NamedTuple):
    """A line as the classifier sees it."""

    text: str
    """With `PEOPLE` in place of names."""
    outline: str
    """With `NOUNS` in place of names."""

    def grams(self) -> set[str]:
        found = {"quote"} if re.search('["“]', self.text) else set()
        for text in dict.fromkeys(self):
            stems = ["^", *(token.stem for token in tokens_of(re.sub('["“”]', " ", text))), "$"]
            found |= {" ".join(stems[at : at + size]) for size in (1, 2) for at in range(len(stems) - size + 1)}
            found.add(" ".join(stems[:3]))
        return found


class Verdict(NamedTuple):
    kinds: Mapping[str, float]
    manners: Mapping[str, float]
    abilities: NDArray[np.float32]
    """A score for each of the classifier's. Only their differences mean anything."""


@dataclass(frozen=True, eq=False)
class Classifier:
    grams: Mapping[str, int]
    kinds: list[str]
    manners: list[str]
    abilities: list[str]
    by_gram: NDArray[np.int8]
    by_vector: NDArray[np.float32]
    by_sign: NDArray[np.float32]
    """The columns of these three are the kinds, the manners and then the abilities."""
    signs: NDArray[np.float32]
    """From a token's state to its signs. The last row is their thresholds."""

    def judge(self, shape: Shape, encoder: "Encoder | None") -> Verdict:
        rows = sorted(self.grams[gram] for gram in shape.grams() if gram in self.grams)
        scores = self.by_gram[rows].sum(axis=0, dtype=np.float32) / STEPS
        if encoder:
            states = encoder.states(shape.text)
            strongest = np.einsum("ts,sh->th", distinct(states), self.signs[:-1]).max(axis=0)  # with no threads to wake
            scores += pooled(states) @ self.by_vector + np.maximum(strongest + self.signs[-1], 0) @ self.by_sign
        kinds, manners, abilities = np.split(scores, np.cumsum([len(self.kinds), len(self.manners)]))
        return Verdict(_shares(self.kinds, kinds), _shares(self.manners, manners), abilities)


verdict_on = lru_cache(maxsize=256)(Classifier.judge)


def _shares(names: list[str], scores: NDArray[np.float32]) -> dict[str, float]:
    return dict(zip(names, softmax(scores), strict=True)) if names else {}


def softmax(scores: NDArray[np.floating]) -> list[float]:
    powers = np.exp(scores - scores.max())
    shares: list[float] = (powers / powers.sum()).tolist()
    return shares


REQUESTS = FOLDER / "requests.npz"
"""A classifier of what prompt a GM asks for."""


def file_for(encoded: bool) -> Path:
    return FOLDER / ("kinds.npz" if encoded else "kinds-by-words.npz")


@cache
def classifier(file: Path) -> Classifier:
    with np.load(file) as saved:
        grams = {gram: at for at, gram in enumerate(saved["grams"].tobytes().decode().split("\n"))}
        dense = (saved[name].astype(np.float32) for name in ("by_vector", "by_sign", "signs"))
        kinds, manners, abilities = (saved[name].tolist() for name in ("kinds", "manners", "abilities"))
        return Classifier(grams, kinds, manners, abilities, saved["by_gram"], *dense)
