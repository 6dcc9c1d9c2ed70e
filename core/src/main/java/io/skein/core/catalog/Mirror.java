package io.skein.core.catalog;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A publisher's schema as a subscription last saw it, and the local objects that stand for its parts.
 *
 * @param tables by their OIDs on the publisher; the schema need not have one that has left
 * @param types the ids of the local types that the subscription made, by their OIDs on the publisher
 * @param unidentified the tables of a subscription from format 1, which knew only their names on the publisher
 */
public record Mirror(
        PublishedSchema schema,
        Map<Long, Table> tables,
        Map<Long, Long> types,
        Map<QualifiedName, Table> unidentified) {
    public static final Mirror EMPTY = new Mirror(PublishedSchema.EMPTY, Map.of(), Map.of());

    /** How a local table stands to the stream. */
    public enum State {
        /** It awaits its first copy. */
        COPYING,
        /** It follows the stream, or stands for a parent of tables that do. */
        READY,
        /** The user has asked for a new copy, and it serves the rows that it has until then. */
        STALE,
        /** It is no longer published, and keeps the rows that it had. */
        LEFT
    }

    /**
     * A local table.
     *
     * @param copied false if it joined with {@code copy_data = false}, so that it may lack rows
     * @param made whether the subscription created it
     * @param fromFormat1 whether it dates from that format, which stored the types that it lacked as text
     * @param madeColumns the ids of the columns that the subscription created
     * @param madeKeys the ids of the indexes that the subscription created
     */
    public record Table(
            long id,
            State state,
            boolean copied,
            boolean made,
            boolean fromFormat1,
            Set<Integer> madeColumns,
            Set<Long> madeKeys) {
        public Table {
            madeColumns = Set.copyOf(madeColumns);
            madeKeys = Set.copyOf(madeKeys);
        }

        /** A table from format 1. Nothing more is known of it, so that all of it counts as the user's. */
        public Table(long id, State state) {
            this(id, state, false, false, true, Set.of(), Set.of());
        }

        public Table withState(State changed) {
            return new Table(id, changed, copied, made, fromFormat1, madeColumns, madeKeys);
        }
    }

    public Mirror {
        tables = Map.copyOf(tables);
        types = Map.copyOf(types);
        unidentified = Map.copyOf(unidentified);
    }

    public Mirror(PublishedSchema schema, Map<Long, Table> tables, Map<Long, Long> types) {
        this(schema, tables, types, Map.of());
    }

    /** Whether this local table is one of its own. */
    public boolean has(long tableId) {
        return allTables().anyMatch(table -> table.id == tableId);
    }

    /** The tables that are known by OID and those that are known by name. */
    public Stream<Table> allTables() {
        return Stream.concat(tables.values().stream(), unidentified.values().stream());
    }

    /** The same with each table changed. */
    public Mirror map(UnaryOperator<Table> change) {
        Map<Long, Table> byOid = new HashMap<>(tables);
        Map<QualifiedName, Table> byName = new HashMap<>(unidentified);
        byOid.replaceAll((oid, table) -> change.apply(table));
        byName.replaceAll((name, table) -> change.apply(table));
        return new Mirror(schema, byOid, types, byName);
    }

    public Mirror withTables(Map<Long, Table> changed) {
        return new Mirror(schema, changed, types, unidentified);
    }
}
