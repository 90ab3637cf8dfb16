"""What is drawn over the dominoes: highlights, mistakes, pencil marks and the analysis."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import product

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from solvers.board.geometry import Edge
from solvers.core.results import Analysis
from solvers.dominoes.model import Puzzle
from solvers.dominoes.pieces import Placement
from solvers.rules.groups import Cell
from workbench.board.painting import highlights
from workbench.dominoes.painting import faces
from workbench.dominoes.painting.detail import Detail
from workbench.dominoes.painting.faces import DominoStyle
from workbench.painting import draw, shapes
from workbench.painting.frame import Show
from workbench.painting.theme import Theme, faded

_MOST_OUTLINES = 12


def pins(
    painter: QPainter, pinned: Iterable[Placement], look: DominoStyle, detail: Detail, theme: Theme
) -> None:
    for cells in detail.edges(pin.cells for pin in pinned):
        draw.pin(painter, shapes.border(cells, draw.CELL - 2 * look.gap).p1(), theme)


def asked(
    painter: QPainter, edges: Iterable[Edge], look: DominoStyle, detail: Detail, theme: Theme
) -> None:
    """Outlines the dominoes that answer the question."""
    for edge in detail.edges(edges):
        rect = draw.cell_rect(*edge, inset=look.gap + 0.5)
        draw.rounded(painter, rect, faces.RADIUS, None, draw.pen(theme.highlight, 3.6))


def changed(
    painter: QPainter, edges: Iterable[Edge], look: DominoStyle, detail: Detail, theme: Theme
) -> None:
    wash = None if theme.saves_ink else faded(theme.accent, 0.2)
    for edge in detail.edges(edges):
        rect = draw.cell_rect(*edge, inset=look.gap + 3)
        draw.rounded(painter, rect, 5, wash, draw.pen(theme.accent, 2, dashed=detail.fine))


def lit_numbers(
    painter: QPainter, puzzle: Puzzle, numbers: Sequence[int], detail: Detail, theme: Theme
) -> None:
    """Lights the cells of up to two numbers. The second's are dashed, so colour is not needed."""
    looks = ((theme.highlight, False), (theme.holds, True))
    for number, (colour, dashed) in zip(numbers, looks, strict=False):
        wash, rim = faded(colour, 0.26), draw.pen(colour, 2.4, dashed)
        for cell in product(detail.rows, detail.columns):
            if puzzle.given(cell) == number:
                draw.rounded(painter, draw.cell_rect(cell, inset=5), 6, wash, rim)


def offered(painter: QPainter, placement: Placement, look: DominoStyle, theme: Theme) -> None:
    """Paints the domino of a hint, which is not laid yet."""
    with draw.posed(painter, draw.pose_on(placement.cells)):
        body = draw.grown(faces.CELLS, -max(5, look.gap))
        dashes = draw.pen(theme.highlight, 3.2, dashed=True)
        draw.rounded(painter, body, faces.RADIUS, faded(theme.ivory, 0.82), dashes)
        faces.halves(painter, placement.pips, look, faded(theme.pip, 0.7))


def supposition(painter: QPainter, cells: tuple[tuple[int, ...], ...], theme: Theme) -> None:
    """Outlines what a trial supposes, where that is a pip or a place and no whole domino."""
    dashes = draw.pen(theme.highlight, 3.2, dashed=True)
    draw.rounded(painter, draw.cell_rect(*cells, inset=5), faces.RADIUS, None, dashes)


