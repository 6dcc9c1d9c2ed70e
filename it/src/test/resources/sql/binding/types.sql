CREATE TABLE dept (id int PRIMARY KEY, name text NOT NULL, budget numeric(8,2), code char(3));

CREATE TABLE emp (id int PRIMARY KEY, dept int, name varchar(10), pay bigint, rate real, hired date, boss smallint);

INSERT INTO dept VALUES (1, 'ops', 100.50, 'o'), (2, 'lab', 2000, 'lb'), (3, 'empty', NULL, NULL);
---- count 3

INSERT INTO emp VALUES (1, 1, 'ann', 100, 1.5, '2020-01-31', NULL), (2, 1, 'bob', 200, 2.25, '2021-06-01', 1),
    (3, 2, 'cy', 200, NULL, '2021-06-02', 1), (4, 2, 'di', NULL, 0.5, NULL, 3),
    (5, NULL, 'ed', 50, 1.5, '2024-02-29', 3);
---- count 5

-- Unknown literals take their type from the context.
SELECT 1 + '2', '1' + 2.5, 'a' || 'b', 'a' || 1, 1 || 'a', '1' = 1, 'a' < 'b', NULL + 1, NULL || 'a', NULL = NULL,
    NOT 't', length('abc');
----
?column? | ?column? | ?column? | ?column? | ?column? | ?column? | ?column? | ?column? | ?column? | ?column? | ?column? | length
3 | 3.5 | ab | a1 | 1a | t | t | NULL | NULL | NULL | f | 3

SELECT '1' + '2';
---- error 42725

SELECT 1 + 'x';
---- error 22P02

SELECT -'1';
---- error 42725

SELECT abs('1'), round('1.5'), round(1), round(1, 2), sqrt(4), sqrt(4.0), power(2, 3), 2 ^ 3, 2.0 ^ 3, mod(7, 2.0),
    floor(1::smallint), ln(1);
----
abs | round | round | round | sqrt | sqrt | power | ?column? | ?column? | mod | floor | ln
1 | 2 | 1 | 1.00 | 2 | 2.000000000000000 | 8 | 8 | 8.0000000000000000 | 1.0 | 1 | 0

SELECT 1 || 2;
---- error 42883

SELECT date '2020-01-01' + '1';
---- error 42725

SELECT date '2020-01-01' + 1, 1 + date '2020-01-01', date '2020-01-02' - '2020-01-01',
    timestamp '2020-01-01' + '1 day', timestamp '2020-01-02' - '2020-01-01', date '2020-01-01' + interval '1 hour',
    interval '1 day' * '2', 2 * interval '1 hour';
----
?column? | ?column? | ?column? | ?column? | ?column? | ?column? | ?column? | ?column?
2020-01-02 | 2020-01-02 | 1 | 2020-01-02 00:00:00 | 1 day | 2020-01-01 01:00:00 | 2 days | 02:00:00

SELECT date '2020-01-01' + 1::bigint;
---- error 42883

SELECT date_trunc('month', hired), extract(day FROM hired), to_char(hired, 'YYYY'), age(hired, date '2020-01-01'),
    date_part('year', hired) FROM emp;
----
date_trunc | extract | to_char | age | date_part
2020-01-01 00:00:00+00 | 31 | 2020 | 30 days | 2020
2021-06-01 00:00:00+00 | 1 | 2021 | 1 year 5 mons | 2021
2021-06-01 00:00:00+00 | 2 | 2021 | 1 year 5 mons 1 day | 2021
2024-02-01 00:00:00+00 | 29 | 2024 | 4 years 1 mon 28 days | 2024
NULL | NULL | NULL | NULL | NULL

SELECT date_trunc('month', '2020-01-05');
---- error 42725

SELECT pg_typeof(1 + 1::smallint)::text, pg_typeof(1::smallint * 1::smallint)::text, pg_typeof(1 + 1.0)::text,
    pg_typeof(1::real + 1)::text, pg_typeof(1::real + 1::real)::text, pg_typeof(1::real * 1.0)::text,
    pg_typeof('a')::text, pg_typeof(ARRAY[1, 2.5])::text;
----
pg_typeof | pg_typeof | pg_typeof | pg_typeof | pg_typeof | pg_typeof | pg_typeof | pg_typeof
integer | smallint | numeric | double precision | real | double precision | unknown | numeric[]

