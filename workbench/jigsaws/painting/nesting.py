"""Packs loose pieces closely, each in the first place where it fits among the others."""

from collections.abc import Collection, Sequence
from itertools import count

from solvers.board.geometry import extent
from solvers.rules.groups import Cell

Shape = Collection[Cell]  # in the top left corner


def nest(pieces: Sequence[Sequence[Shape]], width: int) -> list[tuple[int, Cell]]:
    """For each piece, which of its shapes to use and where its corner goes.

    The rows are as wide as `width`, or as the widest piece. Each is kept as the bits of a number.
    """
    width = max([width, *(min(extent(list(shape))[1] for shape in shapes) for shapes in pieces)])
    taken: list[int] = []
    places = []
    for shapes in pieces:
        masks = {index: _rows(shape) for index, shape in enumerate(shapes)}
        fits = ((_first_fit(rows, taken, width), index) for index, rows in masks.items())
        # The place that leaves the heap lowest wins.
        (top, left), index = min(
            ((place, index) for place, index in fits if place),
            key=lambda fit: (fit[0][0] + len(masks[fit[1]]), fit[0]),
        )
        taken += [0] * (top + len(masks[index]) - len(taken))
        for row, bits in enumerate(masks[index], top):
            taken[row] |= bits << left
        places.append((index, (top, left)))
    return places


def with_margin(shape: Shape) -> set[Cell]:
    """A shape in thirds of a cell, grown by a third to the right and downwards."""
    return {
        (3 * r + down, 3 * c + right) for r, c in shape for down in range(4) for right in range(4)
    }


def _rows(shape: Shape) -> list[int]:
    rows = [0] * extent(list(shape))[0]
    for row, column in shape:
        rows[row] |= 1 << column
    return rows


def _first_fit(rows: list[int], taken: list[int], width: int) -> Cell | None:
    lefts = range(width - max(rows).bit_length() + 1)
    if not lefts:
        return None
    return next(
        (top, left)
        for top in count()
        for left in lefts
        if not any(
            bits << left & there
            for bits, there in zip(rows, taken[top : top + len(rows)], strict=False)
        )
    )
