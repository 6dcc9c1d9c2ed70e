-- A top-N sort tells the scan below it, also through a join, which rows can no longer be among the first.
CREATE TABLE visits AS
SELECT i, nullif(i * 7919 % 5003, 7) AS n, nullif(i * 7919 % 5003, 9) / 8.0::float8 AS ratio,
  CASE WHEN i % 1999 <> 0 THEN 'http://example.com/' || i * 7919 % 5003 END AS url, i % 10 AS site
FROM generate_series(1, 20000) AS s (i);

CREATE TABLE sites AS SELECT i AS site, 'site ' || i AS name FROM generate_series(2, 11) AS s (i);

SELECT i, url FROM visits ORDER BY url, i DESC LIMIT 5;
----
i | url
15009 | http://example.com/0
10006 | http://example.com/0
5003 | http://example.com/0
19149 | http://example.com/1
14146 | http://example.com/1

SELECT i, url FROM visits ORDER BY url DESC, i DESC LIMIT 3 OFFSET 9;
----
i | url
1999 | NULL
18391 | http://example.com/999
13388 | http://example.com/999

SELECT i, url FROM visits WHERE url LIKE '%77%' ORDER BY url DESC NULLS LAST, i DESC LIMIT 5;
----
i | url
17365 | http://example.com/977
12362 | http://example.com/977
7359 | http://example.com/977
2356 | http://example.com/977
18614 | http://example.com/877

SELECT i, ratio FROM visits ORDER BY ratio NULLS FIRST, i DESC LIMIT 6;
----
i | ratio
17248 | NULL
12245 | NULL
7242 | NULL
2239 | NULL
15009 | 0
10006 | 0

SELECT i, n FROM visits ORDER BY n DESC, i DESC LIMIT 6;
----
i | n
18974 | NULL
13971 | NULL
8968 | NULL
3965 | NULL
15872 | 5002
10869 | 5002

SELECT i, n, name FROM visits JOIN sites USING (site) ORDER BY n, i DESC LIMIT 5;
----
i | n | name
15009 | 0 | site 9
10006 | 0 | site 6
5003 | 0 | site 3
19149 | 1 | site 9
14146 | 1 | site 6

SELECT i, url, name FROM visits LEFT JOIN sites USING (site) ORDER BY url, i DESC LIMIT 5;
----
i | url | name
15009 | http://example.com/0 | site 9
10006 | http://example.com/0 | site 6
5003 | http://example.com/0 | site 3
19149 | http://example.com/1 | site 9
14146 | http://example.com/1 | site 6

SELECT i, n, name FROM visits FULL JOIN sites USING (site) ORDER BY n NULLS FIRST, i DESC, name LIMIT 8;
----
i | n | name
NULL | NULL | site 10
NULL | NULL | site 11
18974 | NULL | site 4
13971 | NULL | NULL
8968 | NULL | site 8
3965 | NULL | site 5
15009 | 0 | site 9
10006 | 0 | site 6
