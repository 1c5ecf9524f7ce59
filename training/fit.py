"""Fit the reader to training/lines and training/scenes: `make fit`. It writes companion/language/ranking/fitted/."""

import json
import os
import tempfile
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from scipy import sparse

from companion.language.encoding import source_for
from companion.language.ranking import kinds, scoring
from companion.language.ranking.encoder import Encoder
from companion.language.ranking.evidence import Witness
from companion.language.ranking.kinds import Classifier
from companion.language.ranking.pooling import pooled
from training.labels import (
    EVENINGS,
    FOLDS,
    SCENES,
    Labelled,
    fold_of,
    request_lines,
    scene_lines,
    truths_of,
    written_lines,
)
from training.logit import Choices, fit_classes
from training.signs import fit_signs
from training.situations import Example, examples, unanswered
from training.stops import evening

_LINEAR_VOTE, _SIGNS_VOTE = 0.5, 0.5
_LEAST_SEEN = 3


def fit_classifier(lines: Sequence[Labelled], encoder: Encoder | None, states: dict[str, Any]) -> Classifier:
    found = [each.shape.grams() for each in lines]
    counts = Counter(gram for grams in found for gram in grams)
    index = {gram: at for at, gram in enumerate(sorted(gram for gram, count in counts.items() if count >= _LEAST_SEEN))}
    cells = [(row, index[gram]) for row, grams in enumerate(found) for gram in grams if gram in index]
    grams = sparse.csr_matrix(
        (np.ones(len(cells), np.float32), tuple(zip(*cells, strict=True))), (len(lines), len(index))
    )
    tokens = [states[each.shape.text] for each in lines] if encoder else []
    dense = np.array(list(map(pooled, tokens))) if encoder else np.zeros((len(lines), 0), np.float32)
    names, truths = truths_of(lines)
    truths, blocks = [each for each in truths if each.size], []
    for truth in truths:
        rows = np.flatnonzero(truth.any(axis=1))
        used = np.flatnonzero(grams[rows].getnnz(axis=0) >= _LEAST_SEEN)
        weights = np.zeros((len(index), truth.shape[1]), np.float32)
        weights[used], by_vector = fit_classes(
            grams[rows][:, used], dense[rows], truth[rows], 1.0 if encoder else 0.3, 0.05
        )
        blocks.append((weights, by_vector))
    by_gram, by_vector = (np.hstack(each) for each in zip(*blocks, strict=True))
    signs = by_sign = np.zeros((0, 0), np.float32)
    if encoder:
        signs, by_sign, also_by_vector = fit_signs(tokens, truths)
        by_gram, by_sign = _LINEAR_VOTE * by_gram, _SIGNS_VOTE * by_sign
        by_vector = _LINEAR_VOTE * by_vector + _SIGNS_VOTE * also_by_vector
    rounded = np.round(by_gram * kinds.STEPS).clip(-127, 127).astype(np.int8)
    return Classifier(index, *names, rounded, by_vector, by_sign, signs)


def choices(scenes: Sequence[Example], classifiers: Sequence[Classifier], encoder: Encoder | None) -> Choices:
    """Each line is judged by a classifier that has not seen its world, as a new line will be."""
    groups: list[Any] = []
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
    return Choices(groups)


def fit_weights(table: Choices) -> dict[str, dict[str, float]]:
    """What all families share is held loosely, and what is a family's own, tightly."""
    loose = [family == scoring.ALL or (family == scoring.SKILL and " " not in name) for family, name in table.names]
    usual = np.array([1.5 * (name == (scoring.ALL, "kind")) for name in table.names])
    return table.fit(np.where(loose, 0.3, 2.0), usual)


def fit(scenes: Sequence[Example], encoder: Encoder | None) -> None:
    lines = [*written_lines(), *scene_lines(scenes)]
    states = {text: encoder.states(text) for text in {each.shape.text for each in lines}} if encoder else {}
    apart = [fit_classifier([each for each in lines if each.fold != fold], encoder, states) for fold in range(FOLDS)]
    weights = fit_weights(choices([*scenes, *unanswered(scenes)], apart, encoder))
    save(fit_classifier(lines, encoder, states), kinds.file_for(bool(encoder)))
    rows = (f"{json.dumps(family)}: {json.dumps(each)}" for family, each in weights.items())
    scoring.file_for(bool(encoder)).write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8")


def fit_requests(scenes: Sequence[Example], encoder: Encoder) -> None:
    lines = [*request_lines(scenes)]
    states = {each.shape.text: encoder.states(each.shape.text) for each in lines}
    save(fit_classifier(lines, encoder, states), kinds.REQUESTS)


def save(whole: Classifier, file: Path) -> None:
    np.savez_compressed(
        file,
        grams=np.frombuffer("\n".join(whole.grams).encode(), np.uint8),
        kinds=whole.kinds,
        manners=whole.manners,
        abilities=whole.abilities,
        by_gram=whole.by_gram,
        by_vector=whole.by_vector.astype(np.float16),
        by_sign=whole.by_sign.astype(np.float16),
        signs=whole.signs.astype(np.float16),
    )


def main() -> None:
    source = source_for("auto")
    if trouble := source.wait():
        raise SystemExit(trouble)
    with tempfile.TemporaryDirectory() as home:
        os.environ["COMPANION_HOME"] = home
        scenes = [each for file in SCENES for each in examples(file) if each.right]
        scenes += [each for file in EVENINGS for each in evening(file) if each.right]
    for encoder in (source.get(), None):
        fit(scenes, encoder)
    fit_requests(scenes, source.get())
    print(f"Fitted to {len(scenes)} lines of scenes and {len(list(written_lines()))} single lines.")


if __name__ == "__main__":
    main()
