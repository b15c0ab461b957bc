"""Turns lexer/keywords.txt into the constant tables of lexer/keywords.c."""

from __future__ import annotations

import re
from collections.abc import Iterator

from common import array, name_index, read, write

SCALARS = {
    "bool": "BOOL", "int": "INT", "uint": "UINT", "float": "FLOAT", "double": "DOUBLE",
    "int8_t": "INT8", "int16_t": "INT16", "int32_t": "INT", "int64_t": "INT64",
    "uint8_t": "UINT8", "uint16_t": "UINT16", "uint32_t": "UINT", "uint64_t": "UINT64",
    "float16_t": "FLOAT16", "float32_t": "FLOAT", "float64_t": "DOUBLE", "bfloat16_t": "BFLOAT16",
    "floate5m2_t": "FLOAT_E5M2", "floate4m3_t": "FLOAT_E4M3", "floate2m1_t": "FLOAT_E2M1",
    "floate2m3_t": "FLOAT_E2M3", "floate3m2_t": "FLOAT_E3M2", "floatue8m0_t": "FLOAT_UE8M0",
    "floatmxint8_t": "FLOAT_MXINT8",
    "void": "VOID", "atomic_uint": "ATOMIC_UINT", "rayQueryEXT": "RAY_QUERY", "__function": "FUNCTION",
    "accelerationStructureNV": "ACCELERATION_STRUCTURE", "accelerationStructureEXT": "ACCELERATION_STRUCTURE",
    "hitObjectNV": "HIT_OBJECT_NV", "hitObjectEXT": "HIT_OBJECT_EXT",
    "tensorLayoutNV": "TENSOR_LAYOUT", "tensorViewNV": "TENSOR_VIEW",
}  # fmt: skip

# What stands before "vec", "mat", "sampler" and the like.
PREFIXES = {
    "": "FLOAT", "b": "BOOL", "i": "INT", "u": "UINT", "d": "DOUBLE",
    "i8": "INT8", "i16": "INT16", "i32": "INT", "i64": "INT64",
    "u8": "UINT8", "u16": "UINT16", "u32": "UINT", "u64": "UINT64",
    "f16": "FLOAT16", "f32": "FLOAT", "f64": "DOUBLE", "bf16": "BFLOAT16",
    "fe5m2": "FLOAT_E5M2", "fe4m3": "FLOAT_E4M3", "fe2m1": "FLOAT_E2M1", "fe2m3": "FLOAT_E2M3",
    "fe3m2": "FLOAT_E3M2", "fue8m0": "FLOAT_UE8M0", "fmxint8": "FLOAT_MXINT8",
}  # fmt: skip

# Types with parameters; void until a parameter names the component.
FORMS = {
    "coopmat": ("VOID", "COOPERATIVE_MATRIX"),
    "fcoopmatNV": ("FLOAT", "COOPERATIVE_MATRIX_NV"),
    "icoopmatNV": ("INT", "COOPERATIVE_MATRIX_NV"),
    "ucoopmatNV": ("UINT", "COOPERATIVE_MATRIX_NV"),
    "coopvecNV": ("VOID", "COOPERATIVE_VECTOR"),
    "vector": ("VOID", "LONG_VECTOR"),
    "tensorARM": ("VOID", "TENSOR"),
}

SAMPLER_KINDS = {
    "sampler": "COMBINED", "texture": "TEXTURE", "image": "IMAGE",
    "subpassInput": "SUBPASS", "attachmentEXT": "ATTACHMENT",
}  # fmt: skip
DIMENSIONS = {
    "": "NONE", "1D": "1D", "2D": "2D", "3D": "3D", "Cube": "CUBE", "2DRect": "RECTANGLE", "Buffer": "BUFFER",
}  # fmt: skip
SAMPLER_FLAGS = {"MS": "MULTISAMPLE", "Array": "ARRAYED", "Shadow": "SHADOW"}
IRREGULAR_SAMPLERS = {
    "sampler": ("PURE", "NONE", "VOID", []),
    "samplerShadow": ("PURE", "NONE", "VOID", ["SHADOW"]),
    "samplerExternalOES": ("COMBINED", "2D", "FLOAT", ["EXTERNAL"]),
    "__samplerExternal2DY2YEXT": ("COMBINED", "2D", "FLOAT", ["YUV"]),
}

PREFIX = f"({'|'.join(PREFIXES)})"
SAMPLER = re.compile(rf"{PREFIX}({'|'.join(SAMPLER_KINDS)})({'|'.join(DIMENSIONS)})(MS)?(Array)?(Shadow)?")


def shape(basic: str, rows: str = "1", columns: str = "0", form: str = "PLAIN", sampler: str = "0") -> str:
    """A Shape, as in ir/type.h."""
    return f"{{BASIC_{basic}, {rows}, {columns}, FORM_{form}, {{{sampler}}}}}"


