"""A server on a folder of its own. In the texts of these tests, ‸ marks the cursor."""

import json
import sys
import unittest

from harness import BUILD, ROOT, FolderTest

sys.path.insert(0, str(ROOT / "scripts"))
from lsp_client import Client, RequestError, apply_edits, offset_of, path_of, position_of

__all__ = ["Client", "RequestError", "apply_edits", "offset_of", "path_of", "position_of"]

SERVER = BUILD / "sheen-lsp"
HEAD = "#version 450\n"
CAPABILITIES = {
    "textDocument": {
        "documentSymbol": {"hierarchicalDocumentSymbolSupport": True},
        "rename": {"prepareSupport": True},
    }
}


@unittest.skipUnless(SERVER.exists(), "needs json-c")
class ServerTest(FolderTest):
    def setUp(self):
        super().setUp()
        self.texts = {}
        self.client = None

    def start(self, capabilities=CAPABILITIES, **options):
        self.client = Client(SERVER, cwd=self.folder, **options)
        self.addCleanup(lambda client=self.client: self.assertEqual(client.stop(), 0))
        return self.client.initialize(self.folder, capabilities)

    def open(self, name, text=None):
        """Opens the document or replaces its text, and keeps the place of its cursor."""
        if not self.client:
            self.start()
        text = self.read(name).decode() if text is None else text
        self.path, self.cursor = self.folder / name, position_of(text, max(text.find("‸"), 0))
        text = text.replace("‸", "")
        if self.path in self.texts:
            self.client.change(self.path, {"text": text})
        else:
            self.client.open(self.path, text)
        self.texts[self.path] = text

    def ask(self, method, **parameters):
        return self.client.ask(method, self.path, **{"position": self.cursor, **parameters})

    def command(self, name, *arguments):
        arguments = [self.path.as_uri(), *arguments]
        return self.client.request("workspace/executeCommand", {"command": name, "arguments": arguments})

    def diagnostics(self, name=None):
        self.ask("foldingRange")
        return self.client.diagnostics.get(self.folder / name if name else self.path, [])

    def codes(self, name=None):
        return [diagnostic["code"] for diagnostic in self.diagnostics(name)]

    def text_of(self, path):
        return self.texts[path] if path in self.texts else path.read_bytes().decode("utf-8-sig")

    def quote(self, span, path=None):
        text = self.text_of(path or self.path)
        return text[offset_of(text, span["start"]) : offset_of(text, span["end"])]

    def places(self, locations):
        """Each as "file:line:text"."""
        return [
            f"{path.relative_to(self.folder)}:{item['range']['start']['line'] + 1}:{self.quote(item['range'], path)}"
            for item in locations
            for path in [path_of(item["uri"])]
        ]

    def edited(self, edit):
        return {
            str(path.relative_to(self.folder)): apply_edits(self.text_of(path), edits)
            for uri, edits in edit["changes"].items()
            for path in [path_of(uri)]
        }

    def write_commands(self, *commands):
        entries = [{"directory": str(self.folder), "file": "", "command": command} for command in commands]
        self.write("build/compile_commands.json", json.dumps(entries))
