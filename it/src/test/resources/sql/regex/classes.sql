-- @once
-- Each statement keeps the characters that a class matches.
CREATE VIEW characters AS SELECT c, n FROM string_to_table(U&'aFz_5 \0009-]^\\$+éÉßж中\0663\00a0\2003\00ab😀', NULL) WITH ORDINALITY AS t (c, n);

-- @postgres 18
SELECT to_json(string_agg(c, '' ORDER BY n)) FROM characters WHERE c ~ '[[:alpha:]]';
----
to_json
"aFzéÉßж中"

-- @postgres 18
SELECT to_json(string_agg(c, '' ORDER BY n)) FROM characters WHERE c ~ '[[:alnum:]]';
----
to_json
"aFz5éÉßж中"

SELECT to_json(string_agg(c, '' ORDER BY n)) FROM characters WHERE c ~ '[[:upper:]]';
----
to_json
"FÉ"

SELECT to_json(string_agg(c, '' ORDER BY n)) FROM characters WHERE c ~ '[[:lower:]]';
----
to_json
"azéßж"

SELECT to_json(string_agg(c, '' ORDER BY n)) FROM characters WHERE c ~ '[[:digit:]]';
----
to_json
"5"

SELECT to_json(string_agg(c, '' ORDER BY n)) FROM characters WHERE c ~ '[[:xdigit:]]';
----
to_json
"aF5"

-- @postgres 18
SELECT to_json(string_agg(c, '' ORDER BY n)) FROM characters WHERE c ~ '[[:space:]]';
----
to_json
" \t  "

SELECT to_json(string_agg(c, '' ORDER BY n)) FROM characters WHERE c ~ '[[:blank:]]';
----
to_json
" \t"

-- @postgres 18
SELECT to_json(string_agg(c, '' ORDER BY n)) FROM characters WHERE c ~ '[[:punct:]]';
----
to_json
"_-]^\\$+«😀"

SELECT to_json(string_agg(c, '' ORDER BY n)) FROM characters WHERE c ~ '[[:cntrl:]]';
----
to_json
"\t"

-- @postgres 18
SELECT to_json(string_agg(c, '' ORDER BY n)) FROM characters WHERE c ~ '[[:graph:]]';
----
to_json
"aFz_5-]^\\$+éÉßж中٣«😀"

SELECT to_json(string_agg(c, '' ORDER BY n)) FROM characters WHERE c ~ '[[:print:]]';
----
to_json
"aFz_5 -]^\\$+éÉßж中٣  «😀"

SELECT to_json(string_agg(c, '' ORDER BY n)) FROM characters WHERE c ~ '[[:ascii:]]';
----
to_json
"aFz_5 \t-]^\\$+"

-- @postgres 18
SELECT to_json(string_agg(c, '' ORDER BY n)) FROM characters WHERE c ~ '[[:word:]]';
----
to_json
"aFz_5éÉßж中"

SELECT to_json(string_agg(c, '' ORDER BY n)) FROM characters WHERE c ~ '\d';
----
to_json
"5"

SELECT to_json(string_agg(c, '' ORDER BY n)) FROM characters WHERE c ~ '\D';
----
to_json
"aFz_ \t-]^\\$+éÉßж中٣  «😀"

-- @postgres 18
SELECT to_json(string_agg(c, '' ORDER BY n)) FROM characters WHERE c ~ '\s';
----
to_json
" \t  "

-- @postgres 18
SELECT to_json(string_agg(c, '' ORDER BY n)) FROM characters WHERE c ~ '\S';
----
to_json
"aFz_5-]^\\$+éÉßж中٣«😀"

-- @postgres 18
SELECT to_json(string_agg(c, '' ORDER BY n)) FROM characters WHERE c ~ '\w';
----
to_json
"aFz_5éÉßж中"

-- @postgres 18
SELECT to_json(string_agg(c, '' ORDER BY n)) FROM characters WHERE c ~ '\W';
----
to_json
" \t-]^\\$+٣  «😀"

-- @postgres 18
SELECT to_json(string_agg(c, '' ORDER BY n)) FROM characters WHERE c ~ '[\d\s]';
----
to_json
"5 \t  "

-- @postgres 18
SELECT to_json(string_agg(c, '' ORDER BY n)) FROM characters WHERE c ~ '[^\W_]';
----
to_json
"aFz5éÉßж中"

SELECT to_json(string_agg(c, '' ORDER BY n)) FROM characters WHERE c ~ '[a\D]';
----
to_json
"aFz_ \t-]^\\$+éÉßж中٣  «😀"

