"""Requests: everything that can be said which is not a command to the rules."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any, cast, get_args

from companion.content import rulebook
from companion.engine import requests as r
from companion.engine.display import Line, seen_by
from companion.engine.errors import Refusal, nearest
from companion.engine.questions import Dice
from companion.play.preferences import preferences, with_choice
from companion.play.proceedings import under
from companion.play.rulings import board_lines, sheet_lines, track_line
from companion.play.sitting import Said, Sitting
from companion.play.turn import Turn

MOVES_IN_HELP = 10


def reply(sitting: Sitting, said: Said, request: r.Request, understood: str) -> Turn:
    if said.role == "player" and not _open_to_players(sitting, said, request):
        raise Refusal("That is for the GM to say.")
    turn = _reply(sitting, said, request)
    return turn if turn.understood or turn.question else replace(turn, understood=understood)


def status(sitting: Sitting, name: str | None = None) -> Turn:
    board = sitting.board()
    if name is None:
        return sitting.turn(list(board_lines(board)) or ["Nothing is on the table yet."], show_board=True)
    sheets = [line for sheet in board.sheets if sheet.name == name for line in sheet_lines(sheet, whole=True)]
    tracks = [*board.tracks, *(track for sheet in board.sheets for track in sheet.tracks if sheet.side != "players")]
    if lines := sheets or [track_line(track) for track in tracks if track.name == name]:
        return sitting.turn(lines)
    raise Refusal(f"{name} is not on the table.{nearest(name, (each.name for each in seen_by('table', board.sheets)))}")


def _reply(sitting: Sitting, said: Said, request: r.Request) -> Turn:
    proceedings = sitting.proceedings
    match request:
        case r.Simple(word) if word in get_args(r.Signal):
            return sitting.turn(signal=cast(r.Signal, word))
        case r.Simple(word):
            return _SIMPLE[word](sitting, said)
        case r.Status(name):
            return status(sitting, name)
        case r.Reroll(about, who):
            return sitting.advance(proceedings.rerolled(about, who))
        case r.Correction(dice):
            return sitting.advance(proceedings.corrected(dice, players_only=said.role == "player"))
        case r.Odds(command):
            if objection := proceedings.objection(sitting.log.state, command, sitting.preferences.gm):
                raise Refusal(objection)
            return sitting.turn(proceedings.odds(command) or ["That takes no roll, so it has no odds."])
        case r.RuleQuestion(question):
            return sitting.turn(rulebook.look_up(sitting.system.name, question, proceedings.rules()))
        case r.Asking():
            return _asking(sitting, request)
        case r.Prefer(name, value):
            chosen = with_choice(sitting.log.bookmark.preferences, name, value)
            shown = getattr(preferences(chosen, sitting.settings), name.lower().replace(" ", "_"))
            return _changed(sitting, f"Set {name} to {shown}.", preferences=chosen)
    assert isinstance(request, r.Query)
    answer = request.reply(sitting.log.state, proceedings.rules())
    options = sitting.chronicler.with_lines(answer.options, sitting.preferences)
    audience = sitting.audience
    listed = [
        Line(f"{each.name} ({each.effect}): {each.line}".replace(" ()", ""), audience=audience) for each in options
    ]
    return sitting.turn([*answer.lines, *listed], beats=answer.beats)


def _open_to_players(sitting: Sitting, said: Said, request: r.Request) -> bool:
    """A player may ask anything, and take back or correct their own open command."""
    question, bookmark = sitting.proceedings.question, sitting.log.bookmark
    own = question is not None and question.side == "players" and question.who in (None, said.speaker or question.who)
    match request:
        case r.Simple("cancel") if bookmark.doubt:
            return bookmark.doubter == said.speaker and bookmark.doubt_audience == "table"
        case r.Simple("cancel") | r.Correction():
            return own and (sitting.preferences.dice != "auto" or isinstance(request, r.Simple))
        case r.Simple(word):
            return word in ("why", "help", "recap", "repeat")
    return isinstance(request, r.Status | r.Odds | r.RuleQuestion) or (
        isinstance(request, r.Query) and not request.gm_only
    )


def _undo(sitting: Sitting, _: Said) -> Turn:
    before, dropped = sitting.board(), sitting.proceedings.open
    lines = [f"Dropped: {dropped.attempt.understood}."] if dropped else []
    return sitting.turn([*lines, _taken(sitting, "Undone", sitting.proceedings.undo)], before=before)


def _redo(sitting: Sitting, _: Said) -> Turn:
    before = sitting.board()
    redone = _taken(sitting, "Redone", sitting.proceedings.redo)
    return sitting.turn([redone, *sitting.proceedings.last_ruling()], before=before)


def _taken(sitting: Sitting, word: str, change: Callable[[], int]) -> Line:
    """A command's wording can hold a secret, if any of its events does."""
    entry = sitting.log.entry(change())
    secret = sitting.audience == "gm" and any(event.audience == "gm" for event in sitting.log.events(entry))
    return Line(f"{word}: {entry.attempt and entry.attempt.understood}.", audience="gm" if secret else "table")


