package io.skein.exec.operator.modify;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.ForeignKey;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.type.SqlType;
import io.skein.core.vector.Batch;
import io.skein.core.vector.Vector;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The keys that a statement has deleted or changed, until one foreign key's action is due for the rows that refer to them. */
final class EndedKeys {
    private final KeyColumns parentColumns;
    private final ForeignKey key;
    private final ReferringTable child;

    /** Each has the old key and then the new one, which for a deleted row is the same. */
    private final RowQueue deleted;

    private final RowQueue updated;
    private final Batch pair;

    EndedKeys(WriteTargets targets, TableDefinition parent, Catalog.Reference reference) {
        this.key = reference.key();
        List<Integer> referenced = parent.columnsLike(
                key.referencedColumns(), targets.context().snapshot().catalog().table(key.referencedTable()));
        this.parentColumns = new KeyColumns(parent, referenced);
        this.child = new ReferringTable(
                targets,
                reference,
                new ReferentialAction.Parent(
                        parent, parentColumns, Objects.requireNonNull(KeySearch.on(parent, referenced))));
        List<SqlType> types = Stream.concat(parentColumns.types().stream(), parentColumns.types().stream())
                .toList();
        this.deleted = new RowQueue(types, targets.context());
        this.updated = new RowQueue(types, targets.context());
        this.pair = new Batch(new Vector[types.size()]);
    }

    /** Takes note of a row that was updated or, if there is no new version, deleted. */
    void note(Batch before, @Nullable Batch after, int row) {
        if (parentColumns.isComplete(before, row)
                && (after == null || parentColumns.differInForm(before, after, row))) {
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
        child.clear();
    }

    private void act(Batch keys, ForeignKey.Action action, boolean isDeletion) {
        child.act(keys, action, isDeletion);
        if (action == ForeignKey.Action.SET_DEFAULT) {
            // The default may be the very key that is gone.
            child.act(keys, ForeignKey.Action.NO_ACTION, isDeletion);
        }
    }
}
