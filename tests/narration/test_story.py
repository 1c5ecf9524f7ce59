"""Prose that knows the story: the player's words, the GM's choice, ideas, and the recap."""

import re

import pytest

from companion.engine.beats import Actor, Beat, Stage
from companion.narration import deeds, grammar
from companion.narration.passage import Passage
from companion.narration.slots import Noun
from companion.narration.templates import compose
from companion.world.entities import Entity
from companion.world.portraying import introduction

NADIA = Actor("Nadia", "she", player=True)
YOU, HER = Noun("you", "you"), Noun("Nadia", "she")
LIDO = {
    "system": "cain",
    "characters": {"Mara": {"pronouns": "she"}},
    "world": {
        "places": {"the pump room": {}},
        "people": {"Mrs Kettle": {"pronouns": "she", "voice": "Warm. Calls everyone dear.", "wants": "to lock up"}},
    },
}


@pytest.mark.parametrize(
    ("line", "noun", "result", "told"),
    [
        (
            "I ask the night nurse why they don't touch it",
            YOU,
            "success",
            "You ask the night nurse why they don't touch it.",
        ),
        (
            "I jam the signals so the train runs it down",
            HER,
            "success",
            "Nadia jams the signals so the train runs it down.",
        ),
        ("ok, I grit my teeth and swing, spending a burst", HER, "failure", "Nadia grits her teeth and swings."),
        ("Nadia cross examines the coroner with authority", HER, "success", "Nadia cross examines the coroner."),
        ("Nadia sneaks past and picks her moment", YOU, "success", "You sneak past and pick your moment."),
        ("kick the door and dive through", YOU, "failure", "You try to kick the door and dive through."),
        ("I grab a chair and smash it", YOU, "failure", "You grab a chair and try to smash it."),
        ("I slam the table and demand the key", HER, "failure", "Nadia slams the table and demands the key."),
        ("Back at the door, I kick", YOU, "success", "Back at the door, you kick."),
        ("I hold it out. Put it on, Lorna.", YOU, "success", "You hold it out. “Put it on, Lorna.”"),
        ("I'm desperate now. I blast her with it", YOU, "success", "You blast her with it."),
        ("Ha! While he stumbles I lunge", YOU, "success", "While he stumbles you lunge."),
        ("I call to her: stop ringing! She lived!", YOU, "failure", "You call to her, “Stop ringing! She lived!”"),
        ('"why wont you?" i ask him', YOU, "success", "“Why won't you?” you ask him."),
        ("No, I need to kick the door", YOU, "failure", "You try to kick the door."),
        ("I behead it with my axe", HER, "success", "Nadia tries to behead it with her axe."),
        ('"Stay back!" I raise my torch', YOU, "success", "“Stay back!” You raise your torch."),
        ('"You are lying."', HER, "success", "Nadia says, “You are lying.”"),
        ("I ran at it and gibber", HER, "success", "In Nadia's own words: “I ran at it and gibber.”"),
        ("Nadia goes at it with force I got five six two.", HER, "success", "Nadia goes at it."),
        ("Nadia attacks with force, hard", HER, "success", ""),
    ],
)
def test_a_players_words_are_retold_or_quoted(line, noun, result, told):
    skill = "authority" if "authority" in line else "force"
    assert deeds.retold(Beat("attack", NADIA, result=result, skill=skill, said=line), noun, [NADIA]) == told


@pytest.mark.parametrize(
    ("name", "pronouns", "called", "many"),
    [
        ("Cultists", "it", "the Cultists", True),
        ("Auditor Crane", "it", "Auditor Crane", False),
        ("Silas", "he", "Silas", False),
    ],
)
def test_a_foe_whose_sheet_is_silent_is_judged_by_its_name(name, pronouns, called, many):
    actor = Actor(name, pronouns, article=None)
    assert (grammar.called(actor), grammar.is_many(actor)) == (called, many)


@pytest.mark.parametrize(("phrase", "many"), [("application forms gone soft", True), ("a rail of coats", False)])
def test_a_phrase_is_as_many_as_its_noun(phrase, many):
    assert grammar.seems_plural(phrase) == many


def test_the_line_that_the_gm_chose_is_the_line_that_is_told(table):
    played = table("baggage")
    for index in range(4):
        played.game.say("Nadia attacks with force")
        played.game.say("1 1 1")
        card = played.game.say("3").question.options[index]
        prose = played.prose(played.say(card.name))
        assert all(part in prose for part in re.split(r"(?:[Tt]he Foundling|Nadia)(?:'s)?", card.line))  # or a pronoun
        played.say("undo")


def test_cards_for_nobody_in_particular_speak_to_you(table):
    played = table("baggage")
    cards = " ".join(played.say(line).ruling for risk in "136" for line in (f"react {risk}", "more"))
    assert "your " in cards
    assert not re.findall(r"(?i)you's|\byou (?:is|has)\b", cards)


