"""The parts of the inspector, put together."""

from typing import NamedTuple

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from solvers.dominoes.board import board_of
from solvers.dominoes.cards import RULE_KINDS
from solvers.dominoes.formulas import formulas_for
from solvers.dominoes.pieces import domino_name
from workbench.desk.mode import Mode
from workbench.dominoes.editing import tools
from workbench.dominoes.editing.arranging import DominoDesk
from workbench.dominoes.editing.designer import Designer
from workbench.dominoes.editing.namer import Namer
from workbench.dominoes.editing.picker import Picker
from workbench.dominoes.editing.region_picker import RegionPicker
from workbench.dominoes.inspector.design import BoardForm, RegionForm
from workbench.dominoes.inspector.dominoes_field import DominoesField
from workbench.dominoes.inspector.setter_panel import SetterPanel
from workbench.editing.rule_cards.kit import RuleKit
from workbench.editing.rule_cards.rule_list import RuleList
from workbench.widgets.anchor import Anchor
from workbench.widgets.basics import Section, box, column, heading


class Hands(NamedTuple):
    """Those that the inspector puts to work on the board."""

    designer: Designer
    picker: Picker
    region_picker: RegionPicker
    namer: Namer


class Inspector(QWidget):
    def __init__(self, desk: DominoDesk, hands: Hands, trim: QAction) -> None:
        super().__init__()
        self._desk = desk
        regions = RegionForm(desk, hands.designer, trim)
        regions.hide()
        self._design = box(column(regions, Section("Board and set", BoardForm(desk)), spacing=6))
        self.rules = RuleList(desk, _kit(desk, *hands), Anchor(self))
        setter = SetterPanel(desk)
        self.commands, self.suggestions = setter.commands, setter.suggestions
        self.maker = setter.maker
        section = self._setter = Section("Setter’s tools", setter)
        setter.wanted.connect(section.unfold)
        title = heading("Rules, checked on the board")
        self.setLayout(column(self._design, title, self.rules, section))
        desk.mode_changed.connect(self._follow_mode)
        desk.edited.connect(self._follow_mode)
        self._follow_mode()

    def _follow_mode(self) -> None:
        self._design.setHidden(self._desk.mode is not Mode.DESIGN)
        self._setter.setHidden(self._desk.in_play)


def _kit(
    desk: DominoDesk, designer: Designer, picker: Picker, regions: RegionPicker, namer: Namer
) -> RuleKit:
    def region_in_hand() -> str | None:
        drawing = desk.mode is Mode.DESIGN and designer.tool is tools.REGIONS
        return designer.region.name if drawing and designer.region else None

    return RuleKit(
        kinds=RULE_KINDS,
        fields={"dominoes": DominoesField},
        scope=lambda: board_of(desk.document.puzzle),
        pin_name=lambda index: domino_name(desk.document.puzzle.pins[index].domino),
        region_in_hand=region_in_hand,
        pick_rectangle=picker.ask,
        pick_regions=regions.ask,
        cancel_picking=lambda: picker.cancel() | regions.cancel(),
        point=namer.listen,
        formulas_for=formulas_for,
    )
