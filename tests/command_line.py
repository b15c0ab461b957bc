"""What the dumps of test-shaders/ cannot show: files, devices, terminals and other programs."""

import json
import os
import pty
import random
import re
import resource
import shutil
import signal
import stat
import subprocess
import sys
import time

from harness import IS_SANITIZED, ROOT, SHEEN, FolderTest, main, needs

FRAGMENT = """#version 450
layout(location = 0) out vec4 colour;
float half_of(float x) { return x * 0.5; }
void main() { colour = vec4(half_of(1.0)); }
"""
GAINED = FRAGMENT.replace("1.0", "GAIN")
BROKEN = "#version 450\nvoid main() { missing; }\n"
INCLUDER = '#version 450\n#extension GL_GOOGLE_include_directive : require\n#include "%s"\nvoid main() {}\n'
SPIRV_OPT = "--optimizer=spirv-opt"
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

    def test_an_open_quotation_in_an_argument_file_names_its_line(self):
        self.write("words", "a.frag\n'-DA=\n1' \"-DB\n\n")
        self.assertIn(b"words:3: a quotation mark", self.sheen("@words", status=1).stderr)
        self.write("words", "a.frag".encode("utf-16-le"))
        self.assertIn(b"UTF-16", self.sheen("@words", status=1).stderr)

    def test_what_is_not_a_number_is_not_0(self):
        for flags in (["--sub", "frag", "l0"], ["--uniform-base", "two"], ["-ucolour:x"]):
            self.assertIn(b"is not a number", self.sheen("-V", *flags, "a.frag", status=1).stderr)

    def test_a_preamble_or_a_definition_keeps_all_its_lines(self):
        self.write("gain.frag", GAINED)
        self.assertEqual(
            self.module("-P#define ONE 1.0\n#define GAIN ONE", "gain.frag"), self.module("a.frag")
        )

        self.assertEqual(self.module("-DGAIN=\\\n1.0", "gain.frag"), self.module("a.frag"))

    def test_what_glslc_calls_an_error_fails(self):
        self.write("old.frag", FRAGMENT.replace("450", "450 compatibility"))
        for flags in (
            ["old.frag"],
            ["-E", "old.frag"],
            ["-std=450compatibility", "a.frag"],
            ["-D", "a.frag"],
        ):
            self.assertIn(b"error: ", self.glslc(*flags, status=1).stderr)
        self.assertEqual(self.files(), ["a.frag", "old.frag"])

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


