"""Prose with no model."""

import re
from collections import Counter
from random import Random

import pytest

from companion import Game
from companion.content import folders
from companion.narration import grammar
from tests.playing import play_out, random_move

JARGON = re.compile(r"\d|[{}\[\]|]|\b(?:stress|tag|pathos|dice|perpendicular|supplementary|vigor|risk die|None)\b")


def long_fight(starter, style, length, turns=40):
    """The prose of each turn. Everyone is patched up as it goes, so that the fight lasts."""
    chance, told = Random(f"{starter}{style}"), []
    with Game.open("long", starter, seed=5) as game:
        for line in (f"set style {style}", f"set length {length}", "set limit to 0", "set Execution's length to 99"):
            game.say(line)
        while len(told) < turns:
            if re.search(r"give|flees|accept|new character", line := random_move(game, chance)):
                continue
            turn = play_out(game, line, chance, usual=True)
            told += [turn.narration] * bool(turn.narration and not line.startswith(("go ", "describe")))
            for name, sheet in turn.state["characters"].items():
                game.say(f"clear {name}'s harm" if "harm" in sheet else f"set {name}'s injuries to 0")
    return told


@pytest.mark.parametrize(("style", "length"), [("plain", "short"), ("dread", "medium"), ("swashbuckling", "long")])
@pytest.mark.parametrize("starter", ["baggage", "ferry", "guildhall"])
def test_forty_turns_have_no_sentence_twice_and_no_jargon(starter, style, length):
    sentences = [sentence for prose in long_fight(starter, style, length) for sentence in grammar.sentences(prose)]
    assert not [sentence for sentence, times in Counter(sentences).items() if times > 1]
    assert not [sentence for sentence in sentences if JARGON.search(sentence)]


def fight(table, foe, character=None, mode="gm", **more):
    scenario = {"system": "cain", "characters": {"Mara": character or {}}, "foes": foe, "conflict": {}, **more}
    return table(scenario, mode)


def retellings(played, count=25):
    return " ".join(played.prose(played.say("retell")) for _ in range(count))


@pytest.mark.parametrize(
    ("foe", "character", "mode", "wrong"),
    [
        (
            {"Cultists": {"size": "horde"}},
            {"pronouns": "she"},
            "gm",
            r"Cultists (?:is|has|does|comes)\b|\b(?:he|his|him)\b",
        ),
        (
            {"Hound": {"size": "group", "pronouns": "it"}},
            {"pronouns": "they"},
            "gm",
            r"\b[Tt]hey (?:is|has|does)\b|Mara (?:are|have)\b|\b(?:she|her|he|his)\b",
        ),
        ({"Hound": {"size": "horde"}}, {"pronouns": "she"}, "solo", r"\b[Yy]ou (?:is|has|does|takes|goes)\b|Mara"),
    ],
)
def test_grammar_agrees_for_a_foe_with_no_cues(table, foe, character, mode, wrong):
    played = fight(table, foe, character, mode)
    played.say("Mara attacks with force", action="6", risk=4, **({"reaction": "attack"} if mode == "gm" else {}))
    assert not re.findall(wrong, retellings(played))


def test_retelling_changes_the_words_and_not_the_game(table):
    played = table("baggage", "solo", "auto")
    turn = played.say("Nadia attacks with force")
    first, again = played.prose(turn), played.say("retell")
    assert played.prose(again) not in ("", first)
    assert (again.events, again.state) == ((), turn.state)


def test_longer_is_longer(home):
    def words(length):
        total = len(" ".join(long_fight("baggage", "plain", length, 10)).split())
        (home / "campaigns" / "long.sqlite").unlink()
        return total

    assert words("short") < words("medium") < words("long")


def test_harm_to_a_reputation_is_not_told_as_a_wound(table):
    played = table("guildhall")
    played.say("bring down the pain")
    played.say("Tomas trades blows with orate")
    played.say("Orsolya trades blows with taunt", **{"Tomas": "level 4", "Dame Orsolya": "level 4"})
    assert not re.findall(r"\b(?:blood|bleed\w*|blade|sword|wound\w*|bone)\b", retellings(played))


def test_a_line_keeps_a_topic_out_even_of_an_authors_cues(table):
    row = {"name": "Nest", "cues": ["Spiders pour over {target}."]}
    played = fight(table, {"Hound": {"reactions": [row]}})
    played.say("leave out spiders")
    played.say("Mara attacks with force", action="1", risk=4, reaction="Nest")
    assert "pider" not in retellings(played, 5)


def test_each_reaction_on_offer_has_a_line_to_read_out(table):
    played = table("baggage")
    played.say("Nadia attacks with force", action="1 1 1", risk=2, reaction="none")
    options = next(question for question in played.asked if question.about == "reaction").options
    assert all(option.line and "{" not in option.line for option in options)


@pytest.mark.parametrize("system", ["cain", "solar"])
def test_prompts_for_a_gm_with_no_sheets_change_nothing(table, system):
    played = table({"system": system})
    react = played.say("react Ghoul 2")
    assert len(react.ruling.splitlines()) == 4
    assert "Ghoul" in react.ruling.split("\n", 1)[1]
    ideas, portrait = played.say("ideas"), played.say("describe the altar")
    assert len(list(played.game.tell(ideas))) == 3
    assert "altar" in played.prose(portrait)
    assert "nothing to undo" in played.refuses("undo")


def test_a_users_style_lays_its_own_lines_over_the_plain_one(table, home):
    (home / "prompts" / "styles").mkdir(parents=True)
    (home / "prompts" / "styles" / "noir.yaml").write_text("pools:\n  wound: '{target:collect} another souvenir'\n")
    played = table("baggage")
    played.say("set style noir")
    played.say("Nadia takes an injury")
    assert "Nadia collects another souvenir." in retellings(played, 6)


@pytest.mark.parametrize("style", ["plain", "dread", "swashbuckling"])
def test_no_line_has_for_its_subject_a_slot_that_could_become_him_or_her(style):
    text = folders.bundled("prompts", "styles", f"{style}.yaml").read_text(encoding="utf-8")
    opening = r"(?m)(?:^ +|\b(?:and|but|that|than|before|where|wherever|something|nothing) )"
    assert not re.findall(
        opening + r"\{(?:actor|target|others)\} (?:[a-z]+ed|[cw]ould|should|will|can|had|got)\b.*", text
    )
