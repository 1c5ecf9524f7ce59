"""What each screen is sent. Secrets are taken out here, so they never reach a page."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from companion.engine.command import Command
from companion.engine.display import Board, seen_by
from companion.engine.questions import Choice, Dice, Question, Text
from companion.engine.requests import Simple
from companion.engine.values import Audience
from companion.play import permissions, seats
from companion.play.buttons import Button, Buttons
from companion.play.campaign import OpenCampaign, Said
from companion.play.game import Game
from companion.play.recalling import Memory
from companion.play.turn import Turn, board_for
from companion.web.shapes import ButtonView, Member, OptionView, Presence, QuestionView, Role, View, Viewer, WaitingView
from companion.world import controls as world
from companion.world.entities import Entity
from companion.world.state import WorldState

TURNS_SHOWN = 12
BEATEN_SHOWN = 3
_ANYONE = Viewer("player", device="anyone else")


@dataclass(frozen=True)
class Moment:
    """The game as it stands, from which any thread can make any screen's view."""

    views: Mapping[Role, View] = field(default_factory=lambda: dict.fromkeys(("table", "player", "gm"), View()))
    gm_audience: Audience = "table"
    """In solo mode nobody is the GM, so the GM's view has every command and no secrets."""
    questions: Mapping[str, QuestionView] = field(default_factory=dict)
    """By seat, for those who have a question of their own or have a say in the table's."""
    owners: Mapping[str, str] = field(default_factory=dict)
    """The seat of each action that waits."""

    @property
    def campaign(self) -> str:
        return self.views["table"].campaign

    @property
    def party(self) -> tuple[Member, ...]:
        return self.views["table"].party

    def audience(self, role: Role) -> Audience:
        return self.gm_audience if role == "gm" else "table"

    def seen_by(self, viewer: Viewer) -> View:
        view = self.views[viewer.role]
        if viewer.role != "player":
            return view
        me = next((each for each in view.party if each.id == viewer.character), None)
        question = self.questions.get(viewer.seat, view.question)
        busy = question is not None and question.mine and not question.passable

        def own(buttons: tuple[ButtonView, ...]) -> tuple[ButtonView, ...]:
            return tuple(each for each in buttons if not me or each.anyone or each.who in (None, me.name))

        return replace(
            view,
            question=question,
            moves=() if busy else own(view.moves),
            buttons=own(view.buttons),
            waiting=tuple(
                replace(each, mine=mine)
                for each in view.waiting
                if (mine := self.owners[each.id] == viewer.seat) or not each.refusal
            ),
            me=me,
            bound=viewer.bound,
        )


