-- SET, SHOW and RESET.
SET work_mem = '2048kB';
SHOW work_mem;
----
work_mem
2MB

SET work_mem TO 100;
SHOW WORK_MEM;
----
work_mem
100kB

SET work_mem = 'much';
---- error 22023

SET work_mem = 1;
---- error 22023

SET work_mem = 100, 200;
---- error 22023

SET absent = 1;
---- error 42704

SHOW absent;
---- error 42704

SET enable_sort = false;
SHOW enable_sort;
----
enable_sort
off

RESET enable_sort;
SHOW enable_sort;
----
enable_sort
on

SET statement_timeout = '90s';
SHOW statement_timeout;
----
statement_timeout
90s

SET statement_timeout TO DEFAULT;
SHOW statement_timeout;
----
statement_timeout
0

SET TIME ZONE 'asia/tokyo';
SHOW timezone;
----
TimeZone
Asia/Tokyo

SELECT timestamptz '2024-01-01 00:00+00'::text AS moment;
----
moment
2024-01-01 09:00:00+09

SET TIME ZONE -7;
SELECT timestamptz '2024-01-01 00:00+00'::text AS moment;
----
moment
2023-12-31 17:00:00-07

SET TimeZone = 'Nowhere/Land';
---- error 22023

-- Settings are part of the transaction.
BEGIN;
SET work_mem = '1MB';
ROLLBACK;
SHOW work_mem;
----
work_mem
100kB

BEGIN;
SET work_mem = '1MB';
SET LOCAL work_mem = '2MB';
SAVEPOINT s;
SET work_mem = '3MB';
ROLLBACK TO s;
SHOW work_mem;
----
work_mem
2MB

COMMIT;
SHOW work_mem;
----
work_mem
1MB

SET LOCAL work_mem = '4MB';
SHOW work_mem;
----
work_mem
1MB

SET statement_timeout = 20;
SELECT count(*) FROM generate_series(1, 100000) a, generate_series(1, 100000) b WHERE a + b = a * b;
---- error 57014

RESET statement_timeout;
SET server_version = '1';
---- error 55P02

SET application_name = 'reports';
SHOW application_name;
----
application_name
reports

SET client_encoding = 'UTF8';
SHOW standard_conforming_strings;
----
standard_conforming_strings
on
