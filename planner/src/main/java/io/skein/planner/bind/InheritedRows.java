package io.skein.planner.bind;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.Lists;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.expr.Expr;
import io.skein.planner.bind.bound.Relational;
import io.skein.planner.sql.syntax.Query;
import java.util.List;

/** Reads a table together with the tables that inherit from it, as a {@code UNION ALL} of their scans. */
final class InheritedRows {
    private final Scope scope;
    private final TableDefinition parent;

    InheritedRows(Scope scope, TableDefinition parent) {
        this.scope = scope;
        this.parent = parent;
    }

    /** The rows of two or more tables, in these variables for the parent's columns. */
    Relational union(List<TableDefinition> tables, List<Expr.Column> columns) {
        // A parent may have thousands of children, and halving keeps the tree shallow.
        int half = tables.size() / 2;
        return new Relational.SetOperation(
                Query.SetOperator.UNION,
                true,
                rowsOf(tables.subList(0, half)),
                rowsOf(tables.subList(half, tables.size())),
                columns);
    }

    private Relational rowsOf(List<TableDefinition> tables) {
        if (tables.size() > 1) {
            return union(tables, scope.context().variablesFor(parent));
        }
        TableDefinition table = tables.get(0);
        Relational.Scan scan =
                new Relational.Scan(table, table.name().name(), scope.context().variablesFor(table));
        List<Expr> values = Lists.map(parent.columns(), column -> valueIn(scan, column));
        return new BoundQuery(scan, Field.of(parent.columnNames(), values)).project(scope.variables());
    }

    /** A child lacks a column that its publication leaves out, or that the parent has only here. */
    private Expr valueIn(Relational.Scan child, ColumnDefinition column) {
        int position = child.table().positionOf(column.name());
        return position < 0
                ? new Expr.Constant(null, column.type())
                : scope.coercions().cast(child.columns().get(position), column.type());
    }
}
