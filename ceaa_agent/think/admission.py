"""Bounds the open turns, and keeps each conversation's turns in order."""

import threading
from collections import Counter, deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from ceaa_agent.model.turn import Percept

UNPROMPTED = ("", "")  # goals and events have an allowance of their own, and never queue


@dataclass(eq=False)
class Ticket:
    conversation: tuple[str, str]
    may_begin: threading.Event = field(default_factory=threading.Event)
    has_a_place: bool = True


class Admission:
    """Conversations run side by side, so one user's backlog never delays another."""

    def __init__(self, *, max_open: int, max_for_user: int) -> None:
        self._max_open, self._max_for_user = max_open, max_for_user
        self._open: Counter[str] = Counter()
        self._queues: dict[tuple[str, str], deque[Ticket]] = {}
        self._lock = threading.Lock()

    def __len__(self) -> int:
        return self._open.total()

    def enter(self, turn: Percept) -> Ticket | None:
        """None if the agent is busy. Call it in the order in which turns arrive."""
        ticket = Ticket(UNPROMPTED if turn.unprompted else (turn.user, turn.session))
        if turn.task_to_cancel:  # it waits for nothing, and is never turned away
            ticket.has_a_place = False
            ticket.may_begin.set()
            return ticket
        user = ticket.conversation[0]
        with self._lock:
            # The last quarter of the places is kept for users who have none.
            room = self._max_open - (self._max_open // 4 if self._open[user] else 0)
            if self._open[user] >= self._max_for_user or (user and len(self) >= room):
                return None
            self._open[user] += 1
            if turn.unprompted:
                ticket.may_begin.set()
            else:
                queue = self._queues.setdefault(ticket.conversation, deque())
                queue.append(ticket)
                queue[0].may_begin.set()
        return ticket

    @contextmanager
    def holding(self, ticket: Ticket) -> Iterator[Callable[[], None]]:
        """Gives a function that lets the next turn begin while this one stays open."""
        try:
            yield lambda: self._step_aside(ticket)
        finally:
            self._step_aside(ticket)
            self.free_place(ticket)

    def free_place(self, ticket: Ticket) -> None:
        """The turn no longer counts as open, but the next of its conversation still waits."""
        with self._lock:
            if ticket.has_a_place:
                ticket.has_a_place = False
                self._open -= Counter([ticket.conversation[0]])

    def _step_aside(self, ticket: Ticket) -> None:
        with self._lock:
            queue = self._queues.get(ticket.conversation, deque())
            if ticket in queue:
                queue.remove(ticket)
                if queue:
                    queue[0].may_begin.set()
                else:
                    del self._queues[ticket.conversation]
