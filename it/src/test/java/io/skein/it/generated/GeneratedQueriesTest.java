package io.skein.it.generated;

import static org.junit.jupiter.api.Assertions.assertTrue;

import io.skein.it.postgres.PostgresServer;
import io.skein.it.script.Variant;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Compares generated queries with PostgreSQL, under every {@link Variant}. A round has its own seed, schema and data.
 * The properties {@code seed}, {@code rounds} and {@code failures} say where to start, how far to go and when to give up.
 */
class GeneratedQueriesTest {
    private static final long FIRST_SEED = Long.getLong("seed", 1);
    private static final int ROUNDS = Integer.getInteger("rounds", 10);
    private static final int MOST_FAILURES = Integer.getInteger("failures", 1);
    private static final int QUERIES_PER_ROUND = 50;
    private static final int ROUNDS_PER_LARGE_ONE = Integer.getInteger("large", 10);
    private static final int LARGE_COPIES = Integer.getInteger("copies", 1500);

    private final List<String> failures = new ArrayList<>();
    private final Set<String> errors = new HashSet<>();
    private int compared;
    private int refused;

    @Test
    void answersAsPostgresDoes() throws SQLException {
        try (Connection postgres = PostgresServer.shared().connect()) {
            for (long seed = FIRST_SEED; seed < FIRST_SEED + ROUNDS && failures.size() < MOST_FAILURES; seed++) {
                playRound(postgres, seed);
            }
        }
        System.out.printf("Compared %d generated queries; PostgreSQL refused %d more.%n", compared, refused);
        assertTrue(failures.isEmpty(), () -> "\n" + String.join("\n\n", failures));
        assertTrue(compared > refused, "most queries must be valid");
    }

    private void playRound(Connection postgres, long seed) throws SQLException {
        Dice dice = new Dice(seed);
        Schema schema = Schema.generate(dice, seed % ROUNDS_PER_LARGE_ONE == 0 ? LARGE_COPIES : 0);
        Queries queries = new Queries(dice, schema);
        List<Shrinker> shrinkers = new ArrayList<>();
        // Colliding hashes make every table quadratic.
        List<Variant> variants = Stream.of(Variant.values())
                .filter(variant -> variant != Variant.NAIVE || schema.large().isEmpty())
                .toList();
        try (Databases databases = new Databases(postgres, variants, schema.statements())) {
            int count = schema.large().isPresent() ? QUERIES_PER_ROUND / 5 : QUERIES_PER_ROUND;
            for (int i = 0; i < count && failures.size() + shrinkers.size() < MOST_FAILURES; i++) {
                check(queries.next(), databases).ifPresent(shrinkers::add);
            }
        }
        for (Shrinker shrinker : shrinkers) {
            failures.add("-- seed " + seed + "\n" + shrinker.report(postgres, schema.statements()));
        }
    }

    private Optional<Shrinker> check(Queries.Query query, Databases databases) {
        String text = query.sql().toString();
        Answer expected = databases.expected(text, query.exact());
        if (expected.failed()) {
            refused++;
            return Optional.empty();
        }
        compared++;
        Optional<Shrinker> shrinker = databases
                .compare(text, query.exact(), expected)
                .filter(this::isNews)
                .map(difference -> new Shrinker(query, difference));
        shrinker.ifPresent(found -> found.shrinkQuery(databases));
        return shrinker;
    }

    /** An error is reported once, however many queries raise it. */
    private boolean isNews(Databases.Difference difference) {
        Answer actual = difference.actual();
        return !actual.failed() || errors.add(actual.message().replaceAll("(?s)\\(position.*|\\d", ""));
    }
}
