"""One open collection with its undo history. Every change to it goes through here."""

from PySide6.QtCore import QObject, Signal

from solvers.core.document import AnyDocument
from solvers.core.words import quoted
from workbench.desk.contents import Contents
from workbench.desk.history import Timeline


class CollectionHistory(Timeline[Contents]):
    def __init__(self, contents: Contents) -> None:
        super().__init__(contents)
        self.saved: Contents | None = contents  # None for work that is nowhere on disk

    @property
    def modified(self) -> bool:
        return self.now != self.saved

    def push(self, label: str, contents: Contents, merge: str | None = None) -> None:
        self._record(label, contents, merge, keep_present=self.now is self.saved)
        if self._steps[self._at - 1].state == contents:  # The merged edits came to nothing.
            self.retract()


class CollectionDesk(QObject):
    edited = Signal()
    changed = Signal(str)  # with the name of the edit, the undo or the redo

    def __init__(self, contents: Contents, parent: QObject) -> None:
        super().__init__(parent)
        self.history = CollectionHistory(contents)

    @property
    def contents(self) -> Contents:
        return self.history.now

    def commit(self, label: str, contents: Contents, merge: str | None = None) -> None:
        if contents != self.contents:
            self.history.push(label, contents, merge)
            self._announce(label)

    def edit_member(self, key: int, document: AnyDocument) -> None:
        """Take an edit from a member's tab. A run of them is one undo step here."""
        if row := self.contents.row(key):
            edited = row.holding(document)
            label = f"Changes to {quoted(edited.title)}"
            self.commit(label, self.contents.with_row(edited), merge=f"member {key}")

    def undo(self) -> None:
        if self.history.undo_label is not None:
            self.history.undo()
            self._announce("the Collection’s Undo")

    def redo(self) -> None:
        if self.history.redo_label is not None:
            self.history.redo()
            self._announce("the Collection’s Redo")

    def _announce(self, label: str) -> None:
        self.changed.emit(label)
        self.edited.emit()
