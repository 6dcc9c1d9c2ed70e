package io.skein.planner.syntax;

import org.jspecify.annotations.Nullable;

/** The name of a table, view, index, sequence or function, with its schema where one is written. */
public record QualifiedName(@Nullable String schema, String name, int position) {
    @Override
    public String toString() {
        return schema == null ? name : schema + "." + name;
    }
}
