"""All that precedes a program's functions: directives, types, and variables of every storage."""

from .expressions import Expressions
from .program import FEATURES, MEMORY, READ, READ_WRITE, WRITE
from .statements import precision
from .types import (
    BOOL,
    CORE_SCALARS,
    FLOAT,
    INT,
    SIZED_SCALARS,
    Array,
    Numeric,
    Opaque,
    Parameterized,
    Reference,
    Struct,
)


class Declarations:
    def __init__(self, program):
        self.program = program
        self.pick, self.maybe = program.pick, program.maybe
        self.expressions = Expressions(program)
        self.is_vulkan = program.target != "opengl"
        self.lines = []
        self.locations = {}  # the next that is free, by storage

    def is_computable(self, type):
        return not any(scalar in self.program.stored for scalar in type.scalars)

    def is_shareable(self, type):
        return type.is_storable and self.is_computable(type)

    def is_constant(self, type):
        return self.program.is_value(type) and not type.holds(Reference)

    def is_specializable(self, type):
        """glslang specializes no matrix, and no array of one element."""
        return self.is_constant(type) and all(
            part.scalar in CORE_SCALARS and not part.columns
            if isinstance(part, Numeric)
            else isinstance(part, Struct) or isinstance(part, Array) and part.length > 1
            for part in type.contents
        )

    def directives(self):
        program, stage = self.program, self.program.stage
        words = [stage.extension, *(FEATURES[feature][2] for feature in program.features)]
        words += [extension for extension in stage.spare_extensions if self.is_vulkan and self.maybe(0.1)]
        if any(scalar in SIZED_SCALARS for scalar in program.scalars):
            words += ["GL_EXT_shader_explicit_arithmetic_types", "GL_EXT_shader_atomic_int64"]
        self.lines.append("#version 460")
        for word in " ".join(words).split():
            self.lines.append(f"#extension {word} : require" if word.startswith("GL_") else f"#pragma {word}")
        if "local_size_x" in stage.layout and program.has("specialization") and self.maybe():
            self.lines.append("layout(local_size_y_id = 1000) in;")
        self.lines += [stage.layout] + ["uvec2 address;"] * program.has("references")
        for text, spelling in stage.builtins.items():
            uses = self.output_uses() if spelling.startswith("out ") else READ
            program.add(text, program.type_named(spelling.removeprefix("out ")), uses)

    # ---- Constants ----

    def specialization_constant(self):
        program, name = self.program, self.program.name("special")
        identifier = f"layout(constant_id = {program.count})"
        if self.maybe(0.3):
            size = f"{self.pick(program.sizes)} + 1" if program.sizes and self.maybe() else None
            self.lines.append(
                f"const int {name} = {size};" if size else f"{identifier} const int {name} = 2;"
            )
            program.sizes.append(name)
            type = Numeric(INT)
        elif program.has("composites") and self.maybe():
            type = program.new_type(self.is_specializable)
            self.lines.append(f"const {type.declare(name)} = {self.expressions.specialized(type, 2)};")
        elif self.maybe():
            type = Numeric(self.pick(program.scalars))
            self.lines.append(f"{identifier} const {type.declare(name)} = {self.expressions.constant(type)};")
        else:
            scalar = self.pick([s for s in program.scalars if s.kind not in ("float", "small") or s == FLOAT])
            type = Numeric(scalar, self.pick([1, 1, 2, 3]))
            self.lines.append(f"const {type.declare(name)} = {self.expressions.specialized(type, 2)};")
        program.add(name, type, READ if type.holds(Struct) else READ | {"specialized"})

    def constant(self):
        name, type = self.program.name("constant"), self.program.new_type(self.is_constant)
        self.lines.append(f"const {type.declare(name)} = {self.expressions.constant(type)};")
        self.program.add(name, type, READ)

    # ---- Structs and blocks ----

    def members(self, allows=lambda type: type.is_storable):
        return {self.program.name("member"): self.program.new_type(allows) for _ in self.program.some(1, 4)}

    def member_list(self, members, qualifiers=lambda type: ""):
        declared = (
            f"{qualifiers(type)}{precision(self.program, type)}{type.declare(name)};"
            for name, type in members.items()
        )
        return " ".join(declared)

    def struct(self):
        struct = Struct(self.program.name("Struct"), self.members(lambda type: len(type.contents) < 16))
        self.lines.append(f"struct {struct.name} {{ {self.member_list(struct.members)} }};")
        self.program.named_types[struct.name] = struct

    def packing(self, storage):
        """A block's packing and order. The packing decides how lenient the validator must be."""
        program = self.program
        packings = ["std140"] + ["std430"] * (storage != "uniform" or program.has("scalar"))
        packing = self.pick(packings + ["scalar"] * program.has("scalar"))
        if packing == "scalar":
            program.layout_flags.add(f"--{'workgroup-' * (storage == 'shared')}scalar-block-layout")
        elif packing == "std430" and storage == "uniform":
            program.layout_flags.add("--uniform-buffer-standard-layout")
        return packing + self.pick(["", "", ", row_major", ", column_major"])

    def member_layout(self, type):
        return self.pick([""] * 6 + ["layout(row_major) ", "layout(column_major) ", "layout(align = 32) "])

    def memory_qualifier(self):
        scoped = ["devicecoherent ", "nonprivate "] * self.program.has("memory_model")
        return self.pick(["", "", "", "coherent ", "volatile ", "restrict ", *scoped])

    def buffer_members(self, qualifiers, is_sized):
        """A reference would take on the block's memory qualifiers, which no parameter here has."""

        def allows(type):
            return type.is_storable and not (qualifiers and type.holds(Reference))

        members = self.members(allows)
        if not is_sized:
            element = self.program.new_type(lambda type: allows(type) and not type.is_specialized)
            members[self.program.name("member")] = Array(element, 3, "")
        return members

    def reference(self):
        """Its block may refer to itself."""
        program, name = self.program, self.program.name("Reference")
        self.lines.append(f"layout(buffer_reference) buffer {name};")
        reference = program.named_types[name] = Reference(name, self.maybe(0.7))
        if self.maybe(0.3):
            self.struct()
        memory = self.memory_qualifier()
        members = self.buffer_members(memory, reference.is_sized)
        layout = self.packing("buffer") + self.pick(["", ", buffer_reference_align = 8"])
        body = self.member_list(members, self.member_layout)
        self.lines.append(f"layout(buffer_reference, {layout}) {memory}buffer {name} {{ {body} }};")
        for member, type in members.items():
            program.add(f"{{{name}}}.{member}", type, MEMORY)

    def block(self, qualifiers, members, uses, shapes=("",), member_qualifiers=None, index=None):
        """Has an instance name unless it is a single block, which may do without."""
        program, shape = self.program, self.pick(shapes)
        instance = program.name("block") if shape or self.maybe() else ""
        body = self.member_list(members, member_qualifiers or self.member_layout)
        self.lines.append(f"{qualifiers} {program.name('Block')} {{ {body} }} {instance}{shape};")
        prefix = f"{instance}{(index or '[{index2}]') if shape else ''}." if instance else ""
        for name, type in members.items():
            program.add(prefix + name, type, uses)

    def descriptor_block(self, layout, qualifiers, members, uses):
        shapes = ["", "", "[2]"] + ["[]"] * self.program.has("nonuniform")
        if self.program.has("heaps") and self.maybe():
            self.block(f"layout(descriptor_heap, {layout}) {qualifiers}", members, uses, shapes[2:])
        else:
            self.block(f"layout({self.binding()}, {layout}) {qualifiers}", members, uses, shapes)

    def heap(self):
        """Data, and perhaps the descriptors of two buffers."""
        program, name = self.program, self.program.name("Buffer")
        data, buffered = self.members(self.is_shareable), self.members() if self.maybe() else {}
        members = self.member_list(data)
        if buffered:
            layout = f"layout(buffer_type, {self.packing('buffer')})"
            self.lines.append(f"{layout} buffer {name} {{ {self.member_list(buffered)} }};")
            members += f" {self.pick(['', 'layout(descriptor_size = 64) '])}{name} buffers[2];"
        self.lines.append(f"layout(heap_offset = 16) resourceheap Heap {{ {members} }} heap;")
        program.layout_flags.add("--scalar-block-layout")
        for member, type in data.items():
            program.add(f"heap.{member}", type, READ)
        for member, type in buffered.items():
            program.add(f"heap.buffers[{{index2}}].{member}", type, MEMORY)

    def binding(self):
        return f"binding = {self.program.number() % 64}"

    def uniform_block(self):
        self.descriptor_block(self.packing("uniform"), "uniform", self.members(), READ)

    def buffer_block(self):
        access, uses = self.pick([("", MEMORY)] * 4 + [("readonly ", READ), ("writeonly ", WRITE)])
        memory = self.memory_qualifier() + access
        self.descriptor_block(
            self.packing("buffer"), f"{memory}buffer", self.buffer_members(memory, self.maybe(0.7)), uses
        )

    def push_constants(self):
        self.block(f"layout(push_constant, {self.packing('push')}) uniform", self.members(), READ)

    def shader_record(self):
        qualifiers = f"layout(shaderRecordEXT, {self.packing('buffer')}) buffer"
        self.block(qualifiers, self.members(self.is_shareable), READ)

    # ---- Other variables ----

    def variable(self, qualifiers, type, uses, initializer=""):
        name = self.program.name("variable")
        self.lines.append(f"{qualifiers} {precision(self.program, type)}{type.declare(name)}{initializer};")
        self.program.add(name, type, uses)

    def private(self):
        type = self.program.new_type(self.is_computable)
        has_initializer = type.is_whole and self.maybe()
        self.variable(
            "", type, READ_WRITE, f" = {self.expressions.value(type, 2)}" if has_initializer else ""
        )

    def loose_uniform(self):
        type = self.program.new_type(self.is_constant)
        initializer = f" = {self.expressions.constant(type)}" if self.maybe() else ""
        location = self.next_location("uniform", 1 + type.locations)
        self.variable(f"layout(location = {location}) uniform", type, READ, initializer)

    def stage_variable(self, storage):
        program, suffix = self.program, self.program.stage.suffix
        if storage == "shared" and program.has("shared_blocks"):
            self.block(f"layout({self.packing('shared')}) shared", self.members(self.is_shareable), MEMORY)
            return
        type = program.new_type(
            lambda t: self.is_shareable(t) and (storage == "shared" or not t.holds(Parameterized))
        )
        if storage == "shared":
            self.variable(
                storage,
                type,
                MEMORY,
                " = {}" * (program.has("null_initializers") and not type.holds(Reference)),
            )
        elif storage in ("hitAttributeEXT", "taskPayloadSharedEXT"):
            self.variable(storage, type, READ_WRITE if suffix in ("rint", "task") else READ)
        else:
            self.variable(f"layout(location = 0) {storage}", type, READ_WRITE)

    def opaque(self, name, layout="", may_be_in_heap=True):
        type = self.pick([Opaque(name), Array(Opaque(name), 2), Array(Opaque(name), 3)])
        binding = "binding = 0" if name == "atomic_uint" else self.binding()
        if may_be_in_heap and self.program.has("heaps") and isinstance(type, Array):
            binding = "descriptor_heap"
        self.variable(f"layout({binding}{layout}) uniform", type, READ)

    def opaques(self):
        program = self.program
        if program.has("textures"):
            for name in ["sampler2D", "sampler2DShadow"] + ["texture2D", "sampler"] * self.is_vulkan:
                self.opaque(name, may_be_in_heap=not name.startswith("sampler2D"))
        if program.has("textures") and not self.is_vulkan:
            material = Struct(
                "Material", {"picture": Array(Opaque("sampler2D"), 2), "weight": Numeric(FLOAT, 2)}
            )
            self.lines.append(f"struct Material {{ {self.member_list(material.members)} }};")
            self.variable(
                f"layout(location = {self.next_location('uniform', 8)}) uniform",
                self.pick([material, Array(material, 2)]),
                READ,
            )
        if program.has("images"):
            self.opaque("iimage2D", ", r32i")
        if program.has("counters") and not self.is_vulkan:
            self.opaque("atomic_uint")
            self.opaque("atomic_uint")
        if program.has("queries"):
            self.variable("", self.pick([Opaque("rayQueryEXT"), Array(Opaque("rayQueryEXT"), 2)]), READ)
        if program.has("hit_objects"):
            self.variable("", Array(Opaque("hitObjectEXT"), 2), READ)
        if program.has("queries") or program.stage.suffix == "rgen":
            self.opaque("accelerationStructureEXT")

    # ---- Inputs and outputs ----

    def next_location(self, storage, count):
        first = self.locations.get(storage, 0)
        self.locations[storage] = first + count
        return first

    def output_uses(self):
        return WRITE if self.program.stage.suffix == "mesh" else READ_WRITE

    def fits_interface(self, type, end):
        """Sections 4.3.4 and 4.3.6. An end is a stage and a direction."""
        if (
            not self.is_constant(type)
            or not type.is_comparable
            or type.locations > 8
            or any(s == BOOL or s.bits == 8 for s in type.scalars)
        ):
            return False
        if end == "frag out":
            is_matrix = any(isinstance(part, Numeric) and part.columns for part in type.contents)
            return not (type.holds(Struct) or is_matrix or type.scalars[0].bits == 64)
        return end != "vert in" or not type.holds(Struct)

    def interface(self, direction):
        program, stage = self.program, self.program.stage
        end, shape = f"{stage.suffix} {direction}", stage.inputs if direction == "in" else stage.outputs
        index = "[{index3}]" if direction == "in" else stage.output_index
        uses = READ if direction == "in" else self.output_uses()
        members = self.members(lambda type: self.fits_interface(type, end))
        is_block = end not in ("vert in", "frag out") and self.maybe(0.3)
        types = list(members.values())[: None if is_block else 1]
        location = f"layout(location = {self.next_location(direction, sum(t.locations for t in types))})"
        qualifiers = ""
        if end == "frag in" and all(scalar == FLOAT for type in types for scalar in type.scalars):
            qualifiers = self.pick(["", "centroid ", "noperspective ", "sample "])
            uses |= set() if any(type.holds(Struct) for type in types) else {"interpolate"}
        elif end == "frag in":
            qualifiers = "flat "
        elif direction == "out" and end != "frag out":
            qualifiers = self.pick(["", "", "flat ", "invariant "])
        if is_block:
            self.block(f"{location} {direction}", members, uses, [shape], lambda type: qualifiers, index)
            return
        name = program.name("variable")
        self.lines.append(f"{location} {qualifiers}{direction} {types[0].declare(name + shape)};")
        program.add(name + (index if shape else ""), types[0], uses)

    def late_variables(self):
        """Their initializers may call functions."""
        for _ in self.program.some(0, 1):
            self.private()
        return self.lines

    def everything(self):
        program, stage = self.program, self.program.stage
        self.directives()
        counts = [
            (self.specialization_constant, 5 * program.has("specialization")),
            (self.struct, 2),
            (self.reference, 2 * program.has("references")),
            (self.struct, 1),
            (self.specialization_constant, 2 * program.has("specialization")),
            (self.constant, 2),
            (self.uniform_block, 2),
            (self.buffer_block, 3),
            (self.push_constants if self.is_vulkan else self.loose_uniform, 1),
            (self.shader_record, stage.extension == "GL_EXT_ray_tracing"),
            (lambda: self.interface("in"), 3 * (stage.inputs is not None)),
            (lambda: self.interface("out"), 3 * (stage.outputs is not None)),
            (self.heap, program.has("heaps")),
            (self.private, 2),
        ]
        for declare, most in counts:
            for _ in program.some(0, most):
                declare()
        for storage in stage.storages:
            self.stage_variable(storage)
        self.opaques()
        return self.lines
