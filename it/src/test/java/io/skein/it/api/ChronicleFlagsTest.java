package io.skein.it.api;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.skein.chronicle.ChronicleTable;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIfSystemProperty;

@DisabledIfSystemProperty(named = "chronicle.flags", matches = "true")
class ChronicleFlagsTest {

    @Test
    void withoutItsFlagsTheErrorListsThem() {
        String message = assertThrows(
                        IllegalStateException.class,
                        () -> ChronicleTable.open(Path.of("quotes.dat"), String.class, Long.class))
                .getMessage();
        for (String opened : List.of(
                "java.base/java.lang",
                "java.base/java.lang.reflect",
                "java.base/sun.nio.ch",
                "jdk.compiler/com.sun.tools.javac.file")) {
            assertTrue(message.contains("--add-opens=" + opened + "=ALL-UNNAMED"), message);
        }
    }
}
