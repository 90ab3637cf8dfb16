"""What a dice puzzle asks, with what its reader must know of the dice."""

from solvers.core.words import listed
from solvers.dice.cards import FacesDiffer, Views
from solvers.dice.model import ORDINARY, DicePuzzle, Goal, Hand, Shape, dice_count
from solvers.dice.structure import structure_of

_HANDS = {
    Hand.RIGHT: "run anticlockwise round their corner",
    Hand.LEFT: "run clockwise round their corner",
}


def statement(puzzle: DicePuzzle) -> str:
    """The statement of a puzzle whose author wrote none."""
    if puzzle.shape is not Shape.GIVEN:
        base = "on a base of at most 2×2" if puzzle.shape is Shape.TOWER else "on any base"
        asked = (
            f"Stack {dice_count(puzzle.size)} {base} so that the fewest faces show and, "
            "among such stacks, the most pips."
        )
    elif puzzle.goal is Goal.NONE:
        return " ".join([*(f"{each}." for each in conventions(puzzle)), _teaser_task(puzzle)])
    elif puzzle.goal is Goal.EXACTLY:
        target = "X" if puzzle.target is None else f"{puzzle.target:,}"
        return f"Turn the dice so that exactly {target} pips show."
    else:
        asked = f"Turn the dice so that the {puzzle.goal.value} pips show."
    return " ".join([asked, *_about_target(puzzle)])


def aims(puzzle: DicePuzzle) -> tuple[str, ...]:
    if puzzle.shape is not Shape.GIVEN:
        best = "The fewest faces show and, among such stacks, the most pips"
    elif puzzle.goal in (Goal.MOST, Goal.FEWEST):
        best = f"The {puzzle.goal.value} possible pips show"
    else:
        return structure_of(puzzle).rules.implied_questions if puzzle.rules else ()
    return (best, *_about_target(puzzle))


def conventions(puzzle: DicePuzzle) -> tuple[str, ...]:
    found = [] if puzzle.dice or puzzle.values else [_like_dice(puzzle)]
    if _looks_ordinary(puzzle):
        found.append("Do not assume that opposite faces add up to 7")
    rules = structure_of(puzzle).rules.sentences if puzzle.rules else ()
    touched = "another die or the table" if puzzle.table else "another die"
    if any("hidden" in each.lower() or "visible" in each.lower() for each in rules):
        found.append(f"A face is hidden if it touches {touched}")
    elif puzzle.goal is not Goal.NONE:
        found.append(f"A face shows unless it touches {touched}")
    return tuple(found)


def _looks_ordinary(puzzle: DicePuzzle) -> bool:
    """Whether an unknown die would pass for one from a shop, with no rule that could make it so."""
    cards = (each for each in puzzle.rules if each.on and each.role != "question")
    plain = all(isinstance(each, Views | FacesDiffer) for each in cards)
    return plain and not puzzle.colours and tuple(sorted(puzzle.values or ())) == ORDINARY


def _about_target(puzzle: DicePuzzle) -> list[str]:
    verb = "stay within" if puzzle.goal is Goal.FEWEST else "reach"
    return [] if puzzle.target is None else [f"Do the pips {verb} {puzzle.target:,}?"]


def _teaser_task(puzzle: DicePuzzle) -> str:
    structure = structure_of(puzzle)
    if question := structure.rules.question:
        return question.own_words or question.sentence(structure)
    if puzzle.values:
        return "Fill in the blank faces so that they keep the rules."
    lay = "Lay" if puzzle.may_be_empty or any(die.at is None for die in puzzle.dice) else "Turn"
    aim = "show the given faces and keep the rules" if puzzle.shown else "keep the rules"
    return " ".join([f"{lay} the dice so that they {aim}.", *structure.rules.implied_questions])


def _like_dice(puzzle: DicePuzzle) -> str:
    numbers = puzzle.numbers
    pairs = listed(f"{numbers[side]} is opposite {numbers[5 - side]}" for side in range(3))
    opposite = "opposite faces add up to 7" if numbers == ORDINARY else pairs
    if puzzle.hand is Hand.EITHER:
        return f"The dice are all alike, and {opposite}"
    if puzzle.shape is not Shape.GIVEN:  # The best stack is the same for dice of either hand.
        return f"On each die {opposite}"
    return f"On each die {opposite}, and {listed(numbers[:3])} {_HANDS[puzzle.hand]}"
