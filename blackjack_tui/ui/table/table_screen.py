"""The table: keys and clicks go to the flow, and the flow's view goes to the widgets."""

from collections.abc import Callable
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widget import Widget

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.legal import IllegalActionError
from blackjack_tui.engine.money import CHIP, money
from blackjack_tui.engine.state import View
from blackjack_tui.i18n import t
from blackjack_tui.phrases.numbers import signed
from blackjack_tui.phrases.play import (
    coach_remarks,
    idle_remark,
    joining_words,
    round_notices,
    story_remarks,
)
from blackjack_tui.phrases.rules import table_name
from blackjack_tui.phrases.table import Remark, Tone
from blackjack_tui.play.betting import Betting
from blackjack_tui.play.clock import Alarm
from blackjack_tui.play.flow import Flow
from blackjack_tui.play.solving import Solver
from blackjack_tui.play.stack_story import StackStory
from blackjack_tui.store.ledger import Aid
from blackjack_tui.store.settings import CoachMode
from blackjack_tui.training.queries import RecordQueries
from blackjack_tui.ui.art.hands import SPOT_TARGETS
from blackjack_tui.ui.keys import Key, step_through
from blackjack_tui.ui.pages.ask import AskScreen, Prompt, read_number
from blackjack_tui.ui.pages.hand_page import HandPage
from blackjack_tui.ui.pages.page import labelled
from blackjack_tui.ui.routes import Route
from blackjack_tui.ui.table.controls import (
    CHIP_KEYS,
    BetLine,
    MessagesAndChips,
    Rail,
    ShownBets,
    TopBar,
)
from blackjack_tui.ui.table.panels import (
    ChartPanel,
    CountPanel,
    DiscardTray,
    RecentRounds,
    WhyPanel,
)
from blackjack_tui.ui.table.why import ExplainedDecision, RecountScreen, WhyScreen
from blackjack_tui.ui.widgets.buttons import ButtonSpec, move_pills
from blackjack_tui.ui.widgets.countdown import Countdown
from blackjack_tui.ui.widgets.felt import Across, Down, Felt


def bet_prompt(bets: Betting, answered: Callable[[int], object]) -> Prompt:
    words = t("table.ask_bet", least=f"{bets.least:,}", most=f"{bets.most:,}")
    return Prompt(words, bets.read, answered, str(bets.stake))


class BettingPage(HandPage):
    flow: Flow

    def takes_bets(self) -> bool:
        """False at a table with a flat bet, which has no tray."""
        return True

    def act(self, key: Key) -> None:
        bets = self.flow.bets
        if key is Key.ACCEPT and self.flow.between_rounds and bets.stack_on_offer:
            self.flow.take_new_stack()
        elif change := self._changes().get(key):
            # These go round the guard: a chip is meant to be pressed twice.
            self._change(key, change)
        else:
            super().act(key)

    def clicked(self, target: str) -> None:
        if target not in SPOT_TARGETS:
            super().clicked(target)
        elif self.flow.between_rounds:
            bets, spot = self.flow.bets, SPOT_TARGETS.index(target)
            self._change(Key.NEXT_SPOT, partial(bets.choose, None if spot == bets.chosen else spot))

    def do_deal(self) -> None:
        if not self.absorbs(Key.DEAL):
            self.guard.press(Key.DEAL.id, self._deal, needs_a_look=False)

    def do_type_bet(self) -> None:
        if self._may_bet(Key.TYPE_BET):
            self.host.open(AskScreen(bet_prompt(self.flow.bets, self.later(self._bet))))

    def do_new_shoe(self) -> None:
        if self._may_bet(Key.NEW_SHOE):
            self.tell("")
            self.flow.take_fresh_shoe()

    def do_auto_deal(self) -> None:
        automatic = not self.flow.preferences.settings.auto_deal
        self.tell(t("table.auto_is_on" if automatic else "table.auto_is_off"), Tone.ACCENT)
        self.flow.preferences.change(auto_deal=automatic)

    def _changes(self) -> dict[Key, Callable[[], object]]:
        bets = self.flow.bets
        chips = zip(CHIP_KEYS, bets.denominations, strict=False)
        return {
            **{key: partial(bets.add, value) for key, value in chips},
            Key.MORE: partial(bets.step, up=True),
            Key.LESS: partial(bets.step, up=False),
            Key.DOUBLE_BET: bets.double,
            Key.HALVE_BET: bets.halve,
            Key.CLEAR_BET: bets.clear,
            Key.SIT_OUT: bets.toggle_sitting_out,
            Key.ADD_SPOT: bets.add_spot,
            Key.DROP_SPOT: bets.drop_spot,
            Key.NEXT_SPOT: partial(self._choose, 1),
            Key.PREVIOUS_SPOT: partial(self._choose, -1),
        }

    def _change(self, key: Key, change: Callable[[], object]) -> None:
        if self._may_bet(key):
            change()
            if self.talk.notice and self.talk.notice.tone is Tone.WARN:
                self.tell("")
            self.flow.refresh()

    def _choose(self, by: int) -> None:
        bets = self.flow.bets
        bets.choose(step_through((None, *range(bets.spots)), bets.chosen, by))

    def _bet(self, bet: int) -> None:
        self.flow.bets.set(bet)
        self.flow.refresh()

    def _deal(self) -> None:
        if self.flow.between_rounds:
            self.tell("")
            self.flow.deal()

    def _may_bet(self, key: Key) -> bool:
        if self.absorbs(key) or self.flow.table.broke or not self.takes_bets():
            return False
        if not self.flow.between_rounds:
            raise IllegalActionError("illegal.mid_round")
        return True


