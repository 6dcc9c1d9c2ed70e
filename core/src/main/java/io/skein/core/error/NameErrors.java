package io.skein.core.error;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The errors for a name that nothing has, or that is already taken. Each prints the name by its {@code toString}. */
public final class NameErrors {
    private NameErrors() {}

    public static SqlError missingSchema(String name) {
        return SqlState.INVALID_SCHEMA_NAME.error("schema \"%s\" does not exist", name);
    }

    public static SqlError missingRelation(Object name) {
        return SqlState.UNDEFINED_TABLE.error("relation \"%s\" does not exist", name);
    }

    public static SqlError missingColumn(String name, Object relation) {
        return SqlState.UNDEFINED_COLUMN.error("column \"%s\" of relation \"%s\" does not exist", name, relation);
    }

    public static SqlError missingType(Object name) {
        return SqlState.UNDEFINED_OBJECT.error("type \"%s\" does not exist", name);
    }

    public static SqlError duplicateSchema(String name) {
        return SqlState.DUPLICATE_SCHEMA.error("schema \"%s\" already exists", name);
    }

    public static SqlError duplicateRelation(Object name) {
        return SqlState.DUPLICATE_TABLE.error("relation \"%s\" already exists", name);
    }

    public static SqlError duplicateType(Object name) {
        return SqlState.DUPLICATE_OBJECT.error("type \"%s\" already exists", name);
    }

    public static SqlError repeatedColumn(String name) {
        return SqlState.DUPLICATE_COLUMN.error("column \"%s\" specified more than once", name);
    }

    public static void requireDistinctColumns(List<String> names) {
        Set<String> seen = new HashSet<>();
        for (String name : names) {
            if (!seen.add(name)) {
                throw repeatedColumn(name);
            }
        }
    }
}
