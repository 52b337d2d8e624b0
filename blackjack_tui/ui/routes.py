"""Screens by name. Each is imported only when it is first opened."""

from importlib import import_module
from typing import Any

from textual.screen import Screen

from blackjack_tui.game.session import Session

_DRILLS = {"count": "count_drill", "true-count": "true_count_drill"}


def screen(name: str, session: Session, *details: Any) -> Screen[Any]:
    """`hand_drill` is `HandDrillScreen` in `screens/hand_drill.py`. `drill` takes a plan."""
    if name == "drill":
        name = _DRILLS.get(details[0].kind, "hand_drill")
    module = import_module(f"blackjack_tui.ui.screens.{name}")
    found: Screen[Any] = getattr(module, name.title().replace("_", "") + "Screen")(
        session, *details
    )
    return found
