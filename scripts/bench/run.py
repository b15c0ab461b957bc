"""Time sheen, beside glslang and shaderc if they are installed: as a process, warm, in a batch, by phase.

The small shaders are those under a folder that compile with a plain -V; the large one is made here.
A shader counts only if both compilers make a module: of the same size, unless they optimize.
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

from editing import time_editing

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
STAGES = "vert tesc tese geom frag comp rgen rint rahit rchit rmiss rcall task mesh".split()
GLSLANG_LIBRARIES = ("glslang", "glslang-default-resource-limits")
FIGURE_COUNT = 6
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
    reference: float | None

    def row(self) -> str:
        beside = (
            f"{self.reference * 1e3:11.3f} ms{self.reference / self.sheen:7.1f}x" if self.reference else ""
        )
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
    program = Path(tempfile.mkdtemp(dir=scratch)) / name
    sources = [str(path) for path in (HERE / "warm.c", *HERE.glob(f"warm_{name}.c*"))]
    command = [*shlex.split(os.environ.get("CC", "cc")), "-O2", f"-I{ROOT}", "-o", str(program), *sources]
    done = subprocess.run([*command, *flags], capture_output=True, text=True)
    if done.returncode != 0:
        print(f"cannot build against {name}'s library: {done.stderr.splitlines()[0]}", file=sys.stderr)
    return program if done.returncode == 0 else None


def linking(folder: Path, *libraries: str) -> list[str]:
    return [f"-L{folder}", f"-Wl,-rpath,{folder}", *(f"-l{library}" for library in libraries)]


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
    optimizes = ours.name == "shaderc"
    both = [path for path in mine if path in peer and (optimizes or mine[path][0] == peer[path][0])]
    means = [statistics.mean(times[path][1] for path in both) for times in (mine, peer)]
    return Figure(title.format(count=len(both)), means[0], means[1] if theirs else None)


def time_processes(title: str, programs: list[str], flag: str, shaders: list[Path]) -> Figure:
    """The programs are sheen and, if it is installed, the reference."""
    arguments = [flag, "-o", os.devnull]
    sample = [
        str(path)
        for path in shaders[:: max(len(shaders) // PROCESS_SAMPLE, 1)]
        if subprocess.run([programs[-1], *arguments, path], capture_output=True).returncode == 0
    ]
    turns = [[best_time([program, *arguments, path], 3) for program in programs] for path in sample]
    ours, *theirs = (statistics.mean(times) for times in zip(*turns, strict=True))
    return Figure(title.format(count=len(sample)), ours, theirs[0] if theirs else None)


def time_optimizing(build: Path, glslc: str | None, shaders: list[Path], scratch: Path) -> list[Figure]:
    (scratch / "glslc").symlink_to(build / "sheen")
    programs = [str(scratch / "glslc"), *filter(None, [glslc])]
    figures = [time_processes("glslc -O, mean of {count} shaders", programs, "-O", shaders)]
    if glslc:
        prefix = Path(glslc).parent.parent
        ours, theirs = (
            build_warm("shaderc", [f"-I{prefix}/include", *libraries], scratch)
            for libraries in (linking(build, "sheen-shaderc"), linking(prefix / "lib", "shaderc"))
        )
        if ours and theirs:
            figures.append(time_warm("warm shaderc -O, mean of {count}", ours, theirs, shaders, 5))
    return figures


def time_classes(build: Path, glslang: str | None, shaders: list[Path], scratch: Path) -> list[Figure]:
    if not glslang:
        return []
    prefix = Path(glslang).parent.parent
    ours, theirs = (
        build_warm("classes", [f"-I{prefix}/include", *libraries, "-lstdc++"], scratch)
        for libraries in (linking(build, "sheen-glslang"), linking(prefix / "lib", *GLSLANG_LIBRARIES))
    )
    return (
        [time_warm("warm C++ classes, mean of {count}", ours, theirs, shaders, 11)] if ours and theirs else []
    )


def time_batches(sheen: str, shaders: list[Path], scratch: Path) -> str:
    lines = scratch / "batch.txt"
    lines.write_text("".join(f"{shlex.quote(str(shaders[i % len(shaders)]))}\n" for i in range(BATCH_LINES)))
    command = [sheen, "-V", "--quiet", "-o", os.devnull, "--batch", str(lines)]
    rounds = [[best_time([*command, f"-j{threads}"], 3) for threads in (1, 2)] for _ in range(BATCH_ROUNDS)]
    one, two = map(min, zip(*rounds, strict=True))
    return f"--batch of {BATCH_LINES}: -j1 {one * 1e3:.0f} ms, -j2 {two * 1e3:.0f} ms, {one / two:.2f}x"


def time_phases(sheen: str, shader: Path) -> str:
    command = [sheen, "-V", "-O", "--quiet", "--time-passes", "-o", os.devnull, str(shader)]
    reports = [subprocess.run(command, capture_output=True, text=True).stderr.rstrip() for _ in range(ROUNDS)]
    return min(reports, key=lambda report: sum(map(float, re.findall(r"[\d.]+", report))))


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
    process, warm, _, optimized, *_ = (
        figure.reference / figure.sheen for figure in figures if figure.reference
    )
    replace_figures(ROOT / "docs/performance.md", f"```\n{report}\n```")
    replace_figures(
        ROOT / "README.md",
        f"On ordinary shaders a run takes {figures[0].sheen * 1e3:.1f} ms, and glslang takes {process:.0f} "
        "times as long.\n"
        f"With `-O` it takes {figures[3].sheen * 1e3:.1f} ms, and glslc takes {optimized:.0f} "
        "times as long.\n"
        f"As a library, sheen is {warm:.0f} times faster than a glslang that is already loaded.",
    )
    draw_chart(figures, ROOT / "docs/performance.svg")


def draw_chart(figures: list[Figure], path: Path) -> None:
    """Bars of how many times faster sheen is."""
    ratios = [(figure.title, figure.reference / figure.sheen) for figure in figures if figure.reference]
    scale = 340 / max(ratio for _, ratio in ratios)
    shapes = [
        '<text x="12" y="24" font-weight="bold">Times faster than glslang 16.6.0 and shaderc 2026.3</text>'
    ]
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
    parser.add_argument(
        "--project", type=Path, action="append", default=[], help="another folder for the language server"
    )
    parser.add_argument("--document", action="store_true", help="write the figures into the manual")
    return parser.parse_args()


def main() -> None:
    options = parse_arguments()
    sheen = str(options.build.resolve() / "sheen")
    server = options.build.resolve() / "sheen-lsp"
    folder_of_reference = options.reference and options.reference / "bin"
    glslang, glslc = (shutil.which(name, path=folder_of_reference) for name in ("glslang", "glslc"))
    programs = [sheen, *filter(None, [glslang])]
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        ours = build_warm("sheen", [f"-I{ROOT}/include", str(options.build / "libsheen.a"), "-lm"], scratch)
        theirs = None
        if glslang:
            prefix = Path(glslang).parent.parent
            libraries = linking(prefix / "lib", *GLSLANG_LIBRARIES)
            theirs = build_warm("glslang", [f"-I{prefix}/include", *libraries], scratch)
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
            time_processes("a process, mean of {count} shaders", programs, "-V", small),
            time_warm("warm, mean of {count} shaders", ours, theirs, small, 11),
            time_warm(f"warm, one shader of {kilobytes} KB", ours, theirs, [large], 5),
            *time_optimizing(options.build.resolve(), glslc, small, scratch),
            *time_classes(options.build.resolve(), glslang, small, scratch),
        ]
        lines = [
            f"{'':40}{'sheen':>12}{'reference' if glslang else '':>14}",
            *(figure.row() for figure in figures),
            "",
            *peak_memory(programs, small[0]),
            time_batches(sheen, small, scratch),
            *(
                time_editing(server, glslang, project, Path(tempfile.mkdtemp(dir=scratch)))
                for project in [options.shaders, *options.project]
                if server.exists()
            ),
            describe_machine(),
            f"\nphases of the {kilobytes} KB shader:",
            time_phases(sheen, large),
        ]
    print(*lines, sep="\n")
    if options.document and sum(figure.reference is not None for figure in figures) < FIGURE_COUNT:
        sys.exit("--document needs glslang and shaderc, with their headers, and GLSLANG_HEADERS")
    if options.document:
        document(figures, "\n".join(lines))


if __name__ == "__main__":
    main()
