package io.skein.planner.bind.bound;

import io.skein.core.catalog.TableDefinition;
import io.skein.core.expr.Expr;
import io.skein.core.host.Footprint;
import io.skein.core.plan.ColumnOrigin;
import io.skein.core.plan.Plan;
import io.skein.core.plan.StatementPlan;
import io.skein.core.type.Collation;
import io.skein.core.type.SqlType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A query or a write, bound.
 *
 * @param columnNames of the result; none for a write without RETURNING
 * @param parameterCasts each parameter that is cast in a way that may fail, with the type that it is cast to
 * @param tables all that it reads or writes
 */
public record BoundStatement(
        Relational root,
        Variables variables,
        boolean returnsRows,
        List<String> columnNames,
        List<SqlType> parameterTypes,
        List<Expr.Parameter> parameterCasts,
        List<TableDefinition> tables,
        Footprint footprint) {

    public List<SqlType> columnTypes() {
        return Variables.typesOf(root.columns());
    }

    public List<Collation> collations() {
        return variables.collationsOf(root.columns());
    }

    /** The statement with the plan that was chosen for it. Its parameters have the first of the slots. */
    public StatementPlan withPlan(Plan plan, int slots) {
        return new StatementPlan(
                plan, returnsRows, columnNames, origins(), parameterTypes, parameterCasts, slots, tables, footprint);
    }

    public List<@Nullable ColumnOrigin> origins() {
        return returnsRows ? Origins.ofColumns(root) : List.of();
    }
}
