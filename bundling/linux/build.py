"""Builds the one file: a small program, with an archive of everything else after it."""

import hashlib
import json
import re
import shutil
from pathlib import Path

from bundling import icon, libraries, licences, runtime
from bundling.linux.installer import NAME
from bundling.tools import expect, files_in, run, say
from workbench import __version__

HERE = Path(__file__).parent

_OLDEST_GLIBC = 34  # 2.34, which Qt's packages need
_LIBRARY = f"lib/python{runtime.PYTHON}"
_NEEDED_PLUGINS = (
    *("platforms/libqxcb.so", "platforms/libqoffscreen.so"),
    *("platforminputcontexts/libcompose*", "platforminputcontexts/libibus*"),
    *("iconengines/libqsvgicon.so", "imageformats/libqsvg.so", "imageformats/libqjpeg.so"),
)
# These serve only on a desktop that has the libraries behind them, so those have no spares.
_OPTIONAL_PLUGINS = (
    *("platforms/libqwayland*", "wayland-decoration-client/*"),
    *("wayland-shell-integration/libxdg-shell.so", "platformthemes/*", "printsupport/*"),
)
_SYSTEM = runtime.System(
    conda_platform="linux-64",
    wheel_platforms=(
        *(f"manylinux_2_{minor}_x86_64" for minor in range(_OLDEST_GLIBC, 16, -1)),
        "manylinux2014_x86_64",
    ),
    programs=("bin/python3",),
    module_folders=(_LIBRARY, f"{_LIBRARY}/lib-dynload"),
    library_folder="lib",
    path_file="bin/python3._pth",
    qt_plugins=_NEEDED_PLUGINS + _OPTIONAL_PLUGINS,
)
_IN_EVERY_LINUX = re.compile(r"ld-linux|lib(c|m|dl|rt|util|pthread|resolv|gcc_s|stdc\+\+|z)\.so")


def build(work: Path) -> Path:
    program = work / "program"
    python = runtime.assemble(program / "runtime", _SYSTEM, work)
    shutil.copy(HERE / "installer.py", program)
    shutil.copy(HERE / f"{NAME}.sh", program / NAME)
    (program / NAME).chmod(0o755)
    _draw_icons(program / "icons" / "hicolor")
    packages = program / "runtime" / _SYSTEM.packages
    built_in = (*licences.WITHIN_ORTOOLS, "coin-or-cbc", "icu")
    parts = [*licences.of_runtime(packages, python, built_in, work)]
    for library in _add_spare_libraries(program / "spare", packages / "PySide6"):
        parts.append(_licence_of(library))
    licences.write(program / "Licences", parts)
    say("Compressing…")
    return pack(program, work)


def pack(program: Path, work: Path) -> Path:
    contents = hashlib.sha256()
    for file in files_in(program):
        contents.update(file.read_bytes())
    stamp = f"{__version__}-{contents.hexdigest()[:16]}"
    (program / "build").write_text(stamp)
    archive, start = work / "program.tar.gz", work / "start"
    # With gzip, since not every system has xz, and a double click waits for the unpacking.
    run("tar", "-czf", archive, "--owner=0", "--group=0", "--mode=a+rX", "-C", program, ".")
    settings = f"build={stamp} archive_bytes={archive.stat().st_size}\n"
    script = settings + (HERE / "unpack.sh").read_text(encoding="ascii")
    (work / "script.h").write_text(f"#define SCRIPT {json.dumps(script)}\n")
    # Some file managers take a position-independent program for a library, and will not run it.
    run(
        "gcc", "-Os", "-s", "-no-pie", "-Wall", "-Werror", "-I", work, HERE / "start.c", "-o", start
    )
    bundle = work / f"{NAME}-{__version__}-linux-x86_64.run"
    bundle.write_bytes(start.read_bytes() + archive.read_bytes())
    bundle.chmod(0o755)
    return bundle


def _draw_icons(theme: Path) -> None:
    for size in icon.SIZES:
        icon.draw(size, theme / f"{size}x{size}" / "apps" / f"{NAME}.png")
    (theme / "scalable" / "apps").mkdir(parents=True)
    shutil.copy(icon.DRAWING, theme / "scalable" / "apps" / f"{NAME}.svg")


def _add_spare_libraries(spares: Path, qt: Path) -> list[Path]:
    """Copy this machine's libraries that Qt needs, for systems that lack some. Returns them."""
    listed = re.findall(r"x86-64.* => (\S+)", run("/sbin/ldconfig", "-p"))
    here = libraries.by_name(map(Path, listed))
    carried = libraries.by_name(files_in(qt.parent))
    plugins = [path for each in _NEEDED_PLUGINS for path in qt.glob(f"Qt/plugins/{each}")]
    needed = libraries.needed_by([*qt.glob("Qt*.so"), *plugins], here | carried)
    names = sorted(name for name in needed - carried.keys() if not _IN_EVERY_LINUX.match(name))
    spares.mkdir()
    for name in names:
        expect(name in here, f"this machine has {name}, which Qt needs")
        shutil.copy(here[name], spares / name)
    return [here[name] for name in names]


def _licence_of(library: Path) -> licences.Part:
    found = run("dpkg-query", "--search", f"*/x86_64-linux-gnu/{library.resolve().name}")
    package = found.partition(": ")[0]
    source = run(
        "dpkg-query", "--show", "--showformat=${source:Package} ${source:Version}", package
    )
    remark = f"used if the system has none; its source code is Debian's {source}"
    return licences.of_debian(package.partition(":")[0], remark)
