-- @once
-- The pattern changes from row to row. Positions count characters, and a pattern may match the empty string.
CREATE TABLE searches (id int, s text, pattern text, n int, padded char(4));

INSERT INTO searches VALUES (1, 'a1b22C333', '([a-z])(\d+)', 2, 'a1'), (2, 'żółć żÓ', 'ó(ł)?', 1, 'Ó'), (3, 'abc', 'b*', 3, ''), (4, '', '', 1, 'a'),
  (5, 'abc', 'x', 9, 'X'), (6, 'abc', 'a', 0, 'A'), (7, 'abc', 'a', -1, NULL), (8, 'abc', NULL, NULL, 'a'), (9, NULL, 'a', 1, 'a'), (10, 'abc', '(', 1, 'a');
---- count 10

SELECT s, pattern, s ~ pattern FROM searches WHERE id <> 10;
----
s | pattern | ?column?
(empty) | (empty) | t
NULL | a | NULL
a1b22C333 | ([a-z])(\d+) | t
abc | NULL | NULL
abc | a | t
abc | a | t
abc | b* | t
abc | x | f
żółć żÓ | ó(ł)? | t

SELECT 'a1b22C333'::text ~ '([a-z])(\d+)'::text;
----
?column?
t

SELECT s ~ pattern FROM searches WHERE id = 10;
---- error 2201B

SELECT s, pattern, s ~* pattern FROM searches WHERE id <> 10;
----
s | pattern | ?column?
(empty) | (empty) | t
NULL | a | NULL
a1b22C333 | ([a-z])(\d+) | t
abc | NULL | NULL
abc | a | t
abc | a | t
abc | b* | t
abc | x | f
żółć żÓ | ó(ł)? | t

SELECT 'a1b22C333'::text ~* '([a-z])(\d+)'::text;
----
?column?
t

SELECT s ~* pattern FROM searches WHERE id = 10;
---- error 2201B

SELECT s, pattern, s !~ pattern FROM searches WHERE id <> 10;
----
s | pattern | ?column?
(empty) | (empty) | f
NULL | a | NULL
a1b22C333 | ([a-z])(\d+) | f
abc | NULL | NULL
abc | a | f
abc | a | f
abc | b* | f
abc | x | t
żółć żÓ | ó(ł)? | f

SELECT 'a1b22C333'::text !~ '([a-z])(\d+)'::text;
----
?column?
f

SELECT s !~ pattern FROM searches WHERE id = 10;
---- error 2201B

SELECT s, pattern, s !~* pattern FROM searches WHERE id <> 10;
----
s | pattern | ?column?
(empty) | (empty) | f
NULL | a | NULL
a1b22C333 | ([a-z])(\d+) | f
abc | NULL | NULL
abc | a | f
abc | a | f
abc | b* | f
abc | x | t
żółć żÓ | ó(ł)? | f

SELECT 'a1b22C333'::text !~* '([a-z])(\d+)'::text;
----
?column?
f

SELECT s !~* pattern FROM searches WHERE id = 10;
---- error 2201B

SELECT padded, pattern, padded ~ pattern FROM searches WHERE id <> 10;
----
padded | pattern | ?column?
     | b* | t
A    | a | f
NULL | a | NULL
X    | x | f
a    | (empty) | t
a    | NULL | NULL
a    | a | t
a1   | ([a-z])(\d+) | t
Ó    | ó(ł)? | f

SELECT padded ~ pattern FROM searches WHERE id = 10;
---- error 2201B

SELECT padded, pattern, padded ~* pattern FROM searches WHERE id <> 10;
----
padded | pattern | ?column?
     | b* | t
A    | a | t
NULL | a | NULL
X    | x | t
a    | (empty) | t
a    | NULL | NULL
a    | a | t
a1   | ([a-z])(\d+) | t
Ó    | ó(ł)? | t

SELECT padded ~* pattern FROM searches WHERE id = 10;
---- error 2201B

SELECT padded, pattern, padded !~ pattern FROM searches WHERE id <> 10;
----
padded | pattern | ?column?
     | b* | f
