"""For the optimizer: which words of each instruction are ids, and what the instruction does."""

from __future__ import annotations

from fnmatch import fnmatchcase

import common
import common_spirv
from common_spirv import Token

EFFECTS = "backend/optimize/effects.txt"
FIRST_EXTENSION = 512  # the classes of later opcodes differ between releases of the headers
PATTERN_BITS = 32

# The enumerants that these take have ids for parameters.
ENDS_IN_IDS = {"DecorateId", "ExecutionModeId", "MemberDecorateIdEXT"}


def read_effects(opcodes: list[Token]) -> dict[int, str]:
    classes = common_spirv.instruction_classes()
    effects, effect = {}, ""
    for line in common.read(EFFECTS).splitlines():
        if line.startswith("EFFECT_"):
            effect = line
        for pattern in line.split() if line.startswith(" ") else []:
            matches = [
                token.value
                for token in opcodes
                if fnmatchcase(token.name, pattern)
                or (token.value < FIRST_EXTENSION and pattern == f"class:{classes.get(token.value)}")
            ]
            if not matches:
                raise ValueError(f"{EFFECTS}: no instruction is {pattern}")
            effects.update(dict.fromkeys(matches, effect))
    return effects


def id_pattern(token: Token, leads_ids: set[str]) -> int:
    """A bit for each word that is an id to be read, as is_id_at() in opcodes.h takes it."""
    words, rest = [False], [False]
    for operand in token.operands:
        kind = operand.rstrip("?*")
        parts = kind.removeprefix("Pair").replace("IdRef", "i").replace("LiteralInteger", "n")
        is_id = kind.startswith("Id") and not kind.startswith("IdResult")
        if kind.startswith("Pair"):
            rest = [part == "i" for part in parts]
        elif operand.endswith("*"):
            rest = [is_id]
        else:
            words.append(is_id)
            rest = [is_id or kind in leads_ids or token.name in ENDS_IN_IDS]
        if kind in ("LiteralString", "MemoryAccess"):
            break
    words += rest * PATTERN_BITS
    return sum(is_id << position for position, is_id in enumerate(words[:PATTERN_BITS]))


def row(token: Token, effect: str, leads_ids: set[str]) -> str:
    kinds = [operand.rstrip("?") for operand in token.operands]
    memory_access = kinds.index("MemoryAccess") + 1 if "MemoryAccess" in kinds else 0
    least = 1 + sum(not operand.endswith(("?", "*")) for operand in token.operands)
    result = kinds.index("IdResult") + 1 if "IdResult" in kinds else 0
    return f"{{{id_pattern(token, leads_ids):#x},{effect},{result},{least},{memory_access}}}"


def main() -> None:
    tokens = common_spirv.all_tokens()
    opcodes = [token for token in tokens if token.kind == "Op"]
    effects = read_effects(opcodes)
    parameters = [(token.kind, operand) for token in tokens if token.is_mask for operand in token.operands]
    leads_ids = {kind for kind, _ in parameters} - {
        kind for kind, it in parameters if not it.startswith("Id")
    }
    rows = {
        token.value: row(token, effects.get(token.value, "EFFECT_ALL"), leads_ids)
        for token in reversed(opcodes)
    }
    later = sorted(value for value in rows if value >= FIRST_EXTENSION)
    core = "".join(f"[{value}]={rows[value]},\n" for value in sorted(rows) if value < FIRST_EXTENSION)
    common.write(
        f"const OpcodeRow core_opcodes[CORE_OPCODE_COUNT] = {{\n{core}}};\n"
        + common.array("uint16_t later_opcodes", later)
        + common.array("OpcodeRow later_rows", (rows[value] for value in later))
    )


main()
