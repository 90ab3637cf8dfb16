import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from workbench.pictures.blobs import blobs_of


def flooded(mask, by_corners):
    """The box and the area of each blob, found one pixel at a time."""
    left = set(zip(*np.nonzero(mask), strict=True))
    steps = [(r, c) for r in (-1, 0, 1) for c in (-1, 0, 1) if by_corners or 0 in (r, c)]
    while left:
        blob = [left.pop()]
        for row, column in blob:
            near = left & {(row + down, column + across) for down, across in steps}
            left -= near
            blob += near
        rows, columns = zip(*blob, strict=True)
        yield min(columns), min(rows), max(columns) + 1, max(rows) + 1, len(blob)


@pytest.mark.parametrize("by_corners", [False, True])
@given(arrays(bool, st.tuples(st.integers(1, 14), st.integers(1, 14)), fill=st.nothing()))
def test_blobs_agree_with_a_flood_fill(by_corners, mask):
    blobs = blobs_of(mask, by_corners)
    found = [(*box, area) for box, area in zip(blobs.boxes(), blobs.area, strict=True)]
    assert sorted(found) == sorted(flooded(mask, by_corners))
