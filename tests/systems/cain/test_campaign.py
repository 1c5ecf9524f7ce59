"""Twelve cases, a last fight that uses the mystery, and life between hunts."""

import re
from collections import Counter
from random import Random

import pytest

from companion.content.drawn import FILES
from companion.journal import history, markdown
from companion.narration import grammar
from companion.systems.cain.mechanics.hunts.climax import FreeVictim
from companion.systems.cain.mechanics.hunts.course import EndHunt, NewHunt
from companion.systems.cain.mechanics.hunts.creation import NewCharacter
from companion.systems.cain.mechanics.hunts.material import Case
from companion.systems.cain.view.hunters import careful, faults_in
from tests.playing import play_out
from tests.process import run
from tests.systems.chapters import Run

CASES = FILES.names("cain/hunts")
EASY = {"palace_rounds": 0, "lone_advantages": 3, "lone_relief": 9}
ANN = {"system": "cain", "characters": {"Ann": {"pronouns": "she", "scrip": 12, "strain": 4}}}


def beaten(state):
    return state.hunt and state.tags[state.hunt.foe].full and not state.conflict


@pytest.mark.parametrize("name", CASES)
def test_every_case_can_be_played_to_each_of_its_endings(name):
    played = Run("cain", name, **EASY)
    assert not list(faults_in(FILES.read(Case, f"cain/hunts/{name}"), played.rules))
    played.carefully(lambda state: state.conflict and state.hunt.at == "palace" and not state.scene.threat)
    while not played.state.hunt.freed:
        ready = not played.state.scene.threat
        played.do(FreeVictim(played.state.active[0]) if ready else careful(played.state, played.rules, played.luck))
    played.carefully(beaten)
    state, hunt = played.state, played.state.hunt
    for verdict in ("execute", "spare", "fail"):
        played.state = state
        played.do(EndHunt(verdict))
        assert hunt.endings[verdict] in played.told
        assert hunt.returns.survivor in [each.text for each in played.state.sequels]
    assert hunt.victim.left not in played.told
    assert not re.findall(r"\{\w+\}", played.told)


def test_twelve_hunts_pass_without_a_repeat_and_the_thirteenth_has_a_new_trauma():
    played = Run("cain")
    played.do(NewCharacter(quick=True))
    for _ in range(13):
        played.do(NewHunt())
        played.do(EndHunt("fail"))
    *twelve, again = played.state.records
    assert len({each.case for each in twelve}) == len({each.town for each in twelve}) == 12
    assert set(again.traumas) - set(next(each for each in twelve if each.case == again.case).traumas)
    assert twelve[0].memo in played.told


def state_of(played):
    return played.game._campaign.log.state


@pytest.fixture
def hunting(table, home):
    """The case that `companion new case` writes, with a 6 on every die that is not given."""
    folder = home / "rules" / "cain" / "hunts"
    assert run("new", "case").returncode == 0
    played = table({**ANN, "house_rules": {"tension_length": 50}}, "solo")
    while played.say("new hunt") and state_of(played).hunt.case != "my-case":
        played.say("abandon the hunt")
    assert (folder / "my-case.yaml").exists()
    played.lead = lambda why: next(each.name for each in state_of(played).hunt.leads.values() if why in each.why)
    return played


def lucky(played, line):
    turn = played.game.say(line)
    while turn.question:
        count = getattr(turn.question, "count", 0)
        turn = played.game.say(" ".join([str(min(6, turn.question.sides))] * count) if count else turn.question.default)
    assert turn.ok, turn.ruling
    return f"{turn.ruling} {played.prose(turn)}"


def solve(played, but=""):
    while leads := [
        it for it in state_of(played).hunt.leads.values() if it.status == "open" and it.ways and it.name != but
    ]:
        lucky(played, f"go to {leads[0].name}")
        lucky(played, f"I {next(iter(leads[0].ways.values()))}, with 2 advantages")


def test_a_lie_gives_way_to_the_clue_that_exposes_it(hunting):
    barmaid = hunting.lead("barmaid")
    solve(hunting, but=barmaid)
    hunting.say(f"go to {barmaid}")
    assert "shows" in hunting.refuses(f"confront {barmaid}")
    assert "was at the stop by ten" in hunting.say(f"ask {barmaid} about closing time").next_step
    assert "put the chairs up at ten" in hunting.shown("I tell her that I know she's lying")


