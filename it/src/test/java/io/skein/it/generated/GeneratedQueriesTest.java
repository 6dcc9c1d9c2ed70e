package io.skein.it.generated;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.skein.it.generated.Databases.Difference;
import io.skein.it.postgres.PostgresServer;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Compares generated statements with PostgreSQL, a {@link Round} for each seed. docs/internals/generated-queries.md has the properties. */
class GeneratedQueriesTest {
    private static final long FIRST_SEED = Long.getLong("seed", 1);
    private static final Integer SECONDS = Integer.getInteger("seconds");
    private static final int ROUNDS = Integer.getInteger("rounds", SECONDS == null ? 10 : Integer.MAX_VALUE);
    private static final int MOST_MISMATCHES = Integer.getInteger("failures", SECONDS == null ? 1 : 10);
    private static final Pattern KINDS = Pattern.compile(System.getProperty("kinds", ".*"), Pattern.CASE_INSENSITIVE);

    private final Instant deadline =
            SECONDS == null ? Instant.MAX : Instant.now().plusSeconds(SECONDS);
    private int compared;
    private int skipped;
    private int mismatches;

    @Test
    void answersAsPostgresDoes() throws SQLException {
        long seed = FIRST_SEED;
        try (Session postgres = new Session(PostgresServer.shared().connect(), false)) {
            postgres.require(
                    "SET max_parallel_workers_per_gather = 0; SET work_mem = '64MB'; SET default_statistics_target = 10");
            for (; seed - FIRST_SEED < ROUNDS && mismatches < MOST_MISMATCHES && hasTime(); seed++) {
                if (KINDS.matcher(Round.Kind.of(seed).name()).matches()) {
                    report(seed, play(Round.generate(seed, postgres), postgres));
                }
            }
        }
        System.out.printf(
                "Compared %d statements and skipped %d; %d mismatches. The next seed is %d.%n",
                compared, skipped, mismatches, seed);
        assertEquals(0, mismatches, "mismatches, which are printed above");
        assertTrue(compared > skipped, "most statements must be valid");
    }

    private void report(long seed, Optional<Shrinker> mismatch) throws SQLException {
        if (mismatch.isPresent()) {
            mismatches++;
            System.out.println("-- Mismatch with seed " + seed);
            System.out.println(mismatch.get().report() + "\n");
        }
    }

    /** A round ends at its first mismatch. */
    private Optional<Shrinker> play(Round round, Session postgres) throws SQLException {
        try (Databases databases = new Databases(postgres, round.subjects())) {
            Optional<Shrinker> mismatch =
                    play(round.setup().stream().map(Trial::command).toList(), round, databases);
            if (mismatch.isEmpty()) {
                int setup = databases.compared();
                databases.tune(round.tuning());
                mismatch = play(round.trials(), round, databases);
                compared += databases.compared() - setup;
                skipped += databases.skipped();
            }
            return mismatch;
        }
    }

    private Optional<Shrinker> play(List<Trial> trials, Round round, Databases databases) {
        for (Trial trial : trials) {
            if (databases.diverged() || !hasTime()) {
                break;
            }
            List<String> before = databases.history();
            Optional<Difference> difference = databases.compare(trial.texts(Map.of()), trial.rigor(), trial.writes());
            if (difference.isPresent()) {
                return Optional.of(new Shrinker(databases.postgres(), round, before, trial, difference.get()));
            }
        }
        return Optional.empty();
    }

    private boolean hasTime() {
        return Instant.now().isBefore(deadline);
    }
}
