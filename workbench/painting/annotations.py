"""Draws what the author has added, the same way for every family."""

import math
from collections.abc import Iterator
from typing import Literal, NamedTuple, TypeAlias

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPolygonF

from solvers.core.annotations import Annotation, Point
from solvers.core.checks import all_hold
from solvers.families import family_of
from solvers.keys import outdated_annotations
from workbench.painting import draw
from workbench.painting.frame import AnyFrame
from workbench.painting.surface import AnnotationSurface
from workbench.painting.theme import Theme, faded

_SIGN, _WORDS, _SMALL = 0.56, 0.3, 0.25  # type sizes, in cells
_STROKE = 0.045
_HEAD = 0.24
_ELSEWHERE = 0.4  # the opacity, while annotating, of what belongs to the other picture

Layer: TypeAlias = Literal["under", "over", "all"]


class Lettering(NamedTuple):
    rect: QRectF
    size: int
    bold: bool
    aside: bool  # in a cell's margin, on a ground of its own


def is_solution(frame: AnyFrame) -> bool:
    document = frame.document
    bare = not document.arrangement and family_of(document.kind).leaves_room(document.puzzle)
    return frame.show.answers and not bare and bool(frame.checks) and all_hold(frame.checks)


def shown(frame: AnyFrame) -> Iterator[Annotation]:
    if frame.document.annotations and frame.show.annotations:
        left_out = set() if frame.annotating else _of_another_picture(frame)
        yield from (each for each in frame.document.annotations if each not in left_out)


def _of_another_picture(frame: AnyFrame) -> set[Annotation]:
    """The annotations of the other picture and, in a solution, those of an earlier solution."""
    other = "puzzle" if is_solution(frame) else "solution"
    outdated = outdated_annotations(frame.document) if other == "puzzle" else ()
    return {each for each in frame.document.annotations if each.belongs == other}.union(outdated)


def bounds(frame: AnyFrame, surface: AnnotationSurface) -> QRectF:
    """The annotations' bounds. On screen and in a film hidden ones count, so nothing jumps."""
    every = frame.show.annotations and (frame.on_screen or frame.goal)
    whole = QRectF()
    for each in frame.document.annotations if every else shown(frame):
        if not (path := shape(each, surface)).isEmpty():
            whole |= draw.grown(path.boundingRect(), surface.unit * _STROKE * 2)
    return whole


def shape(annotation: Annotation, surface: AnnotationSurface) -> QPainterPath:
    """An annotation's shape in the scene; empty if it is out of sight."""
    path = QPainterPath()
    if annotation.kind in ("ring", "tint"):
        return surface.area(annotation.at)
    if annotation.kind == "text":
        if written := lettering(annotation, surface):
            path.addRect(written.rect)
    elif line := _line(annotation, surface):
        path.moveTo(line.p1())
        path.lineTo(line.p2())
        if annotation.kind == "arrow":
            path.addPolygon(_head(line, surface.unit))
    return path


def lettering(annotation: Annotation, surface: AnnotationSurface) -> Lettering | None:
    """Where and how a text is set. Words beside the board run away from it; others centre."""
    (place,), words = annotation.at, _plain(annotation.text)
    printed = annotation.belongs == "board"  # A cell's label is one size, and stays in its middle.
    at, margin = surface.centre(place), None if printed else surface.margin_of(place)
    if at is None:
        return None
    sign, align = len(words) == 1 and not printed, draw.CENTRE
    size = round(surface.unit * (_SMALL if margin else _SIGN if sign else _WORDS))
    if corners := surface.corners(place):  # a face seen aslant has less room
        size = min(size, round(corners.boundingRect().height() * _SIGN * 1.1))
    wide = draw.text_width(words, size, sign) + (size * 0.4 if margin else 0)
    if isinstance(place, Point) and wide > surface.unit and (place.right or place.x <= 0):
        align = draw.LEFT if place.right else draw.RIGHT
        if place.x % 1 == 0.5:
            at += QPointF((align - 0.5) * surface.unit * 0.7, 0)
    at, high = margin or at, size * 1.2
    rect = QRectF(at.x() - wide * align, at.y() - high / 2, wide, high)
    return Lettering(rect, size, sign, margin is not None)


