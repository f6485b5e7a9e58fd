"""What one turn may do with each of the other nodes. Every call leaves a step in its trace."""

import contextlib
import time
from dataclasses import dataclass, field
from typing import Any

from ceaa_agent.language.phrasebook import Phrasebook
from ceaa_agent.model.action import ActionRequest, ActionResult, Outcome, Task
from ceaa_agent.model.errors import CeaaError, Unavailable
from ceaa_agent.model.interruption import STEPS_LEFT
from ceaa_agent.model.language_model import ChatMessage
from ceaa_agent.model.memory import Memory
from ceaa_agent.model.ports import (
    CHUNK,
    OFF_THE_RECORD,
    ONLY_TASK,
    STANDS_S,
    UNTIL_END,
    WAITING,
    Answer,
    Ask,
    BlackboardPort,
    Consultation,
    Context,
    ContextRequest,
    Decision,
    DispatchPort,
    MemoryPort,
    Record,
    Routine,
    Step,
)
from ceaa_agent.model.trace import Stage, TraceStep, masked, timed
from ceaa_agent.model.turn import (
    QUESTION_ID,
    UNIDENTIFIED,
    ChunkType,
    Exchange,
    Percept,
    Reply,
    Status,
)
from ceaa_agent.model.world import HISTORY, BlackboardQuery, Observation

MAX_OBSERVATIONS = 200


@dataclass
class TurnTrace:
    steps: list[TraceStep] = field(default_factory=list)  # that dispatch has not been given yet
    secrets: list[str] = field(default_factory=list)

    def timed(
        self, stage: Stage, name: str, given: str = ""
    ) -> contextlib.AbstractContextManager[TraceStep]:
        return timed(self.steps, stage, name, given)


class MemoryLink:
    def __init__(
        self,
        port: MemoryPort,
        turn: Percept,
        trace: TurnTrace,
        say: Phrasebook,
        *,
        keeps_facts: bool,
    ) -> None:
        self._port, self._turn, self._trace, self._keeps_facts = port, turn, trace, keeps_facts
        self._say = say
        self._notes: list[Memory] = []
        self.context = Context()

    def read_context(self, *, surely: bool = False) -> None:
        """If memory is down, the turn goes on without history, unless it is `surely` needed."""
        ignored = () if surely else (CeaaError,)
        with contextlib.suppress(*ignored), self._trace.timed(Stage.DATABASE, "read the context"):
            self.context = self._port.context(ContextRequest(turn=self._turn))
        self._trace.secrets += self.context.secrets

    @property
    def last_exchange(self) -> Exchange | None:
        return self.context.recent[-1] if self.context.recent else None

    def consult(
        self,
        operation: Ask,
        text: str | None = None,
        *,
        routine: Routine | None = None,
        extras: dict[str, str] | None = None,
    ) -> Answer:
        if not self._keeps_facts:
            return Answer(status=Status.UNKNOWN, text=self._say("unknown"))
        extras = (extras or {}) | ({UNIDENTIFIED: "true"} if self._turn.is_unidentified else {})
        turn = self._turn.model_copy(update={"text": text or self._turn.text, "extras": extras})
        started = time.time()
        request = Consultation(operation=operation, turn=turn, routine=routine or Routine())
        answer = self._port.consult(request)
        rest = (time.time() - started) * 1000 - sum(step.duration_ms for step in answer.steps)
        call = TraceStep(
            stage=Stage.TRANSPORT, name="call memory", started=started, duration_ms=max(rest, 0)
        )
        self._trace.steps += [call, *answer.steps]
        self._trace.secrets += answer.secrets
        return answer

    def related(self, text: str) -> Answer:
        """What may bear on the text, with the best passage quoted. A turn can go on without it."""
        try:
            return self.consult(Ask.RELATED, text) if self._keeps_facts else Answer()
        except Unavailable:
            return Answer()

    def note(self, text: str, **fields: Any) -> None:
        """Keeps a memory for the next `store`."""
        if self._keeps_facts:
            source = self._turn.model_dump(include={"user", "session", "turn_id", "stamp"})
            self._notes.append(Memory(text=text, **source | fields))

    def store(self, *, tasks: list[Task] | None = None, exchange: Exchange | None = None) -> None:
        """If memory is down the turn goes on, and its trace says what was not stored."""
        notes, self._notes = self._notes, []
        if exchange and not self._keeps_facts:
            exchange.extras[OFF_THE_RECORD] = "true"
        record = Record(tasks=tasks or [], notes=notes, exchanges=[exchange] if exchange else [])
        name = "store working memory" if tasks else "store the turn"
        with contextlib.suppress(CeaaError), self._trace.timed(Stage.DATABASE, name):
            self._port.record(masked(record, self._trace.secrets))

    def store_surely(self, tasks: list[Task]) -> None:
        """Raises if memory is down."""
        with self._trace.timed(Stage.DATABASE, "store the schedule"):
            self._port.record(masked(Record(tasks=tasks), self._trace.secrets))


