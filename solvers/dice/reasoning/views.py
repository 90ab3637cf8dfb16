"""What views of one die say of each other, if no two of its faces are alike."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from solvers.dice.cards import ROTATIONS, all_differ, turns_onto
from solvers.dice.model import Spot, opposite, site_of, sites_of, spot_of
from solvers.dice.reasoning.facts import Fact, Known, Way
from solvers.dice.reasoning.one_die import on_die
from solvers.dice.structure import Structure
from solvers.rules.expressions import AnyOf, Truth, sites_in


class SameDice:
    """It reads the rules' truths, so a card and a formula that say the same are treated alike."""

    def __init__(self, structure: Structure, truths: Sequence[Truth]) -> None:
        self._values = structure.values
        self._views = {spot: [spot] for spot in structure.spots}
        for truth in (each for each in truths if isinstance(each, AnyOf)):
            spots = list(dict.fromkeys(map(spot_of, sites_in([truth]))))
            if len(spots) == 2 and truth == turns_onto(*map(sites_of, spots)):
                joined = list(dict.fromkeys(self._views[spots[0]] + self._views[spots[1]]))
                self._views |= dict.fromkeys(joined, joined)
        required = set(truths)
        self.varied = {  # These dice have no number twice.
            view
            for spot, views in self._views.items()
            if all_differ(sites_of(spot)) in required
            for view in views
        }

    def views_of(self, spot: Spot) -> list[Spot]:
        return self._views[spot]

    def pairs(self, known: Known) -> Iterator[Fact]:
        """Faces that are opposite in one view are opposite in every other."""
        for fact, elsewhere in self._seen_again(known):
            site = opposite(fact.site)
            far = next((each for each in elsewhere if opposite(each.site) in known), None)
            if site not in known and far:
                because = far.site, opposite(far.site), fact.site
                yield Fact(site, known[because[1]].value, Way.SAME_PAIR, because)

    def neighbours(self, known: Known) -> Iterator[Fact]:
        """With six numbers in all, a face that is seen beside four is opposite the fifth."""
        for fact, elsewhere in self._seen_again(known) if len(self._values) == 6 else ():
            beside: dict[int, tuple[Fact, Fact]] = {}
            for each in (fact, *elsewhere):
                for other in on_die(spot_of(each.site), known):
                    if other.site[0] // 2 != each.site[0] // 2:
                        beside.setdefault(other.value, (each, other))
            left = set(self._values).difference(beside, [fact.value])
            if len(left) == 1 and opposite(fact.site) not in known:
                seen = dict.fromkeys(each.site for pair in beside.values() for each in pair)
                because = tuple(dict.fromkeys([fact.site, *seen]))
                yield Fact(opposite(fact.site), left.pop(), Way.NEIGHBOURS, because)

    def corners(self, known: Known) -> Iterator[Fact]:
        """Two neighbouring faces say how one view is turned into another."""
        for spot in sorted(self.varied):
            for one, two in combinations(on_die(spot, known), 2):
                for view in self._views[spot]:
                    if view != spot and one.site != opposite(two.site):
                        yield from self._turned(known, one, two, view)

    def _turned(self, known: Known, one: Fact, two: Fact, view: Spot) -> Iterator[Fact]:
        there = {fact.value: fact.site for fact in on_die(view, known)}
        if one.value not in there or two.value not in there:
            return
        first, second = there[one.value], there[two.value]
        for sources in ROTATIONS:
            if (sources[one.site[0]], sources[two.site[0]]) == (first[0], second[0]):
                for site in sites_of(spot_of(one.site)):
                    source = site_of(view, sources[site[0]])
                    if site not in known and source in known:
                        because = one.site, two.site, first, second, source
                        yield Fact(site, known[source].value, Way.SAME_CORNER, because)

    def _seen_again(self, known: Known) -> Iterator[tuple[Fact, list[Fact]]]:
        """Each known face, with the same face in the other views."""
        for fact in known.values():
            if (spot := spot_of(fact.site)) in self.varied:
                others = (on_die(view, known) for view in self._views[spot] if view != spot)
                yield fact, [each for die in others for each in die if each.value == fact.value]
