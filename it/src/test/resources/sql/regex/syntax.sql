-- @once
-- Literals, and characters that are special only in some places.
SELECT regexp_match('abc', '');
----
regexp_match
{""}

SELECT regexp_match('a.c', 'a\.c');
----
regexp_match
{a.c}

SELECT regexp_match('a]}', 'a]}');
----
regexp_match
{"a]}"}

SELECT regexp_match('a{x', 'a{x');
----
regexp_match
{"a{x"}

SELECT regexp_match('a{,2}', 'a{,2}');
----
regexp_match
{"a{,2}"}

SELECT regexp_match('ż😀b', '..');
----
regexp_match
{ż😀}

SELECT regexp_match('ab', 'a(?#note)b');
----
regexp_match
{ab}

SELECT regexp_match('ab', 'a()b');
----
regexp_match
{""}

SELECT regexp_match('ab', '(?:a)(b)');
----
regexp_match
{b}

SELECT regexp_match('b', 'a|');
----
regexp_match
{""}

SELECT regexp_match('b', '(|b)');
----
regexp_match
{b}

-- Bounds.
SELECT regexp_match('aaaa', 'a{2}');
----
regexp_match
{aa}

SELECT regexp_match('aaaa', 'a{2,}');
----
regexp_match
{aaaa}

SELECT regexp_match('aaaa', 'a{1,3}');
----
regexp_match
{aaa}

SELECT regexp_match('aaaa', 'a{0}');
----
regexp_match
{""}

SELECT regexp_match('aaaa', '(a){0}');
----
regexp_match
{NULL}

SELECT regexp_match('aaaa', 'a{5}');
----
regexp_match
NULL

SELECT regexp_match('aaaa', '(a{2}){2}');
----
regexp_match
{aa}

SELECT regexp_match('aaaa', 'a{0,255}');
----
regexp_match
{aaaa}

SELECT regexp_match('aaaa', '(a?){6}');
----
regexp_match
{""}

-- Anchors and the edges of words.
SELECT regexp_replace('an_ é1 -x', '^', '/', 'g');
----
regexp_replace
/an_ é1 -x

SELECT regexp_replace('an_ é1 -x', '$', '/', 'g');
----
regexp_replace
an_ é1 -x/

SELECT regexp_replace('an_ é1 -x', '\A', '/', 'g');
----
regexp_replace
/an_ é1 -x

SELECT regexp_replace('an_ é1 -x', '\Z', '/', 'g');
----
regexp_replace
an_ é1 -x/

SELECT regexp_replace('an_ é1 -x', '\m', '/', 'g');
----
regexp_replace
/an_ /é1 -/x

SELECT regexp_replace('an_ é1 -x', '\M', '/', 'g');
----
regexp_replace
an_/ é1/ -x/

SELECT regexp_replace('an_ é1 -x', '\y', '/', 'g');
----
regexp_replace
/an_/ /é1/ -/x/

SELECT regexp_replace('an_ é1 -x', '\Y', '/', 'g');
----
regexp_replace
a/n/_ é/1 /-x

SELECT regexp_replace('an_ é1 -x', '[[:<:]]', '/', 'g');
----
regexp_replace
/an_ /é1 -/x

SELECT regexp_replace('an_ é1 -x', '[[:>:]]', '/', 'g');
----
regexp_replace
an_/ é1/ -x/

SELECT regexp_replace('an_ é1 -x', '^^a', '/', 'g');
----
regexp_replace
/n_ é1 -x

SELECT regexp_replace('an_ é1 -x', 'x$$', '/', 'g');
----
regexp_replace
an_ é1 -/

SELECT regexp_replace('an_ é1 -x', 'a^', '/', 'g');
----
regexp_replace
an_ é1 -x

SELECT regexp_replace('an_ é1 -x', '(^|-)\w', '/', 'g');
----
regexp_replace
/n_ é1 /

-- Escapes that stand for one character.
SELECT E'\t' ~ '\t';
----
?column?
t

SELECT E'\t' ~ '\011';
----
?column?
t

SELECT E'\t' ~ '\11';
----
?column?
t

SELECT E'\t' ~ '\x9';
----
?column?
t

SELECT E'\t' ~ '\u0009';
----
?column?
t

SELECT E'\t' ~ '\U00000009';
----
?column?
t

