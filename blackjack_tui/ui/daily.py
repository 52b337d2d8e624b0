"""The daily shoe's screens: the calendar, the score and the table."""

from calendar import Calendar
from datetime import date, timedelta

from rich.text import Text
from textual.app import ComposeResult
from textual.widget import Widget

from blackjack_tui.engine.money import signed_money
from blackjack_tui.i18n import t
from blackjack_tui.phrases.coach import short_reason, verdict_words
from blackjack_tui.phrases.daily import day_words, decisions_words, line_to_share, round_mark
from blackjack_tui.phrases.table import capital, cards_label, move_name
from blackjack_tui.play.daily import DailyFlow, MarkedRound, result_of, score_of
from blackjack_tui.play.solving import Solver
from blackjack_tui.store.daily_log import ROUNDS, DailyAttempt
from blackjack_tui.store.history import PastDecision, PastRound
from blackjack_tui.store.review_schedule import day_of
from blackjack_tui.strategy.verdict import Verdict
from blackjack_tui.training.queries import RecordQueries
from blackjack_tui.training.today import streak
from blackjack_tui.ui.art.text import Lines, badge, block, fit, heading, joined, linked, wrap
from blackjack_tui.ui.history import ReviewScreen
from blackjack_tui.ui.keys import Key
from blackjack_tui.ui.pages.page import Page, labelled
from blackjack_tui.ui.pages.sheet_page import SheetPage
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.routes import DailyShoe, Route
from blackjack_tui.ui.table.table_screen import TableScreen

_DAYS = {Key.LEFT: -1, Key.RIGHT: 1, Key.UP: -7, Key.DOWN: 7}
_EARLIEST = date(2000, 1, 1)
_DAY_WIDTH = 8
_MOST_WEEKS = 6


class CalendarScreen(SheetPage):
    ROUTE = Route.CALENDAR

    def __init__(self, queries: RecordQueries, day: date | None = None) -> None:
        super().__init__()
        self._attempts, self._today = queries.daily_attempts(), day_of(self.host.clock.wall())
        self._go_to(day or self._today)

    def hints(self) -> dict[Key, str]:
        months = {Key.PAGE_UP: t("daily.earlier"), Key.PAGE_DOWN: t("daily.later")}
        return labelled(Key.BACK, choose="open") | months

    def act(self, key: Key) -> None:
        if key in _DAYS:
            self._go_to(self._day + timedelta(_DAYS[key]))
        else:
            super().act(key)

    def clicked(self, target: str) -> None:
        if target in Key.__members__:
            super().clicked(target)
        else:
            self._go_to(date.fromisoformat(target))
            self.do_choose()

    def do_page_up(self) -> None:
        self._go_to(self._day.replace(day=1) - timedelta(1))

    def do_page_down(self) -> None:
        self._go_to((self._day.replace(day=1) + timedelta(31)).replace(day=1))

    def do_top(self) -> None:
        self._go_to(self._today)

    def do_choose(self) -> None:
        self.host.open(DailyShoe(self._day), instead=True)

    def draw(self, width: int, p: Palette) -> Lines:
        scores = {day: each.score for day, each in self._attempts.items() if each.score}
        perfect = sum(not score.mistakes for score in scores.values())
        days = t("daily.streak", count=streak(scores, self._today))
        tally = t("daily.tally", played=len(scores), perfect=perfect)
        picked = day_words(self._attempts.get(self._day, DailyAttempt()))
        return [
            Text.assemble(heading(days, p), "   ", (tally, p.dim)),
            Text(),
            *self._month(p),
            Text.assemble((f"{self._day} · ", "bold"), picked),
        ]

    def _go_to(self, day: date) -> None:
        self._day = max(_EARLIEST, min(day, self._today))

    def _month(self, p: Palette) -> Lines:
        year, month = self._day.year, self._day.month
        name = t("daily.month", year=year, month=t("daily.months").split(",")[month - 1])
        back, on = linked(Text(" ‹ "), Key.PAGE_UP.name), linked(Text(" › "), Key.PAGE_DOWN.name)
        weekdays = (
            fit(Text(day, p.dim), _DAY_WIDTH, "center") for day in t("daily.weekdays").split(",")
        )
        lines = [
            joined((back, fit(Text(name, "bold"), 20, "center"), on)),
            Text(),
            joined(weekdays),
        ]
        weeks = Calendar().monthdatescalendar(year, month)
        for week in weeks:
            lines += [joined(self._cell(day, p) for day in week), Text()]
        # Every month takes the same room, so that nothing jumps.
        return lines + [Text()] * 2 * (_MOST_WEEKS - len(weeks))

    def _cell(self, day: date, p: Palette) -> Text:
        if day.month != self._day.month:
            return Text(" " * _DAY_WIDTH)
        if day > self._today:
            return fit(Text(f" {day.day:>2}   ", p.dim), _DAY_WIDTH, "center")
        mark, style = _look(self._attempts.get(day, DailyAttempt()), p)
        cell = Text(f" {day.day:>2} {mark} ", p.marked if day == self._day else style)
        return linked(fit(cell, _DAY_WIDTH, "center"), day.isoformat())


def _look(attempt: DailyAttempt, p: Palette) -> tuple[str, str]:
    """Give a day's mark, and its style."""
    if attempt.score is None:
        return ("○", p.warn) if attempt.dealt else (" ", p.text)
    return ("●", p.good) if attempt.score.mistakes else ("◆", f"bold {p.accent}")


_WIDTH = 70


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
        badge(words, p.warn if score.mistakes else p.good),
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


class DailyTable(TableScreen):
    ROUTE = Route.DAILY
    flow: DailyFlow

    @property
    def is_test(self) -> bool:
        return True

    def header(self) -> Widget:
        # The table's own top line has chips and a shoe, and here neither matters.
        return Page.header(self)

    def content(self) -> ComposeResult:
        yield self.play_area()

    def hints(self) -> dict[Key, str]:
        return labelled(Key.HELP, Key.CALENDAR, Key.BACK, Key.QUIT)

    def title_text(self, p: Palette) -> Text:
        number = max(1, self.flow.attempt.dealt)
        return Text(t("daily.round_of", date=self.flow.day, number=number, rounds=ROUNDS), "bold")

    def top_corner(self, p: Palette) -> Text:
        net = signed_money(self.flow.net)
        return Text.assemble((t("daily.so_far") + " ", p.dim), (net, f"bold {p.accent}"))

    def greeting(self) -> str:
        if self.flow.again:
            return t("daily.not_kept")
        return t("daily.resumed") if self.flow.attempt.dealt else t("daily.greeting", rounds=ROUNDS)

    def takes_bets(self) -> bool:
        return False

    def deal_label(self) -> str:
        return t("daily.see_score" if self.flow.played_out else "table.deal")

    def do_calendar(self) -> None:
        self.host.open(CalendarScreen(self._queries, self.flow.day), instead=True)

    def show_panels(self) -> None:
        self.query_one("#top").refresh()

    def _deal(self) -> None:
        if self.flow.between_rounds and self.flow.played_out:
            self.host.open(DailyScoreScreen(self.flow, self._solver, self._queries), instead=True)
        else:
            super()._deal()
