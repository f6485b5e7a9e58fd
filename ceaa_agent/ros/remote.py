"""Blocking calls to other nodes, for worker threads. A call ends when its node dies."""

import logging
import threading
import time
from collections.abc import Callable, Sequence
from typing import Any, Generic

import numpy as np
from rclpy.action import ActionClient

from ceaa_agent.action import Generate
from ceaa_agent.model.clock import awake_s
from ceaa_agent.model.errors import BadInput, Busy, CeaaError, StorageError, Unavailable
from ceaa_agent.model.language_model import (
    Completion,
    ProbeFrame,
    Prompt,
    TokenProbeRequest,
    TokenStates,
    Vectors,
)
from ceaa_agent.model.presence import NodeState, Presence
from ceaa_agent.msg import Error
from ceaa_agent.ros import wiring
from ceaa_agent.ros.convert import from_message, to_message
from ceaa_agent.ros.wiring import M, R, Service
from ceaa_agent.srv import Prepare, Probe, ProbeTokens

CHECK_EVERY_S = 0.05
STARTING_PATIENCE_S = 30.0
SILENT_S = 8.0
LOST_AFTER_S = 1.0
PROBE_WAITS_S = 120.0
FITTING_WAITS_S = 3600.0  # it stands behind every live prompt
# While a dead node's lease runs, DDS calls its services ready, and those of its successor may be
# found a moment after its presence.
SUCCESSOR_S = 0.3
_CHANGING = (wiring.MANAGE, wiring.OBSERVE, wiring.TEACH)
_ERRORS: dict[int, type[CeaaError]] = {
    Error.CODE_BAD_INPUT: BadInput,
    Error.CODE_UNAVAILABLE: Unavailable,
    Error.CODE_BUSY: Busy,
    Error.CODE_STORAGE: StorageError,
}
log = logging.getLogger(__name__)


def error_message(error: Exception) -> Error:
    code = next((c for c, kind in _ERRORS.items() if isinstance(error, kind)), Error.CODE_FAILED)
    text = (
        str(error) if isinstance(error, CeaaError) else f"Internal error ({type(error).__name__})."
    )
    message: Error = to_message({"message": text}, Error)
    message.code = code
    return message


def raise_error(error: Error) -> None:
    if error.code != Error.CODE_NONE:
        raise _ERRORS.get(error.code, CeaaError)(error.message)
    if error.message:
        log.warning("%s", error.message)


class ServerWatch:
    """Tells a lost server from one that only seems so.

    Fast DDS calls a service unready while it counts more readers than writers of it, as it does
    for a moment when the lease of a server's dead predecessor runs out.
    """

    def __init__(self, is_ready: Callable[[], bool]) -> None:
        self._is_ready = is_ready
        self._missed_at = float("inf")

    def is_lost(self) -> bool:
        now = awake_s()
        self._missed_at = float("inf") if self._is_ready() else min(self._missed_at, now)
        return now > self._missed_at + LOST_AFTER_S


class Peer:
    """Follows another node's presence."""

    def __init__(self, node: Any, name: str) -> None:
        self.name, self.presence = name, Presence()
        self.listeners: list[Callable[[Presence, Presence], None]] = []
        self._node = node
        self._heard_at = self._usable_at = 0.0
        topic = wiring.presence_of(name)
        self._topic = node.resolve_topic_name(topic.name)
        node.create_subscription(topic.message, topic.name, self._hear, topic.qos)

    def _hear(self, message: Any) -> None:
        before = Presence() if self._silent else self.presence
        after = from_message(message, Presence)
        self._heard_at = awake_s()
        if after.active and not before.active and self._node.count_publishers(self._topic) > 1:
            self._usable_at = self._heard_at + SUCCESSOR_S
        self.presence = after
        if after != before:
            for listener in self.listeners:
                listener(before, after)

    @property
    def _silent(self) -> bool:
        repeats = self.presence.active and self.presence.repeated
        return repeats and awake_s() > self._heard_at + SILENT_S

    @property
    def present(self) -> bool:
        return bool(self._node.count_publishers(self._topic)) and not self._silent

    def reach(self, is_ready: Callable[[], bool], patience_s: float) -> str:
        """Waits for the node to serve, and returns which instance of it does."""
        started = awake_s()
        while not (self.presence.active and is_ready()) or self._silent:
            starting = patience_s and self.presence.state is NodeState.STARTING
            if awake_s() - started >= (STARTING_PATIENCE_S if starting else patience_s):
                raise Unavailable(f"The {self.name} node is not running.")
            time.sleep(CHECK_EVERY_S)
        instance = self.presence.instance
        if (early_s := self._usable_at - awake_s()) > 0:
            time.sleep(early_s)
        return instance

    def wait(
        self,
        future: Any,
        instance: str,
        is_ready: Callable[[], bool],
        timeout_s: float,
        tick: Callable[[], None] = lambda: None,
    ) -> Any:
        done, deadline = threading.Event(), awake_s() + timeout_s
        future.add_done_callback(lambda _future: done.set())
        server = ServerWatch(is_ready)
        while not future.done() and not done.wait(CHECK_EVERY_S):
            tick()
            if self.presence.instance != instance or server.is_lost() or self._silent:
                raise Unavailable(f"The {self.name} node stopped before it answered.")
            if awake_s() > deadline:
                raise Unavailable(f"The {self.name} node did not answer in {timeout_s:g} seconds.")
        return future.result()

    def call(self, client: Any, request: Any, *, patience_s: float, timeout_s: float) -> Any:
        instance = self.reach(client.service_is_ready, patience_s)
        future = client.call_async(request)
        try:
            response = self.wait(future, instance, client.service_is_ready, timeout_s)
        except Unavailable:
            client.remove_pending_request(future)
            raise
        raise_error(response.error)
        return response


