package io.skein.exec.modify;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.ForeignKey;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.SqlState;
import io.skein.core.expr.Expr;
import io.skein.core.storage.RowIds;
import io.skein.core.storage.TableView;
import io.skein.core.transaction.TableWriter;
import io.skein.core.type.SqlType;
import io.skein.core.vector.Batch;
import io.skein.core.vector.Vector;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The keys that a statement has deleted or changed, and what one foreign key does about the rows that refer to them. */
final class EndedKeys {
    private final Targets targets;
    private final TableDefinition parent;
    private final TableDefinition child;
    private final ForeignKey key;
    private final KeyColumns parentColumns;
    private final KeyColumns childColumns;
    private final KeyConversion conversion;
    private final KeySearch parents;
    private final Referrers referrers;
    private final StoredRows referrer;

    /** Each has the old key and then the new one, which for a deleted row is the same. */
    private final RowQueue deleted;

    private final RowQueue updated;
    private final Batch pair;

    EndedKeys(Targets targets, TableDefinition parent, Catalog.Reference reference) {
        this.targets = targets;
        this.parent = parent;
        this.child = reference.table();
        this.key = reference.key();
        List<Integer> referenced = parent.columnsLike(
                key.referencedColumns(), targets.context().snapshot().catalog().table(key.referencedTable()));
        this.parentColumns = new KeyColumns(parent, referenced);
        this.childColumns = new KeyColumns(child, key.columns());
        this.parents = Objects.requireNonNull(KeySearch.on(parent, referenced));
        this.conversion =
                new KeyConversion(childColumns, parentColumns, targets.context().environment());
        this.referrers = new Referrers(targets.context(), child, key, parentColumns);
        this.referrer = new StoredRows(child.columns());
        List<SqlType> types = Stream.concat(parentColumns.types().stream(), parentColumns.types().stream())
                .toList();
        this.deleted = new RowQueue(types, targets.context());
        this.updated = new RowQueue(types, targets.context());
        this.pair = new Batch(new Vector[types.size()]);
    }

    /** Takes note of a row that was updated or, if there is no new version, deleted. */
    void note(Batch before, @Nullable Batch after, int row) {
        if (parentColumns.isComplete(before, row) && (after == null || parentColumns.differ(before, after, row))) {
            List<Integer> positions = parentColumns.positions();
            for (int i = 0; i < positions.size(); i++) {
                pair.columns()[i] = before.column(positions.get(i));
                pair.columns()[positions.size() + i] = (after == null ? before : after).column(positions.get(i));
            }
            (after == null ? deleted : updated).add(pair, row);
        }
    }

    /** Acts on the keys so far, and returns whether there were any. */
    boolean act() {
        boolean anyDeleted = deleted.drain(keys -> act(keys, key.onDelete(), true));
        return updated.drain(keys -> act(keys, key.onUpdate(), false)) || anyDeleted;
    }

    void clear() {
        deleted.clear();
        updated.clear();
    }

    private void act(Batch keys, ForeignKey.Action action, boolean isDeletion) {
        Target target = targets.of(child);
        parents.stage(keys);
        referrers.forEach(target.latestView(), keys, (id, row) -> {
            targets.context().job().caller().checkCancelled();
            TableWriter.Outcome outcome = TableWriter.Outcome.OUTDATED;
            while (outcome == TableWriter.Outcome.OUTDATED) {
                TableView latest = target.latestView();
                if (!referrer.clear().add(latest, id)
                        || !parentColumns.match(conversion.apply(childColumns.keysOf(referrer.rows())), 0, keys, row)) {
                    return;
                }
                outcome = switch (action) {
                    case NO_ACTION, RESTRICT -> forbid(target, id, latest, keys, row, action);
                    case CASCADE ->
                        isDeletion
                                ? target.delete(id, latest, referrer.rows(), 0)
                                : repoint(target, id, latest, newKey(keys, row));
                    case SET_NULL -> repoint(target, id, latest, position -> null);
                    case SET_DEFAULT -> repoint(target, id, latest, position -> targets.defaultOf(child, position));
                };
            }
        });
        if (action == ForeignKey.Action.SET_DEFAULT) {
            // The default may be the very key that is gone.
            act(keys, ForeignKey.Action.NO_ACTION, isDeletion);
        }
    }

    private TableWriter.Outcome forbid(
            Target target, long id, TableView seen, Batch keys, int row, ForeignKey.Action action) {
        boolean restricts = action == ForeignKey.Action.RESTRICT;
        if (!restricts && parents.first(targets.of(parent).latestView(), row) != RowIds.NONE) {
            return TableWriter.Outcome.DONE;
        }
        if (target.writer().awaitCurrent(id, seen) == TableWriter.Outcome.OUTDATED) {
            return TableWriter.Outcome.OUTDATED;
        }
        throw (restricts ? SqlState.RESTRICT_VIOLATION : SqlState.FOREIGN_KEY_VIOLATION)
                .error(
                        "update or delete on table \"%s\" violates foreign key constraint \"%s\" on table \"%s\": "
                                + "key %s is still referenced",
                        parent.name().name(), key.name(), child.name().name(), parentColumns.describe(keys, row));
    }

    private TableWriter.Outcome repoint(Target target, long id, TableView seen, IntFunction<@Nullable Object> values) {
        Batch before = referrer.rows();
        Batch after = new Batch(before.columns().clone()).withSize(1);
        for (int position : childColumns.positions()) {
            after.columns()[position] = Vector.of(before.column(position).layout());
            after.column(position).fill(values.apply(position), 1);
        }
        target.checks().enforce(after);
        target.writer().stage(after, null);
        return target.update(id, seen, before, after, 0);
    }

    /** The new key's value for the referring column at a position, of that column's type. */
    private IntFunction<@Nullable Object> newKey(Batch keys, int row) {
        return position -> {
            int column = childColumns.positions().indexOf(position);
            SqlType from = parentColumns.columns().get(column).type();
            SqlType to = child.columns().get(position).type();
            Expr value =
                    new Expr.Constant(keys.column(keys.width() / 2 + column).get(row), from);
            return targets.evaluate(KeyConversion.cast(value, to));
        };
    }
}
