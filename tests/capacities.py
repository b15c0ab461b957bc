"""Shaders too long to keep as files, in which a small text asks for a great deal of work."""

import resource

from harness import FOREIGN, IS_SANITIZED, FolderTest, main, needs

MEMBERS = range(8000)
WIDE = "struct Wide {" + "".join(f"float m{i};" for i in MEMBERS) + "};\n"
CONSTANT = "layout(constant_id = 0) const int k = 1;"
DOUBLING = "struct S0 { float x; };" + "".join(f"struct S{i + 1} {{ S{i} l, r; }};" for i in range(17))
# The sanitizers and the emulators need much more of both.
CAPS = {} if IS_SANITIZED or FOREIGN else {resource.RLIMIT_STACK: 1 << 20, resource.RLIMIT_AS: 1 << 30}
VALIDATING = "" if "wine" in FOREIGN else "--spirv-val"


def apply_caps():
    for kind, cap in CAPS.items():
        resource.setrlimit(kind, (cap, cap))


class Capacities(FolderTest):
    def compile(self, top, body, status, flags="-V -H"):
        self.write(
            "a.frag", f"#version 460\n{top}\nlayout(location = 0) out float o;\nvoid main() {{{body}}}\n"
        )
        done = self.sheen(*flags.split(), "a.frag", status=status, preexec_fn=apply_caps)
        return done.stdout + done.stderr

    def test_signatures_that_spell_out_a_wide_struct(self):
        functions = "".join(f"void f{i}(Wide wide) {{}}\n" for i in range(3000))
        self.assertIn(b"bytes in the signatures", self.compile(WIDE + functions, "", 2))

    def test_precise_members_of_a_struct_that_is_often_assigned(self):
        body = "Wide a, b; precise float sum = 0.0;" + "a = b;" * 3000
        body += "".join(f"sum += a.m{i};" for i in MEMBERS)
        self.assertIn(b"steps in finding what precise", self.compile(WIDE, body, 2))

    def test_comparisons_stop_at_the_last_id(self):
        body = "Wide a, b;" + "o += float(a == b);" * 20000
        self.assertIn(b"ids in a SPIR-V module", self.compile(WIDE, body, 2))

    def test_a_late_member_of_a_wide_constant(self):
        constant = "const Wide wide = Wide(" + ",".join(f"{i}.0" for i in MEMBERS) + ");\n"
        bits_of_4096 = str(0x45800000).encode()
        self.assertIn(b"Constant " + bits_of_4096, self.compile(WIDE + constant, "o = wide.m4096;", 0))

    def test_comments_that_a_line_continuation_does_not_extend(self):
        self.write("a.vert", "#version 110\n" + "// cut \\\n" * 50000 + "#error reached\n")
        self.assertIn(b"0:50002: '#error' : reached", self.sheen("a.vert", status=2).stdout)

    def assert_valid(self, top, body):
        for flags in ("", "-gVS", "-O"):
            self.compile(top, body, 0, f"-V -Wall {flags}")
        self.compile(top, body, 0, f"-V {VALIDATING}")

    def test_a_call_tree_that_doubles_is_not_inlined(self):
        top = "float f0(float x) { return sin(x); }"
        top += "".join(f"float f{i + 1}(float x) {{ return f{i}(f{i}(x)); }}" for i in range(60))
        listing = self.compile(top, "o = f60(gl_FragCoord.x);", 0, f"-V -H -O {VALIDATING}")
        self.assertIn(listing.count(b" FunctionCall "), range(100, 122))

    def test_nested_loops_unroll_within_a_bound(self):
        loops = "".join(f"[[unroll]] for (int i{i} = 0; i{i} < 8; i{i}++)" for i in range(40))
        top = "#extension GL_EXT_control_flow_attributes : require"
        listing = self.compile(top, loops + "o = sin(o);", 0, f"-V -H -O {VALIDATING}")
        self.assertIn(listing.count(b"(Sin) "), range(8, 5000))

    def test_a_long_chain_of_calls_is_inlined(self):
        top = "float f0(float x) { return x; }"
        top += "".join(f"float f{i + 1}(float x) {{ return sin(f{i}(x)); }}" for i in range(20000))
        listing = self.compile(top, "o = f20000(gl_FragCoord.x);", 0, "-V -H -O")
        self.assertEqual((listing.count(b"(Sin) "), listing.count(b" FunctionCall ")), (20000, 0))

    def test_many_exits_with_many_variables_do_not_multiply(self):
        names = [f"v{i}" for i in range(4000)]
        body = "".join(f"float {name} = 0.0;" for name in names) + "while (o < 9.0) {"
        body += "".join(f"{name} += o; if ({name} > gl_FragCoord.x) break;" for name in names) + "o++; }"
        self.compile("", body + "".join(f"o += {name};" for name in names), 0, "-V -O")
        self.assertLess(len(self.read("frag.spv")), 2_000_000)

    def test_operations_nest_without_recursion(self):
        top = "float f(float x, float y) { return x; }"
        for before, after, instruction, count in (
            ("1.5 + x * (", ")", b" FMul ", 19000),
            ("fma(x, ", ", 1.5)", b"(Fma) ", 30000),
            ("f(x, ", ")", b" FunctionCall ", 30000),
            ("float(int(", "))", b" ConvertFToS ", 30000),
            ("- ", "", b" FNegate ", 90000),
        ):
            body = f"float x = o; o = {before * count}x{after * count};"
            self.assertEqual(self.compile(top, body, 0, "-V -H -Wall").count(instruction), count)

    def test_precision_reaches_the_bottom_of_a_nest(self):
        for value in (
            "m * " + "(float(b) + " * 30000 + "1.0" + ")" * 30000,
            "float(int(" * 30000 + "b" + "))" * 30000,
        ):
            listing = self.compile("", f"bool b; mediump float m; m = {value};", 0)
            self.assertGreater(listing.count(b"RelaxedPrecision"), 30000)

    def test_what_does_recurse_fits_the_stack_up_to_its_limit(self):
        top = f"{CONSTANT}layout(binding = 0) uniform sampler2D s; int t[2];"
        top += "const int deep = " + "k > 1 ? 1 : " * 1020 + "k;"
        for before, after, count in (
            ("o < 0.5 ? vec4(o) : ", "", 1015),
            ("textureProj(s, ", ")", 338),
            ("vec4(t[int(", ".x)])", 250),
        ):
            self.compile(top, f"{before * count}vec4(deep){after * count};", 0, "-V -g -Wall")
            self.assertIn(b"nested selectors", self.compile(top, f"{before * 2000}vec4(o){after * 2000};", 2))
        constant = f"{CONSTANT}const int c = ivec2(k)" + ".yx" * 20000 + ".x;"
        self.assertIn(b"nested selectors", self.compile(constant, "o = c;", 2))

    @needs("spirv-val")
    def test_chains_of_specialization_constants(self):
        for first, link, count in (
            ("int c0 = k", "int c{1} = 1 + c{0}", 20000),
            ("int c0 = k", "int c{1} = k > 1 ? ivec2(c{0}, 1).x : 2", 5000),
            ("bool c0 = k > 0", "bool c{1} = (k > 1 && c{0} != k > 2) || (k > 3 && c{0} != k > 4)", 60),
        ):
            links = "".join(f"const {link.format(i, i + 1)};" for i in range(count))
            self.assert_valid(f"{CONSTANT}const {first};{links}", f"o = float(c{count});")

    @needs("spirv-val")
    def test_a_chain_of_references(self):
        def chain(count):
            top = (
                "#extension GL_EXT_buffer_reference : require\nlayout(buffer_reference) buffer R0 { int x; };"
            )
            top += "".join(
                f"layout(buffer_reference) buffer R{i + 1} {{ R{i} p[2]; }};" for i in range(count)
            )
            return f"{top} layout(push_constant) uniform P {{ R{count} last; }};"

        self.assertEqual(self.compile(chain(20000), "", 0).count(b"TypeForwardPointer"), 20001)
        self.assert_valid(chain(300), "o = last" + ".p[1]" * 300 + ".x;")

    def test_a_chain_of_lengths(self):
        top = f"#extension GL_NV_cooperative_vector : require\n{CONSTANT}coopvecNV<float, k> v0;"
        top += "".join(f"coopvecNV<float, v{i}.length()> v{i + 1};" for i in range(5000))
        self.assertIn(b"sizes that one size", self.compile(top, "o = v5000.length();", 2))

    def test_the_stack_of_the_parser(self):
        for flags in ("-V", "--diagnostics=rich"):
            self.assertIn(b"unfinished phrases", self.compile("", "o = " + "(" * 100001, 2, flags))

    def test_a_macro_nested_in_its_own_argument(self):
        body = "o = " + "F(" * 300000 + "1.0" + ")" * 300000 + ";"
        self.assertIn(b"tokens from one use of a macro", self.compile("#define F(x) x", body, 2))

    def test_errors_about_a_wide_struct(self):
        body = "Wide wide;" + "o = wide + 1;\n" * 9000
        self.assertIn(b"bytes in all messages", self.compile(WIDE, body, 2, "-C"))
        self.assertEqual(self.compile(WIDE, body, 2, "--diagnostics=gcc").count(b"error: "), 9000)

    def test_only_the_first_of_many_errors_get_suggestions(self):
        names = "".join(f"float global{i};" for i in MEMBERS)
        log = self.compile(names, "".join(f"o = globel{i};\n" for i in MEMBERS), 2, "--diagnostics=gcc")
        self.assertEqual(log.count(b"error: "), len(MEMBERS))
        self.assertIn(log.count(b"did you mean"), range(10, 1000))

    def test_the_tree_of_a_long_sum(self):
        tree = self.compile("", "o = o" + " + o" * 40000 + ";", 0, "-i")
        self.assertIn(b"0:4" + b"  " * 4096 + b"add", tree)
        self.assertIn(b"0:4 <depth 40004> 'o'", tree)

    def test_texts_that_grow_faster_than_their_shader(self):
        constants = "layout(constant_id = 0) const int c0 = 0;"
        constants += "".join(f"const int c{i + 1} = c{i} + c{i};" for i in range(40))
        blocks = DOUBLING + "".join(f"buffer B{i} {{ S17 s{i}; }};" for i in range(100))
        macros = f"#define M0 {'x' * 1000}\n" + "".join(f"#define M{i + 1} M{i} M{i}\n" for i in range(18))
        for top, body, status, flags in (
            (constants, "o = c40;", 2, "-V -i"),
            (blocks, "", 3, "--reflect-json"),
            (macros, "M18 M18", 2, "-E"),
        ):
            self.assertIn(b"bytes of a printed tree", self.compile(top, body, status, flags))

    def test_reflection_takes_a_repeated_use_once(self):
        top = "struct Light { float power; }; uniform Light lights[20000]; uniform int i;"
        listed = self.compile(top, "o += lights[i].power;" * 20000, 0, "-l -q")
        self.assertEqual(listed.count(b".power: offset"), 20000)

    def test_numbers_that_run_into_each_other(self):
        self.compile("#define UNUSED " + "1f" * 100000 + "\n", "", 0)


if __name__ == "__main__":
    main()
