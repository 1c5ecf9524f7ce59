"""Playing by talking: what is asked back, how it is answered, and the user's own words."""

import pytest

from tests.language.scoring import score

PARTY = {
    "system": "cain",
    "characters": {"Mara": {"pronouns": "she", "skills": {"force": 2}, "gear": ["fire axe"]}, "Oren": {}, "Ines": {}},
    "foes": {"Cultists": {"size": "horde"}},
    "conflict": {},
}
DUEL = {
    "system": "solar",
    "characters": {"Kessa": {"abilities": {"fencing": {"rank": 2, "pool": "vigor"}, "taunt": 1}}},
    "foes": {"Varn": {}},
}


@pytest.mark.parametrize("batch", ["tuning", "more-tuning", "late-tuning"])
def test_table_talk_is_understood_and_chatter_starts_nothing(batch, tmp_path):
    tally, misses = score(batch, tmp_path)
    assert tally["right"] >= 0.9 * (tally.total() - tally["ignored"]), misses
    assert tally["wrong"] <= 0.01 * tally.total(), misses


def test_no_drops_a_suggestion_and_a_new_command_replaces_it(table):
    game = table(PARTY).game
    game.say("Mara attacks")
    assert game.say("no").question is None
    game.say("Mara attacks")
    assert game.say("Oren defends Mara").events


def test_only_the_missing_parts_are_asked_for_one_at_a_time_and_survive_a_restart(table):
    played = table({**PARTY, "foes": {"Cultists": {}, "Hound": {}}})
    assert played.game.say("I attack with force").question.text == "Who does that: Mara, Oren or Ines?"
    assert played.game.say("it's Orin").question.text == "Against which: Cultists or Hound?"
    played.resume()
    assert played.game.say("the hound").understood == "Oren attacks Hound with force"


def test_i_is_the_speaker_or_the_last_one_still_to_act(table):
    played = table(PARTY)
    assert played.game.say("I cover Mara", speaker="Ines").understood == "Ines defends Mara"
    played.say("Oren defends Mara")
    assert played.game.say("I attack with force").understood == "Mara attacks Cultists with force"


def test_stop_asking_takes_suggestions_from_then_on(table):
    game = table(PARTY).game
    game.say("Mara attacks")
    game.say("stop asking")
    assert game.say("Oren attacks").question.about == "action"


def test_an_unknown_name_or_skill_gets_the_nearest(table):
    played = table(PARTY)
    assert "Choose from: Mara, Oren, Ines" in played.refuses("Zebedee attacks Cultists with force")
    assert "There is no Zombies" in played.refuses("Mara attacks Zombies with force")
    assert "There is no Zebedee" in played.refuses("Zebedee takes 2 stress")
    assert "There is no Zebedee" in played.refuses("Mara defends Zebedee")
    assert "no skill called juggling" in played.refuses("Mara attacks Cultists with juggling")


def test_dice_in_the_same_breath_and_the_players_words_reach_the_prose(table):
    played = table(PARTY)
    turn = played.say("Mara swings her fire axe at the cultists, force, I rolled four six, risk two", reaction="none")
    assert played.state["tags"]["Cultists"]["marked"] == 2
    assert "fire axe" in played.prose(turn)


@pytest.mark.parametrize(
    "said",
    [
        "4 6",
        "46",
        "4, 6.",
        "4-6",
        "four six",
        "I got a four and a six",
        "for sicks",
        "forty six",
        "2 successes",
        "two hits",
        "four five, no, four six",
        "double six",
        "two fours",
    ],
)
def test_six_sided_dice_as_they_are_read_out(table, said):
    played = table(PARTY)
    played.say("Mara attacks with force", action=said, risk=5, reaction="none")
    assert played.state["tags"]["Cultists"]["marked"] == 2


@pytest.mark.parametrize(
    ("said", "level"),
    [
        *[
            (said, 2)
            for said in (
                "+ 0 -",
                "+0-",
                "plus blank minus",
                "Plus, zero, minus.",
                "6 3 1",
                "+1 0 -1",
                "0 0 0",
                "000",
                "all blank",
            )
        ],
        *[(said, 4) for said in ("two plus, rest blank", "two pluses and a blank", "level 4", "4", "amazing", "++0")],
        ("three minuses", 0),
        ("one minus, two blanks", 1),
    ],
)
def test_fudge_dice_as_they_are_read_out(table, said, level):
    assert f"level {level}," in table(DUEL).say("Kessa rolls fencing", Kessa=said).ruling


