CREATE TABLE s (id int, t text, c char(4));

INSERT INTO s VALUES (1, 'héllo wörld', 'ab'), (2, '', ''), (3, NULL, NULL), (4, ' a,b,,c% ', 'abcd');
---- count 4

SELECT length(t), octet_length(t), length(c), substring(t FROM 2 FOR 3), substr(t, -1, 4), left(t, -2), right(t, 4) FROM s ORDER BY id;
----
length | octet_length | length | substring | substr | left | right
11 | 13 | 2 | éll | hé | héllo wör | örld
0 | 0 | 0 | (empty) | (empty) | (empty) | (empty)
NULL | NULL | NULL | NULL | NULL | NULL | NULL
9 | 9 | 4 | a,b |  a |  a,b,,c | ,c% |

SELECT upper(t), initcap(t), reverse(t), trim(t), rtrim(t, 'dlrö '), lpad(t, 12, 'éx'), rpad(t, 3), t || c || id FROM s ORDER BY id;
----
upper | initcap | reverse | btrim | rtrim | lpad | rpad | ?column?
HÉLLO WÖRLD | Héllo Wörld | dlröw olléh | héllo wörld | héllo w | éhéllo wörld | hél | héllo wörldab1
(empty) | (empty) | (empty) | (empty) | (empty) | éxéxéxéxéxéx |     | 2
NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL
 A,B,,C%  |  A,B,,C%  |  %c,,b,a  | a,b,,c% |  a,b,,c% | éxé a,b,,c%  |  a, |  a,b,,c% abcd4

SELECT position('ö' IN t), replace(t, 'l', 'LL'), translate(t, 'élo', 'e1'), overlay(t PLACING 'é' FROM 2 FOR 3), t ^@ 'hé' FROM s ORDER BY id;
----
position | replace | translate | overlay | ?column?
8 | héLLLLo wörLLd | he11 wör1d | héo wörld | t
0 | (empty) | (empty) | é | f
NULL | NULL | NULL | NULL | NULL
0 |  a,b,,c%  |  a,b,,c%  |  é,,c%  | f

SELECT split_part(t, ',', 2), split_part(t, ',', -1), string_to_array(t, ',', ''), concat(t, c, true), concat_ws('-', id, t) FROM s ORDER BY id;
----
split_part | split_part | string_to_array | concat | concat_ws
(empty) | héllo wörld | {"héllo wörld"} | héllo wörldab  t | 1-héllo wörld
(empty) | (empty) | {} |     t | 2-
NULL | NULL | NULL | t | 3
b | c%  | {" a",b,NULL,"c% "} |  a,b,,c% abcdt | 4- a,b,,c% |

SELECT t LIKE 'h_llo%', t ILIKE '%W%D', t NOT LIKE '%#% ' ESCAPE '#', c LIKE 'ab', t LIKE t FROM s ORDER BY id;
----
?column? | ?column? | ?column? | ?column? | ?column?
t | t | t | f | t
f | f | t | f | t
NULL | NULL | NULL | NULL | NULL
f | f | f | f | t

SELECT * FROM string_to_table('a,b', ',') AS parts, string_to_table('x-é', '-', 'x') AS letters;
----
parts | letters
a | NULL
a | é
b | NULL
b | é

SELECT format('%2$s %1$5s|%-3s|%I %I %L %L %%', 'a', 'é', 'select', 'plain', E'it''s\\', NULL), quote_literal(1), quote_nullable(NULL);
----
format | quote_literal | quote_nullable
é     a|é  |"select" plain E'it''s\\' NULL % | '1' | NULL

SELECT md5('a'), encode(sha256('a'), 'base64'), decode('00ff', 'hex'), encode('\x00ff5c', 'escape'), to_hex(-1), ascii('é'), chr(26085);
----
md5 | encode | decode | encode | to_hex | ascii | chr
0cc175b9c0f1b6a831c399e269772661 | ypeBEsobvcr6wjGzmiPcTaeG7/gUfE5yuYB3ha/uSLs= | \x00ff | \000\377\\ | ffffffff | 233 | 日

SELECT convert_from(convert_to('é', 'latin1'), 'latin1'), get_byte('\x80', 0), set_bit('\x00'::bytea, 7, 1), substr('\x010203'::bytea, 2), repeat('ab', 2);
----
convert_from | get_byte | set_bit | substr | repeat
é | 128 | \x80 | \x0203 | abab

SELECT substr('abc', 1, -1);
---- error 22011

SELECT 'ab' LIKE 'a\';
---- error 22025

SELECT convert_from('\xff', 'utf8');
---- error 22021

SELECT format('%s');
---- error 22023

SELECT repeat('ab', 2000000000);
---- error 54000
