"""Every command's wording gives the command back, and no text can break the reader."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.engine import requests as r
from companion.engine.questions import Choice, Dice, Option, Roll, Text, Total
from companion.engine.referee import Volunteered
from companion.language import understand
from companion.language.lexicon import lexicon_for
from companion.language.readings import Doubt, Order, Reading, Unclear
from companion.systems.cain.mechanics.actions.act import Act
from companion.systems.cain.mechanics.base import CainCommand
from companion.systems.solar.mechanics.base import SolarCommand
from companion.systems.solar.mechanics.checks import Check, Try
from companion.systems.solar.mechanics.sheet_writing import EditSheet, FillInSheet
from companion.world import moving, naming, notebook, notes, oracles, pins, table
from tests.language.commands.cain import CAIN_COMMANDS, NEED_A_HUNT_OR_A_TABLE, ONLY_ON_A_SHEET
from tests.language.commands.parts import build, every, just, names, one_of, pick, some, texts
from tests.language.commands.solar import IN_PAIN, IN_PEACE
from tests.language.situations import CAIN, SOLAR, situation

SHARED = one_of(
    *(build(kind, texts) for kind in (pins.Remember, pins.Forget, pins.Allow, oracles.FrameScene, r.RuleQuestion)),
    *(
        build(kind, texts)
        for kind in (
            notebook.OpenThread,
            notebook.CloseThread,
            notes.DropPerson,
            notebook.Journal,
            table.RollOnTable,
        )
    ),
    every(moving.SetPlace, place=texts),
    every(naming.Rename, subject=pick(["mara", "cultists", "escape"]), name=names),
    every(naming.SetPronouns, subject=pick(["mara", "cultists"]), pronouns=pick(["he", "she", "they", "it"])),
    every(pins.LeaveOut, topic=texts, kind=pick(["line", "veil"])),
    every(table.SetHouseRule, name=just("late_dice"), value=pick([True, False, 8, "level"])),
    every(notes.NotePerson, name=names, note=texts | just("")),
    every(oracles.AskOracle, question=texts | just(""), likelihood=pick(["even", "likely", "almost impossible"])),
    every(oracles.Inspire, table=pick(["inspiration", "name", "place"])),
    build(
        r.Simple,
        pick(
            ["undo", "redo", "cancel", "why", "help", "retell", "recap", "usage", "settings", "quit", "pause listening"]
        ),
    ),
    every(r.Prefer, name=pick(["style", "wake word"]), value=just("plain")),
    every(r.Asking, on=st.booleans(), about=some(just("trauma"))),
    every(r.Reroll, about=some(just("risk")), who=some(just("Old Tom"))),
    every(r.Status, name=some(just("Old Tom"))),
    just(r.Correction(Volunteered(Roll((4, 6)), "action"))),
    build(r.Odds, CAIN_COMMANDS[Act]),
)
CASES = [("fight", CAIN_COMMANDS), ("peace", IN_PEACE), ("pain", IN_PAIN)]


def gives_back(where, what):
    words, scene = situation(where)
    wording = words.wording(what, scene.state)
    reading = understand(wording, scene, words)
    assert (reading.command if isinstance(reading, Order) else reading) == what, wording


@pytest.mark.parametrize(
    ("where", "commands"),
    [
        pytest.param(where, each, id=f"{where}-{kind.__name__}")
        for where, table in CASES
        for kind, each in table.items()
    ],
)
@settings(max_examples=25)
@given(data=st.data())
def test_a_commands_wording_gives_it_back(where, commands, data):
    gives_back(where, data.draw(commands))


@settings(max_examples=200)
@given(SHARED)
def test_the_wording_of_what_every_game_has_gives_it_back(what):
    gives_back("fight", what)


def test_no_command_is_left_out_of_the_round_trip():
    def leaves(base):
        return {leaf for kind in base.__subclasses__() for leaf in leaves(kind) or {kind}}

    assert leaves(CainCommand) == CAIN_COMMANDS.keys() | NEED_A_HUNT_OR_A_TABLE | ONLY_ON_A_SHEET
    assert leaves(SolarCommand) == (IN_PEACE.keys() | IN_PAIN.keys() | {Try, FillInSheet, EditSheet}) - {Check}


def soup(game, scenario):
    lexicon = lexicon_for(game)
    known = [phrase for values in lexicon.words.values() for phrases in values.values() for phrase in phrases[:4]]
    cast = [*scenario["characters"], *scenario["foes"]]
    grammar = [word.text for _, pattern in lexicon.patterns for word in pattern.words]
    parts = one_of(pick(known), pick(cast), pick(grammar), pick([*"0123456+-,.?\"'", "no wait", "'s", "xyzzy"]))
    return st.lists(parts, max_size=12).map(" ".join)


QUESTIONS = [
    None,
    Dice("action", "?", 2, total=Total("successes", 0, 2)),
    Dice("check", "?", 4, fudge=True, total=Total("level", 0, 5)),
    Choice("reaction", "?", (Option("attack", aimed=True), Option("none")), "attack", ("Mara",), "stress"),
    Text("name", "?"),
]


@pytest.mark.parametrize("where", ["fight", "peace", "pain"])
@settings(max_examples=400)
@given(data=st.data())
def test_any_text_gives_a_command_a_question_or_a_clear_refusal(where, data):
    words, scene = situation(where)
    line = data.draw(st.text(max_size=40) | SOUPS[words.game] | SOUPS[words.game])
    reading = understand(line, replace(scene, question=data.draw(st.none() | pick(QUESTIONS))), words)
    assert isinstance(reading, Reading)
    assert not isinstance(reading, Unclear) or reading.reason.endswith((".", "?"))
    assert not isinstance(reading, Doubt) or reading.default in reading.options


SOUPS = {"cain": soup("cain", CAIN), "solar": soup("solar", SOLAR)}
