"""The one thread that owns a game, so that keyboard, microphone and browsers can share it."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from threading import Lock
from typing import Self, TypeVar

from companion.engine.display import Line
from companion.play import queue
from companion.play.campaign import Role, Said
from companion.play.game import Game
from companion.play.turn import Turn

__all__ = ["Host", "Listener", "Said"]

T = TypeVar("T")


class Listener:
    """Told of every turn on the host's thread, so it must not wait for the host.

    A turn holds the GM's secrets, whoever spoke: pass it through `Turn.for_audience` before a player sees it.
    """

    def turn(self, said: Said, turn: Turn) -> None:
        """The turn is saved, and its ruling can be shown."""

    def sentence(self, turn: Turn, text: str) -> None:
        """The next sentence of its prose."""

    def told(self, turn: Turn) -> None:
        """Its prose is over."""


class Host:
    def __init__(self, game: Game) -> None:
        self.game = game
        self._thread = ThreadPoolExecutor(1, "game")
        self._listeners: tuple[Listener, ...] = ()
        self._lock = Lock()
        self._queued = 0

    def listen(self, listener: Listener) -> None:
        with self._lock:
            self._listeners = (*self._listeners, listener)

    def leave(self, listener: Listener) -> None:
        with self._lock:
            self._listeners = tuple(each for each in self._listeners if each is not listener)

    def submit(
        self,
        line: str,
        *,
        source: str = "",
        speaker: str | None = None,
        role: Role | None = None,
        question_id: str | None = None,
        heard: bool = False,
    ) -> Future[Turn]:
        """The future is done at the commit. A new line never waits for a model to finish the last one's prose."""
        said = Said(line, speaker, role, question_id, heard, source)
        return self._enqueue(said, lambda: self.game.take(said))

    def play(self, said: Said, make: Callable[[Game], Turn]) -> Future[Turn]:
        """As `submit`, for a turn that is made in another way, such as by a button."""
        return self._enqueue(said, lambda: make(self.game))

    def greet(self) -> Future[Turn]:
        return self._enqueue(Said("", source="greeting"), lambda: self.game.greeting())

    def call(self, task: Callable[[Game], T]) -> Future[T]:
        return self._thread.submit(task, self.game)

    def hurry(self) -> None:
        self.game.hurry()

    def settle(self) -> None:
        """Wait until everything submitted so far has been told."""
        self.call(lambda _: None).result()

    def close(self) -> None:
        """What was submitted is played and told first, without waiting for a model."""
        with self._lock:
            self._queued += 1
        self.hurry()
        self._thread.shutdown()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _enqueue(self, said: Said, make: Callable[[], Turn]) -> Future[Turn]:
        committed: Future[Turn] = Future()
        committed.set_running_or_notify_cancel()
        with self._lock:
            self._queued += 1
        self.hurry()
        self._thread.submit(self._play, said, make, committed)
        return committed

    def _play(self, said: Said, make: Callable[[], Turn], committed: Future[Turn]) -> None:
        with self._lock:
            self._queued -= 1
        try:
            turn = self._made(make)
        except Exception as error:
            committed.set_exception(error)
            return
        self._announce(said, turn)
        committed.set_result(turn.for_audience("table") if said.role == "player" else turn)
        self._tell(turn)
        while waited := self.game.take_waiting():
            self._announce(*waited)
            self._tell(waited[1])

    def _announce(self, said: Said, turn: Turn) -> None:
        self._each(turn, lambda listener: listener.turn(said, turn))

    def _tell(self, turn: Turn) -> None:
        try:
            sentences = self.game.tell(turn)
            if self._queued or queue.next_due(self.game.campaign):
                self.hurry()
            for text in sentences:
                self._each(turn, lambda listener: listener.sentence(turn, text))  # noqa: B023
        except Exception as error:
            turn.notices.append(_fault("The prose", error))
        self._each(turn, lambda listener: listener.told(turn))

    def _made(self, make: Callable[[], Turn]) -> Turn:
        """A fault in the companion must not end a game night. The log holds whole turns or nothing."""
        try:
            return make()
        except Exception as error:
            lines = (Line(f"{_fault('That line', error)} Say `status` to see where things stand.", tone="bad"),)
            return replace(self.game.look().for_audience("table"), ok=False, lines=lines, show_board=False)

    def _each(self, turn: Turn, tell: Callable[[Listener], None]) -> None:
        for listener in self._listeners:
            try:
                tell(listener)
            except Exception as error:
                turn.notices.append(_fault("A screen or a voice", error))


def _fault(what: str, error: Exception) -> str:
    return f"{what} met a fault in the companion ({type(error).__name__}: {error})."
