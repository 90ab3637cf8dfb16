"""Rules that test each group's measure on its own."""

from typing import Literal

from solvers.dominoes.rules.base import GroupRule
from solvers.dominoes.rules.measures import MeasureName

TestName = Literal[
    "equal", "not_equal", "less", "greater", "between", "one_of", "multiple",
    "odd", "even", "square", "cube", "triangular", "prime",
]  # fmt: skip


class Condition(GroupRule, frozen=True, tag="condition"):
    measure: MeasureName
    test: TestName
    target: tuple[int, ...] = ()  # one number; two for "between"; any for "one_of"
    targets: tuple[tuple[int, ...], ...] | None = None  # one for each group, instead of `target`
    exactly: int | None = None  # how many groups pass; None for all of them
