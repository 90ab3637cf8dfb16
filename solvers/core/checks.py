"""What a checker says about one rule on a full or partial board."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum

from solvers.core.document import Cell


class Verdict(Enum):
    HOLDS = "holds"
    BROKEN = "broken"
    OPEN = "still open"
    OFF = "switched off"
    FAULTY = "not complete"  # the rule itself cannot be judged; `detail` says why


@dataclass(frozen=True)
class Check:
    """The verdict on one rule. It never draws on the answer, so it is always safe to show."""

    sentence: str
    verdict: Verdict
    detail: str = ""
    cells: tuple[Cell, ...] = ()  # what the rule is about
    culprits: tuple[Cell, ...] = ()  # what breaks it
    rule: int | None = None  # its place in the puzzle's own list of rules, if it has one
    about_pins: bool = False
    obvious: bool = False  # it goes without saying, and a printed list of rules leaves it out
    asks: bool = False  # It is the puzzle's question, which a reader gets last.

    @property
    def worth_saying(self) -> bool:
        return not self.obvious and self.verdict is not Verdict.OFF


def all_hold(checks: Iterable[Check]) -> bool:
    return all(check.verdict in (Verdict.HOLDS, Verdict.OFF) for check in checks)


def verdict_of(broken: object, finished: bool) -> Verdict:
    return Verdict.BROKEN if broken else Verdict.HOLDS if finished else Verdict.OPEN


def obvious(check: Check) -> Check:
    return replace(check, obvious=True)
