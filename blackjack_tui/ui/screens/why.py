"""A decision explained from its numbers."""

from rich.text import Text

from blackjack_tui.engine.money import money
from blackjack_tui.game.coaching import Coaching
from blackjack_tui.game.session import Session
from blackjack_tui.i18n import t
from blackjack_tui.phrases.coach import dealer_endings, index_words, move_name
from blackjack_tui.phrases.numbers import signed
from blackjack_tui.phrases.table import capital, spot_words
from blackjack_tui.solver.chart import INSURANCE
from blackjack_tui.training.coach import Advice
from blackjack_tui.ui.art.cards import chip, chips
from blackjack_tui.ui.art.text import Lines, bar, beside, block, fit, heading, upright, wrap
from blackjack_tui.ui.keys import bind
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.screens.page import BACK, Hint, Page
from blackjack_tui.ui.widgets.talk import ev_share

_BARS_HIGH = 5


class WhyScreen(Page):
    PAGE = "why"
    BINDINGS = [bind("w,enter,space", "back"), bind("tab,left,right", "swap")]

    def __init__(self, session: Session, coach: Coaching) -> None:
        super().__init__(session)
        self._coach, self._now, self._last = coach, coach.advice, coach.verdict
        # A verdict on this round is what the player is most likely asking about.
        about_last = self._last and not (self._now and (coach.stale or coach.bars or coach.holding))
        self._about_last = bool(about_last)
        if not about_last:
            coach.helped("why")

    def hints(self) -> list[Hint]:
        swap = ("Tab", "this_decision" if self._about_last else "last_decision", "swap")
        return [BACK, swap] if self._now and self._last else [BACK]

    def top_corner(self, p: Palette) -> Text:
        return Text(t("page.last_decision" if self._about_last else "page.this_decision"), p.dim)

    def action_swap(self) -> None:
        if self._now and self._last:
            self._about_last = not self._about_last
            self._coach.helped("why")
            self.repaint()

    def draw(self, width: int, height: int, p: Palette) -> Lines:
        last = self._last if self._about_last else None
        advice = last.advice if last else self._now
        assert advice is not None
        view = advice.view
        cards = (chips(view.active.cards, 30, p), ("  vs  ", p.dim), chip(view.dealer[0], p))
        title = Text.assemble(*cards, "    ", (capital(spot_words(advice.spot)), "bold"))
        if advice.spot == INSURANCE:
            reason = t("why.tens", chance=f"{advice.analysis.dealer['blackjack']:.1%}")
        else:
            reason = t("why.bust", chance=f"{advice.analysis.bust:.1%}")
        if advice.play:
            reason += " " + index_words(advice.play, advice.standard, advice.true_count)
        return [
            *(title, Text()),
            heading(t("why.evs", bet=money(view.seats[view.seat].bet)), p),
            *_moves(advice, last.move if last else None, p),
            *(Text(), *wrap(reason, width - 4), Text()),
            heading(t("why.dealer"), p),
            *_dealer(advice, p),
        ]


def _moves(advice: Advice, played: str | None, p: Palette) -> Lines:
    evs, bet = advice.analysis.evs, advice.view.seats[advice.view.seat].bet
    lines = []
    for move in sorted(evs, key=lambda move: -evs[move]):
        marks = {"best": advice.analysis.best, "standard": advice.standard, "played": played}
        notes = ", ".join(t(f"why.{name}") for name, marked in marks.items() if marked == move)
        style = f"bold {p.accent}" if move is advice.analysis.best else p.dim
        figures = f"{signed(evs[move], '.3f'):>7}{signed(evs[move] * bet / 100, ',.2f'):>10}"
        name, length = fit(move_name(move), 12), ev_share(evs, move)
        lines.append(Text.assemble(name, bar(length, 16, style), figures, (f"  {notes}", style)))
    return block(lines)


def _dealer(advice: Advice, p: Palette) -> Lines:
    endings = dealer_endings(advice.analysis)
    tallest, bars = max(chance for _, _, chance in endings), []
    for ending, name, chance in endings:
        style = p.good if ending == "bust" else p.dim
        column = [Text(glyph * 5, style) for glyph in upright(chance, tallest, _BARS_HIGH)]
        bars.append(block([*column, Text(name, "bold"), Text(f"{chance:.1%}", p.dim)], 9, "center"))
    return beside(*bars, gap=0)
