"""The types of a camera's topics, and the stamps in their messages. It needs no Pillow."""

import struct

from ceaa_agent.model.errors import BadInput

IMAGE, COMPRESSED = "sensor_msgs/msg/Image", "sensor_msgs/msg/CompressedImage"
TYPES = {
    "camera": (IMAGE, COMPRESSED),
    "depth": (IMAGE,),
    "camera_info": ("sensor_msgs/msg/CameraInfo",),
    "detections": ("vision_msgs/msg/Detection2DArray", "vision_msgs/msg/Detection3DArray"),
}
PICTURE_TYPES = frozenset(TYPES["camera"])
CAMERA_TYPES = frozenset(kind for kinds in TYPES.values() for kind in kinds)
SAME_MOMENT_S = 0.15  # between the stamps of a frame and of its depth
_STAMP_FROM, _STAMP_TO = 4, 12  # each of these messages begins with its header, after CDR's own


def _stamp_format(data: bytes) -> str:
    if len(data) < _STAMP_TO:
        raise BadInput("A message of the camera is too short to have a header.")
    return "<iI" if data[1] & 1 else ">iI"


def stamp_of(data: bytes) -> float:
    seconds, nanoseconds = struct.unpack_from(_stamp_format(data), data, _STAMP_FROM)
    return float(seconds + nanoseconds / 1e9)


def with_stamp(data: bytes, stamp: float) -> bytes:
    packed = struct.pack(_stamp_format(data), *divmod(round(stamp * 1e6) * 1000, 10**9))
    return b"".join([data[:_STAMP_FROM], packed, memoryview(data)[_STAMP_TO:]])
