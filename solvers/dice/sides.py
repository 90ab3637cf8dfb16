"""The six sides of a shape, as a person who stands there reads them."""

from collections import defaultdict
from collections.abc import Iterable

from solvers.dice.model import NORMALS, Spot, site_of
from solvers.rules.groups import Site


def row_and_column(site: Site) -> tuple[int, int]:
    """A face's row and column as seen from in front of it, counted downwards and to the right."""
    face, x, y, z = site
    return ((-y, x), (y, x), (-z, x), (-z, -x), (-z, y), (-z, -y))[face]


def side_of(spots: Iterable[Spot], face: int) -> tuple[Site, ...]:
    """The nearest face on each line of sight."""
    dx, dy, dz = NORMALS[face]
    far_first = sorted(spots, key=lambda spot: spot[0] * dx + spot[1] * dy + spot[2] * dz)
    nearest = {row_and_column(site): site for site in (site_of(at, face) for at in far_first)}
    return tuple(nearest[line] for line in sorted(nearest))


def behind(spots: Iterable[Spot], site: Site) -> list[Site]:
    """The faces on a side's line of sight that look the same way, the nearest first."""
    dx, dy, dz = NORMALS[site[0]]
    sites = (site_of(spot, site[0]) for spot in spots)
    in_line = (each for each in sites if row_and_column(each) == row_and_column(site))
    return sorted(in_line, key=lambda at: -(at[1] * dx + at[2] * dy + at[3] * dz))


def lines_of(sites: Iterable[Site], axis: int) -> list[tuple[Site, ...]]:
    """The rows (axis 0) or columns of faces that all look one way."""
    lines: defaultdict[int, list[Site]] = defaultdict(list)
    for site in sorted(sites, key=row_and_column):
        lines[row_and_column(site)[axis]].append(site)
    return [tuple(lines[place]) for place in sorted(lines)]