_NOTICE_SECONDS = 3


class TableScreen(BettingPage):
    ROUTE = Route.TABLE
    talk: MessagesAndChips

    def __init__(self, flow: Flow, solver: Solver, queries: RecordQueries) -> None:
        super().__init__()
        self.flow, self._solver, self._queries = flow, solver, queries
        self.rail, self.tray, self.panel = TopBar(id="top"), DiscardTray(), CountPanel()
        self.felt, self.countdown = Felt(self.tray, self.panel), BetLine(self.host.clock)
        self.talk = MessagesAndChips()
        self.chart, self.why, self.recent = ChartPanel(), WhyPanel(), RecentRounds(queries)
        self._fade = Alarm(self.host.clock)
        self._asking: object = None
        self._playing = False
        self._welcome: Remark | None = None
        self._story: tuple[Remark, ...] | None = None
        """The story of a stack that has run out. None until it has been asked for."""

    def header(self) -> Widget:
        return self.rail

    def content(self) -> ComposeResult:
        with Across():
            yield Vertical(self.chart, id="left")
            yield self.play_area()
            yield Vertical(self.why, self.recent, id="right")

    def play_area(self) -> Widget:
        cloth = Across(Rail("left"), self.felt, Rail("right"), id="cloth")
        return Down(cloth, Rail("bottom"), self.talk, self.buttons, self.countdown, id="play")

    def hints(self) -> dict[Key, str]:
        """Show only the keys that matter now. The rest work too, and Help lists them."""
        flow = self.flow
        hints = labelled(Key.HELP, Key.WHY if flow.between_rounds else Key.HINT, Key.CHART)
        if flow.preferences.system:
            hints |= self.sitting_hint() | {Key.NEW_SHOE: t("count.new_shoe")}
        if flow.between_rounds and flow.bets.stack_on_offer:
            hints[Key.ACCEPT] = f"+{flow.bets.new_stack:,}"
        if flow.preferences.settings.auto_deal:
            hints[Key.AUTO_DEAL] = t("table.auto_on")
        return hints | labelled(back="lobby")

    def sitting_hint(self) -> dict[Key, str]:
        bets = self.flow.bets
        words = t("count.sit_out" if bets.stake or self.flow.table.broke else "count.sit_in")
        return {Key.SIT_OUT: words} if bets.may_sit_out else {}

    def name_words(self) -> str:
        practice = self.flow.table.practice
        return t("table.practice_short") if practice else table_name(self.flow.view.rules)

    def deal_label(self) -> str:
        if self.flow.table.broke:
            return t("table.new_stack", chips=money(self.flow.bets.new_stack * CHIP))
        return t("table.deal")

    def shows_totals(self) -> bool:
        return self.flow.preferences.settings.totals

    def remarks(self) -> tuple[Remark, ...]:
        """Return what is said under the cards, the headline first."""
        return coach_remarks(self.flow)

    def notices(self) -> tuple[Remark, ...]:
        """Return what is said in the middle of the felt."""
        return round_notices(self.flow)

    def greeting(self) -> str:
        return joining_words(self.flow)

    def opened(self) -> None:
        self.follow(self.flow.changed)
        self.follow(self._solver.progressed)
        self.follow(self.flow.count_asked, self.ask_count)
        self.flow.join()
        self.tell(self.greeting(), Tone.ACCENT)
        # A counter needs the count so far, whatever happens. Other greetings yield to a result.
        self._welcome = None if self.flow.preferences.system else self.talk.notice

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
        self.felt.hands.land()

    def show(self) -> None:
        flow, view, system = self.flow, self.flow.view, self.flow.preferences.system
        # A hit leaves the same question on the same hand; anything else needs a fresh look.
        hands = sum(len(seat.hands) for seat in view.own)
        asking = (
            view.phase,
            flow.table.round,
            view.shuffles,
            view.seat,
            view.hand,
            hands,
            flow.moving,
        )
        if asking != self._asking:
            self._asking = asking
            self.guard.question_changed()
        self._show_felt()
        self._show_talk()
        self._show_bets()
        self.buttons.pills = () if flow.between_rounds else move_pills(flow.decision_view)
        self.rail.follow(flow, self.name_words())
        self.countdown.idle = idle_remark(flow)
        running = self._playing and not flow.coach.holding
        decision = flow.decision_view.decision if flow.decision_view else None
        self.countdown.time(decision, flow.preferences.settings.timer, running)
        self.set_class(system is not None, "counting")
        if system:
            self.tray.pile = view.discards, view.decks
            self.panel.follow(flow, system, self._solver.progress)
        self.show_panels()

    def _show_felt(self) -> None:
        self.felt.hands.pace = self.flow.pace
        self.felt.totals = self.shows_totals()
        self.felt.view = self.flow.view

    def _show_talk(self) -> None:
        notices, remarks = self.notices(), self.remarks()
        if self.felt.banner.result:
            # A result has the middle of the table to itself.
            notices, remarks = (), (*notices[:1], *remarks)
            if self.talk.notice is self._welcome:
                self.tell("")
        self.felt.banner.notices = notices
        if story := self._stack_story():
            remarks = (*story, *remarks[:1])
        self.talk.remarks, self.talk.bars = remarks, self.flow.coach.bars

    def _stack_story(self) -> tuple[Remark, ...]:
        def told(story: StackStory) -> None:
            self._story = story_remarks(story)

        if self.is_test or not (self.flow.between_rounds and self.flow.table.broke):
            self._story = None
        elif self._story is None:
            self._story = ()
            self._queries.story(self.later(told))
        return self._story or ()

    def _show_bets(self) -> None:
        flow, bets = self.flow, self.flow.bets
        betting = flow.between_rounds and self.takes_bets() and not flow.table.broke
        deal = ButtonSpec(Key.DEAL, self.deal_label(), primary=True)
        self.talk.deal = deal if flow.between_rounds else None
        self.talk.denominations = bets.denominations if betting else ()
        self.countdown.wager = ShownBets.of(bets) if betting and bets.stakes else None
        # The last round's chips lie where they fell, until the player reaches for new ones.
        placing = bets.touched or bets.chosen is not None or not flow.view.bets
        self.felt.hands.place(bets.stakes if betting and placing else None, bets.chosen)

    def show_panels(self) -> None:
        flow = self.flow
        if not self.has_class("narrow"):
            self.recent.follow(flow, self.felt.totals)
            self.chart.follow(flow, self.felt.totals)
            self.why.follow(flow)

    def on_resize(self) -> None:
        self.update()

    def on_key(self, event: events.Key) -> None:
        self.felt.hands.land()

    def on_mouse_down(self) -> None:
        self.felt.hands.land()

    def on_countdown_expired(self, event: Countdown.Expired) -> None:
        self.from_player(self._time_out, event.decision)

    # Moves

    @property
    def question(self) -> View | None:
        return self.flow.decision_view

    def absorbs(self, key: Key) -> bool:
        if self.flow.seated and not self.flow.moving:
            return False
        if not self.guard.note(key.id):
            self.flow.finish()
            self._show_felt()
            self.felt.hands.land()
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
            cases.append(ExplainedDecision(coach.advice, None, "page.this_decision", helped))
        if last := coach.verdict:
            # A verdict on this round is what the player is most likely asking about.
            second = coach.stale or coach.bars is not None or coach.holding
            cases.insert(
                1 if second else 0, ExplainedDecision(last.advice, last.move, "page.last_decision")
            )
        if cases:
            self.host.open(WhyScreen(*cases))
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
        self.host.open(AskScreen(question))

    def _mark(self, given: float) -> None:
        if system := self.flow.preferences.system:
            if (marked := self.flow.quiz.answer(system, given)).right:
                self.tell(t("count.right", running=signed(given)), Tone.GOOD)
                self.flow.refresh()
            else:
                self.host.open(RecountScreen(marked))
