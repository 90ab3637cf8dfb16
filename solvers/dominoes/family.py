"""The domino family."""

from dataclasses import replace

from solvers.core.cases import Case
from solvers.core.checks import Check
from solvers.core.control import Control
from solvers.core.document import Cell, Document
from solvers.core.results import Analysis, Explanation, Outcome, Step
from solvers.core.text import Claim, Text
from solvers.dominoes import checker, faults, pips, validation
from solvers.dominoes.conflicts import conflict, impossible
from solvers.dominoes.engines import engine_for
from solvers.dominoes.grids import engine as grids
from solvers.dominoes.grids import formats, naming
from solvers.dominoes.judging import judge_of
from solvers.dominoes.layout import layout_of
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


class Dominoes(Family[Puzzle, Placement, Marks]):
    kind = KIND
    document_type = Document[Puzzle, Placement, Marks]

    def new(self) -> DominoDocument:
        return document_of(Puzzle(board=full_board(7, 8), set=DoubleSet(6)))

    def validate(self, document: DominoDocument) -> None:
        validation.validate(document)

    def name(self, puzzle: Puzzle) -> str:
        return naming.name(puzzle)

    def is_whole(self, puzzle: Puzzle) -> bool:
        return puzzle.rows > 1

    def task(self, puzzle: Puzzle) -> str:
        return engine_for(puzzle).TASK

    def fault(self, puzzle: Puzzle) -> str | None:
        return faults.fault(puzzle)

    def check(self, puzzle: Puzzle, arrangement: Arrangement) -> tuple[Check, ...]:
        return checker.check(puzzle, arrangement)

    def figures(self, puzzle: Puzzle, solution: Arrangement) -> dict[str, object]:
        return judge_of(layout_of(puzzle, solution)).figures()

    def search(self, puzzle: Puzzle, request: Request[Placement]) -> Outcome[Placement]:
        if reason := plain_reason(puzzle):
            return _with_size(puzzle, impossible(reason))
        outcome = engine_for(puzzle).search(puzzle, request)
        return _with_cause(puzzle, outcome, request.control)

    def analyse(self, puzzle: Puzzle, control: Control) -> Analysis[Placement]:
        if reason := plain_reason(puzzle):
            return Analysis(_with_size(puzzle, impossible(reason)), complete=True)
        analysis = engine_for(puzzle).analyse(puzzle, control)
        if analysis.outcome.status != "impossible":
            return analysis
        return Analysis(_with_cause(puzzle, analysis.outcome, control), complete=True)

    def complete(
        self, puzzle: Puzzle, laid: Arrangement, best: Outcome[Placement], control: Control
    ) -> Arrangement | None:
        if plain_reason(puzzle):
            return None
        return engine_for(puzzle).complete(puzzle, laid, best, control)

    def hint(self, puzzle: Puzzle, laid: Arrangement, control: Control) -> Step[Placement] | None:
        return grids.hint(puzzle, laid, control)

    def can_explain(self, puzzle: Puzzle) -> bool:
        return grids.can_explain(puzzle)

    def explain(self, puzzle: Puzzle, control: Control) -> Explanation[Placement] | None:
        return grids.explain(puzzle, control)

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

    def read(self, text: Text) -> list[Case]:
        return pips.read(text) if pips.claim(text) else formats.read(text)

    def write(self, puzzle: Puzzle) -> str | None:
        return formats.write(puzzle)


def _with_cause(
    puzzle: Puzzle, outcome: Outcome[Placement], control: Control
) -> Outcome[Placement]:
    """With no pins, a number grid has nothing to narrow down."""
    if outcome.status != "impossible":
        return outcome
    plain = engine_for(puzzle) is grids and not puzzle.pins
    return _with_size(puzzle, outcome if plain else conflict(puzzle, control))


def _with_size(puzzle: Puzzle, refutation: Outcome[Placement]) -> Outcome[Placement]:
    """A grid that was misread is usually impossible, and this gives it away."""
    if engine_for(puzzle) is not grids:
        return refutation
    return replace(refutation, message=f"{refutation.message} It is {naming.described(puzzle)}.")


FAMILY = Dominoes()
