"""Several figures in one picture, at one scale and standing on common lines."""

from collections.abc import Iterator, Sequence
from dataclasses import replace as changed
from functools import partial
from itertools import accumulate

from msgspec.structs import replace
from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from solvers.core.control import Control
from solvers.core.errors import PuzzleError
from solvers.titles import title_of
from workbench.export.figures.drawing import EIGHT_POINTS, Drawing, Paint, paint_scene, scene_of
from workbench.export.figures.figure import Figure
from workbench.export.figures.panels import Panel, panels_of
from workbench.export.figures.type_size import smallest_type
from workbench.export.figures.words import (
    TextBlock,
    Words,
    brief_words,
    credit_words,
    lettered,
    result_words,
    title_words,
)
from workbench.export.item import ExportItem
from workbench.export.options import MAX_FIGURES, ExportOptions
from workbench.family.brief import Brief, in_common
from workbench.painting import draw
from workbench.painting.theme import PRINT, Theme

_LANDSCAPE = QSizeF(3, 2)
_LARGEST = 620.0  # of any one picture, so that the words stay legible beside it
_NARROWEST, _NARROWEST_TASK = 270.0, 380.0
_ACROSS, _DOWN, _GAP = 60.0, 40.0, 10.0
_LEVELLED = 32.0  # captions that would differ in height by less are set level
_LONGEST_LINE = 900.0
_LEAST_SCALE = EIGHT_POINTS / draw.PRINTED  # of a sheet on paper
_COMPACT = 0.55  # Pictures shrink at most so far beside their words.


class _Tile:
    def __init__(self, panel: Panel, control: Control) -> None:
        self.panel = panel
        self.scene, surface = (
            scene_of(panel.frame, control),
            panel.item.view.surface(panel.frame),
        )
        self.unit = surface.unit
        self._floor = min(surface.rect.bottom(), self.scene.bottom()) - self.scene.top()

    def least_unit(self, control: Control) -> float:
        """The size of a cell at which the picture's type is as large as the words round it."""
        paint = partial(self.panel.item.view.paint, frame=self.panel.frame, theme=PRINT)
        return self.unit * draw.PRINTED / smallest_type(paint, self.scene, control)

    def fit(self, unit: float, head: list[Words], task: list[Words], foot: list[Words]) -> None:
        scale = unit / self.unit
        self._size, self.rise = self.scene.size() * scale, self._floor * scale
        # Figures that show their working stand further apart, or their nets would mingle.
        apart = _ACROSS / 3 if self.panel.frame.show.working else 0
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
    """Several figures as one drawing. Whatever they would all say is said once."""

    def __init__(
        self,
        items: Sequence[ExportItem],
        options: ExportOptions,
        control: Control,
        page: QSizeF | None = None,
    ) -> None:
        """With a `page`, no more columns are used than leave the type legible at its width."""
        super().__init__(options, control)
        self._options, self._alone = options, len(items) == 1
        self._numbers = {item: number for number, item in enumerate(items, 1)}
        panels = self._panels(items)
        self.frame, self.count = panels[-1].frame, len(panels)
        with lettered(options):
            firsts = {panel.item: panel.frame for panel in reversed(panels)}
            briefs = [item.brief(firsts[item], options) for item in items]
            self._common, rests = (briefs[0], [Brief()]) if self._alone else in_common(briefs)
            self._briefs = dict(zip(items, rests, strict=True))
            self._footnotes = dict.fromkeys(each.item.view.footnote(each.frame) for each in panels)
            self._tiles = [_Tile(panel, control) for panel in _without_repeats(panels)]
            longest = max(max(t.scene.width(), t.scene.height()) / t.unit for t in self._tiles)
            unit = min(max(tile.unit for tile in self._tiles), _LARGEST / longest)
            least = max(tile.least_unit(control) for tile in self._tiles) if page else 0
            self._fit(max(unit, least))
            if page and min(self._scales(self._columns(page), page)) < _LEAST_SCALE:
                self._fit(max(unit * _COMPACT, least))  # It saves pages.
            self._bands: list[tuple[QRectF, list[Paint]]] = []
            self._lay_out(self._columns(page))

    def paint(self, painter: QPainter) -> None:
        for _, marks in self._bands:
            _paint_all(marks, painter)

    def bands(self) -> list[tuple[QRectF, Paint]]:
        return [(rect, partial(_paint_all, marks)) for rect, marks in self._bands]

    def _panels(self, items: Sequence[ExportItem]) -> list[Panel]:
        options, panels = self._options, list[Panel]()
        _refuse_many(len(items) * len(options.shows))
        for index, item in enumerate(items):
            self.control.report(f"figure {index + 1} of {len(items)}", index / len(items))
            panels += panels_of(item, options.shows, options, self.control)
            _refuse_many(len(panels))
            if (error := panels[-1].error) and self._alone:
                raise error
            self.problems += [(title_of(item.document), error)] if error else []
        return panels

    def _words(
        self, panel: Panel, first: bool, last: bool
    ) -> tuple[list[Words], list[Words], list[Words]]:
        item, options = panel.item, self._options
        title = ""
        if options.title and not self._alone:
            title = item.document.title.strip() or item.view.label(item.document)
            title = title or f"Puzzle {self._numbers[item]}"
        head = [Words(panel.heading(title), 19, bold=True, after=2)]
        if self._alone:
            return head, [], []
        task = brief_words(self._briefs[item]) if first else []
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

    def _fit(self, unit: float) -> None:
        items = [None, *(tile.panel.item for tile in self._tiles), None]
        for tile, before, after in zip(self._tiles, items, items[2:], strict=False):
            item = tile.panel.item
            tile.fit(unit, *self._words(tile.panel, before is not item, after is not item))

    def _scales(self, columns: int, room: QSizeF) -> tuple[float, float]:
        """The scales at which so many columns would fill the room's width, and its height."""
        widths, rows = self._grid(columns)
        return room.width() / (sum(widths) - _ACROSS), room.height() / sum(row[1] for row in rows)

    def _columns(self, page: QSizeF | None) -> int:
        scales, count = partial(self._scales, room=page or _LANDSCAPE), len(self._tiles)
        together = len(self._options.shows) if self._options.limit == 1 else 1
        choices = range(together, count + 1, together)
        wanted = min(self._options.columns, count) or max(choices, key=lambda n: min(scales(n)))
        if page is None or min(scales(wanted)) >= _LEAST_SCALE:
            return wanted
        narrower = range(1, wanted + 1) if self._options.columns else choices
        return max((each for each in narrower if scales(each)[0] >= _LEAST_SCALE), default=1)

    def _lay_out(self, columns: int) -> None:
        widths, rows = self._grid(columns)
        wide, options, last = sum(widths) - _ACROSS, self._options, self._tiles[-1].panel
        head, task = [Words(options.heading, 27, bold=True)], brief_words(self._common)
        foot = [Words(each, draw.PRINTED, muted=True) for each in self._footnotes]
        if self._alone:
            head = title_words(last.item.document.title, options)
            foot += result_words(last.item, last.frame, options)
            foot += credit_words(last.item, options)
        line = min(wide, _LONGEST_LINE)
        top = self._add_words(TextBlock(head + task, line, not task), 0, wide) + _GAP
        lefts = list(accumulate(widths, initial=-_ACROSS / 2))
        for number, (floor, high) in enumerate(rows):
            row = self._tiles[number * columns : (number + 1) * columns]
            sill = max((each.hang for each in row if each.hang < _LEVELLED), default=0)
            marks: list[Paint] = [
                partial(tile.paint, QRectF(left, top, width, floor + sill), top + floor, self.theme)
                for tile, left, width in zip(row, lefts, widths, strict=False)
            ]
            self._bands.append((QRectF(0, top, wide, high - _DOWN), marks))
            top += high
        bottom = self._add_words(TextBlock(foot, line, True), top - _DOWN + _GAP, wide)
        self.rect = QRectF(0, 0, wide, bottom)

    def _add_words(self, block: TextBlock, top: float, wide: float) -> float:
        room = QRectF(0, top, wide, block.height)
        if block.lines:
            self._bands.append((room, [partial(block.paint, room=room, theme=self.theme)]))
        return room.bottom()


