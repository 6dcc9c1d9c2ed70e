-- Tables of groups that grow large, string keys of every length, and a top-N above them.
CREATE TABLE visits AS
SELECT i AS id, i * 7919 % 2001 * 1000003::bigint AS visitor, i % 13 AS region,
  CASE WHEN i % 97 > 0 THEN repeat('é', i * 31 % 4500 % 20) || i * 31 % 4500 END AS page,
  CASE WHEN i % 5 = 0 THEN left('abcdefghijklmnopqrstuvwxyz', i % 23) WHEN i % 11 > 0 THEN '' END AS phrase,
  md5((i % 900)::text)::uuid AS token, CASE WHEN i % 7 > 0 THEN i * i::bigint % 1009 END AS score
FROM generate_series(1, 7000) AS s (i);

ANALYZE;

SELECT count(*), sum(n * n), sum(length(page)), min(page), max(page)
FROM (SELECT page, count(*) AS n FROM visits GROUP BY page) AS t;
----
count | sum | sum | min | max
4480 | 17010 | 59371 | 0 | ééééééééééééééééééé999

SELECT phrase, count(*), min(page), max(page) FROM visits GROUP BY phrase;
----
phrase | count | min | max
(empty) | 5151 | 120 | ééééééééééééééééééé999
NULL | 509 | é1041 | ééééééééééééééééééé919
a | 61 | 1060 | ééééééééééééééé595
ab | 61 | 1360 | ééééééééééééééé895
abc | 61 | 1020 | ééééééééééééééé435
abcd | 61 | 1200 | ééééééééééééééé735
abcde | 61 | 100 | ééééééééééééééé975
abcdef | 61 | 1040 | ééééééééééééééé575
abcdefg | 61 | 1340 | ééééééééééééééé875
abcdefgh | 61 | 1000 | ééééééééééééééé4155
abcdefghi | 61 | 1180 | ééééééééééééééé715
abcdefghij | 61 | 1480 | ééééééééééééééé955
abcdefghijk | 61 | 1020 | ééééééééééééééé555
abcdefghijkl | 61 | 1320 | ééééééééééééééé95
abcdefghijklm | 60 | 100 | ééééééééééééééé4135
abcdefghijklmn | 61 | 1160 | ééééééééééééééé695
abcdefghijklmno | 61 | 0 | ééééééééééééééé935
abcdefghijklmnop | 61 | 1000 | ééééééééééééééé535
abcdefghijklmnopq | 61 | 1240 | ééééééééééééééé775
abcdefghijklmnopqr | 60 | 140 | ééééééééééééééé4115
abcdefghijklmnopqrs | 61 | 1080 | ééééééééééééééé615
abcdefghijklmnopqrst | 61 | 1380 | ééééééééééééééé95
abcdefghijklmnopqrstu | 61 | 1040 | ééééééééééééééé455
abcdefghijklmnopqrstuv | 61 | 1220 | ééééééééééééééé755

SELECT count(*), sum(n * n), sum(length(page) * length(phrase))
FROM (SELECT page, phrase, region, count(*) AS n FROM visits WHERE id % 4500 < 900 GROUP BY 1, 2, 3) AS t;
----
count | sum | sum
1795 | 1807 | 44329

SELECT count(DISTINCT token), count(DISTINCT visitor), count(DISTINCT page) FROM visits;
----
count | count | count
900 | 2001 | 4479

-- The least and the greatest string are found among prefixes of each other and bytes above 127.
SELECT g, min(s), max(s) FROM (VALUES (1, 'abcdefghi'), (1, 'abcdefgh'), (1, 'abcdefghié'), (1, 'abcdefghiz'),
  (2, 'b'), (2, ''), (2, 'é'), (2, NULL), (3, 'abcdefghijklmnopq'), (3, 'abcdefghijklmnop'), (3, 'abcdefghijklmnopr')) AS v (g, s)
GROUP BY g;
----
g | min | max
1 | abcdefgh | abcdefghié
2 | (empty) | é
3 | abcdefghijklmnop | abcdefghijklmnopr

