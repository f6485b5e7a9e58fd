"""A small blocking client of a running agent.

with Client() as agent:
    print(agent.say("My locker is number 41.").text)
"""

import logging
import threading
import time
import uuid
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Future
from concurrent.futures import TimeoutError as FutureTimeout
from typing import Any

import rclpy
from rclpy.executors import SingleThreadedExecutor
from rclpy.signals import SignalHandlerOptions

from ceaa_agent.model.action import Task
from ceaa_agent.model.errors import BadInput, Unavailable
from ceaa_agent.model.files import MEGABYTE, validate
from ceaa_agent.model.language_model import LanguageModel
from ceaa_agent.model.memory import MemoryRequest, MemoryResponse, Operation
from ceaa_agent.model.ports import ALL_QUEUED, ContextRequest
from ceaa_agent.model.presence import Health, NodeState
from ceaa_agent.model.sight import (
    PICTURE,
    Looked,
    LookRequest,
    Shown,
    ShowRequest,
    Sightings,
    SightingsQuery,
)
from ceaa_agent.model.speech import Audio, SynthesiseRequest, TranscribeRequest, Transcript
from ceaa_agent.model.teaching import (
    AgentOutline,
    Correction,
    ReloadRequest,
    Taught,
    TeachOperation,
    TeachRequest,
    all_corrections,
)
from ceaa_agent.model.trace import Trace, TraceQuery
from ceaa_agent.model.turn import (
    DEFAULT_NAME,
    Cancel,
    Percept,
    Reply,
    RouteAnswer,
    RouteRequest,
    Utterance,
    task_cancellation,
)
from ceaa_agent.model.understanding import UnderstandAnswer, UnderstandRequest
from ceaa_agent.model.values import Attachment, Extensible
from ceaa_agent.model.world import BlackboardQuery, Observation, ObserveRequest
from ceaa_agent.ros import wiring
from ceaa_agent.ros.convert import from_message, to_message
from ceaa_agent.ros.health import HealthWatch
from ceaa_agent.ros.network import FOUND_WITHIN_S, select_network
from ceaa_agent.ros.pending import OnChunk, PendingTurns
from ceaa_agent.ros.remote import Caller, Peer, RemoteModel
from ceaa_agent.ros.topology import CORE_NODES, OPTIONAL_NODES, VISION, VOICE
from ceaa_agent.ros.wiring import M, R, Service, Topic
from ceaa_agent.voice.speaking.phrasing import phrases

STRAGGLER_S = 3.0  # how long to wait for memory and slm, without which the agent still answers
REDISCOVERY_S = 0.5  # of the topics and services of a node that was built anew
LEARNS_WITHIN_S = 3600.0  # a first fit may be under way
SENT_WHOLE_BYTES = MEGABYTE  # DDS is slow with large messages, so a larger picture is shrunk first
LEARNERS = ("think_router", "memory")  # the nodes that are fitted to the model
_ESSENTIAL = ("perception", "think_router", "action_dispatch")
log = logging.getLogger(__name__)


