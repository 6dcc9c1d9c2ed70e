package io.skein.core.function.registry;

import io.skein.core.catalog.Lists;
import io.skein.core.function.family.Family;
import io.skein.core.function.general.NetworkFunctions;
import io.skein.core.function.general.ShownTypeCasts;
import io.skein.core.function.json.JsonPathFunctions;
import io.skein.core.function.number.MoneyFunctions;
import io.skein.core.function.number.OidCasts;
import io.skein.core.function.range.RangeFunctions;
import io.skein.core.function.text.CatalogStringCasts;
import io.skein.core.function.text.CitextFunctions;
import io.skein.core.function.time.TimetzFunctions;
import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.builtin.CitextType;
import io.skein.core.type.builtin.InetType;
import io.skein.core.type.builtin.MoneyType;
import io.skein.core.type.builtin.NameType;
import io.skein.core.type.builtin.ObjectNameType;
import io.skein.core.type.builtin.OidType;
import io.skein.core.type.builtin.ShownType;
import io.skein.core.type.builtin.SingleCharType;
import io.skein.core.type.builtin.TidType;
import io.skein.core.type.builtin.TimetzType;
import io.skein.core.type.jsonpath.JsonPathType;
import io.skein.core.type.range.RangeType;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The list of built-in types. A new type is one line here, which also names the file of its functions and casts. */
public final class TypeLibrary {
    private static final List<Entry> ENTRIES = List.of(
            new Entry("Network addresses", NetworkFunctions::define, List.of(InetType.INET, InetType.CIDR)),
            new Entry("Ranges", RangeFunctions::define, List.copyOf(RangeType.BUILT_IN)),
            new Entry("JSON paths", JsonPathFunctions::define, List.of(JsonPathType.JSONPATH)),
            new Entry("Money", MoneyFunctions::define, List.of(MoneyType.MONEY)),
            new Entry("Times with a time zone", TimetzFunctions::define, List.of(TimetzType.TIMETZ)),
            new Entry("Text that ignores case", CitextFunctions::define, List.of(CitextType.CITEXT)),
            new Entry(
                    "Object identifiers",
                    OidCasts::define,
                    Lists.concat(List.of(OidType.OID, TidType.TID), ObjectNameType.ALL)),
            new Entry("Types that are only stored and shown", ShownTypeCasts::define, ShownType.ALL),
            new Entry(
                    "Strings of the catalog",
                    CatalogStringCasts::define,
                    List.of(NameType.NAME, SingleCharType.SINGLE_CHAR)));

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
