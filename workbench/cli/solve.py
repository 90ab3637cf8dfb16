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
from solvers.core.cases import Case, in_words, summary_of
from solvers.core.control import Control, Stopped
from solvers.core.document import AnyDocument
from solvers.core.errors import PuzzleError
from solvers.core.results import Outcome
from solvers.core.words import counted
from solvers.families import family_of
from solvers.search import deaths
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
    add(
        "--up-to-symmetry",
        action="store_true",
        help="count them also with turns and mirror images as one",
    )
    add("--limit", type=positive, default=1, metavar="N", help="print up to N solutions")
    add("--jobs", type=positive, default=1, metavar="N", help="solve N puzzles at a time")
    add("--check", action="store_true", help="compare with the expected answers in the input")
    add(
        "--explain",
        action="store_true",
        help="grade a number grid or region puzzle, and list the steps",
    )


def run(arguments: Namespace) -> Status:
    arguments.count |= arguments.up_to_symmetry
    puzzles = inputs(arguments)
    bar, statuses = ProgressBar(len(puzzles)), []
    verdicts: list[bool | None] = []
    with closing(_reports(puzzles, arguments)) as reports:
        try:
            bar.show(0)
            for report in reports:
                bar.clear()
                _print(report, arguments.json)
                statuses.append(report.status)
                if report.fields.get("expected") is not None:
                    verdicts.append(report.fields["matches"])
                bar.show(len(statuses))
        finally:
            bar.clear()
    if arguments.check:  # with --json, standard output has only its objects
        (complain if arguments.json else output)(summary_of(verdicts))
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


def _report_loss(arguments: Namespace, puzzle: Input, status: int) -> Report:
    message = f"The process that was solving it ended unexpectedly: {deaths.cause(status)}."
    report = _error(arguments, puzzle, message, Status.FAULT)
    report.fields["seconds"] = 0.0
    return report


def _error(arguments: Namespace, puzzle: Input, message: str, status: Status) -> Report:
    fields: dict[str, Any] = {
        "source": puzzle.source,
        "kind": puzzle.document.kind if puzzle.document else None,
        "title": puzzle.title or None,
        "read_as": puzzle.case.read_as if puzzle.case else None,
        "status": "error",
        "message": message,
        "answer": None,
        "solutions": [],
        **({"count": None, "count_exact": None} if arguments.count else {}),
        **({"distinct": None, "distinct_exact": None} if arguments.up_to_symmetry else {}),
    }
    if arguments.check:
        fields |= {"expected": puzzle.case.expected if puzzle.case else None, "matches": None}
    return Report(fields, status)


def _report(arguments: Namespace, puzzle: Input, control: Control) -> Report:
    report = _error(arguments, puzzle, puzzle.error, Status.BAD_INPUT)
    start = time.perf_counter()
    try:
        if puzzle.case:
            _solve(report, puzzle.case, arguments, control)
    except PuzzleError as error:
        report.fields["message"] = str(error)
    except Exception as error:  # one puzzle must not end the batch
        report.fields |= {"status": "error", "message": f"The solver failed: {error!r}."}
        report.status = Status.FAULT
    report.fields["seconds"] = round(time.perf_counter() - start - control.postponed, 6)
    return report


def _solve(report: Report, case: Case, arguments: Namespace, control: Control) -> None:
    document, checking = case.document, arguments.check and case.expected is not None
    family, puzzle = family_of(document.kind), document.puzzle
    if checking and not arguments.count:
        outcome = solving.settle(case, control, arguments.limit)
    else:
        outcome = solving.solve(
            document,
            limit=arguments.limit,
            count=arguments.count,
            control=control,
            up_to_symmetry=arguments.up_to_symmetry,
        )
    report.lines.append(f"{report.fields['title']}: read as {case.read_as}.")
    report.status = _STATUSES.get(outcome.status, Status.ANSWERED)
    report.fields |= {
        "status": outcome.status,
        "message": outcome.message,
        "answer": outcome.answer,
    }
    report.fields |= outcome.facts
    if arguments.count:
        report.fields |= {"count": outcome.count, "count_exact": outcome.count_exact}
        report.lines += filter(
            None, [outcome.count_in_words and f"Counted {outcome.count_in_words}."]
        )
        if outcome.distinct is not None:
            report.fields |= {
                "distinct": outcome.distinct,
                "distinct_exact": outcome.distinct_exact,
            }
            how = "" if outcome.distinct_exact else "at least "
            report.lines.append(f"Up to symmetry: {how}{outcome.distinct:,}.")
        if outcome.shares:
            report.fields["answer_counts"] = list(outcome.shares.values())
            report.lines += [
                f"{answer}: {counted(ways, 'layout')}" for answer, ways in outcome.shares.items()
            ]
    if checking:
        _compare(report, case, outcome)
    if arguments.json:
        listed = (solving.placements(document, solution) for solution in outcome.solutions)
        report.fields["solutions"] = [each for each in listed if each is not None]
    else:
        report.lines += [f"\n{family.sketch(puzzle, each)}\n" for each in outcome.solutions]
    if arguments.explain:
        _explain(report, document, control)


def _compare(report: Report, case: Case, outcome: Outcome[Any]) -> None:
    assert case.expected is not None
    matches, found = case.matches(outcome), case.found(outcome)
    report.fields["matches"] = matches
    verdict = "it is not settled" if found is None else f"MISMATCH, it is {in_words(found)}"
    report.lines.append(
        f"Expected {in_words(case.expected)}: {'it matches' if matches else verdict}."
    )
    if matches is False:
        report.status = Status.MISMATCH


def _explain(report: Report, document: AnyDocument, control: Control) -> None:
    report.fields |= {"grade": None, "steps": []}
    try:
        explanation = solving.explain(document, control)
    except Stopped:
        report.fields["status"], report.status = "stopped", Status.STOPPED
        report.fields["message"] += " The time limit stopped the explanation."
        return
    if explanation is None:
        report.lines.append(solving.NOT_EXPLAINED)
        return
    steps = [step.in_full for step in explanation.steps]
    report.fields |= {"grade": explanation.grade, "steps": steps}
    report.lines += [f"{name} is at {place}." for name, place in explanation.names.items()]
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
