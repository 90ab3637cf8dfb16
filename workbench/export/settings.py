"""What to export and how. The dialog and the command line both fill in this one value."""

from typing import Annotated, Any, Literal

import msgspec

Format = Literal["png", "svg", "pdf", "gif"]
FORMATS: tuple[Format, ...] = ("png", "svg", "pdf", "gif")
# The switches for what a figure includes, each with its name in the dialog.
PARTS = {
    "title": "Title and credit",
    "rules": "Statement and rules",
    "result": "Result sentence",
    "labels": "Row and column numbers",
    "values": "Values",
    "tray": "Tray",
    "highlights": "Highlights",
}
_Size = Annotated[int, msgspec.Meta(ge=1, le=1_000_000)]


class Settings(msgspec.Struct, frozen=True):
    format: Format = "png"
    show: Literal["puzzle", "solution", "board", "steps"] = "solution"
    title: bool = True
    rules: bool = False
    result: bool = True
    labels: bool = False
    values: bool = True
    tray: bool | None = None  # None leaves it out of a still picture of the solution
    highlights: bool = True
    theme: Literal["light", "dark", "print"] = "light"
    transparent: bool = False
    unit: Literal["px", "mm"] = "px"
    pixels: _Size = 1200
    millimetres: _Size = 150
    dpi: _Size = 300
    embed: bool = True
    paper: Literal["a4", "letter"] = "a4"
    cutouts: bool = False

    @property
    def with_tray(self) -> bool:
        if self.tray is None:
            return self.show != "solution" or self.format in ("gif", "pdf")
        return self.tray

    @property
    def width(self) -> int:
        """In pixels."""
        return (
            self.pixels if self.unit == "px" else max(1, round(self.millimetres * self.dpi / 25.4))
        )


def remembered(fields: dict[str, Any]) -> Settings:
    try:
        return msgspec.convert(fields, Settings)
    except msgspec.ValidationError:
        return Settings()
