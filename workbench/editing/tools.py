"""A tool of any family. It carries all that the tool bar, the menu and Help say of it."""

from dataclasses import dataclass

# A key means the same in every family, so these are for the tools that several of them have.
SELECTING, GIVING, DRAWING_REGIONS, NEW_REGION = "S", "G", "E", "A"


@dataclass(frozen=True, eq=False)
class Tool:
    name: str
    key: str
    icon: str
    by_mouse: str
    by_keyboard: str = ""

    @property
    def help(self) -> tuple[str, str]:
        """The tool's row in Help's table of controls."""
        return f"{self.key}: {self.name}", f"{self.by_mouse} {self.by_keyboard}".strip()
