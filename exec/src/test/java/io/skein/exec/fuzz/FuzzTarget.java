package io.skein.exec.fuzz;

import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;

/** Something that Skein parses. The build replays its seeds and past findings; {@code -Dfuzz=SECONDS} has Jazzer look for more. */
public abstract class FuzzTarget {
    /** Running malformed SQL and patterns is the point here, and blocks check their own bounds. */
    private static final List<String> UNWANTED_SANITIZERS =
            List.of("SqlInjection", "RegexInjection", "UnsafeSanitizer");

    private static FuzzTarget fuzzed;

    @TempDir
    protected Path scratch;

    /** Well-formed inputs, from which the fuzzer starts. */
    protected abstract List<byte[]> seeds() throws Exception;

    /** Throws unless the input is accepted, or refused with a clear error, and no memory is left over. */
    protected abstract void check(byte[] input) throws Exception;

    /** Called by Jazzer, in its own JVM. */
    public static void fuzzerInitialize(String[] arguments) throws Exception {
        var constructor =
                Class.forName(arguments[0]).asSubclass(FuzzTarget.class).getDeclaredConstructor();
        constructor.setAccessible(true);
        fuzzed = constructor.newInstance();
        fuzzed.scratch = Path.of(arguments[1]);
    }

    /** Called by Jazzer for each input. */
    public static void fuzzerTestOneInput(byte[] input) throws Exception {
        fuzzed.check(input);
    }

    @Test
    @Timeout(120)
    void seedsAndPastFindingsGetAnAnswerOrAClearError() throws Exception {
        List<Executable> checks = new ArrayList<>();
        inputs().forEach((name, input) -> checks.add(() -> {
            try {
                check(input);
            } catch (Exception | AssertionError failure) {
                throw new AssertionError(name + ": " + failure, failure);
            }
        }));
        assertAll(checks);
    }

    @Test
    @EnabledIfSystemProperty(named = "fuzz", matches = "[1-9]\\d*")
    void jazzerFindsNothing() throws Exception {
        Path home = Path.of("target", "fuzz", name()).toAbsolutePath();
        Path corpus = Files.createDirectories(home.resolve("corpus"));
        for (Map.Entry<String, byte[]> input : inputs().entrySet()) {
            Files.write(corpus.resolve(input.getKey()), input.getValue());
        }
        Process jazzer = new ProcessBuilder(command(corpus))
                .directory(home.toFile())
                .redirectErrorStream(true)
                .start();
        Runtime.getRuntime().addShutdownHook(new Thread(jazzer::destroyForcibly));
        try {
            jazzer.getInputStream().transferTo(System.out);
            assertEquals(0, jazzer.waitFor(), "Jazzer's status");
        } finally {
            jazzer.destroyForcibly();
        }
        assertEquals(
                List.of(),
                files(home).stream()
                        .filter(file -> file.getFileName().toString().startsWith("crash-"))
                        .toList());
    }

    /** Throws if an error stands for a bug, or for a stack or a heap that has run out. */
    protected static void requireClear(SqlError error) {
        for (Throwable cause = error; cause != null; cause = cause.getCause()) {
            if (cause instanceof VirtualMachineError
                    || (cause instanceof SqlError sql && sql.state() == SqlState.INTERNAL_ERROR)) {
                throw error;
            }
        }
    }

    protected static List<Path> files(Path directory) throws IOException {
        try (Stream<Path> files = Files.list(directory)) {
            return files.sorted().toList();
        }
    }

    protected static List<byte[]> utf8(Stream<String> texts) {
        return texts.map(text -> text.getBytes(StandardCharsets.UTF_8)).toList();
    }

    /** A file or a folder among the resources, or null. */
    protected static Path resource(String name) throws URISyntaxException {
        URL url = FuzzTarget.class.getResource("/fuzz/" + name);
        return url == null ? null : Path.of(url.toURI());
    }

    private String name() {
        return getClass().getSimpleName().replace("FuzzTest", "").toLowerCase(Locale.ROOT);
    }

    private Map<String, byte[]> inputs() throws Exception {
        Map<String, byte[]> inputs = new LinkedHashMap<>();
        seeds().forEach(seed -> inputs.put("seed-" + inputs.size(), seed));
        Path findings = resource(name());
        for (Path finding : findings == null ? List.<Path>of() : files(findings)) {
            inputs.put(finding.getFileName().toString(), Files.readAllBytes(finding));
        }
        return inputs;
    }

    private List<String> command(Path corpus) {
        String prefix = "com.code_intelligence.jazzer.";
        return List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-ea",
                "-Xmx1g",
                "-XX:-OmitStackTraceInFastThrow",
                "-cp",
                System.getProperty("java.class.path"),
                prefix + "Jazzer",
                "--target_class=" + FuzzTarget.class.getName(),
                "--target_args=" + getClass().getName() + " " + scratch,
                "--instrumentation_includes=io.skein.**",
                "--custom_hook_includes=io.skein.**",
                UNWANTED_SANITIZERS.stream()
                        .map(name -> prefix + "sanitizers." + name)
                        .collect(Collectors.joining(File.pathSeparator, "--disabled_hooks=", "")),
                "--keep_going=50",
                "-max_total_time=" + Integer.getInteger("fuzz"),
                "-timeout=60",
                "-print_final_stats=1",
                corpus.toString());
    }
}
