package io.skein.core.catalog;

/** A name within a schema, exactly as stored. */
public record QualifiedName(String schema, String name) {
    public static final String DEFAULT_SCHEMA = "public";

    /** The name as messages give it. */
    @Override
    public String toString() {
        return schema.equals(DEFAULT_SCHEMA) ? name : schema + "." + name;
    }
}
