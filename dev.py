#!/usr/bin/env python3
"""Runs, tests or measures Puzzle Workbench from a checkout, making `.venv` on first use.

python3 dev.py run [ARGUMENT...]      the program: the window, or a command such as `solve`
python3 dev.py test [PYTEST ARGUMENT...]   every check; with arguments, only those tests
python3 dev.py bench [NAME...] [--data FOLDER]
python3 dev.py bundle windows|linux [--check]   an installer, in dist/
"""

import hashlib
import os
import shutil
import subprocess
import sys
import sysconfig
from argparse import ArgumentParser
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = SCRIPTS / ("python.exe" if os.name == "nt" else "python")

# Programs that some tests use on Linux, each with its Debian package.
TEST_PROGRAMS = {
    "Xvfb": "xvfb",
    "xdotool": "xdotool",
    "rsvg-convert": "librsvg2-bin",
    "pdftotext": "poppler-utils",
    "chromium": "chromium",
    "npm": "npm",
}


def main(arguments: "list[str]") -> int:
    if problem := python_problem(sys.version_info[:2], sysconfig.get_platform()):
        sys.exit(problem)
    commands = {"run": run, "test": test, "bench": bench, "bundle": bundle}
    if not arguments or arguments[0] not in commands:
        print(__doc__)
        return 0 if arguments[:1] in (["-h"], ["--help"]) else 2
    try:
        return commands[arguments[0]](arguments[1:])
    except KeyboardInterrupt:
        return 130


def python_problem(version: "tuple[int, int]", platform: str) -> "str | None":
    """Said here, because pip's own refusal does not say what to do."""
    if not (3, 11) <= version <= (3, 14):
        return (
            f"Puzzle Workbench needs Python 3.11 to 3.14, and this is {version[0]}.{version[1]}. "
            "Install one of those and start dev.py with it, as in: python3.14 dev.py run"
        )
    if platform in ("win-arm64", "win32"):
        return (
            "OR-Tools, which Puzzle Workbench needs, is not built for this Python. Install the "
            "64-bit Python for Intel and AMD (x64), which Windows on Arm runs too, and start "
            "dev.py with it."
        )
    return None


def run(arguments: "list[str]") -> int:
    install("run")
    return subprocess.call([PYTHON, "-P", "-m", "workbench", *arguments])


def test(arguments: "list[str]") -> int:
    install_system_packages()
    install("dev")
    script_checks = install_script_checks()
    checks: list[list[str | Path]] = [
        [PYTHON, "-m", "ruff", "check", "."],
        [PYTHON, "-m", "ruff", "format", "--check", "."],
        [PYTHON, "-m", "mypy", "--strict"],
        [SCRIPTS / "lint-imports"],
        *script_checks,
    ]
    if arguments:
        return int(subprocess.call([PYTHON, "-m", "pytest", *arguments], cwd=ROOT) != 0)
    # Each worker gets a run of neighbouring tests, since those share cached brute forces.
    tests: list[str | Path] = [PYTHON, "-m", "pytest", "-q", "-n", "logical", "--dist", "worksteal"]
    with subprocess.Popen(tests, cwd=ROOT) as testing:
        # The checks run while the tests wait for windows, and are reported after them.
        checked = [subprocess.run(each, cwd=ROOT, capture_output=True) for each in checks]
    for each in checked:
        sys.stdout.buffer.write(each.stdout + each.stderr)
    return int(testing.returncode != 0 or any(each.returncode for each in checked))


def bench(arguments: "list[str]") -> int:
    install_system_packages()
    install("dev")
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    return subprocess.call([PYTHON, "-m", "benchmarks", *arguments], env=environment)


