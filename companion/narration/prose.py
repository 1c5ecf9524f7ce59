"""One passage while it is being told."""

from collections.abc import Callable, Generator, Iterator
from threading import Event
from typing import Literal


class Prose:
    """Sentences, one at a time. Stop iterating to abandon it. `narrator` and `notices` are filled in as it runs."""

    def __init__(self, sentences: Callable[["Prose"], Iterator[str]]) -> None:
        self.narrator: Literal["template", "llm", "mixed"] = "template"
        self.notices: list[str] = []
        self.invented: list[str] = []
        """What a model has offered, which `keep` could make true."""
        self._sentences = sentences
        self._hurried = Event()
        self._begun = False

    def __iter__(self) -> Generator[str, None, None]:
        # The generator is not kept here, so dropping it closes it at once, and with it any request to a model.
        if not self._begun:
            self._begun = True
            yield from self._sentences(self)

    def hurry(self) -> None:
        """Stop waiting for a model and finish from templates. Any thread may call this."""
        self._hurried.set()

    @property
    def hurried(self) -> bool:
        return self._hurried.is_set()