A    | a | t
NULL | a | NULL
X    | x | t
a    | (empty) | f
a    | NULL | NULL
a    | a | f
a1   | ([a-z])(\d+) | f
Ó    | ó(ł)? | t

SELECT padded !~ pattern FROM searches WHERE id = 10;
---- error 2201B

SELECT padded, pattern, padded !~* pattern FROM searches WHERE id <> 10;
----
padded | pattern | ?column?
     | b* | f
A    | a | f
NULL | a | NULL
X    | x | f
a    | (empty) | f
a    | NULL | NULL
a    | a | f
a1   | ([a-z])(\d+) | f
Ó    | ó(ł)? | f

SELECT padded !~* pattern FROM searches WHERE id = 10;
---- error 2201B

SELECT s, s ~ '\d$' FROM searches;
----
s | ?column?
(empty) | f
NULL | NULL
a1b22C333 | t
abc | f
abc | f
abc | f
abc | f
abc | f
abc | f
żółć żÓ | f

SELECT 'a1b22C333'::text ~ '\d$';
----
?column?
t

SELECT s, s ~ '^ż' FROM searches;
----
s | ?column?
(empty) | f
NULL | NULL
a1b22C333 | f
abc | f
abc | f
abc | f
abc | f
abc | f
abc | f
żółć żÓ | t

SELECT padded, padded ~ '\d$' FROM searches;
----
padded | ?column?
     | f
A    | f
NULL | NULL
X    | f
a    | f
a    | f
a    | f
a    | f
a1   | f
Ó    | f

SELECT padded, padded ~ '^ż' FROM searches;
----
padded | ?column?
     | f
A    | f
NULL | NULL
X    | f
a    | f
a    | f
a    | f
a    | f
a1   | f
Ó    | f

SELECT s, pattern, substring(s FROM pattern) FROM searches WHERE id <> 10;
----
s | pattern | substring
(empty) | (empty) | (empty)
NULL | a | NULL
a1b22C333 | ([a-z])(\d+) | a
abc | NULL | NULL
abc | a | a
abc | a | a
abc | b* | (empty)
abc | x | NULL
żółć żÓ | ó(ł)? | ł

SELECT substring('a1b22C333'::text FROM '([a-z])(\d+)'::text);
----
substring
a

SELECT substring(s FROM pattern) FROM searches WHERE id = 10;
---- error 2201B

SELECT s, pattern, regexp_like(s, pattern) FROM searches WHERE id <> 10;
----
s | pattern | regexp_like
(empty) | (empty) | t
NULL | a | NULL
a1b22C333 | ([a-z])(\d+) | t
abc | NULL | NULL
abc | a | t
abc | a | t
abc | b* | t
abc | x | f
żółć żÓ | ó(ł)? | t

SELECT regexp_like('a1b22C333'::text, '([a-z])(\d+)'::text);
----
regexp_like
t

SELECT regexp_like(s, pattern) FROM searches WHERE id = 10;
---- error 2201B

SELECT s, pattern, regexp_like(s, pattern, 'i') FROM searches WHERE id <> 10;
----
s | pattern | regexp_like
(empty) | (empty) | t
NULL | a | NULL
a1b22C333 | ([a-z])(\d+) | t
abc | NULL | NULL
abc | a | t
abc | a | t
abc | b* | t
abc | x | f
żółć żÓ | ó(ł)? | t

SELECT regexp_like('a1b22C333'::text, '([a-z])(\d+)'::text, 'i');
----
regexp_like
t

SELECT regexp_like(s, pattern, 'i') FROM searches WHERE id = 10;
---- error 2201B

SELECT s, pattern, regexp_match(s, pattern) FROM searches WHERE id <> 10;
----
s | pattern | regexp_match
(empty) | (empty) | {""}
NULL | a | NULL
a1b22C333 | ([a-z])(\d+) | {a,1}
abc | NULL | NULL
abc | a | {a}
abc | a | {a}
abc | b* | {""}
abc | x | NULL
żółć żÓ | ó(ł)? | {ł}

