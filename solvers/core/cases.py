"""What a reader makes of a text: cases, or else the readings between which the user must choose."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from solvers.core.document import AnyDocument
from solvers.core.errors import PuzzleError
from solvers.core.results import Outcome
from solvers.core.typed_numbers import digits_of
from solvers.core.words import counted

Expected: TypeAlias = int | bool | str  # a bool says whether a target is reached

_TRUTHS = {"yes": True, "true": True, "no": False, "false": False}


@dataclass(frozen=True)
class Case:
    document: AnyDocument
    read_as: str  # how the text was understood: `a 7x8 grid of the double-six set`
    expected: Expected | None = None
    doubt: str = ""  # a sentence on why the text may be something else, if it may

    def found(self, outcome: Outcome[Any]) -> Expected | None:
        """What `expected` is compared with; None while that is not proven.

        It is the answer or, for a puzzle that asks nothing, the number of layouts.
        """
        if outcome.status not in ("solved", "impossible"):
            return None
        if isinstance(self.expected, bool):
            reaches = outcome.facts.get("reaches")
            return reaches if isinstance(reaches, bool) else bool(outcome.solutions)
        if outcome.answer is not None:
            return outcome.answer
        return outcome.count if outcome.count_exact else None

    def matches(self, outcome: Outcome[Any]) -> bool | None:
        found = self.found(outcome)
        return None if found is None or self.expected is None else found == self.expected


class Candidate(NamedTuple):
    cases: list[Case]
    kind: str | None = None  # Either `kind` or `columns` selects this reading.
    columns: int | None = None

    @property
    def flag(self) -> str:
        return f"--as {self.kind}" if self.kind else f"--columns {self.columns}"

    @property
    def words(self) -> str:
        first = self.cases[0].read_as
        return first if len(self.cases) == 1 else f"{len(self.cases):,} puzzles, the first {first}"


class Undecided(PuzzleError):
    """A text has no one sure reading. The message names the candidates; a window shows them."""

    def __init__(self, reason: str, candidates: list[Candidate]) -> None:
        ways = "; ".join(f"{each.flag} reads it as {each.words}" for each in candidates)
        super().__init__(f"{reason} {ways}.")
        self.reason, self.candidates = reason, candidates


def expected_in(value: object) -> Expected | None:
    """The expected answer in a table's cell, the end of a line, or a JSON value."""
    if value is None or isinstance(value, bool | int):
        return value
    text = str(value).strip().strip("\"'“”").removesuffix(".").replace("−", "-")
    text = re.sub(r"(?<=[0-9]) [a-z]{3,}$", "", text)  # a unit, as in `76 pips`
    digits = digits_of(text.removeprefix("-"))
    if digits is not None and len(digits) < 200:
        return -int(digits) if text.startswith("-") else int(digits)
    return _TRUTHS.get(text.lower(), text or None)


def in_words(value: Expected) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


def summary_of(verdicts: Sequence[bool | None]) -> str:
    """A sentence on how many cases gave their expected answers. None is an unsettled case."""
    if not verdicts:
        return "No case has an expected answer."
    counts = Counter(verdicts)
    parts = [f"{counts[True]:,} of {len(verdicts):,} as expected"]
    if counts[False]:
        parts.append(counted(counts[False], "mismatch", "mismatches"))
    if counts[None]:
        parts.append(f"{counts[None]:,} not settled")
    return ", ".join(parts) + "."
