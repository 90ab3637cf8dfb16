"""Several figures in one picture, at one scale and standing on common lines."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate

from msgspec.structs import replace
from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from solvers.core.control import Control
from solvers.core.errors import PuzzleError
from solvers.titles import title_of
from workbench.export.figures.drawing import Drawing, Paint, paint_scene, scene_of
from workbench.export.figures.figure import Figure
from workbench.export.figures.panels import Panel, panels_of
from workbench.export.figures.words import (
    TextBlock,
    Words,
    credit_words,
    lettered,
    result_words,
    task_words,
    title_words,
)
from workbench.export.item import ExportItem
from workbench.export.options import MAX_FIGURES, ExportOptions
from workbench.painting.theme import Theme

LANDSCAPE = QSizeF(3, 2)

_LARGEST = 620.0  # of any one picture, so that the words stay legible beside it
_NARROWEST, _NARROWEST_TASK = 270.0, 380.0
_ACROSS, _DOWN, _GAP = 60.0, 40.0, 10.0
_LEVELLED = 32.0  # captions that would differ in height by less are set level
_LONGEST_LINE = 900.0


class _Tile:
    def __init__(self, panel: Panel, control: Control) -> None:
        self.panel = panel
        self.scene, surface = (
            scene_of(panel.frame, control),
            panel.item.view.surface(panel.frame),
        )
        self.unit = surface.unit
        self._floor = min(surface.rect.bottom(), self.scene.bottom()) - self.scene.top()

    def fit(self, unit: float, head: list[Words], task: list[Words], foot: list[Words]) -> None:
        scale = unit / self.unit
        self._size, self.rise = self.scene.size() * scale, self._floor * scale
        # Figures that show their working stand further apart, or their nets would mingle.
        apart = _ACROSS if self.panel.frame.show.working else 0
        self.wide = max(self._size.width() + apart, _NARROWEST_TASK if task else _NARROWEST)
        self.above = TextBlock(head + task, self.wide, centred=not task)
        self._below = TextBlock(foot, self.wide, centred=not task)
        self.hang = self._size.height() - self.rise
        self.drop = self.hang + _GAP + self._below.height

    def paint(self, room: QRectF, floor: float, theme: Theme, painter: QPainter) -> None:
        """Paint the figure and its words. `room` reaches down to the row's captions."""
        words = QRectF(room.center().x() - self.wide / 2, room.top(), self.wide, 0)
        self.above.paint(painter, words, theme)
        left = room.center().x() - self._size.width() / 2
        picture = QRectF(left, floor - self.rise, self._size.width(), self._size.height())
        paint_scene(painter, self.panel.frame, self.scene, picture, theme)
        words.moveTop(max(picture.bottom(), room.bottom()) + _GAP)
        self._below.paint(painter, words, theme)


