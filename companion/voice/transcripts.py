"""What a recogniser is, and what it gives."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Protocol

from speech_recognition import AudioData

Spellings = tuple[tuple[str, str], ...]
"""A small vocabulary: each way that a recogniser writes a word, with the word, or "" if it adds nothing."""
Run = tuple[str, ...]
Odds = Mapping[Run, float]
"""Runs of such words, each with its log probability."""


@dataclass(frozen=True)
class Transcript:
    text: str
    confidence: float = 0.0
    """The mean log probability of its tokens: 0 is certain, and below -1 is a guess."""
    sure: bool = True
    """False for dice, or a yes or no, that a check did not bear out."""
    among_talk: bool = False
    """Other words came with these, and were left out."""


class Recogniser(Protocol):
    name: str
    eager: bool
    """It is cheap enough to try on speech that may not be over."""

    def hear(self, sound: AudioData, priming: str) -> Iterator[Transcript]:
        """The likeliest transcript and then, for a caller who is not content with it, others that take longer."""
