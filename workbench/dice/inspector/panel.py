"""The parts of the dice inspector, put together."""

import dataclasses
from collections.abc import Callable, Mapping
from functools import partial
from random import Random

from msgspec.structs import replace
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from solvers.core.errors import PuzzleError
from solvers.core.figures import Viewpoint
from solvers.dice.cards import FacesDiffer, OppositeQuestion, Views
from solvers.dice.editing import edits, kit_edits, moves
from solvers.dice.formulas import formulas_for
from solvers.dice.making.generator import Order
from solvers.dice.making.setter import DiceSetter
from solvers.dice.making.sight import readable
from solvers.dice.model import RULE_KINDS, DiceDocument, DicePuzzle, Goal, Shape, place_name
from solvers.dice.structure import structure_of
from solvers.rules.cards.base import Card, GroupCard
from solvers.rules.cards.comparisons import Comparison
from solvers.rules.cards.goals import PiecesLaid
from solvers.rules.groups import Groups, Site
from workbench.dice.editing import tools
from workbench.dice.editing.builder import Builder
from workbench.dice.editing.face_tools import FaceTools
from workbench.dice.inspector.die_card import DieCard
from workbench.dice.inspector.faces_field import FacesField, ValueField
from workbench.dice.inspector.kit_form import KitForm
from workbench.dice.inspector.maker import GenerateDialog, product_of
from workbench.dice.inspector.puzzle_form import PuzzleForm
from workbench.dice.inspector.regions import FaceRegions
from workbench.dice.inspector.totals import Totals, TotalsCard
from workbench.dice.painting.camera import Display
from workbench.dice.painting.sight import in_sight
from workbench.editing.rule_cards.kit import RuleKit
from workbench.editing.rule_cards.rule_list import RuleList
from workbench.editing.setter_tools import SetterTools
from workbench.family.maker import open_in
from workbench.widgets import dialogs
from workbench.widgets.anchor import Anchor
from workbench.widgets.basics import Section, column, heading, tooltip
from workbench.widgets.inputs import Switch

_MOST_TRACED = 125  # dice
_FORMULAS = {
    "Type your own": "",
    "Touching faces add up": "sum(touching) = 7",
    "A side reads as a prime": "prime(number(south))",
    "No number twice on a side": "different([north, east, south, west])",
    "Exactly k of": "count(visible = 6) = 2",
}


class DiceSetterTools(SetterTools):
    def __init__(self, builder: Builder) -> None:
        def setter(document: DiceDocument) -> DiceSetter:
            return DiceSetter(document, _readable(builder), Random())

        # Faces are named in whole words, which need no explaining.
        super().__init__(builder.desk, setter, "Turns of the whole shape", lambda face: "")
        self.unread = Switch("Ignore order and unread faces", self._ignore_unread)
        tip = (
            "Layouts count as one if they differ only in faces that no rule reads, "
            "or in the order of dice that the rules treat alike."
        )
        self.unread.setToolTip(tooltip(tip))
        self.switches.addWidget(self.unread)
        self._builder = builder
        self._order: Order | None = None
        self.add_tool(
            "Generate…", self._generate, "Ctrl+G", "Make hidden-face puzzles of a chosen grade"
        )
        builder.desk.puzzle_changed.connect(self._show_unread)
        self._show_unread()

    def _show_unread(self) -> None:
        self.unread.setChecked(self.desk.document.puzzle.ignore_unread)
        puzzle = self.desk.document.puzzle
        self.unread.setHidden(bool(puzzle.values) or puzzle.may_be_empty)

    def _generate(self) -> None:
        screen, spots = self._builder.screen.at_home, self.desk.document.puzzle.spots
        view = Viewpoint(screen.yaw % 360, screen.pitch)
        dialog = GenerateDialog(self.window(), spots, view, self._order)
        if dialogs.run(dialog):
            self._order = dialog.order
            work = partial(product_of, self._order)
            self.desk.work.run("Generating", work, partial(open_in, self.desk), outlives_edits=True)

    def _ignore_unread(self, on: bool) -> None:
        document = self.desk.document
        puzzle = replace(document.puzzle, ignore_unread=on)
        self.desk.commit("Ignore Order and Unread Faces", replace(document, puzzle=puzzle))

    @property
    def usable(self) -> bool:
        return super().usable and self.desk.document.puzzle.shape is Shape.GIVEN


def _readable(builder: Builder) -> set[Site]:
    """The faces that a picture from this side would show, with no pip behind another die."""
    screen, spots = builder.screen.at_home, builder.document.puzzle.spots
    seen = set(in_sight(dataclasses.replace(builder.frame(), screen=screen)))
    if screen.display is not Display.SOLID or len(spots) > _MOST_TRACED:
        return seen
    return seen.intersection(readable(spots, Viewpoint(screen.yaw, screen.pitch)))


