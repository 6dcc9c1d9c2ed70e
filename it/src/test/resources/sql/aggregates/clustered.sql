-- Where a table is stored in the order of the key, each participant finishes the groups that no other has met.

CREATE TABLE lines (ticket bigint, position int, amount numeric(8, 2), note text);

INSERT INTO lines SELECT i / 7, i % 7, i % 100 * 0.5, 'note ' || i % 11 FROM generate_series(1, 140000) g(i);
---- count 140000

CREATE VIEW summary AS
SELECT count(*) AS tickets, sum(ticket * n) AS weighted, sum(total * total) AS squares, count(DISTINCT last) AS notes
FROM (SELECT ticket, count(*) AS n, sum(amount) AS total, max(note) AS last FROM lines GROUP BY ticket) t;

SELECT * FROM summary;
----
tickets | weighted | squares | notes
20001 | 1399950000 | 777437500.0000 | 6

SELECT count(*), sum(ticket) FROM (SELECT DISTINCT ticket FROM lines WHERE amount > 3) t;
----
count | sum
19800 | 198000000

SELECT count(*), sum(n) FROM (SELECT count(*) AS n FROM lines WHERE position = 3 GROUP BY ticket, note) t;
----
count | sum
20000 | 20000

SELECT count(*) FROM (SELECT ticket, avg(amount) FROM lines GROUP BY ticket LIMIT 5) t;
----
count
5

-- The keys ascend twice over, so that every group may lie in two shares.
INSERT INTO lines SELECT i / 3, 9, 1, 'again' FROM generate_series(1, 60000) g(i);
---- count 60000

SELECT * FROM summary;
----
tickets | weighted | squares | notes
20001 | 1999940000 | 798407475.0000 | 6

UPDATE lines SET ticket = NULL WHERE ticket = 15000;
---- count 10

SELECT * FROM summary;
----
tickets | weighted | squares | notes
20001 | 1999790000 | 798407475.0000 | 6
