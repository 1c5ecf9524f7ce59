import pytest

from companion.content.files import merged

SCENARIO = {
    "system": "solar",
    "characters": {
        "Kessa": {
            "pools": {"vigor": 4, "instinct": 4},
            "abilities": {"endure": 1, "react": 2, "dueling": 2, "taunt": 1},
        },
        "Bram": {"abilities": {"resist": 2, "first aid": 2, "brawling": 1}},
        "Tam": {"abilities": {"aim": 1}},
    },
    "foes": {"Varn": {"abilities": {"endure": 2, "brawling": 2, "deceit": 1}}, "Hild": {"abilities": {"dueling": 1}}},
}


@pytest.fixture
def scene(table):
    """Three players' characters and two foes. A name changes that sheet, and any other key is a house rule."""

    def start(mode="gm", dice="ask", seed=1, **changes):
        parts = ("characters", "foes")
        sheets = {part: {name: changes.pop(name) for name in SCENARIO[part] if name in changes} for part in parts}
        played = table(merged(SCENARIO, sheets) | {"house_rules": changes}, mode, dice, seed)
        played.harm = lambda name: {int(box): pool for box, pool in played.state["characters"][name]["harm"].items()}
        played.pool = lambda name, pool: played.state["characters"][name]["pools"][pool]
        played.dice = lambda: {each.who: each.count for each in played.asked if each.about == "check"}
        return played

    return start


@pytest.fixture
def pain(scene):
    """Kessa against Varn, after a tied contest. `round` declares for both and gives their levels."""

    def start(**changes):
        played = scene(**changes)
        played.say("Kessa contests Varn with dueling against brawling", Kessa="level 2", Varn="level 2")
        played.say("Kessa brings down the pain")

        def play_round(hers, her_level, his, his_level, **answers):
            played.say(f"Kessa {hers}")
            return played.say(f"Varn {his}", Kessa=f"level {her_level}", Varn=f"level {his_level}", **answers)

        played.round = play_round
        return played

    return start
