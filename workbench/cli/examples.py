"""Lists the examples, one a line, each with its name first."""

from argparse import ArgumentParser, Namespace

from workbench import examples
from workbench.cli.status import Status, output


def add_arguments(parser: ArgumentParser) -> None:
    """This command takes no arguments."""


def run(arguments: Namespace) -> Status:
    names = examples.names()
    width = max(map(len, names))
    for name in names:
        document = examples.example(name)
        output(f"{name:<{width}}  {document.kind:<8}  {document.title}")
    return Status.ANSWERED
