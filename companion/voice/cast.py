"""Who is speaking in the prose, and how each of them sounds."""

import re
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from companion.voice import wake
from companion.world.entities import Entity

_PITCHES = {"he": (0.78, 0.82, 0.86, 0.9), "she": (1.06, 1.1, 1.14, 1.18)}
_OTHER_PITCHES = (0.88, 0.93, 1.07, 1.12)
_PACES = (0.94, 1.0, 1.06)
_NOTES = (
    ("deep low gruff growl growls gravelly booming rumbling hoarse", 0.92, 1.0),
    ("high shrill squeaky piping child childish reedy", 1.08, 1.0),
    ("slow slowly drawl drawls weary tired measured deliberate", 1.0, 0.88),
    ("fast quick quickly brisk rapid breathless nervous clipped", 1.0, 1.12),
)


@dataclass(frozen=True)
class Timbre:
    """Multiples of the narrator's."""

    pitch: float = 1.0
    pace: float = 1.0


NARRATOR = Timbre()
RULING = Timbre(pace=1.35)


class Cast:
    def __init__(self) -> None:
        self._timbres: dict[str, Timbre] = {}
        self.begin((), None)

    def begin(self, people: Sequence[Entity], speaker: Entity | None) -> None:
        """A turn's prose, in which words that name no speaker are `speaker`'s."""
        self._people, self._speaker, self._quoting = people, speaker, False

    def parts(self, sentence: str) -> Iterator[tuple[str, Timbre]]:
        """A quotation may run on from one sentence into the next."""
        pieces = []
        for piece in re.split('([“”"])', sentence):
            if piece in ("“", "”", '"'):
                self._quoting = piece == "“" or (piece == '"' and not self._quoting)
            elif any(map(str.isalnum, piece)):
                pieces.append((piece.strip(), self._quoting))
        told = " ".join(piece for piece, quoted in pieces if not quoted)
        named = [(at, each) for each in self._people if (at := _place_in(told, each)) is not None]
        if named and (self._quoting or any(quoted for _, quoted in pieces) or not self._speaker):
            self._speaker = min(named, key=lambda pair: pair[0])[1]
        for piece, quoted in pieces:
            yield piece, self.timbre(self._speaker) if quoted and self._speaker else NARRATOR

    def timbre(self, person: Entity) -> Timbre:
        """From their name, pronouns and `voice` note, and if possible at a pitch that nobody else has."""
        if person.id not in self._timbres:
            number, pitches = zlib.crc32(person.name.encode()), _PITCHES.get(person.pronouns, _OTHER_PITCHES)
            pitch, pace, noted = 1.0, _PACES[number // 7 % len(_PACES)], set(wake.words(person.voice))
            for words, higher, faster in _NOTES:
                if noted.intersection(words.split()):
                    pitch, pace = pitch * higher, pace * faster
            choices = [pitch * pitches[(number + at) % len(pitches)] for at in range(len(pitches))]
            taken = [each.pitch for each in self._timbres.values()]
            self._timbres[person.id] = Timbre(min(choices, key=taken.count), pace)
        return self._timbres[person.id]


def _place_in(text: str, person: Entity) -> int | None:
    found = re.search(rf"\b{re.escape(person.name)}\b", text, re.IGNORECASE)
    return found.start() if found else None
