"""A fresh Wine prefix that stands in for a Windows 10 with no Visual C++ runtime."""

import os
import re
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bundling import conda
from bundling.tools import run

_OVERRIDES = (
    "mscoree,mshtml=",  # Wine would offer to download these.
    "winemenubuilder.exe,winedbg.exe=d",
    "ucrtbase,mscms=n,b",
    # Wine has its own of these, and a new Windows has none.
    "msvcp140,msvcp140_1,msvcp140_2,vcruntime140,vcruntime140_1=n",
)
_ICU = 78
_COLOUR_FUNCTIONS = (
    *("WcsCreateIccProfile", "OpenColorProfileW"),
    *("CloseColorProfile", "GetColorProfileFromHandle"),
)
# Many users have such a name in their paths. Wine's shortcuts take only western letters.
_USER = "Zoë Smith"


class Wine:
    def __init__(self, work: Path, display: str) -> None:
        self._work = work
        self.drive = work / "prefix" / "drive_c"
        self.profile = self.drive / "users" / _USER
        (work / "home").mkdir()
        self._environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(work / "home"),  # Wine would link Documents to the real one.
            "USER": _USER,
            "LANG": "C.UTF-8",
            "DISPLAY": display,
            "WINEPREFIX": str(work / "prefix"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": ";".join(_OVERRIDES),
        }

    @contextmanager
    def running(self) -> Iterator[None]:
        try:
            self.start("wineboot", "--init").wait()
            self._shut_down()
            # Wine's services and desktop start with these two, and stay up while `cmd` waits.
            # If a later command started them, they would hold its pipes open for ever.
            with self.start("cmd"):
                self.start("winecfg", "-v", "win10").wait()
                yield
        finally:
            self._shut_down()

    def run(
        self, *command: str | Path, folder: Path | None = None, given: str = "", status: int = 0
    ) -> str:
        return run(
            "wine",
            *command,
            folder=folder,
            environment=self._environment,
            given=given,
            status=status,
        )

    def start(self, *command: str | Path) -> subprocess.Popen[bytes]:
        quiet = subprocess.DEVNULL
        return subprocess.Popen(
            ["wine", *command],
            env=self._environment,
            stdin=subprocess.PIPE,
            stdout=quiet,
            stderr=quiet,
        )

    def registry(self, root: str) -> str:
        """All of a part of the registry, as a .reg file has it."""
        self.run("reg", "export", root, "C:\\export.reg", "/y")
        return (self.drive / "export.reg").read_text(encoding="utf-16")

    def fill_gaps(self, runtime: Path) -> None:
        """Supply what Windows has and Wine 8 lacks, for the Python installed in `runtime`."""
        system, parts = self.drive / "windows" / "system32", self._work / "parts"
        conda.fetch(parts, "win-64", "--no-deps", "ucrt", f"icu={_ICU}")
        for name in ("ucrtbase.dll", f"icuuc{_ICU}.dll", f"icudt{_ICU}.dll"):
            shutil.copy(parts / "Library" / "bin" / name, system)
        imports = run("objdump", "-p", next(runtime.rglob("Qt6Core.dll")))
        converters = set(re.findall(r"\bucnv_\w+", imports, re.IGNORECASE))
        self._forward(system / "icuuc.dll", {n: f"icuuc{_ICU}.{n}_{_ICU}" for n in converters})
        # This function returns 0, which to Qt means that the screen has no colour profile.
        nothing = "kernel32.IsDebuggerPresent"
        self._forward(system / "mscms.dll", dict.fromkeys(_COLOUR_FUNCTIONS, nothing))
        # It calls a function that Wine lacks, and Python does without it.
        (runtime / "DLLs" / "_wmi.pyd").unlink()

    def _shut_down(self) -> None:
        for order in ("--kill", "--wait"):
            subprocess.run(["wineserver", order], env=self._environment)

    def _forward(self, library: Path, functions: dict[str, str]) -> None:
        """Make a library whose functions are those of others."""
        exports = "".join(f"{name} = {other}\n" for name, other in functions.items())
        definition = self._work / "forward.def"
        definition.write_text(f"LIBRARY {library.name}\nEXPORTS\n{exports}")
        run("x86_64-w64-mingw32-ld", "--dll", "--entry=0", "-o", library, definition)
