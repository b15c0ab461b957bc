"""What the dumps of test-shaders/ cannot show: files, devices, terminals and other programs."""

import json
import os
import pty
import random
import re
import resource
import signal
import stat
import subprocess

from harness import ROOT, SHEEN, FolderTest, main, needs

FRAGMENT = """#version 450
layout(location = 0) out vec4 colour;
float half_of(float x) { return x * 0.5; }
void main() { colour = vec4(half_of(1.0)); }
"""
GAINED = FRAGMENT.replace("1.0", "GAIN")
BROKEN = "#version 450\nvoid main() { missing; }\n"
INCLUDER = '#version 450\n#extension GL_GOOGLE_include_directive : require\n#include "%s"\nvoid main() {}\n'
MAGIC = b"\x03\x02\x23\x07"


class ShaderTest(FolderTest):
    def setUp(self):
        super().setUp()
        self.write("a.frag", FRAGMENT)

    def module(self, *arguments):
        return self.sheen("-V", "-o", "-", *arguments).stdout


class Versions(ShaderTest):
    def test_version_as_mesa_parses_it(self):
        text = self.sheen("--quiet", "--version", called="glslangValidator").stdout.decode()
        self.assertEqual(text.split(":")[2].split()[0], "16.6.0")
        self.assertEqual(text.splitlines()[0], "Glslang Version: 11:16.6.0")
        self.assertRegex(text, r"sheen version \d+\.\d+\.\d+")

    def test_only_glslang_accepts_dash_v(self):
        self.sheen("-v", called="glslang")
        self.glslc("-v", status=1)
        self.assertIn(b"sheen", self.glslc("--version").stdout)

    def test_the_help_and_the_manual_come_from_the_tables(self):
        self.assertIn(b"--shift-ubo-binding", self.sheen("--help", status=1).stdout)
        self.assertIn(b"-fshader-stage=<stage>", self.glslc("--help").stdout)
        self.run_program(ROOT / "scripts/document.py", "--check")

    def test_hlsl_is_refused_by_name(self):
        self.write("a.frag.hlsl", "")
        for done in (
            self.sheen("-V", "-D", "a.frag", status=1),
            self.sheen("-V", "a.frag.hlsl", status=1),
            self.glslc("-x", "hlsl", "a.frag", status=1),
        ):
            self.assertIn(b"HLSL is not supported", done.stderr)


class Arguments(ShaderTest):
    def test_flags_take_values_either_way(self):
        self.write("inc/x.h", "")
        self.write("b.frag", INCLUDER % "x.h")
        self.assertEqual(
            self.module("-I", "inc", "--target-env=vulkan1.2", "b.frag"),
            self.module("-Iinc", "--target-env", "vulkan1.2", "b.frag"),
        )

    def test_argument_files_nest_and_quote(self):
        self.write("with space.frag", GAINED)
        self.write("outer", "\ufeff# a comment\r\n'-DGAIN=(1.0 )' \\\r\n @inner\r\n")
        self.write("inner", '"with space.frag"')
        self.assertEqual(self.module("@outer"), self.module("a.frag"))

    def test_an_argument_file_cannot_hold_itself(self):
        self.write("loop", "@loop @loop")
        self.assertIn(b"nested too deeply", self.sheen("@loop", status=1).stderr)

    def test_a_missing_file_is_named(self):
        self.assertIn(b"nothing.frag: No such file", self.sheen("-V", "nothing.frag", status=1).stderr)

    def test_generator(self):
        self.assertEqual(self.module("--generator", "0xfffe0001", "a.frag")[8:12], b"\x01\x00\xfe\xff")
        self.sheen("-V", "--generator", "big", "a.frag", status=1)

    def test_a_variable_name_is_only_a_name(self):
        self.sheen("-V", "--vn", "a[] = {0}; int b", "-o", "a.h", "a.frag", status=1)
        self.assertEqual(self.files(), ["a.frag"])

    def test_includes_work_without_linking_and_once(self):
        self.write("once.h", '#pragma once\n#include "once.h"\nconst int only = 1;\n')
        self.write("b.frag", INCLUDER % 'once.h"\n#include "once.h')
        self.assertEqual(self.sheen("b.frag").stdout, b"")

    def test_builtins_are_dumped(self):
        self.assertRegex(self.sheen("--dump-builtin-symbols", "a.frag").stdout, rb"\ngl_FragCoord: .*vector")

    def test_a_tree_for_tools_has_standard_output_to_itself(self):
        self.write("bad.frag", BROKEN)
        for mode in ("-C", "-V"):
            done = self.sheen("--tree=json", mode, "bad.frag", status=2)
            self.assertEqual(json.loads(done.stdout)["version"], 450)
            self.assertIn(b"undeclared", done.stderr)
        self.assertTrue(self.sheen("--tree", "dot", "a.frag").stdout.startswith(b"digraph"))

    def test_tokens_and_reductions(self):
        self.assertRegex(
            self.sheen("-V", "--dump-tokens", "a.frag").stdout, rb"a.frag:3:7 +IDENTIFIER +half_of\n"
        )
        self.assertEqual(self.files(), ["a.frag"])
        self.assertRegex(self.sheen("--trace-parse", "a.frag").stdout, rb"3:33 .*_expression: .*`x \* 0.5`\n")

    def test_passes_are_timed(self):
        lines = self.sheen("-V", "--quiet", "--time-passes", "a.frag").stderr.decode().splitlines()
        self.assertEqual([line.split()[0] for line in lines], ["parse", "link", "generate"])


