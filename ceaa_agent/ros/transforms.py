"""Brings poses into the fixed frame by tf2. Without tf2, it finds no transform."""

import importlib.util
from collections.abc import Callable
from typing import Any

from rclpy.qos import DurabilityPolicy, QoSProfile
from rclpy.time import Time

from ceaa_agent.model.agent import Frames
from ceaa_agent.model.values import Pose
from ceaa_agent.ros.convert import from_time, to_time
from ceaa_agent.ros.throttle import Throttle

LAG_S = 0.5  # a pose may come this much sooner than the transform for its stamp
STALE_S = 3.0
AUTHORITY = "ceaa_agent"


class Transforms:
    def __init__(self, frames: Frames, throttle: Throttle, now: Callable[[], float]) -> None:
        self._frames, self._now = frames, now
        self._buffer: Any = None
        self._heard_at = 0.0
        self._advanced: dict[str, tuple[float, float]] = {}  # by frame: a stamp, and when it came
        if not all(map(importlib.util.find_spec, ("tf2_py", "tf2_msgs"))):
            return
        import tf2_py
        from tf2_msgs.msg import TFMessage

        # Not tf2_ros's listener, which would take an executor's round for each message.
        self._buffer, self._missing = tf2_py.BufferCore(), tf2_py.TransformException
        latched = QoSProfile(depth=100, durability=DurabilityPolicy.TRANSIENT_LOCAL)
        throttle.subscribe(TFMessage, frames.topic, self._hear, QoSProfile(depth=100))
        throttle.subscribe(TFMessage, f"{frames.topic}_static", self._hear_static, latched)

    @property
    def is_installed(self) -> bool:
        return self._buffer is not None

    def _hear(self, message: Any) -> None:
        before, self._heard_at = self._heard_at, self._now()
        if self._heard_at < before - STALE_S:  # a simulator began again, and tf refuses the past
            self._buffer.clear()
        for transform in message.transforms:
            self._buffer.set_transform(transform, AUTHORITY)

    def _hear_static(self, message: Any) -> None:
        for transform in message.transforms:
            self._buffer.set_transform_static(transform, AUTHORITY)

    def fixed(self, pose: Pose) -> Pose:
        """Where it was at its stamp. It stays in its own frame if tf cannot tell."""
        if not pose.frame_id or pose.frame_id in self._frames.fixed:
            return pose
        found = self._lookup(pose.frame_id, pose.stamp) if pose.stamp else None
        if found is None:
            found = self._latest(pose.frame_id)
            latest = from_time(found.header.stamp) if found else 0.0
            if found is None or (pose.stamp and abs(pose.stamp - latest) > LAG_S):
                return pose
        return _transformed(pose, found)

    def pose_of(self, frame: str) -> Pose | None:
        found = self._latest(frame)
        return _transformed(Pose(), found) if found else None

    def forget(self, frame: str) -> None:
        self._advanced.pop(frame, None)

    def _latest(self, frame: str) -> Any:
        """None once it has stopped coming. Its sender may have another clock than ours."""
        found = self._lookup(frame, 0.0)
        if found is None or not (stamp := from_time(found.header.stamp)):  # zero if it is static
            return found
        if self._advanced.get(frame, (0.0,))[0] != stamp:
            self._advanced[frame] = (stamp, self._now())
        return found if self._now() < self._advanced[frame][1] + STALE_S else None

    def _lookup(self, frame: str, stamp: float) -> Any:
        if self._buffer is None:
            return None
        try:
            when = Time.from_msg(to_time(stamp))
            return self._buffer.lookup_transform_core(self._frames.fixed[0], frame, when)
        except self._missing:
            return None


def _transformed(pose: Pose, stamped: Any) -> Pose:
    from scipy.spatial.transform import Rotation  # late: most agents have no use for its memory

    shift, turn = stamped.transform.translation, stamped.transform.rotation
    rotation = Rotation.from_quat((turn.x, turn.y, turn.z, turn.w))
    # A detector of positions often leaves the quaternion at zero.
    own = Rotation.from_quat(pose.orientation if any(pose.orientation) else Pose().orientation)
    position = rotation.apply(pose.position) + [shift.x, shift.y, shift.z]  # noqa: RUF005
    return Pose(
        frame_id=stamped.header.frame_id,
        stamp=pose.stamp,
        position=(position.round(6) + 0.0).tolist(),  # or a zero may be told as -0.0
        orientation=(rotation * own).as_quat().tolist(),
    )
