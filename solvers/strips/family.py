"""Strips, as the shared code sees them."""

from solvers.core.cases import Case
from solvers.core.checks import Check
from solvers.core.control import Control
from solvers.core.document import Cell
from solvers.core.results import Analysis, Notes, Outcome, Request, Step
from solvers.core.text import Claim, Text
from solvers.core.words import counted
from solvers.family import Family
from solvers.strips import checker, faults, formats, hinting, search
from solvers.strips.model import (
    BLANK,
    KIND,
    LENGTH,
    Arrangement,
    Largest,
    Marks,
    Number,
    Picture,
    Placement,
    Puzzle,
    StripsDocument,
    document_of,
    letter,
    width_for,
)


class Strips(Family[Puzzle, Placement, Marks]):
    kind = KIND
    document_type = StripsDocument

    def new(self) -> StripsDocument:
        return document_of(Puzzle((BLANK,) * width_for(1)))

    def validate(self, document: StripsDocument) -> None:
        faults.validate(document)

    def question(self, puzzle: Puzzle) -> object:
        return puzzle.goal

    def unmarked(self, marks: Marks) -> Marks:
        return Marks(hide_seams=marks.hide_seams)

    def name(self, puzzle: Puzzle) -> str:
        return counted(len(puzzle.strips), "strip")

    def task(self, puzzle: Puzzle) -> str:
        goal = puzzle.goal
        if isinstance(goal, Picture):
            shown = "the picture"
        elif isinstance(goal, Number):
            shown = str(goal.number)
        else:
            shown = f"the {'largest' if isinstance(goal, Largest) else 'smallest'} number they can"
        digits = " Digits are three squares wide, with one white column between them."
        lay = f"Lay all the strips, upright or flat and either way round, to show {shown}."
        return lay + digits if puzzle.digits > 1 else lay

    def fault(self, puzzle: Puzzle) -> str | None:
        return faults.fault(puzzle)

    def check(self, puzzle: Puzzle, arrangement: Arrangement) -> tuple[Check, ...]:
        return checker.check(puzzle, arrangement)

    def aims(self, puzzle: Puzzle) -> tuple[str, ...]:
        lay = "Use every strip, upright or flat and either way round"
        if isinstance(puzzle.goal, Picture):
            return lay, "The board shows the picture"
        if isinstance(puzzle.goal, Number):  # Its check names the number.
            return (lay,)
        extreme = "large" if isinstance(puzzle.goal, Largest) else "small"
        return lay, f"The board shows a number, as {extreme} as possible"

    def is_all_laid(self, puzzle: Puzzle, arrangement: Arrangement) -> bool:
        return len(puzzle.pins + arrangement) >= len(puzzle.strips)

    def seeks_best(self, puzzle: Puzzle) -> bool:
        return not isinstance(puzzle.goal, Number | Picture)

    def figures(self, puzzle: Puzzle, solution: Arrangement) -> dict[str, object]:
        number = checker.shown_number(puzzle, solution)
        return {"answer": None if number is None else int(number)}

    def search(self, puzzle: Puzzle, request: Request[Placement]) -> Outcome[Placement]:
        return search.search(puzzle, request)

    def analyse(self, puzzle: Puzzle, control: Control) -> Analysis[Placement]:
        return search.analyse(puzzle, control)

    def complete(
        self, puzzle: Puzzle, laid: Arrangement, best: Outcome[Placement], control: Control
    ) -> Arrangement | None:
        return search.complete(puzzle, laid, best, control)

    def hint(
        self,
        puzzle: Puzzle,
        laid: Arrangement,
        notes: Notes,
        best: Outcome[Placement],
        control: Control,
    ) -> Step[Placement] | None:
        return hinting.hint(puzzle, laid, str(best.answer), control)

    def refutation(
        self,
        puzzle: Puzzle,
        laid: Arrangement,
        wrong: Arrangement,
        best: Outcome[Placement],
        control: Control,
    ) -> tuple[Step[Placement], ...]:
        return hinting.refutation(puzzle, laid, wrong, str(best.answer), control)

    def cells(self, puzzle: Puzzle, placement: Placement) -> tuple[Cell, ...]:
        return placement.cells

    def describe(self, puzzle: Puzzle, placement: Placement) -> str:
        strip = puzzle.strips[placement.strip]
        name = f"strip {letter(placement.strip)}"
        turned = ", turned end for end" if placement.reversed and strip != strip[::-1] else ""
        left = placement.column + 1
        if placement.upright:
            return f"{name} upright in column {left}{turned}"
        right = left + LENGTH - 1
        return f"{name} flat in row {placement.row + 1}, columns {left} to {right}{turned}"

    def placements_json(self, puzzle: Puzzle, solution: Arrangement) -> list[dict[str, object]]:
        return [
            {"piece": each.strip, "cells": [list(cell) for cell in each.cells]}
            for each in puzzle.pins + solution
        ]

    def sketch(self, puzzle: Puzzle, arrangement: Arrangement) -> str:
        """The colours, and beside them the strip on each square."""
        colours = checker.colours_of(puzzle, arrangement)
        names = {
            cell: letter(each.strip) for each in puzzle.pins + arrangement for cell in each.cells
        }
        room = max(map(len, names.values()), default=1)
        rows = [[(row, column) for column in range(puzzle.width)] for row in range(LENGTH)]
        return "\n".join(
            "".join(colours.get(cell, "?") for cell in row)
            + "   "
            + " ".join(names.get(cell, "-").ljust(room) for cell in row).rstrip()
            for row in rows
        )

    def claim(self, text: Text) -> Claim:
        return formats.claim(text)

    def read(self, text: Text) -> list[Case]:
        return formats.read(text)

    def write(self, puzzle: Puzzle) -> str | None:
        return formats.write(puzzle)


FAMILY = Strips()
