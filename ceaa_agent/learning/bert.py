"""BERT's forward pass in NumPy, for weights in a safetensors file."""

import json
from collections.abc import Mapping
from pathlib import Path

import numpy as np

from ceaa_agent.model.errors import BadInput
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


class Bert:
    def __init__(self, weights: Path, updates: Mapping[str, tuple[Vectors, Vectors]] = {}) -> None:
        """`updates` has, by a linear layer's name, two factors whose product is added to it."""
        from safetensors import safe_open

        self._config = json.loads(weights.with_name("config.json").read_text("utf-8"))
        if self._config.get("model_type") != "bert":
            raise BadInput(
                f"{weights.parent}: only BERT encoders run from safetensors; add an ONNX file."
            )
        self._file = safe_open(weights, "np")
        # Word vectors are most of a multilingual model, so they stay on disk.
        self._words = self._file.get_slice("embeddings.word_embeddings.weight")
        keys = [key for key in self._file.keys() if "word_embeddings" not in key]  # noqa: SIM118
        self._tensors: dict[str, Vectors] = {key: self._file.get_tensor(key) for key in keys}
        for name, (up, down) in updates.items():
            self._tensors[f"{name}.weight"] += up @ down

    def __call__(self, tokens: list[int], added: Vectors | float = 0.0) -> list[Vectors]:
        """The states of each layer. `added` is added to the tokens' embeddings."""
        tensors = self._tensors
        state = np.concatenate([self._words[token : token + 1] for token in tokens]) + added
        state += tensors["embeddings.position_embeddings.weight"][: len(tokens)]
        state += tensors["embeddings.token_type_embeddings.weight"][0]
        state, layers = layer_norm(tensors, "embeddings.LayerNorm", state), []
        for index in range(self._config["num_hidden_layers"]):
            layer = f"encoder.layer.{index}"
            attended = dense(tensors, f"{layer}.attention.output.dense", self._attend(layer, state))
            state = layer_norm(tensors, f"{layer}.attention.output.LayerNorm", state + attended)
            inner = gelu(dense(tensors, f"{layer}.intermediate.dense", state))
            state = state + dense(tensors, f"{layer}.output.dense", inner)
            layers.append(state := layer_norm(tensors, f"{layer}.output.LayerNorm", state))
        return layers

    def _attend(self, layer: str, state: Vectors) -> Vectors:
        shape = (len(state), self._config["num_attention_heads"], -1)
        query, key, value = (
            dense(self._tensors, f"{layer}.attention.self.{part}", state)
            .reshape(shape)
            .swapaxes(0, 1)
            for part in ("query", "key", "value")
        )
        scores = query @ key.swapaxes(1, 2) / query.shape[2] ** 0.5
        weights = np.exp(scores - scores.max(2, keepdims=True))
        mixed: Vectors = weights / weights.sum(2, keepdims=True) @ value
        return mixed.swapaxes(0, 1).reshape(state.shape)
