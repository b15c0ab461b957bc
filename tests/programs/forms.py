"""The operators and built-in functions, as forms: text with holes that expressions fill.

`{TYPE}` is any expression of a type, and `{USE:TYPE}` a place that allows a use (see Variable).
`{indexN}` is an index below N. These types are related to T, the form's own, which `@` spells:

    S        its scalar                          B, I, U, F   its shape in bool, int, uint and float
    V        any vector of its scalar            N            its shape in any scalar
    O        any scalar but a bool               X            its shape in any integer
    C, R     a matrix's column and row           L            its shape in a scalar that converts to its own
    P        its shape in any scalar but a bool  W            its shape in a scalar that its own converts to
    A        any value                           E            any that can be compared

Expressions.related() has the rarer ones. A letter stands for one type throughout a form.
"""

from functools import cache

from .types import Numeric, Parameterized, Reference

# The types that a form gives, as words that must all hold; what else it needs; the forms.
EXPRESSIONS = [
    ("", "", ["({bool} ? {T} : {T})", "({write:T} = {T})", "({A}, {T})"]),
    ("numeric", "nonuniform", ["nonuniformEXT({T})"]),
    ("number", "", ["({T} + {T})", "({S} - {T})", "({T} * {S})", "({T} / {T})", "({T} / {S})", "(-{T})"]),
    ("number", "", ["({update:T} += {T})", "({update:T} *= {S})", "({update:T}++)", "(--{update:T})"]),
    ("number", "", ["({T} + {L})"]),
    ("number flat", "", ["({T} * {T})", "min({T}, {T})", "max({T}, {S})", "clamp({T}, {S}, {S})"]),
    ("flat", "", ["@({N})", "@({N})", "@({O})"]),
    ("number flat", "", ["mix({T}, {T}, {B})"]),
    ("bool flat", "", ["mix({T}, {T}, {B})"]),
    ("scalar", "", ["@({V})"]),
    ("integer", "", ["({T} % {T})", "({T} & {S})", "({T} | {T})", "({T} ^ {T})", "(~{T})"]),
    ("integer", "", ["({T} << {X})", "({T} >> {uint})", "({update:T} >>= {X})", "({update:T} |= {T})"]),
    ("signed", "", ["abs({T})", "sign({T})"]),
    ("integer 32", "", ["bitfieldExtract({T}, {int}, {int})", "bitfieldReverse({T})"]),
    ("signed 32", "", ["bitCount({U})", "findMSB({T})", "findLSB({U})", "floatBitsToInt({F})"]),
    ("unsigned 32", "", ["uaddCarry({T}, {T}, {write:T})", "usubBorrow({T}, {T}, {write:T})"]),
    ("integer 32 scalar", "", ["atomicAdd({atomic:T}, {T})", "atomicCompSwap({atomic:T}, {T}, {T})"]),
    ("integer 64 scalar", "", ["atomicMax({atomic:T}, {T})"]),
    ("integer 32 scalar", "memory_model", ["atomicLoad({atomic:T}, gl_ScopeDevice, 0, 0)"]),
    ("float flat", "", ["floor({T})", "mod({T}, {S})", "mix({T}, {T}, {S})", "step({S}, {T})"]),
    ("float flat", "", ["fma({T}, {T}, {T})", "normalize({T})", "ldexp({T}, {I})"]),
    ("float flat", "", ["modf({T}, {write:T})", "frexp({T}, {write:I})"]),
    ("float flat 32", "", ["sin({T})", "pow({T}, {T})", "uintBitsToFloat({U})"]),
    ("float flat 32", "frag", ["dFdx({T})", "fwidthFine({T})"]),
    ("float flat 32", "frag", ["interpolateAtCentroid({interpolate:T})"]),
    ("float flat 32", "frag", ["interpolateAtOffset({interpolate:T}, {vec2})"]),
    ("float scalar", "", ["dot({V}, {V})", "length({V})"]),
    ("float vector", "", ["({square} * {T})", "({T} * {square})", "({update:T} *= {square})"]),
    ("matrix", "", ["outerProduct({C}, {R})", "matrixCompMult({T}, {T})", "transpose({transposed})"]),
    ("matrix", "", ["@({O})", "@({matrix})", "({square} * {T})"]),
    ("bool scalar", "", ["({E} == {E})", "({E} != {E})", "({O} < {O})", "({O} >= {O})", "any({V})"]),
    ("bool scalar", "", ["({T} && {T})", "({T} || {T})", "({T} ^^ {T})", "(!{T})"]),
    ("bool vector", "", ["not({T})", "equal({N}, {N})", "lessThan({X}, {X})"]),
    ("bool flat", "", ["isnan({F})"]),
    ("number flat 32", "subgroups", ["subgroupAdd({T})", "subgroupBroadcast({T}, 1u)"]),
    ("number flat 32", "stored_only", ["@({read:stored})"] * 4),
    ("int", "", ["{read:array}.length()", "{V}.length()"]),
    ("parameterized", "", ["@({P})", "@({S})"]),
    ("vector<>", "coopvecNV", ["@({coopvecNV})"]),
    ("coopvecNV<>", "vector", ["@({vector})"]),
    *(
        (
            f"{keyword}<{kind}>",
            "",
            ["({T} + {T})", "({T} * {S})", "(-{T})", "({update:T} -= {T})", "({update:T}++)"],
        )
        for keyword in ("vector", "coopvecNV", "coopmat")
        for kind in ("float", "signed", "unsigned")
    ),
    ("vector<float>", "", ["({S} / {T})", "floor({T})", "clamp({T}, {S}, {S})", "modf({T}, {write:T})"]),
    ("vector<signed>", "", ["({T} & {S})", "({T} << {T})", "abs({T})", "mix({T}, {T}, lessThan({T}, {T}))"]),
    ("vector<unsigned>", "", ["({S} % {T})", "(~{T})", "min({T}, {S})", "({update:T} ^= {S})"]),
    ("coopvecNV<float>", "", ["fma({T}, {T}, {T})", "max({T}, {T})"]),
    ("reference", "", ["@({reference})", "@(uvec2({T}))"]),
    ("reference sized", "", ["({T} + {int})", "({update:T} -= {int})"]),
    ("unsigned 32", "", ["uaddCarry({T}, {L}, {write:W})"]),
    ("signed flat", "", ["@(findMSB({X}))", "@(findLSB({X}))", "@(bitCount({X}))"]),
    ("integer 16", "", ["bitfieldReverse({T})", "bitfieldInsert({T}, {T}, 1s, 2s)"]),
    ("uint", "", ["packHalf2x16({vec2})", "packUnorm4x8({vec4})"]),
    ("float scalar 32", "float_atomics", ["atomicAdd({atomic:T}, {T})", "atomicMin({atomic:T}, {T})"]),
    ("float scalar 16", "float_atomics", ["atomicExchange({atomic:T}, {T})"]),
    ("uint", "counters", ["atomicCounterIncrement({atomic_uint})", "atomicCounterAdd({atomic_uint}, {T})"]),
    ("bool scalar", "queries", ["rayQueryProceedEXT({rayQueryEXT})"] * 2),
    ("float scalar", "queries", ["@(rayQueryGetIntersectionTEXT({rayQueryEXT}, true))"]),
    ("vec4", "textures", ["textureLod({sampler2D}, {vec2}, {float})", "texelFetch({sampler2D}, {ivec2}, 0)"]),
    ("float scalar", "textures", ["@(textureGrad({sampler2DShadow}, {vec3}, {vec2}, {vec2}))"]),
    ("float scalar", "textures", ["@(textureLod(sampler2D({texture2D}, {sampler}), {vec2}, {float}))"]),
    ("int", "textures", ["sparseTextureLodARB({sampler2D}, {vec2}, {float}, {write:vec4})"] * 2),
    ("int", "textures", ["textureSize({sampler2D}, {int}).y"]),
    ("int", "images", ["imageLoad({iimage2D}, {ivec2}).x", "imageAtomicAdd({iimage2D}, {ivec2}, {int})"]),
]

