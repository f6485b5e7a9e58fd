"""Keeps the camera's work out of the way of the turns."""

import threading
from collections import deque

from ceaa_agent.model.clock import awake_s
from ceaa_agent.vision.models.network import Interruption

AT_MOST_S = 30.0  # in case the end of a turn is never heard
GRACE_S = 0.3  # after a turn, for its trace, its speech and the next step


class Yielding:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._open: dict[str, float] = {}
        self._ended: deque[str] = deque(maxlen=100)  # a reply can overtake its percept
        self._free_from = 0.0
        self._running = Interruption()

    def begin(self, turn_id: str) -> None:
        with self._lock:
            if turn_id not in self._ended:
                self._open[turn_id] = awake_s() + AT_MOST_S
                self._running.set()

    def end(self, turn_id: str) -> None:
        """It has been answered, or only waits for an action, during which the robot must see."""
        with self._lock:
            self._ended.append(turn_id)
            if self._open.pop(turn_id, None):
                self._free_from = awake_s() + GRACE_S

    def leave_to_work(self) -> Interruption | None:
        """What the next turn will set, or None if one is under way."""
        with self._lock:
            now = awake_s()
            self._open = {turn_id: until for turn_id, until in self._open.items() if until > now}
            if self._open or now < self._free_from:
                return None
            self._running = Interruption()
            return self._running
