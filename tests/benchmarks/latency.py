"""From the end of speech to the first sound of the answer, through virtual devices, beside the stock pipeline."""

import statistics
import subprocess
import sys
import time
from pathlib import Path

from tests.benchmarks.figures import Figure
from tests.benchmarks.processes import peak_megabytes
from tests.voice.room import Listening, room, until
from tests.voice.speech import joined, silence, spoken

SCENE = Path(__file__).parents[1] / "voice" / "scene.yaml"
ROLLS = ("One, five.", "Two, one.", "Three, five.", "Four, four.", "Five, three.", "Six, two.")
EXCHANGES = tuple(
    line
    for first, second in zip(ROLLS[::2], ROLLS[1::2], strict=True)
    for line in (
        *("Companion, Mara attacks the cultists with force.", first, "No reaction.", "Companion, undo that."),
        *("Companion, Oren attacks with conditioning.", second, "No reaction.", "Companion, undo that."),
        *("Companion, quit.", "No.", "Companion, set wake word to companion.", "Yes."),
    )
)
KINDS = {"dice": ROLLS, "yes": ("Yes.",), "no": ("No.",)}
ANSWERS = tuple(line for lines in KINDS.values() for line in lines)

# SpeechRecognition's own `listen` and `recognize_faster_whisper`, then pyttsx3. Its Microphone needs PyAudio, and a
# compiler for that, and pyttsx3's own playback is unreliable, so the devices are ours.
STOCK = """
import sys, pyttsx3, speech_recognition
from companion.voice.devices import Microphone, Speaker
from companion.voice.models import whisper_folder
recogniser, voice, model = speech_recognition.Recognizer(), pyttsx3.init(), str(whisper_folder("base", print))
speaker = Speaker()
with Microphone() as source:
    while True:
        source.skip()
        print("ready", flush=True)
        recogniser.recognize_faster_whisper(recogniser.listen(source), model=model)
        voice.save_to_file("Mara, roll two dice.", sys.argv[1])
        voice.runAndWait()
        with speech_recognition.AudioFile(sys.argv[1]) as reply:
            speaker.play(recogniser.record(reply))
"""


def run():
    with room() as place:
        stock = statistics.median(stock_delays(place))
        yield Figure("the stock pipeline, median", stock, "s")
        for engine in ("system", "piper"):
            delays, megabytes = our_delays(place, engine)
            answers = statistics.median(took for line, took in delays if line in ANSWERS)
            commands = statistics.median(took for line, took in delays if line not in ANSWERS)
            yield Figure(f"{engine} voice, dice and yes or no, median", answers, "s", at_most=0.5)
            for kind, lines in KINDS.items():
                yield Figure(f"  {kind}", statistics.median(took for line, took in delays if line in lines), "s")
            yield Figure(f"{engine} voice, commands, median", commands, "s")
            yield Figure(f"{engine} voice, commands, beside stock", commands / stock, "times", at_most=0.28)
            yield Figure(f"{engine} voice, memory of all processes", megabytes, "MB", at_most=700)


def delay(place, line):
    ended = place.say(joined(spoken(line), silence(0.05)))
    answered = place.first_sound(ended)
    place.wait_for_quiet()
    return answered - ended


def our_delays(place, engine):
    variables = {"COMPANION_SPEAKING__ENGINE": engine}
    start = ("--from", SCENE) if engine == "system" else ()
    with Listening(place, *start, "--mode", "table", **variables) as game:
        time.sleep(3)
        return [(line, delay(place, line)) for line in EXCHANGES], peak_megabytes(game.process.pid)


def stock_delays(place):
    command = [sys.executable, "-c", STOCK, Path(place.environment["HOME"], "reply.wav")]
    with subprocess.Popen(command, env=place.environment, stdout=subprocess.PIPE) as stock:
        try:
            for line in EXCHANGES[:5]:
                until(lambda: stock.stdout.readline().strip() == b"ready", 60)
                yield delay(place, line)
        finally:
            stock.kill()
