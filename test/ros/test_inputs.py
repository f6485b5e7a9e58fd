import math

import pytest
from geometry_msgs.msg import PoseWithCovarianceStamped
from sensor_msgs.msg import BatteryState

from ceaa_agent.model.agent import Agent, Input
from ceaa_agent.model.errors import BadInput
from ceaa_agent.ros import inputs

BATTERY = {"topic": "b", "interface": "sensor_msgs/msg/BatteryState", "entity": "battery"}
POSE = {"topic": "p", "interface": "geometry_msgs/msg/PoseWithCovarianceStamped", "entity": "me"}


@pytest.mark.parametrize("path", [".", "pose", "pose.pose", "pose.pose.position"])
def test_a_pose_keeps_the_frame_of_the_message_around_it(path):
    message = PoseWithCovarianceStamped()
    message.header.frame_id, message.header.stamp.sec = "odom", 7
    pose = inputs.observation(Input(**POSE, pose=path), inputs.Item(message), "map").pose
    assert (pose.frame_id, pose.stamp) == ("odom", 7)


@pytest.mark.parametrize(("percentage", "kept"), [(0.85000002, {"level": "85.0"}), (math.nan, {})])
def test_an_attribute_is_scaled_and_one_that_was_not_measured_is_left_out(percentage, kept):
    mapping = Input(**BATTERY, attributes={"level": "percentage * 100"})
    item = inputs.Item(BatteryState(percentage=percentage))
    assert inputs.observation(mapping, item, "map").attributes == kept


@pytest.mark.parametrize(("path", "warnings"), [("percentage", 1), ("percentage * 100", 0)])
def test_a_rule_that_a_full_battery_would_fire_is_warned_of(path, warnings):
    agent = Agent(
        name="a",
        inputs=[BATTERY | {"attributes": {"level": path}}],
        attention={"low": {"when": {"entity": "battery", "attribute": "level", "below": 20}}},
    )
    assert len(agent.warnings()) == warnings


@pytest.mark.parametrize(
    ("mapping", "cause"),
    [
        (BATTERY | {"attributes": {"level": "percentage * many"}}, "a field times a number"),
        (BATTERY | {"attributes": {"level": "percent * 100"}}, "no field 'percent'"),
        (BATTERY | {"pose": "voltage"}, "neither a pose nor a point"),
    ],
)
def test_a_wrong_input_is_named(mapping, cause):
    with pytest.raises(BadInput, match=cause):
        inputs.check(Input(**mapping))
