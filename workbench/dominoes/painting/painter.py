"""Paints one frame, layer by layer from the board up."""

from collections import Counter

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from solvers.core.checks import Verdict
from solvers.dominoes.judging import answer_cells
from solvers.dominoes.layout import Layout, layout_of
from solvers.dominoes.pieces import Cell, Domino, Placement
from workbench.dominoes.painting import faces, ground, marks, regions, tags, tray, values
from workbench.dominoes.painting.detail import Detail, detail_of
from workbench.dominoes.painting.faces import Look
from workbench.dominoes.painting.plan import Plan, plan_of
from workbench.dominoes.painting.scene import DominoFrame, DominoScreen, Scene
from workbench.painting import draw
from workbench.painting.draw import CELL, LABEL_ROOM, Pose
from workbench.painting.theme import Theme, faded, region_colour

_LOOSE_IN_DESIGN = 0.3  # opacity: loose dominoes are no part of the puzzle


def bounds(frame: DominoFrame) -> QRectF:
    whole = _without_legend(frame)
    if _analysed(frame) or frame.screen_as(DominoScreen).legend:
        size = (marks.LEGEND_WIDTH, marks.LEGEND_HEIGHT + 4)
        whole = whole.united(QRectF(-draw.RIM, whole.bottom(), *size))
    return draw.grown(whole, 1)


def paint(painter: QPainter, frame: DominoFrame, theme: Theme) -> None:
    document, show = frame.document, frame.show
    puzzle, scene = document.puzzle, Scene(frame)
    plan, look, detail = scene.plan, scene.look, detail_of(painter, puzzle)
    layout = layout_of(puzzle, document.arrangement)
    lifted = frame.lifted.placement if frame.lifted else None
    resting = [each for each in _in_sight(layout, detail) if each != lifted]
    solid = (
        [each for each in puzzle.pins if detail.has(each.cells[0])] if frame.designing else resting
    )
    covered = {cell: each for each in solid for cell in each.cells} if detail.legible else {}

    with draw.saved(painter):
        ground.board(painter, puzzle, covered, detail, frame.designing, theme)
        ground.joins(painter, puzzle, detail, theme)
        regions.under_pieces(painter, scene.regions.values(), theme)
        screen = frame.screen_as(DominoScreen)
        if drawn := plan.regions.get(screen.region or screen.pointed):
            regions.selection(painter, drawn, theme)
        if frame.designing:
            _loose_in_design(painter, scene, resting, detail, theme)
        ground.givens(painter, puzzle, covered, detail, theme)
        _dominoes(painter, solid, look, detail, theme)
        if len(plan.board.givens) < len(plan.board.cells):
            ground.given_corners(painter, puzzle, covered, look, detail, theme)
        regions.over_pieces(painter, scene.regions.values(), covered, theme)
        if show.highlights:
            _highlights(painter, scene, resting, covered, detail, theme)
        if show.mistakes and not frame.designing:
            _mistakes(painter, scene, layout, resting, detail, theme)
        _pencil_marks(painter, frame, layout, detail, theme)
        ground.walls(painter, puzzle, detail, theme)
        ground.clasps(painter, puzzle, detail, theme)
        for each in frame.offered if show.highlights else ():
            given = not plan.board.givens.keys().isdisjoint(each.cells)
            marks.offered(painter, each, look._replace(numerals=look.numerals or given), theme)
        marks.pins(painter, puzzle.pins, look, detail, theme)
        if detail.legible:
            _writing(painter, scene, theme)  # late, so that nothing crosses a tag
        if show.labels and detail.legible:
            draw.board_labels(painter, puzzle.rows, puzzle.columns, theme)
            if show.highlights:
                marks.lit_labels(painter, frame.lit, theme)
        if show.tray:
            _tray(painter, frame, plan, layout, theme)
        _flights(painter, scene, layout.used, theme)


def _analysed(frame: DominoFrame) -> bool:
    return frame.analysis is not None and frame.show.answers and frame.show.highlights


def _without_legend(frame: DominoFrame) -> QRectF:
    plan = plan_of(frame.document.puzzle, frame.show.values)
    whole = plan.around
    if frame.show.labels or frame.on_screen:  # where a hint brings them at any moment
        whole = whole.united(plan.rect.adjusted(-LABEL_ROOM, -LABEL_ROOM, 0, 0))
    return whole.united(plan.tray.rect) if frame.show.tray else whole


def _in_sight(layout: Layout, detail: Detail) -> list[Placement]:
    rows, columns = detail.rows, detail.columns
    return [
        each
        for each, ((row, column), _) in zip(layout.placed, layout.edges, strict=True)
        if row in rows and column in columns
    ]


def _dominoes(
    painter: QPainter, placements: list[Placement], look: Look, detail: Detail, theme: Theme
) -> None:
    if detail.fine:
        for each in placements:
            faces.domino(painter, draw.pose_on(each.cells), each.pips, look, theme)
        return
    long, short = 2 * CELL, CELL
    bodies = []
    for each in placements:
        (row, column), (other_row, _) = each.cells
        x, y = column * CELL, row * CELL
        rect = QRectF(x, y, long, short) if row == other_row else QRectF(x, y, short, long)
        bodies.append((rect, each.pips))
    faces.plain(painter, bodies, detail, theme)


