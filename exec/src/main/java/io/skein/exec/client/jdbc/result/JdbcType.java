package io.skein.exec.client.jdbc.result;

import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import java.math.BigDecimal;
import java.sql.Array;
import java.sql.Date;
import java.sql.Time;
import java.sql.Timestamp;
import java.sql.Types;
import java.util.UUID;

/**
 * How a SQL type appears in JDBC, as it does with pgjdbc.
 *
 * @param code from {@link Types}
 * @param javaClass of what {@code getObject} returns
 * @param defaultPrecision where the type states none
 */
public record JdbcType(SqlType sqlType, int code, Class<?> javaClass, int defaultPrecision) {
    private static final int UNLIMITED = Integer.MAX_VALUE;
    private static final int MICROSECOND_DIGITS = 6;

    public static JdbcType of(SqlType type) {
        return switch (type.kind()) {
            case BOOLEAN -> new JdbcType(type, Types.BIT, Boolean.class, 1);
            case SMALLINT -> new JdbcType(type, Types.SMALLINT, Integer.class, 5);
            case INTEGER -> new JdbcType(type, Types.INTEGER, Integer.class, 10);
            case BIGINT -> new JdbcType(type, Types.BIGINT, Long.class, 19);
            case REAL -> new JdbcType(type, Types.REAL, Float.class, 8);
            case DOUBLE -> new JdbcType(type, Types.DOUBLE, Double.class, 17);
            case NUMERIC -> new JdbcType(type, Types.NUMERIC, BigDecimal.class, 0);
            case TEXT, VARCHAR, UNKNOWN -> new JdbcType(type, Types.VARCHAR, String.class, UNLIMITED);
            case CHAR -> new JdbcType(type, Types.CHAR, String.class, UNLIMITED);
            case BYTEA -> new JdbcType(type, Types.BINARY, byte[].class, UNLIMITED);
            case DATE -> new JdbcType(type, Types.DATE, Date.class, 13);
            case TIME -> new JdbcType(type, Types.TIME, Time.class, 15);
            case TIMESTAMP -> new JdbcType(type, Types.TIMESTAMP, Timestamp.class, 29);
            case TIMESTAMPTZ -> new JdbcType(type, Types.TIMESTAMP, Timestamp.class, 35);
            case INTERVAL -> new JdbcType(type, Types.OTHER, String.class, 49);
            case UUID -> new JdbcType(type, Types.OTHER, UUID.class, UNLIMITED);
            case JSON, JSONB -> new JdbcType(type, Types.OTHER, String.class, UNLIMITED);
            case ARRAY -> new JdbcType(type, Types.ARRAY, Array.class, UNLIMITED);
        };
    }

    public String name() {
        return code == Types.ARRAY
                ? "_" + sqlType.elementType().kind().shortName()
                : sqlType.kind().shortName();
    }

    public int precision() {
        if (!sqlType.hasPrecision() || sqlType.kind() == TypeKind.INTERVAL) {
            return defaultPrecision;
        }
        if (isNumber() || sqlType.kind().isText()) {
            return sqlType.precision();
        }
        // A time is shorter by the digits that it lacks, and without any it has no point either.
        return defaultPrecision - MICROSECOND_DIGITS + (sqlType.precision() == 0 ? -1 : sqlType.precision());
    }

    public int scale() {
        return switch (sqlType.kind()) {
            case REAL, DOUBLE -> defaultPrecision;
            case TIME, TIMESTAMP, TIMESTAMPTZ, INTERVAL ->
                sqlType.hasPrecision() ? sqlType.precision() : MICROSECOND_DIGITS;
            default -> sqlType.scale();
        };
    }

    /** The most characters that a value prints as. */
    public int displaySize() {
        return switch (sqlType.kind()) {
            case SMALLINT, INTEGER, BIGINT -> precision() + "-".length();
            case REAL -> 15;
            case DOUBLE -> 25;
            case NUMERIC -> sqlType.hasPrecision() ? precision() + (scale() > 0 ? "-." : "-").length() : 131_089;
            default -> precision();
        };
    }

    public boolean isNumber() {
        return Number.class.isAssignableFrom(javaClass);
    }
}
