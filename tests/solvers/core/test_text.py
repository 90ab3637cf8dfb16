import pytest

import solvers

SAMPLES = ["XXX.X\nXXX.X\nX.X.X\n", "0 0 1\n0 1 1\n", "N = 7\n"]


@pytest.mark.parametrize("sign", ["#", "# ", "### ", "// ", "% ", "; ", "-- "])
@pytest.mark.parametrize("sample", SAMPLES)
def test_every_family_knows_the_same_comments(sample, sign):
    (document,) = solvers.read(f"{sign}My puzzle\n{sample}{sign}the end\n")
    assert (document.title, document.puzzle) == ("My puzzle", solvers.read(sample)[0].puzzle)
