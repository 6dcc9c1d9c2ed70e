package io.skein.it.partition;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** The columns that random tables are partitioned by. Each has a few values, which are numbered in their order. */
enum KeyColumn {
    I,
    N,
    S,
    D;

    static final int VALUES = 10;

    Layout.Key key() {
        return new Layout.Key(
                name(), IntStream.range(0, VALUES).mapToObj(this::literal).toList());
    }

    String literal(int value) {
        return switch (this) {
            case I -> Integer.toString(100 * value - 300);
            case N -> value + ".50";
            case S -> "'" + "abbbcdddef".charAt(value) + "x".repeat(value) + "'";
            case D -> "DATE '2024-03-" + (22 + value) + "'";
        };
    }

    /** A value to compare with: at or just beside one of the column's own, perhaps of another type, or NULL. */
    String comparand(Random random) {
        String value = literal(random.nextInt(VALUES));
        List<String> forms = switch (this) {
            case I ->
                List.of("%s::bigint", "(%s + 1)", "(%s + 0.5)", "%s::numeric", "(%s - 0.5)::float8", "%s::float8");
            case N -> List.of("(%s + 0.001)", "round(%s)::int", "%s::float8");
            case S -> List.of("(%s || 'a')", "%s::text", "%s::char(12)");
            case D ->
                List.of(
                        "%s::timestamp",
                        "(%s + TIME '00:30')", "%s::timestamptz", "(%s::timestamptz - INTERVAL '1 h')");
        };
        int choice = random.nextInt(2 * forms.size() + 1);
        return choice < forms.size()
                ? forms.get(choice).formatted(value)
                : choice == forms.size() ? "nullif(" + value + ", " + value + ")" : value;
    }
}
