"""A small client of the Language Server Protocol, for the tests and the benchmark."""

from __future__ import annotations

import json
import re
import subprocess
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlparse

Json = Any
LINE_END = re.compile(r"\r\n|\r|\n")


class RequestError(Exception):
    def __init__(self, error: Json) -> None:
        super().__init__(error["message"])
        self.code: int = error["code"]


def path_of(uri: str) -> Path:
    return Path(unquote(urlparse(uri).path))


def position_of(text: str, offset: int, encoding: str = "utf-16") -> Json:
    lines = LINE_END.split(text[:offset])
    unit = {"utf-8": 1, "utf-16": 2, "utf-32": 4}[encoding]
    width = len(lines[-1].encode(encoding + "-le" * (unit > 1), "surrogatepass"))
    return {"line": len(lines) - 1, "character": width // unit}


def offset_of(text: str, position: Json) -> int:
    """Of a position in UTF-16."""
    start: int = [0, *(end.end() for end in LINE_END.finditer(text))][position["line"]]
    units = text[start : start + position["character"]].encode("utf-16-le")[: 2 * position["character"]]
    return start + len(units.decode("utf-16-le"))


def apply_edits(text: str, edits: list[Json]) -> str:
    spans = [(*(offset_of(text, edit["range"][end]) for end in ("start", "end")), edit) for edit in edits]
    for start, end, edit in sorted(spans, key=lambda span: span[0], reverse=True):
        text = text[:start] + edit["newText"] + text[end:]
    return text


class Client:
    def __init__(self, *command: str | Path, **options: Json) -> None:
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, **options)
        assert self.process.stdin and self.process.stdout
        self.input, self.output = self.process.stdin, self.process.stdout
        self.count = 0
        self.versions: dict[Path, int] = {}
        self.diagnostics: dict[Path, list[Json]] = {}
        self.heard: list[Json] = []  # all but answers and diagnostics

    def send_bytes(self, body: bytes) -> None:
        self.input.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.input.flush()

    def notify(self, method: str, parameters: Json = None, **more: Json) -> None:
        self.send_bytes(
            json.dumps({"jsonrpc": "2.0", "method": method, "params": parameters, **more}).encode()
        )

    def receive(self) -> Json:
        header = self.output.readline()
        if not header.startswith(b"Content-Length: ") or self.output.readline() != b"\r\n":
            raise EOFError(f"the server wrote {header!r}, and its status is {self.process.wait(10)}")
        message = json.loads(self.output.read(int(header.split()[1])).decode())
        if message.get("method") == "textDocument/publishDiagnostics":
            self.diagnostics[path_of(message["params"]["uri"])] = message["params"]["diagnostics"]
        elif "method" in message:
            self.heard.append(message)
        return message

    def answer(self) -> Json:
        while "method" in (message := self.receive()):
            pass
        return message

    def request(self, method: str, parameters: Json = None) -> Json:
        self.count += 1
        self.notify(method, parameters, id=self.count)
        message = self.answer()
        assert message["id"] == self.count, message
        if "error" in message:
            raise RequestError(message["error"])
        return message["result"]

    def initialize(self, root: Path | None, capabilities: Json = None) -> Json:
        parameters = {
            "processId": None,
            "rootUri": root and root.as_uri(),
            "capabilities": capabilities or {},
        }
        result = self.request("initialize", parameters)
        self.notify("initialized", {})
        return result["capabilities"]

    def open(self, path: Path, text: str) -> None:
        self.versions[path] = 1
        document = {"uri": path.as_uri(), "languageId": "glsl", "version": 1, "text": text}
        self.notify("textDocument/didOpen", {"textDocument": document})

    def change(self, path: Path, *changes: Json) -> None:
        self.versions[path] += 1
        document = {"uri": path.as_uri(), "version": self.versions[path]}
        self.notify("textDocument/didChange", {"textDocument": document, "contentChanges": changes})

    def close(self, path: Path) -> None:
        self.notify("textDocument/didClose", {"textDocument": {"uri": path.as_uri()}})

    def ask(self, method: str, path: Path, **parameters: Json) -> Json:
        return self.request(f"textDocument/{method}", {"textDocument": {"uri": path.as_uri()}, **parameters})

    def await_diagnostics(self, path: Path) -> list[Json]:
        """The first that are published for the document's latest version."""
        while True:
            parameters = self.receive().get("params", {})
            if parameters.get("uri") == path.as_uri() and parameters.get("version") == self.versions[path]:
                return self.diagnostics[path]

    def stop(self) -> int:
        self.request("shutdown")
        self.notify("exit")
        return self.wait()

    def wait(self) -> int:
        self.input.close()
        self.output.read()
        self.output.close()
        return self.process.wait()
