"""What a program is compiled for, and what it has declared so far."""

import random
from contextlib import contextmanager
from dataclasses import dataclass

from .stages import STAGES
from .types import (
    BOOL,
    CORE_SCALARS,
    NUMERIC_NAMED,
    SIZED_SCALARS,
    SMALL_FLOATS,
    Array,
    Numeric,
    Opaque,
    Parameterized,
    Reference,
    Type,
)

TARGETS = ["opengl", "vulkan1.0", "vulkan1.1", "vulkan1.2", "vulkan1.3", "vulkan1.4"]

# A program has only some, so that no capability is declared merely because another feature needs it.
# Each has its odds, the first target that has it, and its extensions, pragmas and flags.
FEATURES = {
    "references": (0.4, "vulkan1.0", "GL_EXT_buffer_reference2 GL_EXT_buffer_reference_uvec2"),
    "specialization": (0.5, "opengl", ""),
    "textures": (0.25, "opengl", "GL_ARB_sparse_texture2"),
    "images": (0.2, "opengl", ""),
    "counters": (0.5, "opengl", ""),
    "scalar": (0.4, "vulkan1.0", "GL_EXT_scalar_block_layout"),
    "nonuniform": (0.2, "vulkan1.0", "GL_EXT_nonuniform_qualifier"),
    "hints": (0.3, "opengl", "GL_EXT_control_flow_attributes"),
    "subgroups": (0.2, "vulkan1.1", "GL_KHR_shader_subgroup_arithmetic GL_KHR_shader_subgroup_ballot"),
    "memory_model": (0.25, "vulkan1.1", "GL_KHR_memory_scope_semantics use_vulkan_memory_model"),
    "storage_class": (0.2, "vulkan1.0", "use_storage_buffer"),
    "shared_blocks": (0.3, "vulkan1.2", "GL_EXT_shared_memory_block"),
    "null_initializers": (0.2, "vulkan1.0", "GL_EXT_null_initializer"),
    "replication": (0.1, "vulkan1.0", "use_replicated_composites"),
    "queries": (0.15, "vulkan1.2", "GL_EXT_ray_query"),
    "heaps": (0.1, "vulkan1.2", "GL_EXT_descriptor_heap GL_EXT_structured_descriptor_heap"),
    "bfloat16": (0.05, "vulkan1.1", "GL_EXT_bfloat16"),
    "e4m3": (0.05, "vulkan1.1", "GL_EXT_float_e4m3"),
    "e5m2": (0.05, "vulkan1.1", "GL_EXT_float_e5m2"),
    "vector": (0.1, "vulkan1.1", "GL_EXT_long_vector"),
    "coopvecNV": (0.1, "vulkan1.3", "GL_NV_cooperative_vector"),
    "coopmat": (0.1, "vulkan1.3", "GL_KHR_cooperative_matrix GL_KHR_memory_scope_semantics"),
    "composites": (0.2, "vulkan1.0", "GL_EXT_spec_constant_composites"),
    "printing": (0.05, "vulkan1.0", "GL_EXT_debug_printf"),
    "float_atomics": (0.1, "vulkan1.0", "GL_EXT_shader_atomic_float2 GL_EXT_shader_atomic_float"),
    "hit_objects": (0.3, "vulkan1.2", "GL_EXT_shader_invocation_reorder"),
    "relaxed": (0.1, "vulkan1.0", "-R --amb"),
    "variable_pointers": (0.05, "vulkan1.1", "use_variable_pointers"),
    "wide_indices": (0.05, "vulkan1.1", "GL_EXT_shader_64bit_indexing promote_uint32_indices"),
    "inverted": (0.1, "vulkan1.0", "--invert-y"),
    "precision": (0.3, "opengl", ""),
    "stored_only": (0.15, "vulkan1.0", "GL_EXT_shader_16bit_storage GL_EXT_shader_8bit_storage"),
}
# Where a feature is not for every stage. spirv-val 2026 crashes on a mesh shader with a heap.
STAGES_OF = {"coopmat": "comp", "hit_objects": "rgen", "heaps": "comp vert frag task rgen"}


@dataclass(frozen=True)
class Variable:
    text: str  # a form, since it may be a member of `blocks[{index2}]` or of `{Reference1}`
    type: Type
    uses: frozenset[str]  # "read", "write", "atomic", "interpolate" or "specialized"


READ, WRITE = frozenset({"read"}), frozenset({"write"})
READ_WRITE = READ | WRITE
MEMORY = READ_WRITE | {"atomic"}


@dataclass(frozen=True)
class Function:
    name: str
    result: Type | None
    parameters: list[tuple[str, Type]]  # each with its direction


