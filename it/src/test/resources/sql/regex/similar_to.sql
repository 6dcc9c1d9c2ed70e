-- @once
-- The pattern must match the whole string. A dot, a caret and a dollar are ordinary characters.
SELECT 'abc' SIMILAR TO 'abc';
----
?column?
t

SELECT 'abc' SIMILAR TO 'a';
----
?column?
f

SELECT 'abc' SIMILAR TO 'a%';
----
?column?
t

SELECT 'abc' SIMILAR TO '_b_';
----
?column?
t

SELECT 'abc' SIMILAR TO 'a.c';
----
?column?
f

SELECT 'abc' SIMILAR TO '^abc$';
----
?column?
f

SELECT 'abc' SIMILAR TO 'a|abc';
----
?column?
t

SELECT 'abc' SIMILAR TO 'ab|bc';
----
?column?
f

SELECT 'abc' SIMILAR TO '%(b|d)%';
----
?column?
t

SELECT 'abc' SIMILAR TO '[a-c]+';
----
?column?
t

SELECT 'abc' SIMILAR TO '[^a]%';
----
?column?
f

SELECT 'abc' SIMILAR TO 'ab?c*';
----
?column?
t

SELECT 'abc' SIMILAR TO '_{3}';
----
?column?
t

SELECT 'abc' SIMILAR TO '_{1,2}';
----
?column?
f

SELECT 'abc' SIMILAR TO '[[:alpha:]]*';
----
?column?
t

SELECT 'abc' SIMILAR TO '\w+';
----
?column?
t

SELECT 'abc' SIMILAR TO '';
----
?column?
f

SELECT 'abc' SIMILAR TO NULL;
----
?column?
NULL

SELECT 'abc' SIMILAR TO '(';
---- error 2201B

SELECT 'abc' SIMILAR TO '*';
---- error 2201B

SELECT 'abc' SIMILAR TO 'abc\';
----
?column?
t

SELECT 'a.$' SIMILAR TO 'a.$';
----
?column?
t

SELECT E'a\nb' SIMILAR TO 'a_b';
----
?column?
t

SELECT 'a' SIMILAR TO '[%_]';
----
?column?
f

SELECT '%' SIMILAR TO '[]%]';
----
?column?
t

SELECT 'a' SIMILAR TO '[[:digit:]_]';
----
?column?
f

SELECT 'A' NOT SIMILAR TO 'a';
----
?column?
t

-- The escape character.
SELECT 'a%' SIMILAR TO 'a\%';
----
?column?
t

SELECT 'a%' SIMILAR TO 'a#%' ESCAPE '#';
----
?column?
t

SELECT 'a%' SIMILAR TO 'aé%' ESCAPE 'é';
----
?column?
t

SELECT 'a%' SIMILAR TO 'a\%' ESCAPE '';
----
?column?
f

SELECT 'a%' SIMILAR TO 'a%' ESCAPE '##';
---- error 22025

SELECT 'a%' SIMILAR TO 'a%' ESCAPE NULL;
----
?column?
NULL

-- Escaped double quotes mark the part that substring returns. What comes before it takes as little as it can.
SELECT substring('foobar' SIMILAR '%#"o_b#"%' ESCAPE '#');
----
substring
oob

SELECT substring('foobar' SIMILAR '#"o_b#"%' ESCAPE '#');
----
substring
NULL

SELECT substring('foobar' SIMILAR '%#"o*#"%' ESCAPE '#');
----
substring
(empty)

SELECT substring('foobar' SIMILAR 'f#"%' ESCAPE '#');
----
substring
oobar

SELECT substring('foobar' SIMILAR 'foo%' ESCAPE '#');
----
substring
foobar

SELECT substring('foobar' SIMILAR '#"(f|o)+#"%' ESCAPE '#');
----
substring
foo

SELECT substring('foobar' SIMILAR '#"f#"o#"%' ESCAPE '#');
---- error 2200C

SELECT substring('foobar' SIMILAR 'x|f#"o+#"b%|y' ESCAPE '#');
----
substring
oo

CREATE TABLE patterns (id int, pattern text, mark text);

INSERT INTO patterns VALUES (1, 'a#"_#"%', '#'), (2, '(a|b).\%', '\'), (3, '[_^]$', ''), (4, NULL, '#'), (5, '%', NULL);
---- count 5

SELECT pattern, similar_to_escape(pattern) FROM patterns;
----
pattern | similar_to_escape
% | ^(?:.*)$
(a|b).\% | ^(?:(?:a|b)\.\%)$
NULL | NULL
[_^]$ | ^(?:[_^]\$)$
a#"_#"% | ^(?:a#".#".*)$

SELECT similar_to_escape('a#"_#"%'::text);
----
similar_to_escape
^(?:a#".#".*)$

SELECT pattern, mark, similar_to_escape(pattern, mark) FROM patterns;
----
pattern | mark | similar_to_escape
% | NULL | NULL
(a|b).\% | \ | ^(?:(?:a|b)\.\%)$
NULL | # | NULL
[_^]$ | (empty) | ^(?:[_^]\$)$
a#"_#"% | # | ^(?:a){1,1}?(.){1,1}(?:.*)$

SELECT similar_to_escape('a#"_#"%'::text, '#'::text);
----
similar_to_escape
^(?:a){1,1}?(.){1,1}(?:.*)$

SELECT pattern, mark, 'abc' SIMILAR TO pattern ESCAPE mark FROM patterns;
----
pattern | mark | ?column?
% | NULL | NULL
(a|b).\% | \ | f
NULL | # | NULL
[_^]$ | (empty) | f
a#"_#"% | # | t

SELECT 'abc' SIMILAR TO 'a#"_#"%'::text ESCAPE '#'::text;
----
?column?
t

SELECT pattern, mark, substring('abc', pattern, mark) FROM patterns;
----
pattern | mark | substring
% | NULL | NULL
(a|b).\% | \ | NULL
NULL | # | NULL
[_^]$ | (empty) | NULL
a#"_#"% | # | b

SELECT substring('abc', 'a#"_#"%'::text, '#'::text);
----
substring
b
