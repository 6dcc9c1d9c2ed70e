-- @once
CREATE TABLE words (id int, s text, part text, n int, padded char(6));

INSERT INTO words VALUES
  (1, 'hello world', 'o', 3, 'ab'),
  (2, 'żółć 😀 ÉCOLE', 'ó', -2, 'żó'),
  (3, '  xxaxx  ', ' x', 0, ' a b'),
  (4, 'abab', '', 20, 'abcdef'),
  (5, '', 'a', 1, ''),
  (6, 'abc', NULL, NULL, 'A'),
  (7, NULL, 'a', 1, NULL);
---- count 7

-- Lengths and positions count characters. The padding of a char(n) counts only as bytes.
SELECT s, length(s) FROM words;
----
s | length
  xxaxx   | 9
(empty) | 0
NULL | NULL
abab | 4
abc | 3
hello world | 11
żółć 😀 ÉCOLE | 12

SELECT length('hello world'::text);
----
length
11

SELECT padded, length(padded) FROM words;
----
padded | length
       | 0
 a b   | 4
A      | 1
NULL | NULL
ab     | 2
abcdef | 6
żó     | 2

SELECT s, char_length(s) FROM words;
----
s | char_length
  xxaxx   | 9
(empty) | 0
NULL | NULL
abab | 4
abc | 3
hello world | 11
żółć 😀 ÉCOLE | 12

SELECT char_length('hello world'::text);
----
char_length
11

SELECT padded, char_length(padded) FROM words;
----
padded | char_length
       | 0
 a b   | 4
A      | 1
NULL | NULL
ab     | 2
abcdef | 6
żó     | 2

SELECT s, character_length(s) FROM words;
----
s | character_length
  xxaxx   | 9
(empty) | 0
NULL | NULL
abab | 4
abc | 3
hello world | 11
żółć 😀 ÉCOLE | 12

SELECT character_length('hello world'::text);
----
character_length
11

SELECT padded, character_length(padded) FROM words;
----
padded | character_length
       | 0
 a b   | 4
A      | 1
NULL | NULL
ab     | 2
abcdef | 6
żó     | 2

SELECT s, octet_length(s) FROM words;
----
s | octet_length
  xxaxx   | 9
(empty) | 0
NULL | NULL
abab | 4
abc | 3
hello world | 11
żółć 😀 ÉCOLE | 20

SELECT octet_length('hello world'::text);
----
octet_length
11

SELECT padded, octet_length(padded) FROM words;
----
padded | octet_length
       | 6
 a b   | 6
A      | 6
NULL | NULL
ab     | 6
abcdef | 6
żó     | 8

SELECT s, bit_length(s) FROM words;
----
s | bit_length
  xxaxx   | 72
(empty) | 0
NULL | NULL
abab | 32
abc | 24
hello world | 88
żółć 😀 ÉCOLE | 160

SELECT bit_length('hello world'::text);
----
bit_length
88

SELECT s, ascii(s) FROM words;
----
s | ascii
  xxaxx   | 32
(empty) | 0
NULL | NULL
abab | 97
abc | 97
hello world | 104
żółć 😀 ÉCOLE | 380

SELECT ascii('hello world'::text);
----
ascii
104

SELECT s, lower(s) FROM words;
----
s | lower
  xxaxx   |   xxaxx  |
(empty) | (empty)
NULL | NULL
abab | abab
abc | abc
hello world | hello world
żółć 😀 ÉCOLE | żółć 😀 école

SELECT lower('hello world'::text);
----
lower
hello world

SELECT s, upper(s) FROM words;
----
s | upper
  xxaxx   |   XXAXX  |
(empty) | (empty)
NULL | NULL
abab | ABAB
abc | ABC
hello world | HELLO WORLD
żółć 😀 ÉCOLE | ŻÓŁĆ 😀 ÉCOLE

SELECT upper('hello world'::text);
----
upper
HELLO WORLD

SELECT s, initcap(s) FROM words;
----
s | initcap
  xxaxx   |   Xxaxx  |
(empty) | (empty)
NULL | NULL
abab | Abab
abc | Abc
hello world | Hello World
żółć 😀 ÉCOLE | Żółć 😀 École

SELECT initcap('hello world'::text);
----
initcap
Hello World

-- @postgres 18
SELECT s, casefold(s) FROM words;
----
s | casefold
  xxaxx   |   xxaxx  |
(empty) | (empty)
NULL | NULL
abab | abab
abc | abc
hello world | hello world
żółć 😀 ÉCOLE | żółć 😀 école

-- @postgres 18
SELECT casefold('hello world'::text);
----
casefold
hello world

SELECT s, reverse(s) FROM words;
----
s | reverse
  xxaxx   |   xxaxx  |
(empty) | (empty)
NULL | NULL
abab | baba
abc | cba
hello world | dlrow olleh
żółć 😀 ÉCOLE | ELOCÉ 😀 ćłóż

SELECT reverse('hello world'::text);
----
reverse
dlrow olleh

SELECT s, md5(s) FROM words;
----
s | md5
  xxaxx   | 43af62c388d85161b075cf910fdccbd7
(empty) | d41d8cd98f00b204e9800998ecf8427e
NULL | NULL
abab | 585adf88cdd3693831b0748f409ce846
abc | 900150983cd24fb0d6963f7d28e17f72
hello world | 5eb63bbbe01eeed093cb22bb8f5acdc3
żółć 😀 ÉCOLE | 39cb258ab6a8f6b4b4451c5c3bae7910

