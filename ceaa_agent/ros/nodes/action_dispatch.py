"""Runs the backends and publishes every reply."""

import contextlib
import time
from typing import Any

from pydantic import BaseModel
from rclpy.clock import Clock, ClockType
from std_msgs.msg import String

from ceaa_agent.dispatch.approval import Approvals
from ceaa_agent.dispatch.backends import Runner, TopicRunner
from ceaa_agent.dispatch.dispatcher import Dispatcher
from ceaa_agent.dispatch.ledger import Ledger
from ceaa_agent.language.words import clean
from ceaa_agent.model.agent import Agent
from ceaa_agent.model.data_directory import LEDGER
from ceaa_agent.model.errors import Busy, Unavailable
from ceaa_agent.model.paths import agent_path
from ceaa_agent.model.ports import Decided, Decision
from ceaa_agent.model.presence import Presence
from ceaa_agent.model.settings import DispatchSettings
from ceaa_agent.model.turn import WAITING, Cancel, Percept, Reply, ReplyChunk, overheard
from ceaa_agent.ros import wiring
from ceaa_agent.ros.backends import ActionRunner, ServiceRunner
from ceaa_agent.ros.checks import backend_checks
from ceaa_agent.ros.node import AgentNode
from ceaa_agent.ros.remote import Peer, RemoteModel
from ceaa_agent.ros.write_check import WriteCheck

WATCH_EVERY_S = 0.05
WATCH_SLOWLY_S = 1.0
DISCOVERY_S = 3.0  # lets subscribers find the new process before it settles old turns
MEMORY_STARTS_S = 300.0
BAG_PLAYER = "rosbag2_player"
_OUTPUTS: list[wiring.Topic[Any]] = [
    wiring.REPLY,
    wiring.REPLY_CHUNK,
    wiring.BEHAVIOUR,
    wiring.TRACE,
    wiring.ACTION_OUTCOME,
]


