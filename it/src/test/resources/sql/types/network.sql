CREATE TABLE hosts (id int, a inet PRIMARY KEY, n cidr);

INSERT INTO hosts VALUES
  (1, '192.168.1.5/24', '192.168.1'), (2, '192.168.1.5', '192.168.1.4/30'), (3, '192.168.1.0/25', '192.168/16'),
  (4, '10/8', '10'), (5, '10.1.2.3/7', '0/0'), (6, '255.255.255.255', '224'), (7, '::1', '::/0'),
  (8, '2001:db8:0:0:1:0:0:1/64', '2001:db8:1:2::/64'), (9, '::ffff:1.2.3.4', '::ffff:1.2.3.0/120'),
  (10, '1:0:2:3:4:5:6:FFFF/127', NULL), (11, '::1.2.3.4/0', '1::/16');
---- count 11

-- Networks sort by their common prefix, then by the length of the mask, and last by the host.
SELECT a FROM hosts ORDER BY a;
----
a
10.1.2.3/7
10.0.0.0/8
192.168.1.5/24
192.168.1.0/25
192.168.1.5
255.255.255.255
::1.2.3.4/0
::1
::ffff:1.2.3.4
1:0:2:3:4:5:6:ffff/127
2001:db8::1:0:0:1/64

SELECT n FROM hosts ORDER BY n DESC LIMIT 5;
----
n
NULL
2001:db8:1:2::/64
1::/16
::ffff:1.2.3.0/120
::/0

SELECT min(a), max(a), min(n), max(n), count(DISTINCT network(a)) FROM hosts;
----
min | max | min | max | count
10.1.2.3/7 | 2001:db8::1:0:0:1/64 | 0.0.0.0/0 | 2001:db8:1:2::/64 | 11

SELECT a::text, a::varchar(9), a::cidr, n::text, n::inet, text(a) FROM hosts ORDER BY id;
----
a | a | a | n | n | text
192.168.1.5/24 | 192.168.1 | 192.168.1.0/24 | 192.168.1.0/24 | 192.168.1.0/24 | 192.168.1.5/24
192.168.1.5/32 | 192.168.1 | 192.168.1.5/32 | 192.168.1.4/30 | 192.168.1.4/30 | 192.168.1.5/32
192.168.1.0/25 | 192.168.1 | 192.168.1.0/25 | 192.168.0.0/16 | 192.168.0.0/16 | 192.168.1.0/25
10.0.0.0/8 | 10.0.0.0/ | 10.0.0.0/8 | 10.0.0.0/8 | 10.0.0.0/8 | 10.0.0.0/8
10.1.2.3/7 | 10.1.2.3/ | 10.0.0.0/7 | 0.0.0.0/0 | 0.0.0.0/0 | 10.1.2.3/7
255.255.255.255/32 | 255.255.2 | 255.255.255.255/32 | 224.0.0.0/4 | 224.0.0.0/4 | 255.255.255.255/32
::1/128 | ::1/128 | ::1/128 | ::/0 | ::/0 | ::1/128
2001:db8::1:0:0:1/64 | 2001:db8: | 2001:db8::/64 | 2001:db8:1:2::/64 | 2001:db8:1:2::/64 | 2001:db8::1:0:0:1/64
::ffff:1.2.3.4/128 | ::ffff:1. | ::ffff:1.2.3.4/128 | ::ffff:1.2.3.0/120 | ::ffff:1.2.3.0/120 | ::ffff:1.2.3.4/128
1:0:2:3:4:5:6:ffff/127 | 1:0:2:3:4 | 1:0:2:3:4:5:6:fffe/127 | NULL | NULL | 1:0:2:3:4:5:6:ffff/127
::1.2.3.4/0 | ::1.2.3.4 | ::/0 | 1::/16 | 1::/16 | ::1.2.3.4/0

