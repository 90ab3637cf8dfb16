"""The inputs for the faces that a rule is about, and for the value that it asks about."""

from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QGridLayout, QMenu, QPushButton

from solvers.core.words import few
from solvers.dice.model import FACE_NAMES
from solvers.dice.structure import FACES_NAMES, Structure
from solvers.rules.groups import Groups
from solvers.rules.scope import Scope
from workbench.editing.rule_cards.fields import Field, Link
from workbench.widgets.basics import caption, column, row, tooltip
from workbench.widgets.inputs import Menu, Switch, captioned

_GRID = (("top", "south", "east"), ("bottom", "north", "west"), ("visible", "hidden", "touching"))


class FacesField(Field):
    def __init__(self, name: str, link: Link) -> None:
        super().__init__(name, link)
        self._groups = Groups()
        self._names: list[str] = []
        self._faces: dict[str, Switch] = {}
        grid = QGridLayout()
        grid.setSpacing(3)
        for y, line in enumerate(_GRID):
            for x, faces in enumerate(line):
                self._faces[faces] = Switch(faces.title(), partial(self._tick, faces))
                grid.addWidget(self._faces[faces], y, x)
        self._lines = {
            lines: Switch(lines.title(), partial(self._cut, lines)) for lines in ("rows", "columns")
        }
        for lines, switch in self._lines.items():
            switch.setToolTip(
                tooltip(f"The {lines} of each chosen side, in place of the whole side")
            )
        self._regions = QPushButton()
        self._regions.setAccessibleName("Regions")
        self._regions.setStyleSheet("QPushButton { padding: 3px 8px; }")
        self._menu = QMenu(self._regions)
        self._menu.aboutToShow.connect(self._fill_menu)
        self._regions.setMenu(self._menu)
        self.setLayout(column(grid, row(*self._lines.values(), None, self._regions), spacing=4))

    def put(self, rule: Any, scope: Scope) -> None:
        groups = self._groups = getattr(rule, self.name)
        # A region that is gone stays in the menu for as long as the rule names it.
        self._names = list(dict.fromkeys((*scope.region_names, *groups.regions)))
        for faces, switch in self._faces.items():
            switch.setChecked(faces in groups.faces)
        for lines, switch in self._lines.items():
            switch.setChecked(getattr(groups, lines))
            switch.setEnabled(
                switch.isChecked() or any(each in FACE_NAMES for each in groups.faces)
            )
        names = few(groups.regions, 3)
        self._regions.setText(caption(names if 0 < len(names) <= 8 else "Regions") + " ▾")

    def _tick(self, faces: str, wanted: bool) -> None:
        chosen = {*self._groups.faces, faces} - (set() if wanted else {faces})
        sides = not chosen.isdisjoint(FACE_NAMES)
        lines = {each: getattr(self._groups, each) and sides for each in self._lines}
        self._revise(faces=tuple(each for each in FACES_NAMES if each in chosen), **lines)

    def _cut(self, lines: str, wanted: bool) -> None:
        self._revise(**{lines: wanted})

    def _fill_menu(self) -> None:
        self._menu.clear()
        if not self._names:
            self._menu.addAction("Draw regions with the Regions tool").setEnabled(False)
        for name in self._names:
            action = self._menu.addAction(caption(f"Region {name}"))
            action.setCheckable(True)
            action.setChecked(name in self._groups.regions)
            action.triggered.connect(lambda _=False, name=name: self._toggle_region(name))

    def _toggle_region(self, name: str) -> None:
        named = self._groups.regions
        others = tuple(each for each in named if each != name)
        self._revise(regions=others if name in named else (*named, name))

    def _revise(self, **fields: object) -> None:
        """Changes the rule's groups, dropping whatever a file had in them for a flat board."""
        old = self._groups
        self.take(
            replace(Groups(old.rows, old.columns, regions=old.regions, faces=old.faces), **fields)
        )


class ValueField(Field):
    """The input for one of the numbers or colours that a face can have."""

    def __init__(self, name: str, link: Link) -> None:
        super().__init__(name, link)
        self._menu = Menu(self.caption)
        self._menu.activated.connect(lambda: self.take(self._menu.currentData()))
        self.setLayout(captioned(self.caption, self._menu))

    def put(self, rule: Any, scope: Scope) -> None:
        assert isinstance(scope, Structure)
        self._menu.clear()
        for value in scope.values:
            self._menu.addItem(scope.colour_names.get(value, str(value)), value)
        self._menu.setCurrentIndex(self._menu.findData(getattr(rule, self.name)))
