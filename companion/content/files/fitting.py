"""Reads data as its writer meant it, given the class that it is for. Checking the result is left to `codec`."""

import dataclasses
from collections.abc import Mapping, Sequence
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from companion.content.files.faults import KeyPath, Misfit, folded, shown
from companion.engine.errors import nearest

_LISTS = (tuple, list, set, frozenset, Sequence)
_MAPPINGS = (dict, Mapping)


def fitted(kind: Any, data: Any, path: KeyPath = ()) -> Any:
    """Empty values give way to defaults, keys and choices are in any case, and one item is a list of one."""
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Annotated:
        reads_itself = any(hasattr(each, "func") for each in arguments[1:])
        return data if reads_itself else fitted(arguments[0], data, path)
    if origin in (Union, UnionType):
        return _member(arguments, data, path)
    if isinstance(kind, type) and dataclasses.is_dataclass(kind):
        return _fields(kind, data or {}, path) if data is None or isinstance(data, Mapping) else data
    if origin in _MAPPINGS and arguments:
        return _entries(arguments[0], arguments[1], data, path)
    if origin in _LISTS and arguments and (origin is not tuple or arguments[-1] is ...):
        return _items(arguments[0], data, path)
    if origin is Literal:
        return next((each for each in arguments if _is_scalar(data) and folded(each) == folded(data)), data)
    if kind in (str, int, float) and isinstance(data, bool):
        return str(data)
    if kind in (int, float) and isinstance(data, str):
        return data.replace("\u2212", "-").replace("–", "-")
    return data


def _is_scalar(data: object) -> bool:
    return isinstance(data, str | int | float)


def _bare(kind: Any) -> Any:
    return _bare(get_args(kind)[0]) if get_origin(kind) is Annotated else kind


def _is_keyed(kind: Any) -> bool:
    return dataclasses.is_dataclass(_bare(kind)) or get_origin(_bare(kind)) in _MAPPINGS


def _is_list(kind: Any) -> bool:
    return get_origin(_bare(kind)) in _LISTS


def _member(members: Sequence[Any], data: Any, path: KeyPath) -> Any:
    if data is None and NoneType in members:
        return None
    fitting = [each for each in members if each is not NoneType]
    if len(fitting) > 1:
        shape = (data is None or isinstance(data, Mapping), isinstance(data, list | tuple))
        fitting = [each for each in fitting if (_is_keyed(each), _is_list(each)) == shape]
    if len(fitting) == 1:
        return fitted(fitting[0], data, path)
    for each in fitting:
        if get_origin(each) is Literal and (choice := fitted(each, data, path)) in get_args(each):
            return choice
    return data


@cache
def _field_kinds(kind: type) -> dict[str, Any]:
    hints = get_type_hints(kind, include_extras=True)
    # A key that is a word of Python, such as `with`, has an underscore after it as a field.
    return {field.name.rstrip("_"): hints[field.name] for field in dataclasses.fields(kind)}


def _fields(kind: type, data: Mapping[Any, Any], path: KeyPath) -> dict[str, Any]:
    kinds = _field_kinds(kind)
    fields: dict[str, Any] = {}
    for key, value in data.items():
        name = key if key in kinds else folded(key)
        if name not in kinds:
            hint = " Put a space after the colon." if ":" in name else nearest(name, kinds)
            raise Misfit((*path, str(key)), f"This key is not known.{hint}")
        if name in fields:
            raise Misfit((*path, key), f"{shown(name)} is given twice. Keep one.")
        if value is not None:
            fields[name] = fitted(kinds[name], value, (*path, name))
    return fields


def _entries(key_kind: Any, kind: Any, data: Any, path: KeyPath) -> Any:
    if data is None:
        return {}
    if not isinstance(data, Mapping):
        return data
    entries: dict[Any, Any] = {}
    for key, given in data.items():
        if (name := fitted(key_kind, key)) in entries:
            raise Misfit((*path, str(key)), f"{shown(name)} is given twice. Keep one.")
        value = fitted(kind, given, (*path, str(key)))
        if value is not None or kind is Any or NoneType in get_args(kind):
            entries[name] = value
    return entries


def _items(kind: Any, data: Any, path: KeyPath) -> Any:
    if data is None:
        return []
    if _is_scalar(data) and not _is_keyed(kind):
        data = [data]
    if not isinstance(data, list | tuple):
        return data
    if _bare(kind) is str:
        data = [_sentence(item) for item in data]
    return [fitted(kind, item, (*path, index)) for index, item in enumerate(data) if item is not None]


def _sentence(item: Any) -> Any:
    """YAML takes `- Beware: it bites` for a key with a value."""
    if isinstance(item, Mapping) and len(item) == 1:
        ((key, value),) = item.items()
        if _is_scalar(value):
            return f"{key}: {value}"
    return item
