"""Compiles the random programs of tests/programs/, plain and optimized. Each module must pass spirv-val."""

import sys
import tempfile
from functools import partial
from pathlib import Path

from programs.runner import check, generate
from programs.seeds import parse_arguments, report

sys.path.append(str(Path(__file__).resolve().parent.parent / "scripts"))
from validator import Validator


def try_seed(compiler, validator, seed):
    shader = generate(seed)
    with tempfile.TemporaryDirectory() as folder:
        attempt = partial(check, shader, compiler, validator, Path(folder))
        return shader.name, shader.text, attempt("-Od") or attempt("-Os" if seed % 3 == 0 else "-O")


if __name__ == "__main__":
    options = parse_arguments(__doc__, "1-300")
    sys.exit(report(options, partial(try_seed, options.compiler, Validator())))
