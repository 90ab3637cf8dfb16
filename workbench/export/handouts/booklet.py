"""What a PDF or a printer gets: worksheets, pieces to cut out and a key, or else a sheet."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace as changed

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, QSizeF

from solvers.core.control import Control
from solvers.core.errors import PuzzleError
from solvers.titles import title_of
from workbench.export.figures.drawing import Drawing, Problems
from workbench.export.figures.panels import panels_of
from workbench.export.figures.sheet import still_drawing
from workbench.export.figures.words import (
    TextBlock,
    Words,
    brief_words,
    credit_words,
    lettered,
    result_words,
)
from workbench.export.handouts.cutouts import add_pieces
from workbench.export.handouts.page_picture import PagePicture, least_scale
from workbench.export.handouts.pages import RULING, UNITS_PER_MM, Pages, about
from workbench.export.handouts.shared_page import Entry, SharedPage
from workbench.export.item import ExportItem, NoSolution
from workbench.export.options import GRIDS, ExportOptions
from workbench.family.brief import Brief
from workbench.family.view import Cutout
from workbench.painting.frame import AnyFrame

_LEAST_PICTURE = 300.0
_ABOVE_CUTOUTS = 360.0
_MOST_BOARD_PARTS = 9
_BLANK = "This page is blank, so that the answers are on a sheet of their own."
_ONE_SIDE = "Print on one side only, since pieces are cut out."
_FEWER = "Some pages hold fewer puzzles, so that no type is under 8 points."


class Booklet(Pages):
    def __init__(
        self, items: Sequence[ExportItem], options: ExportOptions, control: Control
    ) -> None:
        if options.show == "steps":
            raise PuzzleError(
                "Explained steps are exported as a GIF, or as a walkthrough in Markdown."
            )
        super().__init__(options)
        self.problems: Problems = []
        self.remarks: list[str] = []
        self._control, self._items = control, items
        self._numbers = {item: number for number, item in enumerate(items, 1)}
        self.name_pages(options.heading)
        with lettered(options):
            if options.sheet:
                self._add_sheet(still_drawing(items, options, control, self.room))
                return
            if options.show != "key":
                self._add_worksheets()
            if "solution" in options.shows:
                self._add_key()

    def _add_sheet(self, drawing: Drawing) -> None:
        """Add a sheet on one page or, if its type would be too small, row by row on several."""
        self.problems += drawing.problems
        least = least_scale(drawing.paint, drawing.rect, self._control)
        scale = max(least, PagePicture(drawing.paint, drawing.rect, least).scale_in(self.room))
        bands = drawing.bands()
        for (rect, paint), (below, _) in zip(bands, [*bands[1:], bands[-1]], strict=True):
            band = PagePicture(paint, rect, scale)
            if band.fits(self.room):
                self.make_room(band.least_size.height() - 0.01)
                band.add_here(self, scale, after=max(0, below.top() - rect.bottom()) * scale)
            else:
                band.add(self, self.room.height(), "")

    def _add_worksheets(self) -> None:
        items, options = self._items, self.options
        if options.show == "board" and any(each.gives_answer_away() for each in items):
            self.remarks.append("A board that holds a solution is printed unsolved.")
        if options.per_page == 1:
            for item in items:
                self._add_worksheet(self._worksheet(item), item)
            return
        entries = [self._worksheet(item) for item in items]
        self._share_pages(entries, [], self._add_worksheet, worksheets=True)
        for item in items:
            self._add_cutouts(item, self._cutouts(item), self._true_board(item))

    def _unsolved(self, item: ExportItem) -> ExportOptions:
        options = item.among_many(self.options) if self._items[1:] else self.options
        return replace(options, show="board" if options.show == "board" else "puzzle")

    def _name(self, item: ExportItem) -> str:
        """A puzzle's heading: its number if there are several, and its title if it has one."""
        title = item.document.title.strip() if self._unsolved(item).title else ""
        if len(self._items) == 1:
            return title
        return f"{self._numbers[item]}. {title}" if title else f"Puzzle {self._numbers[item]}"

    def _heading(self) -> list[Words]:
        """The booklet's title, if the next page is its first."""
        return [] if self.pages else [Words(self.options.heading, 32, bold=True, after=14)]

    def _worksheet(self, item: ExportItem) -> Entry:
        self._control.check()
        number, count = self._numbers[item], len(self._items)
        self._control.report(f"puzzle {number} of {count}", (number - 1) / count)
        options, name = self._unsolved(item), self._name(item)
        frame = item.frame(options, self._control)
        head = [Words(name, 24, bold=True, after=2), *credit_words(item, options)]
        picture = PagePicture.of(frame, self.theme, self._control)
        return Entry(name, head, item.brief(frame, options), picture)

    def _add_worksheet(self, entry: Entry, item: ExportItem | None = None) -> None:
        """Add a worksheet, and an item's pieces. If it fits, the picture is their board."""
        cutouts, board = (self._cutouts(item), self._true_board(item)) if item else ([], None)
        heading = self._heading()
        self.turn()
        if self.options.name_line:
            self.add_name_line(QRectF(QPointF(), self.room))
            self.top += RULING + 6
        self.add_text([*heading, *entry.head, *brief_words(entry.brief)])
        self.top += 16
        if cutouts and board and board.fits(QSizeF(self.room.width(), self.left)):
            board.add_here(self, board.least, after=16)
            board = None
        else:
            self.make_room(_LEAST_PICTURE)
            free = _ABOVE_CUTOUTS if cutouts else self.left - 4 * RULING
            self._add_picture(entry, max(_LEAST_PICTURE, free))
        if item and cutouts:
            self._add_cutouts(item, cutouts, board)
        else:
            self.rule_the_rest()

    def _add_picture(self, entry: Entry, tallest: float) -> None:
        with self._noting_problems(entry.name):
            if entry.picture:
                entry.picture.add(self, tallest, about(entry.name, "the picture"))

    def _cutouts(self, item: ExportItem) -> list[Cutout]:
        with self._noting_problems(self._name(item)):
            if self.options.cutouts:
                return item.view.cutouts(item.document)
        return []

    def _true_board(self, item: ExportItem) -> PagePicture | None:
        scale = item.view.true_scale
        if scale is None or not self.options.cutouts:
            return None
        frame = item.frame(replace(self._unsolved(item), tray=False), self._control)
        return PagePicture.of(frame, self.theme, self._control, scale * UNITS_PER_MM)

    def _add_cutouts(
        self, item: ExportItem, cutouts: list[Cutout], board: PagePicture | None
    ) -> None:
        name = self._name(item)
        with self._noting_problems(name):
            add_pieces(self, cutouts, name)
            if cutouts and self.pages[1:] and _ONE_SIDE not in self.remarks:
                self.remarks.append(_ONE_SIDE)
            if cutouts and board:
                heading = about(name, "a board for the pieces")
                board.add_in_parts(self, heading, board.least, _MOST_BOARD_PARTS)

    def _add_key(self) -> None:
        if len(self.pages) % 2:  # Printed on both sides, they would be behind a puzzle.
            self.turn()
            self.top = self.room.height() / 2
            self.add_text([Words(_BLANK, 12, muted=True)])
        heading = [*self._heading(), Words("Answers", 27, bold=True, after=14)]
        self.top, entries = self.room.height(), list(self._answers())
        if self.options.per_page > 1 and not self.options.with_steps:
            self._share_pages(entries, heading, self._add_answer, worksheets=False)
            return
        self.turn()
        self.add_text(heading)
        for entry in entries:
            self._add_answer(entry)

    def _add_answer(self, entry: Entry) -> None:
        tallest = _LEAST_PICTURE * (2.6 if self.options.working else 1)
        tallest *= 0.7 if self.options.with_steps and self.options.per_page > 1 else 1
        needed = 0.0
        if entry.picture and entry.picture.fits(self.room):
            needed = entry.picture.height_in(self.room.width(), tallest)
        words = max(110, TextBlock(entry.head, self.room.width()).height + 6)
        if self.top > 110:  # The page has more than its heading, so the next may be taken.
            self.make_room(needed + words)
        self.add_text(entry.head)
        self.top += 6
        self.make_room(needed)
        self._add_picture(entry, tallest)

    def _answers(self) -> Iterator[Entry]:
        # A tray or a chart that was asked for is the worksheet's.
        options, count = self.options, len(self._items)
        if options.show != "key":
            options = replace(options, tray=options.tray and None, chart=options.chart and None)
        for index, item in enumerate(self._items):
            self._control.report(f"answer {index + 1} of {count}", index / count)
            name = self._name(item)
            for number, panel in enumerate(panels_of(item, ["solution"], options, self._control)):
                heading = Words(panel.heading(name), 19, bold=True, after=2)
                if panel.error:
                    self.problems.append((name or title_of(item.document), panel.error))
                    # For a puzzle that has no solution, the reason is the answer.
                    proven = isinstance(panel.error, NoSolution) and item.outcome
                    reason = proven.message if proven else str(panel.error)
                    yield Entry(name, [heading, Words(reason, 16, after=24)], Brief(), None)
                else:
                    result = [] if number else result_words(item, panel.frame, options)
                    steps = self._worked(item) if options.with_steps and not number else []
                    frame = _for_steps(item, panel.frame) if steps else panel.frame
                    picture = PagePicture.of(frame, self.theme, self._control)
                    yield Entry(name, [heading, *result, *steps], Brief(), picture)

    def _worked(self, item: ExportItem) -> list[Words]:
        """The numbered steps of a puzzle that has any. Each supposition begins a paragraph."""
        paragraphs = []
        for number, step in enumerate(item.reasoning(self._control), 1):
            text = f"{number}."
            for beat in step.beats:
                text += f" {beat.sentence}"
                if beat.clash or beat is step:
                    paragraphs.append(Words(text.strip(), 14, after=3))
                    text = ""
        return paragraphs

    def _share_pages(
        self,
        entries: list[Entry],
        heading: list[Words],
        add_alone: Callable[[Entry], None],
        worksheets: bool,
    ) -> None:
        """Give each page as many entries as were asked for, or as many as can be read."""
        # One worksheet is repeated, and then the page is to be cut apart.
        apart, done = worksheets and len(entries) == 1, 0
        counts = [count for count in reversed(GRIDS) if 1 < count <= self.options.per_page]
        while done < len(entries):
            self._control.check()
            head = heading if not worksheets and not done else self._heading()
            for count in counts:
                some = entries * count if apart else entries[done : done + count]
                named = worksheets and self.options.name_line
                page = SharedPage(self, some, count, head, name_line=named, to_cut_apart=apart)
                if page.fits:
                    page.add()
                    done += count
                    break
                self.remarks += [] if _FEWER in self.remarks else [_FEWER]
            else:
                if not worksheets:
                    self.turn()
                    self.add_text(head)
                add_alone(entries[done])
                done += 1

    @contextmanager
    def _noting_problems(self, name: str) -> Iterator[None]:
        """A part that cannot be printed is left out and named, and the rest goes on."""
        try:
            yield
        except PuzzleError as error:
            self.problems.append((name or title_of(self._items[0].document), error))


def _for_steps(item: ExportItem, solution: AnyFrame) -> AnyFrame:
    """The solution with the numbers and letters by which its steps name things."""
    show = changed(solution.show, steps=True, labels=True, names=True)
    return item.view.for_step(changed(solution, show=show))
