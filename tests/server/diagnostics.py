"""Diagnostics, quick fixes, and how the server finds a file's flags."""

import json

from harness import ROOT, SHEEN, needs

from .session import HEAD, ServerTest

MAIN = "void main() {}\n"


class Diagnostics(ServerTest):
    def test_range_notes_and_warnings(self):
        self.open("a.frag", HEAD + "float gain;\nfloat gain;\nvoid main() { gian; }")
        again, unknown = self.diagnostics()
        self.assertEqual(
            self.places(note["location"] for note in again["relatedInformation"]), ["a.frag:2:gain"]
        )
        self.assertEqual((self.quote(unknown["range"]), unknown["severity"]), ("gian", 1))
        self.assertEqual(unknown["message"], "'gian' is not declared\ndid you mean 'gain'?")
        self.open("a.frag", HEAD + "void main() { int idle; }")
        self.assertEqual(
            [(item["code"], item["severity"]) for item in self.diagnostics()], [("unused-variable", 2)]
        )
        self.client.close(self.path)
        self.open("b.frag", HEAD + MAIN)
        self.assertEqual(self.codes("a.frag"), [])

    def test_is_strict(self):
        self.write_commands("glslc a.comp")
        self.open(
            "a.comp",
            HEAD + "layout(binding = 0) writeonly buffer B { int a[]; };\nvoid main() { a[0] = a[1]; }",
        )
        self.assertEqual([item["severity"] for item in self.diagnostics()], [1])

    def test_unsaved_header(self):
        self.write("lib/light.glsl", "\ufefffloat light() { return GAIN; }\r\n")
        self.write("a.frag", HEAD + '#define GAIN 1.0\n#include "light.glsl"\nvoid main() { light(); }')
        self.open("lib/light.glsl", "float light() { return GAIN; }")
        self.assertEqual(self.codes(), [])
        self.open("a.frag")
        self.open("lib/light.glsl", "float light() { return GIAN; }")
        self.assertEqual(self.codes(), ["undeclared-identifier"])
        [summary] = self.diagnostics("a.frag")
        self.assertEqual(self.quote(summary["range"], self.folder / "a.frag"), '#include "light.glsl"')
        self.client.close(self.path)
        self.assertEqual(self.codes("a.frag") + self.codes(), [])

    def test_error_in_a_header_that_is_not_open(self):
        self.write("light.glsl", "\ufeffint x = oops;")
        self.open("a.frag", HEAD + '#include "light.glsl"\n' + MAIN)
        [error] = self.diagnostics("light.glsl")
        self.assertEqual(self.quote(error["range"], self.folder / "light.glsl"), "oops")
        self.write("light.glsl", "int x;")
        self.client.notify(
            "workspace/didChangeWatchedFiles", {"changes": [{"uri": self.path.as_uri(), "type": 2}]}
        )
        self.assertEqual(self.codes("light.glsl") + self.codes(), [])

    def test_quick_fixes(self):
        for before, after in [
            (
                "void main() { float gain = 1.0; ‸gian += gain; }",
                "void main() { float gain = 1.0; gain += gain; }",
            ),
            (
                "#define T(x) x\nvoid main() { ‸T(lenght(1.0)); }",
                "#define T(x) x\nvoid main() { T(length(1.0)); }",
            ),
            ("void main() {\n  discard‸\n}", "void main() {\n  discard;\n}"),
            (
                "void main() { ‸subgroupElect(); }",
                "#extension GL_KHR_shader_subgroup_basic : enable\nvoid main() { subgroupElect(); }",
            ),
            (
                "void main() {\n\tif (true) {‸\n\t\treturn; // x\n}",
                "void main() {\n\tif (true) {\n\t\treturn; // x\n\t}\n}",
            ),
            ("‸varying vec2 uv;\n" + MAIN, "in vec2 uv;\n" + MAIN),
        ]:
            for ending in ("\n", "\r\n"):
                self.open("a.frag", (HEAD + before).replace("\n", ending))
                [action] = self.ask("codeAction", range={"start": self.cursor, "end": self.cursor})
                self.assertEqual(
                    self.edited(action["edit"]), {"a.frag": (HEAD + after).replace("\n", ending)}
                )


