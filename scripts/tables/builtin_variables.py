"""The built-in variables as constant data, in the structures of semantic/builtins/variable_rows.h."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from common import array, name_index, read, write

FOLDER = Path("semantic/builtins/variables")
LIMITS = {
    name: f"LIMIT_{enumerator}"
    for enumerator, name in re.findall(r'^LIMIT\((\w+), "(\w+)"', read("runtime-limits/limits.def"), re.M)
}
MEANINGS: dict[str, str] = {
    name.replace("_", ""): name
    for name in re.findall(r"^MEANING\((\w+)", read("ir/builtin_meanings.def"), re.M)
}
STORAGES = {"in": "INPUT", "out": "OUTPUT", "uniform": "UNIFORM", "const": "CONST", "struct": "GLOBAL"}
PRECISIONS = {"lowp": "PRECISION_LOW", "mediump": "PRECISION_MEDIUM", "highp": "PRECISION_HIGH"}
FLAGS = {
    "flat": "QUALIFIER_FLAT",
    "smooth": "QUALIFIER_SMOOTH",
    "patch": "QUALIFIER_PATCH",
    "perview": "QUALIFIER_PER_VIEW",
    "perprimitive": "QUALIFIER_PER_PRIMITIVE",
}
COMPONENTS = {"": "FLOAT", "i": "INT", "u": "UINT"}
DECLARATOR = r"(?P<name>\w+)(?P<sizes>(?:\[\w*\])*)"
ROW = re.compile(
    rf"(?P<words>(?:\w+ )*?)(?P<type>\w+) {DECLARATOR}"
    r"(?: = (?P<values>-?\w+(?:, \w+)*))?(?: -> (?P<meaning>\w+))?(?: if (?P<condition>.*))?"
)


@dataclass
class Row:
    name: str  # empty for an anonymous block
    kind: str
    words: list[str]
    type: str
    visible: str
    sizes: str = ""
    values: str = ""
    meaning: str = ""
    extensions: str = ""
    members: list[Row] = field(default_factory=list)


def expanded_lines(path: Path) -> Iterator[str]:
    """The lines without comments, continuations and definitions."""
    text = re.sub(r"\s*\\\n\s*", " ", re.sub(r"(?m)^#.*", "", read(path)))
    while definition := re.search(r"(?m)^define (\w+)\n((?: .*\n)+)", text):
        text = text.replace(definition[0], "")
        text = re.sub(rf"\b{definition[1]}\b", definition[2].strip(), text)
    return (line.strip() for line in text.splitlines() if line.strip())


def both(first: str, second: str) -> list[str]:
    """The alternatives in which two conditions hold, where each may itself have an `or`."""
    return [f"({a}) & ({b})" for a in first.split(" or ") for b in second.split(" or ")]


def variants(row: Row, requires: str) -> Iterator[Row]:
    """A row for each alternative of its conditions. The first that is visible counts."""
    clauses = [clause.strip().partition(" if ") for clause in requires.split(";") if clause != "nothing"]
    if all(condition for _, _, condition in clauses):
        clauses.append(("", "", ""))
    for extensions, _, condition in clauses:
        for visible in both(row.visible, condition or "EVERYWHERE"):
            yield replace(row, visible=visible, extensions=extensions)


def parse_row(line: str, visible: str) -> Row:
    match = ROW.fullmatch(line)
    if not match:
        raise SystemExit(f"{FOLDER}: cannot read: {line}")
    part = match.groupdict("")
    visible = " or ".join(both(visible, part["condition"] or "EVERYWHERE"))
    if part["type"] == "alias":
        return Row(part["name"], "ALIAS", [], part["values"], visible)
    words = part["words"].split()
    return Row(
        part["name"], "VARIABLE", words, part["type"], visible, part["sizes"], part["values"], part["meaning"]
    )


def parse_aggregate(head: str, lines: Iterator[str], visible: str, requires: str) -> Row:
    *words, name, _ = head.split()
    is_struct = "struct" in words
    row = Row(name if is_struct else "", "STRUCT" if is_struct else "BLOCK", words, name, visible)
    while not (line := next(lines)).startswith("}"):
        if line.startswith("requires "):
            requires = line.removeprefix("requires ")
        else:
            member = parse_row(line, "EVERYWHERE")
            row.members += variants(replace(member, words=words + member.words), requires)
    if instance := re.fullmatch(rf"}} {DECLARATOR}", line):
        row.name, row.sizes = instance["name"], instance["sizes"]
    return row


def parse_file(path: Path) -> Iterator[Row]:
    lines = expanded_lines(path)
    visible = requires = "nothing"
    for line in lines:
        keyword, _, rest = line.partition(" ")
        if keyword == "visible":
            visible, requires = rest, "nothing"
        elif keyword == "requires":
            requires = rest
        elif line.endswith("{"):
            yield parse_aggregate(line, lines, visible, requires)
        else:
            yield from variants(parse_row(line, visible), requires)


def meaning(row: Row) -> str:
    if row.meaning or not row.name.startswith("gl_"):
        return row.meaning or "NONE"
    whole = row.name.removeprefix("gl_")
    bare = re.sub(r"(ARB|EXT|OES|NV|ARM|QCOM)$", "", whole)
    return MEANINGS.get(whole.upper()) or MEANINGS.get(bare.upper(), "NONE")


def shape(type: str) -> str:
    if vector := re.fullmatch(r"([iu]?)vec(\d)", type):
        return f"BASIC_{COMPONENTS[vector[1]]}, {vector[2]}"
    if matrix := re.fullmatch(r"mat(\d)(?:x(\d))?", type):
        return f"BASIC_FLOAT, {matrix[2] or matrix[1]}, {matrix[1]}"
    return "BASIC_STRUCT, 1" if type.startswith("gl_") else f"BASIC_{type.removesuffix('_t').upper()}, 1"


def quantities(row: Row) -> list[str]:
    """A constant's components, or else the dimensions."""
    texts = re.findall(r"\[(\w*)\]", row.sizes)
    if "const" in row.words:
        texts = (row.values or row.name.removeprefix("gl_")).split(", ")
    return [
        f"{{true, {LIMITS[text]}}}" if text in LIMITS else f"{{false, {int(text or 0)}}}" for text in texts
    ]


