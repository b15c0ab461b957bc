"""Compiling the output of -E gives the same module, names aside: for seeded random shaders, and for ours."""

import random

from harness import ROOT, FolderTest, main

MACROS = """#define ID(x) x
#define JOIN(a, b) a ## b
#define PAIR(a, b) a b
#define NOTHING
#define MINUS -
#define ONE 1
"""
PRAGMAS = [
    "STDGL invariant ( all )",
    "STDGL invariant(all)",
    "use_storage_buffer",
    "use_storage _buffer",
    "use_replicated_composites",
    "optimize ( off )",
    'unknown "/*" 1 . / * <<= 2',
    "unknown / / x",
]
GAPS = [" "] * 8 + ["\t", "\n", "\r\n", "/**/", "/*\n*/", " // note\n", " \\\n"]


class Shader:
    """A vertex shader whose tokens are parted, hidden in macros and numbered in every way."""

    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.headers = {}

    def expression(self, depth):
        pick = self.chance.choice
        if depth == 0:
            return pick(["n", "ONE", "ONE . x", "2 . xx . y", "JOIN ( 1 , 7 )", "0x1e", "__LINE__", "FLAG"])
        a, b = self.expression(depth - 1), self.expression(self.chance.randrange(depth))
        return pick(
            [
                f"{a} {pick('+-*&|^')} {b}",
                f"{a} MINUS MINUS ( {b} )",
                f"{a} + ID(+) ( {b} )",
                f"ID ( {a} ) NOTHING",
                f"PAIR ( - , ( {a} ) )",
                f"( {a} JOIN(<,<) ( {b} & 3 ) )",
                f"int ( 1. . x * 1e1 ) + ivec2 ( {a} ) [ 1 ]",
            ]
        )

    def spread(self, code):
        return "".join(word + self.chance.choice(GAPS) for word in code.split(" ") if word)

    def directive(self):
        pick = self.chance.choice
        return pick(
            [
                f"#line {pick([0, 0, 1, 2, 500, 2147483647, '-3'])}{pick(['', ' 4'])}",
                f"#pragma {pick(PRAGMAS)}",
                "#extension GL_EXT_control_flow_attributes : enable",
                "#if defined(GL_VERTEX_SHADER) && __VERSION__ > 400\n#undef ONE\n#define ONE 3\n#endif",
            ]
        )

    def statements(self, depth):
        parts = []
        for _ in range(self.chance.randint(1, 5)):
            kind = self.chance.randrange(5)
            if kind < 2:
                parts.append(f"\n{self.directive()}\n" * self.chance.randint(1, 2))
            elif kind == 2 and depth:
                text = self.statements(depth - 1)
                name = f"{len(self.headers)}.h"
                self.headers[name] = text.rstrip() if text.rstrip().endswith(";") else text
                parts.append(f'\n#include "{name}"\n')
            else:
                parts.append(self.spread(f"n += {self.expression(3)} ;"))
        return "".join(parts)

    def text(self):
        return (
            f"#version {self.chance.choice(['450', '460 core'])}\n"
            f"#extension GL_GOOGLE_include_directive : require\n"
            f"{MACROS}{self.directive()}\n{self.directive()}\n"
            "layout(binding = 0) buffer B { int n; };\n"
            f"void main() {{ gl_Position = vec4(n); {self.statements(2)} }}\n"
        )


class Preprocessing(FolderTest):
    def assert_same_module(self, name, *flags):
        again = "again" + name[name.rindex(".") :]
        self.write(again, self.sheen("-E", *flags, name).stdout)
        compile_it = ["-V", "-g0", "--aml", "--amb", "-o", "-"]
        self.assertEqual(self.sheen(*compile_it, again).stdout, self.sheen(*compile_it, *flags, name).stdout)

    def assert_same_module_as_glslc(self, name, *flags):
        again = "again" + name[name.rindex(".") :]
        self.glslc("-E", *flags, name, "-o", again)
        self.assertEqual(self.glslc(again, "-o", "-").stdout, self.glslc(*flags, name, "-o", "-").stdout)

    def test_random_shaders(self):
        for seed in range(150):
            with self.subTest(seed=seed):
                shader = Shader(seed)
                self.write("a.vert", shader.text())
                for name, text in shader.headers.items():
                    self.write(name, text)
                self.assert_same_module("a.vert", "-DFLAG=5" if seed % 2 else "-Pconst int FLAG = 5;")
                self.assert_same_module_as_glslc("a.vert", "-DFLAG=5")

    def test_our_shaders(self):
        """-E has no target, so those that ask for one are left out."""
        tried = 0
        for path in sorted((ROOT / "test-shaders").glob("*/*.*")):
            text = path.read_bytes()
            if b"// sheen: -V -H\n" in text and b"VULKAN" not in text:
                if self.sheen("-V", "-o", "-", path, status=None).returncode == 0:
                    with self.subTest(path=path.name):
                        self.assert_same_module(str(path))
                    tried += 1
        self.assertGreater(tried, 10)

    def test_a_pragma_gets_only_the_spaces_that_it_needs(self):
        self.write("a.vert", '#pragma STDGL invariant ( all )\n#pragma a "b c" , 1 2 <= - - 3D\n')
        self.assertEqual(
            self.sheen("-E", "a.vert").stdout, b'#pragma STDGL invariant(all)\n#pragma a"b c",1 2<=- -3D\n\n'
        )

    def test_glslc_preprocesses_for_the_stage(self):
        body = '#ifdef GL_FRAGMENT_SHADER\n#include "main.h"\n#endif\n'
        self.write("main.h", "void main() { discard; }\n")
        self.write("a.frag", f"#version 450\n{body}")
        self.write("a.glsl", f"#version 450\n#pragma shader_stage(fragment)\n{body}")
        for name in ("a.frag", "a.glsl"):
            self.assert_same_module_as_glslc(name)
            self.assertIn(b"main.h", self.glslc("-M", name).stdout)


if __name__ == "__main__":
    main()
