"""The regions of a flat board in the inspector: areas, paths and rings, which can be hidden."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtGui import QAction

from solvers.board import region_edits
from solvers.board.model import Region
from solvers.core.words import counted
from solvers.rules.groups import SHAPE_NOUNS
from workbench.board.editing.designer import Designer
from workbench.board.editing.tools import REGIONS
from workbench.editing.region_form import RegionForm
from workbench.widgets.basics import button, command, tool_button
from workbench.widgets.inputs import Choice


class BoardRegions(RegionForm):
    def __init__(self, designer: Designer, trim: QAction | None = None) -> None:
        super().__init__(designer.desk, "Drag on the board to draw a region, then type its clue.")
        self._designer, self._desk = designer, designer.desk
        self._shape = Choice("Kind of region", SHAPE_NOUNS, self._reshape)
        self._hide = command(self, "Hide Region", self._toggle_hidden, icon="hide")
        self._hide.setCheckable(True)
        self.add_beside_name(tool_button(self._hide))
        self.add_beside_name(self._shape)
        for shape, noun in SHAPE_NOUNS.items():
            add = button(f"+ {noun.title()}", partial(designer.add_region, shape), "link")
            add.setAccessibleName(f"New {noun}")
            self.links.addWidget(add)
        self.links.addStretch()
        if trim:
            tip = "Keep only the cells that are in a region, or hold a given, pin, wall or join"
            link = button("Trim board", trim.trigger, "link", tip)
            self.links.addWidget(link)
            link.setVisible(trim.isEnabled())
            trim.enabledChanged.connect(link.setVisible)
        self._desk.edited.connect(self._refresh)
        designer.chosen.connect(self._refresh)

    def choose(self, index: int) -> None:
        self._designer.choose(REGIONS, self._desk.document.puzzle.regions[index].name)

    def rename(self, name: str) -> None:
        if region := self._designer.region:
            self._change("Rename Region", region, replace(region, name=name))

    def delete(self) -> None:
        if region := self._designer.region:
            document = region_edits.remove_region(self._desk.document, region.name)
            self._desk.commit("Delete Region", document)

    def _refresh(self) -> None:
        self.setHidden(self._designer.tool is not REGIONS)
        if self.isHidden():
            return
        document, chosen, lines = self._desk.document, self._designer.region, []
        for region, hue, _ in self._designer.plan().regions.values():
            words = f"{SHAPE_NOUNS[region.shape]}, {counted(len(region.cells), 'cell')}"
            hidden = region.name in document.marks.hidden_regions
            lines.append((region.name, f"{words}, hidden" if hidden else words, hue))
        self.show_regions(lines, document.puzzle.regions.index(chosen) if chosen else None)
        if chosen:
            self._shape.put(chosen.shape)
            self._hide.setChecked(chosen.name in document.marks.hidden_regions)

    def _reshape(self, shape: str) -> None:
        if region := self._designer.region:
            self._change("Change Region", region, replace(region, shape=shape))

    def _change(self, undo: str, old: Region, new: Region) -> None:
        index = self._desk.document.puzzle.regions.index(old)
        document = region_edits.replace_region(self._desk.document, old.name, new)
        self._desk.commit(undo, document, merge=f"{undo} {index}")
        self.choose(index)

    def _toggle_hidden(self) -> None:
        if region := self._designer.region:
            hidden = self._hide.isChecked()
            document = region_edits.hide_region(self._desk.document, region.name, hidden)
            self._desk.commit("Hide Region" if hidden else "Show Region", document)