class DiceInspector(QWidget):
    def __init__(self, builder: Builder, faces: FaceTools, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self._builder, self._faces, self._actions = builder, faces, actions
        desk = self._desk = builder.desk
        self.form, self.kit = PuzzleForm(builder), KitForm(desk)
        self.regions = FaceRegions(builder, faces)
        self.totals = Totals(desk)
        self.die = DieCard(builder, faces.writer, actions)
        anchor = Anchor(self)
        self.rules = RuleList(desk, self._rule_kit(), anchor)
        self.totals_card, self.setter = TotalsCard(builder), DiceSetterTools(builder)
        # A small window has no room for both this form and the rules, and in a puzzle that comes
        # with rules they matter more.
        self._shape = Section("Shape and goal", self.form, unfolded=not desk.document.puzzle.rules)
        self._dice = Section("The dice", self.kit, unfolded=False)
        self._totals_section = Section("Tally of the pips", self.totals_card, unfolded=False)
        self._totals_section.toggle.clicked.connect(
            lambda: builder.number_places(not self.totals_card.isHidden())
        )
        self._setter = Section("Setter’s tools", self.setter)
        self.setter.wanted.connect(self._setter.unfold)
        self.setter.wanted.connect(anchor.release)  # The view moves on from any open card.
        above = (self.regions, self._shape, self._dice, self.totals, self.die)
        rules = (heading("Rules, checked on the dice"), self.rules)
        self.setLayout(column(*above, *rules, self._totals_section, self._setter, spacing=5))
        for signal in (builder.changed, desk.changed, desk.mode_changed):
            signal.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        """Shows only the parts that the mode and tool need, so that the rules stay in view."""
        builder, puzzle = self._builder, self._desk.document.puzzle
        given, designing = puzzle.shape is Shape.GIVEN, builder.shaping
        forms = designing and not builder.tool.on_faces
        self._shape.setVisible(forms or not (given or self._desk.in_play))
        self._dice.setVisible(given and (forms or (designing and bool(puzzle.values))))
        self.totals.setVisible(puzzle.goal is not Goal.NONE and not (designing and given))
        self.die.setVisible(not designing or (forms and builder.selected is not None))
        self._totals_section.setVisible(puzzle.goal is not Goal.NONE)
        self._setter.setVisible(given and not self._desk.in_play)
        self._actions["fill"].setEnabled(given and moves.has_empty_place(builder.document))
        self._actions["hand"].setEnabled(len(puzzle.kit) > 1 and not puzzle.dice)

    def _rule_kit(self) -> RuleKit:
        desk = self._desk

        def region_in_hand() -> str | None:
            index = self._faces.region if self._builder.tool is tools.REGIONS else None
            return None if index is None else desk.document.puzzle.regions[index].name

        return RuleKit(
            kinds=RULE_KINDS,
            fields={"groups": FacesField, "opposite": ValueField},
            scope=lambda: structure_of(desk.document.puzzle),
            pin_name=lambda index: (
                f"the die at {place_name(desk.document.puzzle.pinned[index].at)}"
            ),
            region_in_hand=region_in_hand,
            point=self._faces.listen,
            formulas_for=formulas_for,
            starter=lambda kind: _starter(kind, desk.document.puzzle),
            formulas=_FORMULAS,
            admit=self._admit,
        )

    def _admit(self, rule: Card, add: Callable[[DiceDocument], None]) -> None:
        def with_rule(document: DiceDocument) -> None:
            puzzle = document.puzzle
            if isinstance(rule, Views | FacesDiffer) and not puzzle.dice:
                self._add_to_unknown(rule, document, add)
                return
            if isinstance(rule, PiecesLaid) and not (puzzle.may_be_empty or puzzle.values):
                document = edits.set_may_be_empty(document, True)
            unchosen = edits.for_rules(document) != document
            clash = rule.role == "objective" and puzzle.goal in (Goal.MOST, Goal.FEWEST)
            if not (unchosen or clash):
                add(document)
                return
            add(edits.set_goal(document, Goal.NONE))
            keep = (f"Keep the {puzzle.goal.title()} Pips", lambda: self._set_goal(puzzle.goal))
            self._desk.say(
                "The goal is now none: only the rules count.", offer=None if clash else keep
            )

        if self._desk.document.puzzle.shape is Shape.GIVEN:
            with_rule(self._desk.document)
        else:
            words = "Rules belong to My shape, where the dice keep their places."
            self._builder.offer_my_shape(words, with_rule)

    def _add_to_unknown(
        self, rule: Card, document: DiceDocument, add: Callable[[DiceDocument], None]
    ) -> None:
        """Of dice that are all alike, such a rule would say nothing."""
        was = document.puzzle
        try:
            document = document if was.values else kit_edits.make_unknown(document)
            document = kit_edits.apart(document) if isinstance(rule, Views) else document
        except PuzzleError as error:
            self._desk.refuse(str(error))
            return
        add(document)
        changes = [] if was.values else ["The dice’s numbers are now not known."]
        changes += [] if was.spots == document.puzzle.spots else ["The views stand apart."]
        if changes:
            self._desk.say(" ".join([*changes, "Give what each shows with Faces."]))

    def _set_goal(self, goal: Goal) -> None:
        self._desk.attempt("Goal", lambda: edits.set_goal(self._desk.document, goal))


def _starter(kind: type[Card], puzzle: DicePuzzle) -> Card:
    card = kind.starter()
    if isinstance(card, OppositeQuestion):
        return replace(card, opposite=structure_of(puzzle).values[0])
    if puzzle.colours and isinstance(card, Comparison):  # colours have no sums
        return replace(
            card, groups=Groups(faces=("south", "north", "east", "west")), measure="pips"
        )
    if not isinstance(card, GroupCard):
        return card
    whole = Groups(faces=("hidden" if card.role == "question" else "visible",))
    return replace(card, groups=whole if card.role else Groups(faces=("south", "east")))
