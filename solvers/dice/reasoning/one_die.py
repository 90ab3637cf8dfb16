"""What some faces of one die say of its others."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from solvers.dice.kit import Look, looks_of
from solvers.dice.model import Numbers, Spot, opposite, sites_of, spot_of
from solvers.dice.reasoning.facts import Clash, Fact, Known, Way
from solvers.dice.structure import Structure
from solvers.rules.groups import Site

_Shown = frozenset[tuple[int, int]]  # faces, each with its number


class Pattern(NamedTuple):
    """A die whose faces show of which hand they all are."""

    dice: tuple[Numbers, ...]
    because: tuple[Site, ...]


class OneDie:
    """It ignores how many there are of each die, so it may miss a deduction but makes no false."""

    def __init__(self, structure: Structure) -> None:
        kit = structure.kit
        self._dice = {
            spot: tuple(kit.dice[kind] for kind in kit.kinds_at(spot)) for spot in structure.spots
        }
        self._two_hands = not structure.puzzle.dice and len(kit.stock) > 1
        totals = {a + b for die in kit.dice for a, b in zip(die, reversed(die), strict=True)}
        self.pair = totals.pop() if len(totals) == 1 else None  # what opposite faces add up to

    def looks(self, spot: Spot, facts: Sequence[Fact]) -> list[Look]:
        return _fitting(self._dice[spot], _shown(facts))

    def across(self, fact: Fact) -> Fact | None:
        site = opposite(fact.site)
        values = {look[site[0]] for look in self.looks(spot_of(site), [fact])}
        return Fact(site, values.pop(), Way.OPPOSITE, (fact.site,)) if len(values) == 1 else None

    def clash(self, spot: Spot, known: Known, pattern: Pattern | None = None) -> Clash | None:
        dice, also = pattern or (self._dice[spot], ())
        shown = [(face, fact.value) for face in range(6) if (fact := known.get((face, *spot)))]
        if _fitting(dice, frozenset(shown)):
            return None
        facts = on_die(spot, known)
        fewest = next(some for some in _subsets(facts) if not _fitting(dice, _shown(some)))
        return Clash(Way.HAND, (*_sites(fewest), *also))

    def by_hand(self, spot: Spot, known: Known, pattern: Pattern | None) -> Iterator[Fact]:
        """The faces that follow from how the die must lie, each from the fewest others."""
        facts = on_die(spot, known)
        dice, also = pattern or (self._dice[spot], ())
        looks = _fitting(dice, _shown(facts))
        for site in (site for site in sites_of(spot) if site not in known):
            if len({look[site[0]] for look in looks}) == 1:
                fewest = next(s for s in _subsets(facts) if len(_values(dice, s, site)) == 1)
                (value,) = _values(dice, fewest, site)
                yield Fact(site, value, Way.HAND, (*_sites(fewest), *also))

    def options(self, site: Site, known: Known) -> tuple[tuple[int, ...], tuple[Site, ...]]:
        """The numbers that a face can have, and the fewest faces of its die that say so."""
        dice, facts = self._dice[spot_of(site)], on_die(spot_of(site), known)
        values = _values(dice, facts, site)
        fewest = next(some for some in _subsets(facts) if _values(dice, some, site) == values)
        return tuple(sorted(values)), _sites(fewest)

    def fixing(self, spot: Spot, known: Known) -> tuple[Look, tuple[Site, ...]] | None:
        """The one look that is left for a die, and the fewest faces that say so."""
        facts = on_die(spot, known)
        if len(looks := self.looks(spot, facts)) != 1:
            return None
        return looks[0], _sites(next(s for s in _subsets(facts) if self.looks(spot, s) == looks))

    def pattern(self, known: Known) -> Pattern | None:
        """Where the hand is not given: the first die that shows it."""
        for spot, dice in self._dice.items() if self._two_hands else ():
            facts = on_die(spot, known)
            for hand, other in (dice, dice[::-1]):
                if not _fitting((other,), _shown(facts)):
                    ruling_out = (s for s in _subsets(facts) if not _fitting((other,), _shown(s)))
                    return Pattern((hand,), _sites(next(ruling_out)))
        return None


def on_die(spot: Spot, known: Known) -> list[Fact]:
    """The known faces of a die. One that only follows from its opposite comes last."""
    facts = [known[site] for site in sites_of(spot) if site in known]
    return sorted(facts, key=lambda fact: fact.way in (Way.OPPOSITE, Way.HAND))


@lru_cache(maxsize=16_384)
def _fitting(dice: tuple[Numbers, ...], shown: _Shown) -> list[Look]:
    looks = dict.fromkeys(look for die in dice for look in looks_of(die))
    return [look for look in looks if all(look[face] == value for face, value in shown)]


def _values(dice: tuple[Numbers, ...], facts: Sequence[Fact], site: Site) -> set[int]:
    return {look[site[0]] for look in _fitting(dice, _shown(facts))}


def _shown(facts: Sequence[Fact]) -> _Shown:
    return frozenset([(fact.site[0], fact.value) for fact in facts])


def _sites(facts: Sequence[Fact]) -> tuple[Site, ...]:
    return tuple(sorted(fact.site for fact in facts))


def _subsets(facts: Sequence[Fact]) -> Iterator[tuple[Fact, ...]]:
    """Every choice of the facts, the smallest first."""
    return (some for size in range(len(facts) + 1) for some in combinations(facts, size))
