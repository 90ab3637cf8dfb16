"""Shown with the Regions tool, which draws whichever region is chosen here."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QWidget

from solvers.core.text import savable
from solvers.core.words import counted
from solvers.dice.editing import face_edits
from workbench.dice.editing.builder import Builder, Tool
from workbench.dice.editing.face_tools import FaceTools
from workbench.widgets.basics import (
    box,
    button,
    column,
    command,
    heading,
    label,
    row,
    scroll_to,
    tool_button,
)
from workbench.widgets.inputs import Entry, Menu, captioned


class RegionForm(QWidget):
    def __init__(self, builder: Builder, faces: FaceTools) -> None:
        super().__init__()
        self._builder, self._faces, self._desk = builder, faces, builder.desk
        self.chosen = Menu("Region")
        self.chosen.setSizeAdjustPolicy(Menu.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.chosen.activated.connect(faces.choose_region)
        self.name = Entry("Name of the region", self._rename, "Name")
        delete = tool_button(command(self, "Delete Region", self._delete, icon="delete"))
        self._details = box(
            column(
                captioned("Drawing", self.chosen), captioned("Name", self.name, delete), spacing=5
            )
        )
        self._empty = label(
            "Sweep over faces to draw a region, in the order that they are read.", "muted"
        )
        self._mend = button("", self._drop_missing, "link")
        add = button("+ Region", faces.add_region, "link")
        add.setAccessibleName("New region")
        self.setLayout(
            column(
                heading("Regions"),
                self._empty,
                self._details,
                row(add, None, self._mend),
                spacing=4,
            )
        )
        self._desk.puzzle_changed.connect(self._refresh)
        builder.changed.connect(self._refresh)
        self.hide()

    def _refresh(self) -> None:
        wanted = self._builder.tool is Tool.REGIONS
        if wanted and self.isHidden():
            scroll_to(self)
        self.setVisible(wanted)
        if self.isHidden():
            return
        document, index = self._desk.document, self._faces.region
        self._empty.setVisible(index is None)
        self._details.setVisible(index is not None)
        missing = 0 if index is None else len(face_edits.missing_faces(document, index))
        self._mend.setText(f"Drop {counted(missing, 'missing face')}")
        self._mend.setVisible(missing > 0)
        if index is not None:
            with QSignalBlocker(self.chosen):
                self.chosen.clear()
                self.chosen.addItems(
                    [
                        f"{each.name}: {counted(len(each.faces), 'face')}"
                        for each in document.puzzle.regions
                    ]
                )
                self.chosen.setCurrentIndex(index)
            self.name.put(document.puzzle.regions[index].name)

    def _rename(self, name: str) -> None:
        if (index := self._faces.region) is not None:
            document = face_edits.rename_region(self._desk.document, index, savable(name))
            self._desk.commit("Rename Region", document, merge=f"rename {index}")

    def _delete(self) -> None:
        if (index := self._faces.region) is not None:
            self._desk.commit("Delete Region", face_edits.remove_region(self._desk.document, index))

    def _drop_missing(self) -> None:
        if (index := self._faces.region) is not None:
            document = self._desk.document
            missing = face_edits.missing_faces(document, index)
            self._desk.commit(
                "Mend Region", face_edits.paint_region(document, index, missing, False)
            )
