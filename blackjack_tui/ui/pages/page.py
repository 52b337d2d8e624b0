"""What every screen has: a title bar, its keys, a footer, and callbacks that end when it does."""

from collections.abc import Callable
from functools import partial
from typing import Any, ClassVar

from rich.text import Text
from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.geometry import Size
from textual.layout import DockArrangeResult
from textual.reactive import reactive
from textual.screen import Screen
from textual.widget import Widget

from blackjack_tui.errors import UserError
from blackjack_tui.i18n import t
from blackjack_tui.play.solving import Signal
from blackjack_tui.ui.art.text import Lines, ends, first_fitting, fit, heading, joined, linked
from blackjack_tui.ui.host import host_of
from blackjack_tui.ui.keys import PICKS, Key, Keymap, keys_on
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.routes import Route
from blackjack_tui.ui.widgets.painted import Painted, Picture


class FooterBar(Painted):
    hints: reactive[dict[Key, str]] = reactive(dict)

    class Clicked(Painted.Clicked):
        """It counts as a press of the key, whatever the screen makes of other clicks."""

    def __init__(self, route: Route) -> None:
        super().__init__(id="foot")
        self._route = route

    def draw(self, width: int, height: int, p: Palette) -> Lines:
        keys, hints = host_of(self).keys, []
        for key, label in self.hints.items():
            press = keys.shown(key, self._route)
            hint = Text.assemble((press, f"bold {p.accent}"), (f" {label}", p.dim))
            hints.append(linked(hint, key.name))
        line = first_fitting(width - 1, joined(hints, "  "), joined(hints, " "))
        return [joined((" ", fit(line, width - 1)))]


SMALLEST = Size(80, 24)
"""Every screen fits this."""


def at_least(size: Size, least: Size) -> Size:
    return Size(max(size.width, least.width), max(size.height, least.height))


class Page(Screen[None]):
    """A key, or a click on anything that stands for one, runs `do_<its id>` and then `show`."""

    ROUTE: ClassVar[Route]
    LEAST: ClassVar[Size] = SMALLEST
    """It is never laid out smaller: a shrunken window may be painted once before it is covered."""
    AUTO_FOCUS = ""

    def __init_subclass__(cls, **options: Any) -> None:
        if "ROUTE" in vars(cls):
            options["inherit_bindings"] = False
            spell = Keymap().spellings
            cls.BINDINGS = [
                Binding(spell(key, cls.ROUTE), f"press('{key.name}')", id=f"{cls.ROUTE}.{key.id}")
                for key in keys_on(cls.ROUTE)
            ]
        super().__init_subclass__(**options)

    def __init__(self) -> None:
        super().__init__()
        self.host = host_of(self)
        self.ready = False
        self._busy = False
        self.foot = FooterBar(self.ROUTE)
        self._unlisten: list[Callable[[], None]] = []

    # What a screen fills in

    @property
    def is_test(self) -> bool:
        """While it is, the app opens nothing over it that could help."""
        return False

    def header(self) -> Widget:
        return Picture(self._draw_top, "top")

    def content(self) -> ComposeResult:
        yield from ()

    def opened(self) -> None:
        """Its widgets are in place."""

    def resumed(self) -> None:
        """It has the player's attention, for the first time or again."""

    def paused(self) -> None:
        """Another screen is over it, the game is suspended, or it is closing."""

    def show(self) -> None:
        """Bring the widgets up to date. Ask for it through `update`."""
        self.query(Painted).refresh()

    def restyled(self) -> None:
        """The language or the colours have changed. Forget any text that was kept."""
        self.update()

    def title_text(self, p: Palette) -> Text:
        return heading(t(f"page.{self.ROUTE}"), p)

    def top_corner(self, p: Palette) -> Text:
        return Text()

    def hints(self) -> dict[Key, str]:
        """The footer: keys and their labels."""
        return labelled(Key.BACK)

    def pick(self, number: int) -> None:
        """A digit key, counted from 0."""

    def clicked(self, target: str) -> None:
        self.act(Key[target])

    def act(self, key: Key) -> None:
        if action := getattr(self, f"do_{key.id}", None):
            action()
        elif key in PICKS:
            self.pick(PICKS.index(key))
        elif key.opens is self.ROUTE:
            self.do_back()
        elif key.opens:
            self.host.open(key.opens)

    def do_back(self) -> None:
        self.host.back()

    def do_switch_back(self) -> None:
        """Shift+Tab. With only two things to switch between, it does what Tab does."""
        self.act(Key.SWITCH)

    def do_quit(self) -> None:
        self.app.exit()

    # What it may call

    @property
    def is_open(self) -> bool:
        # No screen is attached once the app has been told to exit.
        return self.ready and self.is_attached and self in self.app.screen_stack

    @property
    def in_front(self) -> bool:
        return self.is_open and self.app.screen is self

    def attempt(self, step: Callable[..., object], *values: Any) -> None:
        """Take a step and show what came of it, once. A refusal is said, and nothing else."""
        if not self.is_open:
            return
        nested, self._busy = self._busy, True
        try:
            step(*values)
        except UserError as error:
            self.refused(error)
        finally:
            self._busy = nested
        self.update()

    def later(self, step: Callable[..., object]) -> Callable[..., None]:
        """A callback for a timer or a worker. It does nothing once the screen has closed."""
        return partial(self.attempt, step)

    def follow(self, signal: Signal, step: Callable[[], object] = lambda: None) -> None:
        self._unlisten.append(signal.listen(self.later(step)))

    def update(self) -> None:
        if self.is_open and not self._busy:
            self.show()
            self.foot.hints = self.hints()

    def refused(self, error: UserError) -> None:
        self.host.report(error)

    def from_player(self, step: Callable[..., object], *values: Any) -> None:
        """Input counts only on the screen in front. What is typed ahead waits for it to open."""
        if not self.ready:
            self.call_later(self.from_player, step, *values)
        elif self.in_front:
            self.attempt(step, *values)

    # Textual's side

    def compose(self) -> ComposeResult:
        yield self.header()
        yield from self.content()
        yield self.foot

    def arrange(self, size: Size, _optimal: bool = False) -> DockArrangeResult:
        return super().arrange(at_least(size, self.LEAST), _optimal)

    def action_press(self, name: str) -> None:
        self.from_player(self.act, Key[name])

    def on_painted_clicked(self, event: Painted.Clicked) -> None:
        self.from_player(self.clicked, event.target)

    def on_footer_bar_clicked(self, event: FooterBar.Clicked) -> None:
        self.action_press(event.target)

    def on_mount(self) -> None:
        self.ready = True
        self.attempt(self.opened)
        self.host.attend()

    @on(events.Resize)
    def _drop_stale_size(self, event: events.Resize) -> None:
        # Each layout posts its size back to the screen, so two sizes could take turns for ever.
        if event.size != self.app.size:
            event.prevent_default()

    def on_screen_suspend(self) -> None:
        self.host.attend()

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        # A new screen was styled as it was mounted, and need not be styled again.
        event.refresh_styles = event.refresh_styles and self.stack_updates > 0
        self.host.attend()

    def on_unmount(self) -> None:
        for unlisten in self._unlisten:
            unlisten()

    def _draw_top(self, width: int, height: int, p: Palette) -> Lines:
        return [ends(self.title_text(p), self.top_corner(p), width)]


def labelled(*keys: Key, **others: str) -> dict[Key, str]:
    """Keys under their own labels, then others by id under another label from `page`."""
    named = {key: key.id for key in keys} | {Key[id.upper()]: name for id, name in others.items()}
    return {key: t(f"page.{name}") for key, name in named.items()}
