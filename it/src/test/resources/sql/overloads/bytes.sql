-- @once
CREATE TABLE blobs (id int, b bytea, part bytea, n int);

INSERT INTO blobs VALUES (1, '\x00ff415c00', '\x00', 2), (2, 'abcabc', 'ca', 0), (3, '\xc3a9', '', -1), (4, '', 'a', 1),
  (5, 'a', NULL, NULL), (6, NULL, 'a', 1);
---- count 6

SELECT b, length(b) FROM blobs;
----
b | length
NULL | NULL
\x | 0
\x00ff415c00 | 5
\x61 | 1
\x616263616263 | 6
\xc3a9 | 2

SELECT length('\x00ff415c00'::bytea);
----
length
5

SELECT b, octet_length(b) FROM blobs;
----
b | octet_length
NULL | NULL
\x | 0
\x00ff415c00 | 5
\x61 | 1
\x616263616263 | 6
\xc3a9 | 2

SELECT octet_length('\x00ff415c00'::bytea);
----
octet_length
5

SELECT b, bit_length(b) FROM blobs;
----
b | bit_length
NULL | NULL
\x | 0
\x00ff415c00 | 40
\x61 | 8
\x616263616263 | 48
\xc3a9 | 16

SELECT bit_length('\x00ff415c00'::bytea);
----
bit_length
40

SELECT b, bit_count(b) FROM blobs;
----
b | bit_count
NULL | NULL
\x | 0
\x00ff415c00 | 14
\x61 | 3
\x616263616263 | 20
\xc3a9 | 8

SELECT bit_count('\x00ff415c00'::bytea);
----
bit_count
14

-- @postgres 18
SELECT b, reverse(b) FROM blobs;
----
b | reverse
NULL | NULL
\x | \x
\x00ff415c00 | \x005c41ff00
\x61 | \x61
\x616263616263 | \x636261636261
\xc3a9 | \xa9c3

-- @postgres 18
SELECT reverse('\x00ff415c00'::bytea);
----
reverse
\x005c41ff00

SELECT b, md5(b) FROM blobs;
----
b | md5
NULL | NULL
\x | d41d8cd98f00b204e9800998ecf8427e
\x00ff415c00 | a745c8d4b98c481496226f8b32ec4d3b
\x61 | 0cc175b9c0f1b6a831c399e269772661
\x616263616263 | 440ac85892ca43ad26d44c7ad9d47d3e
\xc3a9 | 66ddcd97cfdeabb2f6fb8a999b4bc76f

SELECT md5('\x00ff415c00'::bytea);
----
md5
a745c8d4b98c481496226f8b32ec4d3b

-- @postgres 18
SELECT b, crc32(b) FROM blobs;
----
b | crc32
NULL | NULL
\x | 0
\x00ff415c00 | 2138113091
\x61 | 3904355907
\x616263616263 | 1919850828
\xc3a9 | 235179326

-- @postgres 18
SELECT crc32('\x00ff415c00'::bytea);
----
crc32
2138113091

-- @postgres 18
SELECT b, crc32c(b) FROM blobs;
----
b | crc32c
NULL | NULL
\x | 0
\x00ff415c00 | 471406897
\x61 | 3251651376
\x616263616263 | 666830028
\xc3a9 | 464227804

-- @postgres 18
SELECT crc32c('\x00ff415c00'::bytea);
----
crc32c
471406897

SELECT b, sha224(b) FROM blobs;
----
b | sha224
NULL | NULL
\x | \xd14a028c2a3a2bc9476102bb288234c415a2b01f828ea62ac5b3e42f
\x00ff415c00 | \xb96f97eb3826d64ae2bb9a9d58e9b558f63a64ea147b6aa2b71ef277
\x61 | \xabd37534c7d9a2efb9465de931cd7055ffdb8879563ae98078d6d6d5
\x616263616263 | \x7c9c91fc479626aa1a525301084deb96716131d146a2db61b533f4c9
\xc3a9 | \x33dd9448e5538d16ddc6df32dd7f16240cac6cb5238c1c22cb33ae66

