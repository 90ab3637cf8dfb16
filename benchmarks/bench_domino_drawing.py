"""How long the domino painter takes over one picture of a number grid.

Each grid is a whole double-n set laid in a seeded order. It is painted into an image the size
of a usual canvas, empty and solved, at every zoom from the whole board to single dominoes, and the
slowest picture is reported. The window paints such a picture once the camera rests; while the
camera moves, it stretches the last one.
"""

import os
import random
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QPointF
from PySide6.QtGui import QGuiApplication, QImage, QPainter

from benchmarks.measuring import Figure, seconds, timed
from solvers.dominoes.model import DominoDocument, Puzzle, document_of, full_board
from solvers.dominoes.pieces import DoubleSet, Placement
from workbench.dominoes.painting.scene import DominoFrame
from workbench.dominoes.view import VIEW
from workbench.painting.frame import Frame
from workbench.painting.theme import LIGHT

_WIDTH, _HEIGHT = 1000, 600
_ZOOM_STEP = 1.5


def measure(data: Path | None) -> Iterator[Figure]:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application = QGuiApplication.instance() or QGuiApplication([])
    for highest, most in (40, 0.05), (199, 0.15):
        solved = solved_grid(highest)
        size = f"{solved.puzzle.rows}x{solved.puzzle.columns}"
        for state, document in ("empty", replace(solved, arrangement=())), ("solved", solved):
            yield timed(f"Slowest picture of the {size} grid, {state}", _slowest(document), most)
    del application


def solved_grid(highest: int) -> DominoDocument:
    rows, columns = highest + 1, highest + 2
    pieces = list(DoubleSet(highest).pieces)
    random.Random(1).shuffle(pieces)
    if columns % 2:
        edges = [((r, c), (r + 1, c)) for r in range(0, rows, 2) for c in range(columns)]
    else:
        edges = [((r, c), (r, c + 1)) for r in range(rows) for c in range(0, columns, 2)]
    laid = tuple(map(Placement, pieces, edges))
    pips = {cell: pip for each in laid for cell, pip in zip(each.cells, each.pips, strict=True)}
    givens = tuple(tuple(pips[r, c] for c in range(columns)) for r in range(rows))
    puzzle = Puzzle(board=full_board(rows, columns), givens=givens, set=DoubleSet(highest))
    return replace(document_of(puzzle), arrangement=laid)


def _slowest(document: DominoDocument) -> float:
    frame = Frame(document)
    bounds = VIEW.bounds(frame)
    scale, times = min(_WIDTH / bounds.width(), _HEIGHT / bounds.height()), []
    while scale < 2:
        times.append(seconds(partial(_paint, frame, scale, bounds.center()), repeat=3))
        scale *= _ZOOM_STEP
    return max(times)


def _paint(frame: DominoFrame, scale: float, centre: QPointF) -> None:
    image = QImage(_WIDTH, _HEIGHT, QImage.Format.Format_RGB32)
    image.fill(LIGHT.paper)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(_WIDTH / 2, _HEIGHT / 2)
        painter.scale(scale, scale)
        painter.translate(-centre)
        VIEW.paint(painter, frame, LIGHT)
