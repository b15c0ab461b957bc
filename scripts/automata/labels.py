"""What the two coders share: reading a generator's tables, and writing an automaton as labels and gotos."""

from __future__ import annotations

import re
import sys
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

TABLE = re.compile(r"^static const \w+ (yy\w+)\[[^=]*=\s*\{([-\d,\s{}]*)\} ?;", re.M)
LABEL = re.compile(r"goto ([a-z]+)_(\d+);")

# From a number to a label; under None, the label for all other numbers.
Choice = dict[int | None, str]


def read_source() -> str:
    """The generated C that the command line names first."""
    if len(sys.argv) != 3:
        sys.exit(f"usage: {sys.argv[0]} GENERATED.c OUTPUT")
    return Path(sys.argv[1]).read_text(encoding="utf-8")


def tables_of(source: str) -> dict[str, list[int]]:
    """Its constant arrays by name, each as one flat list."""
    return {name: list(map(int, re.findall(r"-?\d+", items))) for name, items in TABLE.findall(source)}


def switch(subject: str, choice: Choice) -> str:
    cases = defaultdict(list)
    for key, label in choice.items():
        if key is not None and label != choice[None]:
            cases[label].append(f"case {key}:")
    otherwise = f"goto {choice[None]};"
    lines = [f"{' '.join(keys)} goto {label};" for label, keys in cases.items()]
    return "\n".join([f"switch ({subject}) {{", *lines, f"default: {otherwise}", "}"]) if lines else otherwise


def reachable_code(start: str, coders: dict[str, Callable[[int], str]]) -> str:
    """The statements `start`, and those of each label KIND_NUMBER that they lead to, from coders[KIND]."""
    blocks = [start]
    written = set()
    for block in blocks:
        for kind, number in LABEL.findall(block):
            if (kind, number) not in written:
                written.add((kind, number))
                blocks.append(f"{kind}_{number}: {coders[kind](int(number))}")
    return "\n".join(blocks)


def write(code: str) -> None:
    Path(sys.argv[2]).write_text(
        f"/* Made by {sys.argv[0]} from {sys.argv[1]}. */\n{code}\n", encoding="utf-8"
    )
