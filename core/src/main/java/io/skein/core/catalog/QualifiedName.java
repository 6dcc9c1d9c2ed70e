package io.skein.core.catalog;

/** A name within a schema, exactly as stored. */
public record QualifiedName(String schema, String name) {
    public static final String DEFAULT_SCHEMA = "public";

    /** What SQL calls the one database that a connection has. */
    public static final String DATABASE = "skein";

    /** Stands for the schema of the session's temporary relations, whose own name adds the session's number. */
    public static final String TEMPORARY_SCHEMA = "pg_temp";

    public static boolean isTemporary(String schema) {
        return schema.startsWith(TEMPORARY_SCHEMA + "_");
    }

    public boolean isTemporary() {
        return isTemporary(schema);
    }

    /** The name as messages give it. */
    @Override
    public String toString() {
        return schema.equals(DEFAULT_SCHEMA) || isTemporary() ? name : schema + "." + name;
    }
}
