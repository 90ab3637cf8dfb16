"""What is written on and under the board: digits read, mistakes, pins, letters and overlays."""

from collections.abc import Iterable, Mapping
from itertools import product

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from solvers.core.checks import Verdict
from solvers.core.document import Cell
from solvers.core.results import Analysis
from solvers.core.words import listed
from solvers.strips import checker
from solvers.strips.digits import GLYPHS
from solvers.strips.model import BLACK, LENGTH, PITCH, Placement, Square, black_cells, letter
from workbench.painting import draw
from workbench.painting.draw import CELL
from workbench.painting.theme import Theme, faded, mixed
from workbench.strips.painting.scene import CHART_SQUARE, StripsFrame, StripsScene, StripsScreen
from workbench.strips.painting.strip import area_of, paint_laid

_LEGEND = "Solid line: a strip in every layout.  Dashed: in some.  Elsewhere: in none."


def paint(
    painter: QPainter,
    frame: StripsFrame,
    scene: StripsScene,
    laid: tuple[Placement, ...],
    theme: Theme,
) -> None:
    puzzle, show = frame.document.puzzle, frame.show
    laid = tuple(filter(puzzle.holds, laid))
    covered = {cell for each in laid for cell in each.cells}
    colours = checker.colours_of(puzzle, frame.document.arrangement)
    colours = {cell: colour for cell, colour in colours.items() if cell in covered}
    wanted = frame.screen_as(StripsScreen).recolour
    recolour = [cell for cell in wanted if cell in covered]
    differing = [each for each in laid if not set(each.cells).isdisjoint(recolour)]
    if show.highlights:
        outlined = (*differing, *frame.changed.intersection(laid))
        _paint_differences(painter, outlined, {cell: colours[cell] for cell in recolour}, theme)
        _paint_faintly(painter, frame, (*frame.offered, *frame.supposed), 0.6, theme)
        _paint_lit(painter, frame.lit, frame.clash, theme)
    if overlay := _overlay_of(frame):
        unlaid = (each for each in overlay.always if covered.isdisjoint(each.cells))
        _paint_faintly(painter, frame, unlaid, 0.45, theme)
        _paint_overlay(painter, overlay, theme)
    if show.mistakes and not wanted:
        for culprit in {cell for check in frame.checks for cell in check.culprits} & covered:
            centre = draw.cell_rect(culprit).center()
            draw.disc(painter, centre, 12.5, theme.ivory)
            draw.verdict(painter, centre, 11, Verdict.BROKEN, theme)
    for each in laid if show.labels else differing:
        first = min(each.cells, key=lambda cell: (cell in recolour, cell))
        ink, size = theme.ivory if colours[first] == BLACK else theme.pip, scene.letter_size
        at = draw.cell_rect(first).topLeft() + QPointF(8, 7 + size / 2)
        draw.text(painter, at, letter(each.strip), size, ink, bold=True, align=draw.LEFT)
    if not show.shades_givens(theme):
        _paint_pins(painter, set(puzzle.pins).intersection(laid), theme)
    if show.values and not show.figure:
        for reading in checker.readings(puzzle, colours):
            _paint_reading(painter, reading, scene, show.mistakes, theme)
        _paint_last_line(painter, frame, scene, len(laid), theme)
    elif scene.has_chart:
        _paint_chart(painter, scene, theme, bold=True)


def _overlay_of(frame: StripsFrame) -> Analysis[Placement] | None:
    return frame.analysis if frame.show.highlights and frame.show.answers else None


def _paint_differences(
    painter: QPainter, strips: Iterable[Placement], wrong: Mapping[Square, str], theme: Theme
) -> None:
    """Outlines the strips, and shows on each wrong square the colour that it should have."""
    for each in strips:
        rect = draw.cell_rect(*each.cells, inset=2)
        draw.rounded(painter, rect, 7, outline=draw.pen(theme.highlight, 3.5))
    for cell, colour in wrong.items():
        wanted = theme.ivory if colour == BLACK else theme.pip
        rect = draw.cell_rect(cell, inset=17)
        draw.rounded(painter, rect, 4, wanted, draw.pen(theme.highlight, 3))


def _paint_faintly(
    painter: QPainter, frame: StripsFrame, strips: Iterable[Placement], opacity: float, theme: Theme
) -> None:
    with draw.saved(painter):
        painter.setOpacity(opacity)
        for each in strips:
            squares = frame.document.puzzle.strips[each.strip]
            paint_laid(painter, squares, draw.pose_on(each.cells), theme)


def _paint_pins(painter: QPainter, pins: Iterable[Placement], theme: Theme) -> None:
    for each in pins:
        rect = draw.cell_rect(max(each.cells))
        with draw.posed(painter, draw.Pose(rect.right() - 14, rect.bottom() - 14, 0, 1.25)):
            draw.pin(painter, QPointF(), theme)


