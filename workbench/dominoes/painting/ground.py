"""The board itself and its clues: cells, givens, walls and joins."""

import re
from collections.abc import Container
from functools import lru_cache

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPolygonF

from solvers.board import model
from solvers.dominoes.board import board_of
from solvers.dominoes.model import Puzzle
from solvers.dominoes.pieces import Placement
from solvers.rules.groups import Cell
from workbench.board.painting import holes
from workbench.dominoes.painting import faces
from workbench.dominoes.painting.detail import Detail, numerals
from workbench.painting import draw, shapes
from workbench.painting.draw import CELL, RIM
from workbench.painting.frame import AnyFrame
from workbench.painting.theme import Theme, faded, mixed

_RUN = re.compile(f"{re.escape(model.CELL)}+")


def board(
    painter: QPainter,
    puzzle: Puzzle,
    covered: Container[Cell],
    detail: Detail,
    designing: bool,
    theme: Theme,
) -> None:
    if designing:
        _holes(painter, puzzle, detail, theme)
    painter.setPen(draw.pen(theme.ink, 1.6) if theme.saves_ink else Qt.PenStyle.NoPen)
    painter.setBrush(Qt.BrushStyle.NoBrush if theme.saves_ink else theme.board)
    painter.drawPath(_rim(puzzle.board, theme.saves_ink))
    if not detail.legible:
        return
    slots = [
        QRectF(column * CELL + 3, row * CELL + 3, CELL - 6, CELL - 6)
        for row in detail.rows
        for column in detail.columns
        if puzzle.board[row][column] == model.CELL and (row, column) not in covered
    ]
    painter.setPen(draw.pen(theme.line, 0.8) if theme.saves_ink else Qt.PenStyle.NoPen)
    painter.setBrush(Qt.BrushStyle.NoBrush if theme.saves_ink else theme.slot)
    if detail.fine:
        for slot in slots:
            painter.drawRoundedRect(slot, 6, 6)
    else:
        painter.drawRects(slots)


def ruled_board(
    painter: QPainter,
    frame: AnyFrame,
    covered: Container[Cell],
    detail: Detail,
    plain: bool,
    theme: Theme,
) -> None:
    """Paints the board as in a book: squared paper in a border. A `plain` one shows no regions."""
    painter.setBrush(Qt.BrushStyle.NoBrush)
    puzzle = frame.document.puzzle
    cells = board_of(puzzle).cells
    outline = shapes.outline(frozenset(cells), 0, 0)
    # The cells are tinted, or a hole would pass for one, and an empty cell for a blank half.
    if plain and (puzzle.may_be_empty or len(cells) < puzzle.rows * puzzle.columns):
        tint = 0.1 if puzzle.may_be_empty and covered else 0.05
        painter.fillPath(outline, mixed(theme.paper, theme.ink, tint))
    if detail.legible:
        holes.hatch(painter, board_of(puzzle), frame, theme)
        free = (cell for cell in cells if detail.has(cell) and cell not in covered)
        painter.setPen(draw.pen(theme.line, 1))
        painter.drawRects([draw.cell_rect(cell) for cell in free])
    painter.strokePath(outline, draw.pen(theme.ink, 2))


def round_regions(painter: QPainter, frame: AnyFrame, theme: Theme) -> None:
    """Paints a full board's border and holes, or cells of no region would seem to be outside it."""
    board = board_of(frame.document.puzzle)
    holes.hatch(painter, board, frame, theme)
    painter.strokePath(shapes.outline(frozenset(board.cells), 0, 0), draw.pen(theme.muted, 1.2))


def givens(
    painter: QPainter, puzzle: Puzzle, covered: dict[Cell, Placement], detail: Detail, theme: Theme
) -> None:
    """Paints uncovered givens as numerals, since a blank in dots would look like an empty cell."""
    if not puzzle.givens:
        return
    if not detail.legible:
        _texture(painter, puzzle, detail, theme)
        return
    spots = [
        ((column + 0.5) * CELL, (row + 0.5) * CELL, pip)
        for row in detail.rows
        for column in detail.columns
        if (pip := puzzle.givens[row][column]) is not None and (row, column) not in covered
    ]
    numerals(painter, spots, faces.NUMERAL if detail.fine else faces.SMALL_NUMERAL, theme.ink)


