"""Rules about the dominoes themselves rather than the numbers they make."""

from solvers.dominoes.rules.base import BaseRule, GroupRule


class Confined(GroupRule, frozen=True, tag="confined"):
    dominoes: tuple[tuple[int, int], ...] = ()


class MatchingEnds(GroupRule, frozen=True, tag="matching_ends"):
    pass


class FlatCount(BaseRule, frozen=True, tag="flat_count"):
    count: int
