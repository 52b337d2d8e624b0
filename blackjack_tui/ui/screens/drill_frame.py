"""The frame that every drill shares: its title, its progress bar and its way out."""

from rich.text import Text
from textual.screen import Screen

from blackjack_tui.game.drill_plan import DrillPlan
from blackjack_tui.game.session import Session
from blackjack_tui.game.sittings import Sitting
from blackjack_tui.i18n import t
from blackjack_tui.ui import routes
from blackjack_tui.ui.art.text import heading, meter
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.screens.page import HELP, QUIT, Hint, Page


class DrillFrame(Page):
    sitting: Sitting | None = None

    def __init__(self, session: Session, plan: DrillPlan) -> None:
        super().__init__(session)
        self.plan = plan

    def title_text(self, p: Palette) -> Text:
        about = [t(f"drill.{topic}") for topic in self.plan.topics]
        if self.plan.kind not in ("strategy", "exam"):
            about.append(self.plan.system.name)
        return Text.assemble(
            heading(t(f"drill.{self.plan.kind}"), p), *((f" · {part}", p.dim) for part in about)
        )

    def top_corner(self, p: Palette) -> Text:
        if not self.sitting or not self.sitting.length:
            return Text()
        done, length = len(self.sitting.answers), self.sitting.length
        return Text.assemble(meter(done / length, 24, p.accent, p), f" {done}/{length}")

    def hints(self) -> list[Hint]:
        return [("Esc", "finish", "back"), HELP, QUIT]

    def on_screen_suspend(self) -> None:
        if self.sitting:
            self.sitting.watch.pause()

    def on_screen_resume(self) -> None:
        if self.sitting:
            self.sitting.watch.resume()

    def action_back(self) -> None:
        """End the sitting, with a summary if anything was answered."""
        if self.in_front and self.sitting and self.sitting.answers:
            summary: Screen[None] = routes.screen("summary", self.session, self.plan, self.sitting)
            self.app.switch_screen(summary)
        else:
            super().action_back()