SELECT id + boss, id + pay, rate * 2, rate / rate, pay / 2.0, boss % 2, -boss, name || name, upper(name),
    hired - hired FROM emp;
----
?column? | ?column? | ?column? | ?column? | ?column? | ?column? | ?column? | ?column? | upper | ?column?
3 | 202 | 4.5 | 1 | 100.0000000000000000 | 1 | -1 | bobbob | BOB | 0
4 | 203 | NULL | NULL | 100.0000000000000000 | 1 | -1 | cycy | CY | 0
7 | NULL | 1 | 1 | NULL | 1 | -3 | didi | DI | NULL
8 | 55 | 3 | 1 | 25.0000000000000000 | 1 | -3 | eded | ED | 0
NULL | 101 | 3 | 1 | 50.0000000000000000 | NULL | NULL | annann | ANN | 0

SELECT sum(id), sum(boss), sum(pay), sum(rate), avg(id), avg(rate), min(name), max(hired), max(boss), count(name),
    string_agg(name, ',' ORDER BY id), array_agg(name ORDER BY id) FROM emp;
----
sum | sum | sum | sum | avg | avg | min | max | max | count | string_agg | array_agg
15 | 8 | 550 | 5.75 | 3.0000000000000000 | 1.4375 | ann | 2024-02-29 | 3 | 5 | ann,bob,cy,di,ed | {ann,bob,cy,di,ed}

SELECT min(code), max(budget), sum(budget), avg(budget), min('a'), count('a'), count(NULL) FROM dept;
----
min | max | sum | avg | min | count | count
lb  | 2000.00 | 2100.50 | 1050.2500000000000000 | a | 3 | 0

SELECT sum('1');
---- error 42725

SELECT sum(name) FROM emp;
---- error 42883

SELECT lower(1);
---- error 42883

SELECT substr('abc', 1::bigint);
---- error 42883

SELECT substring('abcdef' FROM 2 FOR 3), substring('abcdef' FROM 'c.'), substring('abcdef', '2'), left('abc', '1'),
    concat('a', 1, NULL), position('b' IN 'abc');
----
substring | substring | substring | left | concat | position
bcd | cd | NULL | a | a1 | 2

-- Comparisons
SELECT 1 = 1.0, 1::bigint = 1::smallint, 0.1::real = 0.1, 0.1::real = '0.1', 16777217 = 16777216::real,
    0.1::real = 0.1::float8, 9007199254740993 = 9007199254740992::float8;
----
?column? | ?column? | ?column? | ?column? | ?column? | ?column? | ?column?
t | t | f | t | f | f | t

SELECT code = 'o', code = 'o '::text, code = 'o '::varchar, code::text = 'o', code LIKE 'o', code LIKE 'o%',
    code || '|', length(code) FROM dept;
----
?column? | ?column? | ?column? | ?column? | ?column? | ?column? | ?column? | length
NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL
f | f | f | f | f | f | lb| | 2
t | f | t | t | f | t | o| | 1

SELECT date '2020-01-01' = timestamp '2020-01-01', date '2020-01-01' < timestamptz '2020-01-01 01:00+00',
    time '01:00' = interval '1 hour', true > false, ARRAY[1] < ARRAY[2], ARRAY[1] = '{1}';
----
?column? | ?column? | ?column? | ?column? | ?column? | ?column?
t | t | t | t | t | t

SELECT 1 = true;
---- error 42883

SELECT 1 = 'a'::text;
---- error 42883

SELECT ARRAY[1] = ARRAY[1::bigint];
---- error 42883

SELECT '{}'::json = '{}'::json;
---- error 42883

SELECT date '2020-01-01' = time '01:00';
---- error 42883

SELECT timestamp '2020-01-01' = time '01:00';
---- error 42883

SELECT id IN (1, 2.5), id IN ('1', '2'), id IN (1, NULL), id NOT IN (1, NULL), id IN (dept, boss, 5),
    rate IN (1.5, 0.1), rate IN (0.5), name IN ('ann', 'bob'), boss IN (1, 100000),
    hired IN ('2020-01-31', timestamp '2021-06-01') FROM emp;
