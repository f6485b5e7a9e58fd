"""The camera of simulated_robot.py. It draws its pictures with Pillow."""

import array
import math
from collections.abc import Callable
from functools import cache

from PIL import Image, ImageDraw, ImageFont
from rclpy.node import Node
from sensor_msgs.msg import Image as ImageMessage

TOPIC = "/camera/image_raw"
FRAMES_PER_S = 3
DRAWN_SIZE, SHRUNK_BY = (640, 480), 2  # shrinking smooths the edges
WALL, FLOOR, STEEL = (214, 206, 190), (128, 116, 102), (90, 90, 95)


class SimulatedCamera:
    def __init__(self, node: Node, in_sight: Callable[[], str]) -> None:
        """`in_sight` gives a key of THINGS, or nothing for a bare wall."""
        self._node, self._in_sight = node, in_sight
        self._frames = node.create_publisher(ImageMessage, TOPIC, 1)
        node.create_timer(1 / FRAMES_PER_S, self._publish)

    def _publish(self) -> None:
        if not self._frames.get_subscription_count():
            return
        picture = scene(self._in_sight())
        frame = ImageMessage(
            width=picture.width,
            height=picture.height,
            encoding="rgb8",
            step=picture.width * 3,
            data=array.array("B", picture.tobytes()),
        )
        frame.header.stamp, frame.header.frame_id = self._node.get_clock().now().to_msg(), "camera"
        self._frames.publish(frame)


@cache
def scene(thing: str) -> Image.Image:
    picture = Image.new("RGB", DRAWN_SIZE, WALL)
    draw = ImageDraw.Draw(picture)
    draw.rectangle((0, 400, *DRAWN_SIZE), FLOOR)
    if thing:
        THINGS[thing](draw, 320, 190)
    return picture.reduce(SHRUNK_BY)


def _stop_sign(draw: ImageDraw.ImageDraw, x: int, y: int) -> None:
    draw.rectangle((x - 6, y, x + 6, 430), STEEL)
    for radius, colour in ((110, "white"), (102, "firebrick")):
        draw.regular_polygon((x, y, radius), 8, fill=colour)
    draw.text((x, y), "STOP", "white", ImageFont.load_default(66), "mm", stroke_width=2)


def _clock(draw: ImageDraw.ImageDraw, x: int, y: int) -> None:
    def towards(hour: float, radius: float) -> tuple[float, float]:
        angle = hour / 12 * math.tau
        return x + radius * math.sin(angle), y - radius * math.cos(angle)

    draw.circle((x, y), 110, "white", "black", 10)
    for hour in range(1, 13):
        draw.text(towards(hour, 80), str(hour), "black", ImageFont.load_default(26), "mm")
    draw.line([towards(10.2, 46), (x, y), towards(2, 68)], "black", 6)


def _traffic_light(draw: ImageDraw.ImageDraw, x: int, y: int) -> None:
    draw.rectangle((x - 7, y, x + 7, 430), STEEL)
    draw.rounded_rectangle((x - 42, y - 115, x + 42, y + 115), 14, (25, 25, 25))
    for row, colour in ((-1, "red"), (0, "gold"), (1, "limegreen")):
        draw.circle((x, y + row * 72), 28, colour)


THINGS = {"stop sign": _stop_sign, "clock": _clock, "traffic light": _traffic_light}
