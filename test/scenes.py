"""Pictures for the tests of sight: two that the test tools ship, and drawn ones."""

import array
import io
from functools import cache
from importlib.resources import files

from PIL import Image, ImageDraw, ImageFont


@cache
def person():
    """A portrait of someone in uniform."""
    return Image.open(files("matplotlib") / "mpl-data/sample_data/grace_hopper.jpg").convert("RGB")


@cache
def flower():
    """An orange dahlia, which is no class of the detector's."""
    return Image.open(files("sklearn") / "datasets/images/flower.jpg").convert("RGB")


def signs(*centres):
    """Stop signs on posts, in 640 by 480 pixels."""
    picture = Image.new("RGB", (640, 480), (150, 190, 235))
    draw = ImageDraw.Draw(picture)
    draw.rectangle((0, 380, 640, 480), (90, 130, 70))
    for x in centres:
        draw.rectangle((x - 6, 240, x + 6, 440), (110, 110, 110))
        draw.regular_polygon((x, 240, 100), 8, fill="white")
        draw.regular_polygon((x, 240, 93), 8, fill=(200, 20, 25))
        draw.text((x, 240), "STOP", "white", ImageFont.load_default(60), "mm", stroke_width=2)
    return picture


def encoded(picture, kind="JPEG", **options):
    written = io.BytesIO()
    picture.save(written, kind, **options)
    return written.getvalue()


def as_message(picture):
    from sensor_msgs.msg import Image as Message

    data, (width, height) = array.array("B", picture.tobytes()), picture.size
    return Message(width=width, height=height, encoding="rgb8", step=width * 3, data=data)
