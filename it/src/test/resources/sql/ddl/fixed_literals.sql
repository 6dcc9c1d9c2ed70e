-- A literal in a view, a default or a check keeps the value that it had when it was defined.
SET TIME ZONE 'Asia/Tokyo';

CREATE TABLE event (
  id int,
  plain timestamptz DEFAULT '2024-01-01 09:00',
  typed timestamptz DEFAULT timestamptz '2024-01-01 09:00',
  casted timestamptz DEFAULT CAST(('2024-01-01 09:00') AS timestamptz(0)),
  listed timestamptz[] DEFAULT '{"2024-01-01 09:00"}',
  built timestamptz[] DEFAULT ARRAY['2024-01-01 09:00']::timestamptz[],
  late timestamptz DEFAULT '2024-01-01 09:00'::text::timestamptz,
  CHECK (plain >= '2024-01-01 09:00' AND extract('year' FROM plain) < 3000));

CREATE VIEW compared AS SELECT
  plain = '2024-01-01 09:00' AS equal,
  plain IN ('2024-01-01 09:00', '2025-01-01') AS in_list,
  plain = ANY ('{"2024-01-01 09:00"}') AS in_array,
  plain BETWEEN '2024-01-01 09:00' AND '2024-01-01 09:01' AS in_range,
  '2024-01-01 09:00' BETWEEN date '2024-01-01' AND plain AS two_types,
  (plain, id) = ('2024-01-01 09:00', 1) AS in_row,
  CASE plain WHEN '2024-01-01 09:00' THEN true END AS in_case,
  coalesce(NULL::timestamptz, '2024-01-01 09:00') = plain AS in_call
FROM event WHERE id = 1;

CREATE VIEW gathered AS
WITH w AS (VALUES (timestamptz '2024-01-01 09:00'), ('2024-01-02 09:00'))
SELECT column1 AS at FROM w UNION ALL SELECT '2024-01-03 09:00' UNION ALL SELECT column1 + '5 days' FROM w;

CREATE VIEW layered AS SELECT at FROM gathered WHERE at > '2024-01-02 09:00';

CREATE TABLE copied (LIKE event INCLUDING ALL);

CREATE TABLE parted (id int, at timestamptz DEFAULT '2024-01-01 09:00') PARTITION BY RANGE (at);

SET TIME ZONE 'America/New_York';

CREATE TABLE parted_1 PARTITION OF parted FOR VALUES FROM ('2023-12-31 19:00') TO ('2023-12-31 19:01');

INSERT INTO event (id) VALUES (1) RETURNING *;
----
id | plain | typed | casted | listed | built | late
1 | 2023-12-31 19:00:00-05 | 2023-12-31 19:00:00-05 | 2023-12-31 19:00:00-05 | {"2023-12-31 19:00:00-05"} | {"2023-12-31 19:00:00-05"} | 2024-01-01 09:00:00-05

INSERT INTO copied (id) VALUES (1) RETURNING plain;
----
plain
2023-12-31 19:00:00-05

INSERT INTO event (id, plain) VALUES (2, '2023-12-31 18:59');
---- error 23514

SELECT * FROM compared;
----
equal | in_list | in_array | in_range | two_types | in_row | in_case | in_call
t | t | t | t | t | t | t | t

SELECT * FROM layered ORDER BY at;
----
at
2024-01-02 19:00:00-05
2024-01-05 19:00:00-05
2024-01-06 19:00:00-05

SET TIME ZONE 'UTC';

INSERT INTO parted_1 (id) VALUES (1) RETURNING at;
----
at
2024-01-01 00:00:00+00

-- The clock is read once.
SET TIME ZONE 'Pacific/Kiritimati';

CREATE TABLE stamped (id int, a timestamp DEFAULT 'now', b timestamptz DEFAULT 'now'::timestamptz, c date DEFAULT 'today', d timestamptz[] DEFAULT '{now}');

CREATE VIEW made AS SELECT timestamptz 'now' AS at;

CREATE TABLE past (at timestamptz CHECK (at <= 'now'));

INSERT INTO stamped (id) VALUES (1);
---- count 1

