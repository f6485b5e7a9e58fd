"""A forward pass that halts at the last layer that is wanted."""

import ctypes
from collections.abc import Callable, Sequence
from typing import Any

import llama_cpp
import numpy as np
from llama_cpp._ggml import libggml

from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.language_model import Vectors

libggml.ggml_get_name.argtypes = [ctypes.c_void_p]
libggml.ggml_get_name.restype = ctypes.c_char_p
libggml.ggml_nbytes.argtypes = [ctypes.c_void_p]
libggml.ggml_nbytes.restype = ctypes.c_size_t
libggml.ggml_backend_tensor_get.argtypes = [ctypes.c_void_p] * 2 + [ctypes.c_size_t] * 2
libggml.ggml_backend_tensor_get.restype = None


class HaltingPass:
    def __init__(self, width: int) -> None:
        self.observer = llama_cpp.ggml_backend_sched_eval_callback(self._observe)
        self._width = width
        self._wanted: dict[bytes, int] = {}
        self._states: dict[int, Vectors] = {}

    def read(self, evaluate: Callable[[], None], layers: Sequence[int]) -> dict[int, Vectors]:
        """Each layer's output, with a row for each token of the batch.

        `evaluate` runs a context that has `observer`.
        """
        self._wanted, self._states = {f"l_out-{n}".encode(): n for n in layers}, {}
        try:
            evaluate()
        finally:
            self._wanted = {}
        if any(layer not in self._states for layer in layers):
            raise BadInput("This model's architecture does not expose its layers to a probe.")
        return self._states

    def _observe(self, tensor: int, asking: bool, _data: Any) -> bool:
        """Returning false for a tensor that has been computed ends the pass."""
        name = libggml.ggml_get_name(tensor)
        if asking:
            return name in self._wanted
        state = np.empty(libggml.ggml_nbytes(tensor) // 4, np.float32)
        libggml.ggml_backend_tensor_get(tensor, state.ctypes.data, 0, state.nbytes)
        self._states[self._wanted.pop(name)] = state.reshape(-1, self._width)
        return bool(self._wanted)
