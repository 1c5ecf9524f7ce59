"""Resting."""

from collections.abc import Iterator
from typing import ClassVar, Literal

from companion.engine.beats import Beat
from companion.engine.display import Die, Line
from companion.engine.errors import Refusal
from companion.engine.questions import Choice, Dice, Option
from companion.engine.state import Unfolding
from companion.engine.text import counted
from companion.systems.cain.mechanics.base import CainCommand, CainEvent, with_character
from companion.systems.cain.mechanics.hunts.base import Written, untold, with_told
from companion.systems.cain.mechanics.hunts.material import admin_tables
from companion.systems.cain.mechanics.hunts.stores import has_ware
from companion.systems.cain.mechanics.pressure import raise_pressure
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.state import Admin, CainState

_ANYWHERE = (
    "You find a corner that is out of the way, and take it in turns to close your eyes.",
    "For a few hours nobody says much, and the shaking wears off.",
    "You see to your hurts, eat what there is, and let some time go by.",
)


class Rest(CainCommand):
    ends_scene: ClassVar[bool] = True

    def decide(self, admin: Admin) -> None:
        admin.state.check_at_ease("rest")
        state, rules = admin.state, admin.rules
        if state.off_duty:
            raise Refusal("There is no need: a new hunt starts with everyone rested. Say `new hunt`.")
        if state.pressure >= rules.most_pressure:
            raise Refusal(f"Pressure is at {rules.most_pressure}, and there is no time left to rest.")
        if not any(_uses(admin, who, 1) for who in state.active):
            raise Refusal(
                "Nobody has stress to lose, bursts to regain or a hook to ease, so resting would only cost time."
            )
        rests = (state.hunt.rests or admin_tables(admin).rests) if state.hunt else _ANYWHERE
        admin.record(RestBegan(untold(admin, "rest", rests)))
        for who in [who for who in state.active if _uses(admin, who, 1)]:
            name = state.name(who)
            text = f"{name}, roll {rules.rest_dice}d{rules.rest_die} to rest."
            faces = admin.roll(Dice("rest", text, rules.rest_dice, rules.rest_die, who=name)).faces
            for face in sorted(faces, reverse=True):
                admin.record(_spent(admin, who, face))
        raise_pressure(admin)


class RestBegan(Written):
    text: str

    def apply(self, state: CainState) -> CainState:
        return with_told(state, self.text)

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        dice = f"{rules.rest_dice}d{rules.rest_die}"
        yield Line("Rest.", f"Each rolls {dice} and gives each die to stress, bursts or a hook. Pressure gains 1.")


class Rested(CainEvent):
    who: str
    face: int
    use: Literal["stress", "bursts", "hook", "nothing"]
    amount: int
    hook: str = ""

    def apply(self, state: CainState) -> CainState:
        character = state.characters[self.who]
        if self.use == "hook":
            hooks = {**character.hooks, self.hook: character.hooks[self.hook] - self.amount}
            return with_character(state, self.who, hooks=hooks)
        if self.use == "bursts":
            return with_character(state, self.who, bursts=character.bursts + self.amount)
        return with_character(state, self.who, stress=character.stress - self.amount)

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        gain = {
            "stress": f"{self.amount} less stress",
            "bursts": f"{counted(self.amount, 'burst')} back",
            "hook": f"{self.amount} off {self.hook}",
        }
        yield Line(
            f"{gain.get(self.use, 'nothing left to mend')}.", dice=(Die(str(self.face)),), label=state.name(self.who)
        )

    def beats(self, turn: Unfolding[CainState]) -> Iterator[Beat]:
        if self.use == "stress" and self.amount >= turn.before.characters[self.who].stress:
            yield Beat("recovery", target=turn.before.actor(self.who))


def _uses(admin: Admin, who: str, face: int) -> dict[str, Rested]:
    """What a die could do, by the answer that picks it."""
    character = admin.state.characters[who]
    uses = {
        "stress": Rested(who, face, "stress", min(face, character.stress)),
        "bursts": Rested(
            who, face, "bursts", min(face, admin.rules.bursts + has_ware(admin.state, who, "burst") - character.bursts)
        ),
    }
    hooks = {name: Rested(who, face, "hook", min(face, marked), name) for name, marked in character.hooks.items()}
    return {name: use for name, use in {**hooks, **uses}.items() if use.amount > 0}


def _spent(admin: Admin, who: str, face: int) -> Rested:
    uses, name = _uses(admin, who, face), admin.state.name(who)
    if not uses:
        return Rested(who, face, "nothing", 0)
    ranked = sorted(uses, key=lambda each: (uses[each].use == "hook", -uses[each].amount))
    effects = {"stress": "{} less", "bursts": "{} more", "hook": "{} off the hook"}
    options = tuple(Option(each, effects[uses[each].use].format(uses[each].amount)) for each in ranked)
    return uses[
        admin.choose(Choice("recovery", f"Where does {name}'s {face} go?", options, ranked[0], who=name)).option
    ]
