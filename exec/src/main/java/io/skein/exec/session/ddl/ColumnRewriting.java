package io.skein.exec.session.ddl;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.SqlError;
import io.skein.core.expr.Expr;
import io.skein.core.function.Volatility;
import io.skein.planner.syntax.Expression;
import io.skein.planner.syntax.FromItem;
import io.skein.planner.syntax.Identifier;
import io.skein.planner.syntax.Modification;
import io.skein.planner.syntax.QualifiedName;
import java.util.List;

/** Gives the rows that a table has their values in a new column. */
final class ColumnRewriting {

    private final Workspace workspace;

    ColumnRewriting(Workspace workspace) {
        this.workspace = workspace;
    }

    /** Adds the column with its default in every row. Unless that rules NULL out, the column is left nullable. */
    TableDefinition addFilled(TableDefinition table, ColumnDefinition column) {
        Expr value = workspace.binder().defaultOf(column);
        boolean differsByRow = value.volatility().compareTo(Volatility.STABLE) > 0;
        Object common = differsByRow ? null : workspace.evaluate(value);
        TableDefinition changed = Columns.append(
                table,
                new ColumnDefinition(
                        column.id(),
                        column.name(),
                        column.type(),
                        column.notNull() && common != null,
                        column.defaultValue(),
                        column.identity(),
                        common));
        workspace.transaction().replace(table, changed);
        if (differsByRow) {
            assign(changed, column.name(), new Expression.Default(SqlError.NO_POSITION));
        }
        return changed;
    }

    void assign(TableDefinition table, String column, Expression value) {
        // The partitions are altered after their parent, each with its own rows.
        if (table.isPartitioned()) {
            return;
        }
        workspace
                .transaction()
                .beginFilling(
                        table, table.columns().get(table.positionOf(column)).id());
        int position = SqlError.NO_POSITION;
        QualifiedName name =
                new QualifiedName(table.name().schema(), table.name().name(), position);
        Modification update = new Modification.Update(
                null,
                new FromItem.Table(name, false, null),
                List.of(new Modification.SetColumn(new Identifier(column, position), value)),
                List.of(),
                null,
                List.of(),
                position);
        workspace.run(workspace.plan(update));
    }
}
