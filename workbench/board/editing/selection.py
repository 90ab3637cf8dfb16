"""The selected part of a board, and the edits that are made to it."""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial

import msgspec
from PySide6.QtCore import QMimeData, QObject, Signal
from PySide6.QtGui import QGuiApplication

from solvers.board.model import FlatDocument
from solvers.board.motion import STILL, Motion
from solvers.board.selection import moving
from solvers.board.selection.moving import Landed
from solvers.board.selection.part import Part
from solvers.core.errors import PuzzleError
from solvers.core.words import counted, few
from solvers.formats import puzzle_file
from solvers.formats.readers_copy import readers_copy
from solvers.rules.groups import Cell
from workbench.board.editing.hand import FlatDesk
from workbench.desk.notices import Tone

# The text is the reader's copy, which opens anywhere. Beside it, for this program alone, go the
# part with all that the author has on it, and the places of it that were selected.
_PART = "application/x-puzzle-workbench-part"
PLACES = "application/x-puzzle-workbench-places"
_KIND = "application/x-puzzle-workbench-kind"

_REMEMBERED = 200


@dataclass(frozen=True)
class _Floating:
    """A part being moved. Each step starts from the old board, so what it passes over returns."""

    lay: Callable[[Motion], Landed]
    places: frozenset[Cell]  # before any motion
    motion: Motion = STILL
    drift: Cell = (0, 0)  # The steps so far have added these lines above and on the left.


class Selection(QObject):
    changed = Signal()

    def __init__(self, desk: FlatDesk) -> None:
        super().__init__(desk)
        self._desk = desk
        self.places: frozenset[Cell] = frozenset()
        self._floating: _Floating | None = None
        # What was selected in each document, so that it follows an undo.
        self._past: deque[tuple[FlatDocument, frozenset[Cell], _Floating | None]] = deque(
            maxlen=_REMEMBERED
        )
        desk.edited.connect(self._follow)

    @property
    def part(self) -> Part:
        return Part(self._desk.document, self.places)

    def choose(self, places: Iterable[Cell]) -> None:
        self.places, self._floating = frozenset(places), None
        self.changed.emit()
        self._desk.repaint()

    def tried(self, step: Motion) -> Landed:
        return self._after(step)[0]

    def move(self, label: str, step: Motion) -> None:
        """Moves the selection. A turn or a mirror image keeps its top left corner where it is."""
        self._settle(label, partial(self._after, step))

    def clear(self, label: str = "Clear Selection") -> None:
        self._desk.attempt(label, lambda: moving.removed(self.part))

    def copy(self) -> None:
        part = self.part
        copied, data = moving.alone(part), QMimeData()
        data.setText(puzzle_file.dumps(readers_copy(copied.document)))
        data.setData(_PART, puzzle_file.dumps_quickly(copied.document).encode())
        data.setData(PLACES, msgspec.json.encode(sorted(copied.places)))
        data.setData(_KIND, copied.document.kind.encode())
        QGuiApplication.clipboard().setMimeData(data)
        puzzle = copied.document.puzzle
        cells, regions = len(part.cells), len(puzzle.regions)
        words = f"{counted(cells, 'cell')}, {counted(regions, 'region')}"
        left = f" {_named(copied.stayed)} could not be copied." if copied.stayed else ""
        self._desk.confirm(f"Copied {words} and {counted(len(puzzle.rules), 'rule')}.{left}")

    def cut(self) -> None:
        self.copy()
        self.clear("Cut")

    def can_paste(self, data: QMimeData) -> bool:
        """Whether the copied part is of this family. Any other can only open as its own puzzle."""
        return bytes(data.data(_KIND).data()) == self._desk.document.kind.encode()

    def copied(self, data: QMimeData) -> Part:
        document = puzzle_file.loads(bytes(data.data(_PART).data()).decode(errors="replace"))
        try:
            places = msgspec.json.decode(data.data(PLACES).data(), type=list[Cell])
        except msgspec.DecodeError:
            places = []
        if document.kind != self._desk.document.kind or not places:
            raise PuzzleError("What is on the clipboard is damaged: copy it again.")
        return Part(document, places)

    def paste(self, part: Part, corner: Cell) -> None:
        """Puts a copied part down with its top left corner on a place."""

        def landed() -> tuple[Landed, _Floating]:
            lay = partial(moving.pasted, self._desk.document, part)
            floating = _Floating(lay, part.places, Motion(shift=corner))
            return lay(floating.motion), floating

        self._settle("Paste", landed)

    def _after(self, step: Motion) -> tuple[Landed, _Floating]:
        floating = self._floating or _Floating(partial(moving.moved, self.part), self.places)
        if step.shift == (0, 0):
            step = step.keeping_corner(floating.motion.of(floating.places))
        floating = replace(floating, motion=floating.motion.then(step))
        return floating.lay(floating.motion), floating

    def _settle(self, label: str, work: Callable[[], tuple[Landed, _Floating]]) -> None:
        desk = self._desk
        try:
            landed, floating = work()
        except PuzzleError as error:
            desk.refuse(str(error))
            return
        self._past.append((desk.history.document, self.places, self._floating))
        desk.commit(label, landed.document)
        (down, across), (rows, columns) = landed.drift, floating.drift
        desk.history.note_drift(down - rows, across - columns)
        floating = replace(floating, drift=landed.drift)
        self._past.append((desk.history.document, landed.places, floating))
        self._follow()
        if landed.stayed:
            desk.say(f"Check {_named(landed.stayed)}, which could not follow the cells.", Tone.BAD)
        elif landed.reworded:
            desk.say(
                "The rules follow their cells, so a number may now read leftwards or upwards. "
                f"Check that the statement and {_named(landed.reworded)} still say what you mean."
            )

    def _follow(self) -> None:
        document = self._desk.history.document
        known = next((each for each in reversed(self._past) if each[0] is document), None)
        inside = document.puzzle.contains
        self.choose(known[1] if known else filter(inside, self.places))
        self._floating = known[2] if known else None


def _named(sentences: tuple[str, ...]) -> str:
    return few([f"“{each}”" for each in sentences], 2)
