"""Two ways of playing a whole trouble, for `simulate` and for proving that one can be won."""

from collections.abc import Iterator
from random import Random

from companion.engine.command import Command
from companion.systems.solar.mechanics.contests import AcceptResult
from companion.systems.solar.mechanics.creation import Create
from companion.systems.solar.mechanics.rules import Rules, Trouble
from companion.systems.solar.mechanics.state import SolarState
from companion.systems.solar.mechanics.troubles import SeekTrouble
from companion.systems.solar.view.moves import sensible


def careful(state: SolarState, rules: Rules, chance: Random) -> Command | str:
    """Take a win, and fight out a loss."""
    won = state.contest is not None and state[state.contest.winner].player
    return _between(state) or (AcceptResult() if won else sensible(state, rules, chance))


def naive(state: SolarState, rules: Rules, chance: Random) -> Command | str:
    """Take whatever the first contest gives."""
    return _between(state) or (AcceptResult() if state.contest else sensible(state, rules, chance))


def faults_in(trouble: Trouble, rules: Rules) -> Iterator[tuple[tuple[str | int, ...], str]]:
    if not trouble.stakes.strip():
        yield ("stakes",), "Say what the player wants, or nothing can settle it."


def _between(state: SolarState) -> Command | str | None:
    if not state.players:
        return Create(quick=True)
    return state.episodes[-1].result if state.episodes else SeekTrouble()
