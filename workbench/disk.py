"""Writing files so that a failure leaves what was there as it was."""

import contextlib
import errno
import os
import re
import shutil
from collections.abc import Iterable
from pathlib import Path

_UNFIT_FOR_NAMES = re.compile(r'[<>:"/\\|?*\x00-\x1f]')
_WINDOWS_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)


def write_atomically(path: Path, content: bytes) -> None:
    write_all([(path, content)])


def write_all(contents: Iterable[tuple[Path, bytes]]) -> None:
    """Every file is written out in full beside its place before any is replaced."""
    drafts: dict[Path, Path] = {}
    try:
        for path, content in contents:
            target = Path(os.path.realpath(path))  # a link stays a link
            if target.exists() and not target.is_file():
                raise OSError(errno.EISDIR, "It is a folder or a device, not a file")
            if target.exists() and not os.access(target, os.W_OK):
                raise OSError(errno.EACCES, "The file is read-only")
            draft = drafts[target] = target.with_name(f".{os.urandom(6).hex()}.part")
            with draft.open("xb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            with contextlib.suppress(OSError):
                shutil.copymode(target, draft)
        for target, draft in drafts.items():
            draft.replace(target)
    finally:
        for draft in drafts.values():
            with contextlib.suppress(OSError):
                draft.unlink()


def write_failure(path: Path, error: OSError) -> str:
    no_folder = (
        "its folder takes no new files"
        if path.parent.is_dir()
        else f"the folder {path.parent} does not exist"
    )
    reason = {
        errno.ENOENT: no_folder,
        errno.ENOSPC: "the disk is full",
    }.get(error.errno or 0, (error.strerror or str(error)).lower())
    return f"{path.name} could not be written: {reason}."


def file_stem(title: str) -> str:
    """A title as a file name that every platform accepts, with as little changed as can be."""
    stem = _UNFIT_FOR_NAMES.sub("_", title).encode()[:150].decode(errors="ignore").strip(" .")
    return f"_{stem}" if _WINDOWS_DEVICES.match(stem) else stem or "puzzle"