STATEMENTS = [
    ("", "", ["{write:T} = {T}"] * 6 + ["{T}"]),
    ("number", "", ["{write:T} = {L}"]),
    ("number", "", ["{update:T} -= {T}", "{update:T} /= {S}", "{update:T}++"]),
    ("unsigned 32", "", ["umulExtended({T}, {T}, {write:T}, {write:T})"]),
    ("signed 32", "", ["imulExtended({T}, {T}, {write:T}, {write:T})"]),
    ("number flat 32", "stored_only", ["{write:stored} = {narrowed}", "{write:stored} = {read:stored}"] * 3),
    ("integer 32 scalar", "memory_model", ["atomicStore({atomic:T}, {T}, gl_ScopeQueueFamily, 0, 0)"]),
    ("small 8 flat", "", ["saturatedConvertEXT({write:T}, {F})"]),
    ("", "images", ["imageStore({iimage2D}, {ivec2}, {ivec4})"]),
    ("", "queries", ["rayQueryTerminateEXT({rayQueryEXT})"]),
    ("coopvecNV<>", "", ["coopVecLoadNV({write:T}, {atomic:words}, {uint})"] * 2),
    ("coopvecNV<>", "", ["coopVecStoreNV({T}, {atomic:words}, {uint})"] * 2),
    ("", "hit_objects", ["hitObjectRecordEmptyEXT({hitObjectEXT})"]),
    ("numeric flat", "printing", ['debugPrintfEXT("%v", {T})']),
    ("coopmat<>", "", ["coopMatLoad({write:T}, {atomic:words}, {uint}, 16u, 0)"] * 2),
    ("coopmat<>", "", ["coopMatStore({T}, {atomic:words}, {uint}, 16u, 1)"] * 2),
]