----
?column? | ?column? | ?column? | ?column? | ?column? | ?column? | ?column? | ?column? | ?column? | ?column?
f | f | NULL | NULL | f | NULL | NULL | f | t | f
f | f | NULL | NULL | f | f | t | f | f | NULL
f | f | NULL | NULL | t | t | f | f | f | f
f | t | NULL | NULL | f | f | f | t | t | t
t | t | t | f | t | t | f | t | NULL | t

SELECT code IN ('o', 'lb '), code IN ('o'), budget IN (100.5, 2000), NULL IN (1, 2), '1' IN (1, 2), 1 IN (NULL, NULL)
    FROM dept;
----
?column? | ?column? | ?column? | ?column? | ?column? | ?column?
NULL | NULL | NULL | NULL | t | NULL
t | f | t | NULL | t | NULL
t | t | t | NULL | t | NULL

SELECT id IN (1, 'a'::text) FROM emp;
---- error 42883

SELECT id IN (1, 'a') FROM emp;
---- error 22P02

SELECT id BETWEEN 2 AND 3.5, id NOT BETWEEN 2 AND NULL, id BETWEEN SYMMETRIC 4 AND 2, id NOT BETWEEN SYMMETRIC 4
    AND 2, hired BETWEEN '2021-01-01' AND '2021-06-01' FROM emp;
----
?column? | ?column? | ?column? | ?column? | ?column?
f | NULL | f | t | f
f | NULL | t | f | NULL
f | t | f | t | f
t | NULL | t | f | f
t | NULL | t | f | t

SELECT pay > 100 IS TRUE, (pay > 100) IS NOT FALSE, (pay > 100) IS UNKNOWN, pay IS DISTINCT
    FROM 200, pay IS NOT DISTINCT FROM NULL, NULL IS NULL, NULL IS DISTINCT FROM pay FROM emp;
----
?column? | ?column? | ?column? | ?column? | ?column? | ?column? | ?column?
f | f | f | t | f | t | t
f | f | f | t | f | t | t
f | t | t | t | t | t | f
t | t | f | f | f | t | t
t | t | f | f | f | t | t

SELECT 1 IS TRUE;
---- error 42804

SELECT 1 AND true;
---- error 42804

SELECT NOT 'x';
---- error 22P02

-- Rows
SELECT (dept, pay) = (1, 100), (dept, pay) <> (2, 100), (dept, pay) < (2, 200), (dept, pay) >= (1, 200),
    (dept, pay) IS NULL, (dept, pay) IS NOT NULL, (dept, pay) IS DISTINCT
    FROM (2, NULL), (dept, pay) IN ((1, 100), (2, 200)), (dept, pay) BETWEEN (1, 150) AND (2, 200) FROM emp;
----
?column? | ?column? | ?column? | ?column? | ?column? | ?column? | ?column? | ?column? | ?column?
f | NULL | NULL | t | f | f | f | NULL | NULL
f | t | NULL | NULL | f | f | t | f | NULL
f | t | f | t | f | t | t | t | t
f | t | t | t | f | t | t | f | t
t | t | t | f | f | t | t | t | f

SELECT (1, 2) = (1, 2, 3);
---- error 42601

SELECT e.id, d IS NULL, d IS NOT NULL, count(d.*) FROM emp e LEFT JOIN dept d ON d.id = e.dept GROUP BY e.id, d.id;
----
id | ?column? | ?column? | count
1 | f | t | 1
2 | f | t | 1
3 | f | t | 1
4 | f | t | 1
5 | t | f | 0

SELECT count(d), count(DISTINCT (e.dept, e.pay)), count(DISTINCT (e.pay, NULL::int)) FROM emp e
    LEFT JOIN dept d ON d.id = e.dept;
----
count | count | count
4 | 5 | 4

SELECT row_to_json(d), to_json(d), to_jsonb(d) FROM dept d;
----
row_to_json | to_json | to_jsonb
{"id":1,"name":"ops","budget":100.50,"code":"o  "} | {"id":1,"name":"ops","budget":100.50,"code":"o  "} | {"id": 1, "code": "o  ", "name": "ops", "budget": 100.50}
{"id":2,"name":"lab","budget":2000.00,"code":"lb "} | {"id":2,"name":"lab","budget":2000.00,"code":"lb "} | {"id": 2, "code": "lb ", "name": "lab", "budget": 2000.00}
{"id":3,"name":"empty","budget":null,"code":null} | {"id":3,"name":"empty","budget":null,"code":null} | {"id": 3, "code": null, "name": "empty", "budget": null}

