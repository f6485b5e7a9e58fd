"""The language model as the other nodes see it."""

import hashlib
from collections.abc import Callable, Sequence
from pathlib import Path
from threading import Event, Lock

import numpy as np
import psutil

from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.language_model import (
    Completion,
    ProbeFrame,
    Prompt,
    TokenProbeRequest,
    TokenStates,
    Vectors,
)
from ceaa_agent.model.settings import SlmSettings
from ceaa_agent.slm.catalogue import catalogue_name, model_path
from ceaa_agent.slm.context import BATCH, ROWS, ModelContext
from ceaa_agent.slm.generation import Writer
from ceaa_agent.slm.hardware import default_threads
from ceaa_agent.slm.probe import CONTEXT_TOKENS as PROBE_TOKENS
from ceaa_agent.slm.probe import Prober
from ceaa_agent.slm.scheduler import Priority, Scheduler
from ceaa_agent.slm.weights import CacheShape, Weights, cache_shape

BACKGROUND_TOKENS = 1024  # holds the prompts of both kinds of extraction
BACKGROUND_BATCH = 4  # a live turn waits for at most one batch
CPU_BATCH = 64
REPLIES_AT_ONCE = ROWS
AHEAD_BATCH, AHEAD_TOKENS = 8, 96  # a probe waits for one batch, and another prompt for all
WORKING_BYTES = 200 << 20


def _is_compact(settings: SlmSettings, shape: CacheShape) -> bool:
    return settings.cache_type == "auto" and shape.is_worth_compacting


def memory_needed(settings: SlmSettings) -> int:
    """Bytes for the weights, the key-value caches and the working buffers."""
    path = model_path(settings.model)
    shape = cache_shape(path)
    needed = WORKING_BYTES + path.stat().st_size + PROBE_TOKENS * shape.bytes()
    written = settings.context_tokens + BACKGROUND_TOKENS
    needed += written * shape.bytes(compact=_is_compact(settings, shape))
    if settings.routing_model:
        path = model_path(settings.routing_model)
        needed += path.stat().st_size + PROBE_TOKENS * cache_shape(path).bytes()
    return needed


