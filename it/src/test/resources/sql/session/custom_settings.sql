-- A setting whose name has a dot is the application's own, and holds any text.
SELECT current_setting('app.tenant', true) AS unset;
----
unset
NULL

SHOW app.tenant;
---- error 42704

SET app.tenant = 2;

SELECT current_setting('App.Tenant') AS tenant;
----
tenant
2

CREATE TABLE orders AS SELECT g AS id, g % 4 AS tenant FROM generate_series(1, 10) g;

CREATE VIEW own AS SELECT id FROM orders WHERE tenant = current_setting('app.tenant')::int;

SELECT * FROM own ORDER BY id;
----
id
2
6
10

SET app.tenant = 3;

SELECT * FROM own ORDER BY id;
----
id
3
7

RESET app.tenant;

SHOW app.tenant;
----
app.tenant
(empty)

-- A rollback undoes the value, but the name stays known.
BEGIN;

SET LOCAL app.owner.name = 'Ada';

SHOW app.owner.name;
----
app.owner.name
Ada

ROLLBACK;

SELECT current_setting('app.owner.name', true) AS undone;
----
undone
(empty)

SELECT set_config('app.last', g::text, false), current_setting('app.last') FROM generate_series(1, 3) g;
----
set_config | current_setting
1 | 1
2 | 2
3 | 3

RESET ALL;

SHOW app.last;
----
app.last
(empty)

SET app.list = 1, 2;
---- error 22023

SELECT set_config('app..name', 'x', false);
---- error 42602

-- set_config knows the same names as SET.
SELECT set_config('server_version', '1', false);
---- error 55P02

SELECT set_config('transaction_read_only', 'on', true);
----
set_config
on
