"""The screen of "Before you go": three parts, each played with a cursor or the mouse."""

from functools import partial

from rich.text import Text
from textual.app import ComposeResult

from blackjack_tui.engine.money import CHIP, MAX_BET
from blackjack_tui.i18n import t
from blackjack_tui.phrases.numbers import rough_signed
from blackjack_tui.phrases.rules import table_name
from blackjack_tui.phrases.trip import (
    floor_moral,
    last_words,
    scene_moral,
    sign_cost,
    sign_words,
    trip_sentences,
)
from blackjack_tui.play.clock import KeyGuard
from blackjack_tui.play.table import FULL_TABLE_PACE
from blackjack_tui.readers.cards import read_cards
from blackjack_tui.training.trip import (
    Floor,
    MultipleChoice,
    Scene,
    Sign,
    Trip,
    TripLesson,
    TripPart,
)
from blackjack_tui.ui.art.cards import SMALL, fan
from blackjack_tui.ui.art.chips import stack
from blackjack_tui.ui.art.text import (
    Lines,
    badge,
    beside,
    block,
    done_of,
    fit,
    joined,
    linked,
    padded,
    wrap,
)
from blackjack_tui.ui.keys import PICKS, Key, step_through
from blackjack_tui.ui.pages.page import labelled
from blackjack_tui.ui.pages.sheet_page import SheetPage
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.routes import Route
from blackjack_tui.ui.widgets.buttons import ButtonRow, ButtonSpec

SIGN_WIDTH = 25
_SIGN_LINES = 7
_BET = 20 * CHIP
_RANGE_WIDTH = 44


