package io.skein.core.catalog;

import static io.skein.core.storage.durable.RecordReader.require;

import io.skein.core.storage.durable.RecordReader;
import io.skein.core.storage.durable.RecordWriter;
import io.skein.core.type.IntervalFields;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import io.skein.core.type.array.ArrayType;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.builtin.IntervalType;
import io.skein.core.type.builtin.NumericType;
import io.skein.core.type.builtin.OpaqueType;
import org.jspecify.annotations.Nullable;

/**
 * How the stored catalog names a type: by its kind, and for the kind {@code OTHER} by its OID too, followed by its
 * modifiers and by the type of its elements. An {@link OpaqueType} has no definition elsewhere, so its names follow its OID.
 */
public final class TypeFormat {
    private TypeFormat() {}

    /** Finds the types that have no kind of their own: further built-in types, and those that users have defined. */
    @FunctionalInterface
    public interface Resolver {
        @Nullable
        SqlType withOid(int oid);
    }

    static void write(SqlType type, RecordWriter out) {
        // A domain has the kind of its base, but is a type of its own.
        TypeKind kind = type.isBuiltIn() || type instanceof ArrayType ? type.kind() : TypeKind.OTHER;
        out.constant(kind);
        if (kind == TypeKind.OTHER) {
            out.number(type.oid());
        }
        if (type.oid() == OpaqueType.OID) {
            out.text(type.identity().schema())
                    .text(type.catalogName())
                    .text(type.sqlName())
                    .number(type.delimiter());
        }
        out.number(type.precision())
                .number(type.scale())
                .optional(type.fields(), out::constant)
                .optional(kind == TypeKind.ARRAY ? type.element() : null, element -> write(element, out));
    }

    static SqlType read(RecordReader in, Resolver types) {
        return read(in, types, true);
    }

    private static SqlType read(RecordReader in, Resolver types, boolean mayBeArray) {
        TypeKind kind = in.constant(TypeKind.class);
        require(mayBeArray || kind != TypeKind.ARRAY, "element type");
        SqlType named = kind == TypeKind.OTHER ? readNamed(in, types) : null;
        require(named != null || kind != TypeKind.OTHER, "type");
        int precision = in.integer();
        int scale = in.integer();
        IntervalFields fields = in.version() < 2 ? null : in.optional(() -> in.constant(IntervalFields.class));
        require(in.flag() == (kind == TypeKind.ARRAY), "type");
        if (named != null) {
            return named.precision() == precision ? named : named.withPrecision(precision);
        }
        return switch (kind) {
            case ARRAY -> ArrayType.of(read(in, types, false));
            case NUMERIC -> NumericType.of(precision, scale);
            case INTERVAL -> IntervalType.of(fields, precision);
            default -> BuiltinTypes.of(kind).withPrecision(precision);
        };
    }

    private static @Nullable SqlType readNamed(RecordReader in, Resolver types) {
        int oid = in.integer();
        return oid == OpaqueType.OID
                ? new OpaqueType(in.text(), in.text(), in.text(), (char) in.integer())
                : types.withOid(oid);
    }
}
