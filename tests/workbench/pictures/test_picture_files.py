"""Pictures as files: decoding them, refusing them, and the command line."""

import json
import struct
import subprocess
import sys
import zlib

import numpy as np
import pytest
from PIL import Image, ImageDraw

import solvers
from solvers.core.errors import PuzzleError
from tests.workbench.pictures.drawing import (
    SMALL,
    as_file,
    digit_grid,
    meaning,
    number_grid,
    says,
    screenshot,
    transcribe,
)
from workbench.cli import main
from workbench.pictures.decoding import decode

GRID = number_grid(4)


def with_size(png, width, height):
    header = b"IHDR" + struct.pack(">II", width, height) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


@pytest.fixture
def solve(tmp_path, capsys):
    def run(content, *options, status=0):
        (tmp_path / "shot").write_bytes(content)
        assert main(["solve", "--json", str(tmp_path / "shot"), *options]) == status
        printed = capsys.readouterr()
        return json.loads(printed.out), printed.err

    return run


@pytest.mark.parametrize(
    ("mode", "kind"),
    [("L", "PNG"), ("P", "PNG"), ("LA", "PNG"), ("RGBA", "PNG"), ("L", "JPEG"), ("CMYK", "JPEG")],
)
def test_every_way_of_storing_colours_is_read(mode, kind):
    assert says(transcribe(decode(as_file(digit_grid(GRID).convert(mode), kind))), GRID)


def test_sixteen_bit_greys_are_scaled_and_not_clipped():
    greys = np.asarray(digit_grid(GRID).convert("L"))
    deep = Image.fromarray(greys.astype(np.uint16) * 257)
    assert np.array_equal(np.asarray(decode(as_file(deep)).convert("L")), greys)


def test_a_photo_is_turned_as_its_camera_says():
    exif = Image.Exif()
    exif[0x0112] = 6
    file = as_file(digit_grid(GRID).rotate(90, expand=True), "JPEG", exif=exif, quality=90)
    assert says(transcribe(decode(file)), GRID)


@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
@pytest.mark.parametrize("kept", [9, 30, 200, 2000])
def test_a_file_that_is_cut_short_is_refused(kind, kept):
    with pytest.raises(PuzzleError, match="damaged"):
        decode(as_file(digit_grid(GRID), kind)[:kept])


@pytest.mark.parametrize("size", [(8000, 7000), (20_001, 1), (2**31 - 1, 2**31 - 1)])
def test_too_many_pixels_are_refused_from_the_header(size):
    with pytest.raises(PuzzleError, match="The limit is 50 million"):
        decode(with_size(as_file(Image.new("RGB", (4, 4))), *size))


def test_a_file_past_the_limit_is_not_called_damaged(solve):
    answer, _ = solve(as_file(digit_grid(GRID), "JPEG") + bytes(17 << 20), status=2)
    assert "larger than 16 MB" in answer["message"]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux caps a process's memory so")
def test_a_huge_picture_is_refused_under_a_cap_on_memory(tmp_path):
    path = tmp_path / "huge.png"
    path.write_bytes(with_size(as_file(Image.new("RGB", (4, 4))), 19_000, 19_000))
    capped = f'ulimit -v 800000; exec "{sys.executable}" -m workbench solve "{path}"'
    done = subprocess.run(["sh", "-c", capped], capture_output=True, text=True, timeout=60)
    assert done.returncode == 2 and "19,000 × 19,000 pixels" in done.stderr


@pytest.mark.parametrize("kind", ["WEBP", "GIF", "BMP", "TIFF"])
def test_a_picture_of_another_format_is_told_which_are_read(solve, kind):
    answer, _ = solve(as_file(digit_grid(GRID), kind), status=2)
    assert "PNG or JPEG" in answer["message"]


def test_a_clear_picture_is_solved_and_exported(qapp, solve, tmp_path):
    answer, _ = solve(as_file(screenshot(SMALL), "JPEG", quality=90))
    assert answer["status"] == "solved" and answer["read_as"].endswith("from a picture")
    assert main(["export", str(tmp_path / "shot"), f"-o{tmp_path / 'out.puzzle'}"]) == 0
    assert meaning(solvers.read_file(tmp_path / "out.puzzle")[0]) == meaning(SMALL)


def test_doubts_are_an_error_that_names_them_unless_they_are_accepted(solve):
    picture = digit_grid(GRID, 1)
    ImageDraw.Draw(picture).circle((3.5 * 36, 4.5 * 36), 10, "#303030")
    answer, _ = solve(as_file(picture), status=2)
    assert answer["status"] == "error" and "Row 3, column 2: " in answer["message"]
    answer, warning = solve(as_file(picture), "--accept-doubts")
    assert answer["status"] != "error" and "Row 3, column 2: " in warning


def test_any_other_picture_is_bad_input(solve):
    answer, _ = solve(as_file(Image.new("RGB", (90, 90))), "--accept-doubts", status=2)
    assert answer["message"].startswith("No puzzle could be read")