SELECT regexp_match('a1b22C333'::text, '([a-z])(\d+)'::text);
----
regexp_match
{a,1}

SELECT regexp_match(s, pattern) FROM searches WHERE id = 10;
---- error 2201B

SELECT s, pattern, regexp_match(s, pattern, 'i') FROM searches WHERE id <> 10;
----
s | pattern | regexp_match
(empty) | (empty) | {""}
NULL | a | NULL
a1b22C333 | ([a-z])(\d+) | {a,1}
abc | NULL | NULL
abc | a | {a}
abc | a | {a}
abc | b* | {""}
abc | x | NULL
żółć żÓ | ó(ł)? | {ł}

SELECT regexp_match('a1b22C333'::text, '([a-z])(\d+)'::text, 'i');
----
regexp_match
{a,1}

SELECT regexp_match(s, pattern, 'i') FROM searches WHERE id = 10;
---- error 2201B

SELECT s, pattern, regexp_matches(s, pattern) FROM searches WHERE id <> 10;
----
s | pattern | regexp_matches
(empty) | (empty) | {""}
a1b22C333 | ([a-z])(\d+) | {a,1}
abc | a | {a}
abc | a | {a}
abc | b* | {""}
żółć żÓ | ó(ł)? | {ł}

SELECT regexp_matches('a1b22C333'::text, '([a-z])(\d+)'::text);
----
regexp_matches
{a,1}

SELECT regexp_matches(s, pattern) FROM searches WHERE id = 10;
---- error 2201B

SELECT s, pattern, regexp_matches(s, pattern, 'i') FROM searches WHERE id <> 10;
----
s | pattern | regexp_matches
(empty) | (empty) | {""}
a1b22C333 | ([a-z])(\d+) | {a,1}
abc | a | {a}
abc | a | {a}
abc | b* | {""}
żółć żÓ | ó(ł)? | {ł}

SELECT regexp_matches('a1b22C333'::text, '([a-z])(\d+)'::text, 'i');
----
regexp_matches
{a,1}

SELECT regexp_matches(s, pattern, 'i') FROM searches WHERE id = 10;
---- error 2201B

SELECT s, pattern, regexp_split_to_array(s, pattern) FROM searches WHERE id <> 10;
----
s | pattern | regexp_split_to_array
(empty) | (empty) | {""}
NULL | a | NULL
a1b22C333 | ([a-z])(\d+) | {"","",C333}
abc | NULL | NULL
abc | a | {"",bc}
abc | a | {"",bc}
abc | b* | {a,c}
abc | x | {abc}
żółć żÓ | ó(ł)? | {ż,"ć żÓ"}

SELECT regexp_split_to_array('a1b22C333'::text, '([a-z])(\d+)'::text);
----
regexp_split_to_array
{"","",C333}

SELECT regexp_split_to_array(s, pattern) FROM searches WHERE id = 10;
---- error 2201B

SELECT s, pattern, regexp_split_to_array(s, pattern, 'i') FROM searches WHERE id <> 10;
----
s | pattern | regexp_split_to_array
(empty) | (empty) | {""}
NULL | a | NULL
a1b22C333 | ([a-z])(\d+) | {"","","",""}
abc | NULL | NULL
abc | a | {"",bc}
abc | a | {"",bc}
abc | b* | {a,c}
abc | x | {abc}
żółć żÓ | ó(ł)? | {ż,"ć ż",""}

SELECT regexp_split_to_array('a1b22C333'::text, '([a-z])(\d+)'::text, 'i');
----
regexp_split_to_array
{"","","",""}

SELECT regexp_split_to_array(s, pattern, 'i') FROM searches WHERE id = 10;
---- error 2201B

