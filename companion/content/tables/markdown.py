"""The roll tables in a Markdown note, with Obsidian's dice tables and block ids."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from markdown_it import MarkdownIt

from companion.content.tables.columns import WEIGHT, Line, is_numbers, word
from companion.content.tables.drafts import Draft
from companion.content.tables.grids import Grid, continues
from companion.content.tables.pasted import read_pasted
from companion.content.tables.spans import dice_in, heads_numbers, read_spans

_FRONT_MATTER = re.compile(r"\A---\n.*?\n(?:---|\.\.\.)$", re.DOTALL | re.MULTILINE)
_BLOCK_ID = re.compile(r"(?:^|\s)\^([\w-]{1,80})\s*$")
_CELL = re.compile(r"(?:\[\[[^\[\]]{0,200}\]\]|`dice[^`]{0,400}`|\\.|[^|])*\|?")
_FEW = 3
_COUNTING = ("", "#", "no", "min")
_SUBTITLE = re.compile(r"(?:Category|Type|Source|Tags): ")
_CAPTION = re.compile(
    r"(?:\*\*|__)(?:Table ?[-:–—.] *)?(?P<bold>[^*_]{1,80}?):?(?:\*\*|__):?|Table ?[-:–—.] *(?P<plain>.{1,80})"
)


@dataclass
class _Found:
    draft: Draft
    certainty: int
    """2 if it is plainly meant to be rolled on, 1 for another table or a numbered list, 0 for other lists."""


def read_markdown(text: str, source: object, name: str) -> list[Draft]:
    """A note also holds lists and tables that nobody rolls on, so those count only when it has nothing better."""
    text = _FRONT_MATTER.sub(lambda found: "\n" * found[0].count("\n"), text)
    found: list[_Found] = []
    for each in _blocks(text, source, name):
        if found and continues(found[-1].draft, each.draft):
            found[-1].draft.entries += each.draft.entries
        else:
            found.append(each)
    best = max((each.certainty for each in found), default=0)
    drafts = [each.draft for each in found if each.certainty == best]
    lines, rows = sum(bool(line.strip()) for line in text.split("\n")), sum(len(it.entries) for it in drafts)
    nothing_else = len(found) == len(drafts) and lines <= rows + len(drafts) + 2 and (best or len(found) == 1)
    for draft in drafts:
        draft.sure = best == 2 or bool(nothing_else and len(draft.entries) > _FEW)
        if best < 2:
            draft.notes += ("Nothing marks this as a roll table. It is taken for one, as the file has none that is.",)
    if passed := [
        each.draft for each in found if each.certainty < best and len(each.draft.entries) > _FEW * (not each.certainty)
    ]:
        places = ", ".join(str(draft.entries[0].line) for draft in passed[:8]) + " and more" * (len(passed) > 8)
        drafts[0].notes += (
            f"Other tables or lists in this file name no dice, and are passed over (line {places}). "
            "To roll on one, put its dice in its heading, or give it a block id.",
        )
    return drafts


def _blocks(text: str, source: object, name: str) -> Iterator[_Found]:
    written = [re.sub(r"^(?: {0,3}> ?)+", "", line) for line in text.split("\n")]
    tokens = (
        MarkdownIt("commonmark").enable("table").disable(["inline", "code", "html_block"]).parse("\n".join(written))
    )
    title, lead = name, ""
    headings: dict[str, str] = {}
    for at, token in enumerate(tokens):
        if not token.map or (token.level and token.type != "table_open"):
            continue
        start, end = token.map
        if token.type == "heading_open":
            heading, lead = tokens[at + 1].content, ""
            if not (headings and _SUBTITLE.match(heading)):
                title = heading
                headings = {tag: each for tag, each in headings.items() if tag < token.tag} | {token.tag: heading}
        elif token.type == "paragraph_open":
            lead = tokens[at + 1].content
            if (caption := _CAPTION.fullmatch(lead)) and not (caption["bold"] or "").endswith("."):
                title = caption["bold"] or caption["plain"]
        elif token.type in ("table_open", "ordered_list_open", "bullet_list_open"):
            ids = _block_ids(written, start, end)
            lines = {number + 1: _BLOCK_ID.sub("", written[number]) for number in range(start, end)}
            is_table = token.type == "table_open"
            for each in _table(lines, source, title) if is_table else _list(lines, source, title, lead):
                draft = each.draft
                draft.ids, draft.block = draft.ids + ids, "".join(ids)
                draft.within = tuple(heading for heading in headings.values() if heading != draft.name)
                if not dice_in(draft.dice) and (dice := dice_in(title)):
                    draft.dice = title
                    # A few bullets under `Sword (d8)` are no table.
                    if is_table or each.certainty or 2 * len(draft.entries) > dice.most - dice.least + 1:
                        each.certainty = 2
                elif not draft.dice.strip() and not is_table and each.certainty == 2:
                    draft.dice = lead
                yield _Found(draft, 2 if ids else each.certainty)
            lead = ""


def _block_ids(written: list[str], start: int, end: int) -> tuple[str, ...]:
    last = next(line for line in reversed(written[start:end]) if line.strip())
    after = next((line for line in written[end : end + 2] if line.strip()), "")
    found = _BLOCK_ID.search(last) or _BLOCK_ID.match(after)
    return (found[1],) if found else ()


def _table(lines: dict[int, str], source: object, title: str) -> Iterator[_Found]:
    header, _, *body = (Line(number, _cells(line)) for number, line in lines.items())
    body = [line for line in body if "|" in lines[line.number]]
    if not header.filled and body and all(cell.startswith("**") for cell in body[0].filled):
        if not is_numbers(body[0][0]):  # the headings stand where the first row should
            header, *body = body
    if is_numbers(header[0]):  # the first row stands where the header should
        header, body = Line(header.number, ()), [header, *body]
    for draft in Grid(source, title, " | ", header=False).drafts([header, *body], has_header=bool(header.filled)):
        first = read_spans(draft.entries[0].numbers) if draft.entries else []
        ranged = any(span.low != span.high for entry in draft.entries for span in read_spans(entry.numbers))
        rolled = any(heads_numbers(cell) or word(cell) in WEIGHT for cell in header.cells) and bool(
            first or not header[2]
        )
        counted = bool(first) and first[0].low in ((1, 2, 3, 11) if ranged else (1, 11))
        counted = counted and (ranged or word(header[0]) in _COUNTING)
        if counted and not rolled and not dice_in(f"{draft.dice} {title}") and word(header[0]) not in _COUNTING:
            draft.notes += (f"No dice are named, so its column `{header[0][:40]}` is taken for the roll.",)
        yield _Found(draft, 2 if rolled or counted or dice_in(draft.dice) else 1)


def _list(lines: dict[int, str], source: object, title: str, lead: str) -> Iterator[_Found]:
    blank_above, numbered = "\n" * (min(lines) - 1), lines[min(lines)].lstrip()[:1].isdigit()
    for draft in read_pasted(blank_above + "\n".join(lines.values()), source, title, header=False):
        dice = dice_in(lead) if len(lead) < 60 or re.search(r"(?i)\broll", lead) else None
        rolled = dice is not None and dice.most - dice.least + 1 == len(draft.entries)
        yield _Found(draft, 2 if rolled else int(numbered or any(entry.numbers for entry in draft.entries)))


def _cells(line: str) -> tuple[str, ...]:
    """Unlike GitHub, Obsidian lets a link hold a bar."""
    cells = [cell for cell in _CELL.findall(line.strip().removeprefix("|")) if cell]
    return tuple(re.sub(r"(?<!\\)\|$", "", cell).replace("\\|", "|").strip() for cell in cells)
