import math

import pytest

from solvers.search import engine, hunt
from solvers.search.cover_options import NoSweep
from solvers.search.lister import Lister
from solvers.search.sweep import catalogues, census, paths, race, run

WAYS = ["sweeping", "listing", "both", "renaming", "leaders", "as if large"]


def count_by(way, monkeypatch):
    """A small puzzle would otherwise always be swept, and its few layouts then looked at.

    sweeping      classes by Burnside's lemma
    listing       CP-SAT alone
    both          CP-SAT first, and the sweep takes over from it
    renaming      one naming of the interchangeable pips is counted
    leaders       classes by looking at every layout, as where Burnside's sweeps are too large
    as if large   states in several words and batches, traps, long integers and a race of orders
    """
    # A family's own listing would settle most small puzzles before any of these began.
    monkeypatch.setattr(hunt, "Lister", lambda findings, _: Lister(findings, None))
    if way == "listing":
        monkeypatch.setattr(census.Census, "advance", lambda *_: None)
        return
    monkeypatch.setattr(census, "FEW", 0)
    monkeypatch.setattr(census, "FEWEST_NAMES", 2 if way == "renaming" else 99)
    effort = 0 if way == "both" else math.inf
    monkeypatch.setattr(engine, "_EFFORT_TO_SOLVE", effort)
    monkeypatch.setattr(engine, "_EFFORT_TO_COUNT", effort)
    monkeypatch.setattr(hunt, "_EFFORT_WITH_NO_RULES", effort)
    if way == "both":
        monkeypatch.setattr(hunt, "MANY", 3)
        monkeypatch.setattr(hunt, "_EFFORT_PER_LAYOUT", math.inf)
    if way == "leaders":
        monkeypatch.setattr(census.Census, "_by_burnside", too_large)
        monkeypatch.setattr(catalogues, "_STEPS_AT_ONCE", 200)
    if way == "as if large":
        monkeypatch.setattr(run, "_WORD", 6)
        monkeypatch.setattr(run, "_BATCH", 500)
        monkeypatch.setattr(run, "_WORTH_TRAPS", 0)
        monkeypatch.setattr(paths, "_SAFE", 4)
        monkeypatch.setattr(race, "_HEAD_START", 0)


def too_large(*_):
    raise NoSweep


@pytest.fixture
def listing(monkeypatch):
    count_by("listing", monkeypatch)


@pytest.fixture(params=["sweeping", "listing"])
def either_way(request, monkeypatch):
    count_by(request.param, monkeypatch)


@pytest.fixture(params=WAYS)
def every_way(request, monkeypatch):
    count_by(request.param, monkeypatch)
    return request.param
