"""The overloads of the built-in functions, parsed from their expanded prototypes."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from common import read
from common_families import Instance, Section, read_prototypes

FOLDER = Path("semantic/builtins/prototypes")

# Each scalar type, with the prefix of its vectors and its letters in a mangled name.
SCALARS = {
    "float": ("", "f"),
    "double": ("d", "d"),
    "float16_t": ("f16", "f16"),
    "int": ("i", "i"),
    "uint": ("u", "u"),
    "bool": ("b", "b"),
    "bfloat16_t": ("bf16", "bf16"),
    **{f"int{bits}_t": (f"i{bits}", f"i{bits}") for bits in (8, 16, 64)},
    **{f"uint{bits}_t": (f"u{bits}", f"u{bits}") for bits in (8, 16, 64)},
    **{
        f"float{form}_t": (f"f{form}", f"f{form}")
        for form in ("e5m2", "e4m3", "e2m1", "e2m3", "e3m2", "ue8m0", "mxint8")
    },
}
SCALAR_OF_PREFIX = {prefix: scalar for scalar, (prefix, _) in SCALARS.items()}

# The mangled names of the other types.
NAMED_TYPES = {
    "void": "",
    "atomic_uint": "au1",
    "accelerationStructureEXT": "as1",
    "rayQueryEXT": "rq1",
    "hitObjectNV": "ho1",
    "hitObjectEXT": "ho1",
    "tensorLayoutNV": "tl1",
    "tensorViewNV": "tv1",
    "tensorARM": "T1",
    "coopmat": "1",
    "coopvecNV": "coopvec1",
    "fcoopmatNV": "f1",
    "icoopmatNV": "i1",
    "ucoopmatNV": "u1",
    "vector": "1",
    "function": "1",
    "gl_TextureFootprint2DNV": "struct-2",
    "gl_TextureFootprint3DNV": "struct-3",
    "samplerExternalOES": "sE21",
    "__samplerExternal2DY2YEXT": "sY21",
}

SAMPLER = re.compile(
    r"(|i|u|f16|i64|u64)(sampler|texture|image|subpassInput|attachmentEXT)"
    r"(1D|2DRect|2D|3D|Cube|Buffer|)(MS|)(Array|)(Shadow|)"
)
CLASS_LETTERS = {"sampler": "s", "texture": "t", "image": "I", "subpassInput": "IP", "attachmentEXT": "I"}
DIMENSION_LETTERS = {"1D": "1", "2D": "2", "3D": "3", "Cube": "C", "2DRect": "R2", "Buffer": "B", "": ""}


@dataclass(frozen=True)
class Type:
    base: str  # a scalar, sampler or named type
    rows: int = 1  # a vector's size
    columns: int = 0
    length: int | None = None  # an array's; 0 if it has no size


@dataclass(frozen=True)
class Parameter:
    """Also a result."""

    type: Type
    qualifiers: frozenset[str]
    name: str
    optional: bool


@dataclass(frozen=True)
class Overload:
    name: str
    result: Parameter
    parameters: tuple[Parameter, ...]
    variadic: bool
    operator: str
    section: Section


def parse_type(text: str) -> Type:
    if match := re.fullmatch(r"(.*)\[(\d*)\]", text):
        element = parse_type(match[1])
        return Type(element.base, element.rows, element.columns, int(match[2] or 0))
    if match := re.fullmatch(r"(\w*?)(?:vec|mat(\d)x)(\d+)(?:<(\w+)>)?", text):
        return Type(match[4] or SCALAR_OF_PREFIX[match[1]], int(match[3]), int(match[2] or 0))
    if text in SCALARS or text in NAMED_TYPES or SAMPLER.fullmatch(text):
        return Type(text)
    raise SystemExit(f"{FOLDER}: unknown type {text}")


QUALIFIER = re.compile(r"(es_)?(low|medium|high)p|out|inout|coherent|volatile|nontemporal|readonly|writeonly")


@cache
def parse_parameter(text: str) -> Parameter:
    words = text.partition("=")[0].split()
    qualifiers = frozenset(filter(QUALIFIER.fullmatch, words))
    type_name, *name = words[len(qualifiers) :]
    return Parameter(parse_type(type_name), qualifiers, "".join(name), "=" in text)


WORD_BOUNDARY = re.compile(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]|(?:EXT|QCOM)$)")


@cache
def operator_of(name: str) -> str:
    return name if name.startswith("OP_") else "OP_" + WORD_BOUNDARY.sub("_", name).upper()


def parse_overload(instance: Instance) -> Overload:
    prototype, section = instance
    match = re.fullmatch(r"(.*) (\w+)\((.*)\)(?: -> (\w+))?", prototype)
    if not match:
        raise SystemExit(f"{FOLDER}: not a prototype: {prototype}")
    texts = [text for text in map(str.strip, match[3].split(",")) if text]
    return Overload(
        name=match[2],
        result=parse_parameter(match[1]),
        parameters=tuple(parse_parameter(text) for text in texts if text != "..."),
        variadic="..." in texts,
        operator=operator_of(match[4] or match[2]),
        section=section,
    )


@cache
def mangled(type: Type) -> str:
    """As much of a type's mangled name as orders the overloads."""
    if sampler := SAMPLER.fullmatch(type.base):
        prefix, kind, dimension, multisample, array, shadow = sampler.groups()
        text = prefix + CLASS_LETTERS[kind] + array[:1] + shadow[:1] + DIMENSION_LETTERS[dimension]
        text += multisample[:1] + "1"
    elif type.base in NAMED_TYPES:
        text = NAMED_TYPES[type.base]
    elif type.columns:
        text = f"m{SCALARS[type.base][1]}{type.columns}{type.rows}"
    else:
        text = f"{'v' if 1 < type.rows <= 4 else ''}{SCALARS[type.base][1]}{type.rows}"
    return text + ("" if type.length is None else f"[{type.length}]") + ";"


def mangled_name(overload: Overload) -> str:
    return overload.name + "(" + "".join(mangled(parameter.type) for parameter in overload.parameters)


def with_families(text: str) -> str:
    return re.sub(r"(?m)^use (\w+)$", lambda match: read(FOLDER / "families" / f"{match[1]}.txt"), text)


def read_overloads() -> list[Overload]:
    """Every overload, in the order of mangled names, which decides among ambiguous candidates."""
    texts = [with_families(read(path)) for path in sorted(FOLDER.glob("*.txt"))]
    instances = [instance for text in texts for instance in read_prototypes(text)]
    return sorted(dict.fromkeys(map(parse_overload, instances)), key=mangled_name)
