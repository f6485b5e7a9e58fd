"""Where the robot looks from, and where a detected thing is."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ceaa_agent.learning.linear import Array
from ceaa_agent.model.values import Pose
from ceaa_agent.model.world import Observation

NEAR_PLACE_M = 5.0  # within which a robot that has only a pose is at a named place
MOVED_M, TURNED_RAD = 0.5, math.radians(20)


class Viewpoint(NamedTuple):
    place: str = ""
    pose: Pose | None = None

    @classmethod
    def of(cls, body: Observation | None, places: Sequence[Observation]) -> "Viewpoint":
        if body is None:
            return cls()
        distances = [(body.distance_to(one), one.entity) for one in places]
        near = [pair for pair in distances if pair[0] is not None and pair[0] <= NEAR_PLACE_M]
        return cls(body.place or (min(near)[1] if near else ""), body.pose)

    def is_same_as(self, other: "Viewpoint") -> bool:
        if not (self.pose and other.pose):
            return self == other
        alignment = abs(np.dot(self.pose.orientation, other.pose.orientation))
        has_turned = alignment < math.cos(TURNED_RAD / 2)
        return (
            self.place == other.place
            and distance(self.pose, other.pose) < MOVED_M
            and not has_turned
        )


def distance(first: Pose, second: Pose) -> float:
    is_comparable = first.frame_id == second.frame_id
    return math.dist(first.position, second.position) if is_comparable else math.inf


class Intrinsics(NamedTuple):
    """Of a pinhole camera, as fractions of the picture's width and height."""

    focal_x: float
    focal_y: float
    centre_x: float
    centre_y: float


def point_of(box: Sequence[float], depth: Array, camera: Intrinsics) -> tuple[float, ...] | None:
    """In the optical frame. The depth is that of the box's middle, since its edges see past it."""
    left, top, right, bottom = box
    x, y, (height, width) = (left + right) / 2, (top + bottom) / 2, depth.shape
    rows = slice(int((top + y) / 2 * height), math.ceil((y + bottom) / 2 * height))
    columns = slice(int((left + x) / 2 * width), math.ceil((x + right) / 2 * width))
    middle = depth[rows, columns]
    if not len(valid := middle[np.isfinite(middle) & (middle > 0)]):
        return None
    z = float(np.median(valid))
    return (x - camera.centre_x) / camera.focal_x * z, (y - camera.centre_y) / camera.focal_y * z, z


def seen_straight_ahead(point: Sequence[float], body: Pose) -> Pose:
    """Where a point of the optical frame is, if the camera sits at the body's origin (REP 103)."""
    from scipy.spatial.transform import Rotation  # late: only a robot without tf needs its memory

    right, down, ahead = point
    turn = Rotation.from_quat(body.orientation if any(body.orientation) else Pose().orientation)
    position = turn.apply([ahead, -right, -down]) + body.position
    return Pose(frame_id=body.frame_id, position=(position.round(3) + 0.0).tolist())
