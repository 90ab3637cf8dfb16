"""What a PDF or a printer gets: worksheets, pieces to cut out and a key, or else a sheet."""

from collections.abc import Iterator, Sequence
from dataclasses import replace as changed
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from solvers.core.control import Control
from solvers.core.errors import PuzzleError
from solvers.titles import title_of
from workbench.export.figures.drawing import Drawing, Problems, paint_scene, scene_of
from workbench.export.figures.panels import panels_of
from workbench.export.figures.sheet import still_drawing
from workbench.export.figures.words import (
    TextBlock,
    Words,
    credit_words,
    lettered,
    result_words,
    task_words,
    title_words,
)
from workbench.export.handouts.cutouts import TrueBoard, add_pieces
from workbench.export.handouts.pages import UNITS_PER_MM, Pages
from workbench.export.item import ExportItem
from workbench.export.options import GRIDS, ExportOptions
from workbench.family.view import Cutout
from workbench.painting import draw
from workbench.painting.frame import AnyFrame

_RULING = 9 * UNITS_PER_MM
_LEAST_PICTURE = 300.0
_ABOVE_CUTOUTS = 360.0
_LARGEST_SCALE = 1.15
_GUTTER = 10 * UNITS_PER_MM
_TEXT_SCALES = (0.85, 0.75, 0.66)  # tried in turn where several puzzles share a page
_MOST_TEXT = 0.55  # On a shared page, words take at most this share of a puzzle's height.


class _Entry(NamedTuple):
    words: list[Words]
    frame: AnyFrame | None