def paint(
    painter: QPainter,
    frame: AnyFrame,
    surface: AnnotationSurface,
    theme: Theme,
    layer: Layer = "all",
) -> None:
    """Paints those that lie under the pieces, those over them, or all where pieces hide none."""
    faint = _of_another_picture(frame) if frame.annotating else set()
    under = layer == "under"
    wanted = (each for each in shown(frame) if layer == "all" or under == (each.belongs == "board"))
    for each in sorted(wanted, key=lambda each: (each.kind != "tint", each.kind == "text")):
        with draw.saved(painter):
            if each in faint:
                painter.setOpacity(painter.opacity() * _ELSEWHERE)
            paint_one(painter, each, surface, theme)


def paint_one(
    painter: QPainter, annotation: Annotation, surface: AnnotationSurface, theme: Theme
) -> None:
    if annotation.kind == "text":
        if written := lettering(annotation, surface):
            ink = surface.ink(annotation.at[0], theme)
            if written.aside and written.bold:  # a sign, which must be seen to mean one cell
                cell = _rounded(surface.area(annotation.at), surface.unit * 0.14)
                painter.strokePath(cell, draw.pen(theme.pencil, surface.unit * _STROKE * 0.7))
                # A disc in black would pass for a pip.
                fill, ink = (
                    (theme.paper, theme.ink) if theme.saves_ink else (theme.pencil, theme.paper)
                )
                edge = draw.pen(theme.pencil, 0.8)
                draw.disc(painter, written.rect.center(), written.size * 0.62, fill, edge)
            elif written.aside:
                draw.rounded(painter, written.rect, 4, theme.paper, draw.pen(theme.ink, 0.8))
                ink = theme.ink
            at, words = written.rect.center(), _plain(annotation.text)
            draw.text(painter, at, words, written.size, ink, bold=written.bold)
        return
    if (path := shape(annotation, surface)).isEmpty():
        return
    if annotation.kind == "tint":
        painter.fillPath(path, theme.tint)
        return
    width = surface.unit * _STROKE
    if annotation.kind == "ring":
        path, width = _rounded(path, surface.unit * 0.22), width * 1.25
    if surface.has_black or theme.is_dark:  # A halo shows on light and dark.
        painter.strokePath(path, draw.pen(faded(theme.paper, 0.9), width * 2.3))
    ink = theme.ink if annotation.kind == "line" else theme.pencil
    painter.strokePath(path, draw.pen(ink, width))
    if annotation.kind == "arrow":
        painter.fillPath(path, ink)


def _plain(text: str) -> str:
    """The text on one line, whatever white space a file gave it."""
    return " ".join(text.split())


def _line(annotation: Annotation, surface: AnnotationSurface) -> QLineF | None:
    """A line or arrow's course. An end stops short of a cell's middle if that shows anything."""
    start, end = map(surface.centre, annotation.at)
    if start is None or end is None or start == end:
        return None
    line = QLineF(start, end)
    step = min(surface.unit * 0.42 / line.length(), 0.3)
    first, last = (0 if surface.margin_of(each) is None else step for each in annotation.at)
    return QLineF(line.pointAt(first), line.pointAt(1 - last))


def _head(line: QLineF, unit: float) -> QPolygonF:
    back = (line.p1() - line.p2()) * (min(unit * _HEAD, line.length()) / line.length())
    aside = QPointF(back.y(), -back.x()) * 0.36
    return QPolygonF([line.p2(), line.p2() + back + aside, line.p2() + back - aside, line.p2()])


def _rounded(outline: QPainterPath, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for polygon in outline.toSubpathPolygons():
        corners = polygon.toList()[:-1]
        for index, corner in enumerate(corners):
            before, after = (
                _towards(corner, corners[(index + step) % len(corners)], radius) for step in (-1, 1)
            )
            (path.lineTo if index else path.moveTo)(before)
            path.quadTo(corner, after)
        path.closeSubpath()
    return path


def _towards(start: QPointF, end: QPointF, most: float) -> QPointF:
    way = end - start
    return start + way * min(0.5, most / max(math.hypot(way.x(), way.y()), 1e-9))
