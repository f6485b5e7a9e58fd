"""The layers of the parser's heads, in NumPy."""

from collections.abc import Mapping

import numpy as np

from ceaa_agent.model.language_model import Vectors

Tensors = Mapping[str, Vectors]


def dense(tensors: Tensors, name: str, state: Vectors) -> Vectors:
    # With few rows, BLAS is much faster when the weights stand on the left.
    return (tensors[f"{name}.weight"] @ state.T).T + tensors[f"{name}.bias"]


def layer_norm(tensors: Tensors, name: str, state: Vectors, epsilon: float = 1e-12) -> Vectors:
    centred = state - state.mean(1, keepdims=True)
    scaled: Vectors = centred / np.sqrt((centred * centred).mean(1, keepdims=True) + epsilon)
    return scaled * tensors[f"{name}.weight"] + tensors[f"{name}.bias"]


def gelu(state: Vectors) -> Vectors:
    return 0.5 * state * (1 + np.tanh(0.79788456 * state * (1 + 0.044715 * state * state)))
