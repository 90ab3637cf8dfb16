"""Help for someone solving by hand, in any family."""

from typing import Any

from msgspec.structs import replace

from solvers import solving
from solvers.core.checks import Verdict
from solvers.core.control import Control, Stopped
from solvers.core.document import AnyDocument, Cell
from solvers.core.errors import PuzzleError
from solvers.core.results import Ending, Explanation, Notes, Outcome, Step
from solvers.core.words import continued, counted

_BROKEN = Verdict.BROKEN
_WRONG_MARK = "No solution keeps all your “not here” marks. Rub out this one."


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

    def why_wrong(self, wrong: tuple[Any, ...]) -> Step[Any]:
        """The step that says that the `misplaced` pieces must move, with the reason."""
        family, puzzle = self._family, self._document.puzzle
        cells = self._cells(wrong)
        verdict = f"These {len(wrong)} pieces cannot all stay: one of them must move."
        if not wrong[1:]:
            verdict = f"This piece must move or turn: {family.describe(puzzle, wrong[0])}."
        stays = "they all stay" if wrong[1:] else "it stays"
        *trial, last = self._reasons(wrong)
        if not trial:
            sentence = f"{verdict} {continued(f'If {stays},', last.sentence)}"
            return Step(sentence, cells + last.cells, counted=last.counted, clash=True)
        opening = Step[Any](f"{verdict} Suppose {stays}.", cells, supposing=True, clash=True)
        return Step(continued("So", verdict), cells, trial=(opening, *trial, last), clash=True)

    def _reasons(self, wrong: tuple[Any, ...]) -> tuple[Step[Any], ...]:
        """Why the wrong pieces cannot stay. It never rests on another piece that is wrong too."""
        family, puzzle, laid = self._family, self._document.puzzle, self._document.arrangement
        others = tuple(each for each in laid if each not in wrong)
        solution = self._complete(others) or self._best.solutions[0]
        ignored = tuple(each for each in others if each not in solution)
        trusted = tuple(each for each in laid if each not in ignored)
        broken = {each.sentence for each in family.check(puzzle, laid) if each.verdict is _BROKEN}
        for check in family.check(puzzle, trusted):
            if check.verdict is _BROKEN and check.sentence in broken:
                detail = f" {check.detail.rstrip('.')}." if check.detail else ""
                return (Step(f"The rule “{check.sentence}” is broken.{detail}"),)
        trial = family.refutation(puzzle, trusted, wrong, self._best, self._control)
        if trial and set(self._cells(ignored)).isdisjoint(self._cells(trial[-1].supposed)):
            return trial
        result = "gives the best result" if family.seeks_best(puzzle) else "works"
        # A board that breaks a rule may have a plain fault here too, with another wrong piece.
        how = "" if broken else ", though only a search shows it"
        return (Step(f"No way to finish the board {result}{how}."),)

    def _cells(self, pieces: tuple[Any, ...]) -> tuple[Cell, ...]:
        puzzle = self._document.puzzle
        return tuple(cell for piece in pieces for cell in self._family.cells(puzzle, piece))

    def correction(self, wrong: tuple[Any, ...]) -> tuple[Any, Step[Any]] | None:
        """One of the `misplaced` pieces and how to turn it where it lies, if that can be said."""
        family, puzzle = self._family, self._document.puzzle
        if not family.turns_in_place:
            return None
        # Prefer a piece that alone is in the way. Without any one of `wrong`, the rest can stay.
        for staying in (self._document.arrangement, wrong):
            for piece in reversed(wrong):
                cells = family.cells(puzzle, piece)
                solution = self._complete(tuple(each for each in staying if each != piece)) or ()
                for right in (each for each in solution if family.cells(puzzle, each) == cells):
                    return piece, Step(family.correction(puzzle, piece, right), cells, (right,))
        return None

    def next_step(self, solution: tuple[Any, ...], notes: Notes = ()) -> Step[Any] | None:
        """One deduction or placement on the way to a solution, of which `finish` gave one.

        None if the board is finished. It builds on the pencil marks and on the `notes` of earlier
        hints, or else frees a wrong mark.
        """
        family, puzzle, marks = self._family, self._document.puzzle, self._document.marks
        laid = self._document.arrangement
        if len(solution) == len(laid):
            return None
        marked = family.with_marks(puzzle, laid, marks)
        within = self._within(marked) if marked != puzzle else solution
        if within is None:
            steps = (
                Step(_WRONG_MARK, family.cells(puzzle, piece), freed=(piece,))
                for piece in solution[len(laid) :]
            )
            return next(step for step in steps if family.pencilled(marks, step) != marks)
        notes = notes if family.keeps_notes(within, notes) else ()
        if reasoned := family.hint(marked, laid, notes, self._best, self._control):
            if self._complete(laid + reasoned.placed) is None or {*reasoned.barred} & {*within}:
                raise solving.Rejected("The hint leads to no solution")
            return reasoned
        return family.trial(puzzle, within[len(laid)])

    def explain(self) -> Explanation[Any] | None:
        """The reasoning on from the user's pieces, and marks if right; None if pieces are wrong."""
        family, document = self._family, self._document
        puzzle, laid = document.puzzle, document.arrangement
        if (solution := self.finish()) is None:
            return None
        marked = family.with_marks(puzzle, laid, document.marks)
        trusted = marked != puzzle and self._within(marked) is not None
        if len(solution) == len(laid) or not (laid or trusted):
            return solving.explain(document, self._control)
        steps = family.steps_after(marked if trusted else puzzle, laid, self._control)
        reached = laid + tuple(piece for step in steps for piece in step.placed)
        if self._complete(reached) is None:
            raise solving.Rejected("The explanation leads to no solution")
        message = f"That finishes your board, in {counted(len(steps), 'step')}."
        if any(step.answers for step in steps):
            message = f"That answers the question, in {counted(len(steps), 'step')}."
        elif len(reached) < len(solution):
            message = "Reasoning gets no further from here. Hint offers a piece to try."
        return Explanation(None, message, steps, laid=laid, marked=trusted)

    def _within(self, marked: object) -> tuple[Any, ...] | None:
        laid = self._document.arrangement
        return self._checked(laid, self._family.complete(marked, laid, self._best, self._control))

    def _complete(self, laid: tuple[Any, ...]) -> tuple[Any, ...] | None:
        return self._checked(laid, self._search(laid))

    def _checked(
        self, laid: tuple[Any, ...], solution: tuple[Any, ...] | None
    ) -> tuple[Any, ...] | None:
        if solution is not None:
            if solution[: len(laid)] != laid:
                raise solving.Rejected("The solver's layout moves a piece that is on the board")
            solving.verify(self._document, [solution])
            solving.verify_claims(self._document, [solution], self._best)
        return solution

    def _search(self, laid: tuple[Any, ...]) -> tuple[Any, ...] | None:
        self._control.check()
        taken = set(laid)
        # A board with room left may be a solution already, and part of a fuller one too.
        if self._family.leaves_room(self._document.puzzle) and solving.attains(
            replace(self._document, arrangement=laid), self._best
        ):
            return laid
        for solution in self._best.solutions:
            rest = tuple(piece for piece in solution if piece not in taken)
            if len(rest) + len(laid) == len(solution) and len(taken) == len(laid):
                return laid + rest
        return self._family.complete(self._document.puzzle, laid, self._best, self._control)
