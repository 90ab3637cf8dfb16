"""What saving, closing and recovery need of a tab, whether it holds one puzzle or a collection."""

from __future__ import annotations

from pathlib import Path

from solvers.formats.collection import Saved
from workbench.platform.preferences import Origin


class Savable:
    """The base of a tab that can be saved. It is no `ABC`, since Qt has its own metaclass."""

    origin: Origin | None = None
    path: Path | None = None  # only ever a file in the program's own format
    digest = ""  # of that file as it was last read or written
    index_in_file = 0  # for the origin of a tab that was saved

    @property
    def title(self) -> str:
        raise NotImplementedError

    @property
    def content(self) -> Saved:
        """What would be saved. It is the same object until the next edit."""
        raise NotImplementedError

    @property
    def modified(self) -> bool:
        """Whether the content holds work that is not on disk."""
        raise NotImplementedError

    def set_saved(self, saved: bool) -> None:
        """Note that the content is on disk as it is now, or else that it is nowhere."""
        raise NotImplementedError

    def finish_typing(self) -> None:
        """Apply the field being typed in, since a shortcut or the toolbar never leaves it."""
        raise NotImplementedError

    def warn(self, text: str) -> None:
        raise NotImplementedError

    def cancel_work(self) -> None:
        """Tell the tab's threads to end, without waiting for them."""
        raise NotImplementedError

    def end_work(self) -> None:
        raise NotImplementedError

    def attach(self, path: Path, digest: str) -> None:
        """Make this the file that Save writes, and that the next start opens again."""
        self.path, self.digest, self.origin = path, digest, Origin(str(path), self.index_in_file)
