"""Copies of unsaved puzzles and collections, offered back after the program was killed.

Each running instance holds a lock on a folder of its own. A folder whose lock is free belongs
to an instance that died.
"""

from __future__ import annotations

import contextlib
import os
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec
from PySide6.QtCore import QLockFile, QObject, QTimer

from solvers.core.errors import PuzzleError
from solvers.formats import puzzle_file
from solvers.formats.collection import Collection, Saved
from solvers.titles import title_of
from workbench.platform import disk, locks
from workbench.platform.preferences import home
from workbench.widgets import dialogs
from workbench.widgets.dialogs import Role
from workbench.window import faults
from workbench.window.files.saving import contents_in_words
from workbench.window.tabs import Tabs

if TYPE_CHECKING:
    from workbench.window.tabs import Tab

_DELAY_MILLISECONDS = 1000
_RETRY_MILLISECONDS = 5000


class _Copy(msgspec.Struct):
    document: str
    path: str = ""
    digest: str = ""


class Recovery(QObject):
    def __init__(self, tabs: Tabs) -> None:
        super().__init__(tabs)
        self._tabs = tabs
        self._folder = home() / "recovery" / os.urandom(8).hex()
        self._lock = locks.lock_on(self._folder)
        self._kept: dict[Tab, tuple[Path, Saved]] = {}
        self._failing: set[Tab] = set()
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MILLISECONDS)
        self._timer.timeout.connect(self.keep)
        self._retry = QTimer(self, singleShot=True, interval=_RETRY_MILLISECONDS)
        self._retry.timeout.connect(self.keep)
        tabs.added.connect(self._watch)
        tabs.removed.connect(self._drop)

    def keep(self) -> bool:
        """Bring the copies up to date, and say whether that worked."""
        failed = False
        for tab in self._tabs.owners:
            try:
                self._keep(tab)
                self._failing.discard(tab)
            except Exception as error:  # whatever it is, the other tabs still get their copies
                failed = True
                self._warn(tab, error)
        if failed:
            self._retry.start()
        return not failed

    def offer(self) -> None:
        abandoned = {
            folder: lock
            for folder in self._folder.parent.glob("*/")
            if folder != self._folder and locks.take_over(lock := locks.lock_on(folder))
        }
        found = [each for folder in abandoned for each in _copies(folder)]
        if found and self._settle(found):
            for file, _, _ in found:
                with contextlib.suppress(OSError):
                    file.unlink()
        for folder, lock in abandoned.items():
            _release(folder, lock)

    def close(self) -> None:
        self._timer.stop()
        self._retry.stop()
        for tab in list(self._kept):
            self._drop(tab)
        if self._lock.isLocked():
            _release(self._folder, self._lock)

    def _settle(self, found: list[tuple[Path, _Copy, Saved]]) -> bool:
        """Ask what to do with the copies found, and say whether they can now be deleted."""
        unsaved = contents_in_words([each for _, _, each in found])
        choice = dialogs.ask(
            self._tabs,
            f"Puzzle Workbench ended with {unsaved} unsaved.",
            "\n".join(f"• {_name(document)}" for _, _, document in found[:12]),
            {"Recover": Role.AcceptRole, "Discard": Role.DestructiveRole, "Later": Role.RejectRole},
        )
        if choice != "Recover":
            return choice == "Discard"
        for _, copy, document in found:
            tab = self._tabs.add_unsaved(document)
            if copy.path:
                tab.attach(Path(copy.path), copy.digest)
        return self.keep()

    def _watch(self, tab: Tab) -> None:
        tab.desk.edited.connect(self._schedule)

    def _schedule(self) -> None:
        if not self._timer.isActive():  # not restarted, or steady editing would put it off
            self._timer.start()

    def _keep(self, tab: Tab) -> None:
        file, kept = self._kept.get(tab, (self._folder / f"{os.urandom(8).hex()}.json", None))
        if not tab.modified:
            self._drop(tab)
        elif kept is not tab.content:
            self._folder.mkdir(parents=True, exist_ok=True)
            if not self._lock.isLocked() and not self._lock.tryLock(500):
                raise OSError(0, "Its folder cannot be locked")
            copy = _Copy(puzzle_file.dumps_quickly(tab.content), str(tab.path or ""), tab.digest)
            disk.write_atomically(file, disk.to_json(copy))
            self._kept[tab] = (file, tab.content)

    def _warn(self, tab: Tab, error: Exception) -> None:
        """Warn that no copy was kept, but only once until this tab has a copy again."""
        if tab not in self._failing:
            self._failing.add(tab)
            faults.log(f"No copy was kept for recovery: {error!r}")
            reason = (isinstance(error, OSError) and error.strerror) or "it failed"
            text = f"No copy can be kept in case of a crash ({reason.lower()}), so save often."
            tab.warn(text)

    def _drop(self, tab: Tab) -> None:
        self._failing.discard(tab)
        if tab in self._kept:
            with contextlib.suppress(OSError):
                self._kept.pop(tab)[0].unlink()


def _name(saved: Saved) -> str:
    if not isinstance(saved, Collection):
        return title_of(saved)[:60]
    return f"{saved.title.strip()[:60] or 'Untitled'}, a collection of {len(saved.members):,}"


def _release(folder: Path, lock: QLockFile) -> None:
    with contextlib.suppress(OSError):
        for draft in folder.glob(".*.part"):
            draft.unlink()
    lock.unlock()
    with contextlib.suppress(OSError):  # a folder that still holds a copy stays
        folder.rmdir()


def _copies(folder: Path) -> list[tuple[Path, _Copy, Saved]]:
    """The readable copies in a folder. Others stay there, as a newer version may read them."""
    found = []
    for file in sorted(folder.glob("*.json")):
        if copy := disk.from_json(file, _Copy):
            with contextlib.suppress(PuzzleError):
                found.append((file, copy, puzzle_file.loads_any(copy.document)))
    return found
