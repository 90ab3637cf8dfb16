"""`generate dominoes` and `generate regions`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from solvers.core.control import Control
from solvers.core.grades import Grade
from solvers.dominoes.grading import GRID_GRADES, REGION_GRADES
from workbench.family.options import Generator, Made, Options, add_grade_and_number, positive


def _add_grid_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--set", type=positive, default=6, metavar="N", help="the double-N set (default: 6)"
    )
    add_grade_and_number(parser, GRID_GRADES, "grids")


def _add_region_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--dominoes", type=positive, default=8, metavar="N", help="how many, 4 to 16 (default: 8)"
    )
    add_grade_and_number(parser, REGION_GRADES, "puzzles")


def _grids(arguments: Namespace, control: Control) -> Iterator[Made]:
    from solvers.dominoes.number_grids.text.ids import write_id
    from solvers.dominoes.pieces import DoubleSet
    from solvers.dominoes.setter.making import Order, documents, series_title

    grade = Grade[arguments.grade.upper()]
    order = Order(DoubleSet(arguments.set), grade, arguments.seed, arguments.n)
    for document in documents(order, control):
        yield Made(write_id(document.puzzle.givens), document, series_title(order))


def _regions(arguments: Namespace, control: Control) -> Iterator[Made]:
    from solvers.dominoes.region_puzzles import pips
    from solvers.dominoes.setter.making import RegionOrder, documents, series_title

    grade = Grade[arguments.grade.upper()]
    order = RegionOrder(arguments.dominoes, grade, arguments.seed, arguments.n)
    for document in documents(order, control):
        yield Made(pips.write(document.puzzle), document, series_title(order))


_GRIDS = "number grids of a chosen grade, as Dominosa game IDs"
_REGIONS = "region puzzles of a chosen grade, as Pips JSON"
OPTIONS = Options(
    (
        Generator("dominoes", _GRIDS, _add_grid_arguments, _grids),
        Generator("regions", _REGIONS, _add_region_arguments, _regions),
    )
)
