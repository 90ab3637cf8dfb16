"""A search can always be stopped, and leaves nothing behind, whatever its native code does."""

import os
import signal
import subprocess
import sys
import threading

import pytest

import solvers
from solvers.core.control import Control, Stopped
from solvers.core.errors import SearchFailed
from solvers.dominoes.number_grids import sat
from solvers.dominoes.number_grids.convert import grid_of
from solvers.dominoes.number_grids.cover import cover_of
from solvers.rules.encoding.model import Model
from solvers.search import cpsat, deaths, process
from tests.processes import children, gone, linux
from tests.solvers.dominoes.samples import example


@pytest.fixture
def hired(monkeypatch, listing):
    """The processes that searches have used."""
    hire, processes = process._hire, []

    def watched():
        worker = hire()
        processes.append(worker.process)
        return worker

    monkeypatch.setattr(process, "_hire", watched)
    threads = threading.active_count()
    yield processes
    assert threading.active_count() == threads


def list_for_ever(take, control):
    model = Model(control)
    flags = [model.flag().index for _ in range(60)]
    return cpsat.search(model, flags, take, control, enumerate_all_solutions=True)


@linux
def test_a_search_that_is_deaf_to_stop_is_ended(hired):
    control = Control()

    def freeze(_):
        hired[-1].send_signal(signal.SIGSTOP)
        control.stop()
        return True

    with pytest.raises(Stopped):
        list_for_ever(freeze, control)
    assert hired[-1].returncode == -signal.SIGKILL
    assert solvers.solve(example("keyhole")).status == "solved"


def test_a_process_serves_again_unless_its_work_was_heavy(hired, monkeypatch):
    monkeypatch.setattr(process, "_GRACE_SECONDS", 60)
    monkeypatch.setattr(process, "_LIGHT_SECONDS", 60)
    for _ in range(2):
        assert not list_for_ever(lambda _: False, Control())
    assert hired[0] is hired[1] and hired[0].poll() is None
    monkeypatch.setattr(process, "_LIGHT_CHARACTERS", 10)
    list_for_ever(lambda _: False, Control())
    assert hired[2].poll() is not None


def test_a_process_that_is_killed_proves_nothing(hired):
    outcome = solvers.solve(example("magic-seven"), limit=10**4, found=lambda _: hired[-1].kill())
    assert (outcome.status, outcome.solutions) == ("error", ())
    assert "process ended unexpectedly" in outcome.message


@linux
def test_a_crash_is_not_blamed_on_memory(hired):
    def crash(_):
        hired[-1].send_signal(signal.SIGSEGV)

    outcome = solvers.solve(example("magic-seven"), limit=10**4, found=crash)
    assert outcome.message == "The solver's process ended unexpectedly: it crashed (SIGSEGV)."


def test_a_process_that_cannot_load_says_why_and_logs_its_output(tmp_path, monkeypatch, caplog):
    process.load(Control())
    process._dismiss()
    (tmp_path / "ortools.py").write_text('raise ImportError("No Łódź.dll")', encoding="utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(SearchFailed, match=r"it failed .* “ImportError: No Łódź.dll”.$"):
        list_for_ever(lambda _: True, Control())
    assert "Traceback" in caplog.text and "ortools.py" in caplog.text


def test_ortools_that_cannot_be_imported_here_proves_nothing(monkeypatch):
    monkeypatch.setattr(process, "_loaded", threading.Event())
    monkeypatch.setitem(sys.modules, "ortools.sat.python.cp_model", None)
    with pytest.raises(SearchFailed, match=r"OR-Tools could not be loaded: .*cp_model"):
        process.load(Control())


@pytest.mark.parametrize(
    ("status", "output", "words"),
    [
        (0xC0000135, "", "a library that it needs is missing (status 0xC0000135)"),
        (0xC0000005, "", "it crashed (status 0xC0000005)"),
        (0xC0000999, "", "it gave no reason (status 0xC0000999)"),
        (3, "\r\n", "it gave no reason (status 3)"),
        (1, "Traceback:\n  File\nMemoryError\n", "it ran out of memory (status 1)"),
        (-signal.SIGABRT, "  what():  std::bad_alloc\n", "it ran out of memory (SIGABRT)"),
        (
            -signal.SIGABRT,
            "Check failed: x\n*** Check failure stack trace: ***\n    @ 0x7f\n",
            "it crashed (SIGABRT), and said “Check failed: x”",
        ),
    ],
)
def test_the_cause_of_a_death_is_what_the_evidence_shows(status, output, words):
    assert deaths.cause(status, output) == words


def test_a_process_that_died_while_idle_is_replaced(hired):
    solvers.solve(example("keyhole"))
    hired[-1].kill()
    hired[-1].wait()
    assert solvers.solve(example("keyhole")).status == "solved"


def test_an_error_in_a_callback_reaches_the_caller(hired):
    with pytest.raises(ZeroDivisionError):
        list_for_ever(lambda _: 1 / 0, Control())
    cover = cover_of(grid_of(example("first-grid").puzzle), Control())
    with pytest.raises(ZeroDivisionError):
        sat.enumerate_layouts(cover, Control(), lambda *_: 1 / 0)


def test_a_model_that_is_refused_proves_nothing():
    model = Model(Control())
    model.proto.constraints.add().bool_or.literals.append(99)
    with pytest.raises(SearchFailed, match="refused the model"):
        cpsat.best(model, [], Control())


SCRIPT = """
import multiprocessing, sys
import solvers

def answer(_):
    return solvers.solve(solvers.read(sys.argv[1])[0]).answer

print(answer(0), flush=True)
if sys.platform == "linux":
    with multiprocessing.get_context("fork").Pool(2) as pool:
        print(*set(pool.map(answer, range(6))), answer(0))
"""


def test_a_script_needs_no_main_guard_and_may_use_its_own_pool(tmp_path):
    (tmp_path / "script.py").write_text(SCRIPT)
    command = [sys.executable, tmp_path / "script.py", solvers.dumps(example("rising-primes"))]
    result = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert (result.stderr, result.returncode) == ("", 0)
    assert result.stdout.split() == ["3331"] * (3 if sys.platform == "linux" else 1)


@linux
def test_no_search_outlives_its_program():
    script = (
        "import solvers, sys; solvers.solve(solvers.read(sys.argv[1])[0], limit=10**4,"
        "found=lambda _: print(flush=True))"
    )
    command = [sys.executable, "-c", script, solvers.dumps(example("magic-seven"))]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as program:
        program.stdout.readline()
        (searcher,) = children(program.pid)
        os.kill(program.pid, signal.SIGKILL)
    assert gone([searcher])