def sign_board(sign: Sign, label: str, lit: bool, p: Palette) -> Lines:
    """The stakes are in large print and the payout in small, as they are in a casino."""
    stakes, *rules = sign_words(sign)
    edge, inner = (p.accent if lit else p.faint), SIGN_WIDTH - 2
    top, side, foot = ("┏━┓", "┃", "┗━┛") if lit else ("╭─╮", "│", "╰─╯")
    lines = padded([Text(stakes, f"bold {p.accent}"), Text(), *map(Text, rules)], _SIGN_LINES)
    half = top[1] * ((inner - 3) // 2)
    return [
        Text.assemble((top[0] + half, edge), (f" {label} ", "bold"), (half + top[2], edge)),
        *(Text.assemble((side, edge), fit(line, inner, "center"), (side, edge)) for line in lines),
        Text(foot[0] + foot[1] * inner + foot[2], edge),
    ]


def scene_picture(scene: Scene, answered: bool, p: Palette) -> Lines:
    """Once the question is answered, a second bet stands where it belongs."""
    (cards,) = read_cards(1, scene.cards)
    chips = stack(_BET, 7, SMALL.height, p)
    bet = [*[Text()] * (SMALL.height - 1 - len(chips)), *chips, Text()]
    if not cards:
        return bet
    second = bet if answered and scene.adds_a_bet else [Text(" " * 7)]
    return beside(fan(cards, 16, SMALL.height, p), bet, second)


def range_bar(trip: Trip, p: Palette) -> Text:
    """Draw the range of nine trips in ten, parted where a trip breaks even."""
    losing = round(_RANGE_WIDTH * min(1, max(0, trip.low / (trip.low - trip.high))))
    return Text.assemble(
        (f"{rough_signed(trip.low)} ", p.gain(trip.low)),
        ("━" * losing, p.bad),
        " 0 " if trip.low < 0 < trip.high else "",
        ("━" * (_RANGE_WIDTH - losing), p.good),
        (f" {rough_signed(trip.high)}", p.gain(trip.high)),
    )


_FIELDS = ("table", "bet", "hours")
_BETS = (1, 2, 3, 5, 10, 15, 20, 25, 50, 75, 100, 200, 300, MAX_BET, 1000)
_HOURS = (1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 30, 40)
_TEXT_WIDTH = 72


class TripScreen(SheetPage):
    ROUTE = Route.TRIP

    def __init__(self, lesson: TripLesson) -> None:
        super().__init__()
        self.lesson, self._guard = lesson, KeyGuard(self.host.clock, Key.CHOOSE.id)
        self._buttons, self._cursor = ButtonRow(classes="big"), 0

    def content(self) -> ComposeResult:
        yield from (self.sheet, self._buttons)

    def opened(self) -> None:
        self.follow(self.lesson.changed)
        self.lesson.start()

    def show(self) -> None:
        super().show()
        label = "trip.finish" if self.lesson.over else "page.go_on"
        self._buttons.pills = (
            ButtonSpec(Key.CHOOSE, t("trip.choose" if self._asking else label), primary=True),
        )

    def title_text(self, p: Palette) -> Text:
        names = [
            linked(Text(f" {t(f'trip.{part}')} ", p.marked if self._at(part) else p.dim), part)
            for part in TripPart
        ]
        return joined(names)

    def top_corner(self, p: Palette) -> Text:
        return done_of(self._quiz.done, self._quiz.length, p) if self._quiz else Text()

    def hints(self) -> dict[Key, str]:
        hints = labelled(Key.BACK) | {Key.SWITCH: t("trip.next_part")}
        if self._at(TripPart.MONEY):
            hints |= labelled(Key.TABLES)
        if self.lesson.over:
            hints |= labelled(Key.CARD)
        return hints | labelled(Key.HELP)

    # Keys and clicks

    def do_choose(self) -> None:
        chosen = partial(self.from_player, self._chosen)
        self._guard.press(Key.CHOOSE.id, chosen, needs_a_look=False)

    def do_switch(self) -> None:
        self._open(step_through(list(TripPart), self.lesson.part))

    def do_up(self) -> None:
        self._cursor = (self._cursor - 1) % len(_FIELDS)

    def do_down(self) -> None:
        self._cursor = (self._cursor + 1) % len(_FIELDS)

    def do_left(self) -> None:
        self._step(-1)

    def do_right(self) -> None:
        self._step(1)

    def do_rules(self) -> None:
        self.host.open(Route.TABLES)

    def do_switch_back(self) -> None:
        self._open(step_through(list(TripPart), self.lesson.part, -1))

    def pick(self, number: int) -> None:
        lesson = self.lesson
        if number >= len(_FIELDS):
            return
        self._cursor = number
        if self._asking and self._at(TripPart.MANNERS):
            lesson.scenes.pick(number, right=0)
        elif self._asking and lesson.priced:
            lesson.floors.pick(number, right=lesson.cheapest)

    def clicked(self, target: str) -> None:
        """A target is a part, a key, or a field with the key that changes it."""
        if target in list(TripPart):
            self._open(TripPart(target))
            return
        field, _, key = target.rpartition(" ")
        if field:
            self._cursor = _FIELDS.index(field)
        super().clicked(key)

    def _at(self, part: TripPart) -> bool:
        return self.lesson.part is part and not self.lesson.over

    @property
    def _quiz(self) -> MultipleChoice[Floor] | MultipleChoice[Scene] | None:
        if self._at(TripPart.TABLE):
            return self.lesson.floors
        return self.lesson.scenes if self._at(TripPart.MANNERS) else None

    @property
    def _asking(self) -> bool:
        return self._quiz is not None and self._quiz.picked is None

    def _chosen(self) -> None:
        if self.lesson.over:
            self.do_back()
        elif self._asking:
            self.pick(self._cursor)
        else:
            self._cursor = 0
            if not (self._quiz and self._quiz.go_on()):
                self.lesson.finish_part()

    def _open(self, part: TripPart) -> None:
        self.lesson.part, self.lesson.over, self._cursor = part, False, 0

    def _step(self, by: int) -> None:
        lesson, field = self.lesson, _FIELDS[self._cursor]
        if not self._at(TripPart.MONEY):
            self._cursor = (self._cursor + by) % len(_FIELDS)
        elif field == "table":
            self.do_rules()
        elif field == "bet":
            least, most = lesson.limits
            bets = sorted({least, *(bet for bet in _BETS if least <= bet <= most)})
            lesson.bet = step_through(bets, lesson.bet, by)
        else:
            lesson.hours = step_through(_HOURS, lesson.hours, by)

    # Drawing

    def draw(self, width: int, p: Palette) -> Lines:
        if self.lesson.over:
            return self._ending(p)
        parts = {
            TripPart.TABLE: self._floor,
            TripPart.MONEY: self._money,
            TripPart.MANNERS: self._scene,
        }
        return parts[self.lesson.part](p)

    def _floor(self, p: Palette) -> Lines:
        lesson, quiz, boards = self.lesson, self.lesson.floors, []
        for place, option in enumerate(quiz.order):
            sign = quiz.question.signs[option]
            lit = place == self._cursor if self._asking else option == quiz.picked
            under = [Text(), Text()]
            if not self._asking:
                cost, edge = sign_cost(lesson, sign)
                under = [_marked(cost, option == lesson.cheapest, lit, p), Text(edge, p.dim)]
            board = [*sign_board(sign, str(place + 1), lit, p), *block(under, SIGN_WIDTH, "center")]
            boards.append([linked(line, PICKS[place].name) for line in board])
        said = "" if self._asking else floor_moral(lesson)
        return [
            Text(t("trip.which_table"), "bold"),
            Text(),
            *beside(*boards, gap=1),
            Text(),
            *padded(wrap(said, _TEXT_WIDTH), 4),
        ]

    def _money(self, p: Palette) -> Lines:
        lesson, trip = self.lesson, self.lesson.trip()
        values = table_name(lesson.rules), f"{lesson.bet:,}", f"{lesson.hours:g}"
        fields = [
            Text.assemble(
                fit(Text(t(f"trip.{field}_field"), p.dim), 8),
                linked(Text(" ◀ ", p.accent), f"{field} {Key.LEFT.name}"),
                (fit(value, 40, "center").plain, p.marked if place == self._cursor else "bold"),
                linked(Text(" ▶ ", p.accent), f"{field} {Key.RIGHT.name}"),
            )
            for place, (field, value) in enumerate(zip(_FIELDS, values, strict=True))
        ]
        answer, figures = [Text(t("worth.dealing"), p.dim)], []
        if trip:
            bring, enough, *rest = trip_sentences(trip)
            answer = [badge(bring, p.accent), Text(), Text(enough)]
            said = wrap(" ".join(rest), _TEXT_WIDTH)
            figures = [range_bar(trip, p), Text(), *said]
        return [
            *padded(answer, 4),
            *fields,
            Text(),
            *padded(figures, 7),
            Text(t("trip.basis", rounds=FULL_TABLE_PACE), p.dim),
        ]

    def _scene(self, p: Palette) -> Lines:
        quiz, options = self.lesson.scenes, []
        name = quiz.question.name
        for place, option in enumerate(quiz.order):
            label = f"{place + 1}  {t(f'trip.{name}_{option}')}"
            if self._asking:
                line = Text(f"▶ {label}", p.marked) if place == self._cursor else Text(f"  {label}")
            else:
                line = _marked(label, option == 0, option == quiz.picked, p)
            options.append(linked(line, PICKS[place].name))
        said = "" if self._asking else scene_moral(quiz.question)
        return [
            *scene_picture(quiz.question, not self._asking, p),
            Text(),
            *padded(wrap(t(f"trip.{name}"), _TEXT_WIDTH, "bold"), 2),
            *block(options),
            Text(),
            *padded(wrap(said, _TEXT_WIDTH), 3),
        ]

    def _ending(self, p: Palette) -> Lines:
        lines: Lines = []
        for point in last_words(self.lesson):
            first, *rest = wrap(point, _TEXT_WIDTH - 2)
            lines += [
                Text.assemble(("✓ ", p.good), first),
                *(joined(("  ", x)) for x in rest),
                Text(),
            ]
        return [Text(t("trip.remember"), f"bold {p.accent}"), Text(), *block(lines)]


def _marked(words: str, right: bool, picked: bool, p: Palette) -> Text:
    if right:
        return Text(f"✓ {words}", f"bold {p.good}")
    return Text(f"× {words}", f"bold {p.bad}") if picked else Text(f"  {words}")
