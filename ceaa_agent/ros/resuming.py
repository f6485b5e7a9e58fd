"""Lets a respawned node return to where its lifecycle manager had put it.

Nav2's manager cannot do so: it would send its reset to the dead process, and wait for ever.
"""

import contextlib
import os

from ceaa_agent.learning.cache import digest
from ceaa_agent.model.paths import cache_dir
from ceaa_agent.ros.topology import RUN_VARIABLE


class ActiveMark:
    """A file for each node, which names the run of the graph in which it is active."""

    def __init__(self, domain_id: int, node: str) -> None:
        self._path = cache_dir() / "active" / digest(domain_id, node)
        self._run = os.environ.get(RUN_VARIABLE, "")

    def is_set(self) -> bool:
        with contextlib.suppress(OSError):
            return bool(self._run) and self._path.read_text() == self._run
        return False

    def set(self) -> None:
        with contextlib.suppress(OSError):  # it then waits for the manager, as at the first start
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._path.write_text(self._run)

    def clear(self) -> None:
        with contextlib.suppress(OSError):
            self._path.unlink()
