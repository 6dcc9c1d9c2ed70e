-- Types that hold one another.
CREATE DOMAIN positive AS int CHECK (VALUE > 0);

CREATE TYPE purchase AS (item text, quantity positive);

CREATE TABLE orders (first purchase, rest purchase[]);

-- The domain of a field holds for a row that comes as a parameter.
-- @bind '(nail,1)', '{"(screw,2)"}'
INSERT INTO orders VALUES (?, ?);
---- count 1

-- @bind '(nail,-1)'
INSERT INTO orders (first) VALUES (?);
---- error 23514

-- @bind '{"(screw,-2)"}'
INSERT INTO orders (rest) VALUES (?);
---- error 23514

SET plan_cache_mode = force_custom_plan;

-- @bind '(nail,-1)'
UPDATE orders SET first = ?;
---- error 23514

SELECT * FROM orders;
----
first | rest
(nail,1) | {"(screw,2)"}

RESET plan_cache_mode;

-- Elements that are arrays themselves
CREATE DOMAIN release AS int[];

SELECT width_bucket('{1,5}'::release, ARRAY['{1}'::release, '{1,2}'::release, '{2}'::release]);
----
width_bucket
2

-- Two strings of which neither converts to the other are compared as text.
CREATE EXTENSION IF NOT EXISTS citext;

CREATE TABLE strings (folded citext, catalog name, padded char(3), single "char");

INSERT INTO strings VALUES ('a', 'a', 'a', 'a'), ('A', 'a', 'b', 'b');
---- count 2

SELECT folded = catalog AS a, folded = padded AS b, single > folded AS c, single = catalog AS d, padded = single AS e FROM strings;
----
a | b | c | d | e
f | f | t | f | t
t | t | f | t | t
