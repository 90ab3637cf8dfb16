"""A product by how many of each value its sites show, whatever their order.

The search then refutes a mixture once, and not again for each way to arrange it.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations_with_replacement
from math import comb, prod
from typing import NamedTuple

from ortools.sat.python.cp_model import IntVar
from ortools.sat.python.cp_model_helper import Literal

from solvers.rules.encoding.long_numbers import LONG
from solvers.rules.encoding.model import Model, total_of
from solvers.rules.encoding.quantities import Faces

_FEWEST_SITES = 4
_MOST_MIXTURES = 500


class Mixture(NamedTuple):
    counts: dict[int, IntVar]  # how many sites show each value
    products: dict[int, Literal]


def mixture(model: Model, sites: Sequence[Faces]) -> Mixture | None:
    """None where there are too few sites for it to help, or too many mixtures."""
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
