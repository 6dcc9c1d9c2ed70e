-- A match is divided among the parts of a pattern from the outside in.
SELECT regexp_match('aaa', '(a*)*'), regexp_match('aaa', '(a*)+'), regexp_match('b', '(a*)*');
----
regexp_match | regexp_match | regexp_match
{aaa} | {""} | {""}

SELECT regexp_match('abcd', '(a|ab)(c|bcd)(d*)');
----
regexp_match
{ab,c,d}

SELECT regexp_match('aab', '(a*(?:ab)?)(b?)');
----
regexp_match
{aab,""}

SELECT regexp_match('xyxyx', '((x)|(y))*'), regexp_match('abab', '(a|ab|b){0,3}');
----
regexp_match | regexp_match
{x,x,NULL} | {ab}

-- A part's preference outranks those inside it.
SELECT regexp_match('ppqq', '^(p*){1,1}?(.*)$'), regexp_match('ppqq', '^(p*?){1,1}(.*)$');
----
regexp_match | regexp_match
{"",ppqq} | {pp,qq}

SELECT substring('xxyzz' SIMILAR 'x*#"%#"z*' ESCAPE '#');
----
substring
xxyzz

SELECT regexp_replace('éab éab', '(é|éa)+(a?b)', '<\1,\2>', 'g');
----
regexp_replace
<éa,b> <éa,b>

SELECT 'x' ~ '(y?)*\1' AS empty_round, regexp_match('ab', '(a){0}(b)');
----
empty_round | regexp_match
t | {NULL,b}

SELECT length((regexp_match(repeat('ab', 50000), '^((a|b)+)(ab)*$'))[1]);
----
length
100000

-- A back-reference is checked once the parts before it have chosen.
SELECT regexp_match('a', '(([ab]*?[ab]?)+|\2)a*(.*)'), regexp_match('bb', '((c*?b?|.{1,2})*?|(b+c+|ab)+\3*)');
----
regexp_match | regexp_match
{a,"",""} | {bb,bb,NULL}

SELECT regexp_match('aba', '((a{1,2}[ab]|.{1,2}.)+)*((a+\2*|\1+)+?|\2*\2)*');
----
regexp_match
{aba,aba,NULL,NULL}

-- A group that took no part cannot be repeated even zero times.
SELECT 'b' ~ '(a)?b\1*', regexp_replace('so so it is is', '\m(\w+) \1\M', '\1', 'g');
----
?column? | regexp_replace
f | so it is

SELECT regexp_match(repeat('aabb', 2000), '^((.)\2)+$');
----
regexp_match
{bb,b}
