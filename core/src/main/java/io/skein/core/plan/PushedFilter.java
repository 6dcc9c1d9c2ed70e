package io.skein.core.plan;

import io.skein.core.expr.Expr;
import io.skein.core.source.ColumnFilter;
import java.util.List;

/**
 * A condition that becomes a {@link ColumnFilter} when a scan begins.
 *
 * @param condition over the scan's columns
 * @param column a position in the table
 * @param values that read no column; an array stands for its elements
 */
public record PushedFilter(Expr condition, int column, ColumnFilter.Kind test, List<Expr> values) {}
