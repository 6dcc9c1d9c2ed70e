package io.skein.exec.command.ddl;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.ForeignKey;
import io.skein.core.catalog.IndexDefinition;
import io.skein.core.catalog.Lists;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.SqlState;
import io.skein.core.expr.evaluate.Bindings;
import io.skein.core.plan.TableRead;
import io.skein.core.storage.table.Morsels;
import io.skein.core.vector.Batch;
import io.skein.exec.operator.index.IndexBuild;
import io.skein.exec.operator.modify.ForeignKeys;
import io.skein.exec.operator.scan.TableScan;
import io.skein.planner.sql.parse.Parser;
import io.skein.planner.sql.parse.SqlText;
import io.skein.planner.sql.syntax.Query;
import java.util.List;

/** Holds the rows that a table already has to what its definition newly demands. */
final class Validation {
    private final Workspace workspace;

    Validation(Workspace workspace) {
        this.workspace = workspace;
    }

    /** Checks the constraints and builds the indexes that the table has gained. The catalog already shows them. A partitioned table has no rows of its own. */
    void validate(TableDefinition before, TableDefinition table) {
        if (table.isPartitioned()) {
            return;
        }
        // Indexes come first, since the other checks may search them.
        buildIndexes(before, table);
        for (ColumnDefinition column : table.columns()) {
            int position = before.positionOf(column.id());
            if (column.notNull()
                    && (position < 0 || !before.columns().get(position).notNull())) {
                requireNoNull(table, column);
            }
        }
        Lists.without(
                        table.checks(),
                        check -> !check.validated() || before.checks().contains(check))
                .forEach(check -> requireSatisfied(table, check));
        for (ForeignKey key : Lists.without(
                table.foreignKeys(),
                key -> !key.validated() || before.foreignKeys().contains(key))) {
            workspace.inSnapshot(context -> ForeignKeys.validate(context, table, key));
        }
    }

    /** Builds the indexes that a table with rows of its own has gained. */
    void buildIndexes(TableDefinition before, TableDefinition table) {
        for (IndexDefinition index : Lists.without(
                table.indexes(), index -> before.indexes().stream().anyMatch(old -> old.id() == index.id()))) {
            workspace.inSnapshot(context -> IndexBuild.run(context, table, index));
        }
    }

    /** The planner trusts NOT NULL, so the search runs while the column does not claim it. */
    private void requireNoNull(TableDefinition table, ColumnDefinition column) {
        TableDefinition current = workspace.table(table.id());
        TableDefinition nullable = Columns.replace(current, column.withNotNull(false));
        workspace.replace(current, nullable);
        if (hasRow(nullable, SqlText.identifier(column.name()) + " IS NOT DISTINCT FROM NULL")) {
            throw SqlState.NOT_NULL_VIOLATION
                    .error("column \"%s\" of relation \"%s\" contains null values", column.name(), table.name())
                    .with(table.particulars(null).ofColumn(column.name()));
        }
        workspace.replace(nullable, current);
    }

    private void requireSatisfied(TableDefinition table, TableDefinition.Check check) {
        if (hasRow(table, "NOT (" + check.condition().text() + ")")) {
            throw SqlState.CHECK_VIOLATION
                    .error(
                            "check constraint \"%s\" of relation \"%s\" is violated by some row",
                            check.name(), table.name())
                    .with(table.particulars(null).ofConstraint(check.name()));
        }
    }

    /** Migrations mostly meet small tables, which take less time to read than a query does to plan. */
    private boolean hasRow(TableDefinition table, String condition) {
        if (workspace.transaction().rowCount(table.id()) > Batch.MAX_ROWS) {
            return hasRow(NewNames.rowsOf(table), condition);
        }
        TableRead read = new TableRead(
                table, "", List.of(), workspace.binder().bindCheck(Parser.parseExpression(condition), table));
        boolean[] found = {false};
        workspace.inSnapshot(context -> {
            TableScan scan = new TableScan(read, Bindings.of(context.environment()));
            Morsels all = new Morsels(context.transaction().latestView(table));
            for (Batch batch = scan.next(all, Batch.MAX_ROWS); !batch.isEnd(); batch = scan.next(all, Batch.MAX_ROWS)) {
                found[0] |= batch.hasRows();
            }
        });
        return found[0];
    }

    boolean hasRow(String tables, String condition) {
        Query query = Parser.parseQuery("SELECT 1 FROM " + tables + " WHERE " + condition + " LIMIT 1");
        return workspace.runOnLatestRows(workspace.plan(query)) > 0;
    }
}