def qualifier_fields(words: list[str]) -> Iterator[str]:
    storages = [STORAGES.get(word, word) for word in words if word in STORAGES or word.isupper()]
    if storages:
        yield f".storage = STORAGE_{storages[-1]}"
    if flags := [FLAGS[word] for word in words if word in FLAGS]:
        yield f".flags = {' | '.join(flags)}"
    for word in words:
        if precision := PRECISIONS.get(word.removeprefix("es_")):
            yield f".precision = {precision}, .precision_is_for_es = {str(word.startswith('es_')).lower()}"
        elif word in ("volatile", "located", "offered"):
            yield f".is_{word} = true"


class Tables:
    def __init__(self) -> None:
        self.rows: list[str] = []
        self.candidates: dict[str, list[str]] = {"": []}

    def name(self, name: str) -> int:
        self.candidates.setdefault(name, [])
        return list(self.candidates).index(name)

    def add_row(self, row: Row) -> None:
        amounts = quantities(row)
        fields = [
            f"{row.visible}, {{{row.extensions or 'NO_EXTENSION'}}}, VARIABLE_ROW_{row.kind}",
            f".name = {self.name(row.name)}, .shape = {{{shape(row.type)}}}",
            f".type_name = {self.name(row.type if row.type.startswith('gl_') else '')}",
            f".meaning = BUILTIN_{meaning(row)}, .member_count = {len(row.members)}",
            f".quantity_count = {len(amounts)}, .quantities = {{{', '.join(amounts) or '{0}'}}}",
            *qualifier_fields(row.words),
        ]
        self.rows.append(f"{{{', '.join(fields)}}}")

    def add(self, row: Row) -> None:
        """Add a row followed by its members, and lead each name that it declares to it."""
        position = len(self.rows)
        for part in [row, *row.members]:
            self.add_row(part)
        leads = [(row.name, position)]
        if not row.name:
            leads = [(member.name, position + 1 + i) for i, member in enumerate(row.members)]
        if row.kind == "BLOCK":
            leads.append((row.type, position))
        for name, own_row in leads:
            self.candidates[name].append(f"{{{position}, {own_row}}}")


def main() -> None:
    tables = Tables()
    for path in sorted(FOLDER.glob("*.txt")):
        for row in parse_file(path):
            tables.add(row)
    starts = [0]
    for candidates in tables.candidates.values():
        starts.append(starts[-1] + len(candidates))
    write(
        name_index("variable_names", list(tables.candidates))
        + array("VariableRow variable_rows", tables.rows)
        + array("Candidate candidates", [item for items in tables.candidates.values() for item in items])
        + array("uint16_t first_candidates", starts)
    )


main()
