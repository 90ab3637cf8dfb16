"""A given shape: the spots are fixed, and the search only turns the dice, each by itself."""

from solvers.core.control import Control
from solvers.dice.model import Dice, DicePuzzle, Die, Found, Goal, Spot, Turn, upwards
from solvers.dice.stacking.turning import choices, open_faces, worth


def best_turns(puzzle: DicePuzzle, control: Control) -> Found | None:
    """The loose dice that meet the goal; None if it is proven that none do."""
    fixed, options = _options(puzzle)
    if puzzle.goal is Goal.EXACTLY:
        assert puzzle.target is not None
        shares = _shares(list(options.values()), puzzle.target - fixed, control)
        if shares is None:
            return None
    else:
        shares = [(max if puzzle.goal is Goal.MOST else min)(each) for each in options.values()]
    dice: Dice = tuple(
        Die(spot, *options[spot][share], which=_hand(puzzle))
        for spot, share in zip(options, shares, strict=True)
    )
    return Found(dice, fixed + sum(shares))


def pip_range(puzzle: DicePuzzle) -> tuple[int, int]:
    """The fewest and the most pips when touching faces need not match."""
    fixed, options = _options(puzzle)
    return fixed + sum(map(min, options.values())), fixed + sum(map(max, options.values()))


def _options(puzzle: DicePuzzle) -> tuple[int, dict[Spot, dict[int, Turn]]]:
    """The pips of the pinned dice, and what each other die can show."""
    spots = set(puzzle.spots)
    faces = {spot: open_faces(spot, spots, puzzle.table) for spot in sorted(spots, key=upwards)}
    numbers = puzzle.numbers_of(_hand(puzzle))
    fixed = sum(worth(die.turn, faces.pop(die.at), numbers) for die in puzzle.pinned)
    return fixed, {spot: choices(each, numbers) for spot, each in faces.items()}


def _hand(puzzle: DicePuzzle) -> int:
    """The hand to use. Both hands can show the same totals, so only a pinned die decides."""
    return puzzle.pinned[0].which if puzzle.pinned else 0


def _shares(options: list[dict[int, Turn]], total: int, control: Control) -> list[int] | None:
    """One total for each die, adding up to `total`."""
    if not 0 <= total <= sum(map(max, options)):
        return None
    reachable = [1]  # bit t of entry i: the first i dice can show t
    for each in options:
        control.check()
        sums = 0
        for share in each:
            sums |= reachable[-1] << share
        reachable.append(sums)
    if not reachable.pop() >> total & 1:
        return None
    shares = []
    for each in reversed(options):
        before = reachable.pop()
        shares.append(next(s for s in each if s <= total and before >> (total - s) & 1))
        total -= shares[-1]
    return shares[::-1]
