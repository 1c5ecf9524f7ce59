"""States to read lines in, with names that are also words. Nothing is saved."""

from functools import cache

from companion import systems
from companion.content.files import Document
from companion.content.scenarios import Opening
from companion.engine.referee import Answers, Referee
from companion.language.readings import Situation
from companion.systems.solar.mechanics.pain import BringDownThePain

CAIN = {
    "characters": {"Mara": {"powers": [{"name": "Cold Touch"}]}, "Old Tom": {}, "Will": {}, "Zoë": {}},
    "foes": {"Cultists": {"size": "horde"}, "Bell Ringer": {"kind": "anomaly"}},
    "tags": {"Escape": 5},
    "conflict": {},
}
SOLAR = {
    "characters": {
        "Kessa": {"abilities": {"dueling": 2}, "weapons": {"Whip": 1}, "secrets": ["Specialty (rooftops)"]},
        "Bram": {"abilities": {"first aid": 2, "brawling": 1}},
        "Tam": {},
    },
    "foes": {"Varn": {"abilities": {"brawling": 2}}},
}


@cache
def situation(name):
    """`fight` is of CAIN; `peace` and `pain` are of the Solar System."""
    contest = {"contest": {"winners": ["Varn"], "losers": ["Kessa"]}} if name == "pain" else {}
    return set_out("cain", CAIN) if name == "fight" else set_out("solar", SOLAR | contest, pain=name == "pain")


def set_out(game, data, pain=False):
    system, document = systems.find(game), Document("scenario", {"system": game, **data})
    opening = Opening(system, document.build(system.scenario), document)
    state = opening.set_out(gm=True).state
    if pain:
        referee = Referee(state, opening.rules, Answers(gm=True, unasked=("intention",)))
        state = referee.decide(lambda it: system.decide(it, BringDownThePain("kessa"))).state
    words = system.words
    return words, Situation(
        state, opening.rules, lambda _: None, lambda it: words.wording(it, state), words.actors(state)
    )
