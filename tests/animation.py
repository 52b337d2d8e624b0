"""Films the README's round from the real app: uv run python -m tests.animation [FOLDER]

It is an SVG moved by CSS alone, which is what GitHub plays. Each line of the screen is drawn once,
however often it recurs, and is switched on for the frames that have it.
"""

import asyncio
import os
import sys
import tempfile
from pathlib import Path

from tests.driver import launch
from tests.screenshots import ANIMATION, HIGH, ROOT, framed, shapes
from tests.support import make_session

SIZE = COLUMNS, ROWS = 80, 24
TICK = 0.05
CARDS = "As 9d Kh 9c 8s 6d 8h Tc 3d Kd Qc 9h"
SCRIPT = (
    *(("enter", 4.2), ("8", 0.6), ("8", 0.9), ("enter", 2.8)),
    *(("p", 2.4), ("d", 2.6), ("s", 6)),
)
"""Each key, and the seconds that the film runs on after it."""


async def film(scratch):
    """The lines of the screen, as shapes, at every tick."""
    session = make_session(scratch, scratch, CARDS, speed="normal", bet=40, timer=0)
    frames = []
    async with launch(session, size=SIZE) as game:
        for key, seconds in SCRIPT:
            await game.press(key, gap=0)
            for _ in range(round(seconds / TICK)):
                strips = game.app.screen._compositor.render_strips()
                frames.append(["".join(shapes([strip])) for strip in strips])
                await game.wait(TICK)
    session.db.close()
    return frames


def keyframes(shown):
    changes = (
        f"{100 * tick / len(shown):.2f}%{{opacity:{int(on)}}}"
        for tick, on in enumerate(shown)
        if tick == 0 or on != shown[tick - 1]
    )
    return "".join(changes)


def animated(frames):
    """Where nothing may move, the last frame stands."""
    timelines, lines = {}, []
    for row, versions in enumerate(zip(*frames, strict=True)):
        for line in dict.fromkeys(versions):
            shown = tuple(version == line for version in versions)
            name = timelines.setdefault(shown, f"t{len(timelines)}")
            place = f'transform="translate(0 {row * HIGH})"'
            lines.append(f'<g class="{name}" opacity="{int(shown[-1])}" {place}>{line}</g>')
    rules = [
        f"@keyframes {name}{{{keyframes(shown)}}}"
        f".{name}{{animation:{name} {len(frames) * TICK:g}s step-end infinite}}"
        for shown, name in timelines.items()
    ]
    still = "@media (prefers-reduced-motion:reduce){g{animation:none!important}}"
    return framed(COLUMNS, ROWS, ["<style>", *rules, still, "</style>", *lines])


def main(folder=ROOT / "screenshots"):
    os.environ.update(LC_ALL="C.UTF-8", LANGUAGE="", COLORTERM="truecolor", NO_COLOR="")
    with tempfile.TemporaryDirectory() as scratch:
        picture = animated(asyncio.run(film(Path(scratch))))
    Path(folder, f"{ANIMATION}.svg").write_text(picture, encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
