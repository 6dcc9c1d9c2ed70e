package io.skein.core.type.user;

import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import org.jspecify.annotations.Nullable;

/**
 * A cast between an enum and a string type that {@code CREATE CAST ... WITH INOUT} has declared, as Hibernate does for each enum.
 *
 * @param toEnum whether the string is its source
 */
public record EnumCast(TypeKind text, boolean toEnum, Use use) {
    public enum Use {
        IMPLICIT,
        ASSIGNMENT,
        EXPLICIT
    }

    /** The declared cast between two types, if any. */
    public static @Nullable EnumCast between(SqlType from, SqlType to) {
        boolean toEnum = to instanceof EnumType;
        TypeKind other = (toEnum ? from : to).kind();
        return (toEnum ? to : from) instanceof EnumType type
                ? type.casts().stream()
                        .filter(cast -> cast.toEnum == toEnum && cast.text == other)
                        .findFirst()
                        .orElse(null)
                : null;
    }
}
