-- Bind parameters in each place where a statement can hold one.
CREATE TABLE item (id int PRIMARY KEY, name text, price numeric(8, 2), added date, sold boolean);
-- @bind 1, 'it''s', 2.505, '2024-02-29', true
INSERT INTO item VALUES (?, ?, ?, ?, ?);
---- count 1

-- @bind 2, '', NULL, NULL, false
INSERT INTO item VALUES (?, ?, ?, ?, ?);
---- count 1

-- @bind 3, 'a ? b', 7, '1999-12-31', NULL
INSERT INTO item VALUES (?, ?, ?, ?, ?);
---- count 1

SELECT * FROM item ORDER BY id;
----
id | name | price | added | sold
1 | it's | 2.51 | 2024-02-29 | t
2 | (empty) | NULL | NULL | f
3 | a ? b | 7.00 | 1999-12-31 | NULL

-- A mark inside a string, a name or a comment is not a parameter.
-- @bind 3
SELECT id AS "?", '?' AS mark /* ? */ FROM item WHERE name = 'a ? b' AND id = ?;
----
? | mark
3 | ?

-- @bind 5000000000
SELECT count(*) FROM item WHERE id < ?;
----
count
3

-- @bind '2000-01-01'
SELECT id FROM item WHERE added > ?;
----
id
1

-- @bind 1, 1
SELECT id FROM item ORDER BY id LIMIT ? OFFSET ?;
----
id
2

-- @bind '{1,3}'
SELECT id FROM item WHERE id = ANY (?);
----
id
1
3

-- @bind 1.5, 1
UPDATE item SET price = price * ? WHERE id = ? RETURNING price;
----
price
3.77

-- @bind 'one'
SELECT id FROM item WHERE id = ?;
---- error 22P02

-- @bind 0
SELECT id / ? FROM item;
---- error 22012
