"""The best visible pips of a shape whose touching faces must match, and that has no other rule."""

from collections import Counter, defaultdict

from ortools.sat.python.cp_model import LinearExpr

from solvers.core.control import Control
from solvers.dice.model import Found, Goal
from solvers.dice.teasers.problem import DiceProblem
from solvers.dice.teasers.turning import DiceModel
from solvers.search import cpsat

_MOST_FOR_ONE_WORKER = 32
_BUDGET_FOR_EACH_BEST = 1.0


def best_matching(problem: DiceProblem, control: Control) -> Found | None:
    """Dice that match and meet the goal; None if provably none do; the best so far if stopped."""
    control.report("Matching the touching faces")
    puzzle, structure = problem.puzzle, problem.structure
    turning = DiceModel(structure, problem.looks, problem.pins, control)
    model = turning.model
    # The two ends of a line of dice often have the same variables.
    lines: defaultdict[frozenset[int], Counter[int]] = defaultdict(Counter)
    for faces in map(turning.faces, structure.visible):
        pips = {shown.index: value for value, shown in faces.items()}
        lines[frozenset(pips)].update(pips)
    worth = {index: pips for line in lines.values() for index, pips in line.items()}
    flags = {index: model.get_bool_var_from_proto_index(index) for index in worth}
    total = LinearExpr.weighted_sum(list(flags.values()), list(worth.values()))
    watched, found = [*turning.watched(), *worth], None
    if puzzle.goal is Goal.EXACTLY:
        model.add(total == min(puzzle.target or 0, sum(worth.values()) + 1))
    else:
        # If every line can show its own best at once, that is quick to find and needs no proof.
        hopeful, pick = model.clone(), max if puzzle.goal is Goal.MOST else min
        for line in lines.values():
            hopeful.add_bool_or([flags[i] for i in line if line[i] == pick(line.values())])
        found = cpsat.any_within(hopeful, watched, control, _BUDGET_FOR_EACH_BEST)
        (model.maximize if puzzle.goal is Goal.MOST else model.minimize)(total)
    found = found or cpsat.best(model, watched, control, **_tuning(len(puzzle.spots)))
    if found is None:
        return None
    shown = sum(pips * found.values[index] for index, pips in worth.items())
    return Found(turning.layout(found.values), shown, found.proven)


def _tuning(size: int) -> dict[str, object]:
    """The solver's settings. A large shape needs several workers, though its layout may vary."""
    if size <= _MOST_FOR_ONE_WORKER:
        return {"linearization_level": 2}
    several = {"num_workers": 4, "num_full_subsolvers": 2, "subsolvers": ["core", "max_lp"]}
    return {**several, "max_presolve_iterations": 1}