def test_nothing_comes_between_the_sentences_of_a_clue(table):
    played = table({"system": "cain", "characters": {"Ann": {"skills": {"investigation": 3}}}}, "solo", seed=71)
    played.say("new hunt")
    hunt = played.game._campaign.log.state.hunt
    lead = next(each for each in hunt.leads.values() if each.status == "open")
    played.say(f"go to {lead.name}")
    assert played.prose(played.say("Ann searches with investigation", action="6 6 6")) == lead.clue


def test_one_injury_is_one_sentence(table):
    played = table({"system": "cain", "characters": {"Mara": {"stress": 5}}})
    assert len(list(played.game.tell(played.say("Mara takes 3 stress")))) == 1


def test_what_nobody_has_written_gets_ideas_that_keep_makes_true(table):
    played = table(LIDO)
    first = list(played.game.tell(played.say("describe the altar")))
    second = list(played.game.tell(played.say("more")))
    assert len({*first, *second}) == 6
    assert all("altar" in each for each in first)
    assert "altar" not in played.shown("notebook")
    played.say("keep 2")
    played.resume()
    assert played.shown("look at the altar") == second[1].removeprefix("2. ")


@pytest.mark.parametrize("system", ["cain", "solar"])
@pytest.mark.parametrize(
    "line",
    [
        "a line for Mrs Kettle",
        "what would the night porter say when pressed",
        "give me a complication",
        "a consequence for a risk die of 1",
        "a name for a ship",
        "names",
        "what happens next?",
        "an opening passage",
        "closing",
        "ideas",
    ],
)
def test_prompts_come_three_at_a_time_for_the_gm_alone(table, system, line):
    played = table({**LIDO, "system": system})
    turn = played.say(line)
    told = list(played.game.tell(turn))
    assert [each[:3] for each in told] == ["1. ", "2. ", "3. "]
    assert not re.findall(r"[{}]", turn.narration)
    assert (turn.for_audience("table").narration, turn.events) == ("", ())
    assert played.prose(played.say("keep 3")) == told[2][3:]


def test_a_line_is_in_its_speakers_voice_and_once_kept_is_their_answer(table):
    played = table(LIDO)
    lines = " ".join(played.prose(played.say(line)) for line in ("a line for Mrs Kettle", "more"))
    assert ", dear" in lines
    assert "lock up" in lines
    played.say("Mara asks Mrs Kettle about the roof")
    spoken = re.search("“(.{12})", played.prose(played.say("keep 1")))[1]
    assert spoken in played.shown("Mara asks Mrs Kettle about the roof")


def test_ideas_keep_clear_of_what_is_left_out(table):
    played = table(LIDO)
    played.say("leave out candles")
    assert "candle" not in " ".join(played.prose(played.say("describe the altar")) for _ in range(4)).lower()


def test_a_users_own_table_adds_to_the_ideas(table, home):
    (home / "prompts" / "ideas").mkdir(parents=True)
    own = "sorts: {orrery: orrery}\npools:\n  portrait-of-thing orrery: '{subject:have} one planet too many.'\n"
    (home / "prompts" / "ideas" / "things.yaml").write_text(own)
    assert "The orrery has one planet too many." in table(LIDO).shown("describe the orrery")


BATHS = {
    "system": "cain",
    "summary": "Swimmers keep drowning in a drained pool.",
    "characters": {"Nadia": {"pronouns": "she", "skills": {"force": 2}}},
    "foes": {"Captain Dray": {"pronouns": "he"}},
    "place": "the pool",
    "details": ["a pace clock"],
    "world": {
        "here": "the cafe",
        "places": {"the cafe": {"description": "Six tables and an urn."}, "the pool": {"description": "Dry tiles."}},
        "people": {
            "Voss": {"pronouns": "he", "secrets": ["His son drowned here."], "topics": {"the urn": "It is never off."}}
        },
    },
}


def told_of(played, line):
    return played.prose(played.say(line))


@pytest.mark.parametrize(
    ("dice", "told"),
    [("6 6", r"Nadia hauls the urn away[.,] \w"), ("1 1", r"Nadia tries to haul the urn away[.,] \w")],
)
@pytest.mark.parametrize("roll", ["rolls force", "makes a force check"])
def test_a_roll_is_told_as_what_it_was_for(table, roll, dice, told):
    assert re.match(told, told_of(table(BATHS), f"Nadia {roll} to haul the urn away, I rolled {dice}"))


def test_a_secret_and_a_recap_name_whom_they_are_about(table):
    played = table(BATHS)
    assert told_of(played, "reveal Voss's secret") == "Voss's son drowned here."
    recap = told_of(played, "recap")
    assert recap.startswith("Swimmers keep drowning in a drained pool.")
    assert "that Voss's son drowned here." in recap


def test_a_scenarios_foes_and_details_wait_at_its_place(table):
    played = table(BATHS)
    assert (played.state["scene"]["people"], played.state["scene"]["things"]) == (["Voss"], [])
    played.say("go to the pool")
    assert (played.state["scene"]["people"], played.state["scene"]["things"]) == (["Captain Dray"], ["a pace clock"])


