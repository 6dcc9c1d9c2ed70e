package io.skein.exec.client.jdbc.result;

import io.skein.core.error.SqlState;
import io.skein.exec.client.jdbc.base.SqlExceptions;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.sql.Blob;
import java.sql.SQLException;
import java.util.Arrays;

/** A {@link Blob} that is a copy on the heap. Changing it changes nothing in the database until it is bound. */
public final class HeapBlob implements Blob {
    private byte[] bytes;

    public HeapBlob(byte[] bytes) {
        this.bytes = bytes;
    }

    /** The offset of a position, which counts from 1 and may be just after the end. */
    static int offsetOf(long position, int length) throws SQLException {
        if (position < 1 || position > length + 1L) {
            throw SqlExceptions.of(
                    SqlState.INVALID_PARAMETER_VALUE, "position %d is outside a value of length %d", position, length);
        }
        return (int) position - 1;
    }

    @Override
    public long length() {
        return bytes.length;
    }

    @Override
    public byte[] getBytes(long position, int length) throws SQLException {
        SqlExceptions.requireNotNegative("the length", length);
        int from = offsetOf(position, bytes.length);
        return Arrays.copyOfRange(bytes, from, from + Math.min(length, bytes.length - from));
    }

    @Override
    public InputStream getBinaryStream() {
        return new ByteArrayInputStream(bytes);
    }

    @Override
    public InputStream getBinaryStream(long position, long length) throws SQLException {
        return new ByteArrayInputStream(getBytes(position, (int) Math.min(length, bytes.length)));
    }

    @Override
    public long position(byte[] pattern, long start) throws SQLException {
        int found = new String(bytes, StandardCharsets.ISO_8859_1)
                .indexOf(new String(pattern, StandardCharsets.ISO_8859_1), offsetOf(start, bytes.length));
        return found < 0 ? -1 : found + 1;
    }

    @Override
    public long position(Blob pattern, long start) throws SQLException {
        return position(pattern.getBytes(1, (int) pattern.length()), start);
    }

    @Override
    public int setBytes(long position, byte[] source) throws SQLException {
        return setBytes(position, source, 0, source.length);
    }

    @Override
    public int setBytes(long position, byte[] source, int offset, int length) throws SQLException {
        write(offsetOf(position, bytes.length), source, offset, length);
        return length;
    }

    private void write(int at, byte[] source, int offset, int length) {
        if (at + length > bytes.length) {
            bytes = Arrays.copyOf(bytes, at + length);
        }
        System.arraycopy(source, offset, bytes, at, length);
    }

    /** What is written counts once the stream is flushed or closed. */
    @Override
    public OutputStream setBinaryStream(long position) throws SQLException {
        int at = offsetOf(position, bytes.length);
        return new ByteArrayOutputStream() {
            @Override
            public void flush() {
                HeapBlob.this.write(at, buf, 0, count);
            }

            @Override
            public void close() {
                flush();
            }
        };
    }

    @Override
    public void truncate(long length) throws SQLException {
        bytes = Arrays.copyOf(bytes, offsetOf(length + 1, bytes.length));
    }

    @Override
    public void free() {
        bytes = new byte[0];
    }
}
