package io.skein.exec.source.csv;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.type.value.Utf8;
import io.skein.core.vector.BytesVector;
import java.util.Arrays;
import java.util.function.LongConsumer;

/** Some whole records of the file. The buffer is used again and again, and grows until a record fits. */
final class RecordChunk {
    private static final int MAX_RECORD_BYTES = 64 << 20;

    private final LongConsumer reserve;
    private byte[] bytes;
    private int length;
    private int number;

    /** The first capacity has been reserved. */
    RecordChunk(int capacity, LongConsumer reserve) {
        this.reserve = reserve;
        this.bytes = new byte[capacity + BytesVector.SLACK];
    }

    byte[] bytes() {
        return bytes;
    }

    int capacity() {
        return bytes.length - BytesVector.SLACK;
    }

    int length() {
        return length;
    }

    /** The place among the file's chunks, from 0. */
    int number() {
        return number;
    }

    /** Makes sure that more can be read after this many bytes of unfinished records. */
    void makeRoom(int unfinished) {
        if (unfinished >= MAX_RECORD_BYTES) {
            SqlError error = SqlState.PROGRAM_LIMIT_EXCEEDED.error(
                    "a record is longer than %d MB, or a quote is never closed", MAX_RECORD_BYTES >> 20);
            throw new BadLine(error, 0, null);
        }
        if (unfinished >= capacity()) {
            int larger = Math.min(2 * unfinished, MAX_RECORD_BYTES);
            reserve.accept(larger - capacity());
            bytes = Arrays.copyOf(bytes, larger + BytesVector.SLACK);
        }
    }

    void renumber(int chunkNumber) {
        number = chunkNumber;
    }

    /** Ends the records here, with the line feed that {@link FieldSplitter} needs. */
    void seal(int recordBytes) {
        length = recordBytes;
        bytes[length] = '\n';
    }

    void requireUtf8() {
        try {
            Utf8.validate(bytes, 0, length);
        } catch (SqlError somewhere) {
            requireUtf8LineByLine();
            throw new BadLine(somewhere, 0, null);
        }
    }

    /** Drops the records from this line on, which counts from 0. */
    void cutAt(int line, FieldSplitter splitter) {
        int at = 0;
        for (int passed = 0; passed < line; at++) {
            passed += endsLine(at) ? 1 : 0;
        }
        // One byte more shows whether a carriage return stands alone. That byte ends no line, or the line would be
        // valid.
        seal(splitter.lastRecordEnd(bytes, at + 1));
    }

    private boolean endsLine(int at) {
        return bytes[at] == '\n' || (bytes[at] == '\r' && bytes[at + 1] != '\n');
    }

    private void requireUtf8LineByLine() {
        int line = 0;
        int start = 0;
        try {
            for (int at = 0; at <= length; at++) {
                if (endsLine(at)) {
                    Utf8.validate(bytes, start, at - start);
                    start = at;
                    line++;
                }
            }
        } catch (SqlError bad) {
            throw new BadLine(bad, line, null);
        }
    }
}
