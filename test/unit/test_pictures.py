import contextlib
import io
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.sight import MAX_PICTURE_BYTES
from ceaa_agent.vision.pictures import depth_in_metres, from_image, read_picture

ORANGE = (220, 120, 30)


def saved(picture, kind, **options):
    written = io.BytesIO()
    picture.save(written, kind, **options)
    return written.getvalue()


def half_orange():
    picture = Image.new("RGB", (64, 32), "blue")
    picture.paste(ORANGE, (0, 0, 32, 32))
    return picture


def message(encoding, row, width=4, height=4, rows=4, padding=0, big=False):
    return SimpleNamespace(
        encoding=encoding,
        width=width,
        height=height,
        is_bigendian=big,
        step=len(row) + padding,
        data=(bytes(row) + bytes(padding)) * rows,
    )


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_photograph_is_turned_upright(kind):
    exif = Image.Exif()
    exif[0x0112] = 6
    picture = read_picture(saved(half_orange().rotate(90, expand=True), kind, exif=exif))
    assert picture.size == (64, 32)
    assert picture.getpixel((8, 16)) == pytest.approx(ORANGE, abs=8)


@pytest.mark.parametrize(
    ("mode", "kind"), [("CMYK", "JPEG"), ("P", "PNG"), ("RGBA", "PNG"), ("RGBA", "WEBP")]
)
def test_colours_are_kept(mode, kind):
    picture = half_orange().convert(mode, palette=Image.Palette.ADAPTIVE)
    assert read_picture(saved(picture, kind)).getpixel((8, 16)) == pytest.approx(ORANGE, abs=8)


def test_transparency_is_white_and_sixteen_bits_are_scaled():
    assert read_picture(saved(Image.new("RGBA", (8, 8)), "PNG")).getpixel((0, 0)) == (255, 255, 255)
    grey = Image.fromarray(np.array([[30000, 60000]] * 2, np.uint16))
    assert read_picture(saved(grey, "PNG")).getpixel((0, 0)) == (127, 127, 127)


def test_a_large_photograph_is_shrunk():
    assert read_picture(saved(Image.new("RGB", (4000, 3000)), "JPEG")).size == (1024, 768)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "is empty"),
        (lambda: saved(half_orange(), "GIF"), "no JPEG, PNG or WebP"),
        (lambda: saved(Image.effect_noise((99, 99), 50), "JPEG")[:1500], "damaged"),
        (lambda: saved(Image.new("1", (9000, 9000)), "PNG"), "64 megapixels"),
        (lambda: bytes(MAX_PICTURE_BYTES + 1), "20 MB"),
    ],
)
def test_what_cannot_be_read_is_refused_by_its_cause(make, cause):
    with pytest.raises(BadInput, match=cause):
        read_picture(make())


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.sampled_from(["JPEG", "PNG", "WEBP"]), st.integers(0, 700), st.binary(max_size=4))
def test_a_damaged_file_is_read_or_refused(kind, at, junk):
    data = saved(half_orange(), kind)
    at %= len(data)
    with contextlib.suppress(BadInput):
        assert read_picture(data[:at] + junk + data[at + 4 :]).mode == "RGB"


Y, CB, CR = Image.new("RGB", (1, 1), ORANGE).convert("YCbCr").getpixel((0, 0))


@pytest.mark.parametrize("padding", [0, 4])
@pytest.mark.parametrize(
    ("encoding", "row"),
    [
        ("rgb8", ORANGE * 4),
        ("bgr8", ORANGE[::-1] * 4),
        ("8UC3", ORANGE[::-1] * 4),
        ("rgba8", (*ORANGE, 255) * 4),
        ("bgra8", (*ORANGE[::-1], 255) * 4),
        ("yuv422", (CB, Y, CR, Y) * 2),
        ("yuv422_yuy2", (Y, CB, Y, CR) * 2),
    ],
)
def test_each_encoding_gives_the_same_colour(encoding, row, padding):
    picture = from_image(message(encoding, row, padding=padding))
    assert (picture.size, picture.getpixel((3, 3))) == ((4, 4), pytest.approx(ORANGE, abs=3))


def test_planes_mosaics_and_greys():
    planar = message("nv12", (Y,) * 4)
    planar.data += bytes((CB, CR) * 4)
    mosaic = message("bayer_grbg8", (0,) * 4)
    mosaic.data = bytes((120, 220, 120, 220, 30, 120, 30, 120) * 2)
    for one in (planar, mosaic):
        assert from_image(one).getpixel((1, 1)) == pytest.approx(ORANGE, abs=3)
    assert from_image(message("mono8", (9,) * 4)).getpixel((0, 0)) == (9, 9, 9)
    assert from_image(message("mono16", (1, 0, 2, 0) * 2, big=True)).getpixel((0, 0))[0] == 127


def test_depth_is_in_metres():
    assert depth_in_metres(message("16UC1", (0xDC, 0x05) * 4))[0, 0] == pytest.approx(1.5)
    assert depth_in_metres(message("32FC1", np.full(4, 2.5, "<f4").tobytes()))[3, 3] == 2.5


def test_a_frame_that_cannot_be_read_is_refused_by_its_cause():
    with pytest.raises(BadInput, match="damaged"):
        from_image(message("rgb8", ORANGE * 4, rows=3))
    with pytest.raises(BadInput, match="'64FC4' cannot be read"):
        from_image(message("64FC4", ORANGE * 4))
    with pytest.raises(BadInput, match="neither 16UC1 nor 32FC1"):
        depth_in_metres(message("rgb8", ORANGE * 4))
