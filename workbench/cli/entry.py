"""Chooses the command, and turns every way of ending into a sentence and an exit status."""

import ctypes
import gc
import io
import os
import sys
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from collections.abc import Sequence
from contextlib import closing
from importlib import import_module

from solvers.core.control import Stopped
from solvers.core.errors import PuzzleError
from workbench import __version__, examples
from workbench.cli.status import Status, complain
from workbench.platform import display_check

_COMMANDS = {
    "examples": "list the puzzles that come with the program",
    "solve": "print the answer to each puzzle",
    "export": "write a picture, a PDF, a web page or a copy for readers",
    "generate": "make new puzzles",
}
_ERROR_ICON = 0x10
_LONGEST_COMPLAINT = 1500


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # On Windows a file or a pipe would get the code page, which lacks most letters.
            encoding = None if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    try:
        status = _run_command(words) if words and words[0] in _COMMANDS else _open_window(words)
        if sys.stdout:
            sys.stdout.flush()
    except PuzzleError as error:
        complain(str(error))
        return Status.BAD_INPUT
    except Stopped as stop:
        complain(str(stop) or "The time limit stopped the search.")
        return Status.STOPPED
    except KeyboardInterrupt:
        complain("Interrupted.")
        return Status.INTERRUPTED
    except BrokenPipeError:
        # Output goes nowhere from now on, or Python would complain again as it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return Status.PIPE_CLOSED
    except Exception as error:
        complain(f"Something went wrong inside Puzzle Workbench: {type(error).__name__}: {error}")
        return Status.FAULT
    return status


def main_without_console() -> int:
    """The launcher that Windows starts with no console, and so with no streams."""
    unseen = io.StringIO()
    sys.stdout, sys.stderr = sys.stdout or io.StringIO(), sys.stderr or unseen
    status = main()
    if sys.platform == "win32" and status and unseen.getvalue():
        # The system's own box, since it may be Qt that could not be loaded.
        complaint = unseen.getvalue()[-_LONGEST_COMPLAINT:]
        ctypes.windll.user32.MessageBoxW(None, complaint, "Puzzle Workbench", _ERROR_ICON)
    return status


def _run_command(words: list[str]) -> int:
    name, *rest = words
    module = import_module(f"workbench.cli.{name}")
    parser = ArgumentParser(prog=f"puzzle-workbench {name}", description=module.__doc__)
    module.add_arguments(parser)
    parse = parser.parse_args if name == "generate" else parser.parse_intermixed_args
    return int(module.run(parse(rest)))


def _open_window(words: list[str]) -> int:
    listing = "\n".join(f"  {name:<10}{summary}" for name, summary in _COMMANDS.items())
    parser = ArgumentParser(
        prog="puzzle-workbench",
        description="Opens the window, with any files and examples as tabs.",
        epilog=f"commands that need no display (each has its own --help):\n{listing}",
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument("files", nargs="*", metavar="FILE")
    parser.add_argument("--example", action="append", default=[], metavar="NAME")
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    arguments = parser.parse_intermixed_args(words)
    for name in arguments.example:
        examples.example(name)
    if problem := display_check.window_problem():
        raise PuzzleError(problem)
    gc.disable()  # loading makes no garbage; `app.run` starts collecting again
    from workbench.platform.inbox import Inbox, Request

    request = Request(tuple(arguments.files), tuple(arguments.example))
    with closing(Inbox()) as inbox:
        if inbox.hand_over(request):
            return Status.ANSWERED
        from workbench import app

        return app.run(request, inbox)
