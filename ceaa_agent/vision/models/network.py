"""The layers that the vision models share, and the running of a converted one."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import ml_dtypes  # noqa: F401  (teaches NumPy bfloat16)
import numpy as np
import onnxruntime
from PIL import Image
from safetensors import safe_open

from ceaa_agent.learning.linear import Array
from ceaa_agent.learning.onnx_graph import FUSED, GraphBuilder, session_options

BLOCK = 128  # weights that share a scale


class Interrupted(Exception):
    """A pass was given up for a turn."""


class Interruption:
    """Ends the passes that were given it, from any thread."""

    def __init__(self) -> None:
        self.options = onnxruntime.RunOptions()
        self.options.log_severity_level = 4  # it would log each interruption as an error

    def set(self) -> None:
        self.options.terminate = True


class Network:
    def __init__(self, path: Path, threads: int) -> None:
        options = session_options(threads)
        options.enable_mem_pattern = False  # it would hold a buffer for each size of picture
        self._session = onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])

    def __call__(self, inputs: Mapping[str, Array], until: Interruption | None = None) -> Any:
        try:
            return self._session.run(None, inputs, until and until.options)
        except Exception as error:
            if until and until.options.terminate:
                raise Interrupted from error
            raise


def pixels(picture: Image.Image, size: tuple[int, int], mean: Any = 0.5, std: Any = 0.5) -> Array:
    """A batch of one, with the channels first."""
    resized = np.asarray(picture.resize(size, Image.Resampling.BICUBIC), np.float32) / 255
    return np.ascontiguousarray(((resized - mean) / std).transpose(2, 0, 1)[None], np.float32)


class Layers(GraphBuilder):
    """Each method takes the name of a layer in the checkpoint."""

    def __init__(self, checkpoint: Path, *, heads: int, epsilon: float, int8: bool) -> None:
        super().__init__()
        self._file = safe_open(checkpoint / "model.safetensors", "np")
        self._names = set(self._file.keys())
        self._heads, self._epsilon, self._int8 = heads, epsilon, int8

    def has(self, name: str) -> bool:
        return f"{name}.weight" in self._names

    def tensor(self, name: str) -> Array:
        return np.asarray(self._file.get_tensor(name), np.float32)

    def product(self, state: str, weights: Array, bias: Array | None) -> str:
        if not self._int8:
            state = self.add("MatMul", state, weights.T)
        else:
            # In blocks, since a few of these models' activations dwarf the others.
            rows, columns = weights.shape
            blocks = weights.reshape(rows, -1, BLOCK)
            scales = np.abs(blocks).max(2) / 127 + 1e-12
            rounded = (np.rint(blocks / scales[..., None]) + 128).astype(np.uint8)
            sizes = {"K": columns, "N": rows, "bits": 8, "block_size": BLOCK, "accuracy_level": 4}
            state = self.add("MatMulNBits", state, rounded, scales.ravel(), domain=FUSED, **sizes)
        return state if bias is None else self.add("Add", state, bias)

    def linear(self, name: str, state: str) -> str:
        bias = self.tensor(f"{name}.bias") if f"{name}.bias" in self._names else None
        return self.product(state, self.tensor(f"{name}.weight"), bias)

    def norm(self, name: str, state: str) -> str:
        scale, bias = self.tensor(f"{name}.weight"), self.tensor(f"{name}.bias")
        return self.add("LayerNormalization", state, scale, bias, epsilon=self._epsilon)

    def attention(self, name: str, queries: str, keys: str, values: str) -> str:
        parts = zip("qkv", (queries, keys, values), strict=True)
        projected = [self.linear(f"{name}.{letter}_proj", state) for letter, state in parts]
        return self.linear(f"{name}.out_proj", self.attend(*projected))

    def attend(self, *inputs: str | Array) -> str:
        return self.add("MultiHeadAttention", *inputs, domain=FUSED, num_heads=self._heads)

    def tokens(self, maps: str) -> str:
        """From channels, rows and columns to a row for each position."""
        flat = self.add("Reshape", maps, self.integers(0, 0, -1))
        return self.add("Transpose", flat, perm=[0, 2, 1])

    def integers(self, *values: int) -> str:
        """Within the graph, where ONNX Runtime can infer shapes from them."""
        return self.add("Constant", value_ints=values)
