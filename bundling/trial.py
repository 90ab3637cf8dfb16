"""The main job, done with an installed bundle: solving, exporting, and using the window."""

import json
import os
import subprocess
import sys
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from xml.etree import ElementTree

from PIL import Image, ImageGrab

import solvers
from bundling.tools import expect, say, wait_until
from solvers import solving
from solvers.core.checks import all_hold
from solvers.families import KINDS
from workbench import __version__, examples
from workbench.export.options import FORMATS

# Every file has this in its name, as it is outside Windows' western code page.
ODD_NAME = "Łódź café"
_TITLE_END = "Puzzle Workbench$"
_FEWEST_COLOURS = 50


class Computer(ABC):
    """A fresh system, with the bundle installed for a user."""

    documents: Path
    display: str

    @abstractmethod
    def command(self, *arguments: str, given: str = "") -> str:
        """The output of the installed command line, run in the user's documents."""

    @abstractmethod
    def start_from_menu(self) -> None:
        """Start the window as its entry in the menu does, and do not wait."""

    @abstractmethod
    def double_click(self, file: Path) -> None:
        """Open a document with the program that is registered for it, and do not wait."""

    @abstractmethod
    def end_by_force(self) -> None:
        """Kill the program, as a power cut would."""


@contextmanager
def virtual_screen() -> Iterator[str]:
    """A new X display."""
    options = ["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1280x800x24"]
    quiet = subprocess.DEVNULL
    with subprocess.Popen(["Xvfb", *options], stdout=subprocess.PIPE, stderr=quiet) as server:
        assert server.stdout
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


def use_command_line(computer: Computer) -> None:
    expect(__version__ in computer.command("--version"), f"the version is {__version__}")
    _solve(computer)
    _export(computer)
    _read_picture(computer)
    made = computer.command("generate", "regions", "--dominoes=5", "--grade=easy", "--seed=1")
    counted = json.loads(computer.command("solve", "-", "--json", "--count", given=made))
    expect(counted["count"] == 1, "a generated puzzle has one solution")


def _solve(computer: Computer) -> None:
    say(f"Solving the {len(examples.names())} examples, and again with --jobs…")
    outcomes = [solvers.solve(examples.example(name)) for name in examples.names()]
    expect("ortools" in sys.modules, "some example needs CP-SAT")
    files = [_save(name, computer).name for name in examples.names()]
    for jobs in ("--jobs=1", "--jobs=2"):
        lines = computer.command("solve", "--json", jobs, *files).splitlines()
        for file, outcome, line in zip(files, outcomes, lines, strict=True):
            found = json.loads(line)
            same = (found["status"], found["answer"]) == (outcome.status, outcome.answer)
            expect(same and found["source"] == file, f"{file} has the checkout's answer: {line}")
    expect(ODD_NAME in computer.command("solve", files[0]), "redirected output is UTF-8")


def _export(computer: Computer) -> None:
    say(f"Exporting each family as {', '.join(FORMATS)}…")
    for suffix in FORMATS:
        # Only some puzzles have the steps that a walkthrough shows.
        for name in [next(filter(_has_steps, examples.names()))] if suffix == "md" else _firsts():
            file = computer.documents / f"{ODD_NAME} {name} for readers.{suffix}"
            computer.command("export", "--example", name, "-o", file.name)
            expect(_is_whole(file), f"{file.name} is whole")


def _read_picture(computer: Computer) -> None:
    say("Reading a puzzle from a picture of it…")
    made = computer.command("generate", "regions", "--dominoes=6", "--grade=easy", "--seed=2")
    figure, photo = (computer.documents / f"{ODD_NAME} bare.{end}" for end in ("png", "jpg"))
    computer.command("export", "-", "--show=puzzle", "--no-embed", "-o", figure.name, given=made)
    Image.open(figure).convert("RGB").save(photo, quality=90)
    for file in (figure, photo):
        found = json.loads(computer.command("solve", "--json", "--count", file.name))
        expect(found["count"] == 1, f"{file.name} is read, and has one solution")