@pytest.mark.parametrize(
    ("said", "stress"),
    [
        ("attack", (3, 0)),
        ("they attack Oren", (0, 3)),
        ("hit back at Orin", (0, 3)),
        ("one stress", (1, 0)),
        ("2 stress to Oren", (0, 2)),
        ("Oren takes to stress", (0, 2)),
        ("nothing", (0, 0)),
        ("", (3, 0)),
    ],
)
def test_a_reaction_as_a_gm_says_it(table, said, stress):
    played = table(PARTY)
    played.say("Mara attacks with force", action="4 1", risk=2, reaction=said)
    assert tuple(played.state["characters"][name]["stress"] for name in ("Mara", "Oren")) == stress


def test_the_next_action_said_too_soon_is_not_taken_for_a_reaction(table):
    played = table(PARTY)
    played.game.say("Mara attacks with force, I rolled 4 1, risk 2")
    for line in ("Oren attacks", "Oren attacks Cultists with force", "Oren kicks them"):
        assert "question is open" in played.refuses(line)


def test_roll_in_play_echoes_what_it_understood_and_has_no_default(table):
    played = table(PARTY)
    assert played.say("roll three d eight minus one", roll="1 2 3").ruling.startswith("3d8-1:")
    assert "Cannot roll" in played.refuses("roll 2d")


def own(home, text, game="cain"):
    file = home / "rules" / game / "phrasings.yaml"
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text, encoding="utf-8")


def test_users_add_nicknames_words_shortcuts_and_phrasings(table, home):
    own(
        home,
        "nicknames: {Mara: [boss]}\nshortcuts: {usual trick: Oren defends Mara}\n"
        "words: {verb: {attack: [yeet]}, skill: {force: muscle}}\n"
        "commands: {take_stress: '{who} sweats {amount}'}\n",
    )
    played = table(PARTY)
    assert played.say("boss sweats two").understood == "Mara takes 2 stress"
    assert played.say("usual trick").understood == "Oren defends Mara"
    assert played.game.say("boss yeeted them with muscle").understood == "Mara attacks Cultists with force"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (
            "commands:\n  take_stres: '{who} sweats'",
            "line 2: commands.take_stres: There is no command called take_stres. Did you mean take_stress?",
        ),
        ("commands:\n  take_stress: '{who} (sweats'", "bracket without its partner"),
        ("commands:\n  take_stress: '{foe} sweats'", "take_stress has no foe"),
        ("words:\n  verb:\n    atack: yeet", "Did you mean attack?"),
    ],
)
def test_a_fault_in_the_users_phrasings_is_named(table, home, text, cause):
    played = table(PARTY)
    own(home, text)
    assert cause in played.game.say("status").ruling.replace(" > ", ".")


@pytest.mark.parametrize("reply", ["Steamer Trunk on Ruth", "steamer trunk at ruth", "Steamer Trunk, Ruth"])
def test_a_reaction_with_a_long_name_keeps_its_target(table, reply):
    game = table("baggage").game
    game.say("Nadia attacks with force, I rolled 1 1 1, risk 2")
    assert "Steamer Trunk, an attack on Ruth" in game.say(reply).ruling


@pytest.mark.parametrize("line", ["set style to plain", "set style plain", "change the style = plain"])
def test_a_setting_is_changed_with_or_without_to(table, line):
    game = table(PARTY).game
    assert game.say(line).ok
    assert game.preferences.style == "plain"


def test_risk_is_not_taken_for_the_name_of_a_foe(table):
    assert "Cultists" in table(PARTY).game.say("react risk 2").ruling


def test_an_untrained_ability_that_was_offered_is_understood_when_said_back(table):
    played = table(DUEL, dice="ask")
    played.say("Kessa contests Varn with fencing", Kessa="0 0 0", Varn="0 0 0")
    played.say("Kessa brings down the pain")
    assert played.game.say("I take a perpendicular action with stealth").understood.endswith("with stealth")
