"""The sentence encoder: a small BERT, from ONNX or from safetensors."""

import json
import re
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from ceaa_agent.model.errors import BadInput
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
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MAX_TOKENS)
        self._english_only = self._tokenizer.get_vocab_size() < 60_000
        self._run = _onnx(weights) if weights.suffix == ".onnx" else _Bert(folder, weights)

    def encode(self, texts: Sequence[str]) -> Vectors:
        # One at a time: with int8 weights, a vector would depend on the rest of its batch.
        return np.stack([self.encode_tokens(text).whole for text in texts])

    def encode_tokens(self, text: str) -> TokenStates:
        pieces = self._tokenizer.encode(text)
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
        pieces = self._tokenizer.encode(text, add_special_tokens=False).tokens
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
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.enable_cpu_mem_arena = False
    model = _with_layer_outputs(weights.read_bytes())
    session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
    last, *others = (item.name for item in session.get_outputs())
    layers = [*(name for name in others if name.startswith("/encoder/")), last]
    names = [item.name for item in session.get_inputs()]

    def run(tokens: list[int]) -> list[Vectors]:
        ids = np.array([tokens], np.int64)
        inputs = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
        return [batch[0] for batch in session.run(layers, {name: inputs[name] for name in names})]

    return run


class _Bert:
    """BERT's forward pass in NumPy, for encoders that are published without an ONNX file."""

    def __init__(self, folder: Path, weights: Path) -> None:
        from safetensors import safe_open

        self._config = json.loads((folder / "config.json").read_text("utf-8"))
        if self._config.get("model_type") != "bert":
            raise BadInput(f"{folder}: only BERT encoders run from safetensors; add an ONNX file.")
        self._file = safe_open(weights, "np")
        # Word vectors are most of a multilingual model, so they stay on disk.
        self._words = self._file.get_slice("embeddings.word_embeddings.weight")
        keys = [key for key in self._file.keys() if "word_embeddings" not in key]  # noqa: SIM118
        self._tensors: dict[str, Vectors] = {key: self._file.get_tensor(key) for key in keys}

    def __call__(self, tokens: list[int]) -> list[Vectors]:
        state = np.concatenate([self._words[token : token + 1] for token in tokens])
        state += self._tensors["embeddings.position_embeddings.weight"][: len(tokens)]
        state += self._tensors["embeddings.token_type_embeddings.weight"][0]
        state, layers = self._norm("embeddings", state), []
        for index in range(self._config["num_hidden_layers"]):
            layer = f"encoder.layer.{index}"
            attended = self._dense(f"{layer}.attention.output.dense", self._attend(layer, state))
            state = self._norm(f"{layer}.attention.output", state + attended)
            inner = self._dense(f"{layer}.intermediate.dense", state)
            inner = 0.5 * inner * (1 + np.tanh(0.79788456 * inner * (1 + 0.044715 * inner * inner)))
            state = self._norm(
                f"{layer}.output", state + self._dense(f"{layer}.output.dense", inner)
            )
            layers.append(state)
        return layers

    def _attend(self, layer: str, state: Vectors) -> Vectors:
        shape = (len(state), self._config["num_attention_heads"], -1)
        query, key, value = (
            self._dense(f"{layer}.attention.self.{part}", state).reshape(shape).swapaxes(0, 1)
            for part in ("query", "key", "value")
        )
        scores = query @ key.swapaxes(1, 2) / query.shape[2] ** 0.5
        shares = np.exp(scores - scores.max(2, keepdims=True))
        mixed: Vectors = shares / shares.sum(2, keepdims=True) @ value
        return mixed.swapaxes(0, 1).reshape(state.shape)

    def _dense(self, name: str, state: Vectors) -> Vectors:
        return state @ self._tensors[f"{name}.weight"].T + self._tensors[f"{name}.bias"]

    def _norm(self, name: str, state: Vectors) -> Vectors:
        centred = state - state.mean(1, keepdims=True)
        scaled: Vectors = centred / np.sqrt(centred.var(1, keepdims=True) + 1e-12)
        gain, bias = (self._tensors[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return scaled * gain + bias
