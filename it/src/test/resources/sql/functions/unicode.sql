-- Cases and classes are Unicode's, one character to one.
SELECT upper('crème brûlée, straße'), lower('ÅNGSTRÖM ΟΔΟΣ'), initcap('éric o''néill-ÇA 1ère');
----
upper | lower | initcap
CRÈME BRÛLÉE, STRAßE | ångström οδοσ | Éric O'Néill-Ça 1ère

-- The other case may take more or fewer bytes, after any run of ASCII.
SELECT n, upper(repeat('x', n) || 'ɐıſy'), lower(repeat('X', n) || 'ȺİKY𐐀') FROM generate_series(6, 9) n ORDER BY n;
----
n | upper | lower
6 | XXXXXXⱯISY | xxxxxxⱥiky𐐨
7 | XXXXXXXⱯISY | xxxxxxxⱥiky𐐨
8 | XXXXXXXXⱯISY | xxxxxxxxⱥiky𐐨
9 | XXXXXXXXXⱯISY | xxxxxxxxxⱥiky𐐨

-- @postgres 18
SELECT casefold('ςΣ ẞ İı ꭰᏸ µ ﬅ');
----
casefold
σσ ß İı ᎠᏰ μ ﬆ

CREATE TABLE words (w text);

INSERT INTO words VALUES ('Élan'), ('élan'), ('elan'), ('ȺB'), ('ⱥb'), ('İx'), ('naïve été'), ('a b'), ('€5'), ('Жук');
---- count 10

SELECT w FROM words WHERE w ILIKE 'éL%' OR w ILIKE 'ⱥ_' OR w ILIKE '%ix' ORDER BY w;
----
w
Élan
élan
İx
ȺB
ⱥb

SELECT w FROM words WHERE w ~* '^[à-ÿ]L|^жУК$' ORDER BY w;
----
w
Élan
élan
Жук

SELECT w, w ~ '^\w+$' AS word, w ~ '[[:upper:]]' AS upper, w ~ '[[:punct:]]' AS punct FROM words ORDER BY w;
----
w | word | upper | punct
a b | f | f | f
elan | t | f | f
naïve été | f | f | f
Élan | t | t | f
élan | t | f | f
İx | t | t | f
ȺB | t | t | f
Жук | t | t | f
€5 | f | f | t
ⱥb | t | f | f

SELECT w FROM words WHERE w SIMILAR TO '[[:lower:]]+' ORDER BY w;
----
w
elan
élan
ⱥb

SELECT regexp_replace('naïve été', '\y', '|', 'g'), regexp_replace('naïve été', '\m.', '_', 'g');
----
regexp_replace | regexp_replace
|naïve| |été| | _aïve _té

SELECT regexp_split_to_array(U&'a\2003b\3000c', '\s'), '٣' ~ '\d' AS digit, 'é' ~ '[\W]' AS other;
----
regexp_split_to_array | digit | other
{a,b,c} | f | f

SELECT 'éÉ' ~* '^(.)\1$' AS repeated, 'É' ~* '[^é]' AS other, '中' ~* '[[:upper:]]' AS letter;
----
repeated | other | letter
t | f | t

-- Under the C collation only ASCII has letters.
SELECT upper(w), upper(w COLLATE "C") AS c, initcap((w COLLATE "POSIX") || 'x') FROM words WHERE w LIKE 'n%';
----
upper | c | initcap
NAÏVE ÉTÉ | NAïVE éTé | NaïVe éTéX

SELECT 'é' COLLATE "C" ILIKE 'É' AS alike, 'é' ~* 'É' COLLATE "C" AS cased, regexp_replace('né' COLLATE "C", '\y', '|', 'g');
----
alike | cased | regexp_replace
f | f | |n|é

SELECT regexp_matches('né là' COLLATE "C", '\w+', 'g');
----
regexp_matches
{l}
{n}

SELECT 'é' ILIKE ANY (ARRAY['É']) AS unicode, 'é' COLLATE "C" ILIKE ANY (ARRAY['É']) AS ascii;
----
unicode | ascii
t | f
