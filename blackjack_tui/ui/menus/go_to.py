"""The command palette, which goes to any screen by name."""

from textual.command import CommandPalette

from blackjack_tui.i18n import t


class GoTo(CommandPalette):
    CSS_PATH = "menus.tcss"

    def __init__(self) -> None:
        super().__init__(placeholder=t("page.search"), id="--command-palette")