SELECT pg_sleep(0.01) IS NULL AS slept;
----
slept
f

SET TIME ZONE 'Pacific/Pago_Pago';

INSERT INTO stamped (id) VALUES (2);
---- count 1

SELECT count(DISTINCT a) AS a, count(DISTINCT b) AS b, count(DISTINCT c) AS c, count(DISTINCT d) AS d FROM stamped;
----
a | b | c | d
1 | 1 | 1 | 1

SELECT at < now() AS earlier FROM made;
----
earlier
t

INSERT INTO past VALUES (now());
---- error 23514

-- A literal keeps its type when its column's changes.
CREATE TABLE retyped (
  id int, n int DEFAULT '007', d date DEFAULT '2024-01-01 10:30' CHECK (d <= '2024-01-01 10:30'), b bool DEFAULT 'y',
  f float8 DEFAULT '1e2', c char(3) DEFAULT 'ab', s text DEFAULT '5', l int[] DEFAULT '{01}', m int CHECK (m > '01'));

ALTER TABLE retyped ALTER n TYPE text, ALTER d TYPE timestamp, ALTER b TYPE text, ALTER f TYPE text, ALTER l TYPE text[];

INSERT INTO retyped (id) VALUES (1) RETURNING n, d, b, f, c, l;
----
n | d | b | f | c | l
7 | 2024-01-01 00:00:00 | true | 100 | ab  | {1}

INSERT INTO retyped (d) VALUES ('2024-01-01 10:00');
---- error 23514

ALTER TABLE retyped ALTER s TYPE int USING s::int;
---- error 42804

ALTER TABLE retyped ALTER m TYPE text;
---- error 42883

CREATE TABLE shown (
  a int DEFAULT '007', b int DEFAULT '-1', c text DEFAULT 'it''s', d varchar(9) DEFAULT 'x', e char(2) DEFAULT 'x', f bool DEFAULT 't',
  g numeric DEFAULT '1.50', h date DEFAULT 'Jan 2 2024', i int DEFAULT NULL, j jsonb DEFAULT '{"a":1}', k serial);

SELECT column_name, column_default FROM information_schema.columns WHERE table_name = 'shown' ORDER BY 1;
----
column_name | column_default
a | 7
b | '-1'::integer
c | 'it''s'::text
d | 'x'::character varying
e | 'x'::bpchar
f | true
g | 1.50
h | '2024-01-02'::date
i | NULL
j | '{"a": 1}'::jsonb
k | nextval('shown_k_seq'::regclass)

-- So does a number in a check.
CREATE TABLE halved (n numeric CHECK (n / 2 > 0 AND n / -4 < 0), f float8 DEFAULT 1.50 CHECK (f BETWEEN'0'AND'9'));

ALTER TABLE halved ALTER n TYPE int, ALTER f TYPE numeric;

INSERT INTO halved (n) VALUES (1) RETURNING *;
----
n | f
1 | 1.50

-- A literal may stand in any syntax.
CREATE TABLE spelled (
  s text CHECK (s LIKE'a!%%'ESCAPE'!' AND s SIMILAR TO $$a%$$ AND s <> N'b' AND s <> E'\n' AND s <> U&'!0061' UESCAPE '!'
    AND trim(BOTH 'a' FROM s) <> '' AND position('%' IN s) = '2' AND substring(s FROM 'a') = 'a' COLLATE "C"),
  i interval DEFAULT interval '1:02' minute to second + interval '3' day,
  t timestamp DEFAULT (timestamptz '2024-01-01 00:00Z' AT TIME ZONE 'Asia/Tokyo'));

INSERT INTO spelled (s) VALUES ('a%b') RETURNING *;
----
s | i | t
a%b | 3 days 00:01:02 | 2024-01-01 09:00:00

-- A check goes on comparing a former varchar as text.
CREATE TABLE coded (w varchar(2) CHECK (w IN ('1', '02')));

ALTER TABLE coded ALTER w TYPE int USING w::int;

INSERT INTO coded VALUES (1);
---- count 1

INSERT INTO coded VALUES (2);
---- error 23514
