"""Fitting the half of the classifier that looks at each token: one layer, its strongest response, and then a vote."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from companion.language.ranking.pooling import distinct, pooled
from training.logit import errors_in

Array = Any

_SIGNS, _EPOCHS, _BATCH = 384, 8, 96
_RATE, _DECAY, _DROPPED = 3e-3, 0.2, 0.4
_VECTOR_SCALE = 4


def fit_signs(states: Sequence[Array], truths: Sequence[Array]) -> tuple[Array, Array, Array]:
    """The classifier's `signs`, `by_sign` and `by_vector`. There is a table of `truths` for each group of classes."""
    chance, size = np.random.default_rng(0), states[0].shape[1]
    order = sorted(range(len(states)), key=lambda at: len(states[at]) + 3 * chance.random())
    batches = [order[at : at + _BATCH] for at in range(0, len(order), _BATCH)]
    vectors = _VECTOR_SCALE * np.array([pooled(each) for each in states])
    signs = np.vstack([chance.normal(size=(size, _SIGNS)) / 20, np.zeros(_SIGNS)]).astype(np.float32)
    votes = np.zeros((_SIGNS + size, sum(each.shape[1] for each in truths)), np.float32)
    means, squares = ([np.zeros_like(each) for each in (signs, votes)] for _ in range(2))
    turns = np.concatenate([chance.permutation(len(batches)) for _ in range(_EPOCHS)])
    for step, rows in enumerate((batches[turn] for turn in turns), 1):
        longest = max(len(states[at]) for at in rows)
        tokens = np.stack([distinct(states[at])[np.arange(longest) % len(states[at])] for at in rows])
        slopes = _slopes(signs, votes, tokens, vectors[rows], [each[rows] for each in truths], chance)
        rate = _RATE * min(step / 100, 1) * (1 - step / len(turns))
        for weights, slope, mean, square in zip((signs, votes), slopes, means, squares, strict=True):  # AdamW
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope**2 - square)
            weights -= rate * (mean / (np.sqrt(square) + 1e-6) + _DECAY * weights)
    return signs, votes[:_SIGNS], _VECTOR_SCALE * votes[_SIGNS:]


def _slopes(
    signs: Array, votes: Array, tokens: Array, vectors: Array, truths: Sequence[Array], chance: np.random.Generator
) -> tuple[Array, Array]:
    lines, length, size = tokens.shape
    flat = (tokens * _dropout(chance, (lines, 1, size), _DROPPED / 4)).reshape(-1, size)
    responses = (flat @ signs[:-1]).reshape(lines, length, _SIGNS)
    strongest = responses.argmax(axis=1)[:, None]
    shown = np.maximum(np.take_along_axis(responses, strongest, 1)[:, 0] + signs[-1], 0)
    kept = _dropout(chance, (lines, len(votes)), _DROPPED)
    inputs = np.hstack([shown, vectors]) * kept
    groups = np.split(inputs @ votes, np.cumsum([each.shape[1] for each in truths])[:-1], axis=1)
    error = np.hstack([errors_in(*pair) for pair in zip(groups, truths, strict=True)])
    blame = (error @ votes.T * kept)[:, :_SIGNS] * (shown > 0)
    by_token = np.zeros_like(responses)
    np.put_along_axis(by_token, strongest, blame[:, None], 1)
    return np.vstack([flat.T @ by_token.reshape(-1, _SIGNS), blame.sum(axis=0)]), inputs.T @ error


def _dropout(chance: np.random.Generator, shape: tuple[int, ...], share: float) -> Array:
    return (chance.random(shape, np.float32) > share) / np.float32(1 - share)
