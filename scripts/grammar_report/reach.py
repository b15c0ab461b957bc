"""Which rules the shaders of test-shaders/ reduce."""

from __future__ import annotations

import os
import re
import runpy
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from rules import Grammar, Rule

ROOT = Path(__file__).resolve().parents[2]
SHADERS = ROOT / "test-shaders"


def reduced_rules(program: Path, shader: Path, command: list[str]) -> set[int]:
    done = subprocess.run(
        [program, "--trace-parse", *command[1:]],
        cwd=shader.parent,
        input=shader.read_bytes(),
        capture_output=True,
    )
    return {int(number) for number in re.findall(rb"(?m)^ *\S*\d+:\d+ +(\d+) +\S+:", done.stdout)}


def unreached_rules(grammar: Grammar, program: Path) -> list[Rule]:
    """Runs each case as scripts/regress does, in a copy of the folder, since some write files."""
    sys.path.append(str(ROOT / "scripts"))  # for what regress imports
    cases = runpy.run_path(str(ROOT / "scripts/regress"))["find_cases"]()
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(os.cpu_count()) as pool:
        copy = Path(shutil.copytree(SHADERS, Path(folder, "shaders")))
        runs = [
            pool.submit(reduced_rules, program.resolve(), copy / case.name, command)
            for case in cases
            for command in case.commands
            if command[0] == "sheen"
        ]
        reached = {number for run in runs for number in run.result()}
    return [rule for rule in grammar.rules if rule.number not in reached]
