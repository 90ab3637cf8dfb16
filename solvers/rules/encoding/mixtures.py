"""Products of sites without multiplying: by their mixture of values, or by their prime factors.

The search then refutes a mixture once, and not again for each way to arrange it.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations_with_replacement
from math import comb, prod
from typing import NamedTuple

from ortools.sat.python.cp_model import Domain, IntVar
from ortools.sat.python.cp_model_helper import Literal

from solvers.rules.encoding.long_numbers import LONG
from solvers.rules.encoding.model import Model, total_of
from solvers.rules.encoding.quantities import ValueLiterals

_FEWEST_SITES = 4
_MOST_MIXTURES = 500


class Mixture(NamedTuple):
    counts: dict[int, IntVar]  # how many sites show each value
    products: dict[int, Literal]


def mixture(model: Model, sites: Sequence[ValueLiterals]) -> Mixture | None:
    """The mixture of values on the sites; None for too few sites to help, or too many mixtures."""
    values, size = sorted(set().union(*sites)), len(sites)
    if sum(len(faces) > 1 for faces in sites) < _FEWEST_SITES:
        return None
    if comb(size + len(values) - 1, size) > _MOST_MIXTURES or values[-1] ** size >= LONG:
        return None
    flags = {mix: model.flag() for mix in combinations_with_replacement(values, size)}
    model.exactly(1, list(flags.values()))
    counts = {}
    for value in values:
        showing = total_of([faces[value] for faces in sites if value in faces])
        count = counts[value] = model.integer(0, size, showing)
        for times in range(size + 1):
            having = [flag for mix, flag in flags.items() if mix.count(value) == times]
            chosen = model.one_of(having)
            model.add(count == times).only_enforce_if(chosen)
            model.add(count != times).only_enforce_if(~chosen)
    making: defaultdict[int, list[Literal]] = defaultdict(list)
    for mix, flag in flags.items():
        making[prod(mix)].append(flag)
    return Mixture(counts, {product: model.one_of(ways) for product, ways in making.items()})


def is_multiple(model: Model, sites: Sequence[ValueLiterals], number: int) -> Literal:
    """Whether the sites' product is a multiple: one is 0, or they have enough of each prime."""
    enough = []
    for prime in range(2, max(map(max, sites)) + 1):
        if needed := _times(prime, number):  # never for a composite: its factors have gone
            number //= prime**needed
            terms = [_times(prime, v) * shown for faces in sites for v, shown in faces.items() if v]
            enough.append(model.within(total_of(terms), Domain.greater_or_equal(needed)))
    zeros = [faces[0] for faces in sites if 0 in faces]
    return model.any_of([*zeros, model.all_of(enough)] if number == 1 else zeros)


def _times(prime: int, number: int) -> int:
    return 0 if number % prime else 1 + _times(prime, number // prime)
