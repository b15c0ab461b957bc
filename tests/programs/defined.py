"""Compute shaders whose results are defined: every loop ends, and nothing is read before it is written.

Each of four invocations has its own memory, and adds the values that it sees to its own hash."""

from .declarations import constant, directives
from .expressions import Expressions
from .program import FEATURES, MEMORY, READ, READ_WRITE, Function, Program
from .stages import Stage
from .statements import Statements, indented
from .types import BOOL, INT, SIZED_SCALARS, UINT, Array, Numeric, Struct

STAGE = Stage("comp", layout="layout(local_size_x = 4) in;", builtins={"gl_LocalInvocationID": "uvec3"})
OWN = "[gl_LocalInvocationIndex]"


class DefinedExpressions(Expressions):
    def related(self, letter, type):
        """An implicit conversion could make a float large."""
        return type if letter in ("L", "W") else super().related(letter, type)

    def from_table(self, table, type, depth, make=None):
        return super().from_table(f"defined {table}", type, depth, make)

    def scalars_of(self, text, type):
        if isinstance(type, Struct):
            parts = [(f"{text}.{name}", part) for name, part in type.members.items()]
        elif isinstance(type, Array):
            parts = [(f"{text}[{i}]", type.element) for i in range(type.length)]
        elif type.is_scalar:
            return [f"uint(int({text} * 2.0))" if type.scalar.kind == "float" else f"uint({text})"]
        else:
            parts = [(f"{text}[{i}]", type.parts[0]) for i in range(type.columns or type.rows)]
        return [scalar for part in parts for scalar in self.scalars_of(*part)]


class DefinedStatements(Statements):
    def __init__(self, program, result):
        super().__init__(program, result)
        self.expressions = DefinedExpressions(program)

    def seeing(self, variable):
        scalars = self.expressions.scalars_of(variable.text, variable.type)
        chosen = self.program.random.sample(scalars, min(len(scalars), 3))
        return f"SEE({' + 3u * '.join(chosen)});"

    def declaration(self):
        name, type = self.program.name("local"), self.program.value_type()
        value = self.expressions.constant(type) if self.maybe(0.3) else self.value(type)
        self.program.add(name, type, READ_WRITE)
        return [f"{type.declare(name)} = {value};"]

    def siblings(self):
        """Operations that are nearly the same, of which value numbering must confuse none."""
        type = Numeric(self.pick([INT, UINT]))
        operands = ["a", "a", "b", "b", *(self.expressions.constant(type) for _ in range(2))]
        seen = [
            f"SEE(uint({self.pick(operands)} {self.pick('+-*&|^')} {self.pick(operands)}));" for _ in range(6)
        ]
        return ["{", f"{type.name} a = {self.value(type)}, b = {self.value(type)};", *seen, "}"]

    def simple(self):
        if self.maybe(0.05):
            return self.siblings()
        if self.maybe(0.3):
            return [self.seeing(self.pick(self.program.variables[-self.pick([2, 5, 50]) :]))]
        return super().simple()

    def jump(self, jumps):
        """Mostly under a condition, or little would be left to run."""
        return [f"if ({self.condition()})"] * self.maybe(0.9) + super().jump(jumps)

    def loop(self, depth):
        hint, jumps = self.hint("unroll", "unroll", "unroll", "dont_unroll"), ("break", "continue")
        name, count = self.program.name("counter"), self.pick("01234")
        count = self.pick([count, count, f"({self.value(Numeric(INT))} & 3)"])
        step = self.pick([f"{name}++"] * 3 + [f"{name}++, {self.value(self.program.value_type())}"])
        test = self.pick([f"{name}++ < {count}", f"{name}++ < {count} && {self.condition()}"])
        with self.program.scope():
            self.program.add(name, Numeric(INT), READ)
            body = self.block(depth, jumps, least=1)
        match self.program.random.randrange(8):
            case 0:
                return [f"int {name} = 0;", f"{hint}while ({test})", *body]
            case 1:
                return [f"int {name} = 0;", f"{hint}do", *body, f"while ({self.pick([test, 'false'])});"]
            case 2:
                return [f"{hint}for (int {name} = 0; ; {step})", "{", f"if ({name} >= 3) break;", *body, "}"]
        return [f"{hint}for (int {name} = 0; {name} < {count}; {step})", *body]

    def statement(self, depth, jumps):
        if depth and self.maybe(0.25):
            return self.pick([self.loop, lambda depth: self.selection(depth, jumps)])(depth - 1)
        return super().statement(depth, jumps)

    def body(self, depth, most):
        with self.program.scope():
            lines = [line for _ in self.program.some(2, most) for line in self.statement(depth, ())]
            lines += [self.seeing(variable) for variable in self.program.variables[-4:]]
            return lines + [self.returning()] * bool(self.result)


