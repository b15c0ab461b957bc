"""Write Bison's automaton as C statements, which run several times faster than its tables are read.

Usage: code_automaton.py PARSER.c OUTPUT

PARSER.c is what Bison made of the grammar. Each state and each rule in it becomes a label, and each
entry of its tables a `goto`. grammar/automaton.h has the macros that the output uses, and says how it
runs inside Bison's own parser.
"""

from __future__ import annotations

import re
import sys
from collections import defaultdict
from pathlib import Path

TABLE = re.compile(r"^static const \w+ (yy\w+)\[\] =\n\{([-\d,\s]*)\};", re.M)
NUMBER = re.compile(r"^#define (YY\w+) +\(?(-?\d+)\)?$", re.M)
ACTION = re.compile(r"^  case (\d+): /\*[^\n]*\*/\n(#line.*?\n)#line \d+ [^\n]*\n    break;$", re.M | re.S)
LABEL = re.compile(r"goto (\w+)_(\d+);")
ERROR_TOKEN = 1
HAND_OVER = "hand_over"

# From a token's or a state's number to a label; under None, the label for all others.
Choice = dict[int | None, str]


class Automaton:
    """Bison's packed tables, whose comments in PARSER.c describe them."""

    def __init__(self, parser: str) -> None:
        self.tables = {name: list(map(int, items.split(","))) for name, items in TABLE.findall(parser)}
        self.numbers = {name: int(value) for name, value in NUMBER.findall(parser)}
        self.actions = {int(rule): text for rule, text in ACTION.findall(parser)}
        # Only a rule with a line in the switch can have an action, and none may be overlooked.
        if len(self.actions) != len(re.findall(r"^  case \d+:", parser, re.M)):
            sys.exit("code_automaton.py: this Bison writes its actions in an unknown form")

    def row(self, base: int, length: int) -> dict[int, int]:
        table, check = self.tables["yytable"], self.tables["yycheck"]
        keys = range(max(0, -base), min(length, len(table) - base))
        return {key: table[base + key] for key in keys if check[base + key] == key}

    def looks_ahead(self, state: int) -> bool:
        return self.tables["yypact"][state] != self.numbers["YYPACT_NINF"]

    def moves(self, state: int) -> Choice:
        """What a state does with each token."""
        default = self.tables["yydefact"][state]
        choice: Choice = {None: f"rule_{default}" if default else HAND_OVER}
        if not self.looks_ahead(state):
            return choice
        for token, move in self.row(self.tables["yypact"][state], self.numbers["YYNTOKENS"]).items():
            is_error = token == ERROR_TOKEN or move in (0, self.numbers["YYTABLE_NINF"])
            choice[token] = HAND_OVER if is_error else f"shift_{move}" if move > 0 else f"rule_{-move}"
        return choice

    def successors(self, symbol: int) -> Choice:
        """The state that follows a phrase, by the state in which the phrase began."""
        index = symbol - self.numbers["YYNTOKENS"]
        row = self.row(self.tables["yypgoto"][index], self.numbers["YYNSTATES"])
        choice: Choice = {state: f"state_{successor}" for state, successor in row.items()}
        return choice | {None: f"state_{self.tables['yydefgoto'][index]}"}


class Coder:
    """Writes the statements of each label that the first state can reach."""

    def __init__(self, automaton: Automaton) -> None:
        self.automaton = automaton
        self.choosers: dict[str, int] = {}

    def switch(self, subject: str, choice: Choice) -> str:
        cases = defaultdict(list)
        for key, label in choice.items():
            if key is not None and label != choice[None]:
                cases[label].append(f"case {key}:")
        lines = [f"{' '.join(keys)} goto {label};" for label, keys in cases.items()]
        otherwise = f"goto {choice[None]};"
        return "\n".join([f"switch ({subject}) {{", *lines, f"default: {otherwise}", "}"]) if lines else otherwise

    def state(self, state: int) -> str:
        if state == self.automaton.numbers["YYFINAL"]:
            return f"ENTER({state}); goto {HAND_OVER};"
        moves = self.switch("yychar", self.automaton.moves(state))
        if not self.automaton.looks_ahead(state):
            return f"ENTER({state}); {moves}"
        # Many states, such as those that await an operand, have the same moves.
        first = self.choosers.setdefault(moves, state)
        return f"ENTER({state}); goto choose_{first};"

    def choose(self, state: int) -> str:
        return "LOOK_AHEAD();\n" + self.switch("yychar", self.automaton.moves(state))

    def shift(self, state: int) -> str:
        return f"SHIFT(); goto state_{state};"

    def rule(self, rule: int) -> str:
        length, symbol = self.automaton.tables["yyr2"][rule], self.automaton.tables["yyr1"][rule]
        action = self.automaton.actions.get(rule, "")
        locate = "yylsp[0] = yyloc; " if "yyloc" in action or not length else ""
        begin = f"BEGIN_PHRASE({length});\n"
        return f"{begin}{action}END_PHRASE({length}); {locate}goto after_{symbol};"

    def after(self, symbol: int) -> str:
        return self.switch("yyssp[-1]", self.automaton.successors(symbol))

    def code(self) -> str:
        kinds = {"state": self.state, "choose": self.choose, "shift": self.shift}
        kinds |= {"rule": self.rule, "after": self.after}
        labels, blocks = [("state", "0")], ["goto state_0;"]
        for kind, number in labels:
            block = kinds[kind](int(number))
            blocks.append(f"{kind}_{number}: {block}")
            labels += [label for label in dict.fromkeys(LABEL.findall(block)) if label not in labels]
        return "\n".join(blocks) + "\n"


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    code = Coder(Automaton(Path(sys.argv[1]).read_text(encoding="utf-8"))).code()
    Path(sys.argv[2]).write_text(f"/* Made by {sys.argv[0]}; edit the grammar instead. */\n{code}", "utf-8")


main()
