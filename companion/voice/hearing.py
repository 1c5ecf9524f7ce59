"""Acting on what is heard: the link between the ears and the host."""

import threading
from collections.abc import Sequence
from contextlib import suppress

from speech_recognition import AudioData, AudioSource

from companion.engine.errors import CompanionError
from companion.language.readings import Reading
from companion.play.host import Host, Listener, Said
from companion.play.turn import Turn
from companion.voice import script
from companion.voice.addressing import Addressing, Scene, Verdict
from companion.voice.announcing import Announcer
from companion.voice.devices import Microphone
from companion.voice.echo import Echo
from companion.voice.listening import Ears
from companion.voice.models import Notify
from companion.voice.priming import priming
from companion.voice.transcripts import Recogniser

SOURCE = "voice"
_RETRY_SECONDS = 3.0


class Hearing(Listener):
    def __init__(
        self,
        host: Host,
        recogniser: Recogniser,
        notify: Notify,
        announcer: Announcer | None,
        push_to_talk: bool = False,
    ) -> None:
        self._host, self._recogniser, self._notify, self._announcer = host, recogniser, notify, announcer
        self._settings = host.game.settings.listening
        self.addressing = Addressing(self._read, push_to_talk)
        self.echo = Echo()
        self.ended = threading.Event()
        self.microphone: Microphone | None = None
        self._thread: threading.Thread | None = None
        host.call(lambda game: self._follow(game.look())).result()
        self._ears = Ears(recogniser, self.addressing, lambda: self._priming, self._settings.pause, self.echo)

    def turn(self, said: Said, turn: Turn) -> None:
        if turn.signal in ("pause listening", "resume listening"):
            self.addressing.paused = turn.signal == "pause listening"
        elif turn.signal == "quit":
            self.ended.set()
        elif not (turn.chatter or turn.signal):
            self._follow(self._host.game.look() if said.role == "player" else turn)

    def _follow(self, turn: Turn) -> None:
        game = self._host.game
        wake_word = game.preferences.wake_word
        needed = self._settings.wake == "always" or (self._settings.wake == game.preferences.mode == "table")
        declarers = tuple(sheet.name for sheet in turn.board.sheets) if turn.board.declaring else ()
        self._last, self._priming = turn, priming(wake_word, game.hints(), turn.question)
        self.addressing.follow(
            Scene(wake_word, needed and bool(wake_word), turn.question, declarers, script.has_secrets(turn))
        )

    def _read(self, line: str) -> Reading:
        if self.addressing.scene.needs_wake_word:  # otherwise any remark in the room would cut a model's prose short
            self._host.hurry()
        return self._host.call(lambda game: game.read(line)).result()

    def hear(self, source: AudioSource) -> None:
        """Until an open source ends, or play does."""
        for verdict in self._ears.hear(source):
            if self.ended.is_set():
                return
            self._act(verdict)
            if verdict.action != "ignore" and source is not self.microphone:
                self._host.settle()
                if self._announcer:
                    self._announcer.mouth.finish()

    def _act(self, verdict: Verdict) -> None:
        self.addressing.note(verdict)
        match verdict.action:
            case "submit":
                if self._announcer:
                    self._announcer.called = verdict.called
                self._host.submit(verdict.line, source=SOURCE, heard=True).result()
            case "hush" | "attend" if self._announcer:
                self._announcer.hush()
                if verdict.action == "attend":
                    self._announcer.mouth.chime()
            case "confirm" | "decline":
                self._notify(verdict.prompt or "Carrying on.")
                self._reply([verdict.prompt or "Carrying on."])
            case "read out":
                self._reply(script.unspoken(self._last))

    def _reply(self, texts: Sequence[str]) -> None:
        if self._announcer:
            self._announcer.hush()
            self._announcer.say(list(texts))
            self._announcer.mouth.end_turn()

    def start(self, microphone: Microphone) -> None:
        """Listen to an open microphone from now on, and close it at the end."""
        if self._recogniser.eager:  # the first utterance would be slow
            next(self._recogniser.hear(AudioData(bytes(16_000), 16_000, 2), self._priming))
        microphone.skip()
        self.microphone = microphone
        self._thread = threading.Thread(target=self._listen, args=(microphone,), name="listening", daemon=True)
        self._thread.start()

    def _listen(self, microphone: Microphone) -> None:
        while True:
            try:
                self._hear_out(microphone)
            finally:
                self.microphone = None
                microphone.close()
            if self.ended.is_set():
                return
            self._notify("The microphone has gone. Going on in text until it is plugged in again.")
            if not (found := self._await_microphone()):
                return
            self.microphone = microphone = found
            self._notify("The microphone is back.")

    def _hear_out(self, microphone: Microphone) -> None:
        """A fault costs one utterance, and is reported once however often it comes."""
        reported = ""
        while not self.ended.is_set():
            try:
                self.hear(microphone)
                return
            except Exception as error:
                known = isinstance(error, CompanionError)
                fault = str(error) if known else f"Listening met a fault ({type(error).__name__}: {error})."
                if fault != reported and not self.ended.is_set():
                    self._notify(f"{fault} Typing still works.")
                reported = fault
                microphone.skip()

    def _await_microphone(self) -> Microphone | None:
        while not self.ended.wait(_RETRY_SECONDS):
            with suppress(CompanionError):
                return Microphone(self._settings.device).open()
        return None

    def close(self) -> None:
        self.ended.set()
        if microphone := self.microphone:
            microphone.close()
        if self._thread:
            self._thread.join(5)
