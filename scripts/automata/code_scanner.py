"""Write Flex's automaton as C statements, which run about twice as fast as its tables are read.

Each state and each action becomes a label, and each transition a `goto`. The output is the whole scanner: the
C of the .l file, around the function YY_DECL, which matches until an action returns.
It keeps its start condition in YY_START, and its place in YY_CURSOR. The text ends with its only
null character.
"""

from __future__ import annotations

import re
import sys
from collections import Counter
from pathlib import Path

import labels

BYTES = range(1, 256)
# The cases of one action, between which Flex may put comments and #line; and the action, with its own #line.
ACTION = re.compile(
    r"^(case [^\n]*:\n(?:(?:case [^\n]*:|/\*|YY_RULE_SETUP|#line)[^\n]*\n)*)(?<=\"\n)(.*?)^\tYY_BREAK$",
    re.M | re.S,
)
VOCABULARY = """
#define yyleng ((size_t)(YY_CURSOR - yytext))
#define yyless(length) (YY_CURSOR = yytext + (length))
#define BEGIN(condition) (YY_START = (condition))
"""


class Coder:
    def __init__(self, source: str) -> None:
        tables = labels.tables_of(source)
        if "must back up" in source or "yy_acclist" in source or "+= YY_AT_BOL()" in source:
            sys.exit("the scanner must never back up (see flex -b), and its patterns take no context")
        self.classes, self.rules, self.moves = tables["yy_ec"], tables["yy_accept"], tables["yy_nxt"]
        self.class_count = len(self.moves) // len(self.rules)
        self.conditions = re.findall(r"^case YY_STATE_EOF\((\w+)\):", source, re.M)
        self.numbers = {name: int(n) for name, n in re.findall(r"^#define (\w+) (\d+)$", source, re.M)}
        self.actions: list[str] = []
        self.action_labels: dict[str, str] = {}
        for cases, action in ACTION.findall(source[source.index("do_action:") :]):
            for rule in re.findall(r"^case (?:YY_STATE_EOF\()?(\w+)", cases, re.M):
                self.action_labels[rule] = f"action_{len(self.actions)}"
            self.actions.append(f"{cases.splitlines()[-1]}\n{action}")
        self.representatives = list(range(len(self.rules)))
        self.merge_equal_states()
        self.sets = labels.Sets("byte_sets", 256)

    def successors(self, state: int) -> dict[int, int]:
        moves = {byte: self.moves[state * self.class_count + self.classes[byte]] for byte in BYTES}
        return {byte: self.representatives[successor] for byte, successor in moves.items() if successor > 0}

    def merge_equal_states(self) -> None:
        """Flex gives the first character of a name, say, a state of its own, which does just as the next."""
        first: dict[object, int] = {}
        self.representatives = [
            first.setdefault((rule, *self.successors(state).items()), state)
            for state, rule in enumerate(self.rules)
        ]

    def moves_from(self, state: int, otherwise: str) -> str:
        successors = self.successors(state)
        staying = {byte for byte, successor in successors.items() if successor == state}
        choice: labels.Choice = {byte: f"step_{to}" for byte, to in successors.items() if to != state}
        loop = f"while {self.sets.test('*at', staying)} at++;\n" if staying else ""
        return loop + labels.switch("*at", choice | {None: self.action_labels[otherwise]}, self.sets)

    def state(self, state: int) -> str:
        """The scanner never backs up, so where no byte leads on, the state's own rule has matched."""
        return self.moves_from(state, str(self.rules[state]))

    def start(self, condition: str) -> str:
        """Some rule begins with every byte, so only the end of the text leads nowhere."""
        state = 2 * self.numbers[condition] + 1
        successors = self.successors(state)
        # The commonest tokens are those that the most ASCII characters begin, and one test finds them.
        [(commonest, _)] = Counter(successors[byte] for byte in BYTES if byte < 128).most_common(1)
        first = {byte for byte in BYTES if successors[byte] == commonest}
        test = self.sets.test("*at", first)
        return f"if {test} goto step_{commonest};\n{self.moves_from(state, condition)}"

    def action(self, number: int) -> str:
        return f"YY_CURSOR = (const char *)at;\n{self.actions[number]}goto match;"

    def function(self) -> str:
        others = "".join(
            f"case {name}: {self.start(name)}\n" for name in self.conditions if name != "INITIAL"
        )
        code = labels.reachable_code(
            "const char *yytext;\nconst unsigned char *at;\n"
            "match: yytext = YY_CURSOR;\nat = (const unsigned char *)yytext;\n"
            f"if (UNLIKELY(YY_START != INITIAL)) switch (YY_START) {{\n{others}}}\n{self.start('INITIAL')}",
            {"state": self.state, "step": lambda to: f"at++; goto state_{to};", "action": self.action},
        )
        return f"{self.sets.table()}YY_DECL\n{{\n{code}\n}}\n"

    def vocabulary(self) -> str:
        conditions = ", ".join(f"{name} = {self.numbers[name]}" for name in self.conditions)
        return f"enum {{ {conditions} }};{VOCABULARY}"


def main() -> None:
    source = labels.read_source()
    path = re.findall(r'^#line \d+ "(.*\.l)"', source, re.M)[0]
    text = Path(path).read_text(encoding="utf-8")

    def part(start: int, end: int) -> str:
        line = text.count("\n", 0, start) + 1
        return f'#line {line} "{path}"\n{text[start:end]}'

    prologue = part(text.index("\n%{") + len("\n%{"), text.index("\n%}") + 1)
    epilogue = part(text.rindex("\n%%") + len("\n%%"), len(text))
    coder = Coder(source)
    labels.write(coder.vocabulary() + prologue + coder.function() + epilogue)


main()
