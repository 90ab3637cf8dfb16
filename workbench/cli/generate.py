"""Makes new puzzles: one a line, in a form that `solve -` reads, or as a collection in a file."""

import secrets
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path

from solvers.core.control import Control
from solvers.core.errors import PuzzleError
from solvers.core.words import counted
from solvers.families import KINDS
from solvers.formats import reading
from solvers.formats.collection import Collection, refuse_too_many
from solvers.formats.puzzle_file import SUFFIX
from workbench.cli.interrupts import interruptibly
from workbench.cli.status import Status, complain, output
from workbench.family.options import Made, options_of
from workbench.platform import disk


def add_arguments(parser: ArgumentParser) -> None:
    kinds = parser.add_subparsers(required=True, metavar="KIND")
    for kind in KINDS:
        for generator in options_of(kind).generators:
            each = kinds.add_parser(
                generator.name, help=generator.summary, description=generator.summary
            )
            generator.add_arguments(each)
            each.add_argument(
                "--seed",
                type=int,
                default=secrets.randbelow(10**9),
                metavar="S",
                help="the same seed gives the same puzzles",
            )
            each.add_argument(
                "-o",
                "--output",
                type=Path,
                metavar=f"OUT{SUFFIX}",
                help="write a collection instead of printing; if stopped, of those made so far",
            )
            each.add_argument("--overwrite", action="store_true", help="replace that file")
            each.set_defaults(generator=generator)


def run(arguments: Namespace) -> Status:
    if arguments.output is None:
        if arguments.overwrite:
            raise PuzzleError(f"--overwrite goes with -o OUT{SUFFIX}.")
        _generate(arguments, lambda made: output(made.line))
        return Status.ANSWERED
    refuse_too_many(vars(arguments).get("n", 1))
    _refuse_unfit(arguments.output, arguments.overwrite)
    made: list[Made] = []
    try:
        _generate(arguments, made.append)
    finally:  # Whatever ends the work early, the puzzles made by then are kept.
        if made:
            _write(Collection(made[0].series, tuple(each.document for each in made)), arguments)
    return Status.ANSWERED


def _generate(arguments: Namespace, take: Callable[[Made], None]) -> None:
    def make(control: Control) -> None:
        for made in arguments.generator.generate(arguments, control):
            take(made)
            if made.remark:
                complain(made.remark)

    interruptibly(make)


def _refuse_unfit(path: Path, overwrite: bool) -> None:
    if path.suffix.lower() != SUFFIX:
        raise PuzzleError(f"{path}: a collection's name must end in {SUFFIX}.")
    try:
        if not path.parent.is_dir():
            raise PuzzleError(f"{path}: the folder {path.parent} does not exist.")
        if path.is_dir():
            raise PuzzleError(f"{path} is a folder.")
        if path.exists() and path.stat().st_size and not overwrite:
            raise PuzzleError(f"{path} already exists: choose another name, or add --overwrite.")
    except OSError as error:
        raise PuzzleError(disk.write_failure(path, error)) from None


def _write(collection: Collection, arguments: Namespace) -> None:
    path, content = arguments.output, reading.file_content(collection)
    _refuse_unfit(path, arguments.overwrite)  # The file may have been made meanwhile.
    try:
        disk.write_atomically(path, content)
    except OSError as error:
        raise PuzzleError(disk.write_failure(path, error)) from None
    complain(f"Wrote {counted(len(collection.members), 'puzzle')} to {path}.")
