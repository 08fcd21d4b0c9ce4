#!/usr/bin/env python3
"""Draws scaling.svg from the table under "Scaling" in docs/performance.md."""
import math
from pathlib import Path

HERE = Path(__file__).resolve().parent
LEFT, RIGHT, TOP, BOTTOM = 64, 500, 36, 290
COLOURS = {"SIMD": "#0072b2", "scalar": "#d55e00"}

section = (HERE / "../../docs/performance.md").read_text(encoding="utf-8").split("## Scaling")[1].split("\n## ")[0]
header, _, *rows = [[cell.strip() for cell in line.strip("|").split("|")]
                    for line in section.splitlines() if line.startswith("|")]


def number(text):
    return float(text.replace(",", ""))


sizes = [number(cell) for cell in header[1:]]
ceiling = 200 * math.ceil(max(number(cell) for row in rows for cell in row[1:]) / 200)


def x(size):
    return round(LEFT + (RIGHT - LEFT) * math.log(size / sizes[0]) / math.log(sizes[-1] / sizes[0]), 1)


def y(nanos):
    return round(BOTTOM - (BOTTOM - TOP) * nanos / ceiling, 1)


parts = ['<rect width="640" height="340" fill="white"/>',
         '<text x="12" y="20">Nanoseconds an agent, for a whole step on one thread</text>',
         f'<text x="{(LEFT + RIGHT) / 2}" y="330" text-anchor="middle">agents</text>']
for nanos in range(0, ceiling + 1, 200):
    parts.append(f'<path d="M{LEFT} {y(nanos)}H{RIGHT}" stroke="#ddd"/>')
    parts.append(f'<text x="{LEFT - 8}" y="{y(nanos) + 4}" text-anchor="end">{nanos}</text>')
for size, label in zip(sizes, header[1:]):
    parts.append(f'<text x="{x(size)}" y="{BOTTOM + 20}" text-anchor="middle">{label}</text>')
label_y = -math.inf
for name, *cells in sorted(rows, key=lambda row: -number(row[-1])):
    colour = COLOURS[name.split(", ")[1]]
    dashes = "none" if "17" in name else "6 4"
    points = " ".join(f"{x(size)},{y(number(cell))}" for size, cell in zip(sizes, cells))
    label_y = max(label_y + 15, y(number(cells[-1])) + 4)
    parts.append(f'<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="2" stroke-dasharray="{dashes}"/>')
    parts.append(f'<text x="{RIGHT + 10}" y="{label_y}" fill="{colour}">{name}</text>')
(HERE / "scaling.svg").write_text(
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 340" font-family="sans-serif" font-size="13">\n'
    + "\n".join(parts) + "\n</svg>\n", encoding="utf-8")
