"""All that precedes a program's functions: directives and constants, and how many there are of the rest."""

from functools import partial

from .blocks import buffer_block, heap, push_constants, reference, shader_record, struct, uniform_block
from .expressions import Expressions
from .program import FEATURES, READ
from .types import (
    CORE_SCALARS,
    FLOAT,
    INT,
    SIZED_SCALARS,
    Array,
    Numeric,
    Struct,
)
from .variables import interface, loose_uniform, opaques, output_uses, private, stage_variable


def is_specializable(type):
    """glslang specializes no matrix, and no array of one element."""
    if isinstance(type, Numeric):
        return type.scalar in CORE_SCALARS and not type.columns
    is_aggregate = isinstance(type, Struct) or isinstance(type, Array) and type.length > 1
    return is_aggregate and all(map(is_specializable, type.parts))


def directives(program):
    stage = program.stage
    words = [stage.extension, *(FEATURES[feature][2] for feature in program.features)]
    words += [extension for extension in stage.spare_extensions if program.is_vulkan and program.maybe(0.1)]
    if any(scalar in SIZED_SCALARS for scalar in program.scalars):
        words += ["GL_EXT_shader_explicit_arithmetic_types", "GL_EXT_shader_atomic_int64"]
    program.lines.append("#version 460")
    for word in " ".join(words).split():
        if word.startswith("-"):
            program.flags.append(word)
        else:
            program.lines.append(f"#extension {word} : require" if "GL_" in word else f"#pragma {word}")
    if "local_size_x" in stage.layout and program.has("specialization") and program.maybe():
        program.lines.append("layout(local_size_y_id = 1000) in;")
    program.lines += [stage.layout] + ["uvec2 address;"] * program.has("references")
    for text, spelling in stage.builtins.items():
        uses = output_uses(program) if spelling.startswith("out ") else READ
        program.add(text, program.type_named(spelling.removeprefix("out ")), uses)


def specialization_constant(program):
    name = program.name("special")
    identifier = f"layout(constant_id = {program.count})"
    if program.maybe(0.3):
        size = f"{program.pick(program.sizes)} + 1" if program.sizes and program.maybe() else None
        program.lines.append(f"const int {name} = {size};" if size else f"{identifier} const int {name} = 2;")
        program.sizes.append(name)
        type = Numeric(INT)
    elif program.has("composites") and program.maybe():
        type = program.new_type(lambda type: program.is_constant(type) and is_specializable(type))
        program.lines.append(f"const {type.declare(name)} = {Expressions(program).specialized(type, 2)};")
    elif program.maybe():
        type = Numeric(program.pick(program.scalars))
        program.lines.append(
            f"{identifier} const {type.declare(name)} = {Expressions(program).constant(type)};"
        )
    else:
        scalar = program.pick([s for s in program.scalars if s.kind not in ("float", "small") or s == FLOAT])
        type = Numeric(scalar, program.pick([1, 1, 2, 3]))
        program.lines.append(f"const {type.declare(name)} = {Expressions(program).specialized(type, 2)};")
    program.add(name, type, READ if type.holds(Struct) else READ | {"specialized"})


def constant(program):
    name, type = program.name("constant"), program.new_type(program.is_constant)
    program.lines.append(f"const {type.declare(name)} = {Expressions(program).constant(type)};")
    program.add(name, type, READ)


def declare_globals(program):
    stage = program.stage
    directives(program)
    counts = [
        (specialization_constant, 5 * program.has("specialization")),
        (struct, 2),
        (reference, 2 * program.has("references")),
        (struct, 1),
        (specialization_constant, 2 * program.has("specialization")),
        (constant, 2),
        (uniform_block, 2),
        (buffer_block, 3),
        (push_constants, program.is_vulkan),
        (loose_uniform, 2 * program.has_loose_uniforms),
        (shader_record, stage.extension == "GL_EXT_ray_tracing"),
        (partial(interface, direction="in"), 3 * (stage.inputs is not None)),
        (partial(interface, direction="out"), 3 * (stage.outputs is not None)),
        (heap, program.has("heaps")),
        (private, 2),
    ]
    for declare, most in counts:
        for _ in program.some(0, most):
            declare(program)
    for storage in stage.storages:
        stage_variable(program, storage)
    opaques(program)
