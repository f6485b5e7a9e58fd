"""One turn while Think has it: its context, its trace, and its way out."""

import contextlib
import time
import uuid
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from ceaa_agent.model.action import ActionResult, Task
from ceaa_agent.model.errors import CeaaError, Unavailable
from ceaa_agent.model.memory import Memory
from ceaa_agent.model.ports import (
    Answer,
    Ask,
    BlackboardPort,
    Consultation,
    Context,
    Decision,
    DispatchPort,
    MemoryPort,
    Record,
    Step,
)
from ceaa_agent.model.trace import Stage, TraceStep, masked, timed
from ceaa_agent.model.turn import Exchange, Kind, Percept, Reply, Status
from ceaa_agent.model.world import BlackboardQuery, Observation


def new_id() -> str:
    return uuid.uuid4().hex


@dataclass
class Ports:
    memory: MemoryPort
    blackboard: BlackboardPort
    dispatch: DispatchPort
    use_memory: bool = True


@dataclass
class Work:
    turn: Percept
    ports: Ports
    release: Callable[[], None] = lambda: None  # lets the conversation's next turn begin
    context: Context = field(default_factory=Context)
    reply: Reply = field(default_factory=Reply)
    steps: list[TraceStep] = field(default_factory=list)
    secrets: list[str] = field(default_factory=list)
    notes: list[Memory] = field(default_factory=list)

    def decide(self, step: Step, **fields: Any) -> ActionResult:
        """Hands a decision to dispatch, with the steps traced since the last one."""
        steps, self.steps = self.steps, []
        decision = Decision(
            step=step,
            turn=self.turn,
            steps=steps,
            secrets=self.secrets,
            **{"reply": self.reply, **fields},
        )
        return self.ports.dispatch.decide(decision).outcome

    def progress(self, text: str) -> ActionResult:
        return self.decide(Step.PROGRESS, reply=self.reply.model_copy(update={"text": text}))

    def consult(self, operation: Ask, text: str | None = None, **extras: str) -> Answer:
        if not self.ports.use_memory:
            return Answer(status=Status.UNKNOWN, text="I don't know that.")
        turn = self.turn.model_copy(update={"text": text or self.turn.text, "extras": extras})
        started = time.time()
        answer = self.ports.memory.consult(Consultation(operation=operation, turn=turn))
        rest = (time.time() - started) * 1000 - sum(step.duration_ms for step in answer.steps)
        call = TraceStep(
            stage=Stage.TRANSPORT, name="call memory", started=started, duration_ms=max(rest, 0)
        )
        self.steps += [call, *answer.steps]
        self.secrets += answer.secrets
        return answer

    def related(self, text: str) -> list[Memory]:
        """Memories that may bear on the text. A turn can go on without them."""
        try:
            return self.consult(Ask.RELATED, text).evidence
        except Unavailable:
            return []

    def observations(self, about: str, *, type: str = "") -> list[Observation]:
        with (
            contextlib.suppress(Unavailable),
            timed(self.steps, Stage.RETRIEVAL, "read the blackboard"),
        ):
            query = BlackboardQuery(user=self.turn.user, about=about, type=type)
            return self.ports.blackboard.query(query)
        return []

    def store(self, *, tasks: list[Task] | None = None, exchange: Exchange | None = None) -> None:
        """If memory is down the turn goes on, and its trace says what was not stored."""
        notes, self.notes = self.notes if self.ports.use_memory else [], []
        record = Record(tasks=tasks or [], notes=notes, exchanges=[exchange] if exchange else [])
        name = "store working memory" if tasks else "store the turn"
        with contextlib.suppress(CeaaError), timed(self.steps, Stage.DATABASE, name):
            self.ports.memory.record(masked(record, self.secrets))

    def answer(self, kind: Kind, status: Status, text: str) -> None:
        self.reply.kind, self.reply.status, self.reply.text = kind, status, text

    def note(self, text: str, **fields: Any) -> None:
        source = self.turn.model_dump(include={"user", "session", "turn_id", "stamp"})
        self.notes.append(Memory(text=text, **source | fields))
