"""What the setter's tools of every family share: suggested edits, and sifting spare clues."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, Protocol

from msgspec.structs import replace

from solvers.core.control import Control, Stopped
from solvers.core.document import AnyDocument, Cell, Puzzle
from solvers.core.errors import PuzzleError
from solvers.core.words import counted

_SECONDS_PER_CLUE = 5.0


@dataclass(frozen=True)
class Suggestion(Generic[Puzzle]):
    """An edit that a search has verified."""

    title: str  # `Add 2 walls`
    details: tuple[str, ...]  # one for each change
    cells: tuple[Cell, ...]
    puzzle: Puzzle  # after the edit

    def applied(self, document: AnyDocument) -> AnyDocument:
        """The loose pieces go back to the tray, so that the puzzle is seen as it is set."""
        return replace(document, puzzle=self.puzzle, arrangement=())


class Clue(Protocol):
    noun: ClassVar[str]

    @property
    def cells(self) -> tuple[Cell, ...]: ...

    @property
    def words(self) -> str:
        """What tells it from the others of its kind."""

    def taken_from(self, puzzle: Any) -> Any: ...


@dataclass
class Spare(Generic[Puzzle]):
    """Each of `alone` can go while all the others stay; all of `together` can go at once."""

    puzzle: Puzzle
    clues: Sequence[Clue]
    alone: list[Clue] = field(default_factory=list, kw_only=True)
    together: list[Clue] = field(default_factory=list, kw_only=True)
    needed: int = field(default=0, kw_only=True)

    @property
    def unsettled(self) -> int:
        return len(self.clues) - len(self.alone) - self.needed

    def sift(self, stays_unique: Callable[[Puzzle, Control], bool], control: Control) -> None:
        """When stopped, it keeps what is settled so far."""

        def verdict(puzzle: Puzzle) -> bool | None:
            """None if that is not settled in time, or the puzzle has become too open to try."""
            try:
                return stays_unique(puzzle, control.within(_SECONDS_PER_CLUE))
            except (Stopped, PuzzleError):
                control.check()
                return None

        puzzle, clues = self.puzzle, self.clues
        with suppress(Stopped):
            for done, clue in enumerate(clues):
                control.report(f"Clue {done + 1:,} of {len(clues):,}", done / len(clues) / 2)
                stays = verdict(clue.taken_from(puzzle))
                self.needed += stays is False
                self.alone += [clue] * bool(stays)
            for done, clue in enumerate(self.alone):
                control.report("Trying them together", 0.5 + done / len(self.alone) / 2)
                lighter = clue.taken_from(puzzle)
                if (stays := not done or verdict(lighter)) is None:
                    break  # it only gets harder from here
                if stays:
                    puzzle = lighter
                    self.together.append(clue)

    def suggestion(self, clues: list[Clue]) -> Suggestion[Puzzle]:
        """For one of `alone`, or for `together`."""
        puzzle = self.puzzle
        for clue in clues:
            puzzle = clue.taken_from(puzzle)
        if len(clues) == 1:
            title, details = clues[0].noun.capitalize(), [clues[0].words]
        else:
            title = f"{counted(len(clues), 'clue')} at once"
            details = [f"{clue.noun} {clue.words}" for clue in clues]
        cells = tuple(dict.fromkeys(cell for clue in clues for cell in clue.cells))
        return Suggestion(title, tuple(details), cells, puzzle)
