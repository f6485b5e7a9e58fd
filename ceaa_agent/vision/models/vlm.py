"""SmolVLM answers free questions. Its language model runs in llama.cpp."""

import ctypes
import json
from pathlib import Path

import llama_cpp
import numpy as np
from PIL import Image

from ceaa_agent.learning.linear import Array, softmax
from ceaa_agent.model.errors import CeaaError
from ceaa_agent.slm.convert import convert as convert_language_model
from ceaa_agent.slm.weights import Weights
from ceaa_agent.vision.models.network import Network, pixels
from ceaa_agent.vision.models.siglip import PATCH, Tower

SIDE, MERGED = 512, 4  # each token stands for this many patches, across and down
CONTEXT_TOKENS, MAX_QUESTION_TOKENS, MAX_ANSWER_TOKENS = 256, 96, 48
_BEFORE = "<|im_start|>User:<fake_token_around_image><global-img>"
_BETWEEN, _AFTER = "<fake_token_around_image>", "<end_of_utterance>\nAssistant:"


class VisionLanguageModel:
    """For one thread at a time. It keeps the last picture evaluated, for further questions."""

    def __init__(self, folder: Path, threads: int) -> None:
        self._tower = Network(folder / "tower.onnx", threads)
        self._weights = weights = Weights(folder / "language.gguf")
        settings = llama_cpp.llama_context_default_params()
        settings.n_ctx = settings.n_batch = settings.n_ubatch = CONTEXT_TOKENS
        settings.n_outputs_max = 1
        settings.n_threads = settings.n_threads_batch = threads
        if not (context := llama_cpp.llama_init_from_model(weights.handle, settings)):
            raise CeaaError("No memory is left for the vision-language model.")
        self._context = context
        self._cells = llama_cpp.llama_get_memory(context)
        self._end = weights.tokenize(_AFTER, special=True)[0]
        self._picture: Image.Image | None = None
        self._picture_tokens = 0

    def answer(self, picture: Image.Image, question: str) -> tuple[str, float]:
        """With the probability of its least likely token."""
        probabilities, pieces, least = self._ask(picture, question), b"", 1.0
        for _ in range(MAX_ANSWER_TOKENS):
            token = int(probabilities.argmax())
            if token == self._end:
                break
            piece = self._weights.piece(token)
            pieces += piece
            if piece.strip() in (b".", b"!"):  # after one sentence it begins to invent
                break
            least = min(least, float(probabilities[token]))
            probabilities = self._feed([token])
        return pieces.decode(errors="ignore").strip(), least

    def probability_of_yes(self, picture: Image.Image, question: str) -> float:
        probabilities = self._ask(picture, f"{question} Answer yes or no.")
        yes, no = (
            sum(probabilities[self._weights.tokenize(f" {one}")[0]] for one in (word, word.title()))
            for word in ("yes", "no")
        )
        return float(yes / (yes + no))

    def _ask(self, picture: Image.Image, question: str) -> Array:
        tokenize = self._weights.tokenize
        if picture is not self._picture:
            self._picture = None
            llama_cpp.llama_memory_clear(self._cells, False)
            self._feed(tokenize(_BEFORE, special=True))
            self._feed_picture(self._tower({"pixels": pixels(picture, (SIDE, SIDE))})[0][0])
            self._picture_tokens = llama_cpp.llama_memory_seq_pos_max(self._cells, 0) + 1
            self._picture = picture
        llama_cpp.llama_memory_seq_rm(self._cells, 0, self._picture_tokens, -1)
        # Apart from the template, so that the question cannot form a control token.
        asked = tokenize(question)[:MAX_QUESTION_TOKENS]
        return self._feed(tokenize(_BETWEEN, special=True) + asked + tokenize(_AFTER, special=True))

    def _feed(self, tokens: list[int]) -> Array:
        """The probabilities of the token that follows."""
        held = (llama_cpp.llama_token * len(tokens))(*tokens)
        self._decode(llama_cpp.llama_batch_get_one(held, len(tokens)))
        logits = llama_cpp.llama_get_logits_ith(self._context, -1)
        return softmax(np.ctypeslib.as_array(logits, (self._weights.vocabulary_size,)))

    def _feed_picture(self, embedded: Array) -> None:
        rows = embedded.ctypes.data_as(ctypes.POINTER(ctypes.c_float))
        self._decode(llama_cpp.llama_batch(n_tokens=len(embedded), embd=rows))

    def _decode(self, batch: llama_cpp.llama_batch) -> None:
        if code := llama_cpp.llama_decode(self._context, batch):
            raise CeaaError(f"llama.cpp could not run the vision-language model (code {code}).")

    def close(self) -> None:
        llama_cpp.llama_free(self._context)
        self._weights.close()


def convert(checkpoint: Path, folder: Path) -> None:
    graph, side = Tower(checkpoint), SIDE // PATCH // MERGED
    state = graph.of_pixels("model.vision_model")
    state = graph.add("Reshape", state, graph.integers(side, MERGED, side, -1))
    state = graph.add("Transpose", state, perm=[0, 2, 1, 3])
    state = graph.add("Reshape", state, graph.integers(1, side * side, -1))
    embedded = graph.linear("model.connector.modality_projection.proj", state)
    graph.save(folder / "tower.onnx", {"pixels": [1, 3, SIDE, SIDE]}, [embedded])
    config = json.loads((checkpoint / "config.json").read_text("utf-8"))["text_config"]
    convert_language_model(checkpoint, folder / "language.gguf", "Q5_0", config)
