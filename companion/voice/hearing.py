"""Listening to a microphone or a recording until it ends, whatever goes wrong on the way."""

import sys
import threading
from contextlib import suppress

from speech_recognition import AudioData, AudioSource

from companion.engine.errors import CompanionError
from companion.play.host import Host
from companion.voice.announcing import Announcer
from companion.voice.devices import Microphone
from companion.voice.echo import Echo
from companion.voice.listening import Ears
from companion.voice.models import Notify
from companion.voice.responding import Responder
from companion.voice.transcribing import Models, Transcriber

_RETRY_SECONDS = 3.0
_ALLOWING = {
    "darwin": "allow your terminal under System Settings, Privacy & Security, Microphone",
    "win32": "allow desktop apps under Settings, Privacy & security, Microphone",
}


class Hearing:
    def __init__(
        self, host: Host, responder: Responder, models: Models, notify: Notify, announcer: Announcer | None
    ) -> None:
        self._host, self._recogniser, self._notify, self._announcer = host, models.recogniser, notify, announcer
        self._settings, self._responder = host.game.settings.listening, responder
        self.addressing, self.ended = responder.addressing, responder.ended
        self._echo: Echo | None = None
        self.microphone: Microphone | None = None
        self._thread: threading.Thread | None = None
        transcriber = Transcriber(models, self.addressing, lambda: responder.priming)
        self._ears = Ears(transcriber, self.addressing, self._settings.pause)

    def hear(self, source: AudioSource) -> None:
        """Until an open source ends, or play does."""
        self.addressing.break_off()
        for verdict in self._ears.hear(source):
            if self.ended.is_set():
                return
            self._responder.act(verdict)
            if verdict.action != "ignore" and source is not self.microphone:
                self._host.settle()
                if self._announcer:
                    self._announcer.mouth.finish()

    def start(self, microphone: Microphone) -> None:
        """Listen to an open microphone from now on, and close it at the end."""
        if self._recogniser.eager:  # the first utterance would be slow
            self._recogniser.hear(AudioData(bytes(16_000), 16_000, 2), self._responder.priming)
        if self._announcer:
            self._announcer.mouth.witness = self._echo = Echo()
        self.microphone = self._connected(microphone)
        self._thread = threading.Thread(target=self._listen, args=(microphone,), name="listening", daemon=True)
        self._thread.start()

    def _connected(self, microphone: Microphone) -> Microphone:
        advice = _ALLOWING.get(sys.platform, "check that programs are allowed to use it")
        silent = f"The microphone has given only silence so far. If you have spoken, unmute it, or {advice}."
        microphone.echo, microphone.on_silence = self._echo, lambda: self._notify(silent)
        microphone.skip()
        return microphone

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
            self.microphone = microphone = self._connected(found)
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