SELECT family(a), masklen(a), host(a), abbrev(a), abbrev(n), network(a) FROM hosts ORDER BY id;
----
family | masklen | host | abbrev | abbrev | network
4 | 24 | 192.168.1.5 | 192.168.1.5/24 | 192.168.1/24 | 192.168.1.0/24
4 | 32 | 192.168.1.5 | 192.168.1.5 | 192.168.1.4/30 | 192.168.1.5/32
4 | 25 | 192.168.1.0 | 192.168.1.0/25 | 192.168/16 | 192.168.1.0/25
4 | 8 | 10.0.0.0 | 10.0.0.0/8 | 10/8 | 10.0.0.0/8
4 | 7 | 10.1.2.3 | 10.1.2.3/7 | 0/0 | 10.0.0.0/7
4 | 32 | 255.255.255.255 | 255.255.255.255 | 224/4 | 255.255.255.255/32
6 | 128 | ::1 | ::1 | ::/0 | ::1/128
6 | 64 | 2001:db8::1:0:0:1 | 2001:db8::1:0:0:1/64 | 2001:db8:1:2/64 | 2001:db8::/64
6 | 128 | ::ffff:1.2.3.4 | ::ffff:1.2.3.4 | ::ffff:1.2.3/120 | ::ffff:1.2.3.4/128
6 | 127 | 1:0:2:3:4:5:6:ffff | 1:0:2:3:4:5:6:ffff/127 | NULL | 1:0:2:3:4:5:6:fffe/127
6 | 0 | ::1.2.3.4 | ::1.2.3.4/0 | 1::/16 | ::/0

SELECT broadcast(a), netmask(a), hostmask(a), ~a FROM hosts ORDER BY id;
----
broadcast | netmask | hostmask | ?column?
192.168.1.255/24 | 255.255.255.0 | 0.0.0.255 | 63.87.254.250/24
192.168.1.5 | 255.255.255.255 | 0.0.0.0 | 63.87.254.250
192.168.1.127/25 | 255.255.255.128 | 0.0.0.127 | 63.87.254.255/25
10.255.255.255/8 | 255.0.0.0 | 0.255.255.255 | 245.255.255.255/8
11.255.255.255/7 | 254.0.0.0 | 1.255.255.255 | 245.254.253.252/7
255.255.255.255 | 255.255.255.255 | 0.0.0.0 | 0.0.0.0
::1 | ffff:ffff:ffff:ffff:ffff:ffff:ffff:ffff | :: | ffff:ffff:ffff:ffff:ffff:ffff:ffff:fffe
2001:db8::ffff:ffff:ffff:ffff/64 | ffff:ffff:ffff:ffff:: | ::ffff:ffff:ffff:ffff | dffe:f247:ffff:ffff:fffe:ffff:ffff:fffe/64
::ffff:1.2.3.4 | ffff:ffff:ffff:ffff:ffff:ffff:ffff:ffff | :: | ffff:ffff:ffff:ffff:ffff:0:fefd:fcfb
1:0:2:3:4:5:6:ffff/127 | ffff:ffff:ffff:ffff:ffff:ffff:ffff:fffe | ::1 | fffe:ffff:fffd:fffc:fffb:fffa:fff9:0/127
ffff:ffff:ffff:ffff:ffff:ffff:ffff:ffff/0 | :: | ffff:ffff:ffff:ffff:ffff:ffff:ffff:ffff | ffff:ffff:ffff:ffff:ffff:ffff:fefd:fcfb/0

