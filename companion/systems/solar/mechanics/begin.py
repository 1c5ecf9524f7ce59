"""Setting a scenario out on the table."""

from dataclasses import replace

from companion.engine.errors import Refusal, nearest, within
from companion.engine.text import one_line
from companion.systems.solar.mechanics.cast import add
from companion.systems.solar.mechanics.contests import ContestDecided
from companion.systems.solar.mechanics.gifts import PeopleCounted
from companion.systems.solar.mechanics.scenario import OpeningContest, SolarScenario
from companion.systems.solar.mechanics.scenes import SceneSet
from companion.systems.solar.mechanics.state import ContestResult, Guide, Party, Scene
from companion.world.looking import look_around
from companion.world.scenario import set_out


def begin(guide: Guide, scenario: SolarScenario) -> None:
    for name, sheet in scenario.characters.items():
        with within("characters", name):
            add(guide, replace(sheet, name=name), "players")
    for name, sheet in scenario.foes.items():
        with within("foes", name):
            add(guide, replace(sheet, name=name), "opposition")
    if scenario.people:
        guide.record(PeopleCounted(scenario.people))
    start, details = set_out(guide, scenario.world, scenario.place, scenario.details)
    scene = Scene(start, details, one_line(scenario.stakes), scenario.arena, scenario.endings)
    if scene != Scene() or scenario.opening:
        guide.record(SceneSet(scene, scenario.opening))
    if (place := guide.state.world.place) and place.description:
        guide.record(look_around(guide.state))
    if scenario.contest:
        with within("contest"):
            _open(guide, scenario.contest)


def _open(guide: Guide, contest: OpeningContest) -> None:
    ids = {each.name: each.id for each in guide.state.cast}
    names = [one_line(name) for name in (*contest.winners, *contest.losers)]
    for name in names:
        if name not in ids:
            raise Refusal(f"There is nobody called {name}.{nearest(name, ids)}")
        if names.count(name) > 1:
            raise Refusal(f"{name} can be in the contest only once.")
    winners, losers = (tuple(ids[one_line(name)] for name in side) for side in (contest.winners, contest.losers))
    sides = (Party(losers, "", winners[-1]), Party(winners, "", losers[-1]))
    guide.record(ContestDecided(ContestResult(winners[-1], losers[-1], contest.margin, contest.margin, sides)))
