"""Installs the installer in a fresh Wine prefix, uses the program, and uninstalls it."""

import re
from pathlib import Path, PureWindowsPath

from bundling import trial
from bundling.tools import expect, files_in, say, wait_until
from bundling.windows import build
from bundling.windows.wine import Wine
from workbench import __version__

_STILL_OPEN, _UNFIT = 2, 3


class _Windows(trial.Computer):
    def __init__(self, wine: Wine, display: str) -> None:
        self.wine, self.display = wine, display
        self.documents = wine.profile / "Documents"
        self.home = wine.profile / "AppData/Local/puzzle-workbench"
        self.program = wine.profile / "AppData/Local/Programs/Puzzle Workbench"
        menu = wine.profile / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs"
        self.shortcut = menu / "Puzzle Workbench.lnk"

    def command(self, *arguments: str, given: str = "") -> str:
        program = self.program / build.COMMAND
        return self.wine.run(program, *arguments, folder=self.documents, given=given)

    def start_from_menu(self) -> None:
        self.wine.start("start", "/unix", self.shortcut)

    def double_click(self, file: Path) -> None:
        """Follow the registry as Explorer does, since Wine ignores a single user's file types."""
        classes = self.wine.registry("HKCU\\Software\\Classes")
        file_type = _default_value(classes, file.suffix)
        command = _default_value(classes, f"{file_type}\\shell\\open\\command")
        name = str(PureWindowsPath("C:/", file.relative_to(self.wine.drive)))
        self.wine.start(*(word.replace("%1", name) for word in re.findall(r'"(.*?)"', command)))

    def end_by_force(self) -> None:
        self.wine.run("taskkill", "/f", "/im", build.WINDOW)


def check(installer: Path, work: Path) -> None:
    say("Making a Wine prefix…")
    with trial.virtual_screen() as display, (wine := Wine(work, display)).running():
        windows = _Windows(wine, display)
        _install_over_an_older_version(installer, windows, work)
        wine.fill_gaps(windows.program / "runtime")
        trial.use_command_line(windows)
        trial.use_window(windows)
        uninstaller = next(windows.program.glob("Uninstall*"))
        with trial.unsaved_work(windows, windows.home):
            installed = files_in(windows.program)
            wine.run(installer, "/S", status=_STILL_OPEN)
            expect(files_in(windows.program) == installed, "a running program is not replaced")
        _uninstall(uninstaller, windows)


def _install_over_an_older_version(installer: Path, windows: _Windows, work: Path) -> None:
    say("Installing silently, over an older version…")
    outdated = Path("runtime", "Lib", "outdated.py")
    (work / "older" / outdated).parent.mkdir(parents=True)
    (work / "older" / outdated).touch()
    build.draw_pictures(work)
    windows.wine.run(build.pack(work / "older", "0.1.0", work), "/S")
    expect((windows.program / outdated).exists(), "the older version is installed")
    windows.wine.run(installer, "/S", "/D=Q:\\Nowhere", status=_UNFIT)
    windows.wine.run(installer, "/S")
    expect(not (windows.program / outdated).exists(), "nothing is left of the older version")
    for path in (windows.shortcut, windows.program / "Licences" / "README.txt"):
        expect(path.exists(), f"{path.name} is installed")
    listed = f'"DisplayVersion"="{__version__}"' in windows.wine.registry("HKCU\\Software")
    expect(listed, "Windows lists the program among the user's apps")
    expect("Puzzle" not in windows.wine.registry("HKLM"), "nothing needed an administrator")


def _uninstall(uninstaller: Path, windows: _Windows) -> None:
    say("Uninstalling…")
    strays = [windows.program / "Mine.puzzle", windows.program / "runtime" / "Mine.puzzle"]
    for stray in strays:
        stray.touch()
    own = [*files_in(windows.documents), *files_in(windows.home)]
    windows.wine.run(uninstaller, "/S", "_?=C:\\users", status=_UNFIT)
    windows.wine.run(uninstaller, "/S")
    wait_until(
        lambda: "puzzle" not in _keys(windows.wine.registry("HKCU\\Software")).lower(),
        "the uninstaller clears the registry",
    )
    expect(files_in(windows.program) == strays, "only the user's files are in the program's folder")
    expect(not windows.shortcut.exists(), "the Start menu's entry is gone")
    expect(all(file.exists() for file in own), "documents, settings and recovery copies stay")


def _keys(registry: str) -> str:
    return "\n".join(line for line in registry.splitlines() if line.startswith("["))


def _default_value(registry: str, key: str) -> str:
    found = re.search(rf'\\{re.escape(key)}\]\n@="(.*)"', registry)
    expect(found, f"the registry has {key}")
    return re.sub(r"\\(.)", r"\1", found[1]) if found else ""
