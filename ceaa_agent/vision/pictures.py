"""Reads picture files, and the pixels of sensor_msgs/Image."""

import io
from typing import Any

import numpy as np
from PIL import Image, ImageOps, UnidentifiedImageError

from ceaa_agent.learning.linear import Array
from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.files import MEGABYTE
from ceaa_agent.model.sight import MAX_PICTURE_BYTES

MAX_PIXELS = 64_000_000
LONGEST_SIDE = 1024  # no model reads more
_FORMATS = ("JPEG", "PNG", "WEBP")
_TOO_MANY_PIXELS = f"The picture has more than the limit of {MAX_PIXELS // 10**6} megapixels."
# Each encoding's channels, as indexes of red, green and blue.
_PLAIN = {
    **dict.fromkeys(("mono8", "8uc1"), (1, [0, 0, 0])),
    "rgb8": (3, [0, 1, 2]),
    "rgba8": (4, [0, 1, 2]),
    **dict.fromkeys(("bgr8", "8uc3"), (3, [2, 1, 0])),
    **dict.fromkeys(("bgra8", "8uc4"), (4, [2, 1, 0])),
}
# Where the two lumas, Cb and Cr lie in the four bytes of two pixels.
_PACKED = {
    **dict.fromkeys(("yuv422", "uyvy"), (1, 0, 2)),
    **dict.fromkeys(("yuv422_yuy2", "yuyv"), (0, 1, 3)),
}
_BAYER = {f"bayer_{order}8": order for order in ("rggb", "bggr", "gbrg", "grbg")}
_METRES = {"16uc1": ("u2", 1e-3), "mono16": ("u2", 1e-3), "32fc1": ("f4", 1.0)}  # REP 118


def read_picture(data: bytes) -> Image.Image:
    """Upright, in RGB, and no larger than the models need."""
    if len(data) > MAX_PICTURE_BYTES:
        limit = MAX_PICTURE_BYTES // MEGABYTE
        raise BadInput(f"The picture is larger than the limit of {limit} MB.")
    try:
        file = Image.open(io.BytesIO(data), formats=_FORMATS)
        if file.width * file.height > MAX_PIXELS:
            raise BadInput(_TOO_MANY_PIXELS)
        file.draft("RGB", (LONGEST_SIDE, LONGEST_SIDE))
        picture = ImageOps.exif_transpose(file)
        if picture.mode.startswith("I"):  # Pillow would clip 16 bits, and not scale them
            picture = _stretched(np.asarray(picture))
        if picture.has_transparency_data:
            white = Image.new("RGBA", picture.size, "white")
            picture = Image.alpha_composite(white, picture.convert("RGBA"))
        return _small(picture)
    except Image.DecompressionBombError as error:
        raise BadInput(_TOO_MANY_PIXELS) from error
    except UnidentifiedImageError as error:
        cause = "is no JPEG, PNG or WebP file" if data else "is empty"
        raise BadInput(f"The picture {cause}.") from error
    except (OSError, ValueError, SyntaxError) as error:
        raise BadInput(f"The picture is damaged: {error}.") from error


def as_jpeg(picture: Image.Image) -> bytes:
    written = io.BytesIO()
    picture.save(written, "JPEG", quality=90)
    return written.getvalue()


def from_image(message: Any) -> Image.Image:
    """Of a sensor_msgs/Image."""
    encoding = message.encoding.lower()
    if encoding in _PLAIN:
        channels, order = _PLAIN[encoding]
        return _small(Image.fromarray(_samples(message, "u1", channels)[..., order]))
    if encoding in ("mono16", "16uc1"):
        return _small(_stretched(_samples(message, "u2", 1)[..., 0]))
    if encoding in _PACKED:
        luma, blue, red = _PACKED[encoding]
        rows = _samples(message, "u1", 2).reshape(message.height, -1)
        return _from_yuv(rows[:, luma::2], rows[:, blue::4], rows[:, red::4])
    if encoding in ("nv12", "nv21"):
        rows = _samples(message, "u1", 1, message.height * 3 // 2)[..., 0]
        chroma, blue = rows[message.height :], int(encoding == "nv21")
        return _from_yuv(rows[: message.height], chroma[:, blue::2], chroma[:, 1 - blue :: 2])
    if encoding in _BAYER:  # each cell of four becomes one pixel
        cells = _samples(message, "u1", 1)[: message.height // 2 * 2, : message.width // 2 * 2, 0]
        places = (divmod(_BAYER[encoding].index(colour), 2) for colour in "rgb")
        return _small(Image.fromarray(np.dstack([cells[y::2, x::2] for y, x in places])))
    raise BadInput(f"The camera's encoding {message.encoding!r} cannot be read. Publish rgb8.")


def depth_in_metres(message: Any) -> Array:
    if (encoding := message.encoding.lower()) not in _METRES:
        raise BadInput(f"The depth's encoding {message.encoding!r} is neither 16UC1 nor 32FC1.")
    kind, unit = _METRES[encoding]
    return _samples(message, kind, 1)[..., 0] * np.float32(unit)


def _samples(message: Any, kind: str, channels: int, rows: int = 0) -> Array:
    """Without the padding that a row may end with."""
    sample = np.dtype((">" if message.is_bigendian else "<") + kind)
    rows, size = rows or message.height, sample.itemsize
    if message.width * rows > MAX_PIXELS:
        raise BadInput(_TOO_MANY_PIXELS)
    is_whole = message.step >= message.width * channels * size
    if not (is_whole and min(rows, message.width) > 1 and len(message.data) >= rows * message.step):
        raise BadInput(
            f"The frame is damaged: {len(message.data)} bytes with a step of {message.step} are "
            f"no picture of {message.width} by {message.height} pixels in {message.encoding}."
        )
    shape, strides = (rows, message.width, channels), (message.step, channels * size, size)
    return np.ndarray(shape, sample, message.data, strides=strides)


def _from_yuv(*planes: Array) -> Image.Image:
    size = (planes[0].shape[1], planes[0].shape[0])
    return _small(Image.merge("YCbCr", [Image.fromarray(one).resize(size) for one in planes]))


def _stretched(grey: Array) -> Image.Image:
    """A camera may use only 10 or 12 of the 16 bits."""
    return Image.fromarray((grey * (255 / max(1, int(grey.max())))).astype(np.uint8))


def _small(picture: Image.Image) -> Image.Image:
    picture = picture.convert("RGB")
    picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    return picture
