-- Calls of sequences are made row by row, and from left to right within a row.
CREATE SEQUENCE s;
CREATE TABLE n (i int);
INSERT INTO n SELECT generate_series(1, 5);
---- count 5

SELECT i, nextval('s') AS a, nextval('s') AS b, currval('s') AS c, lastval() AS d FROM n;
----
i | a | b | c | d
1 | 1 | 2 | 2 | 2
2 | 3 | 4 | 4 | 4
3 | 5 | 6 | 6 | 6
4 | 7 | 8 | 8 | 8
5 | 9 | 10 | 10 | 10

SELECT i, currval('s') FROM n WHERE nextval('s') % 2 = 0;
----
i | currval
2 | 12
4 | 14

SELECT i, CASE WHEN i % 2 = 0 THEN nextval('s') ELSE -nextval('s') END AS signed FROM n;
----
i | signed
1 | -16
2 | 17
3 | -18
4 | 19
5 | -20

SELECT i, setval('s', i * 100), nextval('s') FROM n;
----
i | setval | nextval
1 | 100 | 101
2 | 200 | 201
3 | 300 | 301
4 | 400 | 401
5 | 500 | 501

SELECT i, a, currval('s') FROM (SELECT i, nextval('s') AS a FROM n) x;
----
i | a | currval
1 | 502 | 502
2 | 503 | 503
3 | 504 | 504
4 | 505 | 505
5 | 506 | 506

SELECT i, a, nextval('s') FROM (SELECT i, nextval('s') AS a FROM n) x WHERE a % 3 <> 0;
----
i | a | nextval
2 | 508 | 509
4 | 511 | 512

SELECT a, currval('s') FROM (VALUES (nextval('s')), (nextval('s')), (nextval('s'))) v (a);
----
a | currval
514 | 514
515 | 515
516 | 516

SELECT sum(nextval('s') * i) AS first, sum(nextval('s') * i) AS second FROM n;
----
first | second
7835 | 7850

SELECT sum(nextval('s')) FILTER (WHERE i > 3) AS filtered, max(currval('s') * i) FROM (SELECT * FROM n WHERE i > 3) x;
----
filtered | max
1055 | 2640

SELECT i, g, nextval('s') FROM n, generate_series(1, 1 + nextval('s') % 2 + i * 0) g;
----
i | g | nextval
1 | 1 | 530
1 | 2 | 531
2 | 1 | 533
3 | 1 | 535
4 | 1 | 537
5 | 1 | 539

SELECT i, 0 + generate_series(1, 1 + nextval('s') % 2) AS g, nextval('s') FROM n;
----
i | g | nextval
1 | 1 | 541
2 | 1 | 543
3 | 1 | 545
4 | 1 | 547
5 | 1 | 549

SELECT i, a, currval('s') FROM n, LATERAL (SELECT nextval('s') + i * 0 AS a FROM generate_series(1, 2)) x;
----
i | a | currval
1 | 550 | 550
1 | 551 | 551
2 | 552 | 552
2 | 553 | 553
3 | 554 | 554
3 | 555 | 555
4 | 556 | 556
4 | 557 | 557
5 | 558 | 558
5 | 559 | 559

SELECT a, currval('s') FROM (SELECT nextval('s') AS a FROM n UNION ALL SELECT nextval('s') FROM n) x;
----
a | currval
560 | 560
561 | 561
562 | 562
563 | 563
564 | 564
565 | 565
566 | 566
567 | 567
568 | 568
569 | 569

WITH x AS (SELECT nextval('s') AS a FROM n) SELECT a, currval('s') FROM x;
----
a | currval
570 | 570
571 | 571
572 | 572
573 | 573
574 | 574

WITH RECURSIVE r (i, a) AS (SELECT 1, nextval('s') UNION ALL SELECT i + 1, nextval('s') FROM r WHERE i < 4) SELECT i, a, currval('s') FROM r;
----
i | a | currval
1 | 575 | 575
2 | 576 | 576
3 | 577 | 577
4 | 578 | 578

SELECT i, nextval('s'), (SELECT currval('s') + i * 0) AS seen FROM n;
----
i | nextval | seen
1 | 579 | 579
2 | 580 | 580
3 | 581 | 581
4 | 582 | 582
5 | 583 | 583

