"""Think's ports: calls to the other nodes, which outlast the restart of one."""

import contextlib
from typing import Any

from ceaa_agent.language.phrasebook import Phrasebook
from ceaa_agent.model.action import Outcome, Task
from ceaa_agent.model.errors import Unavailable
from ceaa_agent.model.interruption import HELD_BY, UNDER_WAY, WRITES
from ceaa_agent.model.memory import CORRECTION, MemoryRequest, Operation
from ceaa_agent.model.ports import (
    Answer,
    Consultation,
    Context,
    ContextRequest,
    Decided,
    Decision,
    Nothing,
    Record,
    Step,
)
from ceaa_agent.model.presence import Presence
from ceaa_agent.model.settings import ThinkSettings
from ceaa_agent.model.sight import Looked, LookRequest, Sightings, SightingsQuery
from ceaa_agent.model.teaching import Correction, all_corrections
from ceaa_agent.model.turn import Reply, Status
from ceaa_agent.model.world import BlackboardQuery, Observation, ObserveRequest
from ceaa_agent.ros import wiring
from ceaa_agent.ros.node import AgentNode
from ceaa_agent.ros.remote import Caller, Peer
from ceaa_agent.ros.topology import VISION

RESTART_S = 20.0  # how long a turn waits for a node that it cannot do without


class RemoteBlackboard:
    def __init__(self, node: AgentNode[Any]) -> None:
        perception = Peer(node, "perception")
        self._query = Caller(node, perception, wiring.BLACKBOARD)
        self._observe = Caller(node, perception, wiring.OBSERVE)

    def query(self, query: BlackboardQuery) -> list[Observation]:
        return self._query(query, patience_s=1.0).observations

    def put(self, observation: Observation) -> None:
        self._observe(ObserveRequest(observation=observation), patience_s=3.0)


class RemoteVision:
    def __init__(self, node: AgentNode[Any]) -> None:
        peer = Peer(node, VISION)
        peer.listeners.append(self._on_presence)
        self._look = Caller(node, peer, wiring.LOOK)
        self._sightings = Caller(node, peer, wiring.SIGHTINGS)
        self._labels: list[str] = []

    def _on_presence(self, _before: Presence, after: Presence) -> None:
        """They outlast the node, so that a question about sight is told that it is down."""
        self._labels = after.detail.split(", ") if after.detail else self._labels

    def labels(self) -> list[str]:
        return self._labels

    def look(self, request: LookRequest) -> Looked:
        return self._look(request, patience_s=1.0)

    def sightings(self, query: SightingsQuery) -> Sightings:
        return self._sightings(query, patience_s=1.0)


class OtherNodes(RemoteBlackboard):
    def __init__(self, node: AgentNode[ThinkSettings], say: Phrasebook) -> None:
        self._instance, self._say = node.instance, say
        self.memory, dispatch = Peer(node, "memory"), Peer(node, "action_dispatch")
        self._context = Caller(node, self.memory, wiring.CONTEXT)
        self._consult = Caller(node, self.memory, wiring.CONSULT)
        self._record = Caller(node, self.memory, wiring.RECORD)
        self._manage = Caller(node, self.memory, wiring.MANAGE)
        super().__init__(node)
        self._decide = Caller(node, dispatch, wiring.DECIDE)

    def context(self, request: ContextRequest) -> Context:
        return self._context(request, patience_s=1.0)

    def consult(self, request: Consultation) -> Answer:
        if request.operation not in WRITES:
            return self._consult(request, patience_s=3.0)
        self._consult.reach(patience_s=3.0)
        self._announce_write(request)
        # From here on the write may be stored. Memory takes a turn's write only once.
        for _ in range(2):
            with contextlib.suppress(Unavailable):
                return self._consult(request, patience_s=RESTART_S)
        return Answer(status=Status.UNKNOWN, text=self._say("write_unknown"))

    def _announce_write(self, request: Consultation) -> None:
        """Dispatch will then not call the turn failed; if it already has, nothing is written."""
        draft = Reply(kind=WRITES[request.operation])
        outcome = self.decide(Decision(step=Step.WRITE, turn=request.turn, reply=draft)).outcome
        if outcome.status is Outcome.REFUSED:
            raise Unavailable(outcome.text)

    def record(self, record: Record) -> Nothing:
        record = record.model_copy(update={"tasks": [self._signed(task) for task in record.tasks]})
        self._record.reach(patience_s=0.2)
        with contextlib.suppress(Unavailable):
            return self._record(record, patience_s=0.2)
        # Memory died with the call. Tasks and turns replace themselves, but a note could double.
        return self._record(record.model_copy(update={"notes": []}), patience_s=0.2)

    def _signed(self, task: Task) -> Task:
        extras = {key: value for key, value in task.extras.items() if key != HELD_BY}
        if task.state in UNDER_WAY and not task.is_scheduled:
            extras[HELD_BY] = self._instance
        return task.model_copy(update={"extras": extras})

    def taught(self) -> list[Correction]:
        return all_corrections(lambda request: self._manage(request, patience_s=0.5))

    def keep(self, correction: Correction) -> None:
        self._record(Record(notes=[correction.as_memory()]), patience_s=3.0)

    def drop(self, correction: Correction) -> None:
        request = MemoryRequest(
            operation=Operation.FORGET,
            user=correction.user,
            memory_id=correction.id,
            name=CORRECTION,
        )
        self._manage(request, patience_s=3.0)

    def decide(self, decision: Decision) -> Decided:
        if decision.step not in (Step.CLAIM, Step.REPLY):
            return self._decide(decision, patience_s=1.0, timeout_s=float("inf"))
        # These two are safe to repeat, and a turn is not answered without them.
        with contextlib.suppress(Unavailable):
            return self._decide(decision, patience_s=RESTART_S)
        return self._decide(decision, patience_s=RESTART_S)
