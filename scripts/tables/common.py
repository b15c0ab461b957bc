"""What the table generators share: reading inputs, hashing names, and writing C.

The Makefile runs `scripts/tables/NAME.py build/generated/NAME.inc` from the project's root.
"""

from __future__ import annotations

import sys
import textwrap
from collections.abc import Iterable, Sequence
from pathlib import Path

_inputs: list[Path] = []


def read(path: str | Path) -> str:
    """An input's text. The output is remade when the input changes."""
    _inputs.append(Path(path))
    return Path(path).read_text(encoding="utf-8")


def write(text: str, sibling: str = "") -> None:
    """Write the output that the command line names, or another beside it, and its dependency file."""
    output = Path(sys.argv[1]).with_name(sibling) if sibling else Path(sys.argv[1])
    output.write_text(f"/* Made by {sys.argv[0]}; edit its inputs instead. */\n{text}\n", encoding="utf-8")
    inputs = [str(path) for path in _inputs]
    rules = [f"{output}: {' '.join(inputs)}", *(f"{path}:" for path in inputs)]
    Path(f"{output}.d").write_text("\n".join(rules) + "\n", encoding="utf-8")


def name_hash(name: str) -> int:
    """The same function as hash_of() in support/name.c."""
    text = name.encode()
    value = product = 0
    for at in range(0, len(text) + 1, 8):
        product = (value ^ int.from_bytes(text[at : at + 8], "little")) * 0x9E3779B97F4A7C15 % 2**64
        value = product ^ product >> 32
    return product >> 32


def array(declaration: str, items: Iterable[object]) -> str:
    """A constant C array, such as array("uint16_t sizes", [1, 2])."""
    body = textwrap.fill(" ".join(f"{item}," for item in items), 110, break_long_words=False)
    return f"static const {declaration}[] = {{\n{body}\n}};\n"


def name_index(prefix: str, names: Sequence[str]) -> str:
    """C data that lets NAME_INDEX_FIND(prefix, name) give the position of a name in `names`."""
    size = 1 << (2 * len(names)).bit_length()
    slots = [0] * size
    for position, name in enumerate(names):
        slot = name_hash(name) * size >> 32
        while slots[slot]:
            slot = (slot + 1) % size
        slots[slot] = position + 1
    offsets = [0]
    for name in names:
        offsets.append(offsets[-1] + len(name) + 1)
    text = "\n".join(f'"{name}\\0"' for name in names)
    return (
        array(f"uint16_t {prefix}_slots", slots)
        + array(f"uint32_t {prefix}_offsets", offsets)
        + f"static const char {prefix}_text[] =\n{text};\n"
    )
