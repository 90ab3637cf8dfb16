"""Judges dice against the rules of their puzzle. No search code is used here."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise

from solvers.core.checks import Check, Verdict, all_hold, obvious, verdict_of
from solvers.core.words import capital, counted
from solvers.dice.colours import values_in_words
from solvers.dice.judging import judge_of
from solvers.dice.model import (
    BOTTOM,
    EAST,
    NORTH,
    TOP,
    Dice,
    DicePuzzle,
    Goal,
    Hand,
    Pieces,
    Shape,
    Spot,
    beside,
    dice_count,
    dice_in,
    face_name,
    looks_on,
    place_name,
    upwards,
    written_in,
)
from solvers.dice.pip_count import PipCount, count_pips
from solvers.dice.structure import structure_of


def check(puzzle: DicePuzzle, pieces: Pieces) -> tuple[Check, ...]:
    counts, arrangement = count_pips(puzzle, pieces), dice_in(pieces)
    # Where places may stay empty, a rule holds if it does for the dice as they stand.
    finished = puzzle.may_be_empty or counts.dice == puzzle.size
    if puzzle.values:
        checks = [_all_written(puzzle, pieces)]
    else:
        used = _all_used(puzzle, arrangement, counts)
        checks = [
            obvious(used) if puzzle.shape is Shape.GIVEN and not puzzle.may_be_empty else used
        ]
    supported = obvious(_supported(puzzle, arrangement, counts))
    if puzzle.may_be_empty and not puzzle.glued and supported.verdict is not Verdict.BROKEN:
        checks.append(_resting(supported.sentence, _spots(counts)))
    # A teaser's dice are always supported, and its rules need the room.
    elif not puzzle.is_teaser or supported.verdict is Verdict.BROKEN:
        checks.append(supported)
    if puzzle.dice:
        checks.append(_from_kit(puzzle, arrangement))
    elif puzzle.hand is Hand.EITHER:
        checks.append(_one_hand(puzzle, arrangement))
    if puzzle.shown and not puzzle.values:
        checks.append(obvious(_givens(puzzle, counts)))
    if puzzle.shape is Shape.TOWER:
        checks.append(_narrow(arrangement, finished))
    if puzzle.matching:
        checks.append(_matching(puzzle, pieces, finished))
    if puzzle.goal is Goal.EXACTLY:
        checks.append(_exact(puzzle, counts))
    if puzzle.rules:
        checks += judge_of(puzzle, pieces).checks()
    if not all_hold(check for check in checks if not check.asks):
        # A tick beside a question would pass for a right answer.
        checks = [
            replace(c, verdict=Verdict.OPEN) if c.asks and c.verdict is Verdict.HOLDS else c
            for c in checks
        ]
    return tuple(checks)


def floating(puzzle: DicePuzzle) -> list[Spot]:
    """The spots of a given shape that nothing holds up, from the lowest."""
    spots = set(puzzle.spots)
    if not puzzle.glued:
        return sorted((s for s in spots if s[2] and beside(s, BOTTOM) not in spots), key=upwards)
    held = [s for s in spots if s[2] == 0] if puzzle.table else sorted(spots, key=upwards)[:1]
    spots.difference_update(held)
    for spot in held:
        joined = spots.intersection(beside(spot, face) for face in range(6))
        spots -= joined
        held += joined
    return sorted(spots, key=upwards)


def overlaps(dice: Dice) -> tuple[Spot, ...]:
    """The spots at which a die begins inside the one before it in its column."""
    return tuple(
        upper.at
        for lower, upper in pairwise(sorted(dice, key=lambda die: die.at))
        if lower.at[:2] == upper.at[:2] and lower.at[2] + lower.repeat > upper.at[2]
    )


def _spots(counts: PipCount) -> tuple[Spot, ...]:
    return tuple(each.die.at for each in counts.each)


def _all_used(puzzle: DicePuzzle, arrangement: Dice, counts: PipCount) -> Check:
    size = puzzle.size
    if puzzle.shape is Shape.GIVEN:
        sentence = "Put a die in every place of the shape"
        if puzzle.may_be_empty:
            sentence = "Put dice in the places of the shape; places may stay empty"
        if not size:
            return Check(sentence, Verdict.FAULTY, "The shape has no dice yet")
        strays = tuple(sorted(set(_spots(counts)) - set(puzzle.spots)))
    else:
        sentence = "Use one die" if size == 1 else f"Use all {dice_count(size)}"
        strays = _spots(counts)[size - counts.dice :] if counts.dice > size else ()
    dice = puzzle.pinned + arrangement
    if shared := overlaps(dice):
        return Check(
            sentence, Verdict.BROKEN, f"Two dice are at {place_name(shared[0])}", (), shared
        )
    if sunk := tuple(die.at for die in dice if die.at[2] < 0):
        return Check(sentence, Verdict.BROKEN, "A die is below the table", (), sunk)
    verdict = verdict_of(strays, puzzle.may_be_empty or counts.dice == size)
    return Check(sentence, verdict, f"{counts.dice:,} of {size:,} placed", culprits=strays)


def _all_written(puzzle: DicePuzzle, pieces: Pieces) -> Check:
    structure, written = structure_of(puzzle), written_in(pieces)
    sentence = f"Each face has {values_in_words(puzzle)}"
    blank = structure.site_set.difference(structure.givens)
    times = Counter(each.site for each in written)
    wrong = tuple(
        each.site
        for each in written
        if each.site not in blank or times[each.site] > 1 or each.value not in puzzle.values
    )
    if not puzzle.size:
        return Check(sentence, Verdict.FAULTY, "The shape has no dice yet")
    detail = f"{len(written):,} of {counted(len(blank), 'blank face')} filled in"
    verdict = verdict_of(wrong, len(written) == len(blank))
    return Check(sentence, verdict, detail, culprits=wrong, about_pins=True)


def _supported(puzzle: DicePuzzle, arrangement: Dice, counts: PipCount) -> Check:
    sentence = "Every die rests on the table or on a die"
    if puzzle.shape is Shape.GIVEN:
        adrift = floating(puzzle)
        if puzzle.glued:
            sentence = "Every die is glued to the shape"
    else:
        tops = {(die.at[0], die.at[1], die.at[2] + die.repeat) for die in arrangement}
        adrift = [die.at for die in arrangement if die.at[2] and die.at not in tops]
    detail = f"The die at {place_name(adrift[0])} is floating" if adrift else "No die is floating"
    verdict = verdict_of(adrift, counts.dice >= max(1, puzzle.size))
    return Check(sentence, verdict, detail, culprits=tuple(adrift))


def _resting(sentence: str, spots: tuple[Spot, ...]) -> Check:
    """A die above an empty place is no mistake yet, since that place can still be filled."""
    filled = set(spots)
    adrift = [spot for spot in spots if spot[2] and beside(spot, BOTTOM) not in filled]
    detail = f"Nothing is under the die at {place_name(adrift[0])}" if adrift else ""
    return Check(sentence, verdict_of(False, not adrift), detail)


def _from_kit(puzzle: DicePuzzle, arrangement: Dice) -> Check:
    kit, dice = structure_of(puzzle).kit, puzzle.pinned + arrangement
    sentence = "Use each die" + (" once" if structure_of(puzzle).use_all else " at most once")
    if kit.fixed:
        sentence += ", a fixed one in its place"
    kinds = {die.at: kit.kinds[die.which] for die in dice}
    if strays := [at for at, kind in kinds.items() if kit.fixed.get(at, kind) != kind]:
        detail = f"Die {kit.fixed[strays[0]] + 1} belongs at {place_name(strays[0])}"
        return Check(sentence, Verdict.BROKEN, detail, culprits=tuple(strays))
    free = {at: kind for at, kind in kinds.items() if at not in kit.fixed}
    over = Counter(free.values()) - kit.free
    surplus = tuple(at for at, kind in free.items() if kind in over)
    detail = f"Die {min(over) + 1} is used too often, or out of its place" if over else ""
    finished = kinds.keys() >= kit.fixed.keys() if puzzle.may_be_empty else len(dice) >= puzzle.size
    return Check(sentence, verdict_of(over, finished), detail, culprits=surplus)


def _one_hand(puzzle: DicePuzzle, arrangement: Dice) -> Check:
    kit, dice = structure_of(puzzle).kit, puzzle.pinned + arrangement
    hands = Counter(kit.kinds[die.which] for die in dice)
    usual = max(hands, key=hands.__getitem__, default=None)
    others = tuple(die.at for die in dice if kit.kinds[die.which] != usual)
    detail = "" if usual is None else f"{('Right', 'Left')[usual]}-handed"
    return Check(
        "All the dice are of one hand",
        verdict_of(others, puzzle.may_be_empty or len(dice) >= puzzle.size),
        "Some are right-handed and some left-handed" if others else detail,
        culprits=others,
    )


def _givens(puzzle: DicePuzzle, counts: PipCount) -> Check:
    looks = {each.die.at: each.numbers for each in counts.each}
    laid = [given for given in puzzle.shown if given.at in looks]
    wrong = [given for given in laid if looks[given.at][given.site[0]] != given.value]
    detail = f"{len(laid):,} of {len(puzzle.shown):,} shown"
    if wrong:
        detail = f"{capital(face_name(wrong[0].site))} must show {wrong[0].value}"
    return Check(
        "Show the given faces",
        verdict_of(wrong, len(laid) == len(puzzle.shown)),
        detail,
        tuple(given.site for given in puzzle.shown),
        tuple(given.site for given in wrong),
        about_pins=True,
    )


def _span(values: Iterable[int]) -> int:
    seen = set(values)
    return max(seen) - min(seen) + 1 if seen else 0


def _narrow(arrangement: Dice, finished: bool) -> Check:
    spots = [die.at for die in arrangement]
    wide, deep = _span(spot[0] for spot in spots), _span(spot[1] for spot in spots)
    outside: list[Spot] = []
    if wide > 2 or deep > 2:
        x, y, _ = spots[0]
        bases = [(x - dx, y - dy) for dx in (0, 1) for dy in (0, 1)]
        outside = min(
            (
                [s for s in spots if not (0 <= s[0] - x <= 1 and 0 <= s[1] - y <= 1)]
                for x, y in bases
            ),
            key=len,
        )
    return Check(
        "The base is at most 2×2",
        verdict_of(outside, finished),
        f"It is {wide}×{deep}" if spots else "No die is on the table yet",
        tuple(spot for spot in spots if spot[2] == 0),
        tuple(outside),
    )


def _matching(puzzle: DicePuzzle, pieces: Pieces, finished: bool) -> Check:
    numbers = looks_on(puzzle, pieces)
    contacts = [
        (spot, face, other)
        for spot in numbers
        for face in (TOP, NORTH, EAST)
        if (other := beside(spot, face)) in numbers
        and None not in (numbers[spot][face], numbers[other][face ^ 1])
    ]
    wrong = [(a, b) for a, face, b in contacts if numbers[a][face] != numbers[b][face ^ 1]]
    agreeing = len(contacts) - len(wrong)
    untried = "" if puzzle.values or not numbers else "No two dice touch"
    return Check(
        "Touching faces match",
        verdict_of(wrong, finished),
        f"{agreeing:,} of {counted(len(contacts), 'pair')}" if contacts else untried,
        culprits=tuple(dict.fromkeys(spot for pair in wrong for spot in pair)),
    )


def _exact(puzzle: DicePuzzle, counts: PipCount) -> Check:
    if puzzle.target is None:
        return Check("Show exactly X pips", Verdict.FAULTY, "X is not given")
    finished = counts.dice == puzzle.size
    missed = counts.pips > puzzle.target or (finished and counts.pips != puzzle.target)
    if puzzle.may_be_empty and not finished:  # A further die may hide more pips than it shows.
        missed, finished = False, counts.pips == puzzle.target
    return Check(
        f"Show exactly {counted(puzzle.target, 'pip')}",
        verdict_of(missed, finished),
        f"{counts.pips:,} showing",
    )