def is_integral(type):
    """The sign of a zero in a buffer would be the driver's choice."""
    return all(scalar.kind != "float" for scalar in type.scalars)


def declare_memory(program):
    stored, shared = program.new_type(is_integral), program.new_type(lambda type: True)
    head = "uint zero, hashes[4]; int words[4][2];"
    hash = program.pick(["hash", "hash", f"memory.hashes{OWN}"])
    program.lines += [
        f"layout(binding = 0) buffer Memory {{ {head} {stored.declare('cells[4]')}; }} memory;",
        f"layout(binding = 0) buffer Alias {{ {head} }} alias;",
        f"shared {shared.declare('cells[4]')};",
        "uint hash = 1u, noise = (memory.zero + gl_LocalInvocationIndex + 1u) * 0x9E3779B9u;",
        f"#define SEE(value) {hash} = {hash} * 31u + (value)",
    ]
    for block in ("memory", "alias"):
        program.add(f"{block}.words{OWN}", Array(Numeric(INT), 2), MEMORY)
    program.add(f"memory.cells{OWN}", stored, MEMORY)
    program.add(f"cells{OWN}", shared, MEMORY)
    program.add("noise", Numeric(UINT), READ)
    program.add("int(noise >> 29)", Numeric(INT), READ)
    for bit in (27, 30):
        program.add(f"bool(noise >> {bit} & 1u)", Numeric(BOOL), READ)
    return f"cells{OWN} = {DefinedExpressions(program).constant(shared)};"


def declare_globals(program):
    expressions = DefinedExpressions(program)
    for _ in program.some(0, 2):
        members = {program.name("member"): program.new_type(lambda type: True, 1) for _ in program.some(1, 3)}
        struct = program.named_types.setdefault(name := program.name("Struct"), Struct(name, members))
        listed = " ".join(f"{type.declare(member)};" for member, type in struct.members.items())
        program.lines.append(f"struct {name} {{ {listed} }};")
    for _ in program.some(0, 2):
        constant(program)
    program.lines.append("layout(constant_id = 0) const int special = 2;")
    program.add("special", Numeric(INT), READ)
    for _ in program.some(1, 3):
        name, type = program.name("variable"), program.new_type(lambda type: True)
        program.lines.append(f"{type.declare(name)} = {expressions.constant(type)};")
        program.add(name, type, READ_WRITE)


def function(program):
    name, result = program.name("function"), program.value_type() if program.maybe(0.7) else None
    parameters = [
        (program.pick(["in", "in", "out", "inout"]), program.value_type()) for _ in program.some(0, 3)
    ]
    statements, declared, lines = DefinedStatements(program, result), [], []
    with program.scope():
        for direction, type in parameters:
            own_name = program.name("parameter")
            declared.append(f"{direction} {type.declare(own_name)}")
            lines += [f"{own_name} = {statements.value(type)};"] if direction == "out" else []
            program.add(own_name, type, READ_WRITE)
        lines += statements.body(2, 3)
    program.functions.append(Function(name, result, parameters))
    return [f"{result.name if result else 'void'} {name}({', '.join(declared)})", "{", *indented(lines), "}"]


def generate_defined(seed):
    """The text, and the flags that it is compiled with."""
    sized = [scalar for scalar in SIZED_SCALARS if scalar.name != "float16_t"]
    hints = {"hints": (1, *FEATURES["hints"][1:])}
    program = Program(seed, ["vulkan1.0", "vulkan1.2"], [STAGE], hints, sized)
    directives(program)
    declare_globals(program)
    start = declare_memory(program)
    for _ in program.some(0, 2):
        program.lines += function(program)
    body = DefinedStatements(program, None).body(3, 5)
    end = f"memory.hashes{OWN} += hash;"
    program.lines += ["void run()", "{", *indented(body), "}", f"void main() {{ {start} run(); {end} }}", ""]
    return "\n".join(program.lines), ["--target-env", program.target, *program.flags]