def bundle(arguments: "list[str]") -> int:
    from bundling import needs
    from workbench.platform import display_check

    parser = ArgumentParser(prog="dev.py bundle", description="Builds an installer into dist/.")
    parser.add_argument("system", choices=needs.SYSTEMS)
    parser.add_argument("--check", action="store_true", help="install it, use it and remove it")
    chosen = parser.parse_args(arguments)
    if problem := needs.problem(chosen.system, chosen.check):
        sys.exit(problem)

    def missing() -> "list[str]":
        tools = needs.missing_packages(chosen.system, chosen.check)
        return tools + display_check.missing_packages(for_x11=True)

    install_with_apt(missing())
    if packages := missing():
        sys.exit(f"The build needs: sudo apt install {' '.join(packages)}")
    install("run")
    flags = ["--check"] if chosen.check else []
    return subprocess.call([PYTHON, "-m", "bundling", chosen.system, *flags], cwd=ROOT)


def install(level: str) -> None:
    """Again only when the dependencies have changed or the checkout has moved."""
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamps = [VENV / f"installed-{each}" for each in (level, "dev")]
    if PYTHON.exists() and any(stamp.exists() and stamp.read_text() == wanted for stamp in stamps):
        return
    print("Installing into .venv; this takes a minute the first time.", file=sys.stderr)
    if not PYTHON.exists() and subprocess.call([sys.executable, "-m", "venv", "--clear", VENV]):
        shutil.rmtree(VENV, ignore_errors=True)
        sys.exit("No .venv could be made. On Debian or Ubuntu: sudo apt install python3-venv")
    pip = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-compile", "-e"]
    target = ".[dev]" if level == "dev" else "."
    if subprocess.call([str(PYTHON), *pip, target], cwd=ROOT, stdout=sys.stderr):
        sys.exit("The dependencies could not be installed; pip's message is above.")
    # pip would compile on one core, and leave out the checkout, which may be read-only later.
    folders = (VENV, ROOT / "solvers", ROOT / "workbench")
    subprocess.call([PYTHON, "-W", "ignore", "-m", "compileall", "-qq", "-j0", *folders])
    stamps[0].write_text(wanted)


def install_script_checks() -> "list[list[str | Path]]":
    """Installs the linter and the type checker of the web page's script, and returns their runs."""
    npm = shutil.which("npm")
    if npm is None:
        sys.exit("The checks need Node.js with npm, for the script of the web page.")
    wanted, stamp = (ROOT / "package.json").read_text(), ROOT / "node_modules" / "installed"
    if not (stamp.exists() and stamp.read_text() == wanted):
        # The versions are exact, and a lock file would only add the registry's address.
        quietly = ["--no-package-lock", "--no-audit", "--no-fund", "--loglevel=error"]
        if subprocess.call([npm, "install", *quietly], cwd=ROOT, stdout=sys.stderr):
            sys.exit("The script's checkers could not be installed; npm's message is above.")
        stamp.write_text(wanted)
    return [[npm, "run", "--silent", name] for name in ("lint", "types")]


def install_system_packages() -> None:
    """As root with apt, installs what is missing on Linux; otherwise says what that is."""
    if sys.platform != "linux":
        return
    from tests import fonts
    from workbench.platform.display_check import drawing_problem, missing_packages

    packages = missing_packages(for_x11=True)
    packages += [package for name, package in TEST_PROGRAMS.items() if not shutil.which(name)]
    packages += fonts.missing_packages()
    if not packages:
        return
    if not install_with_apt(packages):
        print(f"Some tests need: sudo apt install {' '.join(packages)}", file=sys.stderr)
    if problem := drawing_problem():
        sys.exit(problem)


def install_with_apt(packages: "list[str]") -> bool:
    """Whether it was tried, which takes root."""
    if not (packages and sys.platform == "linux" and os.geteuid() == 0 and shutil.which("apt-get")):
        return False
    print(f"Installing {', '.join(packages)}.", file=sys.stderr)
    environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    for step in (["update"], ["install", "--yes", "--no-install-recommends", *packages]):
        subprocess.call(["apt-get", "-qq", *step], env=environment)
    return True


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
