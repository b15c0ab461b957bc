"""The built-in functions as constant data, in the structures of semantic/builtins/rows.h."""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterator
from functools import cache
from itertools import groupby
from typing import Generic, TypeVar

from common import array, name_index, write
from common_families import Section
from common_prototypes import SAMPLER, Overload, Parameter, Type, read_overloads

Item = TypeVar("Item", bound=Hashable)


class Pool(Generic[Item]):
    """Numbers distinct items in the order in which they come."""

    def __init__(self) -> None:
        self.positions: dict[Item, int] = {}

    def add(self, item: Item) -> int:
        return self.positions.setdefault(item, len(self.positions))

    def __iter__(self) -> Iterator[Item]:
        return iter(self.positions)


class Runs(Generic[Item]):
    """Lays distinct runs of items end to end."""

    def __init__(self) -> None:
        self.items: list[Item] = []
        self.starts: dict[tuple[Item, ...], int] = {}

    def add(self, run: tuple[Item, ...]) -> int:
        if run not in self.starts:
            self.starts[run] = len(self.items)
            self.items.extend(run)
        return self.starts[run]


NAMED_SHAPES = {
    "atomic_uint": "BASIC_ATOMIC_UINT, 1",
    "accelerationStructureEXT": "BASIC_ACCELERATION_STRUCTURE, 1",
    "rayQueryEXT": "BASIC_RAY_QUERY, 1",
    "hitObjectNV": "BASIC_HIT_OBJECT_NV, 1",
    "hitObjectEXT": "BASIC_HIT_OBJECT_EXT, 1",
    "tensorLayoutNV": "BASIC_TENSOR_LAYOUT, 1",
    "tensorViewNV": "BASIC_TENSOR_VIEW, 1",
    "tensorARM": "BASIC_VOID, 1, 0, FORM_TENSOR",
    "coopmat": "BASIC_VOID, 1, 0, FORM_COOPERATIVE_MATRIX",
    "coopvecNV": "BASIC_VOID, 1, 0, FORM_COOPERATIVE_VECTOR",
    "fcoopmatNV": "BASIC_FLOAT, 1, 0, FORM_COOPERATIVE_MATRIX_NV",
    "icoopmatNV": "BASIC_INT, 1, 0, FORM_COOPERATIVE_MATRIX_NV",
    "ucoopmatNV": "BASIC_UINT, 1, 0, FORM_COOPERATIVE_MATRIX_NV",
    "vector": "BASIC_VOID, 1, 0, FORM_LONG_VECTOR",
}
EXTERNAL_FLAGS = {"samplerExternalOES": "SAMPLER_EXTERNAL", "__samplerExternal2DY2YEXT": "SAMPLER_YUV"}
FOOTPRINT_DIMENSIONS = {"gl_TextureFootprint2DNV": 2, "gl_TextureFootprint3DNV": 3}
COMPONENTS = {"": "FLOAT", "i": "INT", "u": "UINT", "f16": "FLOAT16", "i64": "INT64", "u64": "UINT64"}
KINDS = {"sampler": "COMBINED", "subpassInput": "SUBPASS", "attachmentEXT": "ATTACHMENT"}
DIMENSIONS = {"": "NONE", "2DRect": "RECTANGLE"}
PRECISIONS = {"lowp": "PRECISION_LOW", "mediump": "PRECISION_MEDIUM", "highp": "PRECISION_HIGH"}
MEMORY_QUALIFIERS = ("coherent", "volatile", "nontemporal", "readonly", "writeonly")

# The default precisions that ESSL itself declares for opaque types (4.7.4).
ES_DEFAULTS = {
    **dict.fromkeys(["sampler2D", "samplerCube", "texture2D", "textureCube", *EXTERNAL_FLAGS], "lowp"),
    "atomic_uint": "highp",
}


def sampler_shape(kind: str, dimension: str, component: str, flags: list[str]) -> str:
    sampler = f"SAMPLER_{kind}, DIMENSION_{dimension}, BASIC_{component}, {' | '.join(flags) or 0}"
    return f"BASIC_SAMPLER, 1, 0, FORM_PLAIN, {{{sampler}}}"


def basic(base: str) -> str:
    return "BASIC_" + re.sub(r"^float(?=[a-z])", "float_", base.removesuffix("_t")).upper()


def shape(type: Type) -> str:
    if match := SAMPLER.fullmatch(type.base):
        prefix, kind, dimension, *features = match.groups()
        flags = zip(features, ["SAMPLER_MULTISAMPLE", "SAMPLER_ARRAYED", "SAMPLER_SHADOW"], strict=True)
        return sampler_shape(
            KINDS.get(kind, kind.upper()),
            DIMENSIONS.get(dimension, dimension.upper()),
            COMPONENTS[prefix],
            [flag for feature, flag in flags if feature],
        )
    if type.base in EXTERNAL_FLAGS:
        return sampler_shape("COMBINED", "2D", "FLOAT", [EXTERNAL_FLAGS[type.base]])
    if type.base in FOOTPRINT_DIMENSIONS:
        return "BASIC_STRUCT, 1"
    if type.rows > 4:
        return f"{basic(type.base)}, 1, 0, FORM_LONG_VECTOR"
    return NAMED_SHAPES.get(type.base, f"{basic(type.base)}, {type.rows}, {type.columns}")