SELECT s, pattern, regexp_split_to_table(s, pattern) FROM searches WHERE id <> 10;
----
s | pattern | regexp_split_to_table
(empty) | (empty) | (empty)
a1b22C333 | ([a-z])(\d+) | (empty)
a1b22C333 | ([a-z])(\d+) | (empty)
a1b22C333 | ([a-z])(\d+) | C333
abc | a | (empty)
abc | a | (empty)
abc | a | bc
abc | a | bc
abc | b* | a
abc | b* | c
abc | x | abc
żółć żÓ | ó(ł)? | ć żÓ
żółć żÓ | ó(ł)? | ż

SELECT regexp_split_to_table('a1b22C333'::text, '([a-z])(\d+)'::text);
----
regexp_split_to_table
(empty)
(empty)
C333

SELECT regexp_split_to_table(s, pattern) FROM searches WHERE id = 10;
---- error 2201B

SELECT s, pattern, regexp_split_to_table(s, pattern, 'i') FROM searches WHERE id <> 10;
----
s | pattern | regexp_split_to_table
(empty) | (empty) | (empty)
a1b22C333 | ([a-z])(\d+) | (empty)
a1b22C333 | ([a-z])(\d+) | (empty)
a1b22C333 | ([a-z])(\d+) | (empty)
a1b22C333 | ([a-z])(\d+) | (empty)
abc | a | (empty)
abc | a | (empty)
abc | a | bc
abc | a | bc
abc | b* | a
abc | b* | c
abc | x | abc
żółć żÓ | ó(ł)? | (empty)
żółć żÓ | ó(ł)? | ć ż
żółć żÓ | ó(ł)? | ż

SELECT regexp_split_to_table('a1b22C333'::text, '([a-z])(\d+)'::text, 'i');
----
regexp_split_to_table
(empty)
(empty)
(empty)
(empty)

SELECT regexp_split_to_table(s, pattern, 'i') FROM searches WHERE id = 10;
---- error 2201B

SELECT s, pattern, regexp_matches(s, pattern, 'gi') FROM searches WHERE id <> 10;
----
s | pattern | regexp_matches
(empty) | (empty) | {""}
a1b22C333 | ([a-z])(\d+) | {C,333}
a1b22C333 | ([a-z])(\d+) | {a,1}
a1b22C333 | ([a-z])(\d+) | {b,22}
abc | a | {a}
abc | a | {a}
abc | b* | {""}
abc | b* | {""}
abc | b* | {""}
abc | b* | {b}
żółć żÓ | ó(ł)? | {NULL}
żółć żÓ | ó(ł)? | {ł}

SELECT regexp_matches(s, pattern, 'gi') FROM searches WHERE id = 10;
---- error 2201B

SELECT s, pattern, regexp_count(s, pattern) FROM searches WHERE id <> 10;
----
s | pattern | regexp_count
(empty) | (empty) | 1
NULL | a | NULL
a1b22C333 | ([a-z])(\d+) | 2
abc | NULL | NULL
abc | a | 1
abc | a | 1
abc | b* | 4
abc | x | 0
żółć żÓ | ó(ł)? | 1

SELECT regexp_count('a1b22C333'::text, '([a-z])(\d+)'::text);
----
regexp_count
2

SELECT regexp_count(s, pattern) FROM searches WHERE id = 10;
---- error 2201B

SELECT s, pattern, n, regexp_count(s, pattern, n) FROM searches WHERE id NOT IN (6, 7, 10);
----
s | pattern | n | regexp_count
(empty) | (empty) | 1 | 1
NULL | a | 1 | NULL
a1b22C333 | ([a-z])(\d+) | 2 | 1
abc | NULL | NULL | NULL
abc | b* | 3 | 2
abc | x | 9 | 0
żółć żÓ | ó(ł)? | 1 | 1

SELECT regexp_count('a1b22C333'::text, '([a-z])(\d+)'::text, 2);
----
regexp_count
1

SELECT regexp_count(s, pattern, n) FROM searches WHERE id = 6;
---- error 22023

SELECT regexp_count(s, pattern, n) FROM searches WHERE id = 10;
---- error 2201B

