"""The board and the tray, for the screen and for every export."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import product

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from solvers.core.document import Cell
from solvers.core.words import counted
from solvers.strips.checker import colours_of
from solvers.strips.digits import rows_of
from solvers.strips.model import BLACK, LENGTH, Picture, Placement, Rows, black_cells, letter
from workbench.painting import annotations, draw
from workbench.painting.theme import LIGHT, Theme, mixed
from workbench.strips.painting import markings
from workbench.strips.painting.scene import StripsFrame, StripsScene, surface_of
from workbench.strips.painting.strip import INSET, RADIUS, area_of, paint_laid


def paint(painter: QPainter, frame: StripsFrame, theme: Theme) -> None:
    document, scene = frame.document, StripsScene(frame)
    puzzle = document.puzzle
    lifted = frame.lifted.key if frame.lifted else None
    laid = tuple(each for each in puzzle.pins + document.arrangement if each.strip != lifted)
    if len(laid) == puzzle.width and theme.is_dark and not frame.designing:
        # Black digits need a light ground, or the eye reads the white squares instead.
        theme_of_board = replace(theme, board=LIGHT.board, slot=LIGHT.slot, shadow=LIGHT.shadow)
        draw.rounded(painter, scene.board, 14, theme.ivory)
    else:
        theme_of_board = theme
    if not frame.show.figure and theme_of_board is theme:
        rim = draw.pen(theme.edge, 1.5) if theme.saves_ink else None
        draw.rounded(painter, scene.board, 12, theme.board, rim)
    if frame.show.labels:
        draw.board_labels(painter, LENGTH, puzzle.width, theme, frame.show)
    if frame.designing and isinstance(puzzle.goal, Picture):
        _paint_picture(painter, puzzle.goal.rows, theme)
    else:
        _paint_slots(painter, frame, theme_of_board)
        if document.annotations:
            annotations.paint(painter, frame, surface_of(frame), theme_of_board, "under")
        _paint_laid(painter, frame, laid, theme_of_board)
        markings.paint(painter, frame, scene, laid, theme)
    if document.annotations:
        annotations.paint(painter, frame, surface_of(frame), theme, "over")
    away = {each.strip for each in (*laid, *(flight.placement for flight in frame.flights))}
    if scene.has_tray and frame.show.figure:
        _paint_loose(painter, frame, scene, away, theme)
    elif scene.has_tray:
        _paint_tray(painter, frame, scene, set() if frame.designing else away | {lifted}, theme)
    if frame.flights and not frame.flights_apart:
        paint_flights(painter, frame, theme)


def paint_flights(painter: QPainter, frame: StripsFrame, theme: Theme) -> None:
    puzzle, scene = frame.document.puzzle, StripsScene(frame)
    for flight in frame.flights:
        strip, goal = flight.placement.strip, draw.pose_on(flight.placement.cells)
        with draw.saved(painter):
            start = scene.slot(strip)
            if not frame.show.tray:
                start = draw.Pose(goal.x, goal.y, goal.angle, 0.6)
                painter.setOpacity(flight.progress)
            pose = start.towards(goal, flight.progress, swell=0.06 if frame.show.tray else 0.0)
            lift = 24 * flight.progress * (1 - flight.progress)
            paint_laid(painter, puzzle.strips[strip], pose, theme, lift)


def _paint_picture(painter: QPainter, rows: Rows, theme: Theme) -> None:
    black = black_cells(rows)
    for cell in product(range(LENGTH), range(len(rows[0]))):
        colour = theme.pip if cell in black else theme.ivory
        draw.rounded(painter, draw.cell_rect(cell, inset=1), 3, colour)


def _paint_slots(painter: QPainter, frame: StripsFrame, theme: Theme) -> None:
    """Paints the empty cells, darker where the goal's picture or the guide is black."""
    puzzle, guide = frame.document.puzzle, frame.document.marks.guide
    if isinstance(puzzle.goal, Picture) and frame.show.goal:
        black, share = black_cells(puzzle.goal.rows), 0.36
    else:
        black, share = black_cells(rows_of(guide) if guide else ()), 0.2
    dark_board = theme.slot.lightnessF() < 0.5
    shade = mixed(theme.slot, theme.pip, share + 0.25 if dark_board else share)
    plain = mixed(theme.slot, theme.ivory, 0.22) if black and dark_board else theme.slot
    if frame.show.figure:
        _paint_squared(painter, frame, black, shade, theme)
        return
    outline = draw.pen(theme.line) if theme.saves_ink else None
    for cell in product(range(LENGTH), range(puzzle.width)):
        rect = draw.cell_rect(cell, inset=INSET + 1)
        draw.rounded(painter, rect, RADIUS, shade if cell in black else plain, outline)


def _paint_squared(
    painter: QPainter, frame: StripsFrame, black: Iterable[Cell], shade: QColor, theme: Theme
) -> None:
    """Paints the board as in a book: squared paper in a border. A full board needs neither."""
    puzzle = frame.document.puzzle
    covered = {cell for each in puzzle.pins + frame.document.arrangement for cell in each.cells}
    free = [cell for cell in product(range(LENGTH), range(puzzle.width)) if cell not in covered]
    painter.fillPath(area_of(cell for cell in black if cell not in covered), shade)
    for cell in free:
        draw.rounded(painter, draw.cell_rect(cell), 0, outline=draw.pen(theme.line))
    if free or frame.document.marks.hide_seams:
        draw.rounded(
            painter, draw.grown(StripsScene(frame).cells, 1), 0, outline=draw.pen(theme.ink, 2)
        )


