"""Edits to the puzzle. Each returns a new document, or raises `PuzzleError` saying why not.

An edit that changes nothing keeps the very same puzzle, so that no search starts again.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Literal

from msgspec.structs import replace

from solvers.core import annotations
from solvers.core.errors import PuzzleError
from solvers.core.words import quoted
from solvers.dominoes.board import board_of
from solvers.dominoes.cards import Rule
from solvers.dominoes.model import CELL, HOLE, DominoDocument, Puzzle
from solvers.dominoes.pieces import Cell, DominoSet, Edge, Placement, domino_name, edge, touching
from solvers.dominoes.validation import validate_pip, validate_set, validate_size
from solvers.rules.cards.base import GroupCard
from solvers.rules.cards.formulas import FormulaCard
from solvers.rules.edits import revise as revise
from solvers.rules.formulas.rewriting import shifted
from solvers.rules.groups import Groups, Rectangle, cell_name

EdgeKind = Literal["open", "wall", "join"]

_DOMINO = re.compile(r"([0-9]{1,9})[-–—|:/]([0-9]{1,9})|([0-9])([0-9])")


def paint_cells(document: DominoDocument, cells: Iterable[Cell], present: bool) -> DominoDocument:
    """Make cells, or holes. A new hole loses what lay on it, but stays in its regions."""
    puzzle = document.puzzle
    changed = {cell for cell in cells if _inside(puzzle, cell) and puzzle.has(cell) != present}
    signs = [list(line) for line in puzzle.board]
    for row, column in changed:
        signs[row][column] = CELL if present else HOLE
    if not present:
        document = set_givens(document, dict.fromkeys(changed))
        document = _carry(document, lambda cell: None if cell in changed else cell)
    return revise(document, board=tuple(map("".join, signs)))


def resize(
    document: DominoDocument, rows: int, columns: int, top: int = 0, left: int = 0, new: str = CELL
) -> DominoDocument:
    """A board of a new size, with the old one's corner at (`top`, `left`), which may be negative.

    Refuses to cut off any part of the puzzle; loose dominoes in the way go back to the tray.
    """
    validate_size(rows, columns)
    old = document.puzzle

    def moved(cell: Cell) -> Cell | None:
        row, column = cell[0] + top, cell[1] + left
        return (row, column) if 0 <= row < rows and 0 <= column < columns else None

    for what, cell in _content(old):
        if moved(cell) is None:
            raise PuzzleError(f"That would cut off {what} at {cell_name(cell)}. Clear it first.")
    sources = [[(row - top, column - left) for column in range(columns)] for row in range(rows)]
    document = replace(document, annotations=annotations.shifted(document.annotations, top, left))
    document = revise(
        _carry(document, moved),
        board=tuple(
            "".join(old.board[r][c] if _inside(old, (r, c)) else new for r, c in line)
            for line in sources
        ),
        givens=old.givens and tuple(tuple(map(old.given, line)) for line in sources),
        regions=tuple(
            replace(region, cells=tuple(filter(None, map(moved, region.cells))))
            for region in old.regions
        ),
        rules=_regrouped(old, lambda groups: _shifted(groups, old, (rows, columns), (top, left))),
    )
    before, after = board_of(old), board_of(document.puzzle)
    return _retyped(document, lambda text: shifted(text, before, after, moved))


def trim(document: DominoDocument) -> DominoDocument:
    """Keeps only the cells that hold some part of the puzzle, and no more rows and columns."""
    kept = {cell for _, cell in _content(document.puzzle)}
    if not kept:
        raise PuzzleError("Draw some regions first: the board is trimmed to them.")
    document = paint_cells(document, set(board_of(document.puzzle).cells) - kept, False)
    rows, columns = zip(*kept, strict=True)
    top, left = min(rows), min(columns)
    return resize(document, max(rows) - top + 1, max(columns) - left + 1, -top, -left)


def set_givens(document: DominoDocument, pips: Mapping[Cell, int | None]) -> DominoDocument:
    """Give pips, or with None clear them. A loose domino that then disagrees is taken off."""
    puzzle = document.puzzle
    rows: list[list[int | None]] = [list(line) for line in puzzle.givens]
    rows = rows or [[None] * puzzle.columns for _ in puzzle.board]
    for cell, pip in pips.items():
        if pip is not None:
            require_cells(puzzle, [cell])
            validate_pip(pip, cell_name(cell))
        if puzzle.has(cell):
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
    """A new join replaces any that shares a cell; loose dominoes in the way are taken off."""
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
    """Dominoes on the board stay there; the checker marks any that the new set lacks."""
    validate_set(dominoes)
    return revise(document, set=dominoes)


def set_use_all(document: DominoDocument, use_all: bool) -> DominoDocument:
    return revise(document, use_all=use_all)


def parse_dominoes(text: str) -> tuple[tuple[int, int], ...]:
    """`6-4, 5|5 [3:0] 21` as a person types it."""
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
        if not _inside(puzzle, cell):
            raise PuzzleError("That reaches off the board.")
        if not puzzle.has(cell):
            raise PuzzleError(f"There is a hole at {cell_name(cell)}.")


def require_edge(puzzle: Puzzle, at: Edge) -> Edge:
    require_cells(puzzle, at)
    if not touching(*at):
        raise PuzzleError("Those two cells do not touch.")
    return edge(*at)


def _inside(puzzle: Puzzle, cell: Cell) -> bool:
    return 0 <= cell[0] < puzzle.rows and 0 <= cell[1] < puzzle.columns


def _content(puzzle: Puzzle) -> Iterable[tuple[str, Cell]]:
    board = board_of(puzzle)
    yield from (("the given pip", cell) for cell in board.givens)
    yield from (("the pinned domino", cell) for pin in puzzle.pins for cell in pin.cells)
    yield from (("the wall", cell) for at in puzzle.walls for cell in at)
    yield from (("the join", cell) for at in puzzle.joins for cell in at)
    for region in puzzle.regions:
        name = board.region_name(region.name)
        yield from ((name, cell) for cell in region.cells if puzzle.has(cell))


def _carry(document: DominoDocument, moved: Callable[[Cell], Cell | None]) -> DominoDocument:
    """Move everything that lies on an edge, dropping whatever loses a cell."""

    def carried(at: Edge) -> Edge | None:
        one, other = moved(at[0]), moved(at[1])
        return None if one is None or other is None else (one, other)

    def edges(old: tuple[Edge, ...]) -> tuple[Edge, ...]:
        return tuple(filter(None, map(carried, old)))

    def placements(old: tuple[Placement, ...]) -> tuple[Placement, ...]:
        return tuple(Placement(each.pips, at) for each in old if (at := carried(each.cells)))

    puzzle = document.puzzle
    marks = replace(document.marks, not_here=edges(document.marks.not_here))
    document = replace(document, arrangement=placements(document.arrangement), marks=marks)
    return revise(
        document, walls=edges(puzzle.walls), joins=edges(puzzle.joins), pins=placements(puzzle.pins)
    )


def _keep_loose(document: DominoDocument, keep: Callable[[Placement], bool]) -> DominoDocument:
    return replace(document, arrangement=tuple(filter(keep, document.arrangement)))


def _regrouped(puzzle: Puzzle, change: Callable[[Groups], Groups]) -> tuple[Rule, ...]:
    return tuple(
        replace(rule, groups=change(rule.groups)) if isinstance(rule, GroupCard) else rule
        for rule in puzzle.rules
    )


def _retyped(document: DominoDocument, change: Callable[[str], str]) -> DominoDocument:
    rules = tuple(
        replace(rule, text=change(rule.text)) if isinstance(rule, FormulaCard) else rule
        for rule in document.puzzle.rules
    )
    return revise(document, rules=rules)


def _shifted(groups: Groups, old: Puzzle, size: tuple[int, int], corner: Cell) -> Groups:
    """A whole row stays a whole row, and so with a column."""
    box, (down, across) = groups.within, corner
    if box is None:
        return groups
    within = Rectangle(box.top + down, box.left + across, box.bottom + down, box.right + across)
    if groups.is_line and groups.rows and (box.left, box.right) == (0, old.columns - 1):
        within = replace(within, left=0, right=size[1] - 1)
    if groups.is_line and groups.columns and (box.top, box.bottom) == (0, old.rows - 1):
        within = replace(within, top=0, bottom=size[0] - 1)
    return replace(groups, within=within)
