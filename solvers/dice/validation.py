"""What a dice document must be like to be opened, and a dice puzzle to be solved."""

import re
from collections import Counter

from solvers.core.errors import PuzzleError
from solvers.core.words import counted, quoted
from solvers.dice.checker import floating, overlaps
from solvers.dice.model import (
    MAX_DICE,
    MAX_NUMBER,
    MAX_TARGET,
    MAX_TOWER,
    MAX_UNKNOWN,
    ORDINARY,
    REACH,
    TURNS,
    Dice,
    DiceDocument,
    DicePuzzle,
    Goal,
    Hand,
    Shape,
    Spot,
    Written,
    dice_count,
    dice_in,
    face_name,
    place_name,
    spot_of,
    written_in,
)
from solvers.dice.pip_count import band_edges, bands_of
from solvers.dice.structure import structure_of
from solvers.rules.edits import validate_count
from solvers.rules.groups import validate_region_names

MAX_OPTIONS = 100_000  # ways to lay one die
MAX_MARKED = 60_000

# A column laid by hand and then finished as a tower is drawn with four times its dice.
_MAX_DRAWN = 5 * MAX_DICE


def validate(document: DiceDocument) -> None:
    puzzle = document.puzzle
    if puzzle.target is not None and not 0 <= puzzle.target <= MAX_TARGET:
        raise PuzzleError("The target X must be a whole number from 0 to 10^20.")
    dice = puzzle.pinned + dice_in(document.arrangement)
    if puzzle.shape is Shape.GIVEN:
        _validate_given(puzzle, dice)
    else:
        _validate_stack(puzzle)
    _validate_unknown(puzzle, dice, written_in(document.arrangement))
    _validate_dice(dice, puzzle.shape is Shape.TOWER)
    kit = len(puzzle.kit)
    for die in (die for die in dice if not 0 <= die.which < kit):
        raise PuzzleError(
            f"The die at {place_name(die.at)} has a wrong “which”: it counts the puzzle's "
            f"{counted(kit, 'kind')} of die from 0."
        )


def fault(puzzle: DicePuzzle) -> str | None:
    if puzzle.shape is Shape.FREE and puzzle.size > MAX_DICE:
        return (
            f"A free heap may have at most {MAX_DICE:,} dice, and this one has {puzzle.size:,}. "
            "A tower may have up to 10^18."
        )
    if not puzzle.size:
        return "The shape has no dice yet: build one, or start from a row, a column or a box."
    if adrift := floating(puzzle):
        remedy = "join it to the others" if puzzle.glued else "put a die under it or glue the shape"
        return f"The die at {place_name(adrift[0])} is floating: {remedy}."
    if puzzle.goal is Goal.EXACTLY and puzzle.target is None:
        return "The goal is to show exactly X pips, but X is not given."
    return _teaser_fault(puzzle) if puzzle.shape is Shape.GIVEN else None


def _teaser_fault(puzzle: DicePuzzle) -> str | None:
    structure, own = structure_of(puzzle), len(puzzle.dice)
    if 0 < own < puzzle.size and not puzzle.may_be_empty:
        places = f"{puzzle.size:,} places"
        return f"There are too few dice: the shape has {places}, and the set {dice_count(own)}."
    for number, die in enumerate(puzzle.dice, 1):
        if die.at is not None and die.at not in structure.spots:
            return f"Die {number} is fixed at {place_name(die.at)}, which is outside the shape."
    for given in puzzle.shown:
        if given.at not in structure.spots:
            return f"A face is given at {place_name(given.at)}, where there is no die."
        if given.value not in structure.values:
            lacks = "The possible numbers lack" if puzzle.values else "No die has"
            advice = " Add it under “The dice”." if puzzle.values else ""
            return f"{lacks} the {given.value} that is given on {face_name(given.site)}.{advice}"
    if fault := next(filter(None, map(structure.region_fault, structure.regions)), None):
        return fault
    if structure.rules.objective and puzzle.goal in (Goal.MOST, Goal.FEWEST):
        return (
            f"The goal is the {puzzle.goal} pips, and a rule sets an objective too: choose no "
            "goal, or switch that rule off."
        )
    if structure.rules.fault:
        return structure.rules.fault
    if structure.kit.options > MAX_OPTIONS:
        return (
            f"There are more than {MAX_OPTIONS:,} ways to lay one die here, too many for the "
            "solver: fix the places of more dice, or use fewer."
        )
    return None


