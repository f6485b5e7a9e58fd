"""Local time, a clock that can be trusted after a pause, and the check of one never set."""

import os
import threading
import time
from datetime import datetime, timezone, tzinfo
from functools import cache

from dateutil import tz

TICK_S = 0.25
LONGEST_STEP_S = 2 * TICK_S
SET_AFTER = datetime(2020, 1, 1, tzinfo=timezone.utc).timestamp()


class _AwakeClock:
    """A thread reads it all the time, so a long gap between readings was a pause."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._total, self._read_at = 0.0, time.monotonic()
        threading.Thread(target=self._tick, name="awake clock", daemon=True).start()

    def read(self) -> float:
        with self._lock:
            now = time.monotonic()
            self._total += min(now - self._read_at, LONGEST_STEP_S)
            self._read_at = now
            return self._total

    def _tick(self) -> None:
        while True:
            time.sleep(TICK_S)
            self.read()


_clock = cache(_AwakeClock)


def awake_s() -> float:
    """Monotonic seconds, less those in which this process was paused.

    Time limits use it: after a pause, the awaited answer may be lying unread in a queue.
    """
    return _clock().read()


@cache
def _zone(name: str | None) -> tzinfo:
    return tz.gettz(name) or tz.tzlocal()


def local_time(stamp: float) -> datetime:
    """In the device's zone. Adding to it, or comparing two, goes by the clock on the wall."""
    return datetime.fromtimestamp(stamp, _zone(os.environ.get("TZ")))


def after(moment: datetime, seconds: float) -> datetime:
    """By the time that passes, whatever the clock on the wall does meanwhile."""
    return datetime.fromtimestamp(moment.timestamp() + seconds, moment.tzinfo)


def in_words(stamp: float) -> str:
    try:
        return f"{datetime.fromtimestamp(stamp, timezone.utc):%Y-%m-%d %H:%M:%S} UTC"
    except (ValueError, OverflowError, OSError):
        return f"{stamp:g}"


def device_clock_problem() -> str:
    """A board without a clock battery boots in 1970."""
    now = time.time()
    if now >= SET_AFTER:
        return ""
    return f"This device's clock is not set: it reads {in_words(now)}."