def _paint_laid(
    painter: QPainter, frame: StripsFrame, laid: tuple[Placement, ...], theme: Theme
) -> None:
    document = frame.document
    puzzle = document.puzzle
    laid = tuple(filter(puzzle.holds, laid))
    if document.marks.hide_seams:
        colours = colours_of(puzzle, document.arrangement)
        cells = [cell for each in laid for cell in each.cells]
        if len(laid) == puzzle.width and theme.has_shadows:
            draw.rounded(painter, StripsScene(frame).board, 12, theme.ivory)
        painter.fillPath(area_of(cells), theme.ivory)
        painter.fillPath(area_of(cell for cell in cells if colours[cell] == BLACK), theme.pip)
        return
    # The board's own colour goes under each strip, so that a guide does not show in the seams.
    if not frame.show.figure:
        painter.fillPath(area_of(cell for each in laid for cell in each.cells), theme.board)
    if not frame.show.figure and len(laid) == puzzle.width:  # No seam may cut a digit.
        colours = colours_of(puzzle, document.arrangement)
        painter.fillPath(area_of(cell for cell in colours if colours[cell] == BLACK), theme.pip)
    shading = frame.show.shades_givens(theme) and len(puzzle.pins) < puzzle.width
    if frame.show.figure and len(laid) == puzzle.width:
        _paint_flush(painter, frame, laid, shading, theme)
        return
    for each in laid:
        colours_used = theme.shaded if shading and each in puzzle.pins else theme
        paint_laid(painter, puzzle.strips[each.strip], draw.pose_on(each.cells), colours_used)


def _paint_flush(
    painter: QPainter, frame: StripsFrame, laid: tuple[Placement, ...], shading: bool, theme: Theme
) -> None:
    """Paints a full board with no gaps, and its seams as fine lines, so that the digits read."""
    puzzle = frame.document.puzzle
    colours, cells = colours_of(puzzle, frame.document.arrangement), StripsScene(frame).cells
    painter.fillRect(cells, theme.ivory)
    if shading:
        painter.fillPath(area_of(cell for pin in puzzle.pins for cell in pin.cells), theme.given)
    painter.fillPath(area_of(cell for cell in colours if colours[cell] == BLACK), theme.pip)
    seam = draw.pen(mixed(theme.ivory, theme.pip, 0.5), 1.3)
    for each in laid:
        draw.rounded(painter, draw.cell_rect(*each.cells), 0, outline=seam)
    draw.rounded(painter, cells, 0, outline=draw.pen(theme.ink, 1.6))


def _paint_loose(
    painter: QPainter, frame: StripsFrame, scene: StripsScene, away: set[int], theme: Theme
) -> None:
    """Paints a figure's tray: the strips and nothing else."""
    for index, strip in enumerate(frame.document.puzzle.strips):
        if index not in away:
            paint_laid(painter, strip, scene.slot(index), theme)
            if frame.show.labels:
                at = scene.handle(index).center()
                draw.text(painter, at, letter(index), scene.letter_size, theme.muted, bold=True)


def _paint_tray(
    painter: QPainter, frame: StripsFrame, scene: StripsScene, away: set[object], theme: Theme
) -> None:
    strips = frame.document.puzzle.strips
    with draw.posed(painter, draw.Pose(0, 0, 0, scene.text_scale)):  # It scales the caption.
        shrunk = QRectF(
            scene.tray.topLeft() / scene.text_scale, scene.tray.size() / scene.text_scale
        )
        draw.tray(painter, shrunk, _caption(frame), theme)
    dashes = draw.pen(mixed(theme.tray, theme.muted, 0.4), 1.2, dashed=True)
    size = scene.letter_size
    for index, strip in enumerate(strips):
        if index in away:
            draw.rounded(painter, draw.grown(scene.slot_rect(index), -2), 5, outline=dashes)
        else:
            paint_laid(painter, strip, scene.slot(index), theme)
        if any(each.strip == index for each in (*frame.offered, *frame.supposed)):
            ring = draw.grown(scene.slot_rect(index), 1)
            draw.rounded(painter, ring, 7, outline=draw.pen(theme.highlight, 3))
        handle = scene.handle(index)
        if frame.designing:
            draw.rounded(painter, draw.grown(handle, -1), 6, theme.panel, draw.pen(theme.line))
        if frame.designing or frame.show.labels:
            colour = theme.ink if frame.designing else theme.muted
            draw.text(painter, handle.center(), letter(index), size, colour, bold=True)
    if scene.can_add:
        _paint_add(painter, draw.grown(scene.slot_rect(len(strips)), -2), theme)


def _paint_add(painter: QPainter, rect: QRectF, theme: Theme) -> None:
    draw.rounded(painter, rect, 5, outline=draw.pen(theme.muted, 1.2, dashed=True))
    painter.setPen(draw.pen(theme.accent, 3))
    for arm in (QPointF(9, 0), QPointF(0, 9)):
        painter.drawLine(rect.center() - arm, rect.center() + arm)


def _caption(frame: StripsFrame) -> str:
    document = frame.document
    count = len(document.puzzle.strips)
    if not count:
        return f"NO STRIPS  ·  {'click + to add one' if frame.designing else 'add some in Design'}"
    if frame.designing:
        return f"{counted(count, 'STRIP', 'STRIPS')}  ·  click or sweep to paint"
    if not frame.on_screen and not frame.goal and not document.arrangement:
        return "THE STRIPS"
    left = count - len(document.puzzle.pins) - len(document.arrangement)
    return f"TRAY  ·  {f'{left} left' if left else 'empty'}"
