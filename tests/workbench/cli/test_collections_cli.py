"""Collections on the command line: `generate -o`, and `solve` with a damaged member."""

import json

import pytest

from solvers.core.control import Stopped
from solvers.dominoes.setter import making
from solvers.formats import reading
from workbench.cli import main

GRIDS = ["generate", "dominoes", "--set", "3", "--grade", "easy", "--seed", "1", "-n", "3"]


def test_generate_writes_the_puzzles_that_it_would_print(tmp_path, capsys):
    path = tmp_path / "set.puzzle"
    assert main(GRIDS) == 0
    printed = reading.read(capsys.readouterr().out)
    assert main([*GRIDS, "-o", str(path)]) == 0 and capsys.readouterr().out == ""
    saved = reading.read_content(path.read_bytes())
    assert (saved.title, saved.members[2].title) == ("Easy grids", "Easy grid")
    assert [each.puzzle for each in saved.members] == [each.puzzle for each in printed]


def test_a_file_is_replaced_only_when_that_is_asked_for(tmp_path, capsys):
    path = tmp_path / "mine.puzzle"
    path.write_text("my work")
    strips = ["generate", "strips", "--number", "47", "--seed", "1", "-o", str(path)]
    assert main(strips) == 2 and "--overwrite" in capsys.readouterr().err
    assert path.read_text() == "my work"
    assert main([*strips, "--overwrite"]) == 0
    assert [each.kind for each in reading.read_content(path.read_bytes()).members] == ["strips"]


@pytest.mark.parametrize(
    ("name", "more", "words"),
    [
        ("set.pdf", [], "must end in .puzzle"),
        ("gone/set.puzzle", [], "does not exist"),
        ("set.puzzle", ["-n", "10001"], "at most 10,000"),
    ],
)
def test_a_bad_request_is_refused_before_the_work(tmp_path, capsys, monkeypatch, name, more, words):
    monkeypatch.delattr(making, "generate")
    assert main([*GRIDS, *more, "-o", str(tmp_path / name)]) == 2
    assert words in capsys.readouterr().err and not list(tmp_path.glob("*.*"))


def test_what_was_made_before_a_stop_is_written(tmp_path, capsys, monkeypatch):
    def one_and_stop(*arguments, generate=making.generate):
        yield next(generate(*arguments))
        raise Stopped

    monkeypatch.setattr(making, "generate", one_and_stop)
    assert main([*GRIDS, "-o", str(tmp_path / "set.puzzle")]) == 3
    assert "Wrote 1 puzzle" in capsys.readouterr().err
    assert len(reading.read_file(tmp_path / "set.puzzle")) == 1


def test_solve_reports_a_damaged_member_and_goes_on(tmp_path, capsys):
    dice = {"kind": "dice", "puzzle": {"shape": "tower", "count": 7}}
    opening = {"format": "puzzle-workbench", "version": 3, "kind": "collection"}
    path = tmp_path / "set.puzzle"
    path.write_text(json.dumps(opening | {"puzzles": [{"title": "Odd"}, dice]}))
    assert main(["solve", "--json", str(path)]) == 2
    first, second = map(json.loads, capsys.readouterr().out.splitlines())
    assert (first["source"], first["status"], first["title"]) == (f"{path}#1", "error", "Odd")
    assert (second["source"], second["answer"]) == (f"{path}#2", 99)
