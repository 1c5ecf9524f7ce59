"""A file's data, which still knows where each part of it was written."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from companion.content.files.faults import KeyPath, Misfit, explained, trail
from companion.content.files.fitting import fitted
from companion.engine.errors import FileError, Refusal

T = TypeVar("T")


@dataclass(frozen=True)
class Document:
    source: object
    """The file, or words for where the data came from."""
    data: Any
    """Keys are text, and an empty value is None."""
    line_of: Callable[[KeyPath], int | None] = lambda path: None

    def build(self, kind: type[T], data: object = None, at: KeyPath = ()) -> T:
        """A checked value from this file's data, or from `data`, which sits at the key path `at`."""
        from pydantic import ValidationError

        from companion.engine import codec

        try:
            ready = fitted(kind, self.data if data is None and not at else data)
            return codec.load(kind, ready)
        except Misfit as error:
            misfit = error
        except ValidationError as error:
            misfit = explained(error.errors(include_url=False), ready)
        except Refusal as error:
            misfit = Misfit((), str(error))
        raise self.fault((*at, *misfit.path), misfit.cause)

    def fault(self, path: KeyPath, cause: str) -> FileError:
        return FileError(self.source, f"{trail(path)}: {cause}" if path else cause, self.line_of(path))


def merged(base: Any, patch: Any) -> Any:
    """`patch` laid over `base`, key by key at every depth. An empty value changes nothing, and neither is altered."""
    if isinstance(base, Mapping) and isinstance(patch, Mapping):
        return {**base, **{key: merged(base.get(key), value) for key, value in patch.items()}}
    return base if patch is None else patch
