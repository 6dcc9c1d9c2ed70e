package io.skein.exec.source.csv.detect;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.exec.source.csv.Dialect;
import io.skein.exec.source.csv.RecordCursor;
import io.skein.exec.source.csv.RecordRange;
import io.skein.exec.source.file.ByteSource;
import io.skein.exec.source.file.TextInput;
import java.nio.charset.Charset;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * An input that can be read again and again, with what the reading statement lends to it.
 *
 * @param reserve is told of the memory that a long record needs
 * @param checkCancelled throws if the statement is to stop
 */
record CsvText(ByteSource input, @Nullable Charset encoding, LongConsumer reserve, Runnable checkCancelled) {
    String name() {
        return input.name();
    }

    RecordCursor records(RecordRange region, Dialect dialect) {
        return new RecordCursor(TextInput.open(input, encoding), region, dialect, reserve, checkCancelled);
    }

    boolean isSeekable() {
        try (TextInput text = TextInput.open(input, encoding)) {
            return text.isSeekable();
        }
    }

    SqlError error(long line, String message) {
        return SqlState.BAD_COPY_FILE_FORMAT.error("%s", message).in(name() + ", line " + line);
    }
}
