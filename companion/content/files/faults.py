"""Pydantic's complaints, in plain words."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from companion.engine.errors import nearest
from companion.engine.text import counted, listed, one_line

KeyPath = Sequence[str | int]

_WANTED = {
    "int": "a whole number",
    "float": "a number",
    "finite": "a number",
    "bool": "yes or no",
    "string": "text",
    **dict.fromkeys(("tuple", "list", "set", "frozen", "sequence"), "a list"),
    **dict.fromkeys(("dict", "mapping", "dataclass", "model", "arguments"), "keys with values (`key: value`)"),
}
_BOUNDS = {
    "greater_than": ("gt", "more than"),
    "greater_than_equal": ("ge", "at least"),
    "less_than": ("lt", "less than"),
    "less_than_equal": ("le", "at most"),
}


class Misfit(Exception):
    """Data that does not fit its class, at a key path."""

    def __init__(self, path: KeyPath, cause: str) -> None:
        self.path, self.cause = path, cause


def folded(key: object) -> str:
    """`House rules`, `house-rules` and `house_rules` are one key."""
    return re.sub(r"[\s_-]+", "_", str(key).strip().casefold())


def shown(value: object) -> str:
    if isinstance(value, Mapping):
        return "keys with values"
    if isinstance(value, list | tuple):
        return "a list"
    if value is None or value == "":
        return "nothing"
    text = one_line(str(value).lower() if isinstance(value, bool) else str(value)[:200])
    return f"`{text[:57]}...`" if len(text) > 60 else f"`{text}`"


def trail(path: KeyPath) -> str:
    """characters > Mara > gear > item 2"""
    return " > ".join(f"item {step + 1}" if isinstance(step, int) else one_line(step[:60]) for step in path)


def explained(errors: Sequence[Mapping[str, Any]], data: object) -> Misfit:
    """The first fault. A union reports one for each of its members, of which the deepest says most."""
    placed = [(_real_path(error["loc"], data), error) for error in errors[:50]]
    first = placed[0][0]
    path = max((each for each, _ in placed if each[: len(first)] == first), key=len)
    here = [error for each, error in placed if each == path]
    value = here[0]["input"]
    choices = [choice for error in here if error["type"] in ("literal_error", "enum") for choice in _choices(error)]
    specific = [error for error in here if error["type"] not in ("literal_error", "enum") and not _wanted(error)]
    if specific:
        return Misfit(path, _cause(specific[0]))
    wanted = listed(dict.fromkeys([*choices, *filter(None, map(_wanted, here))]), "or")
    hint = nearest(value, choices) if isinstance(value, str) else ""
    return Misfit(path, f"This should be {wanted}, not {shown(value)}.{hint if hint.endswith('?') else ''}")


def _real_path(location: KeyPath, data: Any) -> tuple[str | int, ...]:
    """Pydantic's location without the names that it gives to the members of a union."""
    path: list[str | int] = []
    for step in location:
        in_list = isinstance(data, list | tuple) and isinstance(step, int) and step < len(data)
        if in_list or (isinstance(data, Mapping) and step in data):
            path.append(step)
            data = data[step]
    return tuple(path)


def _choices(error: Mapping[str, Any]) -> list[str]:
    return [choice for each in re.split(", | or ", error["ctx"]["expected"]) if (choice := each.strip("'"))]


def _wanted(error: Mapping[str, Any]) -> str:
    kind = error["type"]
    return "" if "too_" in kind else _WANTED.get(kind.partition("_")[0], "")


def _cause(error: Mapping[str, Any]) -> str:
    kind, context, value = error["type"], error.get("ctx", {}), error["input"]
    if kind in _BOUNDS:
        key, words = _BOUNDS[kind]
        return f"This should be {words} {context[key]:g}, not {shown(value)}."
    if kind.startswith("missing"):
        last = error["loc"][-1]
        return f"{shown(last)} is missing." if isinstance(last, str) else "This list is too short."
    if kind in ("unexpected_keyword_argument", "extra_forbidden"):
        return "This key is not known."
    unit = "character" if isinstance(value, str) else "item"
    if kind.endswith("too_short"):
        return f"This needs at least {counted(context['min_length'], unit)}." if value else "This cannot be empty."
    if kind.endswith("too_long"):
        return f"This is longer than the limit of {counted(context['max_length'], unit)}."
    return one_line(str(context.get("error", error["msg"]))).rstrip(".") + "."
