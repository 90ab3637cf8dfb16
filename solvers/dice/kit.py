"""The dice that a puzzle has. Those that can be turned to look the same are of one kind."""

from collections import Counter
from functools import cached_property, lru_cache

from solvers.dice.model import TURNS, Dice, DicePuzzle, Die, Lie, Numbers, Spot, Turn

Look = tuple[int, ...]


@lru_cache(maxsize=2048)
def looks_of(numbers: Numbers) -> dict[Look, Turn]:
    """Each way that a die can look, and the first turn that gives it."""
    looks: dict[Look, Turn] = {}
    for turn, sides in TURNS.items():
        looks.setdefault(tuple(numbers[side - 1] for side in sides), turn)
    return looks


class Kit:
    """A puzzle's dice, sorted into kinds. A kind is known by the index of its first die."""

    def __init__(self, puzzle: DicePuzzle) -> None:
        self._puzzle, self.dice = puzzle, puzzle.kit
        firsts: dict[Look, int] = {}
        self.kinds = [firsts.setdefault(min(looks_of(each)), i) for i, each in enumerate(self.dice)]
        own = puzzle.dice
        self.stock = Counter(self.kinds if own else dict.fromkeys(self.kinds, len(puzzle.spots)))
        self.fixed = {die.at: self.kinds[i] for i, die in enumerate(own) if die.at is not None}
        self.free = self.stock - Counter(self.fixed.values())

    @cached_property
    def values(self) -> tuple[int, ...]:
        return tuple(sorted(self._puzzle.values or set().union(*self.dice)))

    @cached_property
    def lies(self) -> dict[Look, Lie]:
        """The one standard lie for each look."""
        return {
            look: Lie(turn, k) for k in self.stock for look, turn in looks_of(self.dice[k]).items()
        }

    @property
    def options(self) -> int:
        """An upper bound on the ways to lay one die."""
        free = sum(len(looks_of(self.dice[kind])) for kind in self.free)
        return free * (len(self._puzzle.spots) - len(self.fixed)) + len(TURNS) * len(self.fixed)

    def kinds_at(self, spot: Spot) -> list[int]:
        return [self.fixed[spot]] if spot in self.fixed else list(self.free)

    def plain(self, die: Die) -> Die:
        """The die in its standard lie, so that dice that look the same are equal."""
        return self.lies[self._puzzle.look(die)].at(die.at)

    def in_tray(self, laid: Dice) -> list[int]:
        """The indexes of the puzzle's own dice that are not laid."""
        own, filled = self._puzzle.dice, {die.at: self.kinds[die.which] for die in laid}
        home = [i for i, die in enumerate(own) if die.at and filled.get(die.at) == self.kinds[i]]
        used = Counter(filled.values()) - Counter(self.kinds[i] for i in home)
        left = []
        for index in sorted(set(range(len(own))) - set(home), key=lambda i: (bool(own[i].at), i)):
            used[self.kinds[index]] -= 1
            if used[self.kinds[index]] < 0:
                left.append(index)
        return sorted(left)
