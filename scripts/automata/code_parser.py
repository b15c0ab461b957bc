"""Write Bison's automaton as C statements, which run several times faster than its tables are read.

Each state and each rule becomes a label, and each entry of the tables a `goto`. grammar/automaton.h has the
macros that the output uses, and says how it runs inside Bison's own parser.
"""

from __future__ import annotations

import re
import sys

import labels
from labels import HAND_OVER, Choice, switch

NUMBER = re.compile(r"^#define (YY\w+) +\(?(-?\d+)\)?$", re.M)
ACTION = re.compile(r"^  case (\d+): /\*[^\n]*\*/\n(#line.*?\n)#line \d+ [^\n]*\n    break;$", re.M | re.S)
ERROR_TOKEN = 1


class Automaton:
    """Bison's packed tables, which the comments in its output describe."""

    def __init__(self, parser: str) -> None:
        self.tables = labels.tables_of(parser)
        self.numbers = {name: int(value) for name, value in NUMBER.findall(parser)}
        self.actions = {int(rule): text for rule, text in ACTION.findall(parser)}
        if len(self.actions) != len(re.findall(r"^  case \d+:", parser, re.M)):
            sys.exit("code_parser.py: this Bison writes its actions in an unknown form")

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
    """The statements of each kind of label."""

    def __init__(self, automaton: Automaton) -> None:
        self.automaton = automaton
        self.choosers: dict[str, int] = {}
        self.token_sets = labels.Sets("token_sets", automaton.numbers["YYNTOKENS"])
        self.state_sets = labels.Sets("state_sets", automaton.numbers["YYNSTATES"])

    def state(self, state: int) -> str:
        if state == self.automaton.numbers["YYFINAL"]:
            return f"ENTER({state}); goto {HAND_OVER};"
        moves = switch("yychar", self.automaton.moves(state), self.token_sets)
        if not self.automaton.looks_ahead(state):
            return f"ENTER({state}); {moves}"
        # Many states, such as those that await an operand, have the same moves.
        first = self.choosers.setdefault(moves, state)
        return f"ENTER({state}); goto choose_{first};"

    def choose(self, state: int) -> str:
        return "LOOK_AHEAD();\n" + switch("yychar", self.automaton.moves(state), self.token_sets)

    def shift(self, state: int) -> str:
        return f"SHIFT(); goto state_{state};"

    def rule(self, rule: int) -> str:
        length, symbol = self.automaton.tables["yyr2"][rule], self.automaton.tables["yyr1"][rule]
        action = self.automaton.actions.get(rule, "")
        locate = "yylsp[0] = yyloc; " if "yyloc" in action or not length else ""
        begin = f"BEGIN_PHRASE({length});\n"
        return f"{begin}{action}END_PHRASE({length}); {locate}goto after_{symbol};"

    def after(self, symbol: int) -> str:
        return switch("yyssp[-1]", self.automaton.successors(symbol), self.state_sets)

    def code(self) -> str:
        coders = (self.state, self.choose, self.shift, self.rule, self.after)
        code = labels.reachable_code("goto state_0;", {coder.__name__: coder for coder in coders})
        return self.token_sets.table() + self.state_sets.table() + code


labels.write(Coder(Automaton(labels.read_source())).code())
