"""The dice family's one painter: the scene, with the running total above it and the tray beside."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from msgspec.structs import replace as cleared
from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from solvers.core.words import counted
from solvers.dice.editing.asking import marked
from solvers.dice.model import Goal, site_of, spot_of
from solvers.dice.pip_count import arithmetic, count_pips
from workbench.dice.painting import compass, flat, readings, solid
from workbench.dice.painting.camera import DiceScreen, Display
from workbench.dice.painting.captions import Caption
from workbench.dice.painting.loose import LooseDice, needs_nets
from workbench.dice.painting.projection import STAGE, Projection
from workbench.dice.painting.scene import DiceFrame
from workbench.dice.painting.sight import in_sight
from workbench.dice.painting.surface import DiceSurface
from workbench.dice.painting.tray import DiceTray
from workbench.dice.painting.unfolded import Unfolded
from workbench.dice.painting.working import Working
from workbench.painting import annotations, draw
from workbench.painting.theme import Theme

HATCHING = "Hatched faces are hidden"

_HEAD = 46.0
_FOOT = 26.0
_NARROWEST = 320.0
_DIE_REACH = 0.8  # A die's outline is so many sides from its centre.
_LISTED_LINES = 3


class SceneLayout:
    """Places and paints a frame's parts: steady in size on screen, cropped closely in a picture."""

    def __init__(self, frame: DiceFrame) -> None:
        self.frame = frame = _without_labels(_with_blank_dice(frame))
        self.projection, self.roomy = Projection(frame), frame.on_screen
        self._alone = self._is_of_loose_dice_alone()
        self.flat = frame.screen_as(DiceScreen).display is Display.FLAT and not self._alone
        # In a still picture the total is a footnote, and leaves the large type to the result.
        self._totals = frame.show.values and frame.document.puzzle.goal is not Goal.NONE
        self.running = self._totals and (self.roomy or bool(frame.goal))
        self._chips = readings.chips_of(frame)
        given = [each.site for each in frame.document.puzzle.shown]
        self._unseen = readings.given_chips(frame, in_sight(frame, given)) if given else []
        if self.roomy and frame.document.puzzle.values and not frame.show.slide:
            self._unseen = []  # The nets have them all.
        elif frame.show.steps and not frame.show.labels:
            self._unseen = []  # A step says what it uses, and shows that on a net.
        elif self.roomy and not frame.show.slide:
            self._unseen += readings.asked_chips(
                frame, in_sight(frame, marked(frame.document.puzzle))
            )
        laid = frame.goal or frame.document.arrangement or frame.document.puzzle.pinned
        self.working = Working(frame, self.projection) if frame.show.working and laid else None
        if (self.working and self.working.named) or (self._unseen and not self.roomy):
            # The working and the unseen givens both name dice by column, row and layer.
            self.frame = replace(frame, show=replace(frame.show, labels=True))
        self.content = self._place_content()
        self.compass = self._place_compass()
        self.spares = DiceTray(self.frame, self.content)
        self._tray: DiceTray | LooseDice = self.spares
        if frame.show.figure:
            self._tray = LooseDice(self.frame, self.projection.size, self.content, self._alone)
        self.unfolded = Unfolded(self.frame, self.projection, self.content)
        in_view = frame.show.tray and (frame.show.figure or not self.flat)
        in_view = in_view and not (self.unfolded.spots or frame.document.puzzle.values)
        self.tray = self._tray.rect if in_view and self._tray.rect.height() else QRectF()
        above = self.tray if self._alone else self.content | self.tray | self.compass
        above = above | self.unfolded.rect | self._room_for_nets()
        self._nets = self._nets_for_a_slide(above)
        self._working = self.working.below(above) if self.working else QRectF()
        below = self._nets.rect if self._nets else self._working
        self.body = self._with_room_for_words(above | below)
        self._list = self._place_list()

    def _room_for_nets(self) -> QRectF:
        """On screen, steps keep the tray's room, or the dice would jump as nets come and go."""
        return self.spares.rect if self.roomy and self.frame.show.steps else QRectF()

    def _nets_for_a_slide(self, above: QRectF) -> LooseDice | None:
        """All the dice unfolded, since the tray shows only three faces of each."""
        document = self.frame.document
        if not (self.frame.show.slide and needs_nets(document.puzzle)):
            return None
        unsolved = replace(self.frame, document=cleared(document, arrangement=()), flights=())
        return LooseDice(unsolved, self.projection.size, above, alone=False)

    def _is_of_loose_dice_alone(self) -> bool:
        """Whether this figure has no stack, nor annotations, which are placed round the table."""
        show, stacked = self.frame.show, self.projection.scene.ends
        return show.figure and show.tray and not stacked and not any(annotations.shown(self.frame))

    def _place_content(self) -> QRectF:
        """The rectangle round the dice, with the values and annotations beside them."""
        if self.flat:
            content = flat.AREA
        else:
            content = STAGE if self.roomy else solid.content(self.projection, self.frame)
        for chip in () if self.roomy else self._placed[0]:
            content = content | chip.rect
        if self.frame.document.annotations:
            content = content | annotations.bounds(self.frame, self._faces)
        return content

    def _place_compass(self) -> QRectF:
        if (
            self.flat
            or self._alone
            or not (self.roomy or self.frame.show.labels or self.frame.show.steps)
        ):
            return QRectF()
        left = self.content.left() - (0 if self.roomy else compass.SIDE)
        return QRectF(left, self.content.bottom() - compass.SIDE, compass.SIDE, compass.SIDE)

    def _with_room_for_words(self, body: QRectF) -> QRectF:
        if self.running and self.roomy and not self.flat:
            body.setTop(flat.AREA.top())  # The total shares the air above the dice.
        if self.frame.show.figure and not self.frame.goal:
            footnote = draw.text_width(self._footnote(), 14)
            narrowest = max(_NARROWEST if self._listed else 0, footnote)
        else:
            narrowest = _NARROWEST if self.frame.show.values or self._unseen else 0
        spare = max(0, (narrowest - body.width()) / 2)
        return body.adjusted(-spare, 0, spare, 0)

    def _place_list(self) -> QRectF:
        """The room for listed values. On screen it is for all, so that an orbit moves nothing."""
        lines, chips = _LISTED_LINES + len(self._unseen), self._listed
        if self.roomy:
            lines, chips = _LISTED_LINES, [*self._chips, *readings.given_chips(self.frame, ())[:2]]
            chips += readings.asked_chips(self.frame, ())
        room = QRectF(self.body.bottomLeft(), QSizeF(self.body.width(), lines * readings.LINE))
        room.setHeight(
            len({chip.rect.top() for chip in readings.listed(chips, room)}) * readings.LINE
        )
        return room

    def bounds(self) -> QRectF:
        foot = self.roomy or (self.frame.show.values and self.frame.goal) or self._footnote()
        below = self._list.height() + (_FOOT if foot else 0)
        return self.body.adjusted(0, -_HEAD if self.running else 0, 0, below)

    @cached_property
    def _faces(self) -> DiceSurface:
        return DiceSurface(self.frame)

    @cached_property
    def chips(self) -> list[readings.Chip]:
        return self._placed[0] + readings.listed(self._listed, self._list)

    @property
    def _listed(self) -> list[readings.Chip]:
        return self._placed[1] + self._unseen if self.roomy else self._unseen + self._placed[1]

    @cached_property
    def _placed(self) -> tuple[list[readings.Chip], list[readings.Chip]]:
        if not self._chips:
            return [], []
        sight = in_sight(
            self.frame, {site for chip in self._chips for site in chip.reading.group.cells}
        )
        if not self.flat:
            projection, room = self.projection, STAGE if self.roomy else draw.grown(STAGE, 100)
            dice = [projection.centre(block.spot) for block in projection.blocks()]
            return readings.beside(self._chips, sight, dice, projection.size * _DIE_REACH, room)
        placed, others, squares = [], self._chips, flat.squares(self.frame)
        for face in dict.fromkeys(each.face for each in squares):
            here = [each.rect for each in squares if each.face == face]
            seen = {site: at for site, at in sight.items() if site[0] == face}
            centres, reach = [each.center() for each in here], here[0].width() * 0.56
            found, others = readings.beside(
                others, seen, centres, reach, flat.room_of(face), QPointF(0, 1)
            )
            placed += found
        return placed, others

    def paint(self, painter: QPainter, theme: Theme) -> None:
        with draw.saved(painter):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.flat:
                flat.paint(painter, self.frame, theme)
            elif not self._alone:
                solid.paint(painter, self.projection, self.frame, theme)
            if not self.compass.isEmpty():
                show, camera = self.frame.show, self.projection.camera
                compass.paint(painter, self.compass, camera, theme, show.sized(12), show.steps)
            self.unfolded.paint(painter, theme)
            if not self.flat:
                self.unfolded.paint_letters(painter, theme)
            if not self.tray.isEmpty():
                self._tray.paint(painter, theme)
            if self._nets:
                self._nets.paint(painter, theme)
            if self.working:
                self.working.paint(painter, self._working, theme)
            for chip in self.chips:
                chip.paint(painter, theme, self.frame.show)
            if self.frame.document.annotations:
                annotations.paint(painter, self.frame, self._faces, theme)
            if self.running:
                self._paint_total(painter, theme)
            above = self.body if self.tray.isEmpty() or self.frame.show.figure else self.content
            at = QPointF(
                above.center().x(), self.body.bottom() + self._list.height() + _FOOT / 2 + 3
            )
            room = 2 * (at.x() - self.body.left()) + 1
            draw.text(
                painter, at, self._footnote(), self.frame.show.sized(14), theme.muted, most=room
            )

    def _footnote(self) -> str:
        if self.frame.show.figure:
            return " ".join(f"{sentence.format(fact)}." for sentence, fact in self._facts())
        return "  ·  ".join(fact for _, fact in self._facts())

    def _facts(self) -> Iterator[tuple[str, str]]:
        """The facts of the footnote, each after the sentence that a figure makes of it."""
        scene, document, show = self.projection.scene, self.frame.document, self.frame.show
        if not show.values:
            return
        counts = count_pips(document.puzzle, document.arrangement)
        told = (
            self.running or show.captioned or (show.figure and counts.dice < document.puzzle.size)
        )
        if scene.breaks and any(band.height > 1 for band, _ in counts.layers()):
            yield "The layers add up to {}", arithmetic(counts)
        elif counts.dice and self._totals and not told:
            yield (
                "The stack shows {}",
                f"{counted(counts.pips, 'pip')} on {counted(counts.faces, 'visible face')}",
            )
        if scene.shown < scene.levels:
            lifted = counted(scene.edges[-1] - scene.edges[scene.shown], "layer")
            yield "The stack has {}", f"{lifted} lifted off"
        if show.footnote and self.hatched:
            yield "{}", HATCHING
        hollows = self.flat and self._totals and not document.puzzle.table
        if hollows and (rest := flat.elsewhere(self.frame)):
            yield "There are {}", f"{rest:,} more in hollows"

    @cached_property
    def hatched(self) -> bool:
        if self.working and self.frame.show.nets:
            return any(block.hidden for block in self.projection.scene.blocks)
        if self.flat:
            return any(each.face in each.block.hidden for each in flat.squares(self.frame))
        return solid.hatches(self.projection, self.frame)

    def _paint_total(self, painter: QPainter, theme: Theme) -> None:
        document = self.frame.document
        counts = count_pips(document.puzzle, document.arrangement)
        if not counts.dice:
            return
        words = (
            f"{'pip' if counts.pips == 1 else 'pips'} on {counted(counts.faces, 'visible face')}"
        )
        wide = draw.text_width(f"{counts.pips:,}", 30, True) + 10 + draw.text_width(words, 15)
        scale = min(self.frame.show.lettering, self.body.width() / wide)
        with draw.posed(
            painter, draw.Pose(self.body.left(), self.body.top() - _HEAD + 18, 0, scale)
        ):
            total = Caption(QPointF(), f"{counts.pips:,}", 30, draw.LEFT, strong=True)
            total.paint(painter, theme)
            Caption(QPointF(total.rect().right() + 10, 5), words, 15, draw.LEFT).paint(
                painter, theme
            )


def _without_labels(frame: DiceFrame) -> DiceFrame:
    """Steps name no column or row. Only the words on a wrong piece do."""
    on_a_wrong_piece = frame.clash and not frame.supposition
    if not frame.show.steps or on_a_wrong_piece:
        return frame
    return replace(frame, show=replace(frame.show, labels=False))


def _with_blank_dice(frame: DiceFrame) -> DiceFrame:
    """Makes a figure draw empty places as blank dice, unless they would hide laid ones."""
    if not frame.show.figure or frame.document.arrangement:
        return frame
    pinned = {die.at for die in frame.document.puzzle.pinned}
    seen = in_sight(frame, (site_of(spot, face) for spot in pinned for face in range(6)))
    faces = Counter(map(spot_of, seen))
    if any(faces[spot] < 2 for spot in pinned):  # two faces tell how a die lies
        return frame
    return replace(frame, screen=replace(frame.screen_as(DiceScreen), solid=True))