SELECT s, pattern, regexp_count(s, pattern, 1, 'i') FROM searches WHERE id <> 10;
----
s | pattern | regexp_count
(empty) | (empty) | 1
NULL | a | NULL
a1b22C333 | ([a-z])(\d+) | 3
abc | NULL | NULL
abc | a | 1
abc | a | 1
abc | b* | 4
abc | x | 0
żółć żÓ | ó(ł)? | 2

SELECT regexp_count('a1b22C333'::text, '([a-z])(\d+)'::text, 1, 'i');
----
regexp_count
3

SELECT regexp_count(s, pattern, 1, 'i') FROM searches WHERE id = 10;
---- error 2201B

SELECT s, pattern, regexp_instr(s, pattern) FROM searches WHERE id <> 10;
----
s | pattern | regexp_instr
(empty) | (empty) | 1
NULL | a | NULL
a1b22C333 | ([a-z])(\d+) | 1
abc | NULL | NULL
abc | a | 1
abc | a | 1
abc | b* | 1
abc | x | 0
żółć żÓ | ó(ł)? | 2

SELECT regexp_instr('a1b22C333'::text, '([a-z])(\d+)'::text);
----
regexp_instr
1

SELECT regexp_instr(s, pattern) FROM searches WHERE id = 10;
---- error 2201B

SELECT s, pattern, n, regexp_instr(s, pattern, n) FROM searches WHERE id NOT IN (6, 7, 10);
----
s | pattern | n | regexp_instr
(empty) | (empty) | 1 | 1
NULL | a | 1 | NULL
a1b22C333 | ([a-z])(\d+) | 2 | 3
abc | NULL | NULL | NULL
abc | b* | 3 | 3
abc | x | 9 | 0
żółć żÓ | ó(ł)? | 1 | 2

SELECT regexp_instr('a1b22C333'::text, '([a-z])(\d+)'::text, 2);
----
regexp_instr
3

SELECT regexp_instr(s, pattern, n) FROM searches WHERE id = 6;
---- error 22023

SELECT regexp_instr(s, pattern, n) FROM searches WHERE id = 10;
---- error 2201B

SELECT s, pattern, n, regexp_instr(s, pattern, 1, n) FROM searches WHERE id NOT IN (6, 7, 10);
----
s | pattern | n | regexp_instr
(empty) | (empty) | 1 | 1
NULL | a | 1 | NULL
a1b22C333 | ([a-z])(\d+) | 2 | 3
abc | NULL | NULL | NULL
abc | b* | 3 | 3
abc | x | 9 | 0
żółć żÓ | ó(ł)? | 1 | 2

SELECT regexp_instr('a1b22C333'::text, '([a-z])(\d+)'::text, 1, 2);
----
regexp_instr
3

SELECT regexp_instr(s, pattern, 1, n) FROM searches WHERE id = 6;
---- error 22023

SELECT regexp_instr(s, pattern, 1, n) FROM searches WHERE id = 10;
---- error 2201B

SELECT s, pattern, n, regexp_instr(s, pattern, 1, 1, n) FROM searches WHERE id IN (2, 4, 6, 8, 9);
----
s | pattern | n | regexp_instr
(empty) | (empty) | 1 | 1
NULL | a | 1 | NULL
abc | NULL | NULL | NULL
abc | a | 0 | 1
żółć żÓ | ó(ł)? | 1 | 4

SELECT regexp_instr('żółć żÓ'::text, 'ó(ł)?'::text, 1, 1, 1);
----
regexp_instr
4

SELECT regexp_instr(s, pattern, 1, 1, n) FROM searches WHERE id = 1;
---- error 22023

SELECT regexp_instr(s, pattern, 1, 1, n) FROM searches WHERE id = 10;
---- error 2201B

SELECT s, pattern, regexp_instr(s, pattern, 1, 2, 1, 'i') FROM searches WHERE id <> 10;
----
s | pattern | regexp_instr
(empty) | (empty) | 0
NULL | a | NULL
a1b22C333 | ([a-z])(\d+) | 6
abc | NULL | NULL
abc | a | 0
abc | a | 0
abc | b* | 3
abc | x | 0
żółć żÓ | ó(ł)? | 8

