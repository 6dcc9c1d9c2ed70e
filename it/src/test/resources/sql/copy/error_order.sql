-- The first fault in a file is the one that COPY reports, or that ON_ERROR skips.

CREATE TABLE t (id int, s text);

-- A short row's fields are converted before the rest is missed.
COPY t FROM '${dir}/preface.csv' (FORMAT csv);
---- error 22P02

-- @postgres 18
COPY t FROM '${dir}/preface.csv' (FORMAT csv, ON_ERROR ignore);
---- count 1

COPY t FROM '${dir}/short.csv' (FORMAT csv);
---- error 22P04

-- @postgres 18
COPY t FROM '${dir}/short.csv' (FORMAT csv, ON_ERROR ignore);
---- error 22P04

COPY t FROM '${dir}/late_byte.csv' (FORMAT csv);
---- error 22P02

-- @postgres 18
COPY t FROM '${dir}/late_byte.csv' (FORMAT csv, ON_ERROR ignore);
---- error 22021

COPY t FROM '${dir}/empty.csv' (FORMAT csv, HEADER match);
---- error 22P04

COPY t FROM '${dir}/last_marker.txt';
---- error 22P04
