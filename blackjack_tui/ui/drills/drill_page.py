"""The frame that every drill shares: its title, its progress bar, its stopwatch and its way out."""

from rich.text import Text

from blackjack_tui.i18n import t
from blackjack_tui.learning.drills import DrillKind
from blackjack_tui.learning.sitting import DrillSession
from blackjack_tui.phrases.drilling import drill_title
from blackjack_tui.ui.art.text import done_of, heading
from blackjack_tui.ui.drills.summary import SummaryScreen
from blackjack_tui.ui.keys import Key
from blackjack_tui.ui.pages.page import Page, labelled
from blackjack_tui.ui.palette import Palette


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
