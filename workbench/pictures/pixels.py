"""A picture as arrays, and the patches that are cut from it."""

import math
from collections.abc import Iterable, Iterator
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from solvers.core.control import Control
from workbench.pictures.geometry import Box, Lattice, Mask
from workbench.pictures.recognising import WRITING_PATCH, Floats

Bytes: TypeAlias = NDArray[np.uint8]

_GREY_SHARES = np.array([0.299, 0.587, 0.114], np.float32)


class Pixels:
    def __init__(self, picture: Image.Image) -> None:
        self.picture = picture
        self.colours: Bytes = np.asarray(picture)
        self.greys: Bytes = np.asarray(picture.convert("L"))
        self.box = Box(0, 0, *picture.size)

    def patch(self, box: Box, shape: tuple[int, int]) -> Floats:
        """The greys in a box, brought to so many rows and columns."""
        return cut(self.greys, box, shape)

    def writing(self, box: Box, scale: float) -> Floats:
        """The writing in a box as a patch, each pixel of which is `scale` of the picture's.

        Whatever lies outside the box, such as a frame, is painted over with the ground.
        """
        rows, columns = WRITING_PATCH
        patch = self.patch(Box.about(*box.middle, columns * scale, rows * scale), WRITING_PATCH)
        own = np.outer(
            abs(np.arange(rows) + 0.5 - rows / 2) * scale < box.height / 2,
            abs(np.arange(columns) + 0.5 - columns / 2) * scale < box.width / 2,
        )
        return np.where(own, patch, np.median(patch[own]))

    def inks(self, levels: Iterable[int], control: Control) -> Iterator[Mask]:
        """What is darker than each level, and what is as much lighter, since ink may be either."""
        for level in levels:
            for ink in (self.greys < level, self.greys > 275 - level):
                control.check()
                yield ink

    def square(self, lattice: Lattice, corner: tuple[float, float], side: int) -> Floats:
        """The colours of a square as large as a cell, whose corner is at this row and column."""
        row, column = corner
        box = Box(*lattice.point(row, column), *lattice.point(row + 1, column + 1))
        return cut(self.colours, box, (side, side))


def grey_of(colours: Floats) -> Floats:
    return colours @ _GREY_SHARES


def usual_colour(colours: Floats) -> Floats:
    usual: Floats = np.median(colours.reshape(-1, 3), axis=0)
    return usual


def difference(colours: Floats, other: Floats) -> Floats:
    """How far each colour is from another, in the channel where it is farthest."""
    farthest: Floats = np.abs(colours - other).max(axis=-1)
    return farthest


def has_only(colours: Floats, ground: Floats, ink: Floats) -> bool:
    """Whether nearly all the colours are blends of a ground and its ink."""
    colours, towards = colours.reshape(-1, 3), ink - ground
    shares = np.clip(grey_of(colours - ground) / (grey_of(towards) or 1), 0, 1)
    return bool((difference(colours, ground + shares[:, None] * towards) > 65).mean() < 0.04)


def cut(values: Bytes, box: Box, shape: tuple[int, int]) -> Floats:
    """The values in a box, in so many rows and columns. Past an edge, the last are repeated."""
    left, top = math.floor(box.left) - 2, math.floor(box.top) - 2
    right, bottom = math.ceil(box.right) + 2, math.ceil(box.bottom) + 2
    part = values[max(0, top) : bottom, max(0, left) : right]
    if part.shape[:2] != (bottom - top, right - left):
        rows = np.arange(top, bottom).clip(0, values.shape[0] - 1)
        part = values[rows].take(np.arange(left, right), axis=1, mode="clip")
    inside = box.left - left, box.top - top, box.right - left, box.bottom - top
    resized = Image.fromarray(part).resize(shape[::-1], Image.Resampling.BICUBIC, inside)
    return np.asarray(resized, np.float32)
