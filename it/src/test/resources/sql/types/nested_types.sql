-- Types that hold one another.
CREATE DOMAIN positive AS int CHECK (VALUE > 0);

CREATE TYPE line AS (item text, quantity positive);

CREATE TABLE orders (first line, rest line[]);

-- The domain of a field holds for a row that comes as a parameter.
-- @bind '(nail,1)', '{"(screw,2)"}'
INSERT INTO orders VALUES (?, ?);
---- error 22P02

-- @bind '(nail,-1)'
INSERT INTO orders (first) VALUES (?);
---- error 22P02

-- @bind '{"(screw,-2)"}'
INSERT INTO orders (rest) VALUES (?);
---- error 22P02

SET plan_cache_mode = force_custom_plan;

-- @bind '(nail,-1)'
UPDATE orders SET first = ?;
---- error 22P02

SELECT * FROM orders;
----
first | rest
