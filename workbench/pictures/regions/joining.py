"""From the cells, sides and tags that were seen to a region puzzle, in any style of drawing."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from solvers.board.geometry import Edge, inner_edges
from solvers.core.control import Control
from solvers.rules.groups import Cell, region_names
from workbench.pictures import recognising
from workbench.pictures.geometry import Box, Lattice
from workbench.pictures.pixels import difference
from workbench.pictures.recognising import WRITINGS, Floats
from workbench.pictures.regions.region_transcript import (
    FREE,
    UNREAD,
    RegionTranscript,
    Tag,
    TrayDomino,
    tag_box,
)
from workbench.pictures.regions.tray import Tray
from workbench.pictures.transcript import Spot

MOST_CELLS = 400
HIDDEN = "Something seems to lie on it."

_SURE = 0.97
_SAME_TINT = 9
_CLUES = WRITINGS.index("≠") + 1
# A side's line is measured against the faintest border, which is 1.
_FAINT_LINE, _CLEAR_LINE = 0.8, 1.25


class SeenCell(NamedTuple):
    colour: Floats
    tinted: bool
    doubt: str = ""


class SeenTag(NamedTuple):
    box: Box
    patch: Floats  # its writing
    doubt: str = ""


class Seen(NamedTuple):
    lattice: Lattice
    cells: Mapping[Cell, SeenCell]
    tags: Mapping[Cell, SeenTag]  # by the cell that each belongs to
    line: Callable[[Edge], float]  # how strong the line between two cells of one tint is
    has_tints: bool = True  # To save ink, regions may have nothing but borders.


def regions_of(seen: Seen | None, tray: Tray, control: Control) -> RegionTranscript | None:
    """The puzzle, or None if no board was seen or most of its regions have no clue."""
    if seen is None:
        return None
    unsure = {Spot("cell", at): cell.doubt for at, cell in seen.cells.items() if cell.doubt}
    # A faint tint may pass for none, but not where a cell with a tag has it too.
    tints = np.array([seen.cells[at].colour for at in seen.tags])
    tinted = {
        at
        for at, cell in seen.cells.items()
        if cell.tinted or difference(tints, cell.colour).min() < _SAME_TINT
    }
    lines = {
        edge: seen.line(edge)
        for edge in inner_edges(seen.cells)
        if difference(*(seen.cells[cell].colour for cell in edge)) < _SAME_TINT
        and tinted.issuperset(edge)
    }
    if not seen.has_tints:
        lines = {edge: line for edge, line in lines.items() if line < _CLEAR_LINE}
    clues = _clues(seen.tags, control)
    regions = dict.fromkeys(seen.cells, FREE)
    tags: dict[str, Tag] = {}
    names = iter(region_names())
    for part in _parts(seen, lines):
        tagged = [cell for cell in part if cell in seen.tags]
        if not tagged and not (seen.has_tints and part[0] in tinted):
            continue
        name = next(names)
        regions.update(dict.fromkeys(part, name))
        if not tagged:
            tags[name] = Tag(tag_box(seen.lattice.box(part[-1])), UNREAD)
            continue
        clue, doubt = clues[tagged[0]]
        tags[name] = Tag(seen.tags[tagged[0]].box, clue)
        if clue in "=≠" and len(part) == 1:
            doubt = doubt or "A single cell seldom has this clue."
        if doubt:
            unsure[Spot("tag", name)] = doubt
    for edge, line in lines.items():
        joined = regions[edge[0]] == regions[edge[1]]
        # Between two regions that each have a tag, even a faint line can only be their border.
        if (line > _CLEAR_LINE and joined) or (line < _FAINT_LINE and not joined):
            for cell in edge:
                unsure.setdefault(Spot("cell", cell), "It is not clear which region it is in.")
    if sum(tag.clue == UNREAD for tag in tags.values()) > len(tags) / 2:
        return None
    unsure |= {Spot("domino", n): each.doubt for n, each in enumerate(tray.dominoes) if each.doubt}
    dominoes = tuple(TrayDomino(each.box, each.pips) for each in tray.dominoes)
    transcript = RegionTranscript(seen.lattice, unsure, frozenset(), regions, tags, dominoes)
    return replace(transcript, is_one_of_several=tray.has_rival)


def _parts(seen: Seen, lines: Mapping[Edge, float]) -> list[list[Cell]]:
    """Join cells of one tint, faintest line first, but never two that each have a tag already."""
    part_of = {cell: [cell] for cell in seen.cells}
    for edge in sorted(lines, key=lines.__getitem__):
        one, other = (part_of[cell] for cell in edge)
        if one is not other and sum(cell in seen.tags for cell in one + other) < 2:
            one += other
            part_of.update(dict.fromkeys(other, one))
    return sorted({min(part): sorted(part) for part in part_of.values()}.values())


def _clues(tags: Mapping[Cell, SeenTag], control: Control) -> dict[Cell, tuple[str, str]]:
    """Each tag's likeliest clue, and any doubt of it."""
    patches = np.array([tag.patch for tag in tags.values()])
    chances = recognising.among(recognising.writing_chances(patches, control), _CLUES, 0.3)
    clues = {}
    for cell, (text, chance) in zip(tags, recognising.guesses(chances, WRITINGS), strict=True):
        doubt = "" if chance >= _SURE else f"It seems to be {text}, but is hard to read."
        if chance < 0.05:
            text, doubt = UNREAD, "It is no clue that can be read."
        clues[cell] = text, tags[cell].doubt or doubt
    return clues
