"""Makes region puzzles of an exact grade: mends a random one, then loosens its clues.

Reasoning is sound, so a puzzle that it finishes has one solution.
"""

from collections.abc import Collection, Iterator
from functools import partial
from itertools import islice
from random import Random

from solvers.core.control import Control
from solvers.core.errors import PuzzleError
from solvers.core.grades import Grade
from solvers.core.words import counted
from solvers.dominoes.board import DominoBoard
from solvers.dominoes.model import Puzzle
from solvers.dominoes.number_grids.tiling import random_tiling
from solvers.dominoes.region_puzzles import drafts
from solvers.dominoes.region_puzzles.backtracking import Backtracker
from solvers.dominoes.region_puzzles.clues import puzzle_of
from solvers.dominoes.region_puzzles.drafts import Draft
from solvers.dominoes.region_puzzles.moves import Move, after, settle
from solvers.dominoes.region_puzzles.outlines import random_outline
from solvers.dominoes.region_puzzles.position import (
    Ground,
    RegionPosition,
)
from solvers.dominoes.region_puzzles.reasoning import every_move
from solvers.dominoes.region_puzzles.trials import TRIAL, quick_trials
from solvers.dominoes.region_puzzles.twins import loose_cells
from solvers.rules.groups import Cell
from solvers.search.listing import GaveUp

FEWEST, MOST = 4, 16  # dominoes

_MOST_TRIES = 8000  # a count and not a time, so that a seed gives the same result on any machine
_PATIENCE = 16  # repairs without progress before starting afresh
_WANDERING = 40  # changes to a puzzle that is too easy, before starting afresh
_FIRMING = 100  # repairs of a new draft, before any reasoning
_REDRAWS = 6  # of one repair
_MOST_TRIALS = 3  # A person must be able to follow them in their head.
_MOVES_A_DOMINO = 6  # A puzzle that takes more backtracking would need a long trial too.


def generate(
    dominoes: int, grade: Grade, seed: int, control: Control, shape: Collection[Cell] | None = None
) -> Iterator[Puzzle]:
    """Different puzzles without end, on `shape` or each on a shape of its own.

    Raises `PuzzleError` if the size or the shape does not suit, or no further puzzle turns up.
    """
    if shape is not None and len(shape) != 2 * dominoes:
        raise PuzzleError(f"Dominoes cannot cover a shape of {counted(len(shape), 'cell')}.")
    if not FEWEST <= dominoes <= MOST:
        raise PuzzleError(
            f"Region puzzles are generated with {FEWEST} to {MOST} dominoes, not {dominoes:,}."
        )
    maker = _Maker(dominoes, grade, shape, Random(f"{seed} {grade.word}"), control)
    while True:
        yield maker.make()


