"""`--dice N [--at-least X] [--shape tower|free]`: a dice puzzle without a file."""

from argparse import ArgumentParser, Namespace

from solvers.core.errors import PuzzleError
from solvers.dice.formats import read_count, read_target
from solvers.dice.model import DiceDocument, DicePuzzle, Shape, document_of
from workbench.family.options import InputFlags, Options


def _add_arguments(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("dice")
    group.add_argument("--dice", metavar="N", help="stack N dice: 7, 1,000 or 1e12")
    group.add_argument("--at-least", metavar="X", help="say whether the pips reach X")
    group.add_argument(
        "--shape",
        choices=(Shape.TOWER.value, Shape.FREE.value),
        help="a tower on a base of at most 2x2 (the default), or a free heap",
    )


def _document(arguments: Namespace) -> tuple[str, DiceDocument] | None:
    if arguments.dice is None:
        if arguments.at_least is not None or arguments.shape is not None:
            raise PuzzleError("--at-least and --shape go with --dice N.")
        return None
    puzzle = DicePuzzle(
        shape=Shape(arguments.shape or Shape.TOWER),
        count=read_count(arguments.dice),
        target=None if arguments.at_least is None else read_target(arguments.at_least),
    )
    return f"--dice {puzzle.count}", document_of(puzzle)


OPTIONS = Options(input_flags=InputFlags(_add_arguments, _document))
