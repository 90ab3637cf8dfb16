"""Installs the one file in a fresh, minimal Debian root, uses the program, and uninstalls it."""

import os
import shutil
import signal
import subprocess
from contextlib import suppress
from pathlib import Path

from bundling import trial
from bundling.linux.installer import FILE_TYPE, NAME
from bundling.tools import expect, files_in, run, say

_DEBIAN = "bookworm"
# Beyond the base system: a font, and the tools by which a desktop opens a file. No Python, no X11.
_DESKTOP = "fonts-dejavu-core,fontconfig-config,shared-mime-info,desktop-file-utils,libglib2.0-bin"
_HOME = Path("/home/zoë smith")
_USER = 1000
# The mounts exist only for this command, and there is no network.
_ENTER = f"""
mount --rbind /proc "$0/proc" && mount --bind /tmp/.X11-unix "$0/tmp/.X11-unix" &&
exec chroot --userspec={_USER}:{_USER} "$0" "$@"
"""


class _Debian(trial.Computer):
    def __init__(self, root: Path, display: str) -> None:
        self.root, self.display = root, display
        self.user = root / _HOME.relative_to("/")
        self.documents, self.local = self.user / "Documents", self.user / ".local"
        self.program = self.local / "lib" / NAME
        self.entry = self.local / "share" / "applications" / f"{NAME}.desktop"

    def run(self, *command: str | Path, given: str = "", status: int = 0) -> str:
        return run(*self._as_user(*command), given=given, status=status)

    def command(self, *arguments: str, given: str = "") -> str:
        return self.run(self.local / "bin" / NAME, *arguments, given=given)

    def start_from_menu(self) -> None:
        self._start("gio", "launch", self.entry)

    def double_click(self, file: Path) -> None:
        self._start("gio", "open", file)

    def end_by_force(self) -> None:
        for process in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                if (process / "root").samefile(self.root):
                    os.kill(int(process.name), signal.SIGKILL)

    def _start(self, *command: str | Path) -> None:
        subprocess.run(
            self._as_user(*command), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )

    def _as_user(self, *command: str | Path) -> list[str]:
        """The command that runs this one within the root. Paths are given as seen from outside."""
        for path in (self.user, self.documents, *self.documents.iterdir()):
            os.chown(path, _USER, _USER)
        within = [f"/{w.relative_to(self.root)}" if isinstance(w, Path) else w for w in command]
        settings = [f"HOME={_HOME}", f"DISPLAY={self.display}", "PATH=/usr/bin", "LANG=C.UTF-8"]
        return [
            *("unshare", "--mount", "--net", "sh", "-c", _ENTER, str(self.root)),
            *("env", "--ignore-environment", f"--chdir={_HOME}/Documents", *settings, *within),
        ]


def check(bundle: Path, work: Path) -> None:
    say("Making a minimal Debian root…")
    root = work / "root"
    run("debootstrap", "--variant=minbase", f"--include={_DESKTOP}", _DEBIAN, root)
    expect(not any(root.glob("usr/bin/python*")), "the root has no Python")
    (root / "tmp" / ".X11-unix").mkdir()
    with trial.virtual_screen() as display:
        debian = _Debian(root, display)
        debian.documents.mkdir(parents=True)
        download = Path(shutil.copy(bundle, debian.user))
        try:
            _install(download, debian)
            trial.use_command_line(debian)
            trial.use_window(debian)
            _upgrade(download, debian)
            _uninstall(debian)
        finally:
            debian.end_by_force()


def _install(download: Path, debian: _Debian) -> None:
    say("Installing…")
    cut_short = Path(shutil.copy(download, debian.user / "cut short"))
    os.truncate(cut_short, download.stat().st_size - 1000)
    debian.run(cut_short, "--install", status=1)
    debian.run(download, "--install", "--elsewhere", status=2)
    expect(not files_in(debian.local), "an incomplete download or a wrong flag installs nothing")
    expect(debian.run(download, "examples"), "the file runs a command")
    debian.entry.unlink()
    debian.run(download, "--install")  # which must mend that
    debian.run("desktop-file-validate", debian.entry)
    opener = debian.run("gio", "mime", FILE_TYPE)
    expect(debian.entry.name in opener, "the desktop knows what opens a puzzle")
    expect(any(debian.local.glob(f"share/icons/hicolor/48x48/apps/{NAME}.png")), "it has an icon")
    expect((debian.program / "Licences" / "README.txt").exists(), "the licences are installed")


def _upgrade(download: Path, debian: _Debian) -> None:
    say("Installing over an older version…")
    outdated = debian.program / "runtime" / "outdated.py"
    outdated.touch()
    (debian.program / "build").write_text("0.1.0")
    with trial.unsaved_work(debian, debian.local / "share" / NAME):
        debian.run(download, "--install", status=1)
        expect(outdated.exists(), "a running program is not replaced")
    debian.run(download, "--install")
    expect(not outdated.exists(), "nothing is left of the older version")


def _uninstall(debian: _Debian) -> None:
    say("Uninstalling…")
    own = [*files_in(debian.documents), *files_in(debian.local / "share" / NAME)]
    debian.command("--uninstall")
    left = [
        path for path in debian.local.rglob(f"*{NAME}*") if path != debian.local / "share" / NAME
    ]
    expect(not left, f"nothing is left of the program, such as {left[:3]}")
    expect(all(file.exists() for file in own), "documents, settings and recovery copies stay")
