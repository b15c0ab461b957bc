"""The time from an edit to its diagnostics, in the language server."""

from __future__ import annotations

import statistics
import subprocess
import sys
import time
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parent.parent))
from lsp_client import Client, position_of
from projects import Project, copy_project

TYPED = " float typed = max(1.0, 2.0);"
REFERENCE_SAMPLE = 20


def time_typing(client: Client, path: Path) -> list[float]:
    """Types a statement, a character at a time, before the file's last closing brace."""
    text = path.read_bytes().decode("utf-8-sig", "replace")
    client.open(path, text)
    client.await_diagnostics(path)
    position, times = position_of(text, max(text.rfind("}"), 0)), []
    for character in TYPED:
        start = time.perf_counter()
        client.change(path, {"range": {"start": position, "end": position}, "text": character})
        client.await_diagnostics(path)
        times.append(time.perf_counter() - start)
        position = {**position, "character": position["character"] + 1}
    client.close(path)
    return times


def time_reference(glslang: str, project: Project) -> float:
    """The median of one check each, with the first variant's macros."""
    times = []
    shaders = sorted(project.commands)
    for path in shaders[:: max(len(shaders) // REFERENCE_SAMPLE, 1)]:
        flags = [word for word in project.commands[path][0] if word.startswith(("-D", "--target-env="))]
        flags = [part for word in flags for part in (word.split("=") if word[1] == "-" else [word])]
        preamble = "-P#extension GL_GOOGLE_include_directive : enable"
        start = time.perf_counter()
        subprocess.run([glslang, *flags, preamble, "-o", "/dev/null", path], capture_output=True)
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def time_editing(server: Path, glslang: str | None, source: Path, scratch: Path) -> str:
    project = copy_project(source, scratch.resolve() / source.resolve().name)
    client = Client(server)
    client.initialize(project.folder)
    times = [seconds for path in project.files for seconds in time_typing(client, path)]
    client.stop()
    slow = statistics.quantiles(times, n=100)[98]
    beside = f"; a run of glslang {time_reference(glslang, project) * 1e3:.0f} ms" if glslang else ""
    return (
        f"edit to diagnostics, {len(project.files)} files of {project.folder.name}/: "
        f"median {statistics.median(times) * 1e3:.2f} ms, 99th percentile {slow * 1e3:.2f} ms{beside}"
    )
