"""Paints one frame, layer by layer from the board up."""

from collections import Counter, defaultdict
from dataclasses import replace

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from solvers.core.checks import Verdict
from solvers.dominoes.judging import answer_cells
from solvers.dominoes.layout import IndexedLayout, layout_of
from solvers.dominoes.pieces import Cell, Domino, Placement
from workbench.board.painting import highlights, regions
from workbench.board.painting.scene import paint_writing
from workbench.dominoes.painting import faces, ground, marks, tray
from workbench.dominoes.painting.detail import Detail, detail_of
from workbench.dominoes.painting.faces import DominoStyle
from workbench.dominoes.painting.scene import DominoFrame, DominoScene, DominoScreen
from workbench.dominoes.painting.tray import Tray
from workbench.painting import annotations, draw
from workbench.painting.draw import CELL, Pose
from workbench.painting.theme import Theme, faded

_LOOSE_IN_DESIGN = 0.3  # opacity: loose dominoes are no part of the puzzle


def paint(painter: QPainter, frame: DominoFrame, theme: Theme) -> None:
    document, show = frame.document, frame.show
    puzzle, scene = document.puzzle, DominoScene(frame)
    plan, look, detail = scene.plan, scene.look, detail_of(painter, puzzle)
    layout = layout_of(puzzle, document.arrangement)
    lifted = frame.lifted.placement if frame.lifted else None
    resting = [each for each in _in_sight(layout, detail) if each != lifted]
    solid = (
        [each for each in puzzle.pins if detail.has(each.cells[0])] if frame.designing else resting
    )
    covered = {cell: each for each in solid for cell in each.cells} if detail.legible else {}

    shading = show.shades_givens(theme)

    with draw.saved(painter):
        if not show.figure:
            ground.board(painter, puzzle, covered, detail, frame.designing, theme)
        elif not layout.full:
            ground.ruled_board(painter, puzzle, covered, detail, not scene.regions, theme)
        if show.joins and not show.figure:
            ground.joins(painter, puzzle, detail, theme)
        regions.under_pieces(painter, scene.regions.values(), theme, show.figure, layout.full)
        screen = frame.screen_as(DominoScreen)
        if drawn := plan.regions.get(screen.region or screen.pointed):
            regions.selection(painter, drawn, theme)
        if frame.designing:
            _loose_in_design(painter, scene, resting, detail, theme)
        ground.givens(painter, puzzle, covered, detail, theme)
        if shading:
            _shaded_dominoes(painter, scene, solid, detail, theme)
        else:
            _dominoes(painter, solid, look, detail, theme)
        if not shading and len(plan.board.givens) < len(plan.board.cells):
            ground.given_corners(painter, puzzle, covered, look, detail, theme)
        marks.lit_numbers(painter, puzzle, screen.lit, detail, theme)
        regions.over_pieces(painter, scene.regions.values(), covered, theme)
        if show.outline and show.answers and not frame.designing:
            _answer(painter, scene, resting, detail, theme)
        if show.highlights:
            _highlights(painter, scene, resting, covered, detail, theme)
        if show.mistakes and not frame.designing:
            _mistakes(painter, scene, layout, resting, detail, theme)
        _pencil_marks(painter, frame, layout, detail, theme)
        if show.walls:
            ground.walls(painter, puzzle, detail, theme)
        if show.joins and show.figure:
            ground.bold_joins(painter, puzzle, look, detail, theme)
        elif show.joins:
            ground.clasps(painter, puzzle, detail, theme)
        for each in frame.offered if show.highlights else ():
            given = not plan.board.givens.keys().isdisjoint(each.cells)
            marks.offered(painter, each, look._replace(numerals=look.numerals or given), theme)
        marks.pins(painter, () if shading else puzzle.pins, look, detail, theme)
        if document.annotations:
            annotations.paint(painter, frame, scene.surface, theme)
        if detail.legible:
            paint_writing(painter, scene, theme)  # late, so that nothing crosses a tag
        if show.labels and detail.legible:
            draw.board_labels(painter, puzzle.rows, puzzle.columns, theme)
            if show.highlights:
                highlights.lit_labels(painter, frame.lit, theme)
        if scene.tray:
            _tray(painter, scene, scene.tray, layout, theme)
        _flights(painter, scene, layout.used, theme)


def _in_sight(layout: IndexedLayout, detail: Detail) -> list[Placement]:
    rows, columns = detail.rows, detail.columns
    return [
        each
        for each, ((row, column), _) in zip(layout.placed, layout.edges, strict=True)
        if row in rows and column in columns
    ]


