package io.skein.planner.bind;

import io.skein.core.catalog.Relation;
import io.skein.core.catalog.ViewDefinition;
import io.skein.core.error.NameErrors;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.function.registry.TypeNames;
import io.skein.core.type.SqlType;
import io.skein.core.type.array.ArrayType;
import io.skein.core.type.builtin.IntervalType;
import io.skein.core.type.user.UserType;
import io.skein.planner.sql.parse.DefinitionText;
import io.skein.planner.sql.parse.SqlText;
import io.skein.planner.sql.syntax.TypeName;
import io.skein.planner.sql.syntax.WrittenName;
import java.util.Objects;
import java.util.function.Function;

/** Finds the type that a name stands for. */
public final class TypeResolver {
    private TypeResolver() {}

    /** Built-in types come first, as {@code pg_catalog} does in PostgreSQL's search path. */
    static SqlType resolve(TypeName name, SearchPath path, Function<ViewDefinition, SqlType> rowsOfView) {
        Relation owner = isBuiltIn(name.written()) ? null : path.typeOwner(name.written());
        SqlType type = owner instanceof ViewDefinition view
                ? rowsOfView.apply(view)
                : owner == null ? null : path.catalog().type(owner.id()).orElseThrow();
        if (type == null && mayBeBuiltIn(name.written())) {
            return resolve(name);
        }
        if (type == null) {
            throw path.missingType(name.written());
        }
        if (!name.modifiers().isEmpty()) {
            throw SqlState.SYNTAX_ERROR
                    .error("type modifier is not allowed for type \"%s\"", name.written())
                    .at(name.position());
        }
        return name.array() ? ArrayType.of(type) : type;
    }

    public static boolean isBuiltIn(WrittenName name) {
        return mayBeBuiltIn(name) && TypeNames.find(name.name()) != null;
    }

    private static boolean mayBeBuiltIn(WrittenName name) {
        return name.schema() == null || name.schema().equals("pg_catalog") || isOfExtension(name);
    }

    /** An extension's type is named with the schema that the extension would be in, as in {@code public.citext}. */
    private static boolean isOfExtension(WrittenName name) {
        SqlType type = TypeNames.find(name.name());
        return type != null && type.identity().schema().equals(name.schema());
    }

    /** A user type or its array as SQL that finds it by its id, whatever the search path and its later names. */
    public static String storedName(SqlType type) {
        UserType user = Objects.requireNonNull(UserType.within(type));
        return DefinitionText.schemaOfType(user.id()) + "." + SqlText.identifier(user.name())
                + (type instanceof ArrayType ? "[]" : "");
    }

    /** Finds only built-in types. */
    public static SqlType resolve(TypeName name) {
        try {
            if (!mayBeBuiltIn(name.written())) {
                throw NameErrors.missingType(name.written());
            }
            SqlType type = TypeNames.resolve(name.name(), name.modifiers());
            type = name.intervalFields() == null ? type : IntervalType.of(name.intervalFields(), type.precision());
            return name.array() ? ArrayType.of(type) : type;
        } catch (SqlError error) {
            throw error.at(name.position());
        }
    }
}
