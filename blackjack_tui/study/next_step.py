"""What a learner should try next: play, then drill, then count."""

from blackjack_tui.store.database import Database

_ROUNDS_FIRST = 20
_RECENT_ANSWERS = 200
_READY = 0.95


def next_step(db: Database) -> str:
    """`drills`, `counting`, or nothing while plain play is still the best teacher."""
    from blackjack_tui.store.drill_log import DrillLog
    from blackjack_tui.store.totals import has_played

    recent = DrillLog(db).latest("strategy", _RECENT_ANSWERS)
    if len(recent) == _RECENT_ANSWERS and sum(recent) >= _READY * len(recent):
        return "counting"
    return "drills" if recent or has_played(db, _ROUNDS_FIRST) else ""
