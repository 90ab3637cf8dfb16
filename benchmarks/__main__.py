"""Prints every figure in one Markdown table: `python3 dev.py bench [NAME...] [--data FOLDER]`."""

import argparse
import importlib
import subprocess
import sys
from pathlib import Path

_VERDICTS = {True: "met", False: "**missed**", None: ""}


def main() -> int:
    known = [path.stem.removeprefix("bench_") for path in Path(__file__).parent.glob("bench_*.py")]
    parser = argparse.ArgumentParser(prog="dev.py bench")
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(sorted(known)))
    parser.add_argument("--data", type=Path, help="a folder of other people's puzzles and pictures")
    parser.add_argument("--rows-only", action="store_true", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(known):
        parser.error(f"no benchmark is called {', '.join(sorted(unknown))}")
    if arguments.rows_only:
        print_rows(arguments.names[0], arguments.data)
        return 0
    print("| Benchmark | Figure | Measured | Target | |\n|---|---|---|---|---|", flush=True)
    data = ["--data", str(arguments.data)] if arguments.data else []
    runs = [
        subprocess.run([sys.executable, "-m", "benchmarks", name, "--rows-only", *data])
        for name in arguments.names or sorted(known)
    ]
    return int(any(run.returncode for run in runs))


def print_rows(name: str, data: Path | None) -> None:
    for figure in importlib.import_module(f"benchmarks.bench_{name}").measure(data):
        cells = [name, figure.name, figure.value, figure.target, _VERDICTS[figure.met]]
        print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    sys.exit(main())