class Client:
    """Thread-safe. Callbacks run on the client's own thread, and must not wait for the agent."""

    def __init__(self, namespace: str = "ceaa", *, network: str = "", domain_id: int | None = None):
        select_network(network)
        self._context = rclpy.Context()
        no_signals = SignalHandlerOptions.NO
        rclpy.init(
            args=[], context=self._context, domain_id=domain_id, signal_handler_options=no_signals
        )
        try:
            self.node = rclpy.create_node(
                f"_client_{uuid.uuid4().hex[:8]}",
                namespace=namespace,
                context=self._context,
                enable_rosout=False,
                start_parameter_services=False,
            )
        except Exception as error:
            self._context.try_shutdown()
            raise BadInput(f"Cannot join the namespace {namespace!r}: {error}") from error
        self._lock = threading.RLock()
        self._publishers: dict[str, Any] = {}
        self._callers: dict[str, Caller[Any, Any]] = {}
        self._health: HealthWatch | None = None
        for topic in (wiring.UTTERANCE, wiring.CANCEL):
            self.advertise(topic)
        self._pending = PendingTurns(self.node, lambda said: self.publish(wiring.UTTERANCE, said))
        # Last, so that a node's presence also shows that it has found the subscriptions above.
        self.peers = {name: Peer(self.node, name) for name in (*CORE_NODES, *OPTIONAL_NODES)}
        self.node.create_timer(1.0, self._pending.check)
        self._executor = SingleThreadedExecutor(context=self._context)
        self._executor.add_node(self.node)
        self._closed = self._was_ready = False
        self._thread = threading.Thread(target=self._spin, name="ceaa client", daemon=True)
        self._thread.start()

    def __enter__(self) -> "Client":
        return self

    def __exit__(self, *_error: object) -> None:
        self.close()

    def _spin(self) -> None:
        while not self._closed:
            try:
                self._executor.spin_once()
            except Exception:
                if not self._closed:
                    log.exception("A callback failed")

    def close(self) -> None:
        if not self._closed:
            self._closed = True
            self._executor.create_task(lambda: None)  # `wake` alone does not end `spin_once`
            self._thread.join(5)
            self._executor.shutdown()
            self.node.destroy_node()
            self._context.try_shutdown()

    def unready(self, nodes: Iterable[str] = CORE_NODES, *, fitted: bool = True) -> list[str]:
        """The nodes that are absent or loading, and with `fitted`, those still learning."""
        if not fitted:
            return [name for name in nodes if not self.peers[name].presence.active]
        model = self.peers["slm"].presence
        late = []
        for name in nodes:
            presence = self.peers[name].presence
            unfitted = name in LEARNERS and model.active and not presence.detail
            if presence.state is not NodeState.READY or unfitted:
                late.append(name)
        return late

    def wait_until_ready(self, timeout_s: float = 15.0, *, fitted: bool = True) -> None:
        """The time counts only while no node is loading or fitting.

        Without `fitted`, it is enough that the agent answers, though by the encoder alone.
        """
        deadline, essential_at = time.monotonic() + timeout_s, float("inf")
        while late := self.unready(fitted=fitted):
            now = time.monotonic()
            working = (NodeState.STARTING, NodeState.FITTING)
            if any(p.presence.state in working and p.present for p in self.peers.values()):
                deadline, essential_at = now + timeout_s, float("inf")
            elif not set(late) & set(_ESSENTIAL):
                essential_at = min(essential_at, now)
                if now > essential_at + STRAGGLER_S:
                    break
            elif now > deadline:
                raise Unavailable(
                    f"No agent is ready in the namespace {self.node.get_namespace()} "
                    f"(waiting for {', '.join(late)}). Start one with: ceaa up"
                )
            time.sleep(0.02)
        self._await_subscriber(wiring.UTTERANCE)
        self._was_ready = True

    def send(self, utterance: Utterance, on_chunk: OnChunk | None = None) -> "Future[Reply]":
        """Starts a turn without waiting for its reply. A missing request id is filled in."""
        if not self._was_ready:
            self.wait_until_ready()
        utterance.request_id = utterance.request_id or uuid.uuid4().hex
        return self._pending.send(utterance, on_chunk)

    def say(
        self,
        text: str,
        *,
        user: str = DEFAULT_NAME,
        session: str = DEFAULT_NAME,
        request_id: str = "",
        attachments: Iterable[Attachment] = (),
        stamp: float = 0.0,
        on_chunk: OnChunk | None = None,
        timeout_s: float | None = None,
        question_id: str = "",
        extras: Mapping[str, str] | None = None,
        image: bytes | None = None,
    ) -> Reply:
        """One turn. If it runs out of time, it is cancelled and Unavailable is raised.

        With a `question_id` from a reply's extras, it is rejected unless that question is open.
        `image` is the content of a picture file that the turn is about.
        """
        utterance = Utterance(text=text, user=user, session=session, request_id=request_id)
        utterance.attachments, utterance.stamp = list(attachments), stamp
        utterance.extras = dict(extras or {}) | (
            {} if image is None else self.show(image, user=user)
        )
        utterance = utterance.answering(question_id)
        try:
            return self.send(utterance, on_chunk).result(timeout_s)
        except FutureTimeout:
            self.cancel(user=user, session=session, request_id=utterance.request_id)
            raise Unavailable(f"No reply came within {timeout_s:g} seconds.") from None

    def cancel(
        self, *, user: str = DEFAULT_NAME, session: str = DEFAULT_NAME, request_id: str = ""
    ) -> None:
        """Cancels one turn or, without a request id, all open turns of the session."""
        self.publish(wiring.CANCEL, Cancel(user=user, session=session, request_id=request_id))

    def cancel_task(self, task: Task, *, by: str = "") -> Reply:
        """Ends a task at once, be it running, waiting or scheduled. `by` defaults to its user."""
        request = task_cancellation(task.id, by=by, user=task.user, session=task.session)
        return self.send(request).result()

    def route(self, text: str, *, method: str = "", timeout_s: float = 120.0) -> RouteAnswer:
        return self.call(wiring.ROUTE, RouteRequest(text=text, method=method), timeout_s=timeout_s)

    def understand(
        self, text: str, *, user: str = DEFAULT_NAME, stamp: float = 0.0, timeout_s: float = 120.0
    ) -> UnderstandAnswer:
        """The steps and values that the text asks for. Nothing is stored or run."""
        request = UnderstandRequest(text=text, user=user, stamp=stamp)
        return self.call(wiring.UNDERSTAND, request, timeout_s=timeout_s)

    def transcribe(
        self, sound: bytes, *, user: str = DEFAULT_NAME, language: str = "", prompt: str = ""
    ) -> Transcript:
        """The words in the content of a sound file. Give its `extras` to `say` with its text."""
        from ceaa_agent.voice.sound import read_file

        self._require(VOICE)
        audio = read_file(sound).model_copy(update={"user": user})
        request = TranscribeRequest(audio=audio, language=language, prompt=prompt)
        heard = self.call(wiring.TRANSCRIBE, request)
        return heard.model_copy(update={"duration_s": audio.duration_s})

    def synthesise(self, text: str, *, speed: float = 1.0) -> Audio:
        """The sound of the text, in the agent's voice. It is not played."""
        self._require(VOICE)
        requests = [SynthesiseRequest(text=phrase, speed=speed) for phrase in phrases(text)]
        if not requests:
            raise BadInput("The text holds nothing to say.")
        parts = [self.call(wiring.SYNTHESISE, request).audio for request in requests]
        return parts[0].model_copy(update={"data": b"".join(part.data for part in parts)})

    def _require(self, name: str) -> None:
        peer = self.peers[name]
        try:
            peer.reach(lambda: peer.present, FOUND_WITHIN_S)
        except Unavailable as error:
            raise Unavailable(f"{error} Start the graph with --{name}, or {name}:=true.") from error

    def show(self, picture: bytes, *, user: str = DEFAULT_NAME) -> dict[str, str]:
        """Hands over the content of a picture file. Returns the extras of a turn about it."""
        return {PICTURE: self._show(picture, user=user.strip() or DEFAULT_NAME).picture}

    def observe_frame(self, picture: bytes) -> None:
        """Takes a picture file as the camera's frame. Returns once it has been looked at."""
        self._show(picture, as_frame=True)

    def _show(self, picture: bytes, **fields: Any) -> Shown:
        self._require(VISION)
        if len(picture) > SENT_WHOLE_BYTES:
            from ceaa_agent.vision.pictures import as_jpeg, read_picture

            picture = as_jpeg(read_picture(picture))
        return self.call(wiring.SHOW, ShowRequest(data=picture, **fields))

    def look(self, **fields: Any) -> Looked:
        """What the camera sees now. Takes the fields of Look.srv."""
        self._require(VISION)
        return self.call(wiring.LOOK, validate(LookRequest, fields, "The request"))

    def sightings(self, **fields: Any) -> Sightings:
        """Finds or forgets key frames. Takes the fields of QuerySightings.srv."""
        self._require(VISION)
        return self.call(wiring.SIGHTINGS, validate(SightingsQuery, fields, "The query"))

    def observe(self, observation: Observation) -> str:
        """Returns once the blackboard has it, with a warning if a clock seems wrong."""
        return self.call(wiring.OBSERVE, ObserveRequest(observation=observation)).warning

    def blackboard(self, *, user: str = "", entity: str = "", type: str = "") -> list[Observation]:
        query = BlackboardQuery(user=user, entity=entity, type=type)
        return self.call(wiring.BLACKBOARD, query).observations

    def memory(self, operation: Operation | str, **fields: Any) -> MemoryResponse:
        """Takes the operations and fields of ManageMemory.srv."""
        request = MemoryRequest(operation=Operation(operation), **fields)
        return self.call(wiring.MANAGE, request, timeout_s=1800)

    def traces(
        self,
        *,
        user: str = "",
        turn_id: str = "",
        limit: int = 0,
        only: dict[str, str] | None = None,
    ) -> list[Trace]:
        """`only` takes the extras of QueryTraces.srv."""
        query = TraceQuery(user=user, turn_id=turn_id, limit=limit, extras=only or {})
        return self.call(wiring.TRACES, query).traces

    def tasks(self, user: str = DEFAULT_NAME) -> list[Task]:
        """The user's latest tasks, newest first."""
        return self.call(wiring.CONTEXT, ContextRequest(turn=Percept(user=user))).tasks

    def queue(self) -> list[Task]:
        """All users' tasks that act, then those that wait for their turn, then the scheduled."""
        request = ContextRequest(turn=Percept(extras={ALL_QUEUED: "true"}))
        return self.call(wiring.CONTEXT, request).tasks

    def describe(self, user: str = DEFAULT_NAME) -> AgentOutline:
        return self.call(wiring.DESCRIBE, Extensible(extras={"user": user}))

    def corrections(self) -> list[Correction]:
        return all_corrections(lambda request: self.call(wiring.MANAGE, request))

    def correct(
        self,
        example: str,
        *,
        route: str = "",
        kind: str = "",
        user: str = DEFAULT_NAME,
        turn_id: str = "",
    ) -> Taught:
        """Teaches a marked sentence of a route or a kind of turn. Returns once it is learned."""
        return self._teach(
            TeachOperation.ADD, example=example, route=route, kind=kind, user=user, turn_id=turn_id
        )

    def remove_corrections(self, ids: Iterable[str]) -> Taught:
        return self._teach(TeachOperation.REMOVE, correction_ids=list(ids))

    def reload(self) -> Taught:
        """Has the nodes read the agent file again. If one of them refuses it, the old one stays."""
        others = [name for name in ("memory", *OPTIONAL_NODES) if self.peers[name].presence.active]
        nodes = ["action_dispatch", "perception", *others, "think_router"]  # the first may be busy
        self._teach(TeachOperation.REFIT)  # so that the next one tells only what the file changed
        for apply in (False, True):
            for name in nodes:
                self.call(
                    wiring.reload_of(name), ReloadRequest(apply=apply), timeout_s=LEARNS_WITHIN_S
                )
        time.sleep(REDISCOVERY_S)
        self.wait_until_ready()
        return self._teach(TeachOperation.REFIT)

    def _teach(self, operation: TeachOperation, **fields: Any) -> Taught:
        request = TeachRequest(operation=operation, **fields)
        return self.call(wiring.TEACH, request, timeout_s=LEARNS_WITHIN_S)

    def model(self, name: str = "slm") -> LanguageModel:
        """The language model itself, without the agent around it."""
        return RemoteModel(self.node, name, patience_s=10.0)

    def health(self) -> dict[str, Health]:
        """Each node's latest diagnostics. They are followed from the first call on."""
        with self._lock:
            self._health = self._health or HealthWatch(self.node, self.peers)
        return self._health.current()

    def listen(self, topic: Topic[M], callback: Callable[[M], object]) -> None:
        """Calls back for each message on a topic of `wiring`, once its publisher is found."""

        def hear(message: Any) -> None:
            callback(from_message(message, topic.model))

        self.node.create_subscription(topic.message, topic.name, hear, topic.qos)

    def advertise(self, topic: Topic[Any]) -> Any:
        with self._lock:
            if topic.name not in self._publishers:
                publisher = self.node.create_publisher(topic.message, topic.name, topic.qos)
                self._publishers[topic.name] = publisher
            return self._publishers[topic.name]

    def publish(self, topic: Topic[M], item: M) -> None:
        """The first message on a topic waits briefly for a subscriber, unless it was advertised."""
        if topic.name not in self._publishers:
            self._await_subscriber(topic)
        self.advertise(topic).publish(to_message(item, topic.message))

    def _await_subscriber(self, topic: Topic[Any]) -> None:
        deadline = time.monotonic() + FOUND_WITHIN_S
        while not self.advertise(topic).get_subscription_count() and time.monotonic() < deadline:
            time.sleep(0.01)

    def call(self, service: Service[M, R], request: M, *, timeout_s: float = 120.0) -> R:
        with self._lock:
            if service.name not in self._callers:
                self._callers[service.name] = Caller(self.node, self.peers[service.node], service)
        response: R = self._callers[service.name](request, patience_s=10.0, timeout_s=timeout_s)
        return response
