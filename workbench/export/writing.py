"""From puzzles and settings to files on disk. Nothing is replaced until all of it is made."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from solvers.core.control import Control
from solvers.core.errors import PuzzleError
from solvers.titles import title_of
from workbench.export.booklet import Booklet, pdf_file
from workbench.export.gif import gif_file
from workbench.export.pictures import png_file, refuse_oversize, svg_file
from workbench.export.settings import Settings
from workbench.export.subject import Subject
from workbench.platform import disk

Problems = list[tuple[str, PuzzleError]]

_ONE_FILE_A_PUZZLE = {"png": png_file, "svg": svg_file, "gif": gif_file}


def paths_for(path: Path, count: int, settings: Settings) -> list[Path]:
    """Several puzzles make one PDF, or else numbered files."""
    if count == 1 or settings.format == "pdf":
        return [path]
    return [path.with_stem(f"{path.stem}-{i:0{len(str(count))}}") for i in range(1, count + 1)]


def write(
    subjects: Sequence[Subject], settings: Settings, path: Path, control: Control
) -> Problems:
    """Returns what had to be left out, each with the name of its puzzle or file."""
    problems: Problems = []
    if settings.format != "pdf":
        refuse_oversize(settings.width)

    def contents() -> Iterator[tuple[Path, bytes]]:
        if settings.format == "pdf":
            booklet = Booklet(subjects, settings, control)
            problems.extend(booklet.problems)
            title = title_of(subjects[0].document) if len(subjects) == 1 else path.stem
            yield path, pdf_file(booklet, title, control)
        else:
            yield from _pictures(subjects, settings, path, control, problems)
        control.check()

    try:
        disk.write_all(contents())
    except OSError as error:
        raise PuzzleError(disk.write_failure(path, error)) from None
    return problems


def _pictures(
    subjects: Sequence[Subject],
    settings: Settings,
    path: Path,
    control: Control,
    problems: Problems,
) -> Iterator[tuple[Path, bytes]]:
    paths = paths_for(path, len(subjects), settings)
    for index, (subject, each) in enumerate(zip(subjects, paths, strict=True)):
        control.check()
        if len(paths) > 1:
            control.report(each.name, index / len(paths))
        try:
            yield each, _ONE_FILE_A_PUZZLE[settings.format](subject, settings, control)
        except PuzzleError as error:
            if len(paths) == 1:
                raise
            problems.append((f"{each.name} was not written", error))
