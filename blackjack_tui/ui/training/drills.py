"""The drills that deal hands: their menu, their screen, and the summary that ends any drill."""

from collections import Counter
from collections.abc import Collection, Iterator
from functools import partial

from rich.text import Text
from textual.app import ComposeResult

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.cards import card_of
from blackjack_tui.engine.legal import IllegalActionError, legal_moves, why_not
from blackjack_tui.engine.rules import CSM
from blackjack_tui.engine.state import View
from blackjack_tui.i18n import t
from blackjack_tui.phrases.counting import count_name
from blackjack_tui.phrases.drills import closing_remark, drill_title, verdict_remarks
from blackjack_tui.phrases.numbers import share, signed
from blackjack_tui.phrases.patterns import pattern_words
from blackjack_tui.phrases.table import Remark, Tone, capital, move_name, offer_words, spot_words
from blackjack_tui.play.clock import Alarm, KeyGuard
from blackjack_tui.play.preferences import Preferences
from blackjack_tui.play.solving import Solver
from blackjack_tui.solver.chart import INSURANCE, LETTERS, UP_CARDS, Chart
from blackjack_tui.strategy.patterns import Pattern, pattern_for
from blackjack_tui.training.drill_plan import DrillKind, DrillPlan
from blackjack_tui.training.drills import DrillSession
from blackjack_tui.training.hand_drills import HandDrillSession
from blackjack_tui.ui.art.grid import code_style
from blackjack_tui.ui.art.text import (
    Lines,
    beside,
    block,
    columns,
    done_of,
    fit,
    heading,
    meter,
    wrap,
)
from blackjack_tui.ui.keys import MOVES, Key
from blackjack_tui.ui.pages.hand_page import HandPage
from blackjack_tui.ui.pages.menu_page import MenuItem, MenuPage
from blackjack_tui.ui.pages.page import Page, labelled
from blackjack_tui.ui.pages.sheet_page import SheetPage
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.routes import Route
from blackjack_tui.ui.table.why import ExplainedDecision, WhyScreen
from blackjack_tui.ui.widgets.buttons import ButtonSpec, move_pills
from blackjack_tui.ui.widgets.felt import Felt
from blackjack_tui.ui.widgets.painted import Picture

_PATTERNS = 4
_SUMMARY_WIDTH = 74


class SummaryScreen(SheetPage):
    ROUTE = Route.SUMMARY

    def __init__(self, drill: DrillSession) -> None:
        super().__init__()
        self._drill, self._guard = drill, KeyGuard(self.host.clock, Key.CHOOSE.id)
        self._guard.question_changed()

    def top_corner(self, p: Palette) -> Text:
        return Text(drill_title(self._drill), p.dim)

    def hints(self) -> dict[Key, str]:
        return labelled(Key.BACK) | labelled(choose="again") | labelled(Key.QUIT)

    def do_choose(self) -> None:
        go = partial(self.host.open, self._drill.plan, instead=True)
        self._guard.press(Key.CHOOSE.id, partial(self.from_player, go))

    def draw(self, width: int, p: Palette) -> Lines:
        drill = self._drill
        right, asked = drill.right, drill.done
        lines = [
            Text(t("summary.score", right=right, asked=asked, share=share(right, asked)), "bold"),
            meter(right / asked, 40, p.good, p),
            Text(t("summary.median", seconds=drill.median_seconds), p.dim),
            Text(),
        ]
        if isinstance(drill, HandDrillSession):
            words, tone = closing_remark(drill)
            lines += wrap(words, _SUMMARY_WIDTH, getattr(p, tone))
            lines += [Text(), *_patterns(drill, p)]
        if right == asked:
            return [*lines, Text(t("summary.no_misses"), p.good)]
        misses = (
            _hands_missed(drill) if isinstance(drill, HandDrillSession) else _figures_missed(drill)
        )
        heads = tuple(t(f"summary.{name}") for name in ("asked", "given", "wanted", "times"))
        rows = [heads, *((*miss, str(times)) for miss, times in Counter(misses).items())]
        return [*lines, heading(t("summary.misses"), p), *columns(rows, "lllr", p)]


def _patterns(drill: HandDrillSession, p: Palette) -> Lines:
    lines = [
        line
        for pattern in _to_mend(drill)
        for line in beside([Text("·", p.dim)], wrap(pattern_words(pattern), _SUMMARY_WIDTH), gap=1)
    ]
    return [heading(t("summary.patterns"), p), *block(lines), Text()] if lines else []


def _to_mend(drill: HandDrillSession) -> list[Pattern]:
    """Give the few patterns that a drill found missed most."""

    if drill.counted:
        return []
    missed = Counter(pattern_for(drill.chart, asked.view) for asked, _ in drill.misses)
    return [pattern for pattern, _ in missed.most_common(_PATTERNS)]


