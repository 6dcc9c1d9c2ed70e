package io.skein.it.migration;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Has Skein follow generated migrations, a {@link Scenario} for each seed. docs/internals/testing.md has the properties. */
class GeneratedMigrationsTest {
    private static final long FIRST_SEED = Long.getLong("seed", 1);
    private static final Integer SECONDS = Integer.getInteger("seconds");
    private static final int ROUNDS = Integer.getInteger("rounds", SECONDS == null ? 2 : Integer.MAX_VALUE);
    private static final int MOST_FAILURES = Integer.getInteger("failures", SECONDS == null ? 1 : 10);

    private final Tally tally = new Tally();
    private final List<Long> failedSeeds = new ArrayList<>();

    @Test
    void followsEveryMigration(@TempDir Path folder) throws IOException, InterruptedException {
        Instant deadline = SECONDS == null ? Instant.MAX : Instant.now().plusSeconds(SECONDS);
        long seed = FIRST_SEED;
        while (seed - FIRST_SEED < ROUNDS
                && failedSeeds.size() < MOST_FAILURES
                && Instant.now().isBefore(deadline)) {
            play(seed, Files.createDirectory(folder.resolve("seed" + seed)));
            seed++;
        }
        System.out.println(tally + "The next seed is " + seed + ".");
        assertEquals(List.of(), failedSeeds, "seeds that failed, as printed above");
        assertTrue(tally.migrations() > tally.refused, "most migrations must be valid");
        assertTrue(tally.reads > 0, "the reader must have run");
    }

    private void play(long seed, Path home) throws IOException, InterruptedException {
        List<String> transcript = new ArrayList<>();
        try (Scenario scenario = new Scenario(seed, home, transcript, tally)) {
            scenario.play();
        } catch (SQLException | AssertionError failure) {
            failedSeeds.add(seed);
            Path report =
                    Files.createDirectories(Path.of("target", "migrations")).resolve("seed-" + seed + ".txt");
            try (PrintWriter out = new PrintWriter(Files.newBufferedWriter(report))) {
                transcript.forEach(out::println);
                failure.printStackTrace(out);
                Path log = home.resolve("log");
                out.println("Skein's log:\n" + (Files.exists(log) ? Files.readString(log) : ""));
            }
            System.out.printf("Seed %d failed: %s%nIts statements are in %s%n", seed, failure, report.toAbsolutePath());
        }
    }
}
