"""Check that each source includes only what the tables of docs/architecture.md let it use.

A row of those tables names a folder or a file, less its suffix, and ends with what that may use: other such
names, and "the above" for the table's earlier rows. A file belongs to the longest name that begins its path.
"""

from __future__ import annotations

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ROW = re.compile(r"\| `([^`]+)` \|.*\|(.*)\|")
SUFFIXES = {".c", ".h", ".l", ".y", ".cpp", ".hpp"}
INCLUDE = re.compile(r'^#include "([^"]+)"', re.M)


def read_layers() -> dict[str, list[str]]:
    layers: dict[str, list[str]] = {}
    for table in re.findall(
        r"\| May use \|\n((?:\|.*\n)+)", (ROOT / "docs/architecture.md").read_text("utf-8")
    ):
        above: list[str] = []
        for name, uses in ROW.findall(table):
            layers[name] = re.findall(r"`([^`]+)`", uses) + (above if "the above" in uses else [])
            above = [*above, name]
    return layers


def layer_of(path: str, layers: dict[str, list[str]]) -> str | None:
    return max((name for name in layers if path.startswith(name)), key=len, default=None)


def may_include(path: str, header: str, layers: dict[str, list[str]]) -> bool:
    """A part of a folder, such as semantic/types/, has its own row, and what its folder's row says too."""
    own = layer_of(path, layers)
    assert own
    whole = layer_of(own[:-1], layers) if own.startswith("semantic/") else None
    uses = layers[own] + (layers[whole] if whole else [])
    return layer_of(header, layers) == own or header.startswith(tuple(uses))


def main() -> int:
    layers = read_layers()
    folders = sorted({name.split("/")[0] for name in layers})
    sources = (
        path for folder in folders for path in sorted((ROOT / folder).rglob("*")) if path.suffix in SUFFIXES
    )
    faults = []
    for source in sources:
        path = source.relative_to(ROOT).as_posix()
        if layer_of(path, layers) in (None, "semantic/"):
            faults.append(f"{path}: docs/architecture.md has no row for it")
            continue
        # The others are generated.
        headers = (name for name in INCLUDE.findall(source.read_text("utf-8")) if (ROOT / name).exists())
        faults += [
            f"{path}: may not include {name}" for name in headers if not may_include(path, name, layers)
        ]
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


sys.exit(main())