def _dominoes(
    painter: QPainter, placements: list[Placement], look: DominoStyle, detail: Detail, theme: Theme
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


def _shaded_dominoes(
    painter: QPainter, scene: DominoScene, placements: list[Placement], detail: Detail, theme: Theme
) -> None:
    """What is given is shaded, unless everything is."""
    board = scene.plan.board
    given = {cell for pin in board.puzzle.pins for cell in pin.cells}
    if len(board.givens) < len(board.cells):
        given |= board.givens.keys()
    given = given if len(given) < len(board.cells) else set()
    kinds: defaultdict[tuple[bool, bool], list[Placement]] = defaultdict(list)
    for each in placements:
        kinds[each.cells[0] in given, each.cells[1] in given].append(each)
    for shaded, alike in kinds.items():
        colours = theme.shaded if all(shaded) else theme
        _dominoes(painter, alike, scene.look._replace(shaded=shaded), detail, colours)


def _loose_in_design(
    painter: QPainter, scene: DominoScene, resting: list[Placement], detail: Detail, theme: Theme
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


def _answer(
    painter: QPainter, scene: DominoScene, resting: list[Placement], detail: Detail, theme: Theme
) -> None:
    document = scene.frame.document
    if asked := set(answer_cells(document.puzzle, document.arrangement)):
        edges = (each.cells for each in resting if not asked.isdisjoint(each.cells))
        marks.asked(painter, edges, scene.look, detail, theme)


def _highlights(
    painter: QPainter,
    scene: DominoScene,
    resting: list[Placement],
    covered: dict[Cell, Placement],
    detail: Detail,
    theme: Theme,
) -> None:
    frame, document, look = scene.frame, scene.frame.document, scene.look
    if frame.analysis and scene.analysed:
        marks.analysis(painter, frame.analysis, document.puzzle, covered, look, detail, theme)
        highlights.legend(painter, scene.legend_at, frame.analysis.complete, theme)
    if frame.changed and frame.show.answers and not frame.designing:
        marks.changed(
            painter, (p.cells for p in resting if p in frame.changed), look, detail, theme
        )
    if frame.lit:
        highlights.lit(painter, frozenset((cell[0], cell[1]) for cell in frame.lit), theme)


def _mistakes(
    painter: QPainter,
    scene: DominoScene,
    layout: IndexedLayout,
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
        highlights.culprits(painter, seen, told, theme)
    for each in repeated:
        count = layout.used[each.domino] if each.domino in layout.board.stock else 0
        marks.duplicate(painter, draw.cell_rect(*each.cells, inset=scene.look.gap), count, theme)


def _pencil_marks(
    painter: QPainter, frame: DominoFrame, layout: IndexedLayout, detail: Detail, theme: Theme
) -> None:
    """Beside a laid domino they have done their work, and are left out."""
    edges = {*frame.document.marks.not_here, *(each.cells for each in frame.barred)}
    if detail.legible and not frame.designing:
        struck = {each.cells for each in frame.struck}
        for some, ink in ((edges - struck, theme.ink), (struck, theme.highlight)):
            free = sorted(filter(layout.shown.keys().isdisjoint, some))
            marks.not_here(painter, free, detail, replace(theme, ink=ink))
        taken = {*layout.shown, *layout.board.givens, *(c for p in frame.offered for c in p.cells)}
        marks.notes(painter, (note for note in frame.notes if note[0] not in taken), theme)


def _tray(
    painter: QPainter, scene: DominoScene, box: Tray, layout: IndexedLayout, theme: Theme
) -> None:
    frame, used = scene.frame, layout.used - scene.gone if scene.gone else layout.used
    if frame.flights:
        used = used + Counter(flight.placement.domino for flight in frame.flights)
    lifted = frame.lifted.pose if frame.lifted else None
    document = frame.document
    words = "" if frame.show.figure else tray.caption(box, document.puzzle, used, frame.on_screen)
    tray.paint(painter, box, words, used, lifted, document.marks.numerals, theme)
    for piece in layout.surplus if frame.show.mistakes else ():
        for place in box.places.get(piece, [])[-1:]:
            marks.duplicate(painter, box.outline(place), layout.used[piece], theme)


def _flights(painter: QPainter, scene: DominoScene, used: Counter[Domino], theme: Theme) -> None:
    """From the tray; without one, they settle from just above their places."""
    frame, box = scene.frame, scene.tray
    flying: Counter[Domino] = Counter()
    for flight in frame.flights:
        piece, progress = flight.placement.domino, flight.progress
        cells = flight.placement.cells
        goal = draw.pose_on(cells if flight.placement.pips == piece else cells[::-1])
        with draw.saved(painter):
            if box and (places := box.places.get(piece)):
                before = used[piece] - scene.gone[piece] + flying[piece]
                start = box.pose(places[min(before, len(places) - 1)])
                pose = start.towards(goal, progress, swell=0.15)
            else:
                pose = Pose(goal.x, goal.y, goal.angle, 1.12).towards(goal, progress)
                painter.setOpacity(painter.opacity() * progress)
            lift = 4 * progress * (1 - progress)
            faces.domino(painter, pose, piece, scene.look, theme, lift)
        flying[piece] += 1
