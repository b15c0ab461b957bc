"""Reads the files of semantic/builtins/prototypes/ (see its README), and expands their families."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache

Row = dict[str, str]
Bindings = dict[str, Row]  # the row chosen for each family, under the name of its first column


@dataclass(frozen=True)
class Word:
    """A word that stands alone, and so may be the name of a column."""

    text: str


@dataclass(frozen=True)
class Choice:
    alternatives: tuple[Pattern, ...]


Pattern = tuple[str | Word | Choice, ...]


@dataclass(frozen=True)
class Section:
    visible: str = "EVERYWHERE"
    requires: str = "nothing"
    precheck: str = "nothing"
    check: str = "nothing"
    lowered: str = "EVERYWHERE"
    supplied: str = "nothing"
    waived: str = "nothing"


# One prototype with no family left in it, nor in its section.
Instance = tuple[str, Section]


@cache
def narrowed(section: Section, visible: str, requires: str) -> Section:
    return replace(section, visible=visible, requires=requires)


def split_outside_brackets(text: str) -> list[str]:
    parts, depth = [""], 0
    for character in text:
        depth += (character in "{[") - (character in "}]")
        if character == "," and depth == 0:
            parts.append("")
        else:
            parts[-1] += character
    return parts


def closing_bracket(text: str, start: int) -> int:
    depth = 0
    for position in range(start, len(text)):
        depth += (text[position] in "{[") - (text[position] in "}]")
        if depth == 0:
            return position
    raise SystemExit(f"unclosed bracket in: {text}")


LONE_WORD = re.compile(r"(?<![\w}])(\w+)(?![\w{])|\{|\[(?!\d*\])")


@cache
def parse_pattern(text: str) -> Pattern:
    items: list[str | Word | Choice] = []
    position = 0
    while match := LONE_WORD.search(text, position):
        items.append(text[position : match.start()])
        if match[1]:
            items.append(Word(match[1]))
            position = match.end()
            continue
        end = closing_bracket(text, match.start())
        inside = text[match.end() : end]
        alternatives = split_outside_brackets(inside) if match[0] == "{" else ["", inside]
        items.append(Choice(tuple(parse_pattern(alternative) for alternative in alternatives)))
        position = end + 1
    return (*items, text[position:])


@dataclass
class Families:
    rows: dict[str, list[Row]] = field(default_factory=dict)
    family_of: dict[str, str] = field(default_factory=dict)

    def declare(self, heading: str, table: list[str]) -> None:
        names, _, values = heading.partition("=")
        columns = [column.strip() for column in names.split("|")]
        lines = split_outside_brackets(values) if values else table
        cells = [[line] if values else line.split("|") for line in lines]
        self.rows[columns[0]] = [dict(zip(columns, map(str.strip, row), strict=True)) for row in cells]
        self.family_of.update({column: columns[0] for column in columns if column != "when"})

    def expand_word(self, word: str, bindings: Bindings) -> Iterator[tuple[str, Bindings]]:
        family = self.family_of[word]
        for row in [bindings[family]] if family in bindings else self.rows[family]:
            chosen = bindings if family in bindings else {**bindings, family: row}
            if row[word] == word:
                yield word, chosen
            elif row[word] != "-":
                yield from self.expand(parse_pattern(row[word]), chosen)

    def expand(self, pattern: Pattern, bindings: Bindings) -> list[tuple[str, Bindings]]:
        texts = [("", bindings)]
        for item in pattern:
            if isinstance(item, Choice):
                texts = [
                    (text + more, chosen)
                    for text, before in texts
                    for alternative in item.alternatives
                    for more, chosen in self.expand(alternative, before)
                ]
            elif isinstance(item, Word) and item.text in self.family_of:
                texts = [
                    (text + more, chosen)
                    for text, before in texts
                    for more, chosen in self.expand_word(item.text, before)
                ]
            elif item:
                literal = item if isinstance(item, str) else item.text
                texts = [(text + literal, before) for text, before in texts]
        return texts

    def row_conditions(self, bindings: Bindings) -> Iterator[str]:
        """A condition that is a column of another family counts only where that family is used."""
        for row in bindings.values():
            for condition in filter(None, row.get("when", "").split(" & ")):
                if condition not in self.family_of:
                    yield condition
                elif self.family_of[condition] in bindings:
                    yield bindings[self.family_of[condition]][condition]

    def instances(self, prototype: str, section: Section) -> Iterator[Instance]:
        pattern = parse_pattern(f"{prototype}\n{section.visible}\n{section.requires}")
        for text, bindings in self.expand(pattern, {}):
            expanded, visible, requires = text.split("\n")
            for alternative in visible.split(" or "):
                conditions = sorted({alternative, *self.row_conditions(bindings)})
                yield expanded, narrowed(section, " & ".join(f"({part})" for part in conditions), requires)


def statements(text: str) -> Iterator[tuple[str, list[str]]]:
    """Each line that is not a comment, with the indented lines below it."""
    text = re.sub(r"\\\n\s*", "", re.sub(r"#.*", "", text))
    for match in re.finditer(r"^(\S.*)((?:\n +\S.*)*)", text, re.MULTILINE):
        yield match[1].strip(), match[2].split("\n")[1:]


def read_prototypes(text: str) -> list[Instance]:
    families = Families()
    section = Section()
    instances: list[Instance] = []
    for line, table in statements(text):
        keyword, _, rest = line.partition(" ")
        if keyword == "family":
            families.declare(rest, table)
        elif keyword == "visible":
            section = Section(rest)
        elif hasattr(section, keyword):
            section = replace(section, **{keyword: rest})
        else:
            instances.extend(families.instances(line, section))
    return instances
