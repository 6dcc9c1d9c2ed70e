package io.skein.it.generated;

import io.skein.it.script.Variant;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** The same tables in PostgreSQL and in Skein under some settings. */
final class Databases implements AutoCloseable {
    /** An ORDER BY outside all parentheses. */
    private static final Pattern ORDERED = Pattern.compile("ORDER BY [^()]*$");

    private static final Set<Variant> PREPARING = Set.of(Variant.NO_WORKERS, Variant.ONE_WORKER);

    private final Connection postgres;
    private final Map<Variant, Connection> skeins = new EnumMap<>(Variant.class);

    /** An answer of Skein's that is not PostgreSQL's. */
    record Difference(Variant variant, Answer expected, Answer actual) {
        @Override
        public String toString() {
            return "  PostgreSQL: " + expected.describe(actual) + "\n  Skein, " + variant + ": "
                    + actual.describe(expected);
        }
    }

    /** PostgreSQL's connection is borrowed, and loses the tables that it had. */
    Databases(Connection postgres, List<Variant> variants, List<String> statements) throws SQLException {
        this.postgres = postgres;
        execute(
                postgres,
                List.of("DROP SCHEMA public CASCADE; CREATE SCHEMA public; SET jit = off; RESET statement_timeout"));
        execute(postgres, List.of(String.join(";", statements), "ANALYZE p, q, r, u; SET statement_timeout = '1s'"));
        for (Variant variant : variants) {
            skeins.put(variant, variant.connect());
            execute(skeins.get(variant), Scope.concat(statements, List.of("SET statement_timeout = '30s'")));
        }
    }

    Answer expected(String query, boolean exact) {
        return Answer.of(postgres, query, exact);
    }

    /** The first variant that does not give PostgreSQL's rows. */
    Optional<Difference> compare(String query, boolean exact, Answer expected) {
        return compare(query, exact, expected, List.copyOf(skeins.keySet()));
    }

    Optional<Difference> compare(String query, boolean exact, Answer expected, List<Variant> variants) {
        boolean ordered = ORDERED.matcher(query).find();
        for (Variant variant : variants) {
            Connection skein = skeins.get(variant);
            Answer actual = PREPARING.contains(variant)
                    ? Answer.ofPrepared(skein, query, exact)
                    : Answer.of(skein, query, exact);
            if (!actual.sameAs(expected, ordered) && (exact || !actual.dependsOnPlan()) && !actual.refusesFullJoin()) {
                return Optional.of(new Difference(variant, expected, actual));
            }
        }
        return Optional.empty();
    }

    @Override
    public void close() throws SQLException {
        for (Connection skein : skeins.values()) {
            skein.close();
        }
    }

    private static void execute(Connection connection, List<String> statements) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            for (String sql : statements) {
                statement.execute(sql);
            }
        }
    }
}
