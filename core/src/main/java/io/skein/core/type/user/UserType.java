package io.skein.core.type.user;

import io.skein.core.type.SqlType;
import io.skein.core.type.TypeIdentity;
import io.skein.core.type.array.ArrayType;
import org.jspecify.annotations.Nullable;

/**
 * The entry of the catalog that defines a type. The type's OID is computed from the entry's id, and so never changes.
 *
 * @param name without its schema
 */
public record UserType(long id, String name) {
    /** The user type that a type is, or is an array of; null if there is none. */
    public static @Nullable UserType within(SqlType type) {
        SqlType named = type instanceof ArrayType ? type.elementType() : type;
        return named.oid() < TypeIdentity.FIRST_USER_OID ? null : new UserType(idOf(named.oid()), named.catalogName());
    }

    public static long idOf(int oid) {
        return ((long) oid - TypeIdentity.FIRST_USER_OID) / 2;
    }

    /** Each id has two OIDs: that of the type, and that of its array. */
    public TypeIdentity identity(String schema, String sqlName) {
        int oid = Math.toIntExact(TypeIdentity.FIRST_USER_OID + 2 * id);
        return new TypeIdentity(oid, oid + 1, schema, name, sqlName);
    }
}