SELECT md5('hello world'::text);
----
md5
5eb63bbbe01eeed093cb22bb8f5acdc3

SELECT s, hashtext(s) FROM words;
----
s | hashtext
  xxaxx   | 641525087
(empty) | -1477818771
NULL | NULL
abab | 1626633324
abc | -785388649
hello world | 1021725223
żółć 😀 ÉCOLE | 159245472

SELECT hashtext('hello world'::text);
----
hashtext
1021725223

SELECT s, btrim(s) FROM words;
----
s | btrim
  xxaxx   | xxaxx
(empty) | (empty)
NULL | NULL
abab | abab
abc | abc
hello world | hello world
żółć 😀 ÉCOLE | żółć 😀 ÉCOLE

SELECT btrim('hello world'::text);
----
btrim
hello world

SELECT s, part, btrim(s, part) FROM words;
----
s | part | btrim
  xxaxx   |  x | a
(empty) | a | (empty)
NULL | a | NULL
abab | (empty) | abab
abc | NULL | NULL
hello world | o | hello world
żółć 😀 ÉCOLE | ó | żółć 😀 ÉCOLE

SELECT btrim('hello world'::text, 'o'::text);
----
btrim
hello world

SELECT s, ltrim(s) FROM words;
----
s | ltrim
  xxaxx   | xxaxx  |
(empty) | (empty)
NULL | NULL
abab | abab
abc | abc
hello world | hello world
żółć 😀 ÉCOLE | żółć 😀 ÉCOLE

SELECT ltrim('hello world'::text);
----
ltrim
hello world

SELECT s, part, ltrim(s, part) FROM words;
----
s | part | ltrim
  xxaxx   |  x | axx  |
(empty) | a | (empty)
NULL | a | NULL
abab | (empty) | abab
abc | NULL | NULL
hello world | o | hello world
żółć 😀 ÉCOLE | ó | żółć 😀 ÉCOLE

SELECT ltrim('hello world'::text, 'o'::text);
----
ltrim
hello world

SELECT s, rtrim(s) FROM words;
----
s | rtrim
  xxaxx   |   xxaxx
(empty) | (empty)
NULL | NULL
abab | abab
abc | abc
hello world | hello world
żółć 😀 ÉCOLE | żółć 😀 ÉCOLE

SELECT rtrim('hello world'::text);
----
rtrim
hello world

SELECT s, part, rtrim(s, part) FROM words;
----
s | part | rtrim
  xxaxx   |  x |   xxa
(empty) | a | (empty)
NULL | a | NULL
abab | (empty) | abab
abc | NULL | NULL
hello world | o | hello world
żółć 😀 ÉCOLE | ó | żółć 😀 ÉCOLE

SELECT rtrim('hello world'::text, 'o'::text);
----
rtrim
hello world

SELECT part, s, trim(BOTH part FROM s) FROM words;
----
part | s | btrim
 x |   xxaxx   | a
(empty) | abab | abab
NULL | abc | NULL
a | (empty) | (empty)
a | NULL | NULL
o | hello world | hello world
ó | żółć 😀 ÉCOLE | żółć 😀 ÉCOLE

SELECT trim(BOTH 'o'::text FROM 'hello world'::text);
----
btrim
hello world

SELECT part, s, trim(LEADING part FROM s) FROM words;
----
part | s | ltrim
 x |   xxaxx   | axx  |
(empty) | abab | abab
NULL | abc | NULL
a | (empty) | (empty)
a | NULL | NULL
o | hello world | hello world
ó | żółć 😀 ÉCOLE | żółć 😀 ÉCOLE

SELECT trim(LEADING 'o'::text FROM 'hello world'::text);
----
ltrim
hello world

SELECT part, s, trim(TRAILING part FROM s) FROM words;
----
part | s | rtrim
 x |   xxaxx   |   xxa
(empty) | abab | abab
NULL | abc | NULL
a | (empty) | (empty)
a | NULL | NULL
o | hello world | hello world
ó | żółć 😀 ÉCOLE | żółć 😀 ÉCOLE

SELECT trim(TRAILING 'o'::text FROM 'hello world'::text);
----
rtrim
hello world

SELECT s, n, left(s, n) FROM words;
----
s | n | left
  xxaxx   | 0 | (empty)
(empty) | 1 | (empty)
NULL | 1 | NULL
abab | 20 | abab
abc | NULL | NULL
hello world | 3 | hel
żółć 😀 ÉCOLE | -2 | żółć 😀 ÉCO

SELECT left('hello world'::text, 3);
----
left
hel

SELECT s, n, right(s, n) FROM words;
----
s | n | right
  xxaxx   | 0 | (empty)
(empty) | 1 | (empty)
NULL | 1 | NULL
abab | 20 | abab
abc | NULL | NULL
hello world | 3 | rld
żółć 😀 ÉCOLE | -2 | łć 😀 ÉCOLE

SELECT right('hello world'::text, 3);
----
right
rld

SELECT s, n, repeat(s, n) FROM words;
----
s | n | repeat
  xxaxx   | 0 | (empty)
(empty) | 1 | (empty)
NULL | 1 | NULL
abab | 20 | abababababababababababababababababababababababababababababababababababababababab
abc | NULL | NULL
hello world | 3 | hello worldhello worldhello world
żółć 😀 ÉCOLE | -2 | (empty)