SELECT regexp_instr('a1b22C333'::text, '([a-z])(\d+)'::text, 1, 2, 1, 'i');
----
regexp_instr
6

SELECT regexp_instr(s, pattern, 1, 2, 1, 'i') FROM searches WHERE id = 10;
---- error 2201B

SELECT s, pattern, n, regexp_instr(s, pattern, 1, 1, 0, '', n) FROM searches WHERE id NOT IN (7, 10);
----
s | pattern | n | regexp_instr
(empty) | (empty) | 1 | 1
NULL | a | 1 | NULL
a1b22C333 | ([a-z])(\d+) | 2 | 2
abc | NULL | NULL | NULL
abc | a | 0 | 1
abc | b* | 3 | 0
abc | x | 9 | 0
żółć żÓ | ó(ł)? | 1 | 3

SELECT regexp_instr('a1b22C333'::text, '([a-z])(\d+)'::text, 1, 1, 0, '', 2);
----
regexp_instr
2

SELECT regexp_instr(s, pattern, 1, 1, 0, '', n) FROM searches WHERE id = 7;
---- error 22023

SELECT regexp_instr(s, pattern, 1, 1, 0, '', n) FROM searches WHERE id = 10;
---- error 2201B

SELECT s, pattern, regexp_substr(s, pattern) FROM searches WHERE id <> 10;
----
s | pattern | regexp_substr
(empty) | (empty) | (empty)
NULL | a | NULL
a1b22C333 | ([a-z])(\d+) | a1
abc | NULL | NULL
abc | a | a
abc | a | a
abc | b* | (empty)
abc | x | NULL
żółć żÓ | ó(ł)? | ół

SELECT regexp_substr('a1b22C333'::text, '([a-z])(\d+)'::text);
----
regexp_substr
a1

SELECT regexp_substr(s, pattern) FROM searches WHERE id = 10;
---- error 2201B

SELECT s, pattern, n, regexp_substr(s, pattern, n) FROM searches WHERE id NOT IN (6, 7, 10);
----
s | pattern | n | regexp_substr
(empty) | (empty) | 1 | (empty)
NULL | a | 1 | NULL
a1b22C333 | ([a-z])(\d+) | 2 | b22
abc | NULL | NULL | NULL
abc | b* | 3 | (empty)
abc | x | 9 | NULL
żółć żÓ | ó(ł)? | 1 | ół

SELECT regexp_substr('a1b22C333'::text, '([a-z])(\d+)'::text, 2);
----
regexp_substr
b22

SELECT regexp_substr(s, pattern, n) FROM searches WHERE id = 6;
---- error 22023

SELECT regexp_substr(s, pattern, n) FROM searches WHERE id = 10;
---- error 2201B

SELECT s, pattern, n, regexp_substr(s, pattern, 1, n) FROM searches WHERE id NOT IN (6, 7, 10);
----
s | pattern | n | regexp_substr
(empty) | (empty) | 1 | (empty)
NULL | a | 1 | NULL
a1b22C333 | ([a-z])(\d+) | 2 | b22
abc | NULL | NULL | NULL
abc | b* | 3 | (empty)
abc | x | 9 | NULL
żółć żÓ | ó(ł)? | 1 | ół

SELECT regexp_substr('a1b22C333'::text, '([a-z])(\d+)'::text, 1, 2);
----
regexp_substr
b22

SELECT regexp_substr(s, pattern, 1, n) FROM searches WHERE id = 6;
---- error 22023

SELECT regexp_substr(s, pattern, 1, n) FROM searches WHERE id = 10;
---- error 2201B

SELECT s, pattern, regexp_substr(s, pattern, 1, 2, 'i') FROM searches WHERE id <> 10;
----
s | pattern | regexp_substr
(empty) | (empty) | NULL
NULL | a | NULL
a1b22C333 | ([a-z])(\d+) | b22
abc | NULL | NULL
abc | a | NULL
abc | a | NULL
abc | b* | b
abc | x | NULL
żółć żÓ | ó(ł)? | Ó

