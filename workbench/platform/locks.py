"""Lock files, by which running copies of the program know of each other."""

from pathlib import Path

from PySide6.QtCore import QLockFile


def lock_on(folder: Path) -> QLockFile:
    lock = QLockFile(str(folder / "lock"))
    lock.setStaleLockTime(0)  # stale when its process is gone, never by age
    return lock


def take_over(lock: QLockFile) -> bool:
    """Try to take a lock, even one that Qt deems held for ever: empty, or another host's.

    Qt will not remove one that a running program really holds.
    """
    return lock.tryLock(0) or (lock.removeStaleLockFile() and lock.tryLock(0))
