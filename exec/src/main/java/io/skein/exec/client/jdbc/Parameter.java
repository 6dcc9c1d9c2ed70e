package io.skein.exec.client.jdbc;

import io.skein.core.error.SqlState;
import io.skein.core.function.registry.TypeLibrary;
import io.skein.core.function.registry.TypeNames;
import io.skein.core.type.JavaForm;
import io.skein.core.type.SqlType;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.TypeKind;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.user.UserType;
import io.skein.core.type.value.DateTimeText;
import io.skein.core.type.value.JavaStrings;
import io.skein.core.type.value.TextForm;
import io.skein.core.type.zone.Zone;
import io.skein.core.vector.Bytes;
import io.skein.core.vector.Numeric;
import io.skein.exec.client.java.JavaClasses;
import io.skein.exec.client.jdbc.result.LegacyClock;
import io.skein.exec.client.jdbc.result.PgObjects;
import io.skein.exec.client.jdbc.result.SkeinArray;
import java.math.BigDecimal;
import java.sql.Date;
import java.sql.Time;
import java.sql.Timestamp;
import java.sql.Types;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.time.Period;
import java.time.temporal.Temporal;
import java.util.Calendar;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A Java value as a datum and its SQL type. One of unknown type is text that the statement reads as it sees fit. */
record Parameter(SqlType type, @Nullable Object datum) {
    static final Parameter NULL = new Parameter(BuiltinTypes.UNKNOWN, null);

    private static final Map<String, String> ALIASES =
            Map.of("int", "int4", "float", "float8", "decimal", "numeric", "char", "bpchar");

    /** The type that a constant of {@link Types} names. As with pgjdbc, a time may turn out to have a zone. */
    static SqlType typeOf(int jdbcType) {
        return switch (jdbcType) {
            case Types.BIT, Types.BOOLEAN -> BuiltinTypes.BOOLEAN;
            case Types.TINYINT, Types.SMALLINT -> BuiltinTypes.SMALLINT;
            case Types.INTEGER -> BuiltinTypes.INTEGER;
            case Types.BIGINT -> BuiltinTypes.BIGINT;
            case Types.REAL -> BuiltinTypes.REAL;
            case Types.FLOAT, Types.DOUBLE -> BuiltinTypes.DOUBLE;
            case Types.NUMERIC, Types.DECIMAL -> BuiltinTypes.NUMERIC;
            case Types.CHAR, Types.NCHAR -> BuiltinTypes.CHAR;
            case Types.VARCHAR, Types.NVARCHAR, Types.LONGVARCHAR, Types.LONGNVARCHAR -> BuiltinTypes.VARCHAR;
            case Types.BINARY, Types.VARBINARY, Types.LONGVARBINARY -> BuiltinTypes.BYTEA;
            case Types.DATE -> BuiltinTypes.DATE;
            default -> BuiltinTypes.UNKNOWN;
        };
    }

    /** A type by its name in SQL or in PostgreSQL's catalog, in any case. */
    static SqlType typeNamed(String anyCase) {
        String name = anyCase.toLowerCase(Locale.ROOT);
        return TypeLibrary.types().stream()
                .filter(type -> type.sqlName().equals(name))
                .findFirst()
                .orElseGet(() -> TypeNames.resolve(ALIASES.getOrDefault(name, name), List.of()));
    }

    static Bytes text(String text) {
        return Bytes.utf8(JavaStrings.requireStorable(text));
    }

    static Parameter untyped(String text) {
        return new Parameter(BuiltinTypes.UNKNOWN, text(text));
    }

    /** The value of a type that has this text. */
    static Parameter parsed(String text, SqlType type, Zone zone) {
        return new Parameter(type, TextForm.of(type, zone).parse(JavaStrings.requireStorable(text)));
    }

    /** What an object says of itself, unless all it has to say is its class and its hash code. */
    static String textOf(Object value) {
        String text = value.toString();
        if (text == null || text.equals(value.getClass().getName() + "@" + Integer.toHexString(value.hashCode()))) {
            throw SqlState.INVALID_PARAMETER_VALUE.error(
                    "%s has no text to bind", value.getClass().getTypeName());
        }
        return text;
    }

