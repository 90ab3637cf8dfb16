"""Undo and redo, as snapshots of the whole document."""

from typing import Any, NamedTuple

from msgspec.structs import replace

from solvers.core.document import AnyDocument


class _Entry(NamedTuple):
    label: str
    document: AnyDocument
    merge: str | None
    by_hand: tuple[Any, ...]  # the last arrangement that was not the solver's


class History:
    def __init__(self, document: AnyDocument) -> None:
        self._entries = [_Entry("", document, None, document.arrangement)]
        self._at = 0
        self.saved: AnyDocument | None = document  # None for work that is nowhere on disk
        self.is_example = False  # In an example, the solver's layouts are not unsaved work.

    @property
    def document(self) -> AnyDocument:
        return self._entries[self._at].document

    @property
    def by_hand(self) -> tuple[Any, ...]:
        return self._entries[self._at].by_hand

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

    @property
    def undo_label(self) -> str | None:
        return self._entries[self._at].label if self._at else None

    @property
    def redo_label(self) -> str | None:
        return self._entries[self._at + 1].label if self._at + 1 < len(self._entries) else None

    def push(
        self, label: str, document: AnyDocument, merge: str | None = None, watched: bool = False
    ) -> None:
        """Add an undo step. Edits in a row with the same `merge` key make one step."""
        last = self._entries[self._at]
        joins = merge is not None and last.merge == merge and self.redo_label is None
        if not joins or last.document is self.saved:
            self._at += 1
        before = last.document
        kept = watched or (
            document.arrangement is before.arrangement and document.puzzle == before.puzzle
        )
        by_hand = last.by_hand if kept else document.arrangement
        self._entries[self._at :] = [_Entry(label, document, merge, by_hand)]

    def amend(self, document: AnyDocument) -> None:
        self._entries[self._at] = self._entries[self._at]._replace(document=document)

    def retract(self) -> None:
        """Undo, with nothing left to redo."""
        self.undo()
        del self._entries[self._at + 1 :]

    def undo(self) -> None:
        self._at = max(0, self._at - 1)

    def redo(self) -> None:
        self._at = min(len(self._entries) - 1, self._at + 1)
