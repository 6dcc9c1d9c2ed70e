package io.skein.core.function.registry;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.skein.core.type.builtin.BuiltinTypes;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Another thread may fill the heap while the functions are being defined, after Skein has checked for room. */
@Timeout(120)
class FunctionsOnFullHeapTest {
    private static Object[] hog;

    @Test
    void theFunctionsAreDefinedOnceThereIsRoom() throws Exception {
        Process child = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx32m",
                        "-XX:+UseSerialGC",
                        "-cp",
                        System.getProperty("java.class.path"),
                        FunctionsOnFullHeapTest.class.getName())
                .redirectErrorStream(true)
                .start();
        String output = new String(child.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertEquals(0, child.waitFor(), output);
    }

    /** The child. */
    public static void main(String[] arguments) {
        // A program that has opened a database has initialized these classes.
        assertFalse(Stream.of(BuiltinTypes.UNKNOWN, Functions.class, Pattern.compile("a\\w+|b"))
                .map(Object::toString)
                .toList()
                .isEmpty());
        fillHeapButFor60Kilobytes();
        boolean struck = false;
        try {
            Functions.named("abs");
        } catch (OutOfMemoryError full) {
            struck = true;
        } catch (InternalError wrapped) {
            // The JDK wraps an error that strikes while it links a lambda.
            struck = wrapped.getCause() instanceof OutOfMemoryError;
        }
        hog = null;

        assertTrue(struck, "the heap was full");
        assertFalse(Functions.named("abs").isEmpty());
    }

    private static void fillHeapButFor60Kilobytes() {
        try {
            while (true) {
                hog = new Object[] {hog, new byte[20_000]};
            }
        } catch (OutOfMemoryError full) {
            for (int piece = 0; piece < 3; piece++) {
                hog = (Object[]) hog[0];
            }
        }
    }
}
