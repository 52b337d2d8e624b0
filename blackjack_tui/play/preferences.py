"""The settings in force, and with them the one table that everything is about."""

from contextlib import suppress
from copy import copy
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from blackjack_tui.counting.index_sets import IndexSet, named_set
from blackjack_tui.counting.plan import BetPlan
from blackjack_tui.counting.systems import HI_LO, SYSTEMS, System
from blackjack_tui.engine.money import MAX_BET, MIN_BET
from blackjack_tui.engine.rules import HOUSE, PRESETS, Rules
from blackjack_tui.errors import UserError
from blackjack_tui.files import is_there, read_text, user_path
from blackjack_tui.play.solving import Signal
from blackjack_tui.readers.rules import parse_rules
from blackjack_tui.store.database import Database
from blackjack_tui.store.settings import Settings, read_value
from blackjack_tui.store.settings_file import load_settings, save_settings
from blackjack_tui.strategy.advice import StrategyOptions


class Preferences:
    def __init__(self, settings: Settings, path: Path) -> None:
        self.settings, self.path = settings, path
        self._index_set = load_index_set(settings.index_set, path.parent)
        self.changed = Signal()
        self.set_aside: dict[str, Any] = {}
        """The player's own values for the settings that are lent."""

    @property
    def system(self) -> System | None:
        return SYSTEMS.get(self.settings.count)

    def strategy_options(
        self, rules: Rules | None = None, system: System | None = None
    ) -> StrategyOptions:
        """What the player is held to: by default at their own table, with their own system."""
        plan = self.bet_plan(rules, system)
        return StrategyOptions(plan.rules, system or self.system, plan.index_set, plan.kept)

    def bet_plan(self, rules: Rules | None = None, system: System | None = None) -> BetPlan:
        """The saved plan, or the same plan at another table or with another system."""
        rules, system = rules or self.settings.rules, system or self.system or HI_LO
        return saved_bets(self.settings, rules, system)._replace(index_set=self._index_set)

    def save_plan(self, plan: BetPlan, **others: Any) -> None:
        """Make this the plan that the drills, the table, the casino test and the card use."""
        self.change(
            rules=plan.rules,
            limits=plan.limits or self.settings.limits,
            stack=plan.bankroll,
            count=plan.system.name,
            ramp=plan.tidied,
            sit_out_below=plan.sit_out_below,
            leave_below=plan.leave_below,
            index_set=str(plan.index_set),
            **others,
        )

    def read(self, key: str, text: str) -> Any:
        """A setting as it was typed. Raises what is wrong with it."""
        value = read_value(key, text, self.settings)
        if key == "index_set":
            load_index_set(value, self.path.parent)
        return value

    def change(self, **changes: Any) -> None:
        """Change settings and save them. If saving fails, they still hold for this run."""
        if "index_set" in changes:
            changes["index_set"] = self._lasting(changes["index_set"])
            # The same name may be given again, once its file has been mended.
            self._index_set = load_index_set(changes["index_set"], self.path.parent)
        self.set_aside = {key: own for key, own in self.set_aside.items() if key not in changes}
        self._take(replace(self.settings, **changes))
        if self.settings.ramp.system and changes.keys() & {"ramp", "count", "rules"}:
            # The file must say whose counts the ramp has, or a new system would take them over.
            changes["ramp"] = self.settings.ramp
        save_settings(self.path, changes)

    def lend(self, **changes: Any) -> None:
        """Use these, unsaved, in place of the last loan. With none, the player's own are back."""
        own = replace(self.settings, **self.set_aside)
        self.set_aside = {key: getattr(own, key) for key in changes}
        self._take(replace(own, **changes))

    def apart(self, settings: Settings) -> "Preferences":
        """Other settings for another table, with the index set that has already been read."""
        other = copy(self)
        other.settings, other.changed, other.set_aside = settings, Signal(), {}
        return other

    def _lasting(self, index_set: str) -> str:
        """A name that finds the same file from any folder that the game is started in."""
        if named_set(index_set):
            return index_set
        path = _find(index_set, self.path.parent)
        return index_set if path == self.path.parent / index_set else str(path)

    def _take(self, settings: Settings) -> None:
        self.settings = settings
        self.changed.tell()


def saved_bets(own: Settings, rules: Rules, system: System) -> BetPlan:
    """The saved ramp within the saved limits, and when to sit out or leave."""
    exits = own.sit_out_below, own.leave_below
    return BetPlan(rules, system, own.ramp, own.limits, *exits, own.stack)


def load_index_set(text: str, folder: Path | None = None) -> IndexSet:
    """A file is looked for in `folder`, and then in the working one."""
    text = text.strip()
    if name := named_set(text):
        return name
    from blackjack_tui.readers.indices import read_indices

    path = _find(text, folder)
    return read_indices(read_text(path), path)


def _find(text: str, folder: Path | None) -> Path:
    here = user_path(text)
    beside = folder / text if folder and not text.startswith("~") else here
    if text and (path := next(filter(is_there, (beside, here)), None)):
        return path
    if not set(text) & set("./\\"):
        raise UserError("index_list.no_set", word=text)
    if beside == here:
        raise UserError("store.no_file", path=here)
    raise UserError("index_list.no_file", first=beside, second=here)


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
