package io.skein.core.type;

import io.skein.core.error.SqlState;
import org.jspecify.annotations.Nullable;

/** Which characters have cases and belong to the classes of regular expressions. All collations sort by code point. */
public enum Collation {
    UNICODE,
    ASCII;

    /** The collation that has this name in SQL, if there is one. */
    public static @Nullable Collation named(String name) {
        return switch (name) {
            case "C", "POSIX", "ucs_basic" -> ASCII;
            case "default", "pg_c_utf8" -> UNICODE;
            default -> null;
        };
    }

    public static boolean appliesTo(SqlType type) {
        return (type.kind() == TypeKind.ARRAY ? type.elementType() : type).category() == TypeCategory.STRING;
    }

    public static void requireAppliesTo(SqlType type) {
        if (!appliesTo(type)) {
            throw SqlState.DATATYPE_MISMATCH.error("collations are not supported by type %s", type.withoutModifiers());
        }
    }
}
