package io.skein.it.packaging;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Runs an example in a JVM of its own, with no flags and only the jars that an application gets. */
record Application(List<String> classPath, Map<String, String> environment) {
    static final Path ROOT = Files.exists(Path.of("examples")) ? Path.of(".") : Path.of("..");
    static final Path SOURCES = ROOT.resolve("examples/src/main/java/example");

    /** What a program printed. */
    record Printed(String out, String errors) {}

    /** Outside Maven, which lists those jars, the tests' own class path stands in. */
    static Application withSkein() throws IOException {
        Path listed = ROOT.resolve("exec/target/classpath");
        String path = Files.exists(listed)
                ? ROOT.resolve("exec/target/classes") + File.pathSeparator + Files.readString(listed)
                : System.getProperty("java.class.path");
        return new Application(List.of(path.split(File.pathSeparator)), Map.of());
    }

    Printed run(String example, Path scratch) throws IOException, InterruptedException {
        Path out = scratch.resolve("out");
        Path errors = scratch.resolve("errors");
        ProcessBuilder builder = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        String.join(File.pathSeparator, classPath),
                        SOURCES.resolve(example + ".java").toString())
                .redirectOutput(out.toFile())
                .redirectError(errors.toFile());
        builder.environment().remove("JAVA_TOOL_OPTIONS");
        builder.environment().putAll(environment);
        Process process = builder.start();
        try {
            assertTrue(process.waitFor(2, TimeUnit.MINUTES), example + " does not end");
        } finally {
            process.destroyForcibly();
        }
        assertEquals(0, process.exitValue(), Files.readString(errors));
        // From JDK 24 on, the JVM itself warns of sun.misc.Unsafe.
        return new Printed(
                Files.readString(out).replace("\r", ""),
                Files.readString(errors).replaceAll("(?m)^WARNING: .*\\R", ""));
    }
}
