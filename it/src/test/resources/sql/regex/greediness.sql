-- @once
-- The earliest match wins, and of those the longest, whatever the order of the branches.
SELECT regexp_match('abcd', 'a|ab|abc');
----
regexp_match
{abc}

SELECT regexp_match('xabcd', 'bcd|a');
----
regexp_match
{a}

SELECT regexp_match('abcd', '(a|ab)(c|bcd)');
----
regexp_match
{a,bcd}

SELECT regexp_match('abcd', '(a|ab)(c|bcd)(d*)');
----
regexp_match
{ab,c,d}

SELECT regexp_match('baaa', 'a*');
----
regexp_match
{""}

SELECT regexp_match('weeknights', '(week|wee)(night|knights)');
----
regexp_match
{wee,knights}

-- The first quantifier with a preference decides whether the whole match is long or short.
SELECT regexp_match('ab1234z', 'b*(\d{1,3})');
----
regexp_match
{123}

SELECT regexp_match('ab1234z', 'b*?(\d{1,3})');
----
regexp_match
{1}

SELECT regexp_match('ab1234z', '(.*)(\d+)(.*)');
----
regexp_match
{ab123,4,z}

SELECT regexp_match('ab1234z', '(.*?)(\d+)(.*)');
----
regexp_match
{ab,1,""}

SELECT regexp_match('ab1234z', '(?:(.*?)(\d+)(.*)){1,1}');
----
regexp_match
{ab,1234,z}

SELECT regexp_match('ab1234z', '(?:(.*)(\d+)){1,1}?');
----
regexp_match
{ab,1}

SELECT regexp_match('ab1234z', 'b{1}?(\d+)');
----
regexp_match
{1234}

SELECT regexp_match('ab1234z', 'b{1,1}?(\d+)');
----
regexp_match
{1}

SELECT regexp_match('ab1234z', '\d+?');
----
regexp_match
{1}

SELECT regexp_match('ab1234z', '\d{2,}?');
----
regexp_match
{12}

SELECT regexp_match('ab1234z', 'ab??');
----
regexp_match
{a}

SELECT regexp_match('ab1234z', '\d+?|x');
----
regexp_match
{1234}

SELECT regexp_match('ab1234z', '^(.*?)(\d*)z$');
----
regexp_match
{ab,1234}

-- A repeated group captures its last round. A group that takes no part is NULL.
SELECT regexp_match('abc', '(.)*');
----
regexp_match
{c}

SELECT regexp_match('abc', '(.)+?c');
----
regexp_match
{b}

SELECT regexp_match('ab', '(?:(a)|(b))+');
----
regexp_match
{NULL,b}

SELECT regexp_match('b', '(a)?b');
----
regexp_match
{NULL}

SELECT regexp_match('b', '(a*)b');
----
regexp_match
{""}

SELECT regexp_match('b', '(a*)*b');
----
regexp_match
{""}

SELECT regexp_match('b', '(a*)+b');
----
regexp_match
{""}

SELECT regexp_match('aaa', '(a*)*');
----
regexp_match
{aaa}

SELECT regexp_match('aaa', '(a*)+');
----
regexp_match
{""}

SELECT regexp_match('aaa', '(a+)*');
----
regexp_match
{aaa}

SELECT regexp_match('aaaaa', '(a{1,2})*');
----
regexp_match
{a}

SELECT regexp_match('aaaaa', '(a{1,2}){3}');
----
regexp_match
{a}

SELECT regexp_match('abab', '((a)(b))+');
----
regexp_match
{ab,a,b}

SELECT regexp_match('aaa', '^(a*?)*$');
----
regexp_match
{a}

-- Patterns that take a backtracking matcher exponential time.
SELECT repeat('a', 200) ~ '(a*)*b';
----
?column?
f

SELECT repeat('a', 200) ~ '^(a|aa)+$';
----
?column?
t

SELECT repeat('a', 200) ~ '(a+)+b';
----
?column?
f

SELECT repeat('a', 200) ~ '^(a?){100}a{100}$';
----
?column?
t
