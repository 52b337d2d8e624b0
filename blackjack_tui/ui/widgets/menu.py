"""A list of choices, each with its own key."""

from collections.abc import Callable
from typing import NamedTuple

from rich.text import Text
from textual.reactive import reactive

from blackjack_tui.ui.art.text import Lines, block, fit, linked
from blackjack_tui.ui.keys import bind
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.widgets.buttons import Button, pill
from blackjack_tui.ui.widgets.painted import Painted

_ROW_WIDTH = 60


class Choice(NamedTuple):
    key: str
    label: str
    about: str
    action: str
    suggested: bool = False


class Menu(Painted, can_focus=True):
    """With `lead`, the first choice is a large button."""

    BINDINGS = [
        bind("up,shift+tab", "step(-1)"),
        bind("down,tab", "step(1)"),
        bind("enter,space", "choose"),
    ]
    cursor = reactive(0)

    def __init__(self, choices: Callable[[], list[Choice]], lead: bool = False) -> None:
        super().__init__()
        self._choices, self._lead = choices, lead

    def action_step(self, by: int) -> None:
        self.cursor = (self.cursor + by) % len(self._choices())

    async def action_choose(self) -> None:
        await self.app.run_action(self._choices()[self.cursor].action, self.screen)

    def draw(self, width: int, height: int, p: Palette) -> Lines:
        choices = self._choices()
        lines: Lines = []
        label_width = max(Text(choice.label).cell_len for choice in choices[self._lead :]) + 3
        rows = []
        for number, choice in enumerate(choices):
            chosen = number == self.cursor
            if self._lead and not number:
                button = Button(choice.key if chosen else "", choice.label, "", primary=chosen)
                lines = [linked(line, choice.action) for line in pill(button, 26, True, p)]
                lines.append(Text())
                continue
            row = Text.assemble(
                ("▶ " if chosen else "  ", p.accent),
                (f"{choice.key}  ", f"bold {p.accent}"),
                fit(Text(choice.label, f"bold {p.accent}" if chosen else "bold"), label_width),
                (choice.about, p.good if choice.suggested else p.dim),
                (" ◀" * choice.suggested, p.good),
            )
            rows.append(linked(row, choice.action))
        return lines + block(rows, min(width, max(_ROW_WIDTH, *(r.cell_len for r in rows))))
