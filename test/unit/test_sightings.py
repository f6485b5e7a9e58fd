"""The tracker, the index of key frames, and how sight yields to turns."""

import contextlib
import math

import numpy as np
import pytest

from ceaa_agent.model.sight import VIEW, Detection, KeyFrame, SightingsQuery
from ceaa_agent.model.values import Pose
from ceaa_agent.model.world import GONE_AFTER_S, Observation
from ceaa_agent.vision import yielding
from ceaa_agent.vision.geometry import Intrinsics, Viewpoint, point_of, seen_straight_ahead
from ceaa_agent.vision.index import KeyFrameIndex
from ceaa_agent.vision.tracker import Tracker

HALL, SHED = Viewpoint("hall"), Viewpoint("shed")
AXES = np.eye(768) * 0.6


def cup(left=0.1, x=None, label="cup"):
    pose = None if x is None else Pose(position=(x, 0, 0))
    return Detection(label=label, is_sure=True, box=[left, 0.1, left + 0.2, 0.3], pose=pose)


def names(tracker, viewpoint, *found, now=1.0, known=()):
    tracker.update(found, viewpoint, now, known)
    return [one.entity for one in found]


def test_a_thing_keeps_its_name_from_frame_to_frame():
    tracker = Tracker()
    assert names(tracker, HALL, cup(0.1), cup(0.6)) == ["cup 1", "cup 2"]
    assert names(tracker, HALL, cup(0.65), cup(0.12)) == ["cup 2", "cup 1"]
    assert names(tracker, SHED, cup(0.1)) == ["cup 3"]
    assert names(tracker, HALL, cup(0.1)) == ["cup 1"]


def test_a_thing_that_was_seen_before_the_robot_knew_its_place_is_not_doubled():
    tracker = Tracker()
    assert names(tracker, Viewpoint(), cup()) == names(tracker, HALL, cup()) == ["cup 1"]


def test_with_depth_a_thing_is_known_by_its_position():
    tracker = Tracker()
    assert names(tracker, HALL, cup(x=3.0)) == ["cup 1"]
    assert names(tracker, SHED, cup(0.7, x=3.2), cup(0.1, x=9.0)) == ["cup 1", "cup 2"]


def test_a_thing_that_is_missed_twice_leaves_the_blackboard():
    tracker = Tracker()
    tracker.update([cup()], HALL, 1.0, [])
    assert [one.entity for one in tracker.update([], SHED, 2.0, [])] == [VIEW]
    assert tracker.update([], HALL, 3.0, []) == []
    [gone] = tracker.update([], HALL, 4.0, [])
    assert (gone.entity, gone.ttl_s) == ("cup 1", GONE_AFTER_S)


def test_what_other_sources_know_is_neither_doubled_nor_replaced():
    known = [
        Observation(entity="big tv", type="screen", attributes={"place": "hall"}),
        Observation(entity="cup 1", type="trophy", attributes={"place": "loft"}),
        Observation(entity="Ines", type="person", attributes={"place": "hall"}),
    ]
    found = [cup(label="tv"), cup(), cup(label="person")]
    told = Tracker().update(found, HALL, 1.0, known)
    assert [one.entity for one in found] == ["big tv", "cup 2", "person 1"]
    assert [one.entity for one in told] == ["cup 2", "person 1", VIEW]


def test_a_position_comes_from_the_middle_of_the_box():
    depth = np.full((100, 100), 9.0)
    depth[40:60, 65:85], depth[50, 75] = 2.0, np.nan
    point = point_of([0.6, 0.35, 0.9, 0.65], depth, Intrinsics(0.5, 0.5, 0.5, 0.5))
    assert point == pytest.approx((1.0, 0.0, 2.0))
    facing_y = Pose(position=(5, 0, 1), orientation=(0, 0, math.sqrt(0.5), math.sqrt(0.5)))
    assert seen_straight_ahead(point, facing_y).position == pytest.approx((6.0, 2.0, 1.0))
    assert point_of([0, 0, 1, 1], depth * 0, Intrinsics(0.5, 0.5, 0.5, 0.5)) is None


@pytest.fixture
def index(tmp_path):
    with contextlib.closing(KeyFrameIndex(tmp_path / "index", max_key_frames=5)) as made:
        made.add(KeyFrame(stamp=10, place="hall", labels=["cat", "cup"]), AXES[0])
        made.add(KeyFrame(stamp=20, place="shed", labels=["cup"]), AXES[1])
        made.add(KeyFrame(stamp=30, place="loft"), AXES[0])
        yield made


def places(index, described=None, **fields):
    return [one.place for one in index.find(SightingsQuery(**fields), described).key_frames]


def test_key_frames_are_found_by_class_description_place_and_time(index):
    assert places(index, thing="cup") == ["shed", "hall"]
    assert places(index, thing="cup", place="Hall") == places(index, until=15) == ["hall"]
    assert places(index, AXES[0], thing="ladder") == ["loft", "hall"]
    assert places(index, AXES[0], thing="ladder", since=15) == ["loft"]
    assert places(index, AXES[5], thing="ladder") == places(index, AXES[0], place="moon") == []
    index.extend(1, 40)
    assert places(index, since=35) == ["hall"]


def test_the_oldest_go_first_and_the_rest_outlast_a_restart(index, tmp_path):
    for number in range(3):
        index.add(KeyFrame(stamp=40 + number, place="yard"), AXES[2])
    with contextlib.closing(KeyFrameIndex(tmp_path / "index", max_key_frames=5)) as again:
        for one in (index, again):
            assert (len(one), places(one, thing="cup")) == (5, ["shed"])
            assert places(one, AXES[0], thing="ladder") == ["loft"]


def test_forgetting_a_thing_keeps_the_other_things(index, tmp_path):
    assert index.forget(SightingsQuery(thing="cat"), AXES[9]) == 1
    assert (places(index, thing="cat"), places(index, thing="cup")) == ([], ["shed", "hall"])
    assert places(index, AXES[0], thing="cat") == ["loft"]
    assert index.forget(SightingsQuery(since=15, until=25), None) == 1
    assert places(index) == ["loft", "hall"]
    assert not any(b"shed" in file.read_bytes() for file in tmp_path.iterdir())


def test_a_turn_interrupts_the_camera_and_holds_it_off(monkeypatch):
    monkeypatch.setattr(yielding, "GRACE_S", 0)
    turns = yielding.Yielding()
    running = turns.leave_to_work()
    turns.begin("first")
    assert running.options.terminate and turns.leave_to_work() is None
    turns.end("first")
    turns.end("second")
    turns.begin("second")  # its reply came before it
    assert not turns.leave_to_work().options.terminate
