"""Every symbol that the game draws is in the fonts that terminals start with.

A symbol from a fallback font may have another width, which pulls a row of cards out of line.
Each symbol below was looked up in two lists:

- Windows Terminal's Cascadia Mono: the glyph order in `sources/CascadiaCode-Bold.ufo/lib.plist`,
  at commit 8e82a97 of github.com/microsoft/cascadia-code. It lacks ✗, ★, ⌫, ‖ and ⋮.
- DejaVu Sans Mono 2.37, the usual font on Linux. It also stands in for Menlo, which is based on
  it and comes with macOS. No full list was found for Menlo, or for Terminal.app's SF Mono.

Hangul always comes from a fallback font, and is always two cells wide.
"""

import ast
import re
import tomllib
from pathlib import Path

import blackjack_tui

PACKAGE = Path(blackjack_tui.__file__).parent
LATIN_1 = "\x00-\xff"
HANGUL = "가-힣ㄱ-ㅣ"
BOXES_BLOCKS_AND_SHAPES = "\u2500-\u25ff"
SYMBOLS = "♠♥♦♣✓←↑→↓↔↕−–—…•‹›‘’“”≤≥≈≠∞"
MISSING = re.compile(f"[^{LATIN_1}{HANGUL}{BOXES_BLOCKS_AND_SHAPES}{SYMBOLS}]")


def strings_in(path):
    """The text in a file of messages or of code, less its comments and docstrings."""
    source = path.read_text("utf-8")
    if path.suffix == ".toml":
        return [str(tomllib.loads(source))]
    nodes = list(ast.walk(ast.parse(source)))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    constants = [node for node in nodes if isinstance(node, ast.Constant)]
    return [str(node.value) for node in constants if node not in docstrings]


def test_nothing_is_drawn_that_a_default_font_lacks():
    files = [*PACKAGE.rglob("*.py"), *PACKAGE.rglob("*.toml")]
    # The readers list symbols that people type, and draw none of them.
    drawing = [path for path in files if PACKAGE / "readers" not in path.parents]
    found = {
        f"{symbol} in {path.relative_to(PACKAGE)}"
        for path in drawing
        for text in strings_in(path)
        for symbol in MISSING.findall(text)
        if symbol.isprintable()
    }
    assert len(drawing) > 50 and sorted(found) == []