def _hands_missed(drill: HandDrillSession) -> Iterator[tuple[str, str, str]]:
    for asked, move in drill.misses:
        count = f" ({signed(asked.true_count)})" if asked.play else ""
        yield capital(spot_words(asked.item.spot)) + count, move_name(move), move_name(asked.answer)


def _figures_missed(drill: DrillSession) -> Iterator[tuple[str, str, str]]:
    for number, answer in enumerate(drill.answers, 1):
        if answer.right:
            continue
        asked = answer.question.replace("-", "−").replace("/", "÷")
        if drill.plan.kind is DrillKind.COUNT:
            asked = t("summary.deck", number=number)
        if drill.plan.kind is DrillKind.DECKS:
            yield asked, answer.given, answer.wanted
        else:
            yield asked, signed(float(answer.given)), signed(float(answer.wanted))


class DrillPage(Page):
    drill: DrillSession

    def resumed(self) -> None:
        self.drill.resume()

    def paused(self) -> None:
        self.drill.pause()

    def title_text(self, p: Palette) -> Text:
        plan = self.drill.plan
        about = [t(f"drill.{topic}") for topic in plan.topics]
        if plan.kind not in (DrillKind.STRATEGY, DrillKind.EXAM, DrillKind.DECKS):
            about.append(plan.system.name)
        title = heading(drill_title(self.drill), p)
        return Text.assemble(title, *((f" · {words}", p.dim) for words in about))

    def top_corner(self, p: Palette) -> Text:
        return done_of(self.drill.done, self.drill.length, p)

    def hints(self) -> dict[Key, str]:
        return labelled(back="finish") | labelled(Key.HELP, Key.QUIT)

    def do_back(self) -> None:
        """End the sitting, with a summary if anything was answered."""
        if self.drill.answers:
            self.host.open(SummaryScreen(self.drill), instead=True)
        else:
            super().do_back()


CELL = 6


class HandDrill(DrillPage, HandPage):
    """A verdict is shown with the hand that it is about, and goes when the next one comes."""

    ROUTE = Route.DRILL
    drill: HandDrillSession

    def __init__(self, drill: HandDrillSession, solver: Solver) -> None:
        super().__init__()
        self.drill, self._solver = drill, solver
        self.felt = Felt(show_bets=False)
        self._row = Picture(self.draw_row, "row")
        self._moving_on = Alarm(self.host.clock)
        self.judged = False
        """The hand on the table has been answered."""

    @property
    def is_test(self) -> bool:
        return self.drill.silent

    def content(self) -> ComposeResult:
        yield from (self.felt, self.talk, self._row, self.buttons)

    def opened(self) -> None:
        self.follow(self.drill.changed)
        self.follow(self._solver.progressed)
        self.drill.start()

    def resumed(self) -> None:
        super().resumed()
        self.guard.question_changed()

    def paused(self) -> None:
        super().paused()
        self._moving_on.cancel()

    def hints(self) -> dict[Key, str]:

        why = {} if self.drill.silent else labelled(Key.WHY)
        return labelled(back="finish") | why | labelled(Key.HELP, Key.QUIT)

    def show(self) -> None:
        super().show()
        drill = self.drill
        if not drill.ready or not drill.length:
            self.talk.remarks = (Remark(self._waiting_words(), Tone.DIM),)
            return
        view, last = drill.question.view, drill.last
        if self.felt.view is None:
            self.guard.question_changed()
        self.felt.totals, self.felt.view = drill.shows_totals, view
        self.felt.banner.notices = tuple(Remark(w, Tone.ACCENT) for w in self.notices() if w)
        if self.judged and last:
            self.talk.remarks = verdict_remarks(drill, last)
            self.buttons.pills = (ButtonSpec(Key.CHOOSE, t("page.go_on"), primary=True),)
        else:
            self.talk.remarks, self.buttons.pills = self.help_given(), move_pills(view)

    def notices(self) -> list[str]:
        """Give what is said in the middle of the cloth."""
        asked, system = self.drill.question, self.drill.plan.system
        count = f"{count_name(system)} {signed(asked.true_count)}" if asked.play else ""
        split = t("drill.after_split") if asked.view.active.split else ""
        return [count, split, offer_words(asked.view)]

    def help_given(self) -> tuple[Remark, ...]:
        """What is said before the hand is answered."""
        return (Remark(t("exam.tested"), Tone.DIM),) if self.drill.silent else ()

    @property
    def shows_row(self) -> bool:
        return self.judged

    @property
    def question(self) -> View | None:
        waiting = self.drill.ready and not self.drill.over and not self.judged
        return self.drill.question.view if waiting else None

    def absorbs(self, key: Key) -> bool:
        # Under a verdict, the right move's key goes on, as Enter does. No other does anything.
        if self.judged and MOVES.get(key) is self.drill.question.answer:
            self.guard.press(key.id, self.later(self.go_on))
        return self.judged and (key in MOVES or key is Key.ACCEPT)

    def play(self, move: Move) -> None:
        if reason := (why_not(self.question, move) if self.question else "illegal.no_decision"):
            raise IllegalActionError(reason)
        self.drill.answer(move)
        self.tell("")
        self.guard.question_changed()
        self.judged = True
        if self.drill.silent:
            self.go_on()
        elif seconds := self.drill.linger:
            self._moving_on.set(seconds, self.later(self.go_on))

    def pressed_button(self, key: Key) -> None:
        self.go_on()

    def do_choose(self) -> None:
        if self.question is None:
            self.guard.press(Key.CHOOSE.id, self.later(self.go_on))

    def do_why(self) -> None:
        """Always of the last answer, so that it is no help with the next."""
        last = self.drill.last
        if last and (advice := self.drill.advice(last.question)):
            self.host.open(WhyScreen(ExplainedDecision(advice, last.move, "page.last_decision")))
        else:
            self.tell(t("drill.no_why" if self.drill.silent else "why.nothing"))

    def go_on(self) -> None:
        self._moving_on.cancel()
        if not self.judged:
            return
        if self.drill.over:
            self.do_back()
            return
        self.judged = False
        self.tell("")
        self.drill.ask()
        self.guard.question_changed()

    def _waiting_words(self) -> str:
        drill = self.drill
        if not drill.ready:
            return t("count.solving" if drill.counted else "chart.solving")
        if not drill.counted or drill.plan.topics or drill.plan.spots:
            return t("drill.nothing")
        machine = drill.context.preferences.settings.rules.penetration == CSM
        return t("count.machine" if machine else "indices.none")

    def draw_row(self, width: int, height: int, p: Palette) -> Lines:
        if not self.drill.ready:
            progress = self._solver.progress
            return [meter(progress, 40, p.accent, p) if progress else Text()]
        if not self.drill.length or not self.shows_row or self.drill.counted:
            return []
        asked = self.drill.question
        if asked.item.spot == INSURANCE:
            return []
        return row_strip(self.drill.chart, asked.view, self.moves_shown(), p)

    def moves_shown(self) -> Collection[Move]:
        """Those that the row under the hand may show."""
        return tuple(Move)


