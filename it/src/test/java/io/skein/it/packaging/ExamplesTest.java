package io.skein.it.packaging;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExamplesTest {
    /** The build copies the jars of SLF4J 2 here. */
    private static final Path SLF4J_2 = Application.ROOT.resolve("it/target/slf4j-2");

    private static final Application.Printed TOTALS = new Application.Printed(
            "Total[label=needles, quantity=149997]\nTotal[label=threads, quantity=149998]\n", "");

    @TempDir
    private Path scratch;

    @Test
    void theQuickstartSortsInParallelAndSkeinPrintsNothing() throws Exception {
        Application.Printed printed = Application.withSkein().run("Quickstart", scratch);
        assertTrue(printed.out().startsWith("7721: 9972\n"), printed.out());
        assertEquals(
                Runtime.getRuntime().availableProcessors() > 1, printed.out().contains("Gather Merge"));
        assertEquals("", printed.errors());
    }

    @Test
    void theCsvExampleCleansItsFile() throws Exception {
        String out = Application.withSkein().run("CsvFiles", scratch).out();
        assertTrue(out.matches("city,zip,placed_on,amount\nG.+rlitz,02826,2024-01-31,1234.50\n"), out);
    }

    @Test
    void theApiExamplePrintsNoMoreBesideSlf4j2WithoutAProvider() throws Exception {
        assertEquals(TOTALS, withSlf4j2("slf4j-api.jar").run("JavaApi", scratch));
    }

    @Test
    void theApplicationsOwnProviderIsLeftAlone() throws Exception {
        Path settings = Files.createDirectory(scratch.resolve("settings"));
        Path log = scratch.resolve("log");
        Files.writeString(
                settings.resolve("simplelogger.properties"),
                "org.slf4j.simpleLogger.logFile=" + log.toString().replace('\\', '/'));
        Application application = withSlf4j2("slf4j-api.jar", "slf4j-simple.jar");
        application.classPath().add(settings.toString());
        assertEquals(TOTALS, application.run("JavaApi", scratch));
        assertTrue(Files.exists(log), "the provider opens its file when Calcite first asks for a logger");
    }

    @Test
    void theReadmesCodeIsCutFromTheExamples() throws IOException {
        StringBuilder examples = new StringBuilder(Files.readString(Application.ROOT.resolve("examples/pom.xml")));
        try (Stream<Path> files = Files.list(Application.SOURCES)) {
            for (Path file : files.toList()) {
                examples.append(Files.readString(file));
            }
        }
        List<String> snippets = Pattern.compile("(?s)```(?:java|xml)(.*?)```")
                .matcher(Files.readString(Application.ROOT.resolve("README.md")))
                .results()
                .map(block -> block.group(1))
                .toList();
        assertFalse(snippets.isEmpty());
        for (String snippet : snippets) {
            assertTrue(withoutSpace(examples.toString()).contains(withoutSpace(snippet)), snippet);
        }
    }

    private static Application withSlf4j2(String... jars) throws IOException {
        assumeTrue(Files.isDirectory(SLF4J_2), "only Maven fetches SLF4J 2");
        List<String> path = new ArrayList<>(Application.withSkein().classPath());
        path.removeIf(entry -> Path.of(entry).getFileName().toString().startsWith("slf4j-"));
        Stream.of(jars).forEach(jar -> path.add(SLF4J_2.resolve(jar).toString()));
        return new Application(path, Map.of());
    }

    private static String withoutSpace(String code) {
        return code.replaceAll("\\s+", "");
    }
}
