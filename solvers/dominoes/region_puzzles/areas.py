"""The medium step that rules out a domino which would cut off cells that cannot be covered."""

from collections.abc import Iterable

from solvers.core.words import spelled
from solvers.dominoes.region_puzzles.position import RegionDeduction, RegionPosition
from solvers.dominoes.region_puzzles.wording import dead_sides


def open_edges(position: RegionPosition) -> Iterable[tuple[int, int]]:
    return [edge for edge, options in position.ground.on_edge.items() if options & position.alive]


def odd_area(position: RegionPosition, edge: tuple[int, int]) -> RegionDeduction | None:
    ground = position.ground
    left = position.open.difference(edge) if position.alive & ground.on_edge[edge] else set()
    for start in [other for cell in edge for other in ground.partners[cell]]:
        area = [start] if start in left else []
        left.discard(start)
        for cell in area:
            beside = [
                other
                for other, options in ground.partners[cell].items()
                if other in left and options & position.alive
            ]
            area += beside
            left.difference_update(beside)
        dark = sum(sum(ground.board.cells[cell]) % 2 for cell in area)
        if 2 * dark != len(area):
            return _cutting_off(position, edge, area)
    return None


def _cutting_off(
    position: RegionPosition, edge: tuple[int, int], area: list[int]
) -> RegionDeduction:
    ground = position.ground

    def tell() -> str:
        if len(area) == 1:
            what = f"{ground.name(*area)} by itself"
        elif len(area) % 2:
            what = f"{spelled(len(area))} cells: an odd number"
        else:
            what = f"{spelled(len(area))} cells: more of one chessboard colour than of the other"
        cut = f"domino on {ground.name(*edge)} would cut off {what}."
        dead = dead_sides(position, area)
        return f"{dead}, so a {cut}" if dead else f"A {cut}"

    return RegionDeduction(tell, area, crossed=ground.on_edge[edge])
