"""What to export and how. The dialog and the command line both fill in this one value."""

from typing import Annotated, Any, Literal

import msgspec
from msgspec.structs import asdict, replace

from solvers.core.figures import FigureChoices
from workbench.painting.theme import FIGURE_THEMES, THEMES, Theme

Format = Literal["png", "svg", "pdf", "gif", "html", "puzzle", "md"]
FORMATS: tuple[Format, ...] = ("png", "svg", "pdf", "gif", "html", "puzzle", "md")
Showing = Literal["puzzle", "solution", "both", "key", "board", "steps"]
MAX_FIGURES = 100  # on one sheet
MAX_COPIES = 40
GRIDS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3), 9: (3, 3)}  # columns and rows of a page

_Size = Annotated[int, msgspec.Meta(ge=1, le=1_000_000)]
# These options carry over to the next puzzle's export. The others would be a surprise there.
_REMEMBERED = (
    *("format", "show", "unit", "pixels", "millimetres", "dpi", "embed"),
    *("paper", "per_page", "cutouts", "name_line", "with_steps"),
    *("style", "theme", "transparent", "typeface"),
)


class ExportOptions(FigureChoices, frozen=True):
    format: Format = "png"
    show: Showing = "solution"
    heading: str = ""  # the title of a booklet, a sheet or a collection
    limit: int = 1  # solutions of each puzzle
    sheet: bool = False  # all the puzzles in one picture, or on one page
    columns: int = 0  # of a sheet; 0 for those that fit best
    unit: Literal["px", "mm"] = "px"
    pixels: _Size = 1200
    millimetres: _Size = 150
    dpi: _Size = 300
    embed: bool = True
    paper: Literal["a4", "letter"] = "a4"
    per_page: int = 1
    name_line: bool = False
    cutouts: bool = False
    copies: int = 1
    with_steps: bool = False  # An answer key then has the explained steps too.
    with_hints: bool = False  # A web page then holds the hints and the solution.

    @property
    def width(self) -> int:
        """The picture's width in pixels."""
        return (
            self.pixels if self.unit == "px" else max(1, round(self.millimetres * self.dpi / 25.4))
        )

    @property
    def colours(self) -> Theme:
        return (FIGURE_THEMES if self.style == "figure" else THEMES)[self.theme]

    @property
    def is_handout(self) -> bool:
        return self.format == "pdf" and not self.sheet

    @property
    def is_playable(self) -> bool:
        """Whether the export is the copy for readers itself, and not a picture of it."""
        return self.format in ("html", "puzzle")

    @property
    def is_worded(self) -> bool:
        """Whether the reader gets the statement and the rules, unless they are switched off."""
        return self.is_handout or self.format in ("html", "puzzle", "md")

    @property
    def is_one_file(self) -> bool:
        return self.format in ("pdf", "html", "puzzle", "md") or self.sheet

    @property
    def shows(self) -> tuple[Showing, ...]:
        """The kinds of picture that each puzzle gets."""
        if self.is_playable:
            return ("puzzle",)
        if (
            self.format == "md"
            or self.show == "both"
            or (self.is_handout and self.show == "solution")
        ):
            return ("puzzle", "solution")
        return ("solution",) if self.show == "key" else (self.show,)

    @property
    def choices(self) -> FigureChoices:
        """The part of the options that is saved with a document."""
        return FigureChoices(
            **{name: getattr(self, name) for name in FigureChoices.__struct_fields__}
        )

    def with_choices(self, choices: FigureChoices | None) -> "ExportOptions":
        return replace(self, **asdict(choices)) if choices else self

    def to_remember(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in _REMEMBERED}


def remembered(fields: dict[str, Any]) -> ExportOptions:
    try:
        return msgspec.convert({k: v for k, v in fields.items() if k in _REMEMBERED}, ExportOptions)
    except msgspec.ValidationError:
        return ExportOptions()
