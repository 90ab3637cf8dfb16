"""The shared judge, with what the dice on a shape show it."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from functools import lru_cache

from solvers.core.checks import Check, Verdict
from solvers.dice.cards import FacesDiffer, OppositeQuestion, Views, all_differ, turns_onto
from solvers.dice.colours import named
from solvers.dice.model import DicePuzzle, Pieces, looks_on, spot_of
from solvers.dice.structure import Structure, structure_of
from solvers.rules.cards.base import Card
from solvers.rules.cards.formulas import Formula
from solvers.rules.evaluation import Span
from solvers.rules.expressions import On, Shown
from solvers.rules.groups import Site
from solvers.rules.judging import Judge, Remark


@lru_cache(maxsize=2)
def judge_of(puzzle: DicePuzzle, arrangement: Pieces) -> Judge:
    """The judge of these dice, cached because the checker and the painter ask about the same."""
    return _DiceJudge(structure_of(puzzle), arrangement)


class _DiceJudge(Judge):
    def __init__(self, structure: Structure, arrangement: Pieces) -> None:
        super().__init__(structure.rules, *values_of(structure, arrangement))
        self._structure = structure

    def checks(self) -> Iterator[Check]:
        for card, check in zip(self.rules.cards, super().checks(), strict=True):
            if isinstance(card, OppositeQuestion) and check.rule in self.rules.active:
                check = self._on_opposite(card, check)
            yield check

    def remark(self, card: Card, verdict: Verdict) -> Remark:
        if isinstance(card, Views | FacesDiffer):
            return self._on_dice(card) if verdict is Verdict.BROKEN else Remark()
        remark = super().remark(card, verdict)
        # A rule in words does not show its formula's numbers, since the player sees only colours.
        worded = self._structure.puzzle.colours and isinstance(card, Formula) and card.wording
        if worded and isinstance(card, Formula) and card.filled_in(self.scope, self.evaluation):
            detail = "These colours break it" if verdict is Verdict.BROKEN else ""
            return remark._replace(detail=detail)
        return remark

    def _on_dice(self, card: Views | FacesDiffer) -> Remark:
        dice, board = self._structure.dice_sites, self.evaluation
        if isinstance(card, Views):
            unlike = (die for die in dice[1:] if not board.span(turns_onto(dice[0], die)).high)
            spots = tuple(spot_of(die[0]) for die in (dice[0], *unlike))
            return Remark("No turn makes these dice look the same", spots)
        twice = tuple(die[face] for die in dice for face in board.offenders(all_differ(die)))
        return Remark(f"One die has {self._named(board.span(Shown(twice[0])).low)} twice", twice)

    def _on_opposite(self, card: OppositeQuestion, check: Check) -> Check:
        if self.evaluation.verdict(card.lower(self.scope)) is Verdict.BROKEN:
            detail = f"The die must have {self._named(card.opposite)} just once"
            return replace(check, verdict=Verdict.BROKEN, detail=detail, culprits=check.cells)
        if isinstance(answer := self.answer(card), int):
            return replace(check, detail=f"On this board: {self._named(answer)}")
        return check

    def _named(self, value: int) -> str:
        return named(self._structure.puzzle, value)


def values_of(structure: Structure, arrangement: Pieces) -> tuple["ShownFaces", ...]:
    """What a judge needs: the faces and, if places may stay empty, their prospects too."""
    ends = (True, False) if structure.may_be_empty else (False,)
    return tuple(ShownFaces(structure, arrangement, finished) for finished in ends)


class ShownFaces:
    """The value of each face for the judge: what its die has there, or else what is given."""

    def __init__(self, structure: Structure, arrangement: Pieces, finished: bool) -> None:
        """If the shape is `finished`, its free places stay empty."""
        puzzle, values = structure.puzzle, structure.values
        self._looks = looks_on(puzzle, arrangement)
        self._givens, least = structure.givens, 0 if structure.may_be_empty else values[0]
        self._unknown = Span(0, 0) if finished else Span(least, values[-1], settled=False)
        self._to_come = 0 if finished else max(len(structure.spots) - len(self._looks), 0)

    def span(self, site: Site) -> Span:
        look = self._looks.get(spot_of(site))
        value = self._givens.get(site) if look is None else look[site[0]]
        return self._unknown if value is None else Span(value, value)

    def piece_count(self, which: Hashable) -> Span:
        counted, to_come = len(self._looks), self._to_come
        if isinstance(which, On):
            counted, to_come = (1, 0) if which.place in self._looks else (0, min(to_come, 1))
        return Span(counted, counted + to_come, settled=not to_come)
