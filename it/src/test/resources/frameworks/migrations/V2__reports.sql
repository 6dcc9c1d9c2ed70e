INSERT INTO author (name) VALUES ('Anonymous');
INSERT INTO book (author_id, price) VALUES (1, 10), (1, 20);
CREATE VIEW cheap AS SELECT id, price FROM book WHERE price < 15;
CREATE MATERIALIZED VIEW totals AS SELECT author_id, sum(gross) AS gross FROM book GROUP BY author_id;
CREATE FUNCTION books_of(writer bigint) RETURNS bigint LANGUAGE sql STABLE AS $$ SELECT count(*) FROM book WHERE author_id = writer $$;
