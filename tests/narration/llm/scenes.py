"""Turns to tell, and model-labelled tellings of them."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from companion.content import files
from companion.engine.beats import Actor, Beat, Stage
from companion.narration.llm import sentences
from companion.narration.llm.check import Check
from companion.narration.llm.faults import Cause
from companion.narration.passage import Passage

FOLDER = Path(__file__).parent / "passages"


@dataclass(frozen=True)
class Labelled:
    scene: str
    label: str
    """`faithful`, or the kind of contradiction."""
    text: str


@cache
def scenes() -> dict[str, Passage]:
    data = files.read_bundled(FOLDER / "scenes.yaml")
    people = {name: Actor(name, **sheet) for name, sheet in data["people"].items()}

    def beat(fields):
        named = {role: people[fields[role]] for role in ("actor", "target") if role in fields}
        return Beat(**fields | named | {"others": tuple(people[name] for name in fields.get("others", ()))})

    def passage(scene):
        cast = tuple(people[name] for name in scene["cast"])
        stage = Stage(place=scene["place"], cast=cast, arena=scene.get("arena", "fight"))
        return Passage(tuple(map(beat, scene["beats"])), stage, you=scene.get("you"))

    return {name: passage(scene) for name, scene in data["scenes"].items()}


def labelled(name: str) -> list[Labelled]:
    """The file's passages are listed by scene, each as `label: text`."""
    data = files.read_bundled(FOLDER / f"{name}.yaml")
    return [Labelled(scene, *each.popitem()) for scene, tellings in data.items() for each in map(dict, tellings)]


def objection(prose: Labelled) -> tuple[str, Cause] | None:
    """The first sentence that the check stops, and why."""
    check = Check(scenes()[prose.scene])
    whole, rest = sentences.split(sentences.plain(prose.text))
    return next(((each, cause) for each in filter(None, [*whole, rest]) if (cause := check.objection(each))), None)