SELECT i, (SELECT nextval('s') + i * 0) AS a, currval('s') FROM n ORDER BY i DESC;
----
i | a | currval
5 | 588 | 588
4 | 587 | 588
3 | 586 | 588
2 | 585 | 588
1 | 584 | 588

SELECT i, nextval('s'), (SELECT currval('s')) AS first FROM n;
----
i | nextval | first
1 | 589 | 589
2 | 590 | 589
3 | 591 | 589
4 | 592 | 589
5 | 593 | 589

SELECT i, CASE WHEN nextval('s') % 2 = 0 THEN (SELECT nextval('s') + i * 0) END AS a FROM n;
----
i | a
1 | 595
2 | 597
3 | 599
4 | 601
5 | 603

SELECT i, nextval('s'), currval('s') FROM n ORDER BY i DESC;
----
i | nextval | currval
5 | 604 | 604
4 | 605 | 605
3 | 606 | 606
2 | 607 | 607
1 | 608 | 608

SELECT i, nextval('s'), row_number() OVER (ORDER BY i DESC) FROM n;
----
i | nextval | row_number
1 | 613 | 5
2 | 612 | 4
3 | 611 | 3
4 | 610 | 2
5 | 609 | 1

SELECT i % 2 AS odd, nextval('s'), currval('s') FROM n GROUP BY 1 ORDER BY 1;
----
odd | nextval | currval
0 | 614 | 614
1 | 615 | 615

SELECT DISTINCT ON (i % 2) i, nextval('s') FROM n ORDER BY i % 2, i;
----
i | nextval
2 | 616
1 | 617

SELECT pg_typeof(nextval('s'))::text, currval('s');
----
pg_typeof | currval
bigint | 618

-- Writes.
CREATE TABLE t (id serial PRIMARY KEY, twin bigint DEFAULT currval('t_id_seq'), v bigint);
INSERT INTO t (v) VALUES (1), (2), (3) RETURNING *, currval('t_id_seq');
----
id | twin | v | currval
1 | 1 | 1 | 1
2 | 2 | 2 | 2
3 | 3 | 3 | 3

INSERT INTO t (v) SELECT i FROM n RETURNING *, lastval();
----
id | twin | v | lastval
4 | 4 | 1 | 4
5 | 5 | 2 | 5
6 | 6 | 3 | 6
7 | 7 | 4 | 7
8 | 8 | 5 | 8

INSERT INTO t (v) VALUES (currval('t_id_seq')) RETURNING *;
----
id | twin | v
9 | 9 | 9

INSERT INTO t (v, id) VALUES (nextval('t_id_seq'), nextval('t_id_seq')) RETURNING *;
----
id | twin | v
10 | 10 | 11

INSERT INTO t (v) VALUES (nextval('t_id_seq')), (nextval('t_id_seq')) RETURNING *;
----
id | twin | v
13 | 13 | 12
15 | 15 | 14

INSERT INTO t VALUES (DEFAULT, DEFAULT, 1), (DEFAULT, DEFAULT, 2) RETURNING *;
----
id | twin | v
16 | 16 | 1
17 | 17 | 2

INSERT INTO t (v) SELECT nextval('t_id_seq') FROM n RETURNING *;
----
id | twin | v
19 | 19 | 18
21 | 21 | 20
23 | 23 | 22
25 | 25 | 24
27 | 27 | 26

INSERT INTO t (v) SELECT i FROM n RETURNING id, (SELECT currval('t_id_seq') + id * 0) AS seen;
----
id | seen
28 | 28
29 | 29
30 | 30
31 | 31
32 | 32

WITH made AS (INSERT INTO t (v) SELECT i FROM n RETURNING id) SELECT id, currval('t_id_seq') FROM made;
----
id | currval
33 | 33
34 | 34
35 | 35
36 | 36
37 | 37

INSERT INTO t (v) SELECT generate_series(1, 5000);
---- count 5000

SELECT count(*) FROM t WHERE id <> twin;
----
count
0

CREATE TABLE u (k int PRIMARY KEY, a bigint DEFAULT nextval('s'), b bigint);
INSERT INTO u (k) VALUES (1), (3);
---- count 2

UPDATE u SET b = nextval('s'), a = nextval('s') RETURNING *, currval('s');
----
k | a | b | currval
1 | 621 | 622 | 622
3 | 623 | 624 | 624