    /**
     * Converts a value by its class.
     *
     * @param calendar gives the zone of the {@code java.sql} dates and times; the JVM's if null
     */
    static Parameter of(@Nullable Object value, @Nullable Calendar calendar, Zone zone) {
        if (value == null) {
            return NULL;
        } else if (value instanceof Number number) {
            return ofNumber(number);
        } else if (value instanceof Temporal) {
            return ofForm(value);
        } else if (value instanceof CharSequence || value instanceof Character) {
            return new Parameter(BuiltinTypes.VARCHAR, text(value.toString()));
        } else if (value instanceof byte[] bytes) {
            return new Parameter(BuiltinTypes.BYTEA, Bytes.wrap(bytes.clone()));
        } else if (value instanceof SkeinArray array) {
            // A user's type may have changed since the array was made, or belong to another database.
            return UserType.within(array.type()) == null
                    ? new Parameter(array.type(), array.packed())
                    : untyped(array.toString());
        } else if (value.getClass().isArray()) {
            return ArrayParameters.ofJavaArray(value, zone);
        } else if (value instanceof java.util.Date legacy) {
            return ofLegacyTime(legacy, new LegacyClock(calendar));
        } else if (value instanceof Duration || value instanceof Period) {
            // Both print as ISO 8601, which an interval reads.
            return parsed(value.toString(), BuiltinTypes.INTERVAL, Zone.UTC);
        } else if (PgObjects.includes(value.getClass())) {
            return ofPgObject(PgObjects.typeOf(value), PgObjects.textOf(value), zone);
        }
        return ofForm(value);
    }

    /** The statement gives the type if it is none of those that are built in. */
    private static Parameter ofPgObject(@Nullable String typeName, @Nullable String text, Zone zone) {
        SqlType type = TypeLibrary.types().stream()
                .filter(known -> known.catalogName().equals(typeName))
                .findFirst()
                .orElse(BuiltinTypes.UNKNOWN);
        return text == null
                ? new Parameter(type, null)
                : type.kind() == TypeKind.UNKNOWN ? untyped(text) : parsed(text, type, zone);
    }

    /** Its class gives it the type that it has in the Java API. Any other class of number is read from its text. */
    private static Parameter ofNumber(Number number) {
        SqlType type = JavaClasses.typeOf(number.getClass());
        if (type != null && type.kind() != TypeKind.NUMERIC) {
            return new Parameter(
                    type, type.kind().isInteger() ? (Object) number.longValue() : (Object) number.doubleValue());
        }
        return number instanceof BigDecimal decimal
                ? new Parameter(BuiltinTypes.NUMERIC, Numeric.of(decimal))
                : parsed(textOf(number), BuiltinTypes.NUMERIC, Zone.UTC);
    }

    private static Parameter ofForm(Object value) {
        SqlType type = JavaClasses.typeOf(value.getClass());
        JavaForm<?> form = type == null ? null : type.javaForm(value.getClass());
        if (type == null || form == null) {
            throw SqlState.INVALID_PARAMETER_VALUE.error(
                    "no SQL type corresponds to %s", value.getClass().getName());
        }
        return new Parameter(type, form.datumOf(value));
    }

    /**
     * These classes serve types with and without a zone alike, so they are bound as text with an offset. That gives a date
     * or a timestamp the clock's reading, and a timestamptz the moment.
     */
    @SuppressWarnings("JavaUtilDate") // JDBC's own types extend it.
    private static Parameter ofLegacyTime(java.util.Date value, LegacyClock clock) {
        OffsetDateTime shown = clock.show(value.getTime());
        if (shown.equals(OffsetDateTime.MIN) || shown.equals(OffsetDateTime.MAX)) {
            return untyped(shown.getYear() < 0 ? "-infinity" : "infinity");
        }
        if (value instanceof Date || value instanceof Time) {
            TextBuffer offset = new TextBuffer();
            DateTimeText.printOffset(shown.getOffset().getTotalSeconds(), false, offset);
            return untyped(
                    value instanceof Date
                            ? ofForm(shown.toLocalDate()).printedIn(Zone.UTC) + " " + offset
                            : ofForm(shown.toLocalTime()).printedIn(Zone.UTC) + offset);
        }
        OffsetDateTime exact = value instanceof Timestamp precise ? shown.withNano(precise.getNanos()) : shown;
        return untyped(ofForm(exact).printedIn(Zone.of(shown.getOffset())));
    }

    /** The text of this value, which is not NULL. */
    String printedIn(Zone zone) {
        Object value = Objects.requireNonNull(datum);
        return type.kind() == TypeKind.UNKNOWN
                ? value.toString()
                : TextForm.of(type, zone).print(value);
    }
}
