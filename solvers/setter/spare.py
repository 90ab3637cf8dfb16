"""Spare Clues: the clues and rules that a unique puzzle can do without."""

from contextlib import suppress
from typing import Generic

from solvers.core.control import Control, Stopped
from solvers.core.document import AnyDocument, Placement, Puzzle
from solvers.core.errors import PuzzleError
from solvers.core.words import counted
from solvers.setter.clues import Clue
from solvers.setter.setter import Setter
from solvers.setter.suggestions import Suggestion

_SECONDS_PER_CLUE = 5.0


class Spare(Generic[Puzzle, Placement]):
    def __init__(self, setter: Setter[Puzzle, Placement], kept: frozenset[Placement]) -> None:
        self._setter, self._kept = setter, kept
        self.clues = setter.clues()
        self.alone: list[Clue] = []  # Each of these can go while all the others stay.
        self.together: list[Clue] = []  # All of these can go at once.
        self.needed = 0

    @property
    def unsettled(self) -> int:
        return len(self.clues) - len(self.alone) - self.needed

    def sift(self, control: Control) -> None:
        document, clues = self._setter.document, self.clues
        for done, clue in enumerate(clues):
            control.report(f"Clue {done + 1:,} of {len(clues):,}", done / len(clues) / 2)
            stays = self._stays_unique(clue.taken_from(document), control)
            if stays:
                self.alone.append(clue)
            elif stays is not None:
                self.needed += 1
        for done, clue in enumerate(self.alone):
            control.report("Trying them together", 0.5 + done / len(self.alone) / 2)
            lighter = clue.taken_from(document)
            stays = self._stays_unique(lighter, control) if done else True
            if stays is None:
                break  # It only gets harder from here.
            if stays:
                document = lighter
                self.together.append(clue)

    def suggestion(self, clues: list[Clue]) -> Suggestion[Puzzle, Placement]:
        """The edit that removes one of `alone`, or all of `together`."""
        document = self._setter.document
        for clue in clues:
            document = clue.taken_from(document)
        if len(clues) == 1:
            title, details = clues[0].noun.capitalize(), [clues[0].words]
        else:
            title = f"{counted(len(clues), 'clue')} at once"
            details = [f"{clue.noun} {clue.words}" for clue in clues]
        cells = tuple(dict.fromkeys(cell for clue in clues for cell in clue.cells))
        staying = self._setter.staying(document.puzzle, self._kept)
        return Suggestion(title, tuple(details), cells, document.puzzle, staying)

    def _stays_unique(self, lighter: AnyDocument, control: Control) -> bool | None:
        """Whether the lighter puzzle is still unique; None if time runs out or it is too open."""
        try:
            trial = control.within(_SECONDS_PER_CLUE)
            return not self._setter.rivals(lighter.puzzle, self._kept, 2, trial)
        except (Stopped, PuzzleError):
            control.check()
            return None


def spare_clues(setter: Setter[Puzzle, Placement], control: Control) -> Spare[Puzzle, Placement]:
    """Finds the spare clues. A stop once the puzzle is known to be unique returns those so far."""
    found, unique = setter.several_solutions(2, control)
    if not unique:
        raise PuzzleError(
            f"The puzzle has more than one {setter.aim}, so there is no uniqueness to keep."
        )
    spare = Spare(setter, found[0])
    with suppress(Stopped):
        spare.sift(control)
    return spare
