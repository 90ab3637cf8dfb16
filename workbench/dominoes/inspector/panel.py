"""The parts of the inspector, put together."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from workbench.board.editing.designer import Designer
from workbench.desk.mode import Mode
from workbench.dominoes.inspector.design import BoardForm
from workbench.dominoes.inspector.setter_panel import DominoSetterTools
from workbench.editing.region_form import RegionForm
from workbench.editing.rule_cards.kit import RuleKit
from workbench.editing.rule_cards.rule_list import RuleList
from workbench.widgets.anchor import Anchor
from workbench.widgets.basics import Section, box, column, heading


class Inspector(QWidget):
    def __init__(self, designer: Designer, kit: RuleKit, trim: QAction) -> None:
        super().__init__()
        desk = self._desk = designer.desk
        regions = RegionForm(designer, trim)
        regions.hide()
        self._design = box(column(regions, Section("Board and set", BoardForm(desk)), spacing=6))
        self.rules = RuleList(desk, kit, Anchor(self))
        setter = DominoSetterTools(desk)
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
