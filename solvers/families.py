"""The list of puzzle families."""

from importlib import import_module

from solvers.core.errors import PuzzleError
from solvers.core.words import listed, quoted
from solvers.family import AnyFamily

KINDS = ("strips", "dominoes", "dice", "jigsaws")


def family_of(kind: str) -> AnyFamily:
    if kind not in KINDS:
        raise PuzzleError(
            f"{quoted(kind)} is not a kind of puzzle: expected {listed(KINDS, 'or')}."
        )
    family: AnyFamily = import_module(f"solvers.{kind}.family").FAMILY
    return family


def families() -> list[AnyFamily]:
    return [family_of(kind) for kind in KINDS]
