package io.skein.exec.operator.modify;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.ForeignKey;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.SqlState;
import io.skein.core.expr.Expr;
import io.skein.core.storage.table.RowIds;
import io.skein.core.storage.table.TableView;
import io.skein.core.transaction.TableWriter;
import io.skein.core.type.SqlType;
import io.skein.core.vector.Batch;
import io.skein.core.vector.Vector;
import io.skein.exec.operator.DeferredChecks;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** What a foreign key does about the rows of one table, or one leaf, that refer to keys which have ended. */
final class ReferentialAction {
    private final WriteTargets targets;
    private final Parent parent;
    private final TableDefinition declaring;
    private final TableDefinition child;
    private final ForeignKey key;
    /** A partition's copy of the key may have another name. */
    private final String ownName;

    private final GeneratedValues generated;
    private final KeyColumns childColumns;
    private final List<Integer> setOnDelete;
    private final KeyConversion conversion;
    private final Referrers referrers;
    private final StoredRows referrer;
    private final RowQueue moved;

    /** The table whose keys have ended, and a search for them that is staged with each batch. */
    record Parent(TableDefinition table, KeyColumns columns, KeySearch search) {}

    /**
     * @param leaf the table that declares the key, or one below it
     * @param moved takes the new versions that belong to other leaves of the declaring table
     */
    ReferentialAction(
            WriteTargets targets, Parent parent, Catalog.Reference reference, TableDefinition leaf, RowQueue moved) {
        this.targets = targets;
        this.parent = parent;
        this.declaring = reference.table();
        this.child = leaf.arrangedLike(declaring);
        this.key = reference.key().copyFor(leaf, declaring);
        this.ownName = leaf.foreignKeys().stream()
                .filter(key::isAlike)
                .findFirst()
                .orElse(key)
                .name();
        this.generated = new GeneratedValues(targets.context().generationOf(child), targets.bindings());
        this.childColumns = new KeyColumns(child, key.columns());
        this.setOnDelete = key.setOnDelete().stream().map(child::positionOf).toList();
        this.conversion = new KeyConversion(
                childColumns, parent.columns, targets.context().environment());
        this.referrers = new Referrers(targets.context(), child, key, parent.columns);
        this.referrer = new StoredRows(child.columns());
        this.moved = moved;
    }

    void run(Batch keys, ForeignKey.Action action, boolean isDeletion) {
        Target target = targets.of(child);
        List<Integer> changed = isDeletion ? setOnDelete : childColumns.positions();
        referrers.forEach(target.latestView(), keys, (id, row) -> {
            targets.context().job().caller().checkCancelled();
            TableWriter.Outcome outcome = TableWriter.Outcome.OUTDATED;
            while (outcome == TableWriter.Outcome.OUTDATED) {
                TableView latest = target.latestView();
                if (!referrer.clear().add(latest, id)) {
                    target.requireNotMoved(id);
                    return;
                }
                if (!parent.columns.match(conversion.apply(childColumns.keysOf(referrer.rows())), 0, keys, row)) {
                    return;
                }
                outcome = switch (action) {
                    case NO_ACTION, RESTRICT -> forbid(target, id, latest, keys, row, action);
                    case CASCADE ->
                        isDeletion
                                ? target.delete(id, latest, referrer.rows(), 0)
                                : repoint(target, id, latest, changed, newKey(keys, row));
                    case SET_NULL -> repoint(target, id, latest, changed, position -> null);
                    case SET_DEFAULT ->
                        repoint(target, id, latest, changed, position -> targets.defaultOf(declaring, position));
                };
            }
        });
    }

    private TableWriter.Outcome forbid(
            Target target, long id, TableView seen, Batch keys, int row, ForeignKey.Action action) {
        boolean restricts = action == ForeignKey.Action.RESTRICT;
        if (!restricts && parent.search.first(targets.of(parent.table).latestView(), row) != RowIds.NONE) {
            return TableWriter.Outcome.DONE;
        }
        DeferredChecks deferred = targets.context().deferredChecks();
        if (!restricts && deferred.defers(key.name(), key.deferral())) {
            deferred.add(child, ownName, id);
            return TableWriter.Outcome.DONE;
        }
        if (target.writer().awaitCurrent(id, seen) == TableWriter.Outcome.OUTDATED) {
            return TableWriter.Outcome.OUTDATED;
        }
        throw (restricts ? SqlState.RESTRICT_VIOLATION : SqlState.FOREIGN_KEY_VIOLATION)
                .error(
                        "update or delete on table \"%s\" violates foreign key constraint \"%s\" on table \"%s\"",
                        parent.table.name().name(), key.name(), child.name().name())
                .with(child.particulars("Key %s is still referenced from table \"%s\"."
                                .formatted(
                                        parent.columns.describe(keys, row),
                                        child.name().name()))
                        .ofConstraint(key.name()));
    }

    private TableWriter.Outcome repoint(
            Target target, long id, TableView seen, List<Integer> positions, IntFunction<@Nullable Object> values) {
        Batch before = referrer.rows();
        Batch after = new Batch(before.columns().clone()).withSize(1);
        for (int position : positions) {
            after.columns()[position] = Vector.of(before.column(position).layout());
            Object value = values.apply(position);
            targets.enforceDomains(value, child.columns().get(position).type());
            after.column(position).fill(value, 1);
        }
        generated.fill(after);
        if (declaring.isPartitioned() && !target.checks().fitsBounds(after)) {
            TableWriter.Outcome outcome = target.moveOut(id, seen, before, after);
            if (outcome == TableWriter.Outcome.DONE) {
                moved.add(after, 0);
            }
            return outcome;
        }
        target.checks().enforce(after);
        target.writer().stage(after, null);
        return target.update(id, seen, before, after, 0);
    }

    /** The new key's value for the referring column at a position, of that column's type. */
    private IntFunction<@Nullable Object> newKey(Batch keys, int row) {
        return position -> {
            int column = childColumns.positions().indexOf(position);
            SqlType from = parent.columns.columns().get(column).type();
            SqlType to = child.columns().get(position).type();
            Expr value =
                    new Expr.Constant(keys.column(keys.width() / 2 + column).get(row), from);
            return targets.evaluate(KeyConversion.cast(value, to));
        };
    }
}
