package io.skein.core.type;

import io.skein.core.error.SqlError;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A type with its modifiers. A value of a type obeys them: one of {@code numeric(8,2)} has scale 2 or is NaN.
 *
 * @param precision the digits of a numeric, the length of a string or the fractional digits of a time; or {@link #ANY}
 * @param scale of a numeric that has a precision; otherwise 0
 * @param fields of an interval that has a qualifier
 * @param element of an array
 */
public record SqlType(
        TypeKind kind,
        int precision,
        int scale,
        @Nullable IntervalFields fields,
        @Nullable SqlType element) implements TypePattern {
    public static final int ANY = -1;

    public static final SqlType BOOLEAN = of(TypeKind.BOOLEAN);
    public static final SqlType SMALLINT = of(TypeKind.SMALLINT);
    public static final SqlType INTEGER = of(TypeKind.INTEGER);
    public static final SqlType BIGINT = of(TypeKind.BIGINT);
    public static final SqlType REAL = of(TypeKind.REAL);
    public static final SqlType DOUBLE = of(TypeKind.DOUBLE);
    public static final SqlType NUMERIC = of(TypeKind.NUMERIC);
    public static final SqlType TEXT = of(TypeKind.TEXT);
    public static final SqlType VARCHAR = of(TypeKind.VARCHAR);
    public static final SqlType CHAR = of(TypeKind.CHAR);
    public static final SqlType BYTEA = of(TypeKind.BYTEA);
    public static final SqlType DATE = of(TypeKind.DATE);
    public static final SqlType TIME = of(TypeKind.TIME);
    public static final SqlType TIMESTAMP = of(TypeKind.TIMESTAMP);
    public static final SqlType TIMESTAMPTZ = of(TypeKind.TIMESTAMPTZ);
    public static final SqlType INTERVAL = of(TypeKind.INTERVAL);
    public static final SqlType UUID = of(TypeKind.UUID);
    public static final SqlType JSON = of(TypeKind.JSON);
    public static final SqlType JSONB = of(TypeKind.JSONB);
    public static final SqlType UNKNOWN = of(TypeKind.UNKNOWN);

    public static SqlType of(TypeKind kind) {
        return of(kind, ANY);
    }

    public static SqlType of(TypeKind kind, int precision) {
        return new SqlType(kind, precision, 0, null, null);
    }

    public static SqlType numeric(int precision, int scale) {
        return new SqlType(TypeKind.NUMERIC, precision, scale, null, null);
    }

    public static SqlType interval(IntervalFields fields, int precision) {
        return new SqlType(TypeKind.INTERVAL, precision, 0, fields, null);
    }

    public static SqlType arrayOf(SqlType element) {
        if (element.kind == TypeKind.ARRAY) {
            throw SqlError.unsupported("an array of more than one dimension");
        }
        return new SqlType(TypeKind.ARRAY, ANY, 0, null, element);
    }

    public Layout layout() {
        return kind.layout();
    }

    public SqlType elementType() {
        return Objects.requireNonNull(element, "not an array");
    }

    public boolean hasPrecision() {
        return precision != ANY;
    }

    public SqlType withoutModifiers() {
        return element == null ? of(kind) : arrayOf(element.withoutModifiers());
    }

    /** The name in PostgreSQL's catalog, such as {@code int4}, or {@code _int4} for its array. */
    public String catalogName() {
        return element == null ? kind.shortName() : "_" + element.kind.shortName();
    }

    /** The type as PostgreSQL spells it. */
    @Override
    public String toString() {
        if (element != null) {
            return element + "[]";
        }
        String name = fields == null ? kind.sqlName() : kind.sqlName() + " " + fields;
        if (!hasPrecision()) {
            return name;
        }
        String modifiers = "(" + precision + (kind == TypeKind.NUMERIC ? "," + scale : "") + ")";

        int zone = name.indexOf(" with");
        return zone < 0 ? name + modifiers : name.substring(0, zone) + modifiers + name.substring(zone);
    }
}
