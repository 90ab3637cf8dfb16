import errno
import io
import json
import os
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests import processes
from workbench import __version__, examples
from workbench.cli import main
from workbench.cli.status import Status, worst
from workbench.platform import display_check

PROGRAM = [sys.executable, "-m", "workbench"]
READING = Path(__file__).parents[2] / "fixtures" / "reading"
STRIPS = "XXX.X\nXXX.X\nX.X.X\n"
posix = pytest.mark.skipif(os.name != "posix", reason="uses POSIX signals and pipes")
linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a display")


@pytest.fixture
def solve(capsys, monkeypatch):
    def run(*arguments, given="", status=0):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(given.encode())))
        assert main(["solve", "--json", *map(str, arguments)]) == status
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return run


def test_examples_are_listed_name_first(capsys):
    assert main(["examples"]) == 0
    assert [line.split()[0] for line in capsys.readouterr().out.splitlines()] == examples.names()


def test_redirected_output_is_utf_8_whatever_the_code_page(tmp_path):
    (tmp_path / "Łódź.txt").write_text(STRIPS)
    command = [*PROGRAM, "solve", "Łódź.txt", "Żary.txt"]
    windows = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = subprocess.run(command, capture_output=True, cwd=tmp_path, env=windows, timeout=60)
    assert done.stdout.startswith("Łódź.txt: 5 ".encode())
    assert "Żary.txt".encode() in done.stdout + done.stderr


def test_version(capsys):
    with pytest.raises(SystemExit):
        main(["--version"])
    assert capsys.readouterr().out == f"puzzle-workbench {__version__}\n"


def test_strips_placements_show_the_answer(solve):
    (result,) = solve("-", given=STRIPS)
    assert (result["kind"], result["status"], result["answer"]) == ("strips", "solved", 5)
    squares = {
        tuple(cell): square
        for placement in result["solutions"][0]
        for cell, square in zip(placement["cells"], STRIPS.split()[placement["piece"]], strict=True)
    }
    assert "".join(squares[cell] for cell in sorted(squares)) == "XXXX..XXX..XXXX"


def test_the_question_is_answered_whatever_the_limit(solve):
    (result,) = solve("--example", "square-rigger", "--count")
    assert result["answer"] == "6-0 5-0 3-3 2-0"
    assert (result["count"], result["count_exact"]) == (2, True)
    assert [len(solution) for solution in result["solutions"]] == [28]


def test_check_compares_tallies_and_exits_with_4(solve, capsys):
    cases = "N,expected\n1,20\n7,100\n8,\n"
    results = solve("-", "--check", given=cases, status=4)
    assert [(each["expected"], each["matches"]) for each in results] == [
        (20, True),
        (100, False),
        (None, None),
    ]
    assert (results[1]["title"], results[1]["read_as"]) == ("7 dice", "a tower of 7 dice")
    assert "matches" not in solve("-", given=cases)[0]
    assert main(["solve", "--check", str(READING / "strips-expected.txt")]) == 4
    printed = capsys.readouterr().out
    assert (
        "3 strips, case 3: read as a list of 3 strips.\nExpected 1: MISMATCH, it is 7." in printed
    )
    assert printed.endswith("2 of 3 as expected, 1 mismatch.\n")


def test_a_flag_settles_a_doubtful_text(solve):
    (result,) = solve(READING / "one-line.txt", status=2)
    assert "--columns 5" in result["message"] and result["read_as"] is None
    (result,) = solve(READING / "one-line.txt", "--columns", 5, "--count")
    assert (result["read_as"], result["count"]) == ("a 4x5 grid of the double-three set", 1)
    assert [each["answer"] for each in solve("-", "--as", "dice", given="1\n7\n2")] == [20, 99, 36]


def test_dice_flags(solve):
    (result,) = solve("--dice", 10**18, "--at-least", 100, "--count")
    assert result["answer"] == 11 * (10**18 - 4) + 60
    assert (result["reaches"], result["proven"], result["solutions"]) == (True, True, [])
    assert result["count"] is result["count_exact"] is None


def test_impossible_is_an_answer(solve):
    (result,) = solve("-", given="XXX..\nXXXX.\nX..X.\n")
    assert (result["status"], result["answer"], result["solutions"]) == ("impossible", -1, [])


def test_a_time_limit_gives_status_3(solve):
    (result,) = solve("--example", "magic-seven", "--count", "--timeout", 0.01, status=3)
    assert (result["status"], result["count_exact"]) in (("stopped", False), ("stopped", None))


def test_explain_gives_a_grade_and_steps(solve):
    (result,) = solve("--example", "first-grid", "--explain")
    assert result["grade"] == "easy" and len(result["steps"]) >= 15


