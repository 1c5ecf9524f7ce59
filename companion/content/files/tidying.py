"""Undoes what word processors, web pages and the Tab key do to YAML and TOML. Lines keep their numbers."""

import re

_SPACES = re.compile("[\u00a0\u2000-\u200a\u202f\u3000\x0b\x0c\x85\u2028\u2029]")
_INVISIBLE = re.compile("[\u200b\u2060\u00ad]")
_CURLY = re.compile("[“„‘]")
_QUOTED = r"""(?:[“„](?P<double>[^“”„\n]{0,2000})[”“]|‘(?P<single>[^‘\n]{0,2000}?)’)"""
_STRAIGHT = r"""(?<!\w)"(?:[^"\\]|\\.){0,2000}"|(?<!\w)'[^']{0,2000}'"""
_IN_BLOCK = re.compile(rf"{_STRAIGHT}|(?P<lead>^ *(?:- +)*|: +){_QUOTED}(?= *(?:$|#|:(?: |$)))")
_IN_BRACKETS = re.compile(rf"{_STRAIGHT}|(?P<lead>(?:^|[:,\[{{=]) *){_QUOTED}(?= *(?:$|[#:,\]}}=]))")
_OPENS_BRACKETS = re.compile(r"(?:^ *|[:-] )[\[{]|[”’], *$")
_OPENS_TEXT = re.compile(r"(?:^|[:-] +)[|>][-+0-9]{0,2} *(?:#.*)?$")
_LONGEST_LINE = 5_000


def tidy_yaml(text: str) -> str:
    text = _plain_spaces(text)
    if "\t" in text:
        text = _without_tabs(text)
    return _straighten_yaml(text) if _CURLY.search(text) else text


def tidy_toml(text: str) -> str:
    lines = _plain_spaces(text).split("\n")
    return "\n".join(_IN_BRACKETS.sub(_toml_quoted, line) if _is_curly(line) else line for line in lines)


def _plain_spaces(text: str) -> str:
    return text if text.isascii() else _SPACES.sub(" ", _INVISIBLE.sub("", text))


def _without_tabs(text: str) -> str:
    """A tab is one step of the indentation that the rest of the file uses, or two spaces."""
    steps = {len(found[0]) for found in re.finditer(r"^ {2,8}(?=[^\s#])", text[:100_000], re.MULTILINE)}
    step = min(steps, default=2)
    if step == 2 and len(steps) > 2 and max(steps) < 8:
        step = 8  # every shallower level is in spaces, so an editor has folded eight of them
    if text.count("\t") > 1_000_000:
        return text.replace("\t", " ")
    indented = re.sub(r"^ *\t[ \t]*", lambda found: found[0].expandtabs(step), text, flags=re.MULTILINE)
    return indented.replace("\t", " ")


def _is_curly(line: str) -> bool:
    return len(line) <= _LONGEST_LINE and _CURLY.search(line) is not None


def _straighten_yaml(text: str) -> str:
    """Curly quotes around a whole key or value were typed as straight ones. Those inside a sentence are meant."""
    lines = text.split("\n", 100_000)
    text_under: int | None = None
    for number, line in enumerate(lines):
        indent = len(line) - len(line.lstrip(" "))
        if not line.strip() or (text_under is not None and indent > text_under):
            continue
        opens_text = len(line) <= _LONGEST_LINE and _OPENS_TEXT.search(line)
        text_under = (len(line) - len(line.lstrip(" -")) if ":" in line else indent) if opens_text else None
        if _is_curly(line):
            lines[number] = (_IN_BRACKETS if _OPENS_BRACKETS.search(line) else _IN_BLOCK).sub(_yaml_quoted, line)
    return "\n".join(lines)


def _yaml_quoted(found: re.Match[str]) -> str:
    if found["lead"] is None:
        return found[0]
    return found["lead"] + "'" + (found["double"] or found["single"] or "").replace("'", "''") + "'"


def _toml_quoted(found: re.Match[str]) -> str:
    if found["lead"] is None:
        return found[0]
    inner = found["double"] or found["single"] or ""
    return found["lead"] + '"' + inner.replace("\\", "\\\\").replace('"', '\\"') + '"'
