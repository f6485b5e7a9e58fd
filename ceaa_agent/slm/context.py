"""One llama.cpp context that keeps many prompts evaluated, and adds to several in one batch."""

import contextlib
from collections import OrderedDict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

import llama_cpp
import numpy as np

from ceaa_agent.model.errors import CeaaError
from ceaa_agent.model.language_model import Vectors
from ceaa_agent.slm.weights import Weights

SEQUENCES = 24
BATCH = 256
ROWS = 4  # llama.cpp's CPU kernels take this many tokens at once, and those left over one by one


@dataclass(eq=False)
class Track:
    """The tokens that the context holds under one sequence number."""

    number: int
    tokens: list[int] = field(default_factory=list)
    reserved: int = 0  # cells, while a job holds it


@dataclass
class Feed:
    """One track's part of a batch."""

    track: Track
    tokens: Sequence[int]
    outputs: int
    logits: list[Vectors] = field(default_factory=list)  # for what follows each of the last tokens


class ModelContext:
    def __init__(
        self,
        weights: Weights,
        *,
        size: int,
        threads: int,
        compact: bool = False,
        observer: Any = None,
    ) -> None:
        """`compact` keeps keys and values in eight bits."""
        settings = llama_cpp.llama_context_default_params()
        settings.n_ctx = self.size = size
        settings.n_batch = settings.n_ubatch = BATCH
        settings.n_seq_max = settings.n_outputs_max = SEQUENCES
        settings.kv_unified = True  # sequences share one pool of cells, and common prefixes
        settings.n_threads = settings.n_threads_batch = threads
        if compact:
            settings.type_k = settings.type_v = llama_cpp.GGML_TYPE_Q8_0
        if observer is not None:
            settings.cb_eval = observer
        context = llama_cpp.llama_init_from_model(weights.handle, settings)
        if not context:
            raise CeaaError(f"No memory for a context of {size} tokens; lower context_tokens.")
        self._context = context
        self._weights = weights
        self._cells: Any = llama_cpp.llama_get_memory(context)
        self._batch = llama_cpp.llama_batch_init(BATCH, 0, 1)
        self._tracks: OrderedDict[object, Track] = OrderedDict()
        self._feeds: list[Feed] = []

    @property
    def held(self) -> int:
        return sum(track.reserved > 0 for track in self._tracks.values())

    @property
    def filled(self) -> int:
        """The tokens that wait for the next batch."""
        return sum(len(feed.tokens) for feed in self._feeds)

    def can_hold(self, key: str, room: int) -> bool:
        is_held = key in self._tracks and self._tracks[key].reserved
        return not is_held and room + sum(t.reserved for t in self._tracks.values()) <= self.size

    @contextlib.contextmanager
    def holding(self, key: str, tokens: Sequence[int], *, room: int) -> Iterator[Track]:
        """The track for `key`, with the longest cached start of `tokens`, and `room` cells."""
        track = self._tracks.pop(key, None) or Track(self._free_number())
        donors = [track, *self._tracks.values()]
        donor = max(donors, key=lambda held: shared_start(held.tokens, tokens))
        self._start_like(track, donor, shared_start(donor.tokens, tokens))
        track.reserved, self._tracks[key] = room, track
        while sum(t.reserved or len(t.tokens) for t in self._tracks.values()) > self.size:
            self._evict()
        try:
            yield track
        finally:
            track.reserved = 0

    @contextlib.contextmanager
    def branch(self, stem: Track) -> Iterator[Track]:
        """A passing track that goes on from a held one, within that one's room."""
        track = Track(self._free_number(), reserved=1)
        self._start_like(track, stem, len(stem.tokens))
        self._tracks[track] = track
        try:
            yield track
        finally:
            self._tracks.pop(track, None)
            llama_cpp.llama_memory_seq_rm(self._cells, track.number, -1, -1)

    def add(self, track: Track, tokens: Sequence[int], *, outputs: int = 0) -> Feed:
        """To the next batch, which takes BATCH tokens. The last `outputs` of them get logits."""
        self._feeds.append(Feed(track, tokens, outputs))
        return self._feeds[-1]

    def evaluate(self) -> None:
        feeds, self._feeds = self._feeds, []
        if not feeds:
            return
        batch, rows = self._batch, 0
        for feed in feeds:
            for index, token in enumerate(feed.tokens):
                batch.token[rows] = token
                batch.pos[rows] = len(feed.track.tokens) + index
                batch.n_seq_id[rows] = 1
                batch.seq_id[rows][0] = feed.track.number
                batch.logits[rows] = index >= len(feed.tokens) - feed.outputs
                rows += 1
        batch.n_tokens = rows
        if code := llama_cpp.llama_decode(self._context, batch):
            llama_cpp.llama_memory_clear(self._cells, True)
            self._tracks.clear()
            raise CeaaError(f"llama.cpp failed to evaluate the prompt (code {code}).")
        end = 0
        for feed in feeds:
            end += len(feed.tokens)
            feed.track.tokens.extend(feed.tokens)
            feed.logits = [self._logits(row) for row in range(end - feed.outputs, end)]

    def take_back(self, track: Track, count: int) -> None:
        if count:
            self._start_like(track, track, len(track.tokens) - count)

    def close(self) -> None:
        llama_cpp.llama_batch_free(self._batch)
        llama_cpp.llama_free(self._context)

    def _logits(self, row: int) -> Vectors:
        pointer = llama_cpp.llama_get_logits_ith(self._context, row)
        return np.ctypeslib.as_array(pointer, (self._weights.vocabulary_size,)).copy()

    def _start_like(self, track: Track, donor: Track, kept: int) -> None:
        if donor is track:
            llama_cpp.llama_memory_seq_rm(self._cells, track.number, kept, -1)
        else:
            llama_cpp.llama_memory_seq_rm(self._cells, track.number, -1, -1)
            llama_cpp.llama_memory_seq_cp(self._cells, donor.number, track.number, 0, kept)
        track.tokens = donor.tokens[:kept]

    def _free_number(self) -> int:
        if len(self._tracks) == SEQUENCES:
            self._evict()
        return min(set(range(SEQUENCES)) - {track.number for track in self._tracks.values()})

    def _evict(self) -> None:
        oldest = next(key for key, track in self._tracks.items() if not track.reserved)
        llama_cpp.llama_memory_seq_rm(self._cells, self._tracks.pop(oldest).number, -1, -1)


def shared_start(first: Sequence[int], second: Sequence[int]) -> int:
    differing = (index for index, (a, b) in enumerate(zip(first, second, strict=False)) if a != b)
    return next(differing, min(len(first), len(second)))
