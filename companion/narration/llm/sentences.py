"""From a model's raw text, which may stop anywhere, to plain whole sentences."""

import html
import re
import unicodedata

from companion.engine.text import printable

_THOUGHT = r"think|thinking|thought|thoughts|reasoning|reflection|analysis|scratchpad|seed:think"
_OPENS = re.compile(
    rf"<(?:{_THOUGHT})\b[^<>]*>|\[(?:{_THOUGHT})\]|◁think▷|<\|begin_of_thought\|>|<\|channel\|>analysis"
    r"|<\|START_THINKING\|>|\A\s*analysis(?=(?-i:[A-Z\n]))",
    re.I,
)
_CLOSES = re.compile(
    rf"</(?:{_THOUGHT})\s*>|\[/(?:{_THOUGHT})\]|◁/think▷|<\|end_of_thought\|>|<\|channel\|>final<\|message\|>"
    r"|<\|END_THINKING\|>|assistantfinal",
    re.I,
)
# Each of these also matches its own unfinished start, so what has been told never changes as more text arrives.
_REMOVED = re.compile(
    r"(?:\x1b\]|\x9d)[^\x07\x1b\x9c]*(?:\x07|\x1b\\|\x9c)?"  # a terminal's title or link
    r"|(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]?|\x1b[ -/]*[0-~]?"  # its colours and cursor
    r"|<(script|style)\b.*?(?:</\1\s*>|\Z)|<!--.*?(?:-->|\Z)|<[/|!?a-z][^<>]{0,400}(?:>|\Z)"
    r"|```[a-z]*|!\[[^\]]{0,200}\]\([^)]{0,400}(?:\)|\Z)|(?<=\])\([^)]{0,400}(?:\)|\Z)"
    r"|\[/[a-z #_]{0,30}\]|\[(?:bold|italic|dim|red|green|blue|blink|link|color|[biu]\b|inst)[^\]]{0,200}\]",
    re.I | re.S,
)
_NEXT_SPEAKER = re.compile(
    r"(?:(?:^|(?<=[.!?\"”] ))[ \t#*]*(?:user|human|player|system|instruction)\**[ \t]*:"
    r"|<\|(?:im_start|user|start_header_id|eot_id|im_end)\|>|<start_of_turn>|\[INST\]).*",
    re.I | re.M | re.S,
)
"""A model that does not stop goes on to write the other side of the conversation."""
_HEADINGS = re.compile(
    r"^[ \t]*(?:#{1,6} .*|\*\*[^*.!?\n]{1,60}\*\*:?[ \t]*\n|[-*_=]{3,}[ \t]*$"
    r"|(?:sure|certainly|of course|okay|here(?:'s| is| are))\b[^\n]{0,100}:[ \t]*$"
    r"|[*_]*(?:narrator|narration|description|gm|assistant)[*_]*:[*_]*|(?:[-*+•>]|\d[.)])[ \t]+)",
    re.I | re.M,
)
_MARKS = re.compile(r"[*`~#<>\[\]{}|\\\ufffd]|(?<!\w)_+|_+(?!\w)")
_STOP = re.compile(r"""(?:[.!?…]+["”’')]*)(?=\s+["“‘'(]*[^\sa-z"“‘'(])|\n\s*\n(?=\s*\S)""")
_FINISHED = re.compile(r"""[.!?…]["”’')]*$""")
_ABBREVIATED = re.compile(r"\b(?:Mr|Mrs|Ms|Mx|Dr|St|Sgt|Lt|Capt|Col|Prof|Rev|Fr|Sr|Jr|[A-HJ-Z])\.$")
_SPEECH_ALONE = re.compile(r"""^["“][^"“”]*["”]$|[!?]["”]$""")
_LONGEST_QUOTATION = 300


def reasons(text: str) -> bool:
    return bool(_OPENS.search(text) or _CLOSES.search(text))


def reasons_unannounced(text: str) -> bool:
    """The reasoning has a closing tag only, because the server's own template wrote the opening one."""
    closing = _CLOSES.search(text)
    return closing is not None and not _OPENS.search(text, 0, closing.start())


def without_reasoning(text: str) -> str:
    kept = ""
    while closing := _CLOSES.search(text):
        opening = _OPENS.search(text, 0, closing.start())
        kept = kept + text[: opening.start()] if opening else ""
        text = text[closing.end() :]
    opening = _OPENS.search(text)
    return kept + (text[: opening.start()] if opening else text)


def plain(text: str) -> str:
    """The text without markup, emoji, or anything that a terminal or a page would obey."""
    text = printable(_REMOVED.sub("", _NEXT_SPEAKER.sub("", html.unescape(text))))
    text = "".join(each for each in text if unicodedata.category(each) not in ("Cf", "So", "Co") and each != "\ufe0f")
    return _MARKS.sub("", _HEADINGS.sub("", text))


def split(text: str) -> tuple[list[str], str]:
    """The sentences that are surely over, and the rest. A quotation stays in one piece with its speaker."""
    sentences, start = [], 0
    for stop in _STOP.finditer(text):
        sentence = " ".join(text[start : stop.end()].split())
        unclosed = sentence.count('"') % 2 or sentence.count("“") > sentence.count("”")
        quoting = (unclosed or _SPEECH_ALONE.search(sentence)) and not stop[0].isspace()
        if (quoting and len(sentence) < _LONGEST_QUOTATION) or _ABBREVIATED.search(sentence):
            continue
        start = stop.end()
        if any(map(str.isalnum, sentence)):
            sentences.append(sentence if finished(sentence) else f"{sentence.rstrip(',;:')}.")
    return sentences, " ".join(text[start:].split())


def finished(sentence: str) -> bool:
    return _FINISHED.search(sentence) is not None
