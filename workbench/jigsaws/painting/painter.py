"""Paints one frame, layer by layer from the board up."""

import math
from dataclasses import replace
from itertools import product

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from solvers.core.results import Analysis
from solvers.core.words import counted
from solvers.jigsaws.model import PLAIN, WAYS, Placement
from solvers.rules.groups import Cell, Edge, neighbours
from workbench.board.painting import highlights, regions
from workbench.board.painting.scene import paint_writing
from workbench.jigsaws.painting.body import Brush
from workbench.jigsaws.painting.scene import JigsawFrame, JigsawScene, JigsawScreen, pose_of
from workbench.jigsaws.painting.tray import Tray, left_over
from workbench.painting import annotations, draw, shapes
from workbench.painting.theme import LIGHT, Theme, faded, mixed


def paint(painter: QPainter, frame: JigsawFrame, theme: Theme) -> None:
    scene, document, show = JigsawScene(frame), frame.document, frame.show
    puzzle, lifted = document.puzzle, frame.lifted.placement if frame.lifted else None
    brush = Brush(document, theme, named=show.labels or not show.figure or theme.saves_ink)
    resting = [each for each in (puzzle.pins if frame.designing else scene.laid) if each != lifted]
    covered = {cell: each for each in resting for cell in each.cells}
    seen, screen = draw.visible(painter), frame.screen_as(JigsawScreen)
    _ground(painter, scene, brush, covered)
    regions.under_pieces(painter, scene.regions.values(), theme, show.figure, False)
    for each in (each for each in resting if seen.intersects(draw.cell_rect(*each.cells))):
        with draw.posed(painter, pose_of(each)):
            brush.piece(painter, each.look, show.shades_givens(theme) and each in puzzle.pins)
    regions.borders(painter, scene.regions.values() if covered else (), theme)
    regions.over_pieces(painter, scene.regions.values(), covered, theme)
    if drawn := scene.plan.regions.get(screen.region or screen.pointed):
        regions.selection(painter, drawn, theme)
    if frame.designing:
        cuts = [shapes.border(cut) for cut in document.marks.cuts]
        shapes.stroke(painter, cuts, draw.pen(theme.ivory, 7))
        shapes.stroke(painter, cuts, draw.pen(LIGHT.pencil, 4))
    if show.highlights:
        _highlights(painter, scene, brush, resting)
    culprits = frozenset((c[0], c[1]) for check in frame.checks for c in check.culprits)
    if show.mistakes and culprits and not frame.designing:
        highlights.culprits(painter, culprits, set(), theme)
    for pin in () if show.shades_givens(theme) else puzzle.pins:
        draw.pin(painter, draw.cell_rect(pin.cells[0], inset=11).topLeft(), theme)
    if document.annotations:
        annotations.paint(painter, frame, scene.surface, theme)
    paint_writing(painter, scene, theme)
    if show.labels:
        draw.board_labels(painter, puzzle.rows, puzzle.columns, theme)
        highlights.lit_labels(painter, frame.lit if show.highlights else (), theme)
    if scene.tray:
        _tray(painter, scene, scene.tray, brush)
    _flights(painter, scene, brush)


def _ground(
    painter: QPainter, scene: JigsawScene, brush: Brush, covered: dict[Cell, Placement]
) -> None:
    frame, board, theme = scene.frame, scene.board, brush.theme
    cells, figure, seen = frozenset(board.cells), frame.show.figure, draw.visible(painter)
    if brush.coloured and theme.is_dark and not figure:
        # Black squares need a light ground, or the eye reads the white ones instead.
        theme = replace(theme, board=LIGHT.board, slot=LIGHT.slot, ink=LIGHT.ink)
    if not figure:
        painter.fillPath(shapes.outline(cells, -draw.RIM, 12), theme.board)
    picture = board.picture if frame.designing or frame.show.goal else {}
    strength = 1 if frame.designing else 0.34
    dashes = draw.pen(faded(theme.muted, 0.35), 1, dashed=True)
    for cell in product(range(board.rows), range(board.columns)):
        rect, square = draw.cell_rect(cell, inset=0 if figure else 2), picture.get(cell, PLAIN)
        if cell in covered or not seen.intersects(rect):
            continue
        if cell not in cells:
            if frame.designing:
                draw.rounded(painter, draw.grown(rect, -4), 6, outline=dashes)
            continue
        colour = brush.fill(square)
        colour = theme.ivory if colour is None and brush.coloured and square == "W" else colour
        fill = theme.slot if colour is None else mixed(theme.slot, colour, strength)
        ruled = draw.pen(theme.line) if figure or theme.saves_ink else None
        draw.rounded(painter, rect, 0 if figure else 6, fill, ruled)
        ink = theme.pip if colour is not None and frame.designing else theme.ink
        brush.sign(painter, rect.center(), square, faded(ink, max(strength, 0.5)))
    if figure and (len(covered) < len(cells) or brush.coloured):
        painter.strokePath(shapes.outline(cells, -0.5, 0), draw.pen(theme.ink, 2))


