"""A month of daily shoes: the days played, the perfect ones and the streak."""

from calendar import Calendar
from datetime import date, timedelta

from rich.text import Text

from blackjack_tui.i18n import t
from blackjack_tui.phrases.daily import day_words
from blackjack_tui.progress.queries import RecordQueries
from blackjack_tui.progress.today import streak
from blackjack_tui.runtime.clock import day_of
from blackjack_tui.store.daily_log import DailyAttempt
from blackjack_tui.ui.art.text import Lines, fit, heading, joined, linked
from blackjack_tui.ui.keys import Key
from blackjack_tui.ui.pages.page import labelled
from blackjack_tui.ui.pages.sheet_page import SheetPage
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.routes import DailyShoe, Route

_DAYS = {Key.LEFT: -1, Key.RIGHT: 1, Key.UP: -7, Key.DOWN: 7}
_EARLIEST = date(2000, 1, 1)
_CELL = 8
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
            fit(Text(day, p.dim), _CELL, "center") for day in t("daily.weekdays").split(",")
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
            return Text(" " * _CELL)
        if day > self._today:
            return fit(Text(f" {day.day:>2}   ", p.dim), _CELL, "center")
        mark, style = _look(self._attempts.get(day, DailyAttempt()), p)
        cell = Text(f" {day.day:>2} {mark} ", p.marked if day == self._day else style)
        return linked(fit(cell, _CELL, "center"), day.isoformat())


def _look(attempt: DailyAttempt, p: Palette) -> tuple[str, str]:
    """Give a day's mark, and its style."""
    if attempt.score is None:
        return ("○", p.warn) if attempt.dealt else (" ", p.text)
    return ("●", p.good) if attempt.score.mistakes else ("◆", f"bold {p.accent}")
