"""Draws screenshots/ from the real app: uv run python -m tests.screenshots [FOLDER [NAME…]]"""

import asyncio
import os
import re
import sys
import tempfile
from html import escape
from itertools import groupby
from pathlib import Path

from rich.cells import cell_len
from rich.style import Style

from tests.scenes import SCENES
from tests.scenes.staging import stage

ROOT = Path(__file__).parents[1]
ANIMATION = "round"
"""The one picture that tests/animation.py draws instead."""
WIDE, HIGH, MARGIN = 10, 20, 12
# Block elements are drawn as rectangles, as terminals do: fonts leave seams between them.
# Each is a list of (left, top, width, height), in eighths of a cell.
BLOCKS = {
    **{char: [(0, 8 - n, 8, n)] for n, char in enumerate("▁▂▃▄▅▆▇█", 1)},
    **{char: [(0, 0, n, 8)] for n, char in enumerate("▏▎▍▌▋▊▉", 1)},
    "▀": [(0, 0, 8, 4)],
    "▔": [(0, 0, 8, 1)],
    "▐": [(4, 0, 4, 8)],
    "▕": [(7, 0, 1, 8)],
    **{
        char: [(4 * (bit % 2), 4 * (bit // 2), 4, 4) for bit in range(4) if bits >> bit & 1]
        for char, bits in zip("▘▝▖▗▚▞▛▜▙▟", (1, 2, 4, 8, 9, 6, 7, 11, 13, 14), strict=True)
    },
}


def look_of(segment):
    style = segment.style or Style()

    def name(colour, default):
        return default if colour is None or colour.is_default else colour.get_truecolor().hex

    ink, paper = name(style.color, "#d8d8d8"), name(style.bgcolor, "#1b1b1b")
    ink = "#777777" if style.dim else ink
    return (paper, ink, style.bold) if style.reverse else (ink, paper, style.bold)


def box(x, y, width, height):
    return f"M{x * WIDE:g} {y * HIGH:g}h{width * WIDE:g}v{height * HIGH:g}h{-width * WIDE:g}z"


def shapes(strips):
    papers, blocks, texts = {}, {}, []
    for y, strip in enumerate(strips):
        x = 0
        for (ink, paper, bold), run in groupby(strip, look_of):
            text, glyphs = "".join(segment.text for segment in run), ""
            papers.setdefault(paper, []).append(box(x, y, cell_len(text), 1))
            for char in text:
                for left, top, width, height in BLOCKS.get(char, ()):
                    part = box(x + left / 8, y + top / 8, width / 8, height / 8)
                    blocks.setdefault(ink, []).append(part)
                if char not in BLOCKS and char != " ":
                    place = f'x="{(x + cell_len(char) / 2) * WIDE:g}" y="{y * HIGH + 15}"'
                    glyphs += f"<text {place}>{escape(char)}</text>"
                x += cell_len(char)
            if glyphs:
                texts.append(
                    f'<g fill="{ink}"' + ' font-weight="bold"' * bool(bold) + f">{glyphs}</g>"
                )
    paths = (
        f'<path fill="{colour}" shape-rendering="crispEdges" d="{"".join(parts)}"/>'
        for colour, parts in (*papers.items(), *blocks.items())
    )
    return [*paths, *texts]


def framed(columns, rows, parts):
    width, height = columns * WIDE + 2 * MARGIN, rows * HIGH + 2 * MARGIN
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
            f' viewBox="0 0 {width} {height}" font-size="16.5" text-anchor="middle"'
            ' font-family="DejaVu Sans Mono, Menlo, Consolas, NanumGothic, monospace">',
            f'<rect width="{width}" height="{height}" rx="10" fill="#1b1b1b"/>',
            f'<g transform="translate({MARGIN} {MARGIN})">',
            *parts,
            "</g></svg>\n",
        ]
    )


def svg(strips):
    return framed(strips[0].cell_length, len(strips), shapes(strips))


async def draw(name, scratch):
    scene = SCENES[name]
    os.environ["NO_COLOR"] = "1" * scene.no_color
    app, act = stage(scene, scratch / name, scratch / "cache")
    async with app.run_test(size=scene.size) as pilot:
        await act(pilot)
        picture = svg(app.screen._compositor.render_strips())
    app.session.db.close()
    return picture


def published():
    """The scenes that the README or a page of the docs shows."""
    pages = (path.read_text("utf-8") for path in (ROOT / "README.md", *ROOT.glob("docs/*.md")))
    names = {name for page in pages for name in re.findall(r"screenshots/(.+?)\.svg", page)}
    return sorted(names - {ANIMATION})


def main(folder=ROOT / "screenshots", *names):
    os.environ.update(LC_ALL="C.UTF-8", LANGUAGE="", COLORTERM="truecolor")
    with tempfile.TemporaryDirectory() as scratch:
        for name in names or published():
            picture = asyncio.run(draw(name, Path(scratch)))
            Path(folder, f"{name}.svg").write_text(picture, encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
