"""Draws single dice. Pips belong to the sides of the die, so they turn with it."""

import math
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen, QPolygonF, QTransform, qGray

from solvers.dice.model import EAST, NORMALS, NORTH, SIDE_NORMALS, TOP, TURNS, Lie, Turn, cross
from workbench.dice.painting.camera import OrbitCamera, Vector, dot
from workbench.dice.painting.numbering import Numbering
from workbench.painting import draw
from workbench.painting.theme import Theme, faded, mixed

# A square is drawn from -0.5 to 0.5, with y downwards.
_SQUARE = QRectF(-0.5, -0.5, 1, 1)
_CORNERS = ((-1, -1), (1, 1), (-1, 1), (1, -1))
_SIX = (*_CORNERS, (-1, 0), (1, 0))
_EIGHT = (*_SIX, (0, -1), (0, 1))
_EVEN_PIPS = ((), _CORNERS[:2], _CORNERS, _SIX, _EIGHT)
_FINE_PIXELS = 16  # a smaller die is drawn without rounded corners
_PIP_PIXELS = 5
_DARK = 140  # On a grey darker than this, out of 255, a letter is light.


class Finish(StrEnum):
    PLAIN = "plain"
    HIDDEN = "hidden"  # covered in the real stack: grey and hatched
    GIVEN = "given"  # part of the puzzle: shaded
    LIT = "lit"
    WRONG = "wrong"


class _Coat(NamedTuple):
    path: QPainterPath
    fill: QColor | None
    outline: QPen | None = None


FaceFinishes: TypeAlias = tuple[tuple[int, Finish], ...]
Blank: TypeAlias = tuple[int | None, ...]  # a die of which only these faces are known
Body: TypeAlias = Lie | Blank | None  # None is a place that has no die yet
_Look: TypeAlias = tuple[Body, int, Finish]


def _apply(painter: QPainter, coats: list[_Coat], centre: QPointF) -> None:
    for path, fill, outline in coats:
        moved = path.translated(centre)
        if fill is not None:
            painter.fillPath(moved, fill)
        if outline is not None:
            painter.strokePath(moved, outline)


def _upright(normal: Vector) -> Vector:
    return (0, 1, 0) if normal[2] else (0, 0, 1)


@lru_cache(maxsize=144)
def side_axes(turn: Turn, face: int) -> tuple[Vector, Vector]:
    """The directions in the world that are right and up for the side that lies on a face."""
    sides = TURNS[turn]
    normal = SIDE_NORMALS[sides[face]]
    up = (0, 1, 0) if normal[2] else (0, 0, 1)
    east, north, top = (SIDE_NORMALS[sides[each]] for each in (EAST, NORTH, TOP))
    right = cross(up, normal)
    return (
        (dot(right, east), dot(right, north), dot(right, top)),
        (dot(up, east), dot(up, north), dot(up, top)),
    )