SELECT repeat('hello world'::text, 3);
----
repeat
hello worldhello worldhello world

SELECT s, n, substr(s, n) FROM words;
----
s | n | substr
  xxaxx   | 0 |   xxaxx  |
(empty) | 1 | (empty)
NULL | 1 | NULL
abab | 20 | (empty)
abc | NULL | NULL
hello world | 3 | llo world
żółć 😀 ÉCOLE | -2 | żółć 😀 ÉCOLE

SELECT substr('hello world'::text, 3);
----
substr
llo world

SELECT s, n, substring(s, n) FROM words;
----
s | n | substring
  xxaxx   | 0 |   xxaxx  |
(empty) | 1 | (empty)
NULL | 1 | NULL
abab | 20 | (empty)
abc | NULL | NULL
hello world | 3 | llo world
żółć 😀 ÉCOLE | -2 | żółć 😀 ÉCOLE

SELECT substring('hello world'::text, 3);
----
substring
llo world

SELECT s, n, lpad(s, n) FROM words;
----
s | n | lpad
  xxaxx   | 0 | (empty)
(empty) | 1 |  |
NULL | 1 | NULL
abab | 20 |                 abab
abc | NULL | NULL
hello world | 3 | hel
żółć 😀 ÉCOLE | -2 | (empty)

SELECT lpad('hello world'::text, 3);
----
lpad
hel

SELECT s, n, part, lpad(s, n, part) FROM words;
----
s | n | part | lpad
  xxaxx   | 0 |  x | (empty)
(empty) | 1 | a | a
NULL | 1 | a | NULL
abab | 20 | (empty) | abab
abc | NULL | NULL | NULL
hello world | 3 | o | hel
żółć 😀 ÉCOLE | -2 | ó | (empty)

SELECT lpad('hello world'::text, 3, 'o'::text);
----
lpad
hel

SELECT s, part, lpad(s, 14, part) FROM words;
----
s | part | lpad
  xxaxx   |  x |  x x   xxaxx  |
(empty) | a | aaaaaaaaaaaaaa
NULL | a | NULL
abab | (empty) | abab
abc | NULL | NULL
hello world | o | ooohello world
żółć 😀 ÉCOLE | ó | óóżółć 😀 ÉCOLE

SELECT lpad('hello world'::text, 14, 'o'::text);
----
lpad
ooohello world

SELECT s, n, rpad(s, n) FROM words;
----
s | n | rpad
  xxaxx   | 0 | (empty)
(empty) | 1 |  |
NULL | 1 | NULL
abab | 20 | abab                |
abc | NULL | NULL
hello world | 3 | hel
żółć 😀 ÉCOLE | -2 | (empty)

SELECT rpad('hello world'::text, 3);
----
rpad
hel

SELECT s, n, part, rpad(s, n, part) FROM words;
----
s | n | part | rpad
  xxaxx   | 0 |  x | (empty)
(empty) | 1 | a | a
NULL | 1 | a | NULL
abab | 20 | (empty) | abab
abc | NULL | NULL | NULL
hello world | 3 | o | hel
żółć 😀 ÉCOLE | -2 | ó | (empty)

SELECT rpad('hello world'::text, 3, 'o'::text);
----
rpad
hel

SELECT s, part, rpad(s, 14, part) FROM words;
----
s | part | rpad
  xxaxx   |  x |   xxaxx   x x |
(empty) | a | aaaaaaaaaaaaaa
NULL | a | NULL
abab | (empty) | abab
abc | NULL | NULL
hello world | o | hello worldooo
żółć 😀 ÉCOLE | ó | żółć 😀 ÉCOLEóó

SELECT rpad('hello world'::text, 14, 'o'::text);
----
rpad
hello worldooo

SELECT s, n, substr(s, n, 3) FROM words;
----
s | n | substr
  xxaxx   | 0 |   |
(empty) | 1 | (empty)
NULL | 1 | NULL
abab | 20 | (empty)
abc | NULL | NULL
hello world | 3 | llo
żółć 😀 ÉCOLE | -2 | (empty)

SELECT substr('hello world'::text, 3, 3);
----
substr
llo

SELECT s, n, substr(s, 2, n) FROM words WHERE id <> 2;
----
s | n | substr
  xxaxx   | 0 | (empty)
(empty) | 1 | (empty)
NULL | 1 | NULL
abab | 20 | bab
abc | NULL | NULL
hello world | 3 | ell

SELECT substr('hello world'::text, 2, 3);
----
substr
ell

SELECT substr(s, 2, n) FROM words WHERE id = 2;
---- error 22011

SELECT s, n, substring(s, n, 3) FROM words;
----
s | n | substring
  xxaxx   | 0 |   |
(empty) | 1 | (empty)
NULL | 1 | NULL
abab | 20 | (empty)
abc | NULL | NULL
hello world | 3 | llo
żółć 😀 ÉCOLE | -2 | (empty)

SELECT substring('hello world'::text, 3, 3);
----
substring
llo

SELECT s, n, substring(s, 2, n) FROM words WHERE id <> 2;
----
s | n | substring
  xxaxx   | 0 | (empty)
(empty) | 1 | (empty)
NULL | 1 | NULL
abab | 20 | bab
abc | NULL | NULL
hello world | 3 | ell

SELECT substring('hello world'::text, 2, 3);
----
substring
ell

SELECT substring(s, 2, n) FROM words WHERE id = 2;
---- error 22011

