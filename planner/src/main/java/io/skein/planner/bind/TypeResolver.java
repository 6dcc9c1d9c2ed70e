package io.skein.planner.bind;

import io.skein.core.error.SqlError;
import io.skein.core.function.registry.TypeNames;
import io.skein.core.type.SqlType;
import io.skein.core.type.array.ArrayType;
import io.skein.core.type.builtin.IntervalType;
import io.skein.planner.sql.syntax.TypeName;

/** Finds the type that a name stands for. */
public final class TypeResolver {
    private TypeResolver() {}

    public static SqlType resolve(TypeName name) {
        try {
            SqlType type = TypeNames.resolve(name.name(), name.modifiers());
            type = name.intervalFields() == null ? type : IntervalType.of(name.intervalFields(), type.precision());
            return name.array() ? ArrayType.of(type) : type;
        } catch (SqlError error) {
            throw error.at(name.position());
        }
    }
}