class Sheet(Drawing):
    """Several figures as one drawing. One puzzle's share its words; several have their own."""

    def __init__(
        self, items: Sequence[ExportItem], options: ExportOptions, control: Control, shape: QSizeF
    ) -> None:
        super().__init__(options, control)
        self._options, self._shared = options, len(items) == 1
        panels = self._panels(items)
        self.frame, self.count = panels[-1].frame, len(panels)
        with lettered(options):
            self._tiles = [_Tile(panel, control) for panel in panels]
            longest = max(max(t.scene.width(), t.scene.height()) / t.unit for t in self._tiles)
            unit = min(max(tile.unit for tile in self._tiles), _LARGEST / longest)
            for index, tile in enumerate(self._tiles):
                first = index == 0 or panels[index - 1].item is not tile.panel.item
                last = index == len(panels) - 1 or panels[index + 1].item is not tile.panel.item
                tile.fit(unit, *self._words(tile.panel, first, last))
            self._marks: list[Paint] = []
            self._lay_out(min(options.columns, len(panels)) or self._best_columns(shape))

    def paint(self, painter: QPainter) -> None:
        for mark in self._marks:
            mark(painter)

    def _panels(self, items: Sequence[ExportItem]) -> list[Panel]:
        options, panels = self._options, list[Panel]()
        _refuse_many(len(items) * len(options.shows))
        for index, item in enumerate(items):
            self.control.report(f"figure {index + 1} of {len(items)}", index / len(items))
            panels += panels_of(item, options.shows, options, self.control)
            _refuse_many(len(panels))
            if (error := panels[-1].error) and self._shared:
                raise error
            self.problems += [(title_of(item.document), error)] if error else []
        return panels

    def _words(
        self, panel: Panel, first: bool, last: bool
    ) -> tuple[list[Words], list[Words], list[Words]]:
        item, options = panel.item, self._options
        title = title_of(item.document) if options.title and not self._shared else ""
        head = [Words(panel.heading(title), 19, bold=True, after=2)]
        if self._shared:
            return head, [], []
        task = task_words(item, panel.frame, options) if first else []
        result = result_words(item, panel.frame, options)
        foot = [Words(str(panel.error), 16)] if panel.error else result
        return head, task, foot + credit_words(item, options) if last else []

    def _grid(self, columns: int) -> tuple[list[float], list[tuple[float, float]]]:
        """Each column's width; and for each row, how far down its floor is and its height."""
        tiles, rows = self._tiles, []
        for start in range(0, len(tiles), columns):
            row = tiles[start : start + columns]
            floor = max(t.above.height for t in row) + _GAP + max(t.rise for t in row)
            rows.append((floor, floor + max(tile.drop for tile in row) + _DOWN))
        return [max(t.wide for t in tiles[i::columns]) + _ACROSS for i in range(columns)], rows

    def _best_columns(self, shape: QSizeF) -> int:
        def scale(columns: int) -> float:
            widths, rows = self._grid(columns)
            return min(shape.width() / sum(widths), shape.height() / sum(row[1] for row in rows))

        together = len(self._options.shows) if self._options.limit == 1 else 1
        return max(range(together, len(self._tiles) + 1, together), key=scale)

    def _lay_out(self, columns: int) -> None:
        widths, rows = self._grid(columns)
        wide, options = sum(widths), self._options
        head, task, foot = [], [], []
        if self._shared:
            first, last = self._tiles[0].panel, self._tiles[-1].panel
            head = title_words(first.item.document.title, options)
            task = task_words(first.item, first.frame, options)
            foot = result_words(last.item, last.frame, options)
            foot += credit_words(last.item, options)
        line = min(wide - _ACROSS, _LONGEST_LINE)
        above, below = TextBlock(head + task, line, not task), TextBlock(foot, line, True)
        lefts = [0, *accumulate(widths)]
        tops = list(accumulate((row[1] for row in rows), initial=above.height + _GAP))
        for index, tile in enumerate(self._tiles):
            row, column = divmod(index, columns)
            beside = self._tiles[row * columns : (row + 1) * columns]
            sill = max((each.hang for each in beside if each.hang < _LEVELLED), default=0)
            room = QRectF(lefts[column], tops[row], widths[column], rows[row][0] + sill)
            self._marks.append(partial(tile.paint, room, tops[row] + rows[row][0], self.theme))
        for block, top in ((above, 0), (below, tops[-1] - _DOWN)):
            room = QRectF(_ACROSS / 2, top, wide - _ACROSS, 0)
            self._marks.append(partial(block.paint, room=room, theme=self.theme))
        self.rect = QRectF(0, 0, wide, tops[-1] + below.height)


def still_drawing(
    items: Sequence[ExportItem],
    options: ExportOptions,
    control: Control,
    shape: QSizeF = LANDSCAPE,
) -> Drawing:
    """The cropped figure or sheet of these puzzles. A sheet is laid out to fill `shape`."""
    if "steps" in options.shows:
        raise PuzzleError("Explained steps are exported as a GIF.")
    several = "solution" in options.shows and options.limit > 1
    drawing: Drawing
    if several or len(items) * len(options.shows) > 1:
        drawing = Sheet(items, options, control, shape)
    else:
        options = replace(options, show=options.shows[0])
        drawing = Figure(items[0], items[0].frame(options, control), options, control)
    drawing.crop()
    return drawing


def _refuse_many(figures: int) -> None:
    if figures > MAX_FIGURES:
        raise PuzzleError(
            f"A sheet has at most {MAX_FIGURES} figures, and this would have {figures:,} or more."
        )