def _fingerprint(path: Path) -> str:
    """A catalogue model has its name, which also finds the fits that are shipped for it."""
    if name := catalogue_name(path):
        return name
    size = path.stat().st_size
    digest = hashlib.sha256(str(size).encode())
    with path.open("rb") as file:
        for start in range(0, size, max(1, size // 32)):
            file.seek(start)
            digest.update(file.read(8192))
    return digest.hexdigest()[:16]


class Engine:
    def __init__(self, settings: SlmSettings) -> None:
        self._settings = settings
        self._check_memory()
        path = model_path(settings.model)
        layers = 0 if settings.gpu == "never" else settings.gpu_layers
        self._threads = threads = settings.threads or default_threads()
        self._weights = Weights(path, gpu_layers=layers)
        self.on_gpu = self._weights.on_gpu
        if settings.gpu == "required" and not self.on_gpu:
            raise BadInput("gpu is 'required', but llama.cpp has no GPU to use. Run: ceaa doctor")
        size = min(settings.context_tokens, self._weights.trained_context)
        batch = BATCH - ROWS if self.on_gpu else CPU_BATCH  # a probe may be padded
        self._live = self._writer(size, batch=batch, at_once=REPLIES_AT_ONCE)
        # Its own context, so that background work can never change what a live prompt gives.
        self._background: Writer | None = None
        self._opening = Lock()
        self._prober = self._routing_prober = Prober(self._weights, threads=threads, batch=batch)
        self._identity = _fingerprint(path)
        self._routing_weights = None
        if settings.routing_model:
            routing_path = model_path(settings.routing_model)
            self._routing_weights = Weights(routing_path, gpu_layers=layers)
            self._routing_prober = Prober(self._routing_weights, threads=threads, batch=batch)
            self._identity += f"+{_fingerprint(routing_path)}"
        self.scheduler = Scheduler(max_waiting=settings.max_waiting)
        place = "the GPU" if self.on_gpu else f"the CPU ({threads} threads)"
        self.description = f"{path.name} runs on {place} with {size} tokens of context"
        self._check_probes()

    def _check_probes(self) -> None:
        """Refuses now, and not in the middle of a fit.

        No other thread than the scheduler's may run the model. It would get OpenMP workers of its
        own, and with more of those than cores, all of them sleep at each step instead of spinning.
        """
        try:
            for for_routing in {False, bool(self._routing_weights)}:
                self.probe(
                    ProbeFrame(prefix="", cue="", depths=[0], for_routing=for_routing), ["a"]
                )
        except BadInput:
            self.close()
            raise

    def _writer(self, size: int, *, batch: int, at_once: int) -> Writer:
        compact = _is_compact(self._settings, CacheShape.of(self._weights.handle))
        context = ModelContext(self._weights, size=size, threads=self._threads, compact=compact)
        return Writer(self._weights, context, batch=batch, at_once=at_once)

    def _check_memory(self) -> None:
        if self._settings.check_memory:
            needed, free = memory_needed(self._settings), psutil.virtual_memory().available
            if needed > free:
                raise BadInput(
                    f"The model needs about {needed >> 20} MB and {free >> 20} MB are free. Take "
                    "a smaller model or context_tokens, or set check_memory to false."
                )

    def identity(self) -> str:
        return self._identity

    def probe(self, frame: ProbeFrame, texts: Sequence[str]) -> Vectors:
        return np.array([states.whole for states in self._read(frame, texts)], np.float32)

    def probe_tokens(self, request: TokenProbeRequest) -> list[TokenStates]:
        return self._read(request, request.texts, request.token_depths)

    def _read(
        self, frame: ProbeFrame, texts: Sequence[str], token_depths: Sequence[float] = ()
    ) -> list[TokenStates]:
        prober = self._routing_prober if frame.for_routing else self._prober
        rows: list[TokenStates] = []
        priority = Priority.FITTING if frame.fitting else Priority.PROBE
        steps = prober.read(frame, texts, token_depths, rows)
        self.scheduler.submit(steps, priority, prober).result()
        return rows

    def generate(
        self,
        prompt: Prompt,
        on_text: Callable[[str], None] | None = None,
        cancel: Event | None = None,
    ) -> Completion:
        limit = self._settings.max_tokens
        prompt = prompt.model_copy(update={"max_tokens": min(prompt.max_tokens or limit, limit)})
        writer, result = (
            self._background_writer() if prompt.background else self._live,
            Completion(),
        )
        priority = Priority.BACKGROUND if prompt.background else Priority.LIVE
        steps = writer.generate(prompt, result, on_text or (lambda _text: None))
        self.scheduler.submit(
            steps, priority, writer.context, owner=prompt.owner, cancel=cancel
        ).result()
        result.cancelled = bool(cancel and cancel.is_set())
        return result

    def prepare(self, prompt: Prompt) -> None:
        """Queued like a live prompt, so that what is evaluated when does not depend on timing."""
        prompt = prompt.model_copy(update={"max_tokens": self._settings.max_tokens})
        context = self._live.context
        batch, most = (CPU_BATCH, context.size) if self.on_gpu else (AHEAD_BATCH, AHEAD_TOKENS)
        steps = self._live.read_ahead(prompt, batch=batch, most=most)
        self.scheduler.submit(steps, Priority.LIVE, context, owner=prompt.owner)

    def _background_writer(self) -> Writer:
        with self._opening:
            if self._background is None:
                batch = CPU_BATCH if self.on_gpu else BACKGROUND_BATCH
                self._background = self._writer(BACKGROUND_TOKENS, batch=batch, at_once=1)
            return self._background

    def close(self) -> None:
        probers = {self._prober, self._routing_prober}
        self.scheduler.close()
        contexts = [writer.context for writer in (self._live, self._background) if writer]
        parts: list[ModelContext | Prober | Weights | None] = [*contexts, *probers]
        for part in [*parts, self._weights, self._routing_weights]:
            if part:
                part.close()
