"""The `world` of a scenario file."""

import pytest

from companion import CompanionError, systems
from companion.content import authoring, folders
from companion.content.scenarios import read_scenario

SCENARIO = """system: {system}
characters: {{Mara: }}
foes: {{Rats: }}
world:
  here: the kiosk
  places:
    the kiosk:
      approaches:
      - {{do: count the change, with: investigation}}
      - do: lift the hatch
        with: force
        against: Rats
        finds:
        - the whistle
        - the drain
    the drain: {{hidden: true}}
  people:
    Mrs Kettle:
      at: kiosk
  things:
    the whistle:
      at: Mara
"""


@pytest.fixture
def written(tmp_path):
    def write(text):
        (tmp_path / "mine.yaml").write_text(text, encoding="utf-8")
        return tmp_path / "mine.yaml"

    return write


@pytest.mark.parametrize("system", systems.names())
@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("here: the kiosk", "here: the kiosc", "line 5: .*Did you mean the kiosk"),
        ("do: lift the hatch", "do: count the change", "line 10: .*given twice"),
        ("against: Rats", "against: Rat", "line 12: .*Did you mean Rats"),
        ("against: Rats", "against: Mrs Kettle", "line 12: .*Mrs Kettle is a person, not a foe"),
        ("- the drain", "- the dran", "line 15: .*Did you mean the drain"),
        ("at: kiosk", "at: the moon", "line 19: .*no place called the moon"),
        ("at: Mara", "at: Marra", "line 22: .*Did you mean Mara"),
    ],
)
def test_a_name_that_refers_to_nothing_is_refused_at_its_line(written, system, right, wrong, cause):
    with pytest.raises(CompanionError, match=f"mine.yaml, {cause}"):
        authoring.checked(written(SCENARIO.format(system=system).replace(right, wrong)), None)


def test_cain_refuses_an_unknown_skill_and_a_conflict_at_no_place(written):
    text = SCENARIO.format(system="cain")
    with pytest.raises(CompanionError, match=r"line 11: .*Did you mean force"):
        authoring.checked(written(text.replace("force", "forse")), None)
    with pytest.raises(CompanionError, match=r"line 24: .*Did you mean the drain"):
        authoring.checked(written(f"{text}conflict:\n  at: the dran"), None)


def test_the_solar_system_rolls_any_ability_so_an_odd_one_is_pointed_out(written):
    text = SCENARIO.format(system="solar").replace("investigation", "react").replace("force", "endrue")
    assert authoring.checked(written(text), None)[1:] == [
        "An approach rolls endrue, which is on no sheet. Did you mean endure?"
    ]


def test_a_world_past_the_limit_is_refused_at_the_first_too_many(written):
    places = "".join(f"    room {number}:\n" for number in range(1, 10_003))
    with pytest.raises(CompanionError, match=r"line 10004: .*room 10001: A world holds at most 10,000"):
        read_scenario(written(f"system: cain\nworld:\n  places:\n{places}")).set_out()


def test_play_does_not_begin_in_a_hidden_place(table):
    game = table({"system": "cain", "world": {"places": {"the drain": {"hidden": True}, "the kiosk": {}}}})
    assert game.state["scene"]["place"] == "the kiosk"


def test_one_places_alias_may_be_anothers_name(table):
    places = {"the lido": {"aliases": ["the pool"]}, "the pool": {}}
    game = table(
        {"system": "cain", "world": {"here": "the pool", "places": places, "people": {"Pike": {"at": "pool"}}}}
    )
    assert (game.state["scene"]["place"], game.state["scene"]["people"]) == ("the pool", ["Pike"])


def test_the_cain_templates_conflict_waits_on_the_ward(table):
    game = table(folders.bundled("rules", "cain", "templates", "scenario.yaml"))
    assert game.state["conflict"] is None
    game.say("go to the top ward of the old infirmary")
    assert game.state["conflict"]
