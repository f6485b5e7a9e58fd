"""The `ros_service` and `ros_action` backends."""

import time
import uuid
from collections.abc import Callable
from typing import Any

from action_msgs.msg import GoalStatus
from action_msgs.srv import CancelGoal
from rclpy.action import ActionClient
from unique_identifier_msgs.msg import UUID

from ceaa_agent.dispatch.backends import POLL_S, Call
from ceaa_agent.model.action import ActionRequest, ActionResult, Outcome
from ceaa_agent.model.agent import Agent, Backend, spoken_name
from ceaa_agent.model.clock import awake_s
from ceaa_agent.model.errors import BadInput
from ceaa_agent.ros import fields
from ceaa_agent.ros.checks import KINDS, sent_type
from ceaa_agent.ros.convert import interface
from ceaa_agent.ros.filling import Filler, MovingFrame, NoPose
from ceaa_agent.ros.remote import ServerWatch, on_executor
from ceaa_agent.ros.results import read_result

FEEDBACK_EVERY_S = 1.0
CANCEL_WAIT_S = 5.0


def _wait(condition: Callable[[], object], seconds: float) -> bool:
    deadline = awake_s() + seconds
    while not condition():
        if awake_s() > deadline:
            return False
        time.sleep(POLL_S)
    return True


class _RosRunner:
    kind = ""

    def __init__(self, node: Any, agent: Agent, *, acknowledge_s: float) -> None:
        self._node, self._acknowledge_s = node, acknowledge_s
        self._clients: dict[str, Any] = {}
        self._fixed_frames = agent.frames.fixed
        for route in agent.routes.values():
            backend = route.backend
            if KINDS.get(backend.type) == self.kind and backend.name not in self._clients:
                whole = interface(backend.interface, self.kind)
                self._clients[backend.name] = self._connect(whole, backend.name)

    def _connect(self, whole: Any, name: str) -> Any:
        raise NotImplementedError

    def _send(self, client: Any, message: Any, call: Call) -> ActionResult:
        raise NotImplementedError

    def run(self, call: Call) -> ActionResult:
        try:
            filler = Filler(call.backend, call.request, self._fixed_frames)
            message = filler.build(sent_type(call.backend))
        except NoPose as error:
            return call.ended(Outcome.REFUSED, "no_pose", name=error.name)
        except MovingFrame as error:
            frames = {"frame": error.frame, "fixed": self._fixed_frames[0]}
            return call.ended(Outcome.REFUSED, "moving_frame", name=error.name, **frames)
        except BadInput as error:
            return call.ended(Outcome.REFUSED, "fault", cause=f"{error}.")
        return self._send(self._clients[call.backend.name], message, call)

    def _reach(self, is_ready: Callable[[], bool], call: Call) -> ActionResult | None:
        if not _wait(lambda: is_ready() or call.cancel.is_set(), self._acknowledge_s):
            return call.ended(Outcome.UNAVAILABLE, "backend_absent")
        return ActionResult(status=Outcome.CANCELLED) if call.cancel.is_set() else None

    def abandon(self, request: ActionRequest, backend: Backend) -> None:
        """A service call cannot be taken back."""


class ServiceRunner(_RosRunner):
    kind = "srv"

    def _connect(self, whole: Any, name: str) -> Any:
        return self._node.create_client(whole, name)

    def _send(self, client: Any, message: Any, call: Call) -> ActionResult:
        if unsent := self._reach(client.service_is_ready, call):
            return unsent
        future, server = client.call_async(message), ServerWatch(client.service_is_ready)
        in_time = _wait(
            lambda: future.done() or call.cancel.is_set() or server.is_lost(),
            call.backend.time_limit,
        )
        if future.done():
            return read_result(future.result(), Outcome.SUCCEEDED, call)
        if call.is_exclusive and call.cancel.is_set():
            call.has_ended = lambda: future.done() or server.is_lost()
        else:
            client.remove_pending_request(future)
        if call.cancel.is_set():
            return call.given_up()
        return call.ended(Outcome.UNKNOWN, "backend_lost") if in_time else call.timed_out()


class ActionRunner(_RosRunner):
    kind = "action"

    def _connect(self, whole: Any, name: str) -> Any:
        canceller = self._node.create_client(CancelGoal, f"{name}/_action/cancel_goal")
        return ActionClient(self._node, whole, name), canceller

    def _send(self, client: Any, message: Any, call: Call) -> ActionResult:
        action, _ = client
        if unsent := self._reach(action.server_is_ready, call):
            return unsent
        told_at = [0.0]

        def feedback(update: Any) -> None:
            if awake_s() > told_at[0] + FEEDBACK_EVERY_S:
                told_at[0] = awake_s()
                call.progress(_describe(update.feedback))

        goal_id = _goal_id(call.request)
        sent = on_executor(self._node, lambda: action.send_goal_async(message, feedback, goal_id))
        if not _wait(sent.done, self._acknowledge_s):
            sent.add_done_callback(
                lambda late: late.result().accepted and late.result().cancel_goal_async()
            )
            return call.ended(Outcome.UNKNOWN, "backend_no_acknowledgement")
        handle = sent.result()
        if not handle.accepted:
            return call.ended(Outcome.FAILED, "backend_rejected")
        ended = on_executor(self._node, handle.get_result_async)
        server = ServerWatch(action.server_is_ready)
        in_time = _wait(
            lambda: ended.done() or call.cancel.is_set() or server.is_lost(),
            call.backend.time_limit,
        )
        if not ended.done():
            on_executor(self._node, handle.cancel_goal_async)
            call.has_ended = lambda: ended.done() or server.is_lost()
            if not call.cancel.is_set():
                return call.ended(Outcome.UNKNOWN, "backend_lost") if in_time else call.timed_out()
            if not _wait(ended.done, CANCEL_WAIT_S):
                return call.ended(Outcome.UNKNOWN, "backend_not_stopped")
        outcomes = {
            GoalStatus.STATUS_SUCCEEDED: Outcome.SUCCEEDED,
            GoalStatus.STATUS_CANCELED: Outcome.CANCELLED,
        }
        status = outcomes.get(ended.result().status, Outcome.FAILED)
        return read_result(ended.result().result, status, call)

    def abandon(self, request: ActionRequest, backend: Backend) -> None:
        _, canceller = self._clients[backend.name]
        if _wait(canceller.service_is_ready, CANCEL_WAIT_S):
            cancel = CancelGoal.Request()
            cancel.goal_info.goal_id = _goal_id(request)
            _wait(canceller.call_async(cancel).done, CANCEL_WAIT_S)


def _goal_id(request: ActionRequest) -> UUID:
    """Follows from the action id, so that a later process can cancel the goal."""
    return UUID(uuid=list(uuid.uuid5(uuid.NAMESPACE_OID, request.action_id).bytes))


def _describe(feedback: Any) -> str:
    return ", ".join(
        f"{spoken_name(name)} {round(value, 2) if isinstance(value, float) else value}"
        for name, value in fields.scalars(feedback).items()
    )
