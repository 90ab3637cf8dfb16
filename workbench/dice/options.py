"""`--dice N [--at-least X] [--shape tower|free]`, a puzzle without a file; and `generate dice`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from solvers.core.control import Control
from solvers.core.errors import PuzzleError
from solvers.core.grades import THREE_GRADES, Grade
from solvers.dice.formats import read_count, read_target
from solvers.dice.model import DiceDocument, DicePuzzle, Shape, document_of
from solvers.formats import puzzle_file
from workbench.family.options import (
    Generator,
    InputFlags,
    Made,
    Options,
    add_grade_and_number,
    positive,
)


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


def _add_generator_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--dice", type=positive, default=5, metavar="N", help="how many, 2 to 12 (default: 5)"
    )
    add_grade_and_number(parser, THREE_GRADES, "puzzles")


def _hidden_faces(arguments: Namespace, control: Control) -> Iterator[Made]:
    from solvers.dice.making.generator import Order

    order = Order(arguments.dice, Grade[arguments.grade.upper()], arguments.seed, arguments.n)
    for document in order.documents(control):
        yield Made(puzzle_file.dumps_quickly(document), document, order.series)


_HIDDEN_FACES = "hidden-face puzzles of a chosen grade, as one .puzzle file a line"
OPTIONS = Options(
    (Generator("dice", _HIDDEN_FACES, _add_generator_arguments, _hidden_faces),),
    InputFlags(_add_arguments, _document),
)
