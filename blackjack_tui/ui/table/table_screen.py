"""The table: keys go to the flow, and the flow's view goes to the widgets."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Vertical

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.legal import IllegalActionError
from blackjack_tui.engine.state import View
from blackjack_tui.i18n import t
from blackjack_tui.phrases import table_talk
from blackjack_tui.phrases.numbers import signed
from blackjack_tui.phrases.remarks import Tone
from blackjack_tui.phrases.rules import table_name
from blackjack_tui.play.flow import Flow
from blackjack_tui.progress.queries import Queries
from blackjack_tui.runtime.clock import Alarm
from blackjack_tui.runtime.solving import Solver
from blackjack_tui.store.ledger import Aid
from blackjack_tui.store.settings import CoachMode
from blackjack_tui.ui.keys import Key, step_through
from blackjack_tui.ui.menus.ask import Prompt
from blackjack_tui.ui.pages.hand_page import HandPage
from blackjack_tui.ui.pages.page import labelled
from blackjack_tui.ui.routes import Route
from blackjack_tui.ui.table.corners import CountPanel, Tray
from blackjack_tui.ui.table.countdown import Countdown
from blackjack_tui.ui.table.panels import ChartPanel, RecentRounds, WhyPanel
from blackjack_tui.ui.table.rails import TopRail, table_pills
from blackjack_tui.ui.table.why import Explained
from blackjack_tui.ui.widgets.buttons import Pill
from blackjack_tui.ui.widgets.entry import read_number
from blackjack_tui.ui.widgets.felt import Across, Down, Felt

_NOTICE_SECONDS = 3


class TableScreen(HandPage):
    ROUTE = Route.TABLE

    def __init__(self, flow: Flow, solver: Solver, queries: Queries) -> None:
        super().__init__()
        self.flow, self._solver = flow, solver
        self.rail, self.tray, self.panel = TopRail(id="top"), Tray(), CountPanel()
        self.felt, self.countdown = Felt(self.tray, self.panel), Countdown(self.host.clock)
        self.chart, self.why, self.recent = ChartPanel(), WhyPanel(), RecentRounds(queries)
        self._fade = Alarm(self.host.clock)
        self._asking: object = None
        self._playing = False

    def header(self) -> TopRail:
        return self.rail

    def content(self) -> ComposeResult:
        with Across():
            yield Vertical(self.chart, id="left")
            yield Down(self.felt, self.talk, self.buttons, self.countdown, id="play")
            yield Vertical(self.why, self.recent, id="right")

    def hints(self) -> dict[Key, str]:
        keys, leaving = labelled(Key.HELP, Key.HINT, Key.WHY, Key.CHART), labelled(back="lobby")
        if self.flow.preferences.system is None:
            return keys | labelled(Key.COACH, Key.SETTINGS) | leaving | labelled(quit="quit")
        own = self.sitting_hint() or labelled(Key.SETTINGS)
        return keys | own | {Key.NEW_SHOE: t("count.new_shoe")} | leaving

    def sitting_hint(self) -> dict[Key, str]:
        bets = self.flow.bets
        words = t("count.sit_out" if bets.stake or self.flow.table.broke else "count.sit_in")
        return {Key.SIT_OUT: words} if bets.may_sit_out else {}

    def name_words(self) -> str:
        practice = self.flow.table.practice
        return t("table.practice_short") if practice else table_name(self.flow.view.rules)

    def pills(self) -> tuple[Pill, ...]:
        return table_pills(self.flow)

    def shows_totals(self) -> bool:
        return True

    def greeting(self) -> str:
        return table_talk.joining_words(self.flow)

    def opened(self) -> None:
        self.follow(self.flow.changed)
        self.follow(self._solver.progressed)
        self.follow(self.flow.count_asked, self.ask_count)
        self.flow.join()
        self.tell(self.greeting(), Tone.ACCENT)

    def resumed(self) -> None:
        # The Enter that led here may still be down.
        self.guard.note(Key.DEAL.id)
        self.guard.question_changed()
        self._playing = True
        self.recent.forget()
        self.flow.resume()

    def paused(self) -> None:
        self._playing = False
        self.flow.pause()

    def show(self) -> None:
        flow, view, system = self.flow, self.flow.view, self.flow.preferences.system
        # A hit leaves the same question on the same hand; anything else needs a fresh look.
        hands = sum(len(seat.hands) for seat in view.own)
        asking = (view.phase, flow.table.round, view.seat, view.hand, hands, flow.moving)
        if asking != self._asking:
            self._asking = asking
            self.guard.question_changed()
        self.felt.totals = self.shows_totals()
        self.felt.view = view
        self.felt.banner.notices = table_talk.notices(flow)
        self.talk.remarks, self.talk.bars = table_talk.coach_remarks(flow), flow.coach.bars
        self.buttons.pills = self.pills()
        self.rail.follow(flow, self.name_words())
        self.countdown.idle = table_talk.status(flow)
        running = self._playing and not flow.coach.holding
        decision = flow.question.decision if flow.question else None
        self.countdown.time(decision, flow.preferences.settings.timer, running)
        self.set_class(system is not None, "counting")
        if system:
            self.tray.pile = view.discards, view.decks
            self.panel.follow(flow, system, self._solver.progress)
        self.show_panels()

    def show_panels(self) -> None:
        flow = self.flow
        if not self.has_class("narrow"):
            self.recent.follow(flow)
            self.chart.follow(flow, self.felt.totals)
            self.why.follow(flow)

    def on_resize(self) -> None:
        self.update()

    def on_countdown_expired(self, event: Countdown.Expired) -> None:
        self.from_player(self._time_out, event.decision)

    # Moves

    @property
    def question(self) -> View | None:
        return self.flow.question

    def absorbs(self, key: Key) -> bool:
        if self.flow.seated and not self.flow.moving:
            return False
        if not self.guard.note(key.id):
            self.flow.finish()
        return True

    def play(self, move: Move) -> None:
        self.tell("")
        self.flow.decide(move)

    def tell(self, words: str, tone: Tone = Tone.WARN) -> None:
        """A passing notice. It goes by itself, or with the next move."""
        super().tell(words, tone)
        self._fade.cancel()
        if words:
            self._fade.set(_NOTICE_SECONDS + len(words) / 10, partial(self.attempt, self.tell, ""))

    def _time_out(self, decision: int) -> None:
        self.tell("")
        self.flow.time_out(decision)

    # Between rounds

    def pressed_button(self, key: Key) -> None:
        if key is Key.DEAL:
            self._deal()
        elif key is Key.ACCEPT:
            self.flow.take_new_stack()
        else:
            super().pressed_button(key)

    def act(self, key: Key) -> None:
        if key is Key.ACCEPT and self.flow.between_rounds and self.flow.bets.stack_on_offer:
            self.flow.take_new_stack()
        else:
            super().act(key)

    def do_deal(self) -> None:
        if not self.absorbs(Key.DEAL):
            self.guard.press(Key.DEAL.id, self._deal, needs_a_look=False)

    def do_more(self) -> None:
        if self._may_bet(Key.MORE):
            self.flow.bets.step(up=True)
            self.flow.review()

    def do_less(self) -> None:
        if self._may_bet(Key.LESS):
            self.flow.bets.step(up=False)
            self.flow.review()

    def do_type_bet(self) -> None:
        if self._may_bet(Key.TYPE_BET):
            bets = self.flow.bets
            words = t("table.ask_bet", least=f"{bets.least:,}", most=f"{bets.most:,}")
            self.host.open(
                Route.ASK, Prompt(words, bets.read, self.later(self._bet), str(bets.stake))
            )

    def do_sit_out(self) -> None:
        if self._may_bet(Key.SIT_OUT):
            self.flow.bets.toggle_sitting_out()
            self.flow.review()

    def do_new_shoe(self) -> None:
        if self._may_bet(Key.NEW_SHOE):
            self.tell("")
            self.flow.take_fresh_shoe()

    def do_auto_deal(self) -> None:
        automatic = not self.flow.preferences.settings.auto_deal
        self.tell(t("table.auto_is_on" if automatic else "table.auto_is_off"), Tone.ACCENT)
        self.flow.preferences.change(auto_deal=automatic)

    def _bet(self, bet: int) -> None:
        self.flow.bets.set(bet)
        self.flow.review()

    def _deal(self) -> None:
        if self.flow.between_rounds:
            self.tell("")
            self.flow.deal()

    def _may_bet(self, key: Key) -> bool:
        if self.absorbs(key) or self.flow.table.broke:
            return False
        if not self.flow.between_rounds:
            raise IllegalActionError("illegal.mid_round")
        return True

    # The coach and the count

    def do_coach(self) -> None:
        mode = step_through(tuple(CoachMode), self.flow.coach.mode)
        self.tell(f"{t(f'value.{mode}')}: {t(f'coach.mode_{mode}')}", Tone.ACCENT)
        self.flow.preferences.change(coach=mode)

    def do_hint(self) -> None:
        if not self.absorbs(Key.HINT):
            self.tell("" if self.flow.consult(Aid.HINT) else t("illegal.no_decision"))

    def do_why(self) -> None:
        coach, cases = self.flow.coach, []
        if coach.advice:
            helped = partial(self.flow.consult, Aid.WHY)
            cases.append(Explained(coach.advice, None, "page.this_decision", helped))
        if last := coach.verdict:
            # A verdict on this round is what the player is most likely asking about.
            second = coach.stale or coach.bars is not None or coach.holding
            cases.insert(
                1 if second else 0, Explained(last.advice, last.move, "page.last_decision")
            )
        if cases:
            self.host.open(Route.WHY, *cases)
        else:
            self.tell(t("why.nothing"))

    def do_count(self) -> None:
        if self.flow.preferences.system is None:
            self.tell(t("count.is_off"))
            return
        self.flow.toggle_count()
        self.tell(t("count.aided") if self.flow.counter.shown else "", Tone.DIM)

    def ask_count(self) -> None:
        question = Prompt(
            t("count.ask"), read_number, self.later(self._mark), cancelled=self.flow.quiz.skip
        )
        self.host.open(Route.ASK, question)

    def _mark(self, given: float) -> None:
        if system := self.flow.preferences.system:
            if (marked := self.flow.quiz.answer(system, given)).right:
                self.tell(t("count.right", running=signed(given)), Tone.GOOD)
                self.flow.review()
            else:
                self.host.open(Route.RECOUNT, marked)
