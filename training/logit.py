"""The two models that are fitted: a classifier, and a choice among candidates."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from scipy import optimize, sparse

Array = Any
Option = Mapping[tuple[str, str], float]


RIGHT, RIVAL = 2, 1
"""In a table of truths, with a row for each line. Several classes may be right, and one marked 0 does not compete."""


def errors_in(scores: Array, truths: Array) -> Array:
    """The slope of the loss, which is least when the right classes together take the whole share."""
    powers = (np.exp(scores - scores.max(axis=1, keepdims=True)) + np.float32(1e-20)) * (truths > 0)
    right = powers * (truths == RIGHT)
    return np.subtract(*(each / (each.sum(axis=1, keepdims=True) + np.float32(1e-30)) for each in (powers, right)))


def fit_classes(
    grams: Array, vectors: Array, truths: Array, gram_cost: float, vector_cost: float
) -> tuple[Array, Array]:
    """Multinomial logistic regression on sparse and dense inputs. Each cost is the penalty on those squared weights."""
    split = grams.shape[1]
    costs = np.concatenate([np.full(split, gram_cost), np.full(vectors.shape[1], vector_cost)]).astype(np.float32)[
        :, None
    ]
    transposed = grams.T.tocsr()
    weights = np.zeros((len(costs), truths.shape[1]), np.float32)
    # Nesterov's method, with each weight's step scaled to how often its input occurs.
    spread = np.concatenate([np.asarray(transposed.sum(axis=1)).ravel() * 3, (vectors**2).sum(axis=0) * 8])
    step, speed = (1 / (spread[:, None] * 0.25 + costs)).astype(np.float32), np.zeros_like(weights)
    for _ in range(120):
        ahead = weights + 0.95 * speed
        error = errors_in(grams @ ahead[:split] + vectors @ ahead[split:], truths)
        speed = 0.95 * speed - step * (np.vstack([transposed @ error, vectors.T @ error]) + costs * ahead)
        weights += speed
    return weights[:split], weights[split:]


class Choices:
    """Groups of options, of which some are right. Fitting raises the share that the right ones get together."""

    def __init__(self, groups: Sequence[tuple[Sequence[Option], set[int]]]) -> None:
        self.names: dict[tuple[str, str], int] = {}
        columns, values, ends = [], [], [0]
        for options, _ in groups:
            for option in options:
                columns += [self.names.setdefault(name, len(self.names)) for name in option]
                values += option.values()
                ends.append(len(columns))
        self._inputs = sparse.csr_matrix((values, columns, ends), shape=(len(ends) - 1, len(self.names)))
        sizes = [len(options) for options, _ in groups]
        self._group, self._starts = np.repeat(np.arange(len(groups)), sizes), np.cumsum([0, *sizes[:-1]])
        self._right = np.array([at in right for options, right in groups for at in range(len(options))])

    def fit(self, costs: Array, usual: Array) -> dict[str, dict[str, float]]:
        """Weights are drawn towards `usual`."""
        scale = 1 / np.sqrt(costs + np.asarray(self._inputs.power(2).sum(axis=0)).ravel() / 500)

        def loss(scaled: Array) -> tuple[float, Array]:
            weights = usual + scaled * scale
            scores = self._inputs @ weights
            powers = np.exp(scores - np.maximum.reduceat(scores, self._starts)[self._group]) + 1e-300
            whole, right = (np.add.reduceat(each, self._starts) for each in (powers, powers * self._right))
            error = powers / whole[self._group] - powers * self._right / right[self._group]
            value = np.log(whole / right).sum() + (costs * (weights - usual) ** 2).sum() / 2
            return float(value), (self._inputs.T @ error + costs * (weights - usual)) * scale

        found = optimize.minimize(loss, np.zeros(len(usual)), jac=True, method="L-BFGS-B", options={"maxiter": 150})
        fitted: dict[str, dict[str, float]] = {}
        for (family, name), weight in sorted(zip(self.names, (usual + found.x * scale).round(2).tolist(), strict=True)):
            if abs(weight) >= 0.02:
                fitted.setdefault(family, {})[name] = weight
        return fitted
