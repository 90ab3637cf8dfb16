"""Says which way to turn a die."""

from itertools import groupby

from solvers.core.words import listed
from solvers.dice.colours import named
from solvers.dice.model import (
    EAST,
    FACE_NAMES,
    NORTH,
    SOUTH,
    TOP,
    WEST,
    DicePuzzle,
    Die,
    Lie,
    Turn,
    place_name,
)
from solvers.dice.tipping import spun, tipped


def turning_words(puzzle: DicePuzzle, wrong: Die, right: Die) -> str:
    look, where = puzzle.look(right), place_name(wrong.at)
    result = f"{named(puzzle, look[TOP])} is on top and {named(puzzle, look[SOUTH])} faces south"
    ways: dict[Turn, tuple[str, ...]] = {wrong.turn: ()}
    for turn in (waiting := [wrong.turn]):
        if puzzle.look(Lie(turn, wrong.which).at(wrong.at)) == look:
            return f"Turn the die at {where}: {_joined(ways[turn])}, so that {result}."
        steps = {f"tip it {FACE_NAMES[to]}": tipped(turn, to) for to in (NORTH, EAST, SOUTH, WEST)}
        steps |= {"spin it clockwise": spun(turn), "spin it anticlockwise": spun(turn, False)}
        for words, after in steps.items():
            if after not in ways:
                ways[after] = (*ways[turn], words)
                waiting.append(after)
    other = f"die {right.which + 1}" if puzzle.dice else "a die of the other hand"
    return f"Put {other} at {where}, so that {result}."


def _joined(steps: tuple[str, ...]) -> str:
    runs = [(words, len(list(same))) for words, same in groupby(steps)]
    return listed([f"{words} twice" if times > 1 else words for words, times in runs], "and then")
