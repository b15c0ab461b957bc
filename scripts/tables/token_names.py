"""The names of the grammar's tokens, which Bison forgets once a token has an alias."""

from __future__ import annotations

import re

import common


def main() -> None:
    declarations = re.findall(r"^%token\b(.*)", common.read("grammar/grammar.y"), re.MULTILINE)
    bare = re.sub(r'"[^"]*"|/\*.*?\*/|<[\w *]+>', " ", " ".join(declarations))
    names = {"YYEOF": "end of file", "GLSL_UNDEF": "invalid token"} | {name: name for name in bare.split()}
    width = max(map(len, names.values())) + 1
    rows = "".join(f'    [TOKEN_{token}] = "{name}",\n' for token, name in names.items())
    common.write(f"static const char token_names[][{width}] = {{\n{rows}}};")


main()