SELECT sha224('\x00ff415c00'::bytea);
----
sha224
\xb96f97eb3826d64ae2bb9a9d58e9b558f63a64ea147b6aa2b71ef277

SELECT b, sha256(b) FROM blobs;
----
b | sha256
NULL | NULL
\x | \xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
\x00ff415c00 | \x0c78a8d019fc12feb0ca2dfa60e7b9353acae24a1ac2f69caa6ae9f1a4e240ae
\x61 | \xca978112ca1bbdcafac231b39a23dc4da786eff8147c4e72b9807785afee48bb
\x616263616263 | \xbbb59da3af939f7af5f360f2ceb80a496e3bae1cd87dde426db0ae40677e1c2c
\xc3a9 | \x4a99557e4033c3539de2eb65472017cad5f9557f7a0625a09f1c3f6e2ba69c4c

SELECT b, sha384(b) FROM blobs;
----
b | sha384
NULL | NULL
\x | \x38b060a751ac96384cd9327eb1b1e36a21fdb71114be07434c0cc7bf63f6e1da274edebfe76f65fbd51ad2f14898b95b
\x00ff415c00 | \x3bbd5fa5c5049adab450e4a81880557b687ac0ee042d67664598a138ae12192c6c9f911d50998bacd1cb42f83f195945
\x61 | \x54a59b9f22b0b80880d8427e548b7c23abd873486e1f035dce9cd697e85175033caa88e6d57bc35efae0b5afd3145f31
\x616263616263 | \xcaf33a735c9535ce7f5d24fb5b3a4834f0e9316664ad15a9e8221679d4a3b4fb7e962404ba0c10c1d43ab49d03a08b8d
\xc3a9 | \x41a2ddb34dca0b400fa9b73a368307acbed758e85ce50527d1655a263a10e20eefa18f8116767a128877a97c11160a26

SELECT b, sha512(b) FROM blobs;
----
b | sha512
NULL | NULL
\x | \xcf83e1357eefb8bdf1542850d66d8007d620e4050b5715dc83f4a921d36ce9ce47d0d13c5d85f2b0ff8318d2877eec2f63b931bd47417a81a538327af927da3e
\x00ff415c00 | \xa2d56bdabd37c5acbf371d9a5b8668c88408f38894725528b1d0cf8e3a6bc6aea455b05fad149ffb69d18090c458416e40cc59893df4822da286d6c8602b5c56
\x61 | \x1f40fc92da241694750979ee6cf582f2d5d7d28e18335de05abc54d0560e0f5302860c652bf08d560252aa5e74210546f369fbbbce8c12cfc7957b2652fe9a75
\x616263616263 | \xf3c41e7b63ee869596fc28bad64120612c520f65928ab4d126c72c6998b551b8ff1ceddfed4373e6717554dc89d1eee6f0ab22fd3675e561aba9ae26a3eec53b
\xc3a9 | \x9e2ad28633f24451bd4f3c1cb20586a21a44c3aeedbdc01b9cc8fa72917ea7bd689c82b8bf1fef89b911cf8cc46fa2c1ccc10087b2094fd4d3350ecd88526a2c

SELECT b, part, btrim(b, part) FROM blobs;
----
b | part | btrim
NULL | \x61 | NULL
\x | \x61 | \x
\x00ff415c00 | \x00 | \xff415c
\x61 | NULL | NULL
\x616263616263 | \x6361 | \x62636162
\xc3a9 | \x | \xc3a9

SELECT btrim('\x00ff415c00'::bytea, '\x00'::bytea);
----
btrim
\xff415c

SELECT b, part, ltrim(b, part) FROM blobs;
----
b | part | ltrim
NULL | \x61 | NULL
\x | \x61 | \x
\x00ff415c00 | \x00 | \xff415c00
\x61 | NULL | NULL
\x616263616263 | \x6361 | \x6263616263
\xc3a9 | \x | \xc3a9