SELECT id FROM emp ORDER BY (pay, id) DESC;
----
id
4
3
2
1
5

-- Common types
SELECT CASE WHEN id = 1 THEN 1 WHEN id = 2 THEN 2.5 ELSE '3' END, CASE id WHEN 1 THEN 'a' END, CASE
    WHEN id = 1 THEN rate ELSE pay END, CASE WHEN id = 1 THEN name
    ELSE 'zz' END, coalesce(hired, timestamp '2000-01-01'), coalesce(pay, rate, 0), coalesce(NULL, NULL) FROM emp;
----
case | case | pay | case | coalesce | coalesce | coalesce
1 | a | 1.5 | ann | 2020-01-31 00:00:00 | 100 | NULL
2.5 | NULL | 200 | zz | 2021-06-01 00:00:00 | 200 | NULL
3 | NULL | 200 | zz | 2021-06-02 00:00:00 | 200 | NULL
3 | NULL | 50 | zz | 2024-02-29 00:00:00 | 50 | NULL
3 | NULL | NULL | zz | 2000-01-01 00:00:00 | 0.5 | NULL

SELECT CASE WHEN id = 1 THEN code ELSE name END, CASE WHEN id = 1 THEN name
    ELSE code END, coalesce(code, 'none'), coalesce(budget, 0), nullif(budget, 2000), nullif(code, 'o'),
    nullif(id, 1.0), greatest(budget, id), least(name, 'm') FROM dept;
----
name | code | coalesce | coalesce | nullif | nullif | nullif | greatest | least
empty | NULL | none | 0 | NULL | NULL | 3 | 3 | empty
lab | lb  | lb  | 2000.00 | NULL | lb  | 2 | 2000.00 | lab
o | ops | o   | 100.50 | 100.50 | NULL | NULL | 100.50 | m

SELECT nullif(name, 'ann'), nullif(boss, 1), nullif(rate, 1.5), greatest(name, name), nullif('a', 'b'),
    nullif(NULL, 1) FROM emp;
----
nullif | nullif | nullif | greatest | nullif | nullif
NULL | NULL | NULL | ann | a | NULL
bob | NULL | 2.25 | bob | a | NULL
cy | NULL | NULL | cy | a | NULL
di | 3 | 0.5 | di | a | NULL
ed | 3 | NULL | ed | a | NULL

SELECT CASE WHEN true THEN 1 ELSE 'a'::text END;
---- error 42804

SELECT CASE WHEN 1 THEN 1 END;
---- error 42804

SELECT CASE 1 WHEN 'a'::text THEN 1 END;
---- error 42883

SELECT coalesce(date '2020-01-01', time '01:00');
---- error 42846

SELECT coalesce(1, 'a');
---- error 22P02

SELECT greatest(1, 'a'::text);
---- error 42804

SELECT CASE WHEN false THEN 1 / 0 ELSE 1 END, coalesce(1, 1 / 0);
----
case | coalesce
1 | 1

SELECT CASE WHEN id < 0 THEN 1 / 0 ELSE 1 END FROM dept;
---- error 22012

SELECT count(*) FROM generate_series(1, 2000) WHERE CASE floor(random() * 3)::int WHEN 0 THEN 'a' WHEN 1 THEN 'b'
    WHEN 2 THEN 'c' END IS NULL;
----
count
0

SELECT count(*) FROM generate_series(1, 2000) WHERE nullif(floor(random() * 2),
    0) = 0 OR floor(random() * 2)::int NOT IN (0, 1);
----
count
0

SELECT count(*) FROM (SELECT random() AS a, random() AS b FROM generate_series(1, 100)) s WHERE a = b;
----
count
0

SELECT count(*) FROM (SELECT random() AS a FROM generate_series(1, 100)) s WHERE a <> a;
----
count
0

-- Casts
SELECT 'abcd'::varchar(2), 'a'::char(3), 'abc'::char, 1.255::numeric(4,2), 2.5::int, 2.5::float8::int, 1::boolean,
    true::int, '12'::text::int, 123::varchar(2), budget::numeric, name::varchar FROM dept;
----
varchar | bpchar | bpchar | numeric | int4 | int4 | bool | int4 | int4 | varchar | budget | name
ab | a   | a | 1.26 | 3 | 2 | t | 1 | 12 | 12 | 100.50 | ops
ab | a   | a | 1.26 | 3 | 2 | t | 1 | 12 | 12 | 2000.00 | lab
ab | a   | a | 1.26 | 3 | 2 | t | 1 | 12 | 12 | NULL | empty

