package io.skein.exec.client.jdbc;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.exec.client.jdbc.base.SqlExceptions;
import io.skein.exec.client.jdbc.result.SkeinArray;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.sql.Array;
import java.sql.Blob;
import java.sql.Clob;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/** Reads the values that a parameter is given only a handle on: streams, readers and large objects. */
final class StreamContents {
    private StreamContents() {}

    /**
     * What a handle stands for, or else the value itself.
     *
     * @param wantsText whether a stream of bytes is text, in UTF-8
     */
    static @Nullable Object resolve(@Nullable Object value, boolean wantsText) throws SQLException {
        if (value instanceof Clob clob) {
            return text(clob.getCharacterStream(), Long.MAX_VALUE);
        } else if (value instanceof Blob blob) {
            return bytes(blob.getBinaryStream());
        } else if (value instanceof Reader reader) {
            return text(reader, Long.MAX_VALUE);
        } else if (value instanceof InputStream stream) {
            return wantsText ? text(decoded(stream, StandardCharsets.UTF_8), Long.MAX_VALUE) : bytes(stream);
        } else if (value instanceof Array foreign && !(value instanceof SkeinArray)) {
            return foreign.getArray();
        }
        return value;
    }

    static byte[] bytes(InputStream stream) throws SQLException {
        try {
            return stream.readAllBytes();
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    /** Exactly so many bytes. A stream that ends early has been cut off, and must not pass for the whole value. */
    static byte[] bytes(InputStream stream, long length) throws SQLException {
        try {
            byte[] bytes = stream.readNBytes((int) Math.min(length, Integer.MAX_VALUE));
            if (bytes.length < length) {
                throw SqlExceptions.of(
                        SqlState.INVALID_PARAMETER_VALUE,
                        "the stream ended after %d of %d bytes",
                        bytes.length,
                        length);
            }
            return bytes;
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    /** Up to so many characters. Programs often give the text's length in bytes, which pgjdbc lets pass. */
    static String text(Reader reader, long length) throws SQLException {
        StringBuilder all = new StringBuilder();
        char[] piece = new char[4096];
        try {
            while (all.length() < length) {
                int count = reader.read(piece, 0, (int) Math.min(piece.length, length - all.length()));
                if (count < 0) {
                    break;
                }
                all.append(piece, 0, count);
            }
        } catch (IOException e) {
            throw unreadable(e);
        }
        return all.toString();
    }

    /** A reader that fails on bytes that it cannot decode, where Java's default would put a replacement character. */
    static Reader decoded(InputStream stream, Charset charset) {
        return new InputStreamReader(stream, charset.newDecoder());
    }

    private static SQLException unreadable(IOException cause) {
        SqlState state =
                cause instanceof CharacterCodingException ? SqlState.CHARACTER_NOT_IN_REPERTOIRE : SqlState.IO_ERROR;
        return SqlExceptions.from(new SqlError(state, "could not read the parameter's stream: " + cause, cause));
    }
}