def _highlights(
    painter: QPainter, scene: JigsawScene, brush: Brush, resting: list[Placement]
) -> None:
    frame, theme = scene.frame, brush.theme
    if frame.analysis and scene.analysed:
        _analysis(painter, scene, frame.analysis, theme)
    for each in frame.changed.intersection(resting) if frame.show.answers else ():
        outline = shapes.outline(frozenset(each.cells), 6, 5)
        painter.strokePath(outline, draw.pen(theme.accent, 2, dashed=True))
    for each in frame.offered:
        with draw.posed(painter, pose_of(each)):
            painter.setOpacity(0.7)
            brush.piece(painter, each.look)
        outline = shapes.outline(frozenset(each.cells), 5, 6)
        painter.strokePath(outline, draw.pen(theme.highlight, 3.2, dashed=True))
    if frame.lit:
        highlights.lit(painter, frozenset((cell[0], cell[1]) for cell in frame.lit), theme)


def _analysis(
    painter: QPainter, scene: JigsawScene, known: Analysis[Placement], theme: Theme
) -> None:
    """Of each side between two cells: whether one piece covers both always, sometimes or never."""
    sometimes = sorted({edge for each in known.sometimes for edge in _inner_sides(each.cells)})
    if known.complete:
        fixed = (*known.always, *scene.board.puzzle.pins)
        joined = {edge for each in fixed for edge in _inner_sides(each.cells)}.union(sometimes)
        never = [shapes.border(e, 44) for e in _inner_sides(scene.board.cells) if e not in joined]
        shapes.stroke(painter, never, draw.pen(theme.muted, 3))
    for each in known.always:
        outline = shapes.outline(frozenset(each.cells), 5, 6)
        if not theme.saves_ink:
            painter.fillPath(outline, faded(theme.holds, 0.12))
        painter.strokePath(outline, draw.pen(theme.holds, 2.6))
    highlights.sometimes(painter, list(map(shapes.middle, sometimes)), sometimes, theme)
    highlights.legend(painter, scene.legend_at, known.complete, theme)


def _inner_sides(cells: tuple[Cell, ...]) -> list[Edge]:
    inside = set(cells)
    return [(cell, other) for cell in cells for other in neighbours(cell)[:2] if other in inside]


def _tray(painter: QPainter, scene: JigsawScene, tray: Tray, brush: Brush) -> None:
    frame, board, theme = scene.frame, scene.board, brush.theme
    away = (*scene.laid, *(flight.placement for flight in frame.flights))
    left = left_over(board, () if frame.designing else away)
    if not frame.show.figure:
        with draw.posed(painter, draw.Pose(0, 0, 0, tray.type_scale)):
            rect = QRectF(tray.rect.topLeft() / tray.type_scale, tray.rect.size() / tray.type_scale)
            draw.tray(painter, rect, _caption(frame, sum(left)), theme)
    seen, size = draw.visible(painter), round(14 * tray.type_scale)
    for index, slot in tray.slots.items():
        look, pose, copies = board.looks[index], tray.pose(index), left[index]
        if not seen.intersects(draw.grown(slot, 3 * size)):
            continue
        if look and copies > (frame.lifted is not None and frame.lifted.pose == pose):
            with draw.posed(painter, pose):
                brush.piece(painter, look)
        elif not frame.show.figure:
            cells = look.cells if look else ((0, 0),)
            with draw.posed(painter, pose):
                painter.translate(-draw.cell_rect(*cells).center())
                dashes = draw.pen(mixed(theme.tray, theme.muted, 0.45), 2, dashed=True)
                painter.strokePath(shapes.outline(frozenset(cells), 3, 6), dashes)
        several = board.puzzle.pieces[index].copies != 1 and copies
        words = ("any number" if math.isinf(copies) else f"×{copies:,}") if several else ""
        plain = look is not None and not look.squares.strip(PLAIN)
        name = board.names[index] * (not plain and not frame.show.figure)
        words = " ".join(filter(None, (name, words)))
        most = slot.width() + size * 1.6
        draw.text(painter, tray.caption_at(index), words, size, theme.muted, bold=True, most=most)
        if frame.designing and index == frame.screen_as(JigsawScreen).drawn:
            ring = draw.pen(theme.accent, 2.5 * tray.type_scale)
            draw.rounded(painter, draw.grown(slot, 4), 6, outline=ring)


def _caption(frame: JigsawFrame, left: float) -> str:
    if not frame.document.puzzle.pieces:
        return "NO PIECES YET"
    if math.isinf(left) or not frame.on_screen:
        return "THE PIECES"
    if frame.designing:
        return counted(int(left), "PIECE", "PIECES")
    return f"TRAY  ·  {f'{left:,} left' if left else 'empty'}"


def _flights(painter: QPainter, scene: JigsawScene, brush: Brush) -> None:
    """From the tray, turning on the way; without one, they settle from just above their places."""
    board, tray, brush.turning = scene.board, scene.tray, True
    left = left_over(board, scene.laid) if scene.frame.flights else []
    for flight in scene.frame.flights:
        look, goal = flight.placement.look, pose_of(flight.placement)
        kind = board.kind_of(look)
        index = next((each for each in kind.pieces if left[each]), None) if kind else None
        with draw.saved(painter):
            if (
                tray
                and index in tray.slots
                and index is not None
                and (listed := board.looks[index])
            ):
                left[index] -= 1
                turns, flipped = next(way for way in WAYS["flip"] if listed.turned(*way) == look)
                goal, look = replace(goal, angle=90 * turns, flipped=flipped), listed
                pose = tray.pose(index).towards(goal, flight.progress, swell=0.08)
            else:
                pose = replace(goal, scale=1.12).towards(goal, flight.progress)
                painter.setOpacity(flight.progress)
            with draw.posed(painter, pose):
                brush.piece(painter, look)
