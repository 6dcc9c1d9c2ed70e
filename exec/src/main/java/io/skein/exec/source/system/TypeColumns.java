package io.skein.exec.source.system;

import io.skein.core.catalog.QualifiedName;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import io.skein.core.type.array.ArrayType;
import io.skein.core.type.builtin.ShownType;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The columns by which {@code information_schema} describes a type. */
record TypeColumns(SqlType type) {
    private static final int MICROSECOND_DIGITS = 6;
    private static final int MOST_TEXT_BYTES = 1 << 30;
    private static final int MOST_CHARACTER_BYTES = 4;

    static <T> SystemView<T> addTo(SystemView<T> view, Function<T, SqlType> type) {
        Function<T, TypeColumns> described = type.andThen(TypeColumns::new);
        return view.text("data_type", described.andThen(TypeColumns::dataType))
                .integer("character_maximum_length", described.andThen(TypeColumns::length))
                .integer("character_octet_length", described.andThen(TypeColumns::octetLength))
                .integer("numeric_precision", described.andThen(TypeColumns::numericPrecision))
                .integer("numeric_precision_radix", described.andThen(TypeColumns::radix))
                .integer("numeric_scale", described.andThen(TypeColumns::scale))
                .integer("datetime_precision", described.andThen(TypeColumns::datetimePrecision))
                .text("interval_type", described.andThen(TypeColumns::intervalType));
    }

    static QualifiedName nameOf(SqlType type) {
        return new QualifiedName(type.identity().schema(), type.catalogName());
    }

    @Nullable
    Integer length() {
        return type.kind().isText() || type instanceof ShownType ? precision() : null;
    }

    String dataType() {
        if (type instanceof ArrayType) {
            return "ARRAY";
        }
        return type.identity().schema().equals("pg_catalog") ? type.sqlName() : "USER-DEFINED";
    }

    private @Nullable Integer precision() {
        return type.hasPrecision() ? type.precision() : null;
    }

    private @Nullable Integer octetLength() {
        if (!type.kind().isText()) {
            return null;
        }
        return type.hasPrecision() ? type.precision() * MOST_CHARACTER_BYTES : MOST_TEXT_BYTES;
    }

    @Nullable
    Integer numericPrecision() {
        return switch (type.kind()) {
            case SMALLINT -> Short.SIZE;
            case INTEGER -> Integer.SIZE;
            case BIGINT -> Long.SIZE;
            case REAL -> 24;
            case DOUBLE -> 53;
            case NUMERIC -> precision();
            default -> null;
        };
    }

    @Nullable
    Integer radix() {
        if (type.kind() == TypeKind.NUMERIC) {
            return 10;
        }
        return numericPrecision() == null ? null : 2;
    }

    @Nullable
    Integer scale() {
        boolean exact = type.kind().isInteger() || (type.kind() == TypeKind.NUMERIC && type.hasPrecision());
        return exact ? type.scale() : null;
    }

    private @Nullable String intervalType() {
        return type.fields() == null
                ? null
                : type.toString().substring("interval ".length()).toUpperCase(Locale.ROOT);
    }

    @Nullable
    Integer datetimePrecision() {
        return switch (type.category()) {
            case DATE_TIME, TIME_SPAN ->
                type.kind() == TypeKind.DATE ? 0 : Objects.requireNonNullElse(precision(), MICROSECOND_DIGITS);
            default -> null;
        };
    }
}
