"""For the -H listing: the spelling of every SPIR-V token, and the operands of every instruction."""

from __future__ import annotations

from collections import defaultdict

import common
import common_spirv

SPELLINGS = "backend/spirv/listing_spellings.txt"

# The kinds that are shown as plain numbers, although the grammar names their values.
NUMBERS = {"FPEncoding", "PackedVectorFormat", "CooperativeMatrixReduce"}

# The extended instruction sets whose instructions are named, by the start of the imported name.
EXTENDED_SETS = {
    "GLSL.std.450": "glsl.std.450",
    "NonSemantic.Shader.DebugInfo": "nonsemantic.shader.debuginfo.100",
    "NonSemantic.DebugPrintf": "nonsemantic.debugprintf",
    "SPV_AMD_gcn_shader": "spv-amd-gcn-shader",
    "SPV_AMD_shader_ballot": "spv-amd-shader-ballot",
    "SPV_AMD_shader_explicit_vertex_parameter": "spv-amd-shader-explicit-vertex-parameter",
    "SPV_AMD_shader_trinary_minmax": "spv-amd-shader-trinary-minmax",
}

# The instructions that the reference shows by other operands than the grammar's.
OPERANDS = {
    "ConstantDataKHR": ("IdResultType", "IdResult", "LiteralString"),
    "TensorReadARM": ("IdResultType", "IdResult", "IdRef", "IdRef", "LiteralInteger", "IdRef*"),
    "TensorWriteARM": ("IdRef", "IdRef", "IdRef", "LiteralInteger", "IdRef*"),
    "WritePackedPrimitiveIndices4x8NV": ("IdResultType", "IdResult"),
}

Key = tuple[str, int]


def spellings(tokens: list[common_spirv.Token]) -> dict[Key, str]:
    names: dict[Key, list[str]] = defaultdict(list)
    for token in tokens:
        names[token.kind, token.value].append(token.name)
    chosen = {
        key: min(all_names, key=lambda n: (not n.endswith("KHR"), len(n), n))
        for key, all_names in names.items()
    }
    values = {(token.kind, token.name): token.value for token in tokens}
    for line in common.read(SPELLINGS).splitlines():
        if not line.startswith("#"):
            kind, name, spelling = line.split(maxsplit=2)
            chosen[kind, int(name) if name.isdigit() else values[kind, name]] = spelling
    chosen.pop(("LoopControl", values["LoopControl", "MultipleWaitQueuesQCOM"]))  # shown as nothing
    for prefix, set_name in EXTENDED_SETS.items():
        for name, value in common_spirv.extended_instructions(set_name):
            chosen.setdefault((prefix, value), name)
    return chosen


def operand_form(operand: str, kinds: list[str]) -> str:
    """The OperandForm, or the kind, by which an operand is shown."""
    kind = operand.rstrip("?*")
    repeats = operand.endswith("*") or kind.startswith("Pair") or kind == "LiteralContextDependentNumber"
    if kind in ("IdResultType", "IdResult"):
        return "FORM_TYPE" if kind == "IdResultType" else "FORM_RESULT"
    if kind == "LiteralString":
        return "FORM_STRING"
    if kind in kinds and kind not in NUMBERS:
        return f"KIND_{kind}"
    form = "FORM_ID" if kind.startswith(("Id", "PairId")) else "FORM_NUMBER"
    return form + "S" * repeats


def identifier(kind: str) -> str:
    return "KIND_" + kind.replace(".", "_")


def main() -> None:
    tokens = common_spirv.all_tokens()
    chosen = spellings(tokens)
    kinds = sorted({kind for kind, _ in chosen})
    masks = {token.kind for token in tokens if token.is_mask}
    operands = {
        token.value: OPERANDS.get(token.name, token.operands)
        for token in reversed(tokens)
        if token.kind == "Op"
    }

    text, forms, rows = "", ["FORM_END"], []
    for (kind, value), spelling in sorted(chosen.items()):
        first_form = len(forms) if kind == "Op" else 0
        if kind == "Op":
            forms += [*(operand_form(operand, kinds) for operand in operands.get(value, ())), "FORM_END"]
        rows.append(f"{{{value}U,{len(text)},{first_form},{identifier(kind)}}}")
        text += spelling + "\0"
    lines = "\n".join(f'"{spelling}\\0"' for spelling in text.split("\0"))
    common.write(
        f"enum {{ FIRST_KIND = FORM_COUNT, {', '.join(map(identifier, kinds))} }};\n"
        + common.array("bool kind_is_mask", (f"[{identifier(kind)}]={int(kind in masks)}" for kind in kinds))
        + common.array(
            "ExtendedSet extended_sets", (f'{{"{name}",{identifier(name)}}}' for name in EXTENDED_SETS)
        )
        + common.array("uint8_t operand_forms", forms)
        + common.array("Token tokens", rows)
        + f"static const char spellings[] =\n{lines};"
    )


main()
