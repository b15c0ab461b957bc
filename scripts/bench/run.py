"""Time sheen, beside glslang where that is installed: as a process, warm, in a batch, and by phase.

The small shaders are those under a folder that compile with a plain -V; the large one is made here.
A shader counts only if both compilers make a module of the same size.
"""

from __future__ import annotations

import argparse
import os
import platform
import re
import shlex
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
STAGES = "vert tesc tese geom frag comp rgen rint rahit rchit rmiss rcall task mesh".split()
PROCESS_SAMPLE = 20
BATCH_LINES = 4000
ROUNDS = 3  # what is compared takes turns, since a shared machine changes its speed
BATCH_ROUNDS = 12  # two threads need both processors to be undisturbed at once
LARGE_FUNCTIONS = 1000
SILENT = [(os.POSIX_SPAWN_OPEN, stream, os.devnull, os.O_WRONLY, 0) for stream in (1, 2)]

LARGE_FUNCTION = """
// Layer {i} of a material.
vec4 layer{i}(vec4 below, vec2 at)
{{
    vec4 colour = texture(albedo, at * {i}.5 + vec2(0.25, 0.75));
    float weight = clamp(dot(colour.rgb, vec3(0.2126, 0.7152, 0.0722)), 0.0, 1.0);
    for (int step = 0; step < 4; step++) {{
        if (weight > below[step])
            colour.xy += normalize(at - below.zw) * pow(weight, 2.0);
    }}
    return mix(below, colour, smoothstep(0.1, 0.9, weight));
}}
"""


@dataclass
class Figure:
    title: str
    sheen: float
    glslang: float | None

    def row(self) -> str:
        beside = f"{self.glslang * 1e3:11.3f} ms{self.glslang / self.sheen:7.1f}x" if self.glslang else ""
        return f"{self.title:40}{self.sheen * 1e3:9.3f} ms{beside}"


def write_large_shader(path: Path) -> None:
    head = (
        "#version 450\nlayout(binding = 0) uniform sampler2D albedo;\n"
        "layout(location = 0) in vec2 uv;\nlayout(location = 0) out vec4 result;\n"
    )
    functions = "".join(LARGE_FUNCTION.format(i=i) for i in range(LARGE_FUNCTIONS))
    calls = "".join(f"    result = layer{i}(result, uv);\n" for i in range(LARGE_FUNCTIONS))
    path.write_text(f"{head}{functions}\nvoid main()\n{{\n    result = vec4(0.0);\n{calls}}}\n")


def best_time(command: list[str], runs: int) -> float:
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        _, status = os.waitpid(os.posix_spawn(command[0], command, os.environ, file_actions=SILENT), 0)
        times.append(time.perf_counter() - start)
        if status != 0:
            sys.exit(f"failed: {shlex.join(command)}")
    return min(times)


def build_warm(name: str, flags: list[str], scratch: Path) -> Path | None:
    program = scratch / f"warm-{name}"
    sources = [str(HERE / "warm.c"), str(HERE / f"warm_{name}.c")]
    command = [*shlex.split(os.environ.get("CC", "cc")), "-O2", f"-I{ROOT}", "-o", str(program), *sources]
    done = subprocess.run([*command, *flags], capture_output=True, text=True)
    if done.returncode != 0:
        print(f"cannot build against {name}'s library: {done.stderr.splitlines()[0]}", file=sys.stderr)
    return program if done.returncode == 0 else None


def warm_times(program: Path, shaders: list[Path], runs: int) -> dict[Path, tuple[int, float]]:
    """The size of each module, and the time to make it."""
    pairs = [word for path in shaders for word in (str(STAGES.index(path.suffix[1:])), str(path))]
    lines = subprocess.check_output([str(program), str(runs), *pairs], text=True).splitlines()
    rows = zip(shaders, map(str.split, lines), strict=True)
    return {path: (int(words), float(seconds)) for path, (words, seconds) in rows if int(words)}


def time_warm(title: str, ours: Path, theirs: Path | None, shaders: list[Path], runs: int) -> Figure:
    programs = [ours, theirs] if theirs else [ours]
    rounds = [[warm_times(program, shaders, runs) for program in programs] for _ in range(ROUNDS)]
    mine, peer = ({path: min(each[at][path] for each in rounds) for path in rounds[0][at]} for at in (0, -1))
    both = [path for path in mine if path in peer and mine[path][0] == peer[path][0]]
    means = [statistics.mean(times[path][1] for path in both) for times in (mine, peer)]
    return Figure(title.format(count=len(both)), means[0], means[1] if theirs else None)


