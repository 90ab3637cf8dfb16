"""Running other programs, and saying how the work goes."""

import shlex
import subprocess
import time
from collections.abc import Callable, Mapping
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
_LONGEST_RUN_SECONDS = 1800
_LONGEST_WAIT_SECONDS = 90


class Failed(Exception):
    """The build or a check failed. The message says what was expected."""


def say(progress: str) -> None:
    print(progress, flush=True)


def run(
    *command: str | Path,
    folder: Path | None = None,
    environment: Mapping[str, str] | None = None,
    given: str = "",
    status: int = 0,
) -> str:
    """The output of a program, which must end with this status."""
    words = shlex.join(map(str, command))[:400]
    try:
        done = subprocess.run(
            command,
            cwd=folder,
            env=environment,
            input=given,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=_LONGEST_RUN_SECONDS,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise Failed(f"{words}\ndid not run to its end: {error}") from None
    if done.returncode != status:
        said = done.stdout[-2000:] + done.stderr[-2000:]
        raise Failed(f"{words}\nended with status {done.returncode}, not {status}:\n{said}")
    return done.stdout


def expect(holds: object, what: str) -> None:
    if not holds:
        raise Failed(f"Expected, but not so: {what}.")


def wait_until(holds: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + _LONGEST_WAIT_SECONDS
    while not holds():
        expect(time.monotonic() < deadline, what)
        time.sleep(0.2)


def files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())
