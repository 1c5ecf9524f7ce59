"""Fit the reader to training/lines and training/scenes: `make fit`. It writes companion/language/ranking/fitted/."""

import json
import os
import re
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import numpy as np
from scipy import sparse

from companion.language.encoding import source_for
from companion.language.ranking import kinds, scoring
from companion.language.ranking.encoder import Encoder
from companion.language.ranking.evidence import Witness, shape_of
from companion.language.ranking.kinds import NOUNS, PEOPLE, Classifier, Shape
from companion.language.ranking.pooling import pooled
from training.logit import Choices, fit_classes
from training.signs import fit_signs
from training.situations import Example, examples, unanswered

HERE = Path(__file__).parent
SCENES = sorted(HERE.glob("scenes/*.yaml"))
FOLDS = 4
_MARKED = re.compile(r"\[([pltcfg]):([^\]]+)\]")
_MARKS = {"p": "person", "l": "place", "t": "thing", "c": "player", "f": "foe", "g": "tag"}
_LINEAR_VOTE, _SIGNS_VOTE = 0.35, 0.6
_RESOLVED = 0.75
"""How often a name in a line is taken to have been recognised."""


class Labelled(NamedTuple):
    shape: Shape
    kind: str
    manner: str = ""
    fold: int = -1


def fold_of(example: Example) -> int:
    """A file's lines share a world, so they stay together."""
    return [file.stem for file in SCENES].index(example.source) % FOLDS


def written_lines() -> Iterator[Labelled]:
    chance = Random(1)
    for file in sorted(HERE.glob("lines/*.txt")):
        for label, _, text in (line.partition(" | ") for line in file.read_text(encoding="utf-8").splitlines()):
            if text and not label.startswith("#"):
                seen = {found[0]: found[1] == "c" or chance.random() < _RESOLVED for found in _MARKED.finditer(text)}
                yield Labelled(Shape(_masked(text, PEOPLE, seen), _masked(text, NOUNS, seen)), *label.split())  # type: ignore[arg-type]


def _masked(text: str, standing_in: dict[str, str], seen: dict[str, bool]) -> str:
    return _MARKED.sub(lambda found: standing_in.get(_MARKS[found[1]], found[2]) if seen[found[0]] else found[2], text)


def scene_lines(scenes: Sequence[Example]) -> Iterator[Labelled]:
    """A line of a scene teaches the classifier too, if only one kind is right for it."""
    for example in scenes:
        right = [example.candidates[at] for at in example.right]
        labels = {each.kinds[0] for each in right}
        labels = {"wonder"} if "wonder" in labels and "?" in example.scan.line else labels - {"wonder"}
        labels = labels - {"known"} or labels
        skills = set().union(*example.right.values())
        manners = example.scan.clause.vocabulary.lexicon.manners.get(skills.pop(), []) if len(skills) == 1 else []
        if len(labels) == 1:
            yield Labelled(
                shape_of(example.scan), labels.pop(), manners[0] if len(manners) == 1 else "", fold_of(example)
            )


def fit_classifier(lines: Sequence[Labelled], encoder: Encoder | None, states: dict[str, Any]) -> Classifier:
    found = [each.shape.grams() for each in lines]
    counts = Counter(gram for grams in found for gram in grams)
    index = {gram: at for at, gram in enumerate(sorted(gram for gram, count in counts.items() if count >= 3))}
    cells = [(row, index[gram]) for row, grams in enumerate(found) for gram in grams if gram in index]
    grams = sparse.csr_matrix(
        (np.ones(len(cells), np.float32), tuple(zip(*cells, strict=True))), (len(lines), len(index))
    )
    tokens = [states[each.shape.text] for each in lines] if encoder else []
    dense = np.array(list(map(pooled, tokens))) if encoder else np.zeros((len(lines), 0), np.float32)
    names, blocks, truths = [], [], []
    for labels in ([each.kind for each in lines], [each.manner for each in lines]):
        rows, classes = [at for at, label in enumerate(labels) if label], sorted(set(labels) - {""})
        numbers = np.array([classes.index(labels[at]) for at in rows])
        blocks.append(fit_classes(grams[rows], dense[rows], numbers, len(classes), 1.0 if encoder else 0.3, 0.05))
        names.append(classes)
        truths.append((np.array(labels)[:, None] == np.array(classes)).astype(np.float32))
    by_gram, by_vector = (np.hstack(each) for each in zip(*blocks, strict=True))
    signs = by_sign = np.zeros((0, 0), np.float32)
    if encoder:
        signs, by_sign, also_by_vector = fit_signs(tokens, truths)
        by_gram, by_sign = _LINEAR_VOTE * by_gram, _SIGNS_VOTE * by_sign
        by_vector = _LINEAR_VOTE * by_vector + _SIGNS_VOTE * also_by_vector
    rounded = (np.round(by_gram * 64) / 64).astype(np.float16)
    return Classifier(index, names[0], names[1], rounded, by_vector, by_sign, signs)


