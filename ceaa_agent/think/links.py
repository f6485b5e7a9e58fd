"""What one turn may do with each of the other nodes. Every call leaves a step in its trace."""

import contextlib
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from ceaa_agent.language.phrasebook import Phrasebook
from ceaa_agent.model.action import ActionRequest, ActionResult, Outcome, Task
from ceaa_agent.model.errors import CeaaError, Unavailable
from ceaa_agent.model.language_model import ChatMessage
from ceaa_agent.model.memory import Memory
from ceaa_agent.model.ports import (
    Answer,
    Ask,
    BlackboardPort,
    Consultation,
    Context,
    ContextRequest,
    Decided,
    Decision,
    DispatchPort,
    MemoryPort,
    Record,
    Step,
)
from ceaa_agent.model.trace import Stage, TraceStep, masked, timed
from ceaa_agent.model.turn import (
    ChunkType,
    Exchange,
    Percept,
    Reply,
    Status,
)
from ceaa_agent.model.world import HISTORY, MATCHING, BlackboardQuery, Observation
from ceaa_agent.nlu.packing import packed
from ceaa_agent.nlu.parse import Parse
from ceaa_agent.think.world.states import kind_words
from ceaa_agent.think.world.world import World

MAX_OBSERVATIONS, MAX_MATCHING, MAX_IN_FOCUS = 200, 100_000, 8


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
        self.may_hold_a_fact = False  # by its parse

    def read_context(self, *, surely: bool = False) -> None:
        """If memory is down, the turn goes on without history, unless it is `surely` needed."""
        ignored = () if surely else (CeaaError,)
        with contextlib.suppress(*ignored), self._trace.timed(Stage.DATABASE, "read the context"):
            self.context = self._port.context(ContextRequest(turn=self._turn))
        self._trace.secrets += self.context.secrets

    @property
    def last_exchange(self) -> Exchange | None:
        return self.context.recent[-1] if self.context.recent else None

    def consult(self, operation: Ask, parse: Parse, **fields: Any) -> Answer:
        """`fields` are those of a Consultation."""
        return self._consult(operation, parse.text, clauses=packed(parse), **fields)

    def answer_question(self, pending: str, *, confirmed: bool) -> Answer:
        """The turn answers what memory asked about forgetting."""
        return self._consult(Ask.FORGET, self._turn.text, pending=pending, confirmed=confirmed)

    def _consult(self, operation: Ask, text: str, **fields: Any) -> Answer:
        if not self._keeps_facts:
            return Answer(status=Status.UNKNOWN, text=self._say("unknown"))
        turn, started = self._turn.model_copy(update={"text": text}), time.time()
        request = Consultation(operation=operation, turn=turn, **fields)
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
            return (
                self._consult(Ask.RELATED, text or self._turn.text)
                if self._keeps_facts
                else Answer()
            )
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
        record = Record(tasks=tasks or [], notes=notes, exchanges=[exchange] if exchange else [])
        record.overhear = self._keeps_facts and self.may_hold_a_fact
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
                more = [*self.observations(about, type="place"), *self._selves]
                found = list({one.entity: one for one in [*more, *found]}.values())
            self._names[about] = found
        return self._names[about]

    @cached_property
    def _selves(self) -> list[Observation]:
        return [*self._query(type="self"), *self._query(type="user", about=self.user)]

    def world(self, about: str, focus: Sequence[str] = ()) -> World:
        known = self.names(" ".join([about, *focus[:MAX_IN_FOCUS]]))
        is_whole = len(known) < MAX_OBSERVATIONS
        return World(known, self.user, focus, None if is_whole else self._matching)

    def _matching(self, about: str) -> list[Observation]:
        words = " ".join([about, *kind_words(about)])
        return self.places() + self._query(
            about=words, limit=MAX_MATCHING, extras={MATCHING: "true"}
        )

    def observe(self, observation: Observation) -> None:
        with self._trace.timed(Stage.DATABASE, "write to the blackboard"):
            self._port.put(observation)

    def observations(self, about: str, *, type: str = "") -> list[Observation]:
        return self._query(about=about, type=type)

    def places(self) -> list[Observation]:
        return self._query(type="place", limit=MAX_MATCHING)

    def latest(self, entity: str) -> Observation | None:
        return next(iter(self._query(entity=entity)), None)

    def sightings(self, entity: str) -> list[Observation]:
        return self._query(entity=entity, extras={HISTORY: "true"})

    def _query(self, **fields: Any) -> list[Observation]:
        with (
            contextlib.suppress(Unavailable),
            self._trace.timed(Stage.RETRIEVAL, "read the blackboard"),
        ):
            query = BlackboardQuery(user=self.user, **{"limit": MAX_OBSERVATIONS, **fields})
            return self._port.query(query)
        return []


class DispatchLink:
    """Each decision carries the draft reply, from which dispatch answers if Think dies."""

    def __init__(self, port: DispatchPort, turn: Percept, draft: Reply, trace: TurnTrace) -> None:
        self._port, self._turn, self._draft, self._trace = port, turn, draft, trace

    def claim(self) -> bool:
        return self._succeeds(Step.CLAIM)

    def send_reply(self) -> None:
        self._decide(Step.REPLY)

    def stream(self, text: str, chunk: ChunkType = ChunkType.PROGRESS) -> bool:
        """False, with nothing published, if the turn was cancelled."""
        draft = self._draft.model_copy(update={"text": text})
        return self._succeeds(Step.PROGRESS, reply=draft, chunk=chunk)

    def tell_of_wait(self, text: str) -> bool:
        """False if the turn was cancelled."""
        return self._succeeds(Step.QUEUE, reply=self._draft.model_copy(update={"text": text}))

    def is_cancelled(self) -> bool:
        return not self.stream("")

    def wait_for_end(self) -> None:
        """Until the turn is cancelled or answered. Any thread may call it."""
        self._port.decide(Decision(step=Step.AWAIT_END, turn=self._turn))

    def ask(self, question_id: str, proposal: Sequence[ActionRequest]) -> float:
        """Ends any earlier proposal. Returns the seconds for which an approval can be given."""
        return self._decide(Step.PROPOSE, proposed=proposal, question_id=question_id).stands_s

    def act(self, request: ActionRequest, steps_left: str) -> ActionResult:
        decided = self._decide(Step.ACT, request=request, steps_left=steps_left)
        return decided.outcome.coded(decided.code)

    def generate(
        self, request: ActionRequest, messages: list[ChatMessage], steps_left: str
    ) -> ActionResult:
        decided = self._decide(
            Step.GENERATE, request=request, messages=messages, steps_left=steps_left
        )
        return decided.outcome.coded(decided.code)

    def suspend(self, action_id: str) -> None:
        self._decide(Step.SUSPEND, request=ActionRequest(action_id=action_id))

    def cancel_earlier_turns(self, *, of_task: str = "") -> bool:
        """False if there were none."""
        return self._succeeds(Step.CANCEL, only_task=of_task)

    def _succeeds(self, step: Step, **fields: Any) -> bool:
        return self._decide(step, **fields).outcome.status is Outcome.SUCCEEDED

    def _decide(self, step: Step, **fields: Any) -> Decided:
        steps, self._trace.steps = self._trace.steps, []
        decision = Decision(
            step=step,
            turn=self._turn,
            steps=steps,
            secrets=self._trace.secrets,
            **{"reply": self._draft, **fields},
        )
        return self._port.decide(decision)
