"""Run an instrumented sheen on typical work, so that the C compiler learns which paths are hot.

Usage: train.py PROGRAM

The work is every test shader, in each kind of run, and one large shader. What sheen says of them is ignored.
"""

from __future__ import annotations

import os
import subprocess
import sys
import textwrap
from pathlib import Path

HERE = Path(__file__).resolve().parent
SHADERS = HERE.parent.parent / "test-shaders"
STAGES = {".vert", ".tesc", ".tese", ".geom", ".frag", ".comp"}
KINDS_OF_RUN = ("-V --aml --amb -o -", "-V -O -o -", "-V -gV -H -o -", "-l -i -q", "-E")
FOLDER_DESCRIPTOR = 60
EFFECT_COUNT = 400
TABLE_LENGTH = 2000
HEAD = """#version 460
#define JOINED(a, b) a##b
#define NAMED(name, number) JOINED(name, number)
#define CLAMPED(x) clamp((x), 0.0, 1.0)
#define SCALED(x, factor) ((x) * (factor))
struct Pixel { vec3 position, normal; vec2 uv; int layer; };
layout(binding = 0) uniform sampler2D layers[8];
layout(location = 0) flat in Pixel given;
layout(location = 0) out vec3 result;
"""


def tables() -> str:
    """Long constant arrays, as for noise and curves."""
    numbers = [number * 2654435761 % 2**32 for number in range(1, TABLE_LENGTH + 1)]
    reals = [f"{number / 2**32:.6f}" for number in numbers]
    items = {
        "float": reals,
        "uint": [f"0x{number:08X}u" for number in numbers],
        "int": [str(number % 65536) for number in numbers],
        "vec3": [f"vec3({real}1, {real}2, -{real}3)" for real in reals],
    }
    arrays = "".join(f"const {kind} {kind}s[] = {kind}[]({', '.join(row)});\n" for kind, row in items.items())
    total = " + ".join(f"{kind}s[at]" for kind in items)
    return f"{textwrap.fill(arrays, subsequent_indent='    ')}\nvec3 look_up(int at) {{ return {total}; }}\n"


def large_shader() -> str:
    effect = (HERE / "effect.glsl").read_text(encoding="utf-8")
    numbers = [str(number) for number in range(1, EFFECT_COUNT + 1)]
    effects = "".join(effect.replace("@", number) for number in numbers)
    calls = "".join(f"    result = gather{number}(pixel, result);\n" for number in numbers)
    body = f"    Pixel pixel = given;\n    result = look_up(pixel.layer);\n{calls}"
    return f"{HEAD}{tables()}{effects}void main()\n{{\n{body}}}\n"


def run(arguments: list[str], text: str, shaders: int) -> bool:
    """Nothing of the machine or the build's place may reach the program: two builds must count alike."""
    done = subprocess.run(
        ["sheen", *arguments],
        executable=Path(sys.argv[1]).resolve(),
        input=text.encode(),
        cwd="/",
        env={},
        pass_fds=[shaders],
        capture_output=True,
    )
    return done.returncode == 0


def main() -> None:
    folder = os.dup2(os.open(SHADERS, os.O_RDONLY), FOLDER_DESCRIPTOR)
    # A shader that fills a capacity would make all else look cold.
    paths = (path for path in SHADERS.rglob("*") if path.suffix in STAGES and path.parent.name != "limits")
    shaders = sorted(f"/dev/fd/{folder}/{path.relative_to(SHADERS)}" for path in paths)
    batch = "".join(f"{flags} {shader}\n" for flags in KINDS_OF_RUN for shader in shaders)
    run(["-j1", "--batch", "-"], batch, folder)
    for flag in ("-O", "-Od", "-Od", "-Od"):
        if not run(["-V", flag, "--stdin", "-S", "frag", "-o", "-"], large_shader(), folder):
            print("train.py: the large shader does not compile, so this build may be slower", file=sys.stderr)


main()
