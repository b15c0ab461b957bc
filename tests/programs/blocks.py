"""Declarations of structs, and of blocks of every storage and packing."""

from .program import MEMORY, READ, WRITE
from .statements import precision
from .types import (
    Array,
    Reference,
    Struct,
)

MEMBER_LAYOUTS = [""] * 6 + ["layout(row_major) ", "layout(column_major) ", "layout(align = 32) "]


def new_members(program, allows=lambda type: type.is_storable):
    return {program.name("member"): program.new_type(allows) for _ in program.some(1, 4)}


def member_list(program, members, qualifiers=("",)):
    declared = (
        f"{program.pick(qualifiers)}{precision(program, type)}{type.declare(name)};"
        for name, type in members.items()
    )
    return " ".join(declared)


def struct(program):
    type = Struct(program.name("Struct"), new_members(program, lambda type: len(type.contents) < 16))
    program.lines.append(f"struct {type.name} {{ {member_list(program, type.members)} }};")
    program.named_types[type.name] = type


def new_packing(program, storage):
    """A block's packing and order. The packing decides how lenient the validator must be."""
    packings = ["std140"] + ["std430"] * (storage != "uniform" or program.has("scalar"))
    packing = program.pick(packings + ["scalar"] * program.has("scalar"))
    if packing == "scalar":
        program.layout_flags.add(f"--{'workgroup-' * (storage == 'shared')}scalar-block-layout")
    elif packing == "std430" and storage == "uniform":
        program.layout_flags.add("--uniform-buffer-standard-layout")
    return packing + program.pick(["", "", ", row_major", ", column_major"])


def memory_qualifier(program):
    scoped = ["devicecoherent ", "nonprivate "] * program.has("memory_model")
    return program.pick(["", "", "", "coherent ", "volatile ", "restrict ", *scoped])


def buffer_members(program, qualifiers, is_sized):
    """A reference would take on the block's memory qualifiers, which no parameter here has."""

    def allows(type):
        return type.is_storable and not (qualifiers and type.holds(Reference))

    members = new_members(program, allows)
    if not is_sized:
        element = program.new_type(lambda type: allows(type) and not type.is_specialized)
        members[program.name("member")] = Array(element, 3, "")
    return members


def reference(program):
    """Its block may refer to itself."""
    name = program.name("Reference")
    program.lines.append(f"layout(buffer_reference) buffer {name};")
    type = program.named_types[name] = Reference(name, program.maybe(0.7))
    if program.maybe(0.3):
        struct(program)
    memory = memory_qualifier(program)
    members = buffer_members(program, memory, type.is_sized)
    layout = new_packing(program, "buffer") + program.pick(["", ", buffer_reference_align = 8"])
    body = member_list(program, members, MEMBER_LAYOUTS)
    program.lines.append(f"layout(buffer_reference, {layout}) {memory}buffer {name} {{ {body} }};")
    for member, type in members.items():
        program.add(f"{{{name}}}.{member}", type, MEMORY)


def block(program, qualifiers, members, uses, shapes=("",), member_qualifiers=MEMBER_LAYOUTS, index=None):
    """Has an instance name unless it is a single block, which may do without."""
    shape = program.pick(shapes)
    instance = program.name("block") if shape or program.maybe() else ""
    body = member_list(program, members, member_qualifiers)
    program.lines.append(f"{qualifiers} {program.name('Block')} {{ {body} }} {instance}{shape};")
    prefix = f"{instance}{(index or '[{index2}]') if shape else ''}." if instance else ""
    for name, type in members.items():
        program.add(prefix + name, type, uses)


def descriptor_block(program, layout, qualifiers, members, uses):
    shapes = ["", "", "[2]"] + ["[]"] * program.has("nonuniform")
    if program.has("heaps") and program.maybe():
        block(program, f"layout(descriptor_heap, {layout}) {qualifiers}", members, uses, shapes[2:])
    else:
        block(program, f"layout({new_binding(program)}, {layout}) {qualifiers}", members, uses, shapes)


def heap(program):
    """Data, and perhaps the descriptors of two buffers."""
    name = program.name("Buffer")
    data, buffered = (
        new_members(program, program.is_shareable),
        new_members(program) if program.maybe() else {},
    )
    members = member_list(program, data)
    if buffered:
        layout = f"layout(buffer_type, {new_packing(program, 'buffer')})"
        program.lines.append(f"{layout} buffer {name} {{ {member_list(program, buffered)} }};")
        members += f" {program.pick(['', 'layout(descriptor_size = 64) '])}{name} buffers[2];"
    program.lines.append(f"layout(heap_offset = 16) resourceheap Heap {{ {members} }} heap;")
    program.layout_flags.add("--scalar-block-layout")
    for member, type in data.items():
        program.add(f"heap.{member}", type, READ)
    for member, type in buffered.items():
        program.add(f"heap.buffers[{{index2}}].{member}", type, MEMORY)


def new_binding(program):
    return f"binding = {program.number() % 64}"


def uniform_block(program):
    descriptor_block(program, new_packing(program, "uniform"), "uniform", new_members(program), READ)


def buffer_block(program):
    access, uses = program.pick([("", MEMORY)] * 4 + [("readonly ", READ), ("writeonly ", WRITE)])
    memory = memory_qualifier(program) + access
    descriptor_block(
        program,
        new_packing(program, "buffer"),
        f"{memory}buffer",
        buffer_members(program, memory, program.maybe(0.7)),
        uses,
    )


def push_constants(program):
    block(
        program, f"layout(push_constant, {new_packing(program, 'push')}) uniform", new_members(program), READ
    )


def shader_record(program):
    qualifiers = f"layout(shaderRecordEXT, {new_packing(program, 'buffer')}) buffer"
    block(program, qualifiers, new_members(program, program.is_shareable), READ)