def type_row(type: Type) -> str:
    size = type.length or FOOTPRINT_DIMENSIONS.get(type.base) or (type.rows if type.rows > 4 else 0)
    return f"{{{{{shape(type)}}}, {str(type.length is not None).lower()}, {size}}}"


def clauses(requires: str) -> Iterator[str]:
    for clause in [] if requires == "nothing" else requires.split(";"):
        extensions, keyword, condition = (re.split(r" (if|enforced) ", clause.strip()) + ["", ""])[:3]
        for alternative in (condition or "EVERYWHERE").split(" or "):
            yield f"{{{alternative}, {{{extensions}}}, false}}"
        if keyword == "enforced":
            yield f"{{EVERYWHERE, {{{extensions}}}, true}}"


class Tables:
    def __init__(self) -> None:
        self.types: Pool[str] = Pool()
        self.parameters: Pool[str] = Pool()
        self.parameter_names: Pool[str] = Pool()
        self.signatures: list[int] = []
        self.most_parameters = 0
        self.clauses: Runs[str] = Runs()
        self.sections: Pool[str] = Pool()
        self.checks: Pool[str] = Pool()
        self.parameter = cache(self.add_parameter)
        self.section = cache(self.add_section)

    def add_parameter(self, parameter: Parameter) -> int:
        qualifiers = parameter.qualifiers
        precision = next((name for name in PRECISIONS if name in qualifiers), "")
        es_precision = next((name for name in PRECISIONS if f"es_{name}" in qualifiers), precision)
        fields = [
            self.types.add(type_row(parameter.type)),
            " | ".join(f"MEMORY_{name.upper()}" for name in MEMORY_QUALIFIERS if name in qualifiers) or 0,
            "STORAGE_" + next((name.upper() for name in ("out", "inout") if name in qualifiers), "IN"),
            PRECISIONS.get(precision, "PRECISION_NONE"),
            PRECISIONS.get(ES_DEFAULTS.get(parameter.type.base, es_precision), "PRECISION_NONE"),
            self.parameter_names.add(parameter.name),
            str(parameter.optional).lower(),
        ]
        return self.parameters.add(f"{{{', '.join(map(str, fields))}}}")

    def add_section(self, section: Section) -> int:
        gate = tuple(clauses(section.requires))
        fields = [
            section.visible,
            section.lowered,
            "NO_EXTENSION" if section.supplied in ("nothing", "always") else section.supplied,
            "NO_EXTENSION" if section.waived == "nothing" else section.waived,
            self.clauses.add(gate),
            len(gate),
            self.checks.add(section.precheck),
            self.checks.add(section.check),
            str(section.supplied != "nothing").lower(),
        ]
        return self.sections.add(f"{{{', '.join(map(str, fields))}}}")

    def add_overload(self, overload: Overload) -> str:
        parameters = tuple(map(self.parameter, overload.parameters))
        self.signatures += [self.parameter(overload.result), *parameters]
        self.most_parameters = max(self.most_parameters, len(parameters))
        fields = [
            overload.operator,
            self.section(overload.section),
            len(parameters),
            int(overload.variadic),
        ]
        return f"{{{','.join(map(str, fields))}}}"

    def check_cases(self) -> str:
        cases = [
            f"    case {number}: {' '.join(f'check_{name}(call);' for name in names.split(', '))} break;"
            for number, names in enumerate(self.checks)
            if names != "nothing"
        ]
        return " \\\n".join(["#define CASES_OF_CHECKS(call)", *cases]) + "\n"


def rows(declaration: str, items: list[str] | Pool[str]) -> str:
    return f"static const {declaration}[] = {{\n" + "".join(f"{item},\n" for item in items) + "};\n"


def main() -> None:
    tables = Tables()
    names: list[str] = []
    starts = ["{0,0}"]
    overloads: list[str] = []
    for name, group in groupby(read_overloads(), lambda overload: overload.name):
        names.append(name)
        overloads.extend(map(tables.add_overload, group))
        starts.append(f"{{{len(overloads)},{len(tables.signatures)}}}")
    longest_name = max(map(len, tables.parameter_names))
    write(
        name_index("builtin_names", names)
        + array("BuiltinStart builtin_starts", starts)
        + rows("BuiltinRow builtin_rows", overloads)
        + rows("BuiltinSection builtin_sections", tables.sections)
        + rows("BuiltinClause builtin_clauses", tables.clauses.items)
        + array("uint16_t signatures", tables.signatures)
        + rows("BuiltinParameter builtin_parameters", tables.parameters)
        + rows("BuiltinType builtin_types", tables.types)
        + f"typedef char ParameterName[{longest_name + 1}];\n"
        + rows("ParameterName parameter_names", [f'"{name}"' for name in tables.parameter_names])
        + f"enum {{ MOST_BUILTIN_PARAMETERS = {tables.most_parameters} }};\n"
    )
    write(tables.check_cases(), "builtin_checks.inc")


main()
