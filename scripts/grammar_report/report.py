"""Write one HTML page about a Bison grammar: its conflicts, its untested rules, and diagrams of all."""

from __future__ import annotations

import argparse
import re
from html import escape
from pathlib import Path

from railroad import diagram
from reach import unreached_rules
from rules import Grammar, Nonterminal, Rule, read_grammar


def link(name: str) -> str:
    return f'<a href="#{name}">{name}</a>'


def prose(comment: str) -> str:
    return re.sub(r"`([^`]*)`", r"<code>\1</code>", escape(comment))


def title_of(heading: str) -> tuple[str, str]:
    """A heading's first sentence, and the rest."""
    title, _, rest = heading.partition(". ")
    return title.removesuffix("."), rest


def contents(grammar: Grammar) -> str:
    lines = [
        '<a href="#report-conflicts">Conflicts</a><a href="#report-coverage">Rules that no test reaches</a>'
    ]
    for nonterminal in grammar.nonterminals.values():
        if nonterminal.heading:
            lines.append(f"<b>{prose(title_of(nonterminal.heading)[0])}</b>")
        lines.append(link(nonterminal.name))
    return "\n".join(lines)


def conflicts(grammar: Grammar) -> str:
    examples = "\n".join(f"<pre>{escape(conflict)}</pre>" for conflict in grammar.conflicts)
    return examples or "<p>None.</p>"


def coverage(unreached: list[Rule] | None) -> str:
    if unreached is None:
        return "<p>Not measured: that needs a program built from this grammar.</p>"
    if not unreached:
        return "<p>None: the shaders of <code>test-shaders/</code> reduce every rule.</p>"
    items = "\n".join(
        f'<li><a href="#{rule.name}"><code>{escape(str(rule))}</code></a></li>' for rule in unreached
    )
    return f'<p class="alarm">These are dashed and red in the diagrams.</p><ul>{items}</ul>'


def section(grammar: Grammar, nonterminal: Nonterminal, unreached: list[Rule]) -> str:
    name = nonterminal.name
    users = dict.fromkeys(rule.name for rule in grammar.rules if name in rule.symbols and rule.name != name)
    title, introduction = title_of(nonterminal.heading)
    parts = [
        f"<h2>{prose(title)}</h2>" if title else "",
        f"<p>{prose(introduction)}</p>" if introduction else "",
        f'<section id="{name}"><h3>{name} <small>line {nonterminal.line}</small></h3>',
        f"<p>{prose(nonterminal.comment)}</p>" if nonterminal.comment else "",
        f'<div class="diagram">{diagram(nonterminal, grammar.nonterminals, unreached)}</div>',
        f"<small>Used in {', '.join(map(link, users))}</small>" if users else "",
        "</section>",
    ]
    return "\n".join(filter(None, parts))


def page(path: Path, grammar: Grammar, unreached: list[Rule] | None) -> str:
    style = Path(__file__).with_name("page.css").read_text(encoding="utf-8")
    sections = "\n".join(section(grammar, each, unreached or []) for each in grammar.nonterminals.values())
    return f"""<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<link rel="icon" href="data:,">
<meta name="viewport" content="width=device-width">
<title>sheen: {escape(path.name)}</title>
<style>{style}</style>
<nav>{contents(grammar)}</nav>
<main>
<h1>The grammar of sheen</h1>
<p><code>{escape(path.as_posix())}</code> has {len(grammar.nonterminals)} nonterminals,
{len(grammar.rules)} rules and {grammar.state_count} states.
Round boxes are tokens; square ones lead to their rules.</p>
<h2 id="report-conflicts">Conflicts</h2>
{conflicts(grammar)}
<h2 id="report-coverage">Rules that no test reaches</h2>
{coverage(unreached)}
{sections}
</main>
</html>
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("grammar", type=Path)
    parser.add_argument("output", type=Path)
    parser.add_argument("--program", type=Path, help="sheen, built from this grammar, to measure coverage")
    options = parser.parse_args()
    grammar = read_grammar(options.grammar)
    unreached = unreached_rules(grammar, options.program) if options.program else None
    options.output.write_text(page(options.grammar, grammar, unreached), encoding="utf-8")
    measured = "not measured" if unreached is None else len(unreached)
    print(f"{options.output}: conflicts: {len(grammar.conflicts)}; rules that no test reaches: {measured}")


if __name__ == "__main__":
    main()
