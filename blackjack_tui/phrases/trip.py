"""A trip to the casino, in words."""

from blackjack_tui.counting.trip import Trip
from blackjack_tui.i18n import t
from blackjack_tui.phrases.worth import chance, rough, rough_signed


def trip_title(trip: Trip) -> str:
    rounds = t("casino.rounds", count=trip.rounds)
    return t("trip.title", count=trip.hours, rounds=rounds)


def trip_rows(trip: Trip, bankroll: int | None = None) -> list[tuple[str, str]]:
    low, high = rough_signed(trip.low), rough_signed(trip.high)
    rows = [
        (t("trip.win" if trip.expected > 0 else "trip.cost"), rough(trip.expected)),
        (t("trip.range"), t("trip.between", low=low, high=high)),
        (t("trip.ahead"), chance(trip.ahead)),
        (t("trip.bring"), f"{trip.bring:,}"),
    ]
    if bankroll and trip.ruin is not None:
        rows.append((t("trip.ruin", bankroll=f"{bankroll:,}"), chance(trip.ruin)))
    return rows


def trip_note(trip: Trip) -> str:
    if not trip.bring:
        return t("worth.no_risk")
    if trip.expected > 0:
        return t("trip.still_behind", share=chance(1 - trip.ahead))
    return t("trip.still_loses")
