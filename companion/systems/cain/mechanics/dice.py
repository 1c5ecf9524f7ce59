"""How many dice a roll has, and whether it is hard or risky."""

from typing import Literal

from companion.engine.errors import Refusal, nearest
from companion.engine.text import counted, listed
from companion.engine.values import Value
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.sheets import MENTAL, Boon
from companion.systems.cain.mechanics.state import CainState
from companion.world.attempts import leverage_against

ALONE = "hunting alone (solo house rule)"


Purpose = Literal["act", "set up", "analyze", "flee", "threat"]


class Effort(Value):
    """How a roll is made."""

    skill: str
    advantages: int = 0
    hard: bool | None = None
    risky: bool | None = None
    """None leaves it to the rules; True and False are the Admin's call."""
    burst: bool = False
    """Buy an advantage."""
    strain: bool = False
    """Take strain in place of each burst that the roll costs."""
    agony: bool = False
    helpers: tuple[str, ...] = ()


class Pool(Value):
    """The dice of a roll and where they come from."""

    skill: str
    points: int
    advantages: tuple[str, ...] = ()
    """A reason for each advantage die that counts."""
    ignored: int = 0
    agony: int = 0
    hard: str = ""
    """Why it is hard, if it is."""
    eased: str = ""
    """Why it is not, if it would have been."""
    risky: bool = False
    safe: str = ""
    """Why it is not risky, if it would have been."""

    @property
    def dice(self) -> int:
        return self.points + len(self.advantages) + self.agony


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
    if tag and tag in state.foes and state.foes[tag].kind == "lesser" and leverage_against(state, tag):
        granted.append("what was learned of them")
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


def bursts_for(pool: Pool) -> int:
    return (pool.skill == MENTAL) + ("burst" in pool.advantages)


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


def pool_account(pool: Pool, rules: Rules, team: bool = False) -> str:
    """Where the dice come from, and what they need."""
    skill = f"{pool.skill.title()} {pool.points}" + " (the best in the team)" * team
    bought = {"advantage": "an advantage", "burst": "a burst"}
    sources = [skill, *(bought.get(each, each) for each in pool.advantages)]
    sources += [f"{pool.agony} pathos of extreme agony"] * bool(pool.agony)
    dice = (
        counted(pool.dice, "die", "dice")
        if pool.dice
        else f"no dice: roll {rules.dice_with_no_skill} and keep the lowest"
    )
    sentences = [f"{listed(sources)} {'gives' if len(sources) == 1 else 'give'} {dice}."]
    if pool.ignored:
        sentences.append(f"At most {rules.most_advantages} advantages count.")
    if pool.hard:
        sentences.append(f"It is hard ({pool.hard}), so only {_faces(rules.hard_success_on)} succeeds.")
    else:
        sentences += [f"It is not hard, thanks to {pool.eased}."] * bool(pool.eased)
        sentences.append(f"Each {_faces(rules.success_on)} succeeds.")
    sentences += [f"It is not risky, thanks to {pool.safe}, so nothing reacts."] * bool(pool.safe)
    return " ".join(sentences)


def _faces(least: int) -> str:
    return listed(range(least, 7), "or") if least < 6 else "a 6"


def _boons(state: CainState, who: str, purpose: Purpose) -> list[tuple[str, Boon]]:
    """A set-up helps any roll. Created tags help only Act rolls."""
    boons = [("a set-up", state.scene.set_ups[who])] if who in state.scene.set_ups else []
    if purpose == "act":
        boons += [(tag.name, tag.boon) for tag in state.tags.values() if tag.boon and tag.full]
    return boons


def _source_of(wanted: Boon, boons: list[tuple[str, Boon]]) -> str:
    return next((source for source, boon in boons if boon == wanted), "")
