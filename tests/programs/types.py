"""GLSL's types: how each is spelled, and what can be selected from it."""

from dataclasses import dataclass, replace
from functools import cached_property


@dataclass(frozen=True)
class Scalar:
    name: str
    prefix: str  # of its vectors and matrices
    kind: str  # "bool", "signed", "unsigned", "float", or "small" for a float without arithmetic
    bits: int
    suffix: str = ""  # of its literals


BOOL = Scalar("bool", "b", "bool", 32)
INT = Scalar("int", "i", "signed", 32)
UINT = Scalar("uint", "u", "unsigned", 32, "u")
FLOAT = Scalar("float", "", "float", 32)
CORE_SCALARS = [BOOL, INT, UINT, FLOAT]
SIZED_SCALARS = [
    Scalar("int8_t", "i8", "signed", 8),
    Scalar("uint8_t", "u8", "unsigned", 8),
    Scalar("int16_t", "i16", "signed", 16, "s"),
    Scalar("uint16_t", "u16", "unsigned", 16, "us"),
    Scalar("float16_t", "f16", "float", 16, "hf"),
    Scalar("int64_t", "i64", "signed", 64, "l"),
    Scalar("uint64_t", "u64", "unsigned", 64, "ul"),
    Scalar("double", "d", "float", 64, "lf"),
]
SMALL_FLOATS = {
    "bfloat16": Scalar("bfloat16_t", "bf16", "small", 16),
    "e4m3": Scalar("floate4m3_t", "fe4m3", "small", 8),
    "e5m2": Scalar("floate5m2_t", "fe5m2", "small", 8),
}


class Type:
    """`name` spells the type, and `parts` are the types that one selector gives."""

    parts = ()
    is_specialized = False  # an array that no other can hold

    @cached_property
    def contents(self):
        """The type and all that selectors reach in it, short of following a reference, in a fixed order."""
        return dict.fromkeys([self, *(inner for part in self.parts for inner in part.contents)])

    @cached_property
    def is_whole(self):
        """Whether it can be assigned, compared and constructed."""
        return all(part.is_whole for part in self.parts)

    @cached_property
    def is_storable(self):
        """Whether a block or a shared variable can hold it."""
        return all(part.is_storable for part in self.parts)

    @cached_property
    def scalars(self):
        return [part.scalar for part in self.contents if isinstance(part, Numeric) and part.is_scalar]

    @property
    def is_comparable(self):
        has_small_floats = any(scalar.kind == "small" for scalar in self.scalars)
        return not (has_small_floats or self.holds(Reference | Parameterized))

    @property
    def innermost(self):
        return self

    def holds(self, kind):
        return any(isinstance(part, kind) for part in self.contents)

    def declare(self, name):
        return f"{self.name} {name}"


@dataclass(frozen=True)
class Numeric(Type):
    """A scalar, a vector or a matrix."""

    scalar: Scalar
    rows: int = 1
    columns: int = 0

    is_whole = True

    @property
    def is_scalar(self):
        return self.rows == 1

    @property
    def name(self):
        if self.columns:
            return f"{self.scalar.prefix}mat{self.columns}x{self.rows}"
        return self.scalar.name if self.is_scalar else f"{self.scalar.prefix}vec{self.rows}"

    @property
    def parts(self):
        if self.columns:
            return [Numeric(self.scalar, self.rows)]
        return [Numeric(self.scalar, rows) for rows in range(1, self.rows)]

    @property
    def locations(self):
        return max(self.columns, 1) * (2 if self.scalar.bits == 64 and self.rows > 2 else 1)

    def of(self, scalar):
        return replace(self, scalar=scalar)


@dataclass(frozen=True)
class Parameterized(Type):
    """A long vector, a cooperative vector or a cooperative matrix."""

    keyword: str
    scalar: Scalar
    sizes: str

    @property
    def name(self):
        return f"{self.keyword}<{self.scalar.name}, {self.sizes}>"

    @property
    def parts(self):
        return [Numeric(self.scalar)]

    @property
    def is_storable(self):
        return self.keyword == "vector" and self.sizes.isdigit()

    def of(self, scalar):
        return replace(self, scalar=scalar)


@dataclass(frozen=True)
class Array(Type):
    element: Type
    length: int  # the least that it can be
    size: str | None = None  # if that is no number: a specialization constant, or "" for none

    @property
    def is_specialized(self):
        return bool(self.size)

    @property
    def dimensions(self):
        inner = self.element.dimensions if isinstance(self.element, Array) else ""
        return f"[{self.length if self.size is None else self.size}]{inner}"

    @property
    def innermost(self):
        return self.element.innermost

    @property
    def name(self):
        return self.innermost.name + self.dimensions

    @property
    def parts(self):
        return [self.element]

    @property
    def is_whole(self):
        return self.size is None and self.element.is_whole

    @property
    def locations(self):
        return self.length * self.element.locations

    def declare(self, name):
        return self.innermost.declare(name) + self.dimensions


@dataclass(eq=False)
class Struct(Type):
    name: str
    members: dict[str, Type]

    @property
    def parts(self):
        return list(self.members.values())

    @property
    def locations(self):
        return sum(part.locations for part in self.parts)


@dataclass(frozen=True)
class Reference(Type):
    """A buffer reference. Its block's members count as variables."""

    name: str
    is_sized: bool


@dataclass(frozen=True)
class Opaque(Type):
    name: str

    is_whole = False


NUMERIC_TYPES = [
    Numeric(scalar, rows, columns)
    for scalar in CORE_SCALARS + SIZED_SCALARS
    for rows in (1, 2, 3, 4)
    for columns in ((0, 2, 3, 4) if scalar.kind == "float" and rows > 1 else (0,))
]
NUMERIC_NAMED = {numeric.name: numeric for numeric in NUMERIC_TYPES}
