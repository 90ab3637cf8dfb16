"""A given shape whose touching faces must match, which couples the dice: a CP-SAT model.

Each die has a Boolean for each way it can look, and each face one for each number. Two faces that
touch share theirs.
"""

from ortools.sat.python import cp_model

from solvers.core.control import Control
from solvers.dice.model import (
    EAST,
    NORTH,
    TOP,
    TURNS,
    DicePuzzle,
    Die,
    Found,
    Goal,
    Spot,
    beside,
    upwards,
)
from solvers.dice.turning import open_faces
from solvers.search import cpsat

_Face = dict[int, cp_model.IntVar]

_MOST_FOR_ONE_WORKER = 32


def best_matching(puzzle: DicePuzzle, control: Control) -> Found | None:
    """None if it is proven that the goal cannot be met; the best so far if stopped."""
    control.report("Matching the touching faces")
    model = cp_model.CpModel()
    spots = set(puzzle.spots)
    faces = _face_variables(model, puzzle, control)
    pinned = {die.at: die for die in puzzle.pinned}
    looks = {Die((0, 0, 0), *turn).pips(puzzle.numbers): turn for turn in reversed(TURNS)}
    chosen: dict[Die, cp_model.IntVar] = {}
    shown: list[tuple[cp_model.IntVar, int]] = []
    for spot in sorted(spots, key=upwards):
        control.check()
        pin = pinned.get(spot)
        options = looks if pin is None else {pin.pips(puzzle.numbers): pin.turn}
        ways = {look: model.new_bool_var("") for look in options}
        model.add_exactly_one(ways.values())
        for face in range(6):
            for number, shows in faces[spot, face].items():
                model.add_exactly_one([~shows, *(w for n, w in ways.items() if n[face] == number)])
        chosen |= {Die(spot, *options[look]): way for look, way in ways.items()}
        for face in open_faces(spot, spots, puzzle.table):
            shown += [(shows, number) for number, shows in faces[spot, face].items()]
    total = cp_model.LinearExpr.weighted_sum([way for way, _ in shown], [n for _, n in shown])
    if puzzle.goal is Goal.EXACTLY:
        assert puzzle.target is not None
        if puzzle.target > len(spots) * sum(puzzle.numbers):
            return None
        model.add(total == puzzle.target)
    elif puzzle.goal is Goal.MOST:
        model.maximize(total)
    else:
        model.minimize(total)
    watched = [way.index for way in (*chosen.values(), *(way for way, _ in shown))]
    found = cpsat.best(model, watched, control, **_tuning(len(spots)))
    if found is None:
        return None
    values = found.values
    dice = tuple(die for die, way in chosen.items() if values[way.index] and die.at not in pinned)
    return Found(dice, sum(number * values[way.index] for way, number in shown), found.proven)


def _tuning(size: int) -> dict[str, object]:
    """A large shape needs several kinds of search, though its layout may then vary."""
    if size <= _MOST_FOR_ONE_WORKER:
        return {"linearization_level": 2}
    return {"num_workers": 4, "num_full_subsolvers": 2, "subsolvers": ["core", "max_lp"]}


def _face_variables(
    model: cp_model.CpModel, puzzle: DicePuzzle, control: Control
) -> dict[tuple[Spot, int], _Face]:
    numbers = sorted(set(puzzle.numbers))
    pairs = set(zip(puzzle.numbers, reversed(puzzle.numbers), strict=True))
    # If a number decides the one opposite, one face decides its whole line of dice.
    opposite = dict(pairs) if len(pairs) == len(numbers) else None

    def fresh() -> _Face:
        return {number: model.new_bool_var("") for number in numbers}

    faces: dict[tuple[Spot, int], _Face] = {}
    for spot in sorted(puzzle.spots):
        control.check()
        for face in (TOP, NORTH, EAST):
            back = faces.get((beside(spot, face ^ 1), face)) or fresh()
            faces[spot, face ^ 1] = back
            faces[spot, face] = {n: back[opposite[n]] for n in numbers} if opposite else fresh()
    return faces
