package io.skein.planner.sql.syntax;

import io.skein.core.catalog.PartitionKey;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The clauses that define partitions. */
public sealed interface Partitioning {
    /** {@code PARTITION BY}. */
    record Key(PartitionKey.Strategy strategy, List<Sourced<Expression>> columns) implements Partitioning {}

    /** The rows that a partition is for. */
    sealed interface Bound extends Partitioning {}

    /** MINVALUE and MAXVALUE are read as references to columns. */
    record Range(List<Expression> from, List<Expression> to) implements Bound {}

    record Values(List<Expression> values) implements Bound {}

    record Hash(int modulus, int remainder) implements Bound {}

    record Default() implements Bound {}

    /** What a partition adds to a column of its parent. */
    record ColumnOptions(
            Identifier name,
            boolean notNull,
            @Nullable Sourced<Expression> defaultValue,
            List<TableConstraint> constraints)
            implements Partitioning {}
}
