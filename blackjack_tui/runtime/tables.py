"""The table in force, which is the `rules` and `limits` settings, and the tables to choose from."""

from contextlib import suppress
from typing import Any, NamedTuple

from blackjack_tui.engine.money import MAX_BET, MIN_BET
from blackjack_tui.engine.rules import HOUSE, PRESETS, Rules
from blackjack_tui.errors import UserError
from blackjack_tui.readers.rules import parse_rules
from blackjack_tui.runtime.preferences import Preferences
from blackjack_tui.store.database import Database
from blackjack_tui.store.settings import Settings
from blackjack_tui.store.settings_file import load_settings


class PostedTable(NamedTuple):
    """A table as its sign gives it: the rules, and the smallest and largest bet."""

    rules: Rules
    limits: tuple[int, int]


HOUSE_TABLE = PostedTable(HOUSE, (MIN_BET, MAX_BET))
TYPICAL_TABLE = PostedTable(Rules(hit_soft_17=True), (15, 2000))
"""The commonest real table, for a player who does not know where they will play."""
LISTED_TABLES = {
    "house": HOUSE_TABLE,
    "vegas-strip": PostedTable(PRESETS["vegas-strip"], (100, 10_000)),
    "atlantic-city": PostedTable(PRESETS["atlantic-city"], (50, 5000)),
    "downtown": PostedTable(PRESETS["downtown"], (25, 2000)),
    "typical": TYPICAL_TABLE,
    "european": PostedTable(PRESETS["european"], (15, 1000)),
    "single-deck-6-5": PostedTable(PRESETS["single-deck-6-5"], (10, 500)),
    "strip-6-5": PostedTable(PRESETS["strip-6-5"], (10, 1000)),
}
"""The chooser's tables, kindest first. As in a casino, better rules come with a higher minimum."""


def table_in(settings: Settings) -> PostedTable:
    return PostedTable(settings.rules, settings.limits)


def listed_name(rules: Rules) -> str | None:
    """The key in `LISTED_TABLES` of the table with these rules, whatever its limits."""
    return next((name for name, table in LISTED_TABLES.items() if table.rules == rules), None)


def usual_limits(rules: Rules) -> tuple[int, int] | None:
    """The limits that a listed table comes with."""
    name = listed_name(rules)
    return LISTED_TABLES[name].limits if name else None


def use_table(preferences: Preferences, rules: Rules, limits: tuple[int, int], **also: Any) -> None:
    """Make this the table that everything is about. Other settings may be saved with it."""
    preferences.change(rules=rules, limits=limits, **also)


class RecentTables:
    """The tables that were in force before, so that a switch loses none and can be undone."""

    def __init__(self, db: Database, preferences: Preferences) -> None:
        self._db, self._preferences = db, preferences

    def note(self) -> None:
        """Remember the saved table. One that a flag gave for this run is not the player's own."""
        with suppress(UserError):
            saved = table_in(load_settings(self._preferences.path))
            if self._latest_first()[:1] != [saved]:
                row = str(saved.rules), *saved.limits
                self._db.run("INSERT OR REPLACE INTO recent_tables VALUES (NULL, ?, ?, ?)", row)

    def switch_to(self, table: PostedTable) -> None:
        self.note()
        use_table(self._preferences, *table)
        self.note()

    @property
    def in_force(self) -> PostedTable:
        return table_in(self._preferences.settings)

    def previous(self) -> PostedTable | None:
        return next((table for table in self._latest_first() if table != self.in_force), None)

    def own(self) -> PostedTable | None:
        """The latest table whose rules or limits are not those of a listed one."""
        tables = self.in_force, *self._latest_first()
        return next((table for table in tables if table not in LISTED_TABLES.values()), None)

    def _latest_first(self) -> list[PostedTable]:
        rows = self._db.rows("SELECT rules, least, most FROM recent_tables ORDER BY id DESC")
        with self._db.decoding():
            return [PostedTable(parse_rules(rules), (least, most)) for rules, least, most in rows]
