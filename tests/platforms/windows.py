"""What is particular to Windows, under Wine. `make check-windows` runs it."""

import os
import pty
import shutil
import subprocess
import unittest

from harness import BUILD, SHEEN, FolderTest, main
from lsp_client import Client

PROGRAMS = BUILD / "windows-x86-64"
HELPER = PROGRAMS / "helper.exe"
PLAIN = "#version 450\nvoid main() {}\n"
FAULTY = "#version 450\nvoid main() { nothing; }\n"
INCLUDING = (
    '#version 450\n#extension GL_GOOGLE_include_directive : require\n#include "{}"\nvoid main() {{}}\n'
)


class Windows(FolderTest):
    def wine(self, program, *arguments, **options):
        return self.run_program("wine", PROGRAMS / program, *arguments, **options)

    def whole(self, name):
        return "Z:" + str(self.folder / name).replace("/", "\\")

    def native(self, *arguments):
        return self.run_program(SHEEN, "-V", "--quiet", *arguments, "-o", "-").stdout

    def in_console(self, line, **environment):
        self.write("line.bat", line.replace("sheen", self.whole(PROGRAMS / "sheen.exe")))
        reader, writer = pty.openpty()
        self.addCleanup(os.close, reader)
        command = ["wine", "cmd", "/q", "/c", "line.bat"]
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), writer)
        subprocess.run(command, cwd=self.folder, env={**os.environ, **environment}, timeout=60, **streams)
        os.write(writer, b"<end>")
        os.close(writer)
        shown = b""
        while b"<end>" not in shown:
            shown += os.read(reader, 1 << 16)
        return shown.decode()

    def test_only_a_console_gets_the_rich_format_and_colour(self):
        self.write("a.vert", FAULTY.replace("\nvoid", "\n/* é */ void"))
        shown = self.in_console("sheen -V a.vert")
        for part in ("^~~~~~~", "é", "31m"):
            self.assertIn(part, shown)
        self.assertNotIn("31m", self.in_console("sheen -V a.vert", NO_COLOR="1"))
        self.in_console("sheen -V a.vert 2>NUL >said.txt")
        self.assertIn(b"SPIR-V is not generated", self.read("said.txt"))

    def test_names_in_any_script_reach_the_module_as_utf8(self):
        self.write("тень/影 😀.vert", INCLUDING.format("ñ.h"))
        self.write("тень/ñ.h", "float x;\n")
        self.wine("sheen.exe", "-V", "-g", "тень/影 😀.vert", "-o", "光.spv")
        self.assertEqual(self.read("光.spv"), self.native("-g", "тень/影 😀.vert"))

    def test_paths_longer_than_max_path(self):
        deep = "/".join(["a-long-folder-name" * 3] * 8)
        self.write(f"{deep}/a.vert", INCLUDING.format("../up.h"))
        self.write(f"{deep}/../up.h", "float x;\n")
        for source, output in (
            (f"{deep}/a.vert", f"{deep}/a.spv"),
            (self.whole(f"{deep}/a.vert"), self.whole(f"{deep}/a.spv")),
        ):
            self.write(f"{deep}/a.spv", "old")
            self.wine("sheen.exe", "-V", source, "-o", output)
            self.assertEqual(self.read(f"{deep}/a.spv"), self.native(f"{deep}/a.vert"))

    def test_backslashes_and_drives_in_includes_and_depfiles(self):
        self.write("in/a.vert", INCLUDING.format("sub\\b.h"))
        self.write("lib/sub/b.h", f'#include "{self.whole("c.h")}"\n')
        self.write("c.h", "float x;\n")
        source, output, library = self.whole("in/a.vert"), self.whole("a.spv"), self.whole("lib") + "\\"
        self.wine("glslc.exe", "-MD", "-I", library, source, "-o", output)
        rule = f"{output}: {source} {self.whole('c.h')} {library}sub\\b.h\n"
        self.assertEqual(self.read("a.spv.d").decode(), rule)
        self.wine("glslang.exe", "-V", f"-I{library}", source, "-o", output, "--depfile", "a.d")
        names = self.read("a.d").decode().replace("\\", "/").replace("//", "/")
        self.assertEqual(names, rule.replace("\\", "/"))

    def test_the_standard_streams_are_binary(self):
        self.write(
            "a.vert", "#version 450\r\n// \x1a\r\nvoid main() { gl_PointSize = intBitsToFloat(0x0a0d0a); }"
        )
        flags = ["-V", "--quiet", "-g", "--stdin", "-S", "vert", "-o", "-"]
        expected = self.run_program(SHEEN, *flags, input=self.read("a.vert")).stdout
        self.assertEqual(self.wine("sheen.exe", *flags, input=self.read("a.vert")).stdout, expected)

    def test_an_output_that_is_open(self):
        self.write("a.vert", PLAIN)
        line = f"{self.whole(PROGRAMS / 'sheen.exe')} -V a.vert -o a.spv"
        for sharing, milliseconds, status in (
            ("shared", "60000", 0),
            ("sole", "300", 0),
            ("sole", "60000", 1),
        ):
            self.write("a.spv", "old")
            self.wine(HELPER, "hold", sharing, milliseconds, "a.spv", line, status=status)
            self.assertEqual(self.read("a.spv"), b"old" if status else self.native("a.vert"))
            self.assertEqual(self.files(), ["a.spv", "a.vert"])

    def test_nul_and_outputs_that_differ_in_case(self):
        self.write("a.vert", PLAIN)
        self.wine("sheen.exe", "-V", "a.vert", "-o", "NUL")
        self.wine("sheen.exe", "-V", "a.vert", "-o", "a.spv", "--depfile", "A.SPV", status=1)
        self.assertEqual(self.files(), ["a.vert"])

    def test_a_batch_on_threads(self):
        for i in range(200):
            self.write(f"{i}.vert", PLAIN.replace("{}", f"{{ gl_PointSize = {i}.0; }}"))
        self.write("lines.txt", "".join(f"{i}.vert -o .\\{i}.spv\r\n" for i in range(200)))
        said = self.wine("sheen.exe", "-V", "--batch", "lines.txt", "-j8").stderr
        self.assertEqual(said.decode().split(), [f"{i}.vert" for i in range(200)])
        for i in range(0, 200, 13):
            self.assertEqual(self.read(f"{i}.spv"), self.native(f"{i}.vert"))

    def test_the_name_may_be_in_capitals(self):
        self.write("a.vert", PLAIN)
        shutil.copy(PROGRAMS / "sheen.exe", self.folder / "GLSLC.EXE")
        self.wine(self.folder / "GLSLC.EXE", "-c", "a.vert")
        self.assertIn("a.vert.spv", self.files())

    def test_tools_come_from_the_path_and_never_the_working_directory(self):
        self.write("a.vert", PLAIN)
        for folder in (self.folder, self.folder / "tools"):
            folder.mkdir(exist_ok=True)
            shutil.copy(HELPER, folder / "spirv-dis.exe")
            shutil.copy(PROGRAMS / "libsheen.dll", folder)
        flags = ["-V", "--spirv-dis", "a.vert"]
        self.assertIn(b"cannot run spirv-dis", self.wine("sheen.exe", *flags, status=1).stderr)
        done = self.wine("sheen.exe", *flags, env={**os.environ, "WINEPATH": self.whole("tools")})
        self.assertEqual(done.stdout.split(), [b";", b"%d" % len(self.read("vert.spv")), b"bytes"])

    def test_the_dll(self):
        self.write("a.vert", PLAIN)
        self.assertEqual(self.wine(HELPER, "library").stdout, self.native("a.vert"))

    @unittest.skipUnless((PROGRAMS / "sheen-lsp.exe").exists(), "needs the source of json-c")
    def test_the_language_server(self):
        text = INCLUDING.format("sub\\b.h").replace("{}", "{ x = y; }")
        self.write("my тень/sub/b.h", "float x;\r\n")
        self.write("my тень/a.vert", text)
        # As VS Code spells it.
        root = f"file:///z%3A{(self.folder / 'my тень').as_uri().removeprefix('file://')}"
        document = {"uri": f"{root}/a.vert", "languageId": "glsl", "version": 1, "text": text}
        client = Client("wine", PROGRAMS / "sheen-lsp.exe")
        client.request("initialize", {"processId": None, "rootUri": root, "capabilities": {}})
        client.notify("initialized", {})
        client.notify("textDocument/didOpen", {"textDocument": document})
        published = client.receive()["params"]
        self.assertEqual(published["uri"], document["uri"])
        self.assertEqual([each["code"] for each in published["diagnostics"]], ["undeclared-identifier"])
        place = {"textDocument": document, "position": {"line": 3, "character": 14}}
        [found] = client.request("textDocument/definition", place)
        self.assertEqual(found["uri"], f"{root}/sub/b.h".replace("%3A", ":"))
        self.assertEqual([each["name"] for each in client.request("workspace/symbol", {"query": "x"})], ["x"])
        self.assertEqual(client.stop(), 0)


if __name__ == "__main__":
    main()