class BlackboardLink:
    def __init__(self, port: BlackboardPort, user: str, trace: TurnTrace) -> None:
        self._port, self.user, self._trace = port, user, trace
        self._names: dict[str, list[Observation]] = {}

    def names(self, about: str) -> list[Observation]:
        """All that a text may name, as it was when this turn first asked."""
        if about not in self._names:
            found = self.observations(about)
            if len(found) == MAX_OBSERVATIONS:  # these count even where no word names them
                more = [
                    o for t in ("place", "self", "user") for o in self.observations(about, type=t)
                ]
                found = list({one.entity: one for one in [*more, *found]}.values())
            self._names[about] = found
        return self._names[about]

    def observations(self, about: str, *, type: str = "") -> list[Observation]:
        return self._query(about=about, type=type)

    def latest(self, entity: str) -> Observation | None:
        return next(iter(self._query(entity=entity)), None)

    def sightings(self, entity: str) -> list[Observation]:
        return self._query(entity=entity, extras={HISTORY: "true"})

    def _query(self, **fields: Any) -> list[Observation]:
        with (
            contextlib.suppress(Unavailable),
            self._trace.timed(Stage.RETRIEVAL, "read the blackboard"),
        ):
            query = BlackboardQuery(user=self.user, limit=MAX_OBSERVATIONS, **fields)
            return self._port.query(query)
        return []


class DispatchLink:
    """Each decision carries the draft reply, from which dispatch answers if Think dies."""

    def __init__(self, port: DispatchPort, turn: Percept, draft: Reply, trace: TurnTrace) -> None:
        self._port, self._turn, self._draft, self._trace = port, turn, draft, trace

    def claim(self) -> bool:
        return self._decide(Step.CLAIM).status is Outcome.SUCCEEDED

    def send_reply(self) -> None:
        self._decide(Step.REPLY)

    def stream(self, text: str, chunk: ChunkType = ChunkType.PROGRESS) -> bool:
        """False, with nothing published, if the turn was cancelled."""
        draft = self._draft.model_copy(update={"text": text})
        outcome = self._decide(Step.PROGRESS, reply=draft, extras={CHUNK: chunk.value})
        return outcome.status is Outcome.SUCCEEDED

    def tell_of_wait(self, text: str) -> bool:
        """False if the turn was cancelled."""
        draft = self._draft.model_copy(update={"text": text})
        outcome = self._decide(Step.PROGRESS, reply=draft, extras={WAITING: "true"})
        return outcome.status is Outcome.SUCCEEDED

    def is_cancelled(self) -> bool:
        return not self.stream("")

    def wait_for_end(self) -> None:
        """Until the turn is cancelled or answered. Any thread may call it."""
        self._port.decide(Decision(step=Step.PROGRESS, turn=self._turn, extras={UNTIL_END: "true"}))

    def ask(self, question_id: str, proposal: ActionRequest | None) -> float:
        """Ends any earlier proposal. Returns the seconds for which an approval can be given."""
        request = proposal or ActionRequest()
        outcome = self._decide(Step.PROPOSE, request=request, extras={QUESTION_ID: question_id})
        return float(outcome.values.get(STANDS_S, 0))

    def act(self, request: ActionRequest, steps_left: str) -> ActionResult:
        return self._decide(Step.ACT, request=request, reply=self._before(steps_left))

    def generate(
        self, request: ActionRequest, messages: list[ChatMessage], steps_left: str
    ) -> ActionResult:
        draft = self._before(steps_left)
        return self._decide(Step.GENERATE, request=request, messages=messages, reply=draft)

    def suspend(self, action_id: str) -> None:
        self._decide(Step.SUSPEND, request=ActionRequest(action_id=action_id))

    def cancel_earlier_turns(self, *, of_task: str = "") -> bool:
        """False if there were none."""
        return self._decide(Step.CANCEL, extras={ONLY_TASK: of_task}).status is Outcome.SUCCEEDED

    def _before(self, steps_left: str) -> Reply:
        extras = {STEPS_LEFT: steps_left} if steps_left else {}
        return self._draft.model_copy(update={"extras": extras})

    def _decide(self, step: Step, **fields: Any) -> ActionResult:
        steps, self._trace.steps = self._trace.steps, []
        decision = Decision(
            step=step,
            turn=self._turn,
            steps=steps,
            secrets=self._trace.secrets,
            **{"reply": self._draft, **fields},
        )
        return self._port.decide(decision).outcome
