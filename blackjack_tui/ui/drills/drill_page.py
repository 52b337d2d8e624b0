"""The frame that every drill shares: its title, its progress bar, its stopwatch and its way out."""

from rich.text import Text

from blackjack_tui.i18n import t
from blackjack_tui.learning.drills import DrillKind
from blackjack_tui.learning.sitting import Sitting
from blackjack_tui.phrases.drilling import sitting_title
from blackjack_tui.ui.art.text import done_of, heading
from blackjack_tui.ui.keys import Key
from blackjack_tui.ui.pages.page import Page, labelled
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.routes import Route


class DrillPage(Page):
    sitting: Sitting

    def resumed(self) -> None:
        self.sitting.resume()

    def paused(self) -> None:
        self.sitting.pause()

    def title_text(self, p: Palette) -> Text:
        plan = self.sitting.plan
        about = [t(f"drill.{topic}") for topic in plan.topics]
        if plan.kind not in (DrillKind.STRATEGY, DrillKind.EXAM, DrillKind.DECKS):
            about.append(plan.system.name)
        title = heading(sitting_title(self.sitting), p)
        return Text.assemble(title, *((f" · {words}", p.dim) for words in about))

    def top_corner(self, p: Palette) -> Text:
        return done_of(self.sitting.done, self.sitting.length, p)

    def hints(self) -> dict[Key, str]:
        return labelled(back="finish") | labelled(Key.HELP, Key.QUIT)

    def do_back(self) -> None:
        """End the sitting, with a summary if anything was answered."""
        if self.sitting.answers:
            self.host.open(Route.SUMMARY, self.sitting, instead=True)
        else:
            super().do_back()
