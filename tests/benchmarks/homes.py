"""Data folders with many stored rounds: a thousand really played, then copied."""

from tests.support import make_session, play_rounds

PLAYED = 1000


def home_with(scratch, rounds):
    home = scratch / str(rounds)
    if home.exists():
        return home
    session = make_session(home, home / "cache")
    play_rounds(session, PLAYED, slips=0.2)
    db = session.db
    with db.transaction():
        for shift in range(PLAYED, rounds, PLAYED):
            db.run(
                "INSERT INTO rounds SELECT id + ?1, time + 20 * ?1, rules, bet, net, chips, wins,"
                " losses, pushes, record, scene, by_count FROM rounds WHERE id <= ?2",
                (shift, PLAYED),
            )
            db.run(
                "INSERT INTO decisions SELECT NULL, round + ?, action, aid, held, scene, pending,"
                " hand, up, best, cost, count, play_index, index_right, wrong"
                " FROM decisions WHERE round <= ?",
                (shift, PLAYED),
            )
        db.run("UPDATE live SET round = ?", (rounds + 1,))
    db.close()
    return home