class ActionDispatchNode(AgentNode[DispatchSettings]):
    def __init__(self) -> None:
        super().__init__("action_dispatch", DispatchSettings)
        self._is_played_back = False

    def build(self) -> None:
        agent = self.read_agent()
        self._check_backends(agent)
        self._outputs = {topic.model: self.publisher(topic) for topic in _OUTPUTS}
        self._reply_text = self.create_publisher(String, wiring.REPLY_TEXT, wiring.STREAM)
        ledger = Ledger(self.data_dir() / LEDGER)
        self.closers.append(ledger.close)
        self._runners = self._make_runners(agent)
        self._dispatcher = dispatcher = Dispatcher(
            agent,
            ledger=ledger,
            approvals=Approvals(agent, lifetime_s=self.settings.approval_s, now=self.now),
            model=RemoteModel(self, self.settings.slm_node, patience_s=3.0),
            runners=self._runners,
            publish=self._publish,
        )
        dispatcher.recovery.check_write = WriteCheck(self, agent.say)
        self._memory = Peer(self, "memory")
        dispatcher.recovery.await_memory = self._await_memory
        steady = Clock(clock_type=ClockType.STEADY_TIME)
        self._cue = self.create_timer(
            WATCH_EVERY_S, self.guarded(self._watch_closely), clock=steady
        )
        self.every(WATCH_SLOWLY_S, self._watch)
        self.subscribe(wiring.PERCEPT, self._hear)
        self.subscribe(wiring.CANCEL, dispatcher.cancel)
        self.subscribe(wiring.ERASED, dispatcher.forget)
        self.serve(wiring.DECIDE, self._decide)
        self._think = Peer(self, "think_router")
        self._think.listeners.append(self._on_think)

    def check_agent(self, agent: Agent) -> None:
        """Whatever changes for another node changes for this one, so it speaks for them all."""
        self._check_backends(agent)
        if self.depends_on(agent) != self.depends_on(self.agent) and self._dispatcher.is_busy:
            raise Busy("More than examples has changed, so let what is under way end, or stop it.")

    def _check_backends(self, agent: Agent) -> None:
        if self.settings.backends in ("auto", "enabled"):
            for check in backend_checks(agent):
                check(agent_path(self.settings.agent))

    def _notice_playback(self) -> None:
        """A simulator may be driven, but a bag's old commands must move nothing.

        The player may end before its last turn does, so the backends stay off until a restart.
        """
        if self.settings.backends != "auto" or not self.simulated or self._is_played_back:
            return
        clocks = self.get_publishers_info_by_topic("/clock")
        if any(clock.node_name.startswith(BAG_PLAYER) for clock in clocks):
            self._is_played_back = True
            self._runners.clear()
            self.get_logger().warning("A bag is being played, so backends are now disabled.")

    def _make_runners(self, agent: Agent) -> dict[str, Runner]:
        mode, acknowledge_s = self.settings.backends, self.settings.acknowledge_s
        withdraw = self.publisher(wiring.ACTION_CANCEL)
        topic = TopicRunner(
            send=self.publisher(wiring.ACTION_REQUEST),
            withdraw=lambda request: withdraw(Cancel(**request.model_dump(exclude={"stamp"}))),
            acknowledge_s=acknowledge_s,
        )
        self.subscribe(wiring.ACTION_RESULT, topic.receive)
        if mode == "disabled" or self._is_played_back:
            self.get_logger().warning("Backends are disabled; no action will be sent.")
            return {}
        if mode == "topic":
            return dict.fromkeys(("topic", "http", "ros_service", "ros_action"), topic)
        runners: dict[str, Runner] = {
            "topic": topic,
            "ros_service": ServiceRunner(self, agent, acknowledge_s=acknowledge_s),
            "ros_action": ActionRunner(self, agent, acknowledge_s=acknowledge_s),
        }
        if any(route.backend.type == "http" for route in agent.routes.values()):
            from ceaa_agent.dispatch.http import HttpRunner

            runners["http"] = HttpRunner()
        return runners

    def begin(self) -> None:
        super().begin()
        self.in_background(self._recover)

    def _recover(self) -> None:
        time.sleep(DISCOVERY_S)
        self._dispatcher.recovery.recover()

    def _await_memory(self) -> None:
        if not self._memory.presence.active:
            with contextlib.suppress(Unavailable):
                self._memory.reach(lambda: True, MEMORY_STARTS_S)
                time.sleep(DISCOVERY_S)

    def vitals(self) -> dict[str, object]:
        turns = self._dispatcher.turns
        return {
            "open_turns": len(turns.all()),
            "answered": turns.answered,
            "backends": bool(self._runners),
        }

    def _decide(self, decision: Decision) -> Decided:
        self._notice_playback()
        self._dispatcher.recovery.note(decision)
        return self._dispatcher.decide(decision)

    def _publish(self, message: BaseModel) -> None:
        if isinstance(message, Reply) and (problem := self.clock_problem()):
            message = message.model_copy(update={"extras": message.extras | {"clock": problem}})
        self._outputs[type(message)](message)
        # Someone who only listens must also hear why nothing happens yet.
        if isinstance(message, Reply | ReplyChunk) and (
            isinstance(message, Reply) or WAITING in message.extras
        ):
            self._reply_text.publish(String(data=clean(overheard(message))))

    def _hear(self, turn: Percept) -> None:
        self._notice_playback()
        self._dispatcher.hear(turn)
        if self._cue.is_canceled():
            self._cue.reset()

    def _watch_closely(self) -> None:
        """Runs only while a turn may still need its cue, so that an idle node sleeps."""
        self._dispatcher.recovery.watch()
        if all(state.shown for state in self._dispatcher.turns.all()):
            self._cue.cancel()

    def _watch(self) -> None:
        self._notice_playback()
        self._dispatcher.recovery.watch()
        if self._dispatcher.turns.all() and not self._think.present:
            self._dispatcher.recovery.think_lost()

    def _on_think(self, before: Presence, after: Presence) -> None:
        if before.active and (before.instance != after.instance or not after.active):
            self._dispatcher.recovery.think_lost()
