"""The shape of rules/cain/rules.yaml."""

from collections.abc import Mapping
from typing import Annotated, Literal

from annotated_types import Len

from companion.engine.values import Count, Name, Value
from companion.systems.cain.mechanics.sheets import MENTAL, Face, Few, Foe, Size

ByFace = Annotated[tuple[Count, ...], Len(6, 6)]


class LesserLengths(Value):
    one: Size
    group: Size
    horde: Size


class Generic(Value):
    """rules/cain/generic.yaml: reaction tables for a foe without one of its own, and for a scene without a foe."""

    lesser: Foe
    anomaly: Foe
    none: Foe
    scenes: Mapping[str, Foe]
    """By kind of conflict, for those that are not fights."""
    clock_slashes: ByFace
    """What a reaction puts on a goal of the opposition's, by the face of the risk die."""


class Rules(Value):
    skills: Annotated[tuple[Name, ...], Len(1)]
    default_skill: Few
    highest_skill: Few
    highest_sheet_skill: Few
    success_on: Face
    hard_success_on: Face
    most_advantages: Few
    dice_with_no_skill: Face
    risk_scale: Annotated[tuple[str, ...], Len(6, 6)]

    bursts: Count
    strain_die: Face
    most_pathos: Few

    anomaly_attack: ByFace
    lesser_attack: ByFace
    threat_stress: ByFace
    threat_injures_on: tuple[Face, ...]
    threats_a_round: Count
    threat_roll_risky: bool
    complication_length: Annotated[tuple[Size, ...], Len(6, 6)]
    complications_a_scene: Count
    complication_size: Count
    countdown_rounds: Size
    countdown_stress: Count
    severe_on: tuple[Face, ...]
    severe_dice: Few
    severe_conditions: Few
    traumas: Few
    counter_die: Face
    defence_relief: ByFace
    defence_cost: ByFace

    max_stress: Size
    brink_injuries: Size
    deadly_stress: Size
    hook_length: Size

    tension_length: Size
    most_pressure: Size
    overflow_strain: Size
    overflow_limit: Size
    execution_base: Size
    lesser_length: LesserLengths
    retreat_slashes: Size
    recovery_die: Face

    execute_scrip: Count
    spare_scrip: Count
    fail_scrip_lost: Count
    rest_dice: Few
    rest_die: Face
    kit_points: Count
    kit_advantage: bool
    strong_skills: Few
    strong_skill: Few
    weak_skills: Few
    advance_xp: Size
    advance_scrip: Count
    category_hunts: tuple[Size, ...]

    overflow_cap_loss: Count
    session_clears_pathos: bool
    most_highest_skills: Count
    nonlethal_kills_at_brink: bool
    defy_fate_sets_injuries: bool
    hunts_set_category: bool
    hunt_end_clears_stress: bool
    advantage_needs_burst: bool
    one_burst_a_roll: bool

    palace_clues: Size
    keepsake_successes: Size
    hook_strain: Count
    lone_rule: Literal["hunts", "always", "never"]
    lone_advantages: Few
    lone_relief: Count
    category_lead: Few
    truth_advantages: Few
    palace_rounds: Count
    days_off: Count
    day_off_strain: Count
    calm_strain: Count

    generic: Generic

    @property
    def rolled_skills(self) -> tuple[str, ...]:
        return (*self.skills, MENTAL)

    def category_after(self, hunts: int) -> int:
        return min(10, 1 + sum(hunts >= needed for needed in self.category_hunts))
