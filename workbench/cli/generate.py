"""Makes new puzzles and prints one a line, in a form that `solve -` reads."""

import secrets
from argparse import ArgumentParser, Namespace

from solvers.core.control import Control
from solvers.families import KINDS
from workbench.cli.interrupts import interruptibly
from workbench.cli.status import Status, complain, output
from workbench.family.options import options_of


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
            each.set_defaults(generator=generator)


def run(arguments: Namespace) -> Status:
    def make(control: Control) -> None:
        for made in arguments.generator.generate(arguments, control):
            output(made.line)
            if made.remark:
                complain(made.remark)

    interruptibly(make)
    return Status.ANSWERED
