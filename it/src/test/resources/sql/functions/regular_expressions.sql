CREATE TABLE patterns (id serial, pattern text);

INSERT INTO patterns (pattern) VALUES ('(bar)(beque)'), ('f|fo|foo'), ('(foo|foob)(ar|bar)?'), ('(.*?)b(.*)'), ('(.*)b(.*?)'),
  ('((a)|(b))+'), ('(x)?a'), ('(.)\1'), ('(?<=b)a.(?!b)'), ('(?i)QUE'), ('[[:space:]]\m(\w)'), ('[^a-z ]+'), ('\d{2,}$'), ('x'), (NULL);
---- count 15

SELECT pattern, t ~ pattern, regexp_match(t, pattern), regexp_count(t, pattern), regexp_instr(t, pattern), substring(t FROM pattern)
FROM patterns, (VALUES ('foobarbequebaz é b12')) v(t) ORDER BY id;
----
pattern | ?column? | regexp_match | regexp_count | regexp_instr | substring
(bar)(beque) | t | {bar,beque} | 1 | 4 | bar
f|fo|foo | t | {foo} | 1 | 1 | foo
(foo|foob)(ar|bar)? | t | {foob,ar} | 1 | 1 | foob
(.*?)b(.*) | t | {foo,""} | 4 | 1 | foo
(.*)b(.*?) | t | {"foobarbequebaz é ",12} | 1 | 1 | foobarbequebaz é |
((a)|(b))+ | t | {a,a,NULL} | 4 | 4 | a
(x)?a | t | {NULL} | 2 | 5 | NULL
(.)\1 | t | {o} | 1 | 2 | o
(?<=b)a.(?!b) | t | {az} | 1 | 13 | az
(?i)QUE | t | {que} | 1 | 9 | que
[[:space:]]\m(\w) | t | {é} | 2 | 15 | é
[^a-z ]+ | t | {é} | 2 | 16 | é
\d{2,}$ | t | {12} | 1 | 19 | 12
x | f | NULL | 0 | 0 | NULL
NULL | NULL | NULL | NULL | NULL | NULL

SELECT regexp_replace('Hello World', '(l+)(o)?', '<\2\1\&>', 'g'), regexp_replace('abc', 'x*', '-', 'g'), regexp_replace('a a a', 'A', 'b', 2, 2, 'i');
----
regexp_replace | regexp_replace | regexp_replace
He<ollllo> Wor<ll>d | -a-b-c- | a a b

SELECT regexp_split_to_array('a, b ,c', '\s*,\s*'), regexp_split_to_array('aé', ''), regexp_substr('a1 b22', '\d+', 1, 2), E'a\nb' ~* '(?n)^B';
----
regexp_split_to_array | regexp_split_to_array | regexp_substr | ?column?
{a,b,c} | {a,é} | 22 | t

SELECT regexp_matches('a1b22', '([a-z])(\d+)', 'g');
----
regexp_matches
{a,1}
{b,22}

SELECT 'abc' SIMILAR TO '%(b|d)%', 'abc' SIMILAR TO 'a.c', 'a%' SIMILAR TO '[%a]#%' ESCAPE '#', substring('foobar' SIMILAR '%#"o_b#"%' ESCAPE '#');
----
?column? | ?column? | ?column? | substring
t | f | t | oob

SELECT 'a' ~ '(';
---- error 2201B

SELECT 'a' ~ 'a**';
---- error 2201B

SELECT regexp_match('a', 'a', 'g');
---- error 22023
