"""Layers of least perimeter: rectangles with a staircase cut from any of their corners.

A layer is a bit mask with `STRIDE` bits a row. Its perimeter is at least twice the number of rows
and columns that it occupies, with equality only when each row and column is unbroken.
"""

from collections.abc import Iterator
from functools import lru_cache
from math import isqrt
from typing import NamedTuple

STRIDE = 32  # wider than any layer of a best heap, so that rows never touch


class Box(NamedTuple):
    """The area of a layer and the rectangle round it."""

    area: int
    wide: int
    deep: int

    @property
    def cut(self) -> int:
        return self.wide * self.deep - self.area


class Layer(NamedTuple):
    mask: int
    lone_x: int  # the dice that show exactly one of their east and west faces
    lone_y: int
    through: int  # how many pairs of opposite faces show
    corners: int  # how many dice are in both `lone_x` and `lone_y`


def half_perimeter(area: int) -> int:
    """ceil(2·sqrt(area)): the fewest rows plus columns that can hold `area` squares."""
    return isqrt(4 * area - 1) + 1 if area else 0


@lru_cache(maxsize=1024)
def boxes(area: int) -> tuple[Box, ...]:
    half = half_perimeter(area)
    every = (Box(area, wide, half - wide) for wide in range(1, half))
    return tuple(box for box in every if box.cut >= 0)


@lru_cache(maxsize=512)
def layers(box: Box, steps: int) -> tuple[Layer, ...]:
    """The layers that fill a box but for staircases with this many steps in all."""
    whole = sum(((1 << box.wide) - 1) << row * STRIDE for row in range(box.deep))
    # Fewer squares are cut than lie along a side, so no row or column is emptied or broken.
    return tuple(_layer(whole ^ cut) for cut in _cuts(box, 0, box.cut, steps))


def squares(mask: int) -> Iterator[tuple[int, int]]:
    while mask:
        lowest = mask & -mask
        y, x = divmod(lowest.bit_length() - 1, STRIDE)
        yield x, y
        mask ^= lowest


def _layer(mask: int) -> Layer:
    west, east = mask & ~(mask << 1), mask & ~(mask >> 1)
    south, north = mask & ~(mask << STRIDE), mask & ~(mask >> STRIDE)
    lone_x, lone_y = west ^ east, south ^ north
    through = (west & east).bit_count() + (south & north).bit_count()
    return Layer(mask, lone_x, lone_y, through, (lone_x & lone_y).bit_count())


def _cuts(box: Box, corner: int, area: int, steps: int) -> Iterator[int]:
    """Masks of staircases at this corner and the later ones."""
    if corner == 3:
        yield from _corner_cuts(box.wide, box.deep, corner, area, steps)
        return
    for here in range(area + 1):
        for steps_here in range(min(steps, here) + 1):
            if cuts := _corner_cuts(box.wide, box.deep, corner, here, steps_here):
                for others in _cuts(box, corner + 1, area - here, steps - steps_here):
                    yield from (cut | others for cut in cuts)


@lru_cache(maxsize=4096)
def _corner_cuts(wide: int, deep: int, corner: int, area: int, steps: int) -> tuple[int, ...]:
    return tuple(
        sum(
            ((1 << length) - 1)
            << (wide - length if corner & 1 else 0)
            << (deep - 1 - row if corner & 2 else row) * STRIDE
            for row, length in enumerate(rows)
        )
        for rows in _staircases(area, area)
        if len(set(rows)) == steps
    )


@lru_cache(maxsize=512)
def _staircases(area: int, longest: int) -> tuple[tuple[int, ...], ...]:
    if not area:
        return ((),)
    return tuple(
        (first, *rest)
        for first in range(1, min(area, longest) + 1)
        for rest in _staircases(area - first, first)
    )
