package io.skein.planner.sql.syntax;

import io.skein.core.catalog.QualifiedName;
import org.jspecify.annotations.Nullable;

/** The name of a table, view, index, sequence or function, with its schema where one is written. */
public record WrittenName(@Nullable String schema, String name, int position) {
    @Override
    public String toString() {
        return schema == null ? name : schema + "." + name;
    }

    /** Whether it is written as that of one of the session's temporary relations. */
    public boolean isTemporary() {
        return QualifiedName.TEMPORARY_SCHEMA.equals(schema);
    }

    public WrittenName asTemporary() {
        return new WrittenName(QualifiedName.TEMPORARY_SCHEMA, name, position);
    }
}
