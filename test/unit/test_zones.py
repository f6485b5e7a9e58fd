"""Delays and repeats around changes of the clocks, checked against the standard library's zones."""

import os
from datetime import datetime, timedelta
from itertools import pairwise
from unittest import mock
from zoneinfo import ZoneInfo

from hypothesis import given, settings
from hypothesis import strategies as st

from ceaa_agent.model.clock import local_time
from ceaa_agent.think.commands.preconditions import Precondition, read_start

CHANGES = {
    "Europe/Berlin": ["2031-03-30T01:00", "2031-10-26T01:00"],
    "America/New_York": ["2031-03-09T07:00", "2031-11-02T06:00"],
    "Australia/Lord_Howe": ["2031-04-05T15:00", "2031-10-04T15:30"],  # by half an hour
    "America/Santiago": ["2031-04-06T03:00", "2031-09-07T04:00"],  # at midnight
    "Asia/Kolkata": ["2031-03-30T01:00"],  # none
}
NIGHTS = st.tuples(
    st.sampled_from([(zone, one) for zone, both in CHANGES.items() for one in both]),
    st.integers(-120, 120) | st.integers(-1500, 0),
).map(lambda x: (x[0][0], datetime.fromisoformat(f"{x[0][1]}+00:00").timestamp() + 60 * x[1]))
seeded = settings(derandomize=True, max_examples=150, deadline=None)


def times(said, zone, now, count=1):
    with mock.patch.dict(os.environ, TZ=zone):
        start = read_start(said, local_time(now), said)
        found = [Precondition(due=start.when.timestamp(), repeat=start.repeat, at=start.at)]
        while len(found) < count:
            stored = Precondition.model_validate_json(found[-1].model_dump_json())
            found.append(stored.repeated(stored.due + 1))
    return [one.due for one in found]


@seeded
@given(NIGHTS, st.integers(2, 90), st.sampled_from([("minutes", 60), ("hours", 3600)]))
def test_a_delay_is_the_time_that_passes(night, count, unit):
    zone, now = night
    assert times(f"in {count} {unit[0]}", zone, now) == [now + count * unit[1]]


@seeded
@given(NIGHTS, st.integers(2, 180))
def test_an_interval_is_the_time_that_passes(night, minutes):
    zone, now = night
    found = times(f"every {minutes} minutes", zone, now, 6)
    assert {b - a for a, b in pairwise([now, *found])} == {minutes * 60}


@seeded
@given(NIGHTS, st.sampled_from([12, 1, 2, 3]), st.sampled_from([0, 15, 30]))
def test_a_time_of_day_comes_once_a_day_and_never_drifts(night, hour, minute):
    zone, now = night
    found = times(f"every day at {hour}:{minute:02} am", zone, now, 4)
    local = [datetime.fromtimestamp(one, ZoneInfo(zone)) for one in found]
    assert now < found[0] <= now + 25 * 3600
    assert {b.date() - a.date() for a, b in pairwise(local)} == {timedelta(days=1)}
    # On the day that lacks the time, zoneinfo also moves it on by the gap.
    assert found == [one.replace(hour=hour % 12, minute=minute).timestamp() for one in local]