SELECT s, n, substring(s FROM n FOR 2) FROM words;
----
s | n | substring
  xxaxx   | 0 |  |
(empty) | 1 | (empty)
NULL | 1 | NULL
abab | 20 | (empty)
abc | NULL | NULL
hello world | 3 | ll
żółć 😀 ÉCOLE | -2 | (empty)

SELECT substring('hello world'::text FROM 3 FOR 2);
----
substring
ll

SELECT s, substring(s FOR 2) FROM words;
----
s | substring
  xxaxx   |   |
(empty) | (empty)
NULL | NULL
abab | ab
abc | ab
hello world | he
żółć 😀 ÉCOLE | żó

SELECT substring('hello world'::text FOR 2);
----
substring
he

SELECT left('abc', -2147483647);
----
left
(empty)

SELECT left('abc', 2147483647);
----
left
abc

SELECT right('abc', -2147483647);
----
right
(empty)

SELECT right('abc', 2147483647);
----
right
abc

SELECT substr('abc', -2147483648, 2147483647);
----
substr
(empty)

SELECT substr('abc', 2, 2147483647);
----
substr
bc

SELECT substr('abc', 2147483647);
----
substr
(empty)

SELECT repeat('ab', 2147483647);
---- error 54000

SELECT lpad('a', 2147483647);
---- error 54000

SELECT rpad('a', 2147483647);
---- error 54000

SELECT s, part, n, overlay(s PLACING part FROM n) FROM words WHERE id NOT IN (2, 3);
----
s | part | n | overlay
(empty) | a | 1 | a
NULL | a | 1 | NULL
abab | (empty) | 20 | abab
abc | NULL | NULL | NULL
hello world | o | 3 | heolo world

SELECT overlay('hello world'::text PLACING 'o'::text FROM 3);
----
overlay
heolo world

SELECT overlay(s PLACING part FROM n) FROM words WHERE id = 2;
---- error 22011

SELECT s, part, n, overlay(s PLACING part FROM 2 FOR n) FROM words;
----
s | part | n | overlay
  xxaxx   |  x | 0 |   x xxaxx  |
(empty) | a | 1 | a
NULL | a | 1 | NULL
abab | (empty) | 20 | a
abc | NULL | NULL | NULL
hello world | o | 3 | hoo world
żółć 😀 ÉCOLE | ó | -2 | żóżółć 😀 ÉCOLE

SELECT overlay('hello world'::text PLACING 'o'::text FROM 2 FOR 3);
----
overlay
hoo world

SELECT overlay('abc' PLACING 'x' FROM 2147483647 FOR 2);
---- error 22003

SELECT part, s, position(part IN s) FROM words;
----
part | s | position
 x |   xxaxx   | 2
(empty) | abab | 1
NULL | abc | NULL
a | (empty) | 0
a | NULL | NULL
o | hello world | 5
ó | żółć 😀 ÉCOLE | 2

SELECT position('o'::text IN 'hello world'::text);
----
position
5

SELECT s, part, strpos(s, part) FROM words;
----
s | part | strpos
  xxaxx   |  x | 2
(empty) | a | 0
NULL | a | NULL
abab | (empty) | 1
abc | NULL | NULL
hello world | o | 5
żółć 😀 ÉCOLE | ó | 2

SELECT strpos('hello world'::text, 'o'::text);
----
strpos
5

SELECT s, part, starts_with(s, part) FROM words;
----
s | part | starts_with
  xxaxx   |  x | f
(empty) | a | f
NULL | a | NULL
abab | (empty) | t
abc | NULL | NULL
hello world | o | f
żółć 😀 ÉCOLE | ó | f

SELECT starts_with('hello world'::text, 'o'::text);
----
starts_with
f

SELECT s, part, s ^@ part FROM words;
----
s | part | ?column?
  xxaxx   |  x | f
(empty) | a | f
NULL | a | NULL
abab | (empty) | t
abc | NULL | NULL
hello world | o | f
żółć 😀 ÉCOLE | ó | f

SELECT 'hello world'::text ^@ 'o'::text;
----
?column?
f

SELECT s, s ^@ 'ab' FROM words;
----
s | ?column?
  xxaxx   | f
(empty) | f
NULL | NULL
abab | t
abc | t
hello world | f
żółć 😀 ÉCOLE | f

SELECT 'hello world'::text ^@ 'ab';
----
?column?
f

SELECT s, part, replace(s, part, '<>') FROM words;
----
s | part | replace
  xxaxx   |  x |  <>xaxx  |
(empty) | a | (empty)
NULL | a | NULL
abab | (empty) | abab
abc | NULL | NULL
hello world | o | hell<> w<>rld
żółć 😀 ÉCOLE | ó | ż<>łć 😀 ÉCOLE

SELECT replace('hello world'::text, 'o'::text, '<>');
----
replace
hell<> w<>rld

SELECT s, part, translate(s, part, '_') FROM words;
----
s | part | translate
  xxaxx   |  x | __a__
(empty) | a | (empty)
NULL | a | NULL
abab | (empty) | abab
abc | NULL | NULL
hello world | o | hell_ w_rld
żółć 😀 ÉCOLE | ó | ż_łć 😀 ÉCOLE

SELECT translate('hello world'::text, 'o'::text, '_');
----
translate
hell_ w_rld

SELECT s, part, translate(s, 'lóa', part) FROM words;
----
s | part | translate
  xxaxx   |  x |   xxxx  |
