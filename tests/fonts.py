"""The fonts of the tests, which are the same whatever else the machine has or prefers.

Every test, and every program that one starts, sees DejaVu alone. The `each_font` fixture adds the
other fonts, one at a time. Standard library only: `dev.py` uses it before anything is installed.
"""

import os
import shutil
import sys
from html import escape
from pathlib import Path
from typing import NamedTuple


class Font(NamedTuple):
    family: str
    package: str  # in Debian
    file_names: tuple[str, ...]

    def files(self) -> list[Path]:
        """Empty unless the machine has them all."""
        found = [_find(name) for name in self.file_names]
        files = [each for each in found if each is not None]
        return files if len(files) == len(found) else []


USUAL = Font("DejaVu Sans", "fonts-dejavu-core", ("DejaVuSans.ttf", "DejaVuSans-Bold.ttf"))
FIXED_PITCH = Font("DejaVu Sans Mono", "fonts-dejavu-core", ("DejaVuSansMono.ttf",))
# DejaVu is the widest of these, Noto has the tallest lines, and Liberation is the smallest.
FOR_LAYOUTS = (
    USUAL,
    Font("Noto Sans", "fonts-noto-core", ("NotoSans-Regular.ttf", "NotoSans-Bold.ttf")),
    Font(
        "Liberation Sans",
        "fonts-liberation",
        ("LiberationSans-Regular.ttf", "LiberationSans-Bold.ttf"),
    ),
)

_WINDOWS_FOLDER = f"{os.environ.get('SYSTEMROOT', 'C:/Windows')}/Fonts"
_FOLDERS = (
    "/usr/share/fonts",
    "/usr/local/share/fonts",
    "~/.local/share/fonts",
    "~/.fonts",
    "/Library/Fonts",
    "~/Library/Fonts",
    _WINDOWS_FOLDER,
    "~/AppData/Local/Microsoft/Windows/Fonts",
)
# Hinting changes the widths of letters, so it is settled here too.
_FONTCONFIG = f"""<?xml version="1.0"?>
<fontconfig>
  <dir>FOLDER/fonts</dir>
  <cachedir>FOLDER/cache</cachedir>
  <alias><family>monospace</family><prefer><family>{FIXED_PITCH.family}</family></prefer></alias>
  <match target="pattern">
    <edit name="family" mode="append_last"><string>{USUAL.family}</string></edit>
    <edit name="hintstyle"><const>hintslight</const></edit>
  </match>
</fontconfig>
"""


def missing_packages() -> list[str]:
    return sorted({font.package for font in (*FOR_LAYOUTS, FIXED_PITCH) if not font.files()})


def hide_other_fonts(folder: Path) -> None:
    """Call it before Qt starts. Without DejaVu, the machine's own fonts have to serve."""
    if not (USUAL.files() and FIXED_PITCH.files()):
        if sys.platform == "win32":
            # Off the screen, Qt on Windows has no fonts but those in this folder.
            os.environ["QT_QPA_FONTDIR"] = _WINDOWS_FOLDER
        return
    (folder / "fonts").mkdir()
    for file in USUAL.files() + FIXED_PITCH.files():
        shutil.copy(file, folder / "fonts")
    settings = _FONTCONFIG.replace("FOLDER", escape(str(folder)))
    (folder / "fonts.conf").write_text(settings, encoding="utf-8")
    os.environ["FONTCONFIG_FILE"] = str(folder / "fonts.conf")
    os.environ["QT_QPA_FONTDIR"] = str(folder / "fonts")


def _find(name: str) -> Path | None:
    for folder in _FOLDERS:
        for file in sorted(Path(folder).expanduser().rglob(name)):
            if file.is_file():
                return file
    return None
