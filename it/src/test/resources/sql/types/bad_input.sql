-- A statement that meets a bad value changes nothing, not even the rows that came before that value.
CREATE TYPE mood AS ENUM ('sad', 'glad');

CREATE DOMAIN positive AS int NOT NULL CHECK (VALUE > 0);

CREATE TYPE pair AS (m mood, p positive);

CREATE TABLE kept (id int PRIMARY KEY, m mood, p positive, r pair, span int4range, a int[]);

INSERT INTO kept VALUES (1, 'sad', 1, '(sad,1)', '[1,2)', '{{1},{2}}'), (2, 'glad', 2, '(glad,2)', 'empty', '[0:0]={1}');
---- count 2

-- Every value of the first row is good, and every value of the second is bad.
CREATE TABLE arriving (id int, m text, p int, r text, span text, a text);

INSERT INTO arriving VALUES (1, 'glad', 5, '(glad,5)', '[5,6)', '{5}'), (2, 'mad', 0, '(glad,5', '[5,6', '{{5},6}');
---- count 2

INSERT INTO kept (id, p, m) SELECT id + 2, 1, m::mood FROM arriving;
---- error 22P02

UPDATE kept SET m = arriving.m::mood FROM arriving WHERE kept.id = arriving.id;
---- error 22P02

ALTER TABLE arriving ALTER m TYPE mood USING m::mood;
---- error 22P02

INSERT INTO kept (id, p) VALUES (3, 1), (4, 0);
---- error 23514

INSERT INTO kept (id, p) VALUES (3, 1), (4, NULL);
---- error 23502

UPDATE kept SET r.p = 2 - id;
---- error 23514

ALTER TABLE arriving ALTER p TYPE positive;
---- error 23514

UPDATE kept SET r = arriving.r::pair FROM arriving WHERE kept.id = arriving.id;
---- error 22P02

UPDATE kept SET span = arriving.span::int4range FROM arriving WHERE kept.id = arriving.id;
---- error 22P02

UPDATE kept SET span = int4range(id, 1);
---- error 22000

UPDATE kept SET a = arriving.a::int[] FROM arriving WHERE kept.id = arriving.id;
---- error 22P02

-- A type that is in use stays, and so does another that the same statement names.
CREATE TYPE unused AS ENUM ('x');

DROP TYPE unused, mood;
---- error 2BP01

DROP DOMAIN positive;
---- error 2BP01

DROP TYPE pair;
---- error 2BP01

SELECT 'x'::unused AS still_there;
----
still_there
x

SELECT * FROM kept ORDER BY id;
----
id | m | p | r | span | a
1 | sad | 1 | (sad,1) | [1,2) | {{1},{2}}
2 | glad | 2 | (glad,2) | empty | [0:0]={1}

SELECT *, pg_typeof(m)::text AS m_type, pg_typeof(p)::text AS p_type FROM arriving ORDER BY id;
----
id | m | p | r | span | a | m_type | p_type
1 | glad | 5 | (glad,5) | [5,6) | {5} | text | integer
2 | mad | 0 | (glad,5 | [5,6 | {{5},6} | text | integer
