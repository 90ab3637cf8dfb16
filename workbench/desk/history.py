"""Undo and redo, as snapshots of the whole document."""

from typing import NamedTuple

from solvers.core.document import AnyDocument


class _Entry(NamedTuple):
    label: str
    document: AnyDocument
    merge: str | None


class History:
    def __init__(self, document: AnyDocument) -> None:
        self._entries = [_Entry("", document, None)]
        self._at = 0
        self.saved: AnyDocument | None = document  # None for work that is nowhere on disk

    @property
    def document(self) -> AnyDocument:
        return self._entries[self._at].document

    @property
    def modified(self) -> bool:
        return self.document != self.saved

    @property
    def undo_label(self) -> str | None:
        return self._entries[self._at].label if self._at else None

    @property
    def redo_label(self) -> str | None:
        return self._entries[self._at + 1].label if self._at + 1 < len(self._entries) else None

    def push(self, label: str, document: AnyDocument, merge: str | None = None) -> None:
        """Edits in a row with the same `merge` key make one step."""
        last = self._entries[self._at]
        joins = merge is not None and last.merge == merge and self.redo_label is None
        if not joins or last.document is self.saved:
            self._at += 1
        self._entries[self._at :] = [_Entry(label, document, merge)]

    def undo(self) -> None:
        self._at = max(0, self._at - 1)

    def redo(self) -> None:
        self._at = min(len(self._entries) - 1, self._at + 1)
