import pytest

from companion.content.files import merged

SCENARIO = {
    "system": "cain",
    "place": "the bell tower",
    "characters": {
        "Mara": {"skills": {"force": 2, "coordination": 3, "covert": 0}},
        "Oren": {"skills": {"investigation": 2, "conditioning": 2, "force": 0}},
        "Ines": {"skills": {"surveillance": 2}},
    },
    "foes": {"Cultists": {"size": "horde"}, "Bellringer": {"kind": "anomaly", "in_palace": True}},
}


@pytest.fixture
def scene(table):
    """Three executioners and two foes, with no conflict yet. A character's or foe's name changes their sheet."""

    def start(mode="gm", dice="ask", seed=1, **changes):
        sheets = {
            part: {name: changes.pop(name) for name in SCENARIO[part] if name in changes}
            for part in ("characters", "foes")
        }
        played = table(merged(merged(SCENARIO, sheets), changes), mode, dice, seed)
        played.of = lambda name, *keys: _values(played.state["characters"][name], keys)
        played.marks = lambda name: played.state["tags"][name]["marked"]
        return played

    return start


@pytest.fixture
def fight(scene):
    def start(against="Cultists", **changes):
        return scene(conflict={"against": [against], **changes.pop("conflict", {})}, **changes)

    return start


def _values(sheet, keys):
    return sheet[keys[0]] if len(keys) == 1 else tuple(sheet[key] for key in keys)