-- Groups that cannot make the top are left out early, but those that tie may still win on a later key.
SELECT page, count(*) AS n, avg(score) FROM visits GROUP BY page ORDER BY n DESC, page DESC LIMIT 4;
----
page | n | avg
NULL | 72 | 446.1451612903225806
ééééééééééééééééééé999 | 2 | 780.0000000000000000
ééééééééééééééééééé99 | 2 | 707.0000000000000000
ééééééééééééééééééé979 | 2 | 178.5000000000000000

SELECT count(*) AS n FROM visits GROUP BY visitor ORDER BY n LIMIT 3 OFFSET 1002;
----
n
3
3
4

SELECT sum(id) AS total, page FROM visits GROUP BY page ORDER BY total DESC LIMIT 3;
----
total | page
254916 | NULL
9500 | 1000
9498 | ééééééééé969

SELECT id, max(score) AS best FROM visits GROUP BY id ORDER BY best DESC, id DESC LIMIT 3;
----
id | best
7000 | NULL
6993 | NULL
6986 | NULL

SELECT id, max(score) AS best FROM visits GROUP BY id ORDER BY best NULLS LAST, id DESC LIMIT 3;
----
id | best
6054 | 0
5045 | 0
4036 | 0

SELECT visitor FROM visits ORDER BY visitor DESC LIMIT 5;
----
visitor
2000006000
2000006000
2000006000
2000006000
1999005997

-- Plain calls beside DISTINCT ones take two steps, so the input is read once.
-- @plan HashAggregate > HashAggregate > Seq Scan
-- @plan-lacks Join
SELECT region, count(*), count(DISTINCT visitor), sum(DISTINCT visitor), avg(DISTINCT visitor), avg(score), min(page),
  count(score) FILTER (WHERE id > 2000), sum(score) FILTER (WHERE id < 0)
FROM visits WHERE page LIKE '%1%' GROUP BY region;
----
region | count | count | sum | avg | avg | min | count | sum
0 | 208 | 208 | 192746578238 | 926666241.52884615 | 555.1944444444444444 | 1080 | 129 | NULL
1 | 224 | 224 | 207303621909 | 925462597.80803571 | 503.3575129533678756 | 100 | 135 | NULL
10 | 239 | 239 | 243832731496 | 1020220633.87447699 | 489.3186274509803922 | 1120 | 148 | NULL
11 | 228 | 228 | 229237687711 | 1005428454.87280702 | 493.7397959183673469 | 1020 | 142 | NULL
12 | 224 | 224 | 218121654363 | 973757385.54910714 | 514.5181347150259067 | 1180 | 139 | NULL
2 | 227 | 227 | 217996653988 | 960337682.76651982 | 504.3692307692307692 | 1140 | 134 | NULL
3 | 241 | 241 | 243078729234 | 1008625432.50622407 | 525.3768115942028986 | 100 | 147 | NULL
4 | 238 | 238 | 238445715335 | 1001872753.50840336 | 537.9059405940594059 | 1000 | 149 | NULL
5 | 248 | 248 | 249451748353 | 1005853824.00403226 | 497.6729857819905213 | 1100 | 149 | NULL
6 | 237 | 237 | 231981695943 | 978825721.27848101 | 508.9660194174757282 | 1000 | 143 | NULL
7 | 248 | 248 | 263530790590 | 1062624155.60483871 | 503.2701421800947867 | 1160 | 152 | NULL
8 | 239 | 239 | 254041762123 | 1062936243.19246862 | 497.8284313725490196 | 1060 | 145 | NULL
9 | 242 | 242 | 266619799857 | 1101734710.15289256 | 531.3478260869565217 | 1020 | 146 | NULL

SELECT count(*), count(DISTINCT a.token), sum(b.score), max(b.phrase) FROM visits AS a JOIN visits AS b ON b.id = a.score;
----
count | count | sum | max
5994 | 900 | 2510427 | abcdefghijklmnopqrstuv

SELECT count(*), count(DISTINCT phrase), sum(score), avg(score) FROM visits WHERE page LIKE '%none%';
----
count | count | sum | avg
0 | 0 | NULL | NULL

SELECT phrase, count(DISTINCT phrase), count(phrase), count(*) FROM visits WHERE length(phrase) < 2 GROUP BY phrase;
----
phrase | count | count | count
(empty) | 1 | 5151 | 5151
a | 1 | 61 | 61
