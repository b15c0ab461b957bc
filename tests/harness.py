"""What the Python tests share. Each is run as `python3 tests/NAME.py BUILD_FOLDER [TEST...]`.

SHEEN_FOREIGN is a command that runs a sheen for another platform, in place of the one in that folder.
"""

import os
import shlex
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = Path(sys.argv[1]).resolve()
SHEEN = BUILD / "sheen"
FOREIGN = shlex.split(os.environ.get("SHEEN_FOREIGN", ""))
IS_SANITIZED = b"__asan_init" in SHEEN.read_bytes()


def needs(*programs):
    return unittest.skipUnless(all(map(shutil.which, programs)), f"needs {', '.join(programs)}")


class FolderTest(unittest.TestCase):
    """A test that works in an empty folder of its own."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name).resolve()

    def write(self, name, contents):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(contents if isinstance(contents, bytes) else contents.encode())

    def read(self, name):
        return (self.folder / name).read_bytes()

    def files(self):
        return sorted(os.listdir(self.folder))

    def run_program(self, *command, status=0, **options):
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "input": b"", **options}
        done = subprocess.run(command, cwd=self.folder, timeout=120, **options)
        if status is not None:
            self.assertEqual(done.returncode, status, (done.stdout or b"")[:2000] + (done.stderr or b""))
        return done

    def sheen(self, *arguments, called="sheen", **options):
        if FOREIGN:
            return self.run_program(*FOREIGN, *arguments, **options)
        return self.run_program(called, *arguments, executable=SHEEN, **options)

    def glslc(self, *arguments, **options):
        return self.sheen(*arguments, called="glslc", **options)


def main():
    """Runs the caller's tests, and ends with the line that scripts/tally adds up."""
    loader, module = unittest.defaultTestLoader, sys.modules["__main__"]
    names = sys.argv[2:]
    result = unittest.TestResult()
    (loader.loadTestsFromNames(names, module) if names else loader.loadTestsFromModule(module)).run(result)
    problems = result.failures + result.errors
    for test, trace in problems:
        print(f"FAIL {test}\n{trace}")
    failed = len({getattr(test, "test_case", test) for test, _ in problems})
    skipped = len(result.skipped)
    print(
        f"{result.testsRun - failed - skipped} passed, {failed} failed"
        + f", {skipped} skipped" * bool(skipped)
    )
    sys.exit(bool(failed))
