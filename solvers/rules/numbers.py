"""The tests that a number can be put to.

Each is written twice: `passes` for the checker, and `allowed` for the solver.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import compress, count, takewhile
from math import cbrt, isqrt
from typing import Literal, NamedTuple, TypeAlias

from solvers.core.words import few

MAX_DIGITS = 15
MAX_SORTED = 64  # for a card, every pair of values is compared in the model

TestName = Literal[
    "equal", "not_equal", "less", "greater", "between", "one_of", "multiple",
    "odd", "even", "square", "cube", "triangular", "prime",
]  # fmt: skip

Target: TypeAlias = tuple[int, ...]

_SCAN = 12


class Allowed(NamedTuple):
    """The values, or with a modulus the remainders, that pass."""

    intervals: list[tuple[int, int]]
    modulus: int = 0


@dataclass(frozen=True)
class NumberTest:
    label: str  # in menus
    arity: int | None  # how many numbers its target has; None for one or more
    words: str  # in a sentence, with {} for the target
    badge: str  # on the board
    passes: Callable[[int, Target], bool]
    allowed: Callable[[Target, int], Allowed]  # given the largest value that can arise
    note: Callable[[int], str] = lambda value: ""  # on a value that passes
    # A sparse test lists what passes. The list is longer, and so the second limit lower, for
    # numbers read from more than seven different digits.
    most_digits: tuple[int, int] = (MAX_DIGITS, MAX_DIGITS)
    least_target: int = 0
    unbroken: bool = False  # whether its verdict changes only at its targets
    between: str = ", "  # what separates the numbers of a badge

    def target_words(self, target: Target) -> str:
        if not target or len(target) != (self.arity or len(target)):
            return "…"
        return few(target, 8, "or" if self.arity is None else "and")

    def badge_for(self, target: Target) -> str:
        shown = [*map(str, target[:4]), "…"] if len(target) > 4 else map(str, target)
        return self.badge.format(self.between.join(shown))

    def target_fault(self, target: Target) -> str | None:
        if self.arity == 0:
            return None
        if not target or len(target) != (self.arity or len(target)):
            wanted = {1: "one number", 2: "two numbers", None: "a list of numbers"}[self.arity]
            return f"“{self.label}” needs {wanted}"
        if min(target) < self.least_target:
            return f"“{self.label}” needs a number of at least {self.least_target}"
        if max(target) >= 10**MAX_DIGITS:
            return f"a number of more than {MAX_DIGITS} digits is too long for the solver"
        if self.arity == 2 and target[0] > target[1]:
            return "the smaller number must come first"
        return None

    def certain(self, low: int, high: int, target: Target) -> bool:
        """True only if every value from `low` to `high` passes."""
        if high - low <= _SCAN:
            return all(self.passes(value, target) for value in range(low, high + 1))
        landmarks = (low, high, *(number for number in target if low < number < high))
        return self.unbroken and all(self.passes(value, target) for value in landmarks)

    def possible(self, low: int, high: int, target: Target) -> bool:
        """False only if no value from `low` to `high` passes."""
        if high - low <= _SCAN:
            return any(self.passes(value, target) for value in range(low, high + 1))
        if self.arity == 0:
            return True
        landmarks = [low, high, *target, *(high - high % number for number in target if number)]
        return any(low <= value <= high and self.passes(value, target) for value in landmarks)


def _cube_root(value: int) -> int:
    return round(cbrt(value))


def _triangle_side(value: int) -> int:
    return (isqrt(8 * value + 1) - 1) // 2


def _is_prime(value: int) -> bool:
    return value > 1 and all(value % factor for factor in range(2, isqrt(value) + 1))


def _only(values: Iterable[int]) -> Allowed:
    return Allowed([(value, value) for value in values])


def _series(term: Callable[[int], int]) -> Callable[[Target, int], Allowed]:
    return lambda _, top: _only(takewhile(lambda value: value <= top, map(term, count())))


def _primes(_: Target, top: int) -> Allowed:
    sieve = bytearray([0, 0]) + bytearray([1]) * top
    for factor in range(2, isqrt(top) + 1):
        sieve[factor * factor :: factor] = bytes(len(range(factor * factor, len(sieve), factor)))
    return _only(compress(range(top + 1), sieve))


# fmt: off
TESTS: dict[TestName, NumberTest] = {
    "equal": NumberTest(
        "equal to", 1, "{}", "{}",
        lambda value, target: value == target[0],
        lambda target, top: _only(target),
    ),
    "not_equal": NumberTest(
        "not equal to", 1, "not {}", "≠{}",
        lambda value, target: value != target[0],
        lambda target, top: Allowed([(0, target[0] - 1), (target[0] + 1, top)]),
        unbroken=True,
    ),
    "less": NumberTest(
        "less than", 1, "less than {}", "<{}",
        lambda value, target: value < target[0],
        lambda target, top: Allowed([(0, target[0] - 1)]),
        unbroken=True,
    ),
    "greater": NumberTest(
        "greater than", 1, "greater than {}", ">{}",
        lambda value, target: value > target[0],
        lambda target, top: Allowed([(target[0] + 1, top)]),
        unbroken=True,
    ),
    "between": NumberTest(
        "between", 2, "between {} inclusive", "{}",
        lambda value, target: target[0] <= value <= target[1],
        lambda target, top: Allowed([(target[0], target[1])]),
        between="–", unbroken=True,
    ),
    "one_of": NumberTest(
        "one of", None, "{}", "{}",
        lambda value, target: value in target,
        lambda target, top: _only(sorted(set(target))),
        between="/",
    ),
    "multiple": NumberTest(
        "a multiple of", 1, "a multiple of {}", "{}n",
        lambda value, target: value % target[0] == 0,
        lambda target, top: Allowed([(0, 0)], target[0]),
        least_target=1,
    ),
    "odd": NumberTest(
        "odd", 0, "odd", "odd",
        lambda value, _: value % 2 == 1,
        lambda _, top: Allowed([(1, 1)], 2),
    ),
    "even": NumberTest(
        "even", 0, "even", "even",
        lambda value, _: value % 2 == 0,
        lambda _, top: Allowed([(0, 0)], 2),
    ),
    "square": NumberTest(
        "a square", 0, "a square", "n²",
        lambda value, _: value >= 0 and isqrt(value) ** 2 == value,
        _series(lambda n: n * n),
        note=lambda value: f"{isqrt(value)}²",
        most_digits=(10, 8),
    ),
    "cube": NumberTest(
        "a cube", 0, "a cube", "n³",
        lambda value, _: _cube_root(value) ** 3 == value,
        _series(lambda n: n**3),
        note=lambda value: f"{_cube_root(value)}³",
        most_digits=(MAX_DIGITS, 12),
    ),
    "triangular": NumberTest(
        "triangular", 0, "triangular", "△",
        lambda value, _: value >= 0 and isqrt(8 * value + 1) ** 2 == 8 * value + 1,
        _series(lambda n: n * (n + 1) // 2),
        note=lambda value: f"T({_triangle_side(value)})",
        most_digits=(10, 8),
    ),
    "prime": NumberTest(
        "prime", 0, "prime", "prime",
        lambda value, _: _is_prime(value),
        _primes,
        note=lambda value: "prime",
        most_digits=(6, 5),
    ),
}
# fmt: on
