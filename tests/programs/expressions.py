"""Expressions of a wanted type, no deeper than a wanted depth."""

import re
from dataclasses import replace

from .forms import forms_for
from .program import READ_WRITE
from .types import BOOL, FLOAT, INT, UINT, Array, Numeric, Opaque, Parameterized, Reference, Struct

HOLE = re.compile(r"\{(?:(\w+):)?(\w+)\}")


class Impossible(Exception):
    """The program has no variable that would fit."""


def converts(source, target):
    """Whether a scalar converts implicitly to another (GL_EXT_shader_explicit_arithmetic_types)."""
    if (
        BOOL in (source, target)
        or "small" in (source.kind, target.kind)
        or source.kind == "float" != target.kind
    ):
        return False
    return source.bits < target.bits or source.bits == target.bits and source.kind == "signed"


def constructs(source, target):
    return {source.kind, target.kind} != {"bool", "small"}


class Expressions:
    def __init__(self, program):
        self.program = program
        self.pick, self.maybe = program.pick, program.maybe

    # ---- Forms ----

    def related(self, letter, type):
        """The type that a hole's letter stands for: see forms.py."""
        program, scalars = self.program, self.program.scalars
        match letter:
            case "T":
                return type
            case "A":
                return program.value_type()
            case "E":
                return self.one_of([t for t in [program.value_type()] if t.is_comparable])
            case "B" | "I" | "U" | "F":
                return type.of({"B": BOOL, "I": INT, "U": UINT, "F": FLOAT}[letter])
            case "S":
                return Numeric(type.scalar)
            case "V" | "C" | "R":
                rows = {"V": self.pick([2, 3, 4]), "C": type.rows, "R": type.columns}[letter]
                return Numeric(type.scalar, rows)
            case "N":
                return type.of(self.pick([scalar for scalar in scalars if constructs(scalar, type.scalar)]))
            case "O":
                return Numeric(self.pick([s for s in scalars if s != BOOL and constructs(s, type.scalar)]))
            case "P":
                return type.of(self.pick([scalar for scalar in scalars if scalar != BOOL]))
            case "vector" | "coopvecNV":
                return replace(type, keyword=letter)
            case "X":
                return type.of(self.pick([scalar for scalar in scalars if "signed" in scalar.kind]))
            case "L" | "W" if not isinstance(type, Numeric) or type.columns:
                return type
            case "L":
                return type.of(
                    self.pick([s for s in scalars if s == type.scalar or converts(s, type.scalar)])
                )
            case "W":
                return type.of(
                    self.pick([s for s in scalars if s == type.scalar or converts(type.scalar, s)])
                )
            case "reference":
                return self.pick([t for t in program.named_types.values() if isinstance(t, Reference)])
            case "words":
                held = [part for variable in program.variables for part in variable.type.contents]
                return self.one_of([t for t in held if isinstance(t, Array) and t.element == Numeric(UINT)])
            case "square":
                return Numeric(type.scalar, type.rows, type.rows)
            case "transposed":
                return Numeric(type.scalar, type.columns, type.rows)
            case "matrix":
                scalar = self.pick([scalar for scalar in scalars if scalar.kind == "float"])
                return Numeric(scalar, self.pick([2, 3, 4]), self.pick([2, 3, 4]))
            case "stored":
                return type.of(self.one_of([s for s in program.stored if s.kind == type.scalar.kind]))
            case "array":
                held = self.one_of(program.variables).type.contents
                arrays = [part for part in held if isinstance(part, Array)]
                # One that a reference leads to has a length only if it has a size.
                return self.one_of([a for a in arrays if a.size != "" or not program.has("references")])
        return program.type_named(letter)

    def one_of(self, choices):
        if not choices:
            raise Impossible
        return self.pick(choices)

    def fill(self, form, type, depth, make=None):
        types = {}

        def fill_hole(hole):
            use, letter = hole.groups()
            if letter.startswith("index"):
                return self.index(int(letter.removeprefix("index")), depth)
            if letter == "narrowed":
                return f"{types['stored'].name}({self.value(type, depth)})"
            if letter not in types:
                types[letter] = self.related(letter, type)
            if use:
                return self.place(types[letter], READ_WRITE if use == "update" else {use}, depth)
            return (make or self.value)(types[letter], depth)

        return HOLE.sub(fill_hole, form.replace("@", type.name) if "@" in form else form)

    def from_table(self, table, type, depth, make=None):
        return self.fill(self.one_of(forms_for(self.program, table, type)), type, depth, make)

    # ---- Places ----

    def index(self, length, depth):
        if depth <= 0 or self.maybe(0.6):
            return str(self.program.random.randrange(length))
        type = self.related("X", Numeric(INT))
        if type.scalar.bits == 64:
            type = Numeric(UINT)
        # It may be constant, and must then be in range.
        text = f"{type.name}(uint({self.value(type, depth - 1)}) % {length}u)"
        return f"nonuniformEXT({text})" if self.program.has("nonuniform") and self.maybe() else text

    def select(self, text, type, wanted, depth, is_written=False):
        """Adds selectors to an expression until it has the wanted type."""
        while True:
            is_vector = isinstance(type, Numeric) and not type.columns and not type.is_scalar
            can_swizzle = is_vector and type.scalar not in self.program.stored
            if type == wanted and not (can_swizzle and self.maybe(0.15)):
                return text
            if isinstance(type, Struct):
                name = self.pick([name for name, part in type.members.items() if wanted in part.contents])
                text, type = f"{text}.{name}", type.members[name]
            elif isinstance(type, Array):
                text, type = f"{text}[{self.index(type.length, depth)}]", type.element
            elif isinstance(type, Parameterized):
                text, type = f"{text}[{self.index(2, depth)}]", wanted
            elif type.columns:
                text, type = f"{text}[{self.index(type.columns, depth)}]", type.parts[0]
            elif wanted.is_scalar and can_swizzle and self.maybe(0.4):
                text, type = f"{text}[{self.index(type.rows, depth)}]", wanted
            elif can_swizzle or wanted.is_scalar:
                rows = self.program.random.randint(wanted.rows, type.rows) if can_swizzle else 1
                choose = self.program.random.sample if is_written else self.program.random.choices
                lanes = "".join(choose("xyzw"[: type.rows], k=rows))
                text, type = f"{text}.{lanes}", Numeric(type.scalar, rows)
            else:
                raise Impossible

    def place(self, type, uses, depth):
        variable = self.one_of(
            [
                variable
                for variable in self.program.variables
                if type in variable.type.contents and uses <= variable.uses
                if depth > 0 or not variable.text.startswith("{")
            ]
        )
        text = self.fill(variable.text, None, depth - 1)
        return self.select(text, variable.type, type, depth, is_written=uses != {"read"})

    # ---- Values ----

    def literal(self, scalar):
        if scalar == BOOL:
            return self.pick(["true", "false"])
        number = self.pick(["0", "1", "2", "3", "7", "100"])
        if scalar.bits == 8 or scalar.kind == "small":
            return f"{scalar.name}({number})"
        return number + (".5" if scalar.kind == "float" else "") + scalar.suffix

    def construct(self, type, make):
        """A constructor, whose arguments `make` gives for their types."""
        if isinstance(type, Opaque) or not type.is_whole:
            raise Impossible
        if isinstance(type, Reference):  # never from a constant, on which glslang crashes
            return f"{type.name}(address + {make(Numeric(UINT, 2))})"
        if isinstance(type, Struct):
            parts = type.parts
        elif isinstance(type, Array):
            parts = [type.element] * type.length
        elif isinstance(type, Parameterized) or type.is_scalar or self.maybe(0.4):
            parts = [Numeric(type.scalar)]
        elif type.columns:
            parts = type.parts * type.columns
        else:
            first = self.program.random.randrange(1, type.rows)
            parts = [Numeric(type.scalar, first), Numeric(type.scalar, type.rows - first)]
        return f"{type.name}({', '.join(make(part) for part in parts)})"

    def constant(self, type):
        if isinstance(type, Numeric) and type.is_scalar:
            return self.literal(type.scalar)
        return self.construct(type, self.constant)

    def specialized(self, type, depth):
        """A constant expression that may depend on specialization constants."""
        try:
            if depth > 0 and self.maybe(0.7):
                return self.from_table("specializations", type, depth - 1, self.specialized)
            return self.place(type, {"specialized"}, 0)
        except Impossible:
            if isinstance(type, Numeric) and type.is_scalar:
                return self.constant(type)
            return self.construct(type, lambda part: self.specialized(part, depth - 1))

    def call(self, function, depth):
        holes = {"out": "{write:W}", "inout": "{update:T}"}
        arguments = [
            self.fill(holes.get(direction, "{L}"), type, depth) for direction, type in function.parameters
        ]
        return f"{function.name}({', '.join(arguments)})"

    def part_of_value(self, type, depth):
        whole = self.one_of([w for w in (self.program.value_type() for _ in range(4)) if type in w.contents])
        return self.select(f"({self.value(whole, depth)})", whole, type, depth)

    def computed(self, type, depth):
        match self.program.random.randrange(10):
            case 0:
                return self.construct(type, lambda part: self.value(part, depth))
            case 1:
                return self.part_of_value(type, depth)
            case 2 | 3:
                return self.call(self.one_of([f for f in self.program.functions if f.result == type]), depth)
        return self.from_table("expressions", type, depth)

    def value(self, type, depth):
        if not self.program.is_value(type):
            return self.place(type, {"read"}, depth)
        for _ in range(3 if depth > 0 and self.maybe(0.7) else 0):
            try:
                return self.computed(type, depth - 1)
            except Impossible:
                pass
        try:
            return self.place(type, {"read"}, depth) if self.maybe(0.85) else self.constant(type)
        except Impossible:
            return self.constant(type)
