"""The foot of the screen: a line for each game, and what the games share."""

from rich.cells import cell_len
from rich.text import Text

from blackjack_tui.i18n import t
from blackjack_tui.phrases.numbers import signed
from blackjack_tui.phrases.worth import chance, rough_signed, table_words
from blackjack_tui.ui.art.text import Lines, fit
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.worth.comparison import Comparison
from blackjack_tui.ui.worth.fan import other_colour
from blackjack_tui.ui.worth.fields import Dial, Field

_COLUMNS = {"an_hour": 9, "risk_column": 8, "score": 8, "n0_hours": 10}
_TABLE, _SYSTEM = 23, 8


def game_mark(shown: bool, p: Palette) -> tuple[str, str]:
    """In the colour of the game's line in the fan."""
    return ("● ", p.accent) if shown else ("○ ", other_colour(p))


def game_lines(games: Comparison, shown: int, cursor: Field, p: Palette) -> Lines:
    heading = [
        fit(t("worth.table"), _TABLE + 7, "center"),
        fit(t("worth.system"), _SYSTEM + 4, "center"),
        *(fit(t(f"worth.{name}"), width, "right") for name, width in _COLUMNS.items()),
    ]
    lines = [Text.assemble(*heading, style=p.dim)]
    for number, game in enumerate(games.games):
        figures = [Text("·", p.dim)] * len(_COLUMNS)
        if worth := games.worth(game):
            price, pace = worth.price, games.rounds_an_hour
            figures = [
                Text(rough_signed(price.win * pace), f"bold {p.gain(price.win)}"),
                Text(chance(price.ruin(games.bankroll)) if price.average_bet else "–"),
                Text(f"{price.score:,.1f}" if price.score else "–"),
                Text(f"{price.n0 / pace:,.0f}" if price.n0 else "–"),
            ]
        lines.append(
            Text.assemble(
                game_mark(number == shown, p) if len(games.games) > 1 else "  ",
                Field(Dial.TABLE, number).draw(table_words(game.rules), _TABLE, cursor, p),
                " ",
                Field(Dial.SYSTEM, number).draw(game.system.name, _SYSTEM, cursor, p),
                *(fit(*cell, "right") for cell in zip(figures, _COLUMNS.values(), strict=True)),
            )
        )
    return lines


def shared_line(games: Comparison, cursor: Field, p: Palette) -> Text:
    below = games.sit_out_below
    values = {
        Dial.BANKROLL: (f"{games.bankroll:,}", 7),
        Dial.HOURS: (f"{games.hours:,}", 5),
        Dial.BOTS: (str(games.bots), 1),
        Dial.SIT_OUT_BELOW: (t("worth.never") if below is None else signed(below), 5),
    }
    return Text("  ").join(
        Text.assemble(
            (t(f"worth.{dial}_label") + " ", p.dim),
            Field(dial).draw(value, max(width, cell_len(value)), cursor, p),
        )
        for dial, (value, width) in values.items()
    )
