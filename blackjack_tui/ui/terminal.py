"""Running the app in a real terminal, and leaving the shell as it was found."""

from blackjack_tui.ui.app import BlackjackApp


def run_in_terminal(app: BlackjackApp) -> int:
    """The exit status."""
    app.run()
    if app.failure:
        raise app.failure
    return app.return_code or 0
