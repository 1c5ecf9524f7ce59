"""From the encoder's state for each token to one vector, without loading the encoder."""

import numpy as np
from numpy.typing import NDArray


def pooled(states: NDArray[np.float32]) -> NDArray[np.float32]:
    """A text's vector, of length 1."""
    mean: NDArray[np.float32] = states.mean(axis=0)
    return mean / np.linalg.norm(mean)


def distinct(states: NDArray[np.float32]) -> NDArray[np.float32]:
    """Each token's state, less most of what it shares with the rest of its text."""
    shared: NDArray[np.float32] = states.mean(axis=0)
    return (states - np.float32(0.7) * shared) * np.float32(1.3)
