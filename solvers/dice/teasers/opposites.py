"""Dice whose only rules are that opposite sides each show different values, as in Instant Insanity.

It is enough to choose which pair of a die's opposite faces lies across each such pair of sides, so
that no value occurs more than twice there. The pairs then link up in chains and rings of values,
and each of those can face either way. So a die has 6 choices in place of 24 turns.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import TypeAlias

from solvers.core.control import Control
from solvers.dice.kit import Look
from solvers.dice.model import Dice, Lie, Spot, opposite, spot_of
from solvers.rules.expressions import Related, Shown, Truth
from solvers.rules.groups import Site
from solvers.search import process
from solvers.search.listing import Listing

_TUNING = {"enumerate_all_solutions": True, "linearization_level": 0}

_Side: TypeAlias = tuple[Site, ...]  # It stands for the side opposite as well.
_Pair: TypeAlias = tuple[int, int]  # the values on a face and opposite it
_Looks: TypeAlias = Mapping[Spot, Mapping[Look, Lie]]


def sides_of(truths: Sequence[Truth]) -> list[_Side] | None:
    """One of each two opposite sides; None unless the rules are just of that kind."""
    groups: list[_Side] = []
    for truth in truths:
        if not (isinstance(truth, Related) and truth.relation == "different"):
            return None
        groups.append(tuple(each.site for each in truth.series if isinstance(each, Shown)))
        if len(set(map(spot_of, groups[-1]))) < len(truth.series):
            return None
    sites = [site for group in groups for site in group]
    every = set(map(frozenset, groups))
    paired = all(frozenset(map(opposite, group)) in every for group in groups)
    # With all three of its axes read, a die could not face either way along each.
    spare_axis = 6 not in Counter(map(spot_of, sites)).values()
    if not (groups and all(groups) and paired and spare_axis and len(set(sites)) == len(sites)):
        return None
    return [group for group in groups if min(group) < min(map(opposite, group))]


def layouts(sides: list[_Side], looks: _Looks, control: Control) -> Listing[Dice]:
    """Every layout. Each place must have one kind of die, with all that its read faces can show."""
    read: dict[Spot, list[Site]] = {spot: [] for spot in looks}
    for site in (site for side in sides for site in side):
        read[spot_of(site)].append(site)
    lies: dict[Spot, defaultdict[tuple[_Pair, ...], list[Lie]]] = {}
    for spot, sites in read.items():
        lies[spot] = defaultdict(list)
        for look, lie in looks[spot].items():
            lies[spot][tuple((look[site[0]], look[site[0] ^ 1]) for site in sites)].append(lie)
    choices = {
        spot: sorted({tuple((min(pair), max(pair)) for pair in pairs) for pairs in each})
        for spot, each in lies.items()
    }
    for chosen in _choose(sides, read, choices, control):
        if chosen is None:
            yield None
            continue
        chains = [chain for side in sides for chain in _chains({s: chosen[s] for s in side})]
        for ways in product(*chains):
            shown = {site: pair for way in ways for site, pair in way.items()}
            fitting = (lies[spot][tuple(map(shown.__getitem__, read[spot]))] for spot in read)
            for each in product(*fitting):
                control.check()
                yield tuple(lie.at(spot) for lie, spot in zip(each, read, strict=True))


def _choose(
    sides: list[_Side],
    read: Mapping[Spot, list[Site]],
    choices: Mapping[Spot, list[tuple[_Pair, ...]]],
    control: Control,
) -> Iterator[dict[Site, _Pair] | None]:
    """Each choice of a pair for every site, in ever larger batches with None between them."""
    process.load(control)
    from solvers.rules.encoding.model import Model, total_of
    from solvers.search import cpsat

    model = Model(control)
    flags = {(spot, pairs): model.flag() for spot, each in choices.items() for pairs in each}
    for spot, each in choices.items():
        model.exactly(1, [flags[spot, pairs] for pairs in each])
    for side in sides:
        showing = defaultdict(list)
        for site in side:
            spot = spot_of(site)
            for pairs in choices[spot]:
                for value in pairs[read[spot].index(site)]:
                    showing[value].append(flags[spot, pairs])
        # With no value to spare, each must be used twice. Saying so saves most of the search.
        least = 2 if len(showing) <= len(side) else 0
        for there in showing.values():
            model.add_linear_constraint(total_of(there), least, 2)

    batch: list[cpsat.WatchedValues] = []
    watched, wanted, finished = [flag.index for flag in flags.values()], 1, False

    def take(values: cpsat.WatchedValues) -> bool:
        batch.append(values)
        return len(batch) < wanted

    while not finished:
        finished = cpsat.search(model, watched, take, control, True, **_TUNING)
        for values in batch:
            laid = [key for key, flag in flags.items() if values[flag.index]]
            model.add_bool_or([~flags[key] for key in laid])
            yield {s: p for spot, pairs in laid for s, p in zip(read[spot], pairs, strict=True)}
        batch.clear()
        wanted *= 4
        yield None


def _chains(pairs: dict[Site, _Pair]) -> Iterator[list[dict[Site, _Pair]]]:
    """For each chain or ring of pairs, the ways for it to face. Each value is once on each side."""
    having: defaultdict[int, list[Site]] = defaultdict(list)
    for site, pair in pairs.items():
        for value in pair:
            having[value].append(site)
    while pairs:
        facing = dict([pairs.popitem()])
        waiting = list(facing)
        for site in waiting:
            for end, value in enumerate(facing[site]):
                for other in (other for other in having[value] if other in pairs):
                    pair = pairs.pop(other)
                    facing[other] = pair if pair[end] != value else (pair[1], pair[0])
                    waiting.append(other)
        reverse = {site: (back, front) for site, (front, back) in facing.items()}
        yield [facing] if facing == reverse else [facing, reverse]
