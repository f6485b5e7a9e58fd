"""Builds ONNX graphs from a checkpoint's tensors, so that no model needs PyTorch."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from onnx import TensorProto, helper

FUSED = "com.microsoft"  # the domain of ONNX Runtime's own operators
Shapes = Mapping[str, Sequence[str | int]]  # of a graph's inputs, by their names


def session_options(threads: int = 1) -> Any:
    """One thread by default, since the language model needs the cores."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.inter_op_num_threads = threads, 1
    options.enable_cpu_mem_arena = False
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return options


class GraphBuilder:
    def __init__(self) -> None:
        self._nodes: list[Any] = []
        self._constants: dict[str, np.ndarray] = {}

    def add(self, operator: str, *inputs: str | np.ndarray, domain: str = "", **fixed: Any) -> str:
        """Adds a node, and names its output."""
        names = [one if isinstance(one, str) else self._constant(one) for one in inputs]
        output = f"state{len(self._nodes)}"
        self._nodes.append(helper.make_node(operator, names, [output], domain=domain, **fixed))
        return output

    def _constant(self, values: np.ndarray) -> str:
        name = f"constant{len(self._constants)}"
        self._constants[name] = np.ascontiguousarray(values)
        return name

    def session(self, inputs: Shapes, outputs: Sequence[str]) -> Any:
        # The weights are handed over beside the model, which spares serialising them.
        places = {name: {"location": name} for name in self._constants}
        values = list(map(onnxruntime.OrtValue.ortvalue_from_numpy, self._constants.values()))
        options = session_options()
        options.add_external_initializers(list(self._constants), values)
        model = self._model(inputs, outputs, places)
        return onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])

    def save(self, path: Path, inputs: Shapes, outputs: Sequence[str]) -> None:
        """The weights go into a file beside it."""
        weights, places = path.with_suffix(".weights"), {}
        with weights.open("wb") as file:
            for name, one in self._constants.items():
                offset = file.seek(-file.tell() % 64, 1)  # aligned, so that it can be mapped
                length = file.write(one.tobytes())
                places[name] = {"location": weights.name, "offset": offset, "length": length}
        path.write_bytes(self._model(inputs, outputs, places))

    def _model(
        self, inputs: Shapes, outputs: Sequence[str], places: Mapping[str, Mapping[str, object]]
    ) -> bytes:
        declared = [
            TensorProto(
                name=name,
                data_type=helper.np_dtype_to_tensor_dtype(one.dtype),
                dims=one.shape,
                data_location=TensorProto.EXTERNAL,
                external_data=[{"key": k, "value": str(v)} for k, v in places[name].items()],
            )
            for name, one in self._constants.items()
        ]
        given = [helper.make_tensor_value_info(n, TensorProto.FLOAT, inputs[n]) for n in inputs]
        made = [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in outputs]
        graph = helper.make_graph(self._nodes, "model", given, made, declared)
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid(FUSED, 1)]
        return bytes(
            helper.make_model(graph, opset_imports=opsets, ir_version=8).SerializeToString()
        )
