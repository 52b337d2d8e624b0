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
INSERT INTO "answers" VALUES(1,1798200162.0,'strategy','hard 11 v 5','double','hit',0,2.0);
INSERT INTO "answers" VALUES(2,1798200165.0,'strategy','hard 18 v T','stand','stand',1,3.0);
INSERT INTO "answers" VALUES(3,1798200169.0,'strategy','hard 20 v 9','stand','stand',1,4.0);
INSERT INTO "answers" VALUES(4,1798200174.0,'strategy','hard 15 v 6','stand','stand',1,5.0);
INSERT INTO "answers" VALUES(5,1798200180.0,'strategy','hard 11 v 4','double','double',1,6.0);
INSERT INTO "answers" VALUES(6,1798200187.0,'strategy','insurance v A','decline','decline',1,7.0);
CREATE TABLE casino_tests (id INTEGER PRIMARY KEY, time REAL NOT NULL, report TEXT NOT NULL);
INSERT INTO "casino_tests" VALUES(1,1798200187.0,'{"time":"2026-12-25T12:03:07+00:00","rules":"2D H17 DOA DAS NS SP4 NRSA NHSA PEEK 3:2 65%","system":"hi-lo","shoes":1,"rounds":5,"verdict":"too few hands to say","kept":1.0,"win_per_hour":16.73943774107285,"drill_next":null,"skills":{"basic_strategy":{"asked":4,"right":4,"cost_per_hour":0.0,"passed":true},"index_plays":{"asked":1,"right":1,"cost_per_hour":0.0,"passed":true},"running_count":{"asked":3,"right":3,"cost_per_hour":0.0,"passed":true},"true_count":{"asked":2,"right":2,"cost_per_hour":0.0,"passed":true},"bets":{"asked":5,"right":5,"cost_per_hour":0.0,"passed":true}}}');
CREATE TABLE checks (
    id INTEGER PRIMARY KEY,
    round INTEGER NOT NULL,
    kind TEXT NOT NULL,  -- count or bet
    wanted REAL NOT NULL,
    given REAL NOT NULL,
    correct INTEGER NOT NULL
, cost REAL NOT NULL DEFAULT 0, aided INTEGER NOT NULL DEFAULT 0);
INSERT INTO "checks" VALUES(1,1,'bet',10.0,10.0,1,0.0,0);
INSERT INTO "checks" VALUES(2,2,'bet',10.0,10.0,1,0.0,0);
INSERT INTO "checks" VALUES(3,3,'bet',20.0,10.0,0,1.0472890698531621467e+01,0);
INSERT INTO "checks" VALUES(4,4,'bet',10.0,10.0,1,0.0,0);
INSERT INTO "checks" VALUES(5,5,'bet',10.0,10.0,1,0.0,0);
INSERT INTO "checks" VALUES(6,6,'bet',10.0,10.0,1,0.0,0);
INSERT INTO "checks" VALUES(7,7,'bet',10.0,10.0,1,0.0,0);
INSERT INTO "checks" VALUES(8,8,'bet',10.0,10.0,1,0.0,0);
INSERT INTO "checks" VALUES(9,9,'bet',10.0,40.0,0,0.0,0);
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
INSERT INTO "decisions" VALUES(1,1,'hit',NULL,0,'{"phase":"turn","seat":2,"hand":0,"dealer":"Qd","hole_down":true,"seats":[{"chips":99000,"bet":1000,"hands":[{"cards":"2c 6h 9s","bet":1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"3c Jd 7h","bet":1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"3d 9h","bet":1000}]}]}',NULL,'hard 12',10,'hit',0.0,1,NULL,NULL);
INSERT INTO "decisions" VALUES(2,1,'stand',NULL,0,'{"phase":"turn","seat":2,"hand":0,"dealer":"Qd","hole_down":true,"seats":[{"chips":99000,"bet":1000,"hands":[{"cards":"2c 6h 9s","bet":1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"3c Jd 7h","bet":1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"3d 9h 7c","bet":1000}]}]}',NULL,'hard 19',10,'stand',0.0,1,NULL,NULL);
INSERT INTO "decisions" VALUES(3,2,'hit',NULL,0,'{"phase":"turn","seat":2,"hand":0,"dealer":"9c","hole_down":true,"seats":[{"chips":99000,"bet":1000,"hands":[{"cards":"Qd 6s 4h","bet":1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"2s Ac Qc 5h","bet":1000}]},{"chips":98000,"bet":1000,"hands":[{"cards":"6d 8h","bet":1000}]}]}',NULL,'hard 14',9,'hit',0.0,1,NULL,NULL);
INSERT INTO "decisions" VALUES(4,2,'hit',NULL,0,'{"phase":"turn","seat":2,"hand":0,"dealer":"9c","hole_down":true,"seats":[{"chips":99000,"bet":1000,"hands":[{"cards":"Qd 6s 4h","bet":1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"2s Ac Qc 5h","bet":1000}]},{"chips":98000,"bet":1000,"hands":[{"cards":"6d 8h 2s","bet":1000}]}]}',NULL,'hard 16',9,'hit',0.0,2,NULL,NULL);
INSERT INTO "decisions" VALUES(5,2,'hit',NULL,0,'{"phase":"turn","seat":2,"hand":0,"dealer":"9c","hole_down":true,"seats":[{"chips":99000,"bet":1000,"hands":[{"cards":"Qd 6s 4h","bet":1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"2s Ac Qc 5h","bet":1000}]},{"chips":98000,"bet":1000,"hands":[{"cards":"6d 8h 2s 4s","bet":1000}]}]}',NULL,'hard 20',9,'stand',1.59747785478946184413e+03,3,NULL,NULL);
INSERT INTO "decisions" VALUES(6,4,'hit',NULL,0,'{"phase":"turn","seat":2,"hand":0,"dealer":"8d","hole_down":true,"seats":[{"chips":99000,"bet":1000,"hands":[{"cards":"8d Jh","bet":1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"8h 9s","bet":1000}]},{"chips":98500,"bet":1000,"hands":[{"cards":"Js 3s","bet":1000}]}]}',NULL,'hard 13',8,'hit',0.0,-1,NULL,NULL);
INSERT INTO "decisions" VALUES(7,4,'hit',NULL,0,'{"phase":"turn","seat":2,"hand":0,"dealer":"8d","hole_down":true,"seats":[{"chips":99000,"bet":1000,"hands":[{"cards":"8d Jh","bet":1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"8h 9s","bet":1000}]},{"chips":98500,"bet":1000,"hands":[{"cards":"Js 3s 3h","bet":1000}]}]}',NULL,'hard 16',8,'hit',0.0,0,NULL,NULL);
INSERT INTO "decisions" VALUES(8,5,'hit',NULL,0,'{"phase":"turn","seat":2,"hand":0,"dealer":"Kd","hole_down":true,"seats":[{"chips":98000,"bet":1000,"hands":[{"cards":"3s 8s 9h","bet":2000,"doubled":true}]},{"chips":99000,"bet":1000,"hands":[{"cards":"Jc Qh","bet":1000}]},{"chips":97500,"bet":1000,"hands":[{"cards":"9c 7d","bet":1000}]}]}',NULL,'hard 16',10,'hit',0.0,-3,1,NULL);
INSERT INTO "decisions" VALUES(9,6,'hit',NULL,0,'{"phase":"turn","seat":2,"hand":0,"dealer":"Kh","hole_down":true,"seats":[{"chips":99000,"bet":1000,"hands":[{"cards":"6c 6s Ah 4c","bet":1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"Th Kh","bet":1000}]},{"chips":96500,"bet":1000,"hands":[{"cards":"3c 7h","bet":1000}]}]}',NULL,'hard 10',10,'hit',0.0,-2,3,NULL);
INSERT INTO "decisions" VALUES(10,6,'hit',NULL,0,'{"phase":"turn","seat":2,"hand":0,"dealer":"Kh","hole_down":true,"seats":[{"chips":99000,"bet":1000,"hands":[{"cards":"6c 6s Ah 4c","bet":1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"Th Kh","bet":1000}]},{"chips":96500,"bet":1000,"hands":[{"cards":"3c 7h 8c","bet":1000}]}]}',NULL,'hard 18',10,'stand',5.3453581234209264039e+02,-2,NULL,NULL);
INSERT INTO "decisions" VALUES(11,7,'hit',NULL,0,'{"phase":"turn","seat":2,"hand":0,"dealer":"Jc","hole_down":true,"seats":[{"chips":99000,"bet":1000,"hands":[{"cards":"Js 4h 2d 9d","bet":1000,"outcome":"bust","net":-1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"Ah 2c 6c","bet":1000}]},{"chips":95500,"bet":1000,"hands":[{"cards":"7s 6h","bet":1000}]}]}',NULL,'hard 13',10,'hit',0.0,1,NULL,NULL);
INSERT INTO "decisions" VALUES(12,8,'stand',NULL,0,'{"phase":"turn","seat":2,"hand":0,"dealer":"5h","hole_down":true,"seats":[{"chips":99000,"bet":1000,"hands":[{"cards":"9c Jd","bet":1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"Qc 8c","bet":1000}]},{"chips":96500,"bet":1000,"hands":[{"cards":"4d 7d","bet":1000}]}]}',NULL,'hard 11',5,'double',7.98459754802133147687e+02,1,NULL,NULL);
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
INSERT INTO "drilled_chart" VALUES('hard 11',1,'Dh',0);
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
INSERT INTO "drilled_chart" VALUES('hard 15',10,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 16',1,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 16',2,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 16',3,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 16',4,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 16',5,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 16',6,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 16',7,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 16',8,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 16',9,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 16',10,'H',0);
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
INSERT INTO "drilled_chart" VALUES('hard 9',2,'Dh',0);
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
INSERT INTO "drilled_chart" VALUES('pair 6',7,'P',0);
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
INSERT INTO "drilled_chart" VALUES('pair 7',8,'P',0);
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
INSERT INTO "drilled_chart" VALUES('soft 14',4,'Dh',0);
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
INSERT INTO "drilled_chart" VALUES('soft 18',2,'Ds',0);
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
INSERT INTO "drilled_chart" VALUES('soft 19',6,'Ds',0);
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
INSERT INTO "grade_blocks" VALUES(0,12,3,2.93047342193368785968e+03,2.93047342193368785968e+03);
CREATE TABLE lessons (name TEXT PRIMARY KEY, step INTEGER NOT NULL, passed REAL) WITHOUT ROWID;
CREATE TABLE live (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    chips INTEGER NOT NULL,
    staked INTEGER NOT NULL,
    round INTEGER NOT NULL,  -- the number of the round being played, or else of the next
    seat INTEGER NOT NULL,
    state TEXT NOT NULL
, aid TEXT, counted TEXT);
INSERT INTO "live" VALUES(1,92500,4000,9,2,'{"phase":"turn","seat":2,"hand":0,"dealer":"6d","hole_down":true,"seats":[{"chips":98000,"bet":1000,"hands":[{"cards":"9s 3s","bet":1000,"split":true},{"cards":"9d 7s","bet":1000,"split":true}]},{"chips":99000,"bet":1000,"hands":[{"cards":"Qd Ac","bet":1000}]},{"chips":92500,"bet":4000,"hands":[{"cards":"8s 3d","bet":4000}]}],"rules":"2D H17 DOA DAS NS SP4 NRSA NHSA PEEK 3:2 65%","decision":40,"seen":"Js Ah 7s Jc 4h 2c 6h 2d 9d 6c 8h 8c 9c Qc 4d 5h Jd 8c 7d Qd Ad 2s 9s Qd 8s 6d 9d Ac 3d 3s 7s","discards":22,"shoe_size":104,"shuffles":1,"ran_out":false,"shoe":"Js Ah 7s Jc 4h 2c 6h 8c 2d 9d 6c 8h 9c Qc 4d 5h Jd 8c 7d Qd Ad 2s 9s Qd 8s 6d 9d Ac 3d 4d 3s 7s 2h Ad Qc 9s 5s 6s 6c As Kh Th 5d Kd 4c 3h 3h 4s 7d Tc Js 5h As 8h 5d 6h 7h Kd 5c 8s 9c Td 2h 4c 7h 2d 8d 6d 5c Th Ks 7c Qs Qs 7c 8d Ah 3c Kh 4s 2c Kc Jh Kc Ks Qh 9h Td 2s 3c Ts Jh Qh 4h Tc Ts 3d 5s 9h Ac 6s 3s Jd Jc","hole":"4d"}',NULL,'{"running":1,"true":0.6341463414634146,"ramp_bet":10,"bet_cost":0.0,"shift":0.00384657422374714}');
CREATE TABLE memories (
    course TEXT, hand TEXT, up INTEGER, answer TEXT,
    stability REAL NOT NULL, difficulty REAL NOT NULL, reviewed REAL NOT NULL, due REAL NOT NULL,
    PRIMARY KEY (course, hand, up, answer)
) WITHOUT ROWID;
INSERT INTO "memories" VALUES('strategy','hard 10',10,'hit',2.3065,2.11810397045901588342e+00,1798200100.0,1798329600.0);
INSERT INTO "memories" VALUES('strategy','hard 11',4,'double',2.3065,2.11810397045901588342e+00,1798200180.0,1798329600.0);
INSERT INTO "memories" VALUES('strategy','hard 11',5,'double',0.212,6.4133,1798200162.0,1798200162.0);
INSERT INTO "memories" VALUES('strategy','hard 12',10,'hit',2.3065,2.11810397045901588342e+00,1798200000.0,1798329600.0);
INSERT INTO "memories" VALUES('strategy','hard 13',8,'hit',2.3065,2.11810397045901588342e+00,1798200060.0,1798329600.0);
INSERT INTO "memories" VALUES('strategy','hard 13',10,'hit',2.3065,2.11810397045901588342e+00,1798200120.0,1798329600.0);
INSERT INTO "memories" VALUES('strategy','hard 14',9,'hit',2.3065,2.11810397045901588342e+00,1798200020.0,1798329600.0);
INSERT INTO "memories" VALUES('strategy','hard 15',6,'stand',2.3065,2.11810397045901588342e+00,1798200174.0,1798329600.0);
INSERT INTO "memories" VALUES('strategy','hard 16',8,'hit',2.3065,2.11810397045901588342e+00,1798200060.0,1798329600.0);
INSERT INTO "memories" VALUES('strategy','hard 16',9,'hit',2.3065,2.11810397045901588342e+00,1798200020.0,1798329600.0);
INSERT INTO "memories" VALUES('strategy','hard 16',10,'hit',2.3065,2.11810397045901588342e+00,1798200080.0,1798329600.0);
INSERT INTO "memories" VALUES('strategy','hard 18',10,'stand',0.212,6.4133,1798200165.0,1798243200.0);
INSERT INTO "memories" VALUES('strategy','hard 19',10,'stand',2.3065,2.11810397045901588342e+00,1798200000.0,1798329600.0);
INSERT INTO "memories" VALUES('strategy','hard 20',9,'stand',0.212,6.4133,1798200169.0,1798243200.0);
INSERT INTO "memories" VALUES('strategy','insurance',1,'decline',1.2931,5.11217070560105568688e+00,1798200187.0,1798243200.0);
CREATE TABLE round_blocks (
    block INTEGER, rules TEXT, rounds INTEGER, bets INTEGER, net INTEGER,
    wins INTEGER, losses INTEGER, pushes INTEGER, by_count REAL NOT NULL DEFAULT 0,
    PRIMARY KEY (block, rules)
) WITHOUT ROWID;
INSERT INTO "round_blocks" VALUES(0,'2D H17 DOA DAS NS SP4 NRSA NHSA PEEK 3:2 65%',8,8000,-3500,2,6,0,2.11635017742944917537e+01);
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
INSERT INTO "rounds" VALUES(1,1798200000.0,'2D H17 DOA DAS NS SP4 NRSA NHSA PEEK 3:2 65%',1000,-1000,99000,0,1,0,'{"round":1,"time":"2026-12-25T12:00:00+00:00","rules":"2D H17 DOA DAS NS SP4 NRSA NHSA PEEK 3:2 65%","bet":10,"actions":["hit","stand"],"hands":[{"cards":["3d","9h","7c"],"total":19,"bet":10,"outcome":"lose","net":-10}],"dealer":{"cards":["Qd","Tc"],"total":20},"insurance_net":0,"net":-10,"chips":990,"new_stack":null,"seat":3,"others":[{"seat":1,"hands":[{"cards":["2c","6h","9s"],"total":17,"bet":10,"outcome":"lose","net":-10}]},{"seat":2,"hands":[{"cards":["3c","Jd","7h"],"total":20,"bet":10,"outcome":"push","net":0}]}],"running_count":0,"true_count":0.0,"ramp_bet":10,"bet_cost":null}','{"phase":"betting","seat":0,"hand":0,"dealer":"Qd Tc","hole_down":false,"seats":[{"chips":99000,"bet":1000,"hands":[{"cards":"2c 6h 9s","bet":1000,"outcome":"lose","net":-1000}]},{"chips":100000,"bet":1000,"hands":[{"cards":"3c Jd 7h","bet":1000,"outcome":"push"}]},{"chips":99000,"bet":1000,"hands":[{"cards":"3d 9h 7c","bet":1000,"outcome":"lose","net":-1000}]}]}',5.1201428202220533592e-01);
INSERT INTO "rounds" VALUES(2,1798200020.0,'2D H17 DOA DAS NS SP4 NRSA NHSA PEEK 3:2 65%',1000,-1000,98000,0,1,0,'{"round":2,"time":"2026-12-25T12:00:20+00:00","rules":"2D H17 DOA DAS NS SP4 NRSA NHSA PEEK 3:2 65%","bet":10,"actions":["hit","hit","hit"],"hands":[{"cards":["6d","8h","2s","4s","9d"],"total":29,"bet":10,"outcome":"bust","net":-10}],"dealer":{"cards":["9c","Kd"],"total":19},"insurance_net":0,"net":-10,"chips":980,"new_stack":null,"seat":3,"others":[{"seat":1,"hands":[{"cards":["Qd","6s","4h"],"total":20,"bet":10,"outcome":"win","net":10}]},{"seat":2,"hands":[{"cards":["2s","Ac","Qc","5h"],"total":18,"bet":10,"outcome":"lose","net":-10}]}],"running_count":1,"true_count":0.5591,"ramp_bet":10,"bet_cost":null}','{"phase":"betting","seat":0,"hand":0,"dealer":"9c Kd","hole_down":false,"seats":[{"chips":101000,"bet":1000,"hands":[{"cards":"Qd 6s 4h","bet":1000,"outcome":"win","net":1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"2s Ac Qc 5h","bet":1000,"outcome":"lose","net":-1000}]},{"chips":98000,"bet":1000,"hands":[{"cards":"6d 8h 2s 4s 9d","bet":1000,"outcome":"bust","net":-1000}]}]}',3.45216390805924389084e+00);
INSERT INTO "rounds" VALUES(3,1798200040.0,'2D H17 DOA DAS NS SP4 NRSA NHSA PEEK 3:2 65%',1000,1500,99500,1,0,0,'{"round":3,"time":"2026-12-25T12:00:40+00:00","rules":"2D H17 DOA DAS NS SP4 NRSA NHSA PEEK 3:2 65%","bet":10,"actions":[],"hands":[{"cards":["Ks","Ad"],"total":21,"bet":10,"outcome":"blackjack","net":15}],"dealer":{"cards":["2c","4c","Qc","6d"],"total":22},"insurance_net":0,"net":15,"chips":995,"new_stack":null,"seat":3,"others":[{"seat":1,"hands":[{"cards":["Tc","Js"],"total":20,"bet":10,"outcome":"win","net":10}]},{"seat":2,"hands":[{"cards":["Ac","Ks"],"total":21,"bet":10,"outcome":"blackjack","net":15}]}],"running_count":4,"true_count":2.6329,"ramp_bet":20,"bet_cost":0.1047}','{"phase":"betting","seat":0,"hand":0,"dealer":"2c 4c Qc 6d","hole_down":false,"seats":[{"chips":101000,"bet":1000,"hands":[{"cards":"Tc Js","bet":1000,"outcome":"win","net":1000}]},{"chips":101500,"bet":1000,"hands":[{"cards":"Ac Ks","bet":1000,"outcome":"blackjack","net":1500}]},{"chips":99500,"bet":1000,"hands":[{"cards":"Ks Ad","bet":1000,"outcome":"blackjack","net":1500}]}]}',1.42753206099208522776e+01);
INSERT INTO "rounds" VALUES(4,1798200060.0,'2D H17 DOA DAS NS SP4 NRSA NHSA PEEK 3:2 65%',1000,-1000,98500,0,1,0,'{"round":4,"time":"2026-12-25T12:01:00+00:00","rules":"2D H17 DOA DAS NS SP4 NRSA NHSA PEEK 3:2 65%","bet":10,"actions":["hit","hit"],"hands":[{"cards":["Js","3s","3h","6c"],"total":22,"bet":10,"outcome":"bust","net":-10}],"dealer":{"cards":["8d","Jc"],"total":18},"insurance_net":0,"net":-10,"chips":985,"new_stack":null,"seat":3,"others":[{"seat":1,"hands":[{"cards":["8d","Jh"],"total":18,"bet":10,"outcome":"push","net":0}]},{"seat":2,"hands":[{"cards":["8h","9s"],"total":17,"bet":10,"outcome":"lose","net":-10}]}],"running_count":0,"true_count":0.0,"ramp_bet":10,"bet_cost":null}','{"phase":"betting","seat":0,"hand":0,"dealer":"8d Jc","hole_down":false,"seats":[{"chips":100000,"bet":1000,"hands":[{"cards":"8d Jh","bet":1000,"outcome":"push"}]},{"chips":99000,"bet":1000,"hands":[{"cards":"8h 9s","bet":1000,"outcome":"lose","net":-1000}]},{"chips":98500,"bet":1000,"hands":[{"cards":"Js 3s 3h 6c","bet":1000,"outcome":"bust","net":-1000}]}]}',5.1201428202220533592e-01);
INSERT INTO "rounds" VALUES(5,1798200080.0,'2D H17 DOA DAS NS SP4 NRSA NHSA PEEK 3:2 65%',1000,-1000,97500,0,1,0,'{"round":5,"time":"2026-12-25T12:01:20+00:00","rules":"2D H17 DOA DAS NS SP4 NRSA NHSA PEEK 3:2 65%","bet":10,"actions":["hit"],"hands":[{"cards":["9c","7d","6h"],"total":22,"bet":10,"outcome":"bust","net":-10}],"dealer":{"cards":["Kd","8c"],"total":18},"insurance_net":0,"net":-10,"chips":975,"new_stack":null,"seat":3,"others":[{"seat":1,"hands":[{"cards":["3s","8s","9h"],"total":20,"bet":20,"outcome":"win","net":20}]},{"seat":2,"hands":[{"cards":["Jc","Qh"],"total":20,"bet":10,"outcome":"win","net":10}]}],"running_count":0,"true_count":0.0,"ramp_bet":10,"bet_cost":null}','{"phase":"betting","seat":0,"hand":0,"dealer":"Kd 8c","hole_down":false,"seats":[{"chips":102000,"bet":1000,"hands":[{"cards":"3s 8s 9h","bet":2000,"doubled":true,"outcome":"win","net":2000}]},{"chips":101000,"bet":1000,"hands":[{"cards":"Jc Qh","bet":1000,"outcome":"win","net":1000}]},{"chips":97500,"bet":1000,"hands":[{"cards":"9c 7d 6h","bet":1000,"outcome":"bust","net":-1000}]}]}',5.1201428202220533592e-01);
INSERT INTO "rounds" VALUES(6,1798200100.0,'2D H17 DOA DAS NS SP4 NRSA NHSA PEEK 3:2 65%',1000,-1000,96500,0,1,0,'{"round":6,"time":"2026-12-25T12:01:40+00:00","rules":"2D H17 DOA DAS NS SP4 NRSA NHSA PEEK 3:2 65%","bet":10,"actions":["hit","hit"],"hands":[{"cards":["3c","7h","8c","5h"],"total":23,"bet":10,"outcome":"bust","net":-10}],"dealer":{"cards":["Kh","5c","Td"],"total":25},"insurance_net":0,"net":-10,"chips":965,"new_stack":null,"seat":3,"others":[{"seat":1,"hands":[{"cards":["6c","6s","Ah","4c"],"total":17,"bet":10,"outcome":"win","net":10}]},{"seat":2,"hands":[{"cards":["Th","Kh"],"total":20,"bet":10,"outcome":"win","net":10}]}],"running_count":-1,"true_count":-1.0612,"ramp_bet":10,"bet_cost":null}','{"phase":"betting","seat":0,"hand":0,"dealer":"Kh 5c Td","hole_down":false,"seats":[{"chips":101000,"bet":1000,"hands":[{"cards":"6c 6s Ah 4c","bet":1000,"outcome":"win","net":1000}]},{"chips":101000,"bet":1000,"hands":[{"cards":"Th Kh","bet":1000,"outcome":"win","net":1000}]},{"chips":96500,"bet":1000,"hands":[{"cards":"3c 7h 8c 5h","bet":1000,"outcome":"bust","net":-1000}]}]}',-5.06826970208890781321e+00);
INSERT INTO "rounds" VALUES(7,1798200120.0,'2D H17 DOA DAS NS SP4 NRSA NHSA PEEK 3:2 65%',1000,1000,97500,1,0,0,'{"round":7,"time":"2026-12-25T12:02:00+00:00","rules":"2D H17 DOA DAS NS SP4 NRSA NHSA PEEK 3:2 65%","bet":10,"actions":["hit"],"hands":[{"cards":["7s","6h","8h"],"total":21,"bet":10,"outcome":"win","net":10}],"dealer":{"cards":["Jc","8c"],"total":18},"insurance_net":0,"net":10,"chips":975,"new_stack":null,"seat":3,"others":[{"seat":1,"hands":[{"cards":["Js","4h","2d","9d"],"total":25,"bet":10,"outcome":"bust","net":-10}]},{"seat":2,"hands":[{"cards":["Ah","2c","6c"],"total":19,"bet":10,"outcome":"win","net":10}]}],"running_count":0,"true_count":0.0,"ramp_bet":10,"bet_cost":null}','{"phase":"betting","seat":0,"hand":0,"dealer":"Jc 8c","hole_down":false,"seats":[{"chips":99000,"bet":1000,"hands":[{"cards":"Js 4h 2d 9d","bet":1000,"outcome":"bust","net":-1000}]},{"chips":101000,"bet":1000,"hands":[{"cards":"Ah 2c 6c","bet":1000,"outcome":"win","net":1000}]},{"chips":97500,"bet":1000,"hands":[{"cards":"7s 6h 8h","bet":1000,"outcome":"win","net":1000}]}]}',5.1201428202220533592e-01);
INSERT INTO "rounds" VALUES(8,1798200140.0,'2D H17 DOA DAS NS SP4 NRSA NHSA PEEK 3:2 65%',1000,-1000,96500,0,1,0,'{"round":8,"time":"2026-12-25T12:02:20+00:00","rules":"2D H17 DOA DAS NS SP4 NRSA NHSA PEEK 3:2 65%","bet":10,"actions":["stand"],"hands":[{"cards":["4d","7d"],"total":11,"bet":10,"outcome":"lose","net":-10}],"dealer":{"cards":["5h","Qd","Ad","2s"],"total":18},"insurance_net":0,"net":-10,"chips":965,"new_stack":null,"seat":3,"others":[{"seat":1,"hands":[{"cards":["9c","Jd"],"total":19,"bet":10,"outcome":"win","net":10}]},{"seat":2,"hands":[{"cards":["Qc","8c"],"total":18,"bet":10,"outcome":"push","net":0}]}],"running_count":2,"true_count":1.1304,"ramp_bet":10,"bet_cost":null}','{"phase":"betting","seat":0,"hand":0,"dealer":"5h Qd Ad 2s","hole_down":false,"seats":[{"chips":101000,"bet":1000,"hands":[{"cards":"9c Jd","bet":1000,"outcome":"win","net":1000}]},{"chips":100000,"bet":1000,"hands":[{"cards":"Qc 8c","bet":1000,"outcome":"push"}]},{"chips":96500,"bet":1000,"hands":[{"cards":"4d 7d","bet":1000,"outcome":"lose","net":-1000}]}]}',6.45622983031448);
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
