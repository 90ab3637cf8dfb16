"""The ways to fill one clue's open cells with the pips that are left."""

from collections.abc import Collection, Iterator
from functools import cached_property, lru_cache

Counts = tuple[int, ...]  # of each pip
_State = tuple[int, int]  # the total so far, and a byte for how often each pip is in it

_MOST_COUNTED = 7  # For a sum of more cells, only the total is followed.
_MOST_STATES = 4000


@lru_cache(maxsize=512)
def pips_of(candidates: int) -> tuple[int, ...]:
    return tuple(pip for pip in range(candidates.bit_length()) if candidates >> pip & 1)


class Fillings:
    def __init__(
        self, kind: str, candidates: tuple[int, ...], supply: Counts, low: int, high: int
    ) -> None:
        self._kind, self._candidates, self._supply = kind, candidates, supply
        self.counted = kind != "sum" or len(candidates) <= _MOST_COUNTED
        self._most = min(high, (len(supply) - 1) * len(candidates))
        if not self._fill(low) and kind == "sum":
            self.counted = False
            self._fill(low)

    @property
    def possible(self) -> bool:
        return bool(self._layers[-1])

    @cached_property
    def ends(self) -> dict[Counts, _State]:
        """Each choice of pips that fills the clue, with its last state. It needs `counted`."""
        pips = range(len(self._supply))
        return {tuple(end[1] >> 8 * pip & 255 for pip in pips): end for end in self._layers[-1]}

    @cached_property
    def candidates(self) -> list[int]:
        return self._leading_to(self._layers[-1])

    def candidates_for(self, choices: Collection[Counts]) -> list[int]:
        return self._leading_to({self.ends[each] for each in choices})

    @cached_property
    def pairs(self) -> set[tuple[int, int]]:
        """The pips that two of the clue's cells can show together."""
        found = set()
        for counts in self.ends:
            there = [pip for pip, times in enumerate(counts) if times]
            found |= {(a, b) for a in there for b in there if a != b or counts[a] > 1}
        return found

    def _fill(self, low: int) -> bool:
        """Works out the states cell by cell. Returns False if they became too many."""
        self._layers: list[set[_State]] = [{(0, 0)}]
        to_come = sum(each.bit_length() - 1 for each in self._candidates)
        for candidates in self._candidates:
            to_come -= candidates.bit_length() - 1
            steps = (
                after for state in self._layers[-1] for _, after in self._steps(state, candidates)
            )
            self._layers.append({after for after in steps if after[0] + to_come >= low})
            if len(self._layers[-1]) > _MOST_STATES and self.counted and self._kind == "sum":
                return False
        if not self._candidates and not low <= 0 <= self._most:
            self._layers[-1].clear()
        return True

    def _steps(self, state: _State, candidates: int) -> Iterator[tuple[int, _State]]:
        total, used = state
        for pip in pips_of(candidates):
            times = used >> 8 * pip & 255
            if total + pip > self._most:
                return
            if not self.counted:
                yield pip, (total + pip, 0)
            elif times < self._supply[pip] and not (
                times if self._kind == "different" else self._kind == "equal" and used and not times
            ):
                yield pip, (total + pip, used + (1 << 8 * pip))

    def _leading_to(self, wanted: set[_State]) -> list[int]:
        found = []
        for layer, candidates in zip(self._layers[-2::-1], self._candidates[::-1], strict=True):
            steps = [
                (state, pip)
                for state in layer
                for pip, after in self._steps(state, candidates)
                if after in wanted
            ]
            wanted = {state for state, _ in steps}
            found.append(sum({1 << pip for _, pip in steps}))
        return found[::-1]


fillings_of = lru_cache(maxsize=4096)(Fillings)
