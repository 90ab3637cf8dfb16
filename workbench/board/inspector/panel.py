"""The parts of the inspector, put together."""

from PySide6.QtWidgets import QWidget

from workbench.desk.mode import Mode
from workbench.editing.rule_cards.kit import RuleKit
from workbench.editing.rule_cards.rule_list import RuleList
from workbench.editing.setter_tools import SetterTools
from workbench.widgets.anchor import Anchor
from workbench.widgets.basics import Section, column, heading


class BoardInspector(QWidget):
    def __init__(self, design: QWidget, kit: RuleKit, setter: SetterTools) -> None:
        """`design` is the family's own part, which shows only in Design mode."""
        super().__init__()
        self.design, self.setter, self._desk = design, setter, setter.desk
        anchor = Anchor(self)
        self.rules = RuleList(self._desk, kit, anchor)
        setter.wanted.connect(anchor.release)  # The view moves on from any open card.
        self._section = Section("Setter’s tools", setter)
        setter.wanted.connect(self._section.unfold)
        title = heading("Rules, checked on the board")
        self.setLayout(column(design, title, self.rules, self._section))
        self._desk.mode_changed.connect(self._follow_mode)
        self._desk.edited.connect(self._follow_mode)
        self._follow_mode()

    def _follow_mode(self) -> None:
        self.design.setHidden(self._desk.mode is not Mode.DESIGN)
        self._section.setHidden(self._desk.in_play)
