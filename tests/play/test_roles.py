"""What a player may not do. The commands come from the catalogues, so a new one is tested as soon as it is listed."""

from collections.abc import Mapping
from dataclasses import MISSING, fields, is_dataclass
from importlib import import_module
from types import NoneType, UnionType
from typing import Annotated, Literal, Union, get_args, get_origin, get_type_hints

import pytest

from companion import systems
from companion.engine.command import Command
from companion.language.readings import Order
from companion.play import roles
from companion.play.campaign import Said
from companion.world import catalogue

CAST = {"characters": {"Mara": {}, "Oren": {}}, "foes": {"Dray": {}}}
SCENES = {
    "cain": {"system": "cain", **CAST, "conflict": {"stakes": "get out"}},
    "solar": {"system": "solar", **CAST},
}
DOERS = ("who", "side", "payer", "helpers", "gifts")
"""The names that fields go by when they say whose deed, turn or points it is."""


def commands(game):
    own = import_module(f"companion.systems.{game}.mechanics.catalogue").COMMANDS
    return [*own, *(each for each in catalogue.SAYABLE if issubclass(each, Command))]


def example(kind, who, name=""):
    """A value of any type, in which whoever acts is `who`."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin in (Annotated, Union, UnionType):
        return example(next(each for each in parts if each is not NoneType), who, name)
    if origin is Literal:
        return parts[0]
    if origin in (tuple, Mapping):
        return (example(parts[0], who, name),) if origin is tuple else {}
    if is_dataclass(kind):
        hints = get_type_hints(kind, include_extras=True)
        needed = (f.name for f in fields(kind) if f.name == "who" or f.default is f.default_factory is MISSING)
        return kind(**{each: example(hints[each], "dray" if each == "against" else who, each) for each in needed})
    if kind is str:
        return who if name in (*DOERS, "subject", "against") else "something"
    return kind()


def fight(table, game, **options):
    playing = table(SCENES[game], **options)
    if game == "solar":
        playing.say("Mara contests Dray", check=["level 1", "level 2"])
        playing.say("Mara brings down the pain")
    return playing


def as_player(playing, what, speaker="Mara", **more):
    said = Said(what if isinstance(what, str) else "", speaker, "player", **more)
    return playing.game.take(said, None if isinstance(what, str) else Order(what))


@pytest.mark.parametrize("game", systems.names())
def test_every_command_says_whose_it_is(game):
    unsaid = [
        kind.__name__
        for kind in commands(game)
        if not (kind.gm_only or kind.ends_scene or kind.communal or example(kind, "mara").doers())
    ]
    assert not unsaid, "give each `doers`, or mark it `gm_only`, `ends_scene` or `communal`"


@pytest.mark.parametrize("game", systems.names())
def test_no_command_lets_a_player_act_for_a_foe_or_by_their_own_link_for_another_player(table, game):
    playing = fight(table, game)
    before, tried = playing.game.campaign.log.bookmark, 0
    for kind in commands(game):
        for who, bound in (("dray", False), ("oren", True)):
            command = example(kind, who)
            if f"who='{who}'" in repr(command) or f"who=('{who}'" in repr(command) or who in command.doers():
                state, rules = playing.game.campaign.log.state, playing.game.campaign.recorder.rules()
                reason = roles.objection(state, rules, command, "Mara" if bound else None)
                turn = as_player(playing, command, bound=bound)
                assert reason, command
                assert not turn.ok, command
                tried += 1
    assert tried > 50
    assert playing.game.campaign.log.bookmark == before


@pytest.mark.parametrize("game", systems.names())
def test_no_command_of_a_players_ends_a_fight_for_the_others(table, game):
    playing = fight(table, game)
    if game == "solar":
        playing.say("Oren joins Mara's side")
    campaign, allowed = playing.game.campaign, 0
    for kind in commands(game):
        command = example(kind, "mara")
        if roles.objection(campaign.log.state, campaign.recorder.rules(), command):
            continue
        allowed += 1
        submission = campaign.recorder.submission(Order(command), campaign.preferences, private=False)
        try:
            after = campaign.recorder.outcome_of(submission).state
        except Exception:  # the example names something that is not there
            continue
        assert after.conflict, command
    assert allowed > 25


@pytest.mark.parametrize(
    ("game", "line"),
    [
        ("cain", "they give up"),
        ("cain", "we give up"),
        ("cain", "Mara attacks with force, not risky"),
        ("cain", "new foe"),
        ("solar", "Dray gives"),
        ("solar", "Dray defends"),
        ("solar", "new foe"),
        ("solar", "Dray takes harm 3"),
    ],
)
def test_a_player_is_refused_what_is_the_gms(table, game, line):
    playing = fight(table, game)
    assert "GM" in as_player(playing, line).ruling
    assert playing.game.say(line).ok


def test_a_player_cannot_choose_how_a_foe_answers_a_contest(table):
    playing = table({"system": "solar", "characters": {"Mara": {"abilities": {"dueling": 2}}}, "foes": {"Dray": {}}})
    assert "GM" in as_player(playing, "Mara contests Dray with dueling against resist").ruling
    assert as_player(playing, "Mara contests Dray with dueling").ok


def test_a_roll_that_the_gm_has_answered_cannot_be_erased_by_a_player(table):
    playing = table("baggage", dice="players")
    assert as_player(playing, "I attack with force", "Nadia").ok
    assert not as_player(playing, "cancel", "Ruth").ok
    assert as_player(playing, "cancel", "Nadia").ok
    as_player(playing, "I attack with force, I rolled 1 1 1", "Nadia")
    assert playing.game.say("2 stress").question.about == "trauma"
    for line in ("cancel", "no, 6 6 6", "no, I meant I defend Ruth", "undo", "reroll"):
        assert not as_player(playing, line, "Nadia").ok, line
    assert as_player(playing, "no", "Nadia").state["characters"]["Nadia"]["stress"] == 2


@pytest.mark.parametrize("starter", ["baggage", "switchboard", "ferry", "wreckers"])
def test_a_players_help_lists_nothing_that_is_the_gms(table, starter):
    playing = table(starter)
    name = next(iter(playing.state["characters"]))
    offered = [line[2:] for line in as_player(playing, "help", name).ruling.splitlines()[1:]]
    assert len(offered) > 4
    for line in offered:
        assert "for the GM" not in as_player(playing, line, name).ruling, line
        playing.game.say("cancel")


def test_what_a_gm_notes_or_asks_the_oracle_is_not_for_the_table(table):
    playing = table("switchboard", dice="auto")
    for line in ("remember the vicar is a ghost", "person Edda: a ghost", "note: a ghost", "oracle is there a ghost?"):
        turn = playing.game.say(line, role="gm")
        assert "ghost" in turn.ruling
        assert "ghost" not in repr(turn.for_audience("table").as_json()), line
    assert "ghost" not in as_player(playing, "what do we know", "Tess").ruling
    assert "ghost" in as_player(playing, "oracle is there a ghost?", "Tess").for_audience("table").ruling
