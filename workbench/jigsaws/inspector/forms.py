"""The inspector in Design mode: one form for each tool, and the rules of turning."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from solvers.jigsaws import edits
from solvers.jigsaws.board import board_of
from solvers.jigsaws.model import ANY, JigsawDocument, Piece
from solvers.jigsaws.stock import sets
from solvers.jigsaws.validation import MAX_COPIES
from solvers.rules.edits import revise
from workbench.board.editing.tools import CELLS, REGIONS, SELECT
from workbench.board.inspector.empty_switch import EmptySwitch
from workbench.board.inspector.regions import BoardRegions
from workbench.board.inspector.size_form import SizeForm
from workbench.jigsaws.editing.designer import CUTS, PICTURE, PIECES, JigsawDesigner
from workbench.jigsaws.inspector.brush_row import BrushRow
from workbench.jigsaws.inspector.piece_pad import PiecePad
from workbench.widgets.basics import box, button, column, command, heading, label, row, tool_button
from workbench.widgets.inputs import Choice, NumberField, Switch, captioned, word

_TURNINGS = {"none": "may not be turned", "turn": "may be turned", "flip": "may be turned over too"}
_SHAPES = {"Tetrominoes": 4, "Pentominoes": 5, "Hexominoes": 6}
_LONGEST_READY_STRIP = 8


class DesignForm(QWidget):
    def __init__(self, designer: JigsawDesigner) -> None:
        super().__init__()
        self._designer, self._desk = designer, designer.jigsaw
        self.brush, self.pad = BrushRow(designer), PiecePad(designer)
        self._forms = {
            CELLS: SizeForm(designer.desk),
            PICTURE: self._picture_form(),
            PIECES: self._piece_form(),
            CUTS: self._cut_form(),
            REGIONS: BoardRegions(designer),
        }
        self._heading = heading("")
        self._turning = Choice(
            "Turning", _TURNINGS, partial(self._edit, "Turning", edits.set_turning)
        )
        self._use_all = Switch("Use every piece", self._choose_use_all)
        switches = self._use_all, EmptySwitch(designer.desk)
        always = box(column(captioned("Pieces", self._turning), *switches, spacing=5))
        parts = (self._heading, self.brush, *self._forms.values(), heading("The puzzle"), always)
        self.setLayout(column(*parts, spacing=6))
        for signal in (self._desk.edited, designer.chosen):
            signal.connect(self._refresh)
        self._refresh()

    def _picture_form(self) -> QWidget:
        self._surprise = Switch("Keep it a surprise", self._hide_picture)
        self._surprise.setToolTip(
            "It is left out of exports, and off the board while answers are hidden"
        )
        return box(row(self._surprise, None))

    def _piece_form(self) -> QWidget:
        self._name = label(role="strong", wrap=False)
        self._copies = NumberField("Copies", 1, MAX_COPIES, self._set_copies)
        self._any = Switch("any number", lambda on: self._set_copies(ANY if on else 1))
        delete = tool_button(command(self, "Delete Piece", self._delete, icon="delete"))
        steps = [
            tool_button(command(self, f"{text} Piece", partial(self._step, by), icon=icon))
            for text, by, icon in (("Previous", -1, "left"), ("Next", 1, "right"))
        ]
        self._details = box(
            column(
                row(self._name, None, *steps, delete, spacing=0),
                captioned("Copies", self._copies, self._any, None),
                spacing=2,
            )
        )
        self.ready = QMenu(self)
        for name, size in _SHAPES.items():
            self.ready.addAction(command(self, name, partial(self._take_shapes, size)))
        self.ready.addSeparator()
        for length in range(2, _LONGEST_READY_STRIP + 1):
            take = partial(self._take_strips, length)
            self.ready.addAction(command(self, f"Strips of {length}", take))
        ready = QPushButton("A Ready Set ▾")
        ready.setAccessibleName("A ready set")
        ready.setMenu(self.ready)
        buttons = row(button("+  New piece", self._add, "link"), None, ready)
        return box(column(self.pad, self._details, buttons, spacing=4))

    def _cut_form(self) -> QWidget:
        designer = self._designer
        kinds = {False: "free shapes", True: "strips"}
        kind = Choice("Kind of pieces", kinds, partial(setattr, designer, "straight"))
        size = NumberField("Squares in a piece", 2, 30, partial(setattr, designer, "size"))
        size.put(designer.size)
        tip = "Find cuts whose pieces go together in only one way, apart from symmetry"
        self._mend = button("Mend All", partial(self._edit, "Mend", edits.set_cuts, ()), "link")
        return box(
            column(
                label(
                    "Draw cuts on the board, or have them found. They replace the pieces.", "muted"
                ),
                captioned("Into", kind),
                captioned("Of about", size, word("squares"), None),
                row(button("Cut It Up", designer.cut_up, tip=tip), None, self._mend),
                spacing=6,
            )
        )

    def _refresh(self) -> None:
        designer, document = self._designer, self._desk.document
        puzzle, tool, index = document.puzzle, designer.tool, designer.drawn
        tool = CELLS if tool is SELECT else tool
        self._heading.setText("THE BOARD" if tool is CELLS else tool.name.upper())
        for each, form in self._forms.items():
            form.setVisible(each is tool)
        self.brush.setVisible(tool in (PICTURE, PIECES))
        self._surprise.setChecked(document.hides_goal)
        self._mend.setVisible(bool(document.marks.cuts))
        self._turning.put(puzzle.turning)
        self._use_all.setChecked(puzzle.use_all)
        self.pad.follow()
        self._details.setVisible(index is not None)
        if index is not None:
            copies = puzzle.pieces[index].copies
            self._name.setText(f"Piece {board_of(puzzle).names[index]}, no. {index + 1}")
            self._any.setChecked(copies == ANY)
            self._copies.setEnabled(copies != ANY)
            self._copies.put(1 if copies == ANY else int(copies))

    def _edit(self, undo: str, edit: Callable[..., JigsawDocument], *given: object) -> bool:
        done = self._desk.attempt(undo, lambda: edit(self._desk.document, *given))
        self._refresh()
        return done

    def _choose_use_all(self, use_all: bool) -> None:
        self._desk.commit("Use Every Piece", revise(self._desk.document, use_all=use_all))

    def _hide_picture(self, hidden: bool) -> None:
        changed = edits.hide_picture(self._desk.document, hidden)
        self._desk.commit("Hide Picture" if hidden else "Show Picture", changed)

    def _set_copies(self, copies: int | str) -> None:
        if (index := self._designer.drawn) is not None:
            piece = replace(self._desk.document.puzzle.pieces[index], copies=copies)
            self._edit("Copies", edits.splice_pieces, index, piece)

    def _step(self, by: int) -> None:
        if (index := self._designer.drawn) is not None:
            self._designer.choose_piece((index + by) % len(self._desk.document.puzzle.pieces))

    def _add(self) -> None:
        last = len(self._desk.document.puzzle.pieces)
        if self._edit("New Piece", edits.splice_pieces, last, Piece(())):
            self._designer.choose_piece(last)
            self.pad.setFocus()

    def _delete(self) -> None:
        if (index := self._designer.drawn) is not None:
            self._edit("Delete Piece", edits.splice_pieces, index)

    def _take_shapes(self, size: int) -> None:
        """Takes a set of polyominoes. Mirror images are one piece, so each may turn over."""

        def taken(document: JigsawDocument) -> JigsawDocument:
            return edits.set_turning(edits.set_pieces(document, sets.polyominoes(size)), "flip")

        flipped = self._desk.document.puzzle.turning == "flip"
        if self._edit("Ready Set", taken) and not flipped:
            self._desk.confirm("The pieces may now be turned over, as is usual with this set.")

    def _take_strips(self, length: int) -> None:
        cells = len(board_of(self._desk.document.puzzle).cells)
        self._edit("Ready Set", edits.set_pieces, sets.strips(length, cells))
