-- convert_from and convert_to know PostgreSQL's names of encodings, and replace no byte or character.

SELECT convert_from('\x9af8', 'WIN1250'), convert_from('\xa4', 'latin9'), convert_from('\xe1', 'KOI8-R');
----
convert_from | convert_from | convert_from
šř | € | А

SELECT convert_to('東京', 'Shift_JIS'), convert_to('Ж', 'windows-1251'), convert_to('é', 'ISO_8859_1');
----
convert_to | convert_to | convert_to
\x938c8b9e | \xc6 | \xe9

SELECT convert_from('\x81', 'WIN1252');
---- error 22P05

SELECT convert_from('\x93', 'SJIS');
---- error 22021

SELECT convert_from('\xe9', 'UTF8');
---- error 22021

SELECT convert_from('\x6100', 'LATIN1');
---- error 22021

SELECT convert_to('Ж', 'LATIN1');
---- error 22P05

SELECT convert_from('\x0061', 'UTF-16');
---- error 22023

SELECT convert_to('a', 'no such');
---- error 22023
