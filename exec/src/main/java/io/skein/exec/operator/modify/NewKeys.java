package io.skein.exec.operator.modify;

import io.skein.core.catalog.IndexDefinition;
import io.skein.core.catalog.Lists;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.type.key.SortKey;
import io.skein.core.vector.Batch;
import io.skein.exec.operator.StatementContext;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rows of one table that a statement has given a new key, for one constraint that is not tested as each row is written. */
final class NewKeys {
    private final KeyColumns columns;
    private final boolean testsNulls;
    private final DeferrableCheck check;

    private NewKeys(KeyColumns columns, boolean testsNulls, DeferrableCheck check) {
        this.columns = columns;
        this.testsNulls = testsNulls;
        this.check = check;
    }

    /** For each of a table's deferrable keys and foreign keys. */
    static NewKeys[] of(TableDefinition table, StatementContext context) {
        return Stream.concat(
                        deferrableKeys(table)
                                .map(key -> new NewKeys(
                                        new KeyColumns(table, Lists.map(key.keys(), SortKey::column)),
                                        true,
                                        DeferrableCheck.of(key, table, context))),
                        table.foreignKeys().stream()
                                .map(key -> new NewKeys(
                                        new KeyColumns(table, key.columns()),
                                        key.matchFull(),
                                        DeferrableCheck.of(key, table, context))))
                .toArray(NewKeys[]::new);
    }

    static Stream<IndexDefinition> deferrableKeys(TableDefinition table) {
        return table.indexes().stream()
                .filter(index -> index.traits().deferral().isDeferrable());
    }

    /** Takes note of a row that was written, unless it had the same key before. */
    void note(long rowId, @Nullable Batch before, Batch after, int row) {
        if ((testsNulls || columns.isComplete(after, row)) && (before == null || columns.differ(before, after, row))) {
            check.add(rowId);
        }
    }

    void check() {
        check.finish();
    }

    void clear() {
        check.clear();
    }
}