SELECT ltrim('\x00ff415c00'::bytea, '\x00'::bytea);
----
ltrim
\xff415c00

SELECT b, part, rtrim(b, part) FROM blobs;
----
b | part | rtrim
NULL | \x61 | NULL
\x | \x61 | \x
\x00ff415c00 | \x00 | \x00ff415c
\x61 | NULL | NULL
\x616263616263 | \x6361 | \x6162636162
\xc3a9 | \x | \xc3a9

SELECT rtrim('\x00ff415c00'::bytea, '\x00'::bytea);
----
rtrim
\x00ff415c

SELECT b, part, b || part FROM blobs;
----
b | part | ?column?
NULL | \x61 | NULL
\x | \x61 | \x61
\x00ff415c00 | \x00 | \x00ff415c0000
\x61 | NULL | NULL
\x616263616263 | \x6361 | \x6162636162636361
\xc3a9 | \x | \xc3a9

SELECT '\x00ff415c00'::bytea || '\x00'::bytea;
----
?column?
\x00ff415c0000

SELECT part, b, position(part IN b) FROM blobs;
----
part | b | position
NULL | \x61 | NULL
\x | \xc3a9 | 1
\x00 | \x00ff415c00 | 1
\x61 | NULL | NULL
\x61 | \x | 0
\x6361 | \x616263616263 | 3

SELECT position('\x00'::bytea IN '\x00ff415c00'::bytea);
----
position
1

SELECT b, n, substr(b, n) FROM blobs;
----
b | n | substr
NULL | 1 | NULL
\x | 1 | \x
\x00ff415c00 | 2 | \xff415c00
\x61 | NULL | NULL
\x616263616263 | 0 | \x616263616263
\xc3a9 | -1 | \xc3a9

SELECT substr('\x00ff415c00'::bytea, 2);
----
substr
\xff415c00

SELECT b, n, substr(b, n, 2) FROM blobs;
----
b | n | substr
NULL | 1 | NULL
\x | 1 | \x
\x00ff415c00 | 2 | \xff41
\x61 | NULL | NULL
\x616263616263 | 0 | \x61
\xc3a9 | -1 | \x

SELECT substr('\x00ff415c00'::bytea, 2, 2);
----
substr
\xff41

SELECT b, n, substr(b, 2, n) FROM blobs WHERE id <> 3;
----
b | n | substr
NULL | 1 | NULL
\x | 1 | \x
\x00ff415c00 | 2 | \xff41
\x61 | NULL | NULL
\x616263616263 | 0 | \x

SELECT substr('\x00ff415c00'::bytea, 2, 2);
----
substr
\xff41

SELECT substr(b, 2, n) FROM blobs WHERE id = 3;
---- error 22011

SELECT b, n, substring(b, n) FROM blobs;
----
b | n | substring
NULL | 1 | NULL
\x | 1 | \x
\x00ff415c00 | 2 | \xff415c00
\x61 | NULL | NULL
\x616263616263 | 0 | \x616263616263
\xc3a9 | -1 | \xc3a9

SELECT substring('\x00ff415c00'::bytea, 2);
----
substring
\xff415c00

SELECT b, n, substring(b, n, 2) FROM blobs;
----
b | n | substring
NULL | 1 | NULL
\x | 1 | \x
\x00ff415c00 | 2 | \xff41
\x61 | NULL | NULL
\x616263616263 | 0 | \x61
\xc3a9 | -1 | \x

SELECT substring('\x00ff415c00'::bytea, 2, 2);
----
substring
\xff41

SELECT b, n, substring(b, 2, n) FROM blobs WHERE id <> 3;
----
b | n | substring
NULL | 1 | NULL
\x | 1 | \x
\x00ff415c00 | 2 | \xff41
\x61 | NULL | NULL
\x616263616263 | 0 | \x

SELECT substring('\x00ff415c00'::bytea, 2, 2);
----
substring
\xff41

SELECT substring(b, 2, n) FROM blobs WHERE id = 3;
---- error 22011

