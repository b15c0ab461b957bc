"""Railroad diagrams in SVG. A part is entered at (x, y) and left at (x + width, y)."""

from __future__ import annotations

from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass
from html import escape

from rules import Nonterminal, Rule

LETTER_WIDTH = 8  # at least that of the page's monospace font
BOX_HEIGHT = 24
GAP = 10
RADIUS = 10


@dataclass
class Part:
    width: int
    depth: int  # how far it reaches below its track; all reach half a box above
    draw: Callable[[int, int], str]


def track(path: str) -> str:
    return f'<path d="{path}"/>'


def bend(right: int, down: int, clockwise: bool) -> str:
    return f"a{RADIUS} {RADIUS} 0 0 {int(clockwise)} {right * RADIUS} {down * RADIUS}"


def box(symbol: str, is_linked: bool) -> Part:
    label = symbol[1:-1] if symbol.startswith('"') else symbol
    width = len(label) * LETTER_WIDTH + 2 * GAP

    def draw(x: int, y: int) -> str:
        corner = 3 if is_linked else BOX_HEIGHT // 2
        shape = (
            f'<rect x="{x}" y="{y - BOX_HEIGHT // 2}" width="{width}" height="{BOX_HEIGHT}" rx="{corner}"/>'
            f'<text x="{x + width // 2}" y="{y + 4}">{escape(label)}</text>'
        )
        return f'<a href="#{symbol}">{shape}</a>' if is_linked else f'<g class="token">{shape}</g>'

    return Part(width, BOX_HEIGHT // 2, draw)


def sequence(parts: Sequence[Part]) -> Part:
    def draw(x: int, y: int) -> str:
        pieces = [track(f"M{x} {y}h{GAP}")]
        for part in parts:
            pieces += [part.draw(x + GAP, y), track(f"M{x + GAP + part.width} {y}h{GAP}")]
            x += GAP + part.width
        return "".join(pieces)

    width = GAP + sum(part.width + GAP for part in parts)
    return Part(width, max((part.depth for part in parts), default=0), draw)


def choice(parts: Sequence[Part]) -> Part:
    if len(parts) == 1:
        return parts[0]
    inner_width = max(part.width for part in parts)
    drops = [0]
    for above in parts[:-1]:
        drops.append(drops[-1] + max(above.depth + GAP + BOX_HEIGHT // 2, 2 * RADIUS))

    def draw(x: int, y: int) -> str:
        pieces = []
        for part, drop in zip(parts, drops, strict=True):
            straight = drop - 2 * RADIUS
            enter = f"{bend(1, 1, True)}v{straight}{bend(1, 1, False)}" if drop else f"h{2 * RADIUS}"
            leave = f"{bend(1, -1, False)}v{-straight}{bend(1, -1, True)}" if drop else f"h{2 * RADIUS}"
            end = f"M{x + 2 * RADIUS + part.width} {y + drop}h{inner_width - part.width}"
            pieces += [track(f"M{x} {y}{enter}{end}{leave}"), part.draw(x + 2 * RADIUS, y + drop)]
        return "".join(pieces)

    return Part(inner_width + 4 * RADIUS, drops[-1] + parts[-1].depth, draw)


def repetition(part: Part) -> Part:
    """The part once or more."""
    drop = max(part.depth + GAP, 2 * RADIUS)
    straight = drop - 2 * RADIUS

    def draw(x: int, y: int) -> str:
        left, right = x + RADIUS, x + RADIUS + part.width
        back = f"{bend(1, 1, True)}v{straight}{bend(-1, 1, True)}H{left}"
        back += f"{bend(-1, -1, True)}v{-straight}{bend(1, -1, True)}"
        arrow = f"M{(left + right) // 2 + 3} {y + drop - 4}l-6 4l6 4"
        return track(f"M{x} {y}H{left}M{right} {y}h{RADIUS}M{right} {y}{back}{arrow}") + part.draw(left, y)

    return Part(part.width + 2 * RADIUS, drop + 4, draw)


def diagram(nonterminal: Nonterminal, names: Container[str], unreached: Container[Rule]) -> str:
    """Left recursion is drawn as a loop after the other alternatives."""

    def alternative(rule: Rule, skipped: int) -> Part:
        part = sequence([box(symbol, symbol in names) for symbol in rule.symbols[skipped:]])
        opening = '<g class="unreached">' if rule in unreached else "<g>"
        title = f"<title>rule {rule.number}, {escape(str(rule))}</title>"
        return Part(part.width, part.depth, lambda x, y: f"{opening}{title}{part.draw(x, y)}</g>")

    recursive = [rule for rule in nonterminal.rules if rule.symbols[:1] == (nonterminal.name,)]
    starts = [alternative(rule, 0) for rule in nonterminal.rules if rule not in recursive]
    parts = [choice(starts)] if starts else []
    if recursive:
        parts.append(choice([sequence([]), repetition(choice([alternative(rule, 1) for rule in recursive]))]))
    whole = sequence(parts)
    y = BOX_HEIGHT // 2 + 2
    ends = track(f"M2 {y - 7}v14M{2 + whole.width} {y - 7}v14")
    size = f'width="{whole.width + 4}" height="{y + max(whole.depth, 7) + 2}"'
    return f'<svg {size} role="group" aria-label="{nonterminal.name}">{ends}{whole.draw(2, y)}</svg>'
