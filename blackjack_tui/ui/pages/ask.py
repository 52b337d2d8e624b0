"""A question at the foot of the screen, and the field that a number is typed into."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Input, Static

from blackjack_tui.engine.rules import Rules
from blackjack_tui.errors import UserError
from blackjack_tui.i18n import explain, t
from blackjack_tui.readers.numbers import number_in
from blackjack_tui.readers.rules import LONGEST, read_rules
from blackjack_tui.ui.keys import Key
from blackjack_tui.ui.pages.page import Page
from blackjack_tui.ui.routes import Route, TableToCheck
from blackjack_tui.ui.widgets.buttons import ButtonRow, ButtonSpec
from blackjack_tui.ui.widgets.countdown import Countdown


def read_number(text: str) -> float:
    """Read a number as typed: `3`, `+3`, `−2`, `1.5` or `1,5`."""
    number = number_in(text)
    if number is None or abs(number) >= 1000:
        raise UserError("page.not_a_number")
    return number


class NumberEntry(Input):
    """Letters and `?` pass it by, so that the screen's own keys still work."""

    def __init__(self, value: str = "", step: float = 1) -> None:
        super().__init__(value, max_length=60, compact=True)
        self.cursor_blink, self.step = False, step

    @property
    def pills(self) -> tuple[ButtonSpec, ...]:
        less, more = ButtonSpec(Key.DOWN, f"−{self.step:g}"), ButtonSpec(Key.UP, f"+{self.step:g}")
        return less, more, ButtonSpec(Key.CHOOSE, t("page.confirm"), primary=True)

    def nudge(self, steps: int) -> None:
        now = number_in(self.value) or 0
        self.value = f"{now + steps * self.step:.10g}"
        self.cursor_position = len(self.value)

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return not _passes(character) and super().check_consume_key(key, character)

    def on_key(self, event: events.Key) -> None:
        if _passes(event.character):
            event.prevent_default()


def _passes(character: str | None) -> bool:
    return character is not None and (character.isalpha() or character == "?")


TableTaker = Callable[[Rules, tuple[int, int]], object]
"""A function that is given a table's rules, and its smallest and largest bet."""


class Prompt(NamedTuple):
    words: str
    read: Callable[[str], Any]
    """Raises what is wrong with an answer."""
    answered: Callable[[Any], object]
    value: str = ""
    number: bool = True
    cancelled: Callable[[], object] = lambda: None
    seconds: int = 0
    """The question is cancelled after this long. With 0 it waits."""


def table_prompt(
    words: str, answered: TableTaker, limits: tuple[int, int], value: str = ""
) -> Prompt:
    """Ask for a table, and read it back whole before `answered` gets its rules and limits.

    `limits` stand for any that the text does not name.
    """
    return Prompt(
        words, partial(_typed_table, limits), lambda table: answered(*table), value, False
    )


def _typed_table(limits: tuple[int, int], text: str) -> TableToCheck:
    return TableToCheck(read_rules(text), limits)


class AskScreen(Page):
    ROUTE = Route.ASK

    def __init__(self, question: Prompt) -> None:
        super().__init__()
        self._question, self._buttons = question, ButtonRow()
        self._problem = Static(id="problem", classes="prose", markup=False)
        self._clock = Countdown(self.host.clock)
        self._field: Input
        if question.number:
            self._field = entry = NumberEntry(question.value)
            pills: tuple[ButtonSpec, ...] = entry.pills
        else:
            self._field = Input(question.value, max_length=LONGEST, classes="long", compact=True)
            pills = (ButtonSpec(Key.CHOOSE, t("page.confirm"), primary=True),)
        self._buttons.pills = (*pills, ButtonSpec(Key.BACK, t("page.cancel")))

    def compose(self) -> ComposeResult:
        asked = Static(self._question.words, id="question", classes="prose", markup=False)
        yield Vertical(
            asked,
            Horizontal(self._field, classes="field"),
            self._problem,
            self._buttons,
            self._clock,
        )

    def resumed(self) -> None:
        self.set_focus(self._field)
        self._clock.time(0, self._question.seconds, running=True)

    def paused(self) -> None:
        self._clock.deadline.pause()

    def on_countdown_expired(self) -> None:
        self.from_player(self.do_back)

    def act(self, key: Key) -> None:
        if key in (Key.UP, Key.DOWN) and isinstance(self._field, NumberEntry):
            self._field.nudge(1 if key is Key.UP else -1)
        else:
            super().act(key)

    def do_back(self) -> None:
        super().do_back()
        self._question.cancelled()

    def do_choose(self) -> None:
        # An empty answer is most likely the Enter that opened this, repeating.
        if not self._field.value.strip():
            return
        try:
            answer = self._question.read(self._field.value)
        except UserError as error:
            self._problem.update(f"× {explain(error)}")
            self._field.select_all()
            return
        if isinstance(answer, TableToCheck):
            self._problem.update("")
            self.host.open(answer._replace(accept=self.later(self._answer)))
        else:
            self._answer(answer)

    def _answer(self, answer: Any) -> None:
        self.host.back()
        self._question.answered(answer)

    def on_input_submitted(self) -> None:
        self.from_player(self.do_choose)