def time_processes(sheen: str, glslang: str | None, shaders: list[Path]) -> Figure:
    sample = shaders[:: max(len(shaders) // PROCESS_SAMPLE, 1)]
    if glslang:
        accepts = [glslang, "-V", "-o", os.devnull]
        sample = [
            path for path in sample if subprocess.run([*accepts, path], capture_output=True).returncode == 0
        ]
    programs = [sheen, glslang] if glslang else [sheen]
    turns = [
        [best_time([program, "-V", "-o", os.devnull, str(path)], 3) for program in programs]
        for path in sample
    ]
    means = [statistics.mean(times) for times in zip(*turns, strict=True)]
    return Figure(f"a process, mean of {len(sample)} shaders", means[0], means[1] if glslang else None)


def time_batches(sheen: str, shaders: list[Path], scratch: Path) -> str:
    lines = scratch / "batch.txt"
    lines.write_text("".join(f"{shlex.quote(str(shaders[i % len(shaders)]))}\n" for i in range(BATCH_LINES)))
    command = [sheen, "-V", "--quiet", "-o", os.devnull, "--batch", str(lines)]
    rounds = [[best_time([*command, f"-j{threads}"], 3) for threads in (1, 2)] for _ in range(BATCH_ROUNDS)]
    one, two = map(min, zip(*rounds, strict=True))
    return f"--batch of {BATCH_LINES}: -j1 {one * 1e3:.0f} ms, -j2 {two * 1e3:.0f} ms, {one / two:.2f}x"


def peak_memory(programs: list[str], shader: Path) -> list[str]:
    """A line, if GNU time is there to measure it."""
    timer = shutil.which("time")
    if not timer:
        return []
    peaks = []
    for program in programs:
        command = [timer, "-f", "%M", program, "-V", "-o", os.devnull, str(shader)]
        kibibytes = int(subprocess.run(command, capture_output=True).stderr.split()[-1])
        peaks.append(f"{Path(program).name} {kibibytes * 1024 / 1e6:.1f} MB")
    return [f"peak memory of a process: {', '.join(peaks)}"]


def describe_machine() -> str:
    details = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", details.read_text()) if details.exists() else None
    return (
        f"machine: {model[1] if model else platform.machine()}, {os.cpu_count()} cores, {platform.system()}"
    )


def replace_figures(page: Path, text: str) -> None:
    before, rest = page.read_text().split("<!-- figures -->\n")
    page.write_text(f"{before}<!-- figures -->\n{text}\n{rest[rest.index('<!-- end -->') :]}")


def document(figures: list[Figure], report: str) -> None:
    process, warm = (figure.glslang / figure.sheen for figure in figures[:2] if figure.glslang)
    replace_figures(ROOT / "docs/performance.md", f"```\n{report}\n```")
    replace_figures(
        ROOT / "README.md",
        f"On ordinary shaders a run takes {figures[0].sheen * 1e3:.1f} ms, and glslang takes {process:.0f} "
        "times as long.\n"
        f"As a library, sheen is {warm:.0f} times faster than a glslang that is already loaded.",
    )
    draw_chart(figures, ROOT / "docs/performance.svg")


def draw_chart(figures: list[Figure], path: Path) -> None:
    """Bars of how many times faster sheen is."""
    ratios = [(figure.title, figure.glslang / figure.sheen) for figure in figures if figure.glslang]
    scale = 340 / max(ratio for _, ratio in ratios)
    shapes = ['<text x="12" y="24" font-weight="bold">Times faster than glslang 16.6.0</text>']
    for row, (title, ratio) in enumerate(ratios):
        top = 42 + 32 * row
        shapes += [
            f'<text x="12" y="{top + 16}">{title}</text>',
            f'<rect x="270" y="{top}" width="{ratio * scale:.0f}" height="22" fill="#2a6f97"/>',
            f'<text x="{276 + ratio * scale:.0f}" y="{top + 16}">{ratio:.0f}</text>',
        ]
    size = f'width="660" height="{48 + 32 * len(ratios)}"'
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="14">'
    path.write_text("\n".join([opening, f'<rect {size} fill="white"/>', *shapes, "</svg>\n"]))


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=ROOT / "build")
    parser.add_argument(
        "--reference", type=Path, help="glslang's prefix; by default, that of the one on the PATH"
    )
    parser.add_argument(
        "--shaders", type=Path, default=ROOT / "test-shaders", help="the folder of small shaders"
    )
    parser.add_argument("--document", action="store_true", help="write the figures into the manual")
    return parser.parse_args()


def main() -> None:
    options = parse_arguments()
    sheen = str(options.build.resolve() / "sheen")
    glslang = shutil.which("glslang", path=options.reference and options.reference / "bin")
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        ours = build_warm("sheen", [f"-I{ROOT}/include", str(options.build / "libsheen.a"), "-lm"], scratch)
        theirs = None
        if glslang:
            prefix = Path(glslang).parent.parent
            paths = [f"-I{prefix}/include", f"-L{prefix}/lib", f"-Wl,-rpath,{prefix}/lib"]
            theirs = build_warm(
                "glslang", [*paths, "-lglslang", "-lglslang-default-resource-limits"], scratch
            )
        if not ours:
            sys.exit(1)
        candidates = sorted(path for path in options.shaders.rglob("*") if path.suffix[1:] in STAGES)
        small = list(warm_times(ours, candidates, 1))
        if glslang:  # Some of the tests are shaders on which glslang crashes.
            small = [path for path in small if "// deviates:" not in path.read_text(errors="replace")]
        if not small:
            sys.exit(f"{options.shaders}: no shader there compiles with -V")
        large = scratch / "large.frag"
        write_large_shader(large)
        kilobytes = large.stat().st_size // 1000

        figures = [
            time_processes(sheen, glslang, small),
            time_warm("warm, mean of {count} shaders", ours, theirs, small, 11),
            time_warm(f"warm, one shader of {kilobytes} KB", ours, theirs, [large], 5),
        ]
        timed = [sheen, "-V", "--quiet", "--time-passes", "-o", os.devnull, str(large)]
        lines = [
            f"{'':40}{'sheen':>12}{'glslang' if glslang else '':>14}",
            *(figure.row() for figure in figures),
            "",
            *peak_memory([sheen, glslang] if glslang else [sheen], small[0]),
            time_batches(sheen, small, scratch),
            describe_machine(),
            f"\nphases of the {kilobytes} KB shader:",
            subprocess.run(timed, capture_output=True, text=True).stderr.rstrip(),
        ]
    print(*lines, sep="\n")
    if options.document and not theirs:
        sys.exit("--document needs glslang and its headers")
    if options.document:
        document(figures, "\n".join(lines))


if __name__ == "__main__":
    main()
