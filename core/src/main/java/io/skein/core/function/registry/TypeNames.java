package io.skein.core.function.registry;

import io.skein.core.error.NameErrors;
import io.skein.core.error.SqlError;
import io.skein.core.type.SqlType;
import io.skein.core.type.array.ArrayType;
import io.skein.core.type.array.SpacedArrayType;
import io.skein.core.type.row.RowType;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds types by the names that PostgreSQL's catalog has for them, such as {@code int4}. */
public final class TypeNames {

    private static final Set<String> UNSUPPORTED = Set.of("""
            tsquery regconfig regdictionary regoper regoperator regcollation aclitem xid xid8 cid pg_snapshot txid_snapshot \
            int4multirange int8multirange nummultirange datemultirange tsmultirange tstzmultirange""".split(" ", -1));

    private TypeNames() {}

    /** The type of this name, without modifiers; null if Skein has none. */
    public static @Nullable SqlType find(String name) {
        for (SqlType special : List.of(RowType.RECORD, SpacedArrayType.INT2VECTOR, SpacedArrayType.OIDVECTOR)) {
            if (special.catalogName().equals(name)) {
                return special;
            }
        }
        for (SqlType type : TypeLibrary.types()) {
            if (type.catalogName().equals(name)) {
                return type;
            }
        }
        return null;
    }

    /** The type of this name with these modifiers, which are checked. */
    public static SqlType resolve(String name, List<Integer> modifiers) {
        SqlType type = find(name);
        // The catalog names an array after its element, as in _int4.
        if (type == null && name.startsWith("_") && find(name.substring(1)) != null) {
            return ArrayType.of(resolve(name.substring(1), modifiers));
        }
        if (type == null) {
            throw UNSUPPORTED.contains(name) ? SqlError.unsupported("type " + name) : NameErrors.missingType(name);
        }
        return modifiers.isEmpty() ? type : type.withModifiers(modifiers);
    }
}