@pytest.mark.parametrize("jobs", [1, 2])
def test_one_bad_file_does_not_stop_a_batch(solve, tmp_path, jobs):
    contents = [STRIPS, "XXXX\nXXX.X\nX.X.X", "N = 7", "Dear diary", "1 2 3\n4 5\n"]
    paths = [tmp_path / f"{index}.txt" for index in range(len(contents) + 1)]
    for path, content in zip(paths, contents, strict=False):
        path.write_text(content)
    results = solve(*paths, "--jobs", jobs, status=2)
    assert [result["source"] for result in results] == [str(path) for path in paths]
    assert [result["answer"] for result in results] == [5, None, 99, None, None, None]
    assert all(each["status"] == "error" for each in results if each["answer"] is None)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["solve"], "No puzzle was given"),
        (["solve", "--dice", "0"], "dice"),
        (["solve", "--example", "forty-sevn"], "did you mean forty-seven"),
        (["--example", "nothing"], "no example"),
        (["export", "--dice", "3", "-o", "figure.bmp"], "must end in"),
    ],
)
def test_bad_usage_gets_a_sentence(capsys, arguments, cause):
    assert main(arguments) == 2
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(
    "request_",
    [
        "strips --number 1984",
        "dominoes --set 4 --grade medium -n 2",
        "regions --dominoes 5 --grade medium -n 2",
    ],
)
def test_solve_reads_what_generate_prints(solve, capsys, request_):
    printed = []
    for _ in range(2):
        assert main(["generate", *request_.split(), "--seed", "5"]) == 0
        printed.append(capsys.readouterr().out)
    assert printed[0] == printed[1]
    results = solve("-", "--explain", given=printed[0])
    assert [each["answer"] or each["grade"] for each in results] in ([1984], ["medium"] * 2)


def test_solving_strips_loads_neither_qt_nor_or_tools():
    script = (
        "import sys; from workbench.cli import main; main(['solve', '--example', 'forty-seven']);"
        "sys.exit(bool({'PySide6', 'ortools'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).returncode == 0


@posix
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_ends_a_batch_cleanly(jobs):
    slow = ["--example", "forty-seven", *["--example", "magic-seven"] * 4]
    command = [*PROGRAM, "solve", "--json", "--count", "--jobs", jobs, *slow]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}

    def listen():  # a shell starts background jobs deaf to Ctrl-C
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with subprocess.Popen(command, **pipes, start_new_session=True, preexec_fn=listen) as program:
        program.stdout.readline()
        os.killpg(program.pid, signal.SIGINT)
        assert program.communicate(timeout=30)[1] == b"Interrupted.\n"
    assert program.returncode == 130


@posix
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_a_closed_pipe_ends_a_batch_in_silence(jobs):
    reading, writing = os.pipe()
    os.close(reading)
    command = [*PROGRAM, "solve", "--jobs", jobs, *["--example", "forty-seven"] * 3]
    result = subprocess.run(command, stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (result.returncode, result.stderr) == (141, b"")


def test_a_closed_pipe_as_windows_reports_it(tmp_path, monkeypatch, capsys):
    class Closed(io.TextIOWrapper):
        def write(self, text):
            raise OSError(errno.EINVAL, "Invalid argument")

    with Closed((tmp_path / "out").open("wb")) as closed, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", closed)
        assert main(["solve", "--example", "forty-seven"]) == 141
    assert capsys.readouterr().err == ""


@contextmanager
def busy_batch(*later):
    """Two workers, each deep in a long count, and the processes below each of them."""
    names = ["forty-seven", "magic-seven", "magic-seven", *later]
    command = [*PROGRAM, "solve", "--json", "--count", "--jobs", "2"]
    command += [word for name in names for word in ("--example", name)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as program:
        try:
            workers = []
            while len(workers) < 2:
                assert program.poll() is None
                workers = list(filter(processes.children, processes.children(program.pid)))
            yield program, workers
        finally:
            program.kill()


@processes.linux
def test_a_killed_worker_costs_only_its_own_puzzle():
    with busy_batch("seven-dice") as (program, workers):
        for worker in workers:
            os.kill(worker, signal.SIGKILL)
        results = [json.loads(line) for line in program.communicate(timeout=60)[0].splitlines()]
    assert [each["answer"] for each in results] == [47, None, None, 99]
    assert all("ended unexpectedly: it was killed" in each["message"] for each in results[1:3])
    assert program.returncode == 1


@processes.linux
def test_no_worker_outlives_a_terminated_batch():
    with busy_batch() as (program, _):
        family = processes.descendants(program.pid)
        program.terminate()
        assert processes.gone(family)


@linux
def test_without_a_display_the_program_says_what_to_do(monkeypatch, capsys):
    for name in ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    assert main([]) == 2
    assert "no display" in capsys.readouterr().err
    monkeypatch.setenv("DISPLAY", ":1")
    monkeypatch.setattr(display_check, "loads", lambda library: "cursor" not in library)
    assert main([]) == 2
    assert "sudo apt install libxcb-cursor0\n" in capsys.readouterr().err


def test_a_mismatch_outweighs_a_time_limit_but_not_bad_input():
    assert worst([Status.STOPPED, Status.ANSWERED, Status.MISMATCH]) == 4
    assert worst([Status.MISMATCH, Status.BAD_INPUT]) == 2
