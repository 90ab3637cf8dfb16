"""What one sweep must keep track of, and the options that are worth trying."""

from collections.abc import Iterable, Sequence
from typing import Generic

from solvers.core.document import Placement
from solvers.rules.running import Open, Rest, conjuncts, inputs_of
from solvers.search.sweep.inputs import Event, Inputs


class Plan(Generic[Placement]):
    def __init__(
        self,
        inputs: Inputs[Placement],
        truths: Iterable[Rest],
        kept: Open,
        names: Sequence[int] = (),
    ) -> None:
        """Every truth must hold, and layouts are told apart at the end by the row `kept`.

        The values in `names` must make their first appearances in that order.
        """
        self.inputs, self.kept, self.names = inputs, kept, names
        self.options = [list(range(len(place.pieces))) for place in inputs.laying.places]
        self.tallies: list[Open] = []
        self.hopeless = False
        self._truths = truths

    def prepare(self) -> Iterable[None]:
        """Drops each option that breaks a rule by itself. It pauses after each small step."""
        inputs, rests = self.inputs, self.inputs.rests
        for truth in dict.fromkeys(part for each in self._truths for part in self._split(each)):
            if isinstance(truth, int):
                self.hopeless = True
                return
            for told in inputs.told(truth):
                # A piece on several of its cells is judged by each alone, which is far quicker.
                breaks = {
                    known for known in set().union(*told.values()) if rests.given(truth, known) == 0
                }
                for place, knowns in told.items() if breaks else ():
                    kept = [each for each in self.options[place] if knowns[each] not in breaks]
                    self.options[place] = kept
                yield
            # One that a single piece settles has now been dealt with.
            if any(each.cells != truth.cells for each in inputs_of(truth)):
                self.tallies.append(truth)
        self.hopeless = not all(any(self.options[each] for each in on) for on in inputs.around)

    def after(self, rest: Rest, event: Event) -> Rest:
        for known in event:
            rest = self.inputs.rests.given(rest, known)
        return rest

    def naming(self, shown: tuple[int, ...]) -> tuple[int, int]:
        """How many names must have appeared before these values, and the fewest after them."""
        before = after = 0
        for rank in (self.names.index(value) for value in shown if value in self.names):
            before, after = rank if rank > after else before, max(after, rank + 1)
        return before, after

    def _split(self, truth: Rest) -> Iterable[Rest]:
        """Many small tallies, which NumPy combines, are quicker than one that has many states."""
        for part in conjuncts(truth):
            many = isinstance(part, Open) and part.kind == "equal"
            if isinstance(part, Open) and many and any(each.parts for each in part.parts):
                first, *others = part.parts
                for other in others:
                    yield from conjuncts(self.inputs.rests.equal([first, other]))
            else:
                yield part
