"""The manual's commands and samples run, and say what it says they do."""

import doctest
import io
import re
import shlex
import sys
from pathlib import Path

import pytest

import solvers
from workbench.cli import main

ROOT = Path(__file__).parents[1]
PAGES = {
    path: path.read_text(encoding="utf-8")
    for path in [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/**/*.md"))]
}
LIBRARY = ROOT / "docs/reference/library.md"
COMMAND = re.compile(
    r"^(?:\$ )?(puzzle-workbench .*)\n((?:(?!\$ |puzzle-workbench ).*\n)*)", re.MULTILINE
)


def blocks(*languages):
    pattern = re.compile(rf"^```(?:{'|'.join(languages)})\n(.*?)^```", re.MULTILINE | re.DOTALL)
    return [block for text in PAGES.values() for block in pattern.findall(text)]


COMMANDS = [found for block in blocks("sh", "console") for found in COMMAND.findall(block)]


@pytest.mark.parametrize(("line", "expected"), COMMANDS, ids=[line for line, _ in COMMANDS])
def test_a_command_succeeds_and_prints_what_is_shown(
    line, expected, qapp, tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    printed = ""
    for command in line.split(" | "):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(printed.encode())))
        assert main(shlex.split(command, comments=True)[1:]) == 0
        printed = capsys.readouterr().out
    assert printed or list(tmp_path.iterdir())
    assert not expected or doctest.OutputChecker().check_output(
        expected, printed, doctest.ELLIPSIS
    ), printed


def test_the_library_samples_run():
    failed, attempted = doctest.testfile(str(LIBRARY), False, encoding="utf-8")
    assert attempted and not failed


def test_every_public_name_is_documented():
    assert [name for name in solvers.__all__ if f"`{name}" not in PAGES[LIBRARY]] == []


def test_the_sample_files_open():
    samples = [block for block in blocks("json") if '"format"' in block]
    assert samples and all(solvers.read(sample) for sample in samples)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_link_leads_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", PAGES[page]):
        linked = (page.parent / target).resolve() if target else page.resolve()
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", PAGES[linked], re.MULTILINE)
            assert anchor in [
                re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings
            ]


def test_the_readme_lists_every_page():
    pages = [page.relative_to(ROOT).as_posix() for page in PAGES if page.parent != ROOT]
    assert [page for page in pages if f"]({page})" not in PAGES[ROOT / "README.md"]] == []


def test_every_picture_is_used():
    pictures = [
        path.name for path in ROOT.glob("docs/pictures/*") if path.suffix in (".png", ".gif")
    ]
    manual = "".join(PAGES.values())
    assert pictures and [name for name in pictures if f"pictures/{name})" not in manual] == []
