"""Edits to the puzzle. Each returns a new document, or raises `PuzzleError` saying why not.

An edit that changes nothing keeps the very same puzzle, so that no search starts again.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Literal

from msgspec.structs import replace

from solvers.board.edits import paint_cells, sides_left, with_carried
from solvers.board.family import InTheWay, NewPlaces
from solvers.board.geometry import Edge, bounds, edge, touching
from solvers.board.resizing import resize
from solvers.core.errors import PuzzleError
from solvers.core.words import quoted
from solvers.dominoes.board import board_of
from solvers.dominoes.lines import line
from solvers.dominoes.model import DominoDocument, Puzzle
from solvers.dominoes.pieces import DominoSet, Placement, domino_name
from solvers.dominoes.validation import validate_pip, validate_set
from solvers.rules.edits import revise
from solvers.rules.groups import Cell, cell_name

EdgeKind = Literal["open", "wall", "join"]

_DOMINO = re.compile(r"([0-9]{1,9})[-–—|:/]([0-9]{1,9})|([0-9])([0-9])")


def trim(document: DominoDocument) -> DominoDocument:
    """Keeps only the cells that hold some part of the puzzle, and no more rows and columns."""
    kept = {cell for _, cell in board_of(document.puzzle).contents()}
    if not kept:
        raise PuzzleError("Draw some regions first: the board is trimmed to them.")
    document = paint_cells(document, set(board_of(document.puzzle).cells) - kept, False)
    box = bounds(kept)
    return resize(document, box.bottom - box.top + 1, box.right - box.left + 1, -box.top, -box.left)


def cleared(document: DominoDocument, places: frozenset[Cell], goes: InTheWay) -> DominoDocument:
    """Takes the givens, walls, joins and pencil marks off some places."""
    if document.puzzle.givens:
        document = set_givens(document, dict.fromkeys(places))
    puzzle, marks = document.puzzle, document.marks
    marks = replace(marks, not_here=sides_left(marks.not_here, puzzle, places))
    return revise(
        replace(document, marks=marks),
        walls=sides_left(puzzle.walls, puzzle, places),
        joins=tuple(each for each in puzzle.joins if not goes(each)),
    )


def carried(document: DominoDocument, source: DominoDocument, move: NewPlaces) -> DominoDocument:
    """Adds the givens, walls, joins and pencil marks of `source`, where `move` takes them."""
    if givens := board_of(source.puzzle).givens:
        document = set_givens(document, {move[c]: pip for c, pip in givens.items() if c in move})
    puzzle, marks = document.puzzle, document.marks
    marks = replace(marks, not_here=with_carried(marks.not_here, source.marks.not_here, move))
    return revise(
        replace(document, marks=marks),
        walls=with_carried(puzzle.walls, source.puzzle.walls, move),
        joins=with_carried(puzzle.joins, source.puzzle.joins, move),
    )


def set_givens(document: DominoDocument, pips: Mapping[Cell, int | None]) -> DominoDocument:
    """Give pips, or with None clear them. A loose domino that then disagrees is taken off."""
    puzzle = document.puzzle
    rows: list[list[int | None]] = [list(line) for line in puzzle.givens]
    rows = rows or [[None] * puzzle.columns for _ in puzzle.board]
    for cell, pip in pips.items():
        if pip is not None:
            require_cells(puzzle, [cell])
            validate_pip(pip, cell_name(cell))
        if puzzle.contains(cell):
            rows[cell[0]][cell[1]] = pip
    given = any(pip is not None for line in rows for pip in line)
    document = _keep_loose(
        document,
        lambda each: all(
            pips.get(cell) in (None, pip) for cell, pip in zip(each.cells, each.pips, strict=True)
        ),
    )
    return revise(document, givens=tuple(map(tuple, rows)) if given else ())


def edge_kind(puzzle: Puzzle, at: Edge) -> EdgeKind:
    at = edge(*at)
    return "wall" if at in puzzle.walls else "join" if at in puzzle.joins else "open"


def set_edge(document: DominoDocument, at: Edge, kind: EdgeKind) -> DominoDocument:
    """Sets an edge. A new join replaces any that shares a cell; loose dominoes in the way go."""
    puzzle, at = document.puzzle, require_edge(document.puzzle, at)
    if edge_kind(puzzle, at) == kind:
        return document
    walls = [each for each in puzzle.walls if each != at]
    joins = [each for each in puzzle.joins if each != at]
    if kind == "wall":
        walls.append(at)
        document = _keep_loose(document, lambda each: each.cells != at)
    if kind == "join":
        apart = set(at).isdisjoint
        joins = [*filter(apart, joins), at]
        document = _keep_loose(document, lambda each: each.cells == at or apart(each.cells))
    return revise(document, walls=tuple(sorted(walls)), joins=tuple(sorted(joins)))


def choose_set(document: DominoDocument, dominoes: DominoSet) -> DominoDocument:
    """Changes the set. Laid dominoes stay, and the checker marks any that the new set lacks."""
    validate_set(dominoes)
    changed = revise(document, set=dominoes)
    return line.fitted(changed) if line.is_fitted(document.puzzle) else changed


def set_use_all(document: DominoDocument, use_all: bool) -> DominoDocument:
    return revise(document, use_all=use_all)


def parse_dominoes(text: str) -> tuple[tuple[int, int], ...]:
    """Reads dominoes as a person types them: `6-4, 5|5 [3:0] 21`."""
    words = re.findall(r"[^\s,;()\[\]]+", re.sub(r"\s*([-–—|:/])\s*", r"\1", text))
    dominoes = []
    for word in words:
        match = _DOMINO.fullmatch(word)
        if match is None:
            raise PuzzleError(f"{quoted(word)} is not a domino: write each one like 6-4.")
        one, other = (int(pip) for pip in match.groups() if pip is not None)
        validate_pip(max(one, other), quoted(word))
        dominoes.append((one, other))
    return tuple(dominoes)


def dominoes_text(dominoes: Iterable[tuple[int, int]]) -> str:
    return " ".join(map(domino_name, dominoes))


def require_cells(puzzle: Puzzle, cells: Iterable[Cell]) -> None:
    for cell in cells:
        if not puzzle.contains(cell):
            raise PuzzleError("That reaches off the board.")
        if not puzzle.has(cell):
            raise PuzzleError(f"There is a hole at {cell_name(cell)}.")


def require_edge(puzzle: Puzzle, at: Edge) -> Edge:
    require_cells(puzzle, at)
    if not touching(*at):
        raise PuzzleError("Those two cells do not touch.")
    return edge(*at)


def _keep_loose(document: DominoDocument, keep: Callable[[Placement], bool]) -> DominoDocument:
    return replace(document, arrangement=tuple(filter(keep, document.arrangement)))
