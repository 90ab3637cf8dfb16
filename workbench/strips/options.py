"""`generate strips`."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from solvers.core.control import Control, Stopped
from solvers.strips import making
from solvers.strips.digits import typed_number
from workbench.family.options import Generator, Made, Options


def _add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--number", required=True, metavar="N", help="the answer: a number of 1 to 12 digits"
    )


def _generate(arguments: Namespace, control: Control) -> Iterator[Made]:
    found = making.find_cuts(typed_number(arguments.number), arguments.seed, control)
    (offer,) = found.offers
    document, remark = making.puzzle_of(offer, arguments.seed), offer.remark
    if found.beaten and arguments.output is None:
        remark += " A list of strips carries no goal, so `solve` gives their largest."
    if found.beaten and not found.gave_up:
        remark = f"{found.summary} {remark}"
    yield Made(json.dumps(document.puzzle.strips), document, "Strip puzzles", remark)
    if found.beaten and found.gave_up:
        raise Stopped(found.summary)


_SUMMARY = "shuffled strips whose largest number is the one given"
OPTIONS = Options((Generator("strips", _SUMMARY, _add_arguments, _generate),))
