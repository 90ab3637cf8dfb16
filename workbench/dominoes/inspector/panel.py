"""The parts of the inspector, put together."""

from PySide6.QtWidgets import QWidget

from solvers.dominoes.board import board_of
from solvers.dominoes.cards import RULE_KINDS
from solvers.dominoes.formulas import formulas_for
from solvers.dominoes.pieces import domino_name
from workbench.desk.desk import Mode
from workbench.dominoes.editing import tools
from workbench.dominoes.editing.arranging import DominoDesk
from workbench.dominoes.editing.designer import Designer
from workbench.dominoes.editing.namer import Namer
from workbench.dominoes.editing.picker import Picker
from workbench.dominoes.inspector.design import BoardForm, RegionForm, ToolBox
from workbench.dominoes.inspector.dominoes_field import DominoesField
from workbench.dominoes.inspector.setter_panel import SetterPanel
from workbench.editing.rule_cards.kit import RuleKit
from workbench.editing.rule_cards.rule_list import RuleList
from workbench.widgets.anchor import Anchor
from workbench.widgets.basics import Section, box, column, heading


class Inspector(QWidget):
    def __init__(self, desk: DominoDesk, designer: Designer, picker: Picker, namer: Namer) -> None:
        super().__init__()
        self._desk = desk
        regions = RegionForm(desk, designer)
        regions.hide()
        self._design = box(
            column(ToolBox(designer), regions, Section("Board and set", BoardForm(desk)), spacing=6)
        )
        self.rules = RuleList(desk, _kit(desk, designer, picker, namer), Anchor(self))
        setter = SetterPanel(desk)
        self.commands, self.suggestions = setter.commands, setter.suggestions
        self.maker = setter.maker
        section = Section("Setter’s tools", setter)
        setter.wanted.connect(section.unfold)
        title = heading("Rules, checked on the board")
        self.setLayout(column(self._design, title, self.rules, section))
        desk.mode_changed.connect(self._follow_mode)
        self._follow_mode()

    def _follow_mode(self) -> None:
        self._design.setHidden(self._desk.mode is not Mode.DESIGN)


def _kit(desk: DominoDesk, designer: Designer, picker: Picker, namer: Namer) -> RuleKit:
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
        cancel_picking=picker.cancel,
        point=namer.listen,
        formulas_for=formulas_for,
    )
