import math

import pytest

from solvers.search import engine, hunt
from solvers.search.sweep import census


def count_by(way, monkeypatch):
    """A small puzzle would otherwise always be swept, and its few layouts then looked at."""
    if way == "listing":
        monkeypatch.setattr(census.Census, "advance", lambda *_: None)
        return
    monkeypatch.setattr(census, "FEW", 0)
    monkeypatch.setattr(census, "FEWEST_NAMES", 2 if way == "renaming" else 99)
    first = 0 if way == "both" else math.inf
    monkeypatch.setattr(engine, "_EFFORT_TO_SOLVE", first)
    monkeypatch.setattr(engine, "_EFFORT_TO_COUNT", first)
    if way == "both":
        monkeypatch.setattr(hunt, "MANY", 3)
        monkeypatch.setattr(hunt, "_EFFORT_PER_LAYOUT", math.inf)


@pytest.fixture
def listing(monkeypatch):
    count_by("listing", monkeypatch)


@pytest.fixture(params=["sweeping", "listing"])
def either_way(request, monkeypatch):
    count_by(request.param, monkeypatch)
