"""What a recogniser is, and what it gives."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Protocol

from speech_recognition import AudioData


@dataclass(frozen=True)
class Transcript:
    text: str
    confidence: float = 0.0
    """The mean log probability of its tokens: 0 is certain, and below -1 is a guess."""


class Recogniser(Protocol):
    name: str
    eager: bool
    """It is cheap enough to try on speech that may not be over."""

    def hear(self, sound: AudioData, priming: str) -> Iterator[Transcript]:
        """The likeliest transcript and then, for a caller who is not content with it, others that take longer."""