SELECT b, part, n, overlay(b PLACING part FROM n) FROM blobs WHERE id NOT IN (2, 3);
----
b | part | n | overlay
NULL | \x61 | 1 | NULL
\x | \x61 | 1 | \x61
\x00ff415c00 | \x00 | 2 | \x0000415c00
\x61 | NULL | NULL | NULL

SELECT overlay('\x00ff415c00'::bytea PLACING '\x00'::bytea FROM 2);
----
overlay
\x0000415c00

SELECT overlay(b PLACING part FROM n) FROM blobs WHERE id = 2;
---- error 22011

SELECT b, part, n, overlay(b PLACING part FROM 1 FOR n) FROM blobs;
----
b | part | n | overlay
NULL | \x61 | 1 | NULL
\x | \x61 | 1 | \x61
\x00ff415c00 | \x00 | 2 | \x00415c00
\x61 | NULL | NULL | NULL
\x616263616263 | \x6361 | 0 | \x6361616263616263
\xc3a9 | \x | -1 | \xc3a9

SELECT overlay('\x00ff415c00'::bytea PLACING '\x00'::bytea FROM 1 FOR 2);
----
overlay
\x00415c00

SELECT b, n, get_bit(b, n) FROM blobs WHERE id NOT IN (3, 4);
----
b | n | get_bit
NULL | 1 | NULL
\x00ff415c00 | 2 | 0
\x61 | NULL | NULL
\x616263616263 | 0 | 1

SELECT get_bit('\x00ff415c00'::bytea, 2);
----
get_bit
0

SELECT get_bit(b, n) FROM blobs WHERE id = 3;
---- error 2202E

SELECT b, n, get_byte(b, n) FROM blobs WHERE id NOT IN (3, 4);
----
b | n | get_byte
NULL | 1 | NULL
\x00ff415c00 | 2 | 65
\x61 | NULL | NULL
\x616263616263 | 0 | 97

SELECT get_byte('\x00ff415c00'::bytea, 2);
----
get_byte
65

SELECT get_byte(b, n) FROM blobs WHERE id = 3;
---- error 2202E

SELECT b, n, set_bit(b, n, 1) FROM blobs WHERE id NOT IN (3, 4);
----
b | n | set_bit
NULL | 1 | NULL
\x00ff415c00 | 2 | \x04ff415c00
\x61 | NULL | NULL
\x616263616263 | 0 | \x616263616263

SELECT set_bit('\x00ff415c00'::bytea, 2, 1);
----
set_bit
\x04ff415c00

SELECT set_bit(b, n, 1) FROM blobs WHERE id = 3;
---- error 2202E

SELECT b, n, set_byte(b, n, 257) FROM blobs WHERE id NOT IN (3, 4);
----
b | n | set_byte
NULL | 1 | NULL
\x00ff415c00 | 2 | \x00ff015c00
\x61 | NULL | NULL
\x616263616263 | 0 | \x016263616263

SELECT set_byte('\x00ff415c00'::bytea, 2, 257);
----
set_byte
\x00ff015c00

SELECT set_byte(b, n, 257) FROM blobs WHERE id = 3;
---- error 2202E

SELECT set_bit('a'::bytea, 0, 2);
---- error 22023

SELECT b, part, b ~~ ('%' || part || '_%') FROM blobs;
----
b | part | ?column?
NULL | \x61 | NULL
\x | \x61 | f
\x00ff415c00 | \x00 | t
\x61 | NULL | NULL
\x616263616263 | \x6361 | t
\xc3a9 | \x | t

SELECT '\x00ff415c00'::bytea ~~ ('%' || '\x00'::bytea || '_%');
----
?column?
t

SELECT b, part, b !~~ ('%' || part || '_%') FROM blobs;
----
b | part | ?column?
NULL | \x61 | NULL
\x | \x61 | t
\x00ff415c00 | \x00 | f
\x61 | NULL | NULL
\x616263616263 | \x6361 | f
\xc3a9 | \x | f

SELECT '\x00ff415c00'::bytea !~~ ('%' || '\x00'::bytea || '_%');
----
?column?
f