# What GL_KHR_vulkan_glsl lets a specialization constant be computed by.
SPECIALIZATIONS = [
    ("integer", "", ["({T} + {T})", "({T} * {S})", "({T} / {T})", "({T} % {T})", "({T} << {X})", "(~{T})"]),
    ("integer", "", ["(-{T})", "({T} & {T})", "@({X})", "@({B})", "({bool} ? {T} : {T})"]),
    ("bool scalar", "", ["({T} && {T})", "({T} || {T})", "(!{T})", "({X} < {X})", "({X} == {X})", "@({X})"]),
    ("bool scalar", "", ["({T} ? {T} : {T})"]),
    ("integer scalar", "", ["({V}).y", "({V})[1]", "({V}).yx[uint({T}) & 1u]"]),
]

# These have one result on every device. A float stays a small multiple of a half, so that nothing rounds.
DEFINED_EXPRESSIONS = [
    ("", "", ["({bool} ? {T} : {T})", "({write:T} = {T})"]),
    ("number", "", ["(-{T})"]),
    ("number flat", "", ["min({T}, {T})", "max({T}, {S})", "mix({T}, {T}, {B})", "@({B})", "({T} - @(0))"]),
    ("number flat", "", ["({T} * @(1))", "({T} / @(1))", "(@(0) + {T})", "(@(0) * {T})"]),
    ("scalar", "", ["@({V})"]),
    ("integer", "", ["({T} + {T})", "({S} - {T})", "({T} * {T})", "({T} & {S})", "({T} | {T})"] * 2),
    ("integer", "", ["({T} ^ {T})", "(~{T})", "@({X})", "@(abs({F}))", "({T} / (({T} & @(63)) | @(1)))"]),
    ("integer", "", ["(({T} & @(127)) % (({T} & @(63)) | @(1)))", "({T} << ({U} & 7u))"]),
    ("integer", "", ["({T} >> ({uint} & 7u))", "(({T} + @(3)) + {S})", "({update:T} += {T})"]),
    ("integer", "", ["({update:T}++)", "(--{update:T})"]),
    ("signed", "", ["abs({T})", "@({F})"]),
    ("unsigned 32", "", ["uaddCarry({T}, {T}, {write:T})"]),
    ("integer 32 scalar", "", ["atomicAdd({atomic:T}, {T})", "atomicExchange({atomic:T}, {T})"]),
    ("float flat", "", ["@({I} & 31)", "@({U} & 31u)", "@({F})", "abs({T})", "floor({T})"]),
    ("float flat", "", [f"clamp({{T}} {sign} {{T}}, -99.0, 99.0)" for sign in "+-"]),
    ("float flat", "", ["trunc(clamp({T} * {S}, -99.0, 99.0))", "trunc({T} / 2.0)", "modf({T}, {write:T})"]),
    ("float vector", "", ["trunc(clamp({square} * {T}, -99.0, 99.0))"]),
    ("matrix", "", ["transpose({transposed})", "@({matrix})"]),
    ("bool scalar", "", ["({E} == {E})", "({E} != {E})", "({O} < {O})", "({O} >= {O})", "any({V})"]),
    ("bool scalar", "", ["({O} > {O})", "({O} <= {O})", "({T} ^^ {T})"]),
    ("bool scalar", "", ["({T} && {T})", "({T} || {T})", "(!{T})"] * 2),
    ("bool vector", "", ["not({T})", "equal({N}, {N})", "lessThan({X}, {X})", "mix({T}, {T}, {T})"]),
]

DEFINED_STATEMENTS = [
    ("", "", ["{write:T} = {T}"] * 4),
    ("integer", "", ["{update:T} -= {T}", "{update:T} ^= {S}", "{update:T}++"]),
]

TABLES = {
    "expressions": EXPRESSIONS,
    "statements": STATEMENTS,
    "specializations": SPECIALIZATIONS,
    "defined expressions": DEFINED_EXPRESSIONS,
    "defined statements": DEFINED_STATEMENTS,
}


def words_for(type):
    if type is None:
        return set()
    if isinstance(type, Reference):
        return {"reference", "sized" if type.is_sized else "unsized"}
    kind = type.scalar.kind
    if isinstance(type, Parameterized):
        return {"parameterized", f"{type.keyword}<>", f"{type.keyword}<{kind}>"}
    words = {"numeric", kind, str(type.scalar.bits), type.name}
    words |= {"matrix"} if type.columns else {"flat", "scalar" if type.is_scalar else "vector"}
    return words | {"bool": set(), "small": set(), "float": {"number"}}.get(kind, {"number", "integer"})


@cache
def rows_for(table, type):
    words = words_for(type)
    return [(need, forms) for wanted, need, forms in TABLES[table] if words.issuperset(wanted.split())]


def forms_for(program, table, type):
    rows = rows_for(table, type if isinstance(type, Numeric | Parameterized | Reference) else None)
    available = ["", program.stage.suffix, *program.features]
    return [form for need, forms in rows if need in available for form in forms]
