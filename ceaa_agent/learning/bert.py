"""Runs a BERT encoder from a safetensors file, as a graph of ONNX Runtime's fused operators."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from onnx import TensorProto, helper
from safetensors import safe_open

from ceaa_agent.learning.layers import Tensors, layer_norm
from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.language_model import Vectors

_FUSED = "com.microsoft"


def session_options() -> Any:
    """One thread, since the language model needs the cores."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.enable_cpu_mem_arena = False
    return options


class Bert:
    def __init__(self, weights: Path, updates: Mapping[str, tuple[Vectors, Vectors]] = {}) -> None:
        """`updates` has, by a linear layer's name, two factors whose product is added to it."""
        config = json.loads(weights.with_name("config.json").read_text("utf-8"))
        if config.get("model_type") != "bert":
            raise BadInput(
                f"{weights.parent}: only BERT encoders run from safetensors; add an ONNX file."
            )
        self._file = file = safe_open(weights, "np")
        # Word vectors are most of a multilingual model, so they stay on disk.
        self._words = file.get_slice("embeddings.word_embeddings.weight")
        keys = [key for key in file.keys() if "word_embeddings" not in key]  # noqa: SIM118
        tensors = {key: file.get_tensor(key).astype(np.float32, copy=False) for key in keys}
        for name, (up, down) in updates.items():
            tensors[f"{name}.weight"] += up @ down
        self._embeddings = {key: one for key, one in tensors.items() if "embeddings" in key}
        self._session = _Graph(tensors, config).session()

    def __call__(self, tokens: list[int], added: Vectors | float = 0.0) -> list[Vectors]:
        """The states of each layer. `added` is added to the tokens' embeddings."""
        tensors = self._embeddings
        state = np.concatenate([self._words[token : token + 1] for token in tokens]) + added
        state = state + tensors["embeddings.position_embeddings.weight"][: len(tokens)]
        state += tensors["embeddings.token_type_embeddings.weight"][0]
        embedded = layer_norm(tensors, "embeddings.LayerNorm", state)
        return [batch[0] for batch in self._session.run(None, {"embedded": embedded[None]})]


class _Graph:
    """The layers after the embeddings. Each method adds nodes, and names their output."""

    def __init__(self, tensors: Tensors, config: Mapping[str, Any]) -> None:
        self._tensors, self._config = tensors, config
        self._nodes: list[Any] = []
        self._constants: dict[str, Vectors] = {}

    def session(self) -> Any:
        states = ["embedded"]
        for index in range(self._config["num_hidden_layers"]):
            states.append(self._layer(f"encoder.layer.{index}", states[-1]))
        shape: list[str | int] = [1, "tokens", self._config["hidden_size"]]
        ends = [helper.make_tensor_value_info(one, TensorProto.FLOAT, shape) for one in states]
        # The weights are handed over beside the model, which spares serialising them.
        declared = [
            TensorProto(
                name=name,
                data_type=TensorProto.FLOAT,
                dims=one.shape,
                data_location=TensorProto.EXTERNAL,
                external_data=[{"key": "location", "value": name}],
            )
            for name, one in self._constants.items()
        ]
        graph = helper.make_graph(self._nodes, "bert", ends[:1], ends[1:], declared)
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid(_FUSED, 1)]
        model = helper.make_model(graph, opset_imports=opsets, ir_version=8)
        values = list(map(onnxruntime.OrtValue.ortvalue_from_numpy, self._constants.values()))
        options = session_options()
        options.add_external_initializers(list(self._constants), values)
        return onnxruntime.InferenceSession(
            model.SerializeToString(), options, ["CPUExecutionProvider"]
        )

    def _layer(self, name: str, state: str) -> str:
        parts = [f"{name}.attention.self.{part}" for part in ("query", "key", "value")]
        weights = np.concatenate([self._tensors[f"{part}.weight"] for part in parts]).T
        biases = np.concatenate([self._tensors[f"{part}.bias"] for part in parts])
        heads = self._config["num_attention_heads"]
        attended = self._add("Attention", state, weights, biases, num_heads=heads)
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
        return self._add("MatMul", state, self._tensors[f"{name}.weight"].T, domain="")

    def _add(
        self, operator: str, *inputs: str | Vectors, domain: str = _FUSED, **fixed: Any
    ) -> str:
        names = [one if isinstance(one, str) else self._constant(one) for one in inputs]
        output = f"state{len(self._nodes)}"
        self._nodes.append(helper.make_node(operator, names, [output], domain=domain, **fixed))
        return output

    def _constant(self, values: Vectors) -> str:
        name = f"constant{len(self._constants)}"
        self._constants[name] = np.ascontiguousarray(values)
        return name
