"""Which faces can be seen, and where."""

from collections.abc import Iterable

from PySide6.QtCore import QPointF

from solvers.dice.model import NORMALS, site_of, spot_of
from solvers.rules.groups import Site
from workbench.dice.painting import flat
from workbench.dice.painting.camera import DiceScreen, Display
from workbench.dice.painting.projection import Projection
from workbench.dice.painting.scene import DiceFrame

_MOST_TRACED = 20_000  # With more faces times dice than this, no die is taken to hide a face.


def in_sight(frame: DiceFrame, among: Iterable[Site] | None = None) -> dict[Site, QPointF]:
    """The middle of each face that is turned to the viewer with no die before it."""
    if frame.screen_as(DiceScreen).display is Display.FLAT:
        squares = {
            site_of(each.block.spot, each.face): each.rect.center() for each in flat.squares(frame)
        }
        return (
            squares if among is None else {site: squares[site] for site in among if site in squares}
        )
    projection = Projection(frame)
    camera, blocks = projection.camera, {block.spot: block for block in projection.blocks()}
    front = [face for face in range(6) if camera.sees(NORMALS[face])]
    if among is None:
        among = (site_of(spot, face) for spot in blocks for face in front)
    middles = {
        site: projection.centre(spot) + camera.project(NORMALS[site[0]], projection.size / 2)
        for site in among
        if site[0] in front
        and (spot := spot_of(site)) in blocks
        and (projection.exploded or site[0] in blocks[spot].bare)
    }
    if len(middles) * len(blocks) > _MOST_TRACED:
        return middles
    hits = {site: projection.pick(at) for site, at in middles.items()}
    return {site: middles[site] for site, hit in hits.items() if hit and hit.spot == spot_of(site)}
