"""Text against its background, as a terminal of each depth would show it."""

import sys
from functools import cache

import pytest
from rich.color import Color, ColorSystem

from blackjack_tui.store.settings import KINDS
from blackjack_tui.ui.palette import palette_for
from tests.scenes import SCENES
from tests.scenes.staging import stage

DEPTHS = {
    "truecolor": ("xterm-256color", "truecolor", ColorSystem.TRUECOLOR),
    "256": ("xterm-256color", "", ColorSystem.EIGHT_BIT),
    "standard": ("xterm", "", ColorSystem.STANDARD),
}
# The sixteen colours are the terminal's to choose. These are the Linux console's and xterm's.
SIXTEEN = (
    "000000 aa0000 00aa00 aa5500 0000aa aa00aa 00aaaa aaaaaa"
    " 555555 ff5555 55ff55 ffff55 5555ff ff55ff 55ffff ffffff",
    "000000 cd0000 00cd00 cdcd00 0000ee cd00cd 00cdcd e5e5e5"
    " 7f7f7f ff0000 00ff00 ffff00 5c5cff ff00ff 00ffff ffffff",
)
THEMES = KINDS["theme"].steps
# Between them these have each of Textual's widgets that we style, and each of ours.
LOOKED_AT = ("hint", "full-table", "chart", "settings", "glossary", "bet", "go-to", "review")


def luminance(colour):
    parts = [byte / 255 for byte in bytes.fromhex(colour)]
    linear = [v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in parts]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@cache
def contrast(ink, paper, depth):
    """By WCAG 2, in the worse of the terminals."""

    def shown(colour, table):
        colour = colour.downgrade(DEPTHS[depth][2])
        return (
            table.split()[colour.number] if depth == "standard" else colour.get_truecolor().hex[1:]
        )

    pairs = (sorted(luminance(shown(c, table)) + 0.05 for c in (ink, paper)) for table in SIXTEEN)
    return min(light / dark for dark, light in pairs)


@pytest.mark.parametrize("depth", DEPTHS)
@pytest.mark.parametrize("theme", THEMES)
def test_every_pair_in_a_palette(theme, depth):
    p = palette_for(theme, depth)
    inks = (p.text, p.dim, p.accent, p.good, p.warn, p.bad)
    pairs = [(ink, paper) for ink in inks for paper in (p.ground, p.bar)]
    pairs += [(ink, paper) for ink in (p.text, p.accent) for paper in (p.button, p.hover)]
    pairs += [(p.deck.black, fill) for fill in (p.deck.face, *p.deck.fills)]
    pairs += [(p.deck.red, p.deck.face)]
    assert [pair for pair in pairs if contrast(*map(Color.parse, pair), depth) < 4.5] == []


@pytest.mark.slow
@pytest.mark.parametrize("name", LOOKED_AT)
@pytest.mark.parametrize("depth", DEPTHS)
async def test_all_text_on_screen(monkeypatch, home, cache_dir, depth, name):
    monkeypatch.setenv("TERM", DEPTHS[depth][0])
    monkeypatch.setenv("COLORTERM", DEPTHS[depth][1])
    if sys.platform == "win32":
        # There Rich asks the console, and not these variables.
        monkeypatch.setattr("textual.constants.COLOR_SYSTEM", depth)
    scene = SCENES[name]
    app, act = stage(scene, home, cache_dir)
    faint, seen = set(), 0
    async with app.run_test(size=scene.size) as pilot:
        await act(pilot)
        for theme in THEMES:
            app.session.preferences.change(theme=theme)
            await pilot.pause()
            await pilot.pause()
            assert app.palette == palette_for(theme, depth)
            for text, style, _ in (
                s for strip in app.screen._compositor.render_strips() for s in strip
            ):
                if any(char.isalnum() or char in "♠♥♦♣✓×" for char in text):
                    seen += 1
                    if contrast(style.color, style.bgcolor, depth) < 4.5:
                        faint.add((theme, text, str(style)))
    app.session.db.close()
    assert seen > 30 and not faint