SELECT set_masklen(a, 12), set_masklen(n, 12), set_masklen(a, -1) FROM hosts ORDER BY id;
----
set_masklen | set_masklen | set_masklen
192.168.1.5/12 | 192.160.0.0/12 | 192.168.1.5
192.168.1.5/12 | 192.160.0.0/12 | 192.168.1.5
192.168.1.0/12 | 192.160.0.0/12 | 192.168.1.0
10.0.0.0/12 | 10.0.0.0/12 | 10.0.0.0
10.1.2.3/12 | 0.0.0.0/12 | 10.1.2.3
255.255.255.255/12 | 224.0.0.0/12 | 255.255.255.255
::1/12 | ::/12 | ::1
2001:db8::1:0:0:1/12 | 2000::/12 | 2001:db8::1:0:0:1
::ffff:1.2.3.4/12 | ::/12 | ::ffff:1.2.3.4
1:0:2:3:4:5:6:ffff/12 | NULL | 1:0:2:3:4:5:6:ffff
::1.2.3.4/12 | ::/12 | ::1.2.3.4

SELECT set_masklen('1.2.3.4'::inet, 33);
---- error 22023

SELECT a << n, a <<= n, n >> a, n >>= a, a && n, a = n, a < n, inet_same_family(a, '::') FROM hosts ORDER BY id;
----
?column? | ?column? | ?column? | ?column? | ?column? | ?column? | ?column? | inet_same_family
f | t | f | t | t | f | f | f
t | t | t | t | t | f | f | f
t | t | t | t | t | f | f | f
f | t | f | t | t | t | f | f
t | t | t | t | t | f | f | f
f | f | f | f | f | f | f | f
t | t | t | t | t | f | f | t
f | f | f | f | f | f | t | t
t | t | t | t | t | f | f | t
NULL | NULL | NULL | NULL | NULL | NULL | NULL | t
f | f | f | f | t | f | t | t

SELECT h.id, count(*) FROM hosts h JOIN hosts o ON h.a <<= o.n GROUP BY h.id ORDER BY h.id;
----
id | count
1 | 3
2 | 4
3 | 3
4 | 2
5 | 1
6 | 1
7 | 1
8 | 1
9 | 2
10 | 2
11 | 1

SELECT h.id, o.id FROM hosts h JOIN hosts o ON h.a = o.n;
----
id | id
4 | 4

SELECT a & n, a | n, inet_merge(a, n) FROM hosts ORDER BY id;
----
?column? | ?column? | inet_merge
192.168.1.0/24 | 192.168.1.5/24 | 192.168.1.0/24
192.168.1.4 | 192.168.1.5 | 192.168.1.4/30
192.168.0.0/25 | 192.168.1.0/25 | 192.168.0.0/16
10.0.0.0/8 | 10.0.0.0/8 | 10.0.0.0/8
0.0.0.0/7 | 10.1.2.3/7 | 0.0.0.0/0
224.0.0.0 | 255.255.255.255 | 224.0.0.0/3
:: | ::1 | ::/0
2001:db8::/64 | 2001:db8:1:2:1::1/64 | 2001:db8::/47
::ffff:1.2.3.0 | ::ffff:1.2.3.4 | ::ffff:1.2.3.0/120
NULL | NULL | NULL
::/16 | 1::102:304/16 | ::/0

SELECT '10.0.0.255/8'::inet + 1, 256 + '::ff'::inet, '10.0.1.0'::inet - 1, '10.0.0.1'::inet - '10.0.1.1'::inet;
----
?column? | ?column? | ?column? | ?column?
10.0.1.0/8 | ::1ff | 10.0.0.255 | -256

SELECT '255.255.255.255'::inet + 1;
---- error 22003

SELECT '::'::inet - 1;
---- error 22003

SELECT '1::'::inet - '::'::inet;
---- error 22003

SELECT '::1'::inet & '1.2.3.4';
---- error 22023

SELECT inet_merge('::1', '1.2.3.4');
---- error 22023

-- @plan Index Scan
SELECT id FROM hosts WHERE a = '10.0.0.0/8'::cidr;
----
id
4

SELECT id FROM hosts WHERE a IN ('::1', '192.168.1.5', '192.168.1.6') ORDER BY id;
----
id
2
7

INSERT INTO hosts VALUES (12, '0::0:1/128', NULL);
---- error 23505