SELECT to_json(string_agg(c, '' ORDER BY n)) FROM characters WHERE c ~ '[a-f]';
----
to_json
"a"

SELECT to_json(string_agg(c, '' ORDER BY n)) FROM characters WHERE c ~ '[^a-z]';
----
to_json
"F_5 \t-]^\\$+éÉßж中٣  «😀"

SELECT to_json(string_agg(c, '' ORDER BY n)) FROM characters WHERE c ~ '[]a]';
----
to_json
"a]"

SELECT to_json(string_agg(c, '' ORDER BY n)) FROM characters WHERE c ~ '[^]a]';
----
to_json
"Fz_5 \t-^\\$+éÉßж中٣  «😀"

SELECT to_json(string_agg(c, '' ORDER BY n)) FROM characters WHERE c ~ '[a-]';
----
to_json
"a-"

SELECT to_json(string_agg(c, '' ORDER BY n)) FROM characters WHERE c ~ '[-a]';
----
to_json
"a-"

SELECT to_json(string_agg(c, '' ORDER BY n)) FROM characters WHERE c ~ '[a^]';
----
to_json
"a^"

SELECT to_json(string_agg(c, '' ORDER BY n)) FROM characters WHERE c ~ '[\]\\]';
----
to_json
"]\\"

SELECT to_json(string_agg(c, '' ORDER BY n)) FROM characters WHERE c ~ '[+--]';
----
to_json
"-+"

SELECT to_json(string_agg(c, '' ORDER BY n)) FROM characters WHERE c ~ '[à-я]';
----
to_json
"éж"

SELECT to_json(string_agg(c, '' ORDER BY n)) FROM characters WHERE c ~ '[\x41-\x5a]';
----
to_json
"F"

SELECT to_json(string_agg(c, '' ORDER BY n)) FROM characters WHERE c ~ '[[.a.]-f]';
----
to_json
"a"

SELECT to_json(string_agg(c, '' ORDER BY n)) FROM characters WHERE c ~ '[[.-.]]';
----
to_json
"-"

SELECT to_json(string_agg(c, '' ORDER BY n)) FROM characters WHERE c ~ '[[.hyphen.][.underscore.]]';
----
to_json
"_-"

SELECT to_json(string_agg(c, '' ORDER BY n)) FROM characters WHERE c ~ '[[=a=]]';
----
to_json
"a"

-- Without regard to case.
SELECT to_json(string_agg(c, '' ORDER BY n)) FROM characters WHERE c ~* 'é';
----
to_json
"éÉ"

SELECT to_json(string_agg(c, '' ORDER BY n)) FROM characters WHERE c ~* 'Ж';
----
to_json
"ж"

SELECT to_json(string_agg(c, '' ORDER BY n)) FROM characters WHERE c ~* '[a-f]';
----
to_json
"aF"

SELECT to_json(string_agg(c, '' ORDER BY n)) FROM characters WHERE c ~* '[^A-F]';
----
to_json
"z_5 \t-]^\\$+éÉßж中٣  «😀"

-- @postgres 18
SELECT to_json(string_agg(c, '' ORDER BY n)) FROM characters WHERE c ~* '[[:upper:]]';
----
to_json
"aFzéÉßж中"

-- @postgres 18
SELECT to_json(string_agg(c, '' ORDER BY n)) FROM characters WHERE c ~* '[[:lower:]]';
----
to_json
"aFzéÉßж中"

-- @postgres 18
SELECT to_json(string_agg(c, '' ORDER BY n)) FROM characters WHERE c ~* '[^[:lower:]]';
----
to_json
"_5 \t-]^\\$+٣  «😀"

-- Under the collation "C", only ASCII has letters.
SELECT to_json(string_agg(c, '' ORDER BY n)) FROM characters WHERE c COLLATE "C" ~ '\w';
----
to_json
"aFz_5"

SELECT to_json(string_agg(c, '' ORDER BY n)) FROM characters WHERE c COLLATE "C" ~ '\s';
----
to_json
" \t"

SELECT to_json(string_agg(c, '' ORDER BY n)) FROM characters WHERE c COLLATE "C" ~ '[[:punct:]]';
----
to_json
"_-]^\\$+"

SELECT to_json(string_agg(c, '' ORDER BY n)) FROM characters WHERE c COLLATE "C" ~* '[éf]';
----
to_json
"Fé"

-- The names of characters, from the first to the last.
SELECT U&'\0001 09[`~\007f' ~ '^[[.SOH.]][[.space.]][[.zero.]][[.nine.]][[.left-square-bracket.]][[.grave-accent.]][[.tilde.]][[.DEL.]]$';
----
?column?
t
