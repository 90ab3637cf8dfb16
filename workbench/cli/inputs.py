"""The INPUT of `solve` and `export`: files, standard input, examples or a family's own flags."""

import math
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from solvers.core.cases import Case
from solvers.core.document import AnyDocument
from solvers.core.errors import PuzzleError
from solvers.core.limits import MAX_FILE_BYTES
from solvers.core.words import quoted
from solvers.families import KINDS
from solvers.formats import png, reading
from solvers.formats.collection import Collection, Damaged
from solvers.titles import title_of, titles_of
from workbench import examples
from workbench.family.options import InputFlags, options_of, positive


@dataclass(frozen=True)
class Input:
    source: str
    case: Case | None
    title: str = ""
    error: str = ""  # why there is no case
    collection: str = ""  # the title of the collection that it came from

    @property
    def document(self) -> AnyDocument | None:
        return self.case.document if self.case else None


def add_input_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="*", metavar="FILE", help="a file, or - for standard input")
    parser.add_argument(
        "--example", action="append", default=[], metavar="NAME", help="a puzzle from `examples`"
    )
    parser.add_argument("--as", dest="kind", choices=KINDS, help="the family that a text holds")
    parser.add_argument(
        "--columns", type=positive, metavar="N", help="the width of a grid whose rows were lost"
    )
    parser.add_argument(
        "--accept-doubts", action="store_true", help="use a picture's reading in spite of doubts"
    )
    for flags in _input_flags():
        flags.add_arguments(parser)
    parser.add_argument(
        "--timeout", type=_seconds, metavar="S", help="stop each search after S seconds"
    )


def inputs(arguments: Namespace) -> list[Input]:
    """An `Input` for each puzzle given, and one for each source that could not be read."""
    found: list[Input] = []
    for name in arguments.files:
        found += _read(name, partial(_file, name, arguments))
    for name in arguments.example:
        found += _read(name, partial(_example, name))
    for flags in _input_flags():
        try:
            if stated := flags.document(arguments):
                source, document = stated
                words = f"{title_of(document)}, from the command line"
                found.append(Input(source, Case(document, words), title_of(document)))
        except PuzzleError as error:
            found.append(Input("command line", None, error=str(error)))
    if not found:
        raise PuzzleError("No puzzle was given: name a file, - or --example NAME (see --help).")
    return found


def _input_flags() -> Iterator[InputFlags]:
    return (flags for kind in KINDS if (flags := options_of(kind).input_flags))


def _file(name: str, arguments: Namespace) -> list[Case] | Collection:
    data = (
        sys.stdin.buffer.read(MAX_FILE_BYTES + 1) if name == "-" else reading.file_bytes(Path(name))
    )
    if png.is_bare_picture(data):
        from workbench.cli.pictures import read_picture  # It loads NumPy and Pillow.

        return [read_picture(name, data, arguments.accept_doubts)]
    return reading.read_content(data, arguments.kind, arguments.columns)


def _example(name: str) -> list[Case]:
    document = examples.example(name)
    return [Case(document, f"an example of {document.kind}")]


def _read(source: str, read: Callable[[], list[Case] | Collection]) -> list[Input]:
    try:
        cases = read()
    except PuzzleError as error:
        return [Input(source, None, error=str(error))]
    if isinstance(cases, Collection):
        return _members(source, cases)
    titled = zip(cases, titles_of(cases), strict=True)
    return [
        Input(source if len(cases) == 1 else f"{source}#{number}", case, title)
        for number, (case, title) in enumerate(titled, 1)
    ]


def _members(source: str, collection: Collection) -> list[Input]:
    if not collection.members:
        return [Input(source, None, error="The collection has no puzzles.")]
    found = []
    for number, member in enumerate(collection.members, 1):
        name = f"{source}#{number}"
        if isinstance(member, Damaged):
            found.append(Input(name, None, member.title, member.report(number), collection.title))
        else:
            case = reading.saved_case(member)
            found.append(Input(name, case, title_of(member), collection=collection.title))
    return found


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds < math.inf:
        raise ArgumentTypeError(f"{quoted(text)} is not a number of seconds above 0")
    return seconds
