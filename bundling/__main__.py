"""`python3 dev.py bundle windows|linux [--check]` starts here, once the machine has its tools."""

import shutil
import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from bundling.tools import ROOT, Failed, say


def main(system: str, *flags: str) -> int:
    try:
        with TemporaryDirectory(prefix="bundle-") as work:
            built: Path = import_module(f"bundling.{system}.build").build(Path(work))
            (ROOT / "dist").mkdir(exist_ok=True)
            bundle = Path(shutil.copy(built, ROOT / "dist"))
        say(f"Built {bundle.relative_to(ROOT)}, {bundle.stat().st_size / 1e6:.1f} MB.")
        if "--check" in flags:
            with TemporaryDirectory(prefix="bundle-check-") as work:
                import_module(f"bundling.{system}.check").check(bundle, Path(work))
            say("The bundle passed every check.")
    except Failed as failure:
        print(failure, file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
