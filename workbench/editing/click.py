"""What a click changed, kept in case the click was the first half of a double click."""

from collections.abc import Iterator
from contextlib import contextmanager

from workbench.desk.desk import AnyDesk


class LastClick:
    def __init__(self, desk: AnyDesk) -> None:
        self._desk = desk
        self._made: object = None

    @contextmanager
    def editing(self) -> Iterator[None]:
        before = self._desk.history.document
        yield
        if self._desk.history.document is not before:
            self._made = self._desk.history.document

    def forget(self) -> None:
        self._made = None

    def retract(self) -> None:
        """Take the click's edit back, unless another has followed it."""
        if self._made is self._desk.history.document:
            self._desk.retract()
