"""Voice as a front end of a host, from opening the devices to closing them."""

from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Self

from companion.engine.errors import CompanionError
from companion.play.host import Host, Listener
from companion.voice.announcing import Announcer
from companion.voice.devices import Microphone
from companion.voice.models import Notify
from companion.voice.recognisers import load_larger, load_recogniser, load_spotter
from companion.voice.recordings import SpeechFolder, recordings
from companion.voice.responding import Responder
from companion.voice.speaking import Mouth

if TYPE_CHECKING:
    from companion.voice.hearing import Hearing


def check_paths(audio: Path | None, speak_to: Path | None) -> None:
    """Refuse a bad --audio or --speak-to before a campaign is made."""
    if audio:
        recordings(audio)
    if speak_to:
        SpeechFolder(speak_to)


class Voice:
    """A missing device, package or model goes to `notify`, from any thread, and play goes on in text.

    CompanionError is raised for a bad path, and if `audio`, which has no text to fall back on, cannot be heard.
    """

    def __init__(
        self,
        host: Host,
        *,
        notify: Notify,
        listen: bool = False,
        speak: bool = False,
        audio: Path | None = None,
        speak_to: Path | None = None,
    ) -> None:
        self._host, self._notify = host, notify
        self._listen, self._speak, self._audio, self._speak_to = listen and not audio, speak, audio, speak_to
        self._settings = host.game.settings.listening
        self._announcer: Announcer | None = None
        self._hearing: Hearing | None = None

    def __enter__(self) -> Self:
        with ExitStack() as held:
            self._held = held
            if self._speak or self._speak_to:
                self._start_speaking()
            if self._audio:
                self._start_hearing(push_to_talk=False)
            elif self._listen:
                self._start_listening()
            self._held = held.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._held.close()

    def _start_speaking(self) -> None:
        folder = SpeechFolder(self._speak_to) if self._speak_to else None
        preferences = self._host.call(lambda game: game.preferences).result()
        settings = replace(self._host.game.settings.speaking, voice=preferences.voice, rate=preferences.rate)
        try:
            mouth = self._held.enter_context(closing(Mouth(settings, self._notify, self._speak, folder)))
        except CompanionError as error:
            self._notify(f"{error} Going on without a voice.")
            return
        self._announcer = Announcer(self._host.game, mouth)
        self._attach(self._announcer)

    def _start_listening(self) -> None:
        try:
            # The microphone comes first, so that a machine without one downloads nothing.
            microphone = self._held.enter_context(Microphone(self._settings.device))
            try:
                self._start_hearing(self._settings.push_to_talk).start(microphone)
            except CompanionError:
                microphone.close()
                raise
        except CompanionError as error:
            self._notify(f"{error} Going on by keyboard.")
        else:
            self._notify(f"{self.status}.")

    def _start_hearing(self, push_to_talk: bool) -> "Hearing":
        recogniser = load_recogniser(self._settings, self._notify)
        from companion.voice.hearing import Hearing
        from companion.voice.transcribing import Models

        try:
            spotter = load_spotter(self._settings, recogniser, self._notify)
        except CompanionError as error:
            self._notify(f"{error} Dice will be taken as {recogniser.name} writes them, unchecked.")
            spotter = None
        try:
            larger = load_larger(self._settings, self._notify)
        except CompanionError as error:
            self._notify(f"{error} Going on with {recogniser.name} alone.")
            larger = None
        responder = Responder(self._host, self._notify, self._announcer, push_to_talk)
        self._attach(responder)
        hearing = Hearing(self._host, responder, Models(recogniser, spotter, larger), self._notify, self._announcer)
        self._hearing = self._held.enter_context(closing(hearing))
        return self._hearing

    def _attach(self, listener: Listener) -> None:
        self._host.listen(listener)
        self._held.callback(self._host.leave, listener)

    def hear_recordings(self) -> None:
        """Play every utterance of `audio` as a turn, each told before the next is heard."""
        assert self._audio and self._hearing
        self._host.settle()
        self.finish()
        for recording in recordings(self._audio):
            with recording:
                self._hearing.hear(recording)

    def hush(self) -> None:
        if self._announcer:
            self._announcer.hush()

    def talk(self) -> None:
        """The talk key: the next utterance is for the companion."""
        if self._hearing and self.listening:
            self.hush()
            self._hearing.addressing.paused = False
            self._hearing.addressing.attend()
            if self._announcer:
                self._announcer.mouth.chime()

    def finish(self) -> None:
        """Wait until all that there is to say has been said."""
        if self._announcer:
            self._announcer.mouth.finish()

    @property
    def listening(self) -> bool:
        return self._hearing is not None and self._hearing.microphone is not None

    @property
    def status(self) -> str:
        if not (self._hearing and self.listening):
            return ""
        addressing = self._hearing.addressing
        call = f"{addressing.scene.wake_word}, " * addressing.scene.needs_wake_word
        if addressing.paused:
            return f'Paused: say "{call}resume listening"'
        if addressing.attentive():
            return "Go ahead"
        if addressing.deaf():
            return "Press Ctrl-T to talk"
        return f'Listening for "{addressing.scene.wake_word}"' if call else "Listening"
