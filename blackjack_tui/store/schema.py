"""The database's format. Each step leads to the next version; a released step never changes.

Money is in hundredths of a chip, times are Unix seconds, and names are spelt out.
"""

APPLICATION_ID = int.from_bytes(b"BJ21")
BLOCK = 25
"""Rounds in a block. Triggers keep each block's sums, so that no report reads every round."""

_ROUNDS = """
CREATE TABLE live (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    chips INTEGER NOT NULL,
    staked INTEGER NOT NULL,
    round INTEGER NOT NULL,  -- the number of the round being played, or else of the next
    seat INTEGER NOT NULL,
    state TEXT NOT NULL
);
CREATE TABLE rounds (
    id INTEGER PRIMARY KEY,
    time REAL NOT NULL,
    rules TEXT NOT NULL,
    bet INTEGER NOT NULL,
    net INTEGER NOT NULL,
    chips INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    pushes INTEGER NOT NULL,
    record TEXT NOT NULL,  -- as `history` prints it
    scene TEXT NOT NULL  -- the table at the end
);
CREATE TABLE stacks (round INTEGER PRIMARY KEY, time REAL NOT NULL, chips INTEGER NOT NULL);
CREATE TABLE decisions (
    id INTEGER PRIMARY KEY,
    round INTEGER NOT NULL,
    action TEXT NOT NULL,
    aid TEXT,  -- why it stays out of accuracy: show, hint, why, chart, strict or timeout
    held INTEGER NOT NULL,  -- the strict coach held it back, so it was not played
    scene TEXT NOT NULL,  -- the table when it was asked
    pending TEXT,  -- what the coach needs to grade it, until it has
    hand TEXT,
    up INTEGER,
    best TEXT,
    cost REAL  -- above zero for a mistake
);
CREATE INDEX decisions_by_round ON decisions (round);
CREATE INDEX decisions_pending ON decisions (id) WHERE pending IS NOT NULL;
"""

_ADD_GRADE = """
    INSERT INTO grade_blocks VALUES (
        (new.round - 1) / 25, new.aid IS NULL, new.aid IS NULL AND new.cost > 0,
        new.cost * (new.aid IS NULL), new.cost * NOT new.held
    ) ON CONFLICT (block) DO UPDATE SET
        decisions = decisions + excluded.decisions, mistakes = mistakes + excluded.mistakes,
        lost = lost + excluded.lost, given_up = given_up + excluded.given_up;
"""

_REVIEW = f"""
CREATE TABLE round_blocks (
    block INTEGER, rules TEXT, rounds INTEGER, bets INTEGER, net INTEGER,
    wins INTEGER, losses INTEGER, pushes INTEGER,
    PRIMARY KEY (block, rules)
) WITHOUT ROWID;
CREATE TRIGGER round_added AFTER INSERT ON rounds BEGIN
    INSERT INTO round_blocks
    VALUES ((new.id - 1) / 25, new.rules, 1, new.bet, new.net, new.wins, new.losses, new.pushes)
    ON CONFLICT (block, rules) DO UPDATE SET
        rounds = rounds + 1, bets = bets + new.bet, net = net + new.net,
        wins = wins + new.wins, losses = losses + new.losses, pushes = pushes + new.pushes;
END;
CREATE TABLE grade_blocks (
    block INTEGER PRIMARY KEY, decisions INTEGER, mistakes INTEGER,
    lost REAL,  -- by unaided mistakes, those held back included
    given_up REAL  -- by every wrong move that was played, aided or timed out too
);
CREATE TRIGGER grade_added AFTER INSERT ON decisions WHEN new.cost IS NOT NULL
BEGIN {_ADD_GRADE} END;
CREATE TRIGGER grade_given AFTER UPDATE OF cost ON decisions
WHEN old.cost IS NULL AND new.cost IS NOT NULL
BEGIN {_ADD_GRADE} END;
CREATE INDEX mistakes_by_round ON decisions (round) WHERE cost > 0 AND aid IS NULL;
CREATE INDEX mistakes_by_cell ON decisions (hand, up, best, cost, aid)
    WHERE cost > 0 AND aid IS NULL;

CREATE TABLE memories (
    course TEXT, hand TEXT, up INTEGER, answer TEXT,
    stability REAL NOT NULL, difficulty REAL NOT NULL, reviewed REAL NOT NULL, due REAL NOT NULL,
    PRIMARY KEY (course, hand, up, answer)
) WITHOUT ROWID;
CREATE TABLE answers (
    id INTEGER PRIMARY KEY,
    time REAL NOT NULL,
    drill TEXT NOT NULL,
    question TEXT NOT NULL,
    wanted TEXT NOT NULL,
    given TEXT NOT NULL,
    correct INTEGER NOT NULL,
    seconds REAL NOT NULL
);
CREATE INDEX answers_by_drill ON answers (drill, correct);
CREATE TABLE drilled_chart (
    hand TEXT, up INTEGER, code TEXT NOT NULL,
    changed INTEGER NOT NULL,  -- by new rules, and not asked since
    PRIMARY KEY (hand, up)
) WITHOUT ROWID;
"""

