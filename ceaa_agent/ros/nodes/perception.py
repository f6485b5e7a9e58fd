"""Takes in utterances and observations, and holds the blackboard."""

import threading
import time
import uuid
from collections.abc import Callable
from typing import Any

from rclpy.action import ActionServer, CancelResponse
from rclpy.clock import Clock, ClockType
from std_msgs.msg import String

from ceaa_agent.action import Converse
from ceaa_agent.model.agent import Agent
from ceaa_agent.model.data_directory import BLACKBOARD
from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.paths import agent_path
from ceaa_agent.model.ports import Nothing, User
from ceaa_agent.model.settings import PerceptionSettings
from ceaa_agent.model.speech import from_recogniser
from ceaa_agent.model.turn import Cancel, Reply, Status, Utterance
from ceaa_agent.model.world import BlackboardQuery, Observation, Observations, ObserveRequest
from ceaa_agent.perception import stamps
from ceaa_agent.perception.attention import Attention
from ceaa_agent.perception.blackboard import Blackboard, check
from ceaa_agent.perception.intake import Intake
from ceaa_agent.perception.places import declared_places
from ceaa_agent.ros import wiring
from ceaa_agent.ros.checks import input_checks
from ceaa_agent.ros.convert import from_message, to_message
from ceaa_agent.ros.mapped_topics import MappedTopics
from ceaa_agent.ros.node import AgentNode
from ceaa_agent.ros.notices import Notices
from ceaa_agent.ros.pending import PendingTurns
from ceaa_agent.ros.throttle import Throttle
from ceaa_agent.ros.transforms import Transforms

SAVE_EVERY_S = 2.0
WARN_FOR_S = 60.0
ECHO = "stored_by"
SELF, FROM_TF = "self", "tf"
LOCATE_EVERY_S, LOCATED_FOR_S = 0.25, 2.0


