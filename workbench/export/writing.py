"""From puzzles and options to files on disk. Nothing is replaced until all of it is made."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from solvers.core.control import Control
from solvers.core.errors import PuzzleError
from solvers.core.text import decode
from solvers.formats import puzzle_file, reading
from solvers.formats.collection import Collection
from solvers.formats.readers_copy import readers_collection, readers_copy
from workbench.export.figures.drawing import Problems
from workbench.export.figures.gif import gif_file
from workbench.export.figures.pictures import encode_png, png_of, refuse_oversize, svg_file
from workbench.export.figures.sheet import still_drawing
from workbench.export.figures.walkthrough import Walkthrough
from workbench.export.handouts.booklet import Booklet
from workbench.export.handouts.pages import pdf_file
from workbench.export.item import ExportItem
from workbench.export.options import ExportOptions
from workbench.export.page.web_page import WebPage
from workbench.platform import disk

_PICTURE_NAMES = {"both": "puzzle-and-solution", "key": "solution"}
_HANDOUT_NAMES = {"puzzle": "worksheet", "board": "worksheet", "key": "key"}


def suggested(stem: Path, options: ExportOptions) -> Path:
    """A file name that says what is shown, so that a solution never replaces its puzzle."""
    if options.format == "puzzle":
        what = "for-readers"
    elif options.format == "html":
        what = "with-hints" if options.with_hints else "to-play"
    elif options.format == "md":
        what = "walkthrough"
    elif options.is_handout:
        what = _HANDOUT_NAMES.get(options.show, "worksheet-and-key")
    else:
        what = _PICTURE_NAMES.get(options.show, options.show)
        if options.limit > 1 and what.endswith("solution"):
            what += "s"
    return stem.with_name(f"{stem.name}-{what}.{options.format}")


def paths_for(path: Path, count: int, options: ExportOptions) -> list[Path]:
    """The files to write: one, or a numbered picture for each of several puzzles."""
    if count == 1 or options.is_one_file:
        return [path]
    return [path.with_stem(f"{path.stem}-{i:0{len(str(count))}}") for i in range(1, count + 1)]


def figures_folder(path: Path) -> Path:
    """The folder beside a walkthrough that has its figures."""
    return path.with_name(f"{path.stem}-figures")


def write(
    items: Sequence[ExportItem], options: ExportOptions, path: Path, control: Control
) -> Problems:
    """Write the export, and return what was left out, each with its puzzle's or file's name."""
    problems: Problems = []
    if options.format == "puzzle":
        _spare_original(path)
    elif options.format not in ("pdf", "html"):
        refuse_oversize(options.width)

    def contents() -> Iterator[tuple[Path, bytes]]:
        paths = paths_for(path, len(items), options)
        if options.format == "md":
            yield from _walkthrough(items, options, path, control, problems)
        elif len(paths) > 1:
            yield from _pictures(items, options, paths, control, problems)
        else:
            yield path, file_of(items, options, control, path.stem, problems)
        control.check()

    folder = figures_folder(path)
    made_here = options.format == "md" and not folder.exists()
    try:
        disk.write_all(contents())
    except OSError as error:
        raise PuzzleError(disk.write_failure(path, error)) from None
    finally:
        if made_here:
            with suppress(OSError):  # It goes only if the export failed, and left it empty.
                folder.rmdir()
    return problems


def _walkthrough(
    items: Sequence[ExportItem],
    options: ExportOptions,
    path: Path,
    control: Control,
    problems: Problems,
) -> Iterator[tuple[Path, bytes]]:
    folder = figures_folder(path)
    walkthrough = Walkthrough(items, options, control, folder.name)
    problems += walkthrough.problems
    yield path, walkthrough.text.encode(errors="replace")
    folder.mkdir(exist_ok=True)
    for index, still in enumerate(walkthrough.stills):
        control.report(still.name, index / len(walkthrough.stills))
        yield folder / still.name, encode_png(walkthrough.image(still, options.width), control)


def _spare_original(path: Path) -> None:
    """Refuse to let a reader's copy replace the one file that has the notes and the key."""
    if not path.is_file():
        return
    with suppress(PuzzleError):
        text = decode(reading.file_bytes(path))
        if not puzzle_file.is_puzzle_file(text):
            return
        saved = reading.read_content(text)
        if isinstance(saved, Collection):
            if saved == readers_collection(saved):
                return
        elif saved[0].document == readers_copy(saved[0].document):
            return
    raise PuzzleError(
        f"{path.name} is a saved puzzle, and a copy for readers leaves things out. "
        "Nothing was written: choose another name."
    )


def _pictures(
    items: Sequence[ExportItem],
    options: ExportOptions,
    paths: list[Path],
    control: Control,
    problems: Problems,
) -> Iterator[tuple[Path, bytes]]:
    for index, (item, path) in enumerate(zip(items, paths, strict=True)):
        control.check()
        control.report(path.name, index / len(paths))
        try:
            yield path, file_of([item], item.own or options, control, path.stem, problems)
        except PuzzleError as error:
            problems.append((f"{path.name} was not written", error))


def file_of(
    items: Sequence[ExportItem],
    options: ExportOptions,
    control: Control,
    name: str = "",
    problems: Problems | None = None,
) -> bytes:
    """One file's content, titled `name` if it has several puzzles. Omissions join `problems`."""
    problems = [] if problems is None else problems
    first, alone = items[0].for_reader(options), len(items) == 1
    if options.format == "puzzle":
        if alone and not options.heading:
            return reading.file_content(first)
        copies = (each.for_reader(each.own or each.among_many(options)) for each in items)
        return reading.file_content(Collection(options.heading, tuple(copies)))
    if options.format == "html":
        page = WebPage(items, options, control)
        problems += page.problems
        return page.file
    if options.format == "gif":
        return gif_file(items[0], options, control)
    if options.format == "pdf":
        booklet = Booklet(items, options, control)
        problems += booklet.problems
        return pdf_file(booklet, options.heading or (first.title if alone else "") or name, control)
    if options.format == "png":
        picture = png_of(items, options, control)
        problems += picture.problems
        return picture.file
    drawing = still_drawing(items, options, control)
    problems += drawing.problems
    return svg_file(drawing, first.title if alone else options.heading or name, options, control)