def _validate_stack(puzzle: DicePuzzle) -> None:
    if puzzle.count is None or not 1 <= puzzle.count <= MAX_TOWER:
        raise PuzzleError("The number of dice N must be a whole number from 1 to 10^18.")
    plain = DicePuzzle(shape=puzzle.shape, count=puzzle.count, target=puzzle.target)
    for name in puzzle.__struct_fields__:
        if getattr(puzzle, name) != getattr(plain, name):
            raise PuzzleError(f"“{name}” belongs to a given shape, not to a tower or a free heap.")


def _validate_given(puzzle: DicePuzzle, dice: Dice) -> None:
    if puzzle.count is not None:
        raise PuzzleError("A given shape has no “count”: it has one die for each of its spots.")
    if len(puzzle.spots) > MAX_DICE:
        raise PuzzleError(
            f"A shape may have at most {MAX_DICE:,} dice, and this one has {len(puzzle.spots):,}."
        )
    if not all(0 <= number <= MAX_NUMBER for number in puzzle.numbers):
        raise PuzzleError(f"The numbers on a die must be whole numbers from 0 to {MAX_NUMBER}.")
    if puzzle.may_be_empty and (puzzle.values or puzzle.ignore_unread):
        other = "values" if puzzle.values else "ignore_unread"
        raise PuzzleError(f"Places cannot stay empty in a puzzle that has “{other}”.")
    if not (puzzle.table or puzzle.glued):
        raise PuzzleError("The table can be taken away only from a glued shape.")
    _validate_own_dice(puzzle)
    _validate_faces(puzzle)
    validate_count(len(puzzle.rules))
    spots: set[Spot] = set()
    for spot in puzzle.spots:
        _validate_spot(spot, MAX_DICE)
        if spot in spots:
            raise PuzzleError(f"Two dice overlap at {place_name(spot)}.")
        spots.add(spot)
    for die in dice:
        _validate_spot(die.at, MAX_DICE)
        if die.at not in spots:
            raise PuzzleError(f"The die at {place_name(die.at)} is outside the shape.")


def _validate_own_dice(puzzle: DicePuzzle) -> None:
    if len(puzzle.dice) > MAX_DICE:
        raise PuzzleError(
            f"A set may have at most {MAX_DICE:,} dice, and this one has {len(puzzle.dice):,}."
        )
    places: dict[Spot, int] = {}
    for number, die in enumerate(puzzle.dice, 1):
        if not all(0 <= each <= MAX_NUMBER for each in die.numbers):
            raise PuzzleError(f"The numbers on die {number} must be from 0 to {MAX_NUMBER}.")
        if die.at is not None and places.setdefault(die.at, number) != number:
            raise PuzzleError(
                f"Dice {places[die.at]} and {number} are both fixed at {place_name(die.at)}."
            )
    for value, colour in (puzzle.colours or {}).items():
        if not re.fullmatch("[1-9]?[0-9]", value) or not re.fullmatch("#[0-9a-fA-F]{6}", colour):
            raise PuzzleError(
                f"A colour is a number from 0 to {MAX_NUMBER} and a code such as #d23c3c, "
                f"unlike {quoted(value)} and {quoted(colour)}."
            )