SELECT regexp_substr('a1b22C333'::text, '([a-z])(\d+)'::text, 1, 2, 'i');
----
regexp_substr
b22

SELECT regexp_substr(s, pattern, 1, 2, 'i') FROM searches WHERE id = 10;
---- error 2201B

SELECT s, pattern, n, regexp_substr(s, pattern, 1, 1, '', n) FROM searches WHERE id NOT IN (7, 10);
----
s | pattern | n | regexp_substr
(empty) | (empty) | 1 | (empty)
NULL | a | 1 | NULL
a1b22C333 | ([a-z])(\d+) | 2 | 1
abc | NULL | NULL | NULL
abc | a | 0 | a
abc | b* | 3 | NULL
abc | x | 9 | NULL
żółć żÓ | ó(ł)? | 1 | ł

SELECT regexp_substr('a1b22C333'::text, '([a-z])(\d+)'::text, 1, 1, '', 2);
----
regexp_substr
1

SELECT regexp_substr(s, pattern, 1, 1, '', n) FROM searches WHERE id = 7;
---- error 22023

SELECT regexp_substr(s, pattern, 1, 1, '', n) FROM searches WHERE id = 10;
---- error 2201B

SELECT s, pattern, regexp_replace(s, pattern, '<\1>') FROM searches WHERE id <> 10;
----
s | pattern | regexp_replace
(empty) | (empty) | <>
NULL | a | NULL
a1b22C333 | ([a-z])(\d+) | <a>b22C333
abc | NULL | NULL
abc | a | <>bc
abc | a | <>bc
abc | b* | <>abc
abc | x | abc
żółć żÓ | ó(ł)? | ż<ł>ć żÓ

SELECT regexp_replace('a1b22C333'::text, '([a-z])(\d+)'::text, '<\1>');
----
regexp_replace
<a>b22C333

SELECT regexp_replace(s, pattern, '<\1>') FROM searches WHERE id = 10;
---- error 2201B

SELECT s, pattern, regexp_replace(s, pattern, '<\1>', 'gi') FROM searches WHERE id <> 10;
----
s | pattern | regexp_replace
(empty) | (empty) | <>
NULL | a | NULL
a1b22C333 | ([a-z])(\d+) | <a><b><C>
abc | NULL | NULL
abc | a | <>bc
abc | a | <>bc
abc | b* | <>a<><>c<>
abc | x | abc
żółć żÓ | ó(ł)? | ż<ł>ć ż<>

SELECT regexp_replace('a1b22C333'::text, '([a-z])(\d+)'::text, '<\1>', 'gi');
----
regexp_replace
<a><b><C>

SELECT regexp_replace(s, pattern, '<\1>', 'gi') FROM searches WHERE id = 10;
---- error 2201B

SELECT s, pattern, n, regexp_replace(s, pattern, '<\1>', n) FROM searches WHERE id NOT IN (6, 7, 10);
----
s | pattern | n | regexp_replace
(empty) | (empty) | 1 | <>
NULL | a | 1 | NULL
a1b22C333 | ([a-z])(\d+) | 2 | a1<b>C333
abc | NULL | NULL | NULL
abc | b* | 3 | ab<>c
abc | x | 9 | abc
żółć żÓ | ó(ł)? | 1 | ż<ł>ć żÓ

SELECT regexp_replace('a1b22C333'::text, '([a-z])(\d+)'::text, '<\1>', 2);
----
regexp_replace
a1<b>C333

SELECT regexp_replace(s, pattern, '<\1>', n) FROM searches WHERE id = 6;
---- error 22023

SELECT regexp_replace(s, pattern, '<\1>', n) FROM searches WHERE id = 10;
---- error 2201B

