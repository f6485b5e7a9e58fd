"""Decides what each turn is, and carries tasks through."""

import contextlib

from std_msgs.msg import String

from ceaa_agent.model.agent import load_agent
from ceaa_agent.model.errors import Unavailable
from ceaa_agent.model.memory import MemoryRequest, Operation
from ceaa_agent.model.paths import agent_path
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
from ceaa_agent.model.turn import Percept
from ceaa_agent.model.world import BlackboardQuery, Observation
from ceaa_agent.ros import wiring
from ceaa_agent.ros.node import AgentNode
from ceaa_agent.ros.remote import Caller, Peer, RemoteModel

RESTART_S = 20.0  # how long a turn waits for a node that it cannot do without


class _OtherNodes:
    """Think's ports."""

    def __init__(self, node: AgentNode[ThinkSettings]) -> None:
        self.memory, dispatch = Peer(node, "memory"), Peer(node, "action_dispatch")
        self._context = Caller(node, self.memory, wiring.CONTEXT)
        self._consult = Caller(node, self.memory, wiring.CONSULT)
        self._record = Caller(node, self.memory, wiring.RECORD)
        self._manage = Caller(node, self.memory, wiring.MANAGE)
        self._query = Caller(node, Peer(node, "perception"), wiring.BLACKBOARD)
        self._decide = Caller(node, dispatch, wiring.DECIDE)

    def context(self, request: ContextRequest) -> Context:
        return self._context(request, patience_s=1.0)

    def consult(self, request: Consultation) -> Answer:
        return self._consult(request, patience_s=3.0)

    def record(self, record: Record) -> Nothing:
        return self._record(record, patience_s=0.2)

    def taught(self) -> list[tuple[str, str]]:
        found = self._manage(
            MemoryRequest(operation=Operation.EXAMPLES, limit=1000), patience_s=0.5
        )
        return [(memory.text, memory.name) for memory in found.memories]

    def query(self, query: BlackboardQuery) -> list[Observation]:
        return self._query(query, patience_s=1.0).observations

    def decide(self, decision: Decision) -> Decided:
        if decision.step is not Step.CLAIM:
            return self._decide(decision, patience_s=1.0, timeout_s=float("inf"))
        with contextlib.suppress(Unavailable):
            return self._decide(decision, patience_s=RESTART_S)
        return self._decide(decision, patience_s=RESTART_S)  # it died with the first call unread


class ThinkRouterNode(AgentNode[ThinkSettings]):
    def __init__(self) -> None:
        super().__init__("think_router", ThinkSettings)

    def build(self) -> None:
        from ceaa_agent.slm.encoder import SentenceEncoder
        from ceaa_agent.think.routing import Routing
        from ceaa_agent.think.thinker import Thinker
        from ceaa_agent.think.work import Ports

        agent = load_agent(agent_path(self.settings.agent))
        encoder, others = SentenceEncoder(agent.encoder), _OtherNodes(self)
        self._model = model = RemoteModel(self, self.settings.slm_node)
        self._routing = routing = Routing(agent, encoder, model, others.taught)
        ports = Ports(others, others, others, use_memory=self.settings.use_memory)
        self._thinker = Thinker(
            agent, self.settings, routing=routing, encoder=encoder, model=model, ports=ports
        )
        self.subscribe(wiring.PERCEPT, self._hear)
        self.serve(wiring.ROUTE, routing.route)
        self.create_subscription(
            String, wiring.ERASED, self.guarded(self._on_erased), wiring.STREAM
        )
        others.memory.listeners.append(self._on_memory)

    def begin(self) -> None:
        from ceaa_agent.think.router import FRAME

        self.fit_when_model_is_up(self._model, self._routing.refit, FRAME)

    def vitals(self) -> dict[str, object]:
        router = self._routing.router
        return {
            "open_turns": len(self._thinker.admission),
            "examples": len(router.examples),
            "warning": ""
            if router.fitted_for and self._model.is_reachable()
            else "routing without the model",
        }

    def _hear(self, turn: Percept) -> None:
        if not turn.problem:
            self.in_background(self._thinker.handle, turn, self._thinker.admission.enter(turn))

    def _on_erased(self, message: String) -> None:
        self._thinker.tasks.drop(message.data)
        self.in_background(self._reload_examples)

    def _on_memory(self, before: Presence, after: Presence) -> None:
        if after.active and not (before.active and before.instance == after.instance):
            self.in_background(self._reload_examples)

    def _reload_examples(self) -> None:
        with contextlib.suppress(Unavailable):
            self._routing.refit(self.report_progress)
