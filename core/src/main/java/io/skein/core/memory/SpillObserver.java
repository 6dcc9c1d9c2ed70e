package io.skein.core.memory;

import java.nio.file.Path;

/** Is told of the temporary files of an account, by whichever thread uses them. */
public interface SpillObserver {
    SpillObserver NONE = new SpillObserver() {};

    default void written(long bytes) {}

    default void closed(Path file, long bytes) {}
}
