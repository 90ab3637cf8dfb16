"""The jigsaw family."""

from collections import Counter, defaultdict

from solvers.board.family import FlatFamily, InTheWay, NewPlaces
from solvers.board.geometry import corner_of, is_in_parts, shifted
from solvers.board.model import HOLE
from solvers.board.motion import Motion, oriented
from solvers.board.simple_reasons import SimpleReasoner
from solvers.core.cases import Case
from solvers.core.checks import Check
from solvers.core.control import Control
from solvers.core.results import Analysis, Notes, Outcome, Request, Step
from solvers.core.text import Claim, Text
from solvers.jigsaws import checker, edits, formats, search, validation
from solvers.jigsaws.board import JigsawBoard, board_of
from solvers.jigsaws.hinting import JigsawPieces
from solvers.jigsaws.model import (
    ANY,
    KIND,
    MAX_SIDE,
    PLAIN,
    WAYS,
    Arrangement,
    JigsawDocument,
    Marks,
    Placement,
    Puzzle,
    document_of,
)
from solvers.rules.groups import Cell, cell_name


class Jigsaws(FlatFamily[Puzzle, Placement, Marks]):
    kind = KIND
    document_type = JigsawDocument
    longest_side = MAX_SIDE

    def new(self) -> JigsawDocument:
        return document_of(Puzzle(board=(PLAIN * 8,) * 5))

    def validate(self, document: JigsawDocument) -> None:
        validation.validate(document)

    def board(self, puzzle: Puzzle) -> JigsawBoard:
        return board_of(puzzle)

    def cleared(
        self, document: JigsawDocument, places: frozenset[Cell], goes: InTheWay
    ) -> JigsawDocument:
        return edits.cleared(document, places)

    def carried(
        self, document: JigsawDocument, source: JigsawDocument, move: NewPlaces
    ) -> JigsawDocument:
        return edits.carried(document, source, move)

    def turned(self, document: JigsawDocument, motion: Motion) -> JigsawDocument:
        return edits.turn_pieces(document, motion)

    def settled(self, document: JigsawDocument) -> JigsawDocument:
        return edits.recut(document)

    def unmarked(self, marks: Marks) -> Marks:
        return Marks(letters=marks.letters, hidden_regions=marks.hidden_regions)

    def name(self, puzzle: Puzzle) -> str:
        return f"{puzzle.rows}×{puzzle.columns} jigsaw"

    def task(self, puzzle: Puzzle) -> str:
        purpose = ", to show the picture" if board_of(puzzle).picture else ""
        asked = board_of(puzzle).rules.implied_questions
        return " ".join([f"{checker.task(puzzle)}{purpose}.", *asked])

    def fault(self, puzzle: Puzzle) -> str | None:
        return validation.fault(puzzle)

    def check(self, puzzle: Puzzle, arrangement: Arrangement) -> tuple[Check, ...]:
        return checker.check(puzzle, arrangement)

    def is_all_laid(self, puzzle: Puzzle, arrangement: Arrangement) -> bool:
        return len(puzzle.pins + arrangement) >= board_of(puzzle).stock.total()

    def aims(self, puzzle: Puzzle) -> tuple[str, ...]:
        board = board_of(puzzle)
        shown = ("The pieces show the picture",) if board.picture else ()
        return shown + board.rules.implied_questions

    def conventions(self, puzzle: Puzzle) -> tuple[str, ...]:
        in_parts = any(is_in_parts(kind.looks[0].cells) for kind in board_of(puzzle).kinds)
        return ("Squares that are tied together move as one piece",) if in_parts else ()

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

    def hint(
        self,
        puzzle: Puzzle,
        laid: Arrangement,
        notes: Notes,
        best: Outcome[Placement],
        control: Control,
    ) -> Step[Placement] | None:
        return SimpleReasoner(JigsawPieces(puzzle, control), control).hint(laid)

    def refutation(
        self,
        puzzle: Puzzle,
        laid: Arrangement,
        wrong: Arrangement,
        best: Outcome[Placement],
        control: Control,
    ) -> tuple[Step[Placement], ...]:
        reasoner = SimpleReasoner(JigsawPieces(puzzle, control), control)
        return reasoner.refutation(laid, wrong[-1].cells)

    def describe(self, puzzle: Puzzle, placement: Placement) -> str:
        kind = board_of(puzzle).kind_of(placement)
        name = f"piece {kind.name}" if kind else "a piece"
        return f"{name} with its first square at {cell_name(placement.cells[0])}"

    def placements_json(self, puzzle: Puzzle, solution: Arrangement) -> list[dict[str, object]]:
        """Each laid piece's index and cells. Like pieces go in list order, endless ones last."""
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
        copies = defaultdict(list)
        for each in sorted(laid):
            copies[kind.name if (kind := board.kind_of(each)) else "?"].append(each)
        # Copies are numbered, or two that touch would look like one piece.
        names = {
            cell: f"{name}{number}" if len(alike) > 1 else name
            for name, alike in copies.items()
            for number, each in enumerate(alike, 1)
            for cell in each.cells
        }
        room, lines = max(map(len, names.values()), default=1), []
        for row, line in enumerate(puzzle.board):
            blanks = {(row, c): HOLE if sign == HOLE else "-" for c, sign in enumerate(line)}
            pieces = " ".join(names.get(cell, sign).ljust(room) for cell, sign in blanks.items())
            squares = "".join(shown.get(cell, sign) for cell, sign in blanks.items())
            lines.append(f"{pieces}   {squares}" if board.signs else pieces.rstrip())
        return "\n".join(lines)

    def claim(self, text: Text) -> Claim:
        return formats.claim(text)

    def read(self, text: Text) -> list[Case]:
        return formats.read(text)

    def write(self, puzzle: Puzzle) -> str | None:
        return formats.write(puzzle)


FAMILY = Jigsaws()
