"""The command line of a test that tries a range of seeds."""

import argparse
import os
import shutil
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path


def seed_range(text):
    first, _, last = text.partition("-")
    return range(int(first), int(last or first) + 1)


def parse_arguments(description, seeds):
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("build", type=Path, help="the folder that `make check` built in")
    parser.add_argument("--seeds", type=seed_range, default=seeds, metavar="FIRST[-LAST]")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="write the programs that fail there")
    parser.add_argument("--compiler", help="try another compiler, such as glslang")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    options = parser.parse_args()
    checked = options.build / "checked/sheen"  # which a build that is itself checked does not have
    found = shutil.which(options.compiler or (checked if checked.exists() else options.build / "sheen"))
    if not found:
        parser.error("no such compiler")
    options.compiler = os.path.abspath(found)
    return options


def report(options, try_seed):
    """`try_seed` gives a program's name, its text, and what is wrong: "" for nothing, None for a skip."""
    failed = skipped = 0
    with ProcessPoolExecutor(options.jobs) as pool:
        for name, text, problem in pool.map(try_seed, options.seeds, chunksize=5):
            failed += bool(problem)
            skipped += problem is None
            if problem:
                print(f"FAIL {name}: {problem}", flush=True)
            if problem and options.keep:
                options.keep.mkdir(parents=True, exist_ok=True)
                (options.keep / name).write_text(text)
    passed = len(options.seeds) - failed - skipped
    print(f"{passed} passed, {failed} failed" + f", {skipped} skipped" * bool(skipped))
    return bool(failed)
