"""Help for someone solving by hand, in any family."""

from typing import Any

from solvers import solving
from solvers.core.control import Control, Stopped
from solvers.core.document import AnyDocument
from solvers.core.errors import PuzzleError
from solvers.core.results import Ending, Outcome, Step


class Coach:
    """Compares the user's board with the best solutions. Raises `Stopped` rather than guess."""

    def __init__(
        self, document: AnyDocument, control: Control, known: Outcome[Any] | None = None
    ) -> None:
        self._document = document
        self._control = control
        self._family = solving.solvable_family(document)
        settled = known if known and known.status == "solved" else None
        self._best = settled or solving.solve(document, control=control)
        if self._best.ending is Ending.STOPPED:
            raise Stopped
        if self._best.ending is Ending.FAILED:
            raise PuzzleError(self._best.message)
        if not self._best.solutions:
            raise PuzzleError("This puzzle has no solution, so no board can be right.")

    def finish(self) -> tuple[Any, ...] | None:
        """A best solution that begins with the user's pieces; None if there is none."""
        return self._complete(self._document.arrangement)

    def misplaced(self) -> tuple[Any, ...]:
        """For a board that cannot be finished: one piece that is in no best solution, or else
        pieces that cannot all stay although any smaller choice of them could."""
        laid = self._document.arrangement
        for piece in reversed(laid):
            if self._complete((piece,)) is None:
                return (piece,)
        for piece in laid:
            others = list(laid)
            others.remove(piece)
            if self._complete(tuple(others)) is None:
                laid = tuple(others)
        return laid

    def correction(self, wrong: tuple[Any, ...]) -> tuple[Any, Step[Any]] | None:
        """One of the `misplaced` pieces and how to turn it where it lies, if that can be said."""
        family, puzzle = self._family, self._document.puzzle
        if not family.turns_in_place:
            return None
        # Best is a piece that alone is in the way. Without any one of `wrong`, the others can stay.
        for staying in (self._document.arrangement, wrong):
            for piece in reversed(wrong):
                cells = family.cells(puzzle, piece)
                solution = self._complete(tuple(each for each in staying if each != piece)) or ()
                for right in (each for each in solution if family.cells(puzzle, each) == cells):
                    return piece, Step(family.correction(puzzle, piece, right), cells, (right,))
        return None

    def next_step(self, solution: tuple[Any, ...]) -> Step[Any] | None:
        """One placement on the way to `solution`, which `finish` gave; None if it is reached."""
        puzzle, laid = self._document.puzzle, self._document.arrangement
        if len(solution) == len(laid):
            return None
        if reasoned := self._family.hint(puzzle, laid, self._control):
            if self._complete(laid + reasoned.placed) is None:
                raise solving.Rejected("The hint leads to no solution")
            return reasoned
        piece = solution[len(laid)]
        sentence = f"Try {self._family.describe(puzzle, piece)}."
        return Step(sentence, self._family.cells(puzzle, piece), placed=(piece,))

    def _complete(self, laid: tuple[Any, ...]) -> tuple[Any, ...] | None:
        solution = self._search(laid)
        if solution is not None:
            if solution[: len(laid)] != laid:
                raise solving.Rejected("The solver's layout moves a piece that is on the board")
            solving.verify(self._document, [solution])
            solving.verify_claims(self._document, [solution], self._best)
        return solution

    def _search(self, laid: tuple[Any, ...]) -> tuple[Any, ...] | None:
        self._control.check()
        taken = set(laid)
        for solution in self._best.solutions:
            rest = tuple(piece for piece in solution if piece not in taken)
            if len(rest) + len(laid) == len(solution) and len(taken) == len(laid):
                return laid + rest
        return self._family.complete(self._document.puzzle, laid, self._best, self._control)
