"""Setting a scenario out on the table."""

from dataclasses import replace

from companion.engine.errors import within
from companion.systems.cain.mechanics.ambush import lay_ambush
from companion.systems.cain.mechanics.cast import add_character
from companion.systems.cain.mechanics.corrections import Correct
from companion.systems.cain.mechanics.foes import add_foe
from companion.systems.cain.mechanics.scenario import CainScenario, TagSheet
from companion.systems.cain.mechanics.state import Admin
from companion.systems.cain.mechanics.tags import add_tag
from companion.world.looking import look_around
from companion.world.moving import PlaceSet
from companion.world.scenario import set_out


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
    start, details = set_out(admin, scenario.world, scenario.place, scenario.details)
    if start or details:
        admin.record(PlaceSet(start, details))
        if (place := admin.state.world.place) and place.description:
            admin.record(look_around(admin.state))
    if scenario.conflict:
        with within("conflict"):
            lay_ambush(admin, scenario.conflict)
