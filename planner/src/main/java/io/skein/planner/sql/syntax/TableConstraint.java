package io.skein.planner.sql.syntax;

import io.skein.core.catalog.Deferral;
import io.skein.core.catalog.ForeignKey.Action;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A constraint on a table, with its name where one is written. */
public sealed interface TableConstraint {
    @Nullable
    String name();

    /** PRIMARY KEY or UNIQUE. */
    record Key(
            @Nullable String name,
            boolean primary,
            List<Identifier> columns,
            boolean nullsEqual,
            List<Identifier> included,
            Deferral deferral)
            implements TableConstraint {}

    /** PRIMARY KEY or UNIQUE {@code USING INDEX}. */
    record KeyOfIndex(@Nullable String name, boolean primary, Identifier index, Deferral deferral)
            implements TableConstraint {}

    record NotNull(@Nullable String name, Identifier column) implements TableConstraint {}

    record Check(@Nullable String name, Sourced<Expression> condition, boolean validated) implements TableConstraint {}

    /** A foreign key; with no {@code parentColumns} it refers to the parent's primary key, and with no {@code setOnDelete} an action sets all columns. */
    record ForeignKey(
            @Nullable String name,
            List<Identifier> columns,
            WrittenName parent,
            List<Identifier> parentColumns,
            boolean matchFull,
            Action onDelete,
            List<Identifier> setOnDelete,
            Action onUpdate,
            Deferral deferral,
            boolean validated)
            implements TableConstraint {}
}
