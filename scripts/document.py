#!/usr/bin/env python3
"""Write the parts of the manual that come from the compiler's tables.

In docs/, what stands between `<!-- table: NAME -->` and `<!-- end -->` is made here.
"""

from __future__ import annotations

import argparse
import ast
import re
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
STRING = r'"(?:[^"\\]|\\.)*"'
FLAG_ROW = re.compile(
    rf"^HEADING\(({STRING})\)|^FLAG\(({STRING}),\s*({STRING}|NULL),\s*({STRING})", re.MULTILINE
)
GENERATED = re.compile(r"(<!-- table: ([\w-]+) -->\n).*?(<!-- end -->)", re.DOTALL)


@dataclass
class Flag:
    heading: str
    forms: list[str]
    help: str


def read_flags(dialect: str) -> Iterator[Flag]:
    heading = ""
    for row in FLAG_ROW.findall((ROOT / f"driver/program/{dialect}_flags.def").read_text()):
        title, spellings, operand, text = (ast.literal_eval(cell) if '"' in cell else "" for cell in row)
        if title:
            heading = title
            continue
        *forms, last = spellings.split()
        gap = "" if last.endswith("*") or not operand or operand.startswith("[=") else " "
        forms.append(last if last.endswith("*") else last + gap + operand)
        yield Flag(heading, [form.replace("*", operand) for form in forms], text)


def flags_as_markdown(dialect: str) -> str:
    lines = []
    for heading, flags in groupby(read_flags(dialect), lambda flag: flag.heading):
        lines += ["", f"| {heading} | |", "|---|---|"]
        for flag in flags:
            forms = ", ".join(f"`{form}`" for form in flag.forms).replace("|", r"\|")
            lines.append(f"| {forms} | {flag.help.replace('<', '&lt;')} |")
    return "\n".join(lines) + "\n\n"


def man_page() -> str:
    lines = []
    for heading, flags in groupby(read_flags("glslang"), lambda flag: flag.heading):
        lines.append(f".SS {heading}")
        for flag in flags:
            lines += [".TP", ", ".join(rf"\fB{form}\fR" for form in flag.forms), rf"\&{flag.help}"]
    options = "\n".join(lines).replace("-", r"\-").replace("`", "")
    return (ROOT / "packaging/sheen.1.in").read_text().replace("@OPTIONS@", options)


def extensions() -> str:
    names = sorted(
        re.findall(r"^EXTENSION\((GL_\w+)", (ROOT / "ir/extensions.def").read_text(), re.MULTILINE)
    )
    lines = ["", "| Prefix | Extensions |", "|---|---|"]
    for vendor, group in groupby(names, lambda name: name.split("_")[1]):
        endings = ", ".join(f"`{name.split('_', 2)[2]}`" for name in group)
        lines.append(f"| `GL_{vendor}_` | {endings} |")
    return "\n".join(lines) + "\n\n"


def capacities() -> str:
    rows = re.findall(
        r'^CAPACITY\(\w+, (\d+),\s*"(.*)"\)', (ROOT / "support/capacities.def").read_text(), re.M
    )
    lines = ["", "| At most | |", "|--:|---|", *(f"| {int(value):,} | {text} |" for value, text in rows)]
    return "\n".join(lines) + "\n\n"


@dataclass
class Quirk:
    name: str
    message: str
    section: str
    fault: str
    meaning: str


def read_rows(kind: str) -> Iterator[tuple[str, list[str]]]:
    """The cells of each row of one table of ir/quirks.def, with the heading that it stands under."""
    named = {
        "NO_MEANING": "",
        "IGNORED": "it is ignored",
        "UNSPECIFIED": "nothing",
        "EITHER_IS_VALID": "either; both modules are valid",
    }
    cell = rf"(?:{STRING}\s*)+|\w+"
    heading = ""
    for title, row in re.findall(
        rf"^/\* (.*)\. \*/$|^{kind}\(((?:{STRING}|[^\")])*)\)$", (ROOT / "ir/quirks.def").read_text(), re.M
    ):
        heading = title or heading
        cells = [
            ast.literal_eval(f"({text})") if '"' in text else named.get(text, text)
            for text in re.findall(cell, row)
        ]
        if cells:
            yield heading, cells


def read_quirks() -> Iterator[tuple[str, Quirk]]:
    return ((heading, Quirk(*cells)) for heading, cells in read_rows("QUIRK"))


def repairs() -> str:
    lines = []
    for heading, rows in groupby(read_rows("REPAIR"), lambda pair: pair[0]):
        lines += ["", f"### {heading}", "", *(f"- {text}" for _, (text,) in rows)]
    return "\n".join(lines) + "\n\n"


def imitations() -> str:
    lines = []
    for heading, rows in groupby(read_rows("IMITATION"), lambda pair: pair[0]):
        lines += ["", f"### {heading}", "", "| glslang | The specification wants |", "|---|---|"]
        lines += [f"| {does} | {wants} |" for _, (_, does, wants) in rows]
    return "\n".join(lines) + "\n\n"


def quirks() -> str:
    lines = []
    for heading, rows in groupby(read_quirks(), lambda pair: pair[0]):
        lines += ["", f"### {heading}", "", "| The shader | Against | In a module |", "|---|---|---|"]
        lines += [f"| {row.fault} | {row.section} | {row.meaning or '**error**'} |" for _, row in rows]
    return "\n".join(lines) + "\n\n"


TABLES: dict[str, Callable[[], str]] = {
    "glslang-flags": lambda: flags_as_markdown("glslang"),
    "glslc-flags": lambda: flags_as_markdown("glslc"),
    "extensions": extensions,
    "capacities": capacities,
    "quirks": quirks,
    "repairs": repairs,
    "imitations": imitations,
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="change nothing, and fail if a page is stale")
    parser.add_argument("--man-page", action="store_true", help="print the man page instead")
    options = parser.parse_args()
    if options.man_page:
        sys.stdout.write(man_page())
        return 0
    for page in sorted((ROOT / "docs").glob("*.md")):
        old = page.read_text()
        new = GENERATED.sub(lambda found: found[1] + TABLES[found[2]]() + found[3], old)
        if new != old and options.check:
            sys.exit(f"docs/{page.name} is stale: run scripts/document.py")
        if new != old:
            page.write_text(new)
    return 0


if __name__ == "__main__":
    sys.exit(main())
