package io.skein.exec.replication.pgoutput;

import io.skein.core.catalog.QualifiedName;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A table as the publisher describes it.
 *
 * @param columns those that the publisher sends, in the order in which it sends them
 * @param source where a change to this root came from, if the stream has told
 */
public record RemoteTable(
        long oid,
        QualifiedName name,
        List<Column> columns,
        @Nullable Source source) {
    /** A column, which may be one of those by which an update or a delete names its row. */
    public record Column(String name, boolean isIdentity, long typeOid, int typeModifier) {}

    /** The OID of the partition that a change was made in, and the id of the top-level transaction that made it. */
    public record Source(long partition, int xid) {}

    /** Reads the rest of a Relation message. */
    static RemoteTable read(Message message) {
        long oid = Integer.toUnsignedLong(message.readInt());
        String schema = message.readString();
        QualifiedName name = new QualifiedName(schema.isEmpty() ? "pg_catalog" : schema, message.readString());
        // The kind of replica identity says no more than the columns' flags do.
        message.skip(1);
        List<Column> columns = new ArrayList<>();
        Set<String> names = new HashSet<>();
        for (int left = message.readShort(); left > 0; left--) {
            boolean isIdentity = (message.readByte() & 1) != 0;
            String column = message.readString();
            if (column.isEmpty() || !names.add(column)) {
                throw message.malformed("the name of column \"" + column + "\" is empty or repeated");
            }
            columns.add(new Column(column, isIdentity, Integer.toUnsignedLong(message.readInt()), message.readInt()));
        }
        message.requireEnd();
        return new RemoteTable(oid, name, List.copyOf(columns), null);
    }

    public RemoteTable from(Source origin) {
        return new RemoteTable(oid, name, columns, origin);
    }

    /** The position of the column with this name, or -1. */
    public int positionOf(String columnName) {
        int position = columns.size() - 1;
        while (position >= 0 && !columns.get(position).name().equals(columnName)) {
            position--;
        }
        return position;
    }
}
