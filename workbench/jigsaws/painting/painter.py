"""What a jigsaw paints in each layer of the board."""

import math
from dataclasses import replace
from functools import cached_property

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from solvers.board.edits import places_of
from solvers.board.geometry import inner_edges
from solvers.core.words import counted
from solvers.jigsaws.model import PLAIN, WAYS
from solvers.rules.groups import Cell
from workbench.board.painting import highlights, holes, regions
from workbench.board.painting.painter import BoardPainter
from workbench.jigsaws.painting.body import brush_for
from workbench.jigsaws.painting.scene import JigsawFrame, JigsawScene, JigsawScreen, pose_of
from workbench.jigsaws.painting.tray import JigsawTray, left_over
from workbench.painting import draw, shapes
from workbench.painting.theme import LIGHT, Theme, faded, mixed


class JigsawPainter(BoardPainter):
    scene: JigsawScene
    frame: JigsawFrame

    def __init__(self, painter: QPainter, frame: JigsawFrame, theme: Theme) -> None:
        super().__init__(painter, JigsawScene(frame), theme)
        self.board, self.puzzle = self.scene.board, frame.document.puzzle
        self.brush = brush_for(frame, theme)
        lifted = frame.lifted.placement if frame.lifted else None
        laid = self.puzzle.pins if frame.designing else self.scene.laid
        self.resting = [each for each in laid if each != lifted]
        self.covered = {cell: each for each in self.resting for cell in each.cells}

    def ground(self) -> None:
        painter, brush, figure = self.painter, self.brush, self.show.figure
        cells, seen, theme = frozenset(self.board.cells), draw.visible(painter), self._ground_theme
        if not figure:
            painter.fillPath(shapes.outline(cells, -draw.RIM, 12), theme.board)
        dashes = draw.pen(faded(theme.muted, 0.35), 1, dashed=True)
        for place in places_of(self.puzzle):
            if place in self.covered or not seen.intersects(draw.cell_rect(place)):
                continue
            if place in cells:
                self._empty_cell(place, theme)
            elif self.frame.designing:
                draw.rounded(painter, draw.cell_rect(place, inset=6), 6, outline=dashes)
        if figure and len(self.covered) < len(cells):
            holes.hatch(painter, self.board, self.frame, theme)
        if figure and (len(self.covered) < len(cells) or brush.coloured):
            painter.strokePath(shapes.outline(cells, -0.5, 0), draw.pen(theme.ink, 2))

    def over_underlay(self) -> None:
        seen = draw.visible(self.painter)
        for cell in self.board.picture:
            if cell not in self.covered and seen.intersects(draw.cell_rect(cell)):
                self._empty_cell(cell, self._ground_theme)

    def pieces(self) -> None:
        seen, shading = draw.visible(self.painter), self.show.shades_givens(self.theme)
        for each in self.resting:
            if seen.intersects(draw.cell_rect(*each.cells)):
                with draw.posed(self.painter, pose_of(each)):
                    self.brush.piece(self.painter, each.look, shading and each in self.puzzle.pins)
        if self.covered and not self.theme.saves_ink:
            regions.borders(self.painter, self.scene.regions.values(), self.theme)

    def analysis(self) -> None:
        """Marks each side by whether one piece always, sometimes or never lies across it."""
        painter, theme, known = self.painter, self.theme, self.frame.analysis
        assert known is not None
        sometimes = sorted({edge for each in known.sometimes for edge in inner_edges(each.cells)})
        if known.complete:
            fixed = (*known.always, *self.puzzle.pins)
            joined = {edge for each in fixed for edge in inner_edges(each.cells)}.union(sometimes)
            never = [edge for edge in inner_edges(self.board.cells) if edge not in joined]
            shapes.stroke(painter, [shapes.border(e, 44) for e in never], draw.pen(theme.muted, 3))
        for each in known.always:
            outline = shapes.outline(frozenset(each.cells), 5, 6)
            if not theme.saves_ink:
                painter.fillPath(outline, faded(theme.holds, 0.12))
            painter.strokePath(outline, draw.pen(theme.holds, 2.6))
        highlights.sometimes(painter, list(map(shapes.middle, sometimes)), sometimes, theme)

    def changes(self) -> None:
        for each in self.frame.changed.intersection(self.resting):
            outline = shapes.outline(frozenset(each.cells), 6, 5)
            self.painter.strokePath(outline, draw.pen(self.theme.accent, 2, dashed=True))

    def sides(self) -> None:
        if self.frame.designing:
            cuts = [shapes.border(cut) for cut in self.frame.document.marks.cuts]
            shapes.stroke(self.painter, cuts, draw.pen(self.theme.ivory, 7))
            shapes.stroke(self.painter, cuts, draw.pen(LIGHT.pencil, 4))

    def offered(self) -> None:
        for each in (*self.frame.offered, *self.frame.supposed):
            with draw.posed(self.painter, pose_of(each)):
                self.painter.setOpacity(0.7)
                self.brush.piece(self.painter, each.look)
            outline = shapes.outline(frozenset(each.cells), 5, 6)
            self.painter.strokePath(outline, draw.pen(self.theme.highlight, 3.2, dashed=True))

    def pins(self) -> None:
        for pin in self.puzzle.pins:
            draw.pin(self.painter, draw.cell_rect(pin.cells[0], inset=11).topLeft(), self.theme)

    def tray(self) -> None:
        frame, tray = self.frame, self.scene.tray
        if tray is None:
            return
        away = (*self.scene.laid, *frame.supposed, *(flight.placement for flight in frame.flights))
        left = left_over(self.board, () if frame.designing else away)
        if not self.show.figure:
            tray.layout.paint_panel(self.painter, _caption(frame, sum(left)), self.theme, self.show)
        seen = draw.grown(draw.visible(self.painter), 42 * tray.type_scale)
        for index, place in tray.places.items():
            if seen.intersects(tray.layout.slot(place)):
                self._tray_piece(tray, index, left[index])
                self._tray_caption(tray, index, left[index])

    def flights(self) -> None:
        painter, board, tray = self.painter, self.board, self.scene.tray
        self.brush.turning = True
        left = left_over(board, self.scene.laid) if self.frame.flights else []
        for flight in self.frame.flights:
            look, goal = flight.placement.look, pose_of(flight.placement)
            kind = board.kind_of(look)
            index = next((each for each in kind.pieces if left[each]), -1) if kind else -1
            with draw.saved(painter):
                if tray and index in tray.places and (listed := board.looks[index]):
                    left[index] -= 1
                    turns, flipped = next(w for w in WAYS["flip"] if listed.turned(*w) == look)
                    goal, look = replace(goal, angle=90 * turns, flipped=flipped), listed
                    pose = tray.pose(index).towards(goal, flight.progress, swell=0.08)
                else:
                    pose = replace(goal, scale=1.12).towards(goal, flight.progress)
                    painter.setOpacity(flight.progress)
                with draw.posed(painter, pose):
                    self.brush.piece(painter, look)

    @cached_property
    def _ground_theme(self) -> Theme:
        """Black squares need a light ground, or the eye reads the white ones instead."""
        if self.brush.coloured and self.theme.is_dark and not self.show.figure:
            return replace(self.theme, board=LIGHT.board, slot=LIGHT.slot, ink=LIGHT.ink)
        return self.theme

    def _empty_cell(self, cell: Cell, theme: Theme) -> None:
        """Paints an empty cell with its part of the picture: full in Design, otherwise faint."""
        designing, figure, brush = self.frame.designing, self.show.figure, self.brush
        square = self.board.picture.get(cell, PLAIN) if designing or self.show.goal else PLAIN
        rect, strength = draw.cell_rect(cell, inset=0 if figure else 2), 1 if designing else 0.34
        colour = theme.ivory if brush.coloured and square == "W" else brush.fill(square)
        fill = theme.slot if colour is None else mixed(theme.slot, colour, strength)
        ruled = draw.pen(theme.line) if figure or theme.saves_ink else None
        draw.rounded(self.painter, rect, 0 if figure else 6, fill, ruled)
        ink = theme.pip if colour is not None and designing else theme.ink
        brush.sign(self.painter, rect.center(), square, faded(ink, max(strength, 0.5)))

    def _tray_piece(self, tray: JigsawTray, index: int, copies: float) -> None:
        painter, theme, frame = self.painter, self.theme, self.frame
        look, pose = self.board.looks[index], tray.pose(index)
        in_hand = 1 if frame.lifted and frame.lifted.pose == pose else 0
        with draw.posed(painter, pose):
            if look and copies > in_hand:
                self.brush.piece(painter, look, loose=True)
            elif not self.show.figure:
                cells = look.cells if look else ((0, 0),)
                painter.translate(-draw.cell_rect(*cells).center())
                dashes = draw.pen(mixed(theme.tray, theme.muted, 0.45), 2, dashed=True)
                painter.strokePath(shapes.outline(frozenset(cells), 3, 6), dashes)
        offered = look and any(
            self.board.kind_of(look) is self.board.kind_of(p) for p in frame.offered
        )
        if offered or (frame.designing and index == frame.screen_as(JigsawScreen).drawn):
            ring = draw.pen(theme.highlight if offered else theme.accent, 2.5 * tray.type_scale)
            draw.rounded(
                painter, draw.grown(tray.layout.slot(tray.places[index]), 4), 6, None, ring
            )

    def _tray_caption(self, tray: JigsawTray, index: int, copies: float) -> None:
        look, words = self.board.looks[index], []
        # A plain piece has its name written on it.
        if not self.show.figure and (look is None or look.squares.strip(PLAIN)):
            words.append(self.board.names[index])
        if copies and self.puzzle.pieces[index].copies != 1:
            words.append("any number" if math.isinf(copies) else f"×{copies:,}")
        slot, size = (
            tray.layout.slot(tray.places[index]),
            round((22 if self.show.figure else self.show.sized(14)) * tray.type_scale),
        )
        at, most = QPointF(slot.center().x(), slot.bottom() + size * 0.95), slot.width() + size
        most = math.inf if self.show.figure else most
        draw.text(self.painter, at, " ".join(words), size, self.theme.muted, bold=True, most=most)


def _caption(frame: JigsawFrame, left: float) -> str:
    if not frame.document.puzzle.pieces:
        return "NO PIECES YET"
    if math.isinf(left) or not frame.on_screen:
        return "THE PIECES"
    if frame.designing:
        return counted(int(left), "PIECE", "PIECES")
    return f"TRAY  ·  {f'{left:,} left' if left else 'empty'}"
