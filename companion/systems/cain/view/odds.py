"""The exact chances of a roll."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache

from companion.engine.display import Line
from companion.engine.text import counted, percent
from companion.systems.cain.mechanics.actions.act import Act, Hold
from companion.systems.cain.mechanics.actions.analyze import Analyze
from companion.systems.cain.mechanics.actions.answer import AnswerThreat
from companion.systems.cain.mechanics.actions.flee import Flee
from companion.systems.cain.mechanics.actions.set_up import SetUp
from companion.systems.cain.mechanics.actions.trying import Try
from companion.systems.cain.mechanics.base import CainCommand
from companion.systems.cain.mechanics.dice import needed_for, pool_account, pool_for
from companion.systems.cain.mechanics.hunts.investigation import Investigate, pool_at
from companion.systems.cain.mechanics.hunts.powers import Invoke, as_act, power_of
from companion.systems.cain.mechanics.reactions import reacting_foe
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.sheets import Effect
from companion.systems.cain.mechanics.state import CainState
from companion.systems.cain.mechanics.tables import stress_of
from companion.systems.cain.mechanics.tags import exit_tag, slashes_blocked


@cache
def successes(dice: int, needed: int, dice_with_no_skill: int) -> tuple[Fraction, ...]:
    """The chance of no success, of one, and so on."""
    import icepool

    face = icepool.d6 if dice else icepool.d6.lowest(dice_with_no_skill)
    count = max(1, dice) @ face.map(lambda shown: int(shown >= needed))
    return tuple(Fraction(count.quantity(each), count.denominator()) for each in range(max(1, dice) + 1))


def odds(state: CainState, rules: Rules, command: CainCommand) -> list[Line]:
    if isinstance(command, Hold) or (isinstance(command, Flee) and not exit_tag(state)):
        risky = state.conflict is not None if command.risky is None else command.risky
        return list(_risk(state, rules, command.who, None)) if risky else []
    if isinstance(command, Invoke) and (power := power_of(state, command.who, command.power)).effect == "attack":
        command = as_act(command, power)
    if (
        not isinstance(command, Act | SetUp | Analyze | Flee | AnswerThreat | Investigate | Try)
        or command.effort is None
    ):
        return []
    if isinstance(command, Investigate):
        tag, pool = None, pool_at(state, rules, command)
    elif isinstance(command, Try):
        tag, pool = None, command.pool(state, rules)
    else:
        purpose, tag = command.aim(state)
        pool = pool_for(state, rules, command.who, command.effort, purpose, tag)
    chances = successes(pool.dice, needed_for(pool, rules), rules.dice_with_no_skill)
    dice = (counted(pool.dice, "die", "dice") if pool.dice else "no dice") + ", hard" * bool(pool.hard)
    any_success = percent(1 - chances[0])
    lines = [
        Line(f"{any_success} to succeed, with {dice}.", label=f"{dice}, {any_success}"),
        Line(pool_account(pool, rules, bool(command.effort.helpers)), spoken=""),
    ]
    if len(chances) > 2:
        lines.append(
            Line(f"Successes: {', '.join(f'{n}: {percent(each)}' for n, each in enumerate(chances))}.", spoken="")
        )
    if tag:
        wanted = state.tags[tag].length - state.tags[tag].marked + slashes_blocked(state, rules, tag)
        if wanted < len(chances):
            lines.append(Line(f"{percent(sum(chances[wanted:], Fraction()))} to fill {state.tag_name(tag)}."))
    return [*lines, *(_risk(state, rules, command.who, tag) if pool.risky else ())]


def _risk(state: CainState, rules: Rules, who: str, tag: str | None) -> Iterator[Line]:
    """The Admin chooses the reaction, so only a plain attack's chances can be known."""
    foe, character = reacting_foe(state, tag), state.characters[who]
    stress = [stress_of(rules, state.foes[foe] if foe else None, "attack", Effect(), face) for face in range(1, 7)]
    text = f"If the reaction is a plain attack: {min(stress)} to {max(stress)} stress"
    if character.on_the_brink(rules):
        yield Line(f"{text}, and any stress kills {character.name}.", tone="bad")
    else:
        injury = Fraction(sum(character.stress + each >= character.max_stress for each in stress), len(stress))
        yield Line(f"{text}" + (f", {percent(injury)} to injure {character.name}." if injury else "."))
