"""From the bytes of a PNG or JPEG to upright pixels, in bounded time and memory."""

import io
import math
import struct
import warnings

import numpy as np
from PIL import Image, ImageFilter, ImageOps, JpegImagePlugin, PngImagePlugin

from solvers.core.errors import PuzzleError
from solvers.core.limits import MAX_FILE_BYTES
from solvers.formats import png

MAX_PIXELS = 50_000_000
MAX_SIDE = 20_000

_KEPT_PIXELS = 16_000_000  # A larger picture is reduced, since no use of it needs more.
_DAMAGE = (OSError, SyntaxError, ValueError, EOFError, IndexError, struct.error)
_DARK_PAPER = (27, 30, 37)


def decode(data: bytes) -> Image.Image:
    """The picture as it is meant to be seen: in RGBA if it has transparency, and else in RGB."""
    if len(data) > MAX_FILE_BYTES:
        raise PuzzleError(
            f"This picture's file is larger than {MAX_FILE_BYTES >> 20} MB, which is the limit."
        )
    # `Image.open` would apply a limit of its own, with a warning in place of our sentence.
    is_png = data.startswith(png.SIGNATURE)
    opened = PngImagePlugin.PngImageFile if is_png else JpegImagePlugin.JpegImageFile
    try:
        # Pillow warns of odd camera data, which does the pixels no harm.
        with warnings.catch_warnings(action="ignore"), opened(io.BytesIO(data)) as file:
            _check_size(*file.size)
            factor = reduction(file.size, _KEPT_PIXELS)
            file.draft("RGB", (math.ceil(file.width / factor), math.ceil(file.height / factor)))
            ImageOps.exif_transpose(file, in_place=True)
            return _in_colour(file)
    except PuzzleError:
        raise
    except _DAMAGE:
        raise PuzzleError(
            "This picture is damaged or cut short. Save it, or take it, again."
        ) from None


def reduction(size: tuple[int, int], pixels: int) -> int:
    """The least whole factor that brings a picture of this size down to so many pixels."""
    return math.ceil(math.sqrt(size[0] * size[1] / pixels))


def on_paper(picture: Image.Image) -> Image.Image:
    """The picture in RGB. Transparent parts are dark if the words and lines on them are light."""
    if picture.mode == "RGB":
        return picture
    small = picture.reduce(reduction(picture.size, 1_000_000))
    alpha = small.getchannel("A")
    thin = (np.asarray(alpha) > 128) & (np.asarray(alpha.filter(ImageFilter.BoxBlur(12))) < 110)
    is_light = thin.any() and np.median(np.asarray(small.convert("L"))[thin]) > 160
    paper = Image.new("RGB", picture.size, _DARK_PAPER if is_light else "white")
    paper.paste(picture, mask=picture)
    return paper


def _check_size(width: int, height: int) -> None:
    if width * height > MAX_PIXELS or max(width, height) > MAX_SIDE:
        raise PuzzleError(
            f"This picture has {width:,} × {height:,} pixels. The limit is "
            f"{MAX_PIXELS // 10**6} million, and {MAX_SIDE:,} along a side: crop or shrink it."
        )


def _in_colour(picture: Image.Image) -> Image.Image:
    if picture.mode == "I;16":  # Converting would clip these greys, and not scale them.
        picture = picture.point(lambda grey: grey / 257)
    mode = "RGBA" if picture.has_transparency_data else "RGB"
    if picture.mode != mode:
        picture = picture.convert(mode)
    return picture.reduce(reduction(picture.size, _KEPT_PIXELS))
