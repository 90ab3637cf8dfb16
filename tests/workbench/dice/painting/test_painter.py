"""The picture is checked pixel by pixel against the geometry."""

import random
from dataclasses import replace as changed
from itertools import product

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from solvers import solving
from solvers.core.errors import PuzzleError
from solvers.dice.model import FACE_NAMES, NORMALS, TURNS, Die, cross
from tests.solvers.dice import brute
from tests.solvers.dice.brute import box, given, stack
from workbench.dice.painting import flat
from workbench.dice.painting.camera import PRESETS, DiceScreen, Display, Extent
from workbench.dice.painting.faces import side_axes
from workbench.dice.painting.painter import SceneLayout
from workbench.dice.painting.projection import Projection
from workbench.dice.painting.scene import scene_of
from workbench.dice.view import VIEW
from workbench.painting.frame import Flight, Frame, Show
from workbench.painting.theme import DARK, LIGHT, PRINT

pytestmark = pytest.mark.usefixtures("qapp")

BARE = Show(values=False, tray=False)
ANGLES = [*PRESETS.values(), (80, 12), (170, -35)]
SHEET = QRectF(-150, -150, 1100, 750)


def solved(document):
    return replace(document, arrangement=solving.solve(document).solutions[0])


def picture(frame, theme=LIGHT):
    image = QImage(SHEET.size().toSize(), QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.translate(-SHEET.topLeft())
        VIEW.paint(painter, frame, theme)
    return image


def colour(image, point):
    return image.pixelColor((point - SHEET.topLeft()).toPoint())


def hanging(dice, screen):
    document = given([die.at for die in dice], glued=True, table=False)
    return Frame(replace(document, arrangement=tuple(dice)), BARE, screen=screen)


@pytest.mark.parametrize(("yaw", "pitch"), ANGLES)
def test_each_face_in_view_has_the_pips_of_the_real_die(yaw, pitch):
    for turn in TURNS:
        die = Die((0, 0, 0), *turn)
        frame = hanging([die], DiceScreen(yaw, pitch))
        projection, image = Projection(frame), picture(frame)
        for name, normal in brute.STEPS.items():
            if sum(n * o for n, o in zip(normal, projection.camera.out, strict=True)) < 0.3:
                continue
            places = product(*[[0.5 + n / 2] if n else [0.255, 0.5, 0.745] for n in normal])
            dark = sum(colour(image, projection.point(*at)).lightness() < 100 for at in places)
            assert dark == brute.sides(die)[name]


def test_one_two_and_three_run_anticlockwise_and_no_side_is_mirrored():
    projection = Projection(hanging([Die((0, 0, 0), 1, 2)], DiceScreen()))
    one, two, three = (
        projection.point(*at) for at in ((0.5, 0.5, 1), (0.5, 0, 0.5), (1, 0.5, 0.5))
    )
    a, b = two - one, three - one
    assert a.x() * b.y() - a.y() * b.x() < 0  # y runs down the screen
    for turn, face in product(TURNS, range(len(FACE_NAMES))):
        assert cross(*side_axes(turn, face)) == NORMALS[face]


@pytest.mark.parametrize(("yaw", "pitch"), ANGLES)
def test_the_die_nearest_the_eye_is_the_one_drawn_and_picked(yaw, pitch):
    chance = random.Random(3)
    dice = {at: Die(at, *chance.choice([*TURNS])) for at in chance.sample(box(3, 3, 3), 13)}
    screen = DiceScreen(yaw, pitch, extent=Extent(-1, -1, 4, 4, 3))
    frame = hanging(dice.values(), screen)
    projection, image, checked = Projection(frame), picture(frame), 0
    for (spot, die), (name, normal) in product(dice.items(), brute.STEPS.items()):
        start = [at + 0.5 + n * 0.501 for at, n in zip(spot, normal, strict=True)]
        facing = sum(n * o for n, o in zip(normal, projection.camera.out, strict=True)) > 0.3
        in_the_way = any(
            max(
                abs(s + o * t / 8 - at - 0.5)
                for s, o, at in zip(start, projection.camera.out, other, strict=True)
            )
            < 0.62
            for other in (dice.keys() - {spot} if facing else ())
            for t in range(40)
        )
        if facing and not in_the_way:
            point = projection.point(*start)
            assert (colour(image, point).lightness() < 100) == brute.sides(die)[name] % 2
            hit = projection.pick(point)
            assert (hit.spot, FACE_NAMES[hit.face]) == (spot, name)
            checked += 1
    assert checked >= 5


def test_a_large_heap_looks_much_the_same_while_it_is_orbited():
    still = Frame(solved(stack("free", 500)), BARE, screen=DiceScreen(), on_screen=True)
    moving = changed(still, screen=DiceScreen(extent=scene_of(still).extent))
    smooth = Qt.TransformationMode.SmoothTransformation
    fine, draft = (picture(each).scaledToWidth(44, smooth) for each in (still, moving))
    pairs = zip(bytes(fine.constBits()), bytes(draft.constBits()), strict=True)
    assert 0 < max(abs(a - b) for a, b in pairs) < 40


def test_an_export_is_never_stamped():
    still = Frame(solved(stack("free", 500)), BARE, screen=DiceScreen())
    assert picture(changed(still, screen=DiceScreen(extent=scene_of(still).extent))) == picture(
        still
    )


def test_a_finished_still_leaves_the_total_to_the_result():
    whole = solved(stack("tower", 7))
    part = replace(whole, arrangement=whole.arrangement[:6])

    def has_total(frame):
        return picture(frame) != picture(changed(frame, show=changed(frame.show, values=False)))

    assert not has_total(Frame(whole, Show(captioned=True)))
    assert has_total(Frame(whole))
    assert has_total(Frame(part))
    assert has_total(Frame(whole, Show(answers=False)))
    assert has_total(Frame(whole, goal=whole.arrangement))
    assert has_total(Frame(whole, on_screen=True))


@pytest.mark.parametrize("document", [stack("tower", 1), given(box(1, 1, 1))])
def test_a_hinted_die_is_translucent_and_turned_as_it_should_lie(document):
    def middle_of_top(*offered):
        frame = Frame(document, BARE, offered=offered)
        return colour(picture(frame), Projection(frame).point(0.5, 0.5, 1)).lightness()

    one, six = (middle_of_top(Die((0, 0, 0), top, 2)) for top in (1, 6))
    assert LIGHT.pip.lightness() + 30 < one < six - 60


@pytest.mark.parametrize("theme", [LIGHT, DARK], ids=lambda theme: theme.name)
def test_the_tables_grid_stands_out(theme):
    frame = Frame(stack("tower", 4), BARE)
    image, at = picture(frame, theme), Projection(frame).point(1, 0.5)
    across = [colour(image, at + QPointF(0, y)).lightness() for y in range(-3, 4)]
    assert max(across) - min(across) > 20


@pytest.mark.parametrize("display", [Display.SOLID, Display.EXPLODED])
@pytest.mark.parametrize(("yaw", "pitch"), ANGLES)
def test_no_die_covers_the_compass(display, yaw, pitch):
    for document in (stack("tower", 7), stack("free", 100), given(box(9, 1, 1))):
        layout = SceneLayout(
            Frame(solved(document), screen=DiceScreen(yaw, pitch, display), on_screen=True)
        )
        dice = [layout.projection.around([block.spot]) for block in layout.projection.blocks()]
        assert layout.bounds().contains(layout.compass)
        assert not any(layout.compass.intersects(die) for die in dice)


def test_exploded_dice_are_nearly_as_large_as_solid_ones():
    frame = Frame(solved(stack("tower", 7)), on_screen=True)
    exploded = changed(frame, screen=DiceScreen(display=Display.EXPLODED))
    assert Projection(exploded).size > 0.75 * Projection(frame).size


def test_only_faces_that_can_be_seen_are_drawn():
    scene = scene_of(Frame(solved(given(box(10, 10, 10)))))
    assert sum(len(block.bare) for block in scene.outer) == 600


def test_the_exploded_view_marks_hidden_faces():
    frame = Frame(solved(stack("tower", 8)), BARE, screen=DiceScreen(display=Display.EXPLODED))
    projection, image = Projection(frame), picture(frame)
    x = 1.5 + 0.42 / projection.step  # between the pips and the edge
    open_top, covered_top = (
        projection.point(x, 0.5, projection.floor(level) + 1) for level in (1, 0)
    )
    assert colour(image, open_top) == LIGHT.ivory
    assert colour(image, covered_top).lightness() < 210


def test_the_flat_views_leave_out_only_the_hollows():
    arch = [(0, 0, 0), (0, 0, 1), (1, 0, 1), (2, 0, 1), (2, 0, 0)]
    dice = tuple(Die(spot, 1, 2) for spot in arch)
    assert flat.elsewhere(Frame(replace(given(arch, glued=True), arrangement=dice))) == 3 + 4 + 6
    assert flat.elsewhere(Frame(solved(stack("tower", 10**15 + 3)))) == 0


def test_a_tall_tower_is_a_foot_and_a_top_with_a_break():
    scene = scene_of(Frame(solved(stack("tower", 10**18))))
    assert (len(scene.blocks), len(scene.breaks)) == (20, 1)


@pytest.mark.parametrize("display", Display)
@pytest.mark.parametrize("count", [7, 10**18])
def test_bounds_hold_the_picture_and_stay_still_in_an_animation(display, count):
    document = solved(stack("tower", count))
    goal, screen = document.arrangement, DiceScreen(display=display)
    for show in (Show(), Show(labels=True, tray=False), BARE):
        whole = Frame(document, show, goal=goal, screen=screen)
        bounds = VIEW.bounds(whole)
        for landed in (0, len(goal) - 1):
            part = replace(document, arrangement=goal[:landed])
            frame = changed(whole, document=part, flights=(Flight(goal[landed], 0.2),))
            assert VIEW.bounds(frame) == bounds
        for image in (picture(frame), picture(whole)):
            with QPainter(image) as painter:
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Clear)
                inside = bounds.translated(-SHEET.topLeft()).adjusted(-3, -3, 3, 3)
                painter.fillRect(inside, Qt.GlobalColor.black)
            assert bytes(image.constBits()) == bytes(image.sizeInBytes())


def test_the_ink_saving_picture_is_nearly_white():
    frame = Frame(solved(stack("free", 30)), BARE)
    image, bounds = picture(frame, PRINT), VIEW.bounds(frame)
    points = [
        bounds.topLeft() + QPointF(bounds.width() * x / 61, bounds.height() * y / 61)
        for x, y in product(range(61), repeat=2)
    ]
    inked = [c for point in points if (c := colour(image, point)).alpha() and c.lightness() < 250]
    assert 0 < len(inked) < len(points) / 5
    assert {c.saturation() for c in inked} == {0}


def test_nets_are_true_size():
    cutouts = VIEW.cutouts(stack("tower", 7))
    assert len(cutouts) == 7
    assert 4 * 16 < cutouts[0].bounds.width() * cutouts[0].millimetres_per_unit < 5 * 16
    with pytest.raises(PuzzleError, match="at most 125 dice"):
        VIEW.cutouts(stack("tower", 10**9))
