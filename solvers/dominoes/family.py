"""The domino family. Number grids go to their own quick solvers, and the rest to CP-SAT."""

from solvers.core.checks import Check
from solvers.core.control import Control
from solvers.core.document import Cell, Document
from solvers.core.results import Analysis, Explanation, Outcome, Step
from solvers.core.text import Claim, Text
from solvers.dominoes import checker, faults, pips, validation
from solvers.dominoes.conflicts import conflict, impossible
from solvers.dominoes.grids import engine as bridge
from solvers.dominoes.grids import formats
from solvers.dominoes.grids.grid import TASK
from solvers.dominoes.model import (
    KIND,
    Arrangement,
    DominoDocument,
    Marks,
    Puzzle,
    document_of,
    full_board,
)
from solvers.dominoes.pieces import DoubleSet, Placement
from solvers.dominoes.reasons import plain_reason
from solvers.dominoes.sketch import sketch
from solvers.family import Family, Request
from solvers.search import process


class Dominoes(Family[Puzzle, Placement, Marks]):
    kind = KIND
    document_type = Document[Puzzle, Placement, Marks]

    def new(self) -> DominoDocument:
        return document_of(Puzzle(board=full_board(7, 8), set=DoubleSet(6)))

    def validate(self, document: DominoDocument) -> None:
        validation.validate(document)

    def task(self, puzzle: Puzzle) -> str:
        return TASK if bridge.applies(puzzle) else ""

    def fault(self, puzzle: Puzzle) -> str | None:
        if fault := faults.fault(puzzle):
            return fault
        if bridge.applies(puzzle):
            return None
        too_large = faults.size_fault(puzzle)
        return None if too_large and plain_reason(puzzle) else too_large

    def check(self, puzzle: Puzzle, arrangement: Arrangement) -> tuple[Check, ...]:
        return checker.check(puzzle, arrangement)

    def figures(self, puzzle: Puzzle, solution: Arrangement) -> dict[str, object]:
        return checker.figures(puzzle, solution)

    def search(self, puzzle: Puzzle, request: Request[Placement]) -> Outcome[Placement]:
        if reason := plain_reason(puzzle):
            return impossible(reason)
        if bridge.applies(puzzle):
            outcome = bridge.search(puzzle, request)
        else:
            process.load(request.control)
            from solvers.dominoes.general import engine as search

            outcome = search.search(puzzle, request)
        return _with_cause(puzzle, outcome, request.control)

    def analyse(self, puzzle: Puzzle, control: Control) -> Analysis[Placement]:
        if reason := plain_reason(puzzle):
            return Analysis(impossible(reason), complete=True)
        if bridge.applies(puzzle):
            analysis = bridge.analyse(puzzle, control)
        else:
            process.load(control)
            from solvers.dominoes.general import engine as search

            analysis = search.analyse(puzzle, control)
        if analysis.outcome.status != "impossible":
            return analysis
        return Analysis(_with_cause(puzzle, analysis.outcome, control), complete=True)

    def complete(
        self, puzzle: Puzzle, laid: Arrangement, best: Outcome[Placement], control: Control
    ) -> Arrangement | None:
        if plain_reason(puzzle):
            return None
        if bridge.applies(puzzle):
            return bridge.complete(puzzle, laid, best, control)
        process.load(control)
        from solvers.dominoes.general import engine as search

        return search.complete(puzzle, laid, best, control)

    def hint(self, puzzle: Puzzle, laid: Arrangement, control: Control) -> Step[Placement] | None:
        return bridge.hint(puzzle, laid, control)

    def can_explain(self, puzzle: Puzzle) -> bool:
        return bridge.can_explain(puzzle)

    def explain(self, puzzle: Puzzle, control: Control) -> Explanation[Placement] | None:
        return bridge.explain(puzzle, control)

    def unmarked(self, marks: Marks) -> Marks:
        return Marks(numerals=marks.numerals)

    def cells(self, puzzle: Puzzle, placement: Placement) -> tuple[Cell, ...]:
        return placement.cells

    def describe(self, puzzle: Puzzle, placement: Placement) -> str:
        return placement.description

    def placements_json(self, puzzle: Puzzle, solution: Arrangement) -> list[dict[str, object]]:
        return [
            {"pips": list(each.pips), "cells": [list(cell) for cell in each.cells]}
            for each in puzzle.pins + solution
        ]

    def sketch(self, puzzle: Puzzle, arrangement: Arrangement) -> str:
        return sketch(puzzle, arrangement)

    def claim(self, text: Text) -> Claim:
        return max(pips.claim(text), formats.claim(text))

    def read(self, text: Text) -> list[DominoDocument]:
        return pips.read(text) if pips.claim(text) else formats.read(text)

    def write(self, puzzle: Puzzle) -> str | None:
        return formats.write(puzzle)


def _with_cause(
    puzzle: Puzzle, outcome: Outcome[Placement], control: Control
) -> Outcome[Placement]:
    if outcome.status != "impossible" or (bridge.applies(puzzle) and not puzzle.pins):
        return outcome
    return conflict(puzzle, _solvable, control)


def _solvable(puzzle: Puzzle, control: Control) -> bool:
    if bridge.applies(puzzle):
        outcome = bridge.search(puzzle, Request(control))
        control.check()
        return outcome.status != "impossible"
    if faults.size_fault(puzzle):  # without its pins, a puzzle can grow too large to try
        return True
    process.load(control)
    from solvers.dominoes.general import engine as search

    return search.solvable(puzzle, control)


FAMILY = Dominoes()
