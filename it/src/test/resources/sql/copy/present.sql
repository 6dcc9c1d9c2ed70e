-- In a file too, the words for the present mean the start of the transaction.
CREATE TABLE t (moment timestamptz, day date, moments timestamptz[]);

BEGIN;

SELECT pg_sleep(0.01);
----
pg_sleep
(empty)

COPY t FROM '${dir}/present.csv' (FORMAT csv);
---- count 1

SELECT moment = now() AS moment, day = current_date AS day, moments = ARRAY[now()] AS moments FROM t;
----
moment | day | moments
t | t | t

COMMIT;