SELECT s, pattern, n, regexp_replace(s, pattern, '<\1>', 1, n) FROM searches WHERE id NOT IN (7, 10);
----
s | pattern | n | regexp_replace
(empty) | (empty) | 1 | <>
NULL | a | 1 | NULL
a1b22C333 | ([a-z])(\d+) | 2 | a1<b>C333
abc | NULL | NULL | NULL
abc | a | 0 | <>bc
abc | b* | 3 | ab<>c
abc | x | 9 | abc
żółć żÓ | ó(ł)? | 1 | ż<ł>ć żÓ

SELECT regexp_replace('a1b22C333'::text, '([a-z])(\d+)'::text, '<\1>', 1, 2);
----
regexp_replace
a1<b>C333

SELECT regexp_replace(s, pattern, '<\1>', 1, n) FROM searches WHERE id = 7;
---- error 22023

SELECT regexp_replace(s, pattern, '<\1>', 1, n) FROM searches WHERE id = 10;
---- error 2201B

SELECT s, pattern, regexp_replace(s, pattern, '<\1>', 2, 0, 'i') FROM searches WHERE id <> 10;
----
s | pattern | regexp_replace
(empty) | (empty) | (empty)
NULL | a | NULL
a1b22C333 | ([a-z])(\d+) | a1<b><C>
abc | NULL | NULL
abc | a | abc
abc | a | abc
abc | b* | a<><>c<>
abc | x | abc
żółć żÓ | ó(ł)? | ż<ł>ć ż<>

SELECT regexp_replace('a1b22C333'::text, '([a-z])(\d+)'::text, '<\1>', 2, 0, 'i');
----
regexp_replace
a1<b><C>

SELECT regexp_replace(s, pattern, '<\1>', 2, 0, 'i') FROM searches WHERE id = 10;
---- error 2201B

-- The replacement's escapes.
SELECT regexp_replace('abc', '(b)', '\&\&');
----
regexp_replace
abbc

SELECT regexp_replace('abc', '(b)', '\\1');
----
regexp_replace
a\1c

SELECT regexp_replace('abc', '(b)', '\2');
----
regexp_replace
ac

SELECT regexp_replace('abc', '(b)', '\0');
----
regexp_replace
a\0c

SELECT regexp_replace('abc', '(b)', '\n');
----
regexp_replace
a\nc

SELECT regexp_replace('abc', '(b)', '\');
----
regexp_replace
a\c

SELECT regexp_replace('abc', '(b)', '');
----
regexp_replace
ac

SELECT regexp_replace('abc', '(b)', NULL);
----
regexp_replace
NULL

-- A number of the match overrides the flag g, which the other functions refuse.
SELECT regexp_replace('aaa', 'a', 'b', 1, 2, 'g');
----
regexp_replace
aba

SELECT regexp_match('a', 'a', 'g');
---- error 22023

SELECT regexp_count('a', 'a', 1, 'g');
---- error 22023

SELECT regexp_instr('a', 'a', 1, 1, 0, 'g');
---- error 22023

SELECT regexp_substr('a', 'a', 1, 1, 'g');
---- error 22023

SELECT regexp_split_to_array('a', 'a', 'g');
---- error 22023

SELECT regexp_split_to_table('a', 'a', 'g');
---- error 22023

SELECT regexp_replace('a', 'a', 'b', '1');
---- error 22023

-- Splitting keeps empty fields at the ends, but ignores empty matches there.
SELECT regexp_split_to_array(',a,,b,', ',');
----
regexp_split_to_array
{"",a,"",b,""}

SELECT regexp_split_to_array(' a b', '\s*');
----
regexp_split_to_array
{"",a,b}

SELECT regexp_split_to_array('żó', '');
----
regexp_split_to_array
{ż,ó}

SELECT regexp_split_to_array('a1b', '(?=\d)');
----
regexp_split_to_array
{a,1b}

-- Without groups, the first group is the whole match.
SELECT regexp_substr('abc', 'b', 1, 1, '', 1);
----
regexp_substr
b

SELECT regexp_instr('abc', 'b', 1, 1, 0, '', 1);
----
regexp_instr
2

SELECT regexp_count('abc', '', 4);
----
regexp_count
1

SELECT regexp_count('abc', '', 5);
----
regexp_count
0
