"""What a family adds to the command line. Nothing here, or in a family's `options`, loads Qt."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from importlib import import_module

from solvers.core.control import Control
from solvers.core.document import AnyDocument
from solvers.core.grades import Grade
from solvers.core.words import quoted


@dataclass(frozen=True)
class Made:
    line: str  # the puzzle on one line, which `solve -` reads
    document: AnyDocument  # the same puzzle with its title, for a collection
    series: str  # the title of that collection
    remark: str = ""  # for standard error


@dataclass(frozen=True)
class Generator:
    """A `generate NAME` command. `--seed` is added for it, and is always a number."""

    name: str
    summary: str
    add_arguments: Callable[[ArgumentParser], None]
    # Raises `PuzzleError` for a request that cannot be met, `Stopped(reason)` if time ran out.
    generate: Callable[[Namespace, Control], Iterator[Made]]


@dataclass(frozen=True)
class InputFlags:
    """Flags of `solve` and `export` that state a puzzle without a file."""

    add_arguments: Callable[[ArgumentParser], None]
    # The name of the source and its puzzle; None if the flags were not used.
    document: Callable[[Namespace], tuple[str, AnyDocument] | None]


@dataclass(frozen=True)
class Options:
    generators: tuple[Generator, ...] = ()
    input_flags: InputFlags | None = None


def options_of(kind: str) -> Options:
    options: Options = import_module(f"workbench.{kind}.options").OPTIONS
    return options


def positive(text: str) -> int:
    """An argument type: a whole number from 1 up."""
    if not (text.isdecimal() and len(text) < 20 and int(text) > 0):
        raise ArgumentTypeError(f"{quoted(text)} is not a whole number from 1 up")
    return int(text)


def add_grade_and_number(parser: ArgumentParser, grades: Iterable[Grade], noun: str) -> None:
    parser.add_argument(
        "--grade",
        choices=[grade.word for grade in grades],
        default="medium",
        help="the hardest kind of step needed (default: medium)",
    )
    parser.add_argument(
        "-n", type=positive, default=1, metavar="K", help=f"how many different {noun} (default: 1)"
    )
