package io.skein.exec.source.file;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoField;
import org.jspecify.annotations.Nullable;

/** Tells one content of a file from another without reading it. */
public record FileVersion(
        Path path, long size, Instant modified, @Nullable Object identity) {
    /** How long a file system's clock may stand still: a tick of the kernel, or two seconds if it has no fractions. */
    private static final Duration FINE_TICK = Duration.ofMillis(50);

    private static final Duration COARSE_TICK = Duration.ofSeconds(2);

    /** Null if there is no such regular file. */
    static @Nullable FileVersion of(Path path) {
        try {
            BasicFileAttributes file = Files.readAttributes(path, BasicFileAttributes.class);
            return file.isRegularFile()
                    ? new FileVersion(path, file.size(), file.lastModifiedTime().toInstant(), file.fileKey())
                    : null;
        } catch (IOException unreachable) {
            return null;
        }
    }

    /** Whether any write from now on would give another version. */
    boolean isSettled() {
        Duration age = Duration.between(modified, Instant.now()).abs();
        return age.compareTo(modified.get(ChronoField.NANO_OF_SECOND) == 0 ? COARSE_TICK : FINE_TICK) > 0;
    }
}
