"""The clues and rules that a unique puzzle can do without."""

from contextlib import suppress
from dataclasses import dataclass, field

from solvers.core.control import Control, Stopped
from solvers.core.errors import PuzzleError
from solvers.core.words import counted
from solvers.dominoes.model import Arrangement, Puzzle
from solvers.dominoes.setter.clues import Clue, clues_of
from solvers.dominoes.setter.suggestions import Suggestion, is_only_solution, layouts

_SECONDS_PER_CLUE = 5.0


@dataclass
class Spare:
    """Each of `alone` can go while all the others stay; all of `together` can go at once."""

    puzzle: Puzzle
    whole: Arrangement  # the solution with the pinned dominoes
    clues: int
    alone: list[Clue] = field(default_factory=list)
    together: list[Clue] = field(default_factory=list)
    needed: int = 0

    @property
    def unsettled(self) -> int:
        return self.clues - len(self.alone) - self.needed

    def suggestion(self, clues: list[Clue]) -> Suggestion:
        """For one of `alone`, or for `together`."""
        puzzle = self.puzzle
        for clue in clues:
            puzzle = clue.taken_from(puzzle)
        pinned = set(puzzle.pins)
        if len(clues) == 1:
            title, details = clues[0].noun.capitalize(), [clues[0].words]
        else:
            title = f"{counted(len(clues), 'clue')} at once"
            details = [f"{clue.noun} {clue.words}" for clue in clues]
        return Suggestion(
            title,
            tuple(details),
            tuple(dict.fromkeys(cell for clue in clues for cell in clue.cells)),
            puzzle,
            tuple(each for each in self.whole if each not in pinned),
        )


def spare_clues(puzzle: Puzzle, control: Control) -> Spare:
    """When stopped after the puzzle is known to be unique, returns what is settled so far."""
    found = layouts(puzzle, 2, control)
    if len(found) != 1:
        state = "more than one solution" if found else "no solution"
        raise PuzzleError(f"The puzzle has {state}, so there is no uniqueness to keep.")
    clues = clues_of(puzzle)
    spare = Spare(puzzle, (*puzzle.pins, *found[0]), len(clues))
    with suppress(Stopped):
        for done, clue in enumerate(clues):
            control.report(f"Clue {done + 1:,} of {len(clues):,}", done / len(clues) / 2)
            verdict = _stays_unique(clue.taken_from(puzzle), spare.whole, control)
            spare.needed += verdict is False
            if verdict:
                spare.alone.append(clue)
        for done, clue in enumerate(spare.alone):
            control.report("Trying them together", 0.5 + done / len(spare.alone) / 2)
            lighter = clue.taken_from(puzzle)
            verdict = not done or _stays_unique(lighter, spare.whole, control)
            if verdict is None:
                break  # it only gets harder from here
            if verdict:
                puzzle = lighter
                spare.together.append(clue)
    return spare


def _stays_unique(puzzle: Puzzle, whole: Arrangement, control: Control) -> bool | None:
    """None if that could not be settled in time, or the puzzle has become too open to try."""
    try:
        return is_only_solution(puzzle, whole, control.within(_SECONDS_PER_CLUE))
    except (Stopped, PuzzleError):
        control.check()
        return None
