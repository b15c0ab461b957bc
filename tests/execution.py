"""Runs compute shaders on lavapipe: those of tests/execution/, and random constant expressions."""

import random
import subprocess
import unittest

from harness import BUILD, ROOT, FolderTest, main

HOST = BUILD / "tests/host"
SHADERS = ROOT / "tests/execution"
NO_DEVICE = 77
SEED, MODULES, EXPRESSIONS = 1, 6, 100


class Expressions:
    """Random expressions whose values the language defines exactly. `@(x)` marks each literal.

    Floats are small whole numbers and halves, on which the operations chosen do not round.
    """

    INTEGERS = {"int": ("", 32), "uint": ("u", 32), "int64_t": ("l", 64), "uint64_t": ("ul", 64)}
    VECTORS = {"int": "ivec", "uint": "uvec", "int64_t": "i64vec", "uint64_t": "u64vec", "float": "vec"}
    INTEGER_FORMS = [
        "({T} + {T})",
        "({T} - {T})",
        "({T} * {T})",
        "({T} & {T})",
        "({T} | {T})",
        "({T} ^ {T})",
        "(~{T})",
        "(-{T})",
        "({T} / (({T} & {positive}) | {one}))",
        "(({T} & {positive}) % (({T} & {positive}) | {one}))",
        "({T} << ({uint} & {top}))",
        "({T} >> ({int} & int({top})))",
        "min({T}, {T})",
        "max({T}, {T})",
        "({bool} ? {T} : {T})",
        "mix({T}, {T}, {bool})",
        "{name}({integer})",
        "{name}({bool})",
        "{name}(abs({float}))",
        "({vector}3({T}, {T}, {T}) * {T}).zx[1]",
        "({vector}2({T}) - {vector}2({T}, {T})).y",
        "{name}[]({T}, {T})[{uint} & 1u]",
    ]
    FLOAT_FORMS = [
        "({T} + {T})",
        "({T} - {T})",
        "(-{T})",
        "abs({T})",
        "sign({T})",
        "floor({T})",
        "ceil({T})",
        "trunc({T})",
        "fract({T})",
        "roundEven({T})",
        "step({T}, {T})",
        "min({T}, {T})",
        "clamp({T}, -4.0, 6.5)",
        "float({int} & 63)",
        "dot(vec2({T}, {T}), vec2(2.0, -1.0))",
        "(mat2({T}, {T}, {T}, {T}) * vec2(1.0, 2.0)).x",
        "(vec2(1.0, -2.0) * mat3x2({T}, {T}, 1.0, 2.0, {T}, {T})).z",
        "cross(vec3({T}, {T}, {T}), vec3(1.0, 0.0, 2.0)).y",
    ]
    BOOL_FORMS = [
        "(!{T})",
        "({T} && {T})",
        "({T} || {T})",
        "({T} ^^ {T})",
        "({T} == {T})",
        "({int} < {int})",
        "({uint} >= {uint})",
        "({int64_t} <= {int64_t})",
        "({uint64_t} > {uint64_t})",
        "({float} < {float})",
        "bool({integer})",
        "(ivec2({int} & 1, 2) == ivec2({int} & 1, 2))",
        "(bvec2({T}, {T}) != bvec2({T}))",
        "any(lessThan(uvec2({uint}, {uint}), uvec2({uint})))",
        "all(not(bvec2({T}, {T})))",
    ]

    def __init__(self, seed):
        self.random = random.Random(seed)

    def literal(self, kind):
        if kind == "bool":
            return self.random.choice(["true", "false"])
        if kind == "float":
            return f"{self.random.randint(-20, 20) / 2}"
        suffix, bits = self.INTEGERS[kind]
        edges = [0, 1, 2, 1 << bits - 1, (1 << bits - 1) - 1, (1 << bits) - 1, 1 << bits - 22]
        return (
            hex(self.random.choice([*edges, self.random.getrandbits(bits), self.random.getrandbits(7)]))
            + suffix
        )

    def make(self, kind, depth):
        if depth == 0:
            return f"@({self.literal(kind)})"
        forms = {"bool": self.BOOL_FORMS, "float": self.FLOAT_FORMS}.get(kind, self.INTEGER_FORMS)
        suffix, bits = self.INTEGERS.get(kind, ("", 32))
        words = {
            "name": kind,
            "vector": self.VECTORS.get(kind),
            "one": f"1{suffix}",
            "top": f"{bits - 1}u",
            "positive": hex((1 << bits - 1) - 1) + suffix,
        }
        maker = self

        class Holes(dict):
            def __missing__(self, hole):
                wanted = {"T": kind, "integer": maker.random.choice(list(maker.INTEGERS))}.get(hole, hole)
                return maker.make(wanted, maker.random.randrange(depth))

        return self.random.choice(forms).format_map(Holes(words))

    def any(self):
        return self.make(self.random.choice([*self.INTEGERS, "bool", "float"]), 3)


PRELUDE = """#version 460
#extension GL_GOOGLE_include_directive : require
#extension GL_ARB_gpu_shader_int64 : require
#include "expect.glsl"
#define HIDE(type) type hidden(type value) { return value + type(zero); }
HIDE(int) HIDE(uint) HIDE(int64_t) HIDE(uint64_t) HIDE(float)
bool hidden(bool value) { return value != bool(zero); }
void main() {
"""


@unittest.skipUnless(HOST.exists(), "needs libvulkan-dev")
class Execution(FolderTest):
    def execute(self, path, target="vulkan1.0"):
        """Fails with the lines whose EXPECT did not hold on the device."""
        self.sheen("--target-env", target, f"-I{SHADERS}", "-o", "test.spv", path)
        done = subprocess.run([HOST, self.folder / "test.spv"], capture_output=True, text=True)
        if done.returncode == NO_DEVICE:
            self.skipTest("needs lavapipe")
        self.assertEqual(done.returncode, 0, done.stderr)
        checks, failures, _, *failed_lines = (int(word, 16) for word in done.stdout.split())
        lines = path.read_text().splitlines()
        self.assertEqual([lines[number - 1].strip() for number in failed_lines[: min(failures, 5)]], [])
        self.assertEqual(checks, sum("EXPECT(" in line for line in lines))

    def test_random_expressions_fold_to_what_the_device_computes(self):
        expressions = Expressions(SEED)
        for _ in range(MODULES):
            texts = [expressions.any() for _ in range(EXPRESSIONS)]
            checks = [f"EXPECT({text.replace('@', '')} == {text.replace('@', 'hidden')});" for text in texts]
            self.write("random.comp", PRELUDE + "\n".join(checks) + "\n}\n")
            self.execute(self.folder / "random.comp")


def add_test(shader):
    def test(self):
        for target in ("vulkan1.0", "vulkan1.2"):
            self.execute(shader, target)

    setattr(Execution, f"test_{shader.stem}", test)


for shader in sorted(SHADERS.glob("*.comp")):
    add_test(shader)

if __name__ == "__main__":
    main()
