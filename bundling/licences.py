"""A bundle's `Licences` folder: the terms of all that it carries, and an index of them."""

import re
import shutil
from collections.abc import Iterable, Iterator
from importlib.metadata import distributions
from pathlib import Path
from typing import NamedTuple

from bundling import conda
from bundling.tools import expect, files_in, run

_LICENCE_NAME = re.compile(r"licen[cs]e|copying|notice|authors", re.IGNORECASE)
# The packages of OR-Tools and Qt hold other libraries, but not those libraries' licences.
# So the texts come from conda-forge's and Debian's packages of the same libraries.
WITHIN_ORTOOLS = ("bzip2", "eigen", "highs", "libabseil", "libzlib", "re2", "scip")
_WITHIN_QT = {"qt6-qpa-plugins": "Qt Base", "libqt6svg6": "Qt SVG"}
_COMMON = Path("/usr/share/common-licenses")

_PREFACE = """\
Puzzle Workbench is free software under the MIT licence. It carries the software below, each
under its own terms, which are in the folder of that name. Where a text refers to
/usr/share/common-licenses, look in the folder "Common licences".

Qt and Qt for Python (PySide6 and shiboken6) are used unchanged under the GNU Lesser General
Public License, version 3. They are separate files in the folder "runtime", and you may replace
them. Their source code is at https://code.qt.io. That of OR-Tools, with the places where its
libraries have theirs, is at https://github.com/google/or-tools.

"""


class Part(NamedTuple):
    name: str
    remark: str
    texts: dict[str, Path]  # by the names that they get


def write(folder: Path, parts: Iterable[Part]) -> None:
    lines: dict[str, str] = {}
    for part in parts:
        expect(part.texts, f"{part.name} has the text of its licence")
        for name, text in part.texts.items():
            # Windows opens a file with a double click only if it knows the suffix.
            target = folder / part.name / f"{name.removesuffix('.txt')}.txt"
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(text, target)
        lines.setdefault(part.name, f"{part.name}: {part.remark}\n")
    index = "".join(lines[name] for name in sorted(lines, key=str.lower))
    (folder / "README.txt").write_text(_PREFACE + index, encoding="utf-8")


def of_runtime(
    packages: Path, python: Iterable[conda.Package], built_in: Iterable[str], work: Path
) -> Iterator[Part]:
    """The parts of a runtime. `built_in` names the conda packages of libraries within wheels."""
    yield Part("Common licences", "texts that others refer to", _texts(_COMMON))
    yield from _of_wheels(packages)
    for each in python:
        yield Part(each.name, f"{each.version}, {each.licence}", _texts(each.licence_folder))
    for each in conda.fetch(work / "licences", "linux-64", "--no-deps", *built_in):
        yield Part(each.name, "within OR-Tools or Qt", _texts(each.licence_folder))
    for package, name in _WITHIN_QT.items():
        run("apt-get", "download", package, folder=work)
        run("dpkg-deb", "--extract", next(work.glob(f"{package}_*.deb")), work / package)
        listing = work / package / "usr/share/doc" / package / "copyright"
        yield Part(name, "the libraries within it, as Debian lists them", {"copyright": listing})


def of_debian(package: str, remark: str) -> Part:
    return Part(package, remark, {"copyright": Path("/usr/share/doc", package, "copyright")})


def _of_wheels(packages: Path) -> Iterator[Part]:
    for wheel in distributions(path=[str(packages)]):
        files = [file for file in wheel.files or [] if file.parts[0].endswith(".dist-info")]
        texts = {
            "-".join(part for part in file.parts[1:] if part != "licenses"): packages / file
            for file in files
            if _LICENCE_NAME.search("/".join(file.parts[1:]))
        }
        facts = wheel.metadata.json
        terms = str(facts.get("license_expression") or facts.get("license", ""))
        if "LGPL-3.0" in terms:  # Qt's packages have only the text of their commercial licence.
            terms, texts = "LGPL-3.0", {name: _COMMON / name for name in ("LGPL-3", "GPL-3")}
        remark = ", ".join([wheel.version, *terms.splitlines()[:1]])
        yield Part(wheel.name, remark, texts)


def _texts(folder: Path) -> dict[str, Path]:
    plain = (path for path in files_in(folder) if path.suffix.lower() not in (".docx", ".rtf"))
    return {"-".join(path.relative_to(folder).parts): path for path in plain}
