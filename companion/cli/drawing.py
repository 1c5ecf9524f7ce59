"""Dice, tracks, the board and questions, as they look."""

import re
from collections.abc import Sequence

from rich.text import Text

from companion.cli.screen import Screen
from companion.engine.display import Board, Line, Sheet, Track
from companion.engine.questions import Choice, Dice, Option, Question
from companion.engine.text import capitalised, listed

_TONES = {"plain": "", "good": "green", "bad": "red"}
SECRET = "magenta"
_LONGEST_BAR = 24
_MENU = re.compile(r"Do you mean: ([^;]+(?:; [^;]+)?; or [^;]+)\?((?: Or name another skill\.)?)")


def ruling_line(screen: Screen, line: Line) -> Text:
    drawn = Text()
    if line.dice and line.label:
        drawn += screen.text(f"{line.label} ")
    for die in line.dice:
        face, style = (f"[{die.face}]", f"bold {_TONES[die.tone]}") if die.kept else (f"({die.face})", "dim")
        drawn += screen.text(face, style) + " "
    if line.dice and not screen.plain:
        drawn += " "
    return drawn + quoting(screen, line.text, SECRET if line.audience == "gm" else _TONES[line.tone])


def quoting(screen: Screen, words: str, style: str = "") -> Text:
    """What can be typed is given in backticks, and stands out."""
    text = screen.text(words, style)
    text.highlight_regex(r"`[^`\n]+`", "cyan")
    return text


def track(screen: Screen, owner: str, shown: Track) -> Text:
    name = shown.name if owner and shown.name.casefold() != owner.casefold() else ""
    if screen.plain:
        held = listed(f"{number} {box}" for number, box in enumerate(shown.boxes, 1) if box) or "none"
        amount = held if shown.boxes else f"{shown.marked} of {shown.length}"
        title = " ".join(filter(None, (owner or shown.name, name)))
        return screen.text(f"{title}: {amount}" + f" ({shown.note})" * bool(shown.note))
    amount = "" if shown.boxes else f"{shown.marked}/{shown.length}"
    after = ", ".join(filter(None, (f"{amount} {name}".strip(), shown.note)))
    title_style = SECRET if shown.audience == "gm" else ""
    parts = (screen.text(owner or shown.name, title_style), _bar(screen, shown), screen.text(after, "dim"))
    return Text(" ").join(part for part in parts if part)


def _bar(screen: Screen, shown: Track) -> Text:
    full, free = "▰▱" if screen.can_show("▰▱") else "#."
    colour = _TONES[shown.tone] or "cyan"
    if shown.boxes:
        boxes = (
            screen.text(f"[{number}{box[0].upper()}]", f"bold {colour}")
            if box
            else Text.assemble((f"[{number} ]", "dim"))
            for number, box in enumerate(shown.boxes, 1)
        )
        return Text().join(boxes)
    length = min(shown.length, _LONGEST_BAR)
    marked = max(0, min(length, shown.marked * length // max(1, shown.length)))
    return Text.assemble((full * marked, colour), (free * (length - marked), "dim"))


def draw_board(screen: Screen, board: Board, whole: bool = True) -> None:
    """Without `whole`, only who is here and how they stand."""
    heading = [board.title, board.place, f"round {board.round}" if board.round else ""] if whole else []
    if any(heading):
        screen.say(" · ".join(filter(None, heading)), "bold")
    for stake in board.stakes:
        screen.say(stake)
    screen.side_by_side(track(screen, "", each) for each in board.tracks)
    screen.write(*(ruling_line(screen, note) for note in board.notes if str(note)), hang=2)
    names = min(24, max((screen.text(sheet.name).cell_len for sheet in board.sheets), default=0))
    for sheet in board.sheets:
        _draw_sheet(screen, sheet, names, whole)


def _draw_sheet(screen: Screen, sheet: Sheet, names: int, whole: bool) -> None:
    first, *others = sheet.tracks or [None]
    name = screen.text(sheet.name, "bold" if sheet.status == "active" else "dim")
    name.pad_right(max(0, names - name.cell_len))
    drawn = Text.assemble(name, track(screen, sheet.name, first)[len(screen.text(sheet.name)) :] if first else "")
    pieces = [drawn, *([screen.text(sheet.status, "red")] if sheet.status != "active" else [])]
    screen.side_by_side(pieces)
    rest = [track(screen, "", each) for each in others if each and whole]
    screen.side_by_side([*rest, *(ruling_line(screen, note) for note in sheet.notes if str(note))], indent=2)


def draw_question(screen: Screen, question: Question) -> None:
    asked = quoting(screen, question.text, "bold")
    if isinstance(question, Choice) and any(option.effect or option.line for option in question.options):
        screen.write(asked)
        draw_options(screen, question.options)
        screen.write(quoting(screen, _other_answers(question), "dim"))
    elif menu := _MENU.fullmatch(question.text):
        readings = (capitalised(each.removeprefix("or ")) for each in menu[1].split("; "))
        screen.write(quoting(screen, "Do you mean:", "bold"))
        for number, reading in enumerate(readings, 1):
            screen.write(Text.assemble(screen.text(f"{number}. ", "bold cyan"), screen.text(reading)), indent=2, hang=3)
        screen.write(quoting(screen, f"{menu[2]} {_hint(question)}".strip(), "dim"))
    elif (hint := _hint(question)) and "\n" not in question.text and len(asked) + len(hint) < screen.width:
        screen.write(Text.assemble(asked, " ", quoting(screen, hint, "dim")))
    else:
        screen.write(asked, *([quoting(screen, hint, "dim")] if hint else []))


def draw_options(screen: Screen, options: Sequence[Option]) -> None:
    def headline(option: Option) -> Text:
        about = ", ".join(filter(None, (option.kind, option.effect)))
        return screen.text(option.name, "bold cyan") + screen.text(f": {about}" if about else "")

    for option in options:
        screen.write(headline(option), indent=2, hang=2)
        if option.line:
            screen.say(f"“{option.line}”", "italic", indent=4)


def _hint(question: Question) -> str:
    if "[Enter" in question.text:
        return ""
    if isinstance(question, Dice):
        return f"[as in {question.example}]"
    default = getattr(question, "default", "")
    others = [option.name for option in getattr(question, "options", ()) if option.name != default]
    if question.about == "clarify" and question.text.startswith("Do you mean:"):
        return "[Enter for the first; or a number, `story` or no]"
    if len(default.split()) > 2 and default.casefold() in question.text.casefold() and others:
        return "[Enter for the first; or a number, or no]"
    if not default:
        return f"[{listed(others, 'or')}]" if others else ""
    return f"[Enter for {default}{'; or ' + ', '.join(others) if others else ''}]"


def _other_answers(question: Choice) -> str:
    aimed = next((option.name for option in reversed(question.options) if option.aimed), None)
    ways = [f"Enter for {question.default}"] if question.default else []
    if aimed and len(question.targets) > 1:
        ways.append(f"aim, as in `{question.default if question.default else aimed} {question.targets[-1]}`")
    if question.unit:
        ways.append(f"`2 {question.unit}`")
    if question.free:
        ways.append("your own words")
    if question.side == "opposition":
        ways.append("`you choose`")
    return f"[{capitalised('; '.join(ways))}]" if ways else ""
