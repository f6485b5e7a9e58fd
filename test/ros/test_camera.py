"""The camera's topics with tf. Runs where tf2 is installed, which the wheels lack."""

import array
import time
from types import SimpleNamespace

import numpy as np
import pytest
import rclpy
from geometry_msgs.msg import TransformStamped
from rclpy.executors import SingleThreadedExecutor
from sensor_msgs.msg import CameraInfo, Image

from ceaa_agent.model.agent import Frames
from ceaa_agent.model.settings import VisionSettings
from ceaa_agent.model.sight import Detection
from ceaa_agent.model.values import Pose
from ceaa_agent.ros.camera import Camera
from ceaa_agent.ros.network import select_network
from ceaa_agent.ros.transforms import Transforms
from ceaa_agent.vision.geometry import Viewpoint

pytest.importorskip("tf2_py")


@pytest.fixture
def node():
    select_network("isolated")
    context = rclpy.Context()
    rclpy.init(args=[], context=context)
    made = rclpy.create_node("camera_test", context=context)
    made.guarded, made.now, made.agent = (
        lambda work: work,
        time.time,
        SimpleNamespace(frames=Frames()),
    )
    made.executor = executor = SingleThreadedExecutor(context=context)
    yield made
    executor.shutdown()
    made.destroy_node()
    context.shutdown()


def transforms_with(*frames):
    """Each stands at x 5 and looks along x, as an optical frame does."""
    heard = {}
    throttle = SimpleNamespace(subscribe=lambda _type, name, hear, _qos: heard.update({name: hear}))
    transforms = Transforms(Frames(), throttle, time.time)
    for frame in frames:
        stamped = TransformStamped(child_frame_id=frame)
        stamped.header.frame_id, stamped.transform.translation.x = "map", 5.0
        turn = stamped.transform.rotation
        turn.x, turn.y, turn.z, turn.w = -0.5, 0.5, -0.5, 0.5
        heard["/tf_static"](SimpleNamespace(transforms=[stamped]))
    return transforms


@pytest.mark.parametrize(
    ("known", "position"), [(["optical"], (7, -1, 0)), (["base_link"], None), ([], (2, -1, 0))]
)
def test_a_thing_is_placed_by_tf_and_by_the_robots_pose_only_without_it(node, known, position):
    frames, settings = [], VisionSettings(camera="eye/image", depth="eye/depth")
    camera = Camera(node, settings, transforms_with(*known), frames.append)
    depth = array.array("B", np.full(64, 2000, "<u2").tobytes())
    messages = {
        "camera_info": CameraInfo(
            width=8, height=8, k=[4.0, 0.0, 4.0, 0.0, 4.0, 4.0, 0.0, 0.0, 1.0]
        ),
        "depth": Image(width=8, height=8, step=16, encoding="16UC1", data=depth),
        "image": Image(width=8, height=8, step=8, encoding="mono8", data=depth[:64]),
    }
    publishers = {
        name: node.create_publisher(type(one), f"eye/{name}", 1) for name, one in messages.items()
    }
    deadline = time.monotonic() + 60
    while len(frames) < 10 and time.monotonic() < deadline:
        camera.match()
        for name, message in messages.items():
            message.header.frame_id, message.header.stamp.sec = "optical", 100
            publishers[name].publish(message)
        for _ in messages:
            node.executor.spin_once(timeout_sec=0.05)
    content, seen = frames[-1].read(), Detection(label="cup", box=[0.5, 0.25, 1.0, 0.75])
    content.locate([seen], Viewpoint(pose=Pose()))
    assert content.picture.size == (8, 8)
    assert (seen.pose and seen.pose.position) == (position and pytest.approx(position))
