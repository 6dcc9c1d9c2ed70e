package io.skein.planner.sql.syntax;

import io.skein.core.catalog.RoutineDefinition;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A statement that creates, changes or drops functions. */
public sealed interface RoutineStatement {
    /** @param name empty if it has none */
    record Parameter(
            RoutineDefinition.Mode mode,
            String name,
            TypeName type,
            @Nullable Sourced<Expression> defaultValue) {}

    /** A function by its name and, unless that is unique, its parameters. */
    record Reference(WrittenName name, @Nullable List<Parameter> parameters) {}

    /**
     * @param standard whether the body is written as SQL rather than as a string
     * @param searchPath that of a {@code SET} clause
     */
    record Body(String text, boolean standard, @Nullable List<String> searchPath) {}

    record Create(
            WrittenName name,
            boolean orReplace,
            List<Parameter> parameters,
            @Nullable TypeName result,
            boolean returnsSet,
            Body body,
            RoutineDefinition.Behaviour behaviour)
            implements RoutineStatement {}

    record Drop(List<Reference> routines, boolean ifExists, boolean cascade) implements RoutineStatement {}

    /** {@code RENAME TO} or {@code SET SCHEMA}. */
    record Move(
            Reference routine,
            @Nullable String schema,
            @Nullable String name) implements RoutineStatement {}

    record Comment(Reference routine, @Nullable String text) implements RoutineStatement {}

    record SetOwner(Reference routine) implements RoutineStatement {}
}
