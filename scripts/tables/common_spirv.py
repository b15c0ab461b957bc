"""The SPIR-V grammar: the installed SPIRV-Headers, and the supplement of what Debian 12's lack."""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import common

SUPPLEMENT = "backend/spirv/recent_tokens.txt"
PREFIXES = ("/usr/include", "/usr/local/include", "/opt/homebrew/include")


@dataclass(frozen=True)
class Token:
    """An instruction (of kind Op) or an enumerant, and the kinds of its operands."""

    kind: str
    name: str
    value: int
    operands: tuple[str, ...]
    is_mask: bool = False

    def row(self) -> str:
        return " ".join(
            [self.kind, self.name, hex(self.value) if self.is_mask else str(self.value), *self.operands]
        )


def installed_folder() -> Path:
    """Where the grammars are; the variable SPIRV_HEADERS names another include folder."""
    for prefix in filter(None, [os.environ.get("SPIRV_HEADERS"), *PREFIXES]):
        folder = Path(prefix, "spirv", "unified1")
        if (folder / "spirv.core.grammar.json").exists():
            return folder
    sys.exit("SPIRV-Headers not found: install spirv-headers, or set SPIRV_HEADERS to their include folder")


def core_tokens(folder: Path) -> Iterator[Token]:
    grammar = json.loads(common.read(folder / "spirv.core.grammar.json"))

    def kinds(operands: list[dict[str, str]]) -> tuple[str, ...]:
        return tuple(operand["kind"] + operand.get("quantifier", "") for operand in operands)

    for instruction in grammar["instructions"]:
        for name in [instruction["opname"], *instruction.get("aliases", [])]:
            yield Token("Op", name[2:], instruction["opcode"], kinds(instruction.get("operands", [])))
    for kind in grammar["operand_kinds"]:
        for enumerant in kind.get("enumerants", []):
            for name in [enumerant["enumerant"], *enumerant.get("aliases", [])]:
                value, operands = int(str(enumerant["value"]), 0), kinds(enumerant.get("parameters", []))
                yield Token(kind["kind"], name, value, operands, kind["category"] == "BitEnum")


def instruction_classes() -> dict[int, str]:
    grammar = json.loads(common.read(installed_folder() / "spirv.core.grammar.json"))
    return {instruction["opcode"]: instruction.get("class", "") for instruction in grammar["instructions"]}


def extended_instructions(set_name: str) -> list[tuple[str, int]]:
    grammar = json.loads(common.read(installed_folder() / f"extinst.{set_name}.grammar.json"))
    return [(instruction["opname"], instruction["opcode"]) for instruction in grammar["instructions"]]


def supplement_tokens() -> Iterator[Token]:
    for line in common.read(SUPPLEMENT).splitlines():
        if line and not line.startswith("#"):
            kind, name, value, *operands = line.split()
            yield Token(kind, name, int(value, 0), tuple(operands), value.startswith("0x"))


def all_tokens() -> list[Token]:
    """Every token once, the supplement's first."""
    tokens: dict[tuple[str, str], Token] = {}
    for token in [*supplement_tokens(), *core_tokens(installed_folder())]:
        tokens.setdefault((token.kind, token.name), token)
    return list(tokens.values())
