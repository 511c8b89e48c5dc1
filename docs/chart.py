"""Prints speed.svg, the chart of the first table of ratios in performance.md."""

import math
import re
from html import escape
from pathlib import Path

WIDTH, LEFT, ROW = 760, 350, 34
DECADES, DECADE = 3, 115
STYLE = """text { font: 14px system-ui, sans-serif; fill: #1f2328 }
.small { font-size: 11px; fill: #59636e }
line { stroke: #d1d9e0 }"""


def ratios(page: str) -> list[tuple[str, str, str]]:
    """The work, the peer and the ratio of each row."""
    table = next(block for block in page.split("\n\n") if "× |" in block)
    rows = (re.sub(r"[`\[]|\]\(.*?\)", "", line).split("|") for line in table.splitlines()[2:])
    return [(row[1].strip(), row[3].strip(), row[5].strip()) for row in rows]


def text(x: float, y: float, words: str, anchor: str, style: str = "large") -> str:
    return (
        f'<text x="{x:.0f}" y="{y}" text-anchor="{anchor}" class="{style}">{escape(words)}</text>'
    )


def chart(rows: list[tuple[str, str, str]]) -> str:
    bottom = 10 + ROW * len(rows)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {bottom + 42}">',
        f"<style>{STYLE}</style>",
        '<rect width="100%" height="100%" rx="6" fill="#fff"/>',
        text(LEFT, bottom + 33, "How many times as fast, on a logarithmic scale", "start", "small"),
    ]
    for decade in range(DECADES + 1):
        x = LEFT + decade * DECADE
        parts.append(f'<line x1="{x}" x2="{x}" y1="10" y2="{bottom}"/>')
        parts.append(text(x, bottom + 15, f"{10**decade:,}×", "middle", "small"))
    for at, (work, peer, ratio) in enumerate(rows):
        y, length = 10 + ROW * at, DECADE * math.log10(float(ratio.strip("×").replace(",", "")))
        parts += [
            text(LEFT - 10, y + 15, work, "end"),
            text(LEFT - 10, y + 28, peer, "end", "small"),
            f'<rect x="{LEFT}" y="{y + 7}" width="{length:.0f}" height="20" fill="#2f7d5b"/>',
            text(LEFT + length + 6, y + 22, ratio, "start"),
        ]
    return "\n".join([*parts, "</svg>"])


if __name__ == "__main__":
    print(chart(ratios(Path(__file__).with_name("performance.md").read_text(encoding="utf-8"))))
