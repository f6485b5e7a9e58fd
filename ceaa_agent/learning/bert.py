"""Runs a BERT encoder from a safetensors file, as a graph of ONNX Runtime's fused operators."""

import json
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from safetensors import safe_open
from safetensors.numpy import load_file

from ceaa_agent.learning.layers import Tensors, layer_norm
from ceaa_agent.learning.onnx_graph import FUSED, GraphBuilder
from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.language_model import Vectors

_UP, _DOWN = ".lora_B.default.weight", ".lora_A.default.weight"

Updates = Mapping[str, tuple[Vectors, Vectors]]  # by a linear layer: two factors to add to it


def read_update(path: Path) -> tuple[Updates, dict[str, Vectors]]:
    """What a trainer wrote: the low-rank update of an encoder, and the heads on it."""
    tensors = {name: one.astype(np.float32) for name, one in load_file(path).items()}
    layers = [name.removesuffix(_UP) for name in tensors if name.endswith(_UP)]
    updates = {
        name.removeprefix("encoder."): (tensors.pop(name + _UP), tensors.pop(name + _DOWN))
        for name in layers
    }
    return updates, tensors


class Bert:
    def __init__(
        self, weights: Path, updates: Updates | None = None, *, int8: bool = False
    ) -> None:
        """`int8` is about twice as fast, and takes a quarter of the memory."""
        config = json.loads(weights.with_name("config.json").read_text("utf-8"))
        if (kind := config.get("model_type")) not in ("bert", "roberta"):
            raise BadInput(
                f"{weights.parent}: only BERT encoders run from safetensors; add an ONNX file."
            )
        # Word vectors are most of a multilingual model, so they stay on disk.
        self._file = safe_open(weights, "np")
        keys = {key.removeprefix(f"{kind}."): key for key in self._file.keys()}  # noqa: SIM118
        self._words = self._file.get_slice(keys.pop("embeddings.word_embeddings.weight"))
        with safe_open(weights, "np") as file:  # a mapping of its own, whose pages go with it
            tensors = {
                name: file.get_tensor(key).astype(np.float32, copy=False)
                for name, key in keys.items()
            }
        self._first_position = config["pad_token_id"] + 1 if kind == "roberta" else 0
        for name, (up, down) in (updates or {}).items():
            tensors[f"{name}.weight"] += up @ down
        self._embeddings = {key: one for key, one in tensors.items() if "embeddings" in key}
        self._session = _Graph(tensors, config, int8).session()

    def __call__(self, tokens: list[int], added: Vectors | float = 0.0) -> list[Vectors]:
        """The states of each layer. `added` is added to the tokens' embeddings."""
        tensors = self._embeddings
        state = np.concatenate([self._words[token : token + 1] for token in tokens]) + added
        positions = tensors["embeddings.position_embeddings.weight"][self._first_position :]
        state = state + positions[: len(tokens)]
        state += tensors["embeddings.token_type_embeddings.weight"][0]
        embedded = layer_norm(tensors, "embeddings.LayerNorm", state)
        return [batch[0] for batch in self._session.run(None, {"embedded": embedded[None]})]


class _Graph:
    """The layers after the embeddings. Each method adds nodes, and names their output."""

    def __init__(self, tensors: Tensors, config: Mapping[str, Any], int8: bool) -> None:
        self._tensors, self._config, self._int8 = tensors, config, int8
        self._graph = GraphBuilder()
        self._add = partial(self._graph.add, domain=FUSED)

    def session(self) -> Any:
        states = ["embedded"]
        for index in range(self._config["num_hidden_layers"]):
            states.append(self._layer(f"encoder.layer.{index}", states[-1]))
        return self._graph.session(
            {"embedded": [1, "tokens", self._config["hidden_size"]]}, states[1:]
        )

    def _layer(self, name: str, state: str) -> str:
        parts = [f"{name}.attention.self.{part}" for part in ("query", "key", "value")]
        biases = np.concatenate([self._tensors[f"{part}.bias"] for part in parts])
        heads = self._config["num_attention_heads"]
        products = [self._product(part, state) for part in parts]
        attended = self._add("MultiHeadAttention", *products, biases, num_heads=heads)
        state = self._residual(f"{name}.attention.output", attended, state)
        inner = self._product(f"{name}.intermediate.dense", state)
        inner = self._add("BiasGelu", inner, self._tensors[f"{name}.intermediate.dense.bias"])
        return self._residual(f"{name}.output", inner, state)

    def _residual(self, name: str, change: str, state: str) -> str:
        keys = ("LayerNorm.weight", "LayerNorm.bias", "dense.bias")
        return self._add(
            "SkipLayerNormalization",
            self._product(f"{name}.dense", change),
            state,
            *(self._tensors[f"{name}.{key}"] for key in keys),
            epsilon=self._config["layer_norm_eps"],
        )

    def _product(self, name: str, state: str) -> str:
        weights = self._tensors[f"{name}.weight"]
        if not self._int8:
            return self._graph.add("MatMul", state, weights.T)
        # Seven bits, since a processor without VNNI would overflow on eight.
        scales = np.abs(weights).max(1) / 63 + 1e-12
        rounded = np.rint(weights / scales[:, None]).astype(np.int8)
        return self._add("DynamicQuantizeMatMul", state, rounded.T, scales)
