"""Runs where tf2 is installed, which the wheels lack."""

import math
from types import SimpleNamespace

import pytest
from geometry_msgs.msg import TransformStamped

from ceaa_agent.model.agent import Frames
from ceaa_agent.model.values import Pose
from ceaa_agent.ros.transforms import Transforms

pytest.importorskip("tf2_py")
AHEAD = Pose(frame_id="base_link", position=(1, 0, 0), orientation=(0, 0, 0, 0))


@pytest.fixture
def tf():
    heard, made = {}, SimpleNamespace(now=100)
    throttle = SimpleNamespace(subscribe=lambda _type, name, hear, _qos: heard.update({name: hear}))
    made.transforms = Transforms(Frames(), throttle, lambda: made.now)

    def drive(second, x):
        """The robot is at x, and faces along y."""
        stamped, made.now = TransformStamped(child_frame_id="base_link"), second
        stamped.header.frame_id, stamped.header.stamp.sec = "map", second
        stamped.transform.translation.x = float(x)
        stamped.transform.rotation.z = stamped.transform.rotation.w = math.sqrt(0.5)
        heard["/tf"](SimpleNamespace(transforms=[stamped]))

    made.drive = drive
    drive(100, 0)
    drive(102, 4)
    return made


@pytest.mark.parametrize(("stamp", "x"), [(101, 2), (102.2, 4), (0, 4)])
def test_a_pose_is_fixed_where_the_robot_was_at_its_stamp(tf, stamp, x):
    fixed = tf.transforms.fixed(AHEAD.model_copy(update={"stamp": stamp}))
    assert (fixed.frame_id, fixed.position) == ("map", pytest.approx((x, 1, 0)))


@pytest.mark.parametrize("changed", [{"stamp": 50}, {"stamp": 110}, {"frame_id": "unknown"}])
def test_a_pose_that_tf_cannot_place_keeps_its_frame(tf, changed):
    pose = AHEAD.model_copy(update=changed)
    assert tf.transforms.fixed(pose) == pose


def test_the_robots_pose_ends_with_tf_and_returns_when_a_simulator_begins_again(tf):
    assert tf.transforms.pose_of("base_link").position == (4, 0, 0)
    tf.now = 110
    assert tf.transforms.pose_of("base_link") is None
    tf.drive(1, 7)
    assert tf.transforms.pose_of("base_link").position == (7, 0, 0)
