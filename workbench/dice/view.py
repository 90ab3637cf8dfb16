"""The dice family in the application."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import replace as changed
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from solvers.core.document import Cell
from solvers.core.errors import PuzzleError
from solvers.core.results import Outcome, Step
from solvers.core.words import capital, counted, few, listed
from solvers.dice.colours import colours_of
from solvers.dice.editing.moves import UPRIGHT
from solvers.dice.family import FAMILY
from solvers.dice.formulas import WORDS
from solvers.dice.letters import Names, letters_of
from solvers.dice.model import (
    FACE_NAMES,
    QUERY,
    TURNS,
    DiceDocument,
    DiceMarks,
    DicePuzzle,
    Die,
    FaceRegion,
    Given,
    Goal,
    Lie,
    Piece,
    Shape,
    Spot,
    dice_count,
    face_name,
    looks_on,
    place_name,
    spot_of,
)
from solvers.dice.reasoning.explaining import can_follow
from solvers.dice.structure import structure_of
from solvers.rules.in_force import asked, only_for_formulas
from workbench.dice.editing.tools import TOOLS
from workbench.dice.painting import net, solid
from workbench.dice.painting.camera import DiceScreen, Display
from workbench.dice.painting.faces import Body
from workbench.dice.painting.loose import needs_nets
from workbench.dice.painting.numbering import numbering_of
from workbench.dice.painting.painter import HATCHING, SceneLayout
from workbench.dice.painting.projection import Projection
from workbench.dice.painting.scene import DiceFrame
from workbench.dice.painting.sight import in_sight, view_for_step
from workbench.dice.painting.surface import DiceSurface
from workbench.family.view import FORMULA_BASICS, Cutout, View, about_pins
from workbench.painting.frame import Frame, Show
from workbench.painting.surface import AnnotationSurface
from workbench.painting.theme import Theme

if TYPE_CHECKING:
    from workbench.desk.desk import Desk
    from workbench.editing.editor import Editor

_DIE_MILLIMETRES = 16
_MOST_CUTOUTS = 125
_MOST_TOLD = 64  # places in the words for a picture


class DiceView(View[DicePuzzle, Piece, DiceMarks]):
    rules = (
        "Stack N ordinary dice on a table so that the fewest faces show and, among such stacks, "
        "the most pips. A face shows unless it touches another die or the table. With a target X, "
        "the result also says whether the pips reach it.\n\n"
        "A tower has a base of at most 2×2. A free heap may have any base, with every die resting "
        "on the table or on a die. From five dice on their answers can differ.\n\n"
        "In My shape you fix where the dice are, and the task is to turn them: for the most pips, "
        "the fewest, exactly X, or only to keep your rules. Faces can be given, and rule cards and "
        "formulas speak of the six sides, of the visible, hidden and touching faces, and of "
        "regions that you draw. The dice can be of either hand, or each your own. A glued shape "
        "may overhang, and can do without the table.\n\n"
        "Type ? on a face to ask for its number. If the dice's numbers are not known, the task is "
        "to fill in their faces, as in three views of one die."
    )
    marks = ("regions", "tags", "verdicts", "working", "nets")
    formula_help = (*FORMULA_BASICS, *((word.usage, word.help) for word in WORDS.values()))
    controls = (
        ("Drag a die", "Move it between the tray, the table and other dice"),
        ("Drag across a die", "Roll it a quarter turn that way"),
        ("Point at a face, and type", "Turn the die to show that number there"),
        ("Point at a face, and type ?", "Ask for its number, or for the total of several"),
        ("Click a blank face, or type", "Fill it in, where the numbers are not known"),
        *(tool.help for tool in TOOLS),
        ("Drag the background", "Orbit"),
        ("Ctrl+arrow keys", "Orbit in steps"),
        ("Shift+drag the background", "Pan"),
        ("1 to 6, away from the dice", "Look from a corner, from above or from beneath"),
        ("V, Shift+V", "Show the exploded view or the flat views"),
        ("Shift+Page Up, Shift+Page Down", "Lift a layer off, or put it back"),
        ("Arrows, Page Up, Page Down", "Move the cursor, or the die in hand"),
        ("Enter", "Add a die at the cursor, or lay the one in hand"),
        ("Space", "Pick up or lay a die"),
        ("Click a face of the net", "Bring it to the top"),
        ("Shift+arrow keys", "Tip the selected die"),
        ("R, Shift+R, or right click", "Spin it"),
        ("T, Shift+T", "Step through its 24 orientations"),
        ("Wheel while dragging", "Do the same for the die in hand"),
        ("M", "Switch between a die and its mirror image"),
        ("P, or double click", "Pin or unpin it"),
        ("Delete", "Remove it; the dice above settle"),
        ("Esc", "Put the die in hand back where it came from"),
    )

    def bounds(self, frame: DiceFrame) -> QRectF:
        return SceneLayout(frame).bounds()

    def paint(self, painter: QPainter, frame: DiceFrame, theme: Theme) -> None:
        SceneLayout(frame).paint(painter, theme)

    def paint_flights(self, painter: QPainter, frame: DiceFrame, theme: Theme) -> None:
        if frame.screen_as(DiceScreen).display is not Display.FLAT:
            solid.paint_flights(painter, Projection(frame), frame, theme)

    def surface(self, frame: DiceFrame) -> AnnotationSurface:
        return DiceSurface(frame)

    def spares(self, document: DiceDocument, solved: bool, listed: bool) -> set[str]:
        puzzle = document.puzzle
        evident = puzzle.shape is Shape.GIVEN and not needs_nets(puzzle)
        return {"tray"} if solved or evident else set()

    def has_board(self, document: DiceDocument) -> bool:
        return document.puzzle.shape is Shape.GIVEN

    def spare_regions(self, document: DiceDocument, words: str) -> frozenset[str]:
        """The regions that only serve a formula, but for those that mark what is asked."""
        puzzle = document.puzzle
        marking = (each.name for each in asked(puzzle) if isinstance(each, FaceRegion))
        return only_for_formulas(puzzle, words).difference(marking)

    def rule_list(self, frame: DiceFrame) -> list[str]:
        """The rules, and each given that the picture has no room to list or no way to show."""
        puzzle, rules = frame.document.puzzle, super().rule_list(frame)
        rules += (
            f"The die of net {number} stands at {place_name(die.at)}"
            for number, die in enumerate(puzzle.dice, 1)
            if die.at
        )
        if frame.on_screen and puzzle.shown:
            seen = in_sight(frame)
            rules += _told(frame, (each for each in puzzle.shown if each.site not in seen))
        return rules

    def legend(self, frame: DiceFrame) -> tuple[str, ...]:
        puzzle, found = frame.document.puzzle, []
        if puzzle.shape is Shape.GIVEN and not frame.document.arrangement:
            unseen = puzzle.size - len(set(map(spot_of, in_sight(frame))))
            if unseen:
                found.append(f"The shape has {dice_count(puzzle.size)}, some out of sight")
        for region in puzzle.regions:
            # A picture that asks about a face must say which, even if it cannot show it.
            if region.name == QUERY and len(in_sight(frame, region.sites)) < len(region.sites):
                found.append(f"“{QUERY}” marks {_faces_of(region)}, out of sight")
        if puzzle.values and puzzle.colours:
            colours = colours_of(puzzle)
            letters = (colours[value] for value in sorted(puzzle.values) if value in colours)
            found.append(listed(f"{colour.letter} is {colour.name}" for colour in letters))
        return (*found, about_pins(frame)) if puzzle.pinned else tuple(found)

    def footnote(self, frame: DiceFrame) -> str:
        return f"{HATCHING}." if frame.show.values and SceneLayout(frame).hatched else ""

    def label(self, document: DiceDocument) -> str:
        return "" if self.has_board(document) else dice_count(document.puzzle.size)

    def caption(self, document: DiceDocument, outcome: Outcome[Piece]) -> str:
        puzzle, faces = document.puzzle, outcome.facts.get("visible_faces")
        if name := self.answer_name(document, outcome.answer):
            return f"The answer is {name}."
        if puzzle.goal is Goal.NONE or "agreed" in outcome.facts:
            return super().caption(document, outcome)
        if puzzle.goal is Goal.EXACTLY or not isinstance(outcome.answer, int):
            return ""
        pips = f"The stack shows {counted(outcome.answer, 'pip')}"
        if isinstance(faces, int):
            pips += f" on {counted(faces, 'face')}"
        if puzzle.target is None:
            return f"{pips}."
        verb = "stay within" if puzzle.goal is Goal.FEWEST else "reach"
        does = "do" if outcome.facts.get("reaches") else "do not"
        return f"{pips}, so they {does} {verb} {puzzle.target:,}."

    def answer_name(self, document: DiceDocument, answer: object) -> str:
        return structure_of(document.puzzle).answer_name(answer)

    def for_step(self, frame: DiceFrame) -> DiceFrame:
        return changed(frame, screen=view_for_step(frame))

    def about_steps(self, document: DiceDocument, steps: Sequence[Step[Piece]]) -> list[str]:
        marks = ["Each figure highlights the faces of its step, and shows their dice unfolded."]
        if can_follow(document.puzzle) and letters_of(document.puzzle):
            marks.insert(0, "Each die is called by the letter that it has in the figures.")
        if any(step.trial for step in steps):
            marks.append("A number in a dashed outline is only supposed.")
        return [" ".join(marks)]

    def place_name(self, document: DiceDocument, cell: Cell) -> str:
        if not can_follow(document.puzzle):
            return face_name(cell) if cell[3:] else place_name((cell[0], cell[1], cell[2]))
        names = Names(document.puzzle)
        return names.face(cell) if cell[3:] else names.die((cell[0], cell[1], cell[2]))

    def in_words(self, frame: DiceFrame) -> list[str]:
        puzzle, words = frame.document.puzzle, numbering_of(frame.document).words
        found = [f"Dice stand at {few(list(map(place_name, puzzle.spots)), _MOST_TOLD)}"]
        found = found if self.has_board(frame.document) else []
        found += _told(frame, puzzle.shown)
        for region in puzzle.regions:
            if region.name not in frame.show.spare_regions:
                found.append(f"Region {region.name} is {_faces_of(region)}")
        for number, die in enumerate(puzzle.dice, 1):
            sides = (f"{words(getattr(die.faces, side))} on the {side}" for side in FACE_NAMES)
            found.append(f"Net {number} has {listed(sides)}")
        return found + [f"Pinned: {FAMILY.describe(puzzle, die)}" for die in puzzle.pinned]

    def wanted(self, document: DiceDocument) -> str:
        puzzle = document.puzzle
        has_objective = any(rule.on and rule.role for rule in puzzle.rules)
        return super().wanted(document) if has_objective else "The pips that show"

    def screen(self, document: DiceDocument) -> DiceScreen:
        return DiceScreen.of(document)

    def editor(
        self, desk: "Desk[DicePuzzle, Piece, DiceMarks]"
    ) -> "Editor[DicePuzzle, Piece, DiceMarks]":
        from workbench.dice.editor import DiceEditor

        return DiceEditor(desk)

    def cutouts(self, document: DiceDocument) -> list[Cutout]:
        """A net for every die. Pinned dice are needed to build the shape, so they have one too."""
        puzzle = document.puzzle
        size = len(puzzle.dice) or puzzle.size
        if size > _MOST_CUTOUTS:
            raise PuzzleError(
                f"Nets are printed for at most {_MOST_CUTOUTS} dice, and this puzzle has {size:,}."
            )
        paint = partial(net.paint_cutout, numbering=numbering_of(document))
        # Where the hand is not known, a set of each is needed to find out.
        dice = range(size) if puzzle.dice else sorted([*range(len(puzzle.kit))] * size)
        bodies: list[Body] = [Lie(UPRIGHT, which) for which in dice]
        if puzzle.values:  # These are to be written on.
            looks = list(looks_on(puzzle, ()).values())
            bodies = [*looks[: 1 if structure_of(puzzle).is_one_die else None]]
        scale = _DIE_MILLIMETRES / net.SIDE
        return [Cutout(net.CUTOUT, scale, partial(paint, body=body)) for body in bodies]

    def cover(self, document: DiceDocument) -> DiceFrame:
        """The cover picture: a careless stack of dice turned at random, unless faces are given."""
        puzzle, chance = document.puzzle, random.Random(1)
        pinned = {die.at for die in puzzle.pinned}
        dice = tuple(
            Die(spot, *chance.choice(list(TURNS)), repeat, which % len(puzzle.kit))
            for which, (spot, repeat) in enumerate(_careless(puzzle))
            if spot not in pinned and not (puzzle.shown or puzzle.values)
        )
        show = Show(values=False, tray=False, mistakes=False, answers=False)
        return Frame(replace(document, arrangement=dice), show)


def _faces_of(region: FaceRegion) -> str:
    return few(list(map(face_name, region.sites)), _MOST_TOLD)


def _told(frame: DiceFrame, givens: Iterable[Given]) -> list[str]:
    words = numbering_of(frame.document).words
    return [f"{capital(face_name(each.site))} shows {words(each.value)}" for each in givens]


def _careless(puzzle: DicePuzzle) -> list[tuple[Spot, int]]:
    if puzzle.shape is Shape.GIVEN:
        return [(spot, 1) for spot in puzzle.spots]
    if puzzle.shape is Shape.TOWER and puzzle.size > 32:
        return [((x, y, 0), puzzle.size // 4) for x in (0, 1) for y in (0, 1)]
    side = 2 if puzzle.shape is Shape.TOWER else 6
    spots = [(x, side - 1 - y, z) for z in range(8) for y in range(side) for x in range(side)]
    spots.sort(key=lambda spot: spot[0] - spot[1] + spot[2] * 1.01)
    drop = 0 if puzzle.shape is Shape.TOWER else side - min(side, round(puzzle.size ** (1 / 3)) + 1)
    return [((x, y - drop, z), 1) for x, y, z in spots[: min(puzzle.size, 100)]]


VIEW = DiceView()
