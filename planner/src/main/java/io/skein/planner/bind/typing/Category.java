package io.skein.planner.bind.typing;

import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;

/** A family of types that may stand in for one another, one of which is preferred where there is a choice. */
public enum Category {
    BOOLEAN,
    NUMBER,
    STRING,
    DATE_TIME,
    TIME_SPAN,
    ARRAY,
    OTHER,
    UNKNOWN;

    public static Category of(SqlType type) {
        return switch (type.kind()) {
            case BOOLEAN -> BOOLEAN;
            case SMALLINT, INTEGER, BIGINT, REAL, DOUBLE, NUMERIC -> NUMBER;
            case TEXT, VARCHAR, CHAR -> STRING;
            case DATE, TIME, TIMESTAMP, TIMESTAMPTZ -> DATE_TIME;
            case INTERVAL -> TIME_SPAN;
            case ARRAY -> ARRAY;
            case BYTEA, UUID, JSON, JSONB -> OTHER;
            case UNKNOWN -> UNKNOWN;
        };
    }

    static boolean isPreferred(SqlType type) {
        TypeKind kind = type.kind();
        return kind == TypeKind.BOOLEAN
                || kind == TypeKind.DOUBLE
                || kind == TypeKind.TEXT
                || kind == TypeKind.TIMESTAMPTZ
                || kind == TypeKind.INTERVAL;
    }
}
