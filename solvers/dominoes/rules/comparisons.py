"""Rules that compare groups with each other, or the pips within each group."""

from typing import Literal

from solvers.dominoes.rules.base import GroupRule
from solvers.dominoes.rules.measures import MeasureName


class Comparison(GroupRule, frozen=True, tag="comparison"):
    measure: MeasureName  # "pips" compares within each group, the others across groups
    relation: Literal["equal", "different", "increasing", "decreasing"]
    out_of_place: int | None = None  # None for a strict order; with a number, ties are allowed
    among: int | None = None  # those out of place are all among this many...
    end: Literal["smallest", "largest"] = "smallest"  # ...at this end
