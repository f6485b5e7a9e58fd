"""The sentence encoder: a small BERT, from ONNX or from safetensors."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
import onnxruntime

from ceaa_agent.learning.bert import Bert
from ceaa_agent.learning.onnx_graph import session_options
from ceaa_agent.learning.tokenizing import load_tokenizer
from ceaa_agent.model.language_model import TokenStates, Vectors
from ceaa_agent.slm.catalogue import ENCODERS, encoder_weights

MAX_TOKENS = 128
TOKEN_DEPTHS = (0.3, 0.65)
# English splits into about 1.2 pieces a word, and other languages into two or more.
MAX_PIECES_PER_WORD = 1.9


class SentenceEncoder:
    def __init__(self, name: str) -> None:
        folder, weights = encoder_weights(name)
        self.identity = f"{ENCODERS.get(name, name)}:{weights.name}:{weights.stat().st_size}"
        self._tokenizer = load_tokenizer(folder)
        self._english_only = self._tokenizer.size < 60_000
        self._run = _onnx(weights) if weights.suffix == ".onnx" else Bert(weights)

    def encode(self, texts: Sequence[str]) -> Vectors:
        # One at a time: with int8 weights, a vector would depend on the rest of its batch.
        return np.stack([self.encode_tokens(text).whole for text in texts])

    def encode_tokens(self, text: str) -> TokenStates:
        pieces = self._tokenizer.encode(text).truncated(MAX_TOKENS)
        layers = self._run(pieces.ids)
        mean = layers[-1].mean(0, dtype=np.float32)
        # The last layer has blurred each token into the sentence's subject; earlier ones have not.
        kept = sorted({int(depth * (len(layers) - 1)) for depth in TOKEN_DEPTHS})
        states = np.hstack([layers[index] for index in kept], dtype=np.float32)
        return TokenStates(mean / np.linalg.norm(mean), states, np.array(pieces.offsets))

    def reads_script(self, text: str) -> bool:
        letters = [character for character in text if character.isalpha()]
        foreign = sum(ord(letter) > 0x24F for letter in letters) if self._english_only else 0
        return bool(letters) and foreign <= 0.15 * len(letters)

    def can_read(self, text: str) -> bool:
        if not self.reads_script(text):
            return False
        if not self._english_only:
            return True
        pieces = self._tokenizer.encode(text).tokens[1:MAX_TOKENS]
        words = sum(piece.isalpha() for piece in pieces)
        continuations = sum(piece.startswith("##") for piece in pieces)
        return words + continuations < MAX_PIECES_PER_WORD * words


def _with_layer_outputs(model: bytes) -> bytes:
    """Adds each layer's state to an ONNX model's outputs: joined protobuf messages merge."""

    def field(number: int, content: bytes) -> bytes:
        return bytes([number << 3 | 2, len(content)]) + content

    names = re.findall(rb"/encoder/layer\.\d+/output/LayerNorm/Add_1_output_0", model)
    graph, output, name = 7, 12, 1
    return model + b"".join(
        field(graph, field(output, field(name, one))) for one in dict.fromkeys(names)
    )


def _onnx(weights: Path) -> Callable[[list[int]], list[Vectors]]:
    model = _with_layer_outputs(weights.read_bytes())
    session = onnxruntime.InferenceSession(model, session_options(), ["CPUExecutionProvider"])
    last, *others = (item.name for item in session.get_outputs())
    layers = [*(name for name in others if name.startswith("/encoder/")), last]
    names = [item.name for item in session.get_inputs()]

    def run(tokens: list[int]) -> list[Vectors]:
        ids = np.array([tokens], np.int64)
        inputs = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
        return [batch[0] for batch in session.run(layers, {name: inputs[name] for name in names})]

    return run