(empty) | a | (empty)
NULL | a | NULL
abab | (empty) | bb
abc | NULL | NULL
hello world | o | heooo worod
żółć 😀 ÉCOLE | ó | żłć 😀 ÉCOLE

SELECT translate('hello world'::text, 'lóa', 'o'::text);
----
translate
heooo worod

SELECT s, part, n, split_part(s, part, n) FROM words WHERE id <> 3;
----
s | part | n | split_part
(empty) | a | 1 | (empty)
NULL | a | 1 | NULL
abab | (empty) | 20 | (empty)
abc | NULL | NULL | NULL
hello world | o | 3 | rld
żółć 😀 ÉCOLE | ó | -2 | ż

SELECT split_part('hello world'::text, 'o'::text, 3);
----
split_part
rld

SELECT split_part(s, part, n) FROM words WHERE id = 3;
---- error 22023

SELECT s, part, split_part(s, part, 1) FROM words;
----
s | part | split_part
  xxaxx   |  x |  |
(empty) | a | (empty)
NULL | a | NULL
abab | (empty) | abab
abc | NULL | NULL
hello world | o | hell
żółć 😀 ÉCOLE | ó | ż

SELECT split_part('hello world'::text, 'o'::text, 1);
----
split_part
hell

SELECT s, part, split_part(s, part, -1) FROM words;
----
s | part | split_part
  xxaxx   |  x | xaxx  |
(empty) | a | (empty)
NULL | a | NULL
abab | (empty) | abab
abc | NULL | NULL
hello world | o | rld
żółć 😀 ÉCOLE | ó | łć 😀 ÉCOLE

SELECT split_part('hello world'::text, 'o'::text, -1);
----
split_part
rld

SELECT s, part, string_to_array(s, part) FROM words;
----
s | part | string_to_array
  xxaxx   |  x | {" ","xaxx  "}
(empty) | a | {}
NULL | a | NULL
abab | (empty) | {abab}
abc | NULL | {a,b,c}
hello world | o | {hell," w",rld}
żółć 😀 ÉCOLE | ó | {ż,"łć 😀 ÉCOLE"}

SELECT string_to_array('hello world'::text, 'o'::text);
----
string_to_array
{hell," w",rld}

SELECT s, part, string_to_array(s, part, 'a') FROM words;
----
s | part | string_to_array
  xxaxx   |  x | {" ","xaxx  "}
(empty) | a | {}
NULL | a | NULL
abab | (empty) | {abab}
abc | NULL | {NULL,b,c}
hello world | o | {hell," w",rld}
żółć 😀 ÉCOLE | ó | {ż,"łć 😀 ÉCOLE"}

SELECT string_to_array('hello world'::text, 'o'::text, 'a');
----
string_to_array
{hell," w",rld}

SELECT s, string_to_table(s, ' ') FROM words;
----
s | string_to_table
  xxaxx   | (empty)
  xxaxx   | (empty)
  xxaxx   | (empty)
  xxaxx   | (empty)
  xxaxx   | xxaxx
abab | abab
abc | abc
hello world | hello
hello world | world
żółć 😀 ÉCOLE | ÉCOLE
żółć 😀 ÉCOLE | żółć
żółć 😀 ÉCOLE | 😀

SELECT string_to_table('hello world'::text, ' ');
----
string_to_table
hello
world

SELECT part, string_to_table(part, NULL) FROM words;
----
part | string_to_table
 x |  |
 x | x
a | a
a | a
o | o
ó | ó

SELECT string_to_table('o'::text, NULL);
----
string_to_table
o

SELECT s, string_to_table(s, 'b', 'a') FROM words;
----
s | string_to_table
  xxaxx   |   xxaxx  |
abab | (empty)
abab | NULL
abab | NULL
abc | NULL
abc | c
hello world | hello world
żółć 😀 ÉCOLE | żółć 😀 ÉCOLE

SELECT string_to_table('hello world'::text, 'b', 'a');
----
string_to_table
hello world

SELECT chr(65);
----
chr
A

SELECT chr(233);
----
chr
é

SELECT chr(128512);
----
chr
😀

SELECT chr(0);
---- error 54000

SELECT chr(-1);
---- error 22023

SELECT chr(55296);
---- error 54000

SELECT chr(1114112);
---- error 54000

SELECT chr(NULL);
----
chr
NULL

-- The operator gives NULL for a NULL operand, while the functions skip it.
SELECT s, part, s || part FROM words;
----
s | part | ?column?
  xxaxx   |  x |   xxaxx   x
(empty) | a | a
NULL | a | NULL
abab | (empty) | abab
abc | NULL | NULL
hello world | o | hello worldo
żółć 😀 ÉCOLE | ó | żółć 😀 ÉCOLEó

SELECT 'hello world'::text || 'o'::text;
----
?column?
hello worldo

SELECT s, n, s || n FROM words;
----
s | n | ?column?
  xxaxx   | 0 |   xxaxx  0
(empty) | 1 | 1
NULL | 1 | NULL
abab | 20 | abab20
abc | NULL | NULL
hello world | 3 | hello world3
żółć 😀 ÉCOLE | -2 | żółć 😀 ÉCOLE-2

SELECT n, s, n || s FROM words;
----
n | s | ?column?
-2 | żółć 😀 ÉCOLE | -2żółć 😀 ÉCOLE
0 |   xxaxx   | 0  xxaxx  |
1 | (empty) | 1
1 | NULL | NULL
20 | abab | 20abab
3 | hello world | 3hello world
NULL | abc | NULL

