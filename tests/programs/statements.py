"""Statements and functions, as lists of lines. A jump may stand anywhere, so that much code is dead."""

from .expressions import Expressions, Impossible
from .program import READ, READ_WRITE, Function
from .types import BOOL, INT, UINT, Array, Numeric, Opaque, Reference, Struct

DEPTH = 2  # of expressions


def indented(lines):
    return ["    " + line for line in lines]


def precision(program, type):
    """A precision qualifier and a space, or nothing."""
    inner = type and type.innermost
    has_one = isinstance(inner, Numeric) and inner.scalar.bits == 32 and inner.scalar != BOOL
    return program.pick(["", "mediump ", "lowp ", "highp "]) if has_one and program.has("precision") else ""


class Statements:
    """The body of one function."""

    def __init__(self, program, result):
        self.program = program
        self.pick, self.maybe = program.pick, program.maybe
        self.expressions = Expressions(program)
        self.result = result

    def value(self, type):
        return self.expressions.value(type, self.pick([1, DEPTH, DEPTH, DEPTH + 1]))

    def condition(self):
        return self.value(Numeric(BOOL))

    def hint(self, *hints):
        return f"[[{self.pick(hints)}]] " if self.program.has("hints") and self.maybe() else ""

    def initializer(self, type):
        if isinstance(type, Struct | Array) and self.maybe(0.3):
            parts = type.parts * (type.length if isinstance(type, Array) else 1)
            return "{" + ", ".join(self.initializer(part) for part in parts) + "}"
        return self.value(type)

    def declaration(self):
        program, name = self.program, self.program.name("local")
        if program.has("queries") and self.maybe(0.2):
            query = Opaque("rayQueryEXT")
            type = self.pick([query, Array(query, 2)])
            program.add(name, type, READ)
            return [f"{type.declare(name)};"]
        if program.has("specialization") and self.maybe(0.15):
            type = Numeric(self.pick([BOOL, INT, UINT]), self.pick([1, 2]))
            text = f"const {type.declare(name)} = {self.expressions.specialized(type, 2)};"
            program.add(name, type, READ | {"specialized"})
            return [text]
        if self.maybe(0.1):
            type = program.new_type(program.is_computable)
            program.add(name, type, READ_WRITE)
            return [f"{type.declare(name)};"]
        type = program.value_type()
        qualifier = self.pick(["", "", "", "precise ", "" if type.holds(Reference) else "const "])
        text = f"{qualifier}{precision(program, type)}{type.declare(name)}"
        if program.has("null_initializers") and not qualifier and self.maybe(0.2):
            text += " = {}"
        elif qualifier == "const " or self.maybe(0.8):
            text += f" = {self.initializer(type)}"
        program.add(name, type, READ if qualifier == "const " else READ_WRITE)
        return [f"{text};"]

    def simple(self):
        program = self.program
        if program.functions and self.maybe(0.25):
            return [self.expressions.call(self.pick(program.functions), DEPTH) + ";"]
        procedures = [function for function in program.functions if not function.result]
        if procedures and self.maybe(0.1):
            first, second = (self.expressions.call(self.pick(procedures), 1) for _ in range(2))
            return [f"{self.condition()} ? {first} : {second};"]
        if program.stage.statements and self.maybe(0.1):
            return [self.expressions.fill(self.pick(program.stage.statements), None, 1) + ";"]
        return [self.expressions.from_table("statements", program.value_type(), DEPTH) + ";"]

    def returning(self):
        return f"return {self.value(self.result)};" if self.result else "return;"

    def jump(self, jumps):
        form = self.pick([*jumps, *jumps, *self.program.stage.exits, None])
        return [self.expressions.fill(form, None, 1) + ";" if form else self.returning()]

    def selection(self, depth, jumps):
        lines = [f"{self.hint('flatten', 'branch')}if ({self.condition()})", *self.block(depth, jumps)]
        otherwise = self.pick([None, None, self.block, self.selection])
        return [*lines, "else", *otherwise(depth, jumps)] if otherwise else lines

    def loop(self, depth):
        hint, jumps = self.hint("unroll", "dont_unroll", "dependency_length(2)"), ("break", "continue")
        match self.program.random.randrange(7):
            case 0:
                return [f"{hint}for (;;)", *self.block(depth, jumps)]
            case 1:
                test = f"bool {self.program.name('test')} = {self.condition()}"
                return [f"{hint}while ({test})", *self.block(depth, jumps)]
            case 2:
                return [f"{hint}while ({self.condition()})", *self.block(depth, jumps)]
            case 3 | 4:
                return [f"{hint}do", *self.block(depth, jumps), f"while ({self.condition()});"]
        with self.program.scope():
            start = self.declaration()[0]
            return [f"{hint}for ({start} {self.condition()}; {self.value(self.program.value_type())})"] + (
                self.block(depth, jumps)
            )

    def switch(self, depth, jumps):
        scalar = self.pick([INT, UINT])
        labels = ["default:", *(f"case {scalar.name}({number}):" for number in (0, 1, 2, -3))]
        labels += [f"case {scalar.name}({size} + 10):" for size in self.program.sizes[:1]]
        lines = [f"{self.hint('flatten', 'branch')}switch ({self.value(Numeric(scalar))})", "{"]
        chosen = self.program.random.sample(labels, self.pick([1, 2, 3]))
        for label in chosen:
            lines.append(label)
            if label == chosen[-1] or self.maybe(0.8):
                lines += indented(self.block(depth, (*jumps, "break")))
                lines += ["    break;"] * (label == chosen[-1] or self.maybe())
        return [*lines, "}"]

    def statement(self, depth, jumps):
        while True:
            try:
                match self.program.random.randrange(20 if depth else 15):
                    case 0 | 1 | 2:
                        return self.declaration()
                    case 3:
                        return self.jump(jumps)
                    case 15 | 16:
                        return self.selection(depth - 1, jumps)
                    case 17 | 18:
                        return self.loop(depth - 1)
                    case 19:
                        return self.switch(depth - 1, jumps)
                return self.simple()
            except Impossible:
                pass

    def block(self, depth, jumps, least=0, most=3, is_body=False):
        with self.program.scope():
            lines = [line for _ in self.program.some(least, most) for line in self.statement(depth, jumps)]
            return ["{", *indented(lines + ([self.returning()] if is_body and self.result else [])), "}"]


