"""Write Flex's automaton as C statements, which run about twice as fast as its tables are read.

Each state becomes a label, and each transition a `goto`. lexer/quick_scan.h includes the output, and has the
macros that it uses.
"""

from __future__ import annotations

import re

import labels
from labels import HAND_OVER

BYTES = range(1, 256)  # a null character is only ever the end of the text
FIRST_STATE = 1
# The cases of one action, between which Flex may put comments and #line; and the action, if it is one macro.
SIMPLE_ACTION = re.compile(
    r"^(case \d+:\n(?:(?:case \d+:|/\*|#line).*\n)*)YY_RULE_SETUP\n#line.*\n"
    r"((?:TAKE|TAKE_OPEN|TAKE_NAME|PASS_SPACE|PASS_LINE_COMMENT|END_LINE)\(\w*\))\n\tYY_BREAK$",
    re.M,
)


class Coder:
    def __init__(self, source: str) -> None:
        tables = labels.tables_of(source)
        self.classes, self.rules, self.moves = tables["yy_ec"], tables["yy_accept"], tables["yy_nxt"]
        self.class_count = len(self.moves) // len(self.rules)
        self.actions = {
            int(rule): action
            for cases, action in SIMPLE_ACTION.findall(source)
            for rule in re.findall(r"case (\d+):", cases)
        }
        self.representatives = list(range(len(self.rules)))
        self.merge_equal_states()
        self.hopeful = self.states_before_simple_actions()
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

    def states_before_simple_actions(self) -> set[int]:
        found = {state for state, rule in enumerate(self.rules) if rule in self.actions}
        successors = [set(self.successors(state).values()) for state in range(len(self.rules))]
        while more := {state for state, nexts in enumerate(successors) if nexts & found} - found:
            found |= more
        return found

    def state(self, state: int) -> str:
        successors = self.successors(state)
        staying = {byte for byte, successor in successors.items() if successor == state}
        choice: labels.Choice = {
            byte: f"step_{successor}" if successor in self.hopeful else HAND_OVER
            for byte, successor in successors.items()
            if byte not in staying
        }
        # The scanner never backs up, so where no byte leads on, the state's own rule has matched.
        choice[None] = f"rule_{self.rules[state]}" if self.rules[state] in self.actions else HAND_OVER
        loop = f"while {self.sets.test('PEEK', staying)} ADVANCE;\n" if staying else ""
        return loop + labels.switch("PEEK", choice, self.sets)

    def code(self) -> str:
        code = labels.reachable_code(
            f"next_match: goto state_{FIRST_STATE};",
            {
                "state": self.state,
                "step": lambda state: f"ADVANCE; goto state_{state};",
                "rule": lambda rule: self.actions[rule],
            },
        )
        return self.sets.table() + code


labels.write(Coder(labels.read_source()).code())
