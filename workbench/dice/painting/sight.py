"""Which faces can be seen, where, and from which side they would be."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from PySide6.QtCore import QPointF

from solvers.dice.model import NORMALS, site_of, spot_of
from solvers.rules.groups import Site
from workbench.dice.painting import flat
from workbench.dice.painting.camera import PRESETS, DiceScreen, Display
from workbench.dice.painting.marks import is_lettered
from workbench.dice.painting.projection import Projection
from workbench.dice.painting.scene import DiceFrame

_MOST_LOOKED_FOR = 60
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


def better_view(frame: DiceFrame, faces: Sequence[Site]) -> DiceScreen | None:
    """A view with many more of these faces in sight, if most of them are out of this one's."""
    faces = faces[:: len(faces) // _MOST_LOOKED_FOR + 1]
    now = len(in_sight(frame, faces))
    if 2 * now >= len(faces):
        return None
    for display in (Display.SOLID, Display.EXPLODED):
        seen, best = _best_view(frame, faces, display)
        if seen > 2 * now:
            return best
    return None


def view_for_step(frame: DiceFrame) -> DiceScreen:
    """The view with the most of a step's faces in sight. In a tie, the one nearest the user's.

    With nothing lit, it is the user's own; on paper, exploded if some die has no face in sight.
    """
    own = frame.screen_as(DiceScreen).at_home
    frame, faces = replace(frame, screen=own), [cell for cell in frame.lit if cell[3:]]
    if not is_lettered(frame):
        return own
    if faces:
        views = (_best_view(frame, faces, display) for display in (Display.SOLID, Display.EXPLODED))
        best = max(views, key=lambda view: view[0])[1]
    elif frame.on_screen or len(set(map(spot_of, in_sight(frame)))) == frame.document.puzzle.size:
        return own
    else:
        best = replace(own, display=Display.EXPLODED)
    return own if best == own else replace(best, home=(own.yaw, own.pitch, own.display))


def _best_view(frame: DiceFrame, faces: Sequence[Site], display: Display) -> tuple[int, DiceScreen]:
    screen = frame.screen_as(DiceScreen)
    corners = [(yaw, pitch) for yaw, pitch in PRESETS.values() if 0 < pitch < 90]
    corners.sort(key=lambda corner: abs((corner[0] - screen.yaw + 180) % 360 - 180))
    angles = [(screen.yaw, screen.pitch), *corners, *((yaw, -pitch) for yaw, pitch in corners)]
    views = (replace(screen, yaw=yaw, pitch=pitch, display=display) for yaw, pitch in angles)
    seen = ((len(in_sight(replace(frame, screen=view), faces)), view) for view in views)
    return max(seen, key=lambda view: view[0])
