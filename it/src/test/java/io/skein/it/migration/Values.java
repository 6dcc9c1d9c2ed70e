package io.skein.it.migration;

import static java.util.Map.entry;

import io.skein.it.generated.Dice;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Chooses types, and expressions of a type. */
final class Values {
    /** PostgreSQL stores a value of this function out of line, and leaves it out of an update that keeps it. */
    static final String LONG_TEXT = "CREATE FUNCTION long_text() RETURNS text IMMUTABLE LANGUAGE sql"
            + " RETURN (SELECT string_agg(md5(i::text), '' ORDER BY i) FROM generate_series(1, 80) i)";

    private static final List<String> TEXTS =
            List.of("''", "'a'", "'Bc  '", "'it''s'", "'é😀'", "E'a\\tb\\\\N\\n'", "'NULL'", "'{\"x\", (1)}'");

    private static final Map<String, List<String>> SAMPLES = new TreeMap<>(Map.ofEntries(
            entry("smallint", quoted("0", "-7", "32767")),
            entry("integer", quoted("1", "-20", "70000")),
            entry("bigint", quoted("2", "-300", "9007199254740993")),
            entry("numeric", quoted("0", "1.5", "-12.34567", "999.995", "NaN")),
            entry("real", quoted("0.1", "-1e10", "Infinity")),
            entry("double precision", quoted("0.1", "16777217", "NaN", "-0")),
            entry("boolean", quoted("t", "f")),
            entry("text", TEXTS),
            entry("character varying", TEXTS),
            entry("character", TEXTS),
            entry("citext", TEXTS),
            entry("bytea", quoted("", "\\x00ff")),
            entry("date", quoted("2024-02-29", "1969-12-31", "infinity")),
            entry("timestamp without time zone", quoted("2024-03-31 02:30:00.123456", "1999-12-31 23:59:59.9")),
            entry("timestamp with time zone", quoted("2024-03-31 02:30:00.123456+02", "-infinity")),
            entry("time without time zone", quoted("00:00", "23:59:59.5")),
            entry("interval", quoted("1 mon", "30 days", "-1 year 02:03:04.5")),
            entry("uuid", quoted("a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11", "00000000-0000-0000-0000-000000000000")),
            entry("json", quoted("{\"b\": 1,  \"a\": 2}", "null")),
            entry("jsonb", quoted("{\"b\": 1.0, \"a\": [true]}", "\"x\"")),
            entry("money", quoted("10.5", "-9.99")),
            entry("inet", quoted("10.0.0.9", "10.0.0.10/8", "::1")),
            entry("cidr", quoted("10.0.0.0/8", "10.1.2.3/32")),
            entry("int4range", quoted("[1,5)", "empty", "(,3]")),
            entry("daterange", quoted("[2024-01-01,2024-02-01]", "(,)")),
            entry("point", quoted("(1,2)", "(0.5,-1)")),
            entry("box", quoted("(1,1),(0,0)", "(2,3),(1,1)")),
            entry("tsvector", quoted("a b", "fat:2 cat:3"))));

    private final Publisher publisher;
    private final Dice dice;

    Values(Publisher publisher, Dice dice) {
        this.publisher = publisher;
        this.dice = dice;
    }

    String type() throws SQLException {
        List<String> generated = publisher.types("edc");
        String type;
        if (!generated.isEmpty() && dice.percent(35)) {
            type = dice.pick(generated);
        } else if (dice.percent(50)) {
            type = dice.pick("integer", "text", "varchar(4)", "char(3)", "numeric(8,2)", "timestamp(0)");
        } else {
            type = dice.pick(List.copyOf(SAMPLES.keySet()));
        }
        return dice.percent(12) ? type + "[]" : type;
    }

    /** An expression that differs between the rows of a table. */
    String varying(Column column, String id) throws SQLException {
        String type = column.type();
        String last = !column.notNull() && dice.percent(50) ? "NULL" : constant(type);
        return "CASE %s %% 3 WHEN 0 THEN %s WHEN 1 THEN %s ELSE %s END"
                .formatted(id, constant(type), constant(type), last);
    }

    String constant(String type) throws SQLException {
        List<String> facts = publisher.query("""
                SELECT CASE typcategory WHEN 'A' THEN replace(typtype::text, 'b', 'a') ELSE typtype::text END,
                    format_type(oid, NULL), typbasetype::regtype, typelem::regtype
                FROM pg_type WHERE oid = '%s'::regtype
                """, type).rows().get(0);
        String value = switch (facts.get(0)) {
            case "a" -> "ARRAY[%s, NULL, %s]".formatted(constant(facts.get(3)), constant(facts.get(3)));
            case "c" -> row(type);
            case "d" -> constant(facts.get(2));
            case "e" -> label(type);
            default -> type.equals("text") && dice.percent(20) ? "long_text()" : dice.pick(SAMPLES.get(facts.get(1)));
        };
        return value + "::" + type;
    }

    /** A label of an enum, as a literal. */
    String label(String type) throws SQLException {
        return publisher.pick("SELECT quote_literal(enumlabel) FROM pg_enum WHERE enumtypid = '%s'::regtype", type);
    }

    private String row(String type) throws SQLException {
        List<String> fields = new ArrayList<>();
        for (Column field : publisher.columns(type)) {
            fields.add(dice.percent(20) ? "NULL" : constant(field.type()));
        }
        return "ROW(" + String.join(", ", fields) + ")";
    }

    private static List<String> quoted(String... texts) {
        return List.of(texts).stream().map(text -> "'" + text + "'").toList();
    }
}