def test_the_mystery_is_used_in_the_fight_and_comes_back_afterwards(hunting):
    solve(hunting)
    victim = state_of(hunting).hunt.victim.name
    lucky(hunting, "enter the palace")
    assert "Every glass on the shelf" in lucky(hunting, "I tell him that the old man froze because he closed early")
    assert "Shaken" in hunting.state["tags"]
    shown = lucky(hunting, "I hold up the tankard")
    assert ("reaches for a cloth" in shown, "risk [" in shown) == (True, False)
    assert "like a cork" in lucky(hunting, f"I drag {victim} out of there")
    while hunting.state["conflict"]:
        lucky(hunting, "let it land" if state_of(hunting).scene.threat else "I attack with force, with 3 advantages")
    assert "You ring the bell for him" in hunting.shown("spare")
    recap = hunting.shown("recap")
    for words in ("Last Orders", "regulars are still inside", "old man froze", "the Landlord was spared"):
        assert words.lower() in recap.lower()
    assert "strictly necessary" in hunting.shown("new hunt")


def test_a_hunt_fails_when_the_fight_outlasts_its_rounds():
    played = Run("cain", "beekeeper", **EASY | {"palace_rounds": 1})
    played.carefully(lambda state: state.off_duty)
    assert played.state.records[-1].verdict == "fail"


def test_scrip_buys_things_and_days_off_make_a_bond(table):
    played = table(ANN, "solo")
    played.say("new hunt")
    assert "between hunts" in played.refuses("buy the overcoat")
    played.say("abandon the hunt")
    assert "overcoat" in played.say("shop").ruling
    played.say("buy the overcoat")
    assert "costs 9" in played.refuses("buy the silver filling")
    first, second = played.shown("downtime"), played.shown("downtime")
    assert "A bond" in first
    assert first[-60:] != second[-60:]
    assert "no more days off" in played.refuses("downtime")
    assert {key: played.state["characters"]["Ann"][key] for key in ("max_stress", "strain")} == {
        "max_stress": 7,
        "strain": 0,
    }


def test_a_full_hook_is_sprung_and_a_strain_mark_shows(table):
    played = table({**ANN, "characters": {"Ann": {"strain_marks": 1}}}, "solo")
    assert "strain mark shows" in played.say("new hunt").ruling
    rulings = [played.say("Ann gains the hook Noticed").ruling for _ in range(4)]
    assert "comes due" in rulings[-1]


def test_a_five_hunt_journal_seldom_repeats_itself(table):
    played, chance = table({"system": "cain", "house_rules": {"lone_relief": 2}}, "solo", "auto", seed=4), Random(1)
    campaign = played.game._campaign
    played.say("new quick character called Ann")
    for _ in range(5):
        play_out(played.game, "new hunt", chance, usual=True)
        while not isinstance(step := careful(campaign.log.state, campaign.recorder.rules(), chance), str):
            play_out(played.game, campaign.wording(step), chance, usual=True)
    with history.read(played.game.name) as story:
        said = Counter(sentence for turn in story for sentence in grammar.sentences(turn.prose))
        journal = "\n".join(markdown.lines(story, False))
        story.condensed = True
        assert len("\n".join(markdown.lines(story, False))) < len(journal)
    assert 1 - len(said) / said.total() < 0.05
    for record in campaign.log.state.records:
        assert f"\n## {record.title}\n" in journal
    links = re.findall(r"\[\[#(\^[\w-]+)\|", journal)
    assert links
    assert all(f" {link}\n" in f"{journal}\n" for link in links)


def test_check_proves_a_case_or_names_what_stops_it(tmp_path):
    file = tmp_path / "mine.yaml"
    run("new", "case", str(file))
    assert "can be solved" in run("check", str(file)).stdout
    file.write_text(file.read_text().replace(", authority: question the drayman", ""))
    refused = run("check", str(file))
    assert (refused.returncode, "two ways" in refused.stderr) == (2, True)


def test_the_journal_remembers_the_dead_and_keeps_the_players_words(table):
    world = {"places": {"the pier": {}}, "people": {"Mr Oke": {"topics": {"the tide": "It turns at six."}}}}
    played = table({**ANN, "characters": {"Ann": {"injuries": 3}}, "world": world}, "solo")
    played.shown("I lean over and quietly ask Mr Oke whether he happens to know anything about the tide")
    played.shown("Ann takes 1 stress")
    with history.read(played.game.name) as story:
        journal = "\n".join(markdown.lines(story, False))
    assert "quietly ask Mr Oke" in journal
    assert "## In memory\n\n- **Ann**: Died at the pier." in journal
