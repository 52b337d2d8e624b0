PRAGMA application_id = 1112158769;
PRAGMA user_version = 4;
BEGIN TRANSACTION;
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
INSERT INTO "answers" VALUES(1,1798200060.0,'strategy','pair A v T','split','split',1,0.0);
INSERT INTO "answers" VALUES(2,1798200060.0,'strategy','hard 11 v 6','double','double',1,0.0);
INSERT INTO "answers" VALUES(3,1798200060.0,'strategy','hard 11 v 5','double','double',1,0.0);
INSERT INTO "answers" VALUES(4,1798200060.0,'strategy','hard 14 v T','hit','hit',1,0.0);
INSERT INTO "answers" VALUES(5,1798200060.0,'strategy','hard 15 v 6','stand','stand',1,0.0);
INSERT INTO "answers" VALUES(6,1798200060.0,'strategy','pair A v 6','split','split',1,0.0);
INSERT INTO "answers" VALUES(7,1798200060.0,'strategy','hard 11 v 4','double','double',1,0.0);
INSERT INTO "answers" VALUES(8,1798200060.0,'strategy','hard 16 v 6','stand','stand',1,0.0);
INSERT INTO "answers" VALUES(9,1798200060.0,'strategy','pair A v 5','split','split',1,0.0);
INSERT INTO "answers" VALUES(10,1798200060.0,'strategy','hard 14 v 6','stand','stand',1,0.0);
INSERT INTO "answers" VALUES(11,1798200180.0,'exam','hard 16 v 3','stand','stand',1,0.0);
INSERT INTO "answers" VALUES(12,1798200180.0,'exam','hard 10 v 5','double','double',1,0.0);
INSERT INTO "answers" VALUES(13,1798200180.0,'exam','hard 16 v 4','stand','hit',0,0.0);
INSERT INTO "answers" VALUES(14,1798200180.0,'exam','pair A v T','split','split',1,0.0);
INSERT INTO "answers" VALUES(15,1798200180.0,'exam','pair 6 v 6','split','split',1,0.0);
INSERT INTO "answers" VALUES(16,1798200180.0,'exam','hard 13 v T','hit','hit',1,0.0);
INSERT INTO "answers" VALUES(17,1798200180.0,'exam','soft 17 v T','hit','hit',1,0.0);
INSERT INTO "answers" VALUES(18,1798200180.0,'exam','hard 15 v 6','stand','stand',1,0.0);
INSERT INTO "answers" VALUES(19,1798200180.0,'exam','pair 9 v 6','split','split',1,0.0);
INSERT INTO "answers" VALUES(20,1798200180.0,'exam','hard 12 v T','hit','hit',1,0.0);
CREATE TABLE casino_tests (id INTEGER PRIMARY KEY, time REAL NOT NULL, report TEXT NOT NULL);
CREATE TABLE checks (
    id INTEGER PRIMARY KEY,
    round INTEGER NOT NULL,
    kind TEXT NOT NULL,  -- count or bet
    wanted REAL NOT NULL,
    given REAL NOT NULL,
    correct INTEGER NOT NULL
, cost REAL NOT NULL DEFAULT 0, aided INTEGER NOT NULL DEFAULT 0);
CREATE TABLE chores (name TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE TABLE days (day TEXT PRIMARY KEY) WITHOUT ROWID;
INSERT INTO "days" VALUES('2026-12-25');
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
, count INTEGER, play_index INTEGER, index_right INTEGER);
CREATE TABLE drilled_chart (
    hand TEXT, up INTEGER, code TEXT NOT NULL,
    changed INTEGER NOT NULL,  -- by new rules, and not asked since
    PRIMARY KEY (hand, up)
) WITHOUT ROWID;
INSERT INTO "drilled_chart" VALUES('hard 10',1,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 10',2,'Dh',0);
INSERT INTO "drilled_chart" VALUES('hard 10',3,'Dh',0);
INSERT INTO "drilled_chart" VALUES('hard 10',4,'Dh',0);
INSERT INTO "drilled_chart" VALUES('hard 10',5,'Dh',0);
INSERT INTO "drilled_chart" VALUES('hard 10',6,'Dh',0);
INSERT INTO "drilled_chart" VALUES('hard 10',7,'Dh',0);
INSERT INTO "drilled_chart" VALUES('hard 10',8,'Dh',0);
INSERT INTO "drilled_chart" VALUES('hard 10',9,'Dh',0);
INSERT INTO "drilled_chart" VALUES('hard 10',10,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 11',1,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 11',2,'Dh',0);
INSERT INTO "drilled_chart" VALUES('hard 11',3,'Dh',0);
INSERT INTO "drilled_chart" VALUES('hard 11',4,'Dh',0);
INSERT INTO "drilled_chart" VALUES('hard 11',5,'Dh',0);
INSERT INTO "drilled_chart" VALUES('hard 11',6,'Dh',0);
INSERT INTO "drilled_chart" VALUES('hard 11',7,'Dh',0);
INSERT INTO "drilled_chart" VALUES('hard 11',8,'Dh',0);
INSERT INTO "drilled_chart" VALUES('hard 11',9,'Dh',0);
INSERT INTO "drilled_chart" VALUES('hard 11',10,'Dh',0);
INSERT INTO "drilled_chart" VALUES('hard 12',1,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 12',2,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 12',3,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 12',4,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 12',5,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 12',6,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 12',7,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 12',8,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 12',9,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 12',10,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 13',1,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 13',2,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 13',3,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 13',4,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 13',5,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 13',6,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 13',7,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 13',8,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 13',9,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 13',10,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 14',1,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 14',2,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 14',3,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 14',4,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 14',5,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 14',6,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 14',7,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 14',8,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 14',9,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 14',10,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 15',1,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 15',2,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 15',3,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 15',4,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 15',5,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 15',6,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 15',7,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 15',8,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 15',9,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 15',10,'Rh',0);
INSERT INTO "drilled_chart" VALUES('hard 16',1,'Rh',0);
INSERT INTO "drilled_chart" VALUES('hard 16',2,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 16',3,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 16',4,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 16',5,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 16',6,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 16',7,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 16',8,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 16',9,'Rh',0);
INSERT INTO "drilled_chart" VALUES('hard 16',10,'Rh',0);
INSERT INTO "drilled_chart" VALUES('hard 17',1,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 17',2,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 17',3,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 17',4,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 17',5,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 17',6,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 17',7,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 17',8,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 17',9,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 17',10,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 18',1,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 18',2,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 18',3,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 18',4,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 18',5,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 18',6,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 18',7,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 18',8,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 18',9,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 18',10,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 19',1,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 19',2,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 19',3,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 19',4,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 19',5,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 19',6,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 19',7,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 19',8,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 19',9,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 19',10,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 20',1,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 20',2,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 20',3,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 20',4,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 20',5,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 20',6,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 20',7,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 20',8,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 20',9,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 20',10,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 5',1,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 5',2,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 5',3,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 5',4,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 5',5,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 5',6,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 5',7,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 5',8,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 5',9,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 5',10,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 6',1,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 6',2,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 6',3,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 6',4,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 6',5,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 6',6,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 6',7,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 6',8,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 6',9,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 6',10,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 7',1,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 7',2,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 7',3,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 7',4,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 7',5,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 7',6,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 7',7,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 7',8,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 7',9,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 7',10,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 8',1,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 8',2,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 8',3,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 8',4,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 8',5,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 8',6,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 8',7,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 8',8,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 8',9,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 8',10,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 9',1,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 9',2,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 9',3,'Dh',0);
INSERT INTO "drilled_chart" VALUES('hard 9',4,'Dh',0);
INSERT INTO "drilled_chart" VALUES('hard 9',5,'Dh',0);
INSERT INTO "drilled_chart" VALUES('hard 9',6,'Dh',0);
INSERT INTO "drilled_chart" VALUES('hard 9',7,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 9',8,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 9',9,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 9',10,'H',0);
INSERT INTO "drilled_chart" VALUES('pair 2',1,'H',0);
INSERT INTO "drilled_chart" VALUES('pair 2',2,'P',0);
INSERT INTO "drilled_chart" VALUES('pair 2',3,'P',0);
INSERT INTO "drilled_chart" VALUES('pair 2',4,'P',0);
INSERT INTO "drilled_chart" VALUES('pair 2',5,'P',0);
INSERT INTO "drilled_chart" VALUES('pair 2',6,'P',0);
INSERT INTO "drilled_chart" VALUES('pair 2',7,'P',0);
INSERT INTO "drilled_chart" VALUES('pair 2',8,'H',0);
INSERT INTO "drilled_chart" VALUES('pair 2',9,'H',0);
INSERT INTO "drilled_chart" VALUES('pair 2',10,'H',0);
INSERT INTO "drilled_chart" VALUES('pair 3',1,'H',0);
INSERT INTO "drilled_chart" VALUES('pair 3',2,'P',0);
INSERT INTO "drilled_chart" VALUES('pair 3',3,'P',0);
INSERT INTO "drilled_chart" VALUES('pair 3',4,'P',0);
INSERT INTO "drilled_chart" VALUES('pair 3',5,'P',0);
INSERT INTO "drilled_chart" VALUES('pair 3',6,'P',0);
INSERT INTO "drilled_chart" VALUES('pair 3',7,'P',0);
INSERT INTO "drilled_chart" VALUES('pair 3',8,'H',0);
INSERT INTO "drilled_chart" VALUES('pair 3',9,'H',0);
INSERT INTO "drilled_chart" VALUES('pair 3',10,'H',0);
INSERT INTO "drilled_chart" VALUES('pair 4',1,'H',0);
INSERT INTO "drilled_chart" VALUES('pair 4',2,'H',0);
INSERT INTO "drilled_chart" VALUES('pair 4',3,'H',0);
INSERT INTO "drilled_chart" VALUES('pair 4',4,'H',0);
INSERT INTO "drilled_chart" VALUES('pair 4',5,'P',0);
INSERT INTO "drilled_chart" VALUES('pair 4',6,'P',0);
INSERT INTO "drilled_chart" VALUES('pair 4',7,'H',0);
INSERT INTO "drilled_chart" VALUES('pair 4',8,'H',0);
INSERT INTO "drilled_chart" VALUES('pair 4',9,'H',0);
INSERT INTO "drilled_chart" VALUES('pair 4',10,'H',0);
INSERT INTO "drilled_chart" VALUES('pair 5',1,'H',0);
INSERT INTO "drilled_chart" VALUES('pair 5',2,'Dh',0);
INSERT INTO "drilled_chart" VALUES('pair 5',3,'Dh',0);
INSERT INTO "drilled_chart" VALUES('pair 5',4,'Dh',0);
INSERT INTO "drilled_chart" VALUES('pair 5',5,'Dh',0);
INSERT INTO "drilled_chart" VALUES('pair 5',6,'Dh',0);
INSERT INTO "drilled_chart" VALUES('pair 5',7,'Dh',0);
INSERT INTO "drilled_chart" VALUES('pair 5',8,'Dh',0);
INSERT INTO "drilled_chart" VALUES('pair 5',9,'Dh',0);
INSERT INTO "drilled_chart" VALUES('pair 5',10,'H',0);
INSERT INTO "drilled_chart" VALUES('pair 6',1,'H',0);
INSERT INTO "drilled_chart" VALUES('pair 6',2,'P',0);
INSERT INTO "drilled_chart" VALUES('pair 6',3,'P',0);
INSERT INTO "drilled_chart" VALUES('pair 6',4,'P',0);
INSERT INTO "drilled_chart" VALUES('pair 6',5,'P',0);
INSERT INTO "drilled_chart" VALUES('pair 6',6,'P',0);
INSERT INTO "drilled_chart" VALUES('pair 6',7,'H',0);
INSERT INTO "drilled_chart" VALUES('pair 6',8,'H',0);
INSERT INTO "drilled_chart" VALUES('pair 6',9,'H',0);
INSERT INTO "drilled_chart" VALUES('pair 6',10,'H',0);
INSERT INTO "drilled_chart" VALUES('pair 7',1,'H',0);
INSERT INTO "drilled_chart" VALUES('pair 7',2,'P',0);
INSERT INTO "drilled_chart" VALUES('pair 7',3,'P',0);
INSERT INTO "drilled_chart" VALUES('pair 7',4,'P',0);
INSERT INTO "drilled_chart" VALUES('pair 7',5,'P',0);
INSERT INTO "drilled_chart" VALUES('pair 7',6,'P',0);
INSERT INTO "drilled_chart" VALUES('pair 7',7,'P',0);
INSERT INTO "drilled_chart" VALUES('pair 7',8,'H',0);
INSERT INTO "drilled_chart" VALUES('pair 7',9,'H',0);
INSERT INTO "drilled_chart" VALUES('pair 7',10,'H',0);
INSERT INTO "drilled_chart" VALUES('pair 8',1,'P',0);
INSERT INTO "drilled_chart" VALUES('pair 8',2,'P',0);
INSERT INTO "drilled_chart" VALUES('pair 8',3,'P',0);
INSERT INTO "drilled_chart" VALUES('pair 8',4,'P',0);
INSERT INTO "drilled_chart" VALUES('pair 8',5,'P',0);
INSERT INTO "drilled_chart" VALUES('pair 8',6,'P',0);
INSERT INTO "drilled_chart" VALUES('pair 8',7,'P',0);
INSERT INTO "drilled_chart" VALUES('pair 8',8,'P',0);
INSERT INTO "drilled_chart" VALUES('pair 8',9,'P',0);
INSERT INTO "drilled_chart" VALUES('pair 8',10,'P',0);
INSERT INTO "drilled_chart" VALUES('pair 9',1,'S',0);
INSERT INTO "drilled_chart" VALUES('pair 9',2,'P',0);
INSERT INTO "drilled_chart" VALUES('pair 9',3,'P',0);
INSERT INTO "drilled_chart" VALUES('pair 9',4,'P',0);
INSERT INTO "drilled_chart" VALUES('pair 9',5,'P',0);
INSERT INTO "drilled_chart" VALUES('pair 9',6,'P',0);
INSERT INTO "drilled_chart" VALUES('pair 9',7,'S',0);
INSERT INTO "drilled_chart" VALUES('pair 9',8,'P',0);
INSERT INTO "drilled_chart" VALUES('pair 9',9,'P',0);
INSERT INTO "drilled_chart" VALUES('pair 9',10,'S',0);
INSERT INTO "drilled_chart" VALUES('pair A',1,'P',0);
INSERT INTO "drilled_chart" VALUES('pair A',2,'P',0);
INSERT INTO "drilled_chart" VALUES('pair A',3,'P',0);
INSERT INTO "drilled_chart" VALUES('pair A',4,'P',0);
INSERT INTO "drilled_chart" VALUES('pair A',5,'P',0);
INSERT INTO "drilled_chart" VALUES('pair A',6,'P',0);
INSERT INTO "drilled_chart" VALUES('pair A',7,'P',0);
INSERT INTO "drilled_chart" VALUES('pair A',8,'P',0);
INSERT INTO "drilled_chart" VALUES('pair A',9,'P',0);
INSERT INTO "drilled_chart" VALUES('pair A',10,'P',0);
INSERT INTO "drilled_chart" VALUES('pair T',1,'S',0);
INSERT INTO "drilled_chart" VALUES('pair T',2,'S',0);
INSERT INTO "drilled_chart" VALUES('pair T',3,'S',0);
INSERT INTO "drilled_chart" VALUES('pair T',4,'S',0);
INSERT INTO "drilled_chart" VALUES('pair T',5,'S',0);
INSERT INTO "drilled_chart" VALUES('pair T',6,'S',0);
INSERT INTO "drilled_chart" VALUES('pair T',7,'S',0);
INSERT INTO "drilled_chart" VALUES('pair T',8,'S',0);
INSERT INTO "drilled_chart" VALUES('pair T',9,'S',0);
INSERT INTO "drilled_chart" VALUES('pair T',10,'S',0);
INSERT INTO "drilled_chart" VALUES('soft 13',1,'H',0);
INSERT INTO "drilled_chart" VALUES('soft 13',2,'H',0);
INSERT INTO "drilled_chart" VALUES('soft 13',3,'H',0);
INSERT INTO "drilled_chart" VALUES('soft 13',4,'H',0);
INSERT INTO "drilled_chart" VALUES('soft 13',5,'Dh',0);
INSERT INTO "drilled_chart" VALUES('soft 13',6,'Dh',0);
INSERT INTO "drilled_chart" VALUES('soft 13',7,'H',0);
INSERT INTO "drilled_chart" VALUES('soft 13',8,'H',0);
INSERT INTO "drilled_chart" VALUES('soft 13',9,'H',0);
INSERT INTO "drilled_chart" VALUES('soft 13',10,'H',0);
INSERT INTO "drilled_chart" VALUES('soft 14',1,'H',0);
INSERT INTO "drilled_chart" VALUES('soft 14',2,'H',0);
INSERT INTO "drilled_chart" VALUES('soft 14',3,'H',0);
INSERT INTO "drilled_chart" VALUES('soft 14',4,'H',0);
INSERT INTO "drilled_chart" VALUES('soft 14',5,'Dh',0);
INSERT INTO "drilled_chart" VALUES('soft 14',6,'Dh',0);
INSERT INTO "drilled_chart" VALUES('soft 14',7,'H',0);
INSERT INTO "drilled_chart" VALUES('soft 14',8,'H',0);
INSERT INTO "drilled_chart" VALUES('soft 14',9,'H',0);
INSERT INTO "drilled_chart" VALUES('soft 14',10,'H',0);
INSERT INTO "drilled_chart" VALUES('soft 15',1,'H',0);
INSERT INTO "drilled_chart" VALUES('soft 15',2,'H',0);
INSERT INTO "drilled_chart" VALUES('soft 15',3,'H',0);
INSERT INTO "drilled_chart" VALUES('soft 15',4,'Dh',0);
INSERT INTO "drilled_chart" VALUES('soft 15',5,'Dh',0);
INSERT INTO "drilled_chart" VALUES('soft 15',6,'Dh',0);
INSERT INTO "drilled_chart" VALUES('soft 15',7,'H',0);
INSERT INTO "drilled_chart" VALUES('soft 15',8,'H',0);
INSERT INTO "drilled_chart" VALUES('soft 15',9,'H',0);
INSERT INTO "drilled_chart" VALUES('soft 15',10,'H',0);
INSERT INTO "drilled_chart" VALUES('soft 16',1,'H',0);
INSERT INTO "drilled_chart" VALUES('soft 16',2,'H',0);
INSERT INTO "drilled_chart" VALUES('soft 16',3,'H',0);
INSERT INTO "drilled_chart" VALUES('soft 16',4,'Dh',0);
INSERT INTO "drilled_chart" VALUES('soft 16',5,'Dh',0);
INSERT INTO "drilled_chart" VALUES('soft 16',6,'Dh',0);
INSERT INTO "drilled_chart" VALUES('soft 16',7,'H',0);
INSERT INTO "drilled_chart" VALUES('soft 16',8,'H',0);
INSERT INTO "drilled_chart" VALUES('soft 16',9,'H',0);
INSERT INTO "drilled_chart" VALUES('soft 16',10,'H',0);
INSERT INTO "drilled_chart" VALUES('soft 17',1,'H',0);
INSERT INTO "drilled_chart" VALUES('soft 17',2,'H',0);
INSERT INTO "drilled_chart" VALUES('soft 17',3,'Dh',0);
INSERT INTO "drilled_chart" VALUES('soft 17',4,'Dh',0);
INSERT INTO "drilled_chart" VALUES('soft 17',5,'Dh',0);
INSERT INTO "drilled_chart" VALUES('soft 17',6,'Dh',0);
INSERT INTO "drilled_chart" VALUES('soft 17',7,'H',0);
INSERT INTO "drilled_chart" VALUES('soft 17',8,'H',0);
INSERT INTO "drilled_chart" VALUES('soft 17',9,'H',0);
INSERT INTO "drilled_chart" VALUES('soft 17',10,'H',0);
INSERT INTO "drilled_chart" VALUES('soft 18',1,'H',0);
INSERT INTO "drilled_chart" VALUES('soft 18',2,'S',0);
INSERT INTO "drilled_chart" VALUES('soft 18',3,'Ds',0);
INSERT INTO "drilled_chart" VALUES('soft 18',4,'Ds',0);
INSERT INTO "drilled_chart" VALUES('soft 18',5,'Ds',0);
INSERT INTO "drilled_chart" VALUES('soft 18',6,'Ds',0);
INSERT INTO "drilled_chart" VALUES('soft 18',7,'S',0);
INSERT INTO "drilled_chart" VALUES('soft 18',8,'S',0);
INSERT INTO "drilled_chart" VALUES('soft 18',9,'H',0);
INSERT INTO "drilled_chart" VALUES('soft 18',10,'H',0);
INSERT INTO "drilled_chart" VALUES('soft 19',1,'S',0);
INSERT INTO "drilled_chart" VALUES('soft 19',2,'S',0);
INSERT INTO "drilled_chart" VALUES('soft 19',3,'S',0);
INSERT INTO "drilled_chart" VALUES('soft 19',4,'S',0);
INSERT INTO "drilled_chart" VALUES('soft 19',5,'S',0);
INSERT INTO "drilled_chart" VALUES('soft 19',6,'S',0);
INSERT INTO "drilled_chart" VALUES('soft 19',7,'S',0);
INSERT INTO "drilled_chart" VALUES('soft 19',8,'S',0);
INSERT INTO "drilled_chart" VALUES('soft 19',9,'S',0);
INSERT INTO "drilled_chart" VALUES('soft 19',10,'S',0);
INSERT INTO "drilled_chart" VALUES('soft 20',1,'S',0);
INSERT INTO "drilled_chart" VALUES('soft 20',2,'S',0);
INSERT INTO "drilled_chart" VALUES('soft 20',3,'S',0);
INSERT INTO "drilled_chart" VALUES('soft 20',4,'S',0);
INSERT INTO "drilled_chart" VALUES('soft 20',5,'S',0);
INSERT INTO "drilled_chart" VALUES('soft 20',6,'S',0);
INSERT INTO "drilled_chart" VALUES('soft 20',7,'S',0);
INSERT INTO "drilled_chart" VALUES('soft 20',8,'S',0);
INSERT INTO "drilled_chart" VALUES('soft 20',9,'S',0);
INSERT INTO "drilled_chart" VALUES('soft 20',10,'S',0);
CREATE TABLE grade_blocks (
    block INTEGER PRIMARY KEY, decisions INTEGER, mistakes INTEGER,
    lost REAL,  -- by unaided mistakes, those held back included
    given_up REAL  -- by every wrong move that was played, aided or timed out too
);
CREATE TABLE lessons (name TEXT PRIMARY KEY, step INTEGER NOT NULL, passed REAL) WITHOUT ROWID;
INSERT INTO "lessons" VALUES('exam',10,NULL);
INSERT INTO "lessons" VALUES('exam score',9,NULL);
INSERT INTO "lessons" VALUES('game',0,1798200000.0);
INSERT INTO "lessons" VALUES('hard 10: double v 2,3,4,5,6,7,8,9; hit & soft 17: double v 3,4,5,6; hit & hard 12: stand v 4,5,6; hit & hard 17, hard 18, hard 19, hard 20: stand',-1,NULL);
INSERT INTO "lessons" VALUES('hard 11: double v 2,3,4,5,6,7,8,9,10; hit',0,1798200060.0);
INSERT INTO "lessons" VALUES('hard 13, hard 14, hard 15, hard 16: stand v 2,3,4,5,6; hit',0,1798200060.0);
INSERT INTO "lessons" VALUES('hard 13, hard 14, hard 15, hard 16: stand v 2,3,4,5,6; hit & hard 11: double v 2,3,4,5,6,7,8,9,10; hit & pair 8, pair A: split',0,NULL);
INSERT INTO "lessons" VALUES('hard 5, hard 6, hard 7, hard 8: hit & insurance: decline & pair 2, pair 3, pair 7: split v 2,3,4,5,6,7; hit & hard 9: double v 3,4,5,6; hit',3,NULL);
INSERT INTO "lessons" VALUES('pair 8, pair A: split',0,1798200060.0);
CREATE TABLE live (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    chips INTEGER NOT NULL,
    staked INTEGER NOT NULL,
    round INTEGER NOT NULL,  -- the number of the round being played, or else of the next
    seat INTEGER NOT NULL,
    state TEXT NOT NULL
, aid TEXT, counted TEXT);
CREATE TABLE memories (
    course TEXT, hand TEXT, up INTEGER, answer TEXT,
    stability REAL NOT NULL, difficulty REAL NOT NULL, reviewed REAL NOT NULL, due REAL NOT NULL,
    PRIMARY KEY (course, hand, up, answer)
) WITHOUT ROWID;
INSERT INTO "memories" VALUES('strategy','hard 10',5,'double',8.2956,1.0,1798200180.0,1798848000.0);
INSERT INTO "memories" VALUES('strategy','hard 11',4,'double',8.2956,1.0,1798200060.0,1798848000.0);
INSERT INTO "memories" VALUES('strategy','hard 11',5,'double',8.2956,1.0,1798200060.0,1798848000.0);
INSERT INTO "memories" VALUES('strategy','hard 11',6,'double',8.2956,1.0,1798200060.0,1798848000.0);
INSERT INTO "memories" VALUES('strategy','hard 12',10,'hit',8.2956,1.0,1798200180.0,1798848000.0);
INSERT INTO "memories" VALUES('strategy','hard 13',10,'hit',8.2956,1.0,1798200180.0,1798848000.0);
INSERT INTO "memories" VALUES('strategy','hard 14',6,'stand',8.2956,1.0,1798200060.0,1798848000.0);
INSERT INTO "memories" VALUES('strategy','hard 14',10,'hit',0.212,6.4133,1798200060.0,1798243200.0);
INSERT INTO "memories" VALUES('strategy','hard 15',6,'stand',8.2956,1.0,1798200180.0,1798848000.0);
INSERT INTO "memories" VALUES('strategy','hard 16',3,'stand',8.2956,1.0,1798200180.0,1798848000.0);
INSERT INTO "memories" VALUES('strategy','hard 16',4,'stand',0.212,6.4133,1798200180.0,1798200180.0);
INSERT INTO "memories" VALUES('strategy','hard 16',6,'stand',8.2956,1.0,1798200060.0,1798848000.0);
INSERT INTO "memories" VALUES('strategy','hard 6',6,'hit',0.212,6.4133,1798200120.0,1798200120.0);
INSERT INTO "memories" VALUES('strategy','pair 6',6,'split',8.2956,1.0,1798200180.0,1798848000.0);
INSERT INTO "memories" VALUES('strategy','pair 9',6,'split',8.2956,1.0,1798200180.0,1798848000.0);
INSERT INTO "memories" VALUES('strategy','pair A',5,'split',8.2956,1.0,1798200060.0,1798848000.0);
INSERT INTO "memories" VALUES('strategy','pair A',6,'split',8.2956,1.0,1798200060.0,1798848000.0);
INSERT INTO "memories" VALUES('strategy','pair A',10,'split',8.2956,1.0,1798200180.0,1798848000.0);
INSERT INTO "memories" VALUES('strategy','soft 17',10,'hit',8.2956,1.0,1798200180.0,1798848000.0);
CREATE TABLE round_blocks (
    block INTEGER, rules TEXT, rounds INTEGER, bets INTEGER, net INTEGER,
    wins INTEGER, losses INTEGER, pushes INTEGER, by_count REAL NOT NULL DEFAULT 0,
    PRIMARY KEY (block, rules)
) WITHOUT ROWID;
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
, by_count REAL NOT NULL DEFAULT 0);
CREATE TABLE stacks (round INTEGER PRIMARY KEY, time REAL NOT NULL, chips INTEGER NOT NULL);
CREATE INDEX decisions_by_round ON decisions (round);
CREATE INDEX decisions_pending ON decisions (id) WHERE pending IS NOT NULL;
CREATE TRIGGER grade_added AFTER INSERT ON decisions WHEN new.cost IS NOT NULL
BEGIN 
    INSERT INTO grade_blocks VALUES (
        (new.round - 1) / 25, new.aid IS NULL, new.aid IS NULL AND new.cost > 0,
        new.cost * (new.aid IS NULL), new.cost * NOT new.held
    ) ON CONFLICT (block) DO UPDATE SET
        decisions = decisions + excluded.decisions, mistakes = mistakes + excluded.mistakes,
        lost = lost + excluded.lost, given_up = given_up + excluded.given_up;
 END;
CREATE TRIGGER grade_given AFTER UPDATE OF cost ON decisions
WHEN old.cost IS NULL AND new.cost IS NOT NULL
BEGIN 
    INSERT INTO grade_blocks VALUES (
        (new.round - 1) / 25, new.aid IS NULL, new.aid IS NULL AND new.cost > 0,
        new.cost * (new.aid IS NULL), new.cost * NOT new.held
    ) ON CONFLICT (block) DO UPDATE SET
        decisions = decisions + excluded.decisions, mistakes = mistakes + excluded.mistakes,
        lost = lost + excluded.lost, given_up = given_up + excluded.given_up;
 END;
CREATE INDEX mistakes_by_round ON decisions (round) WHERE cost > 0 AND aid IS NULL;
CREATE INDEX answers_by_drill ON answers (drill, correct);
CREATE TRIGGER day_played AFTER INSERT ON rounds
BEGIN INSERT OR IGNORE INTO days VALUES (date(new.time, 'unixepoch', 'localtime')); END;
CREATE TRIGGER day_studied AFTER INSERT ON answers
BEGIN INSERT OR IGNORE INTO days VALUES (date(new.time, 'unixepoch', 'localtime')); END;
CREATE TRIGGER round_added AFTER INSERT ON rounds BEGIN
    INSERT INTO round_blocks VALUES (
        (new.id - 1) / 25, new.rules, 1, new.bet, new.net, new.wins, new.losses, new.pushes,
        new.by_count
    ) ON CONFLICT (block, rules) DO UPDATE SET
        rounds = rounds + 1, bets = bets + new.bet, net = net + new.net,
        wins = wins + new.wins, losses = losses + new.losses, pushes = pushes + new.pushes,
        by_count = by_count + new.by_count;
END;
CREATE INDEX index_plays ON decisions (index_right, aid)
    WHERE index_right IS NOT NULL AND aid IS NULL;
CREATE INDEX mistakes_by_cell ON decisions (hand, up, best, index_right, cost, aid)
    WHERE cost > 0 AND aid IS NULL;
CREATE INDEX checks_by_kind ON checks (kind, aided, correct, cost, given, wanted);
CREATE INDEX wrong_bets ON checks (round) WHERE kind = 'bet' AND NOT correct AND given > 0;
CREATE TRIGGER day_tested AFTER INSERT ON casino_tests
BEGIN INSERT OR IGNORE INTO days VALUES (date(new.time, 'unixepoch', 'localtime')); END;
COMMIT;
