package io.skein.exec.replication.pgoutput;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.type.value.Utf8;
import io.skein.core.vector.Words;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Objects;

/** A reusable cursor over the big-endian fields of one message. */
public final class Message {
    private static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.BIG_ENDIAN);

    private byte[] data = {};
    private int start;
    private int end;
    private int position;
    private MessageType type = MessageType.BEGIN;

    /** Points this at the first field of a message, whose bytes it does not copy. Returns this. */
    public Message open(byte[] bytes, int offset, int length) {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        if (length == 0) {
            throw SqlState.PROTOCOL_VIOLATION.error("empty logical replication message");
        }
        data = bytes;
        start = offset;
        end = offset + length;
        position = offset + 1;
        type = MessageType.of(Byte.toUnsignedInt(bytes[offset]));
        return this;
    }

    public MessageType type() {
        return type;
    }

    public byte[] data() {
        return data;
    }

    public int start() {
        return start;
    }

    public int length() {
        return end - start;
    }

    /** Where the next field starts in {@link #data()}. */
    public int position() {
        return position;
    }

    /** Goes back to an earlier {@link #position()}. */
    public void rewind(int earlier) {
        position = earlier;
    }

    public int readByte() {
        return Byte.toUnsignedInt(data[skip(1)]);
    }

    public int readShort() {
        return readByte() << Byte.SIZE | readByte();
    }

    public int readInt() {
        return (int) INTS.get(data, skip(Integer.BYTES));
    }

    public long readLong() {
        return Words.getBigEndian(data, skip(Long.BYTES));
    }

    /** Reads text that ends with a zero byte. */
    public String readString() {
        int length = 0;
        while (position + length < end && data[position + length] != 0) {
            length++;
        }
        int at = skip(length + 1);
        Utf8.validate(data, at, length);
        return Utf8.decode(data, at, length);
    }

    /** Passes over so many bytes, and returns where they start. */
    public int skip(int bytes) {
        if (bytes < 0 || bytes > end - position) {
            throw malformed("a field runs past its end");
        }
        position += bytes;
        return position - bytes;
    }

    public void requireEnd() {
        if (position != end) {
            throw malformed("there are bytes after its last field");
        }
    }

    public SqlError malformed(String reason) {
        return SqlState.PROTOCOL_VIOLATION.error(
                "invalid logical replication message '%s' of %d bytes: %s", type.tag(), length(), reason);
    }
}
