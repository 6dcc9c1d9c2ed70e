-- MERGE, row locks on joins, system columns, samples, and the order and cycles of recursion.
CREATE TABLE stock (id int PRIMARY KEY, amount int CHECK (amount >= 0));
INSERT INTO stock VALUES (1, 10), (2, 5), (3, 1);
---- count 3

SELECT * INTO moves FROM (VALUES (1, 3), (2, -5), (4, 8), (5, -1)) v (id, change);
MERGE INTO stock s USING moves m ON s.id = m.id
    WHEN MATCHED AND amount + change = 0 THEN DELETE WHEN MATCHED THEN UPDATE SET amount = amount + change
    WHEN NOT MATCHED AND change < 0 THEN DO NOTHING WHEN NOT MATCHED THEN INSERT VALUES (m.id, change);
SELECT * FROM stock;
----
id | amount
1 | 13
3 | 1
4 | 8

MERGE INTO stock USING (VALUES (1), (1)) v (n) ON id = n WHEN MATCHED THEN UPDATE SET amount = 0;
---- error 21000

MERGE INTO stock USING (VALUES (9), (9)) v (n) ON id = n WHEN NOT MATCHED THEN INSERT (id) VALUES (n);
---- error 23505

MERGE INTO stock USING moves USING (id) WHEN MATCHED THEN DELETE;
---- error 42601

-- @postgres 17
MERGE INTO stock s USING moves m ON s.id = m.id WHEN NOT MATCHED BY SOURCE THEN UPDATE SET amount = amount RETURNING merge_action(), s.*;
----
merge_action | id | amount
UPDATE | 3 | 1

SELECT * FROM stock JOIN moves USING (id) FOR NO KEY UPDATE OF stock;
----
id | amount | change
1 | 13 | 3
4 | 8 | 8

SELECT * FROM stock LEFT JOIN moves USING (id) FOR UPDATE;
---- error 0A000

DELETE FROM stock WHERE ctid IN (SELECT s.ctid FROM stock s JOIN moves USING (id) WHERE change = 8) RETURNING tableoid::regclass, id;
----
tableoid | id
stock | 4

SELECT (SELECT count(*) FROM stock TABLESAMPLE bernoulli (100)) AS every, (SELECT count(*) FROM stock TABLESAMPLE system (0) REPEATABLE (1)) AS none;
----
every | none
2 | 0

SELECT * FROM stock TABLESAMPLE system (101);
---- error 2202H

CREATE TABLE edge AS SELECT * FROM (VALUES (1, 2), (2, 3), (3, 1), (1, 4)) v (a, b);
WITH RECURSIVE walk AS (SELECT * FROM edge WHERE a = 1 UNION ALL SELECT edge.* FROM edge JOIN walk ON edge.a = walk.b)
    SEARCH DEPTH FIRST BY b SET place CYCLE a SET looped USING path SELECT * FROM walk ORDER BY place;
----
a | b | place | looped | path
1 | 2 | {(2)} | f | {(1)}
2 | 3 | {(2),(3)} | f | {(1),(2)}
3 | 1 | {(2),(3),(1)} | f | {(1),(2),(3)}
1 | 2 | {(2),(3),(1),(2)} | t | {(1),(2),(3),(1)}
1 | 4 | {(2),(3),(1),(4)} | t | {(1),(2),(3),(1)}
1 | 4 | {(4)} | f | {(1)}

UPDATE edge SET b = 0 WHERE ctid = (SELECT max(ctid) FROM edge) OR ctid = '(99,1)' RETURNING *;
----
a | b
1 | 0

SELECT * FROM edge WHERE ctid = '(0,2)' AND a > 0;
----
a | b
2 | 3