_COUNTING = """
CREATE TABLE checks (
    id INTEGER PRIMARY KEY,
    round INTEGER NOT NULL,
    kind TEXT NOT NULL,  -- count or bet
    wanted REAL NOT NULL,
    given REAL NOT NULL,
    correct INTEGER NOT NULL
);
CREATE INDEX checks_by_kind ON checks (kind, correct);
"""

_LEARNING = """
ALTER TABLE live ADD COLUMN aid TEXT;  -- the help already given with the decision on the table
CREATE TABLE lessons (name TEXT PRIMARY KEY, step INTEGER NOT NULL, passed REAL) WITHOUT ROWID;
CREATE TABLE chores (name TEXT PRIMARY KEY) WITHOUT ROWID;  -- what an upgrade needs beyond SQL
INSERT INTO chores SELECT 'reschedule' WHERE EXISTS (SELECT 1 FROM memories);

CREATE TABLE days (day TEXT PRIMARY KEY) WITHOUT ROWID;  -- local days with any play or study
INSERT INTO days SELECT date(time, 'unixepoch', 'localtime') FROM rounds
    UNION SELECT date(time, 'unixepoch', 'localtime') FROM answers;
CREATE TRIGGER day_played AFTER INSERT ON rounds
BEGIN INSERT OR IGNORE INTO days VALUES (date(new.time, 'unixepoch', 'localtime')); END;
CREATE TRIGGER day_studied AFTER INSERT ON answers
BEGIN INSERT OR IGNORE INTO days VALUES (date(new.time, 'unixepoch', 'localtime')); END;
"""
_STAKES = """
ALTER TABLE live ADD COLUMN counted TEXT;  -- the count before the deal of the round on the table
ALTER TABLE rounds ADD COLUMN by_count REAL NOT NULL DEFAULT 0;  -- what that count added to its EV
ALTER TABLE round_blocks ADD COLUMN by_count REAL NOT NULL DEFAULT 0;
DROP TRIGGER round_added;
CREATE TRIGGER round_added AFTER INSERT ON rounds BEGIN
    INSERT INTO round_blocks VALUES (
        (new.id - 1) / 25, new.rules, 1, new.bet, new.net, new.wins, new.losses, new.pushes,
        new.by_count
    ) ON CONFLICT (block, rules) DO UPDATE SET
        rounds = rounds + 1, bets = bets + new.bet, net = net + new.net,
        wins = wins + new.wins, losses = losses + new.losses, pushes = pushes + new.pushes,
        by_count = by_count + new.by_count;
END;

ALTER TABLE decisions ADD COLUMN count INTEGER;  -- the whole count that it went by
ALTER TABLE decisions ADD COLUMN play_index INTEGER;  -- the index that applied
ALTER TABLE decisions ADD COLUMN index_right INTEGER;  -- only for a question of the count
CREATE INDEX index_plays ON decisions (index_right, aid)
    WHERE index_right IS NOT NULL AND aid IS NULL;
DROP INDEX mistakes_by_cell;
CREATE INDEX mistakes_by_cell ON decisions (hand, up, best, index_right, cost, aid)
    WHERE cost > 0 AND aid IS NULL;

ALTER TABLE checks ADD COLUMN cost REAL NOT NULL DEFAULT 0;
ALTER TABLE checks ADD COLUMN aided INTEGER NOT NULL DEFAULT 0;  -- the count was showing
DROP INDEX checks_by_kind;
CREATE INDEX checks_by_kind ON checks (kind, aided, correct, cost, given, wanted);
CREATE INDEX wrong_bets ON checks (round) WHERE kind = 'bet' AND NOT correct AND given > 0;
CREATE TABLE casino_tests (id INTEGER PRIMARY KEY, time REAL NOT NULL, report TEXT NOT NULL);
CREATE TRIGGER day_tested AFTER INSERT ON casino_tests
BEGIN INSERT OR IGNORE INTO days VALUES (date(new.time, 'unixepoch', 'localtime')); END;
"""

_ADD_VERDICT = _ADD_GRADE.replace("new.cost > 0", "new.wrong")
_VERDICTS = f"""
ALTER TABLE decisions ADD COLUMN wrong INTEGER NOT NULL DEFAULT 0;  -- the coach's verdict
UPDATE decisions SET wrong = 1 WHERE cost > 0 OR NOT index_right;
DROP INDEX mistakes_by_round;
DROP INDEX mistakes_by_cell;
CREATE INDEX mistakes_by_round ON decisions (round) WHERE wrong AND aid IS NULL;
CREATE INDEX mistakes_by_cell ON decisions (hand, up, best, index_right, cost, aid, wrong)
    WHERE wrong AND aid IS NULL;
CREATE INDEX wrong_moves ON decisions (round, cost, held, wrong) WHERE wrong AND NOT held;
UPDATE grade_blocks SET mistakes = (
    SELECT count(*) FROM decisions
    WHERE wrong AND aid IS NULL AND round BETWEEN block * 25 + 1 AND block * 25 + 25
);
DROP TRIGGER grade_added;
DROP TRIGGER grade_given;
CREATE TRIGGER grade_added AFTER INSERT ON decisions WHEN new.cost IS NOT NULL
BEGIN {_ADD_VERDICT} END;
CREATE TRIGGER grade_given AFTER UPDATE OF cost ON decisions
WHEN old.cost IS NULL AND new.cost IS NOT NULL
BEGIN {_ADD_VERDICT} END;
"""