def notes(
    painter: QPainter,
    noted: Iterable[tuple[Sequence[int], Sequence[int]]],
    theme: Theme,
    show: Show,
) -> None:
    """Writes in cells the pips that they can still show, in up to three lines."""
    for cell, pips in noted:
        across = 3 if len(pips) <= 9 else 4
        starts = range(0, len(pips), across)
        lines = [" ".join(map(str, pips[start : start + across])) for start in starts]
        for place, line in enumerate(lines):
            size = min(show.sized(12 if pips[1:] else 16), 44 // len(lines))
            down = (size + 2) * (place - (len(lines) - 1) / 2)
            at = shapes.centre((cell[0], cell[1])) + QPointF(0, down)
            draw.text(painter, at, line, size, theme.ink, most=44)


def duplicate(painter: QPainter, rect: QRectF, count: int, theme: Theme) -> None:
    """Marks a domino laid more often than the set has it; a count of 0 means it has none."""
    draw.rounded(painter, rect, faces.RADIUS, None, draw.pen(theme.broken, 2.4))
    tag = QRectF(rect.center() - QPointF(13, 9), rect.center() + QPointF(13, 9))
    draw.rounded(painter, tag, 9, theme.broken)
    draw.text(
        painter, tag.center(), f"×{count}" if count else "?", 13, theme.panel, bold=True, most=23
    )


def not_here(painter: QPainter, edges: Iterable[Edge], detail: Detail, theme: Theme) -> None:
    seen = detail.edges(edges)
    shapes.stroke(painter, [shapes.border(e, 44) for e in seen], draw.pen(theme.muted, 1.6))
    crosses = [line for edge in seen for line in shapes.cross(shapes.middle(edge), 4.5)]
    shapes.stroke(painter, crosses, draw.pen(theme.slot, 7))
    shapes.stroke(painter, crosses, draw.pen(theme.ink, 2.2))


def places(
    painter: QPainter, edges: list[Edge], on_grid: bool, detail: Detail, theme: Theme
) -> None:
    """Marks where a domino can still go: by outlines, or by short links where they would tangle."""
    if on_grid or len(edges) <= _MOST_OUTLINES:
        # The pen is never thinner than two pixels, so that a place can be found on a huge board.
        pen = draw.pen(theme.accent, max(2.6, 2 * draw.CELL / detail.pixels))
        for edge in detail.edges(edges):
            draw.rounded(painter, draw.cell_rect(*edge, inset=6), 8, faded(theme.accent, 0.14), pen)
    elif detail.legible:
        links = [shapes.link(edge, 14) for edge in detail.edges(edges)]
        shapes.stroke(painter, links, draw.pen(faded(theme.accent, 0.5), 4))


def analysis(
    painter: QPainter,
    known: Analysis[Placement],
    puzzle: Puzzle,
    covered: dict[Cell, Placement],
    look: DominoStyle,
    detail: Detail,
    theme: Theme,
) -> None:
    """Paints the overlay: an outline for always, a dotted link for sometimes, a line for never."""
    choices = Counter(placement.cells for placement in known.sometimes)
    if known.complete and detail.legible:
        possible = {p.cells for p in (*known.always, *puzzle.pins)}.union(choices)
        never = [
            shapes.border(edge, 26)
            for row in detail.rows
            for column in detail.columns
            for other in ((row, column + 1), (row + 1, column))
            if (edge := ((row, column), other)) not in possible
            and puzzle.has(edge[0])
            and puzzle.has(other)
        ]
        shapes.stroke(painter, never, draw.pen(theme.muted, 2))
    always = [placement for placement in known.always if detail.has(placement.cells[0])]
    highlights.always(
        painter, [draw.cell_rect(*each.cells, inset=5) for each in always], detail.fine, theme
    )
    for placement in always if detail.fine else ():
        if not any(c in covered or puzzle.given(c) is not None for c in placement.cells):
            with draw.posed(painter, draw.pose_on(placement.cells)):
                faces.halves(painter, placement.pips, look, theme.holds)
    unsettled = detail.edges(choices)
    if not theme.saves_ink:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faded(theme.highlight, 0.16 if detail.fine else 0.5))
        painter.drawRects([draw.cell_rect(c, inset=3) for c in {c for e in unsettled for c in e}])
    if detail.legible:
        highlights.sometimes(painter, [shapes.middle(edge) for edge in unsettled], unsettled, theme)