def given_corners(
    painter: QPainter,
    puzzle: Puzzle,
    covered: dict[Cell, Placement],
    look: faces.DominoStyle,
    detail: Detail,
    theme: Theme,
) -> None:
    """Paints a notch on each half that lies on a given, where only some cells have givens."""
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(faded(theme.pip, 0.55))
    for cell in covered:
        if detail.has(cell) and puzzle.given(cell) is not None:
            corner = draw.cell_rect(cell, inset=look.gap + 2.5).topLeft()
            painter.drawPolygon(QPolygonF([corner, corner + QPointF(8, 0), corner + QPointF(0, 8)]))


def walls(painter: QPainter, puzzle: Puzzle, detail: Detail, theme: Theme) -> None:
    lines = [shapes.border(edge, CELL - 4) for edge in detail.edges(puzzle.walls)]
    if detail.fine:
        shapes.stroke(painter, lines, draw.pen(theme.board, 8))
    shapes.stroke(painter, lines, draw.pen(theme.ink, 5.5))


def joins(painter: QPainter, puzzle: Puzzle, detail: Detail, theme: Theme) -> None:
    """Paints each join as the outline of the domino that must lie there."""
    fill = None if theme.saves_ink else mixed(theme.slot, theme.ivory, 0.18)
    for edge in detail.edges(puzzle.joins):
        rect = draw.cell_rect(*edge, inset=3)
        draw.rounded(painter, rect, faces.RADIUS, fill, draw.pen(theme.muted, 2.2))


def bold_joins(
    painter: QPainter, puzzle: Puzzle, look: faces.DominoStyle, detail: Detail, theme: Theme
) -> None:
    """Paints each join for a figure: one heavy outline, whether or not a domino lies there."""
    for edge in detail.edges(puzzle.joins):
        rect = draw.cell_rect(*edge, inset=look.gap + 1)
        draw.rounded(painter, rect, faces.RADIUS, None, draw.pen(theme.ink, 3.4))


def clasps(painter: QPainter, puzzle: Puzzle, detail: Detail, theme: Theme) -> None:
    """Paints two bars across each join, which still show when a domino lies there."""
    bars = []
    for edge in detail.edges(puzzle.joins):
        aside = QPointF(0, 3.5) if edge[0][0] == edge[1][0] else QPointF(3.5, 0)
        bars += [shapes.link(edge, 13).translated(aside * side) for side in (1, -1)]
    shapes.stroke(painter, bars, draw.pen(theme.accent, 2.8))


@lru_cache(maxsize=16)
def _rim(rows: tuple[str, ...], as_line: bool) -> QPainterPath:
    if not any(model.HOLE in row for row in rows) and rows:
        path = QPainterPath()
        whole = QRectF(0, 0, len(rows[0]) * CELL, len(rows) * CELL)
        path.addRoundedRect(draw.grown(whole, RIM), 12, 12)
        return path
    cells = frozenset(
        (row, column)
        for row, line in enumerate(rows)
        for column, mark in enumerate(line)
        if mark == model.CELL
    )
    path = shapes.outline(cells, -RIM, 12)
    return path.simplified() if as_line else path


def _holes(painter: QPainter, puzzle: Puzzle, detail: Detail, theme: Theme) -> None:
    pen = draw.pen(faded(theme.muted, 0.4), 1.2, dashed=detail.fine)
    if not detail.legible:
        draw.rounded(painter, QRectF(0, 0, puzzle.columns * CELL, puzzle.rows * CELL), 0, None, pen)
        return
    for row in detail.rows:
        for column in detail.columns:
            if puzzle.board[row][column] == model.HOLE:
                draw.rounded(painter, draw.cell_rect((row, column), inset=11), 6, None, pen)


def _texture(painter: QPainter, puzzle: Puzzle, detail: Detail, theme: Theme) -> None:
    """Paints givens that are too small to read, as a dash to a cell."""
    pen = draw.pen(faded(theme.ink, 0.4), CELL / 2)
    pen.setCapStyle(Qt.PenCapStyle.FlatCap)
    pen.setDashPattern([1, 1])
    lines = []
    for row in detail.rows:
        marks = "".join(model.HOLE if pip is None else model.CELL for pip in puzzle.givens[row])
        y = (row + 0.5) * CELL
        for run in _RUN.finditer(marks, detail.columns.start, detail.columns.stop):
            lines.append(QLineF((run.start() + 0.25) * CELL, y, run.end() * CELL, y))
    with draw.saved(painter):
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        shapes.stroke(painter, lines, pen)
