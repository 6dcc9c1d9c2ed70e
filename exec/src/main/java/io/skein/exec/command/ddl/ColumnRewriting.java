package io.skein.exec.command.ddl;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.SqlError;
import io.skein.core.expr.Expr;
import io.skein.core.expr.evaluate.DomainKernel;
import io.skein.core.function.Volatility;
import io.skein.planner.sql.syntax.Expression;
import io.skein.planner.sql.syntax.FromItem;
import io.skein.planner.sql.syntax.Identifier;
import io.skein.planner.sql.syntax.Modification;
import io.skein.planner.sql.syntax.WrittenName;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Gives the rows that a table has their values in a new column. */
final class ColumnRewriting {

    private final Workspace workspace;

    ColumnRewriting(Workspace workspace) {
        this.workspace = workspace;
    }

    /**
     * Adds the columns with their defaults in every row. Unless that rules NULL out, a column is left nullable. One pass
     * fills them all, so that defaults which share a sequence take turns.
     */
    void addFilled(TableDefinition table, List<ColumnDefinition> columns) {
        TableDefinition changed = table;
        Map<String, Expression> computed = new LinkedHashMap<>();
        for (ColumnDefinition column : columns) {
            Expr value = workspace.binder().defaultOf(column);
            boolean differsByRow = column.isGenerated() || value.volatility().isAtLeast(Volatility.VOLATILE);
            // A default that its domain refuses is no error as long as no row gets it.
            boolean unused =
                    DomainKernel.isCalledBy(value) && !new Validation(workspace).hasRow(NewNames.rowsOf(table), "true");
            Object common = differsByRow || unused ? null : workspace.evaluate(value);
            changed = Columns.append(
                    changed,
                    column.withNotNull(column.notNull() && common != null).withMissingValue(common));
            if (differsByRow) {
                computed.put(column.name(), new Expression.Default(SqlError.NO_POSITION));
            }
        }
        workspace.replace(table, changed);
        if (!computed.isEmpty()) {
            assign(changed, computed);
        }
    }

    /** Computes a generated column in every row. */
    void generate(TableDefinition table, String column) {
        assign(table, Map.of(column, new Expression.Default(SqlError.NO_POSITION)));
    }

    /** Gives the named columns their values in every row. */
    void assign(TableDefinition table, Map<String, Expression> values) {
        // The partitions are altered after their parent, each with its own rows.
        if (table.isPartitioned()) {
            return;
        }
        int position = SqlError.NO_POSITION;
        List<Modification.Assignment> assignments = new ArrayList<>();
        values.forEach((column, value) -> {
            workspace.transaction().beginFilling(table, table.column(column).id());
            assignments.add(new Modification.SetColumn(new Identifier(column, position), value));
        });
        WrittenName name = new WrittenName(table.name().schema(), table.name().name(), position);
        Modification update = new Modification.Update(
                null, new FromItem.Table(name, true, null), assignments, List.of(), null, List.of());
        // The rows are not new, so a check that is NOT VALID must not see them.
        TableDefinition lenient = table.withChecks(table.checks().stream()
                        .filter(TableDefinition.Check::validated)
                        .toList())
                .withMaterialization(null);
        if (lenient.equals(table)) {
            workspace.run(workspace.plan(update));
        } else {
            workspace.replace(table, lenient);
            workspace.run(workspace.plan(update));
            workspace.replace(lenient, table);
        }
    }
}
