"""Runs random programs on lavapipe, plain and optimized. Both must leave the same buffer."""

import os
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from programs.defined import generate_defined
from programs.seeds import parse_arguments, report

NO_DEVICE = 77
# The less the driver optimizes, the sooner it is done.
DRIVER_SETTINGS = {"GALLIVM_PERF": "nopt", "MESA_SHADER_CACHE_DISABLE": "true", "LP_NUM_THREADS": "0"}


def difference(options, folder, seed, source, arguments):
    """What is wrong: "" for nothing, and None if there is no device or the plain module crashes it."""
    modules = []
    for flag in ("-Od", "-Os" if seed % 3 == 0 else "-O"):
        modules.append(folder / f"{seed}{flag}.spv")
        command = [options.compiler, *arguments, flag, "--quiet", "-o", modules[-1], source]
        done = subprocess.run(command, capture_output=True, text=True)
        if done.returncode:
            return f"{flag}: exit {done.returncode}: {done.stdout}{done.stderr}"
    host = options.build / "tests/host"
    if not host.exists():
        return None
    run = partial(subprocess.run, capture_output=True, env=os.environ | DRIVER_SETTINGS, timeout=600)
    done = run([host, *modules])
    if done.returncode == NO_DEVICE or done.returncode < 0 and run([host, modules[0]]).returncode < 0:
        return None
    if done.returncode:
        return f"{flag}: the host failed with {done.returncode}"
    buffers = done.stdout.splitlines()
    if set(buffers[0].split()) == {b"0"}:
        return "the program left nothing to compare"
    return "" if buffers[0] == buffers[1] else f"{flag} changes the result"


def try_seed(options, seed):
    text, arguments = generate_defined(seed)
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder) / f"{seed}.comp"
        source.write_text(text)
        return source.name, text, difference(options, Path(folder), seed, source, arguments)


if __name__ == "__main__":
    chosen = parse_arguments(__doc__, "1-60")
    sys.exit(report(chosen, partial(try_seed, chosen)))
