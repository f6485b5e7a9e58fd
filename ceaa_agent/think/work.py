"""One turn while Think has it."""

import uuid
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace

from ceaa_agent.language.phrasebook import Phrasebook
from ceaa_agent.model.agent import Agent
from ceaa_agent.model.ports import BlackboardPort, DispatchPort, MemoryPort
from ceaa_agent.model.sight import VisionPort
from ceaa_agent.model.turn import Kind, Percept, Reply, Status
from ceaa_agent.think.links import BlackboardLink, DispatchLink, MemoryLink, TurnTrace
from ceaa_agent.think.world.world import World

FOCUS = "focus"  # in the extras of a stored exchange: the entities that it spoke of, a line each
FOCUS_LASTS_S = 600


def new_id() -> str:
    return uuid.uuid4().hex


@dataclass
class Ports:
    memory: MemoryPort
    blackboard: BlackboardPort
    dispatch: DispatchPort
    use_memory: bool = True
    vision: VisionPort | None = None
    announce: Callable[[Percept], None] = lambda _turn: None  # one that Think itself begins


@dataclass(frozen=True)
class Work:
    agent: Agent
    turn: Percept
    reply: Reply  # as drafted so far
    trace: TurnTrace
    memory: MemoryLink
    blackboard: BlackboardLink
    dispatch: DispatchLink
    step_aside: Callable[[], None]  # lets the conversation's next turn begin
    exchange_extras: dict[str, str] = field(default_factory=dict)  # stored, and not replied

    @classmethod
    def on(
        cls,
        agent: Agent,
        turn: Percept,
        ports: Ports,
        step_aside: Callable[[], None] = lambda: None,
    ) -> "Work":
        reply, trace = Reply(), TurnTrace()
        return cls(
            agent,
            turn,
            reply,
            trace,
            MemoryLink(ports.memory, turn, trace, agent.say, keeps_facts=ports.use_memory),
            BlackboardLink(ports.blackboard, turn.user, trace),
            DispatchLink(ports.dispatch, turn, reply, trace),
            step_aside,
        )

    @property
    def say(self) -> Phrasebook:
        return self.agent.say

    @property
    def last_extras(self) -> dict[str, str]:
        """Those of the last exchange, for as long as it is in focus."""
        last = self.memory.last_exchange
        return last.extras if last and self.turn.stamp - last.turn.stamp < FOCUS_LASTS_S else {}

    def world(self, about: str) -> World:
        """With what the last exchange spoke of in focus."""
        focus = self.last_extras.get(FOCUS, "").splitlines()
        last = self.memory.last_exchange
        world = self.blackboard.world(about, focus)
        return replace(world, last_turn=last.turn.text) if last and focus else world

    def focus_on(self, entities: Iterable[str]) -> None:
        self.exchange_extras[FOCUS] = "\n".join(dict.fromkeys(entities))

    def answer(self, kind: Kind, status: Status, text: str) -> None:
        self.reply.kind, self.reply.status, self.reply.text = kind, status, text

    def credit(self, decider: str, confidence: float = 1.0) -> None:
        self.reply.decided_by, self.reply.confidence = decider, confidence
