"""`generate dominoes`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from solvers.core.control import Control
from solvers.dominoes.grids.reasoning.grades import REASONED, Grade
from workbench.family.options import Generator, Made, Options, positive


def _add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--set", type=positive, default=6, metavar="N", help="the double-N set (default: 6)"
    )
    parser.add_argument(
        "--grade",
        choices=[grade.word for grade in REASONED],
        default=Grade.MEDIUM.word,
        help="the hardest kind of step needed (default: medium)",
    )
    parser.add_argument(
        "-n", type=positive, default=1, metavar="K", help="how many different grids (default: 1)"
    )


def _generate(arguments: Namespace, control: Control) -> Iterator[Made]:
    from solvers.dominoes.grids.generator import generate
    from solvers.dominoes.grids.text.ids import write_id
    from solvers.dominoes.pieces import DoubleSet

    grade = Grade[arguments.grade.upper()]
    puzzles = generate(DoubleSet(arguments.set), grade, arguments.seed, control)
    for _, puzzle in zip(range(arguments.n), puzzles, strict=False):
        yield Made(write_id(puzzle.givens))


OPTIONS = Options(
    Generator("number grids of a chosen grade, as Dominosa game IDs", _add_arguments, _generate)
)
