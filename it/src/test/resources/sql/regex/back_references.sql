-- @once
SELECT regexp_match('a1223', '(\d)\1');
----
regexp_match
{2}

SELECT regexp_match('a123', '(\d)\1');
----
regexp_match
NULL

SELECT regexp_match('żółłć', '(.)\1');
----
regexp_match
{ł}

SELECT regexp_match('the the end', '\m(\w+) \1\M');
----
regexp_match
{the}

SELECT regexp_match('abba', '(.)(.)\2\1');
----
regexp_match
{a,b}

SELECT regexp_match('abcabcabc', '^(.+)\1+$');
----
regexp_match
{abc}

SELECT regexp_match('aaaaaa', '^(a+?)\1+$');
----
regexp_match
{a}

SELECT regexp_match('aaaaa', '(a+)\1');
----
regexp_match
{aa}

SELECT regexp_match('aaaa', '(a)\1{2}');
----
regexp_match
{a}

SELECT regexp_match('ab', '(a)\1*b');
----
regexp_match
{a}

SELECT regexp_match('aaa', '(a)\1*?');
----
regexp_match
{a}

SELECT regexp_match('aabb', '(?:(.)\1)+');
----
regexp_match
{b}

SELECT regexp_match('aaba', '^(?:(.)\1)+$');
----
regexp_match
NULL

SELECT regexp_match('x"a''b"', '(["''])(.*?)\1');
----
regexp_match
{"\"",a'b}

SELECT regexp_match('aA', '(?i)(a)\1');
----
regexp_match
{a}

SELECT regexp_match('éÉ', '(?i)(.)\1');
----
regexp_match
{é}

SELECT regexp_match('abab', '((a)b)\2');
----
regexp_match
{ab,a}

-- A reference to a group that took no part fails, while one to an empty group matches.
SELECT regexp_match('b', '(a)?b\1');
----
regexp_match
NULL

SELECT regexp_match('b', '(a?)b\1');
----
regexp_match
{""}

SELECT regexp_match('b', '(a)|b\1');
----
regexp_match
NULL

SELECT regexp_match('b', '(a)?b\1?');
----
regexp_match
NULL

SELECT regexp_match('b', '(a)?b\1*');
----
regexp_match
NULL

SELECT regexp_match('b', '(a){0}b\1');
----
regexp_match
NULL

SELECT regexp_match('b', '(a)?b\1{0}');
----
regexp_match
{NULL}

-- A reference repeats the group's text, not its constraints.
SELECT regexp_match('aa', '(^a)\1');
----
regexp_match
{a}

SELECT regexp_match('aab', '(a(?=a))\1');
----
regexp_match
{a}

SELECT regexp_match('aa a', '(\ma)\1');
----
regexp_match
{a}

-- Two digits are a reference if there are that many groups, and otherwise an octal escape.
SELECT 'abcdefghijj' ~ '(a)(b)(c)(d)(e)(f)(g)(h)(i)(j)\10';
----
?column?
t

SELECT 'a' || chr(8) ~ '(a)\10';
----
?column?
t

-- The group must be closed before the reference.
SELECT 'aa' ~ '\1';
---- error 2201B

SELECT 'aa' ~ '(a)\2';
---- error 2201B

SELECT 'aa' ~ '\1(a)';
---- error 2201B

SELECT 'aa' ~ '(a\1)';
---- error 2201B

SELECT regexp_replace('aabccdd', '(.)\1', '\1', 'g');
----
regexp_replace
abcd

SELECT regexp_count('1122334', '(\d)\1');
----
regexp_count
3

-- The last round of a group may be empty, and a reference then repeats the empty text.
SELECT regexp_substr('a', '(a*)+\1');
----
regexp_substr
a

SELECT regexp_match('abab', 'a((b?)+\2)');
----
regexp_match
{b,""}

-- PostgreSQL overlooks this empty match at the end of the text, though it finds the same one for ($)|x.
-- @skein
SELECT 'b' ~ '($)|\1*';
----
?column?
t

-- Empty rounds in nested loops do not multiply the work.
SELECT 'abba' ~ '(([ab]*|.?)+\2?)*$[ab]';
----
?column?
f
