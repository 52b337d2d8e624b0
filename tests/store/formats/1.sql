PRAGMA application_id = 1112158769;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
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
INSERT INTO "decisions" VALUES(1,1,'hit',NULL,0,'{"phase":"turn","seat":0,"hand":0,"dealer":"Ts","hole_down":true,"seats":[{"chips":99000,"bet":1000,"hands":[{"cards":"3s Ks","bet":1000}]}]}',NULL,'hard 13',10,'hit',0.0);
INSERT INTO "decisions" VALUES(2,1,'stand',NULL,0,'{"phase":"turn","seat":0,"hand":0,"dealer":"Ts","hole_down":true,"seats":[{"chips":99000,"bet":1000,"hands":[{"cards":"3s Ks 5s","bet":1000}]}]}',NULL,'hard 18',10,'stand',0.0);
INSERT INTO "decisions" VALUES(3,2,'stand',NULL,0,'{"phase":"turn","seat":0,"hand":0,"dealer":"8d","hole_down":true,"seats":[{"chips":100000,"bet":1000,"hands":[{"cards":"8s Jh","bet":1000}]}]}',NULL,'hard 18',8,'stand',0.0);
INSERT INTO "decisions" VALUES(4,3,'hit',NULL,0,'{"phase":"turn","seat":0,"hand":0,"dealer":"Qh","hole_down":true,"seats":[{"chips":99000,"bet":1000,"hands":[{"cards":"2d Ah","bet":1000}]}]}',NULL,'soft 13',10,'hit',0.0);
INSERT INTO "decisions" VALUES(5,3,'hit',NULL,0,'{"phase":"turn","seat":0,"hand":0,"dealer":"Qh","hole_down":true,"seats":[{"chips":99000,"bet":1000,"hands":[{"cards":"2d Ah 7c","bet":1000}]}]}',NULL,'soft 20',10,'stand',4.93568345070310783746e+02);
INSERT INTO "decisions" VALUES(6,4,'hit',NULL,0,'{"phase":"turn","seat":0,"hand":0,"dealer":"5h","hole_down":true,"seats":[{"chips":100000,"bet":1000,"hands":[{"cards":"Qs 4d","bet":1000}]}]}',NULL,'hard 14',5,'stand',1.67049650880574034779e+02);
INSERT INTO "decisions" VALUES(7,4,'stand',NULL,0,'{"phase":"turn","seat":0,"hand":0,"dealer":"5h","hole_down":true,"seats":[{"chips":100000,"bet":1000,"hands":[{"cards":"Qs 4d Ac","bet":1000}]}]}',NULL,'hard 15',5,'stand',0.0);
INSERT INTO "decisions" VALUES(8,5,'surrender',NULL,0,'{"phase":"turn","seat":0,"hand":0,"dealer":"9d","hole_down":true,"seats":[{"chips":99000,"bet":1000,"hands":[{"cards":"3d 7d","bet":1000}]}]}',NULL,'hard 10',9,'double',8.03670870192609186274e+02);
INSERT INTO "decisions" VALUES(9,6,'hit',NULL,0,'{"phase":"turn","seat":0,"hand":0,"dealer":"9s","hole_down":true,"seats":[{"chips":98500,"bet":1000,"hands":[{"cards":"6s Kd","bet":1000}]}]}',NULL,'hard 16',9,'hit',0.0);
INSERT INTO "decisions" VALUES(10,7,'stand',NULL,0,'{"phase":"turn","seat":0,"hand":0,"dealer":"6h","hole_down":true,"seats":[{"chips":97500,"bet":1000,"hands":[{"cards":"Js Qc","bet":1000}]}]}',NULL,'pair T',6,'stand',0.0);
INSERT INTO "decisions" VALUES(11,8,'hit',NULL,0,'{"phase":"turn","seat":0,"hand":0,"dealer":"Jc","hole_down":true,"seats":[{"chips":98500,"bet":1000,"hands":[{"cards":"4c Kc","bet":1000}]}]}',NULL,'hard 14',10,'hit',0.0);
INSERT INTO "decisions" VALUES(12,8,'hit',NULL,0,'{"phase":"turn","seat":0,"hand":0,"dealer":"Jc","hole_down":true,"seats":[{"chips":98500,"bet":1000,"hands":[{"cards":"4c Kc 2h","bet":1000}]}]}',NULL,'hard 16',10,'hit',0.0);
CREATE TABLE live (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    chips INTEGER NOT NULL,
    staked INTEGER NOT NULL,
    round INTEGER NOT NULL,  -- the number of the round being played, or else of the next
    seat INTEGER NOT NULL,
    state TEXT NOT NULL
);
INSERT INTO "live" VALUES(1,96000,2500,9,0,'{"phase":"turn","seat":0,"hand":0,"dealer":"Qd","hole_down":true,"seats":[{"chips":96000,"bet":2500,"hands":[{"cards":"Js 5d","bet":2500}]}],"rules":"1D S17 DOA DAS LS SP4 RSA HSA PEEK 3:2 75%","decision":13,"seen":"Js Qd 5d","discards":0,"shoe_size":52,"shuffles":1,"ran_out":false,"shoe":"Js Qd 5d 2c Qc 6h Qh 9s 7c Qs 4s 5c Kh Th 8c Jd 7h Ad 8d 4c 9c 4h Kd 2h 3c 5h 6d 7s 8h Jc 9d 4d 5s Ac 8s Kc Jh 7d Ks Td As 9h Ts 2s 2d 6s Ah 3d 3s 3h 6c Tc","hole":"2c"}');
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
INSERT INTO "rounds" VALUES(1,1798200000.0,'1D S17 DOA DAS LS SP4 RSA HSA PEEK 3:2 75%',1000,1000,101000,1,0,0,'{"round":1,"time":"2026-12-25T12:00:00+00:00","rules":"1D S17 DOA DAS LS SP4 RSA HSA PEEK 3:2 75%","bet":10,"actions":["hit","stand"],"hands":[{"cards":["3s","Ks","5s"],"total":18,"bet":10,"outcome":"win","net":10}],"dealer":{"cards":["Ts","2s","2c","8c"],"total":22},"insurance_net":0,"net":10,"chips":1010,"new_stack":null,"seat":1,"others":[]}','{"phase":"betting","seat":0,"hand":0,"dealer":"Ts 2s 2c 8c","hole_down":false,"seats":[{"chips":101000,"bet":1000,"hands":[{"cards":"3s Ks 5s","bet":1000,"outcome":"win","net":1000}]}]}');
INSERT INTO "rounds" VALUES(2,1798200020.0,'1D S17 DOA DAS LS SP4 RSA HSA PEEK 3:2 75%',1000,-1000,100000,0,1,0,'{"round":2,"time":"2026-12-25T12:00:20+00:00","rules":"1D S17 DOA DAS LS SP4 RSA HSA PEEK 3:2 75%","bet":10,"actions":["stand"],"hands":[{"cards":["8s","Jh"],"total":18,"bet":10,"outcome":"lose","net":-10}],"dealer":{"cards":["8d","7s","4h"],"total":19},"insurance_net":0,"net":-10,"chips":1000,"new_stack":null,"seat":1,"others":[]}','{"phase":"betting","seat":0,"hand":0,"dealer":"8d 7s 4h","hole_down":false,"seats":[{"chips":100000,"bet":1000,"hands":[{"cards":"8s Jh","bet":1000,"outcome":"lose","net":-1000}]}]}');
INSERT INTO "rounds" VALUES(3,1798200040.0,'1D S17 DOA DAS LS SP4 RSA HSA PEEK 3:2 75%',1000,1000,101000,1,0,0,'{"round":3,"time":"2026-12-25T12:00:40+00:00","rules":"1D S17 DOA DAS LS SP4 RSA HSA PEEK 3:2 75%","bet":10,"actions":["hit","hit"],"hands":[{"cards":["2d","Ah","7c","As"],"total":21,"bet":10,"outcome":"win","net":10}],"dealer":{"cards":["Qh","Jd"],"total":20},"insurance_net":0,"net":10,"chips":1010,"new_stack":null,"seat":1,"others":[]}','{"phase":"betting","seat":0,"hand":0,"dealer":"Qh Jd","hole_down":false,"seats":[{"chips":101000,"bet":1000,"hands":[{"cards":"2d Ah 7c As","bet":1000,"outcome":"win","net":1000}]}]}');
INSERT INTO "rounds" VALUES(4,1798200060.0,'1D S17 DOA DAS LS SP4 RSA HSA PEEK 3:2 75%',1000,-1000,100000,0,1,0,'{"round":4,"time":"2026-12-25T12:01:00+00:00","rules":"1D S17 DOA DAS LS SP4 RSA HSA PEEK 3:2 75%","bet":10,"actions":["hit","stand"],"hands":[{"cards":["Qs","4d","Ac"],"total":15,"bet":10,"outcome":"lose","net":-10}],"dealer":{"cards":["5h","5d","9h"],"total":19},"insurance_net":0,"net":-10,"chips":1000,"new_stack":null,"seat":1,"others":[]}','{"phase":"betting","seat":0,"hand":0,"dealer":"5h 5d 9h","hole_down":false,"seats":[{"chips":100000,"bet":1000,"hands":[{"cards":"Qs 4d Ac","bet":1000,"outcome":"lose","net":-1000}]}]}');
INSERT INTO "rounds" VALUES(5,1798200080.0,'1D S17 DOA DAS LS SP4 RSA HSA PEEK 3:2 75%',1000,-500,99500,0,1,0,'{"round":5,"time":"2026-12-25T12:01:20+00:00","rules":"1D S17 DOA DAS LS SP4 RSA HSA PEEK 3:2 75%","bet":10,"actions":["surrender"],"hands":[{"cards":["3d","7d"],"total":10,"bet":10,"outcome":"surrender","net":-5}],"dealer":{"cards":["9d","7h"],"total":16},"insurance_net":0,"net":-5,"chips":995,"new_stack":null,"seat":1,"others":[]}','{"phase":"betting","seat":0,"hand":0,"dealer":"9d 7h","hole_down":false,"seats":[{"chips":99500,"bet":1000,"hands":[{"cards":"3d 7d","bet":1000,"outcome":"surrender","net":-500}]}]}');
INSERT INTO "rounds" VALUES(6,1798200100.0,'1D S17 DOA DAS LS SP4 RSA HSA PEEK 3:2 75%',1000,-1000,98500,0,1,0,'{"round":6,"time":"2026-12-25T12:01:40+00:00","rules":"1D S17 DOA DAS LS SP4 RSA HSA PEEK 3:2 75%","bet":10,"actions":["hit"],"hands":[{"cards":["6s","Kd","Tc"],"total":26,"bet":10,"outcome":"bust","net":-10}],"dealer":{"cards":["9s","4s"],"total":13},"insurance_net":0,"net":-10,"chips":985,"new_stack":null,"seat":1,"others":[]}','{"phase":"betting","seat":0,"hand":0,"dealer":"9s 4s","hole_down":false,"seats":[{"chips":98500,"bet":1000,"hands":[{"cards":"6s Kd Tc","bet":1000,"outcome":"bust","net":-1000}]}]}');
INSERT INTO "rounds" VALUES(7,1798200120.0,'1D S17 DOA DAS LS SP4 RSA HSA PEEK 3:2 75%',1000,1000,99500,1,0,0,'{"round":7,"time":"2026-12-25T12:02:00+00:00","rules":"1D S17 DOA DAS LS SP4 RSA HSA PEEK 3:2 75%","bet":10,"actions":["stand"],"hands":[{"cards":["Js","Qc"],"total":20,"bet":10,"outcome":"win","net":10}],"dealer":{"cards":["6h","Qd","6c"],"total":22},"insurance_net":0,"net":10,"chips":995,"new_stack":null,"seat":1,"others":[]}','{"phase":"betting","seat":0,"hand":0,"dealer":"6h Qd 6c","hole_down":false,"seats":[{"chips":99500,"bet":1000,"hands":[{"cards":"Js Qc","bet":1000,"outcome":"win","net":1000}]}]}');
INSERT INTO "rounds" VALUES(8,1798200140.0,'1D S17 DOA DAS LS SP4 RSA HSA PEEK 3:2 75%',1000,-1000,98500,0,1,0,'{"round":8,"time":"2026-12-25T12:02:20+00:00","rules":"1D S17 DOA DAS LS SP4 RSA HSA PEEK 3:2 75%","bet":10,"actions":["hit","hit"],"hands":[{"cards":["4c","Kc","2h","9c"],"total":25,"bet":10,"outcome":"bust","net":-10}],"dealer":{"cards":["Jc","8h"],"total":18},"insurance_net":0,"net":-10,"chips":985,"new_stack":null,"seat":1,"others":[]}','{"phase":"betting","seat":0,"hand":0,"dealer":"Jc 8h","hole_down":false,"seats":[{"chips":98500,"bet":1000,"hands":[{"cards":"4c Kc 2h 9c","bet":1000,"outcome":"bust","net":-1000}]}]}');
CREATE TABLE stacks (round INTEGER PRIMARY KEY, time REAL NOT NULL, chips INTEGER NOT NULL);
CREATE INDEX decisions_by_round ON decisions (round);
CREATE INDEX decisions_pending ON decisions (id) WHERE pending IS NOT NULL;
COMMIT;
