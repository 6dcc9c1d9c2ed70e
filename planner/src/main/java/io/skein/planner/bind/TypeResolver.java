package io.skein.planner.bind;

import io.skein.core.error.SqlError;
import io.skein.core.function.registry.TypeNames;
import io.skein.core.type.SqlType;
import io.skein.planner.sql.syntax.TypeName;

/** Finds the type that a name stands for. */
public final class TypeResolver {
    private TypeResolver() {}

    public static SqlType resolve(TypeName name) {
        try {
            SqlType type = TypeNames.resolve(name.name(), name.modifiers());
            type = name.intervalFields() == null ? type : SqlType.interval(name.intervalFields(), type.precision());
            return name.array() ? SqlType.arrayOf(type) : type;
        } catch (SqlError error) {
            throw error.at(name.position());
        }
    }
}