def _cancel(sitting: Sitting, _: Said) -> Turn:
    if sitting.log.bookmark.doubt:
        sitting.log.mark(replace(sitting.log.bookmark, doubt=None))
        return sitting.turn(["Never mind that."])
    if not (step := sitting.proceedings.open):
        raise Refusal("There is nothing to cancel. To take back the last command, say `undo`.")
    sitting.proceedings.cancel()
    return sitting.turn([f"Cancelled: {step.attempt.understood}."])


def _why(sitting: Sitting, _: Said) -> Turn:
    lines = sitting.proceedings.last_ruling()
    reasons = [Line(line.why, audience=line.audience) for line in lines if line.why]
    return sitting.turn(dict.fromkeys(reasons) or ["No rule lay behind that: it was done as it was said."])


def _help(sitting: Sitting, said: Said) -> Turn:
    examples = sitting.system.words.examples(sitting.situation(said))
    moves = [] if sitting.question else seen_by("table" if said.role == "player" else "gm", sitting.moves(False))
    offered = [move.line for move in moves[:MOVES_IN_HELP]]
    lines = [
        Line("You can say:"),
        *(Line(f"- {line}", spoken=None if index < 3 else "") for index, line in enumerate(offered)),
    ]
    rest = [example for example in examples if example not in offered]
    return sitting.turn([*lines, *(Line(f"- {example}", spoken="" if offered else None) for example in rest)])


def _retell(sitting: Sitting, _: Said) -> Turn:
    if not (last := sitting.chronicler.last_told()):
        raise Refusal("Nothing has happened yet to retell.")
    return sitting.turn(entry=last[0], beats=last[1])


def _recap(sitting: Sitting, _: Said) -> Turn:
    sentences = sitting.chronicler.recap(sitting.preferences)
    return sitting.turn(
        ["The story so far:" if sentences else "Nothing has happened yet."], narration="\n".join(sentences)
    )


def _settings(sitting: Sitting, _: Said) -> Turn:
    def lines() -> Iterator[str]:
        for name, value in vars(sitting.preferences).items():
            yield f"{name.replace('_', ' ')}: {value or 'the default'}"
        for name, value in sitting.log.state.house_rules.items():
            yield f"house rule {name}: {str(value).lower()}"
        if unasked := sitting.log.bookmark.unasked:
            yield f"not asked about: {', '.join(unasked)}"
        yield "Change one as in `set style plain`."

    return sitting.turn(lines())


def _asking(sitting: Sitting, request: r.Asking) -> Turn:
    bookmark, question = sitting.log.bookmark, sitting.proceedings.question
    if request.on:
        unasked = tuple(each for each in bookmark.unasked if request.about not in (None, each))
        return _changed(sitting, "Those questions will be asked again.", unasked=unasked)
    if request.about is None and not bookmark.doubt and isinstance(question, Dice):
        chosen = {**bookmark.preferences, "dice": "auto"}
        return _changed(
            sitting, "The companion rolls from now on. `set dice players` hands the dice back.", preferences=chosen
        )
    about = request.about or (
        bookmark.doubt.topic if bookmark.doubt else question.about if question else sitting.last_asked
    )
    if not about:
        raise Refusal("Say `stop asking` at a question that keeps coming up, or just after it.")
    text = f"No more questions about {about}: the usual answer is taken. `start asking` brings them back."
    return _changed(sitting, text, unasked=tuple(dict.fromkeys((*bookmark.unasked, about))))


def _changed(sitting: Sitting, text: str, **changes: Any) -> Turn:
    """A change in who rolls or chooses may answer the open question."""
    bookmark, step, before = replace(sitting.log.bookmark, **changes), sitting.proceedings.open, sitting.log.state
    if not step or bookmark.doubt:
        sitting.log.mark(bookmark)
        return sitting.turn([text])
    answers = under(step.attempt.answers, preferences(bookmark.preferences, sitting.settings), bookmark)
    turn = sitting.turn_of(
        [sitting.proceedings.advance(replace(step.attempt, answers=answers), bookmark)], before, step.lines
    )
    return replace(turn, lines=(*turn.lines[: turn.told], Line(text), *turn.lines[turn.told :]))


_SIMPLE: dict[str, Callable[[Sitting, Said], Turn]] = {
    "undo": _undo,
    "redo": _redo,
    "cancel": _cancel,
    "why": _why,
    "help": _help,
    "retell": _retell,
    "recap": _recap,
    "usage": lambda sitting, _: sitting.turn([sitting.chronicler.narrator.usage()]),
    "settings": _settings,
}
