"""Kills a hung node, so that whatever launched it starts it again.

A stopped process can do nothing for itself, so the watching is done by a small child process. It
runs this file as a script, which must therefore import only the standard library.
"""

import contextlib
import os
import select
import signal
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

BEAT_EVERY_S = 1.0
LOOK_EVERY_S = 0.5
# A node that still runs may only be starved of the processor or the disk.
STUCK_FACTOR = 4


class Watchdog:
    """Until the first beat the node counts as loading, and only a stopped process is killed."""

    def __init__(self, name: str, hang_s: float) -> None:
        self._pipe: int | None = None
        if hang_s:
            reading, self._pipe = os.pipe()
            os.set_blocking(self._pipe, False)
            self._child = subprocess.Popen(
                [sys.executable, "-I", "-S", __file__, str(os.getpid()), name, str(hang_s)],
                stdin=reading,
                stdout=subprocess.DEVNULL,
                start_new_session=True,  # a signal to the node's process group must spare it
            )
            os.close(reading)

    def beat(self) -> None:
        self._tell(b".")

    @contextlib.contextmanager
    def loading(self) -> Iterator[None]:
        """For work that holds the executor for as long as it takes."""
        self._tell(b"L")
        try:
            yield
        finally:
            self.beat()

    def _tell(self, sign: bytes) -> None:
        if self._pipe is not None:
            with contextlib.suppress(OSError):  # a node outlives its watchdog
                os.write(self._pipe, sign)


def _is_stopped(pid: int) -> bool:
    return Path(f"/proc/{pid}/stat").read_bytes().rpartition(b")")[2].split()[0] == b"T"


def _await_hang(pid: int, hang_s: float) -> str:
    """Says how the node hangs, or nothing once it has ended.

    It counts its own looks and reads no clock, so a stall of the whole machine is no hang.
    """
    loading, stopped_s, silent_s = True, 0.0, 0.0
    while os.getppid() == pid:
        if select.select([0], [], [], LOOK_EVERY_S)[0]:
            signs = os.read(0, 4096)
            if not signs:
                break
            loading, stopped_s, silent_s = signs.endswith(b"L"), 0.0, 0.0
            continue
        stopped_s = stopped_s + LOOK_EVERY_S if _is_stopped(pid) else 0.0
        silent_s += LOOK_EVERY_S
        if stopped_s > hang_s:
            return f"has been stopped for {hang_s:g} seconds"
        if silent_s > STUCK_FACTOR * hang_s and not loading:
            return f"has been stuck for {STUCK_FACTOR * hang_s:g} seconds"
    return ""


def _watch(pid: int, name: str, hang_s: float) -> None:
    with contextlib.suppress(OSError):  # the node has just ended, or its log is closed
        if hang := _await_hang(pid, hang_s):
            try:
                print(f"[ERROR] [{name}]: The node {hang}; killing it.", file=sys.stderr)
            finally:
                os.kill(pid, signal.SIGKILL)


if __name__ == "__main__":
    _watch(int(sys.argv[1]), sys.argv[2], float(sys.argv[3]))
