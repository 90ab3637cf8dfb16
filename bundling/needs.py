"""What a build needs of the machine. Standard library only: `dev.py` uses it first."""

import os
import platform
import shutil
import sys
from pathlib import Path

SYSTEMS = ("windows", "linux")

# Each program with its Debian package.
_TO_BUILD = {
    "windows": {
        "makensis": "nsis",
        "x86_64-w64-mingw32-gcc": "gcc-mingw-w64-x86-64-win32",
        "objdump": "binutils",
        "rsvg-convert": "librsvg2-bin",
    },
    "linux": {
        "gcc": "gcc",
        "/usr/include/unistd.h": "libc6-dev",
        "objdump": "binutils",
        "rsvg-convert": "librsvg2-bin",
    },
}
_FOR_A_WINDOW = {"Xvfb": "xvfb", "xdotool": "xdotool"}
_TO_CHECK = {
    "windows": {
        "wine": "wine",
        "/usr/lib/wine/wine64": "wine64",
        "/usr/share/wine/fonts/tahoma.ttf": "fonts-wine",
    },
    "linux": {"debootstrap": "debootstrap", "mount": "mount"},
}


def problem(system: str, check: bool) -> str | None:
    """What stands in the way, and cannot be mended by installing a Debian package."""
    if sys.platform != "linux" or platform.machine() != "x86_64" or not shutil.which("apt-get"):
        return "Both bundles are built on Debian for Intel or AMD processors (x86_64)."
    if not shutil.which("micromamba"):
        return (
            "The build needs micromamba, to fetch the bundle's Python from conda-forge. Debian has "
            "no package of it: see https://mamba.readthedocs.io for how to install it."
        )
    if check and system == "linux" and os.geteuid() != 0:
        return "The check makes a Debian root and runs the bundle in it, which only root can do."
    return None


def missing_packages(system: str, check: bool) -> list[str]:
    needed = _TO_BUILD[system] | (_TO_CHECK[system] | _FOR_A_WINDOW if check else {})
    return [package for name, package in needed.items() if not _is_there(name)]


def _is_there(name: str) -> bool:
    return Path(name).exists() if name.startswith("/") else bool(shutil.which(name))
