"""Design mode for jigsaws: the shared one, with tools for the picture, the pieces and the cuts."""

from functools import partial
from random import randrange

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from solvers.board.edits import paint
from solvers.board.geometry import Edge
from solvers.board.model import FlatDocument
from solvers.jigsaws import cutting, edits, making
from solvers.jigsaws.board import board_of
from solvers.jigsaws.model import PLAIN, SIGNS, JigsawDocument
from solvers.rules.groups import Cell
from workbench.board.editing.designer import Designer
from workbench.board.editing.hand import as_flat
from workbench.board.editing.tools import CELLS, BoardTool, Stroke
from workbench.editing.editor import Pointer
from workbench.editing.tools import GIVING
from workbench.jigsaws.editing.arranging import JigsawDesk
from workbench.jigsaws.painting.scene import JigsawScene, plan_of


def _cuts(document: JigsawDocument, stroke: Stroke) -> JigsawDocument:
    cuts = set(document.marks.cuts)
    mending = stroke.erase or not cuts.isdisjoint(stroke.edges[:1])
    changed = cuts.difference(stroke.edges) if mending else cuts.union(stroke.edges)
    changed = {cut for cut in changed if all(map(document.puzzle.has, cut))}
    return document if changed == cuts else edits.set_cuts(document, changed)


PICTURE = BoardTool(
    "Picture",
    GIVING,
    "tool-picture",
    "Drag to paint; right-drag rubs out. Digits and letters are typed at the cursor.",
    "Type a digit or letter; Space paints, Delete rubs out. Esc puts the tool down.",
    undo="Paint Picture",
    typed=True,
)
PIECES = BoardTool(
    "Pieces",
    "D",
    "tool-pieces",
    "Click a piece in the tray. Draw its squares on the right, or type digits there.",
)
CUTS = BoardTool(
    "Cuts",
    "X",
    "tool-cuts",
    "Drag along the lines to cut, or to mend a cut. The parts become the pieces.",
    "Shift+arrow cuts or mends that side of the cursor. The parts become the pieces.",
    undo="Cut",
    apply=_cuts,
    on_edges=True,
)
TOOLS = (PICTURE, PIECES, CUTS)


class JigsawDesigner(Designer):
    def __init__(self, desk: JigsawDesk) -> None:
        super().__init__(
            as_flat(desk), lambda style: plan_of(desk.document.puzzle, style), TOOLS, CELLS
        )
        self.jigsaw = desk  # It is the same desk, with the types of this family.
        # The brush paints this square.
        self.square = "B" if board_of(desk.document.puzzle).has_colours else PLAIN
        self.as_letter = False
        # Cut It Up makes pieces of this size and kind.
        self.size, self.straight = making.USUAL_SIZE, False
        self._drawn = 0

    @property
    def drawn(self) -> int | None:
        """The place in the list of the piece that is being drawn."""
        count = len(self.jigsaw.document.puzzle.pieces)
        return min(self._drawn, count - 1) if count else None

    def choose(self, tool: BoardTool, region: str | None = None) -> None:
        if tool is PICTURE and self.square == PLAIN and self.tool is not tool:
            self.square = "B"
        super().choose(tool, region)

    def stroked(self, stroke: Stroke) -> FlatDocument:
        return self._paint(stroke) if self.tool is PICTURE else super().stroked(stroke)

    def choose_piece(self, index: int) -> None:
        self._drawn = index
        self.choose(PIECES)

    def dip(self, square: str, as_letter: bool) -> None:
        self.square, self.as_letter = square, as_letter
        self.chosen.emit()

    def inked(self, document: JigsawDocument) -> JigsawDocument:
        """The document, set to draw B as black or as a letter, as the brush last painted."""
        letters = self.as_letter if self.square.isalpha() else document.marks.letters
        return replace(document, marks=replace(document.marks, letters=letters))

    def press(self, pointer: Pointer) -> bool:
        tray = JigsawScene(self.jigsaw.frame()).tray
        if tray and (index := tray.index_at(pointer.at)) is not None:
            self.choose_piece(index)
            return True
        return self.tool is not PIECES and super().press(pointer)

    def claims(self, event: QKeyEvent) -> bool:
        return self.tool is PICTURE and sign_typed(event) is not None

    def typed(self, event: QKeyEvent, cell: Cell) -> Cell | None:
        if self.tool is not PICTURE or (sign := sign_typed(event)) is None:
            return None
        self.dip(sign, as_letter=True)
        self.jigsaw.attempt("Type", partial(self._paint, Stroke([cell])), "type")
        cells = board_of(self.jigsaw.document.puzzle).cells
        return next((each for each in cells if each > cell), cell)

    def escape(self) -> bool:
        if self.tool is not PICTURE:
            return super().escape()
        self.choose(CELLS)  # Letters then choose tools again.
        return True

    def cut_up(self) -> None:
        def cut(cuts: list[Edge]) -> None:
            if self.jigsaw.attempt(
                "Cut It Up", lambda: edits.cut_afresh(self.jigsaw.document, cuts)
            ):
                self.jigsaw.say("These pieces make this board in only one way, symmetry aside.")

        self.choose(CUTS)
        puzzle, seed = self.jigsaw.document.puzzle, randrange(2**32)
        work = partial(cutting.unique_cuts, puzzle, self.size, self.straight, seed)
        self.jigsaw.work.run("Cutting", work, cut)

    def _paint(self, stroke: Stroke) -> JigsawDocument:
        document = self.jigsaw.document
        cells = filter(document.puzzle.has, stroke.cells)
        painted = paint(document, dict.fromkeys(cells, PLAIN if stroke.erase else self.square))
        return painted if stroke.erase else self.inked(painted)


def sign_typed(event: QKeyEvent) -> str | None:
    sign, held = event.text().upper(), Qt.KeyboardModifier
    chord = event.modifiers() & ~(held.ShiftModifier | held.KeypadModifier)
    return sign if len(sign) == 1 and sign in SIGNS and not chord else None
