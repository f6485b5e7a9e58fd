"""Schedules on the nights when the clocks change. Only the public surface is used."""

import contextlib
import os
import time
from datetime import datetime

from harness import AGENTS, TestGraph, until
from outside import Body
from rosgraph_msgs.msg import Clock

PARAMETERS = {"action_dispatch": {"backends": "enabled", "acknowledge_s": 30.0}}


class Night:
    """A graph in Berlin that follows `/clock`."""

    def __init__(self, client):
        self.client, self.body, self._now = client, Body(client), Clock()
        clock = client.node.create_publisher(Clock, "/clock", 10)
        client.node.create_timer(0.1, lambda: clock.publish(self._now))
        until(clock.get_subscription_count)

    def set_clock(self, moment):
        self._now.clock.sec = int(datetime.fromisoformat(moment).timestamp())
        time.sleep(2)

    def say(self, text, user="ada"):
        reply = self.client.say(text, user=user, stamp=float(self._now.clock.sec))
        return self.say("yes", user) if reply.status == "needs_confirmation" else reply


@contextlib.contextmanager
def night(folder, moment):
    graph = TestGraph(folder, PARAMETERS, agent=AGENTS / "house.yaml", use_sim_time=True)
    try:
        made = Night(graph.up(env=os.environ | {"TZ": "Europe/Berlin"}).client)
        made.set_clock(moment)
        yield made
    finally:
        graph.down()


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