SELECT b, b LIKE 'aa%' ESCAPE 'a'::bytea FROM blobs;
----
b | ?column?
NULL | NULL
\x | f
\x00ff415c00 | f
\x61 | t
\x616263616263 | t
\xc3a9 | f

SELECT '\x00ff415c00'::bytea LIKE 'aa%' ESCAPE 'a'::bytea;
----
?column?
f

SELECT b, encode(b, 'hex') FROM blobs;
----
b | encode
NULL | NULL
\x | (empty)
\x00ff415c00 | 00ff415c00
\x61 | 61
\x616263616263 | 616263616263
\xc3a9 | c3a9

SELECT encode('\x00ff415c00'::bytea, 'hex');
----
encode
00ff415c00

SELECT b, encode(b, 'base64') FROM blobs;
----
b | encode
NULL | NULL
\x | (empty)
\x00ff415c00 | AP9BXAA=
\x61 | YQ==
\x616263616263 | YWJjYWJj
\xc3a9 | w6k=

SELECT b, encode(b, 'escape') FROM blobs;
----
b | encode
NULL | NULL
\x | (empty)
\x00ff415c00 | \000\377A\\\000
\x61 | a
\x616263616263 | abcabc
\xc3a9 | \303\251

SELECT b, decode(encode(b, 'base64'), 'BASE64') FROM blobs;
----
b | decode
NULL | NULL
\x | \x
\x00ff415c00 | \x00ff415c00
\x61 | \x61
\x616263616263 | \x616263616263
\xc3a9 | \xc3a9

SELECT decode(encode('\x00ff415c00'::bytea, 'base64'), 'BASE64');
----
decode
\x00ff415c00

SELECT encode(repeat('a', 60)::bytea, 'base64');
----
encode
YWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFh\nYWFh

SELECT encode('a', 'other');
---- error 22023

SELECT decode('4 1', 'hex');
---- error 22023

SELECT decode('41 42', 'hex');
----
decode
\x4142

SELECT decode('4', 'hex');
---- error 22023

SELECT decode('zz', 'hex');
---- error 22023

SELECT decode('YQ', 'base64');
---- error 22023

SELECT decode('Y Q==', 'base64');
----
decode
\x61

SELECT decode('=', 'base64');
---- error 22023

SELECT decode('a\001\\', 'escape');
----
decode
\x61015c

SELECT decode('\9', 'escape');
---- error 22P02

SELECT decode(NULL, 'hex');
----
decode
NULL

SELECT b, convert_from(b, 'UTF8') FROM blobs WHERE id <> 1;
----
b | convert_from
NULL | NULL
\x | (empty)
\x61 | a
\x616263616263 | abcabc
\xc3a9 | é

SELECT convert_from('\x616263616263'::bytea, 'UTF8');
----
convert_from
abcabc

SELECT convert_from(b, 'UTF8') FROM blobs WHERE id = 1;
---- error 22021

SELECT b, convert_from(b, 'LATIN1') FROM blobs WHERE id <> 1;
----
b | convert_from
NULL | NULL
\x | (empty)
\x61 | a
\x616263616263 | abcabc
\xc3a9 | Ã©

SELECT convert_from(b, 'LATIN1') FROM blobs WHERE id = 1;
---- error 22021

SELECT n, convert_to(n || 'é', 'UTF8') FROM blobs;
----
n | convert_to
-1 | \x2d31c3a9
0 | \x30c3a9
1 | \x31c3a9
1 | \x31c3a9
2 | \x32c3a9
NULL | NULL

SELECT convert_to(2 || 'é', 'UTF8');
----
convert_to
\x32c3a9

SELECT n, convert_to(n || 'é', 'LATIN1') FROM blobs;
----
n | convert_to
-1 | \x2d31e9
0 | \x30e9
1 | \x31e9
1 | \x31e9
2 | \x32e9
NULL | NULL

SELECT convert_to('😀', 'LATIN1');
---- error 22P05

SELECT convert_to('a', 'other');
---- error 22023