UPDATE u SET b = currval('s') WHERE nextval('s') > 0 RETURNING *;
----
k | a | b
1 | 621 | 625
3 | 623 | 626

INSERT INTO u (k) SELECT i FROM n ON CONFLICT (k) DO UPDATE SET b = nextval('s') RETURNING *;
----
k | a | b
1 | 621 | 628
2 | 629 | NULL
3 | 623 | 631
4 | 632 | NULL
5 | 633 | NULL

DELETE FROM u WHERE nextval('s') > 0 RETURNING currval('s');
----
currval
634
635
636
637
638

ALTER TABLE n ADD COLUMN pair bigint DEFAULT nextval('s') * 10000 + currval('s');
SELECT * FROM n;
----
i | pair
1 | 6390639
2 | 6400640
3 | 6410641
4 | 6420642
5 | 6430643

-- A statement that fails takes no values for the rows after the one that fails.
CREATE TABLE once (id serial, v int UNIQUE);
INSERT INTO once (v) VALUES (1), (1), (2), (3);
---- error 23505

INSERT INTO once (v) SELECT 10 / (i - 2) FROM generate_series(1, 9) i WHERE i > 2 UNION ALL SELECT 10;
---- error 23505

SELECT nextval('once_id_seq');
----
nextval
8

-- A large table is numbered in its own order.
CREATE TABLE big AS SELECT generate_series(1, 70000) AS i;
CREATE TABLE numbered (id serial, i int);
INSERT INTO numbered (i) SELECT i FROM big;
---- count 70000

ALTER TABLE big ADD COLUMN id serial;
SELECT (SELECT count(*) FROM big WHERE i <> id) AS added, (SELECT count(*) FROM numbered WHERE i <> id) AS inserted;
----
added | inserted
0 | 0

ALTER TABLE numbered ADD COLUMN again serial;
SELECT count(*) FROM numbered WHERE again <> id;
----
count
0

-- BETWEEN and IN evaluate their operand for each comparison, but once for all items that read no column.
SELECT setval('s', 1);
----
setval
1

SELECT nextval('s') BETWEEN 2 AND 2 AS inside, currval('s');
----
inside | currval
f | 3

SELECT nextval('s') IN (0, 1, 4) AS listed, currval('s');
----
listed | currval
t | 4

SELECT nextval('s') IN (i, 0, -1, i + 6) AS listed, currval('s') FROM generate_series(1, 1) i;
----
listed | currval
t | 7

-- @bind 0, 1, 2
SELECT nextval('s') IN (?, ?, ?) AS listed, currval('s');
----
listed | currval
f | 8

-- Beside a set-returning function, a row's calls are made once more when its set has ended.
SELECT i, nextval('s'), generate_series(1, nullif(i % 3, 2)), currval('s') FROM n;
----
i | nextval | generate_series | currval
1 | 9 | 1 | 9
4 | 13 | 1 | 13

SELECT i, generate_series(1, 2), unnest(ARRAY['a', 'b', 'c']), nextval('s') FROM n ORDER BY i DESC LIMIT 4;
----
i | generate_series | unnest | nextval
5 | 1 | a | 16
5 | 2 | b | 17
5 | NULL | c | 18
4 | 1 | a | 20

SELECT generate_series(1, generate_series(1, 2)), nextval('s');
----
generate_series | nextval
1 | 21
1 | 23
2 | 24

SELECT nextval('s');
----
nextval
26

-- The columns that one statement adds are filled together.
CREATE TABLE parted (k int) PARTITION BY RANGE (k);
CREATE TABLE low PARTITION OF parted FOR VALUES FROM (0) TO (3);
CREATE TABLE high PARTITION OF parted DEFAULT;
INSERT INTO parted SELECT generate_series(1, 4);
---- count 4

ALTER TABLE parted ADD COLUMN a bigint NOT NULL DEFAULT nextval('s'), ADD COLUMN IF NOT EXISTS a text, ADD COLUMN b bigint DEFAULT currval('s') CHECK (a = b), ADD COLUMN c int DEFAULT 7;
SELECT k, a - min(a) OVER (PARTITION BY k < 3) AS step, b - a AS gap, c FROM parted;
----
k | step | gap | c
1 | 0 | 0 | 7
2 | 1 | 0 | 7
3 | 0 | 0 | 7
4 | 1 | 0 | 7
