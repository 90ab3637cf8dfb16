"""What is written around the board: the value and target of each row, column and diagonal."""

import math
from collections import Counter
from dataclasses import dataclass

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter, QPen

from solvers.board.board import Board
from solvers.core.checks import Verdict
from solvers.core.words import capital
from solvers.rules.groups import SHAPE_NOUNS, Site
from solvers.rules.judging import Reading
from workbench.painting import draw, shapes
from workbench.painting.draw import CELL, RIM
from workbench.painting.frame import Show
from workbench.painting.theme import Theme

TAGGED = ("side", "part", "block")  # groups whose values are written on the board itself

_HEIGHT = 44.0
_LINE = 24.0
_MOST_LINES = 12
_DIGIT = 11.5


@dataclass(frozen=True)
class ValueRoom:
    """The room kept for one reading."""

    rect: QRectF
    lead: str = ""  # written before the value, where the place alone does not tell the group
    one_line: bool = False


def lay_out(board: Board, readings: tuple[Reading, ...]) -> dict[int, ValueRoom]:
    """The room for each reading, by index. Groups with no side of their own go under the board."""
    right, bottom = board.columns * CELL + RIM, board.rows * CELL + RIM
    wide = max([CELL, *(_width(each) for each in readings if each.group.kind == "row")])
    owners: dict[tuple[str, object], tuple[Site, ...]] = {}
    depths: Counter[tuple[str, object]] = Counter()
    spots, listed = {}, []
    for index, reading in enumerate(readings):
        name, kind, cells = reading.group[:3]
        if kind in (*SHAPE_NOUNS, *TAGGED):
            continue
        if kind in ("board", "unused") or owners.setdefault((kind, name), cells) != cells:
            listed.append(index)
            continue
        depth = depths[kind, name]
        depths[kind, name] += 1
        row, column = cells[0]
        below = bottom + 4 + depth * _HEIGHT
        if kind == "row":
            spots[index] = ValueRoom(
                QRectF(right + 2 + depth * wide, row * CELL + 8, wide, _HEIGHT)
            )
        elif kind == "column":
            spots[index] = ValueRoom(QRectF(column * CELL, below, CELL, _HEIGHT))
        elif column <= cells[-1][1]:
            spots[index] = ValueRoom(QRectF(right + 2, below, wide, _HEIGHT), "↘")
        else:
            spots[index] = ValueRoom(QRectF(-RIM - wide, below, wide, _HEIGHT), "↙")
    top = max([bottom + 6, *(spot.rect.bottom() for spot in spots.values())])
    for line, index in enumerate(listed[:_MOST_LINES]):
        rect = QRectF(0, top + line * _LINE, max(right - RIM, 320), _LINE)
        spots[index] = ValueRoom(rect, _title(board, readings[index]), one_line=True)
    return spots


def paint(painter: QPainter, spot: ValueRoom, reading: Reading, theme: Theme, show: Show) -> None:
    small = draw.PRINTED if show.figure else show.sized(13)
    broken = reading.verdict is Verdict.BROKEN
    ink = theme.broken if broken else theme.highlight if reading.out_of_order else theme.ink
    first = reading.value or reading.target
    second = (reading.note or _aim(reading)) if reading.value else ""
    rect = spot.rect
    if spot.one_line:
        words = f"{spot.lead}: {with_note(reading) or first}"
        if reading.value and not reading.note and second:
            words += f" (wanted: {second})"
        if first:
            at = QPointF(rect.left() + 20, rect.center().y())
            most = math.inf if show.figure else rect.width() - 20
            draw.text(painter, at, words, show.sized(15), ink, align=draw.LEFT, most=most)
            if show.verdicts:
                draw.verdict(painter, at - QPointF(12, 0), 6.5, reading.verdict, theme)
        return
    x, most = rect.center().x(), rect.width() - 5
    upper, lower = (
        QPointF(x, rect.top() + 15),
        QPointF(x, rect.top() + 15 + 19 * show.lettering**0.5),
    )
    marked = broken or (reading.verdict is Verdict.HOLDS and not second)
    if reading.group.kind == "row" and not (second or marked):
        upper = rect.center()
    if first[:1].isalpha():  # The name of a test should not pass for a value.
        draw.text(painter, upper, spot.lead + first, small, theme.muted, most=most)
    elif first:
        draw.text(painter, upper, spot.lead + first, show.sized(17), ink, bold=True, most=most)
    if marked and first:
        width = min(most - 15, draw.text_width(second, small) + 3) if second else 0
        draw.verdict(painter, lower - QPointF(width / 2, 0), 6, reading.verdict, theme)
        lower, most = lower + QPointF(7.5, 0), most - 15
    if second:
        draw.text(painter, lower, second, small, theme.muted, most=most)
    if reading.out_of_order:
        _exchange(painter, QPointF(x, rect.top() + 1.5), draw.pen(ink, 1.6))


def with_note(reading: Reading) -> str:
    """A reading's value with its note: `2116 = 46²`, `1663 prime`."""
    if not reading.note:
        return reading.value
    return f"{reading.value}{' = ' if reading.note[0].isdigit() else ' '}{reading.note}"


def _aim(reading: Reading) -> str:
    """The target, unless the value says the same."""
    return "" if reading.target.lstrip("×") == reading.value else reading.target


def _exchange(painter: QPainter, at: QPointF, pen: QPen) -> None:
    """A two-headed arrow, for a value that is out of order."""
    lines = [QLineF(at - QPointF(13, 0), at + QPointF(13, 0))]
    for side in (-1, 1):
        tip = at + QPointF(13 * side, 0)
        lines += [QLineF(tip, tip + QPointF(-4 * side, rise)) for rise in (-3, 3)]
    shapes.stroke(painter, lines, pen)


def _width(reading: Reading) -> float:
    digits = 3 if reading.measure in ("sum", "pips") else len(reading.group.cells)
    return 12 + _DIGIT * min(15, max(digits, len(reading.target)))


def _title(board: Board, reading: Reading) -> str:
    name, kind, cells = reading.group[:3]
    if kind not in ("board", "unused"):
        (top, left), (bottom, right) = cells[0], cells[-1]
        first, last = (top, bottom) if kind == "column" else (left, right)
        name += f", {'rows' if kind == 'column' else 'columns'} {first + 1} to {last + 1}"
    return capital(f"{reading.measure} of {name}")