def choices(
    scenes: Sequence[Example], classifiers: Sequence[Classifier], encoder: Encoder | None
) -> tuple[Choices, Any]:
    """Each line is judged by a classifier that has not seen its world, as a new line will be."""
    groups: list[Any] = []
    folds = []
    for example in scenes:
        witness = Witness(example.scan, classifiers[fold_of(example)], encoder)
        line, options, weighed = witness.on_line(), [], witness.worth_weighing(example.candidates)
        meant = {at for at, each in enumerate(weighed) if example.candidates.index(each) in example.right}
        for each, evidence in zip(weighed, witness.on_candidates(weighed), strict=True):
            evidence = {name: value for name, value in evidence.items() if value}
            own = {(each.family, name): value for name, value in (*line.items(), *evidence.items())}
            options.append(own | {(scoring.ALL, name): value for name, value in evidence.items()})
        groups += [(options, meant)] * bool(meant)
        at = next(iter(example.right))
        right = {place for place, skill in enumerate(example.candidates[at].skills) if skill in example.right[at]}
        if right and len(example.candidates[at].skills) > 1 and not example.scan.clause.stated_skills:
            by_skill = witness.on_skills(example.candidates[at])
            groups.append(
                ([{(scoring.SKILL, name): value for name, value in each.items()} for each in by_skill], right)
            )
        folds += [fold_of(example)] * (len(groups) - len(folds))
    return Choices(groups), np.array(folds)


def fit_weights(table: Choices, used: Any) -> dict[str, dict[str, float]]:
    """What all families share is held loosely, and what is a family's own, tightly."""
    loose = [family == scoring.ALL or (family == scoring.SKILL and " " not in name) for family, name in table.names]
    usual = np.array([1.5 * (name == (scoring.ALL, "kind")) for name in table.names])
    return table.fit(np.where(loose, 0.05, 0.7), usual, used)


def fit(scenes: Sequence[Example], encoder: Encoder | None) -> tuple[Choices, Any, list[Classifier]]:
    lines = [*written_lines(), *scene_lines(scenes)]
    states = {text: encoder.states(text) for text in {each.shape.text for each in lines}} if encoder else {}
    apart = [fit_classifier([each for each in lines if each.fold != fold], encoder, states) for fold in range(FOLDS)]
    whole, (table, folds) = (
        fit_classifier(lines, encoder, states),
        choices([*scenes, *unanswered(scenes)], apart, encoder),
    )
    kinds.FOLDER.mkdir(exist_ok=True)
    np.savez_compressed(
        kinds.file_for(bool(encoder)),
        grams=np.frombuffer("\n".join(whole.grams).encode(), np.uint8),
        kinds=whole.kinds,
        manners=whole.manners,
        by_gram=whole.by_gram,
        by_vector=whole.by_vector.astype(np.float16),
        by_sign=whole.by_sign.astype(np.float16),
        signs=whole.signs.astype(np.float16),
    )
    weights = fit_weights(table, np.ones(len(folds), bool))
    rows = (f"{json.dumps(family)}: {json.dumps(each)}" for family, each in weights.items())
    scoring.file_for(bool(encoder)).write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8")
    return table, folds, apart


def main() -> None:
    source = source_for("auto")
    if trouble := source.wait():
        raise SystemExit(trouble)
    with tempfile.TemporaryDirectory() as home:
        os.environ["COMPANION_HOME"] = home
        scenes = [each for file in SCENES for each in examples(file) if each.right]
    for encoder in (source.get(), None):
        fit(scenes, encoder)
    print(f"Fitted to {len(scenes)} lines of scenes and {len(list(written_lines()))} single lines.")


if __name__ == "__main__":
    main()
