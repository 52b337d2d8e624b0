"""After the daily shoe: the score against par, round by round, and each mistake."""

from rich.text import Text

from blackjack_tui.engine.money import signed_money
from blackjack_tui.i18n import t
from blackjack_tui.phrases.coach import verdict_words
from blackjack_tui.phrases.daily import against_par, line_to_share, mistakes_words
from blackjack_tui.phrases.reasons import teaching
from blackjack_tui.phrases.table import capital, cards_label, move_name
from blackjack_tui.play.daily import DailyFlow
from blackjack_tui.play.daily_shoe import MarkedRound, score_of
from blackjack_tui.store.daily_log import Score
from blackjack_tui.strategy.verdict import Verdict
from blackjack_tui.ui.art.text import Lines, beside, block, fit, heading, joined, linked, wrap
from blackjack_tui.ui.keys import Key
from blackjack_tui.ui.pages.page import labelled
from blackjack_tui.ui.pages.sheet_page import SheetPage
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.routes import Route

_IN_A_ROW = 10
_WIDTH = 76


class ScoreScreen(SheetPage):
    ROUTE = Route.DAILY_SCORE

    def __init__(self, flow: DailyFlow) -> None:
        super().__init__()
        self._flow = flow

    def opened(self) -> None:
        self.follow(self._flow.changed)
        if not self._flow.marked:
            self._flow.score()

    def title_text(self, p: Palette) -> Text:
        return Text.assemble(heading(t("page.daily"), p), (f" · {self._flow.day}", p.dim))

    def hints(self) -> dict[Key, str]:
        copy = {} if self._flow.again else {Key.COPY: t("daily.copy")}
        return labelled(Key.BACK) | copy | {Key.NEW_SHOE: t("daily.again")} | labelled(Key.QUIT)

    def do_copy(self) -> None:
        if self._flow.marked and not self._flow.again:
            self.app.copy_to_clipboard(line_to_share(self._flow.day, score_of(self._flow.marked)))
            self.notify(t("daily.copied"), markup=False)

    def do_new_shoe(self) -> None:
        if self._flow.marked:
            self.host.open(Route.DAILY, self._flow.day, True, instead=True)

    def draw(self, width: int, p: Palette) -> Lines:
        flow = self._flow
        if not flow.marked:
            return [Text(t("daily.scoring"), p.dim)]
        score = score_of(flow.marked)
        lines = [*_headline(score, p), Text(), *_score_card(flow.marked, p), Text()]
        if flow.again:
            lines.append(Text(t("daily.not_kept"), p.dim))
        else:
            lines.append(linked(Text(line_to_share(flow.day, score), p.accent), Key.COPY.name))
        for number, played in enumerate(flow.marked, 1):
            for mistake in played.mistakes:
                lines += [Text(), *_mistake(number, mistake, p)]
        return lines


def _headline(score: Score, p: Palette) -> Lines:
    you = f"  {t('daily.you')} {signed_money(score.net)}  "
    par = f"  {t('daily.par')} {signed_money(score.par)}  "
    style = p.warn if score.mistakes else p.good
    note = "daily.lucky" if score.mistakes and score.net > score.par else "daily.par_is"
    return [
        Text.assemble((you, f"bold reverse {style}"), "  ", (par, "bold reverse")),
        Text(),
        Text(f"{capital(against_par(score))} · {mistakes_words(score)}", "bold"),
        Text(t(note), p.dim),
    ]


def _score_card(rounds: list[MarkedRound], p: Palette) -> Lines:
    """As in golf: out and back, with a cross at each round that had a mistake."""
    labels = block([Text(t(f"daily.{name}"), p.dim) for name in ("round", "you", "par")])
    lines: Lines = []
    for first in range(0, len(rounds), _IN_A_ROW):
        shown = enumerate(rounds[first : first + _IN_A_ROW], first + 1)
        cells = [_round_cell(number, played, p) for number, played in shown]
        rows = [joined(fit(cell, 6, "right") for cell in row) for row in zip(*cells, strict=True)]
        lines += [*beside(labels, rows, gap=0), Text()]
    return lines[:-1]


def _round_cell(number: int, played: MarkedRound, p: Palette) -> Lines:
    label = Text(f"✗{number}", p.bad) if played.mistakes else Text(str(number), p.dim)
    par = Text(signed_money(played.par), p.dim if played.par == played.net else "bold")
    return [label, Text(signed_money(played.net), "bold"), par]


def _mistake(number: int, verdict: Verdict, p: Palette) -> Lines:
    advice, move = verdict.advice, verdict.move
    cards = cards_label(advice.view.active.cards)
    pattern, reason = teaching(advice, move)
    lines = [
        Text(t("daily.in_round", number=number, cards=cards, move=move_name(move)), "bold"),
        *wrap(f"✗ {verdict_words(advice, move)}", _WIDTH, p.bad),
        *wrap(pattern, _WIDTH),
        *wrap(reason, _WIDTH, p.dim),
    ]
    return block(lines, _WIDTH)
