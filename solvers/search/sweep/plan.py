"""What one sweep must keep track of, and the options that are worth trying."""

from collections.abc import Container, Iterable, Sequence
from typing import Generic

from solvers.core.document import Placement
from solvers.rules.running import Pending, Residual, conjuncts, inputs_of
from solvers.search.sweep.inputs import Event, Inputs


class Plan(Generic[Placement]):
    def __init__(
        self,
        inputs: Inputs[Placement],
        truths: Iterable[Residual],
        kept: Pending,
        names: Sequence[int] = (),
    ) -> None:
        """Every truth must hold, and layouts are told apart at the end by the row `kept`.

        The values in `names` must make their first appearances in that order.
        """
        self.inputs, self.kept, self.names = inputs, kept, names
        self.options = [list(range(len(place.pieces))) for place in inputs.cover_options.places]
        self.tallies: list[Pending] = []
        self.hopeless = False
        self._truths = truths

    def bar(self, placements: Container[Placement]) -> None:
        for place, options in zip(self.inputs.cover_options.places, self.options, strict=True):
            options[:] = [each for each in options if place.placements[each] not in placements]

    def prepare(self) -> Iterable[None]:
        """Drops each option that breaks a rule by itself. It pauses after each small step."""
        inputs, residuals = self.inputs, self.inputs.residuals
        for truth in dict.fromkeys(part for each in self._truths for part in self._split(each)):
            if isinstance(truth, int):
                self.hopeless = True
                return
            for told in inputs.told(truth):
                # A piece on several of its cells is judged by each alone, which is far quicker.
                breaks = {
                    known
                    for known in set().union(*told.values())
                    if residuals.given(truth, known) == 0
                }
                for place, knowns in told.items() if breaks else ():
                    kept = [each for each in self.options[place] if knowns[each] not in breaks]
                    self.options[place] = kept
                yield
            # A truth that a single piece settles needs no tally: its bad options are gone.
            if any(each.cells != truth.cells for each in inputs_of(truth)):
                self.tallies.append(truth)
        self.hopeless = not all(any(self.options[each] for each in on) for on in inputs.around)

    def after(self, residual: Residual, event: Event) -> Residual:
        for known in event:
            residual = self.inputs.residuals.given(residual, known)
        return residual

    def naming(self, shown: tuple[int, ...]) -> tuple[int, int]:
        """How many names must have appeared before these values, and the fewest after them."""
        before = after = 0
        for rank in (self.names.index(value) for value in shown if value in self.names):
            before, after = rank if rank > after else before, max(after, rank + 1)
        return before, after

    def _split(self, truth: Residual) -> Iterable[Residual]:
        """The truth in parts: many small tallies, which NumPy combines, beat one of many states."""
        for part in conjuncts(truth):
            many = isinstance(part, Pending) and part.kind == "equal"
            if isinstance(part, Pending) and many and any(each.parts for each in part.parts):
                first, *others = part.parts
                for other in others:
                    yield from conjuncts(self.inputs.residuals.equal([first, other]))
            else:
                yield part
