"""A picture reduced to a few cells, each of one colour."""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Size: TypeAlias = tuple[int, int]  # columns and rows
Shade: TypeAlias = tuple[int, int, int]

_WORKING_SIDE = 1024
_SAMPLES = 7  # So many pixels along each side of a cell vote on its colour.
_FEWEST = 5  # A coarser grid than this is more likely chance than pixel art.
_NOISE = 24  # A smaller step between two pixels is no edge.
_ON_THE_LINES = 0.95  # Pixel art has this share of its edges between its cells.
_BLURRED_CELL = 8  # pixels; in cells this large an edge may be a pixel out of place


def working_copy(picture: Image.Image) -> Image.Image:
    """The picture in RGBA, small enough that each new size of mosaic comes at once."""
    scale = min(1, _WORKING_SIDE / max(picture.size))
    size = max(1, round(picture.width * scale)), max(1, round(picture.height * scale))
    return picture.resize(size, Image.Resampling.BOX).convert("RGBA")


def has_clear_parts(picture: Image.Image) -> bool:
    return bool(_clear(picture).any())


def in_proportion(picture: Image.Image, longer_side: int) -> Size:
    scale = longer_side / max(picture.size)
    return max(1, round(picture.width * scale)), max(1, round(picture.height * scale))


def own_size(picture: Image.Image, longest: int) -> Size | None:
    """The cells in which pixel art was drawn, however it was enlarged; None for other pictures."""
    # Premultiplied, so that whatever colour a transparent pixel has makes no edge.
    pixels = np.asarray(picture.convert("RGBa"), np.int32)
    across, down = _edges(pixels), _edges(pixels.swapaxes(0, 1))
    if not (across.any() or down.any()):
        return None
    for side in range(_FEWEST, min(longest, max(picture.size)) + 1):
        columns, rows = in_proportion(picture, side)
        if _lie_between(across, columns) and _lie_between(down, rows):
            return columns, rows
    return None


def mosaic(
    picture: Image.Image, size: Size, sign_of: Callable[[Shade], str], clear: str
) -> tuple[str, ...]:
    """A sign for each cell: that of most of its pixels, or `clear` where they are transparent.

    The pixels vote, since their average would put a colour that the picture lacks along each edge.
    """
    columns, rows = size
    samples = picture.resize((columns * _SAMPLES, rows * _SAMPLES), Image.Resampling.BOX)
    shaded = samples.convert("RGB").quantize(method=Image.Quantize.FASTOCTREE)
    shades = np.reshape(shaded.getpalette() or [], (-1, 3)).tolist()
    votes = np.array([sign_of(tuple(shade)) for shade in shades])[np.asarray(shaded)]
    votes[_clear(samples)] = clear
    by_cell = votes.reshape(rows, _SAMPLES, columns, _SAMPLES)
    choices = np.unique(votes)
    counts = [(by_cell == sign).sum(axis=(1, 3)) for sign in choices]
    return tuple("".join(line) for line in choices[np.argmax(counts, axis=0)])


def _clear(picture: Image.Image) -> NDArray[np.bool_]:
    return np.asarray(picture.getchannel("A")) < 128


def _edges(pixels: NDArray[np.int32]) -> NDArray[np.int64]:
    """How much the picture changes from each column of pixels to the next."""
    steps = np.abs(np.diff(pixels, axis=1)).max(axis=2)
    edges: NDArray[np.int64] = np.where(steps > _NOISE, steps**2, 0).sum(axis=0, dtype=np.int64)
    return edges


def _lie_between(edges: NDArray[np.int64], cells: int) -> bool:
    pitch = (len(edges) + 1) / cells
    if pitch < _BLURRED_CELL / 2 and not pitch.is_integer():
        return False  # Nearly any edge would lie near one of so many lines.
    places = np.arange(1, len(edges) + 1)
    away = np.abs(places - np.round(places / pitch) * pitch)
    near = away <= (1.5 if pitch >= _BLURRED_CELL else 0.5)
    return bool(edges[near].sum() >= _ON_THE_LINES * edges.sum())
