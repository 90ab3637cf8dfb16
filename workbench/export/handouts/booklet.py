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
from workbench.export.item import Subject
from workbench.export.options import GRIDS, Settings
from workbench.family.view import Cutout
from workbench.painting import draw
from workbench.painting.frame import AnyFrame

_RULING = 9 * UNITS_PER_MM
_LEAST_PICTURE = 300.0
_ABOVE_CUTOUTS = 360.0
_LARGEST_SCALE = 1.15
_GUTTER = 10 * UNITS_PER_MM
_TEXT_SCALES = (0.85, 0.75, 0.66)  # tried in turn where several puzzles share a page
_MOST_TEXT = 0.55  # of such a puzzle's height


class _Item(NamedTuple):
    words: list[Words]
    frame: AnyFrame | None


class Booklet(Pages):
    def __init__(self, subjects: Sequence[Subject], settings: Settings, control: Control) -> None:
        if settings.show == "steps":
            raise PuzzleError("Explained steps are exported as a GIF.")
        super().__init__(settings)
        self.problems: Problems = []
        self.remarks: list[str] = []
        self._control = control
        self._names = {subject: title_of(subject.for_reader(settings)) for subject in subjects}
        if len(subjects) > 1:
            self._names = {s: f"{i}. {name}" for i, (s, name) in enumerate(self._names.items(), 1)}
        with lettered(settings):
            if settings.sheet:
                self._add_sheet(still_drawing(subjects, settings, control, self.room))
                return
            if settings.show != "key":
                self._add_worksheets(subjects)
            if "solution" in settings.shows:
                self._add_key(subjects)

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

    def _add_worksheets(self, subjects: Sequence[Subject]) -> None:
        if self.settings.show == "board" and any(each.gives_answer_away() for each in subjects):
            self.remarks.append("A board that holds a solution is printed unsolved.")
        if self.settings.per_page == 1:
            for subject in subjects:
                self._add_worksheet(subject)
            return
        items = [self._worksheet(subject) for subject in subjects]
        alone = len(items) == 1  # then the page is to be cut up, and each part needs a name
        self._add_grid(items * (self.settings.per_page if alone else 1), [], alone)
        for subject in subjects:
            self._add_cutouts(subject, self._cutouts(subject), self._true_board(subject))

    @property
    def _unsolved(self) -> Settings:
        return replace(self.settings, show="board" if self.settings.show == "board" else "puzzle")

    def _worksheet(self, subject: Subject) -> _Item:
        self._control.check()
        settings = self._unsolved
        frame = subject.frame(settings, self._control)
        words = title_words(self._names[subject], settings) + task_words(subject, frame, settings)
        return _Item(words + credit_words(subject, settings), frame)

    def _add_worksheet(self, subject: Subject) -> None:
        """Where it fits, the picture is itself the board for the pieces, and they follow it."""
        item, cutouts, board = (
            self._worksheet(subject),
            self._cutouts(subject),
            self._true_board(subject),
        )
        self._begin_worksheet()
        self.add_text(item.words)
        self.top += 16
        if cutouts and board and board.fits(self):
            board.add_here(self)
            self._add_cutouts(subject, cutouts, None)
            return
        self.make_room(_LEAST_PICTURE)
        free = _ABOVE_CUTOUTS if cutouts else self.left - 4 * _RULING
        self._add_picture(item.frame, min(self.left, max(_LEAST_PICTURE, free)))
        if not cutouts:
            lines = [self.top + _RULING * (i + 1) for i in range(int(self.left / _RULING))]
            self.add(partial(self._rule, lines))
        self._add_cutouts(subject, cutouts, board)

    def _begin_worksheet(self) -> None:
        self.turn()
        if self.settings.name_line:
            self.add(partial(self._paint_name_line, QRectF(QPointF(), self.room)))
            self.top += _RULING + 6

    def _cutouts(self, subject: Subject) -> list[Cutout]:
        try:
            return subject.view.cutouts(subject.document) if self.settings.cutouts else []
        except PuzzleError as error:
            self.problems.append((self._names[subject], error))
            return []

    def _true_board(self, subject: Subject) -> TrueBoard | None:
        scale = subject.view.true_scale
        if scale is None or not self.settings.cutouts:
            return None
        frame = subject.frame(replace(self._unsolved, tray=False), self._control)
        return TrueBoard(frame, scene_of(frame, self._control), scale)

    def _add_cutouts(
        self, subject: Subject, cutouts: list[Cutout], board: TrueBoard | None
    ) -> None:
        try:
            add_pieces(self, cutouts, self._names[subject])
            if cutouts and board:
                board.add(self, self._names[subject])
        except PuzzleError as error:
            self.problems.append((self._names[subject], error))

    def _add_key(self, subjects: Sequence[Subject]) -> None:
        heading, items = [Words("Answers", 27, bold=True, after=14)], list(self._answers(subjects))
        if self.settings.per_page > 1:
            self._add_grid(items, heading, False)
            return
        self.turn()
        self.add_text(heading)
        for words, frame in items:
            tallest = _LEAST_PICTURE * (2.6 if frame and frame.show.working else 1)
            self.make_room((tallest if frame else 0) + 110)
            self.add_text(words)
            self.make_room(_LEAST_PICTURE if frame else 0)
            self._add_picture(frame, min(tallest, self.left))

    def _answers(self, subjects: Sequence[Subject]) -> Iterator[_Item]:
        # A tray that was asked for is the worksheet's.
        settings = self.settings
        if settings.tray and settings.show != "key":
            settings = replace(settings, tray=None)
        for index, subject in enumerate(subjects):
            self._control.report(f"answer {index + 1} of {len(subjects)}", index / len(subjects))
            for number, panel in enumerate(
                panels_of(subject, ["solution"], settings, self._control)
            ):
                heading = Words(panel.heading(self._names[subject]), 19, bold=True, after=2)
                if panel.error:
                    self.problems.append((self._names[subject], panel.error))
                    yield _Item([heading, Words(str(panel.error), 16)], None)
                else:
                    result = [] if number else result_words(subject, panel.frame, settings)
                    yield _Item([heading, *result], panel.frame)

    def _add_grid(self, items: list[_Item], heading: list[Words], each_named: bool) -> None:
        columns, rows = GRIDS[self.settings.per_page]
        free: list[QRectF] = []
        for item in items:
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
            if each_named and self.settings.name_line:
                self.add(partial(self._paint_name_line, QRectF(room)))
                room.setTop(room.top() + _RULING)
            self._add_cell(item, room)
        self.top = self.room.height()

    def _add_cell(self, item: _Item, room: QRectF) -> None:
        words = [changed(each, size=min(each.size, 20)) for each in item.words]
        for scale in _TEXT_SCALES:
            block = TextBlock(words, room.width() / scale)
            if block.height * scale <= room.height() * _MOST_TEXT:
                break
        else:
            raise PuzzleError(
                f"The words of “{block.lines[0][1]}” do not fit {self.settings.per_page} to a "
                "page. Choose fewer, or leave out the statement or the rules."
            )

        def paint_words(painter: QPainter) -> None:
            with draw.posed(painter, draw.Pose(room.left(), room.top(), 0, scale)):
                block.paint(painter, QRectF(), self.theme)

        self.add(paint_words)
        self._place_picture(item.frame, room.adjusted(0, block.height * scale + 8, 0, 0))

    def _add_picture(self, frame: AnyFrame | None, tallest: float) -> None:
        self.top = self._place_picture(frame, QRectF(0, self.top, self.room.width(), tallest)) + 24

    def _place_picture(self, frame: AnyFrame | None, room: QRectF) -> float:
        """At the top of `room`. Returns where it ends."""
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