SELECT E'\t' ~ '\cI';
----
?column?
t

SELECT E'\t' ~ '[\t]';
----
?column?
t

SELECT E'\n' ~ '\n';
----
?column?
t

SELECT E'\r' ~ '\r';
----
?column?
t

SELECT E'\f' ~ '\f';
----
?column?
t

SELECT chr(11) ~ '\v';
----
?column?
t

SELECT chr(7) ~ '\a';
----
?column?
t

SELECT chr(8) ~ '\b';
----
?column?
t

SELECT chr(27) ~ '\e';
----
?column?
t

SELECT '\' ~ '\B';
----
?column?
t

SELECT '\' ~ '\\';
----
?column?
t

SELECT '😀' ~ '\x1F600';
----
?column?
t

SELECT 'a' ~ '\0';
----
?column?
f

SELECT 'é' ~ '\é';
----
?column?
t

SELECT ' 0' ~ '^\400$';
----
?column?
t

-- A prefix makes the rest a literal, or an advanced expression.
SELECT regexp_match('a.(b', '***=.(');
----
regexp_match
{.(}

SELECT regexp_match('a.(b', '***:\.\(');
----
regexp_match
{.(}

SELECT regexp_match('a.(b', '***:(?i)B');
----
regexp_match
{b}

SELECT regexp_match('a.(b', '(?q).(');
----
regexp_match
{.(}

SELECT regexp_match('a.(b', '***=(?i)');
----
regexp_match
NULL

-- Malformed patterns.
SELECT 'a' ~ '(';
---- error 2201B

SELECT 'a' ~ ')';
---- error 2201B

SELECT 'a' ~ 'a)';
---- error 2201B

SELECT 'a' ~ '[';
---- error 2201B

SELECT 'a' ~ '[a';
---- error 2201B

SELECT 'a' ~ '[]';
---- error 2201B

SELECT 'a' ~ '[^]';
---- error 2201B

SELECT 'a' ~ '*a';
---- error 2201B

SELECT 'a' ~ 'a**';
---- error 2201B

SELECT 'a' ~ 'a+*';
---- error 2201B

SELECT 'a' ~ 'a???';
---- error 2201B

SELECT 'a' ~ '^*';
---- error 2201B

SELECT 'a' ~ '\y+';
---- error 2201B

SELECT 'a' ~ '(*)';
---- error 2201B

SELECT 'a' ~ 'a|*';
---- error 2201B

SELECT 'a' ~ '{1}';
---- error 2201B

SELECT 'a' ~ 'a{1';
---- error 2201B

SELECT 'a' ~ 'a{2,1}';
---- error 2201B

SELECT 'a' ~ 'a{256}';
---- error 2201B

SELECT 'a' ~ 'a{1,2,3}';
---- error 2201B

SELECT 'a' ~ 'a{1}{2}';
---- error 2201B

SELECT 'a' ~ '\';
---- error 2201B

SELECT 'a' ~ '\q';
---- error 2201B

SELECT 'a' ~ '\x';
---- error 2201B

SELECT 'a' ~ '\u12';
---- error 2201B

SELECT 'a' ~ '\c';
---- error 2201B

SELECT 'a' ~ '(?';
---- error 2201B

SELECT 'a' ~ '(?z)a';
---- error 2201B

SELECT 'a' ~ 'a(?i)';
---- error 2201B

SELECT 'a' ~ '(?<a>b)';
---- error 2201B

SELECT 'a' ~ '(?=a)*';
---- error 2201B

SELECT 'a' ~ '***';
---- error 2201B

SELECT 'a' ~ '***?';
---- error 2201B

SELECT 'a' ~ '[b-a]';
---- error 2201B

SELECT 'a' ~ '[a-c-e]';
---- error 2201B

SELECT 'a' ~ '[[:other:]]';
---- error 2201B

SELECT 'a' ~ '[[:alpha:]-z]';
---- error 2201B

SELECT 'a' ~ '[\w-z]';
---- error 2201B

SELECT 'a' ~ '[[.other.]]';
---- error 2201B

SELECT 'a' ~ '[[:alpha]';
---- error 2201B

SELECT 'a' ~ '[\y]';
---- error 2201B

SELECT 'a' ~ '[\1]';
---- error 2201B
