"""The CP-SAT model of dice whose numbers are not known: a Boolean for each face and number."""

from collections.abc import Hashable, Iterator, Mapping, Sequence, Set

from ortools.sat.python.cp_model import IntVar
from ortools.sat.python.cp_model_helper import Literal

from solvers.core.control import Control
from solvers.dice.model import Written, written_on
from solvers.rules.encoding.model import Model
from solvers.rules.encoding.totals import KnownTotal
from solvers.rules.groups import Site
from solvers.search.cpsat import WatchedValues


class FacesModel:
    def __init__(
        self, choices: Mapping[Site, Sequence[int]], fixed: tuple[Written, ...], control: Control
    ) -> None:
        """The `fixed` faces are as they are, and are left out of the layouts that are read back."""
        self.model = model = Model(control)
        self._faces = {site: {n: model.flag() for n in values} for site, values in choices.items()}
        for flags in self._faces.values():
            model.exactly(1, list(flags.values()))
        for written in fixed:
            model.require(self.laid(written))
        taken = {written.site for written in fixed}
        self._loose = {
            written_on(site, value): flag.index
            for site, flags in self._faces.items()
            for value, flag in flags.items()
            if site not in taken
        }

    def faces(self, site: Site) -> dict[int, Literal]:
        return dict(self._faces[site])

    def piece_count(self, which: Hashable) -> list[Literal]:
        raise LookupError("No card counts dice.")

    def balance(self, apart: Set[Site], there: Mapping[int, Sequence[IntVar]]) -> None:
        """Adds nothing, since a number may be written any number of times."""

    def totals(self) -> Iterator[KnownTotal]:
        return iter(())

    def support(self, sites: Sequence[Site], rows: Mapping[tuple[int, ...], Literal]) -> None:
        """Adds nothing, since no face limits another."""

    def laid(self, placement: Written) -> Literal:
        return self._faces[placement.site].get(placement.value, ~self.model.true)

    def placements(self) -> Iterator[Written]:
        return iter(self._loose)

    def watched(self) -> list[int]:
        return list(self._loose.values())

    def layout(self, values: WatchedValues) -> tuple[Written, ...]:
        return tuple(written for written, index in self._loose.items() if values[index])
