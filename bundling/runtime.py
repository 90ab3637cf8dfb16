"""A bundle's `runtime` folder: a real Python, the program and its packages, less what is unused.

It is not a frozen program, so `sys.executable` still starts the solver's process and `--jobs`.
"""

import os
import re
import shutil
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from bundling import conda, libraries
from bundling.tools import ROOT, expect, files_in, run, say

PYTHON = "3.12"
QT_MODULES = ("QtCore", "QtGui", "QtWidgets", "QtSvg", "QtPrintSupport")
ORTOOLS_PARTS = ("sat", "util", ".libs", "__init__.py")

_SOURCES = (
    "solvers",
    "workbench",
    "resources",
    "pyproject.toml",
    "setup.py",
    "README.md",
    "LICENSE",
)
_UNUSED_IN_PYTHON = shutil.ignore_patterns(
    *("__pycache__", "site-packages", "config-*", "test", "_test*", "*_test.*", "xx*", "_xx*"),
    *("*.pdb", "*.ico", "*.cat", "*.lib", "*.orig", "ensurepip", "venv", "lib2to3", "pydoc_data"),
    *("idlelib", "tkinter", "_tkinter.*", "turtle*", "curses", "_curses*", "readline.*"),
    *("sqlite3", "_sqlite3.*", "_msi.*", "msilib", "nis.*", "_crypt.*", "_uuid.*"),
    *("_ssl.*", "_hashlib.*"),  # The program never goes online, and Python has hashes of its own.
)
_UNUSED_IN_PACKAGES = (
    *("bin", "**/tests", "**/include", "**/*.pyi", "**/*.lib", "**/*.a", "**/*.exe"),
    *("**/*_tests.*", "**/*_testing.*", "*.dist-info/sboms", "*.dist-info/direct_url.json"),
    *("numpy/f2py", "PIL/_imagingtk.*", "PIL/_avif.*"),
)
_NATIVE_MODULE = re.compile(r"\.(pyd|cpython-[\w-]+\.so|abi3\.so)$")


@dataclass(frozen=True)
class System:
    """Where a system's Python keeps things. Paths are from the top of the runtime."""

    conda_platform: str
    wheel_platforms: tuple[str, ...]
    programs: tuple[str, ...]
    module_folders: tuple[str, ...]  # the standard library first
    library_folder: str  # where Python's own shared libraries go
    path_file: str
    qt_plugins: tuple[str, ...]  # patterns within Qt's folder of plugins

    @property
    def packages(self) -> str:
        return f"{self.module_folders[0]}/site-packages"


def assemble(runtime: Path, system: System, work: Path) -> list[conda.Package]:
    """Make the folder. Returns the conda packages of which it has something."""
    say("Fetching Python…")
    # Only the same version of Python can choose the packages and compile them.
    conda.fetch(work / "builder", "linux-64", f"python={PYTHON}", "pip")
    builder = work / "builder" / "bin" / "python"
    fetched = conda.fetch(work / "python", system.conda_platform, f"python={PYTHON}")
    copied = _copy_python(work / "python", runtime, system)

    say("Fetching the packages…")
    packages = runtime / system.packages
    platforms = [f"--platform={each}" for each in system.wheel_platforms]
    pip = ["install", "--no-compile", "--only-binary=:all:", *platforms]
    run(builder, "-I", "-m", "pip", *pip, "--target", packages, _wheel(builder, work))
    _prune(packages, system)

    # Installers change the times of files, so the compiled ones must not depend on those.
    compiling = ["-q", "-f", "-j0", "--invalidation-mode=unchecked-hash", "-s", str(runtime)]
    run(builder, "-I", "-m", "compileall", *compiling, runtime)
    # With this file, Python ignores the settings and packages of any other Python of the user's.
    path_file = runtime / system.path_file
    folders = [runtime / each for each in (*system.module_folders, system.packages)]
    path_file.write_text("".join(f"{os.path.relpath(f, path_file.parent)}\n" for f in folders))
    return [package for package in fetched if package.files & copied]


def native_code(folder: Path) -> list[Path]:
    """The modules and plugins, which are loaded by their paths and not by other libraries."""
    return [
        path
        for path in files_in(folder)
        if _NATIVE_MODULE.search(path.name)
        or (libraries.is_library(path) and "plugins" in path.relative_to(folder).parts)
    ]


def _copy_python(source: Path, runtime: Path, system: System) -> set[Path]:
    """Copy Python and the libraries that it needs. Returns where those and its programs were."""
    for folder in system.module_folders:
        shutil.copytree(
            source / folder, runtime / folder, ignore=_UNUSED_IN_PYTHON, dirs_exist_ok=True
        )
    programs = {name: source / name for name in system.programs}
    folders = (source / "Library" / "bin", source / "lib", source)
    stock = libraries.by_name(path for folder in folders for path in folder.glob("*"))
    needed = libraries.needed_by([*programs.values(), *native_code(runtime)], stock)
    # Windows has these itself since version 10, and Linux the other.
    own = [name for name in needed & stock.keys() if not name.startswith(("api-ms-", "libgcc_s"))]
    files = programs | {f"{system.library_folder}/{name}": stock[name] for name in own}
    for name, file in files.items():
        (runtime / name).parent.mkdir(exist_ok=True)
        shutil.copy(file, runtime / name)
    return {file.resolve() for file in files.values()}


def _wheel(builder: Path, work: Path) -> Path:
    """The program as a wheel, made from a copy so that nothing of an earlier build gets in."""
    source = work / "source"
    source.mkdir()
    for name in _SOURCES:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, source / name)
    run(builder, "-I", "-m", "pip", "wheel", "--no-deps", "--wheel-dir", work, source)
    return next(work.glob("*.whl"))


def _prune(packages: Path, system: System) -> None:
    _remove(path for pattern in _UNUSED_IN_PACKAGES for path in packages.glob(pattern))
    _remove(path for path in packages.glob("ortools/*") if path.name not in ORTOOLS_PARTS)
    _prune_qt(packages / "PySide6", system)
    modules = native_code(packages)
    shared = {path for path in files_in(packages) if libraries.is_library(path)} - set(modules)
    needed = libraries.needed_by(modules, libraries.by_name(sorted(shared)))
    _remove(path for path in shared if libraries.name_of(path) not in needed)
    for folder in sorted(packages.rglob("*/"), reverse=True):
        if not any(folder.iterdir()):
            folder.rmdir()


def _prune_qt(qt: Path, system: System) -> None:
    """Keep the modules in use, the listed plugins, and for now every shared library."""
    plugins = next(qt.rglob("plugins"))
    kept = {*qt.glob("*.py"), *qt.glob("support/*.py")}
    kept |= {*qt.glob("*.dll"), *qt.glob("lib*.so*"), *qt.glob("Qt/lib/*.so*")}
    for patterns, folder in (
        ([f"{name}.*" for name in QT_MODULES], qt),
        (system.qt_plugins, plugins),
    ):
        for pattern in patterns:
            found = set(folder.glob(pattern))
            expect(found, f"Qt has {pattern}")
            kept |= found
    _remove(set(files_in(qt)) - kept)


def _remove(paths: Iterable[Path]) -> None:
    for path in list(paths):
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)