SELECT array_agg(a ORDER BY a), to_json(min(a)), '{10/8,NULL}'::cidr[] FROM hosts WHERE id < 4;
----
array_agg | to_json | cidr
{192.168.1.5/24,192.168.1.0/25,192.168.1.5} | "192.168.1.5/24" | {10.0.0.0/8,NULL}

SELECT data_type, udt_name FROM information_schema.columns WHERE table_name = 'hosts' ORDER BY ordinal_position;
----
data_type | udt_name
integer | int4
inet | inet
cidr | cidr

CREATE TABLE visits (a inet REFERENCES hosts) PARTITION BY RANGE (a);

CREATE TABLE visits_v4 PARTITION OF visits FOR VALUES FROM ('0/0') TO ('::/0');

CREATE TABLE visits_v6 PARTITION OF visits DEFAULT;

INSERT INTO visits SELECT a FROM hosts;
---- count 11

SELECT count(*) FROM visits_v4;
----
count
6

INSERT INTO visits VALUES ('1.1.1.1');
---- error 23503

-- A network without a mask gets that of its class.
SELECT v::cidr FROM (VALUES ('128'), ('192'), ('224.1'), ('225'), ('240'), ('10.1.2'), ('0x0a0'), ('0xA0b0c0d0/32'), ('10/16')) t (v);
----
v
10.0.0.0/16
10.0.0.0/16
10.1.2.0/24
128.0.0.0/16
160.176.192.208/32
192.0.0.0/24
224.1.0.0/16
225.0.0.0/8
240.0.0.0/32

SELECT v::inet FROM (VALUES ('010.1.2.3/032'), ('1.2.3.4.'), ('10.1/17'), ('1:2:3:4:5:6:7::'), ('1:2:3:4:5:6:1.2.3.4'), ('::0.0.1.2')) t (v);
----
v
1.2.3.4
10.1.0.0/17
10.1.2.3
1:2:3:4:5:6:102:304
1:2:3:4:5:6:7:0
::102

SELECT ''::inet;
---- error 22P02

SELECT '10'::inet;
---- error 22P02

SELECT '10/16'::inet;
---- error 22P02

SELECT '1.2.3.256'::inet;
---- error 22P02

SELECT '1.2.3.4.5'::inet;
---- error 22P02

SELECT '1.2.3.4/33'::inet;
---- error 22P02

SELECT ' 1.2.3.4'::inet;
---- error 22P02

SELECT '0x0a/8'::inet;
---- error 22P02

SELECT '1::2::3'::inet;
---- error 22P02

SELECT '1:2:3:4::5:6:7:8'::inet;
---- error 22P02

SELECT '1:2/32'::inet;
---- error 22P02

SELECT '12345::'::inet;
---- error 22P02

SELECT ':::'::inet;
---- error 22P02

SELECT '::01.2.3.4'::inet;
---- error 22P02

SELECT '::1/129'::inet;
---- error 22P02

SELECT '10.1/8'::cidr;
---- error 22P02

SELECT '1::1/64'::cidr;
---- error 22P02

SELECT '1.2.3.4.'::cidr;
---- error 22P02

-- The operator and the quoting functions cast to text, which shows a host's mask. concat and format do not.
SELECT ip || '!' AS a, '!' || ip AS b, quote_literal(ip), quote_nullable(ip), concat(ip), format('%L', ip), ip::cidr || '!' AS c
FROM (VALUES (inet '10.0.0.1')) AS host (ip);
----
a | b | quote_literal | quote_nullable | concat | format | c
10.0.0.1/32! | !10.0.0.1/32 | '10.0.0.1/32' | '10.0.0.1/32' | 10.0.0.1 | '10.0.0.1' | 10.0.0.1/32!

CREATE EXTENSION IF NOT EXISTS citext;

SELECT inet '10.0.0.1'::citext AS host;
----
host
10.0.0.1/32
