"""The jigsaw family."""

from collections import Counter

from msgspec.structs import replace

from solvers.board.geometry import corner_of, oriented, shifted
from solvers.core.cases import Case
from solvers.core.checks import Check
from solvers.core.control import Control
from solvers.core.document import Cell
from solvers.core.errors import PuzzleError
from solvers.core.results import Analysis, Outcome, Request
from solvers.core.text import Claim, Text
from solvers.family import Family
from solvers.jigsaws import checker, search, validation
from solvers.jigsaws.board import board_of
from solvers.jigsaws.model import (
    ANY,
    HOLE,
    KIND,
    PLAIN,
    WAYS,
    Arrangement,
    JigsawDocument,
    Marks,
    Placement,
    Puzzle,
    document_of,
)
from solvers.rules.groups import cell_name
from solvers.rules.in_force import asked, in_force


class Jigsaws(Family[Puzzle, Placement, Marks]):
    kind = KIND
    document_type = JigsawDocument

    def new(self) -> JigsawDocument:
        return document_of(Puzzle(board=(PLAIN * 8,) * 5))

    def validate(self, document: JigsawDocument) -> None:
        validation.validate(document)

    def question(self, puzzle: Puzzle) -> object:
        return asked(puzzle)

    def unmarked(self, marks: Marks) -> Marks:
        return Marks(letters=marks.letters, hidden_regions=marks.hidden_regions)

    def for_reader(self, puzzle: Puzzle, marks: Marks) -> tuple[Puzzle, Marks]:
        puzzle, hidden = in_force(puzzle, marks.hidden_regions)
        return puzzle, replace(self.unmarked(marks), hidden_regions=hidden)

    def name(self, puzzle: Puzzle) -> str:
        return f"{puzzle.rows}×{puzzle.columns} jigsaw"

    def task(self, puzzle: Puzzle) -> str:
        return checker.task(puzzle) + ", to show the picture" * bool(board_of(puzzle).picture) + "."

    def fault(self, puzzle: Puzzle) -> str | None:
        return validation.fault(puzzle)

    def check(self, puzzle: Puzzle, arrangement: Arrangement) -> tuple[Check, ...]:
        return checker.check(puzzle, arrangement)

    def seeks_best(self, puzzle: Puzzle) -> bool:
        return board_of(puzzle).rules.objective is not None

    def figures(self, puzzle: Puzzle, solution: Arrangement) -> dict[str, object]:
        return checker.judge_of(board_of(puzzle), solution).figures()

    def search(self, puzzle: Puzzle, request: Request[Placement]) -> Outcome[Placement]:
        return search.search(puzzle, request)

    def analyse(self, puzzle: Puzzle, control: Control) -> Analysis[Placement]:
        return search.analyse(puzzle, control)

    def complete(
        self, puzzle: Puzzle, laid: Arrangement, best: Outcome[Placement], control: Control
    ) -> Arrangement | None:
        return search.complete(puzzle, laid, best, control)

    def cells(self, puzzle: Puzzle, placement: Placement) -> tuple[Cell, ...]:
        return placement.cells

    def describe(self, puzzle: Puzzle, placement: Placement) -> str:
        kind = board_of(puzzle).kind_of(placement)
        name = f"piece {kind.name}" if kind else "a piece"
        return f"{name} with its first square at {cell_name(placement.cells[0])}"

    def placements_json(self, puzzle: Puzzle, solution: Arrangement) -> list[dict[str, object]]:
        """Pieces that look alike are taken in the order of the list, the endless ones last."""
        board, used, found = board_of(puzzle), Counter[int](), list[dict[str, object]]()
        for each in puzzle.pins + solution:
            kind = board.kind_of(each)
            assert kind is not None
            alike = sorted(kind.pieces, key=lambda index: puzzle.pieces[index].copies == ANY)
            index = next(i for i in alike if used[i] != puzzle.pieces[i].copies)
            used[index] += 1
            look = board.looks[index]
            assert look is not None
            way = next(way for way in WAYS[puzzle.turning] if look.turned(*way) == each.look)
            cells = shifted(oriented(look.cells, *way), *corner_of(each.cells))
            found.append({"piece": index, "cells": list(map(list, cells))})
        return found

    def sketch(self, puzzle: Puzzle, arrangement: Arrangement) -> str:
        """The piece on each cell, and beside that the squares, unless all are plain."""
        board, laid = board_of(puzzle), puzzle.pins + arrangement
        shown = checker.shown_by(laid)
        kinds = ((each, board.kind_of(each)) for each in laid)
        names = {cell: kind.name if kind else "?" for each, kind in kinds for cell in each.cells}
        room, lines = max(map(len, names.values()), default=1), []
        for row, line in enumerate(puzzle.board):
            blanks = {(row, c): HOLE if sign == HOLE else "-" for c, sign in enumerate(line)}
            pieces = " ".join(names.get(cell, sign).ljust(room) for cell, sign in blanks.items())
            squares = "".join(shown.get(cell, sign) for cell, sign in blanks.items())
            lines.append(f"{pieces}   {squares}" if board.signs else pieces.rstrip())
        return "\n".join(lines)

    def claim(self, text: Text) -> Claim:
        return Claim.NONE

    def read(self, text: Text) -> list[Case]:
        raise PuzzleError("A jigsaw is read only from a .puzzle file, and this is not one.")

    def write(self, puzzle: Puzzle) -> str | None:
        return None


FAMILY = Jigsaws()
