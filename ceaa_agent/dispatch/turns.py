"""Keeps the open turns, so that each gets exactly one final reply and one trace."""

import logging
import threading
import time
from collections import OrderedDict, deque
from dataclasses import dataclass, field
from typing import Protocol, TypeVar

from ceaa_agent.dispatch.behaviour import BehaviourMapper, state_after
from ceaa_agent.dispatch.ledger import Ledger, audience_of
from ceaa_agent.language.phrasebook import Phrasebook
from ceaa_agent.language.secrets import find_secrets
from ceaa_agent.model.action import ActionRequest, ActionResult, Behaviour, BodyState
from ceaa_agent.model.clock import awake_s
from ceaa_agent.model.errors import StorageError
from ceaa_agent.model.masking import MASK, mask
from ceaa_agent.model.ports import Erased
from ceaa_agent.model.speech import BY_VOICE, SPEAKER, hearing_steps
from ceaa_agent.model.trace import Stage, Trace, TraceStep, masked
from ceaa_agent.model.turn import (
    MASKED_TEXT,
    SCHEDULED,
    ChunkType,
    Kind,
    Percept,
    Reply,
    ReplyChunk,
    Status,
)

KEPT_REPLIES = 500
KEPT_ARRIVALS = 2000
Said = TypeVar("Said", Reply, ReplyChunk)
log = logging.getLogger(__name__)


class Outlet(Protocol):
    def __call__(self, message: Reply | ReplyChunk | Behaviour | Trace | ActionResult) -> None: ...


@dataclass
class OpenTurn:
    turn: Percept
    arrivals: set[float] = field(default_factory=set)  # when it and its repeats were received
    opened: float = field(default_factory=awake_s)
    heard: threading.Event = field(default_factory=threading.Event)
    cancel: threading.Event = field(default_factory=threading.Event)
    ended: threading.Event = field(default_factory=threading.Event)  # cancelled or answered
    claimed: bool = False
    orphaned: bool = False  # Think died, so dispatch answers when the action ends
    outcome: ActionResult | None = None  # of an action that Think has not yet followed up
    request: ActionRequest | None = None  # the last step that Think asked for
    steps_left: str = ""  # those after it, in words
    write: Kind | None = None  # Think has begun to change memory
    acted: bool = False
    queued: bool = False  # it has waited for its turn to act
    shown: BodyState | None = None
    running: dict[str, threading.Event] = field(default_factory=dict)
    draft: Reply = field(default_factory=Reply)
    steps: list[TraceStep] = field(default_factory=list)
    secrets: list[str] = field(default_factory=list)
    chunks: int = 0
    is_erased: bool = False  # its task was forgotten while it ran

    @property
    def is_voiced(self) -> bool:
        """The voice node then shows the speaking and the ending, when they are heard."""
        return self.turn.extras.get(SPEAKER) == BY_VOICE

    def is_of_task(self, task_id: str) -> bool:
        return task_id in (self.draft.task_id, self.turn.extras.get(SCHEDULED))

    def discreet(self, said: Said, secrets: list[str]) -> Said:
        """A speaker who is not identified hears no secret. Nor does whoever overhears another."""
        if self.turn.is_unidentified:
            return masked(said, secrets)
        text = mask(said.text, secrets)
        extras = said.extras | ({MASKED_TEXT: text} if text != said.text else {})
        return said.model_copy(update={"extras": extras})


