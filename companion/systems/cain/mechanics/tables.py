"""Reaction tables: which rows are legal for a risk die, and what each would do."""

from companion.engine.text import counted, listed
from companion.systems.cain.mechanics.goals import goal_reached
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.sheets import Effect, Foe, Reaction, ReactionKind, Trouble
from companion.systems.cain.mechanics.state import Blow, CainState


def legal_kinds(state: CainState, rules: Rules, foe: str | None, risk: int) -> list[ReactionKind]:
    """The action that reaches the goal can draw only an attack."""
    if goal_reached(state, rules):
        return ["attack"]
    kinds: list[ReactionKind] = ["attack"]
    if not state.scene.threat and (not state.conflict or state.conflict.threats < rules.threats_a_round):
        kinds.append("threat")
    if state.scene.complications < rules.complications_a_scene:
        kinds.append("complication")
    if foe and state.foes[foe].kind == "anomaly" and risk in rules.severe_on and not state.standings[foe].severe_used:
        kinds.append("severe")
    return kinds


def fitting_rows(
    rules: Rules, foe: Foe | None, risk: int, kinds: list[ReactionKind], scene: str | None = None
) -> list[Reaction]:
    """The foe's rows of those kinds that fit the risk die, or else the generic ones for the kind of scene."""
    generic = rules.generic.none if foe is None else getattr(rules.generic, foe.kind)
    if scene and scene in rules.generic.scenes:
        generic = rules.generic.scenes[scene]
    own, others = (
        [row for row in table if (row.kind in kinds or row.kind == "ask") and risk in row.faces]
        for table in (foe.reactions if foe else (), generic.reactions)
    )
    return own or others


def stress_of(rules: Rules, foe: Foe | None, kind: ReactionKind, effect: Effect, risk: int) -> int:
    if effect.stress is not None:
        return effect.stress
    if kind == "threat":
        return rules.threat_stress[risk - 1]
    return (rules.anomaly_attack if foe and foe.kind == "anomaly" else rules.lesser_attack)[risk - 1]


def injures(rules: Rules, kind: ReactionKind, effect: Effect, risk: int) -> bool:
    return effect.injury or (kind == "threat" and effect.stress is None and risk in rules.threat_injures_on)


def describe_row(rules: Rules, foe: Foe | None, row: Reaction, risk: int, fury: int = 0) -> str:
    """What a row would do, as the Admin sees it before picking."""
    effect = row.effect
    if row.kind == "ask":
        return "you say which kind it is, once"
    if row.kind == "complication":
        return f"a tag of {rules.complication_length[risk - 1]}: {describe_trouble(rules, effect)}"
    if row.kind == "severe":
        extra = describe_harm(effect.stress or 0, effect.injury, effect) if effect != Effect() else ""
        return f"up to {rules.severe_dice} dice, 1 stress each" + (f"; any 1 adds {extra}" if extra else "")
    stress = stress_of(rules, foe, row.kind, effect, risk)
    harm = describe_harm(stress and stress + fury, injures(rules, row.kind, effect, risk), effect)
    return f"{harm} unless answered" if row.kind == "threat" else harm


def describe_harm(stress: int, injury: bool, effect: Effect) -> str:
    parts = [
        stress and f"{stress} {'nonlethal ' * effect.nonlethal}stress",
        injury and "an injury",
        effect.strain and f"{effect.strain} strain",
        effect.affliction and f"the affliction {effect.affliction}",
        effect.hook and f"the hook {effect.hook}",
    ]
    return listed(part for part in parts if part) or "no stress"


def describe_trouble(rules: Rules, effect: Effect, rounds_left: int | None = None) -> str:
    size = rules.complication_size
    rounds = counted(rounds_left or effect.rounds or rules.countdown_rounds, "round")
    stress = rules.countdown_stress if effect.stress is None else effect.stress
    descriptions: dict[Trouble, str] = {
        "hard": f"{listed(skill.title() for skill in effect.hard) or 'all'} rolls are hard",
        "stress": f"everyone takes {size} stress at each round's end",
        "shield": f"the foe takes {counted(size, 'slash', 'slashes')} fewer",
        "fury": f"the foe deals {size} more stress",
        "countdown": f"everyone takes {stress} stress in {rounds}",
        "scene": "the scene changes",
    }
    return descriptions[effect.complication]


def threat_account(state: CainState, blow: Blow) -> str:
    harm = describe_harm(blow.stress, blow.injury, blow.reaction.effect if blow.reaction else Effect())
    return f"{harm} for {listed(map(state.name, blow.targets))}"