class Outputs(ShaderTest):
    def test_standard_output(self):
        self.sheen("-V", "a.frag")
        self.assertEqual(self.module("a.frag"), self.read("frag.spv"))

    def test_a_file_is_replaced_not_rewritten(self):
        self.write("out.spv", "old")
        with open(self.folder / "out.spv", "rb") as reader:
            self.sheen("-V", "-o", "out.spv", "a.frag")
            self.assertEqual(reader.read(), b"old")
        self.assertTrue(self.read("out.spv").startswith(MAGIC))
        self.assertEqual(self.files(), ["a.frag", "out.spv"])

    def test_a_failed_write_leaves_the_old_file(self):
        def limit_file_size():
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

        self.write("out.spv", "old")
        done = self.sheen("-V", "-o", "out.spv", "a.frag", status=1, preexec_fn=limit_file_size)
        self.assertIn(b"unable to write out.spv", done.stderr)
        self.assertEqual((self.read("out.spv"), self.files()), (b"old", ["a.frag", "out.spv"]))

    def test_a_failed_compile_leaves_the_old_file(self):
        self.write("out.spv", "old")
        self.write("bad.frag", BROKEN)
        self.sheen("-V", "-o", "out.spv", "bad.frag", status=2)
        self.assertEqual(self.read("out.spv"), b"old")

    def test_a_pipe_is_written_in_place(self):
        os.mkfifo(self.folder / "pipe")
        reader = os.open(self.folder / "pipe", os.O_RDONLY | os.O_NONBLOCK)
        self.addCleanup(os.close, reader)
        self.sheen("-V", "-o", "pipe", "a.frag")
        self.assertEqual(os.read(reader, 4), MAGIC)
        self.assertTrue(stat.S_ISFIFO(os.stat(self.folder / "pipe").st_mode))

    def test_a_full_disk_is_an_error(self):
        if not os.path.exists("/dev/full"):
            self.skipTest("needs /dev/full")
        with open("/dev/full", "wb") as full:
            self.assertIn(b"No space", self.sheen("-V", "-o", "-", "a.frag", status=1, stdout=full).stderr)

    @needs("make")
    def test_make_reads_the_depfile_of_odd_names(self):
        self.write("é $1 #2.h", "")
        self.write("b c.frag", INCLUDER % "é $1 #2.h")
        self.write("Makefile", "b.spv:\n\t@echo stale\ninclude b.d\n")
        for compile_it in (
            lambda: self.sheen("-V", "--depfile", "b.d", "-o", "b.spv", "b c.frag"),
            lambda: self.glslc("-MD", "-MF", "b.d", "-o", "b.spv", "b c.frag"),
        ):
            compile_it()
            os.utime(self.folder / "é $1 #2.h", (0, 0))
            self.run_program("make", "-q", env={"PATH": os.environ["PATH"]})
            os.utime(self.folder / "é $1 #2.h", (2**31, 2**31))
            self.run_program("make", "-q", status=1, env={"PATH": os.environ["PATH"]})


