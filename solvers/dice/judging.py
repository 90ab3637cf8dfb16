"""The shared judge, with what the dice on a shape show it."""

from collections.abc import Hashable
from functools import lru_cache

from solvers.core.checks import Verdict
from solvers.dice.model import Dice, DicePuzzle, spot_of
from solvers.dice.structure import Structure, structure_of
from solvers.rules.cards.base import Card
from solvers.rules.cards.formulas import Formula
from solvers.rules.evaluation import Span
from solvers.rules.groups import Site
from solvers.rules.judging import Judge, Remark


@lru_cache(maxsize=2)
def judge_of(puzzle: DicePuzzle, arrangement: Dice) -> Judge:
    """The judge of these dice, cached because the checker and the painter ask about the same."""
    structure = structure_of(puzzle)
    judge = _ColourJudge if puzzle.colours else Judge
    return judge(structure.rules, ShownFaces(structure, arrangement))


class _ColourJudge(Judge):
    """A rule in words does not show its formula's numbers, since the player sees only colours."""

    def remark(self, card: Card, verdict: Verdict) -> Remark:
        remark = super().remark(card, verdict)
        if not (isinstance(card, Formula) and card.wording):
            return remark
        if card.filled_in(self.scope, self.evaluation):
            detail = "These colours break it" if verdict is Verdict.BROKEN else ""
            return remark._replace(detail=detail)
        return remark


class ShownFaces:
    """The value of each face for the judge: what its die has there, or else what is given."""

    def __init__(self, structure: Structure, arrangement: Dice) -> None:
        puzzle, values = structure.puzzle, structure.values
        self._looks = {die.at: puzzle.look(die) for die in puzzle.pinned + arrangement}
        self._givens, self._unknown = structure.givens, Span(values[0], values[-1], settled=False)

    def span(self, site: Site) -> Span:
        look = self._looks.get(spot_of(site))
        value = self._givens.get(site) if look is None else look[site[0]]
        return self._unknown if value is None else Span(value, value)

    def piece_count(self, which: Hashable) -> Span:
        raise LookupError("No card counts dice.")
