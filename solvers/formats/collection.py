"""A collection: many puzzles of any families under one title, kept in one `.puzzle` file."""

from dataclasses import dataclass
from typing import TypeAlias

from solvers.core.document import AnyDocument
from solvers.core.errors import PuzzleError
from solvers.core.limits import MAX_MEMBERS
from solvers.core.words import quoted

KIND = "collection"


@dataclass(frozen=True)
class Damaged:
    """A member that cannot be read. It is saved again exactly as it was found."""

    json: str
    reason: str  # a sentence
    title: str = ""  # if that much of it could be read

    def report(self, number: int) -> str:
        """A sentence that names this member, given its place from 1, and says what is wrong."""
        name = f", {quoted(self.title, 60)}," if self.title.strip() else ""
        return f"Puzzle {number:,}{name} is damaged. {self.reason}"


Member: TypeAlias = AnyDocument | Damaged


@dataclass(frozen=True)
class Collection:
    title: str
    members: tuple[Member, ...]

    @property
    def documents(self) -> list[AnyDocument]:
        """The members that are not damaged, in order."""
        return [each for each in self.members if not isinstance(each, Damaged)]


Saved: TypeAlias = AnyDocument | Collection  # what a `.puzzle` file holds


def refuse_too_many(count: int) -> None:
    if count > MAX_MEMBERS:
        raise PuzzleError(
            f"A collection holds at most {MAX_MEMBERS:,} puzzles, not {count:,}. "
            "Divide them among several."
        )
