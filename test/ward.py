"""The ward robot in one process, with actions that last until a test ends them."""

import queue
import threading
import time
from datetime import datetime

from in_process import Mind

from ceaa_agent.model.action import ActionResult
from ceaa_agent.model.turn import ReplyChunk
from ceaa_agent.model.values import Pose

TEN_ON_A_MONDAY = datetime(2030, 3, 4, 10, 0).timestamp()
PLACES = {"lab": 5, "kitchen": 10, "pharmacy": 15, "ICU": 20, "radiology": 25, "ward A": 30}


def at(x, frame="map"):
    return Pose(frame_id=frame, position=(x, 0, 0))


class Ward(Mind):
    def __init__(self, *given, **named):
        super().__init__(*given, **named)
        self.now, self.is_slow, self.running, self.cancelled = TEN_ON_A_MONDAY, False, [], []
        self.result, self._started = ActionResult(), queue.SimpleQueue()
        self.behave = self._behave
        for place, x in PLACES.items():
            self.observe(place, "place", pose=at(x))
        self.observe("lab door", "door", state="closed")

    def _behave(self, call):
        if not self.is_slow:
            return self.result
        mine = (call.request, threading.Event())
        self.running.append(mine)
        self._started.put(call.request)
        try:
            while not mine[1].wait(0.01):
                if call.cancel.is_set():
                    self.cancelled.append(what(call.request))
                    return ActionResult(status="cancelled")
            return self.result
        finally:
            self.running.remove(mine)

    def begin(self, text, user="ada"):
        """Returns once its first action runs."""
        self.is_slow = True
        reply = self.send(text, user=user)
        self.next_action()
        return reply

    def queue(self, text, user="ada"):
        """Returns once its user has been told to wait, with what they were told."""
        before, reply = len(self.published), self.send(text, user=user)
        deadline = time.monotonic() + 10
        while time.monotonic() < deadline:
            for one in self.published[before:]:
                if isinstance(one, ReplyChunk) and one.extras.get("waiting") and one.user == user:
                    return reply, one.text
            time.sleep(0.01)
        raise AssertionError(f"It did not wait: {self.published[before:]}")

    def next_action(self):
        try:
            return what(self._started.get(timeout=10))
        except queue.Empty:
            raise AssertionError([m.text for m in self.published if hasattr(m, "text")]) from None

    def finish(self):
        for _, done in list(self.running):
            done.set()

    def finish_all(self):
        self.is_slow = False
        self.finish()

    @property
    def done(self):
        return [what(request) for request in self.ran]


def what(request):
    """A request in brief, such as "deliver 2 towels lab"."""
    values = request.values()
    count = [values["count"]] if values.get("count", 1) != 1 else []
    others = [value for name, value in values.items() if name != "count"]
    return " ".join(map(str, [request.route, *count, *others]))
