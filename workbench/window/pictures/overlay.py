"""Paints a transcript over its picture. Each reading stands beside what it was read from."""

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QRegion

from solvers.board.geometry import border_edges
from workbench.painting import draw
from workbench.painting.camera import Camera
from workbench.painting.theme import LIGHT, faded
from workbench.pictures.geometry import Box
from workbench.pictures.regions.region_transcript import RegionTranscript
from workbench.pictures.transcript import Item, Spot, Transcript

# The picture is light or dark whatever the window is, so these colours never change.
_READ, _DOUBTFUL, _CHECKED = LIGHT.accent, QColor("#c2410c"), LIGHT.holds
_WHITE, _BLACK = LIGHT.on_accent, LIGHT.ink
_SMALLEST_TYPE, _LARGEST_TYPE = 9, 15
_SMALLEST_CELL = 20  # In smaller cells a reading would hide the picture.


def rect_of(box: Box) -> QRectF:
    return QRectF(box.left, box.top, box.width, box.height)


def paint(painter: QPainter, transcript: Transcript, chosen: Spot | None, camera: Camera) -> None:
    doubtful, seen = {doubt.spot for doubt in transcript.doubts}, QRectF(painter.window())
    cell = min(transcript.lattice.width, transcript.lattice.height) * camera.scale
    size = max(_SMALLEST_TYPE, min(round(cell * 0.27), _LARGEST_TYPE))
    has_regions = isinstance(transcript, RegionTranscript)
    placed = ((item, camera.transform.mapRect(rect_of(item.box))) for item in transcript.items())
    items = [(item, rect) for item, rect in placed if rect.intersects(seen)]
    _borders(painter, transcript, camera, [rect for it, rect in items if it.spot.kind == "tag"])
    for item, rect in items:
        if item.spot in doubtful:
            _ring(painter, rect, _DOUBTFUL, dashed=True)
        elif item.spot.kind == "domino" and item.spot in transcript.checked:
            draw.rounded(painter, rect, 4, None, draw.pen(_CHECKED, 2))  # The picture may lack it.
    if chosen and (box := transcript.box(chosen)):
        _ring(painter, camera.transform.mapRect(rect_of(box)), _BLACK, dashed=False)
    if cell < _SMALLEST_CELL:
        _chip(painter, QPointF(seen.center().x(), 12), "Zoom in to see the reading", 13, _READ)
        return
    for item, rect in items:
        words, colour = item.text, _CHECKED if item.spot in transcript.checked else _READ
        if item.spot in doubtful:
            words, colour = words if words in ("?", "+") else f"{words}?", _DOUBTFUL
        if words:
            _chip(painter, _chip_place(item, rect, size, has_regions), words, size, colour)


def _borders(painter: QPainter, transcript: Transcript, camera: Camera, tags: list[QRectF]) -> None:
    """Outline the board, and each of its regions."""
    boards = [set(transcript.cells)]
    if isinstance(transcript, RegionTranscript):
        cells = transcript.regions.items()
        boards += [{cell for cell, own in cells if own == name} for name in transcript.tags]
    lines, point = [], transcript.lattice.point
    for (top, left), (row, column) in {edge for each in boards for edge in border_edges(each)}:
        top, row, left, column = min(top, row), max(top, row), min(left, column), max(left, column)
        ends = QPointF(*point(row, column)), QPointF(*point(top + 1, left + 1))
        lines.append(camera.transform.map(QLineF(*ends)))
    with draw.saved(painter):
        # The lines pass behind the tags, whose writing must stay clear.
        clear = QRegion(painter.window())
        for tag in tags:
            clear -= QRegion(tag.toRect())
        painter.setClipRegion(clear)
        for pen in (draw.pen(faded(_WHITE, 0.7), 4), draw.pen(_READ, 2)):
            painter.setPen(pen)
            painter.drawLines(lines)


def _ring(painter: QPainter, rect: QRectF, colour: QColor, dashed: bool) -> None:
    rect = draw.grown(rect, 0 if dashed else 5)  # So both rings show on a chosen doubt.
    draw.rounded(painter, rect, 4, None, draw.pen(_WHITE, 5))
    draw.rounded(painter, rect, 4, None, draw.pen(colour, 3, dashed))


def _chip_place(item: Item, rect: QRectF, size: int, has_regions: bool) -> QPointF:
    if item.spot.kind == "cell" and has_regions:  # Lower down it is clear of a tag inside the cell.
        return rect.center() + QPointF(0, 0.22 * rect.height())
    if item.spot.kind == "cell":
        return rect.center() + QPointF(rect.width(), rect.height()) * 0.38
    if item.text == "+":
        return rect.center()
    return QPointF(rect.center().x(), rect.bottom() + size * 0.4)


def _chip(painter: QPainter, at: QPointF, words: str, size: int, colour: QColor) -> None:
    rect = QRectF(0, 0, max(size + 1, draw.text_width(words, size, True) + 5), size + 3)
    rect.moveCenter(at)
    draw.rounded(painter, rect, 3, colour, draw.pen(_WHITE, 1))
    draw.text(painter, at, words, size, _WHITE, bold=True)
