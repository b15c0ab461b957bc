"""Folded reals to their last bit, which a conversion to double lets into a module."""

import math
import random
import re
import struct
import unittest
from decimal import Decimal, localcontext

from harness import FOREIGN, SHEEN, FolderTest, main

HEAD = """#version 460
#extension GL_EXT_shader_explicit_arithmetic_types : require
#define R(bits) float(uint64BitsToDouble(bits))
layout(binding = 0) buffer Results { uint64_t bits; };
void main() {
"""
OF_ONE = "sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh exp log log2 sqrt".split()
FUNCTIONS = [
    *((name, getattr(math, name), 1) for name in OF_ONE),
    ("pow", math.pow, 2),
    ("atan", math.atan2, 2),
]
OTHER_FORMS = """
    exp2({0}) inversesqrt({0}) radians({0}) fract({0}) round({0}) roundEven({0}) trunc({0}) ceil({0})
    -{0} sign({0})
    abs({0}) {0}+{1} {0}-{1} {0}*{1} {0}/{1} {0}*{1}+{2} fma({0},{1},{2}) mod({0},{1}) min({0},{1})
    clamp({0},{1},{2}) mix({0},{1},{2}) smoothstep({0},{1},{2}) step({0},{1}) ldexp({0},int({1}))
    length(vec3({0},{1},{2})) normalize(vec2({0},{1})).y dot(vec2({0},{1}),vec2({2})) distance({0},{1})
    cross(vec3({0},{1},1),vec3({2})).z reflect({0},{1}) refract({0},{1},{2}) faceforward({0},{1},{2})
    (mat2({0},{1},{2},1)*vec2({1},{0})).y determinant(mat2({0},{1},{2},3)) inverse(mat2({0},{1},{2},3))[0].y
    int({0}) uint({0}) int64_t({0}) uint64_t({0}) int8_t({0}) uint16_t({0}) floatBitsToUint({0})
    packHalf2x16(vec2({0},{1})) packUnorm2x16(vec2({0},{1})) packSnorm4x8(vec4({0},{1},{2},0))
    uintBitsToFloat(uint(doubleBitsToUint64(double({0}))>>32)) float(doubleBitsToUint64(double({0})))
""".split()
EDGES = [
    0.0,
    0.5,
    1.0,
    2.0,
    3.0,
    10.0,
    5e-324,
    1e-200,
    1e22,
    1.7e308,
    709.7,
    745.0,
    math.pi,
    math.inf,
    math.nan,
]
EDGES += [-edge for edge in EDGES]


def bits_of(value):
    return struct.unpack("Q", struct.pack("d", value))[0]


def real(value):
    return f"R({bits_of(value):#x}ul)"


def arguments(count, seed):
    """Each edge, or pair of them, and then numbers of every size."""
    chance = random.Random(seed)

    def number():
        size = chance.choice(
            [1, 1, 4, 30, 700, 2.0 ** chance.randint(-80, 80), 2.0 ** chance.randint(-1070, 1023)]
        )
        return chance.choice([1, 1, -1]) * (chance.random() * size + chance.choice([0, 0, 0, 1]))

    edges = (
        [(a,) for a in EDGES]
        if count == 1
        else [(a, b, chance.choice(EDGES))[:count] for a in EDGES for b in EDGES]
    )
    return edges + [tuple(number() for _ in range(count)) for _ in range(400)]


class Folding(FolderTest):
    def write_shader(self, expressions):
        lines = (
            f"{{ const uint64_t c = doubleBitsToUint64(double({each})); bits = c; }}" for each in expressions
        )
        self.write("a.comp", HEAD + "\n".join(lines) + "}\n")

    def fold(self, name, inputs):
        self.write_shader(f"{name}({', '.join(map(real, each))})" for each in inputs)
        found = re.findall(rb"(\d+) \(const uint64_t\)", self.sheen("-i", "a.comp").stdout)
        return zip(
            inputs, (struct.unpack("d", struct.pack("Q", int(bits)))[0] for bits in found), strict=True
        )

    def test_functions_are_within_the_error_of_the_c_library(self):
        for name, function, count in FUNCTIONS:
            for given, folded in self.fold(name, arguments(count, name)):
                try:
                    expected = function(*given)
                except (ValueError, OverflowError):
                    expected = None
                if expected is None or math.isnan(expected):
                    self.assertFalse(math.isfinite(folded), (name, given))
                else:
                    self.assertLessEqual(abs(bits_of(folded) - bits_of(expected)), 2, (name, given))

    def test_functions_are_correctly_rounded(self):
        chance = random.Random(1)
        inputs = [(chance.uniform(0, 20), chance.uniform(-20, 20)) for _ in range(300)]
        for name, count, exact in (
            ("exp", 1, Decimal.exp),
            ("log", 1, Decimal.ln),
            ("pow", 2, Decimal.__pow__),
            ("sinh", 1, lambda x: (x.exp() - (-x).exp()) / 2),
            ("asinh", 1, lambda x: (x + (x * x + 1).sqrt()).ln()),
        ):
            for given, folded in self.fold(name, [each[:count] for each in inputs]):
                with localcontext() as context:
                    context.prec = 50
                    self.assertEqual(folded, float(exact(*map(Decimal, given))), (name, given))

    def assert_same_as_native(self):
        self.run_program(SHEEN, "-V", "a.comp", "-o", "native.spv")
        self.sheen("-V", "a.comp", "-o", "foreign.spv")
        ours, theirs = self.run_program(SHEEN, "-i", "a.comp"), self.sheen("-i", "a.comp")
        for native, foreign in zip(ours.stdout.splitlines(), theirs.stdout.splitlines(), strict=True):
            self.assertEqual(native, foreign)
        self.assertEqual(self.read("native.spv"), self.read("foreign.spv"))

    @unittest.skipUnless(FOREIGN, "needs another platform")
    def test_every_operation_gives_the_native_bits(self):
        calls = [f"{name}({{0}}{', {1}' * (count - 1)})" for name, _, count in FUNCTIONS]
        self.write_shader(
            form.format(*map(real, each))
            for form in calls + OTHER_FORMS
            for each in arguments(3 if "{2}" in form else 2 if "{1}" in form else 1, form)
        )
        self.assert_same_as_native()

    @unittest.skipUnless(FOREIGN, "needs another platform")
    def test_literals_and_their_narrow_forms_give_the_native_bits(self):
        chance = random.Random(2)
        literals = [
            f"{chance.getrandbits(chance.randint(1, 90))}.5e{chance.randint(-340, 290)}" for _ in range(3000)
        ]
        values = [*(f"{each}lf" for each in literals), *(real(each) for (each,) in arguments(1, 3))]
        lines = (f"d = double({each}); f = float({each}); h = float16_t({each});" for each in values)
        self.write("a.comp", HEAD + "double d; float f; float16_t h;\n" + "\n".join(lines) + "}\n")
        self.assert_same_as_native()


if __name__ == "__main__":
    main()