class Program:
    """Its arguments are what the seed chooses from."""

    def __init__(self, seed, targets=TARGETS, stages=STAGES, features=FEATURES, sized_scalars=SIZED_SCALARS):
        self.random = random.Random(seed)
        self.target = self.pick(targets)
        self.stage = self.pick([s for s in stages if self.reaches(s.target) for _ in range(s.weight)])
        self.flags = self.pick(["", "", "", "-g", "-gVS", "-gVS", "-gV", "-g0"]).split()
        self.features = [
            f
            for f, (odds, since, _) in features.items()
            if self.reaches(since)
            and self.stage.suffix in STAGES_OF.get(f, self.stage.suffix)
            and self.maybe(odds)
        ]
        sized = self.random.sample(sized_scalars, self.pick([0, 1, 1, 2, 3, len(sized_scalars)]))
        # Scalars that blocks may hold, but that must be converted to be computed with.
        self.stored = [scalar for scalar in sized if scalar.bits < 32 and self.has("stored_only")]
        self.scalars = CORE_SCALARS + [scalar for scalar in sized if not self.has("stored_only")]
        self.scalars += [scalar for feature, scalar in SMALL_FLOATS.items() if self.has(feature)]
        self.layout_flags = set()  # what spirv-val must allow
        self.is_vulkan = self.target != "opengl"
        self.has_loose_uniforms = not self.is_vulkan or self.has("relaxed")
        self.lines = []
        self.locations = {}  # the next that is free, by storage
        self.named_types = {}  # structs and references
        self.sizes = []  # specialization constants that are at least 2
        self.variables = []
        self.functions = []
        self.count = 0

    def reaches(self, target):
        return TARGETS.index(self.target) >= TARGETS.index(target)

    def has(self, feature):
        return feature in self.features

    def pick(self, choices):
        return self.random.choice(choices)

    def maybe(self, odds=0.5):
        return self.random.random() < odds

    def some(self, least, most):
        return range(self.random.randint(least, most))

    def number(self):
        self.count += 1
        return self.count

    def name(self, prefix):
        return f"{prefix}_{self.number()}"

    def add(self, text, type, uses):
        self.variables.append(Variable(text, type, uses))

    @contextmanager
    def scope(self):
        outer = len(self.variables)
        yield
        del self.variables[outer:]

    def type_named(self, name):
        return NUMERIC_NAMED.get(name) or self.named_types.get(name) or Opaque(name)

    def is_computable(self, type):
        return not any(scalar in self.stored for scalar in type.scalars)

    def is_value(self, type):
        """Whether any operator of its kind can give and take it."""
        return type.is_whole and self.is_computable(type)

    def is_shareable(self, type):
        return type.is_storable and self.is_computable(type)

    def is_constant(self, type):
        return self.is_value(type) and not type.holds(Reference)

    def new_numeric(self, scalars=None):
        scalar = self.pick(scalars or self.scalars)
        if scalar.kind == "float" and scalar not in self.stored and self.maybe(0.25):
            return Numeric(scalar, self.pick([2, 3, 4]), self.pick([2, 3, 4]))
        return Numeric(scalar, self.pick([1, 1, 2, 3, 4]))

    def new_parameterized(self, keyword):
        scalar = self.pick([scalar for scalar in self.scalars if scalar != BOOL])
        if keyword == "coopmat":
            rows = self.pick(["16", *self.sizes[:1]])
            return Parameterized(keyword, scalar, f"gl_ScopeSubgroup, {rows}, 16, gl_MatrixUseAccumulator")
        if scalar.bits != 32:  # it may straddle 16 bytes, which only this allows
            self.layout_flags |= {"--scalar-block-layout", "--workgroup-scalar-block-layout"}
        return Parameterized(keyword, scalar, self.pick(["5", "5", "9", *self.sizes[:1]]))

    def new_type(self, allows, depth=2):
        """Any type that passes a test, which must let some scalars pass."""
        keywords = [k for k in ("vector", "coopvecNV", "coopmat") if self.has(k)]
        while True:
            if keywords and self.maybe(0.3):
                type = self.new_parameterized(self.pick(keywords))
            elif depth and self.maybe(0.25):
                element = self.new_type(lambda type: allows(type) and not type.is_specialized, depth - 1)
                size = self.pick(self.sizes) if self.sizes and self.maybe(0.25) else None
                type = Array(element, 2 if size else self.pick([1, 2, 2, 3]), size)
            elif self.named_types and self.maybe(0.4):
                type = self.pick(list(self.named_types.values()))
            else:
                type = self.new_numeric(self.scalars + self.stored * 2)
            if allows(type):
                return type

    def value_type(self):
        """A type of value, and mostly one that some variable holds."""
        if self.variables and self.maybe(0.85):
            contents = list(self.pick(self.variables).type.contents)
            type = contents[min(self.random.randrange(len(contents)) for _ in range(2))]
            if self.is_value(type):
                return type
        return self.new_type(self.is_value)
