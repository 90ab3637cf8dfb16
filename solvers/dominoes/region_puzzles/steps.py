"""The easy steps. Each looks at one subject, and finds a deduction, nothing or a contradiction."""

from collections.abc import Iterable

from solvers.core.bits import bits
from solvers.core.words import capital, spelled
from solvers.dominoes.pieces import Domino, domino_name, laid_name
from solvers.dominoes.region_puzzles.fillings import pips_of
from solvers.dominoes.region_puzzles.position import Contradiction, RegionDeduction, RegionPosition
from solvers.dominoes.region_puzzles.wording import clue_name, demand, narrowings, pieces_name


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
        raise Contradiction(lambda: f"no domino fits on {ground.name(cell)}")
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
        raise Contradiction(lambda: f"{name} has no place")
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
    barred = position.alive & (ground.on_cell[edge[0]] | ground.on_cell[edge[1]]) & ~options
    both = 1 << piece[0] | 1 << piece[1]
    return (
        RegionDeduction(
            lambda: f"{opening}: {ground.name(*edge)}, one way round or the other.",
            edge,
            [(cell, both) for cell in edge],
            barred,
        )
        if barred
        else None
    )


def only_partner(position: RegionPosition, cell: int) -> RegionDeduction | None:
    ground = position.ground
    partners = [
        other for other, options in ground.partners[cell].items() if options & position.alive
    ]
    if len(partners) != 1:
        return None
    barred = position.alive & ground.on_cell[partners[0]] & ~ground.on_cell[cell]
    words = "{} can share a domino only with {}."
    return (
        RegionDeduction(
            lambda: words.format(ground.name(cell), ground.name(*partners)),
            (cell, *partners),
            barred=barred,
        )
        if barred
        else None
    )


def by_clue(position: RegionPosition, index: int) -> RegionDeduction | None:
    """A clue, with the pips left in the tray, narrows its cells."""
    clue, (cells, fillings) = position.clues[index], position.fillings(index)
    if not fillings.possible:
        raise Contradiction(lambda: f"{clue_name(clue)} cannot {demand(clue)}")
    narrowed = changes(position, cells, fillings.candidates)
    if not narrowed:
        return None

    def tell() -> str:
        lost = narrowings(position, narrowed)
        if len(clue.cells) == 1:
            return f"By its clue, {lost}."
        return f"{capital(clue_name(clue))} must {demand(clue)}. With the pips left, {lost}."

    return RegionDeduction(tell, position.members[index], narrowed)


def within_clue(position: RegionPosition, index: int) -> RegionDeduction | None:
    """A clue rules out dominoes that would lie wholly within it."""
    ground, clue, (cells, fillings) = (
        position.ground,
        position.clues[index],
        position.fillings(index),
    )
    if len(cells) < 2 or not fillings.counted:
        return None
    edges = [
        options
        for cell in cells
        for other, options in ground.partners[cell].items()
        if other > cell and other in cells
    ]
    inside = position.alive & sum(edges)
    barred = sum(
        1 << each for each in bits(inside) if ground.options[each].pips not in fillings.pairs
    )

    def tell() -> str:
        kept = pieces_name(position.placements(inside & ~barred))
        which = f"Only {kept} can" if kept else "No domino in the tray can"
        return f"{which} lie wholly within {clue_name(clue)}."

    return RegionDeduction(tell, cells, barred=barred) if barred else None


def by_pieces(position: RegionPosition, cell: int) -> RegionDeduction | None:
    """The dominoes that still fit on a cell narrow it."""
    ground, candidates = position.ground, position.candidates[cell]
    kept = sum(
        1 << pip for pip in pips_of(candidates) if ground.showing[cell][pip] & position.alive
    )
    if kept in (0, candidates):
        return None

    def tell() -> str:
        fitting = pieces_name(position.placements(position.alive & ground.on_cell[cell]))
        lost = narrowings(position, [(cell, kept)])
        if fitting.endswith("more"):
            return f"From the dominoes that still fit there, {lost}."
        return f"Only {fitting} can lie on {ground.name(cell)}, so {lost}."

    return RegionDeduction(tell, (cell,), [(cell, kept)])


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
    words = "Only {} fits on {}, so it lies nowhere else."
    return RegionDeduction(
        lambda: words.format(domino_name(piece), ground.name(cell)), (cell,), barred=barred
    )


def changes(
    position: RegionPosition, cells: list[int], candidates: list[int]
) -> list[tuple[int, int]]:
    pairs = zip(cells, candidates, strict=True)
    return [(cell, kept) for cell, kept in pairs if kept != position.candidates[cell]]
