SELECT 'A0EEBC99-9C0B-4EF8-BB6D-6BB9BD380A11'::uuid AS upper, '{a0eebc999c0b4ef8bb6d6bb9bd380a11}'::uuid AS braced,
    'a0ee-bc99-9c0b-4ef8-bb6d-6bb9-bd38-0a11'::uuid AS fours;
----
upper | braced | fours
a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11 | a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11 | a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11

-- @postgres 16
SELECT text, pg_input_is_valid(text, 'uuid') AS valid FROM (VALUES
    (''), ('{}'), ('-a0eebc999c0b4ef8bb6d6bb9bd380a11'), ('a0eebc999c0b4ef8bb6d6bb9bd380a11-'), ('a0-eebc999c0b4ef8bb6d6bb9bd380a11'),
    ('a0ee--bc999c0b4ef8bb6d6bb9bd380a11'), ('{a0eebc999c0b4ef8bb6d6bb9bd380a11'), ('a0eebc999c0b4ef8bb6d6bb9bd380a11}'),
    ('a0eebc999c0b4ef8bb6d6bb9bd380a1'), ('a0eebc999c0b4ef8bb6d6bb9bd380a111'), ('a0eebc999c0b4ef8bb6d6bb9bd380a1g'),
    ('g0eebc999c0b4ef8bb6d6bb9bd380a11'), ('a0eebc999c0b4ef8bb6d6bb9bd380aé'), ('a0eebc999c0b4ef8bb6d6bb9bd38-0'),
    (' a0eebc999c0b4ef8bb6d6bb9bd380a11'), ('a0eebc999c0b4ef8bb6d6bb9bd38-0a11')) AS given (text);
----
text | valid
 a0eebc999c0b4ef8bb6d6bb9bd380a11 | f
(empty) | f
-a0eebc999c0b4ef8bb6d6bb9bd380a11 | f
a0-eebc999c0b4ef8bb6d6bb9bd380a11 | f
a0ee--bc999c0b4ef8bb6d6bb9bd380a11 | f
a0eebc999c0b4ef8bb6d6bb9bd38-0 | f
a0eebc999c0b4ef8bb6d6bb9bd38-0a11 | t
a0eebc999c0b4ef8bb6d6bb9bd380a1 | f
a0eebc999c0b4ef8bb6d6bb9bd380a11- | f
a0eebc999c0b4ef8bb6d6bb9bd380a111 | f
a0eebc999c0b4ef8bb6d6bb9bd380a11} | f
a0eebc999c0b4ef8bb6d6bb9bd380a1g | f
a0eebc999c0b4ef8bb6d6bb9bd380aé | f
g0eebc999c0b4ef8bb6d6bb9bd380a11 | f
{a0eebc999c0b4ef8bb6d6bb9bd380a11 | f
{} | f
