"""The setter's tools for dice, which work in My shape."""

from random import Random

from solvers.dice.model import DiceDocument, Shape
from solvers.dice.teasers.setter import DiceSetter
from workbench.dice.editing.builder import Builder
from workbench.dice.painting.sight import in_sight
from workbench.editing.setter_tools import SetterTools


class DiceSetterTools(SetterTools):
    def __init__(self, builder: Builder) -> None:
        def setter(document: DiceDocument) -> DiceSetter:
            return DiceSetter(document, set(in_sight(builder.frame())), Random())

        # Faces are named in whole words, which need no explaining.
        super().__init__(builder.desk, setter, "Turns of the whole shape", lambda face: "")

    @property
    def usable(self) -> bool:
        return super().usable and self.desk.document.puzzle.shape is Shape.GIVEN
