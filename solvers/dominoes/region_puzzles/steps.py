"""The easy steps. Each looks at one subject, and finds a deduction, nothing or a contradiction."""

from collections.abc import Iterable

from solvers.core.bits import bits
from solvers.core.words import capital, listed, spelled
from solvers.dominoes.pieces import Domino, domino_name, laid_name
from solvers.dominoes.region_puzzles.fillings import pips_of
from solvers.dominoes.region_puzzles.position import Contradiction, RegionDeduction, RegionPosition
from solvers.dominoes.region_puzzles.wording import (
    clue_name,
    dead_sides,
    demand,
    narrowings,
    partners_of,
    pieces_name,
    shortage,
    shown_already,
)

_USUAL_PIPS = 7  # from 0 to 6


def open_cells(position: RegionPosition) -> Iterable[int]:
    return sorted(position.open)


def pieces_left(position: RegionPosition) -> Iterable[Domino]:
    """The dominoes that must still be laid, which is none unless the whole set is used."""
    return [piece for piece, left in position.tray.items() if left and position.ground.whole]


def clues(position: RegionPosition) -> Iterable[int]:
    return range(len(position.clues))


def only_option(position: RegionPosition, cell: int) -> RegionDeduction | None:
    ground = position.ground
    options = position.alive & ground.on_cell[cell]
    if cell not in position.open or options.bit_count() > 1:
        return None
    if not options:
        raise Contradiction(lambda: f"No domino in the tray fits on {ground.name(cell)}.", [cell])
    option = options.bit_length() - 1
    words = "Just one domino still fits on {}: {}."
    return RegionDeduction(
        lambda: words.format(ground.name(cell), laid_name(ground.options[option])),
        ground.covers[option],
        laid=option,
    )


def only_place(position: RegionPosition, piece: Domino) -> RegionDeduction | None:
    ground, left = position.ground, position.tray[piece]
    options, name = position.alive & ground.of_piece[piece], domino_name(piece)
    if not left or options.bit_count() > 2 * left:
        return None
    edges = sorted({ground.covers[each] for each in bits(options)})
    if len(edges) < left:
        lack = "no place" if left == 1 else "too few places"
        raise Contradiction(lambda: f"{name} has {lack} left.", sorted(position.open))
    if len(edges) > left:
        return None
    opening = f"{name} has only {spelled(left)} {'places' if left > 1 else 'place'} left"
    edge = min(edges, key=lambda each: (options & ground.on_edge[each]).bit_count())
    options &= ground.on_edge[edge]
    if options.bit_count() == 1:
        option = options.bit_length() - 1
        return RegionDeduction(
            lambda: f"{opening}: {laid_name(ground.options[option])}.", edge, laid=option
        )
    around = ground.on_cell[edge[0]] | ground.on_cell[edge[1]]
    if not position.alive & around & ~options:
        return None
    return RegionDeduction(
        lambda: f"{opening}: {ground.name(*edge)}, one way round or the other.",
        edge,
        narrowed=[(cell, 1 << piece[0] | 1 << piece[1]) for cell in edge],
        crossed=around & ~ground.on_edge[edge],
        barred=ground.on_edge[edge] & ~ground.of_piece[piece],
        recall=lambda: f"{name} lies at {ground.name(*edge)}",
    )


def only_partner(position: RegionPosition, cell: int) -> RegionDeduction | None:
    ground = position.ground
    partners = [
        other for other, options in ground.partners[cell].items() if options & position.alive
    ]
    if len(partners) != 1:
        return None
    (partner,) = partners
    crossed = ground.on_cell[partner] ^ ground.on_cell[cell]
    if not crossed & position.alive:
        return None

    def tell() -> str:
        pair = f"{ground.name(cell)} can share a domino only with {ground.name(partner)}."
        dead = dead_sides(position, [cell])
        return f"{dead}, so {pair}" if dead else pair

    return RegionDeduction(tell, (cell, partner), crossed=crossed)


def by_clue(position: RegionPosition, index: int) -> RegionDeduction | None:
    """A clue, with the pips left in the tray, narrows its cells."""
    clue, (cells, fillings) = position.clues[index], position.fillings(index)
    narrowed = changes(position, cells, fillings.candidates) if fillings.possible else []
    if fillings.possible and not narrowed:
        return None

    def scarce() -> tuple[int, ...]:
        return _scarce(position, index)

    def tell() -> str:
        name, lack = capital(clue_name(clue)), shortage(position, clue, scarce())
        if not fillings.possible:
            return f"{name} cannot {demand(clue)}{f', as {lack}' if lack else ''}."
        lost = narrowings(position, narrowed)
        if len(clue.cells) == 1:
            return f"By its clue, {f'and as {lack}, ' if lack else ''}{lost}."
        must = f"{name} must {demand(clue)}{shown_already(position, index)}"
        return f"{must}. {capital(lack)}, so {lost}." if lack else f"{must}, so {lost}."

    if not fillings.possible:
        raise Contradiction(tell, position.members[index], scarce)
    return RegionDeduction(tell, position.members[index], narrowed, counted=scarce)


