"""Turns a passage into prose, from templates alone or with a model."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from companion.content.settings import Settings
from companion.narration import templates
from companion.narration.passage import Passage
from companion.narration.prose import Prose

if TYPE_CHECKING:
    from companion.narration.llm.model import Model


class Narrator:
    """With the template narrator, nothing that a model needs is ever imported."""

    def __init__(self, settings: Settings) -> None:
        self._model: Model | None = None
        if settings.narration.narrator == "llm":
            from companion.narration.llm import model

            self._model = model.Model(settings.llm)

    def tell(self, passage: Passage) -> Prose:
        """The passage's prose. No work is done until it is iterated."""
        return Prose(lambda prose: self._sentences(passage, prose))

    def usage(self) -> str:
        """What the model has cost since this narrator was made."""
        return self._model.usage() if self._model else "No model is in use, so no tokens have been spent."

    def close(self) -> None:
        if self._model:
            self._model.close()

    def _sentences(self, passage: Passage, prose: Prose) -> Iterator[str]:
        composed = templates.compose(passage)
        if self._model:
            yield from self._model.tell(passage, composed, prose)
        else:
            yield from (sentence.text for sentence in composed)
