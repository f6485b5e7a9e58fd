"""Greedy decoding of several prompts at once, in steps so small that other work can go between."""

import codecs
import contextlib
import ctypes
import time
from collections.abc import Callable, Generator, Iterator
from functools import lru_cache

import llama_cpp
import numpy as np
from llama_cpp.llama_grammar import json_schema_to_gbnf

from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.language_model import ChatMessage, Completion, Prompt, Vectors
from ceaa_agent.slm.context import ModelContext, Track, shared_start
from ceaa_agent.slm.lookup import MATCHED, MATCHED_ON_CPU, guess_from
from ceaa_agent.slm.scheduler import Step, Steps
from ceaa_agent.slm.weights import Weights

Choose = Callable[[Vectors], int]
_CANDIDATE = np.dtype([("id", np.int32), ("logit", np.float32), ("p", np.float32)])


class Writer:
    """Prompts are read one at a time, so that each finds what the one before has evaluated."""

    def __init__(
        self, weights: Weights, context: ModelContext, *, batch: int, at_once: int
    ) -> None:
        self._weights, self.context, self._batch, self._at_once = weights, context, batch, at_once
        self._matched = MATCHED if weights.on_gpu else MATCHED_ON_CPU
        self._is_reading = False

    def generate(self, prompt: Prompt, result: Completion, on_text: Callable[[str], None]) -> Steps:
        """Fills `result` as it goes."""
        return self._generate(prompt, result, on_text, queued=time.perf_counter())

    def _generate(
        self, prompt: Prompt, result: Completion, on_text: Callable[[str], None], *, queued: float
    ) -> Steps:
        limit = self._reply_room(prompt)
        tokens = fit(self._weights, prompt.messages, self.context.size - limit)
        room = len(tokens) + limit
        yield from self._wait_for_turn(prompt.cache_key, room)
        started = time.perf_counter()
        result.queue_ms = (started - queued) * 1000
        with (
            _chooser(self._weights, prompt.json_schema) as choose,
            self.context.holding(prompt.cache_key, tokens[:-1], room=room) as track,
        ):
            result.prompt_tokens, result.cached_tokens = len(tokens), len(track.tokens)
            logits = yield from self._read(track, tokens, self._batch, outputs=1)
            read = time.perf_counter()
            result.prompt_ms = (read - started) * 1000
            decoder = codecs.getincrementaldecoder("utf-8")("replace")
            for token in self._written(track, choose(logits[0]), choose, end=room):
                if token is None:
                    yield None
                    continue
                result.generation_ms = (time.perf_counter() - read) * 1000
                if self._weights.ends_reply(token):
                    return
                result.generated_tokens += 1
                if text := decoder.decode(self._weights.piece(token)).replace("\0", ""):
                    on_text(text)
                    result.text += text
                if result.generated_tokens >= limit:
                    result.truncated = True
                    return

    def read_ahead(self, prompt: Prompt, *, batch: int, most: int) -> Steps:
        """Evaluates up to `most` more of the tokens before the last message's content."""
        room = self.context.size - self._reply_room(prompt)
        first, second = (
            fit(
                self._weights, [*prompt.messages[:-1], ChatMessage(role="user", content=text)], room
            )
            for text in "ab"
        )
        tokens = first[: shared_start(first, second)]
        yield from self._wait_for_turn(prompt.cache_key, len(tokens))
        with self.context.holding(prompt.cache_key, tokens, room=len(tokens)) as track:
            yield from self._read(track, tokens[: len(track.tokens) + most], batch, outputs=0)

    def _reply_room(self, prompt: Prompt) -> int:
        return min(prompt.max_tokens, self.context.size // 2)

    def _wait_for_turn(self, key: str, room: int) -> Steps:
        context = self.context
        while self._is_reading or context.held >= self._at_once or not context.can_hold(key, room):
            yield Step.WAITS

    def _read(
        self, track: Track, tokens: list[int], batch: int, *, outputs: int
    ) -> Generator[None, None, list[Vectors]]:
        self._is_reading, logits = True, []
        try:
            while rest := tokens[len(track.tokens) :]:
                # Replies that are under way wait for the whole batch, so they get a shorter one.
                count = max(batch // 4 - self.context.filled, 1) if self.context.filled else batch
                feed = self.context.add(track, rest[:count], outputs=0 if rest[count:] else outputs)
                yield
                logits = feed.logits
        finally:
            self._is_reading = False
        return logits

    def _written(
        self, track: Track, token: int, choose: Choose, *, end: int
    ) -> Iterator[int | None]:
        """Each pass also tries a guess at the next tokens, and keeps what the model agrees with.

        None stands where the batch has to be evaluated.
        """
        while True:
            yield token
            guess = guess_from([*track.tokens, token], self._matched)[: end - len(track.tokens) - 1]
            feed = self.context.add(track, [token, *guess], outputs=len(guess) + 1)
            yield None
            agreed = 0
            while (token := choose(feed.logits[agreed])) in guess[agreed : agreed + 1]:
                yield token
                agreed += 1
            self.context.take_back(track, len(guess) - agreed)


@contextlib.contextmanager
def _chooser(weights: Weights, schema: str) -> Iterator[Choose]:
    if schema:
        with contextlib.closing(_Grammar(weights, schema)) as grammar:
            yield grammar.choose
    else:
        yield lambda logits: int(logits.argmax())


def fit(weights: Weights, messages: list[ChatMessage], room: int) -> list[int]:
    """Drops the oldest turns, and then the middle of the longest message, until the prompt fits."""
    if not messages:
        raise BadInput("The prompt has no messages.")
    messages = list(messages)
    first = int(messages[0].role == "system")
    while len(tokens := weights.chat_tokens(messages)) > room:
        if len(messages) > first + 2:
            del messages[first : first + 2]
            continue
        longest = max(range(len(messages)), key=lambda index: len(messages[index].content))
        role, content = messages[longest].role, messages[longest].content
        if len(content) < 16:
            raise BadInput(f"The prompt does not fit in {room} tokens.")
        kept = len(content) * 3 // 8
        messages[longest] = ChatMessage(role=role, content=f"{content[:kept]} … {content[-kept:]}")
    return tokens


@lru_cache(maxsize=32)
def _grammar_text(schema: str) -> bytes:
    try:
        return json_schema_to_gbnf(schema).encode()
    except Exception as error:  # the converter reports by assertions and key errors
        raise BadInput(f"The JSON schema is not supported: {error!r}") from error


class _Grammar:
    def __init__(self, weights: Weights, schema: str) -> None:
        text = _grammar_text(schema)
        self._sampler = llama_cpp.llama_sampler_init_grammar(weights.vocabulary, text, b"root")
        if not self._sampler:
            raise BadInput("llama.cpp could not make a grammar of the JSON schema.")

    def choose(self, logits: Vectors) -> int:
        # Checking the whole vocabulary costs more than a forward pass, so the likeliest go first.
        likeliest = np.argpartition(logits, -64)[-64:]
        for ids in (likeliest, np.arange(len(logits))):
            rows = np.zeros(len(ids), _CANDIDATE)
            rows["id"], rows["logit"] = ids, logits[ids]
            data = rows.ctypes.data_as(llama_cpp.llama_token_data_p)
            array = llama_cpp.llama_token_data_array(data, len(ids), -1, False)
            llama_cpp.llama_sampler_apply(self._sampler, ctypes.byref(array))
            best = rows[rows["logit"].argmax()]
            if np.isfinite(best["logit"]):
                llama_cpp.llama_sampler_accept(self._sampler, int(best["id"]))
                return int(best["id"])
        raise BadInput("No text can follow the JSON schema.")

    def close(self) -> None:
        llama_cpp.llama_sampler_free(self._sampler)
