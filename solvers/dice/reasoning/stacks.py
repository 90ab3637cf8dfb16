"""Why each die of a best stack hides what it hides."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from solvers.core.results import Explanation, Step
from solvers.core.words import counted, listed
from solvers.dice.letters import SIDE_WORDS
from solvers.dice.model import (
    ORDINARY,
    Dice,
    DicePuzzle,
    Die,
    Goal,
    Piece,
    Shape,
    dice_count,
    site_of,
    upwards,
)
from solvers.dice.pip_count import count_pips
from solvers.dice.stacking.answers import against_target

_MOST_ONE_BY_ONE = 12


def is_a_stack(puzzle: DicePuzzle) -> bool:
    """Whether each die is simply turned for its own best, whatever the others do."""
    return puzzle.goal in (Goal.MOST, Goal.FEWEST) and not (puzzle.is_teaser or puzzle.matching)


class _Role(NamedTuple):
    """The numbers that a die hides. Dice that hide the same are told together."""

    pairs: int  # of opposite faces, both hidden
    singles: tuple[int, ...]
    hidden: int
    shown: int


class Stack:
    def __init__(self, puzzle: DicePuzzle, solution: Dice) -> None:
        self._puzzle, self._counts = puzzle, count_pips(puzzle, solution)
        # A column of like dice is counted in several bands, but all of them hide the same.
        counted_at = {each.die.at: each for each in self._counts.each}
        self._hidden = {
            die: tuple(face for face in range(6) if face not in counted_at[die.at].showing)
            for die in sorted(solution, key=lambda die: upwards(die.at))
        }

    def explanation(self, laid: Dice = ()) -> Explanation[Piece]:
        steps = [] if laid or self._puzzle.shape is Shape.GIVEN else [Step[Piece](self._shape())]
        steps += map(self.step, self._groups(laid))
        pips, faces = counted(self._counts.pips, "pip"), counted(self._counts.faces, "face")
        message = f"No die can do better, so the best is {pips} on {faces}."
        if self._puzzle.target is not None:
            message += f" {against_target(self._puzzle, self._counts.pips)}"
        return Explanation(None, message, tuple(steps), answer=self._counts.pips)

    def step(self, dice: Dice, subject: str = "") -> Step[Piece]:
        """The step that lays dice which all hide the same numbers."""
        first, many = dice[0], sum(die.repeat for die in dice)
        role, hidden = self._role(first), self._hidden[first]
        where = self._where(dice)
        subject = subject or (f"A die {where}" if many == 1 else f"Each of {many:,} dice {where}")
        covered = counted(len(hidden), "face")
        if all(self._hidden[die] == hidden for die in dice) and len(hidden) < 5:
            covered = f"its {listed(SIDE_WORDS[face] for face in hidden)}"
        sentence = f"{subject} hides {covered}. {self._why(role)}"
        if not hidden or len(hidden) == 6:
            sentence = f"{subject} {'hides' if hidden else 'shows'} every face, however it lies."
        if role.shown:
            total = role.shown + role.hidden
            sentence += f" It shows {total} − {role.hidden} = {role.shown}." if hidden else ""
        lit = tuple(site_of(die.at, face) for die in dice for face in self._hidden[die])
        return Step(sentence, lit or tuple(die.at for die in dice), dice)

    def _shape(self) -> str:
        size, faces = self._puzzle.size, counted(self._counts.faces, "face")
        if self._puzzle.shape is Shape.FREE:
            return f"A search shows that a heap of {dice_count(size)} has at least {faces} showing."
        if size < 4:
            return f"The fewest faces show if the dice stand close together on the table: {faces}."
        spare = {0: "", 1: ", with the last die on top"}.get(
            size % 4, f", with the last {size % 4} dice side by side on top"
        )
        return (
            "A full layer of four dice shows only 8 faces round its edge, which is the fewest for "
            f"each die. So build full layers{spare}. Then {faces} show."
        )

    def _why(self, role: _Role) -> str:
        end = "smallest" if self._puzzle.goal is Goal.MOST else "largest"
        if self._puzzle.numbers != ORDINARY:
            return f"However it lies, the {end} total that it can hide there is {role.hidden}."
        best = f"the {end} {'numbers' if role.singles[1:] else 'number'}, {listed(role.singles)}"
        if not role.pairs:
            apart = "No two of them are opposite, so it" if role.singles[1:] else "It"
            return f"{apart} can hide {best}."
        pairs = "Two of them are opposite, and make 7 however it lies."
        if role.pairs > 1:
            pairs = "Four of them are in opposite pairs, and make 14 however it lies."
        return f"{pairs} Besides those it can hide {best}." if role.singles else pairs

    def _role(self, die: Die) -> _Role:
        look, hidden = self._puzzle.look(die), self._hidden[die]
        singles = tuple(sorted(look[face] for face in hidden if face ^ 1 not in hidden))
        total = sum(look[face] for face in hidden)
        return _Role((len(hidden) - len(singles)) // 2, singles, total, sum(look) - total)

    def _groups(self, laid: Dice) -> Iterator[Dice]:
        loose = [die for die in self._hidden if die not in laid]
        if self._puzzle.size <= _MOST_ONE_BY_ONE:
            yield from ((die,) for die in loose)
            return
        by_layer: defaultdict[tuple[int, _Role], list[Die]] = defaultdict(list)
        for die in loose:
            by_layer[die.at[2], self._role(die)].append(die)
        for _, alike in groupby(by_layer.items(), key=lambda item: item[0][1]):
            yield tuple(die for _, dice in alike for die in dice)

    def _where(self, dice: Dice) -> str:
        top = self._counts.bands[-1].z
        low, high = dice[0].at[2], max(die.at[2] + die.repeat - 1 for die in dice)
        if high == 0:
            return "on the table" if self._puzzle.table else "in the bottom layer"
        return "in the top layer" if low == top else "higher up" if low else "of the stack"
