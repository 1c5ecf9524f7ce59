"""Hunts and careers: the palace, rest, kit, new executioners and advances."""

import json
from random import Random

import pytest

from companion import Game
from companion.engine import codec
from tests.playing import play_out


@pytest.fixture
def hunt(table):
    """A lone executioner at the first lead of a generated hunt."""

    def start(seed=1, **sheet):
        played = table({"system": "cain", "characters": {"Mara": sheet}}, "solo", "players", seed)
        played.say("new hunt")
        played.leads = lambda: played.game._campaign.log.state.hunt.leads
        played.lead = next(iter(played.leads().values()))
        played.say(f"go to {played.lead.name}")
        played.skill = next(iter(played.lead.ways))
        played.of = lambda key: played.state["characters"]["Mara"][key]
        return played

    return start


def play_a_career(game, chance):
    """Take the best move on offer, from an empty table until an advance is bought."""
    for _ in range(1500):
        campaign = game._campaign
        command = campaign.system.sensible(campaign.log.state, campaign.recorder.rules(), chance)
        line = "new quick character" if "new character" in (line := campaign.wording(command)) else line
        play_out(game, line, chance, usual=True)
        if line.endswith("advances"):
            return campaign.log.state
    raise AssertionError("no advance was reached")


@pytest.mark.parametrize("seed", range(50))
def test_a_generated_hunt_goes_from_creation_to_advancement_without_a_dead_end(seed, tmp_path):
    (tmp_path / "empty.yaml").write_text("system: cain\nhouse_rules: {advance_xp: 1}", encoding="utf-8")
    with Game.open("career", tmp_path / "empty.yaml", seed=seed) as game:
        game.tell = lambda turn: () if seed % 10 else Game.tell(game, turn)
        assert play_a_career(game, Random(seed)).records
        assert game.say("new hunt").ok


def test_a_success_reveals_the_clue_and_a_failure_costs_something_and_helps_the_next_try(hunt):
    played = hunt()
    before = played.state
    assert "setback" in played.say(f"search with {played.skill}", action="1").ruling
    assert played.state != before
    turn = played.say(f"search with {played.skill}", action="1 4")
    assert played.lead.clue in played.prose(turn)


def test_a_solo_player_is_shown_no_clue_or_trauma_before_finding_it(hunt):
    played = hunt()
    state = played.game._campaign.log.state
    secrets = [*state.foes[state.hunt.foe].traumas, *(lead.clue for lead in played.leads().values())]
    lines = (
        "leads",
        "status",
        f"status {state.name(state.hunt.foe)}",
        "help",
        "why",
        "ideas",
        "recap",
        "undo",
        "undo",
        "redo",
    )
    for line in lines:
        turn = played.game.say(line)
        shown = json.dumps(turn.as_json(), ensure_ascii=False) + played.prose(turn)
        assert not [secret for secret in secrets if secret[:40] in shown], line


def test_the_wording_of_each_way_to_follow_a_lead_gives_it_back(hunt):
    played = hunt()
    campaign = played.game._campaign
    for command in campaign.system.moves(campaign.log.state, campaign.recorder.rules()):
        assert codec.dump_typed(played.game.read(campaign.wording(command)).command) == codec.dump_typed(command)


def test_rest_raises_pressure_and_each_die_goes_to_stress_bursts_or_a_hook(hunt):
    played = hunt()
    played.say("Mara takes 4 stress")
    played.say("set Mara's bursts to 0")
    played.say("rest", rest="3 2", recovery=["stress", "bursts"])
    assert (played.of("stress"), played.of("bursts"), played.state["pressure"]) == (1, 2, 1)


def test_kit_produces_gear_until_it_runs_out(hunt):
    played = hunt()
    played.say("Mara produces a rope for 4 kit")
    assert "1 kit point left" in played.refuses("Mara produces a ladder for 2 kit")


def test_outside_its_palace_an_anomaly_retreats_and_heals_when_next_met(fight):
    played = fight("Bellringer", Bellringer={"in_palace": False})
    played.say("Mara attacks with coordination, 1 advantage", action="6 6 6 6", risk=5, reaction="none")
    assert played.state["outcome"]["result"] == "retreated"
    played.say("start a conflict against Bellringer", recover=3)
    assert played.marks("Execution") == 1


