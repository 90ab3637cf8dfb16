"""Exit statuses, results on standard output and messages on standard error."""

import errno
import sys
from collections.abc import Iterable
from enum import IntEnum


class Status(IntEnum):
    ANSWERED = 0
    FAULT = 1
    BAD_INPUT = 2
    STOPPED = 3
    MISMATCH = 4
    INTERRUPTED = 130
    PIPE_CLOSED = 141


def worst(statuses: Iterable[Status]) -> Status:
    met = set(statuses)
    gravest_first = Status.FAULT, Status.BAD_INPUT, Status.MISMATCH, Status.STOPPED
    return next((status for status in gravest_first if status in met), Status.ANSWERED)


def printable(text: str) -> str:
    """The text with control codes blanked, so that a file cannot send them to the terminal."""
    return "".join(c if c.isprintable() or c == "\n" else " " for c in text)


def output(text: str) -> None:
    try:
        print(text, flush=True)
    except OSError as error:
        if error.errno == errno.EINVAL:  # how Windows reports a closed pipe
            raise BrokenPipeError from error
        raise


def complain(message: str) -> None:
    print(printable(message), file=sys.stderr)


class ProgressBar:
    """A batch's progress, drawn on standard error and only when that is a terminal."""

    def __init__(self, total: int) -> None:
        self._total = total
        self._shown = total > 1 and sys.stderr.isatty()

    def show(self, done: int) -> None:
        if self._shown:
            bar = ("#" * (30 * done // self._total)).ljust(30, "-")
            print(f"\r[{bar}] {done}/{self._total}", end="", file=sys.stderr, flush=True)

    def clear(self) -> None:
        if self._shown:
            print("\r" + " " * 50 + "\r", end="", file=sys.stderr, flush=True)
