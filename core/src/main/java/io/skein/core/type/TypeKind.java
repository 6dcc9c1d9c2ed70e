package io.skein.core.type;

/** A type without its modifiers. Dates and times count from PostgreSQL's epoch, 2000-01-01, to have its range. */
public enum TypeKind {
    /** 0 or 1. */
    BOOLEAN("boolean", "bool", Layout.LONG),
    SMALLINT("smallint", "int2", Layout.LONG),
    INTEGER("integer", "int4", Layout.LONG),
    BIGINT("bigint", "int8", Layout.LONG),
    /** A {@code float}, widened. */
    REAL("real", "float4", Layout.DOUBLE),
    DOUBLE("double precision", "float8", Layout.DOUBLE),
    NUMERIC("numeric", "numeric", Layout.DECIMAL),
    /** UTF-8, as are the next two. */
    TEXT("text", "text", Layout.BYTES),
    VARCHAR("character varying", "varchar", Layout.BYTES),
    /** Held with its padding, which comparisons ignore. */
    CHAR("character", "bpchar", Layout.BYTES),
    BYTEA("bytea", "bytea", Layout.BYTES),
    /** Days since the epoch; the extremes of {@code int} are the infinities. */
    DATE("date", "date", Layout.LONG),
    /** Microseconds since midnight. */
    TIME("time without time zone", "time", Layout.LONG),
    /** Microseconds since the epoch; the extremes of {@code long} are the infinities. */
    TIMESTAMP("timestamp without time zone", "timestamp", Layout.LONG),
    /** As {@link #TIMESTAMP}, in UTC. */
    TIMESTAMPTZ("timestamp with time zone", "timestamptz", Layout.LONG),
    /** Sixteen bytes, little-endian: microseconds (8), days (4), months (4). */
    INTERVAL("interval", "interval", Layout.BYTES),
    /** Sixteen bytes in the order of its text. */
    UUID("uuid", "uuid", Layout.BYTES),
    /** The text as it was given. */
    JSON("json", "json", Layout.BYTES),
    /** The canonical text. */
    JSONB("jsonb", "jsonb", Layout.BYTES),
    /** One dimension, its elements packed into the value's bytes. */
    ARRAY("array", "array", Layout.BYTES),
    /** A string literal, NULL or parameter whose context has yet to give it a type. It reaches no plan. */
    UNKNOWN("unknown", "unknown", Layout.BYTES);

    private final String sqlName;
    private final String shortName;
    private final Layout layout;

    TypeKind(String sqlName, String shortName, Layout layout) {
        this.sqlName = sqlName;
        this.shortName = shortName;
        this.layout = layout;
    }

    /** The name in messages, such as {@code double precision}. */
    public String sqlName() {
        return sqlName;
    }

    /** The name in PostgreSQL's catalog, such as {@code float8}. */
    public String shortName() {
        return shortName;
    }

    public Layout layout() {
        return layout;
    }

    public boolean isInteger() {
        return this == SMALLINT || this == INTEGER || this == BIGINT;
    }

    public boolean isText() {
        return this == TEXT || this == VARCHAR || this == CHAR;
    }
}
