package io.skein.core.type;

/**
 * A tag for the types that SQL's own rules and shared kernels single out, such as the integers in arithmetic. A domain
 * has the kind of its base. Every further type is {@link #OTHER}, and is known only through its {@link SqlType descriptor}.
 *
 * <p>Two types of the same kind need not be the same type: ask {@link SqlType#isSameTypeAs}. The stored catalog holds
 * the names of these constants.
 */
public enum TypeKind {
    BOOLEAN("boolean"),
    SMALLINT("smallint"),
    INTEGER("integer"),
    BIGINT("bigint"),
    REAL("real"),
    DOUBLE("double precision"),
    NUMERIC("numeric"),
    TEXT("text"),
    VARCHAR("character varying"),
    CHAR("character"),
    BYTEA("bytea"),
    DATE("date"),
    TIME("time without time zone"),
    TIMESTAMP("timestamp without time zone"),
    TIMESTAMPTZ("timestamp with time zone"),
    INTERVAL("interval"),
    UUID("uuid"),
    JSON("json"),
    JSONB("jsonb"),
    ARRAY("array"),
    /** A string literal, NULL or parameter whose context has yet to give it a type. It reaches no plan. */
    UNKNOWN("unknown"),
    OTHER("other");

    private final String sqlName;

    TypeKind(String sqlName) {
        this.sqlName = sqlName;
    }

    /** The name in the messages of code that serves several kinds. */
    public String sqlName() {
        return sqlName;
    }

    public boolean isInteger() {
        return this == SMALLINT || this == INTEGER || this == BIGINT;
    }

    public boolean isText() {
        return this == TEXT || this == VARCHAR || this == CHAR;
    }
}
