from pathlib import Path

from solvers import solving
from solvers.formats.reading import read_file

FOLDER = Path(__file__).parents[3] / "resources" / "examples" / "strips"


def test_each_example_has_its_answer():
    outcomes = {
        path.stem[3:]: solving.solve(read_file(path)[0]) for path in FOLDER.glob("*.puzzle")
    }
    assert {name: (each.status, each.answer) for name, each in outcomes.items()} == {
        "forty-seven": ("solved", 47),
        "one-digit": ("solved", 5),
        "a-famous-year": ("solved", 1984),
        "make-2026": ("solved", 2026),
        "smallest": ("solved", 359),
        "two-hearts": ("solved", None),
        "no-number": ("impossible", -1),
        "eight-digits": ("solved", 99796451),
    }
