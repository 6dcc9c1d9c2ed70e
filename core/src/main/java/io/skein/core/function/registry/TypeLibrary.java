package io.skein.core.function.registry;

import io.skein.core.function.family.Family;
import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.BuiltinTypes;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The list of built-in types. A new type is one line here, which also names the file of its functions and casts. */
public final class TypeLibrary {
    private static final List<Entry> ENTRIES = List.of();

    private static final List<SqlType> TYPES = Stream.concat(
                    BuiltinTypes.WITH_KINDS.stream(), ENTRIES.stream().flatMap(entry -> entry.types.stream()))
            .toList();

    /** @param title of the functions' section in the reference */
    private record Entry(String title, Consumer<Family> functions, List<SqlType> types) {}

    private TypeLibrary() {}

    /** Every built-in type that is not an array, without modifiers. */
    public static List<SqlType> types() {
        return TYPES;
    }

    /** The built-in type that has this OID and is not an array, if there is one. */
    public static @Nullable SqlType withOid(int oid) {
        return TYPES.stream().filter(type -> type.oid() == oid).findFirst().orElse(null);
    }

    /** Defines the functions, operators and casts that the types bring. */
    static Stream<Family> defineFamilies() {
        return ENTRIES.stream().map(entry -> new Family(entry.title, List.of(entry.functions)));
    }
}
