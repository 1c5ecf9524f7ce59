"""Analyzing a foe or a tag."""

from collections.abc import Iterator

from companion.engine.beats import Beat
from companion.engine.display import Line
from companion.engine.errors import Refusal
from companion.engine.state import Unfolding
from companion.systems.cain.mechanics.actions.attempts import Rolling, attempt
from companion.systems.cain.mechanics.base import CainEvent, with_standing
from companion.systems.cain.mechanics.dice import Effort, Purpose
from companion.systems.cain.mechanics.names import free_name
from companion.systems.cain.mechanics.reactions import reacting_foe
from companion.systems.cain.mechanics.rounds import take_action
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.sheets import Boon, Tag
from companion.systems.cain.mechanics.state import Admin, CainState
from companion.systems.cain.mechanics.tables import describe_trouble
from companion.systems.cain.mechanics.tags import check_length, check_open, place_tag, slash


class Analyze(Rolling):
    """Slash `tag`, or `create` a tag, or else reveal what `foe` (by default the first) can do."""

    effort: Effort
    tag: str | None = None
    foe: str | None = None
    create: str | None = None
    boon: Boon = "advantage"
    length: int | None = None
    """The created tag must be filled before it helps."""

    def decide(self, admin: Admin) -> None:
        take_action(admin, self.who, *self.effort.helpers)
        if self.create is not None:
            name, length = free_name(admin, self.create), 1 if self.length is None else self.length
            check_length(length)

            def create(successes: int) -> None:
                place_tag(admin, Tag(name, length, min(successes, length), "created", self.boon))

            attempt(admin, self, self.effort, self.foe, create)
        elif self.tag is not None:
            check_open(admin, self.tag)
            attempt(admin, self, self.effort, self.tag, lambda successes: slash(admin, self.tag, successes))
        elif foe := self.foe or reacting_foe(admin.state, None):
            attempt(admin, self, self.effort, foe, lambda _: admin.record(FoeRevealed(foe)))
        else:
            raise Refusal("There is no foe to study. Name a tag to slash, or add `to create Weak Spot for advantage`.")

    def aim(self, state: CainState) -> tuple[Purpose, str | None]:
        return "analyze", self.tag


class FoeRevealed(CainEvent):
    foe: str

    def apply(self, state: CainState) -> CainState:
        return with_standing(state, self.foe, revealed=True)

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        foe = state.foes[self.foe]
        why = "Any success on an analysis reveals what a foe can do."
        yield Line(f"{foe.name} is revealed." if foe.size == "one" else f"Revealed: {foe.name}.", why, tone="good")
        if foe.wants:
            yield Line(f"Wants: {foe.wants}.")
        for kind in ("attack", "threat", "complication", "severe"):
            rows = [row for row in foe.reactions if row.kind == kind]
            names = [
                f"{row.name} ({describe_trouble(rules, row.effect)})" if kind == "complication" else row.name
                for row in rows
            ]
            if names:
                yield Line(
                    f"{'Severe attack' if kind == 'severe' else f'{kind.title()}s'}: {', '.join(names)}.", spoken=""
                )
        if not foe.reactions:
            yield Line("Only ordinary attacks, threats and complications.")

    def beats(self, turn: Unfolding[CainState]) -> Iterator[Beat]:
        state = turn.before
        if state.foes[self.foe].wants and (not state.standings[self.foe].revealed):
            yield Beat("motive", state.actor(self.foe), text=state.foes[self.foe].wants)
