"""The base protocol, positions, and what must never end the server."""

import json
import os
import random
import re
import unittest
from pathlib import Path

from harness import IS_SANITIZED, ROOT, needs

from .session import HEAD, SERVER, Client, RequestError, ServerTest, position_of

AT_POSITION = (
    "hover definition declaration documentHighlight references prepareRename rename completion signatureHelp"
).split()
OF_DOCUMENT = "documentSymbol foldingRange semanticTokens/full inlayHint codeAction".split()


class Protocol(ServerTest):
    def assert_fails(self, code, method, parameters=None):
        with self.assertRaises(RequestError) as failure:
            self.client.request(method, parameters)
        self.assertEqual(failure.exception.code, code)

    def test_lifecycle(self):
        self.client = Client(SERVER)
        self.client.open(self.folder / "early.frag", "dropped")
        self.assert_fails(-32002, "shutdown")
        self.client.initialize(None)
        self.assert_fails(-32600, "initialize", {})
        self.assert_fails(-32601, "$/unknown")
        self.assertIsNone(self.client.request("shutdown"))
        self.assert_fails(-32600, "workspace/symbol", {"query": ""})
        self.client.notify("exit")
        self.assertEqual((self.client.wait(), self.client.diagnostics), (0, {}))

    def test_exit_without_shutdown_fails(self):
        self.client = Client(SERVER)
        self.client.notify("exit")
        self.assertEqual(self.client.wait(), 1)

    def test_malformed_messages(self):
        self.start()
        for body, code in [
            (b"{", -32700),
            (b"", -32700),
            (b"{} x", -32700),
            (b"[" * 100000, -32700),
            (b"5", -32600),
            (b"[]", -32600),
            (b'{"jsonrpc": "2.0", "method": 5}', -32600),
            (b'{"jsonrpc": "2.0", "method": "shutdown", "id": {}}', -32600),
        ]:
            self.client.send_bytes(body)
            answer = self.client.answer()
            self.assertEqual((answer["id"], answer["error"]["code"]), (None, code), body[:50])
        for header in (b"Content-Type: x", b"Content-Length: -1", b"Content-Length: 99999999999999999999"):
            self.client.input.write(header + b"\r\n\r\n")
            self.client.input.flush()
            self.assertEqual(self.client.answer()["error"]["code"], -32700)
        self.client.send_bytes(b'{"jsonrpc": "2.0", "id": 7}')
        self.assertEqual(self.client.answer()["id"], 7)
        body = b'{"jsonrpc":"2.0","id":"a\\"b","method":"workspace/symbol","params":{"query":""}}'
        self.client.input.write(
            b"content-length:%d\r\nContent-Type: x; charset=utf-8\r\n\r\n%s" % (len(body), body)
        )
        self.client.input.flush()
        self.assertEqual(self.client.answer(), {"jsonrpc": "2.0", "id": 'a"b', "result": []})

    def test_bad_parameters(self):
        self.open("a.frag", HEAD)
        document = {"uri": self.path.as_uri()}
        self.assert_fails(-32602, "textDocument/hover")
        self.assert_fails(-32602, "textDocument/hover", {"textDocument": {"uri": "file:///no/such.frag"}})
        self.assert_fails(-32602, "textDocument/hover", {"textDocument": document, "position": {"line": -1}})
        self.assertIsNone(self.ask("hover", position={"line": 99, "character": 99}))

    def test_positions_in_each_encoding(self):
        text = HEAD.replace("\n", "\r\n") + "#line 50\rvoid main() {\r\n\t/* é 😀 字 */ oops;\r\n}"
        for encoding in ("utf-8", "utf-16", "utf-32"):
            self.texts = {}
            capabilities = self.start({"general": {"positionEncodings": ["other", encoding, "utf-16"]}})
            self.assertEqual(capabilities["positionEncoding"], encoding)
            self.open("тени и свет/100% #1.frag", text)
            start, end = (position_of(text, text.index("oops") + shift, encoding) for shift in (0, 4))
            self.assertEqual([item["range"] for item in self.diagnostics()], [{"start": start, "end": end}])
            self.client.change(self.path, {"range": {"start": start, "end": end}, "text": "return"})
            self.assertEqual(self.diagnostics(), [])

    def test_a_document_that_is_no_file(self):
        self.start()
        text = HEAD + "void main() { gl_Position = 1; }"
        document = {"uri": "untitled:Untitled-1", "languageId": "glsl", "version": 1, "text": text}
        self.client.notify("textDocument/didOpen", {"textDocument": document})
        published = self.client.receive()["params"]
        self.assertEqual(published["uri"], "untitled:Untitled-1")
        self.assertIn("cannot assign 'int' to 'vec4'", published["diagnostics"][0]["message"])

    def test_reads_no_pipe_and_writes_no_file(self):
        os.mkfifo(self.folder / "pipe.glsl")
        self.write_commands("glslc a.frag -o made.spv -MD -flimit-file -", "glslang -V @pipe.glsl b.frag")
        self.open("b.frag", HEAD + '#include "pipe.glsl"\n#include "/dev/zero"\nvoid main() {}')
        self.assertEqual(self.codes().count("header-not-found"), 2)
        self.assertEqual(self.files(), ["build", "pipe.glsl"])

    def ask_everything(self, position):
        for method in AT_POSITION + OF_DOCUMENT:
            try:
                self.ask(
                    method, position=position, newName="other", range={"start": position, "end": position}
                )
            except RequestError as error:
                self.assertEqual(error.code, -32803)

    def test_broken_texts(self):
        chance = random.Random(1)
        shaders = sorted(
            path for path in (ROOT / "test-shaders").rglob("*") if path.suffix in (".frag", ".comp")
        )
        pieces = [
            *'{}()[];,.#"\\\0\n\ud800😀',
            "/*",
            "#if 0\n",
            "#endif\n",
            "#define ",
            "layout(",
            "struct ",
            " sample ",
        ]
        for path in chance.sample(shaders, int(os.environ.get("SERVER_SAMPLES", 25))):
            text = path.read_text(errors="replace")[:6000]
            for _ in range(3):
                at = chance.randrange(len(text) + 1)
                text = text[:at] + chance.choice(pieces) + text[at + chance.choice((0, 0, 1, 30)) :]
                self.open("broken" + path.suffix, text)
                for near in (at, chance.randrange(len(text))):
                    self.ask_everything(position_of(text, near))

    def test_large_texts(self):
        size = 3000 if IS_SANITIZED else 30000
        for body in (
            "{" * size,
            "x = " + "(" * size,
            "float x;" + "/* é */ x += x;" * size,
            "int a" + ", a" * size,
        ):
            self.open("large.frag", HEAD + "void main() {" + body + "}")
            self.ask_everything({"line": 1, "character": len(body)})

    @unittest.skipIf(IS_SANITIZED or not Path("/proc/self/status").exists(), "measures the process")
    def test_memory_is_flat(self):
        def resident_kibibytes():
            return int(
                re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{self.client.process.pid}/status").read_text())[1]
            )

        for edit in range(10000):
            self.open("a.frag", HEAD + f'#include "missing{edit}.glsl"\nvoid main() {{ name{edit}; }}')
            self.client.await_diagnostics(self.path)
            if edit % 100 == 0:
                self.ask_everything({"line": 2, "character": 15})
            if edit == 1000:
                before = resident_kibibytes()
        self.assertLess(resident_kibibytes() - before, 256)

    @needs("clang-format")
    def test_formatting(self):
        text = HEAD + '#include "b.glsl"\n#include "a.glsl"\nvoid main(){\nint x=1;\nint é=2;}\n'
        self.open("a.frag", text)
        edits = self.ask("formatting", options={"tabSize": 3, "insertSpaces": True})
        formatted = self.edited({"changes": {self.path.as_uri(): edits}})["a.frag"]
        self.assertEqual(
            formatted, text[: text.index("void")] + "void main() {\n   int x = 1;\n   int é = 2;\n}\n"
        )
        self.write(".clang-format", json.dumps({"IndentWidth": 2, "SpaceBeforeAssignmentOperators": False}))
        line = {"start": {"line": 4, "character": 0}, "end": {"line": 4, "character": 5}}
        edits = self.ask("rangeFormatting", range=line, options={"tabSize": 3, "insertSpaces": True})
        self.assertIn("\n  int x= 1;\n", self.edited({"changes": {self.path.as_uri(): edits}})["a.frag"])

    def test_formatting_needs_its_program(self):
        self.assertFalse(self.start(env={"PATH": "."})["documentFormattingProvider"])
