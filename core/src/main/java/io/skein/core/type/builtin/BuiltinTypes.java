package io.skein.core.type.builtin;

import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import java.util.List;

/** The types that have a {@link TypeKind} of their own, without modifiers. Any other type has its constant in its descriptor. */
public final class BuiltinTypes {
    public static final SqlType BOOLEAN = new BooleanType();
    public static final SqlType SMALLINT = IntegerType.SMALLINT;
    public static final SqlType INTEGER = IntegerType.INTEGER;
    public static final SqlType BIGINT = IntegerType.BIGINT;
    public static final SqlType REAL = FloatType.REAL;
    public static final SqlType DOUBLE = FloatType.DOUBLE;
    public static final SqlType NUMERIC = NumericType.PLAIN;
    public static final SqlType TEXT = StringType.TEXT;
    public static final SqlType VARCHAR = StringType.VARCHAR;
    public static final SqlType CHAR = StringType.CHAR;
    public static final SqlType BYTEA = new ByteaType();
    public static final SqlType DATE = new DateType();
    public static final SqlType TIME = new TimeType(SqlType.ANY);
    public static final SqlType TIMESTAMP = TimestampType.LOCAL;
    public static final SqlType TIMESTAMPTZ = TimestampType.ZONED;
    public static final SqlType INTERVAL = IntervalType.PLAIN;
    public static final SqlType UUID = new UuidType();
    public static final SqlType JSON = new JsonType();
    public static final SqlType JSONB = new JsonbType();
    public static final SqlType UNKNOWN = StringType.UNKNOWN;

    public static final List<SqlType> WITH_KINDS = List.of(
            BOOLEAN,
            SMALLINT,
            INTEGER,
            BIGINT,
            REAL,
            DOUBLE,
            NUMERIC,
            TEXT,
            VARCHAR,
            CHAR,
            BYTEA,
            DATE,
            TIME,
            TIMESTAMP,
            TIMESTAMPTZ,
            INTERVAL,
            UUID,
            JSON,
            JSONB,
            UNKNOWN);

    private BuiltinTypes() {}

    /** The type of a kind other than {@code ARRAY} and {@code OTHER}, which have many. */
    public static SqlType of(TypeKind kind) {
        return WITH_KINDS.stream()
                .filter(type -> type.kind() == kind)
                .findFirst()
                .orElseThrow();
    }
}
