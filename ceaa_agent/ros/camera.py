"""Makes frames of the camera's topics. A message is deserialised only if it is looked at."""

import time
from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from rclpy.serialization import deserialize_message

from ceaa_agent.learning.linear import Array
from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.settings import VisionSettings
from ceaa_agent.model.sight import Detection
from ceaa_agent.model.values import Pose
from ceaa_agent.ros.camera_topics import SAME_MOMENT_S, TYPES, stamp_of
from ceaa_agent.ros.convert import from_pose, from_time, interface
from ceaa_agent.ros.qos import MatchedSubscription
from ceaa_agent.ros.transforms import Transforms
from ceaa_agent.vision import geometry, pictures
from ceaa_agent.vision.watcher import Content, Frame

DEPTH_WAITS_S, KEPT_DEPTHS = 0.5, 8
LEAST_SCORE = 0.5  # of the robot's own detections. Those that give no score count.


class _Raw(NamedTuple):
    data: bytes
    type: Any
    arrived: float

    @property
    def stamp(self) -> float:
        return stamp_of(self.data)

    def message(self) -> Any:
        return deserialize_message(self.data, self.type)


class Camera:
    def __init__(
        self,
        node: Any,
        settings: VisionSettings,
        transforms: Transforms | None,
        on_frame: Callable[[Frame], None],
    ) -> None:
        self._node, self._settings, self._transforms = node, settings, transforms
        self._on_frame = on_frame
        self.topics = {k: node.resolve_topic_name(v) for k, v in settings.topics().items()}
        self._subscriptions: dict[str, tuple[str, MatchedSubscription]] = {}
        self._latest: dict[str, _Raw] = {}
        self._depths: deque[_Raw] = deque(maxlen=KEPT_DEPTHS)
        self.stamp = 0.0  # in the header of the newest frame
        self.problem = ""

    def match(self) -> None:
        """A topic's type and QoS are those of its publishers."""
        for part, topic in self.topics.items():
            offered = [one.topic_type for one in self._node.get_publishers_info_by_topic(topic)]
            kind = next((one for one in offered if one in TYPES[part]), "")
            if offered and not kind:
                self.problem = f"{topic} is {offered[0]}, and not {' or '.join(TYPES[part])}."
            held, subscription = self._subscriptions.get(part, ("", None))
            if kind and kind != held:
                if subscription:
                    subscription.close()
                subscription = self._subscribe(part, interface(kind, "msg"))
                self._subscriptions[part], self.problem = (kind, subscription), ""
            if subscription:
                subscription.match()

    def _subscribe(self, part: str, kind: Any) -> MatchedSubscription:
        node, topic = self._node, self.topics[part]
        take = node.guarded(lambda data: self._take(part, _Raw(data, kind, node.now())))
        subscribe = partial(node.create_subscription, kind, topic, take, raw=True)
        return MatchedSubscription(node, topic, subscribe, depth=1, is_state=True)

    def _take(self, part: str, raw: _Raw) -> None:
        self._latest[part] = raw
        if part == "depth":
            self._depths.append(raw)
        elif part == ("detections" if "detections" in self.topics else "camera"):
            read = partial(self._read, dict(self._latest), raw, list(self._depths))
            self._on_frame(Frame(raw.arrived, self._settings.max_frame_age_s, read))
            self.stamp = raw.stamp

    def _read(self, parts: dict[str, _Raw], lead: _Raw, depths: list[_Raw]) -> Content:
        picture, size, header = None, None, lead.message().header if "detections" in parts else None
        camera = parts.get("camera")
        if camera and lead.arrived - camera.arrived <= self._settings.max_frame_age_s:
            message = camera.message()
            header = header or message.header
            if hasattr(message, "encoding"):
                picture, size = pictures.from_image(message), (message.width, message.height)
            else:
                picture = pictures.read_picture(bytes(message.data))
        info = self._latest["camera_info"].message() if "camera_info" in self._latest else None
        size = (info.width, info.height) if info and info.width and info.height else size
        found = _detections(lead.message(), size) if "detections" in parts else None
        depth = self._depth_at(lead.stamp, depths) if info else None
        optical = (info and info.header.frame_id) or (header and header.frame_id) or ""
        return Content(picture, found, partial(self._locate, optical, lead.stamp, depth, info))

    def _depth_at(self, stamp: float, earlier: list[_Raw]) -> Array | None:
        """It may come a moment after its frame."""
        deadline = time.monotonic() + DEPTH_WAITS_S
        while "depth" in self.topics and time.monotonic() < deadline:
            depths = [*earlier, *self._depths.copy()]
            nearest = min(depths, key=lambda one: abs(one.stamp - stamp), default=None)
            if nearest and abs(nearest.stamp - stamp) <= SAME_MOMENT_S:
                return pictures.depth_in_metres(nearest.message())
            time.sleep(0.02)
        return None

    def _locate(
        self,
        optical: str,
        stamp: float,
        depth: Array | None,
        info: Any,
        found: Sequence[Detection],
        viewpoint: geometry.Viewpoint,
    ) -> None:
        """A pose that cannot be put in a fixed frame is left out: it would move with the robot."""
        fixed = self._node.agent.frames.fixed
        for one in found:
            point = (
                geometry.point_of(one.box, depth, _intrinsics(info))
                if one.box and depth is not None
                else None
            )
            if point:
                one.pose = Pose.model_validate(
                    {"frame_id": optical, "stamp": stamp, "position": point}
                )
            if one.pose and self._transforms:
                one.pose = self._transforms.fixed(one.pose)
            if one.pose and one.pose.frame_id not in fixed:
                has_tf = self._transforms and self._transforms.pose_of(
                    self._node.agent.frames.robot
                )
                body = viewpoint.pose if point and not has_tf else None
                one.pose = geometry.seen_straight_ahead(point, body) if point and body else None


def _intrinsics(info: Any) -> geometry.Intrinsics:
    k, width, height = info.k, info.width, info.height
    if not (k[0] > 0 and k[4] > 0 and width and height):
        raise BadInput("The camera is not calibrated: its CameraInfo has no focal length or size.")
    return geometry.Intrinsics(k[0] / width, k[4] / height, k[2] / width, k[5] / height)


def _detections(message: Any, size: tuple[int, int] | None) -> list[Detection]:
    """Of a Detection2DArray or a Detection3DArray."""
    found = []
    for one in (one for one in message.detections if one.results):
        best = max((result.hypothesis for result in one.results), key=lambda h: h.score)
        label = " ".join(best.class_id.replace("_", " ").replace(",", " ").casefold().split())
        seen = Detection(label=label, score=best.score, is_sure=not 0 < best.score < LEAST_SCORE)
        if hasattr(one.bbox, "size"):
            seen.pose = Pose(
                frame_id=message.header.frame_id,
                stamp=from_time(message.header.stamp),
                **from_pose(one.bbox.center),
            )
        elif size:
            centre, halves = one.bbox.center.position, (one.bbox.size_x / 2, one.bbox.size_y / 2)
            corners = [
                (centre.x + side * halves[0], centre.y + side * halves[1]) for side in (-1, 1)
            ]
            seen.box = [
                min(max(corner[n] / size[n], 0.0), 1.0) for corner in corners for n in (0, 1)
            ]
        found += [seen] if label else []
    return found
