"""Finds and reads the loose dominoes: light faces of one size, twice as wide as they are high."""

from collections.abc import Iterator
from itertools import compress
from typing import NamedTuple

import numpy as np

from solvers.core.control import Control
from workbench.pictures import recognising
from workbench.pictures.blobs import blobs_of, most_alike
from workbench.pictures.geometry import Box, Indices, Mask
from workbench.pictures.pixels import Pixels
from workbench.pictures.recognising import OTHER, PIPS_PATCH, Floats

# A face is lighter than one of these, and its outline is darker.
_LEVELS = (170, 205, 225, 238)
_LEAST_HEIGHT = 8
_MOST_FACES = 600
_SURE = 0.97


class Loose(NamedTuple):
    box: Box
    pips: tuple[int, int]
    doubt: str


class Tray(NamedTuple):
    dominoes: list[Loose]  # row by row
    has_rival: bool = False  # With two trays in the picture, this may belong to another board.


def read_tray(pixels: Pixels, control: Control) -> Tray:
    boxes = _faces(pixels, control)
    if not 0 < len(boxes) <= _MOST_FACES:
        return Tray([])
    halves = np.array([pixels.patch(half, PIPS_PATCH) for box in boxes for half in _halves(box)])
    chances = recognising.pips_chances(halves, control).reshape(len(boxes), 2, -1)
    numbers = chances[:, :, : recognising.PIPS.index(OTHER)]
    sureness = numbers.max(axis=2).min(axis=1)
    pips = numbers.argmax(axis=2)
    # Buttons and empty boxes are shaped like dominoes too, so only those with pips set the size.
    widths = np.array([box.width for box in boxes])
    dotted = widths[(sureness > 0.5) & pips.any(axis=1)]
    if not len(dotted):
        return Tray([])
    width = np.median(dotted[most_alike(dotted, 1.08)])
    alike = abs(widths - width) <= 0.08 * width + 1
    is_clear = (sureness >= _SURE) & _has_ink_for_its_pips(halves, pips, alike)
    for half in np.flatnonzero(pips.ravel() == 1):
        is_clear[half // 2] &= _is_round(halves[half])
    height, tray = np.median([box.height for box in compress(boxes, alike)]), []
    for index in np.flatnonzero(alike):
        box, (first, second) = boxes[index], pips[index].tolist()
        doubt = "" if is_clear[index] else "Its pips are hard to count."
        if not pixels.box.contains(box.grown(1)) or box.height < 0.82 * height - 1:
            doubt = "A part of it is cut off or hidden."
        tray.append(Loose(box, (first, second), doubt))
    largest, *others = sorted(_groups(tray), key=len, reverse=True)
    return Tray(_in_rows(largest), bool(others) and len(others[0]) > 2)


def _has_ink_for_its_pips(halves: Floats, pips: Indices, alike: Mask) -> Mask:
    """Whether each domino is as dark as its pips explain. It is not if something lies on it."""
    middles = halves.reshape(len(pips), 2, *PIPS_PATCH)[:, :, 3:-3, 3:-3]
    face = np.median(np.percentile(middles[alike], 80, axis=(2, 3)))
    ink = (face - middles).sum(axis=(2, 3))
    dots = np.where(pips < 10, pips, 0.7 * pips)  # So many dots are drawn smaller.
    dotted = alike[:, None] & (pips > 0)
    if not dotted.any():
        return alike
    excess = abs(ink / max(1, np.median(ink[dotted] / dots[dotted])) - dots)
    is_clean: Mask = (excess < 0.7 + 0.15 * dots).all(axis=1)
    return is_clean


def _is_round(half: Floats) -> bool:
    """Whether a lone dot is round. A mouse pointer on a blank half may have just as much ink."""
    middle = half[5:-5, 5:-5]
    ink = np.median(middle) - middle
    weights = np.clip(ink - 0.3 * ink.max(), 0, None).ravel() + 1e-6
    places = np.indices(middle.shape).reshape(2, -1)
    narrow, wide = np.linalg.eigvalsh(np.cov(places, aweights=weights))
    return bool(wide < 1.6 * narrow)


def _faces(pixels: Pixels, control: Control) -> list[Box]:
    boxes: list[Box] = []
    for level in _LEVELS:
        control.check()
        light = blobs_of(pixels.greys > level, by_corners=False)
        shape = light.width / light.height
        fits = (light.height >= _LEAST_HEIGHT) & (shape > 1.75) & (shape < 2.6) & (light.fill > 0.4)
        for box in light[fits].boxes()[:_MOST_FACES]:
            if not any(_same(box, other) for other in boxes):
                boxes.append(box)
    return boxes


def _same(box: Box, other: Box) -> bool:
    return other.holds(*box.middle) and other.width < 1.3 * box.width


def _halves(box: Box) -> list[Box]:
    """The squares of a face's halves. Under a face, its thick lower edge may be as light."""
    side = box.width / 2
    y = box.top + min(box.height / 2, 0.48 * side)
    return [Box.about(box.left + share * side, y, side, side) for share in (0.5, 1.5)]


def _groups(tray: list[Loose]) -> Iterator[list[Loose]]:
    """The groups of dominoes that lie near each other."""
    left = list(tray)
    while left:
        group = [left.pop()]
        for member in group:
            reach = member.box.grown(1.5 * member.box.width)
            group += [each for each in left if reach.holds(*each.box.middle)]
            left = [each for each in left if not reach.holds(*each.box.middle)]
        yield group


def _in_rows(tray: list[Loose]) -> list[Loose]:
    rows: list[list[Loose]] = []
    for domino in sorted(tray, key=lambda each: each.box.top):
        if not rows or domino.box.top > rows[-1][0].box.middle[1]:
            rows.append([])
        rows[-1].append(domino)
    return [domino for row in rows for domino in sorted(row)]
