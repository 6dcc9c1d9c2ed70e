package io.skein.exec.csv;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.value.Utf8;
import io.skein.core.vector.BytesVector;
import java.util.Arrays;

/** Some whole records of the file. The buffer is used again and again, and grows until a record fits. */
final class Chunk {
    private static final int MAX_RECORD_BYTES = 1 << 29;

    private final MemoryAccount memory;
    private byte[] bytes;
    private int length;
    private int number;

    /** The first capacity has been reserved. */
    Chunk(int capacity, MemoryAccount memory) {
        this.memory = memory;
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
            throw SqlState.PROGRAM_LIMIT_EXCEEDED.error("a record is longer than %d MB", MAX_RECORD_BYTES >> 20);
        }
        if (unfinished >= capacity()) {
            memory.reserve(2L * unfinished - capacity());
            bytes = Arrays.copyOf(bytes, 2 * unfinished + BytesVector.SLACK);
        }
    }

    /** Ends the records here, with the line feed that {@link Splitter} needs. */
    void seal(int chunkNumber, int recordBytes) {
        number = chunkNumber;
        length = recordBytes;
        bytes[length] = '\n';
    }

    void requireUtf8() {
        try {
            Utf8.validate(bytes, 0, length);
        } catch (SqlError somewhere) {
            requireUtf8LineByLine();
            throw somewhere;
        }
    }

    private void requireUtf8LineByLine() {
        int line = 0;
        int start = 0;
        try {
            for (int at = 0; at <= length; at++) {
                if (bytes[at] == '\n') {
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