def _paint_last_line(
    painter: QPainter, frame: StripsFrame, scene: StripsScene, laid: int, theme: Theme
) -> None:
    """Paints the overlay's legend, or a remark on a full board, or else the shapes of digits."""
    puzzle, overlay = frame.document.puzzle, _overlay_of(frame)
    screen = frame.screen_as(StripsScreen)
    if overlay and overlay.complete and (overlay.always or overlay.sometimes):
        _paint_remark(painter, _LEGEND, scene, theme.muted)
    elif frame.show.slide and (screen.recolour or laid < puzzle.width):
        if scene.has_chart:  # A slide explains the small squares in its own words.
            _paint_chart(painter, scene, theme, bold=True)
    elif screen.remark:
        _paint_remark(painter, screen.remark, scene, theme.holds if screen.success else theme.ink)
    elif scene.has_chart and laid < puzzle.width:
        _paint_chart(painter, scene, theme, bold=False)


def _paint_reading(
    painter: QPainter,
    reading: checker.DigitReading,
    scene: StripsScene,
    mistakes: bool,
    theme: Theme,
) -> None:
    """Writes a finished digit in bold, and an unfinished one as the few it could still become."""
    at = QPointF(draw.cell_rect(*reading.cells).center().x(), scene.digits_line)
    size = round(24 * scene.text_scale)
    if reading.digit:
        draw.text(painter, at, reading.digit, size, theme.ink, bold=True)
    elif reading.spoilers and mistakes:
        draw.text(painter, at, "no digit", round(size * 0.62), theme.broken, most=3 * CELL)
    elif 0 < len(reading.candidates) <= 3:
        words = listed(reading.candidates, "or") + "?"
        draw.text(painter, at, words, round(size * 0.7), theme.muted, most=3 * CELL)
    else:
        draw.text(painter, at, "?", round(size * 0.7), theme.muted)


def _paint_remark(painter: QPainter, words: str, scene: StripsScene, colour: QColor) -> None:
    size = round(16 * scene.text_scale)
    most = scene.bounds.width() - 10
    draw.text(painter, scene.remark_at, words, size, colour, bold=True, most=most)


def _paint_chart(painter: QPainter, scene: StripsScene, theme: Theme, bold: bool) -> None:
    """Paints how the ten digits look, without which a worksheet could not be solved."""
    scale = CHART_SQUARE * scene.chart_scale / CELL
    # A bold chart has the strips' own colours, in which black and white cannot be mistaken.
    white, black = (theme.ivory, theme.pip) if bold else (theme.tray, theme.muted)
    squares = draw.pen(mixed(white, black, 0.5) if bold else faded(theme.paper, 0.55), CELL / 14)
    pitch = (PITCH + 1.5) * CELL
    with draw.posed(painter, draw.Pose(scene.remark_at.x(), scene.remark_at.y(), 0, scale)):
        painter.translate(-(len(GLYPHS) - 1) * pitch / 2 - 1.5 * CELL, -LENGTH * CELL / 2)
        if bold and theme.is_dark:  # Black digits need a light ground.
            last = QPointF((len(GLYPHS) - 1) * pitch + (PITCH - 1) * CELL, LENGTH * CELL)
            draw.rounded(painter, draw.grown(QRectF(QPointF(), last), CELL * 0.7), CELL, white)
        for glyph in GLYPHS.values():
            whole = draw.cell_rect((0, 0), (LENGTH - 1, PITCH - 2), inset=-CELL / 3)
            draw.rounded(painter, whole, CELL / 2, white)
            painter.fillPath(area_of(black_cells(glyph)), black)
            for cell in product(range(LENGTH), range(PITCH - 1)):
                draw.rounded(painter, draw.cell_rect(cell), 0, outline=squares)
            painter.translate(pitch, 0)


def _paint_lit(painter: QPainter, cells: tuple[Cell, ...], clash: bool, theme: Theme) -> None:
    if cells:  # a PDF would draw an empty path as a dot
        colour = theme.broken if clash else theme.highlight
        painter.setBrush(faded(colour, 0.16))
        painter.setPen(draw.pen(colour, 3))
        painter.drawPath(area_of(set(cells)))
        if clash:
            draw.verdict(painter, draw.cell_rect(min(cells)).topLeft(), 9, Verdict.BROKEN, theme)


def _paint_overlay(painter: QPainter, analysis: Analysis[Placement], theme: Theme) -> None:
    """Paints a line along each place. Flat ones that could overlap are at different heights."""
    for placements, colour, dashed in (
        (analysis.sometimes, theme.highlight, True),
        (analysis.always, theme.holds, False),
    ):
        for each in sorted(placements, key=lambda each: (each.column, each.row, each.upright)):
            start, end = (
                draw.cell_rect(cell).center() for cell in (min(each.cells), max(each.cells))
            )
            line = QLineF(start, end)
            if dashed and not each.upright:
                line.translate(0, 9 * (each.column % 5 - 2))
            painter.setPen(draw.pen(faded(theme.ivory, 0.75), 6.5))
            painter.drawLine(line)
            painter.setPen(draw.pen(colour, 3.5, dashed))
            painter.drawLine(line)
            for point in (line.p1(), line.p2()):
                fill = theme.ivory if dashed else colour
                draw.disc(painter, point, 5, fill, draw.pen(colour, 2.5))