SELECT 1000::numeric(3,1);
---- error 22003

SELECT 100000::smallint;
---- error 22003

SELECT hired::int FROM emp;
---- error 42846

SELECT 1::nope;
---- error 42704

SELECT date('2020-01-01 10:00'::timestamp), text(1), int4(2.5), float8(1), bool('t'), date('2020-01-02');
----
date | text | int4 | float8 | bool | date
2020-01-01 | 1 | 3 | 1 | t | 2020-01-02

SELECT interval '3' month, interval '1 2' day to hour, interval '1.5' second,
    '1 day 02:03:04'::interval::interval hour, timestamp(0) '2020-01-01 00:00:00.6';
----
interval | interval | interval | interval | timestamp
3 mons | 1 day 02:00:00 | 00:00:01.5 | 1 day 02:00:00 | 2020-01-01 00:00:01

SELECT make_interval(days => 3), make_interval(1, hours => 2);
----
make_interval | make_interval
3 days | 1 year 02:00:00

SELECT make_interval(days => 3, days => 4);
---- error 42601

SELECT make_interval(days => 3, 4);
---- error 42601

SELECT current_timestamp(0) <= now() + interval '1 s', 'today'::date = current_date, localtimestamp(2) IS NULL;
----
?column? | ?column? | ?column?
t | t | f

-- Arrays
SELECT ARRAY[1, 2.5], ARRAY['a', NULL], ARRAY[]::int[], ARRAY['1', '2']::int[], ARRAY[id, pay], ARRAY[name, 'x'],
    ('{1,2,3}'::int[])[id], (ARRAY[1, 2, 3])[2:], (ARRAY[1, 2, 3])[:id], (ARRAY[1, 2])[1.6] FROM emp;
----
array | array | array | array | array | array | int4 | array | array | array
{1,2.5} | {a,NULL} | {} | {1,2} | {1,100} | {ann,x} | 1 | {2,3} | {1} | 2
{1,2.5} | {a,NULL} | {} | {1,2} | {2,200} | {bob,x} | 2 | {2,3} | {1,2} | 2
{1,2.5} | {a,NULL} | {} | {1,2} | {3,200} | {cy,x} | 3 | {2,3} | {1,2,3} | 2
{1,2.5} | {a,NULL} | {} | {1,2} | {4,NULL} | {di,x} | NULL | {2,3} | {1,2,3} | 2
{1,2.5} | {a,NULL} | {} | {1,2} | {5,50} | {ed,x} | NULL | {2,3} | {1,2,3} | 2

SELECT ARRAY[];
---- error 42P18

SELECT ARRAY[1, 'a'::text];
---- error 42804

SELECT id[1] FROM emp;
---- error 42804

SELECT id = ANY ('{1,2}'), id <> ALL (ARRAY[1, NULL]), pay > ANY (ARRAY[1.5, 150]),
    name LIKE ANY (ARRAY['a%', '%b']), name = ANY ('{ann}'), '1' = ANY (ARRAY[id]), id = ANY (NULL), id = ALL ('{}')
    FROM emp;
----
?column? | ?column? | ?column? | ?column? | ?column? | ?column? | ?column? | ?column?
f | NULL | NULL | f | f | f | NULL | t
f | NULL | t | f | f | f | NULL | t
f | NULL | t | f | f | f | NULL | t
t | NULL | t | t | f | f | NULL | t
t | f | t | t | t | t | NULL | t

SELECT 1 = ANY (1);
---- error 42809

SELECT 1 + ANY (ARRAY[1]);
---- error 42809

SELECT ARRAY[1] || 2, 0 || ARRAY[1], ARRAY[1] || ARRAY[2], ARRAY[1] || '{2}', ARRAY['a'] || 'b'::text,
    ARRAY[1] || 2.5, ARRAY[1] || NULL, array_append(ARRAY[1], NULL), array_length(ARRAY[1], 1), ARRAY[1, 2] @> '{1}',
    array_position(ARRAY['a'], 'a');
----
?column? | ?column? | ?column? | ?column? | ?column? | ?column? | ?column? | array_append | array_length | ?column? | array_position
{1,2} | {0,1} | {1,2} | {1,2} | {a,b} | {1,2.5} | {1} | {1,NULL} | 1 | t | 1

