package io.skein.core.type;

/**
 * The names and numbers by which a type is known. Built-in types have PostgreSQL's.
 *
 * @param arrayOid of the array of this type; 0 if there is none
 * @param catalogName such as {@code float8}
 * @param sqlName as messages spell it, such as {@code double precision}
 */
public record TypeIdentity(int oid, int arrayOid, String schema, String catalogName, String sqlName) {
    /** The types that users define have this OID or a greater one. */
    public static final int FIRST_USER_OID = 16_384;

    public static TypeIdentity builtIn(int oid, int arrayOid, String name) {
        return builtIn(oid, arrayOid, name, name);
    }

    public static TypeIdentity builtIn(int oid, int arrayOid, String catalogName, String sqlName) {
        return new TypeIdentity(oid, arrayOid, "pg_catalog", catalogName, sqlName);
    }
}
