"""What dominoes paint in each layer of the board."""

from collections import Counter, defaultdict
from dataclasses import replace

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from solvers.dominoes.judging import answer_cells
from solvers.dominoes.layout import layout_of
from solvers.dominoes.pieces import Domino, Placement
from solvers.rules.groups import Cell
from workbench.board.painting.painter import BoardPainter
from workbench.dominoes.painting import faces, ground, marks, tray
from workbench.dominoes.painting.detail import detail_of
from workbench.dominoes.painting.faces import DominoStyle
from workbench.dominoes.painting.scene import DominoFrame, DominoScene, DominoScreen
from workbench.painting import draw
from workbench.painting.draw import CELL, Pose
from workbench.painting.theme import Theme, faded, mixed

_LOOSE_IN_DESIGN = 0.3  # Loose dominoes are faint in Design, being no part of the puzzle.


class DominoPainter(BoardPainter):
    scene: DominoScene
    frame: DominoFrame
    covered: dict[Cell, Placement]
    leaves_gaps = True

    def __init__(self, painter: QPainter, frame: DominoFrame, theme: Theme) -> None:
        super().__init__(painter, DominoScene(frame), theme)
        self.puzzle, self.look = frame.document.puzzle, self.scene.look
        self.detail = detail = detail_of(painter, self.puzzle)
        self.layout = layout = layout_of(self.puzzle, frame.document.arrangement)
        self.legible = detail.legible
        lifted = frame.lifted.placement if frame.lifted else None
        self.resting = [
            each
            for each, ((row, column), _) in zip(layout.placed, layout.edges, strict=True)
            if row in detail.rows and column in detail.columns and each != lifted
        ]
        self.solid = self.resting
        if frame.designing:
            self.solid = [each for each in self.puzzle.pins if detail.has(each.cells[0])]
        self.covered = {at: p for p in self.solid for at in p.cells} if detail.legible else {}

    def ground(self) -> None:
        painter, puzzle, detail, theme = self.painter, self.puzzle, self.detail, self.theme
        if not self.show.figure:
            ground.board(painter, puzzle, self.covered, detail, self.frame.designing, theme)
            if self.show.joins:
                ground.joins(painter, puzzle, detail, theme)
        elif not self.layout.full:
            ground.ruled_board(
                painter, self.frame, self.covered, detail, not self.scene.regions, theme
            )
        elif self.scene.regions and self.legible:
            ground.round_regions(painter, self.frame, theme)

    def pieces(self) -> None:
        painter, puzzle, detail, theme = self.painter, self.puzzle, self.detail, self.theme
        if self.frame.designing:
            self._loose_in_design()
        ground.givens(painter, puzzle, self.covered, detail, theme)
        if self.show.shades_givens(theme):
            self._shaded_dominoes()
        else:
            self._dominoes(self.solid, self.look, theme)
            if len(self.layout.board.givens) < len(self.layout.board.cells):
                ground.given_corners(painter, puzzle, self.covered, self.look, detail, theme)
        marks.lit_numbers(painter, puzzle, self.frame.screen_as(DominoScreen).lit, detail, theme)
        if self.show.outline and self.show.answers and not self.frame.designing:
            self._outline_answer()

    def analysis(self) -> None:
        if known := self.frame.analysis:
            marks.analysis(
                self.painter, known, self.puzzle, self.covered, self.look, self.detail, self.theme
            )

    def changes(self) -> None:
        edges = (each.cells for each in self.resting if each in self.frame.changed)
        marks.changed(self.painter, edges, self.look, self.detail, self.theme)

    def mistakes(self) -> None:
        layout = self.layout
        repeated = [p for p in self.resting if p.domino in layout.surplus] if layout.surplus else []
        others = self.culprits() - {cell for each in repeated for cell in each.cells}
        self.outline_culprits(frozenset(filter(self.detail.has, others)))
        for each in repeated:
            count = layout.used[each.domino] if each.domino in layout.board.stock else 0
            rect = draw.cell_rect(*each.cells, inset=self.look.gap)
            marks.duplicate(self.painter, rect, count, self.theme)

    def sides(self) -> None:
        painter, puzzle, detail, theme = self.painter, self.puzzle, self.detail, self.theme
        if self.legible and not self.frame.designing:
            self._pencil_marks()
        if self.show.walls:
            ground.walls(painter, puzzle, detail, theme)
        if self.show.joins and self.show.figure:
            ground.bold_joins(painter, puzzle, self.look, detail, theme)
        elif self.show.joins:
            ground.clasps(painter, puzzle, detail, theme)

    def offered(self) -> None:
        for each in (*self.frame.offered, *self.frame.supposed):
            given = not self.layout.board.givens.keys().isdisjoint(each.cells)
            look = self.look._replace(numerals=self.look.numerals or given)
            marks.offered(self.painter, each, look, self.theme)
        pale = {cell for each in self.frame.supposed for cell in each.cells}
        if not pale.issuperset(self.frame.supposition):
            marks.supposition(self.painter, self.frame.supposition, self.theme)

    def pins(self) -> None:
        marks.pins(self.painter, self.puzzle.pins, self.look, self.detail, self.theme)

    def tray(self) -> None:
        frame, layout, box, gone = self.frame, self.layout, self.scene.tray, self.scene.gone
        if box is None:
            return
        used = layout.used - gone if gone else layout.used
        if frame.flights:
            used = used + Counter(flight.placement.domino for flight in frame.flights)
        if frame.supposed:
            used = used + Counter(each.domino for each in frame.supposed)
        lifted = frame.lifted.pose if frame.lifted else None
        words = "" if self.show.figure else tray.caption(box, self.puzzle, used, frame.on_screen)
        tray.paint(
            self.painter, box, words, used, lifted, self.look.numerals, self.theme, self.show
        )
        if frame.counted and self.show.highlights:
            tray.light(self.painter, box, used, frame.counted, self.theme)
        for piece in layout.surplus if self.show.mistakes else ():
            for place in box.places.get(piece, [])[-1:]:
                marks.duplicate(
                    self.painter, box.layout.slot(place), layout.used[piece], self.theme
                )

    def flights(self) -> None:
        painter, box, flying = self.painter, self.scene.tray, Counter[Domino]()
        for flight in self.frame.flights:
            piece, progress = flight.placement.domino, flight.progress
            cells = flight.placement.cells
            goal = draw.pose_on(cells if flight.placement.pips == piece else cells[::-1])
            with draw.saved(painter):
                if box and (places := box.places.get(piece)):
                    before = self.layout.used[piece] - self.scene.gone[piece] + flying[piece]
                    start = box.layout.pose(places[min(before, len(places) - 1)])
                    pose = start.towards(goal, progress, swell=0.15)
                else:
                    pose = Pose(goal.x, goal.y, goal.angle, 1.12).towards(goal, progress)
                    painter.setOpacity(painter.opacity() * progress)
                lift = 4 * progress * (1 - progress)
                faces.domino(painter, pose, piece, self.look, self.theme, lift)
            flying[piece] += 1

    def _dominoes(self, placements: list[Placement], look: DominoStyle, theme: Theme) -> None:
        if self.detail.fine:
            for each in placements:
                faces.domino(self.painter, draw.pose_on(each.cells), each.pips, look, theme)
            return
        long, short = 2 * CELL, CELL
        bodies = []
        for each in placements:
            (row, column), (other_row, _) = each.cells
            x, y = column * CELL, row * CELL
            rect = QRectF(x, y, long, short) if row == other_row else QRectF(x, y, short, long)
            bodies.append((rect, each.pips))
        faces.plain(self.painter, bodies, self.detail, theme)

    def _shaded_dominoes(self) -> None:
        """Paints the dominoes, shading what is given or pinned unless everything is."""
        board = self.layout.board
        given = {cell for pin in self.puzzle.pins for cell in pin.cells}
        if len(board.givens) < len(board.cells):
            given |= board.givens.keys()
        given = given if len(given) < len(board.cells) else set()
        kinds: defaultdict[tuple[bool, bool], list[Placement]] = defaultdict(list)
        for each in self.solid:
            kinds[each.cells[0] in given, each.cells[1] in given].append(each)
        for shaded, alike in kinds.items():
            colours = self.theme.shaded if all(shaded) else self.theme
            self._dominoes(alike, self.look._replace(shaded=shaded), colours)

    def _loose_in_design(self) -> None:
        """Paints loose dominoes as line drawings: faded ivory turns to mud on a dark board."""
        painter, look, theme = self.painter, self.look, self.theme
        if not self.detail.fine:
            with draw.saved(painter):
                painter.setOpacity(painter.opacity() * _LOOSE_IN_DESIGN)
                if self.puzzle.givens:
                    painter.setPen(draw.pen(theme.ink, 0))
                    painter.setBrush(theme.ivory)
                    painter.drawRects([draw.cell_rect(*p.cells, inset=3) for p in self.resting])
                else:
                    self._dominoes(self.resting, look, theme)
            return
        ink = faded(theme.muted, 0.75)
        for each in self.resting:
            with draw.posed(painter, draw.pose_on(each.cells)):
                body = draw.grown(look.body, -2)
                draw.rounded(painter, body, faces.RADIUS, None, draw.pen(ink, 1.4))
                if not self.puzzle.givens:  # Pips would show through the given numerals.
                    faces.halves(painter, each.pips, look, ink)

    def _outline_answer(self) -> None:
        if asked := set(answer_cells(self.puzzle, self.frame.document.arrangement)):
            edges = (each.cells for each in self.resting if not asked.isdisjoint(each.cells))
            marks.asked(self.painter, edges, self.look, self.detail, self.theme)

    def _pencil_marks(self) -> None:
        """Paints “not here” marks and notes, except by a laid domino, where their work is done."""
        frame, layout, theme = self.frame, self.layout, self.theme
        edges = {*frame.document.marks.not_here, *(each.cells for each in frame.barred)}
        struck = {each.cells for each in frame.struck}
        pale = {cell for each in (*frame.offered, *frame.supposed) for cell in each.cells}
        for some, ink in ((edges - struck, theme.ink), (struck, theme.highlight)):
            # A cross beside a pale domino stays, since it may be the reason for that domino.
            free = sorted(e for e in some if layout.shown.keys().isdisjoint(e) and set(e) - pale)
            marks.not_here(self.painter, free, self.detail, replace(theme, ink=ink))
        theme = (
            replace(theme, ink=mixed(theme.ink, theme.highlight, 0.6))
            if frame.supposition
            else theme
        )
        taken = {*layout.shown, *layout.board.givens, *pale}
        marks.notes(
            self.painter, (note for note in frame.notes if note[0] not in taken), theme, self.show
        )