class Batches(ShaderTest):
    def setUp(self):
        super().setUp()
        self.write("gain.frag", GAINED)
        self.write("bad.frag", BROKEN)

    def test_each_line_has_its_own_flags_and_output(self):
        self.write("list", "".join(f"-DGAIN={i}.0 gain.frag -o {i}.spv\n" for i in range(40)))
        self.sheen("-V", "--batch", "list", "-j", "4")
        for i in (0, 17, 39):
            self.assertEqual(self.read(f"{i}.spv"), self.module(f"-DGAIN={i}.0", "gain.frag"))

    def test_messages_keep_their_order_and_failures_stop_nothing(self):
        lines = ["a.frag -o 1.spv", "bad.frag", "", "none.frag", "--what", "a.frag -o 2.spv"] * 10
        text = "\n".join(lines).encode()
        one, many = (self.sheen("-V", "--batch", "-", j, input=text, status=2) for j in ("-j1", "-j8"))
        self.assertEqual((one.stdout, one.stderr), (many.stdout, many.stderr))
        self.assertEqual(
            re.findall(rb"bad.frag:2: 'missing'|none.frag|--what", one.stderr)[:3],
            [b"bad.frag:2: 'missing'", b"none.frag", b"--what"],
        )
        self.assertEqual(self.read("2.spv"), self.module("a.frag"))

    def test_progress_is_for_a_terminal_only(self):
        self.write("list", "a.frag\na.frag\n")
        self.assertEqual(self.sheen("--batch", "list").stderr, b"")
        reader, terminal = pty.openpty()
        self.addCleanup(os.close, reader)
        self.addCleanup(os.close, terminal)
        self.sheen("--batch", "list", stderr=terminal)
        shown = b""
        while not shown.endswith(b"[2/2] 0 failed\r\x1b[K"):
            shown += os.read(reader, 1000)
        self.assertIn(b"[1/2]", shown)


class Diagnostics(ShaderTest):
    def on_terminal(self, *arguments, called="sheen", **environment):
        reader, terminal = pty.openpty()
        self.addCleanup(os.close, reader)
        with open(terminal, "wb") as stream:
            environment = {"TERM": "xterm", **environment}
            self.sheen(*arguments, called=called, stdout=stream, stderr=stream, env=environment, status=2)
            return os.read(reader, 4000)

    def test_sheen_on_a_terminal_is_rich(self):
        self.write("bad.frag", BROKEN)
        self.assertRegex(self.on_terminal("bad.frag"), rb"(?s)\x1b\[1;31merror.*\^~~~~~~")
        plain = self.on_terminal("-V", "bad.frag", NO_COLOR="1")
        self.assertIn(b"^~~~~~~", plain)
        self.assertNotIn(b"\x1b", plain)
        self.assertIn(b"ERROR: 0:2:", self.on_terminal("bad.frag", called="glslang"))
        self.assertIn(b"ERROR: 0:2:", self.on_terminal("--diagnostics=glslang", "bad.frag"))

    def test_control_characters_of_a_shader_do_not_reach_the_terminal(self):
        self.write("bad.frag", "#version 450\n#error \x1b[2J\nint x = y; // \x1b]0;title\x07\n")
        shown = self.sheen("--diagnostics=rich", "bad.frag", status=2).stderr
        self.assertNotRegex(shown, rb"[\x07\x1b]")

    def test_json_and_sarif_parse_whatever_the_bytes(self):
        generator = random.Random(1)
        names = [os.fsdecode(b'"odd\\ \n\xff\xc3%d.frag' % i) for i in range(30)]
        for name in names:
            noise = generator.randbytes(40)
            self.write(name, b"#version 450\n#error " + noise + b"\nvoid main() { " + noise[::-1] + b" }")
        report = json.loads(self.sheen("--diagnostics=json", *names, status=2).stderr.decode())
        self.assertEqual(len({item["file"] for item in report["diagnostics"] if "odd" in item["file"]}), 30)
        sarif = json.loads(self.sheen("--diagnostics=sarif", *names, status=2).stderr.decode())
        results = sarif["runs"][0]["results"]
        self.assertEqual([result["ruleId"] for result in results], [i["name"] for i in report["diagnostics"]])
        location = results[0]["locations"][0]["physicalLocation"]
        self.assertEqual(location["artifactLocation"]["uri"], "%22odd%5C%20%0A%FF%C30.frag")

    def test_a_batch_is_one_document(self):
        self.write("bad.frag", BROKEN)
        self.write("list", "a.frag\nbad.frag\nnone.frag\nbad.frag\n")
        report = json.loads(self.sheen("--diagnostics=json", "--batch", "list", status=2).stderr)
        names = [item["name"] for item in report["diagnostics"]]
        self.assertEqual(names, ["undeclared-identifier", "open-input", "undeclared-identifier"])
        self.assertEqual(json.loads(self.sheen("--diagnostics=json", "a.frag").stderr), {"diagnostics": []})

    def test_the_verdict_is_the_same_in_every_format(self):
        for shader in sorted((ROOT / "test-shaders").glob("*/*.frag"))[::3]:
            command = [SHEEN, "-l", shader]
            status = subprocess.run(command, capture_output=True).returncode
            for name in ("rich", "json"):
                self.run_program(*command, f"--diagnostics={name}", status=status)


