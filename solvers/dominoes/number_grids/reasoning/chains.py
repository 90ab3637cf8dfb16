"""The extreme kind of step: following two-way choices from a supposition.

A two-way choice is a cell or a domino with two options. When a supposed placement rules one out,
the other is forced, and may rule out half of another choice in its turn.
"""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice

from solvers.core.bits import bits
from solvers.dominoes.number_grids.reasoning.position import GridPosition
from solvers.dominoes.number_grids.reasoning.steps import GridDeduction
from solvers.dominoes.number_grids.reasoning.wording import Telling, Wording

_CANDIDATES = 60  # chains that are compared for the shortest


class _Choices:
    def __init__(self, position: GridPosition) -> None:
        self.position = position
        self.alive = position.alive
        required = [*position.open_cells(), *position.open_dominoes()]
        self.left = {item: position.left(item) for item in required}
        self.pairs = {item: left for item, left in self.left.items() if left.bit_count() == 2}
        otherwise: dict[int, int] = {}
        for pair in self.pairs.values():
            for slot in bits(pair):
                otherwise[slot] = otherwise.get(slot, 0) | pair ^ 1 << slot
        halves = sum(1 << slot for slot in otherwise)
        self.rivals = {slot: position.rivals(slot) for slot in bits(self.alive)}
        self.forces = dict.fromkeys(self.rivals, 0)
        for slot, rivals in self.rivals.items():
            for rival in bits(rivals & halves):
                self.forces[slot] |= otherwise[rival]

    def fails(self, slot: int) -> bool:
        self.position.check()
        forced, gone, new = 0, 0, 1 << slot
        while new:
            forced |= new
            following = 0
            for each in bits(new):
                gone |= self.rivals[each]
                following |= self.forces[each]
            new = following & ~forced
            if new & gone:
                return True
        remaining = ~gone
        return not all(left & remaining for left in self.left.values())

    def follow(self, start: int) -> tuple[dict[int, int], int | None]:
        """Each forced slot with the one that forces it, until some item has no option left."""
        self.position.check()
        cause, order, gone = {start: start}, [start], 0
        for slot in order:
            gone |= self.rivals[slot]
            for rival in bits(self.rivals[slot] & self.alive):
                for item in self.position.items[rival]:
                    if item in self.left and not self.left[item] & ~gone:
                        return {each: cause[each] for each in order[: order.index(slot) + 1]}, item
            for forced in bits(self.forces[slot]):
                if forced not in cause:
                    cause[forced] = slot
                    order.append(forced)
        return cause, None


def contradictions(position: GridPosition) -> Iterator[GridDeduction]:
    """Every placement whose chain fails. This bars all that chains which agree could bar."""
    choices = _Choices(position)
    for slot in filter(choices.fails, bits(choices.alive)):
        yield GridDeduction(partial(_tell_contradiction, choices, slot), 1 << slot)


def _tell_contradiction(choices: _Choices, slot: int, wording: Wording) -> Telling:
    return _contradiction(choices, slot)[1].tell(wording)


def shortest_chain(position: GridPosition) -> Iterator[GridDeduction]:
    """The chain that is the least to read for what it bars."""
    choices = _Choices(position)
    failing = list(islice(filter(choices.fails, bits(choices.alive)), _CANDIDATES))
    if failing:
        found = [
            *islice(_agreements(choices), _CANDIDATES),
            *(_contradiction(choices, slot) for slot in failing),
        ]
        yield min(found, key=lambda each: each[0] - each[1].barred.bit_count())[1]


def _contradiction(choices: _Choices, start: int) -> tuple[int, GridDeduction]:
    cause, victim = choices.follow(start)
    assert victim is not None
    culprits = [
        next(slot for slot in cause if choices.rivals[slot] >> option & 1)
        for option in bits(choices.left[victim])
    ]
    chain = _leading_to(cause, culprits)
    return len(chain), GridDeduction(
        partial(Wording.contradiction, chain=chain, item=victim), 1 << start
    )


def _agreements(choices: _Choices) -> Iterator[tuple[int, GridDeduction]]:
    position = choices.position
    for item, pair in choices.pairs.items():
        one, other = (choices.follow(slot)[0] for slot in bits(pair))
        places = {position.items[slot][2]: slot for slot in reversed(one)}
        for slot in other:
            domino = position.items[slot][2]
            if domino not in places:
                continue
            barred = position.left(domino) & ~(1 << slot | 1 << places[domino])
            if barred:
                chains = _leading_to(one, [places[domino]]), _leading_to(other, [slot])
                tell = partial(Wording.agreement, item=item, chains=chains, barred=barred)
                yield len(chains[0]) + len(chains[1]), GridDeduction(tell, barred)


def _leading_to(cause: dict[int, int], ends: Iterable[int]) -> list[int]:
    needed = set()
    for slot in ends:
        while slot not in needed:
            needed.add(slot)
            slot = cause[slot]
    return [slot for slot in cause if slot in needed]
