"""Looking at other processes, on Linux."""

import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

linux = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")


def _parents():
    """Of every process that has not ended."""
    parents = {}
    for path in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            state, parent = path.read_text().rpartition(")")[2].split()[:2]
            if state != "Z":
                parents[int(path.parent.name)] = int(parent)
    return parents


def children(pid):
    return [child for child, parent in _parents().items() if parent == pid]


def descendants(pid):
    return [each for child in children(pid) for each in (child, *descendants(child))]


def gone(pids):
    deadline = time.monotonic() + 30
    while _parents().keys() & pids and time.monotonic() < deadline:
        time.sleep(0.02)
    return not _parents().keys() & pids
