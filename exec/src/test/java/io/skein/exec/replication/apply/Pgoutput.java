package io.skein.exec.replication.apply;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Writes the messages that a publisher would send. */
final class Pgoutput {
    /** As a value: an out-of-line one that has not changed. */
    static final Object UNCHANGED = new Object();

    private static final int TEXT_OID = 25;

    private final List<byte[]> messages = new ArrayList<>();
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private long position = 1000;

    /** That of the subtransaction within a block, or 0. */
    private int xid;

    /** The identity's columns are marked, as in {@code "*id"}. */
    record Table(String name, List<String> columns) {
        static Table of(String name, String... columns) {
            return new Table(name, List.of(columns));
        }
    }

    static List<Object> row(Object... values) {
        return Arrays.asList(values);
    }

    /** Hands over the messages since the last call. */
    List<byte[]> take() {
        List<byte[]> taken = List.copyOf(messages);
        messages.clear();
        return taken;
    }

    /** Where the last commit record starts. */
    long commitLsn() {
        return position - 1;
    }

    long endLsn() {
        return position;
    }

    Pgoutput begin() {
        return tag('B').int64(position + 9).int64(0).int32(7).end();
    }

    Pgoutput commit() {
        return tag('C').commitFields();
    }

    Pgoutput startBlock(int transaction, boolean first) {
        xid = transaction;
        return tag('S').int32(transaction).tag(first ? 1 : 0).end();
    }

    Pgoutput within(int subtransaction) {
        xid = subtransaction;
        return this;
    }

    Pgoutput stopBlock() {
        xid = 0;
        return tag('E').end();
    }

    Pgoutput commitStream(int transaction) {
        return tag('c').int32(transaction).commitFields();
    }

    Pgoutput abort(int transaction, int subtransaction) {
        return tag('A').int32(transaction).int32(subtransaction).end();
    }

    Pgoutput describe(Table table) {
        change('R', table).string("public").string(table.name).tag('d').int16(table.columns.size());
        for (String column : table.columns) {
            tag(column.startsWith("*") ? 1 : 0)
                    .string(column.replace("*", ""))
                    .int32(TEXT_OID)
                    .int32(-1);
        }
        return end();
    }

    Pgoutput insert(Table table, Object... values) {
        return change('I', table).tuple('N', row(values)).end();
    }

    Pgoutput update(Table table, Object... values) {
        return change('U', table).tuple('N', row(values)).end();
    }

    Pgoutput updateFrom(Table table, List<Object> old, List<Object> values) {
        return change('U', table).tuple('O', old).tuple('N', values).end();
    }

    Pgoutput delete(Table table, Object... old) {
        return change('D', table).tuple('K', row(old)).end();
    }

    Pgoutput truncate(Table... tables) {
        change('T').int32(tables.length).tag(0);
        Stream.of(tables).forEach(table -> int32(table.name.hashCode()));
        return end();
    }

    private Pgoutput commitFields() {
        position += 10;
        return tag(0).int64(commitLsn()).int64(position).int64(0).end();
    }

    private Pgoutput change(char type, Table table) {
        return change(type).int32(table.name.hashCode());
    }

    private Pgoutput change(char type) {
        return xid == 0 ? tag(type) : tag(type).int32(xid);
    }

    private Pgoutput tuple(char marker, List<Object> values) {
        tag(marker).int16(values.size());
        for (Object value : values) {
            if (value == null || value == UNCHANGED) {
                tag(value == null ? 'n' : 'u');
            } else {
                byte[] text = value.toString().getBytes(StandardCharsets.UTF_8);
                tag('t').int32(text.length).out.writeBytes(text);
            }
        }
        return this;
    }

    private Pgoutput string(String text) {
        out.writeBytes(text.getBytes(StandardCharsets.UTF_8));
        return tag(0);
    }

    private Pgoutput int64(long value) {
        return int32((int) (value >>> 32)).int32((int) value);
    }

    private Pgoutput int32(int value) {
        return int16(value >>> 16).int16(value);
    }

    private Pgoutput int16(int value) {
        return tag(value >>> 8).tag(value);
    }

    private Pgoutput tag(int value) {
        out.write(value);
        return this;
    }

    private Pgoutput end() {
        messages.add(out.toByteArray());
        out.reset();
        return this;
    }
}
