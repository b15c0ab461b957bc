"""Every row of ir/quirks.def gets the ruling that docs/invalid-shaders.md promises."""

import re
import sys
from dataclasses import dataclass, field

from harness import ROOT, FolderTest, main, needs

sys.path.append(str(ROOT / "scripts"))
from document import read_quirks, read_rows  # noqa: E402

ROWS = {row.name: row for _, row in read_quirks()}


@dataclass
class Sample:
    row: str
    stage: str
    flags: list
    units: list = field(default_factory=lambda: [""])
    patterns: list = field(default_factory=list)

    @property
    def target(self):
        return [flag for flag in self.flags if not flag.endswith("-only")]


def read_samples():
    for text in (ROOT / "tests/quirk-samples.txt").read_text().split("\n== ")[1:]:
        heading, *lines = text.splitlines()
        row, stage, *flags = heading.split()
        sample = Sample(row, stage, flags)
        for line in lines:
            if line.startswith(("has: ", "lacks: ")):
                sample.patterns.append(line.split(": ", 1))
            elif line == "--":
                sample.units.append("")
            else:
                sample.units[-1] += line + "\n"
        if "main()" not in text:
            sample.units[-1] += "void main() {}\n"
        sample.units = [unit if "#version" in unit else "#version 460\n" + unit for unit in sample.units]
        yield sample


SAMPLES = list(read_samples())


class Imitations(FolderTest):
    def test_the_code_names_each_row_and_no_other(self):
        folders = ("support", "ir", "lexer", "grammar", "semantic", "backend", "driver")
        paths = [
            path for folder in folders for path in (ROOT / folder).rglob("*.*") if path.name != "quirks.def"
        ]
        named = {name for path in paths for name in re.findall(r"Imitates[\s*]+([A-Z]\w+)", path.read_text())}
        self.assertEqual(named, {cells[0] for _, cells in read_rows("IMITATION")})


class Rulings(FolderTest):
    def each(self, judge, *unless):
        for sample in SAMPLES:
            if not set(unless) & set(sample.flags):
                with self.subTest(sample.row):
                    names = [f"{number}.{sample.stage}" for number in range(len(sample.units))]
                    for name, unit in zip(names, sample.units, strict=True):
                        self.write(name, unit)
                    judge(sample, names)

    def assert_refused(self, sample, *arguments):
        """For the row's reason alone, in the reference's format and in sheen's own."""
        plain = self.sheen(*arguments, status=None)
        self.assertIn(plain.returncode, (2, 3))
        self.assertIn(b"ERROR: ", plain.stdout + plain.stderr)
        named = self.sheen("--diagnostics=gcc", *arguments, status=plain.returncode)
        errors = re.findall(r"error: .* \[([\w-]+)\]$", (named.stdout + named.stderr).decode(), re.MULTILINE)
        self.assertEqual(
            {"ERROR_" + name.upper().replace("-", "_") for name in errors}, {ROWS[sample.row].message}
        )

    def test_every_row_has_a_sample(self):
        self.assertEqual({sample.row for sample in SAMPLES}, set(ROWS))

    def test_a_check_follows_the_specification(self):
        self.each(lambda sample, names: self.assert_refused(sample, "-l", *names), "module-only")

    def test_a_relaxed_check_passes(self):
        self.each(lambda _, names: self.sheen("-l", "-r", *names), "module-only")

    def test_strict_refuses_a_module(self):
        self.each(
            lambda sample, names: self.assert_refused(sample, "--strict", *sample.target, *names),
            "check-only",
            "lenient-only",
        )

    @needs("spirv-val")
    def test_a_module_has_the_evident_meaning_or_is_refused(self):
        def judge(sample, names):
            if not ROWS[sample.row].meaning:
                self.assert_refused(sample, *sample.target, "-r", "-o", "refused.spv", *names)
                self.assertNotIn("refused.spv", self.files())
                return
            done = self.sheen(*sample.target, "--quiet", "-H", "-o", "out.spv", *names)
            listing = done.stdout.decode()
            self.assertNotIn("ERROR", listing + done.stderr.decode())
            environment = {"-V": "vulkan1.0", "-G": "opengl4.5"}.get(sample.target[-1], sample.target[-1])
            self.run_program("spirv-val", "--target-env", environment, "out.spv")
            for kind, pattern in sample.patterns:
                (self.assertRegex if kind == "has" else self.assertNotRegex)(listing, pattern)

        self.each(judge, "check-only")

    def test_other_errors_keep_the_log_of_the_reference(self):
        self.write("both.vert", "#version 460\nvoid main() { bool flag = +true;\nabsent = 1.0; }\n")
        self.assertNotIn(b"'+'", self.sheen("-C", "both.vert", status=2).stdout)
        self.assertIn(b"'+'", self.sheen("-C", "--strict", "both.vert", status=2).stdout)


main()
