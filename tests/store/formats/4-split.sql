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
CREATE TABLE casino_tests (id INTEGER PRIMARY KEY, time REAL NOT NULL, report TEXT NOT NULL);
CREATE TABLE checks (
    id INTEGER PRIMARY KEY,
    round INTEGER NOT NULL,
    kind TEXT NOT NULL,  -- count or bet
    wanted REAL NOT NULL,
    given REAL NOT NULL,
    correct INTEGER NOT NULL
, cost REAL NOT NULL DEFAULT 0, aided INTEGER NOT NULL DEFAULT 0);
INSERT INTO "checks" VALUES(1,1,'bet',10.0,25.0,0,2.99996531393413778943e+00,0);
INSERT INTO "checks" VALUES(2,2,'bet',10.0,25.0,0,0.0,0);
INSERT INTO "checks" VALUES(3,3,'bet',10.0,10.0,1,0.0,0);
INSERT INTO "checks" VALUES(4,4,'bet',50.0,5.0,0,7.47062040458640552742e+01,0);
INSERT INTO "checks" VALUES(5,5,'bet',10.0,25.0,0,2.99996531393413778943e+00,0);
INSERT INTO "checks" VALUES(6,6,'bet',10.0,5.0,0,0.0,0);
INSERT INTO "checks" VALUES(7,7,'bet',10.0,500.0,0,9.79988669218485171103e+01,0);
INSERT INTO "checks" VALUES(8,8,'bet',10.0,25.0,0,7.86104330365860182183e+00,0);
INSERT INTO "checks" VALUES(9,9,'bet',10.0,25.0,0,3.06060872308878835208e+01,0);
INSERT INTO "checks" VALUES(10,10,'bet',10.0,5.0,0,0.0,0);
INSERT INTO "checks" VALUES(11,11,'bet',10.0,392.0,0,7.63991166615227115235e+01,0);
INSERT INTO "checks" VALUES(12,12,'bet',10.0,25.0,0,4.13330374614756266291e+01,0);
INSERT INTO "checks" VALUES(13,13,'bet',10.0,10.0,1,0.0,0);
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
INSERT INTO "decisions" VALUES(1,1,'stand',NULL,0,'{"phase":"turn","seat":1,"hand":0,"dealer":"5h","hole_down":true,"seats":[{"chips":99000,"bet":1000,"hands":[{"cards":"2c 6c Kc","bet":1000}]},{"chips":97500,"bet":2500,"hands":[{"cards":"7d 9d","bet":2500}]},{"chips":99000,"bet":1000,"hands":[{"cards":"Qc As","bet":1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"9d Jc","bet":1000}]}]}',NULL,'hard 16',5,'stand',0.0,-1,NULL,NULL);
INSERT INTO "decisions" VALUES(2,2,'surrender',NULL,0,'{"phase":"turn","seat":1,"hand":0,"dealer":"Ks","hole_down":true,"seats":[{"chips":99500,"bet":1000,"hands":[{"cards":"Jd 6h","bet":1000,"outcome":"surrender","net":-500}]},{"chips":95000,"bet":2500,"hands":[{"cards":"5d 2h","bet":2500}]},{"chips":99000,"bet":1000,"hands":[{"cards":"Kd Ad","bet":1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"2h 6s","bet":1000}]}]}',NULL,'hard 7',10,'hit',4.20139089657400177212e+02,1,NULL,NULL);
INSERT INTO "decisions" VALUES(3,3,'stand',NULL,0,'{"phase":"turn","seat":1,"hand":0,"dealer":"3s","hole_down":true,"seats":[{"chips":99000,"bet":1000,"hands":[{"cards":"4d Kh","bet":1000}]},{"chips":95250,"bet":1000,"hands":[{"cards":"5s 4h","bet":1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"Jd Th","bet":1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"6c 7d","bet":1000}]}]}',NULL,'hard 9',3,'double',4.09291719561322622647e+02,3,NULL,NULL);
INSERT INTO "decisions" VALUES(4,4,'hit',NULL,0,'{"phase":"turn","seat":1,"hand":0,"dealer":"Kc","hole_down":true,"seats":[{"chips":99000,"bet":1000,"hands":[{"cards":"Th Ad","bet":1000}]},{"chips":96750,"bet":500,"hands":[{"cards":"Kd 4s","bet":500}]},{"chips":99000,"bet":1000,"hands":[{"cards":"9c Qh","bet":1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"8h 2s","bet":1000}]}]}',NULL,'hard 14',10,'hit',0.0,0,3,NULL);
INSERT INTO "decisions" VALUES(5,4,'stand',NULL,0,'{"phase":"turn","seat":1,"hand":0,"dealer":"Kc","hole_down":true,"seats":[{"chips":99000,"bet":1000,"hands":[{"cards":"Th Ad","bet":1000}]},{"chips":96750,"bet":500,"hands":[{"cards":"Kd 4s 4h","bet":500}]},{"chips":99000,"bet":1000,"hands":[{"cards":"9c Qh","bet":1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"8h 2s","bet":1000}]}]}',NULL,'hard 18',10,'stand',0.0,1,NULL,NULL);
INSERT INTO "decisions" VALUES(6,5,'stand',NULL,0,'{"phase":"turn","seat":1,"hand":0,"dealer":"4c","hole_down":true,"seats":[{"chips":98000,"bet":1000,"hands":[{"cards":"7s Qd","bet":1000,"split":true},{"cards":"7c 5c","bet":1000,"split":true}]},{"chips":94250,"bet":2500,"hands":[{"cards":"8c Kh","bet":2500}]},{"chips":99000,"bet":1000,"hands":[{"cards":"6d 2c","bet":1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"Ah Td","bet":1000}]}]}',NULL,'hard 18',4,'stand',0.0,0,NULL,NULL);
INSERT INTO "decisions" VALUES(7,6,'hit',NULL,0,'{"phase":"turn","seat":1,"hand":0,"dealer":"4d","hole_down":true,"seats":[{"chips":98000,"bet":1000,"hands":[{"cards":"3d 7s 8h","bet":2000,"doubled":true}]},{"chips":98750,"bet":500,"hands":[{"cards":"Qs 9s","bet":500}]},{"chips":99000,"bet":1000,"hands":[{"cards":"9c Td","bet":1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"3h As","bet":1000}]}]}',NULL,'hard 19',4,'stand',6.03254508582094899809e+02,-4,NULL,NULL);
INSERT INTO "decisions" VALUES(8,7,'timeout','timeout',0,'{"phase":"turn","seat":1,"hand":0,"dealer":"2h","hole_down":true,"seats":[{"chips":99000,"bet":1000,"hands":[{"cards":"Qs 7d","bet":1000}]},{"chips":48750,"bet":50000,"hands":[{"cards":"4d Kc","bet":50000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"6d 7h","bet":1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"Qd 6h","bet":1000}]}]}',NULL,'hard 14',2,'stand',0.0,0,NULL,NULL);
INSERT INTO "decisions" VALUES(9,8,'stand',NULL,0,'{"phase":"turn","seat":1,"hand":0,"dealer":"7c","hole_down":true,"seats":[{"chips":99000,"bet":1000,"hands":[{"cards":"Jd 8s","bet":1000}]},{"chips":46250,"bet":2500,"hands":[{"cards":"As 2s","bet":2500}]},{"chips":99000,"bet":1000,"hands":[{"cards":"Ac 9d","bet":1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"Kd Jh","bet":1000}]}]}',NULL,'soft 13',7,'hit',1.45995151516681744398e+03,-4,NULL,NULL);
INSERT INTO "decisions" VALUES(10,9,'split',NULL,0,'{"phase":"turn","seat":1,"hand":0,"dealer":"2c","hole_down":true,"seats":[{"chips":99000,"bet":1000,"hands":[{"cards":"8s Ac","bet":1000}]},{"chips":43750,"bet":2500,"hands":[{"cards":"Ts Jh","bet":2500}]},{"chips":99000,"bet":1000,"hands":[{"cards":"4h 5c","bet":1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"4d Ad","bet":1000}]}]}',NULL,'pair T',2,'stand',8.03614768544089770347e+02,-4,NULL,NULL);
INSERT INTO "decisions" VALUES(11,9,'split',NULL,0,'{"phase":"turn","seat":1,"hand":0,"dealer":"2c","hole_down":true,"seats":[{"chips":99000,"bet":1000,"hands":[{"cards":"8s Ac","bet":1000}]},{"chips":41250,"bet":2500,"hands":[{"cards":"Ts Kc","bet":2500,"split":true},{"cards":"Jh","bet":2500,"split":true}]},{"chips":99000,"bet":1000,"hands":[{"cards":"4h 5c","bet":1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"4d Ad","bet":1000}]}]}',NULL,'pair T',2,'stand',862.669459867212,-5,NULL,NULL);
INSERT INTO "decisions" VALUES(12,9,'stand',NULL,0,'{"phase":"turn","seat":1,"hand":0,"dealer":"2c","hole_down":true,"seats":[{"chips":99000,"bet":1000,"hands":[{"cards":"8s Ac","bet":1000}]},{"chips":38750,"bet":2500,"hands":[{"cards":"Ts 8c","bet":2500,"split":true},{"cards":"Kc","bet":2500,"split":true},{"cards":"Jh","bet":2500,"split":true}]},{"chips":99000,"bet":1000,"hands":[{"cards":"4h 5c","bet":1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"4d Ad","bet":1000}]}]}',NULL,'hard 18',2,'stand',0.0,-5,NULL,NULL);
INSERT INTO "decisions" VALUES(13,9,'stand',NULL,0,'{"phase":"turn","seat":1,"hand":1,"dealer":"2c","hole_down":true,"seats":[{"chips":99000,"bet":1000,"hands":[{"cards":"8s Ac","bet":1000}]},{"chips":38750,"bet":2500,"hands":[{"cards":"Ts 8c","bet":2500,"split":true},{"cards":"Kc 3s","bet":2500,"split":true},{"cards":"Jh","bet":2500,"split":true}]},{"chips":99000,"bet":1000,"hands":[{"cards":"4h 5c","bet":1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"4d Ad","bet":1000}]}]}',NULL,'hard 13',2,'hit',0.0,-4,-1,0);
INSERT INTO "decisions" VALUES(14,9,'double',NULL,0,'{"phase":"turn","seat":1,"hand":2,"dealer":"2c","hole_down":true,"seats":[{"chips":99000,"bet":1000,"hands":[{"cards":"8s Ac","bet":1000}]},{"chips":38750,"bet":2500,"hands":[{"cards":"Ts 8c","bet":2500,"split":true},{"cards":"Kc 3s","bet":2500,"split":true},{"cards":"Jh 6s","bet":2500,"split":true}]},{"chips":99000,"bet":1000,"hands":[{"cards":"4h 5c","bet":1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"4d Ad","bet":1000}]}]}',NULL,'hard 16',2,'stand',1.51076897944958659543e+03,-4,NULL,NULL);
INSERT INTO "decisions" VALUES(15,10,'hit',NULL,0,'{"phase":"turn","seat":1,"hand":0,"dealer":"Tc","hole_down":true,"seats":[{"chips":99500,"bet":1000,"hands":[{"cards":"Th 5d","bet":1000,"outcome":"surrender","net":-500}]},{"chips":38250,"bet":500,"hands":[{"cards":"9c 3d","bet":500}]},{"chips":99000,"bet":1000,"hands":[{"cards":"6c 5d","bet":1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"5s Ah","bet":1000}]}]}',NULL,'hard 12',10,'hit',0.0,-1,NULL,NULL);
INSERT INTO "decisions" VALUES(16,10,'hit',NULL,0,'{"phase":"turn","seat":1,"hand":0,"dealer":"Tc","hole_down":true,"seats":[{"chips":99500,"bet":1000,"hands":[{"cards":"Th 5d","bet":1000,"outcome":"surrender","net":-500}]},{"chips":38250,"bet":500,"hands":[{"cards":"9c 3d Ah","bet":500}]},{"chips":99000,"bet":1000,"hands":[{"cards":"6c 5d","bet":1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"5s Ah","bet":1000}]}]}',NULL,'hard 13',10,'hit',0.0,-2,NULL,NULL);
INSERT INTO "decisions" VALUES(17,10,'stand',NULL,0,'{"phase":"turn","seat":1,"hand":0,"dealer":"Tc","hole_down":true,"seats":[{"chips":99500,"bet":1000,"hands":[{"cards":"Th 5d","bet":1000,"outcome":"surrender","net":-500}]},{"chips":38250,"bet":500,"hands":[{"cards":"9c 3d Ah 6c","bet":500}]},{"chips":99000,"bet":1000,"hands":[{"cards":"6c 5d","bet":1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"5s Ah","bet":1000}]}]}',NULL,'hard 19',10,'stand',0.0,-2,NULL,NULL);
INSERT INTO "decisions" VALUES(18,11,'hit',NULL,0,'{"phase":"turn","seat":1,"hand":0,"dealer":"Qc","hole_down":true,"seats":[{"chips":99000,"bet":1000,"hands":[{"cards":"Td 9d","bet":1000}]},{"chips":50,"bet":39200,"hands":[{"cards":"3h 7d","bet":39200}]},{"chips":99000,"bet":1000,"hands":[{"cards":"Td 7s","bet":1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"Kd 9h","bet":1000}]}]}',NULL,'hard 10',10,'hit',0.0,-5,NULL,NULL);
INSERT INTO "decisions" VALUES(19,11,'stand',NULL,0,'{"phase":"turn","seat":1,"hand":0,"dealer":"Qc","hole_down":true,"seats":[{"chips":99000,"bet":1000,"hands":[{"cards":"Td 9d","bet":1000}]},{"chips":50,"bet":39200,"hands":[{"cards":"3h 7d 6d","bet":39200}]},{"chips":99000,"bet":1000,"hands":[{"cards":"Td 7s","bet":1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"Kd 9h","bet":1000}]}]}',NULL,'hard 16',10,'hit',0.0,-3,-1,NULL);
INSERT INTO "decisions" VALUES(20,12,'hit',NULL,0,'{"phase":"turn","seat":1,"hand":0,"dealer":"2s","hole_down":true,"seats":[{"chips":99000,"bet":1000,"hands":[{"cards":"Th Jd","bet":1000}]},{"chips":97550,"bet":2500,"hands":[{"cards":"4c 2c","bet":2500}]},{"chips":99000,"bet":1000,"hands":[{"cards":"8d 5h","bet":1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"5h 9h","bet":1000}]}]}',NULL,'hard 6',2,'hit',0.0,0,NULL,NULL);
INSERT INTO "decisions" VALUES(21,12,'stand',NULL,0,'{"phase":"turn","seat":1,"hand":0,"dealer":"2s","hole_down":true,"seats":[{"chips":99000,"bet":1000,"hands":[{"cards":"Th Jd","bet":1000}]},{"chips":97550,"bet":2500,"hands":[{"cards":"4c 2c 8c","bet":2500}]},{"chips":99000,"bet":1000,"hands":[{"cards":"8d 5h","bet":1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"5h 9h","bet":1000}]}]}',NULL,'hard 14',2,'stand',0.0,0,NULL,NULL);
INSERT INTO "decisions" VALUES(22,13,'split',NULL,0,'{"phase":"turn","seat":1,"hand":0,"dealer":"3d","hole_down":true,"seats":[{"chips":97000,"bet":1000,"hands":[{"cards":"6c 5s 3s","bet":2000,"split":true,"doubled":true},{"cards":"6d 8c","bet":1000,"split":true}]},{"chips":101550,"bet":1000,"hands":[{"cards":"5c 5d","bet":1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"5h 3h","bet":1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"Kh Kc","bet":1000}]}]}',NULL,'pair 5',3,'double',5.76437543599616219591e+02,3,NULL,NULL);
INSERT INTO "decisions" VALUES(23,13,'double',NULL,0,'{"phase":"turn","seat":1,"hand":0,"dealer":"3d","hole_down":true,"seats":[{"chips":97000,"bet":1000,"hands":[{"cards":"6c 5s 3s","bet":2000,"split":true,"doubled":true},{"cards":"6d 8c","bet":1000,"split":true}]},{"chips":100550,"bet":1000,"hands":[{"cards":"5c Ac","bet":1000,"split":true},{"cards":"5d","bet":1000,"split":true}]},{"chips":99000,"bet":1000,"hands":[{"cards":"5h 3h","bet":1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"Kh Kc","bet":1000}]}]}','{"phase":"turn","seat":1,"hand":0,"dealer":"3d","hole_down":true,"seats":[{"chips":97000,"bet":1000,"hands":[{"cards":"6c 5s 3s","bet":2000,"split":true,"doubled":true},{"cards":"6d 8c","bet":1000,"split":true}]},{"chips":100550,"bet":1000,"hands":[{"cards":"5c Ac","bet":1000,"split":true},{"cards":"5d","bet":1000,"split":true}]},{"chips":99000,"bet":1000,"hands":[{"cards":"5h 3h","bet":1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"Kh Kc","bet":1000}]}],"rules":"2D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%","decision":67,"seen":"6c 5c 5h Kh 3d 6d 5d 3h Kc 5s 3s 8c Ac","discards":0,"shoe_size":104,"shuffles":2,"ran_out":false,"system":"hi-lo","index_set":"top-20","ramp":[10,25,50]}',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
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
INSERT INTO "grade_blocks" VALUES(0,21,8,6.64612758442813901646e+03,6.64612758442813901646e+03);
CREATE TABLE lessons (name TEXT PRIMARY KEY, step INTEGER NOT NULL, passed REAL) WITHOUT ROWID;
CREATE TABLE live (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    chips INTEGER NOT NULL,
    staked INTEGER NOT NULL,
    round INTEGER NOT NULL,  -- the number of the round being played, or else of the next
    seat INTEGER NOT NULL,
    state TEXT NOT NULL
, aid TEXT, counted TEXT);
INSERT INTO "live" VALUES(1,99550,3000,13,1,'{"phase":"turn","seat":1,"hand":1,"dealer":"3d","hole_down":true,"seats":[{"chips":97000,"bet":1000,"hands":[{"cards":"6c 5s 3s","bet":2000,"split":true,"doubled":true},{"cards":"6d 8c","bet":1000,"split":true}]},{"chips":99550,"bet":1000,"hands":[{"cards":"5c Ac 6d","bet":2000,"split":true,"doubled":true},{"cards":"5d Th","bet":1000,"split":true}]},{"chips":99000,"bet":1000,"hands":[{"cards":"5h 3h","bet":1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"Kh Kc","bet":1000}]}],"rules":"2D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%","decision":68,"seen":"6c 5c 5h Kh 3d 6d 5d 3h Kc 5s 3s 8c Ac 6d Th","discards":0,"shoe_size":104,"shuffles":2,"ran_out":false,"shoe":"6c 5c 5h Kh 3d 6d 5d 3h Kc 9h 5s 3s 8c Ac 6d Th Ac Kh Tc 4c 9s Jh Js 6h 9d Td 8h 8s 5h 4h 4s 3d 2d 2c 6s 2d Td Qc 8c Kd 8h 6c As Qd Ts 9h 4h 2s 4c Ad 4s 7d 2h Ah Tc Jc 7d 4d Th 2s Kc 8s Ad Qs 3c Ks Qs Ah Qd 8d 9d 2c Qh Qc Jh 7h Jd As 4d 7s 5d 2h Jd 9c 9c Ks Kd Qh 7s 6h 3c 7c 6s 9s 7c 3s 3h 7h Js 8d Ts 5c Jc 5s","hole":"9h"}',NULL,'{"running":0,"true":0.0,"ramp_bet":10,"bet_cost":null,"shift":0.001140834718146814}');
CREATE TABLE memories (
    course TEXT, hand TEXT, up INTEGER, answer TEXT,
    stability REAL NOT NULL, difficulty REAL NOT NULL, reviewed REAL NOT NULL, due REAL NOT NULL,
    PRIMARY KEY (course, hand, up, answer)
) WITHOUT ROWID;
INSERT INTO "memories" VALUES('deviations hi-lo','hard 13',2,'hit -1 stand',0.212,6.4133,1798200008.0,1798200008.0);
INSERT INTO "memories" VALUES('strategy','hard 10',10,'hit',2.3065,2.11810397045901588342e+00,1798200010.0,1798329600.0);
INSERT INTO "memories" VALUES('strategy','hard 12',10,'hit',2.3065,2.11810397045901588342e+00,1798200009.0,1798329600.0);
INSERT INTO "memories" VALUES('strategy','hard 13',10,'hit',2.3065,2.11810397045901588342e+00,1798200009.0,1798329600.0);
INSERT INTO "memories" VALUES('strategy','hard 14',2,'stand',2.3065,2.11810397045901588342e+00,1798200011.0,1798329600.0);
INSERT INTO "memories" VALUES('strategy','hard 14',10,'hit',2.3065,2.11810397045901588342e+00,1798200003.0,1798329600.0);
INSERT INTO "memories" VALUES('strategy','hard 16',2,'stand',0.212,6.4133,1798200008.0,1798200008.0);
INSERT INTO "memories" VALUES('strategy','hard 16',5,'stand',2.3065,2.11810397045901588342e+00,1798200000.0,1798329600.0);
INSERT INTO "memories" VALUES('strategy','hard 18',2,'stand',2.3065,2.11810397045901588342e+00,1798200008.0,1798329600.0);
INSERT INTO "memories" VALUES('strategy','hard 18',4,'stand',2.3065,2.11810397045901588342e+00,1798200004.0,1798329600.0);
INSERT INTO "memories" VALUES('strategy','hard 18',10,'stand',2.3065,2.11810397045901588342e+00,1798200003.0,1798329600.0);
INSERT INTO "memories" VALUES('strategy','hard 19',4,'stand',0.212,6.4133,1798200005.0,1798200005.0);
INSERT INTO "memories" VALUES('strategy','hard 19',10,'stand',2.3065,2.11810397045901588342e+00,1798200009.0,1798329600.0);
INSERT INTO "memories" VALUES('strategy','hard 6',2,'hit',2.3065,2.11810397045901588342e+00,1798200011.0,1798329600.0);
INSERT INTO "memories" VALUES('strategy','hard 7',10,'hit',0.212,6.4133,1798200001.0,1798200001.0);
INSERT INTO "memories" VALUES('strategy','hard 9',3,'double',0.212,6.4133,1798200002.0,1798200002.0);
INSERT INTO "memories" VALUES('strategy','pair 5',3,'double',0.212,6.4133,1798200012.0,1798200012.0);
INSERT INTO "memories" VALUES('strategy','pair T',2,'stand',0.212,6.4133,1798200008.0,1798200008.0);
INSERT INTO "memories" VALUES('strategy','soft 13',7,'hit',0.212,6.4133,1798200007.0,1798200007.0);
CREATE TABLE round_blocks (
    block INTEGER, rules TEXT, rounds INTEGER, bets INTEGER, net INTEGER,
    wins INTEGER, losses INTEGER, pushes INTEGER, by_count REAL NOT NULL DEFAULT 0,
    PRIMARY KEY (block, rules)
) WITHOUT ROWID;
INSERT INTO "round_blocks" VALUES(0,'2D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%',12,106700,-97450,4,9,1,1.78732551742305645348e+01);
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
INSERT INTO "rounds" VALUES(1,1798200000.0,'2D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%',2500,-2500,97500,0,1,0,'{"round":1,"time":"2026-12-25T12:00:00+00:00","rules":"2D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%","bet":25,"actions":["stand"],"hands":[{"cards":["7d","9d"],"total":16,"bet":25,"outcome":"lose","net":-25}],"dealer":{"cards":["5h","4s","7h","3d"],"total":19},"insurance_net":0,"net":-25,"chips":975,"new_stack":null,"seat":2,"others":[{"seat":1,"hands":[{"cards":["2c","6c","Kc"],"total":18,"bet":10,"outcome":"lose","net":-10}]},{"seat":3,"hands":[{"cards":["Qc","As"],"total":21,"bet":10,"outcome":"blackjack","net":15}]},{"seat":4,"hands":[{"cards":["9d","Jc"],"total":19,"bet":10,"outcome":"push","net":0}]}],"running_count":0,"true_count":0.0,"ramp_bet":10,"bet_cost":0.03}','{"phase":"betting","seat":0,"hand":0,"dealer":"5h 4s 7h 3d","hole_down":false,"seats":[{"chips":99000,"bet":1000,"hands":[{"cards":"2c 6c Kc","bet":1000,"outcome":"lose","net":-1000}]},{"chips":97500,"bet":2500,"hands":[{"cards":"7d 9d","bet":2500,"outcome":"lose","net":-2500}]},{"chips":101500,"bet":1000,"hands":[{"cards":"Qc As","bet":1000,"outcome":"blackjack","net":1500}]},{"chips":100000,"bet":1000,"hands":[{"cards":"9d Jc","bet":1000,"outcome":"push"}]}]}',2.85208679536703524348e+00);
INSERT INTO "rounds" VALUES(2,1798200001.0,'2D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%',2500,-1250,96250,0,1,0,'{"round":2,"time":"2026-12-25T12:00:01+00:00","rules":"2D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%","bet":25,"actions":["surrender"],"hands":[{"cards":["5d","2h"],"total":7,"bet":25,"outcome":"surrender","net":-12.5}],"dealer":{"cards":["Ks","9h"],"total":19},"insurance_net":0,"net":-12.5,"chips":962.5,"new_stack":null,"seat":2,"others":[{"seat":1,"hands":[{"cards":["Jd","6h"],"total":16,"bet":10,"outcome":"surrender","net":-5}]},{"seat":3,"hands":[{"cards":["Kd","Ad"],"total":21,"bet":10,"outcome":"blackjack","net":15}]},{"seat":4,"hands":[{"cards":["2h","6s","8d","2d"],"total":18,"bet":10,"outcome":"lose","net":-10}]}],"running_count":1,"true_count":0.5714,"ramp_bet":10,"bet_cost":0.0}','{"phase":"betting","seat":0,"hand":0,"dealer":"Ks 9h","hole_down":false,"seats":[{"chips":99500,"bet":1000,"hands":[{"cards":"Jd 6h","bet":1000,"outcome":"surrender","net":-500}]},{"chips":96250,"bet":2500,"hands":[{"cards":"5d 2h","bet":2500,"outcome":"surrender","net":-1250}]},{"chips":101500,"bet":1000,"hands":[{"cards":"Kd Ad","bet":1000,"outcome":"blackjack","net":1500}]},{"chips":99000,"bet":1000,"hands":[{"cards":"2h 6s 8d 2d","bet":1000,"outcome":"lose","net":-1000}]}]}',1.10429141773203465248e+01);
INSERT INTO "rounds" VALUES(3,1798200002.0,'2D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%',1000,1000,97250,1,0,0,'{"round":3,"time":"2026-12-25T12:00:02+00:00","rules":"2D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%","bet":10,"actions":["stand"],"hands":[{"cards":["5s","4h"],"total":9,"bet":10,"outcome":"win","net":10}],"dealer":{"cards":["3s","8s","Ah","3c","Ks"],"total":25},"insurance_net":0,"net":10,"chips":972.5,"new_stack":null,"seat":2,"others":[{"seat":1,"hands":[{"cards":["4d","Kh"],"total":14,"bet":10,"outcome":"win","net":10}]},{"seat":3,"hands":[{"cards":["Jd","Th"],"total":20,"bet":10,"outcome":"win","net":10}]},{"seat":4,"hands":[{"cards":["6c","7d"],"total":13,"bet":10,"outcome":"win","net":10}]}],"running_count":3,"true_count":1.9747,"ramp_bet":10,"bet_cost":null}','{"phase":"betting","seat":0,"hand":0,"dealer":"3s 8s Ah 3c Ks","hole_down":false,"seats":[{"chips":101000,"bet":1000,"hands":[{"cards":"4d Kh","bet":1000,"outcome":"win","net":1000}]},{"chips":97250,"bet":1000,"hands":[{"cards":"5s 4h","bet":1000,"outcome":"win","net":1000}]},{"chips":101000,"bet":1000,"hands":[{"cards":"Jd Th","bet":1000,"outcome":"win","net":1000}]},{"chips":101000,"bet":1000,"hands":[{"cards":"6c 7d","bet":1000,"outcome":"win","net":1000}]}]}',1.24628391499101223163e+01);
INSERT INTO "rounds" VALUES(4,1798200003.0,'2D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%',500,-500,96750,0,1,0,'{"round":4,"time":"2026-12-25T12:00:03+00:00","rules":"2D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%","bet":5,"actions":["hit","stand"],"hands":[{"cards":["Kd","4s","4h"],"total":18,"bet":5,"outcome":"lose","net":-5}],"dealer":{"cards":["Kc","Qs"],"total":20},"insurance_net":0,"net":-5,"chips":967.5,"new_stack":null,"seat":2,"others":[{"seat":1,"hands":[{"cards":["Th","Ad"],"total":21,"bet":10,"outcome":"blackjack","net":15}]},{"seat":3,"hands":[{"cards":["9c","Qh"],"total":19,"bet":10,"outcome":"lose","net":-10}]},{"seat":4,"hands":[{"cards":["8h","2s","Ac"],"total":21,"bet":10,"outcome":"win","net":10}]}],"running_count":4,"true_count":3.1515,"ramp_bet":50,"bet_cost":0.7471}','{"phase":"betting","seat":0,"hand":0,"dealer":"Kc Qs","hole_down":false,"seats":[{"chips":101500,"bet":1000,"hands":[{"cards":"Th Ad","bet":1000,"outcome":"blackjack","net":1500}]},{"chips":96750,"bet":500,"hands":[{"cards":"Kd 4s 4h","bet":500,"outcome":"lose","net":-500}]},{"chips":99000,"bet":1000,"hands":[{"cards":"9c Qh","bet":1000,"outcome":"lose","net":-1000}]},{"chips":101000,"bet":1000,"hands":[{"cards":"8h 2s Ac","bet":1000,"outcome":"win","net":1000}]}]}',9.87109513548079320344e+00);
INSERT INTO "rounds" VALUES(5,1798200004.0,'2D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%',2500,2500,99250,1,0,0,'{"round":5,"time":"2026-12-25T12:00:04+00:00","rules":"2D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%","bet":25,"actions":["stand"],"hands":[{"cards":["8c","Kh"],"total":18,"bet":25,"outcome":"win","net":25}],"dealer":{"cards":["4c","9s","Jh"],"total":23},"insurance_net":0,"net":25,"chips":992.5,"new_stack":null,"seat":2,"others":[{"seat":1,"hands":[{"cards":["7s","Qd"],"total":17,"bet":10,"outcome":"win","net":10},{"cards":["7c","5c"],"total":12,"bet":10,"outcome":"win","net":10}]},{"seat":3,"hands":[{"cards":["6d","2c","Jh"],"total":18,"bet":10,"outcome":"win","net":10}]},{"seat":4,"hands":[{"cards":["Ah","Td"],"total":21,"bet":10,"outcome":"blackjack","net":15}]}],"running_count":0,"true_count":0.0,"ramp_bet":10,"bet_cost":0.03}','{"phase":"betting","seat":0,"hand":0,"dealer":"4c 9s Jh","hole_down":false,"seats":[{"chips":102000,"bet":1000,"hands":[{"cards":"7s Qd","bet":1000,"split":true,"outcome":"win","net":1000},{"cards":"7c 5c","bet":1000,"split":true,"outcome":"win","net":1000}]},{"chips":99250,"bet":2500,"hands":[{"cards":"8c Kh","bet":2500,"outcome":"win","net":2500}]},{"chips":101000,"bet":1000,"hands":[{"cards":"6d 2c Jh","bet":1000,"outcome":"win","net":1000}]},{"chips":101500,"bet":1000,"hands":[{"cards":"Ah Td","bet":1000,"outcome":"blackjack","net":1500}]}]}',2.85208679536703524348e+00);
INSERT INTO "rounds" VALUES(6,1798200005.0,'2D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%',500,-500,98750,0,1,0,'{"round":6,"time":"2026-12-25T12:00:05+00:00","rules":"2D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%","bet":5,"actions":["hit"],"hands":[{"cards":["Qs","9s","7c"],"total":26,"bet":5,"outcome":"bust","net":-5}],"dealer":{"cards":["4d","Qc","3s"],"total":17},"insurance_net":0,"net":-5,"chips":987.5,"new_stack":null,"seat":2,"others":[{"seat":1,"hands":[{"cards":["3d","7s","8h"],"total":18,"bet":20,"outcome":"win","net":20}]},{"seat":3,"hands":[{"cards":["9c","Td"],"total":19,"bet":10,"outcome":"win","net":10}]},{"seat":4,"hands":[{"cards":["3h","As","6s"],"total":20,"bet":20,"outcome":"win","net":20}]}],"running_count":-2,"true_count":-2.6,"ramp_bet":10,"bet_cost":0.0}','{"phase":"betting","seat":0,"hand":0,"dealer":"4d Qc 3s","hole_down":false,"seats":[{"chips":102000,"bet":1000,"hands":[{"cards":"3d 7s 8h","bet":2000,"doubled":true,"outcome":"win","net":2000}]},{"chips":98750,"bet":500,"hands":[{"cards":"Qs 9s 7c","bet":500,"outcome":"bust","net":-500}]},{"chips":101000,"bet":1000,"hands":[{"cards":"9c Td","bet":1000,"outcome":"win","net":1000}]},{"chips":102000,"bet":1000,"hands":[{"cards":"3h As 6s","bet":2000,"doubled":true,"outcome":"win","net":2000}]}]}',-6.8832355585041051782e+00);
INSERT INTO "rounds" VALUES(7,1798200006.0,'2D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%',50000,-50000,48750,0,1,0,'{"round":7,"time":"2026-12-25T12:00:06+00:00","rules":"2D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%","bet":500,"actions":["timeout"],"hands":[{"cards":["4d","Kc"],"total":14,"bet":500,"outcome":"lose","net":-500}],"dealer":{"cards":["2h","Ad","Ks","7h"],"total":20},"insurance_net":0,"net":-500,"chips":487.5,"new_stack":null,"seat":2,"others":[{"seat":1,"hands":[{"cards":["Qs","7d"],"total":17,"bet":10,"outcome":"lose","net":-10}]},{"seat":3,"hands":[{"cards":["6d","7h"],"total":13,"bet":10,"outcome":"lose","net":-10}]},{"seat":4,"hands":[{"cards":["Qd","6h"],"total":16,"bet":10,"outcome":"lose","net":-10}]}],"running_count":0,"true_count":0.0,"ramp_bet":10,"bet_cost":0.98}','{"phase":"betting","seat":0,"hand":0,"dealer":"2h Ad Ks 7h","hole_down":false,"seats":[{"chips":99000,"bet":1000,"hands":[{"cards":"Qs 7d","bet":1000,"outcome":"lose","net":-1000}]},{"chips":48750,"bet":50000,"hands":[{"cards":"4d Kc","bet":50000,"outcome":"lose","net":-50000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"6d 7h","bet":1000,"outcome":"lose","net":-1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"Qd 6h","bet":1000,"outcome":"lose","net":-1000}]}]}',57.0417359073407);
INSERT INTO "rounds" VALUES(8,1798200007.0,'2D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%',2500,-2500,46250,0,1,0,'{"round":8,"time":"2026-12-25T12:00:07+00:00","rules":"2D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%","bet":25,"actions":["stand"],"hands":[{"cards":["As","2s"],"total":13,"bet":25,"outcome":"lose","net":-25}],"dealer":{"cards":["7c","3c","Tc"],"total":20},"insurance_net":0,"net":-25,"chips":462.5,"new_stack":null,"seat":2,"others":[{"seat":1,"hands":[{"cards":["Jd","8s"],"total":18,"bet":10,"outcome":"lose","net":-10}]},{"seat":3,"hands":[{"cards":["Ac","9d"],"total":20,"bet":10,"outcome":"push","net":0}]},{"seat":4,"hands":[{"cards":["Kd","Jh"],"total":20,"bet":10,"outcome":"push","net":0}]}],"running_count":-1,"true_count":-0.5652,"ramp_bet":10,"bet_cost":0.0786}','{"phase":"betting","seat":0,"hand":0,"dealer":"7c 3c Tc","hole_down":false,"seats":[{"chips":99000,"bet":1000,"hands":[{"cards":"Jd 8s","bet":1000,"outcome":"lose","net":-1000}]},{"chips":46250,"bet":2500,"hands":[{"cards":"As 2s","bet":2500,"outcome":"lose","net":-2500}]},{"chips":100000,"bet":1000,"hands":[{"cards":"Ac 9d","bet":1000,"outcome":"push"}]},{"chips":100000,"bet":1000,"hands":[{"cards":"Kd Jh","bet":1000,"outcome":"push"}]}]}',-5.24970985417373814385e+00);
INSERT INTO "rounds" VALUES(9,1798200008.0,'2D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%',2500,-7500,38750,0,2,1,'{"round":9,"time":"2026-12-25T12:00:08+00:00","rules":"2D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%","bet":25,"actions":["split","split","stand","stand","double"],"hands":[{"cards":["Ts","8c"],"total":18,"bet":25,"outcome":"push","net":0},{"cards":["Kc","3s"],"total":13,"bet":25,"outcome":"lose","net":-25},{"cards":["Jh","6s","8h"],"total":24,"bet":50,"outcome":"bust","net":-50}],"dealer":{"cards":["2c","3c","Qc","3h"],"total":18},"insurance_net":0,"net":-75,"chips":387.5,"new_stack":null,"seat":2,"others":[{"seat":1,"hands":[{"cards":["8s","Ac"],"total":19,"bet":10,"outcome":"win","net":10}]},{"seat":3,"hands":[{"cards":["4h","5c","4s"],"total":13,"bet":20,"outcome":"lose","net":-20}]},{"seat":4,"hands":[{"cards":["4d","Ad","Qh"],"total":15,"bet":10,"outcome":"lose","net":-10}]}],"running_count":-5,"true_count":-3.2099,"ramp_bet":10,"bet_cost":0.3061}','{"phase":"betting","seat":0,"hand":0,"dealer":"2c 3c Qc 3h","hole_down":false,"seats":[{"chips":101000,"bet":1000,"hands":[{"cards":"8s Ac","bet":1000,"outcome":"win","net":1000}]},{"chips":38750,"bet":2500,"hands":[{"cards":"Ts 8c","bet":2500,"split":true,"outcome":"push"},{"cards":"Kc 3s","bet":2500,"split":true,"outcome":"lose","net":-2500},{"cards":"Jh 6s 8h","bet":5000,"split":true,"doubled":true,"outcome":"bust","net":-5000}]},{"chips":98000,"bet":1000,"hands":[{"cards":"4h 5c 4s","bet":2000,"doubled":true,"outcome":"lose","net":-2000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"4d Ad Qh","bet":1000,"outcome":"lose","net":-1000}]}]}',-4.31581163995558796369e+01);
INSERT INTO "rounds" VALUES(10,1798200009.0,'2D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%',500,500,39250,1,0,0,'{"round":10,"time":"2026-12-25T12:00:09+00:00","rules":"2D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%","bet":5,"actions":["hit","hit","stand"],"hands":[{"cards":["9c","3d","Ah","6c"],"total":19,"bet":5,"outcome":"win","net":5}],"dealer":{"cards":["Tc","5s","7s"],"total":22},"insurance_net":0,"net":5,"chips":392.5,"new_stack":null,"seat":2,"others":[{"seat":1,"hands":[{"cards":["Th","5d"],"total":15,"bet":10,"outcome":"surrender","net":-5}]},{"seat":3,"hands":[{"cards":["6c","5d","8d"],"total":19,"bet":20,"outcome":"win","net":20}]},{"seat":4,"hands":[{"cards":["5s","Ah","As","3d"],"total":20,"bet":10,"outcome":"win","net":10}]}],"running_count":-3,"true_count":-2.5161,"ramp_bet":10,"bet_cost":0.0}','{"phase":"betting","seat":0,"hand":0,"dealer":"Tc 5s 7s","hole_down":false,"seats":[{"chips":99500,"bet":1000,"hands":[{"cards":"Th 5d","bet":1000,"outcome":"surrender","net":-500}]},{"chips":39250,"bet":500,"hands":[{"cards":"9c 3d Ah 6c","bet":500,"outcome":"win","net":500}]},{"chips":102000,"bet":1000,"hands":[{"cards":"6c 5d 8d","bet":2000,"doubled":true,"outcome":"win","net":2000}]},{"chips":101000,"bet":1000,"hands":[{"cards":"5s Ah As 3d","bet":1000,"outcome":"win","net":1000}]}]}',-6.64279514180805641387e+00);
INSERT INTO "rounds" VALUES(11,1798200010.0,'2D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%',39200,-39200,50,0,1,0,'{"round":11,"time":"2026-12-25T12:00:10+00:00","rules":"2D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%","bet":392,"actions":["hit","stand"],"hands":[{"cards":["3h","7d","6d"],"total":16,"bet":392,"outcome":"lose","net":-392}],"dealer":{"cards":["Qc","Jc"],"total":20},"insurance_net":0,"net":-392,"chips":0.5,"new_stack":null,"seat":2,"others":[{"seat":1,"hands":[{"cards":["Td","9d"],"total":19,"bet":10,"outcome":"lose","net":-10}]},{"seat":3,"hands":[{"cards":["Td","7s"],"total":17,"bet":10,"outcome":"lose","net":-10}]},{"seat":4,"hands":[{"cards":["Kd","9h"],"total":19,"bet":10,"outcome":"lose","net":-10}]}],"running_count":0,"true_count":0.0,"ramp_bet":10,"bet_cost":0.764}','{"phase":"betting","seat":0,"hand":0,"dealer":"Qc Jc","hole_down":false,"seats":[{"chips":99000,"bet":1000,"hands":[{"cards":"Td 9d","bet":1000,"outcome":"lose","net":-1000}]},{"chips":50,"bet":39200,"hands":[{"cards":"3h 7d 6d","bet":39200,"outcome":"lose","net":-39200}]},{"chips":99000,"bet":1000,"hands":[{"cards":"Td 7s","bet":1000,"outcome":"lose","net":-1000}]},{"chips":99000,"bet":1000,"hands":[{"cards":"Kd 9h","bet":1000,"outcome":"lose","net":-1000}]}]}',4.47207209513551120485e+01);
INSERT INTO "rounds" VALUES(12,1798200011.0,'2D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%',2500,2500,102550,1,0,0,'{"round":12,"time":"2026-12-25T12:00:11+00:00","rules":"2D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%","bet":25,"actions":["hit","stand"],"hands":[{"cards":["4c","2c","8c"],"total":14,"bet":25,"outcome":"win","net":25}],"dealer":{"cards":["2s","3s","Js","8h"],"total":23},"insurance_net":0,"net":25,"chips":1025.5,"new_stack":1000,"seat":2,"others":[{"seat":1,"hands":[{"cards":["Th","Jd"],"total":20,"bet":10,"outcome":"win","net":10}]},{"seat":3,"hands":[{"cards":["8d","5h"],"total":13,"bet":10,"outcome":"win","net":10}]},{"seat":4,"hands":[{"cards":["5h","9h"],"total":14,"bet":10,"outcome":"win","net":10}]}],"running_count":-3,"true_count":-4.4571,"ramp_bet":10,"bet_cost":0.4133}','{"phase":"betting","seat":0,"hand":0,"dealer":"2s 3s Js 8h","hole_down":false,"seats":[{"chips":101000,"bet":1000,"hands":[{"cards":"Th Jd","bet":1000,"outcome":"win","net":1000}]},{"chips":102550,"bet":2500,"hands":[{"cards":"4c 2c 8c","bet":2500,"outcome":"win","net":2500}]},{"chips":101000,"bet":1000,"hands":[{"cards":"8d 5h","bet":1000,"outcome":"win","net":1000}]},{"chips":101000,"bet":1000,"hands":[{"cards":"5h 9h","bet":1000,"outcome":"win","net":1000}]}]}',-6.1036366783868786002e+01);
CREATE TABLE stacks (round INTEGER PRIMARY KEY, time REAL NOT NULL, chips INTEGER NOT NULL);
INSERT INTO "stacks" VALUES(12,1798200011.0,100000);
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
