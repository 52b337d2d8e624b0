"""The table: keys go to the flow, and the flow's view goes to the widgets."""

from collections.abc import Callable
from functools import partial
from typing import Any

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.state import View
from blackjack_tui.errors import UserError
from blackjack_tui.game.clock import Alarm
from blackjack_tui.game.flow import Flow
from blackjack_tui.game.session import Session
from blackjack_tui.i18n import t
from blackjack_tui.phrases.numbers import signed
from blackjack_tui.store.database import StoreError
from blackjack_tui.store.settings import CoachMode, read_value
from blackjack_tui.ui import table_words as words
from blackjack_tui.ui.keys import bind
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.screens.hand_page import HandPage
from blackjack_tui.ui.screens.page import HELP, QUIT, Hint
from blackjack_tui.ui.stepping import step_through
from blackjack_tui.ui.widgets.count_corners import CountPanel, Tray
from blackjack_tui.ui.widgets.countdown import Countdown
from blackjack_tui.ui.widgets.felt import Felt
from blackjack_tui.ui.widgets.recent import RecentRounds
from blackjack_tui.ui.widgets.talk import Remark, Talk

_NOTICE_SECONDS = 3


class TableScreen(HandPage):
    PAGE = "table"
    BINDINGS = [
        bind("enter,space", "deal"),
        bind("up,plus,equals_sign", "more"),
        bind("down,minus", "less"),
        bind("b", "type_bet"),
        bind("a", "auto_deal"),
        bind("m", "coach_mode"),
        bind("t", "hint"),
        bind("w", "why"),
        bind("c", "chart"),
        bind("k", "count_panel"),
        bind("o", "open('settings')"),
        bind("g", "open('progress')"),
        bind("l", "open('history')"),
    ]

    def __init__(self, session: Session, for_this_visit: dict[str, Any] | None = None) -> None:
        super().__init__(session)
        session.borrow(for_this_visit or {})
        self.flow = Flow(session, self._update, self._deal)
        self.tray, self.panel, self.talk = Tray(), CountPanel(session), Talk()
        self.felt = Felt(self.tray, self.panel)
        self.countdown = Countdown(session.clock, partial(words.status_line, session, self.flow))
        self.recent = RecentRounds(session.db)
        self._notice: Remark | None = None
        self._fade = Alarm(session.clock)
        self._asking: object = None
        self._opening_bet = session.settings.bet
        self._drawn_from: dict[str, object] = {}
        self.guard.note("enter")

    def content(self) -> ComposeResult:
        with Horizontal():
            yield Vertical(self.felt, self.countdown, self.talk, self.buttons, id="play")
            yield self.recent

    def on_mount(self) -> None:
        self.tell(words.joining_words(self.session), "accent")
        self._stored(self.flow.join)

    def on_screen_resume(self) -> None:
        if self._opening_bet != self.session.settings.bet:
            self._opening_bet = self.flow.bet = self.session.settings.bet
        self.guard.question_changed()
        self._drawn_from.clear()
        self.recent.forget()
        self.flow.resume()
        self._update()

    def on_screen_suspend(self) -> None:
        self.flow.pause()
        self._update()

    def on_unmount(self) -> None:
        self.flow.leave()

    def action_back(self) -> None:
        if self.in_front:
            self.session.borrow({})
            super().action_back()

    def on_countdown_expired(self, event: Countdown.Expired) -> None:
        if self.in_front:
            self._notice = None
            self._stored(partial(self.flow.time_out, event.decision))

    # Moves

    @property
    def question(self) -> View | None:
        return self.flow.question

    def absorbs(self, key: str) -> bool:
        if self.in_front and self.flow.ready and not self.flow.moving:
            return False
        if not self.guard.note(key) and self.in_front:
            self.flow.finish()
        return True

    def play(self, move: Move) -> None:
        self._notice = None
        steps = (partial(step, move) for step in (self.flow.decide, self.flow.coach.hold_back))
        self.flow.coach.vet(move, *(partial(self._stored, step) for step in steps))

    def tell(self, words: str, tone: str = "warn") -> None:
        """A passing notice. It goes by itself, or with the next move."""
        self._notice = Remark(words, tone) if words else None
        self._fade.set(_NOTICE_SECONDS + len(words) / 15, partial(self.tell, ""))
        if not words:
            self._fade.cancel()
        self._update()

    # Between rounds

    def press_other(self, key: str, action: str) -> None:
        act = self._deal if action == "deal" else getattr(self, f"action_{action}")
        self.guard.press(key, act)

    def action_deal(self) -> None:
        if not self.absorbs("enter"):
            self.guard.press("enter", self._deal, needs_a_look=False)

    def action_more(self) -> None:
        if self._may_bet():
            self.flow.step_bet(up=True)

    def action_less(self) -> None:
        if self._may_bet():
            self.flow.step_bet(up=False)

    def action_type_bet(self) -> None:
        def read(text: str) -> int:
            if (bet := int(read_value("bet", text, self.session.settings))) > self.session.most_bet:
                raise UserError("illegal.bet_chips")
            return bet

        if self._may_bet():
            question = t("table.ask_bet", most=self.session.most_bet)
            self._ask(question, read, lambda bet: self.flow.set_bet(bet or self.flow.bet))

    def action_auto_deal(self) -> None:
        self.game.change(auto_deal=not self.session.settings.auto_deal)
        self.flow.book_next_round()
        self.tell(
            t("table.auto_is_on" if self.session.settings.auto_deal else "table.auto_is_off"),
            "accent",
        )

    def _may_bet(self) -> bool:
        if self.absorbs("bet") or self.session.table.broke:
            return False
        if not self.flow.between_rounds:
            self.tell(t("illegal.mid_round"))
        return self.flow.between_rounds

    def _deal(self) -> None:
        from blackjack_tui.ui.screens.ask import read_count

        if not self.flow.between_rounds or not self.in_front:
            return
        self._notice = None
        if self.flow.quiz.due and not self.panel.revealed and not self.session.table.broke:
            self._ask(t("count.ask"), read_count, lambda n: self._stored(partial(self._mark, n)))
        else:
            self._stored(self.flow.deal)

    def _mark(self, given: float | None) -> None:
        if given is None or self.session.system is None:
            self.flow.quiz.skip()
        elif (marked := self.flow.quiz.answer(self.session.system, given)).right:
            self.tell(t("count.right", running=signed(given)), "good")
        else:
            self.game.call_later(self.game.open, "recount", self.session.system, marked)

    def _ask(
        self, question: str, read: Callable[[str], Any], done: Callable[[Any], object]
    ) -> None:
        from blackjack_tui.ui.screens.ask import AskScreen

        def answered(answer: Any) -> None:
            self.guard.note("enter")
            done(answer)

        self.app.push_screen(AskScreen(question, read), answered)

    # The coach and the count

    def action_coach_mode(self) -> None:
        mode = step_through(tuple(CoachMode), self.flow.coach.mode)
        self.game.change(coach=mode)
        self.flow.coach.asked(self.question)
        self.tell(
            f"{t('setting.coach')}: {t(f'value.{mode}')}. {t(f'coach.mode_{mode}')}", "accent"
        )

    def action_hint(self) -> None:
        if not self.absorbs("hint"):
            self.flow.coach.hint()
            self.tell("" if self.question else t("illegal.no_decision"))

    def action_why(self) -> None:
        if self.flow.coach.advice or self.flow.coach.verdict:
            self.action_open("why", self.flow.coach)
        else:
            self.tell(t("why.nothing"))

    def action_chart(self) -> None:
        self.flow.finish()
        self.flow.coach.helped("chart")
        self.action_open("chart", self.question)

    def action_count_panel(self) -> None:
        self.panel.revealed = not self.panel.revealed and self.session.system is not None
        self.tell("" if self.session.system else t("count.is_off"))

    # Showing

    def _stored(self, step: Callable[[], object]) -> None:
        """If the write fails, the table stays as it was and says why."""
        try:
            step()
        except StoreError as error:
            self.game.report(error)
        self._update()

    def _update(self) -> None:
        flow, session, view = self.flow, self.session, self.flow.view
        if not self.is_attached:
            return
        question = flow.question
        # A hit leaves the same question on the same hand; anything else needs a fresh look.
        hands = len(view.seats[session.table.seat].hands)
        asking = (view.phase, session.table.round, view.hand, hands, flow.moving)
        if asking != self._asking:
            self._asking = asking
            self.guard.question_changed()
        self.felt.player = session.table.seat
        self.felt.view = view
        self.set_class(len(view.seats) > 1, "crowded")
        self.set_class(session.system is not None, "counting")
        if session.system:
            self.tray.pile = view.discards, view.decks
            self.panel.follow(view, session.system, settled=not flow.moving)
        running = self.in_front and not flow.coach.holding
        self.countdown.time(
            question.decision if question else None, session.settings.timer, running
        )
        self.buttons.buttons = words.table_buttons(session, flow)
        self.talk.notices = (*filter(None, [self._notice]), *words.notices(session, flow))
        self.talk.verdict = words.verdict(flow)
        self.talk.bars = flow.coach.bars
        self._update_plain_parts()

    def _update_plain_parts(self) -> None:
        """Repaint each of the plainer parts only when what it shows has changed."""
        flow, session, p = self.flow, self.session, self.game.palette
        system = session.system
        indexed = system and bool(session.solver.known_indices(flow.view.rules, system))
        shown = {
            "top": (self.top_corner(p), flow.view.rules),
            "keys": (self.bottom_corner(p),),
            "countdown": (words.status_line(session, flow, p),),
            "panel": (system, indexed, session.solver.index_progress),
        }
        for name, now in shown.items():
            if self._drawn_from.get(name) != now:
                self._drawn_from[name] = now
                getattr(self, name).refresh()
        unshown = session.tally.rounds - flow.rounds
        self.recent.follow(session.table.round - unshown, session.tally.mistakes, flow.coach.mode)

    def title_text(self, p: Palette) -> Text:
        return words.title(self.session, self.flow, p)

    def top_corner(self, p: Palette) -> Text:
        return words.shoe_and_chips(self.session, self.flow, p)

    def bottom_corner(self, p: Palette) -> Text:
        return words.score(self.session, self.flow, p)

    def hints(self) -> list[Hint]:
        return [
            HELP,
            ("t", "hint", "hint"),
            ("w", "why", "why"),
            ("c", "chart", "chart"),
            ("o", "settings", "open('settings')"),
            QUIT,
            ("m", "coach", "coach_mode"),
            ("Esc", "lobby", "back"),
        ]