_STACKS = """
ALTER TABLE stacks RENAME TO old_stacks;
CREATE TABLE stacks (
    id INTEGER PRIMARY KEY, round INTEGER NOT NULL, time REAL NOT NULL, chips INTEGER NOT NULL
);
INSERT INTO stacks (round, time, chips) SELECT round, time, chips FROM old_stacks ORDER BY round;
DROP TABLE old_stacks;
CREATE INDEX stacks_by_round ON stacks (round);

CREATE TABLE stack_sums (
    since INTEGER,  -- the round that the stack was taken for; 0 for the first stack
    rules TEXT, rounds INTEGER, bets INTEGER, net INTEGER, by_count REAL,
    peak INTEGER, best_win INTEGER,
    PRIMARY KEY (since, rules)
) WITHOUT ROWID;
INSERT INTO stack_sums
    SELECT (SELECT coalesce(max(round), 0) FROM stacks WHERE round <= rounds.id), rules,
        count(*), sum(bet), sum(net), sum(by_count), max(max(chips, chips - net)), max(net)
    FROM rounds GROUP BY 1, 2;
CREATE TRIGGER stack_played AFTER INSERT ON rounds BEGIN
    INSERT INTO stack_sums VALUES (
        (SELECT coalesce(max(round), 0) FROM stacks WHERE round <= new.id), new.rules,
        1, new.bet, new.net, new.by_count, max(new.chips, new.chips - new.net), new.net
    ) ON CONFLICT (since, rules) DO UPDATE SET
        rounds = rounds + 1, bets = bets + new.bet, net = net + new.net,
        by_count = by_count + new.by_count, peak = max(peak, excluded.peak),
        best_win = max(best_win, new.net);
END;
"""

_TESTS = """
CREATE TABLE exams (
    id INTEGER PRIMARY KEY,
    rules TEXT NOT NULL,
    paper TEXT NOT NULL,  -- the hands that were drawn, and the answers so far
    passed INTEGER  -- null until it is finished
);
CREATE TABLE daily (
    date TEXT PRIMARY KEY,  -- of the shoe, which may be played on another day
    time REAL NOT NULL,  -- of the last move
    dealt INTEGER NOT NULL,  -- rounds, the one on the table included
    moves TEXT NOT NULL,  -- in the order that they were made
    net INTEGER, par INTEGER, decisions INTEGER, mistakes INTEGER  -- null until it is finished
) WITHOUT ROWID;
CREATE TRIGGER day_of_daily AFTER INSERT ON daily
BEGIN INSERT OR IGNORE INTO days VALUES (date(new.time, 'unixepoch', 'localtime')); END;
"""

_SKILL_AND_TABLES = """
CREATE TABLE skill_tests (
    id INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,  -- exam or rehearsal
    time REAL NOT NULL,
    rules TEXT NOT NULL,
    decisions INTEGER NOT NULL,
    rounds REAL NOT NULL,  -- that the decisions stand for
    losses TEXT NOT NULL,  -- of each mistake in those rounds, in bets
    conclusive INTEGER NOT NULL,  -- an exam was passed, or a rehearsal was played in full
    after_decision INTEGER NOT NULL,  -- the latest decision at the table by then
    plays TEXT  -- the chart that an exam was marked by
);
CREATE TABLE open_tests (  -- exams and casino tests that wait to be finished
    name TEXT PRIMARY KEY, time REAL NOT NULL, answers TEXT NOT NULL
);
CREATE TRIGGER day_of_test AFTER INSERT ON open_tests BEGIN
    INSERT INTO days SELECT date(new.time, 'unixepoch', 'localtime') AS today
    WHERE today NOT IN days;
END;
CREATE TABLE recent_tables (
    id INTEGER PRIMARY KEY,
    rules TEXT NOT NULL, least INTEGER NOT NULL, most INTEGER NOT NULL,
    UNIQUE (rules, least, most)
);
-- Left out of the records since a reset. The row stays, since its cards have been seen.
ALTER TABLE daily ADD COLUMN cleared INTEGER NOT NULL DEFAULT 0;
"""

STEPS = {
    3: _ROUNDS + _REVIEW + _COUNTING,
    4: _LEARNING + _STAKES,
    5: _VERDICTS + _STACKS + _TESTS,
    6: _SKILL_AND_TABLES,
}
"""The SQL that leads to each format from the one before. The first release had format 3."""
FORMAT = max(STEPS)

DROPS = """
DROP TABLE chores;
DROP TABLE exams;
"""
"""What format 6 does without. It goes last, since `migration.py` reads it first."""
