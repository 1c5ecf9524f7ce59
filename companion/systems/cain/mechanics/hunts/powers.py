"""Powers: a name, a text, a cost in bursts and one simple effect."""

from collections.abc import Iterator

from companion.engine.beats import Beat
from companion.engine.display import Line
from companion.engine.errors import Refusal, nearest
from companion.engine.names import clean_name
from companion.engine.questions import Choice, Option, Text
from companion.engine.state import Unfolding
from companion.engine.text import counted, one_line
from companion.systems.cain.mechanics.actions.act import Act
from companion.systems.cain.mechanics.actions.attempts import unrolled
from companion.systems.cain.mechanics.base import CainCommand, CainEvent, with_character, with_scene
from companion.systems.cain.mechanics.bursts import pay_burst
from companion.systems.cain.mechanics.checks import present
from companion.systems.cain.mechanics.dice import Effort
from companion.systems.cain.mechanics.hunts.material import recruits
from companion.systems.cain.mechanics.rounds import take_action
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.sheets import MENTAL, Character, Power, PowerEffect
from companion.systems.cain.mechanics.state import Admin, CainState
from companion.systems.cain.mechanics.tags import BOONS, check_open, slash

OWN = "my own"


AIMED_AT_TAGS = ("attack", "slash")


_POWER_EFFECTS: dict[PowerEffect, str] = {
    "story": "it is paid for, and the rest is up to the table",
    "advantage": "someone's next roll has an advantage",
    "not hard": "someone's next roll is not hard",
    "not risky": "someone's next roll is not risky",
    "attack": "a roll of Mental against a tag, with advantages",
    "slash": "a tag is slashed with no roll",
    "heal": "someone loses stress",
}


_AMOUNTS = {"attack": ("advantages", 0), "slash": ("slashes", 1), "heal": ("points of stress", 1)}


class AddPower(CainCommand):
    who: str
    name: str = ""

    def decide(self, admin: Admin) -> None:
        admin.record(PowerLearned(self.who, entered(admin, admin.state.name(self.who), self.name)))


class PowerLearned(CainEvent):
    """It takes the place of any power of the same name."""

    who: str
    power: Power

    def apply(self, state: CainState) -> CainState:
        others = (each for each in state.characters[self.who].powers if each.name.lower() != self.power.name.lower())
        return with_character(state, self.who, powers=(*others, self.power))

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        yield Line(f"{state.name(self.who)} has the power {self.power.name} ({power_account(self.power)}).")


class Invoke(CainCommand):
    who: str
    power: str
    target: str | None = None
    strain: bool = False

    def decide(self, admin: Admin) -> None:
        """A power that slashes or heals is an action. One that helps a roll is free, as a burst is."""
        state, who = admin.state, self.who
        present(admin, who)
        power = power_of(state, who, self.power)
        target = _target(admin, self, power)
        if power.effect in ("slash", "heal"):
            take_action(admin, who)
        admin.record(PowerUsed(who, power, target))
        for _ in range(power.cost - (power.effect == "attack")):
            pay_burst(admin, who, self.strain)
        if power.effect == "attack":
            as_act(self, power).decide(admin)
        elif power.effect == "slash":
            slash(admin, target, power.amount)
            unrolled(admin, who, None, target)
        elif power.effect == "heal":
            unrolled(admin, who, None)


class PowerUsed(CainEvent):
    """A roll or slashes follow in events of their own, and so does the cost."""

    who: str
    power: Power
    target: str | None = None

    def apply(self, state: CainState) -> CainState:
        effect = self.power.effect
        if self.target and effect == "heal":
            stress = max(0, state.characters[self.target].stress - self.power.amount)
            return with_character(state, self.target, stress=stress)
        if self.target and effect in ("advantage", "not hard", "not risky"):
            return with_scene(state, set_ups={**state.scene.set_ups, self.target: effect})
        return state

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        yield Line(
            f"{state.name(self.who)} uses {self.power.name}.", f"{self.power.name}: {power_account(self.power)}."
        )
        if self.target and self.power.effect == "heal":
            yield Line(
                f"{state.name(self.target)} loses "
                f"{min(self.power.amount, state.characters[self.target].stress)} stress.",
                tone="good",
            )
        elif self.target and self.power.effect in ("advantage", "not hard", "not risky"):
            yield Line(f"{state.name(self.target)}'s next roll {BOONS[self.power.effect]}.", tone="good")

    def beats(self, turn: Unfolding[CainState]) -> Iterator[Beat]:
        if self.power.text:
            yield Beat("text", text=self.power.text)


