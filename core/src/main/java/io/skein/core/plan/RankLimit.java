package io.skein.core.plan;

import io.skein.core.expr.Expr;
import io.skein.core.type.key.SortKey;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Says that only the first rows of each partition are needed, with those that tie with them.
 *
 * @param firstKey of the order within a partition, or null if any rows may be the first
 * @param count an integer that reads no column
 * @param dense whether rows that tie count as one
 */
public record RankLimit(List<Integer> partition, @Nullable SortKey firstKey, Expr count, boolean dense) {}
