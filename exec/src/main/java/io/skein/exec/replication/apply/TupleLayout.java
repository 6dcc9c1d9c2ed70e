package io.skein.exec.replication.apply;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.Lsn;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.storage.table.KeyText;
import io.skein.core.storage.table.SealedRows;
import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.vector.Batch;
import io.skein.core.vector.Vector;
import io.skein.exec.replication.pgoutput.RemoteTable;
import io.skein.exec.replication.pgoutput.TupleDecoder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** How the tuples of a remote table are decoded: by the types that the local columns of the same names have at the time. */
final class TupleLayout {
    private final Placement.Into placement;
    private final RemoteTable remote;
    private final TableDefinition local;
    private final List<SqlType> types;
    private final TupleDecoder decoder;

    /** For each local column, the position of the remote one or -1. */
    private final int[] sources;

    private final boolean sealable;

    private TupleLayout(Placement.Into placement, TableDefinition local, boolean typed) {
        this.placement = placement;
        this.remote = placement.columns();
        this.local = local;
        this.types = remote.columns().stream()
                .map(column -> typed ? local.positionOf(column.name()) : -1)
                .map(position -> position < 0
                        ? BuiltinTypes.UNKNOWN
                        : local.columns().get(position).type())
                .toList();
        this.decoder = new TupleDecoder(types);
        this.sources = sourcesFor(local);
        this.sealable = !types.contains(BuiltinTypes.UNKNOWN)
                && !local.isPartitioned()
                && local.partitionOf() == null
                && local.checks().isEmpty()
                && IntStream.range(0, sources.length)
                        .allMatch(position -> sources[position] >= 0 || staysNull(position));
    }

    static TupleLayout of(Placement.Into placement, TableDefinition local) {
        return new TupleLayout(placement, local, true);
    }

    /** Leaves every value as text, so that one which its type refuses fails only if its transaction commits. */
    TupleLayout untyped() {
        return new TupleLayout(placement, local, false);
    }

    Placement.Into placement() {
        return placement;
    }

    RemoteTable remote() {
        return remote;
    }

    TableDefinition local() {
        return local;
    }

    List<SqlType> types() {
        return types;
    }

    TupleDecoder decoder() {
        return decoder;
    }

    /** For each column of a table, the position of the remote column with its name, or -1. */
    int[] sourcesFor(TableDefinition table) {
        return table.columns().stream()
                .mapToInt(column -> remote.positionOf(column.name()))
                .toArray();
    }

    /** Whether these tuples are rows of the local table as they stand, with nothing to evaluate, route or refuse. */
    boolean canSeal(Batch tuples) {
        for (int position = 0; sealable && position < sources.length; position++) {
            if (local.columns().get(position).notNull()
                    && tuples.column(sources[position]).hasNulls()) {
                return false;
            }
        }
        return sealable && !TupleDecoder.hasUnchanged(tuples);
    }

    /** Adds the first of some tuples that can be sealed to rows with the local table's columns. */
    void appendLocal(Batch tuples, int count, Batch rows) {
        int end = rows.size() + count;
        for (int position = 0; position < sources.length; position++) {
            Vector values = rows.column(position);
            if (sources[position] >= 0) {
                values.copyRange(rows.size(), tuples.column(sources[position]), 0, count);
            } else {
                values.ensureCapacity(end);
                Arrays.fill(values.writableNulls(), rows.size(), end, true);
            }
        }
        rows.withSize(end);
    }

    /** Turns a range of such rows, once sealed, back into tuples. */
    Batch tuplesOf(SealedRows rows, int from, int count) {
        Batch tuples = decoder.newBatch();
        tuples.reset(count);
        for (int position = 0; position < sources.length; position++) {
            if (sources[position] >= 0) {
                rows.read(local.columns().get(position), from, count, tuples.column(sources[position]));
            }
        }
        return tuples.withSize(count);
    }

    /** The identity of a tuple's row as messages give it, or all its values if the table has none. */
    String describe(Batch tuples, int row) {
        boolean hasIdentity = remote.columns().stream().anyMatch(RemoteTable.Column::isIdentity);
        List<ColumnDefinition> columns = new ArrayList<>();
        List<@Nullable Object> values = new ArrayList<>();
        for (int i = 0; i < types.size(); i++) {
            RemoteTable.Column column = remote.columns().get(i);
            if (column.isIdentity() || !hasIdentity) {
                columns.add(new ColumnDefinition(
                        i, column.name(), types.get(i), false, null, ColumnDefinition.Identity.NONE, null));
                values.add(tuples.column(i).get(row));
            }
        }
        return KeyText.of(columns, values);
    }

    /** The failure of a change to a table, which is the local one or a partition of it. */
    Rejection rejection(SqlError error, TableDefinition table, @Nullable String key) {
        boolean diverged = error.state() == SqlState.NO_DATA
                || error.state() == SqlState.CARDINALITY_VIOLATION
                || violatesPublishersKey(error);
        return rejection(diverged ? ApplyFailure.Kind.DIVERGED : ApplyFailure.Kind.OTHER, error, table, key);
    }

    Rejection rejection(ApplyFailure.Kind kind, SqlError error, TableDefinition table, @Nullable String key) {
        return new Rejection(new ApplyFailure(error, table.name().toString(), key, Lsn.NONE, kind, remote.oid()));
    }

    /** Any other unique index is the user's own, which the publisher's rows may well violate. */
    private boolean violatesPublishersKey(SqlError error) {
        return error.state() == SqlState.UNIQUE_VIOLATION
                && placement.keys().stream().anyMatch(error.particulars().key()::containsAll);
    }

    private boolean staysNull(int position) {
        ColumnDefinition column = local.columns().get(position);
        return !column.mayHaveDefault()
                && !column.notNull()
                && !placement.addedSince().contains(column.name());
    }
}
