"""What the two coders share: reading a generator's tables, and writing an automaton as labels and gotos."""

from __future__ import annotations

import re
import sys
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

TABLE = re.compile(r"^static const \w+ (yy\w+)\[[^=]*=\s*\{([-\d,\s{}]*)\} ?;", re.M)
LABEL = re.compile(r"goto ([a-z]+)_(\d+);")
HAND_OVER = "hand_over"
MOST_UNGUARDED_CASES = 2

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


class Sets:
    """Sets of small numbers, as the bits of one table. Testing one is quicker than a switch of many cases."""

    def __init__(self, name: str, size: int) -> None:
        self.name, self.size = name, size
        self.sets: list[set[int]] = []

    def test(self, subject: str, members: set[int]) -> str:
        if members not in self.sets:
            self.sets.append(members)
        row, bit = divmod(self.sets.index(members), 8)
        return f"({self.name}[{row}][{subject}] & {1 << bit})"

    def table(self) -> str:
        rows = []
        for first in range(0, len(self.sets), 8):
            sets = self.sets[first : first + 8]
            bits = (sum(1 << bit for bit, one in enumerate(sets) if key in one) for key in range(self.size))
            rows.append(f"{{{', '.join(map(str, bits))}}}")
        return f"static const uint8_t {self.name}[][{self.size}] = {{{', '.join(rows)}}};\n"


def switch(subject: str, choice: Choice, sets: Sets) -> str:
    keys = {key for key, label in choice.items() if key is not None and label != choice[None]}
    cases = defaultdict(list)
    for key in sorted(keys):
        cases[choice[key]].append(f"case {key}:")
    otherwise = f"goto {choice[None]};"
    if not cases:
        return otherwise
    is_guarded = MOST_UNGUARDED_CASES < len(keys) < sets.size - 1 and choice[None] != HAND_OVER
    guard = [f"if (!{sets.test(subject, keys)}) {otherwise}"] if is_guarded else []
    lines = [f"{' '.join(heads)} goto {label};" for label, heads in cases.items()]
    return "\n".join([*guard, f"switch ({subject}) {{", *lines, f"default: {otherwise}", "}"])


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
