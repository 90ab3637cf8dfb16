"""Makes region puzzles of an exact grade: mends a random one, then loosens its clues.

Reasoning is sound, so a puzzle that it finishes has one solution.
"""

from collections.abc import Collection, Iterator
from random import Random

from solvers.core.bits import bits
from solvers.core.control import Control
from solvers.core.errors import PuzzleError
from solvers.core.words import counted
from solvers.dominoes.board import DominoBoard
from solvers.dominoes.grading import Grade
from solvers.dominoes.model import Puzzle
from solvers.dominoes.number_grids.tiling import random_tiling
from solvers.dominoes.region_puzzles import drafts
from solvers.dominoes.region_puzzles.clues import puzzle_of
from solvers.dominoes.region_puzzles.drafts import Draft
from solvers.dominoes.region_puzzles.moves import Move, after, settle
from solvers.dominoes.region_puzzles.outlines import random_outline
from solvers.dominoes.region_puzzles.position import (
    Contradiction,
    Ground,
    RegionDeduction,
    RegionPosition,
)
from solvers.dominoes.region_puzzles.reasoning import every_move
from solvers.dominoes.region_puzzles.trials import TRIAL
from solvers.rules.groups import Cell

FEWEST, MOST = 4, 16  # dominoes

_MOST_TRIES = 8000  # a count and not a time, so that a seed gives the same result on any machine
_PATIENCE = 16  # repairs without progress before starting afresh
_WANDERING = 120  # changes to a puzzle that is too easy, before starting afresh
_MOST_TRIALS, _LONGEST_TRIAL = 3, 6  # A person must be able to follow each one in their head.
_MOST_GUESSES = 4  # a puzzle that needs more would need a long trial too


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
        draft, grade = self._loosened(draft)
        for _ in range(_WANDERING):
            if draft.giveaways > self.most_giveaways:
                return
            if grade is self.grade:
                yield draft
            other = drafts.repaired(draft, sorted(draft.pips), self.random)
            allowed = other and other.giveaways <= self.most_giveaways
            if other and allowed and (found := self._likely_grade(other)) is not None:
                draft, grade = other, found
            elif grade is self.grade:
                return

    def _mended(self) -> Draft | None:
        """A random draft, repaired until easy steps solve it; None if the repairs get nowhere."""
        shape = self.shape or random_outline(self.dominoes, self.random)
        tiling = random_tiling(shape, self.random, self.control)
        if tiling is None:
            raise PuzzleError("Dominoes cannot cover this shape, whatever their pips.")
        if (draft := drafts.fresh(tiling, self.random)) is None:
            return None
        position, idle = self._settled(draft), 0
        while position.open and idle < _PATIENCE:
            idle += 1
            stuck = [position.ground.board.cells[cell] for cell in sorted(position.open)]
            other = drafts.repaired(draft, stuck, self.random)
            if other and other.giveaways <= max(draft.giveaways, 3 * self.most_giveaways):
                after = self._settled(other)
                gain = position.alive.bit_count() - after.alive.bit_count()
                if gain >= 0:
                    draft, position, idle = other, after, 0 if gain else idle
        return None if position.open else draft

    def _loosened(self, draft: Draft) -> tuple[Draft, Grade]:
        """The draft with looser clues, and its likely grade. One-cell clues are loosened first."""
        clues, grade = self.random.sample(draft.clues, len(draft.clues)), Grade.EASY
        for clue in sorted(clues, key=lambda clue: len(clue.cells) > 1):
            too_plain = draft.giveaways > self.most_giveaways
            if len(clue.cells) > 1 if too_plain else grade is Grade.HARD:
                break
            for looser in drafts.loosened(draft, clue, self.random) if clue in draft.clues else ():
                if (found := self._likely_grade(looser)) is not None:
                    draft, grade = looser, found
                    break
        return draft, grade

    def _likely_grade(self, draft: Draft) -> Grade | None:
        """The draft's likely grade; None if it is harder than wanted, or may not be unique."""
        position = self._settled(draft)
        if not position.open:
            return Grade.EASY
        if self.grade is Grade.EASY or not _is_soon_unique(position):
            return None
        settle(position, Grade.MEDIUM)
        grade = Grade.HARD if position.open else Grade.MEDIUM
        return grade if grade <= self.grade else None

    def _is_good(self, draft: Draft) -> bool:
        kinds = {(clue.kind, clue.low == clue.high) for clue in draft.clues}
        if len(kinds) < 2 + (self.dominoes > 5):
            return False
        position, moves, trials = self._start(draft), list[Move](), 0
        for move in every_move(position):
            moves.append(move)
            if move.kind is TRIAL:
                trials += 1
                if trials > _MOST_TRIALS or len(move.subject.moves) > _LONGEST_TRIAL:
                    return False
        grade = max((move.kind.grade for move in moves), default=None)
        return grade is self.grade and not after(position, moves).open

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


def _is_soon_unique(position: RegionPosition) -> bool:
    """Whether a few guesses show that there is one solution: far quicker than finding trials."""
    waiting, solutions = [position], 0
    for _ in range(_MOST_GUESSES):
        position = waiting.pop()
        options = (position.alive & position.ground.on_cell[cell] for cell in sorted(position.open))
        for option in bits(min(options, key=int.bit_count)):
            trying = position.copy()
            trying.take(RegionDeduction(str, (), laid=option))
            try:
                settle(trying, Grade.EASY)
            except Contradiction:
                continue
            if trying.open:
                waiting.append(trying)
            else:
                solutions += 1
        if solutions > 1 or not waiting:
            return solutions == 1
    return False
