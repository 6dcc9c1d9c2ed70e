package io.skein.core.type;

/**
 * How a SQL type appears in JDBC, as it does with pgjdbc.
 *
 * @param code from {@link Types}
 * @param javaClass of what {@code getObject} returns
 * @param displaySize the most characters that a value prints as
 */
public record JdbcType(int code, Class<?> javaClass, int precision, int scale, int displaySize) {
    public static final int UNLIMITED = Integer.MAX_VALUE;

    public static JdbcType of(int code, Class<?> javaClass, int precision, int scale) {
        return new JdbcType(code, javaClass, precision, scale, precision);
    }

    public static JdbcType unlimited(int code, Class<?> javaClass) {
        return of(code, javaClass, UNLIMITED, 0);
    }

    public boolean isNumber() {
        return Number.class.isAssignableFrom(javaClass);
    }
}