def can_pass(program, type):
    """Of the types that are no values. An image's format is no part of its type here."""
    if isinstance(type, Array) and (type.size == "" or program.has("heaps") and type.holds(Opaque)):
        return False
    if type.innermost == Opaque("atomic_uint"):
        return not program.has("relaxed")
    return type.innermost != Opaque("iimage2D") and program.is_computable(type)


def parameter(program):
    """A direction and a type. What is no value can still be passed, if the program has one."""
    held = [part for variable in program.variables for part in variable.type.contents if not part.is_whole]
    passable = [type for type in held if can_pass(program, type)]
    if passable and program.maybe(0.3):
        type = program.pick(passable)
        return "in" if type.holds(Opaque) else program.pick(["in", "out", "inout"]), type
    type = program.value_type()
    return program.pick(["in", "in", "out", "inout", "in" if type.holds(Reference) else "const"]), type


def function(program):
    name, result = program.name("function"), program.value_type() if program.maybe(0.7) else None
    parameters = [parameter(program) for _ in program.some(0, 3)]
    declared = []
    with program.scope():
        for direction, type in parameters:
            own_name = program.name("parameter")
            declared.append(f"{direction} {precision(program, type)}{type.declare(own_name)}")
            program.add(own_name, type, READ if direction == "const" or type.holds(Opaque) else READ_WRITE)
        body = Statements(program, result).block(1, (), is_body=True)
    program.functions.append(Function(name, result, parameters))
    return [
        f"{precision(program, result)}{result.name if result else 'void'} {name}({', '.join(declared)})",
        *body,
    ]


def entry_point(program):
    return ["void main()", *Statements(program, None).block(2, (), least=1, most=7)]
