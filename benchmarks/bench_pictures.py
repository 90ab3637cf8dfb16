"""Reading puzzles from pictures: how many are exact, and whether any is wrong without a mark.

The data folder is searched for PNG files that have their true reading beside them, as JSON. Every
third of them, in the order of their paths, was set aside until the reader was finished, and is
reported apart. Each is also shrunk, compressed, tinted and cropped. Times include decoding.
"""

import json
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from statistics import median
from time import perf_counter

import numpy as np
from PIL import Image, ImageEnhance

from benchmarks.measuring import Figure, duration, peak_memory, seconds, skipped, stop_delay
from solvers import Control
from tests.workbench.pictures import drawing
from workbench.pictures import decoding, reader

_WARM = (1, 0.88, 0.7)
# Each change has the share of pictures that must stay exact, if there is such a target.
_CHANGES = {
    "As given": (lambda picture: picture, 0.95),
    "Half the size, as JPEG": (lambda picture: drawing.worn(picture, 0.5), 0.9),
    "A third of the size": (lambda picture: _scaled(picture, 1 / 3), 0),
    "A third of the size, as JPEG": (lambda picture: drawing.worn(picture, 1 / 3), 0),
    "Half as large again": (lambda picture: _scaled(picture, 1.5), 0),
    "With a warm cast": (lambda p: Image.fromarray((np.asarray(p) * _WARM).astype(np.uint8)), 0),
    "Paler": (lambda picture: ImageEnhance.Color(picture).enhance(0.7), 0),
    "Darker": (lambda picture: picture.point(lambda value: 255 * (value / 255) ** 1.35), 0),
    "Without its right quarter": (lambda p: p.crop((0, 0, p.width * 0.75, p.height)), 0),
    "Without its lowest eighth": (lambda p: p.crop((0, 0, p.width, p.height * 0.875)), 0),
}


def measure(data: Path | None) -> Iterator[Figure]:
    found = sorted(data.rglob("*.png")) if data else []
    paths = [path for path in found if path.with_suffix(".json").exists()]
    if paths:
        yield from _given(paths)
    else:
        yield skipped("Pictures read", "no data folder with pictures")
    yield from _growth()
    yield peak_memory("Peak memory", 1000)


def _given(paths: list[Path]) -> Iterator[Figure]:
    drawing.transcribe(drawing.screenshot(drawing.SMALL))  # This loads the code.
    for name, (change, share) in _CHANGES.items():
        results, times = [], []
        for path in paths:
            changed = change(decoding.on_paper(decoding.decode(path.read_bytes())))
            file = drawing.as_file(changed, compress_level=1)
            truth = json.loads(path.with_suffix(".json").read_text())
            result, time = _result(file, truth)
            results.append(result)
            times.append(time)
        yield _tally(name, results, share)
        yield _tally(f"{name}, those set aside", results[2::3], share)
        if name == "As given":
            value = f"median {duration(median(times))}, slowest {duration(max(times))}"
            yield Figure("Reading one", value, "under 1 s", max(times) < 1)


def _result(file: bytes, truth: dict) -> tuple[str, float]:
    start = perf_counter()
    try:
        transcript = drawing.transcribe(decoding.decode(file))
    except reader.NoPuzzle:
        return "refused", perf_counter() - start
    time = perf_counter() - start
    if drawing.says(transcript, truth):
        return "exact but marked" if transcript.doubts else "exact", time
    return "wrong and marked" if transcript.doubts else "wrong with no mark", time


def _tally(name: str, results: list[str], share: float) -> Figure:
    counts = Counter(results)
    exact = counts["exact"] + counts["exact but marked"]
    others = "".join(f"; {n} {kind}" for kind, n in sorted(counts.items()) if kind != "exact")
    target = (f"{share:.0%} exact, " if share else "") + "none wrong with no mark"
    met = exact >= share * len(results) and not counts["wrong with no mark"]
    return Figure(name, f"{exact} of {len(results)} exact{others}", target, met)


def _growth() -> Iterator[Figure]:
    small, large = (drawing.digit_grid(drawing.number_grid(highest), 1) for highest in (6, 22))
    times = [seconds(lambda p=picture: drawing.transcribe(p), 3) for picture in (small, large)]
    yield Figure("A grid of 56 and of 552 cells", " and ".join(map(duration, times)))
    shot = drawing.screenshot(drawing.region_puzzle(1))
    factor = (0.99 * decoding.MAX_PIXELS / (shot.width * shot.height)) ** 0.5
    file = drawing.as_file(_scaled(shot, factor), compress_level=1)
    time = seconds(lambda: drawing.transcribe(decoding.decode(file)))
    yield Figure("A screenshot enlarged to the limit on pixels", duration(time))
    grain = np.random.default_rng(0).integers(0, 256, (500, 750, 3), np.uint8)
    photo = _scaled(Image.fromarray(grain), 4)

    def refuse(control: Control) -> None:
        with suppress(reader.NoPuzzle):
            reader.transcribe(photo, control)

    yield Figure("Refusing 6 million pixels of grain", duration(seconds(lambda: refuse(Control()))))
    delays = [stop_delay(refuse, moment) for moment in (0.05, 0.3, 0.6, 1.0)]
    yield Figure("Stop takes effect on it, worst of 4", duration(max(delays)))


def _scaled(picture: Image.Image, factor: float) -> Image.Image:
    size = round(picture.width * factor), round(picture.height * factor)
    return picture.resize(size, Image.Resampling.LANCZOS)
