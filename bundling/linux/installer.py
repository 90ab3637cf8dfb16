"""Puts an unpacked bundle in its place and on the desktop, or takes it away again.

The bundle carries this file, and runs it with its own Python:

    installer.py FOLDER install|uninstall [--in-a-window]
"""

import os
import re
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from workbench.platform import display_check

NAME = "puzzle-workbench"
FILE_TYPE = "application/x-puzzle-workbench"
# Whatever else is in the program's folder is the user's. The stamp goes first and comes last.
OWN = ("build", NAME, "installer.py", "Licences", "icons", "runtime")

_ENTRY = """\
[Desktop Entry]
Type=Application
Name=Puzzle Workbench
Comment=Build, solve and print puzzles of strips, dominoes, dice and jigsaws
Exec={command} %F
Icon={name}
MimeType={file_type};
Categories=Education;Math;
Keywords=puzzle;domino;dice;jigsaw;worksheet;
StartupWMClass=Puzzle Workbench
Actions=uninstall;

[Desktop Action uninstall]
Name=Uninstall
Exec={command} --uninstall --in-a-window
"""
_FILE_TYPE = f"""\
<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="{FILE_TYPE}">
    <comment>Puzzle Workbench puzzle</comment>
    <sub-class-of type="application/json"/>
    <icon name="{NAME}"/>
    <generic-icon name="{NAME}"/>
    <glob pattern="*.puzzle"/>
  </mime-type>
</mime-info>
"""
_STAYS = "This keeps your puzzles and your settings, and any unsaved work for next time."
# Each of these reads the other's insides, so they must be of one version.
_KEYBOARD_PAIR = ("libxkbcommon-x11.so.0", "libxkbcommon.so.0")


class StillOpen(Exception):
    """The installed program is running, and would break if its files changed."""


def main(place: str, task: str, *flags: str) -> int:
    if flags not in ((), ("--in-a-window",)):
        print(f"Nothing was done, because --{task} takes no other arguments.", file=sys.stderr)
        return 2
    folder, unpacked = Path(place), Path(__file__).parent
    if task == "install":
        take_spare_libraries(unpacked)
    in_a_window = bool(flags) and display_check.window_problem() is None

    def tell(message: str) -> None:
        print(message, file=sys.stderr)
        if in_a_window:
            _box(message)

    try:
        if task == "install":
            # A double click on the file of the program that is open only brings its window forward.
            if not (flags and _is_open(folder) and _stamp(folder) == _stamp(unpacked)):
                install(unpacked, folder)
        else:
            _refuse_while_open(folder)  # before the question, and again after it
            if not in_a_window or _box(f"Remove Puzzle Workbench?\n\n{_STAYS}", asking=True):
                uninstall(folder)
                tell("Puzzle Workbench is removed.")
    except (StillOpen, OSError) as error:
        tell(f"Puzzle Workbench could not be {task}ed. {error}")
        return 1
    return 0


def take_spare_libraries(unpacked: Path) -> None:
    """Use spares only for what this system lacks. Its own libraries suit its drivers better."""
    spares, runtime = unpacked / "spare", unpacked / "runtime"
    lacking = {each.name for each in spares.iterdir() if not display_check.loads(each.name)}
    if _KEYBOARD_PAIR[0] in lacking:
        lacking.add(_KEYBOARD_PAIR[1])
    qt = next(runtime.glob("lib/*/site-packages/PySide6/Qt/lib"))
    for name in lacking:
        # Qt's libraries look only beside themselves, and all others beside Python's.
        (qt / name).symlink_to(os.path.relpath((spares / name).rename(runtime / "lib" / name), qt))


def install(unpacked: Path, folder: Path) -> None:
    _refuse_while_open(folder)
    _remove_program(folder)
    folder.mkdir(exist_ok=True)
    _add_to_desktop(unpacked, folder)
    for name in reversed(OWN):
        (unpacked / name).rename(folder / name)


def uninstall(folder: Path) -> None:
    _refuse_while_open(folder)
    icons = _data().glob(f"icons/hicolor/*/apps/{NAME}.*")
    for file in (_entry_file(), _file_type_file(), *icons):
        file.unlink(missing_ok=True)
    if _link().resolve() == (folder / NAME).resolve():
        _link().unlink()
    _tell_the_desktop()
    _remove_program(folder)


def desktop_entry(command: Path) -> str:
    """The entry, with the command quoted once as an argument and once as a value of the file."""
    quoted = re.sub(r'["`$\\]', r"\\\g<0>", str(command)).replace("\\", "\\\\").replace("%", "%%")
    return _ENTRY.format(command=f'"{quoted}"', name=NAME, file_type=FILE_TYPE)


def _add_to_desktop(unpacked: Path, folder: Path) -> None:
    shutil.copytree(unpacked / "icons", _data() / "icons", dirs_exist_ok=True)
    texts = {_entry_file(): desktop_entry(folder / NAME), _file_type_file(): _FILE_TYPE}
    for file, text in texts.items():
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8")
    _link().parent.mkdir(parents=True, exist_ok=True)
    with suppress(FileExistsError):  # It may be the command of a `pip install`.
        _link().symlink_to(folder / NAME)
    _tell_the_desktop()


def _tell_the_desktop() -> None:
    for tool, part in (
        ("update-mime-database", "mime"),
        ("update-desktop-database", "applications"),
    ):
        if shutil.which(tool):
            subprocess.run([tool, _data() / part], capture_output=True)
    with suppress(FileNotFoundError):
        os.utime(_data() / "icons" / "hicolor")  # which makes any cache of the icons stale


def _remove_program(folder: Path) -> None:
    for path in (folder / name for name in OWN):
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)
    with suppress(OSError):
        folder.rmdir()


def _refuse_while_open(folder: Path) -> None:
    if _is_open(folder):
        raise StillOpen("It is still open. Save your work and close it, then try again.")


def _is_open(folder: Path) -> bool:
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            runs_it = (process / "exe").samefile(folder / "runtime" / "bin" / "python3")
            if runs_it and int(process.name) != os.getpid():
                return True
    return False


def _stamp(folder: Path) -> str:
    return (folder / "build").read_text()


def _box(text: str, asking: bool = False) -> bool:
    from PySide6.QtWidgets import QApplication

    from workbench.widgets import dialogs

    if QApplication.instance() is None:
        QApplication([NAME])
    box = dialogs.message_box(None, text)
    if asking:
        box.addButton("Remove", dialogs.Role.AcceptRole)
        box.setDefaultButton(box.addButton("Cancel", dialogs.Role.RejectRole))
    box.exec()
    return box.buttonRole(box.clickedButton()) == dialogs.Role.AcceptRole


def _data() -> Path:
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share")


def _entry_file() -> Path:
    return _data() / "applications" / f"{NAME}.desktop"


def _file_type_file() -> Path:
    return _data() / "mime" / "packages" / f"{NAME}.xml"


def _link() -> Path:
    return Path.home() / ".local" / "bin" / NAME


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