class Caller(Generic[M, R]):
    def __init__(self, node: Any, peer: Peer, service: Service[M, R]) -> None:
        self._peer, self._service = peer, service
        self._client = node.create_client(service.interface, service.name, qos_profile=wiring.CALLS)

    def reach(self, *, patience_s: float) -> None:
        """If this raises, nothing has been sent."""
        self._peer.reach(self._client.service_is_ready, patience_s)

    def __call__(self, request: M, *, patience_s: float = 5.0, timeout_s: float = 120.0) -> R:
        message = to_message(request, self._service.interface.Request)
        self.reach(patience_s=patience_s)
        try:
            response = self._peer.call(
                self._client, message, patience_s=patience_s, timeout_s=timeout_s
            )
        except Unavailable as error:
            if self._service in _CHANGING:
                raise Unavailable(f"{error} Whether anything was changed is unknown.") from error
            raise
        return from_message(response, self._service.response)


def on_executor(node: Any, work: Callable[[], Any]) -> Any:
    """Runs `work` on the executor's thread: rclpy's action clients are not thread-safe."""
    done = threading.Event()
    outcome: list[Any] = []

    def run() -> None:
        try:
            outcome.append(work())
        except Exception as error:
            outcome.append(error)
        done.set()

    node.executor.create_task(run)
    if not done.wait(30):
        raise Unavailable("The node is shutting down.")
    if isinstance(outcome[0], Exception):
        raise outcome[0]
    return outcome[0]


class RemoteModel:
    """The slm node, as a LanguageModel."""

    def __init__(self, node: Any, name: str = "slm", *, patience_s: float = 0.0) -> None:
        self._node, self._patience_s = node, patience_s
        self._probe = node.create_client(Probe, f"{name}/probe", qos_profile=wiring.CALLS)
        self._probe_tokens = node.create_client(
            ProbeTokens, f"{name}/probe_tokens", qos_profile=wiring.CALLS
        )
        self._prepare = node.create_client(Prepare, f"{name}/prepare", qos_profile=wiring.CALLS)
        self._generate = ActionClient(
            node,
            Generate,
            f"{name}/generate",
            goal_service_qos_profile=wiring.CALLS,
            result_service_qos_profile=wiring.CALLS,
            feedback_sub_qos_profile=wiring.STREAM,
        )
        self.peer = Peer(node, name)

    def is_reachable(self) -> bool:
        return bool(self._probe.service_is_ready() and self._probe_tokens.service_is_ready())

    def identity(self) -> str:
        self.peer.reach(self.is_reachable, self._patience_s)
        return self.peer.presence.detail

    def probe(self, frame: ProbeFrame, texts: Sequence[str]) -> Vectors:
        request = to_message({**vars(frame), "texts": texts}, Probe.Request)
        response = self._read(self._probe, request, frame)
        return np.array(response.states, np.float32).reshape(len(texts), -1)

    def probe_tokens(self, request: TokenProbeRequest) -> list[TokenStates]:
        response = self._read(self._probe_tokens, to_message(request, ProbeTokens.Request), request)
        spans = np.array(response.token_spans, np.int64).reshape(-1, 2)
        tokens = np.frombuffer(response.token_states, "<f2").reshape(len(spans), -1)
        wholes = np.array(response.states, np.float32).reshape(len(request.texts), -1)
        ends = np.cumsum(response.token_counts)[:-1]
        parts = wholes, np.split(tokens.astype(np.float32), ends), np.split(spans, ends)
        return [TokenStates(*row) for row in zip(*parts, strict=True)]

    def _read(self, client: Any, message: Any, frame: ProbeFrame) -> Any:
        timeout_s = FITTING_WAITS_S if frame.fitting else PROBE_WAITS_S
        return self.peer.call(client, message, patience_s=self._patience_s, timeout_s=timeout_s)

    def prepare(self, prompt: Prompt) -> None:
        request = to_message(prompt, Prepare.Request)
        self.peer.call(self._prepare, request, patience_s=0, timeout_s=1)

    def generate(
        self,
        prompt: Prompt,
        on_text: Callable[[str], None] | None = None,
        cancel: threading.Event | None = None,
    ) -> Completion:
        is_ready = self._generate.server_is_ready
        instance = self.peer.reach(is_ready, self._patience_s)
        streamed, lock = [0], threading.Lock()

        def stream(offset: int, text: str) -> None:
            with lock:
                if on_text and text and offset == streamed[0]:
                    streamed[0] += len(text)
                    on_text(text)

        goal = to_message(prompt, Generate.Goal)
        sent = on_executor(
            self._node,
            lambda: self._generate.send_goal_async(
                goal, lambda update: stream(update.feedback.offset, update.feedback.text)
            ),
        )
        handle = self.peer.wait(sent, instance, is_ready, 30)
        if not handle.accepted:
            raise Unavailable(f"The {self.peer.name} node is not active.")
        asked_to_cancel = threading.Event()

        def tick() -> None:
            if cancel and cancel.is_set() and not asked_to_cancel.is_set():
                asked_to_cancel.set()
                on_executor(self._node, handle.cancel_goal_async)

        finished = on_executor(self._node, handle.get_result_async)
        result = self.peer.wait(finished, instance, is_ready, float("inf"), tick).result
        raise_error(result.error)
        stream(streamed[0], result.text[streamed[0] :])  # the result can overtake the last pieces
        return from_message(result, Completion)
