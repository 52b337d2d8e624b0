"""The side panel of recent rounds, in a wide window."""

from rich.text import Text
from textual.reactive import reactive

from blackjack_tui.engine.cards import total
from blackjack_tui.engine.money import signed_money
from blackjack_tui.i18n import t
from blackjack_tui.phrases.table import totals_label
from blackjack_tui.store.database import Database
from blackjack_tui.store.history import PastRound, past_rounds
from blackjack_tui.ui.art.text import Lines, ends, heading
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.widgets.painted import Painted

_KEPT = 20


class RecentRounds(Painted):
    """Reads the history only when it is drawn, and then only what is new."""

    state = reactive((0, 0, ""))

    def __init__(self, db: Database) -> None:
        super().__init__()
        self._db = db
        self._rounds: list[PastRound] = []

    def follow(self, before: int, mistakes: int, coach: str) -> None:
        """Show the rounds before this number. A new mistake may be a late grade for the last."""
        self.state = before, mistakes, coach

    def forget(self) -> None:
        self._rounds = []
        self.refresh()

    def draw(self, width: int, height: int, p: Palette) -> Lines:
        lines = [Text(), ends(heading(t("table.recent"), p), "", width), Text()]
        before, _, coach = self.state
        fresh = min(before - self._rounds[0].number, _KEPT) if self._rounds else _KEPT
        self._rounds = (past_rounds(self._db, fresh, before) + self._rounds[1:])[:_KEPT]
        for played in self._rounds:
            seat = played.view.seats[played.player]
            ours = totals_label(seat)
            versus = t("table.versus", ours=ours, theirs=total(played.view.dealer).points)
            wrong = coach != "off" and any(decision.mistake for decision in played.decisions)
            left = Text.assemble(("✗ " if wrong else "  ", p.bad), (versus, p.dim))
            lines.append(ends(left, Text(signed_money(seat.net), p.gain(seat.net)), width))
        return (
            lines if self._rounds else [*lines, ends(Text(t("table.none_yet"), p.dim), "", width)]
        )
