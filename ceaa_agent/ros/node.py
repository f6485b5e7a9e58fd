"""What the five lifecycle nodes have in common."""

import contextlib
import logging
import os
import threading
import traceback
import uuid
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, Generic, TypeVar

from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus, KeyValue
from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.clock import Clock, ClockType
from rclpy.lifecycle import LifecycleNode, TransitionCallbackReturn
from rclpy.task import Future

from ceaa_agent.learning.cache import Progress
from ceaa_agent.model import heap
from ceaa_agent.model.agent import Agent, load_agent
from ceaa_agent.model.clock import device_clock_problem
from ceaa_agent.model.data_directory import open_data_dir
from ceaa_agent.model.errors import CeaaError, StorageError, Unavailable
from ceaa_agent.model.paths import agent_path
from ceaa_agent.model.presence import NodeState, Presence
from ceaa_agent.model.settings import NodeSettings
from ceaa_agent.ros import parameters, wiring
from ceaa_agent.ros.convert import from_message, to_message
from ceaa_agent.ros.instance_lock import check_other_hosts
from ceaa_agent.ros.introduction import when_found
from ceaa_agent.ros.network import chosen_network
from ceaa_agent.ros.reloading import Reloader, without_examples
from ceaa_agent.ros.remote import RemoteModel, error_message
from ceaa_agent.ros.resuming import ActiveMark
from ceaa_agent.ros.topology import DISPENSABLE, SUPERVISED_VARIABLE
from ceaa_agent.ros.watchdog import BEAT_EVERY_S, Watchdog
from ceaa_agent.ros.wiring import M, R, Service, Topic

S = TypeVar("S", bound=NodeSettings)
T = TypeVar("T")
DIAGNOSTICS_EVERY_S = 2.0
MAX_WORKERS = 512  # never reached: each faculty bounds its own queue
log = logging.getLogger(__name__)


def new_presence() -> Presence:
    runner = os.environ.get(SUPERVISED_VARIABLE, "")
    return Presence(instance=uuid.uuid4().hex, runner=runner)