def power_account(power: Power) -> str:
    effect = {
        "story": "",
        "attack": f"a roll of Mental with {counted(power.amount, 'advantage')}",
        "slash": f"{counted(power.amount, 'slash', 'slashes')} with no roll",
        "heal": f"heals {power.amount} stress",
    }.get(power.effect, _POWER_EFFECTS[power.effect])
    return ", ".join(part for part in (counted(power.cost, "burst") if power.cost else "free", effect) if part)


def entered(admin: Admin, owner: str, name: str = "") -> Power:
    """A power from the user's own book."""
    name = clean_name(name or admin.ask(Text("power", "What is the power called?", "New Power", who=owner)))
    text = one_line(admin.ask(Text("power text", f"What does {name} do, in your own words?", who=owner)))
    effects = tuple(Option(effect, text) for effect, text in _POWER_EFFECTS.items())
    picked = admin.choose(Choice("power effect", "Which effect is nearest?", effects, "story", who=owner)).option
    effect = next(effect for effect in _POWER_EFFECTS if effect == picked)
    amount = 1
    if effect in _AMOUNTS:
        what, least = _AMOUNTS[effect]
        amount = _number(admin, "power size", f"How many {what}?", range(least, 4), owner)
    # Every roll of Mental costs a burst.
    cost = _number(admin, "power cost", "How many bursts does it cost?", range(effect == "attack", 4), owner)
    return Power(name, text, cost, effect, amount)


def next_power(admin: Admin, character: Character) -> Power:
    """Another of their defiance, if it is a bundled one, or one of the user's own."""
    known = {power.name for power in character.powers}
    theirs = (each for each in recruits(admin).defiances if each.name == character.defiance)
    offered = {power.name: power for defiance in theirs for power in defiance.powers if power.name not in known}
    options = (
        *(Option(name, power_account(power)) for name, power in offered.items()),
        Option(OWN, "from your own book"),
    )
    picked = admin.choose(Choice("new power", "Which power?", options, options[0].name, who=character.name)).option
    return offered.get(picked) or entered(admin, character.name)


def power_of(state: CainState, who: str, name: str) -> Power:
    powers = {power.name.casefold(): power for power in state.characters[who].powers}
    if name.casefold() not in powers:
        hint = nearest(name, (power.name for power in powers.values())) or " Say `add a power` to enter one."
        raise Refusal(f"{state.name(who)} has no power called {name}.{hint}")
    return powers[name.casefold()]


def as_act(command: Invoke, power: Power) -> Act:
    return Act(command.who, Effort(MENTAL, advantages=power.amount, strain=command.strain), command.target)


def _target(admin: Admin, command: Invoke, power: Power) -> str | None:
    state, target = admin.state, command.target
    if power.effect == "story":
        return target
    if power.effect in AIMED_AT_TAGS:
        if target not in state.tags:
            raise Refusal(
                f"{power.name} needs a foe or a tag: say `{state.name(command.who)} uses {power.name} on` one."
            )
        check_open(admin, target)
        return target
    target = target or command.who
    if target not in state.characters:
        raise Refusal(f"{power.name} helps an executioner, and {state.name(target)} is not one.")
    present(admin, target)
    if power.effect == "heal" and not state.characters[target].stress:
        raise Refusal(f"{state.name(target)} has no stress to heal.")
    if power.effect != "heal" and target in state.scene.set_ups:
        raise Refusal(f"{state.name(target)} is already set up, and a roll takes only one set-up.")
    return target


def _number(admin: Admin, about: str, text: str, among: range, owner: str) -> int:
    return int(admin.choose(Choice(about, text, tuple(Option(str(each)) for each in among), "1", who=owner)).option)
