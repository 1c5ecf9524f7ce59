"""Two ways of playing a whole hunt, for `simulate` and for proving that a case can be solved."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from companion.engine.command import Command
from companion.engine.text import counted
from companion.systems.cain.mechanics.hunts.climax import FreeVictim, SpeakTruth
from companion.systems.cain.mechanics.hunts.course import EndHunt, NewHunt
from companion.systems.cain.mechanics.hunts.creation import NewCharacter
from companion.systems.cain.mechanics.hunts.investigation import Investigate
from companion.systems.cain.mechanics.hunts.material import Case
from companion.systems.cain.mechanics.hunts.travel import GoTo
from companion.systems.cain.mechanics.leads import PALACE, Lead
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.state import CainState
from companion.systems.cain.view.moves import moves, mystery_moves, sensible


def careful(state: CainState, rules: Rules, chance: Random) -> Command | str:
    """Follow every lead, rest before the palace, and use in the fight all that was learned."""
    if (step := _between(state)) or state.scene.threat:
        return step or sensible(state, rules, chance)
    if not state.conflict:
        return next(moves(state, rules))
    spoken = any(tag.boon == "not hard" for tag in state.tags.values())
    ways = sorted(mystery_moves(state, state.to_act[0]), key=lambda each: isinstance(each, SpeakTruth) == spoken)
    ways = [each for each in ways if not isinstance(each, FreeVictim)]
    return ways[0] if ways else sensible(state, rules, chance)


def naive(state: CainState, rules: Rules, chance: Random) -> Command | str:
    """Go into the palace as soon as it is found, with no rest, and only attack."""
    if (step := _between(state)) or state.conflict or state.scene.threat:
        return step or sensible(state, rules, chance)
    if state.hunt and state.hunt.palace_found:
        return GoTo(PALACE)
    return chance.choice([each for each in moves(state, rules) if isinstance(each, Investigate)])


def faults_in(case: Case, rules: Rules) -> Iterator[tuple[tuple[str | int, ...], str]]:
    """What would stop a case from being solved, each with the path of its key."""
    if len(case.traumas) < rules.traumas:
        yield ("traumas",), f"A hunt draws {counted(rules.traumas, 'trauma')}, and this has {len(case.traumas)}."
    leads: dict[tuple[str | int, ...], Lead] = {("first",): case.first}
    for at, thread in enumerate(case.traumas):
        leads |= {("traumas", at, "place"): thread.place, ("traumas", at, "person"): thread.person}
        topics = {topic for each in thread.person.people.values() for topic in each.topics}
        if thread.person.lie and thread.person.lie.about not in topics:
            yield ("traumas", at, "person", "lie"), f"There is no topic called {thread.person.lie.about} to lie about."
    for path, lead in leads.items():
        if not lead.clue:
            yield path, "It has no `clue`."
        if unknown := [skill for skill in lead.ways if skill not in rules.rolled_skills]:
            yield (*path, "ways", unknown[0]), f"There is no skill called {unknown[0]}."
        if len(lead.ways) + bool(lead.want) + bool(lead.lie) < 2:
            yield path, "Its clue needs two ways to reach it: give `ways` for two skills, or a `want` as well."
    for name, times in Counter(each.name for each in case.traumas).items():
        if times > 1:
            yield ("traumas",), f"Two traumas are called {name}."
    if case.victim and case.victim.skill not in rules.rolled_skills:
        yield ("victim", "skill"), f"There is no skill called {case.victim.skill}."


def _between(state: CainState) -> Command | str | None:
    """What needs no choosing. A text is how the hunt ended."""
    if not state.characters:
        return NewCharacter(quick=True)
    if not state.living:
        return "lost"
    if not state.hunt:
        return ("time" if state.records[-1].verdict == "fail" else "won") if state.off_duty else NewHunt()
    return (
        EndHunt("execute") if state.tags[state.hunt.foe].full and not (state.conflict or state.scene.threat) else None
    )
