"""How often sensible play wins the starters and generated hunts, and how long 2,000 fights take."""

import statistics
import time
from collections import Counter
from random import Random

from companion import systems
from companion.content import library
from companion.content.scenarios import read_scenario
from companion.play import simulation
from companion.systems.cain.mechanics.hunts.creation import NewCharacter
from tests.benchmarks.figures import Figure
from tests.playing import STARTERS

GAMES, HUNTS, FIRST_SEED = 2000, 400, 1000


def run():
    for starter in STARTERS:
        opening, began = read_scenario(starter), time.perf_counter()
        results = Counter(bout.result for bout in simulation.bouts(opening.system, opening.set_out().state, GAMES))
        yield Figure(f"{starter}, {GAMES:,} fights", time.perf_counter() - began, "s", at_most=10)
        yield Figure(f"{starter}, won", 100 * results["won"] / GAMES, "%", at_least=60, at_most=85)
    system = systems.find("cain")
    for player, least, most in (("careful", 75, 90), ("naive", 35, 55)):
        hunts = list(simulation.chapters(system, system.state(), player, HUNTS, FIRST_SEED))
        rounds = [each.rounds for each in hunts if each.result == "won"]
        yield Figure(
            f"first hunts of a {player} player, won", 100 * len(rounds) / HUNTS, "%", at_least=least, at_most=most
        )
        yield Figure("rounds in the palace, when won", statistics.mean(rounds), "")
    for party in (2, 3):
        yield Figure(f"first hunts of a party of {party}, won", hunts_won(party), "%", at_least=60, at_most=85)


def hunts_won(party, house_rules=None, hunts=HUNTS):
    """A hunt is lost when time runs out, or everyone who set out on it is dead."""
    system, won = systems.find("cain"), 0
    rules = library.rules_for(system, house_rules or {})
    for seed in range(hunts):
        state, luck = system.state(), Random(seed)
        for _ in range(party):
            state = simulation.unattended(system, state, rules, luck, NewCharacter(quick=True)).state
        while state.living and not state.records:
            state = simulation.unattended(system, state, rules, luck, system.sensible(state, rules, luck)).state
        won += bool(state.records) and state.records[0].verdict != "fail"
    return 100 * won / hunts
