CREATE TYPE binding AS ENUM ('paper', 'cloth');
CREATE DOMAIN isbn AS varchar(13) CHECK (length(VALUE) IN (10, 13));
CREATE SEQUENCE tickets START 100;
CREATE TABLE author (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    name text NOT NULL,
    retired boolean NOT NULL DEFAULT false
);
CREATE UNIQUE INDEX author_name ON author (lower(name)) WHERE NOT retired;
CREATE TABLE book (
    id serial PRIMARY KEY,
    author_id bigint NOT NULL REFERENCES author ON DELETE CASCADE,
    code isbn UNIQUE,
    bound binding NOT NULL DEFAULT 'paper',
    price numeric(8, 2) CONSTRAINT priced CHECK (price > 0),
    gross numeric GENERATED ALWAYS AS (price * 1.2) STORED,
    tags text[],
    extra jsonb,
    added timestamptz DEFAULT now()
);
CREATE INDEX book_by_author ON book (author_id, price DESC) INCLUDE (code);
CREATE INDEX book_latest ON book (added DESC);
CREATE INDEX book_extra ON book USING gin (extra);
COMMENT ON TABLE book IS 'What is on the shelves';
COMMENT ON COLUMN book.price IS 'Before tax';
