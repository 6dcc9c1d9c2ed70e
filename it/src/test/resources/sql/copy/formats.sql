-- COPY FROM: formats, options, and what a file must be like.
CREATE TABLE t (id int, name text, n serial);
COPY t (id, name) FROM '${dir}/windows.csv' (FORMAT csv, HEADER match);
---- count 4

COPY t (id, name) FROM '${dir}/escapes.csv' CSV DELIMITER ';' QUOTE '''' ESCAPE '\' NULL AS '-';
---- count 3

COPY t (id, name) FROM '${dir}/plain.txt';
---- count 5

COPY t FROM '${dir}/empty.csv' (FORMAT csv, HEADER);
---- count 0

SELECT id, replace(name, E'\r', '<CR>') AS name, n FROM t ORDER BY n;
----
id | name | n
1 | a<CR>\nb | 1
2 | NULL | 2
3 | (empty) | 3
4 | xy,"zw | 4
1 | it's; \ \n | 5
2 | NULL | 6
3 | - | 7
1 | tab	here | 8
2 | NULL | 9
3 | \N | 10
4 | ABé | 11
5 | (empty) | 12

COPY t (name, id) FROM '${dir}/windows.csv' (FORMAT csv, HEADER match);
---- error 22P04

COPY t (id, name) FROM '${dir}/windows.csv' (FORMAT csv);
---- error 22P02

COPY t (id, name) FROM '${dir}/unterminated.csv' (FORMAT csv);
---- error 22P04

COPY t (id, name) FROM '${dir}/latin.csv' (FORMAT csv);
---- error 22021

COPY t (id, name) FROM '${dir}/blank_line.csv' (FORMAT csv);
---- error 22P04

COPY t (id) FROM '${dir}/plain.txt';
---- error 22P04

COPY t (id, id) FROM '${dir}/plain.txt';
---- error 42701

COPY t (absent) FROM '${dir}/plain.txt';
---- error 42703

COPY absent FROM '${dir}/plain.txt';
---- error 42P01

COPY t FROM '${dir}';
---- error 42809

COPY t FROM '${dir}/empty.csv' (FORMAT xml);
---- error 22023

COPY t FROM '${dir}/empty.csv' (NOTHING);
---- error 42601

COPY t FROM '${dir}/empty.csv' (HEADER, HEADER);
---- error 42601

COPY t FROM '${dir}/empty.csv' (DELIMITER);
---- error 42601

COPY t FROM '${dir}/empty.csv' (DELIMITER '||');
---- error 0A000

COPY t FROM '${dir}/empty.csv' (QUOTE '"');
---- error 0A000

COPY t FROM '${dir}/empty.csv' (FORMAT csv, DELIMITER '"');
---- error 22023

-- @postgres 18
COPY t FROM '${dir}/empty.csv' (FORMAT csv, NULL 'a,b');
---- error 22023

SELECT count(*) FROM t;
----
count
12

-- Constraints hold for COPY, but an identity column takes the file's values.
CREATE TABLE strict (id int GENERATED ALWAYS AS IDENTITY PRIMARY KEY, name varchar(8));
COPY strict FROM '${dir}/plain.txt';
---- count 5

COPY strict FROM '${dir}/plain.txt';
---- error 23505

CREATE TABLE short (id int, name varchar(3));
COPY short FROM '${dir}/plain.txt';
---- error 22001

CREATE TABLE named (id int, name text NOT NULL);
COPY named FROM '${dir}/plain.txt';
---- error 23502

CREATE TABLE checked (id int CHECK (id < 5), name text);
COPY checked FROM '${dir}/plain.txt';
---- error 23514

CREATE VIEW v AS SELECT count(*) FROM t;
COPY v FROM '${dir}/plain.txt';
---- error 42809
