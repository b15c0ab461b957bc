"""Write Flex's automaton as C statements, which run about twice as fast as its tables are read.

Each state becomes a label, and each transition a `goto`. lexer/scanner.l includes the output, and has the
macros that it uses.
"""

from __future__ import annotations

import re

import labels

BYTES = range(1, 256)  # a null character is only ever the end of the text
MOST_LOOPS = 32
# The cases of one action, between which Flex may put comments and #line; and the action.
ACTION = re.compile(
    r"^(case \d+:\n(?:(?:case \d+:|/\*|#line).*\n)*)YY_RULE_SETUP\n((?s:.*?))\tYY_BREAK$", re.M
)


class Coder:
    def __init__(self, source: str) -> None:
        tables = labels.tables_of(source)
        self.classes, self.rules, self.moves = tables["yy_ec"], tables["yy_accept"], tables["yy_nxt"]
        self.class_count = len(self.moves) // len(self.rules)
        conditions = re.findall(r"^#define INITIAL 0\n(?:#define \w+ \d+\n)*", source, re.M)[0].count("\n")
        self.starts = [1 + 2 * condition for condition in range(conditions)]
        self.actions = {
            int(rule): action
            for cases, action in ACTION.findall(source)
            for rule in re.findall(r"case (\d+):", cases)
        }
        self.loops: list[set[int]] = []

    def successors(self, state: int) -> dict[int, int]:
        moves = {byte: self.moves[state * self.class_count + self.classes[byte]] for byte in BYTES}
        return {byte: successor for byte, successor in moves.items() if successor > 0}

    def loop(self, staying: set[int]) -> str:
        """Passes the bytes with which a state leads to itself, as in the middle of a name."""
        if staying not in self.loops:
            self.loops.append(staying)
        return f"while (loops[PEEK] & {1 << self.loops.index(staying)}U) ADVANCE;\n"

    def state(self, state: int) -> str:
        successors = self.successors(state)
        staying = {byte for byte, successor in successors.items() if successor == state}
        if len(self.loops) == MOST_LOOPS:
            staying = set()
        choice: labels.Choice = {byte: f"step_{to}" for byte, to in successors.items() if byte not in staying}
        # The scanner never backs up, so every state but a first one has a rule.
        choice[None] = "hand_over" if state in self.starts else f"rule_{self.rules[state]}"
        return (self.loop(staying) if staying else "") + labels.switch("PEEK", choice)

    def code(self) -> str:
        choice: labels.Choice = {state: f"state_{state}" for state in self.starts[1:]}
        code = labels.reachable_code(
            labels.switch("FIRST_STATE", choice | {None: f"state_{self.starts[0]}"}),
            {
                "state": self.state,
                "step": lambda state: f"ADVANCE; goto state_{state};",
                "rule": lambda rule: f"MATCH;\n{self.actions[rule]}YY_BREAK",
            },
        )
        bits = (sum(1 << at for at, loop in enumerate(self.loops) if byte in loop) for byte in range(256))
        return f"static const uint32_t loops[] = {{{', '.join(f'{word}U' for word in bits)}}};\n{code}"


labels.write(Coder(labels.read_source()).code())
