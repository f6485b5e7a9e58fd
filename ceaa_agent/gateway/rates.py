"""A token bucket for each caller."""

import math
import time
from collections import OrderedDict
from collections.abc import Callable

from ceaa_agent.gateway.refusals import Refusal

MAX_CALLERS = 10_000


class Rates:
    def __init__(
        self, *, per_second: float, burst: int, now: Callable[[], float] = time.monotonic
    ) -> None:
        self._per_second, self._burst, self._now = per_second, burst, now
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def spend(self, key: str) -> None:
        now = self._now()
        left, then = self._buckets.pop(key, (self._burst, now))
        left = min(self._burst, left + (now - then) * self._per_second)
        self._buckets[key] = (left - (left >= 1), now)
        if len(self._buckets) > MAX_CALLERS:
            self._buckets.popitem(last=False)
        if left < 1:
            wait_s = math.ceil((1 - left) / self._per_second)
            problem = f"Too many requests: the limit is {self._per_second:g} a second."
            raise Refusal(429, problem, {"Retry-After": str(wait_s)})