def sampler_shape(kind: str, dimension: str, component: str, flags: list[str]) -> str:
    """The Shape of a sampler, texture, image or attachment."""
    bits = "|".join(f"SAMPLER_{flag}" for flag in flags) or "0"
    return shape("SAMPLER", sampler=f"SAMPLER_{kind}, DIMENSION_{dimension}, BASIC_{component}, {bits}")


def shape_of(word: str) -> str | None:
    """The type that a word spells, if it spells one."""
    if word in SCALARS:
        return shape(SCALARS[word])
    if word in FORMS:
        return shape(FORMS[word][0], form=FORMS[word][1])
    if word in IRREGULAR_SAMPLERS:
        return sampler_shape(*IRREGULAR_SAMPLERS[word])
    if match := re.fullmatch(rf"{PREFIX}vec(\d)", word):
        return shape(PREFIXES[match[1]], rows=match[2])
    if match := re.fullmatch(rf"{PREFIX}mat(\d)(?:x(\d))?", word):
        return shape(PREFIXES[match[1]], rows=match[3] or match[2], columns=match[2])
    if match := SAMPLER.fullmatch(word):
        flags = [SAMPLER_FLAGS[suffix] for suffix in match.groups()[3:] if suffix]
        return sampler_shape(SAMPLER_KINDS[match[2]], DIMENSIONS[match[3]], PREFIXES[match[1]], flags)
    return None


def expand_braces(pattern: str) -> Iterator[str]:
    """The words of a pattern such as {i,u}vec{2,3}."""
    match = re.search(r"\{([^}]*)\}", pattern)
    if not match:
        yield pattern
        return
    for choice in match[1].split(","):
        yield from expand_braces(pattern[: match.start()] + choice + pattern[match.end() :])


def history(terms: list[str]) -> str:
    """A History, from the terms of the parts for one language."""
    versions = {"reserved": "NEVER", "keyword": "NEVER", "retired": "NEVER", "freed": "NEVER", "from": "0"}
    extensions = [term for term in terms if term.startswith("GL_")]
    for term in terms:
        if term not in extensions:
            name, _, version = term.partition("=")
            if name not in versions:
                raise ValueError(f"lexer/keywords.txt: unknown term {term}")
            versions[name] = version or "0"
    return f"{{{', '.join(versions.values())}, {{{', '.join([*extensions, 'NO_EXTENSION'])}}}}}"


def availability(heading: str) -> str:
    """An Availability, from a line at the margin."""
    parts: dict[str, list[str]] = {}
    for part in heading.split(";"):
        name, *terms = part.split()
        parts.setdefault(name, []).extend(terms)
    both = parts.pop("both", [])
    fields = [history(parts.pop(language, []) + both) for language in ("es", "desktop")]
    fields += [parts.pop(name, ["NO_EXTENSION"])[0] for name in ("needs", "unless", "vertex")]
    fields.append(f"{{{', '.join(parts.pop('pair', ['NO_EXTENSION']))}}}")
    fields += [str(parts.pop(name, None) is not None).lower() for name in ("vulkan", "quirk", "future")]
    if parts:
        raise ValueError(f"lexer/keywords.txt: unknown part in {heading}")
    return f"{{{', '.join(fields)}}}"


def read_words() -> Iterator[tuple[str, str, str]]:
    """Each word, the name that a syntax error gives it (or nothing), and its heading."""
    heading = ""
    for line in re.sub(r"#.*", "", read("lexer/keywords.txt")).replace("\n;", ";").splitlines():
        if not line.startswith(" "):
            heading = line
            continue
        for entry in line.split():
            pattern, _, token_name = entry.partition("=")
            for word in expand_braces(pattern):
                yield word, token_name, heading


def main() -> None:
    """Write the tables. The first availability is "always", which the lexer need not look at."""
    tokens = {word: token for token, word in re.findall(r'\b([A-Z_]+) "(\w+)"', read("grammar/grammar.y"))}
    tokens |= {"true": "BOOLCONSTANT", "false": "BOOLCONSTANT"}
    availabilities = [availability("both keyword")]
    words, rows, token_names = [], [], []
    for word, token_name, heading in read_words():
        when = availability(heading)
        if when not in availabilities:
            availabilities.append(when)
        if token_name:
            token_names.append(f'"{token_name}"')
        spelled_type = shape_of(word)
        token = tokens.get(word, "TYPE_KEYWORD" if spelled_type else "EXTENSION_QUALIFIER")
        fields = [
            f"TOKEN_{token}",
            availabilities.index(when),
            len(token_names) if token_name else 0,
            str(word == "nontemporal").lower(),
            spelled_type or "{0}",
        ]
        words.append(word)
        rows.append(f"{{{', '.join(map(str, fields))}}}")
    longest = max(map(len, token_names))
    write(
        name_index("keyword", words)
        + array("Availability availabilities", availabilities)
        + array("Keyword keywords", rows)
        + f"static const char token_names[][{longest}] = {{{', '.join(token_names)}}};"
    )


main()
