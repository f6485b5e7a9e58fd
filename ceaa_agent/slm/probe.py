"""Reads the hidden state of middle layers, and stops the forward pass there."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass

import numpy as np

from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.language_model import ProbeFrame, TokenStates, Vectors
from ceaa_agent.slm.context import BATCH, ROWS, ModelContext
from ceaa_agent.slm.passes import HaltingPass
from ceaa_agent.slm.scheduler import Steps
from ceaa_agent.slm.weights import Weights

CONTEXT_TOKENS = 768
TEXT_TOKENS = 160
MAX_TEXTS = 16  # in one batch; each takes one of the context's sequences


def _padding(count: int) -> int:
    """Two tokens left over cost more than a whole group. No state depends on what follows it."""
    missing = -count % ROWS
    return missing if missing < ROWS - 1 else 0


@dataclass
class _Reading:
    prefix: list[int]
    words: list[int]
    cue: list[int]
    spans: np.ndarray
    whole_layers: list[int]
    token_layers: list[int]
    result: TokenStates | None = None

    @property
    def layers(self) -> list[int]:
        return sorted({*self.whole_layers, *self.token_layers})

    @property
    def tokens(self) -> list[int]:
        return self.words + self.cue

    def take(self, states: dict[int, Vectors]) -> None:
        """The whole is, for each layer, the state at the end of the cue and the text's mean."""
        count = len(self.words)
        whole = [
            part
            for layer in self.whole_layers
            for part in (states[layer][len(self.tokens) - 1], states[layer][:count].mean(0))
        ]
        tokens = [states[layer][:count] for layer in self.token_layers]
        none = np.zeros((count, 0), np.float32)
        self.result = TokenStates(np.concatenate(whole), np.hstack([none, *tokens]), self.spans)


class Prober:
    """Has a context of its own, because an interrupted pass leaves the upper layers unwritten."""

    def __init__(self, weights: Weights, *, threads: int, batch: int) -> None:
        self._weights, self._batch = weights, batch
        self._waiting: list[_Reading] = []
        self._pass = HaltingPass(weights.width)
        self._context = ModelContext(
            weights, size=CONTEXT_TOKENS, threads=threads, observer=self._pass.observer
        )

    def read(
        self,
        frame: ProbeFrame,
        texts: Sequence[str],
        token_depths: Sequence[float],
        rows: list[TokenStates],
    ) -> Steps:
        """Appends to `rows`. Texts in the same frame share a batch, whoever sent them."""
        readings = [self._reading(frame, text, token_depths) for text in texts]
        for reading in readings:
            while not self._fits(reading):
                yield None
            self._waiting.append(reading)
        yield None
        rows += [reading.result for reading in readings if reading.result]

    def evaluate(self) -> None:
        readings, self._waiting = self._waiting, []
        if not readings:
            return
        context, prefix = self._context, readings[0].prefix
        feeds = [reading.tokens for reading in readings]
        feeds[-1] += feeds[-1][-1:] * _padding(sum(map(len, feeds)))
        room = len(prefix) + sum(map(len, feeds))

        def evaluate() -> None:
            with context.holding(repr(prefix), prefix, room=room) as stem, ExitStack() as branches:
                for tokens in feeds:
                    context.add(branches.enter_context(context.branch(stem)), tokens)
                context.evaluate()

        with context.holding(repr(prefix), prefix, room=room) as stem:
            while rest := prefix[len(stem.tokens) :]:  # to the top, so that it serves every depth
                context.add(stem, rest[:BATCH])
                context.evaluate()
        states, start = self._pass.read(evaluate, readings[0].layers), 0
        for reading in readings:
            reading.take({layer: rows[start:] for layer, rows in states.items()})
            start += len(reading.tokens)

    def _fits(self, reading: _Reading) -> bool:
        if not self._waiting:
            return True
        first, count = self._waiting[0], sum(len(one.tokens) for one in [*self._waiting, reading])
        is_alike = (reading.prefix, reading.layers) == (first.prefix, first.layers)
        room = min(self._batch, CONTEXT_TOKENS - len(first.prefix) - ROWS)
        return is_alike and count <= room and len(self._waiting) < MAX_TEXTS

    def _reading(self, frame: ProbeFrame, text: str, token_depths: Sequence[float]) -> _Reading:
        prefix = self._weights.opening() + self._weights.tokenize(frame.prefix)
        words, cue = self._words(text), self._weights.tokenize(frame.cue)
        spans = self._spans(text, words)
        if len(words) > TEXT_TOKENS:  # a request stands at the start or the end of a long text
            kept = np.r_[: TEXT_TOKENS // 2, -TEXT_TOKENS // 2 : 0]
            words, spans = [words[index] for index in kept], spans[kept]
        length = len(words) + len(cue) + _padding(len(words) + len(cue))
        if len(prefix) + length > CONTEXT_TOKENS or length > BATCH:
            raise BadInput(f"The probe's prefix and cue are too long for {CONTEXT_TOKENS} tokens.")
        whole_layers = sorted({self._layer_at(depth) for depth in frame.depths or [1.0]})
        token_layers = [self._layer_at(depth) for depth in token_depths]
        return _Reading(prefix, words, cue, spans, whole_layers, token_layers)

    def _words(self, text: str) -> list[int]:
        """After a space, unless that would merge with part of a character that is whole without."""
        spaced = self._weights.tokenize(" " + text)
        if self._is_whole(spaced[0]):
            return spaced
        bare = self._weights.tokenize(text)
        return bare if self._is_whole(bare[0]) else spaced

    def _is_whole(self, token: int) -> bool:
        piece = self._weights.piece(token)
        return piece.decode(errors="ignore").encode() == piece

    def _spans(self, text: str, tokens: list[int]) -> np.ndarray:
        """A token may hold part of a character, and then spans all of it."""
        sizes = np.array([len(self._weights.piece(token)) for token in tokens])
        starts = np.cumsum([0, *(len(letter.encode(errors="replace")) for letter in text)])
        # Counted from the end, since a tokenizer may put spaces of its own before the text.
        ends = np.cumsum(sizes) - sizes.sum() + starts[-1]
        first = np.searchsorted(starts, ends - sizes, side="right") - 1
        return np.stack([first.clip(0), np.searchsorted(starts, ends)], axis=1)

    def _layer_at(self, depth: float) -> int:
        # The last layer is left out: it is computed for the last token only.
        return max(0, min(round(depth * self._weights.layers) - 1, self._weights.layers - 2))

    def close(self) -> None:
        self._context.close()
