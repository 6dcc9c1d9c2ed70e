package io.skein.core.plan;

import io.skein.core.catalog.TableDefinition;
import io.skein.core.expr.Expr;
import io.skein.core.host.Footprint;
import io.skein.core.type.SqlType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The plan of a whole statement.
 *
 * @param columnNames of the result; none for a write without RETURNING
 * @param origins of those columns; null for one that is computed
 * @param parameterTypes of the bind parameters, as given or inferred
 * @param parameterCasts each of those that is cast in a way that may fail, with the type that it is cast to
 * @param slots how many {@link Expr.Parameter} slots the plan uses
 * @param tables all that it reads or writes, to lock them and to notice when their size changes
 */
public record StatementPlan(
        Plan root,
        boolean returnsRows,
        List<String> columnNames,
        List<@Nullable ColumnOrigin> origins,
        List<SqlType> parameterTypes,
        List<Expr.Parameter> parameterCasts,
        int slots,
        List<TableDefinition> tables,
        Footprint footprint) {}
