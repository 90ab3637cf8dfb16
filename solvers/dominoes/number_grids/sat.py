"""Covers that are too large or too tangled for the other engines, in CP-SAT."""

from collections.abc import Callable
from itertools import compress, count

from ortools.sat.python import cp_model

from solvers.core.control import Control
from solvers.dominoes.number_grids.cover import Cover, SlotLayout
from solvers.dominoes.number_grids.grid import Slot
from solvers.search import cpsat

_CHECK_EVERY = 512
# The cover is simplified already, and plain clause learning beats every refinement on it.
_PLAIN = {"cp_model_presolve": False, "use_sat_inprocessing": False, "linearization_level": 0}


def enumerate_layouts(
    cover: Cover, control: Control, take: Callable[[int, SlotLayout], bool]
) -> bool:
    """Hands over numbered solutions while `take` wants more. True if there are no others."""
    numbers = count(1)
    return cpsat.search(
        _model(cover, control),
        range(len(cover.slots)),
        lambda values: take(next(numbers), _layout(cover, values)),
        control,
        narrow=True,
        enumerate_all_solutions=True,
        **_PLAIN,
    )


def collect_slots(cover: Cover, control: Control, known: set[Slot]) -> None:
    """Adds to `known` every slot that some solution uses."""
    model = _model(cover, control)
    while unseen := [number for number, slot in enumerate(cover.slots) if slot not in known]:
        # Each such clause implies the one before, so the old ones may stay.
        model.proto.constraints.add().bool_or.literals.extend(unseen)
        random = {"initial_polarity": "POLARITY_RANDOM", "random_seed": len(unseen)}
        found = cpsat.best(model, range(len(cover.slots)), control, **_PLAIN, **random)
        if found is None:
            return
        known.update(_layout(cover, found.values))


def _layout(cover: Cover, values: cpsat.WatchedValues) -> SlotLayout:
    return tuple(compress(cover.slots, values.values()))


def _model(cover: Cover, control: Control) -> cp_model.CpModel:
    """A model whose variable i says that slot i is used. Text builds it far faster than calls."""
    model = cp_model.CpModel()
    model.proto.merge_text_format("variables{domain:[0,1]}" * len(cover.slots))
    options = cover.options()
    for start in range(0, cover.size, _CHECK_EVERY):
        control.check()
        constraints = (
            f"constraints{{{'exactly' if item < cover.required else 'at_most'}_one"
            f"{{literals:{slots}}}}}"
            for item, slots in enumerate(options[start : start + _CHECK_EVERY], start)
        )
        model.proto.merge_text_format("".join(constraints))
    return model
