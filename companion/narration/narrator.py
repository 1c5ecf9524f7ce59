"""The one door to prose: templates alone, or templates with a model."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from companion.content.settings import Settings
from companion.narration import templates
from companion.narration.passage import Passage
from companion.narration.telling import Telling

if TYPE_CHECKING:
    from companion.narration.llm.storyteller import Storyteller


class Narrator:
    """Tells passages for one sitting. With the template narrator, nothing that a model needs is ever imported."""

    def __init__(self, settings: Settings) -> None:
        self._model: Storyteller | None = None
        if settings.narration.narrator == "llm":
            from companion.narration.llm import storyteller

            self._model = storyteller.Storyteller(settings.llm)

    def tell(self, passage: Passage) -> Telling:
        """The passage's prose. No work is done until it is iterated."""
        return Telling(lambda telling: self._sentences(passage, telling))

    def usage(self) -> str:
        """What the model has cost since this narrator was made."""
        return self._model.usage() if self._model else "No model is in use, so no tokens have been spent."

    def close(self) -> None:
        if self._model:
            self._model.close()

    def _sentences(self, passage: Passage, telling: Telling) -> Iterator[str]:
        composed = templates.compose(passage)
        if self._model:
            yield from self._model.tell(passage, composed, telling)
        else:
            yield from (sentence.text for sentence in composed)