class AgentNode(LifecycleNode, Generic[S]):
    """Subclasses create their parts in `build`. Cleaning up destroys whatever they created."""

    def __init__(self, name: str, settings: type[S]) -> None:
        super().__init__(name)
        self.settings: S = parameters.declare(self, settings)
        self.failure = ""
        self.active = self._was_found = False
        self._watchdog = Watchdog(name, self.settings.hang_s)
        if chosen_network() == "lan":
            check_other_hosts(self, wiring.presence_of(name).name)
        self._presence = new_presence()
        self.instance = self._presence.instance
        self._presence_topic = self.resolve_topic_name(wiring.presence_of(name).name)
        self._presence.repeated = name == DISPENSABLE
        self._announce = self.publisher(wiring.presence_of(name))
        self._diagnostics = self.create_publisher(DiagnosticArray, "/diagnostics", 10)
        self._pool = ThreadPoolExecutor(MAX_WORKERS, name)
        self._trouble = self._progress = ""
        self._fitting = threading.Lock()
        self.concurrent = ReentrantCallbackGroup()
        self.closers: list[Callable[[], object]] = []
        self.create_timer(DIAGNOSTICS_EVERY_S, self._report)
        self.create_timer(BEAT_EVERY_S, self._beat, clock=Clock(clock_type=ClockType.STEADY_TIME))
        self._reloader = None if name == DISPENSABLE else Reloader(self)
        self._mark = ActiveMark(self.context.get_domain_id(), self._presence_topic)
        self.starts_itself = self.settings.autostart or self._mark.is_set()
        self._permanent = {id(entity) for entity, _ in self._entities()}
        self.announce(NodeState.STARTING if self.starts_itself else NodeState.INACTIVE)

    def build(self) -> None:
        raise NotImplementedError

    def read_agent(self) -> Agent:
        pinned = self._reloader and self._reloader.pinned
        self.agent: Agent = pinned or load_agent(agent_path(self.settings.agent))
        return self.agent

    def data_dir(self) -> Path:
        return open_data_dir(self.agent, self.settings.data_dir)

    def depends_on(self, agent: Agent) -> object:
        """When a reloaded file changes this, the node is built anew."""
        return without_examples(agent)

    def check_agent(self, agent: Agent) -> None:
        """Raises if the node could not be built for it now."""

    def adopt_examples(self) -> None:
        """Called when `agent` has been reloaded, and the node was not built anew."""

    def begin(self) -> None:
        """Called on each activation."""
        self.announce(NodeState.READY)

    def vitals(self) -> dict[str, object]:
        """Values for the diagnostics. A `warning` raises their level."""
        return {}

    def on_configure(self, state: Any) -> Any:
        try:
            with self._watchdog.loading():
                self.build()
        except Exception as error:
            self.failure = str(error) if isinstance(error, CeaaError) else traceback.format_exc()
            self.get_logger().error(self.failure)
            self.on_cleanup(state)
            return TransitionCallbackReturn.FAILURE
        self.failure = ""
        heap.release()
        return TransitionCallbackReturn.SUCCESS

    def on_activate(self, state: Any) -> Any:
        self.active = True
        if not self.settings.autostart:
            self._mark.set()
        if self._was_found:
            self._set_out()
        else:
            when_found(self, self._set_out)
        return super().on_activate(state)

    def _set_out(self) -> None:
        self._was_found = True
        if self.active:
            self.begin()
            self._report()

    def on_deactivate(self, state: Any) -> Any:
        self.active = False
        self._mark.clear()
        self.announce(NodeState.INACTIVE)
        return super().on_deactivate(state)

    def on_cleanup(self, state: Any) -> Any:
        for entity, destroy in self._entities():
            if id(entity) not in self._permanent:
                destroy(entity)
        with self._watchdog.loading():
            self.release()
        return TransitionCallbackReturn.SUCCESS

    def on_shutdown(self, state: Any) -> Any:
        self._mark.clear()
        return self.on_cleanup(state)

    def release(self) -> None:
        self.active = False
        self.announce(NodeState.INACTIVE)
        while self.closers:
            self.closers.pop()()

    def _entities(self) -> list[tuple[Any, Callable[[Any], object]]]:
        kinds = [
            (self.subscriptions, self.destroy_subscription),
            (self.publishers, self.destroy_publisher),
            (self.services, self.destroy_service),
            (self.clients, self.destroy_client),
            (self.timers, self.destroy_timer),
            (self.waitables, lambda waitable: waitable.destroy()),
        ]
        return [
            (entity, destroy)
            for entities, destroy in kinds
            for entity in entities
            if not type(entity).__name__.endswith("EventHandler")  # goes with its topic
        ]

    def announce(self, state: NodeState, detail: str = "") -> None:
        self._presence.state, self._presence.detail = state, detail
        self._announce(self._presence)

    def _beat(self) -> None:
        self._watchdog.beat()
        if self._presence.repeated:
            self._announce(self._presence)

    def now(self) -> float:
        return float(self.get_clock().now().nanoseconds / 1e9)

    @property
    def simulated(self) -> bool:
        return bool(self.get_parameter("use_sim_time").value)

    def clock_problem(self) -> str:
        return "" if self.simulated else device_clock_problem()

    def publisher(self, topic: Topic[M]) -> Callable[[M], None]:
        publisher = self.create_publisher(topic.message, topic.name, topic.qos)

        def publish(item: M) -> None:
            values = vars(item) | {"stamp": getattr(item, "stamp", 0) or self.now()}
            publisher.publish(to_message(values, topic.message))

        return publish

    def guarded(self, work: Callable[..., object]) -> Callable[..., None]:
        """`work` while the node is active, with its errors logged and not fatal."""

        def run(*given: Any) -> None:
            try:
                if self.active:
                    work(*given)
            except Exception as error:
                self._note(error, expected_too=True)

        return run

    def subscribe(self, topic: Topic[M], handle: Callable[[M], object]) -> None:
        callback = self.guarded(lambda message: handle(from_message(message, topic.model)))
        self.create_subscription(topic.message, topic.name, callback, topic.qos)

    def every(self, seconds: float, work: Callable[[], object]) -> None:
        """While the node is active, and also while a simulator's clock stands."""
        steady = Clock(clock_type=ClockType.STEADY_TIME)
        self.create_timer(seconds, self.guarded(work), clock=steady)

    def in_background(self, work: Callable[..., object], *given: Any) -> None:
        self._pool.submit(self.guarded(work), *given)

    async def offload(self, work: Callable[[], T]) -> T | Exception:
        """Runs `work` on a worker thread while the executor goes on. An error is returned."""
        future = Future()

        def run() -> None:
            try:
                if not self.active:
                    raise Unavailable(f"The {self.get_name()} node is not active.")
                future.set_result(work())
            except Exception as error:
                self._note(error)
                future.set_result(error)
            self.executor.wake()

        self._pool.submit(run)
        outcome: T | Exception = await future
        return outcome

    def serve_messages(self, interface: Any, name: str, handle: Callable[[Any], Any]) -> None:
        async def callback(request: Any, _response: Any) -> Any:
            outcome = await self.offload(lambda: handle(request))
            failed = isinstance(outcome, Exception)
            return interface.Response(error=error_message(outcome)) if failed else outcome

        self.create_service(
            interface, name, callback, qos_profile=wiring.CALLS, callback_group=self.concurrent
        )

    def serve(self, service: Service[M, R], handle: Callable[[M], R]) -> None:
        def answer(request: Any) -> Any:
            return to_message(
                handle(from_message(request, service.request)), service.interface.Response
            )

        self.serve_messages(service.interface, service.name, answer)

    def report_progress(self, what: str, done: int, total: int) -> None:
        self._progress = f"{what}, {done} of {total} examples"
        if done == total or done % 100 == 0:
            self.get_logger().info(f"Fitting {what}: {done} of {total} examples")

    def fit_when_model_is_up(
        self, model: RemoteModel, fit: Callable[[Progress], None], warm_up: Callable[[], object]
    ) -> None:
        """Fits now if the model is there, and again whenever it comes back.

        `warm_up` probes once, so that the first turn finds the prefix evaluated.
        """

        def run() -> None:
            with self._fitting:
                try:
                    model.peer.reach(model.is_reachable, 5.0)
                    self._progress = ""
                    self.announce(NodeState.FITTING)
                    fit(self.report_progress)
                    self.announce(NodeState.READY, model.identity())
                except Unavailable:
                    self.announce(NodeState.READY)
            with contextlib.suppress(Unavailable):
                warm_up()
            heap.release()

        def on_presence(before: Presence, after: Presence) -> None:
            if after.active and before != after:
                self.in_background(run)

        model.peer.listeners[:] = [on_presence]
        self.announce(NodeState.READY)
        on_presence(Presence(), model.peer.presence)

    def _note(self, error: Exception, *, expected_too: bool = False) -> None:
        if isinstance(error, StorageError) or not isinstance(error, CeaaError):
            self._trouble = error_message(error).message
        if not isinstance(error, CeaaError):
            # The error's own text is left out: it could quote a secret.
            log.error("%s\n%s", type(error), "".join(traceback.format_tb(error.__traceback__)))
        elif expected_too or isinstance(error, StorageError):
            self.get_logger().warning(str(error), throttle_duration_sec=1.0)

    def _report(self) -> None:
        trouble, self._trouble = self._trouble or self.failure, ""
        values = self.vitals() if self.active else {}
        if self.count_publishers(self._presence_topic) > 1:  # two networks were joined
            trouble = trouble or "Another host runs this node in the same namespace. Stop one."
        if self._presence.state is NodeState.FITTING and self._progress:
            values["warning"] = f"still learning {self._progress}"
        warning = " ".join([self.clock_problem(), str(values.pop("warning", ""))]).strip()
        level = DiagnosticStatus.WARN if warning or not self.active else DiagnosticStatus.OK
        status = DiagnosticStatus(
            level=DiagnosticStatus.ERROR if trouble else level,
            name=f"{self.get_namespace().rstrip('/')}/{self.get_name()}",
            hardware_id="ceaa_agent",
            message=trouble or warning or self._presence.state.value,
            values=[KeyValue(key=key, value=str(value)) for key, value in values.items()],
        )
        report = DiagnosticArray(status=[status])
        report.header.stamp = self.get_clock().now().to_msg()
        self._diagnostics.publish(report)
