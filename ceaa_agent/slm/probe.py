"""Reads the hidden state of middle layers, and stops the forward pass there."""

import ctypes
from typing import Any

import llama_cpp
import numpy as np
from llama_cpp._ggml import libggml

from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.language_model import ProbeFrame, Vectors
from ceaa_agent.slm.lane import BATCH, Lane
from ceaa_agent.slm.weights import Weights

CONTEXT_TOKENS = 768
TEXT_TOKENS = 160

libggml.ggml_get_name.argtypes = [ctypes.c_void_p]
libggml.ggml_get_name.restype = ctypes.c_char_p
libggml.ggml_nbytes.argtypes = [ctypes.c_void_p]
libggml.ggml_nbytes.restype = ctypes.c_size_t
libggml.ggml_backend_tensor_get.argtypes = [ctypes.c_void_p] * 2 + [ctypes.c_size_t] * 2
libggml.ggml_backend_tensor_get.restype = None


class Prober:
    """Has a context of its own, because an interrupted pass leaves the upper layers unwritten."""

    def __init__(self, weights: Weights, *, threads: int) -> None:
        self._weights = weights
        self._wanted: list[bytes] = []
        self._states: list[Vectors] = []
        self._observer = llama_cpp.ggml_backend_sched_eval_callback(self._observe)
        self._lane = Lane(weights, size=CONTEXT_TOKENS, threads=threads, observer=self._observer)

    def read(self, frame: ProbeFrame, text: str) -> Vectors:
        """For each layer, the state at the end of the cue and the mean state over the text."""
        prefix = self._weights.opening() + self._weights.tokenize(frame.prefix)
        words, cue = self._weights.tokenize(" " + text), self._weights.tokenize(frame.cue)
        if len(words) > TEXT_TOKENS:  # a request stands at the start or the end of a long text
            words = words[: TEXT_TOKENS // 2] + words[-TEXT_TOKENS // 2 :]
        room = len(prefix) + len(words) + len(cue)
        if room > CONTEXT_TOKENS or len(words) + len(cue) > BATCH:
            raise BadInput(f"The probe's prefix and cue are too long for {CONTEXT_TOKENS} tokens.")
        layers = sorted({self._layer_at(depth) for depth in frame.depths or [1.0]})
        self._wanted = [f"l_out-{layer}".encode() for layer in layers]
        # Another frame's cells may stop at a lower layer, so they cannot be borrowed.
        track = self._lane.resume(f"{layers[-1]} {frame.prefix}", prefix, room=room, borrow=False)
        for start in range(len(track.tokens), len(prefix), BATCH):
            self._lane.evaluate(track, prefix[start : start + BATCH])
        self._states.clear()
        self._lane.evaluate(track, words + cue)
        if len(self._states) != len(self._wanted):
            raise BadInput("This model's architecture does not expose its layers to a probe.")
        return np.concatenate(
            [part for state in self._states for part in (state[-1], state[: len(words)].mean(0))]
        )

    def _layer_at(self, depth: float) -> int:
        # The last layer is left out: it is computed for the last token only.
        return max(0, min(round(depth * self._weights.layers) - 1, self._weights.layers - 2))

    def _observe(self, tensor: int, asking: bool, _data: Any) -> bool:
        name = libggml.ggml_get_name(tensor)
        if asking:
            return name in self._wanted
        state = np.empty(libggml.ggml_nbytes(tensor) // 4, np.float32)
        libggml.ggml_backend_tensor_get(tensor, state.ctypes.data, 0, state.nbytes)
        self._states.append(state.reshape(-1, self._weights.width))
        return bool(name != self._wanted[-1])

    def close(self) -> None:
        self._lane.close()