SELECT padded, part, padded || part FROM words;
----
padded | part | ?column?
       | a | a
 a b   |  x |  a b x
A      | NULL | NULL
NULL | a | NULL
ab     | o | abo
abcdef | (empty) | abcdef
żó     | ó | żóó

SELECT s, n, padded, concat(s, n, padded) FROM words;
----
s | n | padded | concat
  xxaxx   | 0 |  a b   |   xxaxx  0 a b  |
(empty) | 1 |        | 1      |
NULL | 1 | NULL | 1
abab | 20 | abcdef | abab20abcdef
abc | NULL | A      | abcA     |
hello world | 3 | ab     | hello world3ab    |
żółć 😀 ÉCOLE | -2 | żó     | żółć 😀 ÉCOLE-2żó    |

SELECT concat('hello world'::text, 3, 'ab'::char(6));
----
concat
hello world3ab    |

SELECT part, s, n, concat_ws(part, s, n, NULL) FROM words;
----
part | s | n | concat_ws
 x |   xxaxx   | 0 |   xxaxx   x0
(empty) | abab | 20 | abab20
NULL | abc | NULL | NULL
a | (empty) | 1 | a1
a | NULL | 1 | 1
o | hello world | 3 | hello worldo3
ó | żółć 😀 ÉCOLE | -2 | żółć 😀 ÉCOLEó-2

SELECT concat_ws('o'::text, 'hello world'::text, 3, NULL);
----
concat_ws
hello worldo3

SELECT concat(true, 1.50, ARRAY[1, NULL], DATE '2024-02-29');
----
concat
t1.50{1,NULL}2024-02-29

SELECT 'is ' || true;
----
?column?
is true

SELECT s, quote_ident(s) FROM words;
----
s | quote_ident
  xxaxx   | "  xxaxx  "
(empty) | ""
NULL | NULL
abab | abab
abc | abc
hello world | "hello world"
żółć 😀 ÉCOLE | "żółć 😀 ÉCOLE"

SELECT quote_ident('hello world'::text);
----
quote_ident
"hello world"

SELECT s, quote_literal(s) FROM words;
----
s | quote_literal
  xxaxx   | '  xxaxx  '
(empty) | ''
NULL | NULL
abab | 'abab'
abc | 'abc'
hello world | 'hello world'
żółć 😀 ÉCOLE | 'żółć 😀 ÉCOLE'

SELECT quote_literal('hello world'::text);
----
quote_literal
'hello world'

SELECT s, quote_nullable(s) FROM words;
----
s | quote_nullable
  xxaxx   | '  xxaxx  '
(empty) | ''
NULL | NULL
abab | 'abab'
abc | 'abc'
hello world | 'hello world'
żółć 😀 ÉCOLE | 'żółć 😀 ÉCOLE'

SELECT quote_nullable('hello world'::text);
----
quote_nullable
'hello world'

SELECT n, quote_literal(n) FROM words;
----
n | quote_literal
-2 | '-2'
0 | '0'
1 | '1'
1 | '1'
20 | '20'
3 | '3'
NULL | NULL

SELECT n, quote_nullable(n) FROM words;
----
n | quote_nullable
-2 | '-2'
0 | '0'
1 | '1'
1 | '1'
20 | '20'
3 | '3'
NULL | NULL

SELECT quote_ident('select');
----
quote_ident
"select"

SELECT quote_ident('Abc');
----
quote_ident
"Abc"

SELECT quote_ident('a"b');
----
quote_ident
"a""b"

SELECT quote_ident('1a');
----
quote_ident
"1a"

SELECT quote_ident('a$');
----
quote_ident
"a$"

SELECT quote_ident('name');
----
quote_ident
name

SELECT quote_ident('between');
----
quote_ident
"between"

SELECT quote_literal('it''s');
----
quote_literal
'it''s'

SELECT quote_literal('a\b');
----
quote_literal
E'a\\b'

SELECT quote_literal(true);
----
quote_literal
'true'

SELECT s, format(s) FROM words;
----
s | format
  xxaxx   |   xxaxx  |
(empty) | (empty)
NULL | NULL
abab | abab
abc | abc
hello world | hello world
żółć 😀 ÉCOLE | żółć 😀 ÉCOLE

SELECT format('hello world'::text);
----
format
hello world

SELECT s, n, format('%s|%L', s, n) FROM words;
----
s | n | format
  xxaxx   | 0 |   xxaxx  |'0'
(empty) | 1 | |'1'
NULL | 1 | |'1'
abab | 20 | abab|'20'
abc | NULL | abc|NULL
hello world | 3 | hello world|'3'
żółć 😀 ÉCOLE | -2 | żółć 😀 ÉCOLE|'-2'

SELECT format('%s|%L', 'hello world'::text, 3);
----
format
hello world|'3'

SELECT s, format('%I', s) FROM words WHERE id <> 7;
----
s | format
  xxaxx   | "  xxaxx  "
(empty) | ""
abab | abab
abc | abc
hello world | "hello world"
żółć 😀 ÉCOLE | "żółć 😀 ÉCOLE"

SELECT format('%I', 'hello world'::text);
----
format
"hello world"

SELECT format('%I', s) FROM words WHERE id = 7;
---- error 22004

SELECT s, part, format('%2$s %1$s', s, part) FROM words;
----
s | part | format
  xxaxx   |  x |  x   xxaxx  |