@pytest.mark.parametrize(("verdict", "scrip"), [("execute", 6), ("spare", 4), ("walk away", 0)])
def test_a_beaten_anomaly_is_executed_spared_or_left_and_survivors_rise(fight, verdict, scrip):
    played = fight("Bellringer", Bellringer={"marked": 6, "traumas_known": 1}, Mara={"scrip": 1, "strain": 5})
    played.say("Mara attacks with force", action="6 1", risk=5, reaction="none")
    played.say(verdict)
    assert played.of("Mara", "scrip", "strain", "category") == (scrip, 3, 2)


def test_sparing_needs_a_discovered_trauma(fight):
    played = fight("Bellringer", Bellringer={"marked": 6})
    played.say("Mara attacks with force", action="6 1", risk=5, reaction="none")
    assert "discovered trauma" in played.refuses("spare it")


def test_a_new_executioner_is_checked_against_the_rules_and_the_admin_may_overrule(scene):
    played = scene()
    played.say("new character called Wren", skills=["force", "force and covert", "authority"], overrule=["no", "yes"])
    skills = played.of("Wren", "skills")
    assert {skill: points for skill, points in skills.items() if points != 1} == {
        "force": 2,
        "covert": 2,
        "authority": 0,
    }


def test_each_yes_at_a_sessions_end_is_an_xp_and_four_buy_an_advance(scene):
    played = scene(Mara={"agenda": "protect the weak", "bold_agenda": "take a blow for a stranger"})
    played.say("Mara takes an injury")
    played.say("end session", agenda=["yes", "yes"])
    assert (played.of("Mara", "xp"), played.of("Oren", "xp")) == (4, 1)
    assert "4 XP" in played.refuses("Oren advances")
    played.say("Mara advances in force")
    assert played.of("Mara", "skills")["force"] == 3


def test_a_new_hunt_starts_rested(scene):
    played = scene(Mara={"stress": 2, "injuries": 1, "bursts": 0, "hooks": {"Debt": 1}})
    played.say("new hunt of my own")
    assert played.of("Mara", "stress", "injuries", "bursts", "hooks", "kit") == (0, 0, 3, {}, 5)


def test_a_power_from_the_users_own_book_has_a_cost_and_an_effect(fight):
    played = fight()
    played.say(
        "add a power called Cold Snap for Mara", **{"power effect": "slash", "power size": "2", "power cost": "2"}
    )
    played.say("Mara uses cold snap", risk=6, reaction="none")
    assert (played.marks("Cultists"), played.of("Mara", "bursts")) == (2, 1)


def test_a_foe_made_in_play_falls_back_on_generic_reactions(scene):
    played = scene()
    played.say("new foe called Rats", **{"foe kind": "group", "foe attack": "bite, swarm"})
    played.say("start a conflict against Rats")
    played.say("Mara attacks with force", action="1 1", risk=2, reaction="bite")
    offered = {option.kind for option in played.asked[-1].options}
    assert (played.of("Mara", "stress"), offered) == (3, {"", "attack", "threat", "complication"})


def test_a_users_table_serves_as_reactions_and_a_bare_row_is_asked_about_once(fight, home):
    (home / "tables").mkdir(parents=True)
    rows = (
        "d4,Reaction,Kind,Effect\n1,Bite,attack,1 stress\n"
        + "2,Chant: they sing of {target},threat,\n3,Smoke,,hard\n4,Lunge,,\n"
    )
    (home / "tables" / "cult.csv").write_text(rows, encoding="utf-8")
    played = fight()
    played.say("Cultists uses table cult")
    played.say("Mara attacks with force", action="1 1", risk=2, reaction="Bite")
    played.say("Oren attacks with conditioning", action="1 1", risk=2, reaction="Lunge", kind="attack")
    played.say("Ines attacks with force", action="1", risk=2, reaction="Lunge")
    assert [played.of(name, "stress") for name in ("Mara", "Oren", "Ines")] == [1, 3, 3]
    assert {each.name: each.kind for each in played.asked[-1].options if each.kind} == {
        "Bite": "attack",
        "Chant": "threat",
        "Smoke": "complication",
        "Lunge": "attack",
    }
