package io.skein.it.transaction;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.skein.it.postgres.PostgresServer;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Runs the interleavings of {@code isolation/*.txt} on Skein and on PostgreSQL, against the same expectations. */
class IsolationTest {
    private static final List<String> SCRIPTS = List.of(
            "rows",
            "keys",
            "references",
            "definitions",
            "locks",
            "examined",
            "partitions",
            "types",
            "bulk",
            "sessions");

    /** PostgreSQL takes no lock on a type that a definition uses, and so lets these races end in a broken catalog. */
    private static final List<String> SKEIN_SCRIPTS = List.of("type_users");

    private static final Pattern STEP = Pattern.compile("([A-C]): (.*?)(?: +=> (.*))?");
    private static final String RESUMES = "resumes";

    private record Scenario(String name, List<String> steps) {}

    private interface Engine {
        Client connect(String name) throws SQLException;
    }

    @TestFactory
    Stream<DynamicTest> skeinHasTheScriptedOutcomes() throws IOException {
        return Stream.concat(scenarios(SCRIPTS).stream(), scenarios(SKEIN_SCRIPTS).stream())
                .map(scenario -> dynamicTest(scenario.name, () -> {
                    String url = "jdbc:skein:mem:isolation" + scenario.name.hashCode() + "?keep_open=false";
                    run(scenario, name -> new Client(DriverManager.getConnection(url), IsolationTest::isInLockWait));
                }));
    }

    @TestFactory
    Stream<DynamicTest> postgresHasTheScriptedOutcomes() throws IOException, SQLException {
        String url = PostgresServer.shared().createDatabase();
        return scenarios(SCRIPTS).stream()
                .map(scenario -> dynamicTest(scenario.name, () -> {
                    try (Connection observer = DriverManager.getConnection(url)) {
                        Client.outcomeOf(observer, "DROP SCHEMA public CASCADE; CREATE SCHEMA public");
                        run(scenario, name -> postgresClient(url, name, observer));
                    }
                }));
    }

    private static void run(Scenario scenario, Engine engine) throws Exception {
        Map<String, Client> clients = new HashMap<>();
        try {
            for (String line : scenario.steps) {
                Matcher step = STEP.matcher(line);
                assertEquals(true, step.matches(), line);
                if (!clients.containsKey(step.group(1))) {
                    clients.put(step.group(1), engine.connect(step.group(1)));
                }
                runStep(clients.get(step.group(1)), step.group(2), step.group(3), scenario.name + ": " + line);
            }
        } finally {
            for (Client client : clients.values()) {
                client.close();
            }
        }
    }

    private static void runStep(Client client, String sql, String expected, String place) throws Exception {
        if (!sql.equals(RESUMES)) {
            client.start(sql);
        }
        String outcome = client.outcome(Client.WAITS.equals(expected));
        if (expected == null) {
            assertFalse(outcome.startsWith("error") || outcome.startsWith("never"), place + " gave " + outcome);
        } else {
            assertEquals(expected, outcome, place);
        }
    }

    private static boolean isInLockWait(Thread thread) {
        return thread.getState() == Thread.State.TIMED_WAITING
                && Stream.of(thread.getStackTrace())
                        .anyMatch(frame -> frame.getClassName().endsWith(".Locks"));
    }

    private static Client postgresClient(String url, String name, Connection observer) throws SQLException {
        Connection connection = DriverManager.getConnection(url);
        // The scripts have B close each cycle, and in PostgreSQL the first to look for it is the victim.
        Client.outcomeOf(connection, "SET deadlock_timeout = " + (name.equals("B") ? "'10ms'" : "'1min'"));
        String probe = "SELECT cardinality(pg_blocking_pids(%s))"
                .formatted(Client.outcomeOf(connection, "SELECT pg_backend_pid()"));
        return new Client(
                connection, thread -> !Client.outcomeOf(observer, probe).equals("0"));
    }

    /** A script's steps before its first heading come first in each of its scenarios. */
    private static List<Scenario> scenarios(List<String> scripts) throws IOException {
        List<Scenario> scenarios = new ArrayList<>();
        for (String script : scripts) {
            List<String> setup = new ArrayList<>();
            List<String> steps = setup;
            for (String line : linesOf(script)) {
                if (line.startsWith("== ")) {
                    steps = new ArrayList<>(setup);
                    scenarios.add(new Scenario(line.substring(3), steps));
                } else if (!line.isBlank() && !line.startsWith("#")) {
                    steps.add(line);
                }
            }
        }
        return scenarios;
    }

    private static List<String> linesOf(String script) throws IOException {
        try (InputStream text = IsolationTest.class.getResourceAsStream("/isolation/" + script + ".txt")) {
            return new String(text.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .toList();
        }
    }
}