class Booklet(Pages):
    def __init__(
        self, items: Sequence[ExportItem], options: ExportOptions, control: Control
    ) -> None:
        if options.show == "steps":
            raise PuzzleError("Explained steps are exported as a GIF.")
        super().__init__(options)
        self.problems: Problems = []
        self.remarks: list[str] = []
        self._control = control
        self._names = {item: title_of(item.for_reader(options)) for item in items}
        if len(items) > 1:
            self._names = {s: f"{i}. {name}" for i, (s, name) in enumerate(self._names.items(), 1)}
        with lettered(options):
            if options.sheet:
                self._add_sheet(still_drawing(items, options, control, self.room))
                return
            if options.show != "key":
                self._add_worksheets(items)
            if "solution" in options.shows:
                self._add_key(items)

    def _add_sheet(self, drawing: Drawing) -> None:
        self.problems += drawing.problems
        size = drawing.rect.size()
        scale = min(
            _LARGEST_SCALE, self.room.width() / size.width(), self.room.height() / size.height()
        )

        def paint(painter: QPainter) -> None:
            painter.translate((self.room.width() - size.width() * scale) / 2, 0)
            drawing.paint_at(painter, size.width() * scale)

        self.turn()
        self.add(paint)

    def _add_worksheets(self, items: Sequence[ExportItem]) -> None:
        if self.options.show == "board" and any(each.gives_answer_away() for each in items):
            self.remarks.append("A board that holds a solution is printed unsolved.")
        if self.options.per_page == 1:
            for item in items:
                self._add_worksheet(item)
            return
        entries = [self._worksheet(item) for item in items]
        alone = len(entries) == 1  # then the page is to be cut up, and each part needs a name
        self._add_grid(entries * (self.options.per_page if alone else 1), [], alone)
        for item in items:
            self._add_cutouts(item, self._cutouts(item), self._true_board(item))

    @property
    def _unsolved(self) -> ExportOptions:
        return replace(self.options, show="board" if self.options.show == "board" else "puzzle")

    def _worksheet(self, item: ExportItem) -> _Entry:
        self._control.check()
        options = self._unsolved
        frame = item.frame(options, self._control)
        words = title_words(self._names[item], options) + task_words(item, frame, options)
        return _Entry(words + credit_words(item, options), frame)

    def _add_worksheet(self, item: ExportItem) -> None:
        """Add a worksheet. If it fits, its picture is the true-size board for the pieces."""
        entry, cutouts, board = (
            self._worksheet(item),
            self._cutouts(item),
            self._true_board(item),
        )
        self._begin_worksheet()
        self.add_text(entry.words)
        self.top += 16
        if cutouts and board and board.fits(self):
            board.add_here(self)
            self._add_cutouts(item, cutouts, None)
            return
        self.make_room(_LEAST_PICTURE)
        free = _ABOVE_CUTOUTS if cutouts else self.left - 4 * _RULING
        self._add_picture(entry.frame, min(self.left, max(_LEAST_PICTURE, free)))
        if not cutouts:
            lines = [self.top + _RULING * (i + 1) for i in range(int(self.left / _RULING))]
            self.add(partial(self._rule, lines))
        self._add_cutouts(item, cutouts, board)

    def _begin_worksheet(self) -> None:
        self.turn()
        if self.options.name_line:
            self.add(partial(self._paint_name_line, QRectF(QPointF(), self.room)))
            self.top += _RULING + 6

    def _cutouts(self, item: ExportItem) -> list[Cutout]:
        try:
            return item.view.cutouts(item.document) if self.options.cutouts else []
        except PuzzleError as error:
            self.problems.append((self._names[item], error))
            return []

    def _true_board(self, item: ExportItem) -> TrueBoard | None:
        scale = item.view.true_scale
        if scale is None or not self.options.cutouts:
            return None
        frame = item.frame(replace(self._unsolved, tray=False), self._control)
        return TrueBoard(frame, scene_of(frame, self._control), scale)

    def _add_cutouts(
        self, item: ExportItem, cutouts: list[Cutout], board: TrueBoard | None
    ) -> None:
        try:
            add_pieces(self, cutouts, self._names[item])
            if cutouts and board:
                board.add(self, self._names[item])
        except PuzzleError as error:
            self.problems.append((self._names[item], error))

    def _add_key(self, items: Sequence[ExportItem]) -> None:
        heading, entries = [Words("Answers", 27, bold=True, after=14)], list(self._answers(items))
        if self.options.per_page > 1:
            self._add_grid(entries, heading, False)
            return
        self.turn()
        self.add_text(heading)
        for words, frame in entries:
            tallest = _LEAST_PICTURE * (2.6 if frame and frame.show.working else 1)
            self.make_room((tallest if frame else 0) + 110)
            self.add_text(words)
            self.make_room(_LEAST_PICTURE if frame else 0)
            self._add_picture(frame, min(tallest, self.left))

    def _answers(self, items: Sequence[ExportItem]) -> Iterator[_Entry]:
        # A tray that was asked for is the worksheet's.
        options = self.options
        if options.tray and options.show != "key":
            options = replace(options, tray=None)
        for index, item in enumerate(items):
            self._control.report(f"answer {index + 1} of {len(items)}", index / len(items))
            for number, panel in enumerate(panels_of(item, ["solution"], options, self._control)):
                heading = Words(panel.heading(self._names[item]), 19, bold=True, after=2)
                if panel.error:
                    self.problems.append((self._names[item], panel.error))
                    yield _Entry([heading, Words(str(panel.error), 16)], None)
                else:
                    result = [] if number else result_words(item, panel.frame, options)
                    yield _Entry([heading, *result], panel.frame)

    def _add_grid(self, entries: list[_Entry], heading: list[Words], each_named: bool) -> None:
        columns, rows = GRIDS[self.options.per_page]
        free: list[QRectF] = []
        for entry in entries:
            if not free:
                (self.turn if heading or each_named else self._begin_worksheet)()
                self.add_text(heading)
                size = QSizeF((self.room.width() + _GUTTER) / columns, (self.left + _GUTTER) / rows)
                corners = (
                    QPointF(x * size.width(), self.top + y * size.height())
                    for y in range(rows)
                    for x in range(columns)
                )
                free = [QRectF(at, size).adjusted(0, 0, -_GUTTER, -_GUTTER) for at in corners]
            room = free.pop(0)
            if each_named and self.options.name_line:
                self.add(partial(self._paint_name_line, QRectF(room)))
                room.setTop(room.top() + _RULING)
            self._add_cell(entry, room)
        self.top = self.room.height()

    def _add_cell(self, entry: _Entry, room: QRectF) -> None:
        words = [changed(each, size=min(each.size, 20)) for each in entry.words]
        for scale in _TEXT_SCALES:
            block = TextBlock(words, room.width() / scale)
            if block.height * scale <= room.height() * _MOST_TEXT:
                break
        else:
            raise PuzzleError(
                f"The words of “{block.lines[0][1]}” do not fit {self.options.per_page} to a "
                "page. Choose fewer, or leave out the statement or the rules."
            )

        def paint_words(painter: QPainter) -> None:
            with draw.posed(painter, draw.Pose(room.left(), room.top(), 0, scale)):
                block.paint(painter, QRectF(), self.theme)

        self.add(paint_words)
        self._place_picture(entry.frame, room.adjusted(0, block.height * scale + 8, 0, 0))

    def _add_picture(self, frame: AnyFrame | None, tallest: float) -> None:
        self.top = self._place_picture(frame, QRectF(0, self.top, self.room.width(), tallest)) + 24

    def _place_picture(self, frame: AnyFrame | None, room: QRectF) -> float:
        """Place a picture at the top of `room`, and return the height at which it ends."""
        if frame is None:
            return room.top()
        scene = scene_of(frame, self._control)
        scale = min(_LARGEST_SCALE, room.width() / max(1, scene.width()))
        room.setHeight(min(room.height(), scene.height() * scale))
        self.add(partial(paint_scene, frame=frame, scene=scene, room=room, theme=self.theme))
        return room.bottom()

    def _paint_name_line(self, room: QRectF, painter: QPainter) -> None:
        start = room.topLeft() + QPointF(0, 12)
        draw.text(painter, start, "Name", 14, self.theme.ink, align=draw.LEFT)
        painter.setPen(draw.pen(self.theme.muted, 0.8))
        ends = draw.text_width("Name ", 14), min(room.width(), 380)
        painter.drawLine(*(start + QPointF(x, 7) for x in ends))

    def _rule(self, lines: list[float], painter: QPainter) -> None:
        painter.setPen(draw.pen(self.theme.line, 0.7))
        for y in lines:
            painter.drawLine(QPointF(0, y), QPointF(self.room.width(), y))
