"""SPIR-V's opcodes and enumerants as C enumerations, under the names that spirv.h gives them."""

from __future__ import annotations

from collections import defaultdict

import common
import common_spirv

EXTENDED_SETS = {
    "GLSLstd450": "glsl.std.450",
    "NonSemanticShaderDebugInfo100": "nonsemantic.shader.debuginfo.100",
    "AMD_gcn_shader": "spv-amd-gcn-shader",
    "AMD_shader_ballot": "spv-amd-shader-ballot",
    "AMD_shader_explicit_vertex_parameter": "spv-amd-shader-explicit-vertex-parameter",
    "AMD_shader_trinary_minmax": "spv-amd-shader-trinary-minmax",
}


def enumeration(name: str, members: list[tuple[str, int]]) -> str:
    return (
        "typedef enum {\n"
        + "".join(f"    {member} = {value},\n" for member, value in members)
        + f"}} {name};\n"
    )


def main() -> None:
    kinds: dict[str, list[tuple[str, int]]] = defaultdict(list)
    for token in common_spirv.all_tokens():
        if not token.is_mask:
            kinds[f"Spv{token.kind}"].append((f"Spv{token.kind}{token.name}", token.value))
        elif token.value:
            kinds[f"Spv{token.kind}Mask"].append((f"Spv{token.kind}{token.name}Mask", token.value))
    for name, members in kinds.items():
        if name.endswith("Mask"):
            members.append((f"{name}None", 0))
    for prefix, set_name in EXTENDED_SETS.items():
        kinds[prefix] = [
            (prefix + name, value) for name, value in common_spirv.extended_instructions(set_name)
        ]
    common.write("\n".join(enumeration(name, members) for name, members in kinds.items()))


main()
