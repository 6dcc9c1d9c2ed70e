-- COPY tests each row before it computes the defaults of the next.
CREATE TABLE t (id int, a text, b text, n serial);

COPY t (id, a, b) FROM '${dir}/forced.csv' (FORMAT csv) WHERE currval('t_n_seq') <> 2;
---- count 2

SELECT id, n FROM t ORDER BY id;
----
id | n
1 | 1
3 | 3