class Flags(ServerTest):
    def test_valid_shaders_need_no_set_up(self):
        for name, text in {
            "vulkan.vert": HEAD
            + "layout(push_constant) uniform P { int a; };\nvoid main() { gl_VertexIndex; }",
            "opengl.frag": "#version 330 core\nuniform vec4 tint; out vec4 c;\nvec4 other();\nvoid main() { c = other(); }",
            "webgl.frag": "precision mediump float;\nvoid main() { gl_FragColor = vec4(1.0); }",
            "old.vs": "void main() { gl_Position = ftransform(); }",
            "unversioned.frag": "layout(location = 0) out vec4 c;\nvoid main() { c = vec4(1); }",
            "sky_vert.glsl": HEAD + "void main() { gl_PointSize = 1.0; }",
            "pragma.glsl": HEAD + "#pragma shader_stage(vertex)\nvoid main() { gl_PointSize = 1.0; }",
            "words.glsl": HEAD + "layout(local_size_x = 8) in;\n" + MAIN,
            "rays.rgen": "#version 460\n#extension GL_EXT_ray_tracing : require\n" + MAIN,
            "toy.glsl": "void mainImage(out vec4 c, in vec2 p) { c = texture(iChannel0, p / iResolution.xy) * iTime; }",
            "orphan.glsl": "vec3 lit(Light light) { return light.colour * GAIN; }",
        }.items():
            self.open(name, text)
            self.assertEqual(self.diagnostics(), [], name)

    def test_a_mistake_does_not_change_the_target(self):
        self.open("a.vert", HEAD + "uniform mat4 a, b;\nuniform int c;\nvoid main() { gl_VertexIndex; }")
        self.assertEqual(set(self.codes()), {"not-in-vulkan"})

    def test_flags_file(self):
        self.write("shaders/sheen_flags.txt", "\ufeff# Ours.\r\n-V -I../include\r\n-DGAIN=2.0\r\n")
        self.write("include/light.glsl", "const float gain = GAIN;")
        text = HEAD + "#extension GL_GOOGLE_include_directive : require\n#include <light.glsl>\n"
        self.open("shaders/deep/a.frag", text + "uniform int loose;\n" + MAIN)
        self.assertEqual(self.codes(), ["not-in-vulkan"])
        self.write("shaders/sheen_flags.txt", "--no-such-flag")
        self.open("shaders/deep/a.frag", HEAD + MAIN)
        self.assertIn("--no-such-flag", self.diagnostics()[0]["message"])
        self.write("shaders/sheen_flags.txt", "--preset webgl")
        self.open("shaders/deep/a.frag", "void main() { while (true) {} }")
        self.assertEqual(len(self.codes()), 1)

    def test_variants(self):
        self.write_commands(
            "cc -c main.c", "glslc -DT=float a.comp -o 1.spv", "/sdk/glslc -DT=int -DWHOLE 'a.comp' && true"
        )
        self.open(
            "a.comp",
            HEAD + "layout(local_size_x = 1) in;\nT x = 1;\n#ifdef WHOLE\nT ‸y = 0.5;\n#endif\n" + MAIN,
        )
        while not self.client.diagnostics.get(self.path):
            self.client.receive()
        self.assertIn("in the variant a.comp -DT=int -DWHOLE", self.diagnostics()[0]["message"])
        self.assertEqual(self.ask("hover")["contents"]["value"], "int y")
        self.assertEqual(self.command("sheen.listVariants"), ["a.comp -DT=float", "a.comp -DT=int -DWHOLE"])
        self.assertIn("float x", self.command("sheen.showPreprocessed"))
        self.assertIn("TypeFloat 32", self.command("sheen.showSpirv"))
        [action] = self.ask("codeAction", range={"start": self.cursor, "end": self.cursor})
        self.client.request("workspace/executeCommand", action)
        self.assertIn("int y", self.command("sheen.showPreprocessed"))

    def test_a_command_of_several_stages_is_linked(self):
        entry = {
            "directory": "..",
            "file": "v.vert",
            "arguments": ["glslangValidator", "-V", "v.vert", "f.frag"],
        }
        self.write("build/compile_commands.json", json.dumps([entry]))
        self.write("v.vert", HEAD + "layout(location = 0) out vec2 uv;\n" + MAIN)
        self.open("f.frag", HEAD + "layout(location = 0) in vec3 uv;\n" + MAIN)
        self.assertEqual([item["severity"] for item in self.diagnostics()], [1])

    def test_shaders_of_one_name_are_compared(self):
        self.write("a.vert", HEAD + "layout(location = 0) out vec2 outUV;\n" + MAIN)
        self.open("a.frag", HEAD + "layout(location = 0) in vec3 inUV;\n" + MAIN)
        self.assertEqual(self.codes(), ["mismatched-input"])

    def test_a_faulty_database_is_named(self):
        self.write("compile_commands.json", "[{")
        self.open("a.frag", HEAD + MAIN)
        self.assertEqual(self.codes(), [])
        self.assertIn("compile_commands.json", self.client.heard[0]["params"]["message"])

    @needs("cmake")
    def test_commands_from_cmake(self):
        self.write("a.frag", HEAD + "const bool ‸is = TEST;\n" + MAIN)
        self.write(
            "CMakeLists.txt",
            "cmake_minimum_required(VERSION 3.21)\nproject(p NONE)\nadd_executable(sheen::compiler IMPORTED)\n"
            f"set_property(TARGET sheen::compiler PROPERTY IMPORTED_LOCATION {SHEEN})\n"
            f"include({ROOT}/packaging/cmake/sheen-shaders.cmake)\n"
            'sheen_add_shaders(s SOURCES a.frag OPTIONS "-DTEST=max(N, 1) > 2" $<1:-DN=3> $<0:-DN=0>)\n',
        )
        self.run_program("cmake", "-S", ".", "-B", "out")
        self.open("a.frag")
        self.assertEqual(self.ask("hover")["contents"]["value"], "const bool is = true")
