"""Finds out, before Qt can abort over it, whether Linux has a display and Qt's libraries.

Standard library only: `dev.py` uses it before anything is installed.
"""

import ctypes
import os
import sys
from pathlib import Path

# Each library with the Debian package that holds it.
_FOR_DRAWING = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libxkbcommon.so.0": "libxkbcommon0",
}
_FOR_X11 = {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}
_INSTEAD = "Run it from a desktop or with `ssh -X`; `solve` and `export` need no display."


def missing_packages(for_x11: bool) -> list[str]:
    if not sys.platform.startswith("linux"):
        return []
    libraries = _FOR_DRAWING | _FOR_X11 if for_x11 else _FOR_DRAWING
    return [package for library, package in libraries.items() if not loads(library)]


def drawing_problem(for_x11: bool = False) -> str | None:
    if packages := missing_packages(for_x11):
        return (
            "Qt needs system libraries that are missing. On Debian or Ubuntu, install them with\n"
            f"    sudo apt install {' '.join(packages)}\n"
            "Other distributions have them under similar names."
        )
    return None


def window_problem() -> str | None:
    """Why no window can be opened, and what to do about it."""
    if not sys.platform.startswith("linux"):
        return None
    platform = os.environ.get("QT_QPA_PLATFORM", "")
    if platform not in ("", "xcb") or (not platform and _has_wayland()):
        return drawing_problem()
    display = os.environ.get("DISPLAY")
    if not display:
        return f"There is no display to open the window on. {_INSTEAD}"
    if problem := drawing_problem(for_x11=True):
        return problem
    return None if _x11_answers() else f"The display {display} does not answer. {_INSTEAD}"


def loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _has_wayland() -> bool:
    name, folder = os.environ.get("WAYLAND_DISPLAY"), os.environ.get("XDG_RUNTIME_DIR", "")
    return bool(name) and Path(folder, name or "").exists()


def _x11_answers() -> bool:
    """Whether X answers. The connection stays open: X may reset when its last client leaves."""
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    return not xcb.xcb_connection_has_error(connection)