class Limits(ShaderTest):
    def limits(self, text, name="my.conf"):
        """The values of three limits, as a shader sees them."""
        self.write(name, text)
        self.write(
            "b.frag", "#version 450\nint a[gl_MaxDrawBuffers], b[gl_MaxSamples], c[gl_MaxViewports];\n"
        )
        shown = self.sheen("-i", name, "b.frag").stdout
        self.assertNotIn(b"Warning", shown)
        return [int(size) for size in re.findall(rb"(\d+)-element", shown)]

    def test_a_limit_that_is_left_out_keeps_its_default(self):
        self.assertEqual(self.limits(""), [32, 4, 16])
        self.assertEqual(self.limits("MaxDrawBuffers 8\n", "MY.Conf"), [8, 4, 16])

    def test_a_file_as_people_save_it(self):
        text = (
            "# Пределы, 制限 2\n\nmaxdrawbuffers 8# not 9\n#MaxViewports 3\nMaxSamples # of 4\n 2 # é\n# end"
        )
        for saved in (
            text.encode(),
            text.replace("\n", "\r\n").encode("utf-8-sig"),
            text.replace("\n", "\r").encode("shift_jis", "replace"),
        ):
            self.assertEqual(self.limits(saved), [8, 2, 16])

    def test_files_from_before_there_were_comments(self):
        self.assertEqual(self.limits("#MaxViewports\n3\nMaxSamples\n2"), [32, 2, 16])
        self.assertEqual(self.limits("MaxDrawBuffers 8 #MaxViewports 3 MaxSamples 2"), [8, 2, 16])

    def test_a_bad_file_fails(self):
        for text, cause in ((b"\r\rMaxSamples = 2", b"my.conf:3: '='"), ("a".encode("utf-16"), b"UTF-16")):
            self.write("my.conf", text)
            self.assertIn(cause, self.sheen("-V", "my.conf", "a.frag", status=1).stdout)
        self.assertEqual(self.files(), ["a.frag", "my.conf"])

    def test_a_warning_stays_out_of_a_module(self):
        self.write("my.conf", "MaxNothing 1")
        self.assertEqual(self.module("my.conf", "a.frag"), self.module("a.frag"))

    def test_glslc_passes_over_comments(self):
        self.write("limits", "# few\nMaxDrawBuffers 3# of 8\n")
        self.assertIn(b"MaxDrawBuffers 3\n", self.glslc("-flimit-file", "limits", "--show-limits").stdout)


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

    def test_a_replaced_file_keeps_its_mode_and_its_links(self):
        self.write("real/out.spv", "old")
        os.chmod(self.folder / "real/out.spv", 0o766)
        os.symlink("out.spv", self.folder / "real/near")
        os.symlink("real/near", self.folder / "far")
        os.symlink("real/new.spv", self.folder / "dangling")
        for link, file in (("far", "real/out.spv"), ("dangling", "real/new.spv")):
            self.sheen("-V", "-o", link, "a.frag", umask=0o077)
            self.assertTrue((self.folder / link).is_symlink())
            self.assertTrue(self.read(file).startswith(MAGIC))
        self.assertEqual(stat.S_IMODE(os.stat(self.folder / "far").st_mode), 0o766)

    def test_a_failed_write_leaves_the_old_file(self):
        def limit_file_size():
            resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

        longest = "x" * 255
        os.symlink("out.spv", self.folder / "link")
        self.write(longest, "old")
        self.write("out.spv", "old")
        for name in ("out.spv", "link", longest):
            done = self.sheen("-V", "-o", name, "a.frag", status=1, preexec_fn=limit_file_size)
            self.assertIn(f"unable to write {name}".encode(), done.stderr)
            self.assertEqual(
                (self.read(name), self.files()), (b"old", ["a.frag", "link", "out.spv", longest])
            )

    def test_a_signal_leaves_no_temporary_file(self):
        lines = "".join(f"a.frag -o out/{i}\n" for i in range(5000))
        self.write("list", lines)
        whole = self.module("a.frag")
        for number in (signal.SIGTERM, signal.SIGHUP) * 4:
            out = self.folder / "out"
            shutil.rmtree(out, ignore_errors=True)
            out.mkdir()
            with subprocess.Popen(
                [SHEEN, "-V", "--quiet", "-j8", "--batch", "list"],
                cwd=self.folder,
                preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL),
            ) as run:
                while not os.listdir(out) and run.poll() is None:
                    time.sleep(0.001)
                run.send_signal(number)
            self.assertIn(run.returncode, (-number, 0))
            self.assertEqual(
                {(file.name.isdigit(), file.read_bytes()) for file in out.iterdir()}, {(True, whole)}
            )

    def test_an_open_file_is_written_through_its_descriptor(self):
        with open(self.folder / "held", "w+b") as held:
            self.sheen("-V", "-o", "/dev/stdout", "a.frag", stdout=held)
            self.assertEqual(held.read(4), MAGIC)

    def test_two_outputs_cannot_be_one_file(self):
        self.write("b/a.frag", FRAGMENT)
        self.write("a.vert", "#version 450\nvoid main() {}\n")
        for done in (
            self.sheen("-V", "-o", "both.spv", "a.vert", "a.frag", status=1),
            self.sheen("-V", "--depfile", "./frag.spv", "a.frag", status=1),
            self.glslc("-c", "a.frag", "b/a.frag", status=1),
        ):
            self.assertIn(b"two outputs", done.stderr)
        self.assertEqual(self.files(), ["a.frag", "a.vert", "b"])
        self.sheen("-V", "-o", os.devnull, "a.vert", "a.frag")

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
        def make(status):
            self.run_program(
                "make", "-qr", "-f", "rules", target, status=status, env={"PATH": os.environ["PATH"]}
            )

        header, source, target = "é $1 #2:3;4|5=6*.h", "b c.frag", "e:f%|\\ g.spv"
        self.write(header, "")
        self.write(source, INCLUDER % header)
        self.write("rules", "%.spv:\n\t@echo stale\ninclude b.d\n")
        for compile_it in (
            lambda: self.sheen("-V", "--depfile", "b.d", "-o", target, source),
            lambda: self.glslc("-MD", "-MF", "b.d", "-o", target, source),
        ):
            compile_it()
            for name in (header, source):
                os.utime(self.folder / name, (2**31, 2**31))
                make(1)
                os.utime(self.folder / name, (0, 0))
            make(0)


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
        lines = "a.frag -o 1{0}.spv\nbad.frag -o -\n\nnone.frag -o -\n--what\na.frag -o 2{0}.spv\n"
        text = "".join(map(lines.format, range(10))).encode()
        one, many = (self.sheen("-V", "--batch", "-", j, input=text, status=2) for j in ("-j1", "-j8"))
        self.assertEqual((one.stdout, one.stderr), (many.stdout, many.stderr))
        self.assertEqual(
            re.findall(rb"bad.frag:2: 'missing'|none.frag|--what", one.stderr)[:3],
            [b"bad.frag:2: 'missing'", b"none.frag", b"--what"],
        )
        self.assertEqual(self.read("29.spv"), self.module("a.frag"))

    def test_glslc_runs_a_batch(self):
        self.write("a.comp", "#version 450\nshared int a;\nvoid main() { a = VALUE; }\n")
        lines = b"-DVALUE=1 -o one.spv\n-DVALUE=2 -o two.spv\n-DVALUE=3 -o one.spv\n"
        self.assertIn(b"stdin:3", self.glslc("a.comp", "--batch", "-", "-j2", input=lines, status=1).stderr)
        for value, name in enumerate(["one.spv", "two.spv"], 1):
            self.assertEqual(self.read(name), self.glslc("a.comp", f"-DVALUE={value}", "-o", "-").stdout)

    def test_a_later_line_cannot_take_an_output(self):
        os.symlink("one.spv", self.folder / "link")
        lines = ["a.frag -o one.spv", "# two", "a.frag"]
        lines += [f"-DGAIN=2.0 gain.frag {flags}" for flags in ("-o ./link", "", "-o - --depfile one.spv")]
        self.write("list", "\n".join(lines))
        errors = self.sheen("-V", "--batch", "list", status=1).stderr
        self.assertEqual(
            re.findall(rb"list:(\d): (\S+) is already an output of line (\d)", errors),
            [(b"4", b"./link", b"1"), (b"5", b"frag.spv", b"3"), (b"6", b"one.spv", b"1")],
        )
        self.assertEqual({self.read("one.spv"), self.read("frag.spv")}, {self.module("a.frag")})

    def test_a_quotation_ends_with_its_line(self):
        self.write(
            "list",
            'a.frag \\\r\n -o 1.spv\r\n"a.frag -o 2.spv\r\na.frag -o 3.spv\r\na.frag" -o 4.spv\r\n--what',
        )
        errors = self.sheen("-V", "--batch", "list", status=1).stderr
        self.assertEqual(
            re.findall(rb"list:(\d): (a quotation|--what)", errors),
            [(b"3", b"a quotation"), (b"5", b"a quotation"), (b"6", b"--what")],
        )
        self.assertEqual([name for name in self.files() if name.endswith(".spv")], ["1.spv", "3.spv"])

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

    def sarif(self, *arguments, **options):
        results = json.loads(self.sheen(*arguments, **options).stderr)["runs"][0]["results"]
        return [(result["ruleId"], result["message"]["text"]) for result in results]

    def test_sarif_doubles_braces(self):
        self.write("bad.frag", "#version 450\n#error {0}\n")
        ((_, text),) = self.sarif("--diagnostics=sarif", "bad.frag", status=2)
        self.assertIn("{{ 0 }}", text)

    def test_all_else_on_standard_error_is_an_item(self):
        self.write("my.conf", "MaxNothing 1")
        self.write(
            "list", "a.frag --what\n@list\na.frag --diagnostics=sarif\n'\n--diagnostics=rich none.frag"
        )
        for arguments, status, names in (
            (["my.conf", "--time-passes", "a.frag"], 0, ["limits-file", "pass-times"]),
            (["--what"], 1, ["unrecognized-option"]),
            (["-U"], 1, ["operand-not-joined"]),
        ):
            found = self.sarif(*arguments, "--diagnostics=sarif", status=status)
            self.assertEqual([name for name, _ in found], names)
        self.assertEqual(len(self.sarif("--batch", "list", status=1)), 4)
        with open(self.folder / "a.frag", "rb") as unwritable:
            ((name, _),) = self.sarif("--diagnostics=sarif", "-E", "a.frag", stdout=unwritable, status=1)
        self.assertEqual(name, "standard-output")

    def test_the_verdict_is_the_same_in_every_format(self):
        for shader in sorted((ROOT / "test-shaders").glob("*/*.frag"))[::3]:
            command = [SHEEN, "-l", shader]
            status = subprocess.run(command, capture_output=True).returncode
            for name in ("rich", "json"):
                self.run_program(*command, f"--diagnostics={name}", status=status)


