"""Packages from conda-forge, which has a Python for each system that runs from any folder."""

import json
from pathlib import Path
from typing import NamedTuple

from bundling.tools import run


class Package(NamedTuple):
    name: str
    version: str
    licence: str
    licence_folder: Path
    files: frozenset[Path]


def fetch(folder: Path, platform: str, *wanted: str) -> list[Package]:
    """Unpack packages into a new folder. `wanted` may begin with `--no-deps`."""
    source = ["--override-channels", "--channel", "conda-forge", "--platform", platform]
    # Copies, since a link would let the build change micromamba's cache.
    run("micromamba", "create", "--yes", "--always-copy", "--prefix", folder, *source, *wanted)
    records = [json.loads(path.read_bytes()) for path in sorted(folder.glob("conda-meta/*.json"))]
    return [
        Package(
            record["name"],
            record["version"],
            record["license"],
            Path(record["extracted_package_dir"], "info", "licenses"),
            frozenset((folder / name).resolve() for name in record["files"]),
        )
        for record in records
    ]