class Views:
    """Makes the moments of one campaign, on the game's thread."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.buttons = Buttons(game.campaign)
        self._memory = Memory(game.campaign.log)

    def moment(self, telling: Mapping[int, str]) -> Moment:
        """`telling` is prose that is still arriving, by the number of its turn."""
        campaign, bookmark = self.game.campaign, self.game.campaign.log.bookmark
        state, step = campaign.log.state, campaign.recorder.open
        party = tuple(Member(each.id, each.name) for each in state.world.of_kind("character"))
        common = View(
            self.game.name,
            campaign.preferences.mode,
            campaign.preferences.dice,
            _without_the_long_beaten(campaign.board(step.decision.state if step else state)),
            "" if step else campaign.system.next_step(state, campaign.recorder.rules()),
            pending=tuple(line for line in (step.lines if step else ()) if str(line)),
            scene=tuple(_presence(state, each) for each in world.in_view(state)),
            waiting=tuple(
                WaitingView(each.id, each.speaker, each.understood or each.line, each.refusal)
                for each in bookmark.waiting
            ),
            party=party,
        )
        seen = {audience: self._for(audience, common, telling) for audience in {"table", campaign.audience}}
        table, buttons = seen["table"], [_button(each) for each in self.buttons.all().values()]
        asked = _question(campaign, campaign.recorder.question, campaign.question_id)
        public = asked if asked and asked.audience == "table" else None
        table = replace(table, question=public, next="The GM is choosing." if asked and not public else table.next)
        gm, gms = seen[campaign.audience], _question(campaign, campaign.question, campaign.question_id)
        held_up = asked is not None and not asked.passable
        gm = _with_buttons(gm, [each for each in buttons if not (held_up and each.shelf in ("move", "correction"))])
        views: dict[Role, View] = {
            "table": replace(table, waiting=tuple(each for each in table.waiting if not each.refusal)),
            "player": _with_buttons(
                replace(table, question=_rights(campaign, _ANYONE, public)), seen_by("table", buttons)
            ),
            "gm": replace(
                gm,
                question=gms and replace(gms, mine=True, cancellable=True),
                waiting=tuple(replace(each, mine=True) for each in gm.waiting),
            ),
        }
        owners = {each.id: each.seat for each in bookmark.waiting}
        return Moment(views, campaign.audience, dict(_by_seat(campaign, party, public)), owners)

    def _for(self, audience: Audience, view: View, telling: Mapping[int, str]) -> View:
        turns = self._memory.latest(TURNS_SHOWN, audience)
        return replace(
            view,
            board=board_for(audience, view.board),
            pending=seen_by(audience, view.pending),
            turns=tuple(replace(each, narration=telling.get(each.number, each.narration)) for each in turns),
        )


def said_by(viewer: Viewer, line: str = "", question: str | None = "", key: str | None = None) -> Said:
    return Said(
        line,
        viewer.speaker,
        "gm" if viewer.role == "gm" else "player",
        question,
        source=permissions.BROWSER,
        seat=viewer.seat,
        bound=viewer.bound,
        key=f"{viewer.role}/{key}" if key else "",
    )


def reply(turn: Turn, audience: Audience) -> dict[str, Any]:
    """As a line of `play --json`, with what a page needs besides."""
    seen = turn.for_audience(audience)
    before = {each.name for each in (seen.before or seen.board).sheets}
    new = [each.name for each in seen.board.sheets if each.side == "players" and each.name not in before]
    joined = new[0] if len(seen.board.sheets) > len(before) and new else None
    offered = seen.offer.ideas if seen.offer and any(beat.kind == "idea" for beat in seen.beats) else []
    ideas = [idea.text for idea in offered]
    return seen.as_json() | {
        "shared": is_shared(turn),
        "waiting": turn.waiting,
        "joined": joined,
        "ideas": ideas,
        "number": turn.entry,
    }


def is_shared(turn: Turn) -> bool:
    """A refusal, a look at a sheet or a prompt is only for whoever asked."""
    return turn.ok and turn.entry is not None


def _by_seat(
    campaign: OpenCampaign, party: tuple[Member, ...], table: QuestionView | None
) -> Iterator[tuple[str, QuestionView]]:
    """The table's question comes before a seat's own, since everyone is waiting for it."""
    for seat, (question, number) in seats.questions(campaign).items():
        if own := _question(campaign, question, number):
            yield seat, replace(own, mine=True, cancellable=True)
    viewers = [Viewer("player", each.id, each.name) for each in party]
    if (opener := campaign.log.bookmark.opener).startswith("device:"):
        viewers.append(Viewer("player", device=opener.removeprefix("device:")))
    for viewer in viewers:
        own_too = viewer.seat in campaign.log.bookmark.asides
        if (asked := _rights(campaign, viewer, table)) and (not own_too or (asked.mine and not asked.passable)):
            yield viewer.seat, asked


def _rights(campaign: OpenCampaign, viewer: Viewer, question: QuestionView | None) -> QuestionView | None:
    said = said_by(viewer)
    if not question or (question.who and not viewer.speaker) or permissions.objection_to_answer(campaign, said):
        return question
    return replace(question, mine=True, cancellable=not permissions.objection(campaign, said, Simple("cancel")))


def _question(campaign: OpenCampaign, question: Question | None, number: str) -> QuestionView | None:
    if question is None:
        return None
    passable = question.otherwise is not None or question.about in ("confirm", "clarify")
    view = QuestionView(
        number, "text", question.about, question.who, question.text, question.audience, question.side, passable
    )
    if isinstance(question, Dice):
        return replace(
            view, kind="dice", dice=question.count, sides=question.sides, fudge=question.fudge, total=question.total
        )
    if isinstance(question, Choice):
        ideas = campaign.system.controls.improvisations(campaign.log.state, campaign.recorder.rules())
        return replace(
            view,
            kind="choice",
            default=question.default,
            options=tuple(each.name for each in question.options),
            details=tuple(OptionView(it.name, it.effect, it.line, it.kind, it.aimed) for it in question.options),
            targets=question.targets,
            unit=question.unit,
            improvisations=tuple(ideas) if question.free and question.unit else (),
        )
    assert isinstance(question, Text)
    return replace(view, default=question.default)


def _button(button: Button) -> ButtonView:
    what, warning = button.what, ""
    if isinstance(what, Command) and what.ends_scene:
        warning = "This ends the scene for everyone."
    elif isinstance(what, Command) and what.leaves_scene:
        warning = f"This takes {button.who or 'them'} out of the scene."
    shown = (button.id, button.shelf, button.label, button.line, button.who, button.on, button.odds, button.audience)
    return ButtonView(*shown, button.dials, world.is_anyones(what), warning)


def _with_buttons(view: View, buttons: Sequence[ButtonView]) -> View:
    return replace(
        view,
        moves=tuple(each for each in buttons if each.shelf == "move"),
        corrections=tuple(each for each in buttons if each.shelf == "correction"),
        buttons=tuple(each for each in buttons if each.shelf not in ("move", "correction")),
    )


def _presence(state: WorldState, entity: Entity) -> Presence:
    if entity.kind == "place":
        here = entity.id == state.world.here
        return Presence(entity.id, entity.name, "here" if here else "way", "" if here or entity.seen else "not visited")
    if entity.speaks:
        return Presence(entity.id, entity.name, "foe" if entity.kind == "foe" else "person")
    if entity.at and entity.at != state.world.here:
        return Presence(entity.id, entity.name, "carried", state.name(entity.at))
    return Presence(entity.id, entity.name, "thing")


def _without_the_long_beaten(board: Board) -> Board:
    gone = [each for each in board.sheets if each.side == "opposition" and each.status != "active"]
    dropped = {each.name for each in gone[:-BEATEN_SHOWN]} if board.round is None else set()
    return replace(board, sheets=tuple(each for each in board.sheets if each.name not in dropped))
