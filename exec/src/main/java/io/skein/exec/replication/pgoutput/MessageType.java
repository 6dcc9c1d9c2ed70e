package io.skein.exec.replication.pgoutput;

import io.skein.core.error.SqlState;
import org.jspecify.annotations.Nullable;

/** What the first byte of a message says that it is. */
public enum MessageType {
    BEGIN('B'),
    COMMIT('C'),
    ORIGIN('O'),
    RELATION('R'),
    TYPE('Y'),
    INSERT('I'),
    UPDATE('U'),
    DELETE('D'),
    TRUNCATE('T'),
    LOGICAL_MESSAGE('M'),
    STREAM_START('S'),
    STREAM_STOP('E'),
    STREAM_COMMIT('c'),
    STREAM_ABORT('A');

    private static final @Nullable MessageType[] BY_TAG = new MessageType[1 << Byte.SIZE];

    static {
        for (MessageType type : values()) {
            BY_TAG[type.tag] = type;
        }
    }

    private final char tag;

    MessageType(char tag) {
        this.tag = tag;
    }

    static MessageType of(int tag) {
        MessageType type = BY_TAG[tag];
        if (type == null) {
            throw SqlState.PROTOCOL_VIOLATION.error("invalid logical replication message type 0x%02x", tag);
        }
        return type;
    }

    public char tag() {
        return tag;
    }
}
