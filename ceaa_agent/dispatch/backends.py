"""What a backend is, and the one that waits for results on a topic."""

import contextlib
import queue
import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from ceaa_agent.language.phrasebook import Phrasebook
from ceaa_agent.model.action import ActionRequest, ActionResult, Outcome
from ceaa_agent.model.agent import Backend
from ceaa_agent.model.clock import awake_s

POLL_S = 0.02


@dataclass
class Call:
    request: ActionRequest
    backend: Backend
    cancel: threading.Event
    progress: Callable[[str], None]
    say: Phrasebook
    is_exclusive: bool = False  # its route uses something, so its real end must be seen
    has_ended: Callable[[], object] = lambda: True  # set by a runner that returns before then

    def ended(self, status: Outcome, key: str, **values: object) -> ActionResult:
        """A result in the agent's own words."""
        return ActionResult(status=status, text=self.say(key, **values))

    def given_up(self) -> ActionResult:
        return self.ended(Outcome.CANCELLED, "stopped_waiting")

    def timed_out(self) -> ActionResult:
        return self.ended(Outcome.UNKNOWN, "timed_out", seconds=f"{self.backend.time_limit:g}")


class Runner(Protocol):
    def run(self, call: Call) -> ActionResult:
        """Blocks until the action ends, is cancelled or runs out of time."""

    def abandon(self, request: ActionRequest, backend: Backend) -> None:
        """Cancels, where it can, an action that an earlier process left running."""


class TopicRunner:
    def __init__(
        self,
        *,
        send: Callable[[ActionRequest], None],
        withdraw: Callable[[ActionRequest], None],
        acknowledge_s: float,
    ) -> None:
        self._send, self._withdraw, self._acknowledge_s = send, withdraw, acknowledge_s
        self._waiting: dict[str, queue.SimpleQueue[ActionResult]] = {}

    def receive(self, result: ActionResult) -> None:
        if (results := self._waiting.get(result.action_id)) is not None:
            results.put(result)

    def run(self, call: Call) -> ActionResult:
        results = self._waiting[call.request.action_id] = queue.SimpleQueue()
        started, acknowledged = awake_s(), False
        try:
            self._send(call.request)
            while not call.cancel.is_set():
                limit = call.backend.time_limit if acknowledged else self._acknowledge_s
                if awake_s() > started + limit:
                    break
                try:
                    result = results.get(timeout=POLL_S)
                except queue.Empty:
                    continue
                if result.status.final:
                    return result
                acknowledged = True
                call.progress(result.text)
            self._withdraw(call.request)  # also tells a late server that nobody waits any more
            if call.is_exclusive and (acknowledged or call.cancel.is_set()):
                last = self._await_end(results)
                if last and last.status is Outcome.SUCCEEDED:  # it must not be sent again
                    return last
        finally:
            del self._waiting[call.request.action_id]
        if call.cancel.is_set():
            return ActionResult(status=Outcome.CANCELLED)
        if acknowledged:
            return call.timed_out()
        return call.ended(Outcome.UNAVAILABLE, "backend_silent")

    def _await_end(self, results: "queue.SimpleQueue[ActionResult]") -> ActionResult | None:
        """Gives the server time to stop, and to say so, before its next action comes."""
        deadline = awake_s() + self._acknowledge_s
        with contextlib.suppress(queue.Empty):
            while True:
                result = results.get(timeout=max(0.0, deadline - awake_s()))
                if result.status.final:
                    return result
        return None

    def abandon(self, request: ActionRequest, backend: Backend) -> None:
        self._withdraw(request)