(empty) | a | a |
NULL | a | a |
abab | (empty) |  abab
abc | NULL |  abc
hello world | o | o hello world
żółć 😀 ÉCOLE | ó | ó żółć 😀 ÉCOLE

SELECT n, part, format('[%*s]', n, part) FROM words;
----
n | part | format
-2 | ó | [ó ]
0 |  x | [ x]
1 | a | [a]
1 | a | [a]
20 | (empty) | [                    ]
3 | o | [  o]
NULL | NULL | []

SELECT part, format('[%-4s]', part) FROM words;
----
part | format
 x | [ x  ]
(empty) | [    ]
NULL | [    ]
a | [a   ]
a | [a   ]
o | [o   ]
ó | [ó   ]

SELECT format('100%%');
----
format
100%

SELECT format('%');
---- error 22023

SELECT format('%s');
---- error 22023

SELECT format('%d', 1);
---- error 22023

SELECT format('%0$s', 1);
---- error 22023

SELECT format('%2$s', 1);
---- error 22023

SELECT format('%1$s %s', 1, 2);
----
format
1 2

SELECT format('%*2$s|', 'a', 3);
---- error 22023

SELECT format(NULL, 1);
----
format
NULL

-- LIKE has a loop for each simple kind of constant pattern.
SELECT s, part, s ~~ ('%' || part || '_%') FROM words;
----
s | part | ?column?
  xxaxx   |  x | t
(empty) | a | f
NULL | a | NULL
abab | (empty) | t
abc | NULL | NULL
hello world | o | t
żółć 😀 ÉCOLE | ó | t

SELECT 'hello world'::text ~~ ('%' || 'o'::text || '_%');
----
?column?
t

SELECT s, part, s !~~ ('%' || part || '_%') FROM words;
----
s | part | ?column?
  xxaxx   |  x | f
(empty) | a | t
NULL | a | NULL
abab | (empty) | f
abc | NULL | NULL
hello world | o | f
żółć 😀 ÉCOLE | ó | f

SELECT 'hello world'::text !~~ ('%' || 'o'::text || '_%');
----
?column?
f

SELECT s, part, s ~~* ('%' || part || '_%') FROM words;
----
s | part | ?column?
  xxaxx   |  x | t
(empty) | a | f
NULL | a | NULL
abab | (empty) | t
abc | NULL | NULL
hello world | o | t
żółć 😀 ÉCOLE | ó | t

SELECT 'hello world'::text ~~* ('%' || 'o'::text || '_%');
----
?column?
t

SELECT s, part, s !~~* ('%' || part || '_%') FROM words;
----
s | part | ?column?
  xxaxx   |  x | f
(empty) | a | t
NULL | a | NULL
abab | (empty) | f
abc | NULL | NULL
hello world | o | f
żółć 😀 ÉCOLE | ó | f

SELECT 'hello world'::text !~~* ('%' || 'o'::text || '_%');
----
?column?
f

SELECT padded, padded ~~ 'ab' FROM words;
----
padded | ?column?
       | f
 a b   | f
A      | f
NULL | NULL
ab     | f
abcdef | f
żó     | f

SELECT 'ab'::char(6) ~~ 'ab';
----
?column?
f

SELECT padded, padded ~~ 'a%' FROM words;
----
padded | ?column?
       | f
 a b   | f
A      | f
NULL | NULL
ab     | t
abcdef | t
żó     | f

SELECT padded, padded !~~ 'ab' FROM words;
----
padded | ?column?
       | t
 a b   | t
A      | t
NULL | NULL
ab     | t
abcdef | t
żó     | t

SELECT 'ab'::char(6) !~~ 'ab';
----
?column?
t

SELECT padded, padded !~~ 'a%' FROM words;
----
padded | ?column?
       | t
 a b   | t
A      | t
NULL | NULL
ab     | f
abcdef | f
żó     | t

SELECT padded, padded ~~* 'ab' FROM words;
----
padded | ?column?
       | f
 a b   | f
A      | f
NULL | NULL
ab     | f
abcdef | f
żó     | f

SELECT 'ab'::char(6) ~~* 'ab';
----
?column?
f

SELECT padded, padded ~~* 'a%' FROM words;
----
padded | ?column?
       | f
 a b   | f
A      | t
NULL | NULL
ab     | t
abcdef | t
żó     | f

SELECT padded, padded !~~* 'ab' FROM words;
----
padded | ?column?
       | t
 a b   | t
A      | t
NULL | NULL
ab     | t
abcdef | t
żó     | t

SELECT 'ab'::char(6) !~~* 'ab';
----
?column?
t

SELECT padded, padded !~~* 'a%' FROM words;
----
padded | ?column?
       | t
 a b   | t
A      | f
NULL | NULL
ab     | f
abcdef | f
żó     | t

SELECT s, s LIKE 'abab' FROM words;
----
s | ?column?
  xxaxx   | f
(empty) | f
NULL | NULL
abab | t
abc | f
hello world | f
żółć 😀 ÉCOLE | f

SELECT 'hello world'::text LIKE 'abab';
----
?column?
f

SELECT s, s LIKE 'h%' FROM words;
----
s | ?column?
  xxaxx   | f
(empty) | f
NULL | NULL
abab | f
abc | f
hello world | t
żółć 😀 ÉCOLE | f

SELECT s, s LIKE '%d' FROM words;
----
s | ?column?
  xxaxx   | f
