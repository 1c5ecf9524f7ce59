"""The beaten leave the board and free their names, so a long campaign stays small."""

from companion.campaign.verify import verify
from companion.engine.limits import BEATEN_FOES

CAIN = {"system": "cain", "characters": {"Mara": {}}}
SOLAR = {"system": "solar", "characters": {"Kessa": {"abilities": {"dueling": {"rank": 2, "pool": "vigor"}}}}}


def on_the_board(played):
    return [sheet.name for sheet in played.game.look().board.sheets]


def beat_in_cain(played, name):
    played.say(f"add foe {name}")
    played.say(f"set {name} to 2")


def beat_in_solar(played, name):
    played.say(f"add foe {name}")
    played.say(f"Kessa rolls dueling against {name}", check=["- - -", "+ + +"])
    played.say("bring down the pain")
    played.say(f"{name} gives")


def test_in_cain_the_beaten_leave_and_what_was_known_of_them_stays(table):
    played = table(CAIN)
    beat_in_cain(played, "Rat")
    assert on_the_board(played) == ["Mara"]
    assert "out of the story: Rat" in played.say("add foe Rat").ruling
    assert (on_the_board(played), played.state["tags"]["Rat"]["marked"]) == (["Mara", "Rat"], 0)
    played.say("openly note on Rat: it wore a collar")
    played.say("set Rat to 2")
    for number in range(BEATEN_FOES + 3):
        beat_in_cain(played, f"Thrall {number}")
    assert "Rat" not in played.state["tags"] and len(played.state["tags"]) <= BEATEN_FOES
    assert "Rat: it wore a collar" in played.say("notebook").ruling
    assert "is sound" in verify(played.game.name)


def test_in_the_solar_system_a_foe_who_gave_leaves(table):
    played = table(SOLAR)
    beat_in_solar(played, "Bravo")
    assert on_the_board(played) == ["Kessa"]
    assert "out of the story: Bravo" in played.say("add foe Bravo").ruling
    assert on_the_board(played) == ["Kessa", "Bravo"]
    for letter in "ABCDEFGHIJKLMN":
        beat_in_solar(played, f"{letter}oggart")
    assert len(played.state["characters"]) <= BEATEN_FOES


def test_there_is_room_for_more_than_forty_people_threads_and_facts(table):
    game = table(CAIN).game
    for number in range(45):
        assert all(game.say(f"{words} {number}").ok for words in ("person Clerk", "thread: debt", "remember rule"))
