"""Passes what the agent does to the streams that may hear it. All of it runs on the event loop."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from ceaa_agent.gateway import sse
from ceaa_agent.gateway.access import Caller
from ceaa_agent.model.action import ActionRequest, ActionResult, Behaviour
from ceaa_agent.model.errors import Busy
from ceaa_agent.model.turn import Cancel, Kind, Reply

MAX_BACKLOG = 1000
MAX_OPEN_ACTIONS = 10_000
END = b""


@dataclass(eq=False)
class _Listener:
    caller: Caller
    user: str  # empty for every user
    queue: "asyncio.Queue[bytes]" = field(default_factory=asyncio.Queue)
    dropped: bool = False

    def hears(self, user: str | None) -> bool:
        """No user means an event for everyone."""
        return not self.dropped and (user is None or self.user in ("", user))

    def end(self) -> None:
        self.dropped = True
        self.queue.put_nowait(END)


class Events:
    def __init__(self, *, max_streams: int) -> None:
        self._max_streams = max_streams
        self._listeners: list[_Listener] = []
        self._owners: dict[str, str] = {}

    def __len__(self) -> int:
        return len(self._listeners)

    @contextmanager
    def listen(self, caller: Caller, user: str) -> Iterator["asyncio.Queue[bytes]"]:
        """Gives encoded events, and END if the reader falls too far behind."""
        if sum(other.caller == caller for other in self._listeners) >= self._max_streams:
            raise Busy(f"Too many event streams: the limit is {self._max_streams}.")
        listener = _Listener(caller, caller.user(user, otherwise=""))
        listener.queue.put_nowait(sse.event({"user": listener.user}, "ready"))
        self._listeners.append(listener)
        try:
            yield listener.queue
        finally:
            self._listeners.remove(listener)

    def end_all(self) -> None:
        for listener in self._listeners:
            listener.end()

    def owner_of(self, action_id: str) -> str | None:
        """The user for whom an action is still running."""
        return self._owners.get(action_id)

    def behaviour(self, behaviour: Behaviour) -> None:
        self._tell("behaviour", behaviour.user, behaviour)

    def reply(self, reply: Reply) -> None:
        if reply.kind is Kind.NOTICE:
            self._tell("notice", None if "public" in reply.extras else reply.user, reply.to_json())

    def action_request(self, request: ActionRequest) -> None:
        self._owners[request.action_id] = request.user
        if len(self._owners) > MAX_OPEN_ACTIONS:
            del self._owners[next(iter(self._owners))]
        poses = {slot.name: slot.pose for slot in request.slots if slot.pose}
        fields = request.model_dump() | {"slots": request.values(), "poses": poses}
        self._tell("action_request", request.user, fields)

    def action_cancel(self, cancel: Cancel) -> None:
        self._tell("action_cancel", cancel.user, cancel)

    def action_outcome(self, outcome: ActionResult) -> None:
        self._owners.pop(outcome.action_id, None)

    def _tell(self, name: str, user: str | None, data: Any) -> None:
        hearing = [listener for listener in self._listeners if listener.hears(user)]
        encoded = sse.event(data, name) if hearing else END
        for listener in hearing:
            if listener.queue.qsize() < MAX_BACKLOG:
                listener.queue.put_nowait(encoded)
            else:
                listener.end()
