"""Copies of unsaved documents, offered back after the program was killed.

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

from solvers.core.document import AnyDocument
from solvers.core.errors import PuzzleError
from solvers.core.words import counted
from solvers.formats import puzzle_file
from solvers.titles import title_of
from workbench.desk.notices import Tone
from workbench.platform import disk
from workbench.platform.preferences import Origin, home
from workbench.widgets import dialogs
from workbench.widgets.dialogs import Role
from workbench.window import faults
from workbench.window.tabs import Tabs

if TYPE_CHECKING:
    from workbench.window.puzzle.page import Page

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
        self._lock = _lock_on(self._folder)
        self._kept: dict[Page, tuple[Path, AnyDocument]] = {}
        self._failing: set[Page] = set()
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MILLISECONDS)
        self._timer.timeout.connect(self.keep)
        self._retry = QTimer(self, singleShot=True, interval=_RETRY_MILLISECONDS)
        self._retry.timeout.connect(self.keep)
        tabs.added.connect(self._watch)
        tabs.removed.connect(self._drop)

    def keep(self) -> bool:
        """Bring the copies up to date, and say whether that worked."""
        failed = False
        for page in self._tabs.pages:
            try:
                self._keep(page)
                self._failing.discard(page)
            except Exception as error:  # whatever it is, the other tabs still get their copies
                failed = True
                self._warn(page, error)
        if failed:
            self._retry.start()
        return not failed

    def offer(self) -> None:
        locks = {
            folder: lock
            for folder in self._folder.parent.glob("*/")
            if folder != self._folder and _take_over(lock := _lock_on(folder))
        }
        found = [each for folder in locks for each in _copies(folder)]
        if found and self._settle(found):
            for file, _, _ in found:
                with contextlib.suppress(OSError):
                    file.unlink()
        for folder, lock in locks.items():
            _release(folder, lock)

    def close(self) -> None:
        self._timer.stop()
        self._retry.stop()
        for page in list(self._kept):
            self._drop(page)
        if self._lock.isLocked():
            _release(self._folder, self._lock)

    def _settle(self, found: list[tuple[Path, _Copy, AnyDocument]]) -> bool:
        """Ask what to do with the copies found, and say whether they can now be deleted."""
        choice = dialogs.ask(
            self._tabs,
            f"Puzzle Workbench ended with {counted(len(found), 'puzzle')} unsaved.",
            "\n".join(f"• {title_of(document)[:60]}" for _, _, document in found[:12]),
            {"Recover": Role.AcceptRole, "Discard": Role.DestructiveRole, "Later": Role.RejectRole},
        )
        if choice != "Recover":
            return choice == "Discard"
        for _, copy, document in found:
            page = self._tabs.add_unsaved(document)
            if copy.path:
                page.path, page.digest, page.origin = (
                    Path(copy.path),
                    copy.digest,
                    Origin(copy.path),
                )
        return self.keep()

    def _watch(self, page: Page) -> None:
        page.desk.edited.connect(self._schedule)

    def _schedule(self) -> None:
        if not self._timer.isActive():  # not restarted, or steady editing would put it off
            self._timer.start()

    def _keep(self, page: Page) -> None:
        history = page.desk.history
        file, kept = self._kept.get(page, (self._folder / f"{os.urandom(8).hex()}.json", None))
        if not history.modified:
            self._drop(page)
        elif kept is not history.document:
            self._folder.mkdir(parents=True, exist_ok=True)
            if not self._lock.isLocked() and not self._lock.tryLock(500):
                raise OSError(0, "Its folder cannot be locked")
            copy = _Copy(
                puzzle_file.dumps_quickly(history.document), str(page.path or ""), page.digest
            )
            disk.write_atomically(file, disk.to_json(copy))
            self._kept[page] = (file, history.document)

    def _warn(self, page: Page, error: Exception) -> None:
        """Warn that no copy was kept, but only once until this page has a copy again."""
        if page not in self._failing:
            self._failing.add(page)
            faults.log(f"No copy was kept for recovery: {error!r}")
            reason = (isinstance(error, OSError) and error.strerror) or "it failed"
            text = f"No copy can be kept in case of a crash ({reason.lower()}), so save often."
            page.desk.say(text, Tone.BAD)

    def _drop(self, page: Page) -> None:
        self._failing.discard(page)
        if page in self._kept:
            with contextlib.suppress(OSError):
                self._kept.pop(page)[0].unlink()


def _lock_on(folder: Path) -> QLockFile:
    lock = QLockFile(str(folder / "lock"))
    lock.setStaleLockTime(0)  # stale when its process is gone, never by age
    return lock


def _take_over(lock: QLockFile) -> bool:
    """Try to take a lock, even one that Qt deems held for ever: empty, or another host's.

    Qt will not remove one that a running program really holds.
    """
    return lock.tryLock(0) or (lock.removeStaleLockFile() and lock.tryLock(0))


def _release(folder: Path, lock: QLockFile) -> None:
    with contextlib.suppress(OSError):
        for draft in folder.glob(".*.part"):
            draft.unlink()
    lock.unlock()
    with contextlib.suppress(OSError):  # a folder that still holds a copy stays
        folder.rmdir()


def _copies(folder: Path) -> list[tuple[Path, _Copy, AnyDocument]]:
    """The readable copies in a folder. Others stay there, as a newer version may read them."""
    found = []
    for file in sorted(folder.glob("*.json")):
        if copy := disk.from_json(file, _Copy):
            with contextlib.suppress(PuzzleError):
                found.append((file, copy, puzzle_file.loads(copy.document)))
    return found