def _without_repeats(panels: list[Panel]) -> Iterator[Panel]:
    """The panels less their footnotes, and with the chart of digits in the first that has one."""
    charted = False
    for panel in panels:
        show = changed(
            panel.frame.show, footnote=False, chart=panel.frame.show.chart and not charted
        )
        charted |= panel.item.view.has_chart(panel.frame)
        yield panel._replace(frame=changed(panel.frame, show=show))


def _paint_all(marks: list[Paint], painter: QPainter) -> None:
    for mark in marks:
        mark(painter)


def still_drawing(
    items: Sequence[ExportItem],
    options: ExportOptions,
    control: Control,
    page: QSizeF | None = None,
) -> Drawing:
    """The cropped figure or sheet of these puzzles. A sheet can be laid out for a `page`."""
    if "steps" in options.shows:
        raise PuzzleError("Explained steps are exported as a GIF, or as a walkthrough in Markdown.")
    several = "solution" in options.shows and options.limit > 1
    drawing: Drawing
    if several or len(items) * len(options.shows) > 1:
        drawing = Sheet(items, options, control, page)
    else:
        options = replace(options, show=options.shows[0])
        drawing = Figure(items[0], items[0].frame(options, control), options, control)
    if not (page and isinstance(drawing, Sheet)):
        drawing.crop(margin=page is None)
    return drawing


def _refuse_many(figures: int) -> None:
    if figures > MAX_FIGURES:
        raise PuzzleError(
            f"A sheet has at most {MAX_FIGURES} figures, and this would have {figures:,} or more."
        )
