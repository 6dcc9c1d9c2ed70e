package io.skein.core.plan;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.QualifiedName;

/**
 * The stored column whose values a result's column shows unchanged.
 *
 * @param padded whether an outer join may put NULL in place of them
 */
public record ColumnOrigin(QualifiedName table, ColumnDefinition column, boolean padded) {}
