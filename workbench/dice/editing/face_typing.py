"""Turning a die where it lies, by pointing at a face and typing the number that is wanted there."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from solvers.core.words import listed
from solvers.dice import tipping
from solvers.dice.editing import moves
from solvers.dice.model import TURNS, Spot
from workbench.dice.editing.builder import Builder
from workbench.dice.painting.projection import Hit

_CHORDS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier


class FaceTyping:
    def __init__(self, builder: Builder) -> None:
        self._builder = builder
        self._last: tuple[Spot, int] | None = None  # A second digit there makes a longer number.
        self._typed: dict[Spot, dict[int, str]] = {}  # on each face of a die, the latest last

    def takes(self, event: QKeyEvent, pointed: Hit | None) -> bool:
        builder, digit = self._builder, event.text().isdecimal() and not event.modifiers() & _CHORDS
        idle = builder.gesture is None and not builder.tool.on_faces
        numbered = not builder.document.puzzle.colours
        return bool(digit and idle and numbered and pointed and pointed.block)

    def type(self, digit: str, pointed: Hit) -> None:
        """Turns the die to show the number, keeping if it can the one typed on another face."""
        builder, (spot, _, face) = self._builder, pointed
        die = moves.die_at(builder.document, spot) or builder.die_for(spot)
        numbers = builder.document.puzzle.numbers_of(die.which)
        before = self._typed.get(spot, {})
        longer = before[face] + digit if self._last == (spot, face) else digit
        typed = longer if int(longer) in numbers and len(longer) <= 2 else digit
        others = {at: text for at, text in before.items() if at != face}
        self._last, self._typed[spot] = (spot, face), others | {face: typed}
        if int(typed) in numbers:
            now = [numbers[side - 1] for side in TURNS[die.turn]]
            kept = {at: now[at] for at, text in list(others.items())[-1:] if int(text) == now[at]}
            builder.select(spot)
            builder.turn(lambda _: tipping.showing(die.turn, numbers, face, int(typed), kept))
        elif not any(str(number).startswith(typed) for number in numbers):
            builder.desk.refuse(f"This die has {listed(sorted(set(numbers)))}, and no {typed}.")
