"""Whether the puzzle is edited, or the pieces on its board."""

from enum import Enum


class Mode(Enum):
    DESIGN = "Design"
    ARRANGE = "Arrange"
