package io.skein.exec.client.jdbc.result;

import io.skein.exec.client.jdbc.base.SqlExceptions;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Reader;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.sql.Clob;
import java.sql.SQLException;

/** A {@link Clob} that is a copy on the heap, as a {@link HeapBlob} is. */
public final class HeapClob implements Clob {
    private final StringBuilder text;

    public HeapClob(String text) {
        this.text = new StringBuilder(text);
    }

    @Override
    public long length() {
        return text.length();
    }

    @Override
    public String getSubString(long position, int length) throws SQLException {
        SqlExceptions.requireNotNegative("the length", length);
        int from = offsetOf(position);
        return text.substring(from, from + Math.min(length, text.length() - from));
    }

    @Override
    public Reader getCharacterStream() {
        return new StringReader(text.toString());
    }

    @Override
    public Reader getCharacterStream(long position, long length) throws SQLException {
        return new StringReader(getSubString(position, (int) Math.min(length, text.length())));
    }

    @Override
    public InputStream getAsciiStream() {
        return new ByteArrayInputStream(text.toString().getBytes(StandardCharsets.UTF_8));
    }

    @Override
    public long position(String pattern, long start) throws SQLException {
        int found = text.indexOf(pattern, offsetOf(start));
        return found < 0 ? -1 : found + 1;
    }

    @Override
    public long position(Clob pattern, long start) throws SQLException {
        return position(pattern.getSubString(1, (int) pattern.length()), start);
    }

    @Override
    public int setString(long position, String source) throws SQLException {
        int at = offsetOf(position);
        text.replace(at, at + source.length(), source);
        return source.length();
    }

    @Override
    public int setString(long position, String source, int offset, int length) throws SQLException {
        return setString(position, source.substring(offset, offset + length));
    }

    @Override
    public OutputStream setAsciiStream(long position) throws SQLException {
        throw SqlExceptions.unsupported("Clob.setAsciiStream");
    }

    /** What is written counts once the writer is flushed or closed. */
    @Override
    public Writer setCharacterStream(long position) throws SQLException {
        int at = offsetOf(position);
        return new StringWriter() {
            @Override
            public void flush() {
                text.replace(at, at + getBuffer().length(), getBuffer().toString());
            }

            @Override
            public void close() {
                flush();
            }
        };
    }

    @Override
    public void truncate(long length) throws SQLException {
        text.setLength(offsetOf(length + 1));
    }

    @Override
    public void free() {
        text.setLength(0);
    }

    private int offsetOf(long position) throws SQLException {
        return HeapBlob.offsetOf(position, text.length());
    }
}
