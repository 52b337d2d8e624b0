PRAGMA application_id = 1112158769;
PRAGMA user_version = 2;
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
INSERT INTO "answers" VALUES(1,1798200162.0,'strategy','insurance v A','decline','double',0,2.0);
INSERT INTO "answers" VALUES(2,1798200165.0,'strategy','hard 10 v 6','double','double',1,3.0);
INSERT INTO "answers" VALUES(3,1798200169.0,'strategy','soft 20 v 5','stand','stand',1,4.0);
INSERT INTO "answers" VALUES(4,1798200174.0,'strategy','hard 13 v T','hit','hit',1,5.0);
INSERT INTO "answers" VALUES(5,1798200180.0,'strategy','insurance v A','decline','decline',1,6.0);
INSERT INTO "answers" VALUES(6,1798200187.0,'strategy','hard 12 v T','hit','hit',1,7.0);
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
INSERT INTO "decisions" VALUES(1,2,'hit',NULL,0,'{"phase":"turn","seat":0,"hand":0,"dealer":"Jd","hole_down":true,"seats":[{"chips":100500,"bet":1000,"hands":[{"cards":"3d 5c","bet":1000}]}]}',NULL,'hard 8',10,'hit',0.0);
INSERT INTO "decisions" VALUES(2,2,'stand',NULL,0,'{"phase":"turn","seat":0,"hand":0,"dealer":"Jd","hole_down":true,"seats":[{"chips":100500,"bet":1000,"hands":[{"cards":"3d 5c Td","bet":1000}]}]}',NULL,'hard 18',10,'stand',0.0);
INSERT INTO "decisions" VALUES(3,3,'insure',NULL,0,'{"phase":"offer","seat":0,"hand":0,"dealer":"Ad","hole_down":true,"seats":[{"chips":99500,"bet":1000,"hands":[{"cards":"Jc Th","bet":1000}]}]}',NULL,'insurance',1,'decline',7.69230769230769340083e+01);
INSERT INTO "decisions" VALUES(4,4,'hit',NULL,0,'{"phase":"turn","seat":0,"hand":0,"dealer":"7h","hole_down":true,"seats":[{"chips":99500,"bet":1000,"hands":[{"cards":"7c 9s","bet":1000}]}]}',NULL,'hard 16',7,'hit',0.0);
INSERT INTO "decisions" VALUES(5,5,'split',NULL,0,'{"phase":"turn","seat":0,"hand":0,"dealer":"5h","hole_down":true,"seats":[{"chips":98500,"bet":1000,"hands":[{"cards":"9c 9h","bet":1000}]}]}',NULL,'pair 9',5,'split',0.0);
INSERT INTO "decisions" VALUES(6,5,'stand',NULL,0,'{"phase":"turn","seat":0,"hand":0,"dealer":"5h","hole_down":true,"seats":[{"chips":97500,"bet":1000,"hands":[{"cards":"9c Tc","bet":1000,"split":true},{"cards":"9h","bet":1000,"split":true}]}]}',NULL,'hard 19',5,'stand',0.0);
INSERT INTO "decisions" VALUES(7,5,'hit',NULL,0,'{"phase":"turn","seat":0,"hand":1,"dealer":"5h","hole_down":true,"seats":[{"chips":97500,"bet":1000,"hands":[{"cards":"9c Tc","bet":1000,"split":true},{"cards":"9h As","bet":1000,"split":true}]}]}',NULL,'soft 20',5,'stand',5.24321650140749738987e+02);
INSERT INTO "decisions" VALUES(8,5,'stand',NULL,0,'{"phase":"turn","seat":0,"hand":1,"dealer":"5h","hole_down":true,"seats":[{"chips":97500,"bet":1000,"hands":[{"cards":"9c Tc","bet":1000,"split":true},{"cards":"9h As 3c","bet":1000,"split":true}]}]}',NULL,'hard 13',5,'stand',0.0);
INSERT INTO "decisions" VALUES(9,6,'stand',NULL,0,'{"phase":"turn","seat":0,"hand":0,"dealer":"4s","hole_down":true,"seats":[{"chips":96500,"bet":1000,"hands":[{"cards":"Jh Qd","bet":1000}]}]}',NULL,'pair T',4,'stand',0.0);
INSERT INTO "decisions" VALUES(10,7,'stand',NULL,0,'{"phase":"turn","seat":0,"hand":0,"dealer":"6s","hole_down":true,"seats":[{"chips":97500,"bet":1000,"hands":[{"cards":"8c 2c","bet":1000}]}]}',NULL,'hard 10',6,'double',4.42787114845938276639e+02);
INSERT INTO "decisions" VALUES(11,8,'stand',NULL,0,'{"phase":"turn","seat":0,"hand":0,"dealer":"5d","hole_down":true,"seats":[{"chips":98500,"bet":1000,"hands":[{"cards":"Js Ts","bet":1000}]}]}',NULL,'pair T',5,'stand',0.0);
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
INSERT INTO "grade_blocks" VALUES(0,11,3,1.04403184190976480749e+03,1.04403184190976480749e+03);
CREATE TABLE live (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    chips INTEGER NOT NULL,
    staked INTEGER NOT NULL,
    round INTEGER NOT NULL,  -- the number of the round being played, or else of the next
    seat INTEGER NOT NULL,
    state TEXT NOT NULL
);
INSERT INTO "live" VALUES(1,98000,2500,9,0,'{"phase":"turn","seat":0,"hand":0,"dealer":"3d","hole_down":true,"seats":[{"chips":98000,"bet":2500,"hands":[{"cards":"8s Ks","bet":2500}]}],"rules":"1D S17 DOA DAS LS SP4 RSA HSA PEEK 3:2 75%","decision":12,"seen":"8s 3d Ks","discards":0,"shoe_size":52,"shuffles":1,"ran_out":false,"shoe":"8s 3d Ks 7h Qh 8h Jh 9h 4c 8c 5h Jd 9s Tc 6d Qd Ts Th 9c Js 4d 8d Kd 7d 9d Kc 2h 5c 3s Jc 3h 6h 5s Qc 7s 5d 4h 2s 3c Ac 2c 6c Kh Ah 6s 7c As Qs 2d 4s Ad Td","hole":"7h"}');
CREATE TABLE memories (
    course TEXT, hand TEXT, up INTEGER, answer TEXT,
    stability REAL NOT NULL, difficulty REAL NOT NULL, reviewed REAL NOT NULL, due REAL NOT NULL,
    PRIMARY KEY (course, hand, up, answer)
) WITHOUT ROWID;
INSERT INTO "memories" VALUES('strategy','hard 10',6,'double',2.46689187775672724711e-01,6.40211506929683782374e+00,1798200165.0,1798286565.0);
INSERT INTO "memories" VALUES('strategy','hard 12',10,'hit',1.2931,5.11217070560105568688e+00,1798200187.0,1798545787.0);
INSERT INTO "memories" VALUES('strategy','hard 13',10,'hit',2.3065,2.11810397045901588342e+00,1798200174.0,1798891374.0);
INSERT INTO "memories" VALUES('strategy','insurance',1,'decline',1.03140650077852308319e-01,8.79272653368481726943e+00,1798200180.0,1798286580.0);
INSERT INTO "memories" VALUES('strategy','soft 20',5,'stand',2.46689187775672724711e-01,6.40211506929683782374e+00,1798200169.0,1798286569.0);
CREATE TABLE round_blocks (
    block INTEGER, rules TEXT, rounds INTEGER, bets INTEGER, net INTEGER,
    wins INTEGER, losses INTEGER, pushes INTEGER,
    PRIMARY KEY (block, rules)
) WITHOUT ROWID;
INSERT INTO "round_blocks" VALUES(0,'1D S17 DOA DAS LS SP4 RSA HSA PEEK 3:2 75%',8,8000,500,4,5,0);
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
INSERT INTO "rounds" VALUES(1,1798200000.0,'1D S17 DOA DAS LS SP4 RSA HSA PEEK 3:2 75%',1000,1500,101500,1,0,0,'{"round":1,"time":"2026-12-25T12:00:00+00:00","rules":"1D S17 DOA DAS LS SP4 RSA HSA PEEK 3:2 75%","bet":10,"actions":[],"hands":[{"cards":["Ac","Kd"],"total":21,"bet":10,"outcome":"blackjack","net":15}],"dealer":{"cards":["2h","6c"],"total":8},"insurance_net":0,"net":15,"chips":1015,"new_stack":null,"seat":1,"others":[]}','{"phase":"betting","seat":0,"hand":0,"dealer":"2h 6c","hole_down":false,"seats":[{"chips":101500,"bet":1000,"hands":[{"cards":"Ac Kd","bet":1000,"outcome":"blackjack","net":1500}]}]}');
INSERT INTO "rounds" VALUES(2,1798200020.0,'1D S17 DOA DAS LS SP4 RSA HSA PEEK 3:2 75%',1000,-1000,100500,0,1,0,'{"round":2,"time":"2026-12-25T12:00:20+00:00","rules":"1D S17 DOA DAS LS SP4 RSA HSA PEEK 3:2 75%","bet":10,"actions":["hit","stand"],"hands":[{"cards":["3d","5c","Td"],"total":18,"bet":10,"outcome":"lose","net":-10}],"dealer":{"cards":["Jd","5s","4h"],"total":19},"insurance_net":0,"net":-10,"chips":1005,"new_stack":null,"seat":1,"others":[]}','{"phase":"betting","seat":0,"hand":0,"dealer":"Jd 5s 4h","hole_down":false,"seats":[{"chips":100500,"bet":1000,"hands":[{"cards":"3d 5c Td","bet":1000,"outcome":"lose","net":-1000}]}]}');
INSERT INTO "rounds" VALUES(3,1798200040.0,'1D S17 DOA DAS LS SP4 RSA HSA PEEK 3:2 75%',1000,0,100500,0,1,0,'{"round":3,"time":"2026-12-25T12:00:40+00:00","rules":"1D S17 DOA DAS LS SP4 RSA HSA PEEK 3:2 75%","bet":10,"actions":["insure"],"hands":[{"cards":["Jc","Th"],"total":20,"bet":10,"outcome":"lose","net":-10}],"dealer":{"cards":["Ad","Qc"],"total":21},"insurance_net":10,"net":0,"chips":1005,"new_stack":null,"seat":1,"others":[]}','{"phase":"betting","seat":0,"hand":0,"dealer":"Ad Qc","hole_down":false,"seats":[{"chips":100500,"bet":1000,"hands":[{"cards":"Jc Th","bet":1000,"outcome":"lose","net":-1000}],"insurance":500,"insurance_net":1000}]}');
INSERT INTO "rounds" VALUES(4,1798200060.0,'1D S17 DOA DAS LS SP4 RSA HSA PEEK 3:2 75%',1000,-1000,99500,0,1,0,'{"round":4,"time":"2026-12-25T12:01:00+00:00","rules":"1D S17 DOA DAS LS SP4 RSA HSA PEEK 3:2 75%","bet":10,"actions":["hit"],"hands":[{"cards":["7c","9s","8s"],"total":24,"bet":10,"outcome":"bust","net":-10}],"dealer":{"cards":["7h","Ks"],"total":17},"insurance_net":0,"net":-10,"chips":995,"new_stack":null,"seat":1,"others":[]}','{"phase":"betting","seat":0,"hand":0,"dealer":"7h Ks","hole_down":false,"seats":[{"chips":99500,"bet":1000,"hands":[{"cards":"7c 9s 8s","bet":1000,"outcome":"bust","net":-1000}]}]}');
INSERT INTO "rounds" VALUES(5,1798200080.0,'1D S17 DOA DAS LS SP4 RSA HSA PEEK 3:2 75%',1000,-2000,97500,0,2,0,'{"round":5,"time":"2026-12-25T12:01:20+00:00","rules":"1D S17 DOA DAS LS SP4 RSA HSA PEEK 3:2 75%","bet":10,"actions":["split","stand","hit","stand"],"hands":[{"cards":["9c","Tc"],"total":19,"bet":10,"outcome":"lose","net":-10},{"cards":["9h","As","3c"],"total":13,"bet":10,"outcome":"lose","net":-10}],"dealer":{"cards":["5h","Ah","4d"],"total":20},"insurance_net":0,"net":-20,"chips":975,"new_stack":null,"seat":1,"others":[]}','{"phase":"betting","seat":0,"hand":0,"dealer":"5h Ah 4d","hole_down":false,"seats":[{"chips":97500,"bet":1000,"hands":[{"cards":"9c Tc","bet":1000,"split":true,"outcome":"lose","net":-1000},{"cards":"9h As 3c","bet":1000,"split":true,"outcome":"lose","net":-1000}]}]}');
INSERT INTO "rounds" VALUES(6,1798200100.0,'1D S17 DOA DAS LS SP4 RSA HSA PEEK 3:2 75%',1000,1000,98500,1,0,0,'{"round":6,"time":"2026-12-25T12:01:40+00:00","rules":"1D S17 DOA DAS LS SP4 RSA HSA PEEK 3:2 75%","bet":10,"actions":["stand"],"hands":[{"cards":["Jh","Qd"],"total":20,"bet":10,"outcome":"win","net":10}],"dealer":{"cards":["4s","Qs","Kh"],"total":24},"insurance_net":0,"net":10,"chips":985,"new_stack":null,"seat":1,"others":[]}','{"phase":"betting","seat":0,"hand":0,"dealer":"4s Qs Kh","hole_down":false,"seats":[{"chips":98500,"bet":1000,"hands":[{"cards":"Jh Qd","bet":1000,"outcome":"win","net":1000}]}]}');
INSERT INTO "rounds" VALUES(7,1798200120.0,'1D S17 DOA DAS LS SP4 RSA HSA PEEK 3:2 75%',1000,1000,99500,1,0,0,'{"round":7,"time":"2026-12-25T12:02:00+00:00","rules":"1D S17 DOA DAS LS SP4 RSA HSA PEEK 3:2 75%","bet":10,"actions":["stand"],"hands":[{"cards":["8c","2c"],"total":10,"bet":10,"outcome":"win","net":10}],"dealer":{"cards":["6s","Qh","8d"],"total":24},"insurance_net":0,"net":10,"chips":995,"new_stack":null,"seat":1,"others":[]}','{"phase":"betting","seat":0,"hand":0,"dealer":"6s Qh 8d","hole_down":false,"seats":[{"chips":99500,"bet":1000,"hands":[{"cards":"8c 2c","bet":1000,"outcome":"win","net":1000}]}]}');
INSERT INTO "rounds" VALUES(8,1798200140.0,'1D S17 DOA DAS LS SP4 RSA HSA PEEK 3:2 75%',1000,1000,100500,1,0,0,'{"round":8,"time":"2026-12-25T12:02:20+00:00","rules":"1D S17 DOA DAS LS SP4 RSA HSA PEEK 3:2 75%","bet":10,"actions":["stand"],"hands":[{"cards":["Js","Ts"],"total":20,"bet":10,"outcome":"win","net":10}],"dealer":{"cards":["5d","9d","3s"],"total":17},"insurance_net":0,"net":10,"chips":1005,"new_stack":null,"seat":1,"others":[]}','{"phase":"betting","seat":0,"hand":0,"dealer":"5d 9d 3s","hole_down":false,"seats":[{"chips":100500,"bet":1000,"hands":[{"cards":"Js Ts","bet":1000,"outcome":"win","net":1000}]}]}');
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
COMMIT;
