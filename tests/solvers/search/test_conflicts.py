"""Narrowing an impossible puzzle down to the clues that conflict."""

from solvers.core.control import Control, Stopped
from solvers.search.conflicts import narrowed

CLUES = [("rules", index) for index in range(5)]
GUILTY = {CLUES[1], CLUES[3]}


def test_a_conflict_is_between_clues_that_are_all_needed():
    clash = narrowed(CLUES, lambda kept, _: not GUILTY.issubset(kept), Control())
    assert clash.facts("rules") == {"rules": [1, 3]}
    assert clash.among(["A", "B"]) == "there is a conflict between A and B"


def test_a_clue_that_was_not_cleared_in_time_is_not_blamed_for_certain():
    def solvable(kept, _):
        if CLUES[0] not in kept:
            raise Stopped
        return not GUILTY.issubset(kept)

    clash = narrowed(CLUES, solvable, Control())
    assert clash.facts("rules") == {"rules": [0, 1, 3], "fewer_may_do": True}
    assert "somewhere among" in clash.among(["A", "B", "C"])
