"""The domino family."""

from dataclasses import replace

from msgspec import structs

from solvers.board.family import FlatFamily, InTheWay, NewPlaces
from solvers.board.simple_reasons import SimpleReasoner
from solvers.core.cases import Case
from solvers.core.checks import Check
from solvers.core.control import Control
from solvers.core.limits import MAX_BOARD_SIDE
from solvers.core.results import Analysis, Explanation, Notes, Outcome, Request, Step
from solvers.core.text import Claim, Text
from solvers.dominoes import checker, edits, engines, grading, validation
from solvers.dominoes.board import DominoBoard, board_of
from solvers.dominoes.cards import MatchingLine
from solvers.dominoes.conflicts import conflict
from solvers.dominoes.engines import engine_for
from solvers.dominoes.general import engine as general
from solvers.dominoes.hinting import DominoPieces
from solvers.dominoes.judging import judge_of
from solvers.dominoes.layout import layout_of
from solvers.dominoes.lines import line
from solvers.dominoes.lines.chains import odd_pips
from solvers.dominoes.model import (
    KIND,
    Arrangement,
    DominoDocument,
    Marks,
    Puzzle,
    document_of,
    full_board,
)
from solvers.dominoes.number_grids import engine as grids
from solvers.dominoes.number_grids import formats, naming
from solvers.dominoes.number_grids.convert import is_number_grid
from solvers.dominoes.pieces import DoubleSet, Placement
from solvers.dominoes.reasons import plain_reason
from solvers.dominoes.region_puzzles import explaining, pips
from solvers.dominoes.region_puzzles.clues import RegionClue, clues_of
from solvers.dominoes.sketch import sketch
from solvers.rules.cards.base import Card
from solvers.rules.groups import Cell
from solvers.search.conflicts import impossible

_TASK = "Cover the board with dominoes, each on two neighbouring cells."
_TASK_WITH_ROOM = "Lay dominoes on the board, each on two neighbouring cells."


