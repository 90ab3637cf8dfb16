"""Changing the cells of a flat board, and clearing or carrying all that lies on them.

An edit that changes nothing keeps the very same puzzle, so that no search starts again.
"""

from collections.abc import Iterable, Iterator, Mapping
from itertools import product
from typing import cast

from msgspec.structs import replace

from solvers.board.family import InTheWay, NewPlaces, flat_family
from solvers.board.geometry import Edge, edge
from solvers.board.model import CELL, HOLE, Flat, FlatPlacement, FlatPuzzle
from solvers.rules.edits import revise
from solvers.rules.groups import Cell


def paint_cells(document: Flat, cells: Iterable[Cell], present: bool) -> Flat:
    """Makes cells, or holes. A new hole loses what lay on it, but stays in its regions."""
    changing = (cell for cell in cells if document.puzzle.has(cell) != present)
    return paint(document, dict.fromkeys(changing, CELL if present else HOLE))


def paint(document: Flat, signs: Mapping[Cell, str]) -> Flat:
    return settled(with_signs(document, signs))


def settled(document: Flat) -> Flat:
    """Ends an edit. The functions below are only steps of an edit, so their callers call this."""
    return cast(Flat, flat_family(document).settled(document))


def with_signs(document: Flat, signs: Mapping[Cell, str]) -> Flat:
    puzzle = document.puzzle
    rows = [list(line) for line in puzzle.board]
    for row, column in filter(puzzle.contains, signs):
        rows[row][column] = signs[row, column]
    document = revise(document, board=tuple(map("".join, rows)))
    holes = frozenset(cell for cell, sign in signs.items() if sign == HOLE and puzzle.has(cell))
    return cleared(document, holes) if holes else document


def cleared(document: Flat, places: frozenset[Cell], goes: InTheWay | None = None) -> Flat:
    """Takes everything but regions off some places.

    A piece goes if it covers any of them, unless `goes` is there to decide.
    """
    goes = goes or (lambda cells: not places.isdisjoint(cells))
    loose = tuple(each for each in document.arrangement if not goes(each.cells))
    pins = tuple(each for each in document.puzzle.pins if not goes(each.cells))
    document = revise(replace(document, arrangement=loose), pins=pins)
    return cast(Flat, flat_family(document).cleared(document, places, goes))


def emptied(document: Flat, board: tuple[str, ...]) -> Flat:
    """The document on another board, with nothing lying on it. Its regions are not touched."""
    return revise(cleared(document, frozenset(places_of(document.puzzle))), board=board)


def put_down(document: Flat, source: Flat, move: NewPlaces) -> Flat:
    """Copies places of `source` onto cleared places, with everything on them except regions."""

    def pieces(laid: Iterable[FlatPlacement]) -> Iterator[FlatPlacement]:
        whole = (each for each in laid if all(cell in move for cell in each.cells))
        return (each.carried(move.__getitem__) for each in whole)

    document = with_signs(document, {new: source.puzzle.sign(old) for old, new in move.items()})
    document = cast(Flat, flat_family(document).carried(document, source, move))
    loose = (*document.arrangement, *pieces(source.arrangement))
    pins = (*document.puzzle.pins, *pieces(source.puzzle.pins))
    return revise(replace(document, arrangement=loose), pins=pins)


def places_of(puzzle: FlatPuzzle) -> Iterator[Cell]:
    return product(range(puzzle.rows), range(puzzle.columns))


def sides_left(
    sides: Iterable[Edge], puzzle: FlatPuzzle, places: frozenset[Cell]
) -> tuple[Edge, ...]:
    """The sides that remain when the places are cleared. A border side does, between two cells."""
    return tuple(at for at in sides if not places.issuperset(at) and all(map(puzzle.has, at)))


def with_carried(
    edges: Iterable[Edge], source: Iterable[Edge], move: NewPlaces
) -> tuple[Edge, ...]:
    """The edges, and those of `source` in their new places, all in reading order."""
    new = (edge(move[one], move[other]) for one, other in source if one in move and other in move)
    return tuple(sorted([*edges, *new]))