class Turns:
    def __init__(
        self, ledger: Ledger, mapper: BehaviourMapper, publish: Outlet, say: Phrasebook
    ) -> None:
        self._ledger, self._mapper, self._publish, self._say = ledger, mapper, publish, say
        self.lock = threading.RLock()
        self._open: dict[str, OpenTurn] = {}
        self._replies: OrderedDict[str, Reply] = OrderedDict()  # for repeats, by turn id
        # Each arrival comes twice, as a percept and as Think's claim, and either may be late.
        self._arrivals: deque[tuple[str, float]] = deque(maxlen=KEPT_ARRIVALS)
        self.answered = 0

    def all(self) -> list[OpenTurn]:
        with self.lock:
            return list(self._open.values())

    def get(self, turn_id: str) -> OpenTurn | None:
        return self._open.get(turn_id)

    def admit(self, turn: Percept) -> OpenTurn | Reply | None:
        """The open turn, or the earlier reply to a repeat, or None if this arrival is answered."""
        with self.lock:
            if state := self._open.get(turn.turn_id):
                state.arrivals.add(turn.received)
                return state
            if (turn.turn_id, turn.received) in self._arrivals:
                return None
            if reply := self._replies.get(turn.turn_id):
                return reply
            state = self._open[turn.turn_id] = OpenTurn(turn, {turn.received})
            try:
                if earlier := self._ledger.closed_turn(turn.turn_id):
                    del self._open[turn.turn_id]
                    return earlier.model_copy(update={"text": self._say("already_answered")})
                self._ledger.open_turn(turn)
            except StorageError as error:  # talking can go on; acting will be refused
                log.error("%s", error)
            return state

    def show(self, state: OpenTurn, body: BodyState) -> None:
        body = BodyState.THINKING if state.is_voiced else body
        with self.lock:
            if state.shown is not body and state.turn.turn_id in self._open:
                state.shown = body
                self._publish(self._mapper.behaviour(state.turn, body))

    def stream(self, state: OpenTurn, text: str, kind: ChunkType, **extras: str) -> None:
        with self.lock:
            if text and state.turn.turn_id in self._open and not state.is_erased:
                address = state.turn.address() | {"extras": extras}
                chunk = ReplyChunk(**address, index=state.chunks, type=kind, text=text)
                self._publish(state.discreet(chunk, state.secrets))
                state.chunks += 1

    def end(self, state: OpenTurn, status: Status, text: str) -> None:
        """Answers for Think, from what is known of the turn."""
        self.finish(state, state.draft.model_copy(update={"status": status, "text": text}))

    def finish(self, state: OpenTurn, reply: Reply) -> None:
        turn = state.turn
        if state.is_erased:
            text, state.steps = self._say("was_cancelled"), []
            reply = Reply(
                kind=reply.kind, status=Status.CANCELLED, text=text, task_id=reply.task_id
            )
        reply = reply.model_copy(update=turn.address())
        reply.kind = Kind.NOTICE if turn.unprompted else reply.kind
        reply.extras = reply.extras | audience_of(turn)
        reply.latency_ms = max(0.0, time.time() - turn.received) * 1000
        secrets = state.secrets + find_secrets(turn.text)
        # A request to forget counts as a secret for the trace, but its reply may use its words.
        told = state.discreet(
            reply, [one for one in secrets if reply.kind is not Kind.FORGET or one != turn.text]
        )
        nothing_done = (Status.BUSY, Status.UNAVAILABLE, Status.REJECTED)
        may_run_again = reply.status in nothing_done and not state.acted
        with self.lock:
            if self._open.get(turn.turn_id) is not state:
                return
            del self._open[turn.turn_id]
            state.ended.set()
            self._arrivals.extend((turn.turn_id, received) for received in state.arrivals)
            if not may_run_again:
                self._replies[turn.turn_id] = told
            if len(self._replies) > KEPT_REPLIES:
                self._replies.popitem(last=False)
            self.answered += 1
            try:
                self._ledger.close_turn(reply, may_run_again=may_run_again)
            except StorageError as error:
                log.error("%s", error)
            self._publish(told)
        if not state.is_voiced:
            self._publish(self._mapper.behaviour(turn, state_after(reply)))
        steps = sorted(hearing_steps(turn) + state.steps, key=lambda step: step.started)
        if not steps:  # only a step tells when a turn began by the wall clock
            steps = [TraceStep(stage=Stage.TRANSPORT, name="reach dispatch", started=turn.received)]
        trace = Trace(stamp=turn.stamp, text=turn.text, reply=reply, steps=steps)
        if (reply.kind is Kind.FORGET or state.is_erased) and turn.text not in secrets:
            trace.text, secrets = MASK, [*secrets, turn.text]
        self._publish(masked(trace, secrets))

    def drop_replies(self, erased: Erased) -> None:
        """After forgetting, a repeated request must not bring the words back."""
        with self.lock:
            for turn_id, reply in list(self._replies.items()):
                users = {reply.user, *(memory.user for memory in reply.evidence)}
                if not reply.has_forgotten and (
                    erased.user in users or reply.task_id in erased.task_ids
                ):
                    del self._replies[turn_id]
