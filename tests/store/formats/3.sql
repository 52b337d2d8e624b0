PRAGMA application_id = 1112158769;
PRAGMA user_version = 3;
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
INSERT INTO "answers" VALUES(1,1798200162.0,'strategy','hard 17 v 3','stand','double',0,2.0);
INSERT INTO "answers" VALUES(2,1798200165.0,'strategy','hard 13 v T','hit','hit',1,3.0);
INSERT INTO "answers" VALUES(3,1798200169.0,'strategy','hard 12 v T','hit','hit',1,4.0);
INSERT INTO "answers" VALUES(4,1798200174.0,'strategy','hard 17 v T','stand','stand',1,5.0);
INSERT INTO "answers" VALUES(5,1798200180.0,'strategy','hard 17 v 3','stand','stand',1,6.0);
INSERT INTO "answers" VALUES(6,1798200187.0,'strategy','hard 14 v T','hit','hit',1,7.0);
CREATE TABLE checks (
    id INTEGER PRIMARY KEY,
    round INTEGER NOT NULL,
    kind TEXT NOT NULL,  -- count or bet
    wanted REAL NOT NULL,
    given REAL NOT NULL,
    correct INTEGER NOT NULL
);
INSERT INTO "checks" VALUES(1,1,'bet',10.0,10.0,1);
INSERT INTO "checks" VALUES(2,2,'bet',10.0,10.0,1);
INSERT INTO "checks" VALUES(3,3,'bet',10.0,10.0,1);
INSERT INTO "checks" VALUES(4,4,'bet',10.0,10.0,1);
INSERT INTO "checks" VALUES(5,5,'bet',10.0,10.0,1);
INSERT INTO "checks" VALUES(6,6,'bet',10.0,10.0,1);
INSERT INTO "checks" VALUES(7,7,'bet',10.0,10.0,1);
INSERT INTO "checks" VALUES(8,8,'bet',10.0,10.0,1);
INSERT INTO "checks" VALUES(9,9,'bet',10.0,25.0,0);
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
INSERT INTO "decisions" VALUES(1,1,'surrender',NULL,0,'{"phase":"turn","seat":2,"hand":0,"dealer":"3s","hole_down":true,"seats":[{"chips":98000,"bet":1000,"hands":[{"cards":"4c 6c Kd","bet":2000,"doubled":true}]},{"chips":99000,"bet":1000,"hands":[{"cards":"Th Td","bet":1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"9d 8d","bet":1000}]}]}',NULL,'hard 17',3,'stand',3.52007983736198241334e+02);
INSERT INTO "decisions" VALUES(2,2,'surrender',NULL,0,'{"phase":"turn","seat":2,"hand":0,"dealer":"9c","hole_down":true,"seats":[{"chips":99000,"bet":1000,"hands":[{"cards":"As 4d 7h 3h 2c","bet":1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"Qh 4s 6s","bet":1000}]},{"chips":98500,"bet":1000,"hands":[{"cards":"5s Tc","bet":1000}]}]}',NULL,'hard 15',9,'hit',0.0);
INSERT INTO "decisions" VALUES(3,4,'stand',NULL,0,'{"phase":"turn","seat":2,"hand":0,"dealer":"8c","hole_down":true,"seats":[{"chips":99000,"bet":1000,"hands":[{"cards":"2h 7s 3c 2d 9s","bet":1000,"outcome":"bust","net":-1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"5d Ks 3d","bet":1000}]},{"chips":97000,"bet":1000,"hands":[{"cards":"Ah 9h","bet":1000}]}]}',NULL,'soft 20',8,'stand',0.0);
INSERT INTO "decisions" VALUES(4,5,'stand',NULL,0,'{"phase":"turn","seat":2,"hand":0,"dealer":"Js","hole_down":true,"seats":[{"chips":99000,"bet":1000,"hands":[{"cards":"Jc 5c Ts","bet":1000,"outcome":"bust","net":-1000}]},{"chips":99500,"bet":1000,"hands":[{"cards":"7c 7d","bet":1000,"outcome":"surrender","net":-500}]},{"chips":98000,"bet":1000,"hands":[{"cards":"Kh 9s","bet":1000}]}]}',NULL,'hard 19',10,'stand',0.0);
INSERT INTO "decisions" VALUES(5,7,'stand',NULL,0,'{"phase":"turn","seat":2,"hand":0,"dealer":"2d","hole_down":true,"seats":[{"chips":99000,"bet":1000,"hands":[{"cards":"5h Jd","bet":1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"3d Qh","bet":1000}]},{"chips":98000,"bet":1000,"hands":[{"cards":"6s 8c","bet":1000}]}]}',NULL,'hard 14',2,'stand',0.0);
INSERT INTO "decisions" VALUES(6,8,'decline',NULL,0,'{"phase":"offer","seat":2,"hand":0,"dealer":"Ac","hole_down":true,"seats":[{"chips":99000,"bet":1000,"hands":[{"cards":"5d Ad","bet":1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"3s 4c","bet":1000}]},{"chips":97000,"bet":1000,"hands":[{"cards":"3h Kd","bet":1000}]}]}',NULL,'insurance',1,'decline',0.0);
CREATE TABLE drilled_chart (
    hand TEXT, up INTEGER, code TEXT NOT NULL,
    changed INTEGER NOT NULL,  -- by new rules, and not asked since
    PRIMARY KEY (hand, up)
) WITHOUT ROWID;
INSERT INTO "drilled_chart" VALUES('hard 16',1,'Rh',0);
INSERT INTO "drilled_chart" VALUES('hard 16',2,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 16',3,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 16',4,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 16',5,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 16',6,'S',0);
INSERT INTO "drilled_chart" VALUES('hard 16',7,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 16',8,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 16',9,'H',0);
INSERT INTO "drilled_chart" VALUES('hard 16',10,'Rh',0);
CREATE TABLE grade_blocks (
    block INTEGER PRIMARY KEY, decisions INTEGER, mistakes INTEGER,
    lost REAL,  -- by unaided mistakes, those held back included
    given_up REAL  -- by every wrong move that was played, aided or timed out too
);
INSERT INTO "grade_blocks" VALUES(0,6,1,3.52007983736198241334e+02,3.52007983736198241334e+02);
CREATE TABLE live (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    chips INTEGER NOT NULL,
    staked INTEGER NOT NULL,
    round INTEGER NOT NULL,  -- the number of the round being played, or else of the next
    seat INTEGER NOT NULL,
    state TEXT NOT NULL
);
INSERT INTO "live" VALUES(1,94500,2500,9,2,'{"phase":"turn","seat":2,"hand":0,"dealer":"Td","hole_down":true,"seats":[{"chips":99000,"bet":1000,"hands":[{"cards":"3c 5s 9h","bet":1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"7h As 9c","bet":1000}]},{"chips":94500,"bet":2500,"hands":[{"cards":"4h 2s","bet":2500}]}],"rules":"1D S17 DOA DAS LS SP4 RSA HSA PEEK 3:2 75%","decision":30,"seen":"Jc 7c Kh Js 5c 7d 9s Ts 7s 6d 9d Th Qd Ks 4d 6h Ah 5h 3d 6s 2d Jd Qh 8c 8h Tc 5d 3s 3h Ac Ad 4c Kd Kc 3c 7h 4h Td 5s As 2s 9h 9c","discards":34,"shoe_size":52,"shuffles":1,"ran_out":false,"shoe":"Jc 7c Kh Js 5c 7d 9s 7s Ts 6d 9d Th Qd Ks 4d 6h Ah 5h 3d 6s 2d Jd Qh 8c 8h Tc 5d 3s 3h Ac Ad 4c Kd Kc 3c 7h 4h Td 5s As 2s 8s 9h 9c 4s Jh 6c 2c 8d Qc Qs 2h","hole":"8s"}');
CREATE TABLE memories (
    course TEXT, hand TEXT, up INTEGER, answer TEXT,
    stability REAL NOT NULL, difficulty REAL NOT NULL, reviewed REAL NOT NULL, due REAL NOT NULL,
    PRIMARY KEY (course, hand, up, answer)
) WITHOUT ROWID;
INSERT INTO "memories" VALUES('strategy','hard 12',10,'hit',2.3065,2.11810397045901588342e+00,1798200169.0,1798891369.0);
INSERT INTO "memories" VALUES('strategy','hard 13',10,'hit',2.3065,2.11810397045901588342e+00,1798200165.0,1798891365.0);
INSERT INTO "memories" VALUES('strategy','hard 14',10,'hit',1.2931,5.11217070560105568688e+00,1798200187.0,1798545787.0);
INSERT INTO "memories" VALUES('strategy','hard 17',3,'stand',1.03140650077852308319e-01,8.79272653368481726943e+00,1798200180.0,1798286580.0);
INSERT INTO "memories" VALUES('strategy','hard 17',10,'stand',2.3065,2.11810397045901588342e+00,1798200174.0,1798891374.0);
CREATE TABLE round_blocks (
    block INTEGER, rules TEXT, rounds INTEGER, bets INTEGER, net INTEGER,
    wins INTEGER, losses INTEGER, pushes INTEGER,
    PRIMARY KEY (block, rules)
) WITHOUT ROWID;
INSERT INTO "round_blocks" VALUES(0,'1D S17 DOA DAS LS SP4 RSA HSA PEEK 3:2 75%',8,8000,-3000,2,6,0);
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
INSERT INTO "rounds" VALUES(1,1798200000.0,'1D S17 DOA DAS LS SP4 RSA HSA PEEK 3:2 75%',1000,-500,99500,0,1,0,'{"round":1,"time":"2026-12-25T12:00:00+00:00","rules":"1D S17 DOA DAS LS SP4 RSA HSA PEEK 3:2 75%","bet":10,"actions":["surrender"],"hands":[{"cards":["9d","8d"],"total":17,"bet":10,"outcome":"surrender","net":-5}],"dealer":{"cards":["3s","Js","2s","Qd"],"total":25},"insurance_net":0,"net":-5,"chips":995,"new_stack":null,"seat":3,"others":[{"seat":1,"hands":[{"cards":["4c","6c","Kd"],"total":20,"bet":20,"outcome":"win","net":20}]},{"seat":2,"hands":[{"cards":["Th","Td"],"total":20,"bet":10,"outcome":"win","net":10}]}]}','{"phase":"betting","seat":0,"hand":0,"dealer":"3s Js 2s Qd","hole_down":false,"seats":[{"chips":102000,"bet":1000,"hands":[{"cards":"4c 6c Kd","bet":2000,"doubled":true,"outcome":"win","net":2000}]},{"chips":101000,"bet":1000,"hands":[{"cards":"Th Td","bet":1000,"outcome":"win","net":1000}]},{"chips":99500,"bet":1000,"hands":[{"cards":"9d 8d","bet":1000,"outcome":"surrender","net":-500}]}]}');
INSERT INTO "rounds" VALUES(2,1798200020.0,'1D S17 DOA DAS LS SP4 RSA HSA PEEK 3:2 75%',1000,-500,99000,0,1,0,'{"round":2,"time":"2026-12-25T12:00:20+00:00","rules":"1D S17 DOA DAS LS SP4 RSA HSA PEEK 3:2 75%","bet":10,"actions":["surrender"],"hands":[{"cards":["5s","Tc"],"total":15,"bet":10,"outcome":"surrender","net":-5}],"dealer":{"cards":["9c","Kh"],"total":19},"insurance_net":0,"net":-5,"chips":990,"new_stack":null,"seat":3,"others":[{"seat":1,"hands":[{"cards":["As","4d","7h","3h","2c"],"total":17,"bet":10,"outcome":"lose","net":-10}]},{"seat":2,"hands":[{"cards":["Qh","4s","6s"],"total":20,"bet":10,"outcome":"win","net":10}]}]}','{"phase":"betting","seat":0,"hand":0,"dealer":"9c Kh","hole_down":false,"seats":[{"chips":99000,"bet":1000,"hands":[{"cards":"As 4d 7h 3h 2c","bet":1000,"outcome":"lose","net":-1000}]},{"chips":101000,"bet":1000,"hands":[{"cards":"Qh 4s 6s","bet":1000,"outcome":"win","net":1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"5s Tc","bet":1000,"outcome":"surrender","net":-500}]}]}');
INSERT INTO "rounds" VALUES(3,1798200040.0,'1D S17 DOA DAS LS SP4 RSA HSA PEEK 3:2 75%',1000,-1000,98000,0,1,0,'{"round":3,"time":"2026-12-25T12:00:40+00:00","rules":"1D S17 DOA DAS LS SP4 RSA HSA PEEK 3:2 75%","bet":10,"actions":[],"hands":[{"cards":["Jh","6h"],"total":16,"bet":10,"outcome":"lose","net":-10}],"dealer":{"cards":["Jc","Ad"],"total":21},"insurance_net":0,"net":-10,"chips":980,"new_stack":null,"seat":3,"others":[{"seat":1,"hands":[{"cards":["Jd","Qc"],"total":20,"bet":10,"outcome":"lose","net":-10}]},{"seat":2,"hands":[{"cards":["7c","Qs"],"total":17,"bet":10,"outcome":"lose","net":-10}]}]}','{"phase":"betting","seat":0,"hand":0,"dealer":"Jc Ad","hole_down":false,"seats":[{"chips":99000,"bet":1000,"hands":[{"cards":"Jd Qc","bet":1000,"outcome":"lose","net":-1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"7c Qs","bet":1000,"outcome":"lose","net":-1000}]},{"chips":98000,"bet":1000,"hands":[{"cards":"Jh 6h","bet":1000,"outcome":"lose","net":-1000}]}]}');
INSERT INTO "rounds" VALUES(4,1798200060.0,'1D S17 DOA DAS LS SP4 RSA HSA PEEK 3:2 75%',1000,1000,99000,1,0,0,'{"round":4,"time":"2026-12-25T12:01:00+00:00","rules":"1D S17 DOA DAS LS SP4 RSA HSA PEEK 3:2 75%","bet":10,"actions":["stand"],"hands":[{"cards":["Ah","9h"],"total":20,"bet":10,"outcome":"win","net":10}],"dealer":{"cards":["8c","5h","Ts"],"total":23},"insurance_net":0,"net":10,"chips":990,"new_stack":null,"seat":3,"others":[{"seat":1,"hands":[{"cards":["2h","7s","3c","2d","9s"],"total":23,"bet":10,"outcome":"bust","net":-10}]},{"seat":2,"hands":[{"cards":["5d","Ks","3d"],"total":18,"bet":10,"outcome":"win","net":10}]}]}','{"phase":"betting","seat":0,"hand":0,"dealer":"8c 5h Ts","hole_down":false,"seats":[{"chips":99000,"bet":1000,"hands":[{"cards":"2h 7s 3c 2d 9s","bet":1000,"outcome":"bust","net":-1000}]},{"chips":101000,"bet":1000,"hands":[{"cards":"5d Ks 3d","bet":1000,"outcome":"win","net":1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"Ah 9h","bet":1000,"outcome":"win","net":1000}]}]}');
INSERT INTO "rounds" VALUES(5,1798200080.0,'1D S17 DOA DAS LS SP4 RSA HSA PEEK 3:2 75%',1000,1000,100000,1,0,0,'{"round":5,"time":"2026-12-25T12:01:20+00:00","rules":"1D S17 DOA DAS LS SP4 RSA HSA PEEK 3:2 75%","bet":10,"actions":["stand"],"hands":[{"cards":["Kh","9s"],"total":19,"bet":10,"outcome":"win","net":10}],"dealer":{"cards":["Js","7s"],"total":17},"insurance_net":0,"net":10,"chips":1000,"new_stack":null,"seat":3,"others":[{"seat":1,"hands":[{"cards":["Jc","5c","Ts"],"total":25,"bet":10,"outcome":"bust","net":-10}]},{"seat":2,"hands":[{"cards":["7c","7d"],"total":14,"bet":10,"outcome":"surrender","net":-5}]}]}','{"phase":"betting","seat":0,"hand":0,"dealer":"Js 7s","hole_down":false,"seats":[{"chips":99000,"bet":1000,"hands":[{"cards":"Jc 5c Ts","bet":1000,"outcome":"bust","net":-1000}]},{"chips":99500,"bet":1000,"hands":[{"cards":"7c 7d","bet":1000,"outcome":"surrender","net":-500}]},{"chips":100000,"bet":1000,"hands":[{"cards":"Kh 9s","bet":1000,"outcome":"win","net":1000}]}]}');
INSERT INTO "rounds" VALUES(6,1798200100.0,'1D S17 DOA DAS LS SP4 RSA HSA PEEK 3:2 75%',1000,-1000,99000,0,1,0,'{"round":6,"time":"2026-12-25T12:01:40+00:00","rules":"1D S17 DOA DAS LS SP4 RSA HSA PEEK 3:2 75%","bet":10,"actions":[],"hands":[{"cards":["Th","6h"],"total":16,"bet":10,"outcome":"lose","net":-10}],"dealer":{"cards":["Qd","Ah"],"total":21},"insurance_net":0,"net":-10,"chips":990,"new_stack":null,"seat":3,"others":[{"seat":1,"hands":[{"cards":["6d","Ks"],"total":16,"bet":10,"outcome":"lose","net":-10}]},{"seat":2,"hands":[{"cards":["9d","4d"],"total":13,"bet":10,"outcome":"lose","net":-10}]}]}','{"phase":"betting","seat":0,"hand":0,"dealer":"Qd Ah","hole_down":false,"seats":[{"chips":99000,"bet":1000,"hands":[{"cards":"6d Ks","bet":1000,"outcome":"lose","net":-1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"9d 4d","bet":1000,"outcome":"lose","net":-1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"Th 6h","bet":1000,"outcome":"lose","net":-1000}]}]}');
INSERT INTO "rounds" VALUES(7,1798200120.0,'1D S17 DOA DAS LS SP4 RSA HSA PEEK 3:2 75%',1000,-1000,98000,0,1,0,'{"round":7,"time":"2026-12-25T12:02:00+00:00","rules":"1D S17 DOA DAS LS SP4 RSA HSA PEEK 3:2 75%","bet":10,"actions":["stand"],"hands":[{"cards":["6s","8c"],"total":14,"bet":10,"outcome":"lose","net":-10}],"dealer":{"cards":["2d","8h","Tc"],"total":20},"insurance_net":0,"net":-10,"chips":980,"new_stack":null,"seat":3,"others":[{"seat":1,"hands":[{"cards":["5h","Jd"],"total":15,"bet":10,"outcome":"lose","net":-10}]},{"seat":2,"hands":[{"cards":["3d","Qh"],"total":13,"bet":10,"outcome":"lose","net":-10}]}]}','{"phase":"betting","seat":0,"hand":0,"dealer":"2d 8h Tc","hole_down":false,"seats":[{"chips":99000,"bet":1000,"hands":[{"cards":"5h Jd","bet":1000,"outcome":"lose","net":-1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"3d Qh","bet":1000,"outcome":"lose","net":-1000}]},{"chips":98000,"bet":1000,"hands":[{"cards":"6s 8c","bet":1000,"outcome":"lose","net":-1000}]}]}');
INSERT INTO "rounds" VALUES(8,1798200140.0,'1D S17 DOA DAS LS SP4 RSA HSA PEEK 3:2 75%',1000,-1000,97000,0,1,0,'{"round":8,"time":"2026-12-25T12:02:20+00:00","rules":"1D S17 DOA DAS LS SP4 RSA HSA PEEK 3:2 75%","bet":10,"actions":["decline"],"hands":[{"cards":["3h","Kd"],"total":13,"bet":10,"outcome":"lose","net":-10}],"dealer":{"cards":["Ac","Kc"],"total":21},"insurance_net":0,"net":-10,"chips":970,"new_stack":null,"seat":3,"others":[{"seat":1,"hands":[{"cards":["5d","Ad"],"total":16,"bet":10,"outcome":"lose","net":-10}]},{"seat":2,"hands":[{"cards":["3s","4c"],"total":7,"bet":10,"outcome":"lose","net":-10}]}]}','{"phase":"betting","seat":0,"hand":0,"dealer":"Ac Kc","hole_down":false,"seats":[{"chips":99000,"bet":1000,"hands":[{"cards":"5d Ad","bet":1000,"outcome":"lose","net":-1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"3s 4c","bet":1000,"outcome":"lose","net":-1000}]},{"chips":97000,"bet":1000,"hands":[{"cards":"3h Kd","bet":1000,"outcome":"lose","net":-1000}]}]}');
CREATE TABLE stacks (round INTEGER PRIMARY KEY, time REAL NOT NULL, chips INTEGER NOT NULL);
CREATE INDEX decisions_by_round ON decisions (round);
CREATE INDEX decisions_pending ON decisions (id) WHERE pending IS NOT NULL;
CREATE TRIGGER round_added AFTER INSERT ON rounds BEGIN
    INSERT INTO round_blocks
    VALUES ((new.id - 1) / 25, new.rules, 1, new.bet, new.net, new.wins, new.losses, new.pushes)
    ON CONFLICT (block, rules) DO UPDATE SET
        rounds = rounds + 1, bets = bets + new.bet, net = net + new.net,
        wins = wins + new.wins, losses = losses + new.losses, pushes = pushes + new.pushes;
END;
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
CREATE INDEX mistakes_by_cell ON decisions (hand, up, best, cost, aid)
    WHERE cost > 0 AND aid IS NULL;
CREATE INDEX answers_by_drill ON answers (drill, correct);
CREATE INDEX checks_by_kind ON checks (kind, correct);
COMMIT;
