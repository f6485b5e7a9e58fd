"""Schedules on the nights when the clocks change. Only the public surface is used."""

import contextlib
import time
from datetime import datetime

from harness import AGENTS, TestGraph, until
from outside import Body, with_python_prelude

# A test cannot set the machine's clock, so it shifts the one that Python reads.
SHIFTED = """
import pathlib, time
real = time.time
time.time = lambda: real() + float(pathlib.Path({file!r}).read_text())
"""


class Night:
    def __init__(self, folder):
        self.graph = TestGraph(folder, agent=AGENTS / "house.yaml")
        self._file = folder / "shift"
        self.env = with_python_prelude(
            folder, SHIFTED.format(file=str(self._file)), TZ="Europe/Berlin"
        )

    def set_clock(self, moment):
        self._shift = datetime.fromisoformat(moment).timestamp() - time.time()
        self._file.with_suffix(".new").write_text(str(self._shift))
        self._file.with_suffix(".new").replace(self._file)

    def say(self, text, user="ada"):
        reply = self.graph.client.say(text, user=user, stamp=time.time() + self._shift)
        return self.say("yes", user) if reply.status == "needs_confirmation" else reply


@contextlib.contextmanager
def night(folder, moment):
    made = Night(folder)
    made.set_clock(moment)
    try:
        made.body = Body(made.graph.up(env=made.env).client)
        yield made
    finally:
        made.graph.down()


def test_in_the_repeated_hour_an_interval_runs_once_and_a_delay_counts_real_time(tmp_path):
    with night(tmp_path, "2031-10-26T01:45:00+02:00") as it:
        assert "08:45" in it.say("In 8 hours, take a photo", "ben").text
        it.say("Every 40 minutes take a photo")
        for runs, moment in enumerate(("02:26:00+02:00", "02:06:00+01:00", "02:46:00+01:00"), 1):
            it.set_clock(f"2031-10-26T{moment}")
            until(lambda: len(it.body.done_for("ada")) >= runs, 90)  # noqa: B023
            time.sleep(3)
            assert len(it.body.done_for("ada")) == runs
        assert "02:56" in it.say("In ten minutes, take a photo", "cy").text
        assert it.body.done_for("cy") == it.body.done_for("ben") == []


def test_a_time_that_the_clocks_skip_is_late_for_one_day_only(tmp_path):
    with night(tmp_path, "2031-03-29T12:00:00+01:00") as it:
        it.say("Every day at 2:30 am, take a photo")
        it.set_clock("2031-03-30T03:30:05+02:00")
        until(lambda: it.body.done_for("ada"), 90)
        assert "02:30" in it.say("What is scheduled?").text
        it.set_clock("2031-03-31T02:30:05+02:00")
        until(lambda: len(it.body.done_for("ada")) == 2, 90)
