"""Drives the real app through Textual's pilot, on a fake clock."""

from contextlib import asynccontextmanager
from itertools import count

from rich.cells import cell_len
from textual import events
from textual.keys import _character_to_key

from blackjack_tui.ui.app import BlackjackApp


class Driver:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app
        self.session, self._waits = self.app.session, count()

    @property
    def lines(self):
        return [strip.text for strip in self.app.screen._compositor.render_strips()]

    @property
    def text(self):
        return "\n".join(self.lines)

    def shows(self, *texts):
        """Runs of spaces, and line breaks, count as one space."""
        shown = " ".join(self.text.split())
        return all(" ".join(text.split()) in shown for text in texts)

    @property
    def actions(self):
        return [row[0] for row in self.session.db.rows("SELECT action FROM decisions")]

    async def settle(self):
        """Go round the event loop until the screen has stayed the same for three turns."""
        seen = []
        while len(seen) < 3 or len(set(seen[-3:])) > 1:
            assert len(seen) < 100, "the screen does not settle"
            await self.pilot.pause(0)
            seen.append((self.app.screen, self.text))

    async def wait(self, seconds):
        assert next(self._waits) < 1500, "the game does not get on"
        self.session.clock.advance(seconds)
        await self.settle()

    async def press(self, *keys, gap=0.75):
        """Each key comes `gap` seconds after the last: by default, a person's unhurried pace."""
        for key in keys:
            await self.wait(gap)
            self.post(key)
            await self.settle()

    def post(self, key):
        character = key if len(key) == 1 else None
        self.app.post_message(events.Key(_character_to_key(key) if character else key, character))

    async def type(self, text):
        await self.press(*text, "enter", gap=0.3)

    async def click(self, words):
        await self.wait(0.75)
        y, line = [(y, line) for y, line in enumerate(self.lines) if words in line][-1]
        await self.pilot.click(offset=(cell_len(line[: line.index(words)]), y))
        await self.settle()

    async def wheel(self, notches):
        for _ in range(notches):
            self.app.post_message(
                events.MouseScrollDown(None, 40, 12, 0, 0, 0, *[False] * 3, 40, 12)
            )
            await self.settle()


@asynccontextmanager
async def launch(session, drill=None, size=(80, 24)):
    async with BlackjackApp(session, drill).run_test(size=size, notifications=True) as pilot:
        driver = Driver(pilot)
        await driver.settle()
        try:
            yield driver
        except AssertionError as error:
            error.add_note(driver.text)
            raise


@asynccontextmanager
async def seated(session, size=(80, 24)):
    async with launch(session, size=size) as driver:
        await driver.press("enter")
        yield driver