(empty) | f
NULL | NULL
abab | f
abc | f
hello world | t
żółć 😀 ÉCOLE | f

SELECT s, s LIKE '%ó%' FROM words;
----
s | ?column?
  xxaxx   | f
(empty) | f
NULL | NULL
abab | f
abc | f
hello world | f
żółć 😀 ÉCOLE | t

SELECT s, s LIKE '%a%b' FROM words;
----
s | ?column?
  xxaxx   | f
(empty) | f
NULL | NULL
abab | t
abc | f
hello world | f
żółć 😀 ÉCOLE | f

SELECT s, s LIKE '___' FROM words;
----
s | ?column?
  xxaxx   | f
(empty) | f
NULL | NULL
abab | f
abc | t
hello world | f
żółć 😀 ÉCOLE | f

SELECT s, s LIKE '%' FROM words;
----
s | ?column?
  xxaxx   | t
(empty) | t
NULL | NULL
abab | t
abc | t
hello world | t
żółć 😀 ÉCOLE | t

SELECT s, s LIKE '' FROM words;
----
s | ?column?
  xxaxx   | f
(empty) | t
NULL | NULL
abab | f
abc | f
hello world | f
żółć 😀 ÉCOLE | f

SELECT s, s ILIKE '%école' FROM words;
----
s | ?column?
  xxaxx   | f
(empty) | f
NULL | NULL
abab | f
abc | f
hello world | f
żółć 😀 ÉCOLE | t

SELECT 'hello world'::text ILIKE '%école';
----
?column?
f

SELECT s, s NOT ILIKE '%école' FROM words;
----
s | ?column?
  xxaxx   | t
(empty) | t
NULL | NULL
abab | t
abc | t
hello world | t
żółć 😀 ÉCOLE | f

SELECT 'hello world'::text NOT ILIKE '%école';
----
?column?
t

SELECT 'a%' LIKE 'a\%';
----
?column?
t

SELECT 'a%' LIKE 'a#%' ESCAPE '#';
----
?column?
t

SELECT 'a%' LIKE 'a\%' ESCAPE '';
----
?column?
f

SELECT 'a%' LIKE 'a%%' ESCAPE '%';
----
?column?
t

SELECT 'a%' LIKE 'a\';
---- error 22025

SELECT 'a%' LIKE 'a' ESCAPE '##';
---- error 22025

SELECT 'a%' LIKE 'a%' ESCAPE NULL;
----
?column?
NULL

SELECT s, like_escape(s, 'l') FROM words;
----
s | like_escape
  xxaxx   |   xxaxx  |
(empty) | (empty)
NULL | NULL
abab | abab
abc | abc
hello world | he\lo wor\d
żółć 😀 ÉCOLE | żółć 😀 ÉCOLE

SELECT like_escape('hello world'::text, 'l');
----
like_escape
he\lo wor\d

-- Normal forms.
CREATE TABLE forms (id int, s text);

INSERT INTO forms VALUES (1, U&'e\0301'), (2, U&'\00e9'), (3, U&'\fb01'), (4, ''), (5, NULL);
---- count 5

SELECT s, octet_length(normalize(s)) FROM forms;
----
s | octet_length
(empty) | 0
NULL | NULL
é | 2
é | 2
ﬁ | 3

SELECT octet_length(normalize('é'::text));
----
octet_length
2

SELECT s, octet_length(normalize(s, NFC)) FROM forms;
----
s | octet_length
(empty) | 0
NULL | NULL
é | 2
é | 2
ﬁ | 3

SELECT octet_length(normalize('é'::text, NFC));
----
octet_length
2

SELECT s, octet_length(normalize(s, NFD)) FROM forms;
----
s | octet_length
(empty) | 0
NULL | NULL
é | 3
é | 3
ﬁ | 3

SELECT octet_length(normalize('é'::text, NFD));
----
octet_length
3

SELECT s, octet_length(normalize(s, NFKC)) FROM forms;
----
s | octet_length
(empty) | 0
NULL | NULL
é | 2
é | 2
ﬁ | 2

SELECT octet_length(normalize('é'::text, NFKC));
----
octet_length
2

SELECT s, octet_length(normalize(s, NFKD)) FROM forms;
----
s | octet_length
(empty) | 0
NULL | NULL
é | 3
é | 3
ﬁ | 2

SELECT octet_length(normalize('é'::text, NFKD));
----
octet_length
3

SELECT s, s IS NORMALIZED FROM forms;
----
s | is_normalized
(empty) | t
NULL | NULL
é | f
é | t
ﬁ | t

SELECT 'é'::text IS NORMALIZED;
----
is_normalized
f

SELECT s, s IS NFD NORMALIZED FROM forms;
----
s | is_normalized
(empty) | t
NULL | NULL
é | t
é | f
ﬁ | t

SELECT 'é'::text IS NFD NORMALIZED;
----
is_normalized
t

SELECT s, s IS NOT NFKC NORMALIZED FROM forms;
----
s | ?column?
(empty) | f
NULL | NULL
é | t
é | f
ﬁ | t

SELECT 'é'::text IS NOT NFKC NORMALIZED;
----
?column?
t

SELECT s, is_normalized(s, 'NFKD') FROM forms;
----
s | is_normalized
(empty) | t
NULL | NULL
é | t
é | f
ﬁ | f

SELECT is_normalized('é'::text, 'NFKD');
----
is_normalized
t

SELECT is_normalized('a', 'other');
---- error 22023