class _Maker:
    def __init__(
        self,
        dominoes: int,
        grade: Grade,
        shape: Collection[Cell] | None,
        random: Random,
        control: Control,
    ) -> None:
        self.dominoes, self.grade, self.shape = dominoes, grade, shape
        self.random, self.control = random, control
        self.made: set[Puzzle] = set()
        self.most_giveaways = (dominoes + 2) // 6
        self.least_variety = 2 + (dominoes > 5)
        self.tries = 0
        self._ground: Ground | None = None

    def make(self) -> Puzzle:
        self.tries = 0
        while self.tries < _MOST_TRIES:
            self.tries += 1
            for draft in self._drafts():
                puzzle = puzzle_of(draft.pips, draft.dominoes, draft.clues)
                if puzzle not in self.made and self._is_good(draft):
                    self.made.add(puzzle)
                    return puzzle
        raise PuzzleError(
            f"No {'further ' if self.made else ''}{self.grade.word} puzzle of {self.dominoes} "
            f"dominoes was found in {_MOST_TRIES:,} tries. A small or narrow board may have none: "
            "try a larger one, or another grade."
        )

    def _drafts(self) -> Iterator[Draft]:
        """Drafts that are likely to have the grade, all grown from one easy puzzle."""
        if (draft := self._mended()) is None:
            return
        (draft, grade), changed = self._loosened(draft), True
        for _ in range(_WANDERING if draft.variety >= self.least_variety else 0):
            too_plain = draft.giveaways > self.most_giveaways
            if changed and grade is self.grade and not too_plain:
                yield draft
            cells, changed = draft.given_away if too_plain else sorted(draft.pips), False
            if other := self._repaired(draft, cells, max(draft.giveaways - 1, self.most_giveaways)):
                found = self._likely_grade(other)
                if found is not None and (too_plain or found >= min(grade, Grade.MEDIUM)):
                    draft, grade, changed = other, found, True

    def _mended(self) -> Draft | None:
        """A random draft, repaired until easy steps solve it; None if the repairs get nowhere."""
        shape = self.shape or random_outline(self.dominoes, self.random)
        tiling = random_tiling(shape, self.random, self.control)
        if tiling is None:
            raise PuzzleError("Dominoes cannot cover this shape, whatever their pips.")
        draft = drafts.fresh(tiling, self.random)
        if (draft := draft and self._firm(draft)) is None:
            return None
        position, idle = self._settled(draft), 0
        while position.open and idle < _PATIENCE:
            idle += 1
            stuck = [position.ground.board.cells[cell] for cell in sorted(position.open)]
            if other := self._repaired(draft, stuck, self._giveaways_to_mend(draft)):
                after = self._settled(other)
                gain = position.alive.bit_count() - after.alive.bit_count()
                if gain >= 0:
                    draft, position, idle = other, after, 0 if gain else idle
        return None if position.open else draft

    def _firm(self, draft: Draft) -> Draft | None:
        """The draft, repaired until no one or two of its dominoes can lie otherwise."""
        loose = list(loose_cells(draft))
        for _ in range(_FIRMING):
            if not loose:
                return draft
            other = drafts.repaired(draft, loose, self.random)
            allowed = other and other.giveaways <= self._giveaways_to_mend(draft)
            if other and allowed and len(left := list(loose_cells(other))) <= len(loose):
                draft, loose = other, left
        return None

    def _giveaways_to_mend(self, draft: Draft) -> int:
        return max(draft.giveaways, 2 * self.most_giveaways)

    def _repaired(self, draft: Draft, cells: list[Cell], giveaways: int) -> Draft | None:
        """A repair with no more `giveaways` than so many, and no second solution close by."""
        for _ in range(_REDRAWS):
            other = drafts.repaired(draft, cells, self.random)
            if other is None or other.giveaways > giveaways:
                continue
            varied = other.variety >= min(draft.variety, self.least_variety)
            if varied and not any(loose_cells(other, draft)):
                return other
        return None

    def _loosened(self, draft: Draft) -> tuple[Draft, Grade]:
        """The draft with looser clues, and its likely grade. One-cell clues are loosened first."""
        clues, grade = self.random.sample(draft.clues, len(draft.clues)), Grade.EASY
        for clue in sorted(clues, key=lambda clue: len(clue.cells) > 1):
            too_plain = draft.giveaways > self.most_giveaways
            if len(clue.cells) > 1 if too_plain else grade is Grade.HARD:
                break
            for looser in drafts.loosened(draft, clue, self.random) if clue in draft.clues else ():
                firm = not any(loose_cells(looser, draft))
                if firm and (found := self._likely_grade(looser)) is not None:
                    draft, grade = looser, found
                    break
        return draft, grade

    def _likely_grade(self, draft: Draft) -> Grade | None:
        """The draft's likely grade; None if it is harder than wanted, or may not be unique."""
        if not self._is_soon_unique(draft):
            return None
        position = self._settled(draft)
        if not position.open or self.grade is Grade.EASY:
            return None if position.open else Grade.EASY
        settle(position, Grade.MEDIUM)
        grade = Grade.HARD if position.open else Grade.MEDIUM
        return grade if grade <= self.grade else None

    def _is_good(self, draft: Draft) -> bool:
        if draft.variety < self.least_variety:
            return False
        position, moves, trials = self._start(draft), list[Move](), 0
        solution = sum(1 << position.ground.options.index(each) for each in draft.solution)
        trial = TRIAL._replace(subjects=partial(quick_trials, solution=solution))
        for move in every_move(position, trial):
            moves.append(move)
            trials += move.kind is trial
            if trials > _MOST_TRIALS:
                return False
        grade = max((move.kind.grade for move in moves), default=None)
        return grade is self.grade and not after(position, moves).open

    def _is_soon_unique(self, draft: Draft) -> bool:
        """Backtracking turns most drafts down far sooner than reasoning would."""
        self.tries += 1
        board = DominoBoard(puzzle_of(draft.pips, draft.dominoes, ()))
        search = Backtracker(board, draft.clues, (), self.control)
        found = (each for each in search.layouts(_MOVES_A_DOMINO * self.dominoes) if each)
        try:
            return len(list(islice(found, 2))) == 1
        except GaveUp:
            return False

    def _settled(self, draft: Draft) -> RegionPosition:
        self.tries += 1
        self.control.report(f"Setting the clues: try {self.tries:,}")
        position = self._start(draft)
        settle(position, Grade.EASY)
        return position

    def _start(self, draft: Draft) -> RegionPosition:
        bare = puzzle_of(draft.pips, draft.dominoes, ())
        if self._ground is None or self._ground.board.puzzle != bare:
            self._ground = Ground(DominoBoard(bare), self.control)
        return RegionPosition(self._ground, sorted(draft.clues, key=lambda clue: clue.cells))
