package io.skein.planner.sql.syntax;

import io.skein.core.catalog.ForeignKey.Action;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A constraint on a table, with its name where one is written. */
public sealed interface TableConstraint {
    @Nullable
    String name();

    /** PRIMARY KEY or UNIQUE. */
    record Key(@Nullable String name, boolean primary, List<Identifier> columns) implements TableConstraint {}

    record Check(@Nullable String name, Sourced<Expression> condition) implements TableConstraint {}

    /** A foreign key; with no {@code parentColumns} it refers to the parent's primary key, and with no {@code setOnDelete} an action sets all columns. */
    record ForeignKey(
            @Nullable String name,
            List<Identifier> columns,
            WrittenName parent,
            List<Identifier> parentColumns,
            boolean matchFull,
            Action onDelete,
            List<Identifier> setOnDelete,
            Action onUpdate)
            implements TableConstraint {}
}
