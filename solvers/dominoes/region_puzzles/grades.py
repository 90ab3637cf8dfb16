"""The grades of region puzzles. A puzzle has that of its hardest step."""

from enum import IntEnum


class Grade(IntEnum):
    EASY = 0
    MEDIUM = 1
    HARD = 2

    @property
    def word(self) -> str:
        return self.name.lower()
