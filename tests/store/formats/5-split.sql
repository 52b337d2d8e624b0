PRAGMA application_id = 1112158769;
PRAGMA user_version = 5;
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
INSERT INTO "checks" VALUES(1,1,'bet',10.0,10.0,1,0.0,0);
INSERT INTO "checks" VALUES(2,2,'bet',10.0,35.0,0,0.0,0);
INSERT INTO "checks" VALUES(3,3,'bet',10.0,50.0,1,0.0,0);
INSERT INTO "checks" VALUES(4,4,'bet',0.0,30.0,0,5.71028405673027918956e+01,0);
INSERT INTO "checks" VALUES(5,5,'bet',10.0,10.0,1,0.0,0);
INSERT INTO "checks" VALUES(6,6,'bet',0.0,35.0,0,9.66593901772092749507e+01,0);
INSERT INTO "checks" VALUES(7,7,'bet',0.0,35.0,0,1.01732015079449539035e+02,0);
CREATE TABLE chores (name TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE TABLE daily (
    date TEXT PRIMARY KEY,  -- of the shoe, which may be played on another day
    time REAL NOT NULL,  -- of the last move
    dealt INTEGER NOT NULL,  -- rounds, the one on the table included
    moves TEXT NOT NULL,  -- in the order that they were made
    net INTEGER, par INTEGER, decisions INTEGER, mistakes INTEGER  -- null until it is finished
) WITHOUT ROWID;
INSERT INTO "daily" VALUES('2026-12-24',1798200140.0,20,'stand stand stand stand stand stand stand stand stand stand stand stand stand stand stand stand decline stand stand stand',-7500,0,20,10);
INSERT INTO "daily" VALUES('2026-12-25',1798200140.0,4,'stand stand stand',NULL,NULL,NULL,NULL);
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
, count INTEGER, play_index INTEGER, index_right INTEGER, wrong INTEGER NOT NULL DEFAULT 0);
INSERT INTO "decisions" VALUES(1,1,'split',NULL,0,'{"phase":"turn","seat":1,"hand":0,"dealer":"4h","hole_down":true,"seats":[{"bet":1000,"hands":[{"cards":"8d Js","bet":1000}]},{"bet":1000,"hands":[{"cards":"Td Kd","bet":1000}]}],"spots":[1,2],"purse":100000}',NULL,'pair T',4,'stand',2.29117961910398406635e+02,-2,6,NULL,1);
INSERT INTO "decisions" VALUES(2,1,'hit',NULL,0,'{"phase":"turn","seat":1,"hand":0,"dealer":"4h","hole_down":true,"seats":[{"bet":1000,"hands":[{"cards":"8d Js","bet":1000}]},{"bet":1000,"hands":[{"cards":"Td 5c","bet":1000,"split":true},{"cards":"Kd","bet":1000,"split":true}]}],"spots":[1,2],"purse":100000}',NULL,'hard 15',4,'stand',1.76412021334034449177e+02,-1,NULL,NULL,1);
INSERT INTO "decisions" VALUES(3,1,'stand',NULL,0,'{"phase":"turn","seat":1,"hand":0,"dealer":"4h","hole_down":true,"seats":[{"bet":1000,"hands":[{"cards":"8d Js","bet":1000}]},{"bet":1000,"hands":[{"cards":"Td 5c 3c","bet":1000,"split":true},{"cards":"Kd","bet":1000,"split":true}]}],"spots":[1,2],"purse":100000}',NULL,'hard 18',4,'stand',0.0,0,NULL,NULL,0);
INSERT INTO "decisions" VALUES(4,1,'stand',NULL,0,'{"phase":"turn","seat":1,"hand":1,"dealer":"4h","hole_down":true,"seats":[{"bet":1000,"hands":[{"cards":"8d Js","bet":1000}]},{"bet":1000,"hands":[{"cards":"Td 5c 3c","bet":1000,"split":true},{"cards":"Kd 3s","bet":1000,"split":true}]}],"spots":[1,2],"purse":100000}',NULL,'hard 13',4,'stand',0.0,0,NULL,NULL,0);
INSERT INTO "decisions" VALUES(5,2,'hit',NULL,0,'{"phase":"turn","seat":1,"hand":0,"dealer":"2c","hole_down":true,"seats":[{"bet":1000,"hands":[{"cards":"Kc 8s","bet":1000}]},{"bet":1000,"hands":[{"cards":"5d 4d","bet":1000}]},{"bet":2500,"hands":[{"cards":"Th 5s","bet":2500}]}],"spots":[1,3],"purse":99000}',NULL,'hard 9',2,'double',0.0,1,NULL,NULL,0);
INSERT INTO "decisions" VALUES(6,2,'stand',NULL,0,'{"phase":"turn","seat":1,"hand":0,"dealer":"2c","hole_down":true,"seats":[{"bet":1000,"hands":[{"cards":"Kc 8s","bet":1000}]},{"bet":1000,"hands":[{"cards":"5d 4d 9c","bet":1000}]},{"bet":2500,"hands":[{"cards":"Th 5s","bet":2500}]}],"spots":[1,3],"purse":99000}',NULL,'hard 18',2,'stand',0.0,1,NULL,NULL,0);
INSERT INTO "decisions" VALUES(7,2,'stand',NULL,0,'{"phase":"turn","seat":2,"hand":0,"dealer":"2c","hole_down":true,"seats":[{"bet":1000,"hands":[{"cards":"Kc 8s","bet":1000}]},{"bet":1000,"hands":[{"cards":"5d 4d 9c","bet":1000}]},{"bet":2500,"hands":[{"cards":"Th 5s","bet":2500}]}],"spots":[1,3],"purse":99000}',NULL,'hard 15',2,'stand',0.0,1,NULL,NULL,0);
INSERT INTO "decisions" VALUES(8,3,'decline',NULL,0,'{"phase":"offer","seat":1,"hand":0,"dealer":"Ac","hole_down":true,"seats":[{"bet":1000,"hands":[{"cards":"Kh 8d","bet":1000}]},{"bet":2500,"hands":[{"cards":"9h 9d","bet":2500}]},{"bet":2500,"hands":[{"cards":"7c 7s","bet":2500}]}],"spots":[1,3],"purse":96500}',NULL,'insurance',1,'decline',0.0,0,2,NULL,0);
INSERT INTO "decisions" VALUES(9,3,'decline',NULL,0,'{"phase":"offer","seat":2,"hand":0,"dealer":"Ac","hole_down":true,"seats":[{"bet":1000,"hands":[{"cards":"Kh 8d","bet":1000}]},{"bet":2500,"hands":[{"cards":"9h 9d","bet":2500}]},{"bet":2500,"hands":[{"cards":"7c 7s","bet":2500}]}],"spots":[1,3],"purse":96500}',NULL,'insurance',1,'decline',0.0,0,2,NULL,0);
INSERT INTO "decisions" VALUES(10,3,'split',NULL,0,'{"phase":"turn","seat":1,"hand":0,"dealer":"Ac","hole_down":true,"seats":[{"bet":1000,"hands":[{"cards":"Kh 8d","bet":1000}]},{"bet":2500,"hands":[{"cards":"9h 9d","bet":2500}]},{"bet":2500,"hands":[{"cards":"7c 7s","bet":2500}]}],"spots":[1,3],"purse":96500}',NULL,'pair 9',1,'stand',0.0,0,NULL,NULL,0);
INSERT INTO "decisions" VALUES(11,3,'double',NULL,0,'{"phase":"turn","seat":1,"hand":0,"dealer":"Ac","hole_down":true,"seats":[{"bet":1000,"hands":[{"cards":"Kh 8d","bet":1000}]},{"bet":2500,"hands":[{"cards":"9h Tc","bet":2500,"split":true},{"cards":"9d","bet":2500,"split":true}]},{"bet":2500,"hands":[{"cards":"7c 7s","bet":2500}]}],"spots":[1,3],"purse":96500}',NULL,'hard 19',1,'stand',4.06107716442065657226e+03,0,NULL,NULL,1);
INSERT INTO "decisions" VALUES(12,3,'stand',NULL,0,'{"phase":"turn","seat":1,"hand":1,"dealer":"Ac","hole_down":true,"seats":[{"bet":1000,"hands":[{"cards":"Kh 8d","bet":1000}]},{"bet":2500,"hands":[{"cards":"9h Tc Tc","bet":5000,"split":true,"doubled":true,"outcome":"bust","net":-5000},{"cards":"9d Qc","bet":2500,"split":true}]},{"bet":2500,"hands":[{"cards":"7c 7s","bet":2500}]}],"spots":[1,3],"purse":96500}',NULL,'hard 19',1,'stand',0.0,-2,NULL,NULL,0);
INSERT INTO "decisions" VALUES(13,3,'split',NULL,0,'{"phase":"turn","seat":2,"hand":0,"dealer":"Ac","hole_down":true,"seats":[{"bet":1000,"hands":[{"cards":"Kh 8d","bet":1000}]},{"bet":2500,"hands":[{"cards":"9h Tc Tc","bet":5000,"split":true,"doubled":true,"outcome":"bust","net":-5000},{"cards":"9d Qc","bet":2500,"split":true}]},{"bet":2500,"hands":[{"cards":"7c 7s","bet":2500}]}],"spots":[1,3],"purse":96500}',NULL,'pair 7',1,'hit',6.16269301522516229838e+02,-2,NULL,NULL,1);
INSERT INTO "decisions" VALUES(14,3,'stand',NULL,0,'{"phase":"turn","seat":2,"hand":0,"dealer":"Ac","hole_down":true,"seats":[{"bet":1000,"hands":[{"cards":"Kh 8d","bet":1000}]},{"bet":2500,"hands":[{"cards":"9h Tc Tc","bet":5000,"split":true,"doubled":true,"outcome":"bust","net":-5000},{"cards":"9d Qc","bet":2500,"split":true}]},{"bet":2500,"hands":[{"cards":"7c Qs","bet":2500,"split":true},{"cards":"7s","bet":2500,"split":true}]}],"spots":[1,3],"purse":96500}',NULL,'hard 17',1,'stand',0.0,-3,NULL,NULL,0);
INSERT INTO "decisions" VALUES(15,3,'stand',NULL,0,'{"phase":"turn","seat":2,"hand":1,"dealer":"Ac","hole_down":true,"seats":[{"bet":1000,"hands":[{"cards":"Kh 8d","bet":1000}]},{"bet":2500,"hands":[{"cards":"9h Tc Tc","bet":5000,"split":true,"doubled":true,"outcome":"bust","net":-5000},{"cards":"9d Qc","bet":2500,"split":true}]},{"bet":2500,"hands":[{"cards":"7c Qs","bet":2500,"split":true},{"cards":"7s Jc","bet":2500,"split":true}]}],"spots":[1,3],"purse":96500}',NULL,'hard 17',1,'stand',0.0,-3,NULL,NULL,0);
INSERT INTO "decisions" VALUES(16,4,'hit',NULL,0,'{"phase":"turn","seat":1,"hand":0,"dealer":"3s","hole_down":true,"seats":[{"bet":1000,"hands":[{"cards":"4s 9h","bet":1000}]},{"bet":500,"hands":[{"cards":"8c 6s","bet":500}]},{"bet":1000,"hands":[{"cards":"9s 4h","bet":1000}]},{"bet":1500,"hands":[{"cards":"9c 2c","bet":1500}]}],"spots":[1,4],"purse":444000}',NULL,'hard 14',3,'stand',5.53472671381177683258e+00,0,NULL,NULL,1);
INSERT INTO "decisions" VALUES(17,4,'stand',NULL,0,'{"phase":"turn","seat":1,"hand":0,"dealer":"3s","hole_down":true,"seats":[{"bet":1000,"hands":[{"cards":"4s 9h","bet":1000}]},{"bet":500,"hands":[{"cards":"8c 6s Ac","bet":500}]},{"bet":1000,"hands":[{"cards":"9s 4h","bet":1000}]},{"bet":1500,"hands":[{"cards":"9c 2c","bet":1500}]}],"spots":[1,4],"purse":444000}',NULL,'hard 15',3,'stand',0.0,0,NULL,NULL,0);
INSERT INTO "decisions" VALUES(18,4,'stand',NULL,0,'{"phase":"turn","seat":2,"hand":0,"dealer":"3s","hole_down":true,"seats":[{"bet":1000,"hands":[{"cards":"4s 9h","bet":1000}]},{"bet":500,"hands":[{"cards":"8c 6s Ac","bet":500}]},{"bet":1000,"hands":[{"cards":"9s 4h","bet":1000}]},{"bet":1500,"hands":[{"cards":"9c 2c","bet":1500}]}],"spots":[1,4],"purse":444000}',NULL,'hard 13',3,'stand',0.0,0,NULL,NULL,0);
INSERT INTO "decisions" VALUES(19,4,'double',NULL,0,'{"phase":"turn","seat":3,"hand":0,"dealer":"3s","hole_down":true,"seats":[{"bet":1000,"hands":[{"cards":"4s 9h","bet":1000}]},{"bet":500,"hands":[{"cards":"8c 6s Ac","bet":500}]},{"bet":1000,"hands":[{"cards":"9s 4h","bet":1000}]},{"bet":1500,"hands":[{"cards":"9c 2c","bet":1500}]}],"spots":[1,4],"purse":444000}',NULL,'hard 11',3,'double',0.0,0,NULL,NULL,0);
INSERT INTO "decisions" VALUES(20,5,'double',NULL,0,'{"phase":"turn","seat":1,"hand":0,"dealer":"2s","hole_down":true,"seats":[{"bet":1000,"hands":[{"cards":"Ts Ks","bet":1000}]},{"bet":1000,"hands":[{"cards":"Qh 9s","bet":1000}]}],"spots":[1,2],"purse":439500}',NULL,'hard 19',2,'stand',1.88153392085997370492e+03,-5,NULL,NULL,1);
INSERT INTO "decisions" VALUES(21,6,'double',NULL,0,'{"phase":"turn","seat":1,"hand":0,"dealer":"3d","hole_down":true,"seats":[{"bet":1000,"hands":[{"cards":"Ad 4d 2h 6d","bet":1000}]},{"bet":1000,"hands":[{"cards":"9d Jh","bet":1000}]},{"bet":2500,"hands":[{"cards":"Th 5s","bet":2500}]}],"spots":[1,3],"purse":437500}',NULL,'hard 19',3,'stand',1.81633944888165251539e+03,-3,NULL,NULL,1);
INSERT INTO "decisions" VALUES(22,6,'double',NULL,0,'{"phase":"turn","seat":2,"hand":0,"dealer":"3d","hole_down":true,"seats":[{"bet":1000,"hands":[{"cards":"Ad 4d 2h 6d","bet":1000}]},{"bet":1000,"hands":[{"cards":"9d Jh 8h","bet":2000,"doubled":true,"outcome":"bust","net":-2000}]},{"bet":2500,"hands":[{"cards":"Th 5s","bet":2500}]}],"spots":[1,3],"purse":437500}',NULL,'hard 15',3,'stand',1.33503098310143514032e+03,-3,NULL,NULL,1);
INSERT INTO "decisions" VALUES(23,7,'surrender',NULL,0,'{"phase":"turn","seat":1,"hand":0,"dealer":"2d","hole_down":true,"seats":[{"bet":1000,"hands":[{"cards":"7s 2d 7h","bet":2000,"doubled":true}]},{"bet":1000,"hands":[{"cards":"2s 8c","bet":1000}]},{"bet":2500,"hands":[{"cards":"Ts Jd","bet":2500}]}],"spots":[1,3],"purse":440500}',NULL,'hard 10',2,'double',8.14513308964110137842e+02,-5,NULL,NULL,1);
INSERT INTO "decisions" VALUES(24,7,'split',NULL,0,'{"phase":"turn","seat":2,"hand":0,"dealer":"2d","hole_down":true,"seats":[{"bet":1000,"hands":[{"cards":"7s 2d 7h","bet":2000,"doubled":true}]},{"bet":1000,"hands":[{"cards":"2s 8c","bet":1000,"outcome":"surrender","net":-500}]},{"bet":2500,"hands":[{"cards":"Ts Jd","bet":2500}]}],"spots":[1,3],"purse":440500}','{"phase":"turn","seat":2,"hand":0,"dealer":"2d","hole_down":true,"seats":[{"bet":1000,"hands":[{"cards":"7s 2d 7h","bet":2000,"doubled":true}]},{"bet":1000,"hands":[{"cards":"2s 8c","bet":1000,"outcome":"surrender","net":-500}]},{"bet":2500,"hands":[{"cards":"Ts Jd","bet":2500}]}],"spots":[1,3],"purse":440500,"rules":"2D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%","decision":34,"seen":"8d Td 4h Js Kd 5c 3c 3s 3h Ad Kc 5d Th 2c 8s 4d 5s 9c Qd 6d Kh 9h 7c Ac 8d 9d 7s Tc Tc Qc Qs Jc 6h Kh 4s 8c 9s 9c 3s 9h 6s 4h 2c Ac 5h As Ah Qh As 5d Ts Qh 2s Ks 9s 7d 4s 8h Kd Ad 9d Th 3d 4d Jh 5s 2h 6d 8h 5h Jd Kc 7s 2s Ts 2d 2d 8c Jd 7h","discards":72,"shoe_size":104,"shuffles":0,"ran_out":false,"system":"hi-lo","index_set":"top-20","ramp":"10, +2:2x25"}',NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "decisions" VALUES(25,7,'split',NULL,0,'{"phase":"turn","seat":2,"hand":0,"dealer":"2d","hole_down":true,"seats":[{"bet":1000,"hands":[{"cards":"7s 2d 7h","bet":2000,"doubled":true}]},{"bet":1000,"hands":[{"cards":"2s 8c","bet":1000,"outcome":"surrender","net":-500}]},{"bet":2500,"hands":[{"cards":"Ts Js","bet":2500,"split":true},{"cards":"Jd","bet":2500,"split":true}]}],"spots":[1,3],"purse":440500}','{"phase":"turn","seat":2,"hand":0,"dealer":"2d","hole_down":true,"seats":[{"bet":1000,"hands":[{"cards":"7s 2d 7h","bet":2000,"doubled":true}]},{"bet":1000,"hands":[{"cards":"2s 8c","bet":1000,"outcome":"surrender","net":-500}]},{"bet":2500,"hands":[{"cards":"Ts Js","bet":2500,"split":true},{"cards":"Jd","bet":2500,"split":true}]}],"spots":[1,3],"purse":440500,"rules":"2D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%","decision":35,"seen":"8d Td 4h Js Kd 5c 3c 3s 3h Ad Kc 5d Th 2c 8s 4d 5s 9c Qd 6d Kh 9h 7c Ac 8d 9d 7s Tc Tc Qc Qs Jc 6h Kh 4s 8c 9s 9c 3s 9h 6s 4h 2c Ac 5h As Ah Qh As 5d Ts Qh 2s Ks 9s 7d 4s 8h Kd Ad 9d Th 3d 4d Jh 5s 2h 6d 8h 5h Jd Kc 7s 2s Ts 2d 2d 8c Jd 7h Js","discards":72,"shoe_size":104,"shuffles":0,"ran_out":false,"system":"hi-lo","index_set":"top-20","ramp":"10, +2:2x25"}',NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "decisions" VALUES(26,7,'split',NULL,0,'{"phase":"turn","seat":2,"hand":0,"dealer":"2d","hole_down":true,"seats":[{"bet":1000,"hands":[{"cards":"7s 2d 7h","bet":2000,"doubled":true}]},{"bet":1000,"hands":[{"cards":"2s 8c","bet":1000,"outcome":"surrender","net":-500}]},{"bet":2500,"hands":[{"cards":"Ts Jc","bet":2500,"split":true},{"cards":"Js","bet":2500,"split":true},{"cards":"Jd","bet":2500,"split":true}]}],"spots":[1,3],"purse":440500}','{"phase":"turn","seat":2,"hand":0,"dealer":"2d","hole_down":true,"seats":[{"bet":1000,"hands":[{"cards":"7s 2d 7h","bet":2000,"doubled":true}]},{"bet":1000,"hands":[{"cards":"2s 8c","bet":1000,"outcome":"surrender","net":-500}]},{"bet":2500,"hands":[{"cards":"Ts Jc","bet":2500,"split":true},{"cards":"Js","bet":2500,"split":true},{"cards":"Jd","bet":2500,"split":true}]}],"spots":[1,3],"purse":440500,"rules":"2D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%","decision":36,"seen":"8d Td 4h Js Kd 5c 3c 3s 3h Ad Kc 5d Th 2c 8s 4d 5s 9c Qd 6d Kh 9h 7c Ac 8d 9d 7s Tc Tc Qc Qs Jc 6h Kh 4s 8c 9s 9c 3s 9h 6s 4h 2c Ac 5h As Ah Qh As 5d Ts Qh 2s Ks 9s 7d 4s 8h Kd Ad 9d Th 3d 4d Jh 5s 2h 6d 8h 5h Jd Kc 7s 2s Ts 2d 2d 8c Jd 7h Js Jc","discards":72,"shoe_size":104,"shuffles":0,"ran_out":false,"system":"hi-lo","index_set":"top-20","ramp":"10, +2:2x25"}',NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "decisions" VALUES(27,7,'double',NULL,0,'{"phase":"turn","seat":2,"hand":0,"dealer":"2d","hole_down":true,"seats":[{"bet":1000,"hands":[{"cards":"7s 2d 7h","bet":2000,"doubled":true}]},{"bet":1000,"hands":[{"cards":"2s 8c","bet":1000,"outcome":"surrender","net":-500}]},{"bet":2500,"hands":[{"cards":"Ts 2h","bet":2500,"split":true},{"cards":"Jc","bet":2500,"split":true},{"cards":"Js","bet":2500,"split":true},{"cards":"Jd","bet":2500,"split":true}]}],"spots":[1,3],"purse":440500}','{"phase":"turn","seat":2,"hand":0,"dealer":"2d","hole_down":true,"seats":[{"bet":1000,"hands":[{"cards":"7s 2d 7h","bet":2000,"doubled":true}]},{"bet":1000,"hands":[{"cards":"2s 8c","bet":1000,"outcome":"surrender","net":-500}]},{"bet":2500,"hands":[{"cards":"Ts 2h","bet":2500,"split":true},{"cards":"Jc","bet":2500,"split":true},{"cards":"Js","bet":2500,"split":true},{"cards":"Jd","bet":2500,"split":true}]}],"spots":[1,3],"purse":440500,"rules":"2D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%","decision":37,"seen":"8d Td 4h Js Kd 5c 3c 3s 3h Ad Kc 5d Th 2c 8s 4d 5s 9c Qd 6d Kh 9h 7c Ac 8d 9d 7s Tc Tc Qc Qs Jc 6h Kh 4s 8c 9s 9c 3s 9h 6s 4h 2c Ac 5h As Ah Qh As 5d Ts Qh 2s Ks 9s 7d 4s 8h Kd Ad 9d Th 3d 4d Jh 5s 2h 6d 8h 5h Jd Kc 7s 2s Ts 2d 2d 8c Jd 7h Js Jc 2h","discards":72,"shoe_size":104,"shuffles":0,"ran_out":false,"system":"hi-lo","index_set":"top-20","ramp":"10, +2:2x25"}',NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
CREATE TABLE drilled_chart (
    hand TEXT, up INTEGER, code TEXT NOT NULL,
    changed INTEGER NOT NULL,  -- by new rules, and not asked since
    PRIMARY KEY (hand, up)
) WITHOUT ROWID;
CREATE TABLE exams (
    id INTEGER PRIMARY KEY,
    rules TEXT NOT NULL,
    paper TEXT NOT NULL,  -- the hands that were drawn, and the answers so far
    passed INTEGER  -- null until it is finished
);
CREATE TABLE grade_blocks (
    block INTEGER PRIMARY KEY, decisions INTEGER, mistakes INTEGER,
    lost REAL,  -- by unaided mistakes, those held back included
    given_up REAL  -- by every wrong move that was played, aided or timed out too
);
INSERT INTO "grade_blocks" VALUES(0,23,9,1.09358288377085864336e+04,1.09358288377085864336e+04);
CREATE TABLE lessons (name TEXT PRIMARY KEY, step INTEGER NOT NULL, passed REAL) WITHOUT ROWID;
CREATE TABLE live (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    chips INTEGER NOT NULL,
    staked INTEGER NOT NULL,
    round INTEGER NOT NULL,  -- the number of the round being played, or else of the next
    seat INTEGER NOT NULL,
    state TEXT NOT NULL
, aid TEXT, counted TEXT);
INSERT INTO "live" VALUES(1,427500,12500,7,1,'{"phase":"turn","seat":2,"hand":1,"dealer":"2d","hole_down":true,"seats":[{"bet":1000,"hands":[{"cards":"7s 2d 7h","bet":2000,"doubled":true}]},{"bet":1000,"hands":[{"cards":"2s 8c","bet":1000,"outcome":"surrender","net":-500}]},{"bet":2500,"hands":[{"cards":"Ts 2h 3c","bet":5000,"split":true,"doubled":true},{"cards":"Jc 6h","bet":2500,"split":true},{"cards":"Js","bet":2500,"split":true},{"cards":"Jd","bet":2500,"split":true}]}],"spots":[1,3],"purse":440500,"rules":"2D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%","decision":38,"seen":"8d Td 4h Js Kd 5c 3c 3s 3h Ad Kc 5d Th 2c 8s 4d 5s 9c Qd 6d Kh 9h 7c Ac 8d 9d 7s Tc Tc Qc Qs Jc 6h Kh 4s 8c 9s 9c 3s 9h 6s 4h 2c Ac 5h As Ah Qh As 5d Ts Qh 2s Ks 9s 7d 4s 8h Kd Ad 9d Th 3d 4d Jh 5s 2h 6d 8h 5h Jd Kc 7s 2s Ts 2d 2d 8c Jd 7h Js Jc 2h 3c 6h","discards":72,"shoe_size":104,"shuffles":0,"ran_out":false,"shoe":"8d Td 4h Js Kd 3h 5c 3c 3s Ad Kc 5d Th 2c 8s 4d 5s Qd 9c 6d Kh 9h 7c Ac 8d 9d 7s 6h Tc Tc Qc Qs Jc Kh 4s 8c 9s 9c 3s 9h 6s 4h 2c As Ac 5h Ah Qh As 5d Ts Qh 2s Ks 9s 4s 7d 8h Kd Ad 9d Th 3d 4d Jh 5s Jd 2h 6d 8h 5h Kc 7s 2s Ts 2d 2d 8c Jd 6s 7h Js Jc 2h 3c 6h Jh 7h 7c Ah Qs Qd 6c 8s Ks 4c 4c 5c Td 3d 7d Qc 3h 6c","hole":"6s"}',NULL,'{"running":-3,"true":-4.875,"ramp_bet":0,"bet_cost":101.73201507944954,"shift":-0.025925478428596962,"ramp_hands":0,"leave":true}');
CREATE TABLE memories (
    course TEXT, hand TEXT, up INTEGER, answer TEXT,
    stability REAL NOT NULL, difficulty REAL NOT NULL, reviewed REAL NOT NULL, due REAL NOT NULL,
    PRIMARY KEY (course, hand, up, answer)
) WITHOUT ROWID;
INSERT INTO "memories" VALUES('strategy','hard 10',2,'double',0.212,6.4133,1798200120.0,1798200120.0);
INSERT INTO "memories" VALUES('strategy','hard 11',3,'double',2.3065,2.11810397045901588342e+00,1798200060.0,1798329600.0);
INSERT INTO "memories" VALUES('strategy','hard 13',3,'stand',2.3065,2.11810397045901588342e+00,1798200060.0,1798329600.0);
INSERT INTO "memories" VALUES('strategy','hard 13',4,'stand',2.3065,2.11810397045901588342e+00,1798200000.0,1798329600.0);
INSERT INTO "memories" VALUES('strategy','hard 14',3,'stand',0.212,6.4133,1798200060.0,1798200060.0);
INSERT INTO "memories" VALUES('strategy','hard 15',2,'stand',2.3065,2.11810397045901588342e+00,1798200020.0,1798329600.0);
INSERT INTO "memories" VALUES('strategy','hard 15',3,'stand',7.75083982855898412367e-01,7.39450274127971773907e+00,1798200100.0,1798200100.0);
INSERT INTO "memories" VALUES('strategy','hard 15',4,'stand',0.212,6.4133,1798200000.0,1798200000.0);
INSERT INTO "memories" VALUES('strategy','hard 17',1,'stand',2.3065,2.11810397045901588342e+00,1798200040.0,1798329600.0);
INSERT INTO "memories" VALUES('strategy','hard 18',2,'stand',2.3065,2.11810397045901588342e+00,1798200020.0,1798329600.0);
INSERT INTO "memories" VALUES('strategy','hard 18',4,'stand',2.3065,2.11810397045901588342e+00,1798200000.0,1798329600.0);
INSERT INTO "memories" VALUES('strategy','hard 19',1,'stand',0.212,6.4133,1798200040.0,1798243200.0);
INSERT INTO "memories" VALUES('strategy','hard 19',2,'stand',0.212,6.4133,1798200080.0,1798200080.0);
INSERT INTO "memories" VALUES('strategy','hard 19',3,'stand',0.212,6.4133,1798200100.0,1798200100.0);
INSERT INTO "memories" VALUES('strategy','insurance',1,'decline',2.3065,2.11810397045901588342e+00,1798200040.0,1798329600.0);
INSERT INTO "memories" VALUES('strategy','pair 7',1,'hit',0.212,6.4133,1798200040.0,1798200040.0);
INSERT INTO "memories" VALUES('strategy','pair T',4,'stand',0.212,6.4133,1798200000.0,1798200000.0);
CREATE TABLE round_blocks (
    block INTEGER, rules TEXT, rounds INTEGER, bets INTEGER, net INTEGER,
    wins INTEGER, losses INTEGER, pushes INTEGER, by_count REAL NOT NULL DEFAULT 0,
    PRIMARY KEY (block, rules)
) WITHOUT ROWID;
INSERT INTO "round_blocks" VALUES(0,'2D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%',6,17000,-9500,2,8,4,-7.44846588973207559538e+01);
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
INSERT INTO "rounds" VALUES(1,1798200000.0,'2D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%',1000,-1000,99000,0,1,1,'{"round":1,"time":"2026-12-25T12:00:00+00:00","rules":"2D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%","bet":10,"bets":[10],"actions":["split","hit","stand","stand"],"hands":[{"cards":["Td","5c","3c"],"total":18,"bet":10,"outcome":"push","net":0,"spot":1},{"cards":["Kd","3s"],"total":13,"bet":10,"outcome":"lose","net":-10,"spot":1}],"dealer":{"cards":["4h","3h","Ad"],"total":18},"insurance_net":0,"net":-10,"chips":990,"new_stack":null,"seat":2,"others":[{"seat":1,"hands":[{"cards":["8d","Js"],"total":18,"bet":10,"outcome":"push","net":0,"spot":1}]}],"running_count":0,"true_count":0.0,"ramp_bet":10,"ramp_hands":1,"leave":false,"bet_cost":null}','{"phase":"betting","seat":0,"hand":0,"dealer":"4h 3h Ad","hole_down":false,"seats":[{"bet":1000,"hands":[{"cards":"8d Js","bet":1000,"outcome":"push"}]},{"bet":1000,"hands":[{"cards":"Td 5c 3c","bet":1000,"split":true,"outcome":"push"},{"cards":"Kd 3s","bet":1000,"split":true,"outcome":"lose","net":-1000}]}],"spots":[1,2],"purse":100000}',0.0);
INSERT INTO "rounds" VALUES(2,1798200020.0,'2D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%',3500,-2500,96500,0,1,1,'{"round":2,"time":"2026-12-25T12:00:20+00:00","rules":"2D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%","bet":10,"bets":[10,25],"actions":["hit","stand","stand"],"hands":[{"cards":["5d","4d","9c"],"total":18,"bet":10,"outcome":"push","net":0,"spot":1},{"cards":["Th","5s"],"total":15,"bet":25,"outcome":"lose","net":-25,"spot":2}],"dealer":{"cards":["2c","Qd","6d"],"total":18},"insurance_net":0,"net":-25,"chips":965,"new_stack":null,"seat":2,"others":[{"seat":1,"hands":[{"cards":["Kc","8s"],"total":18,"bet":10,"outcome":"push","net":0,"spot":1}]}],"running_count":1,"true_count":0.5532,"ramp_bet":10,"ramp_hands":1,"leave":false,"bet_cost":0.0}','{"phase":"betting","seat":0,"hand":0,"dealer":"2c Qd 6d","hole_down":false,"seats":[{"bet":1000,"hands":[{"cards":"Kc 8s","bet":1000,"outcome":"push"}]},{"bet":1000,"hands":[{"cards":"5d 4d 9c","bet":1000,"outcome":"push"}]},{"bet":2500,"hands":[{"cards":"Th 5s","bet":2500,"outcome":"lose","net":-2500}]}],"spots":[1,3],"purse":99000}',1.22042462306724086573e+01);
INSERT INTO "rounds" VALUES(3,1798200040.0,'2D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%',5000,-2500,94000,1,1,2,'{"round":3,"time":"2026-12-25T12:00:40+00:00","rules":"2D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%","bet":25,"bets":[25,25],"actions":["decline","decline","split","double","stand","split","stand","stand"],"hands":[{"cards":["9h","Tc","Tc"],"total":29,"bet":50,"outcome":"bust","net":-50,"spot":1},{"cards":["9d","Qc"],"total":19,"bet":25,"outcome":"win","net":25,"spot":1},{"cards":["7c","Qs"],"total":17,"bet":25,"outcome":"push","net":0,"spot":2},{"cards":["7s","Jc"],"total":17,"bet":25,"outcome":"push","net":0,"spot":2}],"dealer":{"cards":["Ac","6h","Kh"],"total":17},"insurance_net":0,"net":-25,"chips":940,"new_stack":null,"seat":2,"others":[{"seat":1,"hands":[{"cards":["Kh","8d"],"total":18,"bet":10,"outcome":"win","net":10,"spot":1}]}],"running_count":3,"true_count":1.8571,"ramp_bet":10,"ramp_hands":1,"leave":false,"bet_cost":null}','{"phase":"betting","seat":0,"hand":0,"dealer":"Ac 6h Kh","hole_down":false,"seats":[{"bet":1000,"hands":[{"cards":"Kh 8d","bet":1000,"outcome":"win","net":1000}]},{"bet":2500,"hands":[{"cards":"9h Tc Tc","bet":5000,"split":true,"doubled":true,"outcome":"bust","net":-5000},{"cards":"9d Qc","bet":2500,"split":true,"outcome":"win","net":2500}]},{"bet":2500,"hands":[{"cards":"7c Qs","bet":2500,"split":true,"outcome":"push"},{"cards":"7s Jc","bet":2500,"split":true,"outcome":"push"}]}],"spots":[1,3],"purse":96500}',5.70470020716379835326e+01);
INSERT INTO "rounds" VALUES(4,1798200060.0,'2D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%',3000,-4500,439500,0,3,0,'{"round":4,"time":"2026-12-25T12:01:00+00:00","rules":"2D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%","bet":5,"bets":[5,10,15],"actions":["hit","stand","stand","double"],"hands":[{"cards":["8c","6s","Ac"],"total":15,"bet":5,"outcome":"lose","net":-5,"spot":1},{"cards":["9s","4h"],"total":13,"bet":10,"outcome":"lose","net":-10,"spot":2},{"cards":["9c","2c","5h"],"total":16,"bet":30,"outcome":"lose","net":-30,"spot":3}],"dealer":{"cards":["3s","As","Ah","Qh","As","5d"],"total":21},"insurance_net":0,"net":-45,"chips":4395,"new_stack":3500,"seat":2,"others":[{"seat":1,"hands":[{"cards":["4s","9h"],"total":13,"bet":10,"outcome":"lose","net":-10,"spot":1}]}],"running_count":-4,"true_count":-2.9714,"ramp_bet":0,"ramp_hands":0,"leave":true,"bet_cost":0.571}','{"phase":"betting","seat":0,"hand":0,"dealer":"3s As Ah Qh As 5d","hole_down":false,"seats":[{"bet":1000,"hands":[{"cards":"4s 9h","bet":1000,"outcome":"lose","net":-1000}]},{"bet":500,"hands":[{"cards":"8c 6s Ac","bet":500,"outcome":"lose","net":-500}]},{"bet":1000,"hands":[{"cards":"9s 4h","bet":1000,"outcome":"lose","net":-1000}]},{"bet":1500,"hands":[{"cards":"9c 2c 5h","bet":3000,"doubled":true,"outcome":"lose","net":-3000}]}],"spots":[1,4],"purse":444000}',-4.76804057849940718947e+01);
INSERT INTO "rounds" VALUES(5,1798200080.0,'2D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%',1000,-2000,437500,0,1,0,'{"round":5,"time":"2026-12-25T12:01:20+00:00","rules":"2D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%","bet":10,"bets":[10],"actions":["double"],"hands":[{"cards":["Qh","9s","7d"],"total":26,"bet":20,"outcome":"bust","net":-20,"spot":1}],"dealer":{"cards":["2s","4s","8h","Kd"],"total":24},"insurance_net":0,"net":-20,"chips":4375,"new_stack":null,"seat":2,"others":[{"seat":1,"hands":[{"cards":["Ts","Ks"],"total":20,"bet":10,"outcome":"win","net":10,"spot":1}]}],"running_count":-2,"true_count":-1.9259,"ramp_bet":10,"ramp_hands":1,"leave":false,"bet_cost":null}','{"phase":"betting","seat":0,"hand":0,"dealer":"2s 4s 8h Kd","hole_down":false,"seats":[{"bet":1000,"hands":[{"cards":"Ts Ks","bet":1000,"outcome":"win","net":1000}]},{"bet":1000,"hands":[{"cards":"Qh 9s 7d","bet":2000,"doubled":true,"outcome":"bust","net":-2000}]}],"spots":[1,2],"purse":439500}',-1.03889518167879533192e+01);
INSERT INTO "rounds" VALUES(6,1798200100.0,'2D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%',3500,3000,440500,1,1,0,'{"round":6,"time":"2026-12-25T12:01:40+00:00","rules":"2D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%","bet":10,"bets":[10,25],"actions":["double","double"],"hands":[{"cards":["9d","Jh","8h"],"total":27,"bet":20,"outcome":"bust","net":-20,"spot":1},{"cards":["Th","5s","5h"],"total":20,"bet":50,"outcome":"win","net":50,"spot":2}],"dealer":{"cards":["3d","Jd","Kc"],"total":23},"insurance_net":0,"net":30,"chips":4405,"new_stack":null,"seat":2,"others":[{"seat":1,"hands":[{"cards":["Ad","4d","2h","6d"],"total":13,"bet":10,"outcome":"win","net":10,"spot":1}]}],"running_count":-4,"true_count":-4.6222,"ramp_bet":0,"ramp_hands":0,"leave":true,"bet_cost":0.9666}','{"phase":"betting","seat":0,"hand":0,"dealer":"3d Jd Kc","hole_down":false,"seats":[{"bet":1000,"hands":[{"cards":"Ad 4d 2h 6d","bet":1000,"outcome":"win","net":1000}]},{"bet":1000,"hands":[{"cards":"9d Jh 8h","bet":2000,"doubled":true,"outcome":"bust","net":-2000}]},{"bet":2500,"hands":[{"cards":"Th 5s 5h","bet":5000,"doubled":true,"outcome":"win","net":5000}]}],"spots":[1,3],"purse":437500}',-8.56665495978491122776e+01);
CREATE TABLE stack_sums (
    since INTEGER,  -- the round that the stack was taken for; 0 for the first stack
    rules TEXT, rounds INTEGER, bets INTEGER, net INTEGER, by_count REAL,
    peak INTEGER, best_win INTEGER,
    PRIMARY KEY (since, rules)
) WITHOUT ROWID;
INSERT INTO "stack_sums" VALUES(0,'2D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%',3,9500,-6000,6.925124830231038686e+01,100000,-1000);
INSERT INTO "stack_sums" VALUES(4,'2D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%',3,7500,-3500,-1.43735907199631128602e+02,444000,3000);
CREATE TABLE stacks (
    id INTEGER PRIMARY KEY, round INTEGER NOT NULL, time REAL NOT NULL, chips INTEGER NOT NULL
);
INSERT INTO "stacks" VALUES(1,4,1798200060.0,150000);
INSERT INTO "stacks" VALUES(2,4,1798200060.0,200000);
CREATE INDEX decisions_by_round ON decisions (round);
CREATE INDEX decisions_pending ON decisions (id) WHERE pending IS NOT NULL;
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
CREATE INDEX checks_by_kind ON checks (kind, aided, correct, cost, given, wanted);
CREATE INDEX wrong_bets ON checks (round) WHERE kind = 'bet' AND NOT correct AND given > 0;
CREATE TRIGGER day_tested AFTER INSERT ON casino_tests
BEGIN INSERT OR IGNORE INTO days VALUES (date(new.time, 'unixepoch', 'localtime')); END;
CREATE INDEX mistakes_by_round ON decisions (round) WHERE wrong AND aid IS NULL;
CREATE INDEX mistakes_by_cell ON decisions (hand, up, best, index_right, cost, aid, wrong)
    WHERE wrong AND aid IS NULL;
CREATE INDEX wrong_moves ON decisions (round, cost, held, wrong) WHERE wrong AND NOT held;
CREATE TRIGGER grade_added AFTER INSERT ON decisions WHEN new.cost IS NOT NULL
BEGIN 
    INSERT INTO grade_blocks VALUES (
        (new.round - 1) / 25, new.aid IS NULL, new.aid IS NULL AND new.wrong,
        new.cost * (new.aid IS NULL), new.cost * NOT new.held
    ) ON CONFLICT (block) DO UPDATE SET
        decisions = decisions + excluded.decisions, mistakes = mistakes + excluded.mistakes,
        lost = lost + excluded.lost, given_up = given_up + excluded.given_up;
 END;
CREATE TRIGGER grade_given AFTER UPDATE OF cost ON decisions
WHEN old.cost IS NULL AND new.cost IS NOT NULL
BEGIN 
    INSERT INTO grade_blocks VALUES (
        (new.round - 1) / 25, new.aid IS NULL, new.aid IS NULL AND new.wrong,
        new.cost * (new.aid IS NULL), new.cost * NOT new.held
    ) ON CONFLICT (block) DO UPDATE SET
        decisions = decisions + excluded.decisions, mistakes = mistakes + excluded.mistakes,
        lost = lost + excluded.lost, given_up = given_up + excluded.given_up;
 END;
CREATE INDEX stacks_by_round ON stacks (round);
CREATE TRIGGER stack_played AFTER INSERT ON rounds BEGIN
    INSERT INTO stack_sums VALUES (
        (SELECT coalesce(max(round), 0) FROM stacks WHERE round <= new.id), new.rules,
        1, new.bet, new.net, new.by_count, max(new.chips, new.chips - new.net), new.net
    ) ON CONFLICT (since, rules) DO UPDATE SET
        rounds = rounds + 1, bets = bets + new.bet, net = net + new.net,
        by_count = by_count + new.by_count, peak = max(peak, excluded.peak),
        best_win = max(best_win, new.net);
END;
CREATE TRIGGER day_of_daily AFTER INSERT ON daily
BEGIN INSERT OR IGNORE INTO days VALUES (date(new.time, 'unixepoch', 'localtime')); END;
COMMIT;
