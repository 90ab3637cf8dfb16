"""Files: a failed write leaves what was there, and no read can hold up the start."""

import contextlib
import errno
import json
import os
import re
import shutil
import threading
import time
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import TypeVar

import msgspec

_Value = TypeVar("_Value")

_UNFIT_FOR_NAMES = re.compile(r'[<>:"/\\|?*\x00-\x1f]')
_STREAM_NAMES = re.compile(r"/dev/(stdin$|fd/)|/proc/[^/]+/fd/")
_WINDOWS_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)
# Windows reports a file that another program holds as one to which access is denied.
_HELD = (errno.EACCES, errno.EBUSY)
_PAUSES = (0.02, 0.05, 0.1, 0.2, 0.4, 0.7)
_IN_USE = "Another program is using it, such as a viewer, a virus scanner or a sync client"


class _InUse(OSError):
    """A file is held by another program. It may be any one of a batch, so the error names it."""


def is_lasting(path: Path) -> bool:
    """Whether this is an ordinary file, and not a pipe, a device or one of this run's streams."""
    stream = _STREAM_NAMES.match(os.path.abspath(path))  # noqa: PTH100 - links must stay
    return os.path.isfile(path) and not stream  # noqa: PTH113 - it raises no error of any kind


def read_promptly(
    paths: Iterable[Path], read: Callable[[Path], bytes], seconds: float
) -> dict[Path, bytes]:
    """The contents of the files read in time. On a lost network drive, even a stat can hang."""
    contents: dict[Path, bytes] = {}

    def fetch(path: Path) -> None:
        contents[path] = read(path)

    readers = [threading.Thread(target=fetch, args=(path,), daemon=True) for path in paths]
    deadline = time.monotonic() + seconds
    for reader in readers:
        reader.start()
    for reader in readers:
        reader.join(max(0, deadline - time.monotonic()))
    return contents.copy()


def patiently(path: Path, action: Callable[[], _Value]) -> _Value:
    """Act on a file, and try again for a moment if another program holds it."""
    for pause in _PAUSES:
        try:
            return action()
        except OSError as error:
            if error.errno not in _HELD:
                raise
        time.sleep(pause)
    try:
        return action()
    except OSError as error:
        if error.errno in _HELD:
            raise _InUse(errno.EBUSY, _IN_USE, str(path)) from None
        raise


def content_to_replace(path: Path, most_bytes: int) -> bytes:
    """The start of what a write would replace. A file that cannot be read is not an empty one."""

    def read() -> bytes:
        with path.open("rb") as file:
            return file.read(most_bytes)

    if not is_lasting(path):
        return b""
    return patiently(path, read) if os.access(path, os.R_OK) else read()


def write_atomically(path: Path, content: bytes) -> None:
    write_all([(path, content)])


def write_all(contents: Iterable[tuple[Path, bytes]]) -> None:
    """Write the files, each in full beside its place before any is replaced."""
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
            patiently(target, partial(draft.replace, target))
    finally:
        for draft in drafts.values():
            with contextlib.suppress(OSError):
                draft.unlink()


def write_failure(path: Path, error: OSError) -> str:
    if isinstance(error, _InUse):
        path = Path(error.filename)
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


def to_json(value: object) -> bytes:
    """Encode with `json`, which unlike msgspec can keep a file name that is not valid Unicode."""
    return json.dumps(msgspec.to_builtins(value)).encode()


def from_json(path: Path, kind: type[_Value]) -> _Value | None:
    """The value in a JSON file; None if the file is missing or damaged."""
    try:
        return msgspec.convert(json.loads(path.read_bytes()), kind) if is_lasting(path) else None
    except (OSError, ValueError, RecursionError, msgspec.MsgspecError):
        return None
