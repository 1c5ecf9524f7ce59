"""Rest, kit and scrip."""

from companion.engine.drawing import draw
from companion.engine.errors import Refusal
from companion.engine.names import clean_name
from companion.engine.questions import Choice, Dice, Option
from companion.engine.text import counted
from companion.systems.cain.mechanics.actions import present
from companion.systems.cain.mechanics.hunts.commands import Buy, Produce
from companion.systems.cain.mechanics.hunts.events import GearBought, KitSpent, RestBegan, Rested
from companion.systems.cain.mechanics.hunts.material import admin_tables
from companion.systems.cain.mechanics.pressure import raise_pressure
from companion.systems.cain.mechanics.state import Admin


def at_ease(admin: Admin, deed: str) -> None:
    if admin.state.conflict:
        raise Refusal(f"Nobody can {deed} during a conflict. Finish it first, or flee.")
    if admin.state.scene.threat:
        raise Refusal("A threat is still open. Answer it, or say `let the threat land`.")


def rest(admin: Admin) -> None:
    at_ease(admin, "rest")
    state, rules = admin.state, admin.rules
    if state.off_duty:
        raise Refusal("There is no need: a new hunt starts with everyone rested. Say `new hunt`.")
    if state.pressure >= rules.most_pressure:
        raise Refusal(f"Pressure is at {rules.most_pressure}, and there is no time left to rest.")
    if not any(_uses(admin, who, 1) for who in state.active):
        raise Refusal("Nobody has stress to lose, bursts to regain or a hook to ease, so resting would only cost time.")
    admin.record(RestBegan(draw(admin.chance("rest"), admin_tables(admin).rests)))
    for who in [who for who in state.active if _uses(admin, who, 1)]:
        name = state.name(who)
        text = f"{name}, roll {rules.rest_dice}d{rules.rest_die} to rest."
        faces = admin.roll(Dice("rest", text, rules.rest_dice, rules.rest_die, who=name)).faces
        for face in sorted(faces, reverse=True):
            admin.record(_spent(admin, who, face))
    raise_pressure(admin)


def produce(admin: Admin, command: Produce) -> None:
    present(admin, command.who)
    if not 1 <= command.points <= 99:
        raise Refusal("Gear costs 1 kit point or more.")
    spend_kit(admin, command.who, command.points, clean_name(command.gear))


def spend_kit(admin: Admin, who: str, points: int, gear: str = "") -> None:
    character = admin.state.characters[who]
    if character.kit < points:
        left = counted(character.kit, "kit point")
        raise Refusal(f"That takes {points}, and {character.name} has {left} left until the next hunt.")
    admin.record(KitSpent(who, points, gear, readied=bool(gear) and admin.rules.kit_advantage))


def buy(admin: Admin, command: Buy) -> None:
    at_ease(admin, "buy gear")
    present(admin, command.who)
    character = admin.state.characters[command.who]
    if not 0 <= command.scrip <= character.scrip:
        raise Refusal(f"{character.name} has {character.scrip} scrip, and so cannot spend {command.scrip}.")
    admin.record(GearBought(command.who, clean_name(command.gear), command.scrip))


def _uses(admin: Admin, who: str, face: int) -> dict[str, Rested]:
    """What a die could do, by the answer that picks it."""
    character = admin.state.characters[who]
    uses = {
        "stress": Rested(who, face, "stress", min(face, character.stress)),
        "bursts": Rested(who, face, "bursts", min(face, admin.rules.bursts - character.bursts)),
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
