"""The program's icon, as pictures of the sizes that desktops ask for."""

from pathlib import Path

from bundling.tools import ROOT, run

DRAWING = ROOT / "resources" / "icons" / "application.svg"
SIZES = (16, 24, 32, 48, 64, 128, 256)


def draw(size: int, path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    run("rsvg-convert", f"--width={size}", f"--height={size}", "--output", path, DRAWING)
    return path
