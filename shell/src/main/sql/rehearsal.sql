-- The launcher runs this once after a build, and keeps the classes that it loads in a class-data archive.
SET min_parallel_table_scan_size = 0;
SET parallel_setup_cost = 0;
CREATE TABLE customers (id int PRIMARY KEY, name text NOT NULL, details jsonb);
CREATE TABLE orders (id bigserial, customer int REFERENCES customers, placed timestamptz DEFAULT now(), amount numeric(9, 2), weight float8);
INSERT INTO customers VALUES (1, 'Ada', '{"tier": "gold"}'), (2, 'Bo', NULL);
INSERT INTO orders (customer, amount, weight) SELECT 1 + n % 2, n / 4.0, random() FROM generate_series(1, 100000) AS n;
CREATE INDEX ON orders (placed);
UPDATE orders SET amount = amount + 1 WHERE id < 10;
DELETE FROM orders WHERE amount > 24000;
SELECT name, details ->> 'tier' FROM customers WHERE id = 1;
SELECT upper(name), date_trunc('day', placed), count(DISTINCT amount), sum(amount), avg(weight)
  FROM orders JOIN customers ON customers.id = customer WHERE name LIKE '%a' OR name ~ '^B' GROUP BY 1, 2 ORDER BY 4 DESC;
WITH ranked AS (SELECT *, rank() OVER (PARTITION BY customer ORDER BY amount) AS place FROM orders)
  SELECT * FROM ranked WHERE EXISTS (SELECT FROM customers WHERE id = customer) ORDER BY place LIMIT 3;
EXPLAIN ANALYZE SELECT id FROM orders UNION SELECT id FROM customers ORDER BY 1;
COPY customers TO STDOUT (FORMAT csv, HEADER);
