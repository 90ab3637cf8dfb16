"""What a puzzle family provides. Shared code works through this class alone."""

from abc import ABC, abstractmethod
from typing import Any, Generic, TypeAlias

from solvers.core.cases import Case
from solvers.core.checks import Check, all_hold
from solvers.core.control import Control
from solvers.core.document import Cell, Document, Marks, Placement, Puzzle
from solvers.core.results import Analysis, Explanation, Notes, Outcome, Request, Step
from solvers.core.text import Claim, Text


class Family(ABC, Generic[Puzzle, Placement, Marks]):
    """Methods that take a `Control` raise `Stopped` when it ends, unless they say otherwise."""

    kind: str  # It names the family in files, menus and the command line, and names its folders.
    document_type: type[Document[Puzzle, Placement, Marks]]
    turns_in_place = False  # whether a hint about a wrong piece gives its `correction`

    @abstractmethod
    def new(self) -> Document[Puzzle, Placement, Marks]:
        """The document that New opens."""

    @abstractmethod
    def validate(self, document: Document[Puzzle, Placement, Marks]) -> None:
        """Raise `PuzzleError` for a document that is too large or that could not be drawn.

        Unfinished and contradictory puzzles pass, as does whatever an edit can produce.
        """

    def unmarked(self, marks: Marks) -> Marks:
        """The marks less pencil marks, which could betray an answer. Display choices may stay."""
        return self.new().marks

    def for_reader(self, puzzle: Puzzle, marks: Marks) -> tuple[Puzzle, Marks]:
        """The puzzle and marks less the author's workings: pencil marks, and all that is off."""
        return puzzle, self.unmarked(marks)

    def with_marks(self, puzzle: Puzzle, laid: tuple[Placement, ...], marks: Marks) -> Puzzle:
        """The puzzle in which whatever the pencil marks rule out is forbidden."""
        return puzzle

    def keeps_notes(self, solution: tuple[Placement, ...], notes: Notes) -> bool:
        """Whether a solution shows one of the noted values on each cell that it covers."""
        return False

    def pencilled(self, marks: Marks, step: Step[Placement]) -> Marks:
        """The pencil marks with what the step rules out added, and what it frees removed."""
        return marks

    @abstractmethod
    def name(self, puzzle: Puzzle) -> str:
        """A short name such as `7 dice`, which stands in for a missing title."""

    def is_whole(self, puzzle: Puzzle) -> bool:
        """Whether this is a case of its own, and not more likely one numbered line of a puzzle."""
        return self.fault(puzzle) is None

    def task(self, puzzle: Puzzle) -> str:
        """What is asked, where the checks do not say it. It stands in for a missing statement."""
        return ""

    def aims(self, puzzle: Puzzle) -> tuple[str, ...]:
        """The `task` as short rules, for a reader who has the author's statement in its place."""
        return ()

    def laying_order(self, puzzle: Puzzle, pieces: tuple[Placement, ...]) -> tuple[Placement, ...]:
        """A solution's pieces in the order in which an animation lays them."""
        return pieces

    def conventions(self, puzzle: Puzzle) -> tuple[str, ...]:
        """Rules that a reader must know, though no check states them, such as how dice are made."""
        return ()

    @abstractmethod
    def question(self, puzzle: Puzzle) -> object:
        """The saved values that define what the puzzle asks."""

    @abstractmethod
    def fault(self, puzzle: Puzzle) -> str | None:
        """What must be mended before the puzzle can be solved, as a sentence."""

    @abstractmethod
    def check(self, puzzle: Puzzle, arrangement: tuple[Placement, ...]) -> tuple[Check, ...]:
        """A verdict for each rule. Works on every valid document, and shares no search code."""

    @abstractmethod
    def is_all_laid(self, puzzle: Puzzle, arrangement: tuple[Placement, ...]) -> bool:
        """Whether no piece is left in the tray."""

    def leaves_room(self, puzzle: Puzzle) -> bool:
        """Whether cells may stay empty, so that only its player knows when a board is finished."""
        return False

    def is_legal(self, puzzle: Puzzle, arrangement: tuple[Placement, ...]) -> bool:
        """Whether every rule holds. A bare board that may stay bare is only one not yet begun."""
        begun = bool(arrangement) or not self.leaves_room(puzzle)
        return begun and all_hold(self.check(puzzle, arrangement))

    @abstractmethod
    def seeks_best(self, puzzle: Puzzle) -> bool:
        """Whether a board can pass every check and still not be a solution."""

    @abstractmethod
    def figures(self, puzzle: Puzzle, solution: tuple[Placement, ...]) -> dict[str, object]:
        """The `answer`, and any of an outcome's `facts`, as the checker reads them off a board."""

    @abstractmethod
    def search(self, puzzle: Puzzle, request: Request[Placement]) -> Outcome[Placement]:
        """Solve a puzzle that has no fault. When stopped, return what is known so far."""

    def analyse(self, puzzle: Puzzle, control: Control) -> Analysis[Placement]:
        """The live answer to a puzzle that has no fault. When stopped, return what is known."""
        return Analysis(self.search(puzzle, Request(control)))

    @abstractmethod
    def complete(
        self,
        puzzle: Puzzle,
        laid: tuple[Placement, ...],
        best: Outcome[Placement],
        control: Control,
    ) -> tuple[Placement, ...] | None:
        """A solution as good as `best` that begins with `laid`; None if proven not to exist.

        `best` is the puzzle's solved outcome. `laid` may be any subset of a user's arrangement.
        """

    def hint(
        self,
        puzzle: Puzzle,
        laid: tuple[Placement, ...],
        notes: Notes,
        best: Outcome[Placement],
        control: Control,
    ) -> Step[Placement] | None:
        """The next deduction after `laid` and `notes`, which can be completed; None if none."""
        return None

    def refutation(
        self,
        puzzle: Puzzle,
        laid: tuple[Placement, ...],
        wrong: tuple[Placement, ...],
        best: Outcome[Placement],
        control: Control,
    ) -> tuple[Step[Placement], ...]:
        """A trial that leads from `laid` to a contradiction; empty if there is no short one.

        `laid` breaks no rule yet, but cannot be completed because of the `wrong` ones among them.
        """
        return ()

    def trial(self, puzzle: Puzzle, piece: Placement) -> Step[Placement]:
        """The hint that offers a piece of a solution, where no deduction does."""
        sentence = f"Try {self.describe(puzzle, piece)}."
        return Step(sentence, self.cells(puzzle, piece), placed=(piece,))

    def correction(self, puzzle: Puzzle, wrong: Placement, right: Placement) -> str:
        """How to make one placement into another on the same cells."""
        return f"Try {self.describe(puzzle, right)}."

    def can_explain(self, puzzle: Puzzle) -> bool:
        return False

    def explain(self, puzzle: Puzzle, control: Control) -> Explanation[Placement] | None:
        """The solution as a person would reason it out, for puzzles that `can_explain`."""
        return None

    def steps_after(
        self, puzzle: Puzzle, laid: tuple[Placement, ...], control: Control
    ) -> tuple[Step[Placement], ...]:
        """The steps of an explanation from `laid`, which can be completed, as far as they get."""
        return ()

    @abstractmethod
    def cells(self, puzzle: Puzzle, placement: Placement) -> tuple[Cell, ...]:
        """The cells that a placement covers."""

    @abstractmethod
    def describe(self, puzzle: Puzzle, placement: Placement) -> str:
        """A placement in words, for hints and screen readers: `6-4 upright at row 1, column 3`."""

    @abstractmethod
    def placements_json(
        self, puzzle: Puzzle, solution: tuple[Placement, ...]
    ) -> list[dict[str, object]] | None:
        """Every piece of a solution, pinned ones too, for `solve --json`; None if too many."""

    @abstractmethod
    def sketch(self, puzzle: Puzzle, arrangement: tuple[Placement, ...]) -> str:
        """The board as a few lines of plain text, for the terminal."""

    @abstractmethod
    def claim(self, text: Text) -> Claim:
        """How much `text` looks like this family's. It may be cut short. Never raises."""

    @abstractmethod
    def read(self, text: Text) -> list[Case]:
        """The puzzles in any text, claimed or not, or a `PuzzleError` with line and cause."""

    @abstractmethod
    def write(self, puzzle: Puzzle) -> str | None:
        """The puzzle in a text format that `read` gives back whole; None if there is none."""


AnyFamily: TypeAlias = Family[Any, Any, Any]