def _validate_unknown(puzzle: DicePuzzle, dice: Dice, written: tuple[Written, ...]) -> None:
    if not puzzle.values:
        if written:
            raise PuzzleError("Numbers are written on faces only in a puzzle that has “values”.")
        return
    if puzzle.dice or puzzle.numbers != ORDINARY or puzzle.hand is not Hand.RIGHT:
        raise PuzzleError("“values” stands in place of “numbers”, “hand” and “dice”.")
    if dice:
        raise PuzzleError("Where the numbers are not known, no whole die is laid or pinned.")
    if puzzle.ignore_unread:
        raise PuzzleError("Where the numbers are not known, unread faces cannot be ignored.")
    if len(puzzle.spots) > MAX_UNKNOWN:
        raise PuzzleError(
            f"At most {MAX_UNKNOWN} dice can have numbers that are not known, and this shape has "
            f"{len(puzzle.spots):,}."
        )
    if not all(0 <= each <= MAX_NUMBER for each in (*puzzle.values, *(w.value for w in written))):
        raise PuzzleError(f"The numbers on a die must be whole numbers from 0 to {MAX_NUMBER}.")
    for value, times in Counter(puzzle.values).items():
        if times > 1:
            raise PuzzleError(f"The possible numbers have {value} twice.")
    for site, times in Counter(each.site for each in written).items():
        if spot_of(site) not in puzzle.spots or times > 1:
            trouble = "more than one number" if times > 1 else "a number but no die"
            raise PuzzleError(f"There is {trouble} on {face_name(site)}.")


def _validate_faces(puzzle: DicePuzzle) -> None:
    """Checks given faces and regions. Faces of missing dice pass here, and `fault` names them."""
    validate_region_names([region.name for region in puzzle.regions])
    if len(puzzle.shown) + sum(len(each.faces) for each in puzzle.regions) > MAX_MARKED:
        raise PuzzleError(f"Given faces and regions can have at most {MAX_MARKED:,} faces in all.")
    lists = {"The given faces have": [given.site for given in puzzle.shown]}
    lists |= {f"Region {quoted(each.name)} has": list(each.sites) for each in puzzle.regions}
    for subject, sites in lists.items():
        for site, times in Counter(sites).items():
            _validate_spot(spot_of(site), MAX_DICE + 1)
            if times > 1:
                raise PuzzleError(f"{subject} {face_name(site)} twice.")
    for given in (given for given in puzzle.shown if not 0 <= given.value <= MAX_NUMBER):
        raise PuzzleError(
            f"The number given on {face_name(given.site)} must be from 0 to {MAX_NUMBER}."
        )


def _validate_spot(spot: Spot, height: int) -> None:
    if max(abs(spot[0]), abs(spot[1])) > REACH:
        raise PuzzleError(f"A die is off the table, which reaches {REACH:,} places each way.")
    if spot[2] < 0:
        raise PuzzleError(f"A die is below the table at column {spot[0] + 1}, row {spot[1] + 1}.")
    if spot[2] >= height:
        raise PuzzleError(f"A die is above layer {height:,}, which is the highest.")


def _validate_dice(dice: Dice, tower: bool) -> None:
    too_many = PuzzleError(f"At most {MAX_DICE:,} separate dice can be on the table.")
    if len(dice) > (_MAX_DRAWN if tower else MAX_DICE):
        raise too_many
    for die in dice:
        _validate_spot(die.at, MAX_TOWER if tower else MAX_DICE)
        if die.turn not in TURNS:
            raise PuzzleError(
                f"The die at {place_name(die.at)} cannot lie that way: “top” and “south” must be "
                "neighbouring sides, from 1 to 6."
            )
        if not 1 <= die.repeat <= (MAX_TOWER if tower else 1):
            raise PuzzleError(
                f"The die at {place_name(die.at)} has a wrong “repeat”: only a tower's dice are "
                "repeated, from 1 to 10^18 times."
            )
    if shared := overlaps(dice):
        raise PuzzleError(f"Two dice overlap at {place_name(shared[0])}.")
    edges = band_edges(dice)
    if sum(len(bands_of(die, edges)) for die in dice) > _MAX_DRAWN:
        raise too_many
