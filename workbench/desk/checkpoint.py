"""A board to come back to while something is tried. It lasts until the puzzle changes."""

from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from solvers.core.document import AnyDocument
from workbench.desk.history import History


class Checkpoint(QObject):
    changed = Signal()

    def __init__(self, history: History, parent: QObject) -> None:
        super().__init__(parent)
        self._history = history
        self._board: AnyDocument | None = None
        self._pieces: frozenset[Any] = frozenset()

    @property
    def is_set(self) -> bool:
        return self._board is not None

    def set(self, board: AnyDocument) -> None:
        self._board, self._pieces = board, frozenset(board.arrangement)
        self.changed.emit()

    def drop(self) -> None:
        self._board = None
        self.changed.emit()

    def restored(self, now: AnyDocument) -> AnyDocument:
        """The document `now`, with its pieces and pencil marks as at the checkpoint."""
        then = self._board or now
        return replace(now, arrangement=then.arrangement, marks=then.marks)

    def tentative(self, now: AnyDocument) -> list[Any]:
        """The pieces that the user has laid, moved or turned since the checkpoint."""
        if self._board is None or self._history.watching:
            return []
        return [each for each in now.arrangement if each not in self._pieces]