def test_a_foe_strikes_back_before_it_falls(table):
    played = table({**BATHS, "world": {}, "conflict": {"stakes": "win"}})
    played.say("slash Captain Dray by 1")
    turn = played.say("Nadia attacks with force, I rolled 6 6, risk 2, attack")
    kinds = [turn.beats[sentence.beat].kind for sentence in compose(Passage(turn.beats, seed="1"))]
    assert "attack" in kinds[kinds.index("strike") :]


@pytest.mark.parametrize(
    ("line", "understood"),
    [
        ("give me an opening for tonight's session", "opening"),
        ("a closing to end the night on", "closing"),
        ("describe the cafe, but make it creepy", "description of the cafe, creepy"),
        ("what does the pool smell like?", "description of the pool, smell"),
        ("a rumour going round the baths", "rumour"),
        ("give me a rumour the villagers tell", "rumour"),
        ("describe the weather over the cafe", "description of the cafe, weather"),
        ("what might they find hidden in the straw?", 'description of "the straw": find'),
        ("a taunt from Captain Dray", "line for Captain Dray, taunt"),
        ("something Voss might say while begging for help", "line for Voss, while begging for help"),
        ("what would it cost Nadia to fail?", "consequence for Nadia"),
    ],
)
def test_a_prompt_can_be_asked_for_in_any_words(table, line, understood):
    played = table(BATHS)
    turn = played.say(line)
    assert (turn.understood, len(list(played.game.tell(turn)))) == (understood, 3)


def test_a_confession_offers_the_gm_the_secret(table):
    assert "his son drowned here" in table(BATHS).shown("a line for Voss, confessing")


@pytest.mark.parametrize(
    ("kind", "name", "written", "told"),
    [
        ("person", "Gaspard", "An old winchman with frost on him.", "Gaspard is an old winchman with frost on him."),
        ("person", "Pike", "Tall, in a damp blazer.", "Pike is tall, in a damp blazer."),
        ("person", "Pim", "She keeps goats.", "Pim keeps goats."),
        ("thing", "the keys", "A ring of nine.", "The keys are a ring of nine."),
        ("thing", "the thermos", "A tartan flask.", "The thermos is a tartan flask."),
        ("thing", "the bell", "A crack runs up one side.", "You take a look at the bell: a crack runs up one side."),
        ("thing", "the rack", "Dead monks in grey wax.", "You take a look at the rack: dead monks in grey wax."),
    ],
)
def test_a_fragment_of_description_is_told_as_a_sentence(kind, name, written, told):
    assert introduction(Entity("key", kind, name, description=written)) == told


def test_speech_after_a_colon_is_quoted(table):
    played = table(LIDO)
    assert "“Run and fetch help.”" in played.prose(played.say("Mara tells Mrs Kettle: run and fetch help"))


def test_a_companion_is_not_found_on_arrival(table):
    played = table(LIDO)
    played.say("Mrs Kettle comes with us")
    assert "Mrs Kettle is with you." in played.shown("look around")


def test_a_place_whose_name_begins_with_a_preposition_keeps_it(table):
    played = table({"system": "cain", "characters": {"Mara": {}}, "place": "the back alley"})
    assert "the back alley" in told_of(played, "describe it at night")


def test_somebody_who_comes_along_is_there_on_arrival_until_they_stay(table):
    played = table(BATHS)
    played.say("Voss comes with us")
    played.say("go to the pool")
    assert "Voss" in played.state["scene"]["people"]
    played.say("Voss stays here")
    played.say("go to the cafe")
    assert played.state["scene"]["people"] == []


def test_a_pronoun_that_is_not_the_rollers_is_left_alone(table):
    played = table({**BATHS, "world": {}, "conflict": {"stakes": "win"}})
    assert "He drags her under." in told_of(
        played, "Nadia attacks with force, I rolled 1 1, risk 2, he drags her under"
    )


def test_a_crowd_keeps_its_number_when_its_name_is_shortened():
    crowd = Actor("Drowned Deckhands", plural=True, article=True)
    beat = Beat("surrender", target=crowd)
    passage = Passage((beat,), Stage(cast=(NADIA, crowd)), "1", "plain", earlier_prose=("The Drowned Deckhands rise.",))
    assert re.match(r"The Deckhands (give|have|stop) ", compose(passage)[0].text)


@pytest.mark.parametrize(
    ("kind", "line", "told"),
    [
        ("effort", "Nadia lowers the boat", "Nadia tries to lower the boat."),
        ("effort", "Nadia listens at the hatch", "Nadia listens at the hatch."),
        ("avert", "Nadia drags Felix clear", "Nadia tries to drag Felix clear."),
        ("attack", "Nadia swings at the hound", "Nadia swings at the hound."),
    ],
)
def test_a_deed_that_failed_is_not_told_as_done(kind, line, told):
    assert deeds.retold(Beat(kind, NADIA, result="failure", said=line), HER, [NADIA]) == told
