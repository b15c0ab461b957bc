"""The names of the grammar's tokens, and how those that have a spelling are spelled."""

from __future__ import annotations

import re

import common


def table(name: str, texts: dict[str, str]) -> str:
    width = max(map(len, texts.values())) + 1
    rows = "".join(f'    [TOKEN_{token}] = "{text}",\n' for token, text in texts.items())
    return f"static const char {name}[][{width}] = {{\n{rows}}};\n"


def main() -> None:
    declarations = re.findall(r"^%token\b(.*)", common.read("grammar/grammar.y"), re.MULTILINE)
    bare = re.sub(r"/\*.*?\*/|<[\w *]+> ", " ", " ".join(declarations))
    spellings = {"YYEOF": ""} | dict(re.findall(r'(\w+)(?: "([^"]*)")?', bare))
    names = {token: token for token in spellings} | {"YYEOF": "end of file", "GLSL_UNDEF": "invalid token"}
    common.write(table("token_names", names) + table("token_spellings", spellings))


main()