SELECT '{"a": [1]}'::jsonb -> 'a' -> 0, '{"a": 1}'::json ->> 'a', '{"a": 1}'::jsonb || '{"b": 2}',
    '{"a": 1}'::jsonb - 'a', '{"a": 1}'::jsonb @> '{}', ('{"a": 1}'::jsonb)['a'], '{"a": {"b": 1}}'::jsonb #>> '{a,b}';
----
?column? | ?column? | ?column? | ?column? | ?column? | jsonb | ?column?
1 | 1 | {"a": 1, "b": 2} | {} | t | 1 | 1

SELECT '{"a": 1}' -> 'a';
---- error 42725

SELECT DEFAULT;
---- error 42601

-- Equal values that are spelled differently
CREATE TABLE ev (id bigint PRIMARY KEY, at timestamptz, ts timestamp, tags text[], doc jsonb, j json, u uuid,
    b bytea, ok boolean, iv interval, tm time, c char(4), v varchar, n numeric, f float8);

INSERT INTO ev VALUES (1, '2024-01-01 10:00+02', '2024-01-01 10:00', '{a,b}', '{"k": 1, "l": [1,2]}', '{"x": 1}',
    'a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11', '\x01', true, '1 day', '10:00', 'a', 'a ', 1.0, 0.0),
    (2, '2024-03-01', '2024-03-01', '{}', '[]', '2', NULL, '', false, '24 hours', '23:59', 'a ', 'a', 1.00, '-0'),
    (3, NULL, 'infinity', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'NaN', 'NaN');
---- count 3

SELECT id, iv IN ('1 day', '2 days'), n IN (1, 'NaN'), f IN (0, 'NaN'), c IN ('a', 'b'), v IN ('a', 'b'),
    doc IN ('[]', '{}'), tags IN ('{}', '{a,b}'), ok IN (true, NULL), tm IN ('10:00', '11:00') FROM ev;
----
id | ?column? | ?column? | ?column? | ?column? | ?column? | ?column? | ?column? | ?column? | ?column?
1 | t | t | t | t | f | f | t | t | t
2 | t | t | t | t | t | t | t | NULL | f
3 | NULL | t | t | NULL | NULL | NULL | NULL | NULL | NULL

SELECT id, c = v, v = c, c IN (v, 'x'), c IN (SELECT v FROM ev), v IN (SELECT c FROM ev), c = ANY (ARRAY['a ']),
    c = ANY ('{"a "}'), v = ANY (ARRAY[c]), CASE c WHEN 'a' THEN 1 END, CASE v WHEN c THEN 1 END FROM ev;
----
id | ?column? | ?column? | ?column? | ?column? | ?column? | ?column? | ?column? | ?column? | case | case
1 | t | t | t | t | t | f | t | t | 1 | 1
2 | t | t | t | t | t | f | t | t | 1 | 1
3 | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL

SELECT count(DISTINCT iv), count(DISTINCT n), count(DISTINCT f), count(DISTINCT c), count(DISTINCT v),
    count(DISTINCT tags), count(DISTINCT doc), count(DISTINCT (n, f, c)) FROM ev;
----
count | count | count | count | count | count | count | count
1 | 2 | 2 | 1 | 2 | 2 | 2 | 2

SELECT a.id, b.id FROM ev a JOIN ev b ON a.c = b.v;
----
id | id
1 | 1
1 | 2
2 | 1
2 | 2

SELECT upper(v), v::text = 'a' FROM ev GROUP BY v::text;
----
upper | ?column?
A  | f
A | t
NULL | NULL

-- An operand that is mentioned twice is not copied without bound.
SELECT nullif(nullif(nullif(nullif(nullif(nullif(nullif(nullif(nullif(nullif(nullif(nullif(nullif(nullif(
    nullif(nullif(nullif(nullif(nullif(nullif(nullif(nullif(nullif(nullif(nullif(nullif(nullif(nullif(nullif(
    nullif(id, 3), 4), 5), 6), 7), 8), 9), 10), 11), 12), 13), 14), 15), 16), 17), 18), 19), 20), 21), 22),
    23), 24), 25), 26), 27), 28), 29), 30), 31), 32) FROM emp;
----
nullif
1
2
NULL
NULL
NULL