class SpirvTools(ShaderTest):
    @needs("spirv-opt", "spirv-val")
    def test_optimizing(self):
        plain = self.module("a.frag")
        self.assertIn(b"half_of", plain)
        self.assertEqual(self.module("-O", "-Od", "a.frag"), plain)
        for flag in ("-O", "-Os"):
            optimized, stripped = self.module(flag, "a.frag"), self.glslc(flag, "-o", "-", "a.frag").stdout
            self.assertNotIn(b"half_of", optimized)
            self.assertIn(b"colour", optimized)
            self.assertNotIn(b"colour", stripped)
            self.run_program("spirv-val", "-", input=optimized)

    @needs("spirv-dis", "spirv-as")
    def test_assembly(self):
        self.assertIn(b"OpEntryPoint Fragment %main", self.sheen("-V", "--spirv-dis", "a.frag").stdout)
        self.glslc("-S", "a.frag")
        self.assertIn(b"OpEntryPoint Fragment %main", self.read("a.frag.spvasm"))
        self.glslc("a.frag.spvasm")
        self.assertTrue(self.read("a.spv").startswith(MAGIC))

    @needs("spirv-val")
    def test_validating(self):
        self.assertEqual(self.sheen("-V", "--spirv-val", "a.frag").stdout, b"")
        self.write(
            "bad.frag",
            "#version 450\n#extension GL_EXT_spirv_intrinsics : require\n"
            "spirv_instruction(id = 128) float add(float a, float b);\n"
            "void main() { add(1.0, 2.0); }\n",
        )
        self.assertIn(b"Validation Errors", self.sheen("-V", "--spirv-val", "bad.frag").stdout)

    def test_missing_tools_name_their_package(self):
        bare = {**os.environ, "PATH": str(self.folder)}
        self.sheen("-V", "-o", "plain.spv", "a.frag", env=bare)
        for flag in ("-O", "--spirv-val", "--spirv-dis"):
            self.assertIn(b"spirv-tools", self.sheen("-V", flag, "a.frag", env=bare, status=1).stderr)
        self.assertEqual(self.files(), ["a.frag", "plain.spv"])


class Libraries(FolderTest):
    @needs("nm")
    def test_only_public_names_are_exported(self):
        for name, flags in (("libsheen.a", ["-g"]), ("libsheen.so", ["-D"])):
            listing = subprocess.check_output(
                ["nm", "--defined-only", *flags, SHEEN.with_name(name)], text=True
            )
            symbols = [line.split()[2] for line in listing.splitlines() if len(line.split()) == 3]
            self.assertIn("sheen_compile", symbols)
            self.assertEqual([symbol for symbol in symbols if not symbol.startswith("sheen_")], [])

    @needs("c++")
    def test_the_header_is_cplusplus_too(self):
        self.run_program(
            "c++",
            "-Wall",
            "-Wextra",
            "-pedantic",
            "-Werror",
            "-fsyntax-only",
            "-x",
            "c++",
            ROOT / "include/sheen.h",
        )


if __name__ == "__main__":
    main()