class PerceptionNode(AgentNode[PerceptionSettings]):
    def __init__(self) -> None:
        super().__init__("perception", PerceptionSettings)
        self._seen = 0
        self._warning, self._warned_at = "", 0.0
        self._noticing = threading.Lock()

    def build(self) -> None:
        agent = self.read_agent()
        self.check_agent(agent)
        self._intake = Intake(agent, max_text_length=self.settings.max_text_length)
        self._attention = Attention(agent)
        self._blackboard = board = Blackboard(
            self.data_dir() / BLACKBOARD,
            max_entities=self.settings.max_entities,
        )
        self.closers.append(board.close)
        board.declare(declared_places(agent), self.now())
        self._send = self.publisher(wiring.PERCEPT)
        self._notices = Notices(self, self._send)
        self._echo = self.publisher(wiring.OBSERVATION)
        self.subscribe(wiring.UTTERANCE, self._hear)
        said = self.guarded(lambda message: self._hear(from_recogniser(message.data)))
        self.create_subscription(String, wiring.TEXT, said, wiring.STREAM)
        self._throttle = Throttle(self)
        self.closers.append(self._throttle.close)
        topic = wiring.OBSERVATION
        observed = self.guarded(lambda message: self._observe(from_message(message, Observation)))
        self._throttle.subscribe(topic.message, topic.name, observed, topic.qos)
        self._transforms = Transforms(agent.frames, self._throttle, self.now)
        if self._transforms.is_installed:
            self._throttle.every(LOCATE_EVERY_S, self.guarded(self._locate_self))
        self._mapped = MappedTopics(
            self, agent, self._throttle, self._transforms, hear=self._hear, observe=self._observe
        )
        self._throttle.start()
        self.serve_messages(wiring.OBSERVE.interface, wiring.OBSERVE.name, self._observe_durably)
        self.serve(
            wiring.BLACKBOARD, lambda q: Observations(observations=board.query(q, self.now()))
        )
        self.serve(wiring.FORGET_OBSERVATIONS, self._forget)
        steady = Clock(clock_type=ClockType.STEADY_TIME)
        self.create_timer(SAVE_EVERY_S, lambda: self.in_background(board.save), clock=steady)
        self._serve_converse()

    def depends_on(self, agent: Agent) -> object:
        used = {"name", "language", "replies", "phrases", "inputs", "attention", "goals", "places"}
        return agent.model_dump(include=used | {"frames", "people"})

    def check_agent(self, agent: Agent) -> None:
        for one in input_checks(agent):
            one(agent_path(self.settings.agent))

    def begin(self) -> None:
        self._mapped.resume()
        super().begin()

    def vitals(self) -> dict[str, object]:
        recent = time.monotonic() < self._warned_at + WARN_FOR_S
        return {
            "entities": len(self._blackboard),
            "observations": self._seen,
            "tf2": self._transforms.is_installed,
            "warning": self._warning if recent else "",
        }

    def _hear(self, utterance: Utterance) -> None:
        self._send(self._intake.perceive(utterance, self.now()))

    def _observe(self, observation: Observation) -> str:
        """Raises if its stamp keeps it off the blackboard, and returns any doubt about a clock."""
        if observation.extras.pop(ECHO, "") == self.instance:
            return ""
        check(observation)
        if observation.pose:
            observation.pose = self._transforms.fixed(observation.pose)
        with self._noticing:
            now, stamped = round(self.now(), 6), bool(observation.stamp)
            observation.stamp = observation.stamp or now
            # A bag's clock may run ahead of the messages that are still queued.
            expired = stamped and not self.simulated and stamps.has_expired(observation, now)
            if stamped and (held := self._blackboard.later_than(observation)):
                raise BadInput(self._warn(stamps.older_than_held(observation, held)))
            if expired or self._blackboard.put(observation, newest=not stamped):
                self._seen += 1
                for percept in self._attention.notice(observation):  # a late alarm still counts
                    self._notices.send(percept)
        if expired:
            raise BadInput(self._warn(stamps.expired_on_arrival(observation, now)))
        return "" if self.simulated else self._warn(stamps.doubt(observation, now))

    def _warn(self, problem: str) -> str:
        if problem:
            self._warning, self._warned_at = problem, time.monotonic()
        return problem

    def _forget(self, request: User) -> Nothing:
        with self._noticing:
            self._blackboard.forget(request.user)
        return Nothing()

    def _observe_durably(self, request: Any) -> Any:
        observation = from_message(request, ObserveRequest).observation
        check(observation)
        try:
            doubt = self._observe(observation)
            self._blackboard.save()
        finally:
            # A bag records topics, and not service calls. The mark keeps the copy off the board.
            mark = {ECHO: self.instance}
            self._echo(observation.model_copy(update={"extras": observation.extras | mark}))
        warning = f"{self.clock_problem()} {doubt}".strip()
        return to_message({"error": {"message": warning}}, wiring.OBSERVE.interface.Response)

    def _locate_self(self) -> None:
        """tf takes over from an input that has only a pose. Any other observer keeps the rest."""
        if (pose := self._transforms.pose_of(self.agent.frames.robot)) is None:
            return
        sources = {FROM_TF, *(mapping.topic for mapping in self.agent.inputs)}
        with self._noticing:
            bodies = self._blackboard.query(BlackboardQuery(type=SELF), self.now())
            names = [] if bodies else ["robot"]
            for body in bodies:
                if body.source in sources and not body.attributes:
                    names.append(body.entity)
                else:
                    self._blackboard.put(body.model_copy(update={"pose": pose}), newest=True)
        for name in names:
            self._observe(
                Observation(entity=name, type=SELF, source=FROM_TF, ttl_s=LOCATED_FOR_S, pose=pose)
            )

    def _serve_converse(self) -> None:
        """The action is a plain client of the topics, so that a bag holds its turns too."""
        pending = PendingTurns(self, self.publisher(wiring.UTTERANCE))
        cancel: Callable[[Cancel], None] = self.publisher(wiring.CANCEL)

        def converse(goal: Any) -> Reply:
            utterance = from_message(goal.request.utterance, Utterance)
            utterance.request_id = utterance.request_id or uuid.uuid4().hex
            answer = pending.send(
                utterance,
                lambda c: goal.publish_feedback(to_message({"chunk": c}, Converse.Feedback)),
            )
            while not answer.done():
                if goal.is_cancel_requested:
                    cancel(Cancel(**utterance.model_dump(exclude={"stamp"})))
                pending.check()
                time.sleep(0.02)
            return answer.result()

        async def execute(goal: Any) -> Any:
            reply = await self.offload(lambda: converse(goal))
            if isinstance(reply, Exception):
                goal.abort()
                reply = Reply(status=Status.UNAVAILABLE, text=str(reply))
            else:
                (goal.canceled if goal.is_cancel_requested else goal.succeed)()
            return to_message({"reply": reply}, Converse.Result)

        ActionServer(
            self,
            Converse,
            wiring.CONVERSE,
            execute,
            callback_group=self.concurrent,
            cancel_callback=lambda _goal: CancelResponse.ACCEPT,
            result_timeout=60,
        )
