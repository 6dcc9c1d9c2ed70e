package io.skein.exec.source.dataset;

import io.skein.core.type.SqlType;
import io.skein.core.type.TextBuffer;
import io.skein.core.vector.Batch;
import java.util.List;
import java.util.function.Consumer;

/** Writes rows to one file of some format. */
public interface FormatWriter extends AutoCloseable {
    /** Makes the writers of an export. */
    interface Factory {
        /** @param output takes the file's bytes in order, on the calling thread */
        FormatWriter open(List<String> names, List<SqlType> types, Consumer<TextBuffer> output);
    }

    void add(Batch rows);

    /** About how many bytes of heap its waiting rows take. */
    long heldBytes();

    /** Writes the rows that are waiting, and frees their memory. */
    void flush();

    void finish();

    /** Stops any work that a failure has left running. */
    @Override
    default void close() {}
}
