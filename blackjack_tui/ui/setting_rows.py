"""The rows of the settings screen: what each shows, and what a step left or right does."""

from typing import Any

from blackjack_tui.engine.rules import CSM, DOUBLE_TOTALS, PAYOUTS, PRESETS, Rules, preset_name
from blackjack_tui.i18n import t
from blackjack_tui.phrases.rules import rule_words, table_name
from blackjack_tui.phrases.table import capital
from blackjack_tui.store.settings import KINDS, Settings
from blackjack_tui.ui.stepping import step_through

TABLE = ["rules", *Rules._fields]
GAME = [
    *("bet", "timer", "speed", "auto_deal", "coach", "bots", "seat"),
    *("count", "count_check", "ramp", "drill_length", "language", "theme"),
]
TYPED = ("rules", "ramp", "bet", "timer", "count_check", "drill_length")
_STEPS: dict[str, tuple[Any, ...]] = {
    **{key: tuple(kind.steps) for key, kind in KINDS.items()},
    "decks": tuple(range(1, 9)),
    "double_on": tuple(DOUBLE_TOTALS),
    "max_hands": (2, 3, 4),
    "blackjack_pays": tuple(PAYOUTS),
    "penetration": (CSM, *map(float, range(50, 91, 5))),
}


def stepped(settings: Settings, row: str, by: int) -> dict[str, Any]:
    """The change that one step makes."""
    rules = settings.rules
    if row == "rules":
        return {"rules": PRESETS[step_through(tuple(PRESETS), preset_name(rules), by)]}
    if row == "seat":
        return {row: step_through(tuple(range(1, settings.bots + 2)), _seat(settings), by)}
    if row in GAME:
        return {row: step_through(_STEPS.get(row, (False, True)), getattr(settings, row), by)}
    rules = rules._replace(
        **{row: step_through(_STEPS.get(row, (False, True)), getattr(rules, row), by)}
    )
    if rules.surrender and not rules.peek:
        # They cannot go together, so the one just chosen wins.
        rules = rules._replace(peek=True) if row == "surrender" else rules._replace(surrender=False)
    return {"rules": rules}


def shown_value(settings: Settings, row: str) -> str:
    if row == "rules":
        return table_name(settings.rules)
    value = getattr(settings.rules if row in TABLE else settings, row)
    if row in ("hit_soft_17", "double_on", "peek"):
        return t(f"value.{settings.rules.tokens()[row]}")
    if isinstance(value, bool):
        return t("value.yes" if value else "value.no")
    match row:
        case "penetration":
            return settings.rules.tokens()[row]
        case "timer" if value:
            return t("table.seconds", seconds=value)
        case "count_check" if value:
            return t("value.every", count=value)
        case "timer" | "count_check":
            return t("value.off")
        case "seat":
            return t("value.seat", seat=_seat(settings), seats=settings.bots + 1)
        case "ramp":
            return " ".join(map(str, value))
        case "count" if value != "off":
            return str(value)
    return t(f"value.{value}") if row in KINDS and isinstance(value, str) else str(value)


def about(settings: Settings, row: str) -> str:
    if row in Rules._fields:
        words = capital(rule_words(settings.rules)[row])
        clash = f" {t('about.enhc')}" * (row in ("surrender", "peek"))
        token = settings.rules.tokens()[row]
        return f"{token}: " * (token not in words) + f"{words}.{clash}"
    return t(f"coach.mode_{settings.coach}" if row == "coach" else f"about.{row}")


def _seat(settings: Settings) -> int:
    return min(settings.seat, settings.bots + 1)
