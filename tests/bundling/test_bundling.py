"""What can be known of the bundles without building them. `dev.py bundle --check` does the rest."""

import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest

import dev
from bundling import libraries, licences, needs, runtime
from bundling.linux import installer
from bundling.tools import ROOT, Failed
from bundling.windows.build import removals
from tests.processes import linux


def imported(package):
    sources = (path for top in ("solvers", "workbench") for path in (ROOT / top).rglob("*.py"))
    pattern = re.compile(rf"(?:from|import) {package}\.(\w+)")
    return {name for path in sources for name in pattern.findall(path.read_text("utf-8"))}


def test_the_bundles_keep_every_part_of_qt_and_or_tools_that_is_imported():
    assert imported("PySide6") == set(runtime.QT_MODULES)
    assert {"sat"} <= imported("ortools") <= set(runtime.ORTOOLS_PARTS)


def test_the_uninstaller_names_each_file_and_then_its_folder(tmp_path):
    (tmp_path / "runtime").mkdir()
    (tmp_path / "runtime" / "a $b.py").touch()
    assert removals(tmp_path).splitlines() == [
        r'Delete "$INSTDIR\runtime\a $$b.py"',
        r'RMDir "$INSTDIR\runtime"',
    ]


def test_libraries_are_followed_through_the_stock_whatever_their_case(monkeypatch):
    listings = {
        "a.pyd": "\tDLL Name: Qt6Gui.DLL\n\tDLL Name: KERNEL32.dll\n",
        "Qt6Gui.dll": "\tDLL Name: MSVCP140.dll\n\tDLL Name: qt6gui.dll\n",
        "Qt6Qml.dll": "\tDLL Name: Qt6Network.dll\n",
    }
    monkeypatch.setattr(
        libraries, "run", lambda *words: "".join(listings[p.name] for p in words[2:])
    )
    stock = libraries.by_name(map(Path, listings))
    needed = libraries.needed_by([Path("a.pyd")], stock)
    assert needed == {"qt6gui.dll", "kernel32.dll", "msvcp140.dll"}


def test_a_part_without_a_licence_stops_the_build(tmp_path):
    with pytest.raises(Failed, match="nameless has the text of its licence"):
        licences.write(tmp_path, [licences.Part("nameless", "", {})])


@linux
def test_without_root_the_build_names_the_packages_that_it_lacks(monkeypatch):
    monkeypatch.setattr(needs, "problem", lambda *_: None)
    monkeypatch.setattr(shutil, "which", lambda name: None if name == "makensis" else name)
    monkeypatch.setattr("os.geteuid", lambda: 1000)
    with pytest.raises(SystemExit, match="sudo apt install nsis"):
        dev.main(["bundle", "windows"])


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)


def unpacked(folder, stamp):
    for name in ("Licences/README.txt", "icons/hicolor/16x16/apps/puzzle-workbench.png"):
        (folder / name).parent.mkdir(parents=True)
        (folder / name).touch()
    for name in ("puzzle-workbench", "installer.py", "build"):
        (folder / name).write_text(stamp)
    (folder / "runtime" / "bin").mkdir(parents=True)
    shutil.copy(shutil.which("sleep"), folder / "runtime" / "bin" / "python3")
    return folder


@linux
def test_an_installation_is_replaced_only_when_closed_and_leaves_what_is_not_its_own(
    home, tmp_path
):
    folder, command = tmp_path / "program", tmp_path / ".local/bin/puzzle-workbench"
    command.parent.mkdir(parents=True)
    command.write_text("from pip")
    installer.install(unpacked(tmp_path / "old", "1"), folder)
    (folder / "mine.puzzle").touch()
    new = unpacked(tmp_path / "new", "2")
    with subprocess.Popen(["sleep", "60"], executable=folder / "runtime/bin/python3") as program:
        try:
            with pytest.raises(installer.StillOpen):
                installer.install(new, folder)
        finally:
            program.kill()
    installer.install(new, folder)
    assert (folder / "build").read_text() == "2"
    assert installer.main(str(folder), "uninstall", "--help") == 2 and (folder / "build").exists()
    assert installer.main(str(folder), "uninstall") == 0
    assert [path.name for path in folder.iterdir()] == ["mine.puzzle"]
    assert list(tmp_path.glob(".local/**/*puzzle-workbench*")) == [command]
    assert command.read_text() == "from pip"


@linux
def test_the_desktop_entry_takes_any_home_folder():
    command = '/home/a "b" \\ 100%/puzzle-workbench'
    line = re.search(r"^Exec=(.*)", installer.desktop_entry(Path(command)), re.MULTILINE)[1]
    assert shlex.split(line.replace("\\\\", "\\").replace("%%", "%")) == [command, "%F"]
