-- @once
SELECT regexp_replace('a1 b22 c', '[a-z](?=\d)', '*', 'g');
----
regexp_replace
*1 *22 c

SELECT regexp_replace('a1 b22 c', '[a-z](?!\d)', '*', 'g');
----
regexp_replace
a1 b22 *

SELECT regexp_replace('a1 b22 c', '(?<=[a-z])\d', '*', 'g');
----
regexp_replace
a* b*2 c

SELECT regexp_replace('a1 b22 c', '(?<![a-z])\d', '*', 'g');
----
regexp_replace
a1 b2* c

SELECT regexp_replace('a1 b22 c', '(?<=^|\s)\w', '*', 'g');
----
regexp_replace
*1 *22 *

SELECT regexp_replace('a1 b22 c', '(?<=b\d*)\d', '*', 'g');
----
regexp_replace
a1 b** c

SELECT regexp_replace('a1 b22 c', '(?=\d)', '*', 'g');
----
regexp_replace
a*1 b*2*2 c

SELECT regexp_replace('a1 b22 c', '(?<!\w)(?=\w\d\y)', '*', 'g');
----
regexp_replace
*a1 b22 c

SELECT regexp_replace('a1 b22 c', '\w(?=.*(?<=2)2)', '*', 'g');
----
regexp_replace
** **2 c

SELECT regexp_replace('a1 b22 c', '\w(?!(?!\d))', '*', 'g');
----
regexp_replace
*1 **2 c

SELECT regexp_replace('a1 b22 c', '(?=)a', '*', 'g');
----
regexp_replace
*1 b22 c

SELECT regexp_replace('a1 b22 c', '(?!)a', '*', 'g');
----
regexp_replace
a1 b22 c

SELECT regexp_replace('a1 b22 c', '\w(?=$)', '*', 'g');
----
regexp_replace
a1 b22 *

SELECT regexp_replace('1234567', '(?<=\d)(?=(\d{3})+$)', ',', 'g');
----
regexp_replace
1,234,567

SELECT regexp_match('żółć', '(?<=ó).');
----
regexp_match
{ł}

-- Parentheses inside a look-around do not capture, and back-references are not allowed there.
SELECT regexp_match('ab', '(?=(a))(.)');
----
regexp_match
{a}

SELECT regexp_match('ab', '(?<=(a))b');
----
regexp_match
{b}

SELECT regexp_match('ab', '(a)(?=\1)');
---- error 2201B

SELECT regexp_match('ab', '(?=(a))\1');
---- error 2201B

-- A search that starts in the middle still sees what lies before it.
SELECT regexp_instr('abab', '(?<=a)b', 2);
----
regexp_instr
2

SELECT regexp_instr('abab', '^b', 2);
----
regexp_instr
0

SELECT regexp_instr('abab', '\mb', 2);
----
regexp_instr
0
