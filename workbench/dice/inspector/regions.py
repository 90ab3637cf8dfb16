"""The regions of faces in the inspector. The Regions tool draws whichever is chosen here."""

from solvers.core.text import savable
from solvers.core.words import counted
from solvers.dice.editing import face_edits
from workbench.dice.editing import tools
from workbench.dice.editing.builder import Builder
from workbench.dice.editing.face_tools import FaceTools
from workbench.editing.region_form import RegionForm
from workbench.widgets.basics import button, scroll_to


class FaceRegions(RegionForm):
    def __init__(self, builder: Builder, faces: FaceTools) -> None:
        super().__init__(
            builder.desk, "Sweep over faces to draw a region, in the order that they are read."
        )
        self._builder, self._faces, self._desk = builder, faces, builder.desk
        add = button("+ Region", faces.add_region, "link")
        add.setAccessibleName("New region")
        self._mend = button("", self._drop_missing, "link")
        self.links.addWidget(add)
        self.links.addStretch()
        self.links.addWidget(self._mend)
        self._desk.puzzle_changed.connect(self._refresh)
        builder.changed.connect(self._refresh)

    def choose(self, index: int) -> None:
        self._faces.choose_region(index)

    def rename(self, name: str) -> None:
        if (index := self._faces.region) is not None:
            document = face_edits.rename_region(self._desk.document, index, savable(name))
            self._desk.commit("Rename Region", document, merge=f"rename {index}")

    def delete(self) -> None:
        if (index := self._faces.region) is not None:
            self._desk.commit("Delete Region", face_edits.remove_region(self._desk.document, index))

    def _refresh(self) -> None:
        wanted = self._builder.tool is tools.REGIONS
        if wanted and self.isHidden():
            scroll_to(self)
        self.setVisible(wanted)
        if not wanted:
            return
        document, index = self._desk.document, self._faces.region
        missing = 0 if index is None else len(face_edits.missing_faces(document, index))
        self._mend.setText(f"Drop {counted(missing, 'missing face')}")
        self._mend.setVisible(missing > 0)
        regions = enumerate(document.puzzle.regions)
        self.show_regions(
            [(r.name, counted(len(r.faces), "face"), hue) for hue, r in regions], index
        )

    def _drop_missing(self) -> None:
        if (index := self._faces.region) is not None:
            missing = face_edits.missing_faces(self._desk.document, index)
            document = face_edits.paint_region(self._desk.document, index, missing, False)
            self._desk.commit("Mend Region", document)