class Dominoes(FlatFamily[Puzzle, Placement, Marks]):
    kind = KIND
    document_type = DominoDocument
    longest_side = MAX_BOARD_SIDE

    def new(self) -> DominoDocument:
        return document_of(Puzzle(board=full_board(7, 8), set=DoubleSet(6)))

    def validate(self, document: DominoDocument) -> None:
        validation.validate(document)

    def board(self, puzzle: Puzzle) -> DominoBoard:
        return board_of(puzzle)

    def cleared(
        self, document: DominoDocument, places: frozenset[Cell], goes: InTheWay
    ) -> DominoDocument:
        return edits.cleared(document, places, goes)

    def carried(
        self, document: DominoDocument, source: DominoDocument, move: NewPlaces
    ) -> DominoDocument:
        return edits.carried(document, source, move)

    def ready_for(self, document: DominoDocument, card: Card) -> DominoDocument:
        if isinstance(card, MatchingLine):
            return line.ready(document)
        return super().ready_for(document, card)

    def name(self, puzzle: Puzzle) -> str:
        return naming.name(puzzle)

    def is_whole(self, puzzle: Puzzle) -> bool:
        return puzzle.rows > 1

    def task(self, puzzle: Puzzle) -> str:
        if puzzle.may_be_empty:
            return " ".join([_TASK_WITH_ROOM, *self.aims(puzzle)])
        return grids.TASK if is_number_grid(puzzle) else _TASK

    def fault(self, puzzle: Puzzle) -> str | None:
        return engines.fault(puzzle)

    def check(self, puzzle: Puzzle, arrangement: Arrangement) -> tuple[Check, ...]:
        return checker.check(puzzle, arrangement)

    def is_all_laid(self, puzzle: Puzzle, arrangement: Arrangement) -> bool:
        layout = layout_of(puzzle, arrangement)
        return len(layout.placed) == layout.board.set_size and not layout.surplus

    def laying_order(self, puzzle: Puzzle, pieces: Arrangement) -> Arrangement:
        return line.from_end_to_end(puzzle, pieces)

    def conventions(self, puzzle: Puzzle) -> tuple[str, ...]:
        if is_number_grid(puzzle) or not board_of(puzzle).givens:
            return ()
        return ("A number in a cell is the number of pips that lie on it",)

    def aims(self, puzzle: Puzzle) -> tuple[str, ...]:
        if is_number_grid(puzzle):
            return ("Each domino covers two neighbouring numbers, across or down",)
        return board_of(puzzle).rules.implied_questions if puzzle.may_be_empty else ()

    def figures(self, puzzle: Puzzle, solution: Arrangement) -> dict[str, object]:
        return judge_of(layout_of(puzzle, solution)).figures()

    def search(self, puzzle: Puzzle, request: Request[Placement]) -> Outcome[Placement]:
        if refutation := _plainly_impossible(puzzle):
            return refutation
        outcome = engine_for(puzzle, request.distinct).search(puzzle, request)
        return _with_cause(puzzle, outcome, request.control)

    def analyse(self, puzzle: Puzzle, control: Control) -> Analysis[Placement]:
        if refutation := _plainly_impossible(puzzle):
            return Analysis(refutation, complete=True)
        analysis = engine_for(puzzle, distinct=True).analyse(puzzle, control)
        if analysis.outcome.status != "impossible":
            return analysis
        return Analysis(_with_cause(puzzle, analysis.outcome, control), complete=True)

    def complete(
        self, puzzle: Puzzle, laid: Arrangement, best: Outcome[Placement], control: Control
    ) -> Arrangement | None:
        if plain_reason(puzzle):
            return None
        return engine_for(puzzle).complete(puzzle, laid, best, control)

    def hint(
        self,
        puzzle: Puzzle,
        laid: Arrangement,
        notes: Notes,
        best: Outcome[Placement],
        control: Control,
    ) -> Step[Placement] | None:
        if clues := _clues(puzzle):
            return explaining.hint(board_of(puzzle), clues, laid, notes, control)
        if grids.can_explain(puzzle):
            return grids.hint(puzzle, laid, control)
        return SimpleReasoner(DominoPieces(puzzle), control).hint(laid)

    def refutation(
        self,
        puzzle: Puzzle,
        laid: Arrangement,
        wrong: Arrangement,
        best: Outcome[Placement],
        control: Control,
    ) -> tuple[Step[Placement], ...]:
        if clues := _clues(puzzle):
            return explaining.refutation(board_of(puzzle), clues, laid, control)
        return SimpleReasoner(DominoPieces(puzzle), control).refutation(laid, wrong[-1].cells)

    def can_explain(self, puzzle: Puzzle) -> bool:
        return grids.can_explain(puzzle) or bool(_clues(puzzle))

    def explain(self, puzzle: Puzzle, control: Control) -> Explanation[Placement] | None:
        if not (clues := _clues(puzzle)):
            return grids.explain(puzzle, control)
        as_they_look = structs.replace(puzzle, up_to_symmetry=False)
        found = [] if plain_reason(puzzle) else general.solutions(as_they_look, 2, control)
        if not found:
            return grading.unsolvable("puzzle")
        return explaining.explain(board_of(puzzle), clues, len(found) == 1, control)

    def steps_after(
        self, puzzle: Puzzle, laid: Arrangement, control: Control
    ) -> tuple[Step[Placement], ...]:
        if clues := _clues(puzzle):
            return explaining.steps_after(board_of(puzzle), clues, laid, control)
        return grids.steps_after(puzzle, laid, control)

    def unmarked(self, marks: Marks) -> Marks:
        return Marks(numerals=marks.numerals, hidden_regions=marks.hidden_regions)

    def with_marks(self, puzzle: Puzzle, laid: Arrangement, marks: Marks) -> Puzzle:
        """The puzzle with “not here” marks as walls, but for the undrawn ones by laid dominoes."""
        if not marks.not_here:
            return puzzle
        covered = layout_of(puzzle, laid).shown.keys()
        walls = {*filter(covered.isdisjoint, marks.not_here)}.difference(puzzle.walls)
        return structs.replace(puzzle, walls=(*puzzle.walls, *sorted(walls)))

    def keeps_notes(self, solution: Arrangement, notes: Notes) -> bool:
        noted = dict(notes)
        shown = (each for laid in solution for each in zip(laid.cells, laid.pips, strict=True))
        return all(pip in noted[cell] for cell, pip in shown if cell in noted)

    def pencilled(self, marks: Marks, step: Step[Placement]) -> Marks:
        edges = {*marks.not_here, *(each.cells for each in step.barred)}
        edges.difference_update(each.cells for each in step.freed)
        same = edges == set(marks.not_here)
        return marks if same else structs.replace(marks, not_here=tuple(sorted(edges)))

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


def _clues(puzzle: Puzzle) -> list[RegionClue] | None:
    return clues_of(board_of(puzzle)) if puzzle.rules else None


def _plainly_impossible(puzzle: Puzzle) -> Outcome[Placement] | None:
    if reason := plain_reason(puzzle):
        return _with_size(puzzle, impossible(reason))
    if puzzle.rules and not puzzle.may_be_empty and (odd := odd_pips(board_of(puzzle))):
        return impossible(odd[1], conflict={"rules": [odd[0]], "pins": []})
    return None


def _with_cause(
    puzzle: Puzzle, outcome: Outcome[Placement], control: Control
) -> Outcome[Placement]:
    """Adds the cause to an impossible outcome. A number grid without pins has none to narrow."""
    if outcome.status != "impossible":
        return outcome
    plain = is_number_grid(puzzle) and not puzzle.pins
    return _with_size(puzzle, outcome if plain else conflict(puzzle, control))


def _with_size(puzzle: Puzzle, refutation: Outcome[Placement]) -> Outcome[Placement]:
    """Adds a number grid's size to a refutation, since a misread grid is usually impossible."""
    if not is_number_grid(puzzle):
        return refutation
    return replace(refutation, message=f"{refutation.message} It is {naming.described(puzzle)}.")


FAMILY = Dominoes()
