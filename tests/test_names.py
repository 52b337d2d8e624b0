"""One name means one thing."""

import ast
from collections import Counter
from pathlib import Path

import blackjack_tui

PACKAGE = Path(blackjack_tui.__file__).parent
MODULES = [path for path in PACKAGE.rglob("*.py") if path.stem != "__init__"]


def twins(names):
    return [name for name, times in Counter(names).items() if times > 1]


def test_no_two_modules_share_a_name():
    # A command's module, and a subject's wording, are named after what they present.
    own = [path.stem for path in MODULES if path.parent.name not in ("cli", "phrases")]
    assert own and not twins(own)


def test_no_two_classes_share_a_name():
    nodes = [node for path in MODULES for node in ast.parse(path.read_text("utf-8")).body]
    classes = [node.name for node in nodes if isinstance(node, ast.ClassDef)]
    assert classes and not twins(name for name in classes if not name.startswith("_"))