def _firsts() -> list[str]:
    return [examples.names(kind)[0] for kind in KINDS]


def _has_steps(name: str) -> bool:
    explanation = solving.explain(examples.example(name))
    return bool(explanation and explanation.grade)


def _is_whole(file: Path) -> bool:
    content = file.read_bytes()
    match file.suffix:
        case ".png":
            return _has_picture(Image.open(file)) and bool(solvers.read(content))
        case ".gif":
            return getattr(Image.open(file), "n_frames", 1) > 1
        case ".svg":
            # Letters are drawn with `use`, so there are none if no font was found.
            return ElementTree.fromstring(content).find(".//{*}use") is not None
        case ".pdf":
            return content.startswith(b"%PDF") and b"/FontFile" in content
        case ".html":
            return b"<svg" in content and b"<script" in content
        case ".md":
            return b"![" in content and any(file.parent.glob(f"{file.stem}*/*"))
    return len(solvers.read(content)) == 1


def _has_picture(image: Image.Image) -> bool:
    return image.convert("RGB").getcolors(_FEWEST_COLOURS) is None


def use_window(computer: Computer) -> None:
    """Start it from the menu, and solve and save a double-clicked file of each family."""
    say("Opening the window, and a file of each family in it…")
    computer.start_from_menu()
    wait_until(lambda: _windows(computer), "the window opens")
    for name in _firsts():
        file = _save(name, computer)
        _open(file, computer)
        _press(computer, "F5")

        def is_saved_solved(file: Path = file) -> bool:
            _press(computer, "ctrl+s")
            (saved,) = solvers.read_file(file)
            return bool(saved.arrangement) and all_hold(solvers.check(saved))

        wait_until(is_saved_solved, f"{file.name} is solved and saved in the window")
    expect(_has_picture(ImageGrab.grab(xdisplay=computer.display)), "the window is drawn")
    _press(computer, "ctrl+q")
    wait_until(lambda: not _windows(computer), "the window closes")


@contextmanager
def unsaved_work(computer: Computer, home: Path) -> Iterator[None]:
    """Keep the program open with unsaved work. It is then killed, and leaves a copy in `home`."""
    _open(_save(examples.names()[1], computer), computer)
    _press(computer, "F5")
    wait_until(lambda: any(home.glob("recovery/*/*.json")), "unsaved work is copied")
    yield
    computer.end_by_force()
    wait_until(lambda: not _windows(computer), "the window is gone")
    expect(not (home / "errors.log").exists(), "no error was logged")


def _open(file: Path, computer: Computer) -> None:
    title = solvers.read_file(file)[0].title
    computer.double_click(file)

    def is_in_front() -> bool:
        titles = [_xdotool(computer, "getwindowname", each) for each in _windows(computer)]
        expect(len(titles) <= 1, "a double-clicked file opens in the running window")
        return any(each.startswith(title) for each in titles)

    wait_until(is_in_front, f"{file.name} opens")


def _save(name: str, computer: Computer) -> Path:
    file = computer.documents / f"{ODD_NAME} {name}.puzzle"
    file.write_text(examples.text(name), encoding="utf-8")
    return file


def _windows(computer: Computer) -> list[str]:
    return _xdotool(computer, "search", "--onlyvisible", "--name", _TITLE_END).split()


def _press(computer: Computer, keys: str) -> None:
    focus = ["windowfocus", "--sync", _windows(computer)[0], "sleep", "0.5"]
    _xdotool(computer, *focus, "key", keys, "sleep", "0.5")


def _xdotool(computer: Computer, *words: str) -> str:
    """Its output. It fails whenever it finds no window, which is no fault here."""
    environment = os.environ | {"DISPLAY": computer.display, "LC_ALL": "C.UTF-8"}
    done = subprocess.run(["xdotool", *words], env=environment, capture_output=True, timeout=60)
    return done.stdout.decode(errors="replace")
