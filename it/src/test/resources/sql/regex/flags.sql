-- @once
-- The newline modes: s is the default, n and m make both the dot and the anchors see lines, p only the dot, and w only the anchors.
SELECT regexp_replace(E'ab\ncd', 'b.c', '*', 'gs');
----
regexp_replace
a*d

SELECT regexp_replace(E'ab\ncd', 'b.c', '*', 'gn');
----
regexp_replace
ab\ncd

SELECT regexp_replace(E'ab\ncd', 'b.c', '*', 'gm');
----
regexp_replace
ab\ncd

SELECT regexp_replace(E'ab\ncd', 'b.c', '*', 'gp');
----
regexp_replace
ab\ncd

SELECT regexp_replace(E'ab\ncd', 'b.c', '*', 'gw');
----
regexp_replace
a*d

SELECT regexp_replace(E'ab\ncd', 'b[^x]c', '*', 'gs');
----
regexp_replace
a*d

SELECT regexp_replace(E'ab\ncd', 'b[^x]c', '*', 'gn');
----
regexp_replace
ab\ncd

SELECT regexp_replace(E'ab\ncd', 'b[^x]c', '*', 'gm');
----
regexp_replace
ab\ncd

SELECT regexp_replace(E'ab\ncd', 'b[^x]c', '*', 'gp');
----
regexp_replace
ab\ncd

SELECT regexp_replace(E'ab\ncd', 'b[^x]c', '*', 'gw');
----
regexp_replace
a*d

SELECT regexp_replace(E'ab\ncd', '^\w', '*', 'gs');
----
regexp_replace
*b\ncd

SELECT regexp_replace(E'ab\ncd', '^\w', '*', 'gn');
----
regexp_replace
*b\n*d

SELECT regexp_replace(E'ab\ncd', '^\w', '*', 'gm');
----
regexp_replace
*b\n*d

SELECT regexp_replace(E'ab\ncd', '^\w', '*', 'gp');
----
regexp_replace
*b\ncd

SELECT regexp_replace(E'ab\ncd', '^\w', '*', 'gw');
----
regexp_replace
*b\n*d

SELECT regexp_replace(E'ab\ncd', '\w$', '*', 'gs');
----
regexp_replace
ab\nc*

SELECT regexp_replace(E'ab\ncd', '\w$', '*', 'gn');
----
regexp_replace
a*\nc*

SELECT regexp_replace(E'ab\ncd', '\w$', '*', 'gm');
----
regexp_replace
a*\nc*

SELECT regexp_replace(E'ab\ncd', '\w$', '*', 'gp');
----
regexp_replace
ab\nc*

SELECT regexp_replace(E'ab\ncd', '\w$', '*', 'gw');
----
regexp_replace
a*\nc*

SELECT regexp_replace(E'ab\ncd', '\A\w', '*', 'gn');
----
regexp_replace
*b\ncd

SELECT regexp_replace(E'ab\ncd', '\w\Z', '*', 'gn');
----
regexp_replace
ab\nc*

SELECT regexp_replace(E'ab\ncd', 'b\Wc', '*', 'gn');
----
regexp_replace
a*d

SELECT regexp_replace(E'ab\ncd', 'b\Dc', '*', 'gn');
----
regexp_replace
a*d

SELECT regexp_replace(E'ab\ncd', 'b[^\d]c', '*', 'gn');
----
regexp_replace
ab\ncd

SELECT E'a\n' ~ 'a$';
----
?column?
f

-- The last of two opposed flags wins, and a flag in the pattern wins over the argument.
SELECT regexp_like('A', 'a', 'i');
----
regexp_like
t

SELECT regexp_like('A', 'a', 'ic');
----
regexp_like
f

SELECT regexp_like('A', 'a', 'ci');
----
regexp_like
t

SELECT regexp_like('A', '(?i)a', 'c');
----
regexp_like
t

SELECT regexp_like('A', '(?c)a', 'i');
----
regexp_like
f

SELECT regexp_like('A', 'a', '');
----
regexp_like
f

SELECT regexp_like('A', 'a', NULL);
----
regexp_like
NULL

SELECT regexp_like('A', 'a', 'z');
---- error 22023

SELECT regexp_like('A', 'a', 'g');
---- error 22023

-- The expanded syntax ignores spaces and comments, except in brackets or after a backslash.
SELECT regexp_match('ab c#', 'a b', 'x');
----
regexp_match
{ab}

SELECT regexp_match('ab c#', 'b\ c', 'x');
----
regexp_match
{"b c"}

SELECT regexp_match('ab c#', 'b[ ]c', 'x');
----
regexp_match
{"b c"}

SELECT regexp_match('ab c#', 'c # note', 'x');
----
regexp_match
{c}

SELECT regexp_match('ab c#', E'a # note\n b', 'x');
----
regexp_match
{ab}

SELECT regexp_match('ab c#', 'c\#', 'x');
----
regexp_match
{c#}

SELECT regexp_match('ab c#', 'a {1, 2} b', 'x');
----
regexp_match
{ab}

SELECT regexp_match('aaa', 'a{ 1 , 2 }', 'x');
----
regexp_match
{aa}

SELECT regexp_match('a b', 'a b', 'xt');
----
regexp_match
{"a b"}

SELECT regexp_match('A.b', 'a.', 'qi');
----
regexp_match
{A.}

SELECT regexp_match('A.b', '.', 'q');
----
regexp_match
{.}

SELECT regexp_match('A.b', '(?ix) a \.');
----
regexp_match
{A.}

-- POSIX's extended and basic syntaxes are not supported.
-- @skein
SELECT 'a' ~ '(?e)a';
---- error 0A000

-- @skein
SELECT 'a' ~ '(?b)a';
---- error 0A000
