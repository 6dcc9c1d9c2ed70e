CREATE TABLE a (id int NOT NULL, x int);

CREATE TABLE b (id int NOT NULL, y int NOT NULL);

CREATE TABLE c (id int NOT NULL);

INSERT INTO a VALUES (1, 1), (2, 2);
---- count 2

INSERT INTO b VALUES (1, 1), (2, 2);
---- count 2

INSERT INTO c VALUES (1), (2), (3);
---- count 3

-- An outer join pads a NOT NULL column too, wherever the planner moves the test.
SELECT c.id FROM a JOIN b ON a.id = b.id RIGHT JOIN c ON b.id = c.id WHERE a.x <> 1 OR b.y IS NULL;
----
id
2
3

SELECT c.id FROM c LEFT JOIN (SELECT y, id FROM b) s ON s.id = c.id WHERE c.id = 1 OR s.y IS NULL;
----
id
1
3

SELECT c.id, c.id = 1 OR s.y IS NULL AS either FROM c FULL JOIN (SELECT y, id FROM b) s ON s.id = c.id;
----
id | either
1 | t
2 | f
3 | t

SELECT c.id FROM c LEFT JOIN (SELECT y, id FROM b) s ON s.id = c.id WHERE s.y NOT IN (SELECT id FROM a WHERE x = 1);
----
id
2