def _scarce(position: RegionPosition, index: int) -> tuple[int, ...]:
    """The pips of which the tray has too few, such that a clue is narrowed more than it need be.

    A reader thinks of every pip up to six, also those that the set never had.
    """
    (cells, fillings), thought = position.fillings(index), position.copy()
    supply = [*position.supply, *[0] * (_USUAL_PIPS - len(position.supply))]
    for cell in (cell for cell in cells if position.candidates[cell] == position.any_pip):
        thought.candidates[cell] = (1 << len(supply)) - 1
    for pip in [pip for pip, there in enumerate(supply) if there < len(cells)]:
        plenty = [*supply[:pip], len(cells), *supply[pip + 1 :]]
        if thought.filled_from(index, plenty)[1].candidates == fillings.candidates:
            supply = plenty
    return tuple(pip for pip, there in enumerate(supply) if there < len(cells))


def within_clue(position: RegionPosition, index: int) -> RegionDeduction | None:
    """A clue rules out dominoes that would lie wholly within it."""
    ground, clue = position.ground, position.clues[index]
    cells, fillings = position.fillings(index)
    if len(cells) < 2 or not fillings.counted:
        return None
    edges = sum(
        options
        for cell in cells
        for other, options in ground.partners[cell].items()
        if other > cell and other in cells
    )
    inside = position.alive & edges
    barred = sum(
        1 << each for each in bits(inside) if ground.options[each].pips not in fillings.pairs
    )
    if not barred:
        return None

    def recall() -> str:
        lost, kept = (pieces_name(position.placements(each)) for each in (barred, inside ^ barred))
        doubles = (len({*each.pips}) == 1 for each in position.placements(barred))
        if clue.kind == "equal" and kept and not any(doubles):
            which = "only a double can"
        elif len(kept) < len(lost):
            which = f"only {listed(kept)} can" if kept else "no domino in the tray can"
        else:
            which = f"{listed(lost)} cannot"
        return f"{which} lie wholly within {clue_name(clue)}"

    def tell() -> str:
        must = f"must {demand(clue)}{shown_already(position, index)}"
        return f"{capital(recall())}, which {must}."

    if barred == inside:
        return RegionDeduction(tell, cells, crossed=edges)
    return RegionDeduction(tell, cells, barred=barred, recall=recall)


def by_pieces(position: RegionPosition, cell: int) -> RegionDeduction | None:
    """The dominoes that still fit on a cell narrow it."""
    ground, candidates = position.ground, position.candidates[cell]
    kept = sum(
        1 << pip for pip in pips_of(candidates) if ground.showing[cell][pip] & position.alive
    )
    if kept in (0, candidates):
        return None
    lost = pips_of(candidates & ~kept)
    there = tuple(pip for pip in lost if position.supply[pip])

    def names() -> tuple[list[str], list[str]]:
        """The dominoes that fit on the cell, and those that have a lost pip."""
        loose = (piece for piece, left in position.tray.items() if left)
        failing = [domino_name(piece) for piece in loose if not {*piece}.isdisjoint(lost)]
        return pieces_name(position.placements(position.alive & ground.on_cell[cell])), failing

    def tell() -> str:
        (fitting, failing), result = names(), narrowings(position, [(cell, kept)])
        if len(fitting) < len(failing):
            only = f"only {listed(fitting)} {'fit' if fitting[1:] else 'fits'}"
            return f"{capital(partners_of(position, cell))}. {capital(only)} there, so {result}."
        missing = [pip for pip in lost if pip not in there]
        reasons = [f"The tray has no {listed(missing, 'or')}."] if missing else []
        if there:
            none = "none of them" if failing[2:] else "neither" if failing[1:] else "it"
            doubles = all(len(set(name.split("-"))) == 1 for name in failing)
            way = "" if doubles else " that way round"
            cannot = f"{none} {'can' if failing[1:] else 'cannot'} lie there{way}"
            takes = f"{listed(there, 'or')} on {ground.name(cell)} would take"
            reasons.append(f"Having {takes} {listed(failing, 'or')}, and {cannot}.")
        return f"{' '.join(reasons)} So {result}."

    def counted() -> tuple[int, ...]:
        fitting, failing = names()
        return () if len(fitting) < len(failing) else there

    return RegionDeduction(tell, _with_partners(position, cell), [(cell, kept)], counted=counted)


def needed_there(position: RegionPosition, cell: int) -> RegionDeduction | None:
    """The one domino that fits on a cell lies nowhere else."""
    ground = position.ground
    options = position.alive & ground.on_cell[cell]
    if not options:
        return None
    piece = ground.options[options.bit_length() - 1].domino
    barred = position.alive & ground.of_piece[piece] & ~options
    if options & ~ground.of_piece[piece] or position.tray[piece] > 1 or not barred:
        return None
    return RegionDeduction(
        lambda: (
            f"{capital(partners_of(position, cell))}. Only {domino_name(piece)} fits there, "
            "so no other place gets it."
        ),
        _with_partners(position, cell),
        barred=barred,
        recall=lambda: f"{domino_name(piece)} is needed on {ground.name(cell)}",
    )


def _with_partners(position: RegionPosition, cell: int) -> list[int]:
    ways = position.ground.partners[cell].items()
    return [cell, *(at for at, way in ways if at in position.open and not way & position.crossed)]


def changes(
    position: RegionPosition, cells: list[int], candidates: list[int]
) -> list[tuple[int, int]]:
    pairs = zip(cells, candidates, strict=True)
    return [(cell, kept) for cell, kept in pairs if kept != position.candidates[cell]]