def row_strip(chart: Chart, view: View, moves_shown: Collection[Move], p: Palette) -> Lines:
    """The card that the dealer really shows is marked."""
    cards = [fit(Text(t("drill.dealer"), p.dim), CELL)]
    moves = [fit(Text(t("drill.you"), p.dim), CELL)]
    for up in UP_CARDS:
        there = view._replace(dealer=(card_of(up),))
        move = chart.cell_of(there).move([m for m in legal_moves(there) if m in moves_shown])
        name, here = card_of(up).face, up == view.dealer[0].value
        label = Text(f"▼ {name}", f"bold {p.accent}") if here else Text(name, p.dim)
        cell = fit(t(f"drill.cell_{move}"), CELL, "center")
        cell.stylize(code_style(LETTERS[move], p))
        cards.append(fit(label, CELL, "center"))
        moves.append(cell)
    return [Text(" ").join(cards), Text(" ").join(moves)]


_PLANS = {
    Key.DRILL: DrillPlan(),
    Key.DRILL_HARD: DrillPlan(topics=("hard",)),
    Key.DRILL_SOFT: DrillPlan(topics=("soft",)),
    Key.DRILL_PAIRS: DrillPlan(topics=("pairs",)),
    Key.DRILL_SURRENDER: DrillPlan(topics=("surrender",)),
    Key.EXAM: DrillPlan(DrillKind.EXAM),
}


class DrillsMenu(MenuPage):
    ROUTE = Route.DRILLS

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences

    def choices(self) -> list[MenuItem]:
        names = {key: next(iter(plan.topics), plan.kind) for key, plan in _PLANS.items()}
        return [
            MenuItem(key, t(f"drill.{name}"), t(f"drill.about_{name}"))
            for key, name in names.items()
            if key is not Key.DRILL_SURRENDER or self._preferences.settings.rules.surrender
        ]

    def introduce(self, width: int, height: int, p: Palette) -> Lines:
        intro = t("drill.intro", count=self._preferences.settings.drill_length)
        return [Text(t("drill.headline"), "bold"), Text(), *wrap(intro, 68, p.dim), Text()]

    def act(self, key: Key) -> None:
        if key in _PLANS:
            self.host.open(_PLANS[key])
        else:
            super().act(key)
