"""Renaming. In these texts, ¤ is a name that must follow the one at the cursor."""

from .session import HEAD, RequestError, ServerTest


class Renaming(ServerTest):
    def assert_renames(self, files, old="old"):
        for name, text in files.items():
            self.write(name, text.replace("¤", old).replace("‸", ""))
        for name, text in files.items():
            if "‸" in text:
                self.open(name, text.replace("¤", old))
        expected = {
            name: text.replace("¤", "fresh").replace("‸", "") for name, text in files.items() if "¤" in text
        }
        self.assertEqual(self.edited(self.ask("rename", newName="fresh")), expected)

    def test_in_one_file(self):
        for text in [
            "int ¤(int a);\nint old(vec2 a) { return 0; }\nint ‸¤(int a) { return old(vec2(a)); }\nvoid main() { ¤(1); }",
            "int old; void main() { int ‸¤ = old; { int old = ¤; } ¤++; } // old",
            "struct A { int ‸¤; }; struct B { int old; };\nvoid main() { A a; B b; int old = a.¤ + b.old; }",
            "struct ‸¤ { int old; }; ¤ f(¤ old) { return old; }\nvoid main() { f(¤(1)); }",
            "#define BOTH(a, b) a + b.old + ¤\nstruct S { int old; } s; int ‸¤;\nvoid main() { BOTH(¤, s); }",
            "#ifndef ¤\n#define ‸¤ 1\n#endif\n#if defined(¤) && ¤\n#endif\n#undef ¤\nvoid main() {}",
            "#define F(‸¤) ¤ + 1\nint old;\nvoid main() { F(old); }",
            "layout(binding = 0) uniform U { int ‸¤; };\nvoid main() { ¤; }",
            "#extension GL_EXT_buffer_reference : require\nlayout(buffer_reference) buffer ¤;\n"
            "layout(buffer_reference) buffer ‸¤ { ¤ next; };\nvoid main() {}",
            # Code that nothing compiles follows too.
            "#define IDLE ¤()\nvoid ‸¤() {}\nvoid main() {\n#ifdef DEBUG\n¤();\n#endif\n}",
            "void f(int old) {\n#if 0\nold;\n#endif\n}\nvoid main() { int ‸¤;\n#if 0\n¤ = s.old;\n#endif\n}",
        ]:
            with self.subTest(text):
                self.assert_renames({"a.frag": HEAD + text})

    def test_a_layout_qualifier_is_no_name(self):
        text = "const int ‸¤ = 1;\nlayout(binding = ¤) uniform sampler s;\n#if 0\nlayout(binding = ¤)\n#endif\nvoid main() {}"
        self.assert_renames({"a.frag": HEAD + text}, old="binding")

    def test_across_shaders_and_variants(self):
        self.write_commands("glslc a.comp -DA", "glslc a.comp", "glslc b.comp", "glslc c.comp")
        self.assert_renames(
            {
                "shared.glsl": "\ufeffvoid run() { ¤(); }\r\n",
                "a.comp": HEAD
                + '#ifdef A\nvoid ‸¤() {}\n#else\nvoid ¤() {}\n#endif\n#include "shared.glsl"\nvoid main() {}',
                "b.comp": HEAD + 'void ¤() {}\n#include "shared.glsl"\nvoid main() { ¤(); }',
                "c.comp": HEAD + "void old() {}\nvoid main() { old(); }",
            }
        )

    def edited(self, edit):
        texts = super().edited(edit)
        return {
            name: "\ufeff" * self.read(name).startswith(b"\xef\xbb\xbf") + text
            for name, text in texts.items()
        }

    def test_refusals(self):
        self.write_commands("glslang -l -DFLAG=1 -DCALL=f() a.vert")
        for text, name, reason in [
            ("int ‸a; void main() { int b; a++; }", "b", "would hide, or be hidden by"),
            ("int a; void main() { int ‸b; a++; }", "a", "would hide, or be hidden by"),
            ("float ‸f(float x) { return x; } void main() { sin(1.0); }", "sin", "would hide"),
            ("#define M 1\nint ‸a; void main() {}", "M", "has an error"),
            ("int a, ‸b; void main() {}", "a", "redefinition"),
            ("int ‸a; void main() {}", "sample", "is a keyword"),
            ("int ‸a; void main() {}", "gl_a", "has an error"),
            ("int ‸a; void main() {}", "a b", "is not a name"),
            ("void ‸main() {}", "other", "entry point"),
            ("void main() { ‸sin(1.0); }", "other", "built in"),
            ("void main() { ‸FLAG; }", "other", "flag of the command line"),
            ("void ‸f() {} void main() { CALL; }", "other", "flag of the command line"),
            ("‸void main() {}", "other", "no name"),
            ("out vec2 ‸uv; void main() {}", "other", "found by its name"),
            ("#define G(x) get_##x()\nvoid ‸get_a() {} void main() { G(a); }", "other", "'##'"),
            (
                "#define X v.x\nstruct A { int ‸x; } v; void main() { X; vec2 v; X; }",
                "other",
                "a.vert:2: one 'x' in a macro",
            ),
            (
                "void ‸f(int a) {} void f() {} void main() {\n#if 0\nf(y);\n#endif\n}",
                "other",
                "a.vert:4: code that no known",
            ),
        ]:
            with self.subTest(text), self.assertRaisesRegex(RequestError, reason):
                self.open("a.vert", HEAD + text)
                self.ask("rename", newName=name)

    def test_preparing(self):
        self.open("a.frag", HEAD + "int lev‸el; void main() {}")
        self.assertEqual(self.quote(self.ask("prepareRename")), "level")
        self.open("a.frag", HEAD + "void main() { ‸gl_FragCoord; }")
        self.assertRaisesRegex(RequestError, "built in", self.ask, "prepareRename")
