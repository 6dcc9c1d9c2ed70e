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
