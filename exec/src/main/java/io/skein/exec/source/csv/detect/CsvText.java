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
    private static final int NEARBY_BYTES = 16 << 10;
    /** It counts for the input's length, but not for offsets. */
    private static final int LONGEST_BYTE_ORDER_MARK = 4;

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

    /** For other threads than the statement's own. */
    CsvText withoutCancelling() {
        return new CsvText(input, encoding, reserve, () -> {});
    }

    /** The offset after the next line feed, or -1 if there is none nearby and before the end. The text must be seekable. */
    long lineStartAfter(long offset, long end) {
        if (offset + LONGEST_BYTE_ORDER_MARK >= Math.min(end, input.length())) {
            return -1;
        }
        try (TextInput text = TextInput.open(input, encoding)) {
            text.skip(offset);
            byte[] nearby = new byte[(int) Math.min(NEARBY_BYTES, end - offset)];
            int length = text.read(nearby, 0, nearby.length);
            for (int at = 0; at < length; at++) {
                if (nearby[at] == '\n') {
                    return offset + at + 1;
                }
            }
            return -1;
        }
    }

    SqlError error(long line, String message) {
        return SqlState.BAD_COPY_FILE_FORMAT.error("%s", message).in(name() + ", line " + line);
    }
}
