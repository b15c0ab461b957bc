"""Compiles the random programs of tests/programs/. Each must compile, to a module that passes spirv-val."""

import argparse
import os
import shutil
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from programs.runner import check, generate

sys.path.append(str(Path(__file__).resolve().parent.parent / "scripts"))
from validator import Validator


def seed_range(text):
    first, _, last = text.partition("-")
    return range(int(first), int(last or first) + 1)


def parse_arguments():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the folder that holds sheen")
    parser.add_argument("--seeds", type=seed_range, default="1-300", metavar="FIRST[-LAST]")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="write the programs that fail there")
    parser.add_argument("--compiler", help="try another compiler, such as glslang")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    options = parser.parse_args()
    found = shutil.which(options.compiler or options.build / "sheen")
    if not found:
        parser.error("no such compiler")
    options.compiler = os.path.abspath(found)
    return options


def try_seed(options, validator, folder, seed):
    shader = generate(seed)
    problem = check(shader, options.compiler, validator, folder)
    if problem and options.keep:
        options.keep.mkdir(parents=True, exist_ok=True)
        (options.keep / shader.name).write_text(shader.text)
    return problem and f"FAIL {shader.name}: {problem}"


def main():
    options = parse_arguments()
    failed = skipped = 0
    with tempfile.TemporaryDirectory() as folder, ProcessPoolExecutor(options.jobs) as pool:
        work = partial(try_seed, options, Validator(), Path(folder))
        for problem in pool.map(work, options.seeds, chunksize=10):
            failed += bool(problem)
            skipped += problem is None
            if problem:
                print(problem, flush=True)
    passed = len(options.seeds) - failed - skipped
    print(f"{passed} passed, {failed} failed" + f", {skipped} skipped" * bool(skipped))
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main())
