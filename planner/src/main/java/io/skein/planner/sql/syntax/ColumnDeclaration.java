package io.skein.planner.sql.syntax;

import io.skein.core.catalog.Generation;
import io.skein.core.type.Collation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A column of CREATE TABLE or ADD COLUMN. Its keys, checks and references are listed as table constraints on this
 * column, which is what they mean.
 */
public record ColumnDeclaration(
        Identifier name,
        TypeName type,
        @Nullable Collation collation,
        boolean notNull,
        @Nullable Sourced<Expression> defaultValue,
        @Nullable Identity identity,
        @Nullable Generated generated,
        List<TableConstraint> constraints) {

    /** {@code GENERATED ALWAYS | BY DEFAULT AS IDENTITY}. */
    public record Identity(boolean always, SequenceOptions options) {}

    /** {@code GENERATED ALWAYS AS (expression)}. */
    public record Generated(Sourced<Expression> expression, Generation.Kind kind) {}
}
