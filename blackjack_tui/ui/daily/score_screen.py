"""After the daily shoe: its decisions, a mark for each round, and the score against par."""

from rich.text import Text

from blackjack_tui.engine.money import signed_money
from blackjack_tui.i18n import t
from blackjack_tui.phrases.coach import verdict_words
from blackjack_tui.phrases.daily import decisions_words, line_to_share, round_mark
from blackjack_tui.phrases.reasons import short_reason
from blackjack_tui.phrases.table import capital, cards_label, move_name
from blackjack_tui.play.daily import DailyFlow
from blackjack_tui.play.daily_shoe import MarkedRound, result_of, score_of
from blackjack_tui.progress.queries import RecordQueries
from blackjack_tui.runtime.solving import Solver
from blackjack_tui.store.history import PastDecision, PastRound
from blackjack_tui.strategy.verdict import Verdict
from blackjack_tui.ui.art.text import Lines, block, fit, heading, joined, linked, wrap
from blackjack_tui.ui.daily.calendar_screen import CalendarScreen
from blackjack_tui.ui.keys import Key
from blackjack_tui.ui.pages.page import labelled
from blackjack_tui.ui.pages.sheet_page import SheetPage
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.progress.review import ReviewScreen
from blackjack_tui.ui.routes import DailyShoe, Route

_WIDTH = 62


class DailyScoreScreen(SheetPage):
    ROUTE = Route.DAILY_SCORE

    def __init__(self, flow: DailyFlow, solver: Solver, queries: RecordQueries) -> None:
        super().__init__()
        self._flow, self._solver, self._queries = flow, solver, queries
        self._copied = False
        self._picked: int | None = None

    def opened(self) -> None:
        self.follow(self._flow.changed)
        if not self._flow.marked:
            self._flow.score()

    def title_text(self, p: Palette) -> Text:
        return Text.assemble(heading(t("page.daily"), p), (f" · {self._flow.day}", p.dim))

    def hints(self) -> dict[Key, str]:
        copy = {} if self._flow.again else {Key.COPY: t("daily.copy")}
        more = {Key.CALENDAR: t("page.calendar"), Key.NEW_SHOE: t("daily.again")}
        return labelled(Key.BACK) | {Key.CHOOSE: t("daily.step_through")} | copy | more

    def clicked(self, target: str) -> None:
        if target.isdigit():
            self._picked = int(target)
            self.do_choose()
        else:
            super().clicked(target)

    def do_left(self) -> None:
        self._picked = max(self._cursor - 1, 0)

    def do_right(self) -> None:
        if self._flow.marked:
            self._picked = min(self._cursor + 1, len(self._flow.marked) - 1)

    def do_choose(self) -> None:
        if marked := self._flow.marked:
            played = _as_past_round(self._cursor + 1, marked[self._cursor])
            self.host.open(ReviewScreen(played, self._solver))

    def do_copy(self) -> None:
        if self._flow.marked and not self._flow.again:
            self.app.copy_to_clipboard(self._line)
            self._copied = True

    def do_calendar(self) -> None:
        self.host.open(CalendarScreen(self._queries, self._flow.day), instead=True)

    def do_new_shoe(self) -> None:
        if self._flow.marked:
            self.host.open(DailyShoe(self._flow.day, again=True), instead=True)

    def draw(self, width: int, p: Palette) -> Lines:
        flow = self._flow
        if not flow.marked:
            return [Text(t("daily.scoring"), p.dim)]
        lines = [*_headline(flow.marked, p), Text(), *self._rounds(p), Text()]
        if flow.again:
            lines.append(Text(t("daily.not_kept"), p.dim))
        else:
            lines.append(linked(Text(self._line, p.accent), Key.COPY.name))
            lines.append(Text(t("daily.copied") if self._copied else "", p.dim))
        for number, played in enumerate(flow.marked, 1):
            for mistake in played.mistakes:
                lines += [Text(), *_mistake(number, mistake, p)]
        return lines

    @property
    def _line(self) -> str:
        return line_to_share(result_of(self._flow.day, self._flow.marked))

    @property
    def _cursor(self) -> int:
        """The round that Enter opens: until the player picks one, the first with a mistake."""
        if self._picked is not None:
            return self._picked
        return next((place for place, played in enumerate(self._flow.marked) if played.mistakes), 0)

    def _rounds(self, p: Palette) -> Lines:
        marks, numbers = [], []
        for place, played in enumerate(self._flow.marked):
            style = p.bad if played.mistakes else p.good
            marks.append(
                linked(
                    fit(Text(round_mark(not played.mistakes) + " ", style), 3, "right"), str(place)
                )
            )
            number = Text(f"{place + 1:>2}", p.marked if place == self._cursor else p.dim)
            numbers.append(linked(joined((number, " ")), str(place)))
        return [joined(marks), joined(numbers)]


def _headline(rounds: list[MarkedRound], p: Palette) -> Lines:
    score = score_of(rounds)
    words = capital(decisions_words(score))
    note = "daily.lucky" if score.mistakes and score.net > score.par else "daily.par_is"
    return [
        Text(f"  {words}  ", f"bold reverse {p.warn if score.mistakes else p.good}"),
        Text(),
        Text(t("daily.against_par", net=signed_money(score.net), par=signed_money(score.par))),
        Text(t(note), p.dim),
    ]


def _mistake(number: int, verdict: Verdict, p: Palette) -> Lines:
    advice, move = verdict.advice, verdict.move
    cards = cards_label(advice.view.active.cards)
    lines = [
        Text(t("daily.in_round", number=number, cards=cards, move=move_name(move)), "bold"),
        *wrap(f"× {verdict_words(advice, move)}", _WIDTH, p.bad),
        *wrap(short_reason(advice, move), _WIDTH, p.dim),
    ]
    return [linked(line, str(number - 1)) for line in block(lines, _WIDTH)]


def _as_past_round(number: int, played: MarkedRound) -> PastRound:
    decisions = tuple(
        PastDecision(
            view=verdict.advice.view,
            action=verdict.move,
            aid=None,
            held=False,
            wrong=verdict.wrong,
            hand=verdict.advice.spot.row,
            best=verdict.advice.right_move,
            cost=verdict.cost,
        )
        for verdict in played.verdicts
    )
    return PastRound(number, time=0, view=played.ended, new_stack=False, decisions=decisions)
