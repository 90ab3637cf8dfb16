"""Every kind of rule. A new kind is one subclass of `BaseRule`, named in `Rule` below."""

from typing import TypeAlias, get_args

from solvers.dominoes.rules.placing import Confined, FlatCount, MatchingEnds
from solvers.rules.cards.comparisons import Comparison
from solvers.rules.cards.conditions import Condition
from solvers.rules.cards.goals import DominoQuestion, Objective, ValueQuestion

Rule: TypeAlias = (
    Condition
    | Comparison
    | Confined
    | MatchingEnds
    | FlatCount
    | Objective
    | DominoQuestion
    | ValueQuestion
)
Question: TypeAlias = DominoQuestion | ValueQuestion

RULE_KINDS: tuple[type[Rule], ...] = get_args(Rule)

__all__ = [
    "RULE_KINDS",
    "Comparison",
    "Condition",
    "Confined",
    "DominoQuestion",
    "FlatCount",
    "MatchingEnds",
    "Objective",
    "Question",
    "Rule",
    "ValueQuestion",
]
