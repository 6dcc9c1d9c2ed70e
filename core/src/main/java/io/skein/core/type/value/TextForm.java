package io.skein.core.type.value;

import io.skein.core.type.FieldOrder;
import io.skein.core.type.SqlType;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.TextContext;
import io.skein.core.type.TextSession;
import io.skein.core.type.zone.Zone;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Vector;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.Objects;

/**
 * Reads and prints the values of one type as PostgreSQL does. Reading applies the type's modifiers as an assignment
 * would. It keeps no state, so threads may share it.
 *
 * @param zone of a {@code timestamptz} that is printed, or is read and names none
 *
 */
public record TextForm(SqlType type, Zone zone, TextSession session) implements TextContext {
    /** For use outside a transaction, where the present is what the clock shows. */
    public static TextForm of(SqlType type, Zone zone) {
        return new TextForm(type, zone, () -> Calendar.of(Instant.now()));
    }

    /** As {@link #of(SqlType, Zone)}, with the fields of dates in some order. */
    public static TextForm of(SqlType type, Zone zone, FieldOrder order) {
        return new TextForm(type, zone, new TextSession() {
            @Override
            public long transactionStart() {
                return Calendar.of(Instant.now());
            }

            @Override
            public FieldOrder fieldOrder() {
                return order;
            }
        });
    }

    /** For a part of a value, such as an element, that is read or printed in the context of the whole. */
    public static TextForm of(SqlType type, TextContext context) {
        return new TextForm(type, context.zone(), context.session());
    }

    /** Reads bytes, which need not be valid UTF-8, into a row that is not marked NULL. */
    public void parse(byte[] data, int start, int length, Vector target, int row) {
        if (target instanceof BytesVector) {
            Utf8.validate(data, start, length);
        }
        type.parse(this, data, start, length, target, row);
    }

    /** Reads a datum. */
    public Object parse(String text) {
        Vector value = Vector.of(type);
        value.reset(1);
        byte[] data = text.getBytes(StandardCharsets.UTF_8);
        parse(data, 0, data.length, value, 0);
        return Objects.requireNonNull(value.get(0));
    }

    /** Appends a value that is not NULL. */
    public void print(Vector source, int row, TextBuffer out) {
        type.print(this, source, row, out);
    }

    /** Prints a datum. */
    public String print(Object datum) {
        Vector value = Vector.of(type);
        value.fill(datum, 1);
        return print(value, 0);
    }

    /** The text of a value that is not NULL. */
    public String print(Vector source, int row) {
        TextBuffer out = new TextBuffer();
        print(source, row, out);
        return out.toString();
    }
}
