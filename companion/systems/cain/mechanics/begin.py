"""Setting a scenario out on the table."""

from dataclasses import replace

from companion.engine.errors import Refusal, nearest, within
from companion.engine.text import one_line
from companion.systems.cain.mechanics.cast import add_character
from companion.systems.cain.mechanics.conflict import Goal, PlaceSet, StartConflict, start_conflict
from companion.systems.cain.mechanics.corrections import Correct
from companion.systems.cain.mechanics.foes import add_foe
from companion.systems.cain.mechanics.scenario import CainScenario, OpeningConflict, TagSheet
from companion.systems.cain.mechanics.state import Admin
from companion.systems.cain.mechanics.tags import add_tag


def begin(admin: Admin, scenario: CainScenario) -> None:
    for what, value in (("tension", scenario.tension), ("pressure", scenario.pressure)):
        with within(what):
            if value:
                Correct(None, what, value).decide(admin)
    for name, character in scenario.characters.items():
        with within("characters", name):
            add_character(admin, replace(character, name=name))
    for name, foe in scenario.foes.items():
        with within("foes", name):
            add_foe(admin, replace(foe, name=name))
    for name, given in scenario.tags.items():
        with within("tags", name):
            tag = given if isinstance(given, TagSheet) else TagSheet(given)
            add_tag(admin, name, tag.length, "obstacle", tag.marked)
    if scenario.place or scenario.details:
        admin.record(PlaceSet(scenario.place, scenario.details))
    if scenario.conflict:
        with within("conflict"):
            _open(admin, scenario.conflict)


def _open(admin: Admin, opening: OpeningConflict) -> None:
    ids = {foe.name: key for key, foe in admin.state.foes.items()}
    against = tuple(ids) if opening.against is None else tuple(map(one_line, opening.against))
    for name in against:
        if name not in ids:
            raise Refusal(f"There is no foe called {name}.{nearest(name, ids)}", at=("against",))
    goals = tuple(Goal(name, length) for name, length in opening.goals.items())
    start_conflict(
        admin, StartConflict(tuple(ids[name] for name in against), goals, opening.limit, opening.kind), opening
    )
