package io.skein.exec.source.system;

import io.skein.core.catalog.Relation;
import io.skein.core.catalog.RoutineDefinition;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.catalog.TypeDefinition;
import io.skein.core.catalog.ViewDefinition;
import io.skein.core.function.registry.TypeLibrary;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeIdentity;
import io.skein.core.type.TypeKind;
import io.skein.core.type.TypePattern;
import io.skein.core.type.array.ArrayType;
import io.skein.core.type.array.SpacedArrayType;
import io.skein.core.type.builtin.TypeModifiers;
import io.skein.core.type.row.RowType;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Types by their OIDs. */
record TypeCatalog(Inventory inventory) {

    private static final long VOID = 2278;

    private static final Map<TypePattern, Long> POLYMORPHIC = Map.of(
            TypePattern.Polymorphic.ANY,
            2276L,
            TypePattern.Polymorphic.ARRAY,
            2277L,
            TypePattern.Polymorphic.ELEMENT,
            2283L,
            TypePattern.Polymorphic.ENUM,
            3500L);

    /** The types that only the signatures of functions have. */
    static final Map<Long, String> PSEUDO = Map.of(
            2249L,
            "record",
            2276L,
            "any",
            2277L,
            "anyarray",
            VOID,
            "void",
            2279L,
            "trigger",
            2283L,
            "anyelement",
            3500L,
            "anyenum");

    static long oidOf(TypePattern pattern) {
        return pattern instanceof SqlType type ? type.oid() : Objects.requireNonNull(POLYMORPHIC.get(pattern));
    }

    static long resultOf(RoutineDefinition routine) {
        List<RoutineDefinition.Parameter> outputs = routine.outputs();
        if (!outputs.isEmpty()) {
            return outputs.size() > 1
                    ? RowType.RECORD.oid()
                    : oidOf(outputs.get(0).type());
        }
        return routine.result() == null ? VOID : oidOf(routine.result());
    }

    /** Every type that has an entry in {@code pg_type}, each followed by its array. */
    Stream<SqlType> all() {
        Stream<SqlType> users =
                inventory.stored(Relation.class).flatMap(relation -> Stream.ofNullable(typeOf(relation)));
        return Stream.concat(
                Stream.concat(TypeLibrary.types().stream(), users)
                        .flatMap(type -> type.kind() == TypeKind.UNKNOWN
                                ? Stream.of(type)
                                : Stream.of(type, ArrayType.of(type))),
                Stream.of(SpacedArrayType.INT2VECTOR, SpacedArrayType.OIDVECTOR));
    }

    @Nullable
    SqlType find(long oid) {
        if (oid < TypeIdentity.FIRST_USER_OID) {
            return all().filter(type -> type.oid() == oid).findFirst().orElse(null);
        }
        Relation owner = inventory.withOid(oid & ~1);
        SqlType type = owner == null ? null : typeOf(owner);
        return type == null || type.oid() == oid ? type : ArrayType.of(type);
    }

    /** As {@code format_type}. */
    String format(long oid, @Nullable Integer modifier) {
        SqlType type = find(oid);
        if (type == null) {
            return PSEUDO.getOrDefault(oid, oid == 0 ? "-" : "???");
        }
        boolean isArray = type instanceof ArrayType && !(type instanceof SpacedArrayType);
        SqlType scalar = isArray ? type.elementType() : type;
        if (modifier == null || !scalar.isBuiltIn() || (modifier < 0 && scalar.kind() != TypeKind.CHAR)) {
            return inventory.names().nameOf(type);
        }
        return (modifier < 0
                        ? scalar.catalogName()
                        : TypeModifiers.apply(scalar, modifier).toString())
                + (isArray ? "[]" : "");
    }

    private static @Nullable SqlType typeOf(Relation relation) {
        if (relation instanceof TypeDefinition type) {
            return type.type();
        }
        // Only its name is wanted, so its fields need not be worked out.
        return relation instanceof TableDefinition || relation instanceof ViewDefinition
                ? relation.rowType(List.of(), List.of())
                : null;
    }
}
