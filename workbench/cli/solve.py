"""Solves each puzzle and prints its answer, in input order."""

import json
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Generator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from solvers import solving
from solvers.core.control import Control, Stopped
from solvers.core.document import AnyDocument
from solvers.core.errors import PuzzleError
from solvers.families import family_of
from workbench.cli import batch
from workbench.cli.inputs import Input, add_input_arguments, inputs
from workbench.cli.interrupts import interruptibly
from workbench.cli.status import ProgressBar, Status, complain, output, printable, worst
from workbench.family.options import positive

_STATUSES = {"stopped": Status.STOPPED, "error": Status.FAULT}


@dataclass
class Report:
    fields: dict[str, Any]  # the JSON object
    status: Status = Status.ANSWERED
    lines: list[str] = field(default_factory=list)  # for people, below the message


def add_arguments(parser: ArgumentParser) -> None:
    add_input_arguments(parser)
    add = parser.add_argument
    add("--json", action="store_true", help="print one JSON object a puzzle")
    add("--count", action="store_true", help="count the solutions")
    add("--limit", type=positive, default=1, metavar="N", help="print up to N solutions")
    add("--jobs", type=positive, default=1, metavar="N", help="solve N puzzles at a time")
    add("--explain", action="store_true", help="grade a number grid and list the deductions")


def run(arguments: Namespace) -> Status:
    puzzles = inputs(arguments)
    bar, statuses = ProgressBar(len(puzzles)), []
    with closing(_reports(puzzles, arguments)) as reports:
        try:
            bar.show(0)
            for report in reports:
                bar.clear()
                _print(report, arguments.json)
                statuses.append(report.status)
                bar.show(len(statuses))
        finally:
            bar.clear()
    return worst(statuses)


def _reports(puzzles: Sequence[Input], arguments: Namespace) -> Generator[Report, None, None]:
    if min(arguments.jobs, len(puzzles)) == 1:
        for each in puzzles:
            yield interruptibly(partial(_report, arguments, each), arguments.timeout)
    else:
        work, lost = partial(_report_in_worker, arguments), partial(_report_loss, arguments)
        yield from batch.in_order(work, puzzles, arguments.jobs, lost)


def _report_in_worker(arguments: Namespace, puzzle: Input) -> Report:
    return _report(arguments, puzzle, Control(arguments.timeout))


def _report_loss(arguments: Namespace, puzzle: Input, status: int | None) -> Report:
    message = (
        f"The process that was solving it ended unexpectedly, with status {status}. "
        "It may have run out of memory."
    )
    report = _error(arguments, puzzle, message, Status.FAULT)
    report.fields["seconds"] = 0.0
    return report


def _error(arguments: Namespace, puzzle: Input, message: str, status: Status) -> Report:
    fields: dict[str, Any] = {
        "source": puzzle.source,
        "kind": puzzle.document.kind if puzzle.document else None,
        "status": "error",
        "message": message,
        "answer": None,
        "solutions": [],
        **({"count": None, "count_exact": None} if arguments.count else {}),
    }
    return Report(fields, status)


def _report(arguments: Namespace, puzzle: Input, control: Control) -> Report:
    document = puzzle.document
    report = _error(arguments, puzzle, puzzle.error, Status.BAD_INPUT)
    start = time.perf_counter()
    try:
        if document:
            _solve(report, document, arguments, control)
    except PuzzleError as error:
        report.fields["message"] = str(error)
    except Exception as error:  # one puzzle must not end the batch
        report.fields |= {"status": "error", "message": f"The solver failed: {error!r}."}
        report.status = Status.FAULT
    report.fields["seconds"] = round(time.perf_counter() - start - control.postponed, 6)
    return report


def _solve(report: Report, document: AnyDocument, arguments: Namespace, control: Control) -> None:
    family, puzzle = family_of(document.kind), document.puzzle
    outcome = solving.solve(document, limit=arguments.limit, count=arguments.count, control=control)
    report.status = _STATUSES.get(outcome.status, Status.ANSWERED)
    report.fields |= {
        "status": outcome.status,
        "message": outcome.message,
        "answer": outcome.answer,
    }
    report.fields |= outcome.facts
    if arguments.count:
        report.fields |= {"count": outcome.count, "count_exact": outcome.count_exact}
        report.lines += filter(None, [outcome.tally and f"Counted {outcome.tally}."])
    if arguments.json:
        listed = (solving.placements(document, solution) for solution in outcome.solutions)
        report.fields["solutions"] = [each for each in listed if each is not None]
    else:
        report.lines += [f"\n{family.sketch(puzzle, each)}\n" for each in outcome.solutions]
    if arguments.explain:
        _explain(report, document, control)


def _explain(report: Report, document: AnyDocument, control: Control) -> None:
    report.fields |= {"grade": None, "steps": []}
    try:
        explanation = solving.explain(document, control)
    except Stopped:
        report.fields["status"], report.status = "stopped", Status.STOPPED
        report.fields["message"] += " The time limit stopped the explanation."
        return
    if explanation is None:
        report.lines.append("Only number grids are explained step by step.")
        return
    steps = [step.sentence for step in explanation.steps]
    report.fields |= {"grade": explanation.grade, "steps": steps}
    report.lines += [*(f"{i}. {step}" for i, step in enumerate(steps, 1)), explanation.message]


def _print(report: Report, as_json: bool) -> None:
    sentence = f"{report.fields['source']}: {report.fields['message']}"
    failed = report.fields["status"] == "error"
    if failed:
        complain(sentence)
    if as_json:
        output(json.dumps(report.fields))
    elif not failed:
        output(printable("\n".join([sentence, *report.lines])))
