"""A folder of real shaders, as a workspace for the language server."""

from __future__ import annotations

import json
import shlex
import shutil
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

STAGES = "vert tesc tese geom frag comp rgen rint rahit rchit rmiss rcall task mesh".split()


@dataclass
class Project:
    folder: Path
    commands: dict[Path, list[list[str]]]  # the arguments of glslc, for each variant of each shader

    @property
    def files(self) -> list[Path]:
        return sorted(path for path in self.folder.rglob("*") if path.suffix[1:] in [*STAGES, "glsl"])


def copy_project(source: Path, folder: Path) -> Project:
    """Its commands.txt, which has a line of glslc's arguments for each run, becomes compile_commands.json.
    Without one the server is told nothing."""
    shutil.copytree(source, folder, copy_function=shutil.copyfile)
    project = Project(folder, defaultdict(list))
    if not (folder / "commands.txt").exists():
        for path in project.files:
            if path.suffix != ".glsl":
                project.commands[path].append(["--target-env=vulkan1.3", str(path)])
        return project
    entries = []
    for arguments in map(shlex.split, (folder / "commands.txt").read_text().splitlines()):
        name = next(word for word in arguments if Path(word).suffix[1:] in STAGES)
        project.commands[folder / name].append(arguments)
        entries.append({"directory": str(folder), "file": name, "arguments": ["glslc", *arguments]})
    (folder / "compile_commands.json").write_text(json.dumps(entries))
    return project