@lru_cache(maxsize=256)
def _marking(number: int, words: str, typeface: str) -> QPainterPath:
    """The shape of what is on a side: the words, or without them the number's pips."""
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    if words:
        path.addText(0, 0, draw.font(52 if words.isdecimal() else 40, bold=True), words)
        path.translate(-path.boundingRect().center())
        if set(words) <= set("0689") and set(words) & set("69"):
            path.addRect(-16, 25, 32, 5)  # The underline stops it reading as another number.
        return QTransform.fromScale(0.01, 0.01).map(path)
    radius = 0.115 if number == 1 else 0.088
    middle = [(0, 0)] if number % 2 else []
    for x, y in (*_EVEN_PIPS[number // 2], *middle):
        path.addEllipse(QPointF(x, y) * 0.245, radius, radius)
    return path


def _square(inset: float = 0.0, radius: float = 0.0) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(draw.grown(_SQUARE, -inset), radius, radius)
    return path


def _hatching() -> QPainterPath:
    path = QPainterPath()
    for along in (-0.6, -0.3, 0.0, 0.3, 0.6):
        low, high = max(-0.44, along - 0.44), min(0.44, along + 0.44)
        path.moveTo(low, along - low)
        path.lineTo(high, along - high)
    return path


class DieBrush:
    """Paints dice of one size from one direction, working out each kind of face only once."""

    def __init__(
        self,
        painter: QPainter,
        theme: Theme,
        camera: OrbitCamera,
        size: float,
        numbering: Numbering,
        shaded: bool = True,
    ) -> None:
        self.front = tuple(face for face in range(6) if camera.sees(NORMALS[face]))
        self._painter, self._theme, self._camera, self._size = painter, theme, camera, size
        self._numbering, self._shaded = numbering, shaded and not theme.saves_ink
        self._pixels = size * draw.zoom(painter)
        self._coats: dict[_Look, list[_Coat]] = {}
        self.glass = 0.85  # how opaque a place without a die is

    def die(self, centre: QPointF, body: Body, finish: Finish = Finish.PLAIN) -> None:
        for face in self.front:
            self.face(centre, body, face, finish)

    def face(self, centre: QPointF, body: Body, face: int, finish: Finish) -> None:
        """Paints one face of the die centred there."""
        _apply(self._painter, self._coats_of(body, face, finish), centre)

    def faces(self, centre: QPointF, body: Body, faces: FaceFinishes) -> None:
        for face, finish in faces:
            self.face(centre, body, face, finish)

    def blot(self, centre: QPointF, fill: QColor, outline: QPen) -> None:
        """Paints a die with nothing on it."""
        squares = (self._onto((1, 2), face).map(_square()) for face in self.front)
        _apply(self._painter, [_Coat(each, fill, outline) for each in squares], centre)

    def outline(self, centre: QPointF) -> QPainterPath:
        """The edges of the faces in front."""
        path = QPainterPath()
        for face in self.front:
            path.addPath(self._onto((1, 2), face).map(_square()))
        return path.translated(centre)

    def face_outline(self, centre: QPointF, face: int, inset: float = 0.04) -> QPainterPath:
        return self._onto((1, 2), face).map(_square(inset, 0.1)).translated(centre)

    def edging(
        self, centre: QPointF, face: int, colour: QColor, ring: int = 0, wash: float = 0.16
    ) -> None:
        """Paints a border inside a face, clear of its pips. Each further `ring` is further in."""
        path = self._onto((1, 2), face).map(_square(0.05 + 0.04 * ring, 0.1))
        fill = None if self._theme.saves_ink or not wash else faded(colour, wash)
        _apply(self._painter, [_Coat(path, fill, draw.pen(colour, self._size * 0.028))], centre)

    def sign(self, centre: QPointF, face: int, sign: str, colour: QColor) -> None:
        """Paints one large sign in the middle of a face, upright."""
        large = QTransform.fromScale(2, 2).map(_marking(0, sign, draw.TYPEFACE.get()))
        _apply(self._painter, [_Coat(self._upright(face).map(large), colour)], centre)

    def dog_ear(self, centre: QPointF, face: int, colour: QColor) -> None:
        """Paints a small triangle across one corner of a face."""
        path = QPainterPath()
        path.addPolygon(
            QPolygonF([QPointF(-0.46, -0.46), QPointF(-0.26, -0.46), QPointF(-0.46, -0.26)])
        )
        _apply(self._painter, [_Coat(self._onto((1, 2), face).map(path), colour)], centre)

    def corner(self, centre: QPointF, face: int, rise: float = 0.4) -> QPointF:
        """The middle of a face's upper edge, where a badge hides no pip; or of its lower one."""
        normal = NORMALS[face]
        x, y, z = (0.5 * n + rise * u for n, u in zip(normal, _upright(normal), strict=True))
        return centre + self._camera.project((x, y, z), self._size)

    def _coats_of(self, body: Body, face: int, finish: Finish) -> list[_Coat]:
        look = (body, face, finish)
        if look not in self._coats:
            self._coats[look] = self._prepare(*look)
        return self._coats[look]

    def _onto(self, turn: Turn, face: int) -> QTransform:
        right, up = (self._camera.project(axis, self._size) for axis in side_axes(turn, face))
        middle = self._camera.project(NORMALS[face], self._size / 2)
        return QTransform(right.x(), right.y(), -up.x(), -up.y(), middle.x(), middle.y())

    def _upright(self, face: int) -> QTransform:
        """The same as `_onto`, but on a face that is seen head on, as on a net, up is up."""
        if dot(NORMALS[face], self._camera.out) > 0.999:
            return QTransform.fromScale(self._size, self._size)
        return self._onto((1, 2), face)

    def _prepare(self, body: Body, face: int, finish: Finish) -> list[_Coat]:
        shade = self._camera.shade(NORMALS[face]) if self._shaded else 0.0
        turn, number = (1, 2), None
        if body is None:
            coats = self._place(shade)
        elif isinstance(body, Lie):
            number = self._numbering.kit[body.which][TURNS[body.turn][face] - 1]
            coats = self._side(number, shade, finish)
            turn = body.turn
        else:
            coats = self._side(number := body[face], shade, finish)
        onto, coloured = self._onto(turn, face), number in self._numbering.colours
        # A letter only names its colour, and a number on a blank die does not turn with it.
        if coloured or not isinstance(body, Lie):
            onto = self._upright(face)
        if finish in (Finish.LIT, Finish.WRONG):
            colour = self._theme.highlight if finish is Finish.LIT else self._theme.broken
            wash = None if self._theme.saves_ink or coloured else faded(colour, 0.2)
            coats.append(_Coat(_square(0.045, 0.11), wash, draw.pen(colour, self._size * 0.04)))
        return [coat._replace(path=onto.map(coat.path)) for coat in coats]

    def _place(self, shade: float) -> list[_Coat]:
        theme = self._theme
        glass = mixed(mixed(theme.panel, theme.accent, 0.1), theme.accent, shade * 0.55)
        fill = faded(theme.paper if theme.saves_ink else glass, self.glass)
        colour = theme.muted if theme.saves_ink else mixed(theme.accent, theme.muted, 0.5)
        outline = draw.pen(colour, self._size * 0.016, dashed=self._pixels > 3 * _FINE_PIXELS)
        return [_Coat(_square(), fill), _Coat(_square(0.03), None, outline)]

    def _side(self, number: int | None, shade: float, finish: Finish) -> list[_Coat]:
        theme, hidden, numbering = self._theme, finish is Finish.HIDDEN, self._numbering
        coloured = number in numbering.colours
        ground = theme.given if finish is Finish.GIVEN else theme.ivory
        paint = (
            QColor(numbering.colours[number].code) if number is not None and coloured else ground
        )
        ink = theme.ivory if qGray(paint.rgb()) < _DARK and not theme.saves_ink else theme.pip
        if theme.saves_ink:
            coats = [_Coat(_square(), ground, draw.pen(theme.edge, self._size * 0.02))]
        elif not theme.has_shadows:  # a line drawing, lightly toned
            fill = mixed(paint, theme.pip, shade * 0.3 + (0.12 if hidden else 0))
            coats = [_Coat(_square(), fill, draw.pen(theme.pip, self._size * 0.02))]
        else:
            fill = mixed(paint, theme.edge, shade * 0.6 + 0.5 if hidden else shade / (1 + coloured))
            radius = 0.13 if self._pixels >= _FINE_PIXELS else 0.0
            coats = [
                # This coat is a little too large, or the background would glint between neighbours.
                _Coat(_square(-0.008), mixed(theme.edge, theme.ivory, 0.12)),
                _Coat(_square(0.016 if radius else 0.04, radius), fill),
            ]
        if number is not None and self._pixels >= _PIP_PIXELS:
            words = numbering.words(number) if numbering.numerals or coloured else ""
            marking = _marking(number, words, draw.TYPEFACE.get())
            coats.append(_Coat(marking, faded(ink, 0.55) if hidden else ink))
        if hidden and self._pixels >= _FINE_PIXELS:
            hatch = draw.pen(faded(theme.pip, 0.45), max(self._size * 0.013, 0.6))
            coats.append(_Coat(_hatching(), None, hatch))
        return coats


class DraftBrush(DieBrush):
    """For many moving dice on screen: stamps each die as a small picture, to the nearest pixel."""

    def __init__(
        self,
        painter: QPainter,
        theme: Theme,
        camera: OrbitCamera,
        size: float,
        numbering: Numbering,
    ) -> None:
        super().__init__(painter, theme, camera, size, numbering)
        self._stamps: dict[tuple[Body, FaceFinishes], QImage] = {}
        self._zoom = self._pixels / size
        self._rect = draw.grown(self.outline(QPointF()).boundingRect(), 1.5 / self._zoom)
        self._corner = self._rect.topLeft()

    def faces(self, centre: QPointF, body: Body, faces: FaceFinishes) -> None:
        stamp = self._stamps.get((body, faces))
        if stamp is None:
            stamp = self._stamps[body, faces] = self._stamp(body, faces)
        self._painter.drawImage(centre + self._corner, stamp)

    def _stamp(self, body: Body, faces: FaceFinishes) -> QImage:
        size = (self._rect.size() * self._zoom).toSize()
        image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(0)
        image.setDevicePixelRatio(self._zoom)
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for face, finish in faces:
                base, *coats = self._coats_of(body, face, finish)
                # Rounding to pixels would open cracks between neighbours.
                seal = draw.pen(base.fill or QColor(), 1 / self._zoom)
                _apply(painter, [base._replace(outline=seal), *coats], -self._corner)
        return image


def tumbled(camera: OrbitCamera, left: float) -> OrbitCamera:
    """The camera as a falling die sees it, with this share of its tumble still to come."""

    def turned(vector: Vector) -> Vector:
        x, y, z = vector
        spin, tip = left * math.pi * 0.75, left * math.pi / 2
        x, y = x * math.cos(spin) - y * math.sin(spin), x * math.sin(spin) + y * math.cos(spin)
        return x, y * math.cos(tip) - z * math.sin(tip), y * math.sin(tip) + z * math.cos(tip)

    return OrbitCamera(*map(turned, camera))
