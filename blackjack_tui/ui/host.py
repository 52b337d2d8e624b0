"""What a screen or a widget may ask of the app."""

from typing import Protocol, cast

from textual.dom import DOMNode
from textual.screen import Screen

from blackjack_tui.errors import UserError
from blackjack_tui.play.clock import Clock
from blackjack_tui.ui.keys import Keymap
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.routes import Destination


class Host(Protocol):
    palette: Palette
    keys: Keymap
    clock: Clock

    def open(self, target: Destination | Screen[None], instead: bool = False) -> None: ...

    def back(self) -> None: ...

    def warm_up(self) -> None: ...

    def attend(self) -> None: ...

    def report(self, error: UserError) -> None: ...


def host_of(node: DOMNode) -> Host:
    return cast("Host", node.app)
