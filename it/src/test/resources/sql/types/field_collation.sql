-- A field of a row has the collation of the column that it stands for. In "C", only ASCII has letters.

CREATE TABLE word (ascii text COLLATE "C", unicode name COLLATE "default", plain text);

INSERT INTO word VALUES ('aé', 'aé', 'aé');
---- count 1

CREATE TABLE holder (one word, many word[]);

INSERT INTO holder SELECT word, ARRAY[word] FROM word;
---- count 1

SELECT upper((one).ascii) AS ascii, upper((one).unicode) AS unicode, upper((one).plain) AS plain FROM holder;
----
ascii | unicode | plain
Aé | AÉ | AÉ

SELECT upper(many[1].ascii) FROM holder;
----
upper
Aé

SELECT upper(ascii) AS ascii, upper(unicode) AS unicode FROM (SELECT (one).* FROM holder) AS fields;
----
ascii | unicode
Aé | AÉ

SELECT upper(ascii) AS ascii, upper(unicode) AS unicode FROM holder, unnest(many);
----
ascii | unicode
Aé | AÉ

-- A cast to the row type replaces the collations of the values.
SELECT upper((ROW(plain, plain, ascii)::word).ascii) AS ascii, upper((ROW(plain, plain, ascii)::word).plain) AS plain FROM word;
----
ascii | plain
Aé | AÉ

CREATE VIEW swapped AS SELECT plain COLLATE "C" AS ascii, ascii COLLATE "default" AS plain FROM word;

SELECT upper((whole).ascii) AS ascii, upper((whole).plain) AS plain FROM (SELECT swapped AS whole FROM swapped) AS rows;
----
ascii | plain
Aé | AÉ

SELECT upper(('(aé,aé)'::swapped).ascii) AS ascii, upper(('(aé,aé)'::swapped).plain) AS plain;
----
ascii | plain
Aé | AÉ

SELECT upper((whole).ascii) FROM (SELECT part AS whole FROM (SELECT ascii FROM word) AS part) AS rows;
----
upper
Aé

SELECT upper((built).f1) AS ascii, upper((built).f2) AS plain FROM (SELECT ROW(ascii, plain) AS built FROM word) AS rows;
----
ascii | plain
Aé | AÉ

-- Stored rows follow a column that their table gains.
ALTER TABLE word ADD COLUMN added text COLLATE "C";

UPDATE holder SET one.added = 'aé';
---- count 1

SELECT upper((one).added) FROM holder;
----
upper
Aé
