package io.skein.planner.sql.syntax;

import org.jspecify.annotations.Nullable;

/** An item of SELECT or RETURNING. The expression may be an {@link Expression.Star}. */
public record SelectItem(Expression expression, @Nullable String alias) {}
