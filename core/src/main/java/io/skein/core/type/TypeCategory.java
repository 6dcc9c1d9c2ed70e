package io.skein.core.type;

/** A family of types that may stand in for one another when overloads and common types are resolved. */
public enum TypeCategory {
    BOOLEAN,
    NUMBER,
    STRING,
    DATE_TIME,
    TIME_SPAN,
    NETWORK,
    RANGE,
    ENUM,
    COMPOSITE,
    ARRAY,
    /** Of {@code "char"} alone, which does not count as a string. */
    INTERNAL,
    OTHER,
    UNKNOWN
}
