"""The controls of the export dialog, which read and show a `Settings`."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QSpinBox, QWidget

from workbench.export.settings import FORMATS, PARTS, Settings
from workbench.widgets.basics import Segments, box, column, heading, row

_SHOWS = {
    "puzzle": "The puzzle, unsolved",
    "solution": "The solution",
    "board": "The board as it is now",
}
_SHOWS_BY_FORMAT = {
    "pdf": {
        "puzzle": "Worksheet",
        "solution": "Worksheet and answer key",
        "board": "Worksheet of the board as it is",
    },
    "gif": {
        "solution": "The solution, piece by piece",
        "steps": "The explained steps",
        "board": "The board as it was laid",
    },
}
_ONLY_FOR = {
    "transparent": ("Transparent background", ("png", "svg")),
    "embed": ("Carry the puzzle inside", ("png",)),
    "cutouts": ("Pieces to cut out, at true size", ("pdf",)),
}


class Form(QWidget):
    changed = Signal()

    def __init__(self, settings: Settings, open_puzzles: int, explainable: bool) -> None:
        super().__init__()
        self.settings, self._explainable = settings, explainable
        self.format = Segments("Format", [each.upper() for each in FORMATS])
        self.format.chosen.connect(lambda index: self._set(format=FORMATS[index]))
        self.menus = {
            "show": self._menu("show", "What to show", {}),
            "theme": self._menu(
                "theme", "Colours", {"light": "Light", "dark": "Dark", "print": "Black and white"}
            ),
            "unit": self._menu("unit", "Unit", {"px": "pixels", "mm": "mm"}),
            "paper": self._menu("paper", "Paper", {"a4": "A4", "letter": "Letter"}),
        }
        self.numbers = {
            "pixels": self._number("pixels", "Width in pixels", 16, 99_999),
            "millimetres": self._number("millimetres", "Width in millimetres", 5, 5000),
            "dpi": self._number("dpi", "Resolution", 30, 2400, " dpi"),
        }
        words = PARTS | {name: text for name, (text, _) in _ONLY_FOR.items()}
        self.switches = {name: self._switch(name, text) for name, text in words.items()}
        self.all_tabs = QCheckBox(f"All {open_puzzles} open puzzles")
        self.all_tabs.setToolTip("One booklet as a PDF, or else numbered files")
        self.all_tabs.clicked.connect(self.changed)
        pixels, millimetres, dpi = self.numbers.values()
        self._size = box(
            column(heading("Width"), row(pixels, millimetres, self.menus["unit"], dpi), spacing=5)
        )
        self._paper = box(column(heading("Paper"), self.menus["paper"], spacing=5))
        switches = list(self.switches.values())
        self.setLayout(
            column(
                self.format,
                self.menus["show"],
                self.all_tabs,
                heading("Include"),
                *switches[: len(PARTS)],
                heading("Look"),
                self.menus["theme"],
                *switches[len(PARTS) :],
                self._size,
                self._paper,
                None,
                spacing=6,
            )
        )
        self.all_tabs.setVisible(open_puzzles > 1)
        self.setFixedWidth(290)
        self._show_settings()

    def _menu(self, field: str, name: str, choices: Mapping[str, str]) -> QComboBox:
        menu = QComboBox()
        menu.setAccessibleName(name)
        _fill(menu, choices)
        menu.activated.connect(lambda: self._set(**{field: menu.currentData()}))
        return menu

    def _number(self, field: str, name: str, least: int, most: int, suffix: str = "") -> QSpinBox:
        number = QSpinBox(minimum=least, maximum=most, suffix=suffix)
        number.setAccessibleName(name)
        number.setValue(getattr(self.settings, field))
        number.valueChanged.connect(lambda value: self._set(**{field: value}))
        return number

    def _switch(self, field: str, text: str) -> QCheckBox:
        switch = QCheckBox(text)
        switch.clicked.connect(lambda on: self._set(**{field: on}))
        return switch

    def _set(self, **fields: Any) -> None:
        if fields.get("format") == "pdf":
            fields["rules"] = True  # a worksheet is of little use without them
        if "format" in fields or "show" in fields:
            fields["tray"] = None
        self.settings = replace(self.settings, **fields)
        self._show_settings()
        self.changed.emit()

    def _show_settings(self) -> None:
        shows = dict(_SHOWS_BY_FORMAT.get(self.settings.format, _SHOWS))
        if not self._explainable:
            shows.pop("steps", None)
        if self.settings.show not in shows:
            self.settings = replace(self.settings, show="solution")
        settings = self.settings
        self.format.choose(FORMATS.index(settings.format))
        _fill(self.menus["show"], shows)
        for field, menu in self.menus.items():
            menu.setCurrentIndex(menu.findData(getattr(settings, field)))
        for field, switch in self.switches.items():
            switch.setChecked(bool(getattr(settings, field)))
        for field, (_, formats) in _ONLY_FOR.items():
            self.switches[field].setVisible(settings.format in formats)
        answered = settings.show == "solution"
        answered |= settings.show == "board" and settings.format != "pdf"
        self.switches["result"].setEnabled(answered)
        self.switches["result"].setChecked(answered and settings.result)
        self.switches["labels"].setEnabled(settings.show != "steps")
        self.switches["labels"].setChecked(settings.labels or settings.show == "steps")
        self.switches["tray"].setChecked(settings.with_tray)
        for field, number in self.numbers.items():
            number.setVisible((field == "pixels") == (settings.unit == "px"))
        self._size.setHidden(settings.format == "pdf")
        self._paper.setVisible(settings.format == "pdf")


def _fill(menu: QComboBox, choices: Mapping[str, str]) -> None:
    menu.clear()
    for value, text in choices.items():
        menu.addItem(text, value)
