"""Declarations of global variables: private, shared and opaque ones, and inputs and outputs."""

from .blocks import block, member_list, new_binding, new_members, new_packing
from .expressions import Expressions
from .program import MEMORY, READ, READ_WRITE, WRITE
from .statements import precision
from .types import (
    BOOL,
    FLOAT,
    Array,
    Numeric,
    Opaque,
    Parameterized,
    Reference,
    Struct,
)


def variable(program, qualifiers, type, uses, initializer=""):
    name = program.name("variable")
    program.lines.append(f"{qualifiers} {precision(program, type)}{type.declare(name)}{initializer};")
    program.add(name, type, uses)


def private(program):
    type = program.new_type(program.is_computable)
    has_initializer = type.is_whole and program.maybe()
    variable(
        program, "", type, READ_WRITE, f" = {Expressions(program).value(type, 2)}" if has_initializer else ""
    )


def loose_uniform(program):
    type = program.new_type(lambda type: program.is_constant(type) and type.is_comparable)
    initializer = f" = {Expressions(program).constant(type)}" if program.maybe() else ""
    location = next_location(program, "uniform", 1 + type.locations)
    variable(program, f"layout(location = {location}) uniform", type, READ, initializer)


def stage_variable(program, storage):
    suffix = program.stage.suffix
    if storage == "shared" and program.has("shared_blocks"):
        block(
            program,
            f"layout({new_packing(program, 'shared')}) shared",
            new_members(program, program.is_shareable),
            MEMORY,
        )
        return
    type = program.new_type(
        lambda t: program.is_shareable(t) and (storage == "shared" or not t.holds(Parameterized))
    )
    if storage == "shared":
        variable(
            program,
            storage,
            type,
            MEMORY,
            " = {}" * (program.has("null_initializers") and not type.holds(Reference)),
        )
    elif storage in ("hitAttributeEXT", "taskPayloadSharedEXT"):
        variable(program, storage, type, READ_WRITE if suffix in ("rint", "task") else READ)
    else:
        variable(program, f"layout(location = 0) {storage}", type, READ_WRITE)


def opaque(program, name, layout="", may_be_in_heap=True):
    type = program.pick([Opaque(name), Array(Opaque(name), 2), Array(Opaque(name), 3)])
    binding = "binding = 0" if name == "atomic_uint" else new_binding(program)
    if may_be_in_heap and program.has("heaps") and isinstance(type, Array):
        binding = "descriptor_heap"
    variable(program, f"layout({binding}{layout}) uniform", type, READ)


def opaques(program):
    if program.has("textures"):
        for name in ["sampler2D", "sampler2DShadow"] + ["texture2D", "sampler"] * program.is_vulkan:
            opaque(program, name, may_be_in_heap=not name.startswith("sampler2D"))
    if program.has("textures") and not program.is_vulkan:
        material = Struct("Material", {"picture": Array(Opaque("sampler2D"), 2), "weight": Numeric(FLOAT, 2)})
        program.lines.append(f"struct Material {{ {member_list(program, material.members)} }};")
        variable(
            program,
            f"layout(location = {next_location(program, 'uniform', 8)}) uniform",
            program.pick([material, Array(material, 2)]),
            READ,
        )
    if program.has("images"):
        opaque(program, "iimage2D", ", r32i")
    if program.has("counters") and program.has_loose_uniforms:
        opaque(program, "atomic_uint")
        opaque(program, "atomic_uint")
    if program.has("queries"):
        variable(program, "", program.pick([Opaque("rayQueryEXT"), Array(Opaque("rayQueryEXT"), 2)]), READ)
    if program.has("hit_objects"):
        variable(program, "", Array(Opaque("hitObjectEXT"), 2), READ)
    if program.has("queries") or program.stage.suffix == "rgen":
        opaque(program, "accelerationStructureEXT")


# ---- Inputs and outputs ----


def next_location(program, storage, count):
    first = program.locations.get(storage, 0)
    program.locations[storage] = first + count
    return first


def output_uses(program):
    return WRITE if program.stage.suffix == "mesh" else READ_WRITE


def fits_interface(program, type, end):
    """Sections 4.3.4 and 4.3.6. An end is a stage and a direction."""
    if (
        not program.is_constant(type)
        or not type.is_comparable
        or type.locations > 8
        or any(s == BOOL or s.bits == 8 for s in type.scalars)
    ):
        return False
    if end == "frag out":
        is_matrix = any(isinstance(part, Numeric) and part.columns for part in type.contents)
        return not (type.holds(Struct) or is_matrix or type.scalars[0].bits == 64)
    return end != "vert in" or not type.holds(Struct)


def interface(program, direction):
    stage = program.stage
    end, shape = f"{stage.suffix} {direction}", stage.inputs if direction == "in" else stage.outputs
    index = "[{index3}]" if direction == "in" else stage.output_index
    uses = READ if direction == "in" else output_uses(program)
    members = new_members(program, lambda type: fits_interface(program, type, end))
    is_block = end not in ("vert in", "frag out") and program.maybe(0.3)
    types = list(members.values())[: None if is_block else 1]
    location = f"layout(location = {next_location(program, direction, sum(t.locations for t in types))})"
    qualifiers = ""
    if end == "frag in" and all(scalar == FLOAT for type in types for scalar in type.scalars):
        qualifiers = program.pick(["", "centroid ", "noperspective ", "sample "])
        uses |= set() if any(type.holds(Struct) for type in types) else {"interpolate"}
    elif end == "frag in":
        qualifiers = "flat "
    elif end in ("tesc out", "tese in") and program.maybe(0.3):
        direction, shape = f"patch {direction}", ""
    elif end == "mesh out" and program.maybe(0.3):
        direction = f"perprimitiveEXT {direction}"
    elif direction == "out" and end != "frag out":
        qualifiers = program.pick(["", "", "flat ", "invariant "])
    if is_block:
        block(program, f"{location} {direction}", members, uses, [shape], [qualifiers], index)
        return
    name = program.name("variable")
    program.lines.append(f"{location} {qualifiers}{direction} {types[0].declare(name + shape)};")
    program.add(name + (index if shape else ""), types[0], uses)
