"""A picture comes out as the cells and colours that a person would see in it."""

import io
import random

import pytest
from PIL import Image, ImageColor, ImageDraw

from workbench.jigsaws.inspector.shades import square_of
from workbench.pictures import mosaic

INKS = {
    "B": "#000",
    "W": "#fff",
    "R": "#e01428",
    "O": "#ff8800",
    "Y": "#ffe600",
    "G": "#00a000",
    "U": "#0000c8",
    "P": "#8020c0",
    ".": "#00000000",
}


def art(rows, scale=1, resample=Image.Resampling.NEAREST):
    picture = Image.new("RGBA", (len(rows[0]), len(rows)))
    picture.putdata([ImageColor.getcolor(INKS[sign], "RGBA") for line in rows for sign in line])
    return picture.resize((round(picture.width * scale), round(picture.height * scale)), resample)


def speckled(columns, rows, signs="BWROYGUP."):
    chance = random.Random(columns * rows)
    return tuple("".join(chance.choices(signs, k=columns)) for _ in range(rows))


def cell_for_cell(picture):
    picture = mosaic.working_copy(picture)
    return mosaic.mosaic(picture, mosaic.own_size(picture, 64), square_of, ".")


@pytest.mark.parametrize("scale", [1, 2, 3, 5.5, 12.3, 37])
@pytest.mark.parametrize("size", [(8, 8), (9, 5), (13, 31), (64, 48)])
def test_pixel_art_comes_out_cell_for_cell(size, scale):
    rows = speckled(*size)
    assert cell_for_cell(art(rows, scale)) == rows


def test_pixel_art_survives_a_jpeg():
    rows, file = speckled(14, 11, "BWROYGUP"), io.BytesIO()
    art(rows, 21).convert("RGB").save(file, "jpeg", quality=70)
    assert cell_for_cell(Image.open(file)) == rows


def test_a_drawing_or_a_blank_has_no_cells_of_its_own():
    picture = Image.new("RGBA", (400, 300), "white")
    assert mosaic.own_size(picture, 64) is None
    ImageDraw.Draw(picture).ellipse((40, 30, 333, 280), "red")
    assert mosaic.own_size(picture, 64) is None


def test_the_colour_of_transparent_pixels_makes_no_edges():
    rows = speckled(10, 10, "R.")
    picture = art(rows, 10)
    noise = Image.effect_noise(picture.size, 90).convert("RGB")
    noise.putalpha(0)
    assert cell_for_cell(Image.composite(picture, noise, picture)) == rows


@pytest.mark.parametrize(
    ("square", "names"),
    [
        ("B", "black dimgrey #202030"),
        ("W", "white silver darkgrey ivory"),
        ("R", "red maroon crimson salmon"),
        ("O", "orange chocolate saddlebrown"),
        ("Y", "yellow gold khaki"),
        ("G", "lime darkgreen olivedrab palegreen"),
        ("U", "blue navy skyblue cyan"),
        ("P", "purple violet indigo magenta"),
    ],
)
def test_a_shade_becomes_the_colour_that_it_is_a_shade_of(square, names):
    for name in names.split():
        assert mosaic.mosaic(Image.new("RGBA", (3, 3), name), (1, 1), square_of, ".") == (
            square,
        ), name


def test_an_edge_through_a_cell_brings_no_third_colour():
    assert mosaic.mosaic(art(["UUUUYYYYY"], 10), (3, 1), square_of, ".") == ("UYY",)


def test_a_sliver_keeps_one_row():
    sliver = mosaic.working_copy(Image.new("RGB", (20_000, 1), "red"))
    assert mosaic.mosaic(sliver, mosaic.in_proportion(sliver, 16), square_of, ".") == ("R" * 16,)
