package io.skein.core.plan;

import io.skein.core.expr.Expr;
import java.util.List;

/**
 * What a scan takes from an external table.
 *
 * @param columns positions in the table, ascending
 * @param pushed the conjuncts of the filter that the table can use
 * @param filter over the scan's columns
 * @param rowsRead how many rows the table is expected to hand over
 */
public record ExternalRead(
        ExternalSource source, List<Integer> columns, List<PushedFilter> pushed, Expr filter, double rowsRead) {}
