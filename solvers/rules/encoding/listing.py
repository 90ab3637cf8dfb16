"""Lists every way in which a few sites can make a truth hold, by trying them all at once.

CP-SAT learns little from long multiplications or from many alternatives, and much from the list.
Each site is an axis of an array, so a part that speaks of few sites costs little.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from itertools import combinations, islice, pairwise, takewhile
from math import prod
from typing import Any, TypeAlias

import numpy as np

from solvers.core.control import Control
from solvers.rules.expressions import (
    AllOf,
    AnyOf,
    Constant,
    Digits,
    Expression,
    Not,
    Passes,
    Product,
    Related,
    Shown,
    Sum,
    Truth,
    nodes_in,
    parts_of,
    sites_in,
)
from solvers.rules.groups import Site

_MOST_TRIED = 6_000_000
_MOST_STEPS = 8_000_000_000  # on single bytes: about a second
_MOST_KEPT = 30_000_000  # numbers in memory
_MOST_LISTED = 20_000
_MOST_SITES = 24
_MOST_NODES = 10_000
_MANY_ALTERNATIVES = 4
_LARGEST = 2**31 - 1
_TESTS = {"equal": np.equal, "not_equal": np.not_equal, "less": np.less, "greater": np.greater}

_Array: TypeAlias = np.ndarray[Any, Any]
Ways: TypeAlias = tuple[tuple[Site, ...], list[tuple[int, ...]]]


class _TooLarge(Exception):
    pass


class Lister:
    """Lists the ways for the truths of one model. All its trials share one allowance of work."""

    def __init__(self, values: Callable[[Site], Sequence[int]], control: Control) -> None:
        self._values, self._control, self._steps = values, control, 0

    def ways(self, truth: Truth) -> Ways | None:
        """The truth's sites and their values in each way; None if a list is no help or too long."""
        nodes = list(islice(takewhile(_is_simple, nodes_in([truth])), _MOST_NODES))
        if self._steps > _MOST_STEPS or not any(map(_is_hard, nodes)):
            return None
        if len(nodes) == _MOST_NODES or not all(map(_is_simple, nodes_in([truth]))):
            return None
        choices = {site: self._values(site) for site in sorted(sites_in([truth]))}
        if not 0 < len(choices) <= _MOST_SITES or prod(map(len, choices.values())) > _MOST_TRIED:
            return None
        trial = _Trial(choices, self._control, self._steps)
        try:
            holds = trial.array(truth)
        except _TooLarge:
            return None
        finally:
            self._steps = trial.steps
        if np.count_nonzero(holds) > _MOST_LISTED:
            return None
        columns = list(map(np.take, choices.values(), holds.nonzero()))
        return tuple(choices), list(map(tuple, np.column_stack(columns).tolist()))


def _is_hard(node: Expression) -> bool:
    if isinstance(node, Product):
        varying = [each for each in node.factors if not isinstance(each, Constant)]
        return len(varying) > 1 and any(isinstance(each, Digits) for each in varying)
    return isinstance(node, AnyOf) and len(node.truths) >= _MANY_ALTERNATIVES


def _is_simple(node: Expression) -> bool:
    if isinstance(node, Passes):
        return node.test in _TESTS and node.target[0] <= _LARGEST
    if isinstance(node, Digits):
        return node.leading_zero
    return isinstance(node, Constant | Shown | Sum | Product | Related | AllOf | AnyOf | Not)


class _Trial:
    def __init__(self, choices: dict[Site, Sequence[int]], control: Control, steps: int) -> None:
        axes = np.ix_(*(np.array(each, np.int32) for each in choices.values()))
        self._axes, self._control = dict(zip(choices, axes, strict=True)), control
        self._numbers: dict[Expression, _Array] = {}
        self.steps, self._kept = steps, 0

    def array(self, node: Expression) -> _Array:
        self._control.check()
        if isinstance(node, Truth):
            return self._truths(node)
        if node not in self._numbers:
            self._numbers[node] = self._values(node)
            self._kept += self._numbers[node].size
            if self._kept > _MOST_KEPT:
                raise _TooLarge
        return self._numbers[node]

    def _values(self, node: Expression) -> _Array:
        if isinstance(node, Shown):
            return self._axes[node.site]
        if isinstance(node, Constant):
            return np.array(_fitting(node.value), np.int32)
        if isinstance(node, Digits):
            _fitting(10 ** len(node.sites))
            return reduce(
                lambda left, digit: 10 * left + digit, map(self._axes.__getitem__, node.sites)
            )
        total = np.array(int(isinstance(node, Product)), np.int32)
        for part in map(self.array, parts_of(node)):
            highs = int(total.max()), int(part.max())
            _fitting(prod(highs) if isinstance(node, Product) else sum(highs))
            total = self._counted(total * part if isinstance(node, Product) else total + part)
        return total

    def _truths(self, node: Truth) -> _Array:
        parts: Iterator[_Array] = map(self.array, parts_of(node))
        if isinstance(node, Passes):
            return self._counted(_TESTS[node.test](next(parts), node.target[0]))
        if isinstance(node, Not):
            return self._counted(~next(parts))
        if isinstance(node, Related):
            series = list(parts)[:: -1 if node.relation == "decreasing" else 1]
            pairs = combinations(series, 2) if node.relation == "different" else pairwise(series)
            test = _TESTS[{"equal": "equal", "different": "not_equal"}.get(node.relation, "less")]
            parts = (self._counted(test(*pair)) for pair in pairs)
        either = isinstance(node, AnyOf)
        total = np.array(not either)
        for part in parts:
            total = self._counted(total | part if either else total & part)
        return total

    def _counted(self, array: _Array) -> _Array:
        self.steps += array.nbytes
        if self.steps > _MOST_STEPS:
            raise _TooLarge
        return array


def _fitting(value: int) -> int:
    if value > _LARGEST:
        raise _TooLarge
    return value
