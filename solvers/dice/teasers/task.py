"""What a teaser with no goal asks, with what a reader must know of its dice."""

from solvers.core.words import listed
from solvers.dice.model import ORDINARY, DicePuzzle, Hand
from solvers.dice.structure import structure_of

_HANDS = {
    Hand.RIGHT: "run anticlockwise round their corner",
    Hand.LEFT: "run clockwise round their corner",
}


def teaser_task(puzzle: DicePuzzle) -> str:
    structure = structure_of(puzzle)
    rules, question = structure.rules, structure.rules.question
    sentences = [] if puzzle.dice else [_like_dice(puzzle)]
    if any("hidden" in each.lower() or "visible" in each.lower() for each in rules.sentences):
        touched = "another die or the table" if puzzle.table else "another die"
        sentences.append(f"A face is hidden if it touches {touched}.")
    if question is not None:
        return " ".join([*sentences, question.own_words or question.sentence(structure)])
    lay = "Lay" if any(die.at is None for die in puzzle.dice) else "Turn"
    aims = "show the given faces and keep the rules" if puzzle.shown else "keep the rules"
    return " ".join([*sentences, f"{lay} the dice so that they {aims}."])


def _like_dice(puzzle: DicePuzzle) -> str:
    numbers = puzzle.numbers
    pairs = listed(f"{numbers[side]} is opposite {numbers[5 - side]}" for side in range(3))
    opposite = "opposite faces add up to 7" if numbers == ORDINARY else pairs
    if puzzle.hand is Hand.EITHER:
        return f"The dice are all alike, and {opposite}."
    return f"On each die {opposite}, and {listed(numbers[:3])} {_HANDS[puzzle.hand]}."
