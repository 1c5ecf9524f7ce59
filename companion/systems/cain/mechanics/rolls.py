"""Action rolls: how many dice, whether they are hard or risky, and what they cost."""

from companion.engine.errors import Refusal, nearest
from companion.engine.questions import Dice, Total
from companion.engine.text import counted
from companion.systems.cain.mechanics.commands import Effort
from companion.systems.cain.mechanics.events.actions import AgonySpent, BurstSpent, Pool, Purpose, Rolled
from companion.systems.cain.mechanics.events.harm import StrainTaken
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.sheets import MENTAL, Boon
from companion.systems.cain.mechanics.state import Admin, CainState

ALONE = "hunting alone (solo house rule)"


def pool_for(
    state: CainState,
    rules: Rules,
    who: str,
    effort: Effort,
    purpose: Purpose,
    tag: str | None,
    aids: tuple[str, ...] = (),
    hindrance: str = "",
) -> Pool:
    """`tag` is the one that the roll would slash. `aids` are reasons for advantages, `hindrance` one for being hard."""
    character, skill = state.characters[who], effort.skill
    if skill not in rules.rolled_skills:
        raise Refusal(f"There is no skill called {skill}.{nearest(skill, rules.rolled_skills)}")
    if effort.agony and character.agony_used:
        raise Refusal(f"{character.name} has used extreme agony this game session. It returns after `end session`.")
    if effort.agony and not character.pathos:
        raise Refusal(f"{character.name} has no pathos to spend on extreme agony. Roll without it.")

    boons = _boons(state, who, purpose)
    granted = [source for source, boon in boons if boon == "advantage"] + list(aids)
    if character.readied and skill != MENTAL:
        granted.append(character.readied)
    if state.conflict and is_alone(state, rules):
        granted += [ALONE] * rules.lone_advantages
    wanted = len(granted) + max(0, effort.advantages) + effort.burst
    advantages = granted + ["advantage"] * min(effort.advantages, rules.most_advantages) + ["burst"] * effort.burst
    advantages = advantages[: rules.most_advantages]

    hard = "the Admin's call" if effort.hard else hindrance or why_hard(state, who, skill, tag)
    eased = "the Admin's call" if effort.hard is False else _source_of("not hard", boons)
    by_default = rules.threat_roll_risky if purpose == "threat" else state.conflict is not None
    risky = bool(effort.risky) or by_default
    safe = "the Admin's call" if effort.risky is False else _source_of("not risky", boons)
    return Pool(
        skill=skill,
        points=max(state.characters[each].skill(skill) for each in (who, *effort.helpers)),
        advantages=tuple(advantages),
        ignored=wanted - len(advantages),
        agony=character.pathos if effort.agony else 0,
        hard="" if eased else hard,
        eased=eased if hard else "",
        risky=risky and not safe,
        safe=safe if risky else "",
    )


def is_alone(state: CainState, rules: Rules) -> bool:
    """Whether the solo house rule is in force."""
    applies = rules.lone_rule == "always" or (rules.lone_rule == "hunts" and state.hunt is not None)
    return applies and len(state.living) == 1


def needed_for(pool: Pool, rules: Rules) -> int:
    return rules.hard_success_on if pool.hard else rules.success_on


def successes_in(faces: tuple[int, ...], pool: Pool, rules: Rules) -> int:
    """With no dice in the pool, only the lowest of those rolled counts."""
    return sum(face >= needed_for(pool, rules) for face in (faces if pool.dice else (min(faces),)))


def roll_pool(admin: Admin, who: str, effort: Effort, purpose: Purpose, pool: Pool, subject: str | None) -> int:
    """Roll, record it, and give the successes."""
    name, rules = admin.state.name(who), admin.rules
    count = pool.dice or rules.dice_with_no_skill
    notes = ", hard" * bool(pool.hard) + ", keeping the lowest" * (not pool.dice)
    text = f"{name}, roll {counted(count, 'die', 'dice')} for {pool.skill.title()}{notes}."
    roll = admin.roll(Dice("action", text, count, who=name, total=Total("successes", 0, max(1, pool.dice))))
    successes = successes_in(roll.faces, pool, rules) if roll.total is None else roll.total
    if pool.agony:
        admin.record(AgonySpent(who))
    admin.record(Rolled(who, purpose, pool, roll.faces, needed_for(pool, rules), successes, subject, effort.helpers))
    return successes


def bursts_for(pool: Pool) -> int:
    return (pool.skill == MENTAL) + ("burst" in pool.advantages)


def pay_burst(admin: Admin, who: str, with_strain: bool) -> None:
    character = admin.state.characters[who]
    if character.bursts and not with_strain:
        admin.record(BurstSpent(who))
        return
    sides = admin.rules.strain_die
    text = f"{character.name}, roll a d{sides} for strain in place of a burst."
    admin.record(StrainTaken(who, admin.roll(Dice("strain", text, sides=sides, who=character.name)).faces[0], True))


def _boons(state: CainState, who: str, purpose: Purpose) -> list[tuple[str, Boon]]:
    """A set-up helps any roll. Created tags help only Act rolls."""
    boons = [("a set-up", state.scene.set_ups[who])] if who in state.scene.set_ups else []
    if purpose == "act":
        boons += [(tag.name, tag.boon) for tag in state.tags.values() if tag.boon and tag.full]
    return boons


def _source_of(wanted: Boon, boons: list[tuple[str, Boon]]) -> str:
    return next((source for source, boon in boons if boon == wanted), "")


def why_hard(state: CainState, who: str, skill: str, tag: str | None) -> str:
    if tag and tag in state.foes and state.foes[tag].kind == "anomaly" and skill != MENTAL:
        return "attacking an anomaly with any skill but Mental"
    for affliction in state.characters[who].afflictions:
        if skill in affliction.hard:
            return affliction.name
    for complication in state.troubles("hard"):
        if complication.reaction and skill in (complication.reaction.effect.hard or (skill,)):
            return complication.name
    return ""