class Optimizing(ShaderTest):
    def test_names_stay_as_in_each_tool(self):
        plain = self.module("a.frag")
        self.assertIn(b"half_of", plain)
        self.assertEqual(self.module("-O", "-Od", "a.frag"), plain)
        self.assertEqual(self.glslc("-O", "-O0", "-o-", "a.frag").stdout, self.glslc("-o-", "a.frag").stdout)
        for flag in ("-O", "-Os"):
            optimized = self.module(flag, "a.frag")
            self.assertNotIn(b"half_of", optimized)
            self.assertIn(b"colour", optimized)
            self.assertNotIn(b"colour", self.glslc(flag, "-o-", "a.frag").stdout)
            self.assertIn(b"colour", self.glslc(flag, "-g", "-o-", "a.frag").stdout)

    def test_a_batch_optimizes_with_no_other_program(self):
        self.write("list", "a.frag -O -o 1.spv\na.frag -o 2.spv\n")
        self.sheen("-V", "--batch", "list", env={**os.environ, "PATH": str(self.folder)})
        self.assertEqual(self.read("1.spv"), self.module("-O", "a.frag"))
        self.assertEqual(self.read("2.spv"), self.module("a.frag"))


class SpirvTools(ShaderTest):
    @needs("spirv-opt")
    def test_spirv_opt_can_be_chosen(self):
        for flag in ("-O", "-Os"):
            expected = self.run_program("spirv-opt", flag, "-", "-o", "-", input=self.module("a.frag")).stdout
            self.assertEqual(self.module(flag, SPIRV_OPT, "a.frag"), expected)
            self.assertNotEqual(self.module(flag, SPIRV_OPT, "--optimizer=sheen", "a.frag"), expected)
            self.assertNotIn(b"colour", self.glslc(flag, SPIRV_OPT, "-o-", "a.frag").stdout)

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
        os.remove(self.folder / "frag.spv")
        self.write("a.vert", "#version 450\nvoid main() {}\n")
        done = self.sheen("-V", "--spirv-val", "a.vert", "bad.frag", status=2)
        self.assertIn(b"Validation Errors", done.stdout)
        self.assertEqual(self.files(), ["a.frag", "a.vert", "bad.frag"])

    def with_tools(self, script):
        """An environment in which each program of SPIRV-Tools is this script."""
        for tool in ("opt", "val", "dis", "as"):
            version = '[ "$1" = --version ] && echo "SPIRV-Tools v2020.1" && exit\n'
            self.write(f"tools/spirv-{tool}", f"#!/bin/sh\n{version}{script}\n")
            os.chmod(self.folder / f"tools/spirv-{tool}", 0o755)
        return {**os.environ, "PATH": f"{self.folder}/tools:{os.environ['PATH']}"}

    def test_every_failure_of_a_tool_is_an_error(self):
        def ignore_children():
            signal.signal(signal.SIGCHLD, signal.SIG_IGN)

        self.write("a.spvasm", "")
        for script, cause, status in (
            ("echo 'a {raw} \"text' >&2; exit 1", "raw", 2),
            ("exit 7", "exit status 7", 1),
            ("cat; kill -KILL $$", "signal 9", 1),
            ("echo 'error: Unrecognized target env: x' >&2; exit 1", "(SPIRV-Tools v2020.1) is too old", 1),
            ("exit 0", "wrote no output", 1),
            ("head -c 24", "only part of it", 1),
        ):
            options = {"env": self.with_tools(script), "preexec_fn": ignore_children}
            for flag in ("-O", "--spirv-dis", "--spirv-val")[
                : 2 if "output" in cause or "part" in cause else 3
            ]:
                done = self.sheen("-V", flag, SPIRV_OPT, "a.frag", status=status, **options)
                self.assertIn(cause.encode(), done.stdout + done.stderr)
                done = self.sheen(
                    "-V", flag, SPIRV_OPT, "--diagnostics=sarif", "a.frag", status=status, **options
                )
                (result,) = json.loads(done.stderr)["runs"][0]["results"]
                self.assertIn(cause, result["message"]["text"])
            for flags in (["-O", SPIRV_OPT, "a.frag"], ["-S", "a.frag"], ["a.spvasm"]):
                self.assertIn(cause.encode(), self.glslc(*flags, status=1, **options).stderr)
            self.assertEqual(self.files(), ["a.frag", "a.spvasm", "tools"])

    @needs("spirv-opt")
    def test_a_parent_that_ignores_its_children(self):
        done = self.sheen(
            "-V",
            "-O",
            SPIRV_OPT,
            "-o",
            "-",
            "a.frag",
            preexec_fn=lambda: signal.signal(signal.SIGCHLD, signal.SIG_IGN),
        )
        self.assertEqual(done.stdout, self.module("-O", SPIRV_OPT, "a.frag"))

    def test_missing_tools_name_their_package(self):
        bare = {**os.environ, "PATH": str(self.folder)}
        self.sheen("-V", "-o", "plain.spv", "a.frag", env=bare)
        for flag in ("-O", "--spirv-val", "--spirv-dis"):
            self.assertIn(
                b"spirv-tools", self.sheen("-V", flag, SPIRV_OPT, "a.frag", env=bare, status=1).stderr
            )
        self.assertEqual(self.files(), ["a.frag", "plain.spv"])


SHADERC_CLIENT = """
import ctypes, signal, sys
library = ctypes.CDLL(sys.argv[1])
library.shaderc_assemble_into_spv.restype = ctypes.c_void_p
library.shaderc_result_get_error_message.restype = ctypes.c_char_p
signal.signal(signal.SIGCHLD, signal.SIG_IGN)
result = ctypes.c_void_p(library.shaderc_assemble_into_spv(None, b"wrong", ctypes.c_size_t(5), None))
print(library.shaderc_result_get_error_message(result))
sys.exit(library.shaderc_result_get_compilation_status(result))
"""


class Libraries(FolderTest):
    @needs("spirv-as")
    def test_a_tool_that_cannot_be_waited_for_has_not_succeeded(self):
        if IS_SANITIZED:
            self.skipTest("Python cannot load a sanitized library")
        internal_error, library = 3, SHEEN.with_name("libsheen-shaderc.so")
        done = self.run_program(sys.executable, "-c", SHADERC_CLIENT, library, status=internal_error)
        self.assertIn(b"cannot get the result of spirv-as", done.stdout)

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
