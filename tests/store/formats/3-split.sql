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
CREATE TABLE checks (
    id INTEGER PRIMARY KEY,
    round INTEGER NOT NULL,
    kind TEXT NOT NULL,  -- count or bet
    wanted REAL NOT NULL,
    given REAL NOT NULL,
    correct INTEGER NOT NULL
);
INSERT INTO "checks" VALUES(1,1,'bet',10.0,25.0,0);
INSERT INTO "checks" VALUES(2,2,'bet',10.0,500.0,0);
INSERT INTO "checks" VALUES(3,3,'bet',10.0,25.0,0);
INSERT INTO "checks" VALUES(4,4,'bet',10.0,10.0,1);
INSERT INTO "checks" VALUES(5,5,'bet',10.0,425.0,0);
INSERT INTO "checks" VALUES(6,6,'bet',10.0,5.0,0);
INSERT INTO "checks" VALUES(7,7,'bet',10.0,5.0,0);
INSERT INTO "checks" VALUES(8,8,'bet',10.0,500.0,0);
INSERT INTO "checks" VALUES(9,9,'bet',10.0,10.0,1);
INSERT INTO "checks" VALUES(10,10,'bet',10.0,25.0,0);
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
INSERT INTO "decisions" VALUES(1,1,'split',NULL,0,'{"phase":"turn","seat":1,"hand":0,"dealer":"Ts","hole_down":true,"seats":[{"chips":99500,"bet":1000,"hands":[{"cards":"8c 7h","bet":1000,"outcome":"surrender","net":-500}]},{"chips":97500,"bet":2500,"hands":[{"cards":"3h 3h","bet":2500}]},{"chips":99000,"bet":1000,"hands":[{"cards":"Th 3s","bet":1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"9c 9s","bet":1000}]}]}',NULL,'pair 3',10,'hit',4.57694369607679732306e+02);
INSERT INTO "decisions" VALUES(2,1,'hit',NULL,0,'{"phase":"turn","seat":1,"hand":0,"dealer":"Ts","hole_down":true,"seats":[{"chips":99500,"bet":1000,"hands":[{"cards":"8c 7h","bet":1000,"outcome":"surrender","net":-500}]},{"chips":95000,"bet":2500,"hands":[{"cards":"3h Jd","bet":2500,"split":true},{"cards":"3h","bet":2500,"split":true}]},{"chips":99000,"bet":1000,"hands":[{"cards":"Th 3s","bet":1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"9c 9s","bet":1000}]}]}',NULL,'hard 13',10,'hit',0.0);
INSERT INTO "decisions" VALUES(3,1,'hit',NULL,0,'{"phase":"turn","seat":1,"hand":1,"dealer":"Ts","hole_down":true,"seats":[{"chips":99500,"bet":1000,"hands":[{"cards":"8c 7h","bet":1000,"outcome":"surrender","net":-500}]},{"chips":95000,"bet":2500,"hands":[{"cards":"3h Jd Jc","bet":2500,"split":true,"outcome":"bust","net":-2500},{"cards":"3h Qc","bet":2500,"split":true}]},{"chips":99000,"bet":1000,"hands":[{"cards":"Th 3s","bet":1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"9c 9s","bet":1000}]}]}',NULL,'hard 13',10,'hit',0.0);
INSERT INTO "decisions" VALUES(4,2,'stand',NULL,0,'{"phase":"turn","seat":1,"hand":0,"dealer":"6h","hole_down":true,"seats":[{"chips":98000,"bet":1000,"hands":[{"cards":"8d 3d 2s","bet":2000,"doubled":true}]},{"chips":45000,"bet":50000,"hands":[{"cards":"3d 7d","bet":50000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"Qh Ad","bet":1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"8h Ah","bet":1000}]}]}',NULL,'hard 10',6,'hit',2.02141173562374642635e+04);
INSERT INTO "decisions" VALUES(5,3,'stand',NULL,0,'{"phase":"turn","seat":1,"hand":0,"dealer":"8h","hole_down":true,"seats":[{"chips":99000,"bet":1000,"hands":[{"cards":"Kd 4c 2s 8d","bet":1000,"outcome":"bust","net":-1000}]},{"chips":42500,"bet":2500,"hands":[{"cards":"Js 5d","bet":2500}]},{"chips":99000,"bet":1000,"hands":[{"cards":"5h 4s","bet":1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"Jc Kd","bet":1000}]}]}',NULL,'hard 15',8,'hit',3.55495702939435091142e+02);
INSERT INTO "decisions" VALUES(6,4,'insure',NULL,0,'{"phase":"offer","seat":1,"hand":0,"dealer":"Ac","hole_down":true,"seats":[{"chips":99000,"bet":1000,"hands":[{"cards":"Qh 3c","bet":1000}]},{"chips":41500,"bet":1000,"hands":[{"cards":"9h Jh","bet":1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"5s As","bet":1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"9d 8s","bet":1000}]}]}',NULL,'insurance',1,'decline',9.61538461538463629096e+00);
INSERT INTO "decisions" VALUES(7,5,'hit',NULL,0,'{"phase":"turn","seat":1,"hand":0,"dealer":"7d","hole_down":true,"seats":[{"chips":99000,"bet":1000,"hands":[{"cards":"2c 4s 7c Kh","bet":1000,"outcome":"bust","net":-1000}]},{"chips":0,"bet":42500,"hands":[{"cards":"6d 5c","bet":42500}]},{"chips":99000,"bet":1000,"hands":[{"cards":"Qc As","bet":1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"Ks 6d","bet":1000}]}]}',NULL,'hard 11',7,'hit',0.0);
INSERT INTO "decisions" VALUES(8,5,'hit',NULL,0,'{"phase":"turn","seat":1,"hand":0,"dealer":"7d","hole_down":true,"seats":[{"chips":99000,"bet":1000,"hands":[{"cards":"2c 4s 7c Kh","bet":1000,"outcome":"bust","net":-1000}]},{"chips":0,"bet":42500,"hands":[{"cards":"6d 5c 9d","bet":42500}]},{"chips":99000,"bet":1000,"hands":[{"cards":"Qc As","bet":1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"Ks 6d","bet":1000}]}]}',NULL,'hard 20',7,'stand',7.07585401466980401909e+04);
INSERT INTO "decisions" VALUES(9,6,'double',NULL,0,'{"phase":"turn","seat":1,"hand":0,"dealer":"4c","hole_down":true,"seats":[{"chips":98000,"bet":1000,"hands":[{"cards":"9c 2h 6s","bet":2000,"doubled":true}]},{"chips":99500,"bet":500,"hands":[{"cards":"8s 9s","bet":500}]},{"chips":99000,"bet":1000,"hands":[{"cards":"9h 7s","bet":1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"7h Tc","bet":1000}]}]}',NULL,'hard 17',4,'stand',4.07262051957704159128e+02);
INSERT INTO "decisions" VALUES(10,7,'double',NULL,0,'{"phase":"turn","seat":1,"hand":0,"dealer":"7d","hole_down":true,"seats":[{"chips":99000,"bet":1000,"hands":[{"cards":"Kd 4s 2d As","bet":1000}]},{"chips":99500,"bet":500,"hands":[{"cards":"7s 2s","bet":500}]},{"chips":99000,"bet":1000,"hands":[{"cards":"Th 5c","bet":1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"Th Ad","bet":1000}]}]}',NULL,'hard 9',7,'hit',1.96501060298733456477e+01);
INSERT INTO "decisions" VALUES(11,8,'stand',NULL,0,'{"phase":"turn","seat":1,"hand":0,"dealer":"Ks","hole_down":true,"seats":[{"chips":99000,"bet":1000,"hands":[{"cards":"Ah 9c","bet":1000}]},{"chips":49000,"bet":50000,"hands":[{"cards":"7c Jd","bet":50000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"Kc Kh","bet":1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"8h 3s","bet":1000}]}]}',NULL,'hard 17',10,'stand',0.0);
INSERT INTO "decisions" VALUES(12,9,'surrender',NULL,0,'{"phase":"turn","seat":1,"hand":0,"dealer":"9d","hole_down":true,"seats":[{"chips":99000,"bet":1000,"hands":[{"cards":"Tc 5h Qc","bet":1000,"outcome":"bust","net":-1000}]},{"chips":48000,"bet":1000,"hands":[{"cards":"8h 2c","bet":1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"3d 3h","bet":1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"Kh 4h","bet":1000}]}]}',NULL,'hard 10',9,'double',6.01148007138912589654e+02);
INSERT INTO "decisions" VALUES(13,10,'split',NULL,0,'{"phase":"turn","seat":1,"hand":0,"dealer":"7c","hole_down":true,"seats":[{"chips":99000,"bet":1000,"hands":[{"cards":"9d Kc","bet":1000}]},{"chips":46000,"bet":2500,"hands":[{"cards":"5h 5c","bet":2500}]},{"chips":99000,"bet":1000,"hands":[{"cards":"5d 8c","bet":1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"Ah 3s","bet":1000}]}]}','{"phase":"turn","seat":1,"hand":0,"dealer":"7c","hole_down":true,"seats":[{"chips":99000,"bet":1000,"hands":[{"cards":"9d Kc","bet":1000}]},{"chips":46000,"bet":2500,"hands":[{"cards":"5h 5c","bet":2500}]},{"chips":99000,"bet":1000,"hands":[{"cards":"5d 8c","bet":1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"Ah 3s","bet":1000}]}],"rules":"2D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%","decision":50,"seen":"Kd 7s Th Th 7d 4s 2s 5c Ad 2d As 6c Qh As Ah 7c Kc 8h Ks 9c Jd Kh 3s 2h Qs Tc 8h 3d Kh 9d 5h 2c 3h 4h Qc 9c Ac 3d 6s 6d Tc 9d 5h 5d Ah 7c Kc 5c 8c 3s","discards":41,"shoe_size":104,"shuffles":1,"ran_out":false,"system":"hi-lo"}',NULL,NULL,NULL,NULL);
INSERT INTO "decisions" VALUES(14,10,'timeout','timeout',0,'{"phase":"turn","seat":1,"hand":0,"dealer":"7c","hole_down":true,"seats":[{"chips":99000,"bet":1000,"hands":[{"cards":"9d Kc","bet":1000}]},{"chips":43500,"bet":2500,"hands":[{"cards":"5h Jd","bet":2500,"split":true},{"cards":"5c","bet":2500,"split":true}]},{"chips":99000,"bet":1000,"hands":[{"cards":"5d 8c","bet":1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"Ah 3s","bet":1000}]}]}','{"phase":"turn","seat":1,"hand":0,"dealer":"7c","hole_down":true,"seats":[{"chips":99000,"bet":1000,"hands":[{"cards":"9d Kc","bet":1000}]},{"chips":43500,"bet":2500,"hands":[{"cards":"5h Jd","bet":2500,"split":true},{"cards":"5c","bet":2500,"split":true}]},{"chips":99000,"bet":1000,"hands":[{"cards":"5d 8c","bet":1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"Ah 3s","bet":1000}]}],"rules":"2D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%","decision":51,"seen":"Kd 7s Th Th 7d 4s 2s 5c Ad 2d As 6c Qh As Ah 7c Kc 8h Ks 9c Jd Kh 3s 2h Qs Tc 8h 3d Kh 9d 5h 2c 3h 4h Qc 9c Ac 3d 6s 6d Tc 9d 5h 5d Ah 7c Kc 5c 8c 3s Jd","discards":41,"shoe_size":104,"shuffles":1,"ran_out":false,"system":"hi-lo"}',NULL,NULL,NULL,NULL);
CREATE TABLE drilled_chart (
    hand TEXT, up INTEGER, code TEXT NOT NULL,
    changed INTEGER NOT NULL,  -- by new rules, and not asked since
    PRIMARY KEY (hand, up)
) WITHOUT ROWID;
CREATE TABLE grade_blocks (
    block INTEGER PRIMARY KEY, decisions INTEGER, mistakes INTEGER,
    lost REAL,  -- by unaided mistakes, those held back included
    given_up REAL  -- by every wrong move that was played, aided or timed out too
);
INSERT INTO "grade_blocks" VALUES(0,12,8,9.28235231252244848317e+04,9.28235231252244848317e+04);
CREATE TABLE live (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    chips INTEGER NOT NULL,
    staked INTEGER NOT NULL,
    round INTEGER NOT NULL,  -- the number of the round being played, or else of the next
    seat INTEGER NOT NULL,
    state TEXT NOT NULL
);
INSERT INTO "live" VALUES(1,43500,5000,10,1,'{"phase":"turn","seat":1,"hand":1,"dealer":"7c","hole_down":true,"seats":[{"chips":99000,"bet":1000,"hands":[{"cards":"9d Kc","bet":1000}]},{"chips":43500,"bet":2500,"hands":[{"cards":"5h Jd","bet":2500,"split":true},{"cards":"5c 2h","bet":2500,"split":true}]},{"chips":99000,"bet":1000,"hands":[{"cards":"5d 8c","bet":1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"Ah 3s","bet":1000}]}],"rules":"2D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%","decision":52,"seen":"Kd 7s Th Th 7d 4s 2s 5c Ad 2d As 6c Qh As Ah 7c Kc 8h Ks 9c Jd Kh 3s 2h Qs Tc 8h 3d Kh 9d 5h 2c 3h 4h Qc 9c Ac 3d 6s 6d Tc 9d 5h 5d Ah 7c Kc 5c 8c 3s Jd 2h","discards":41,"shoe_size":104,"shuffles":1,"ran_out":false,"shoe":"Kd 7s Th Th 7d 4s 2s 5c Ad As 2d As 6c Qh Ah 7c Kc 8h Ks 9c Jd Kh 3s Qs 2h Tc 8h 3d Kh 9d 5h 2c 3h 4h 6d Qc 9c Ac 3d 6s Tc 9d 5h 5d Ah 7c Kc 5c 8c 3s 9s Jd 2h 3h Td 8d 6h Ts 8s 4d 4d 2c 8d Td 3c Js Ts 4c Jh 4s 2s Ad 7h 9h Qd 8s 6s 3c 2d 6c 6h 6d Js 9s Jc Ks 5s 9h 5d Jh Qh 8c Qc Qd Qs Kd Ac 4c 7h Jc 7s 7d 5s 4h","hole":"9s"}');
CREATE TABLE memories (
    course TEXT, hand TEXT, up INTEGER, answer TEXT,
    stability REAL NOT NULL, difficulty REAL NOT NULL, reviewed REAL NOT NULL, due REAL NOT NULL,
    PRIMARY KEY (course, hand, up, answer)
) WITHOUT ROWID;
INSERT INTO "memories" VALUES('strategy','hard 10',6,'hit',0.212,6.4133,1798200001.0,1798200001.0);
INSERT INTO "memories" VALUES('strategy','hard 10',9,'double',0.212,6.4133,1798200008.0,1798200008.0);
INSERT INTO "memories" VALUES('strategy','hard 15',8,'hit',0.212,6.4133,1798200002.0,1798200002.0);
INSERT INTO "memories" VALUES('strategy','hard 17',4,'stand',0.212,6.4133,1798200005.0,1798200005.0);
INSERT INTO "memories" VALUES('strategy','hard 20',7,'stand',0.212,6.4133,1798200004.0,1798200004.0);
INSERT INTO "memories" VALUES('strategy','hard 9',7,'hit',0.212,6.4133,1798200006.0,1798200006.0);
INSERT INTO "memories" VALUES('strategy','insurance',1,'decline',0.212,6.4133,1798200003.0,1798200003.0);
INSERT INTO "memories" VALUES('strategy','pair 3',10,'hit',0.212,6.4133,1798200000.0,1798200000.0);
CREATE TABLE round_blocks (
    block INTEGER, rules TEXT, rounds INTEGER, bets INTEGER, net INTEGER,
    wins INTEGER, losses INTEGER, pushes INTEGER,
    PRIMARY KEY (block, rules)
) WITHOUT ROWID;
INSERT INTO "round_blocks" VALUES(0,'2D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%',9,150500,-151500,0,9,1);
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
INSERT INTO "rounds" VALUES(1,1798200000.0,'2D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%',2500,-5000,95000,0,2,0,'{"round":1,"time":"2026-12-25T12:00:00+00:00","rules":"2D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%","bet":25,"actions":["split","hit","hit"],"hands":[{"cards":["3h","Jd","Jc"],"total":23,"bet":25,"outcome":"bust","net":-25},{"cards":["3h","Qc","Kc"],"total":23,"bet":25,"outcome":"bust","net":-25}],"dealer":{"cards":["Ts","5h","8c"],"total":23},"insurance_net":0,"net":-50,"chips":950,"new_stack":null,"seat":2,"others":[{"seat":1,"hands":[{"cards":["8c","7h"],"total":15,"bet":10,"outcome":"surrender","net":-5}]},{"seat":3,"hands":[{"cards":["Th","3s","6c"],"total":19,"bet":10,"outcome":"win","net":10}]},{"seat":4,"hands":[{"cards":["9c","9s"],"total":18,"bet":10,"outcome":"win","net":10}]}]}','{"phase":"betting","seat":0,"hand":0,"dealer":"Ts 5h 8c","hole_down":false,"seats":[{"chips":99500,"bet":1000,"hands":[{"cards":"8c 7h","bet":1000,"outcome":"surrender","net":-500}]},{"chips":95000,"bet":2500,"hands":[{"cards":"3h Jd Jc","bet":2500,"split":true,"outcome":"bust","net":-2500},{"cards":"3h Qc Kc","bet":2500,"split":true,"outcome":"bust","net":-2500}]},{"chips":101000,"bet":1000,"hands":[{"cards":"Th 3s 6c","bet":1000,"outcome":"win","net":1000}]},{"chips":101000,"bet":1000,"hands":[{"cards":"9c 9s","bet":1000,"outcome":"win","net":1000}]}]}');
INSERT INTO "rounds" VALUES(2,1798200001.0,'2D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%',50000,-50000,45000,0,1,0,'{"round":2,"time":"2026-12-25T12:00:01+00:00","rules":"2D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%","bet":500,"actions":["stand"],"hands":[{"cards":["3d","7d"],"total":10,"bet":500,"outcome":"lose","net":-500}],"dealer":{"cards":["6h","2d","Ah"],"total":19},"insurance_net":0,"net":-500,"chips":450,"new_stack":null,"seat":2,"others":[{"seat":1,"hands":[{"cards":["8d","3d","2s"],"total":13,"bet":20,"outcome":"lose","net":-20}]},{"seat":3,"hands":[{"cards":["Qh","Ad"],"total":21,"bet":10,"outcome":"blackjack","net":15}]},{"seat":4,"hands":[{"cards":["8h","Ah","Qs"],"total":19,"bet":20,"outcome":"push","net":0}]}]}','{"phase":"betting","seat":0,"hand":0,"dealer":"6h 2d Ah","hole_down":false,"seats":[{"chips":98000,"bet":1000,"hands":[{"cards":"8d 3d 2s","bet":2000,"doubled":true,"outcome":"lose","net":-2000}]},{"chips":45000,"bet":50000,"hands":[{"cards":"3d 7d","bet":50000,"outcome":"lose","net":-50000}]},{"chips":101500,"bet":1000,"hands":[{"cards":"Qh Ad","bet":1000,"outcome":"blackjack","net":1500}]},{"chips":100000,"bet":1000,"hands":[{"cards":"8h Ah Qs","bet":2000,"doubled":true,"outcome":"push"}]}]}');
INSERT INTO "rounds" VALUES(3,1798200002.0,'2D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%',2500,-2500,42500,0,1,0,'{"round":3,"time":"2026-12-25T12:00:02+00:00","rules":"2D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%","bet":25,"actions":["stand"],"hands":[{"cards":["Js","5d"],"total":15,"bet":25,"outcome":"lose","net":-25}],"dealer":{"cards":["8h","Td"],"total":18},"insurance_net":0,"net":-25,"chips":425,"new_stack":null,"seat":2,"others":[{"seat":1,"hands":[{"cards":["Kd","4c","2s","8d"],"total":24,"bet":10,"outcome":"bust","net":-10}]},{"seat":3,"hands":[{"cards":["5h","4s","3c","5d"],"total":17,"bet":10,"outcome":"lose","net":-10}]},{"seat":4,"hands":[{"cards":["Jc","Kd"],"total":20,"bet":10,"outcome":"win","net":10}]}]}','{"phase":"betting","seat":0,"hand":0,"dealer":"8h Td","hole_down":false,"seats":[{"chips":99000,"bet":1000,"hands":[{"cards":"Kd 4c 2s 8d","bet":1000,"outcome":"bust","net":-1000}]},{"chips":42500,"bet":2500,"hands":[{"cards":"Js 5d","bet":2500,"outcome":"lose","net":-2500}]},{"chips":99000,"bet":1000,"hands":[{"cards":"5h 4s 3c 5d","bet":1000,"outcome":"lose","net":-1000}]},{"chips":101000,"bet":1000,"hands":[{"cards":"Jc Kd","bet":1000,"outcome":"win","net":1000}]}]}');
INSERT INTO "rounds" VALUES(4,1798200003.0,'2D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%',1000,0,42500,0,1,0,'{"round":4,"time":"2026-12-25T12:00:03+00:00","rules":"2D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%","bet":10,"actions":["insure"],"hands":[{"cards":["9h","Jh"],"total":19,"bet":10,"outcome":"lose","net":-10}],"dealer":{"cards":["Ac","Kh"],"total":21},"insurance_net":10,"net":0,"chips":425,"new_stack":null,"seat":2,"others":[{"seat":1,"hands":[{"cards":["Qh","3c"],"total":13,"bet":10,"outcome":"lose","net":-10}]},{"seat":3,"hands":[{"cards":["5s","As"],"total":16,"bet":10,"outcome":"lose","net":-10}]},{"seat":4,"hands":[{"cards":["9d","8s"],"total":17,"bet":10,"outcome":"lose","net":-10}]}]}','{"phase":"betting","seat":0,"hand":0,"dealer":"Ac Kh","hole_down":false,"seats":[{"chips":99000,"bet":1000,"hands":[{"cards":"Qh 3c","bet":1000,"outcome":"lose","net":-1000}]},{"chips":42500,"bet":1000,"hands":[{"cards":"9h Jh","bet":1000,"outcome":"lose","net":-1000}],"insurance":500,"insurance_net":1000},{"chips":99000,"bet":1000,"hands":[{"cards":"5s As","bet":1000,"outcome":"lose","net":-1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"9d 8s","bet":1000,"outcome":"lose","net":-1000}]}]}');
INSERT INTO "rounds" VALUES(5,1798200004.0,'2D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%',42500,-42500,0,0,1,0,'{"round":5,"time":"2026-12-25T12:00:04+00:00","rules":"2D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%","bet":425,"actions":["hit","hit"],"hands":[{"cards":["6d","5c","9d","2d"],"total":22,"bet":425,"outcome":"bust","net":-425}],"dealer":{"cards":["7d","Td"],"total":17},"insurance_net":0,"net":-425,"chips":0,"new_stack":null,"seat":2,"others":[{"seat":1,"hands":[{"cards":["2c","4s","7c","Kh"],"total":23,"bet":10,"outcome":"bust","net":-10}]},{"seat":3,"hands":[{"cards":["Qc","As"],"total":21,"bet":10,"outcome":"blackjack","net":15}]},{"seat":4,"hands":[{"cards":["Ks","6d","Ac"],"total":17,"bet":10,"outcome":"push","net":0}]}]}','{"phase":"betting","seat":0,"hand":0,"dealer":"7d Td","hole_down":false,"seats":[{"chips":99000,"bet":1000,"hands":[{"cards":"2c 4s 7c Kh","bet":1000,"outcome":"bust","net":-1000}]},{"chips":0,"bet":42500,"hands":[{"cards":"6d 5c 9d 2d","bet":42500,"outcome":"bust","net":-42500}]},{"chips":101500,"bet":1000,"hands":[{"cards":"Qc As","bet":1000,"outcome":"blackjack","net":1500}]},{"chips":100000,"bet":1000,"hands":[{"cards":"Ks 6d Ac","bet":1000,"outcome":"push"}]}]}');
INSERT INTO "rounds" VALUES(6,1798200005.0,'2D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%',500,0,100000,0,0,1,'{"round":6,"time":"2026-12-25T12:00:05+00:00","rules":"2D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%","bet":5,"actions":["double"],"hands":[{"cards":["8s","9s","Ad"],"total":18,"bet":10,"outcome":"push","net":0}],"dealer":{"cards":["4c","Ts","4h"],"total":18},"insurance_net":0,"net":0,"chips":1000,"new_stack":1000,"seat":2,"others":[{"seat":1,"hands":[{"cards":["9c","2h","6s"],"total":17,"bet":20,"outcome":"lose","net":-20}]},{"seat":3,"hands":[{"cards":["9h","7s"],"total":16,"bet":10,"outcome":"lose","net":-10}]},{"seat":4,"hands":[{"cards":["7h","Tc"],"total":17,"bet":10,"outcome":"lose","net":-10}]}]}','{"phase":"betting","seat":0,"hand":0,"dealer":"4c Ts 4h","hole_down":false,"seats":[{"chips":98000,"bet":1000,"hands":[{"cards":"9c 2h 6s","bet":2000,"doubled":true,"outcome":"lose","net":-2000}]},{"chips":100000,"bet":500,"hands":[{"cards":"8s 9s Ad","bet":1000,"doubled":true,"outcome":"push"}]},{"chips":99000,"bet":1000,"hands":[{"cards":"9h 7s","bet":1000,"outcome":"lose","net":-1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"7h Tc","bet":1000,"outcome":"lose","net":-1000}]}]}');
INSERT INTO "rounds" VALUES(7,1798200006.0,'2D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%',500,-1000,99000,0,1,0,'{"round":7,"time":"2026-12-25T12:00:06+00:00","rules":"2D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%","bet":5,"actions":["double"],"hands":[{"cards":["7s","2s","6c"],"total":15,"bet":10,"outcome":"lose","net":-10}],"dealer":{"cards":["7d","As"],"total":18},"insurance_net":0,"net":-10,"chips":990,"new_stack":null,"seat":2,"others":[{"seat":1,"hands":[{"cards":["Kd","4s","2d","As"],"total":17,"bet":10,"outcome":"lose","net":-10}]},{"seat":3,"hands":[{"cards":["Th","5c","Qh"],"total":25,"bet":10,"outcome":"bust","net":-10}]},{"seat":4,"hands":[{"cards":["Th","Ad"],"total":21,"bet":10,"outcome":"blackjack","net":15}]}]}','{"phase":"betting","seat":0,"hand":0,"dealer":"7d As","hole_down":false,"seats":[{"chips":99000,"bet":1000,"hands":[{"cards":"Kd 4s 2d As","bet":1000,"outcome":"lose","net":-1000}]},{"chips":99000,"bet":500,"hands":[{"cards":"7s 2s 6c","bet":1000,"doubled":true,"outcome":"lose","net":-1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"Th 5c Qh","bet":1000,"outcome":"bust","net":-1000}]},{"chips":101500,"bet":1000,"hands":[{"cards":"Th Ad","bet":1000,"outcome":"blackjack","net":1500}]}]}');
INSERT INTO "rounds" VALUES(8,1798200007.0,'2D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%',50000,-50000,49000,0,1,0,'{"round":8,"time":"2026-12-25T12:00:07+00:00","rules":"2D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%","bet":500,"actions":["stand"],"hands":[{"cards":["7c","Jd"],"total":17,"bet":500,"outcome":"lose","net":-500}],"dealer":{"cards":["Ks","Qs"],"total":20},"insurance_net":0,"net":-500,"chips":490,"new_stack":null,"seat":2,"others":[{"seat":1,"hands":[{"cards":["Ah","9c"],"total":20,"bet":10,"outcome":"push","net":0}]},{"seat":3,"hands":[{"cards":["Kc","Kh"],"total":20,"bet":10,"outcome":"push","net":0}]},{"seat":4,"hands":[{"cards":["8h","3s","2h"],"total":13,"bet":20,"outcome":"lose","net":-20}]}]}','{"phase":"betting","seat":0,"hand":0,"dealer":"Ks Qs","hole_down":false,"seats":[{"chips":100000,"bet":1000,"hands":[{"cards":"Ah 9c","bet":1000,"outcome":"push"}]},{"chips":49000,"bet":50000,"hands":[{"cards":"7c Jd","bet":50000,"outcome":"lose","net":-50000}]},{"chips":100000,"bet":1000,"hands":[{"cards":"Kc Kh","bet":1000,"outcome":"push"}]},{"chips":98000,"bet":1000,"hands":[{"cards":"8h 3s 2h","bet":2000,"doubled":true,"outcome":"lose","net":-2000}]}]}');
INSERT INTO "rounds" VALUES(9,1798200008.0,'2D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%',1000,-500,48500,0,1,0,'{"round":9,"time":"2026-12-25T12:00:08+00:00","rules":"2D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%","bet":10,"actions":["surrender"],"hands":[{"cards":["8h","2c"],"total":10,"bet":10,"outcome":"surrender","net":-5}],"dealer":{"cards":["9d","6d","Tc"],"total":25},"insurance_net":0,"net":-5,"chips":485,"new_stack":null,"seat":2,"others":[{"seat":1,"hands":[{"cards":["Tc","5h","Qc"],"total":25,"bet":10,"outcome":"bust","net":-10}]},{"seat":3,"hands":[{"cards":["3d","3h","9c","Ac","3d"],"total":19,"bet":10,"outcome":"win","net":10}]},{"seat":4,"hands":[{"cards":["Kh","4h","6s"],"total":20,"bet":10,"outcome":"win","net":10}]}]}','{"phase":"betting","seat":0,"hand":0,"dealer":"9d 6d Tc","hole_down":false,"seats":[{"chips":99000,"bet":1000,"hands":[{"cards":"Tc 5h Qc","bet":1000,"outcome":"bust","net":-1000}]},{"chips":48500,"bet":1000,"hands":[{"cards":"8h 2c","bet":1000,"outcome":"surrender","net":-500}]},{"chips":101000,"bet":1000,"hands":[{"cards":"3d 3h 9c Ac 3d","bet":1000,"outcome":"win","net":1000}]},{"chips":101000,"bet":1000,"hands":[{"cards":"Kh 4h 6s","bet":1000,"outcome":"win","net":1000}]}]}');
CREATE TABLE stacks (round INTEGER PRIMARY KEY, time REAL NOT NULL, chips INTEGER NOT NULL);
INSERT INTO "stacks" VALUES(6,1798200005.0,100000);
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
