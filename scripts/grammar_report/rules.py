"""A grammar as Bison understands it, with the comments and headings of its source."""

from __future__ import annotations

import os
import re
import subprocess
import tempfile
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree import ElementTree


@dataclass(frozen=True)
class Rule:
    number: int
    name: str
    symbols: tuple[str, ...]

    def __str__(self) -> str:
        return f"{self.name}: {' '.join(self.symbols) or '%empty'}"


@dataclass
class Nonterminal:
    name: str
    rules: list[Rule] = field(default_factory=list)
    line: int = 0
    heading: str = ""  # of the part of the grammar that it begins
    comment: str = ""


@dataclass
class Grammar:
    nonterminals: dict[str, Nonterminal]
    state_count: int
    conflicts: list[str]  # each with Bison's counterexample

    @property
    def rules(self) -> list[Rule]:
        return [rule for nonterminal in self.nonterminals.values() for rule in nonterminal.rules]


def run_bison(path: Path, source: str) -> tuple[ElementTree.Element, str]:
    """Bison's report and its messages. Without %expect, it reports on a grammar that has conflicts."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, path.name).write_text(re.sub(r"(?m)^%expect\b.*", "", source), encoding="utf-8")
        command = [os.environ.get("BISON", "bison"), "-Wcounterexamples", "--xml=report.xml", path.name]
        done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
        if done.returncode != 0:
            raise SystemExit(done.stderr)
        return ElementTree.parse(Path(folder, "report.xml")).getroot(), done.stderr


def is_written(symbol: str) -> bool:
    """Not $accept, nor what Bison makes of an action in the middle of a rule."""
    return not symbol.startswith(("$", "@"))


def add_source(nonterminals: dict[str, Nonterminal], source: str) -> None:
    """A comment with an empty line after it is a heading; one without belongs to the next rule."""
    comment = r"/\*((?:(?!\*/).)*)\*/\n"
    definition = re.compile(rf"^(?:{comment}\n)?(?:{comment})?(\w+)\s*:", re.MULTILINE | re.DOTALL)
    for match in definition.finditer(source, source.index("%%\n")):
        if nonterminal := nonterminals.get(match[3]):
            texts = [re.sub(r"\n \*", "", text or "").strip() for text in match.groups()]
            nonterminal.heading, nonterminal.comment = texts[:2]
            nonterminal.line = source.count("\n", 0, match.start(3)) + 1


def read_grammar(path: Path) -> Grammar:
    source = path.read_text(encoding="utf-8")
    report, messages = run_bison(path, source)
    nonterminals: dict[str, Nonterminal] = {}
    for element in report.iterfind("grammar/rules/rule"):
        name = element.findtext("lhs", "")
        symbols = [symbol.text or "" for symbol in element.iterfind("rhs/symbol")]
        if is_written(name):
            rule = Rule(int(element.attrib["number"]), name, tuple(filter(is_written, symbols)))
            nonterminals.setdefault(name, Nonterminal(name)).rules.append(rule)
    add_source(nonterminals, source)
    warnings = re.split(rf"(?m)^(?={re.escape(path.name)}:)", messages)
    conflicts = [text.rstrip() for text in warnings if "-Wcounterexamples" in text]
    return Grammar(nonterminals, len(report.findall("automaton/state")), conflicts)
