"""What the classifier learns from: single lines with their labels, and the lines of scenes with what was right."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import numpy as np

from companion.language.ranking.evidence import shape_of
from companion.language.ranking.kinds import NOUNS, PEOPLE, Shape
from training.logit import RIGHT, RIVAL
from training.situations import Example

HERE = Path(__file__).parent
SCENES = sorted(HERE.glob("scenes/*.yaml"))
EVENINGS = sorted(HERE.glob("evenings/*.yaml"))
FOLDS = 3
_MARKED = re.compile(r"\[([pltcfg]):([^\]]+)\]")
_MARKS = {"p": "person", "l": "place", "t": "thing", "c": "player", "f": "foe", "g": "tag"}
_RESOLVED = 0.75
"""How often a name in a line is taken to have been recognised."""
_LEAST_LINES = 15
"""For an ability to be learned."""

Labels = frozenset[str]


class Labelled(NamedTuple):
    """Any one of each set of labels would be right. An empty set teaches nothing."""

    shape: Shape
    kinds: Labels
    manners: Labels
    abilities: Labels
    sheet: Labels = frozenset()
    """The abilities that there were to choose from, if not all."""
    fold: int = -1


def fold_of(example: Example) -> int:
    """The lines of one world stay together."""
    return example.world % FOLDS


def written_lines(folder: str = "lines") -> Iterator[Labelled]:
    """An ability's name is a line too, so that a name that was never seen is placed among its kin."""
    chance, manners = Random(1), defaultdict[str, Counter[str]](Counter)
    for file in sorted(HERE.glob(f"{folder}/*.txt")):
        for label, _, text in (line.partition(" | ") for line in file.read_text(encoding="utf-8").splitlines()):
            if text and not label.startswith("#"):
                seen = {found[0]: found[1] == "c" or chance.random() < _RESOLVED for found in _MARKED.finditer(text)}
                label, _, ability = label.partition(" @")
                kind, *manner = label.split()
                manners[ability].update(manner)
                shape = Shape(_masked(text, PEOPLE, seen), _masked(text, NOUNS, seen))
                yield Labelled(shape, frozenset([kind]), frozenset(manner), frozenset([ability]) - {""})
    for ability in sorted(manners.keys() - {""}):
        usual = frozenset([manners[ability].most_common(1)[0][0]])
        yield from [Labelled(Shape(ability, ability), frozenset(), usual, frozenset([ability]))] * 2


def _masked(text: str, standing_in: dict[str, str], seen: dict[str, bool]) -> str:
    return _MARKED.sub(lambda found: standing_in.get(_MARKS[found[1]], found[2]) if seen[found[0]] else found[2], text)


def scene_lines(scenes: Sequence[Example]) -> Iterator[Labelled]:
    for example in scenes:
        right = [example.candidates[at] for at in example.right]
        kinds = {kind for each in right for kind in (each.kinds if each.skills else each.kinds[:1])}
        kinds = kinds - {"study"} if right[0].family == "approach" else kinds
        kinds = (kinds if "?" in example.scan.line else kinds - {"wonder"}) or kinds
        skills = frozenset().union(*example.right.values()) - {""}
        listed = example.scan.clause.vocabulary.lexicon.manners
        manners = frozenset(each for skill in skills for each in listed[skill]) if skills <= listed.keys() else ()
        sheet = frozenset(skill for each in example.candidates for skill, rank in each.skills.items() if rank >= 0)
        yield Labelled(shape_of(example.scan), frozenset(kinds), frozenset(manners), skills, sheet, fold_of(example))


def request_lines(scenes: Sequence[Example]) -> Iterator[Labelled]:
    """Whatever a GM says in a scene asks for no prompt, and nor does a sample of the single lines."""
    yield from written_lines("requests")
    plays = (shape_of(each.scan) for each in scenes if each.scan.situation.private)
    others = (each.shape for each in islice(written_lines(), 0, None, 12))
    yield from (Labelled(shape, frozenset(["none"]), frozenset(), frozenset()) for shape in (*plays, *others))


def truths_of(lines: Sequence[Labelled]) -> tuple[list[list[str]], list[Any]]:
    """The names of the kinds, manners and abilities, and a table of truths for each."""
    counts = Counter(ability for line in lines for ability in line.abilities)
    written = frozenset(ability for line in lines if not line.sheet for ability in line.abilities)
    names = [sorted(set().union(*(line[group] for line in lines))) for group in (1, 2)]
    names.append(sorted(name for name, count in counts.items() if count >= _LEAST_LINES))
    truths = []
    for group, classes in enumerate(names, 1):
        index, truth = {name: at for at, name in enumerate(classes)}, np.zeros((len(lines), len(classes)), np.int8)
        for row, line in enumerate(lines):
            if right := [index[name] for name in line[group] if name in index]:
                rivals = (line.sheet or written) if classes is names[-1] else classes
                truth[row, [index[name] for name in rivals if name in index]] = RIVAL
                truth[row, right] = RIGHT
        truths.append(truth)
    return names, truths
