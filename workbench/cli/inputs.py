"""The INPUT of `solve` and `export`: files, standard input, examples or a family's own flags."""

import math
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from solvers.core.document import AnyDocument
from solvers.core.errors import PuzzleError
from solvers.core.limits import MAX_FILE_BYTES
from solvers.core.words import quoted
from solvers.families import KINDS
from solvers.formats import reading
from workbench import examples
from workbench.family.options import InputFlags, options_of


@dataclass(frozen=True)
class Input:
    source: str
    document: AnyDocument | None
    error: str = ""  # why there is no document


def add_input_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="*", metavar="FILE", help="a file, or - for standard input")
    parser.add_argument(
        "--example", action="append", default=[], metavar="NAME", help="a puzzle from `examples`"
    )
    for flags in _input_flags():
        flags.add_arguments(parser)
    parser.add_argument(
        "--timeout", type=_seconds, metavar="S", help="stop each search after S seconds"
    )


def inputs(arguments: Namespace) -> list[Input]:
    """One for each puzzle, and one for each source that could not be read."""
    found: list[Input] = []
    for name in arguments.files:
        found += _read(name, _standard_input if name == "-" else partial(reading.read_file, name))
    for name in arguments.example:
        found += _read(name, partial(_example, name))
    for flags in _input_flags():
        try:
            if stated := flags.document(arguments):
                found.append(Input(*stated))
        except PuzzleError as error:
            found.append(Input("command line", None, str(error)))
    if not found:
        raise PuzzleError("No puzzle was given: name a file, - or --example NAME (see --help).")
    return found


def _input_flags() -> Iterator[InputFlags]:
    return (flags for kind in KINDS if (flags := options_of(kind).input_flags))


def _standard_input() -> list[AnyDocument]:
    return reading.read(sys.stdin.buffer.read(MAX_FILE_BYTES + 1))


def _example(name: str) -> list[AnyDocument]:
    return [examples.example(name)]


def _read(source: str, read: Callable[[], list[AnyDocument]]) -> list[Input]:
    try:
        documents = read()
    except PuzzleError as error:
        return [Input(source, None, str(error))]
    if len(documents) == 1:
        return [Input(source, documents[0])]
    return [Input(f"{source}#{i}", document) for i, document in enumerate(documents, 1)]


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds < math.inf:
        raise ArgumentTypeError(f"{quoted(text)} is not a number of seconds above 0")
    return seconds
