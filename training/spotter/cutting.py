"""Single words, cut out of sentences whose text is known. Few people have been recorded saying each of them alone."""

from collections.abc import Iterable
from pathlib import Path

from pocketsphinx import Decoder

from companion.voice import wake
from companion.voice.samples import RATE, sound_of
from companion.voice.spotter import WORDS
from tests.voice.people import load
from tests.voice.speech import save

_FRAME = RATE // 100
_SHORTEST = 12


def cut(sentences: Iterable[Path], folder: Path) -> None:
    """Whatever is not there yet, as `folder`/WORD/SPEAKER_ANYTHING.wav."""
    aligner = Decoder(samprate=RATE, lm=None, bestpath=False, loglevel="FATAL")
    done = {file.stem.rpartition("-")[0] for file in folder.glob("*/*.wav")}
    for file in sentences:
        said = wake.words(file.with_suffix(".txt").read_text("utf-8"))
        if file.stem in done or set(said).isdisjoint(WORDS) or not all(map(aligner.lookup_word, said)):
            continue
        samples = load(file)
        aligner.set_align_text(" ".join(said))
        aligner.start_utt()
        aligner.process_raw(sound_of(samples).frame_data, full_utt=True)
        aligner.end_utt()
        for number, found in enumerate(aligner.seg() or ()):
            word = found.word.partition("(")[0]
            if word in WORDS and found.end_frame - found.start_frame >= _SHORTEST:
                (folder / word).mkdir(parents=True, exist_ok=True)
                piece = samples[found.start_frame * _FRAME : (found.end_frame + 1) * _FRAME]
                save(piece, folder / word / f"{file.stem}-{number}.wav")
