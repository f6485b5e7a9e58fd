"""Free conversation. Each sentence that the model writes is checked before anyone sees it."""

import contextlib
import queue
import threading
import time
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor

from ceaa_agent.language.words import sentences
from ceaa_agent.model.agent import Agent
from ceaa_agent.model.errors import CeaaError
from ceaa_agent.model.language_model import (
    Completion,
    Encoder,
    LanguageModel,
    Prompt,
    conversation_key,
)
from ceaa_agent.model.memory import Memory
from ceaa_agent.model.trace import Stage, generation_steps
from ceaa_agent.model.turn import ChunkType, Kind, Status
from ceaa_agent.think.claims import Claim, ClaimReader
from ceaa_agent.think.dialogue import prompts
from ceaa_agent.think.work import Work

MAX_RELATED = 3
CHECK_FOR_CANCEL_S = 0.1
_INSTEAD = {Claim.ACTION: "claimed_action", Claim.STATE: "claimed_state"}


class _Cancelled(Exception):
    """The turn was cancelled while the model was writing."""


class Chatter:
    def __init__(self, agent: Agent, encoder: Encoder, model: LanguageModel, budget: int) -> None:
        self._agent, self._model, self._budget = agent, model, budget
        self._claims = ClaimReader(encoder)

    def answer(self, work: Work) -> None:
        related = [m for m in work.memory.related(work.turn.text) if _may_inform(m)][:MAX_RELATED]
        work.reply.kind, work.reply.evidence = Kind.CHAT, related
        prompt = self._prompt(work, related, work.turn.text)
        # The model calls back on a thread that must not wait, so its pieces are queued.
        pieces: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        stop, started = threading.Event(), time.time()
        with ThreadPoolExecutor(1) as pool:
            writing: Future[Completion] = pool.submit(
                self._model.generate, prompt, pieces.put, stop
            )
            writing.add_done_callback(lambda _: pieces.put(None))
            try:
                status, said = self._pass_on(work, _whole_sentences(_arriving(work, pieces)))
            finally:
                stop.set()
        work.trace.steps += generation_steps("reply", started, writing.result())
        work.answer(Kind.CHAT, status, said.strip() or "…")

    def read_ahead(self, work: Work) -> None:
        """In a conversation that chats, the model reads this turn before the next one comes."""
        replies = [*(exchange.reply for exchange in work.memory.context.recent), work.reply]
        if work.turn.unprompted or not any(reply.kind is Kind.CHAT for reply in replies):
            return
        work.memory.read_context()
        with contextlib.suppress(CeaaError):
            self._model.prepare(self._prompt(work, [], ""))

    def _prompt(self, work: Work, related: list[Memory], text: str) -> Prompt:
        turn = work.turn
        messages = prompts.chat(self._agent, work.memory.context, related, text, self._budget)
        key = conversation_key(turn.user, turn.session)
        return Prompt(messages=messages, cache_key=key, owner=turn.user)

    def _pass_on(self, work: Work, written: Iterator[str]) -> tuple[Status, str]:
        """Ends at the first claim, since what follows would build on it."""
        said = ""
        with contextlib.suppress(_Cancelled):
            for sentence in written:
                claim = self._check(work, sentence)
                shown = work.say(_INSTEAD[claim]) if claim in _INSTEAD else sentence
                if not work.dispatch.stream(shown, ChunkType.TEXT):
                    raise _Cancelled
                said += shown
                if claim is not Claim.HARMLESS:
                    break
            return Status.OK, said
        return Status.CANCELLED, said

    def _check(self, work: Work, sentence: str) -> Claim:
        with work.trace.timed(Stage.PLANNING, "check the sentence") as step:
            claim = self._claims.read(sentence.strip())
            if claim is not Claim.HARMLESS:
                step.failed_checks.append(f"withheld: it speaks for the agent's {claim.value}")
        return claim


def _may_inform(memory: Memory) -> bool:
    return not (memory.extras.get("overridden") or prompts.is_of_a_task(memory))


def _arriving(work: Work, pieces: "queue.SimpleQueue[str | None]") -> Iterator[str]:
    checked = time.monotonic()
    while True:
        with contextlib.suppress(queue.Empty):
            if (piece := pieces.get(timeout=CHECK_FOR_CANCEL_S)) is None:
                return
            yield piece
        if time.monotonic() - checked >= CHECK_FOR_CANCEL_S:
            if work.dispatch.is_cancelled():
                raise _Cancelled
            checked = time.monotonic()


def _whole_sentences(pieces: Iterator[str]) -> Iterator[str]:
    """Each with the white space that follows it, so that they add up to the text."""
    held = ""
    for piece in pieces:
        held += piece
        while len(parts := sentences(held)) > 1:
            end = held.index(parts[1], held.index(parts[0]) + len(parts[0]))
            yield held[:end]
            held = held[end:]
    if held.strip():
        yield held