def _loose_in_design(
    painter: QPainter, scene: Scene, resting: list[Placement], detail: Detail, theme: Theme
) -> None:
    """As line drawings, since faded ivory turns to mud on a dark board."""
    document, look = scene.frame.document, scene.look
    if not detail.fine:
        with draw.saved(painter):
            painter.setOpacity(painter.opacity() * _LOOSE_IN_DESIGN)
            if document.puzzle.givens:
                _blanks(painter, resting, theme)
            else:
                _dominoes(painter, resting, look, detail, theme)
        return
    ink = faded(theme.muted, 0.75)
    for each in resting:
        with draw.posed(painter, draw.pose_on(each.cells)):
            draw.rounded(painter, draw.grown(look.body, -2), faces.RADIUS, None, draw.pen(ink, 1.4))
            if not document.puzzle.givens:  # or pips would show through the numerals
                faces.halves(painter, each.pips, look, ink)


def _blanks(painter: QPainter, placements: list[Placement], theme: Theme) -> None:
    painter.setPen(draw.pen(theme.ink, 0))
    painter.setBrush(theme.ivory)
    painter.drawRects([draw.cell_rect(*each.cells, inset=3) for each in placements])


def _highlights(
    painter: QPainter,
    scene: Scene,
    resting: list[Placement],
    covered: dict[Cell, Placement],
    detail: Detail,
    theme: Theme,
) -> None:
    frame, document, look = scene.frame, scene.frame.document, scene.look
    if frame.analysis and _analysed(frame):
        marks.analysis(painter, frame.analysis, document.puzzle, covered, look, detail, theme)
        at = QPointF(-draw.RIM, _without_legend(frame).bottom() + 4 + marks.LEGEND_HEIGHT / 2)
        marks.legend(painter, at, frame.analysis.complete, theme)
    if frame.show.answers and not frame.designing:
        if asked := set(answer_cells(document.puzzle, document.arrangement)):
            edges = (each.cells for each in resting if not asked.isdisjoint(each.cells))
            marks.asked(painter, edges, look, detail, theme)
        if frame.changed:
            marks.changed(
                painter, (p.cells for p in resting if p in frame.changed), look, detail, theme
            )
    if frame.lit:
        marks.lit(painter, frozenset((cell[0], cell[1]) for cell in frame.lit), theme)


def _mistakes(
    painter: QPainter,
    scene: Scene,
    layout: Layout,
    resting: list[Placement],
    detail: Detail,
    theme: Theme,
) -> None:
    repeated = [each for each in resting if each.domino in layout.surplus] if layout.surplus else []
    culprits = {(cell[0], cell[1]) for check in scene.frame.checks for cell in check.culprits}
    culprits -= {cell for each in repeated for cell in each.cells}
    if seen := frozenset(filter(detail.has, culprits)):
        broken = (each.tag.region for each in scene.tags if each.verdict is Verdict.BROKEN)
        told = {cell for region in broken if region for cell in region.cells}
        marks.culprits(painter, seen, told, theme)
    for each in repeated:
        count = layout.used[each.domino] if each.domino in layout.board.stock else 0
        marks.duplicate(painter, draw.cell_rect(*each.cells, inset=scene.look.gap), count, theme)


def _pencil_marks(
    painter: QPainter, frame: DominoFrame, layout: Layout, detail: Detail, theme: Theme
) -> None:
    """Beside a laid domino they have done their work, and are left out."""
    edges = {*frame.document.marks.not_here, *(each.cells for each in frame.barred)}
    if detail.legible and not frame.designing:
        marks.not_here(
            painter, sorted(filter(layout.shown.keys().isdisjoint, edges)), detail, theme
        )
        taken = {*layout.shown, *layout.board.givens, *(c for p in frame.offered for c in p.cells)}
        marks.notes(painter, (note for note in frame.notes if note[0] not in taken), theme)


def _writing(painter: QPainter, scene: Scene, theme: Theme) -> None:
    seen = draw.visible(painter)
    for index, spot in scene.plan.spots.items():
        if seen.intersects(spot.rect):
            values.paint(painter, spot, scene.readings[index], theme)
    for each in (each for each in scene.tags if seen.intersects(each.rect)):
        region = each.tag.region
        colour = (
            region_colour(scene.plan.regions[region.name].hue, theme) if region else theme.muted
        )
        tags.paint(painter, each, colour, theme)


def _tray(painter: QPainter, frame: DominoFrame, plan: Plan, layout: Layout, theme: Theme) -> None:
    used = layout.used
    if frame.flights:
        used = used.copy()
        used.update(flight.placement.domino for flight in frame.flights)
    lifted = frame.lifted.pose if frame.lifted else None
    document = frame.document
    words = tray.caption(plan.tray, document.puzzle, used, frame.on_screen)
    tray.paint(painter, plan.tray, words, used, lifted, document.marks.numerals, theme)
    for piece in layout.surplus if frame.show.mistakes else ():
        for place in plan.tray.places.get(piece, [])[-1:]:
            marks.duplicate(painter, plan.tray.outline(place), layout.used[piece], theme)


def _flights(painter: QPainter, scene: Scene, used: Counter[Domino], theme: Theme) -> None:
    """From the tray; without one, they settle from just above their places."""
    frame, plan = scene.frame, scene.plan
    flying: Counter[Domino] = Counter()
    for flight in frame.flights:
        piece, progress = flight.placement.domino, flight.progress
        cells = flight.placement.cells
        goal = draw.pose_on(cells if flight.placement.pips == piece else cells[::-1])
        places = plan.tray.places.get(piece) if frame.show.tray else None
        with draw.saved(painter):
            if places:
                start = plan.tray.pose(places[min(used[piece] + flying[piece], len(places) - 1)])
                pose = start.towards(goal, progress, swell=0.15)
            else:
                pose = Pose(goal.x, goal.y, goal.angle, 1.12).towards(goal, progress)
                painter.setOpacity(painter.opacity() * progress)
            lift = 4 * progress * (1 - progress)
            faces.domino(painter, pose, piece, scene.look, theme, lift)
        flying[piece] += 1
