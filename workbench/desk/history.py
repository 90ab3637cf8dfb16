"""Undo and redo, as snapshots of the whole document or collection."""

from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec.structs import replace

from solvers.core.document import AnyDocument

_State = TypeVar("_State")


@dataclass(frozen=True)
class _Step(Generic[_State]):
    label: str
    state: _State
    merge: str | None = None


class Timeline(Generic[_State]):
    """Labelled states in the order they were made, of which one is the present."""

    def __init__(self, state: _State) -> None:
        self._steps = [_Step("", state)]
        self._at = 0

    @property
    def now(self) -> _State:
        return self._steps[self._at].state

    @property
    def undo_label(self) -> str | None:
        return self._steps[self._at].label if self._at else None

    @property
    def redo_label(self) -> str | None:
        return self._steps[self._at + 1].label if self._at + 1 < len(self._steps) else None

    def retract(self) -> None:
        """Undo, with nothing left to redo."""
        self.undo()
        del self._steps[self._at + 1 :]

    def undo(self) -> None:
        self._at = max(0, self._at - 1)

    def redo(self) -> None:
        self._at = min(len(self._steps) - 1, self._at + 1)

    def _record(self, label: str, state: _State, merge: str | None, keep_present: bool) -> None:
        """Add an undo step. Edits in a row with the same `merge` key make one step."""
        last = self._steps[self._at]
        joins = merge is not None and last.merge == merge and self.redo_label is None
        if keep_present or not joins:
            self._at += 1
        self._steps[self._at :] = [_Step(label, state, merge)]


class _Board(NamedTuple):
    document: AnyDocument
    by_hand: tuple[Any, ...]  # the last arrangement that was not the solver's
    drift: tuple[int, int] = (0, 0)


class History(Timeline[_Board]):
    def __init__(self, document: AnyDocument) -> None:
        super().__init__(_Board(document, document.arrangement))
        self.saved: AnyDocument | None = document  # None for work that is nowhere on disk
        self.is_example = False  # In an example, the solver's layouts are not unsaved work.

    @property
    def document(self) -> AnyDocument:
        return self.now.document

    @property
    def by_hand(self) -> tuple[Any, ...]:
        return self.now.by_hand

    @property
    def drift(self) -> tuple[int, int]:
        """The rows and columns added above and on the left of the first board, less those cut."""
        return self.now.drift

    @property
    def watching(self) -> bool:
        """Whether the pieces were laid by the solver."""
        return self.by_hand is not self.document.arrangement

    @property
    def modified(self) -> bool:
        """Whether closing would lose work. Hide Answers is saved, but is not worth a question."""
        if self.saved is None:
            return True
        pieces = self.by_hand if self.is_example else self.document.arrangement
        hidden = self.saved.hide_answers
        return replace(self.document, arrangement=pieces, hide_answers=hidden) != self.saved

    def push(
        self, label: str, document: AnyDocument, merge: str | None = None, watched: bool = False
    ) -> None:
        before = self.document
        kept = watched or (
            document.arrangement is before.arrangement and document.puzzle == before.puzzle
        )
        by_hand = self.by_hand if kept else document.arrangement
        board = _Board(document, by_hand, self.drift)
        self._record(label, board, merge, keep_present=before is self.saved)

    def offer(self, label: str, document: AnyDocument) -> None:
        """Make an edit from elsewhere the step that Redo takes, exactly as it is."""
        self.push(label, document)
        self.undo()

    def amend(self, document: AnyDocument) -> None:
        self._restate(self.now._replace(document=document))

    def note_drift(self, rows: int, columns: int) -> None:
        """Note that the last edit added so many lines above and on the left of the board."""
        down, across = self.drift
        self._restate(self.now._replace(drift=(down + rows, across + columns)))

    def _restate(self, board: _Board) -> None:
        step = self._steps[self._at]
        self._steps[self._at] = _Step(step.label, board, step.merge)
