"""The controls of the export dialog, which read and show an `ExportOptions`."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QCheckBox, QComboBox, QGridLayout, QLineEdit, QSpinBox, QWidget

from solvers import keys
from solvers.core.figures import MAX_KEY, PARTS
from solvers.families import family_of
from solvers.solving import NOT_EXPLAINED
from workbench.export.dialog.scopes import Scope, Scopes
from workbench.export.item import ExportItem
from workbench.export.options import FORMATS, GRIDS, MAX_COPIES, MAX_FIGURES, ExportOptions
from workbench.widgets.basics import Section, Segments, box, button, column, label, row, scroll_to
from workbench.widgets.inputs import Menu, Spin, Switch, order_tabs, word

_PICTURES = {
    "puzzle": "The puzzle, unsolved",
    "solution": "The solution",
    "both": "The puzzle beside its solution",
    "board": "The board as it is now",
}
_HANDOUTS = {
    "solution": "Worksheet and answer key",
    "puzzle": "Worksheet only",
    "key": "Answer key only",
    "board": "Worksheet of the board as it is",
}
_FILMS = {
    "solution": "The solution, piece by piece",
    "steps": "The explained steps",
    "board": "The board as it was laid",
}
_PRESETS = {
    "Figure": {"style": "figure", "theme": "light"},
    "Black and white": {"style": "figure", "theme": "print"},
    "Screen": {"style": "screen", "theme": "light"},
}
_SWITCHES = {name: part.label for name, part in PARTS.items()} | {
    "transparent": "Transparent background",
    "embed": "Carry the puzzle inside",
    "cutouts": "Pieces to cut out",
    "name_line": "A line for a name",
    "with_steps": "Key with the steps worked out",
    "with_hints": "With hints and the solution",
}

_MOST_TRIED = 200  # Among so many puzzles, one that can be explained is looked for.
_TO_REWRITE = "Rewrite a key under What Shows, and an annotation with Annotate."


class Form(QWidget):
    changed = Signal()

    def __init__(
        self,
        options: ExportOptions,
        items: Sequence[ExportItem],
        front: ExportItem,
        explainable: bool,
        selected: Sequence[ExportItem] | None,
    ) -> None:
        super().__init__()
        self.options, self._all, self._front = options, items, front
        self._scopes = Scopes(items, front, selected)
        self._every, self._offered = self._scopes.every_at_first, list[Scope]()
        self._explainable = explainable
        # A look at a format that lacks this choice must not leave the answer showing in the others.
        self._chosen_show = options.show
        self._idle: Collection[str] = ()
        self.format = Segments("Format", [format_name(each) for each in FORMATS], in_a_row=4)
        self.format.setProperty("plain_choice", True)
        self.format.chosen.connect(lambda index: self._set(format=FORMATS[index]))
        self._has_steps = explainable or any(map(_is_explainable, items[:_MOST_TRIED]))
        if not self._has_steps:
            walkthrough = self.format.buttons[FORMATS.index("md")]
            walkthrough.setEnabled(False)
            walkthrough.setToolTip(NOT_EXPLAINED)
            self.options = replace(options, format="png") if options.format == "md" else options
        self.preset = Segments("Style", list(_PRESETS))
        self.preset.chosen.connect(lambda index: self._set(**list(_PRESETS.values())[index]))
        self.scope = Menu("Which puzzles")
        self.scope.activated.connect(self._choose_scope)
        self.heading = QLineEdit(options.heading, placeholderText="A title for them all")
        self.heading.setAccessibleName("The title of the booklet, sheet or collection")
        self.heading.textEdited.connect(lambda: self._set())
        self.doubts = label(role="bad")
        self.doubts.hide()
        themes = {"light": "Light", "dark": "Dark", "print": "Black and white"}
        self.menus = {
            "show": self._menu("show", "What to show", {}),
            "per_page": self._menu(
                "per_page", "Puzzles on a page", {n: f"{n} to a page" for n in GRIDS}
            ),
            "paper": self._menu("paper", "Paper", {"a4": "A4", "letter": "Letter"}),
            "theme": self._menu("theme", "Colours", themes),
            "typeface": self._menu("typeface", "Typeface", _typefaces(options.typeface)),
            "unit": self._menu("unit", "Unit", {"px": "pixels", "mm": "mm"}),
        }
        self.numbers = {
            "limit": self._number("limit", "Solutions of each puzzle", 1, MAX_FIGURES),
            "columns": self._number("columns", "Columns of the sheet", 0, MAX_FIGURES),
            "copies": self._number("copies", "Sets of pieces", 1, MAX_COPIES),
            "pixels": self._number("pixels", "Width in pixels", 16, 99_999),
            "millimetres": self._number("millimetres", "Width in millimetres", 5, 5000),
            "dpi": self._number("dpi", "Resolution", 30, 2400),
        }
        self.numbers["columns"].setSpecialValueText("auto")
        self.numbers["dpi"].setSuffix(" dpi")
        self.switches: dict[str, QCheckBox] = {
            name: Switch(text, partial(self._switch, name)) for name, text in _SWITCHES.items()
        }
        self.key = QLineEdit(front.document.key, maxLength=MAX_KEY)
        self.key.setAccessibleName("The key's sentence")
        self.key.setPlaceholderText(f"Your caption. {keys.ANSWER_FIELD} is the answer")
        self.outdated = label()
        self.renew = button("It Still Holds", self._renew, tip="Use it for the present answer")
        self._renewal = box(column(self.outdated, row(self.renew, None), spacing=4))
        self._renewal.hide()
        self.key.textEdited.connect(self._write_key)
        self._lay_out()
        self._show_options()

    @property
    def items(self) -> Sequence[ExportItem]:
        return self._scopes.items(self._every)

    def rest(self, idle: Collection[str]) -> None:
        """Greys the switches that would change nothing."""
        self._idle = idle
        self._show_switches()

    def offer_renewal(self, outdated: str) -> None:
        self.outdated.setText(f"{outdated} {_TO_REWRITE}")
        self._renewal.setVisible(bool(outdated))

    def show_doubts(self, doubts: Sequence[str]) -> None:
        self.doubts.setText("\n".join(doubts))
        self.doubts.setVisible(bool(doubts))

    def _lay_out(self) -> None:
        menus, numbers, switches = self.menus, self.numbers, self.switches
        captions = {"limit": "Solutions", "columns": "Columns", "copies": "Sets"}
        self._counts = {k: box(row(word(text), numbers[k])) for k, text in captions.items()}
        self._grid = QGridLayout()
        self._grid.setSpacing(5)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self.parts = Section("What shows", box(column(self._grid, self.key)), unfolded=False)
        size = row(word("Width"), *(numbers[k] for k in ("pixels", "millimetres")), menus["unit"])
        size.addWidget(numbers["dpi"])
        self._size = box(size)
        look = [
            menus["theme"],
            menus["typeface"],
            self._size,
            switches["transparent"],
            switches["embed"],
        ]
        self.look = Section("Look and size", box(column(*look, spacing=6)), unfolded=False)
        for section in (self.parts, self.look):
            section.toggle.clicked.connect(partial(scroll_to, section))
        self.parts.toggle.clicked.connect(self.changed)
        self.setLayout(
            column(
                self.format,
                self.preset,
                self.scope,
                self.heading,
                self.doubts,
                menus["show"],
                row(self._counts["limit"], self._counts["columns"], None, spacing=12),
                row(menus["paper"], menus["per_page"]),
                row(switches["cutouts"], None, self._counts["copies"]),
                switches["name_line"],
                switches["with_steps"],
                switches["with_hints"],
                row(switches["working"], switches["nets"], None, spacing=12),
                self._renewal,
                self.parts,
                self.look,
                None,
                spacing=7,
            )
        )
        own, every = self._marks([self._front]), self._marks(self._all)
        # Those of the puzzle in front come first, so that the others leave no gaps when hidden.
        names = sorted(PARTS, key=lambda name: (name not in own, name not in every))
        names = [name for name in names if name not in ("working", "nets")]
        for index, name in enumerate(names):
            self._grid.addWidget(switches[name], *divmod(index, 2))
        order_tabs(self)

    def _menu(self, field: str, name: str, choices: Mapping[Any, str]) -> QComboBox:
        menu = Menu(name)
        menu.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        menu.setMinimumContentsLength(4)
        _fill(menu, choices)
        menu.activated.connect(lambda: self._set(**{field: menu.currentData()}))
        return menu

    def _number(self, field: str, name: str, least: int, most: int) -> QSpinBox:
        number = Spin(name, least, most)
        number.setKeyboardTracking(True)
        number.setValue(getattr(self.options, field))
        number.valueChanged.connect(lambda value: self._set(**{field: value}))
        return number

    def _switch(self, field: str, on: bool) -> None:
        self._set(**{field: on})

    def _choose_scope(self) -> None:
        self._every, sheet = self._offered[self.scope.currentIndex()]
        self._set(sheet=sheet)

    def _is_titled(self, options: ExportOptions) -> bool:
        """Whether the export is one file for a whole list, or for several puzzles."""
        whole_list = self._every and self._scopes.of_list
        return options.is_one_file and (whole_list or len(self.items) > 1)

    def _write_key(self, key: str) -> None:
        self._front.document = replace(self._front.document, key=key, key_for=None)
        self.changed.emit()

    def _renew(self) -> None:
        self._front.document = keys.renewed(self._front.document)
        self.changed.emit()

    def _set(self, **fields: Any) -> None:
        self.options = replace(self.options, **fields)
        self._chosen_show = fields.get("show", self._chosen_show)
        self._show_options()
        self.changed.emit()

    def _show_options(self) -> None:
        self._show_choices()
        options, several = self.options, len(self.items) > 1
        self.format.choose(FORMATS.index(options.format))
        self.preset.choose(2 if options.style == "screen" else int(options.theme == "print"))
        for field, menu in self.menus.items():
            menu.setCurrentIndex(menu.findData(getattr(options, field)))
        solved = "solution" in options.shows and options.format != "gif"
        worksheets = options.is_handout and options.show != "key"
        figures = len(options.shows) + (solved and options.limit > 1) + (options.sheet and several)
        drawn, steps = not options.is_playable, options.format == "md"
        visible: dict[QWidget, bool] = {
            self.preset: drawn,
            self.menus["show"]: drawn and not steps,
            self.look: drawn,
            self._counts["limit"]: solved and not steps,
            self._counts["columns"]: figures > 1 and not (options.is_handout or steps),
            self._counts["copies"]: worksheets and options.cutouts,
            self.menus["paper"]: options.format == "pdf",
            self.menus["per_page"]: options.is_handout,
            self.switches["cutouts"]: worksheets,
            self.switches["name_line"]: worksheets,
            self.switches["with_steps"]: options.is_handout and solved and self._has_steps,
            self.switches["with_hints"]: options.format == "html",
            self.switches["transparent"]: options.format in ("png", "svg"),
            self.switches["embed"]: options.format == "png" and not (options.sheet and several),
            self.key: not several and self._may_answer,
            self._size: options.format != "pdf",
            self.numbers["pixels"]: options.unit == "px",
            self.numbers["millimetres"]: options.unit == "mm",
            self.numbers["dpi"]: options.unit == "mm",
        }
        for widget, shown in visible.items():
            widget.setVisible(shown)
        self._show_switches()

    def _show_choices(self) -> None:
        """Fill the menus for this format. A choice that it lacks gives way to the nearest."""
        scopes, scope = (
            self._scopes.choices(self.options.format),
            Scope(self._every, self.options.sheet),
        )
        scope = scope if scope in scopes else Scope(self._every, False)
        self._offered = list(scopes)
        _fill(self.scope, dict(enumerate(scopes.values())))
        self.scope.setCurrentIndex(self._offered.index(scope))
        self.scope.setVisible(len(scopes) > 1)
        options = replace(self.options, sheet=scope.sheet)
        titled = self._is_titled(options)
        self.heading.setVisible(titled)
        options = replace(options, heading=self.heading.text().strip() if titled else "")
        film = options.format == "gif"
        shows = dict(_FILMS if film else _HANDOUTS if options.is_handout else _PICTURES)
        if not self._explainable:
            shows.pop("steps", None)
        _fill(self.menus["show"], shows)
        show = self._chosen_show if self._chosen_show in shows else "solution"
        self.options = replace(
            options, show=show, limit=1 if film else self.numbers["limit"].value()
        )

    def _show_switches(self) -> None:
        options, marks = self.options, self._marks(self.items)
        if options.format == "md":
            marks -= {"labels"}  # The steps need them.
        if options.is_playable:
            marks = {name for name in marks if PARTS[name].in_a_file}
        shown = self._front.resolved(replace(options, show=options.shows[0]))
        forced = {"labels": True} if options.show == "steps" else {}
        forced |= {} if self._may_answer else {"result": False, "working": False}
        for field, switch in self.switches.items():
            switch.setChecked(forced.get(field, bool(getattr(shown, field))))
            switch.setEnabled(field not in forced and field not in self._idle)
            switch.setToolTip("" if switch.isEnabled() else "It makes no difference to this figure")
            if field in PARTS:
                switch.setVisible(field in marks and (field != "nets" or options.working))

    @property
    def _may_answer(self) -> bool:
        options = self.options
        if options.format == "html":
            return options.with_hints
        return "solution" in options.shows or ("board" in options.shows and not options.is_handout)

    def _marks(self, items: Sequence[ExportItem]) -> set[str]:
        return set[str]().union(*(view.switches for view in {each.view for each in items}))


def format_name(suffix: str) -> str:
    return {"html": "Web page", "puzzle": "Puzzle", "md": "Walkthrough"}.get(suffix, suffix.upper())


def _is_explainable(item: ExportItem) -> bool:
    family, puzzle = family_of(item.document.kind), item.document.puzzle
    return family.fault(puzzle) is None and family.can_explain(puzzle)


def _typefaces(chosen: str) -> dict[str, str]:
    families = QFontDatabase.families(QFontDatabase.WritingSystem.Latin)
    # Without the foundry, which Qt adds in brackets where two files have one family.
    usable = (
        each.partition(" [")[0] for each in families if not QFontDatabase.isPrivateFamily(each)
    )
    return {name: name or "The window's typeface" for name in ("", *usable, chosen)}


def _fill(menu: QComboBox, choices: Mapping[Any, str]) -> None:
    menu.clear()
    for value, text in choices.items():
        menu.addItem(text, value)
